//! A racer as it is shown, between ticks and while it is being carried off; and those that are home.

use super::leap::Leap;
use crate::frame::{Actor, Frame, Outline, Rgb, SkinnedMesh, Sprite, SpriteKind, Through};
use crate::math::{Spring, direction, ease_toward, progress, scatter, smoothstep, wave};
use crate::sim::TICK;
use crate::stages::river::art::salmon;
use crate::stages::river::sim::course::Course;
use crate::stages::river::sim::events::cause;
use crate::stages::river::sim::tuning::BURST;
use crate::stages::river::sim::{Loss, Medium, Racer};
use glam::{EulerRot, FloatExt, IVec2, Mat4, Quat, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

/// How much larger than life a racer is shown. It is seen from behind, so most of all in length.
const SIZE: Vec3 = vec3(1.15, 1.1, 1.5);
/// Its size at the top of a leap, where it is seen from the side.
const LEAPING_SIZE: Vec3 = vec3(1.25, 1.2, 1.65);
/// Radians by which it turns its flank to the camera there, and rolls on to it.
const LEAP_TURN: f32 = 0.7;
const LEAP_ROLL: f32 = 0.25;
/// The share by which it points more steeply than it flies.
const LEAP_PITCH: f32 = 0.45;
/// One leap in so many is a corkscrew.
const CORKSCREW: u32 = 3;
/// Shares of its length a second at which a take-off stretches it and a splash squashes it, and the rate of its return.
const STRETCH: f32 = 7.0;
const STRETCH_RATE: f32 = 12.0;
/// Radians by which it lifts its head, which its hump would hide from the camera.
const CHIN_UP: f32 = 0.24;
/// The outline's colour. Red has the same luminance as the water, so a racer gets this, extra light and a blob shadow.
const RIM: Rgb = Rgb::hex(0xFFF2DC);
/// Its light under water. Its red is already at full, so only green and blue can make it lighter.
const DIVING_LIGHT: Vec3 = vec3(1.3, 2.3, 2.0);
/// The share of its flight after which the eagle lets go, and the metres above its nest.
const LET_GO: [f32; 2] = [0.86, 1.8];
/// Metres from which the salmon that are home are drawn.
const SPAWNING_REACH: f32 = 54.0;
/// Radians by which it points further down when it is tucked for an entry.
const TUCK: f32 = 0.35;
/// Metres by which one of the field is shown higher, so that its back is out of the water.
const FIELD_LIFT: f32 = 0.16;
/// The size of one of the field, as a share of a player's.
const FIELD_SIZE: f32 = 0.94;

/// A racer's body.
#[derive(Default)]
pub struct Salmon {
    pub at: Vec3,
    yaw: f32,
    /// Radians that it has circled since the finish.
    shown_turn: f32,
    pitch: f32,
    roll: f32,
    bend: f32,
    effort: f32,
    beat: f32,
    level: f32,
    arch: f32,
    leap: Leap,
    was_aloft: bool,
    /// The share by which it is longer and thinner.
    stretch: Spring,
}

impl Salmon {
    /// Follows `racer` to a moment `late` ticks before the last.
    pub fn update(&mut self, racer: &Racer, course: &Course, late: f32, seconds: f32) {
        let fish = &racer.fish;
        let turning = if seconds > 0.0 { ((fish.yaw - self.yaw) / seconds).clamp(-2.5, 2.5) } else { 0.0 };
        self.at = racer.loss.map_or(fish.at - fish.velocity * TICK * late, |loss| carried(fish.at, &loss, late));
        (self.yaw, self.level) = (fish.yaw, fish.spot.section.at.y);
        let is_helpless = fish.is_stranded(course) || !racer.is_free();
        self.leap.update(racer, seconds);
        let (flourish, is_aloft) = (self.leap.flourish(), fish.medium == Medium::Air);
        if std::mem::replace(&mut self.was_aloft, is_aloft) != is_aloft {
            self.stretch.velocity =
                STRETCH * (fish.velocity.y / BURST.leap).clamp(-1.0, 1.0) * if is_aloft { 1.0 } else { 2.0 };
        }
        self.stretch.follow(0.0, STRETCH_RATE, seconds);
        // It hollows its back to climb out, and humps it over the top.
        let is_gathering = fish.medium == Medium::Water && fish.burst > 0 && fish.pitch > 0.1;
        let arch = if is_gathering {
            -1.0
        } else {
            self.leap.weight * smoothstep(0.1, 0.5, self.leap.share) * smoothstep(1.1, 0.7, self.leap.share)
        };
        let (effort, beats) = match fish.medium {
            _ if is_helpless => (1.0, 3.0),
            Medium::Water if fish.burst > 0 => (1.0, 6.5),
            Medium::Water => (0.85, 1.2 + 0.28 * fish.velocity.length()),
            // The tail thrashes on the way up, and is still for the dive.
            Medium::Air if fish.velocity.y > 1.5 => (1.3, 5.0),
            Medium::Air | Medium::Land => (0.1, 1.6),
        };
        self.beat = (self.beat + beats * seconds).fract();
        let ease = |value: &mut f32, target, rate| *value = ease_toward(*value, target, rate, seconds);
        ease(
            &mut self.pitch,
            fish.pitch - TUCK * f32::from(fish.technique.is_tucked())
                + if is_helpless { 0.0 } else { CHIN_UP.lerp(LEAP_PITCH * fish.pitch, self.leap.weight) },
            30.0,
        );
        ease(&mut self.arch, arch, 25.0);
        ease(&mut self.effort, effort, 12.0);
        ease(
            &mut self.bend,
            if is_helpless { wave(self.beat) } else { 0.36 * turning + 0.3 * self.leap.side * flourish },
            14.0,
        );
        ease(&mut self.roll, if is_helpless { 1.45 } else { -0.3 * turning }, 10.0);
    }

    /// Swims round and leaps for joy, `seconds` after the finish.
    pub fn rejoice(&mut self, seconds: f32) {
        let (angle, hop) = (1.5 * seconds, (seconds / 2.1).fract() * 2.0);
        let side = direction(self.yaw).cross(Vec3::Y);
        self.at +=
            (direction(self.yaw + angle - FRAC_PI_2) + side) * 2.2 + Vec3::Y * 6.0 * (hop * (1.0 - hop)).max(0.0);
        (self.leap, self.arch) = (Leap::default(), 4.0 * (hop * (1.0 - hop)).max(0.0));
        (self.shown_turn, self.pitch) = (angle, if hop < 1.0 { 0.8 * (1.0 - 2.0 * hop) } else { 0.0 });
    }

    /// Shows one of the field. It rides high, under a spark of its `color`, and shrinks away rather than fill the picture.
    pub fn show_rival(&self, piece: &SkinnedMesh, color: Rgb, frame: &mut Frame) {
        let size = FIELD_SIZE * smoothstep(2.2, 3.6, self.at.distance(frame.camera.eye));
        if size > 0.0 {
            let mut actor = Actor { lamplight: Vec3::splat(0.9), ..self.actor(piece, size, frame) };
            actor.joints.iter_mut().for_each(|joint| joint.w_axis.y += FIELD_LIFT);
            frame.actors.push(actor);
            let (at, range) = (self.at + Vec3::Y * 0.9, self.at.distance(frame.camera.eye));
            let strength = 1.6 * smoothstep(6.0, 12.0, range);
            frame.sprites.push(Sprite { kind: SpriteKind::Halo, at, radius: 0.25 + 0.018 * range, color, strength });
        }
    }

    fn actor(&self, piece: &SkinnedMesh, size: f32, frame: &Frame) -> Actor {
        let (Leap { share, side, count, .. }, flourish) = (self.leap, self.leap.flourish());
        let spin =
            if count % CORKSCREW == CORKSCREW - 1 { TAU * smoothstep(0.1, 0.85, share) } else { LEAP_ROLL * flourish };
        let yaw = self.yaw + self.shown_turn + side * LEAP_TURN * flourish;
        let place = Mat4::from_scale_rotation_translation(
            size * SIZE.lerp(LEAPING_SIZE, flourish) * (1.0 + vec3(-0.5, -0.5, 1.0) * self.stretch.value),
            Quat::from_euler(EulerRot::YXZ, -yaw, self.pitch, self.roll - side * spin),
            self.at,
        );
        let joints = salmon::arched(self.beat, self.effort, self.bend, self.arch);
        // Skip the underwater tint when the camera is submerged, as it would turn the fish brown.
        Actor::placed(piece, place, joints, (!frame.is_submerged).then_some(self.level))
    }

    /// Shows a player's or a rival's. If the camera follows an `other`, this one shrinks away rather than hide it.
    pub fn show(&self, piece: &SkinnedMesh, other: Option<Vec3>, frame: &mut Frame) {
        let eye = frame.camera.eye;
        let size = other.map_or(1.0, |other| smoothstep(0.55, 1.0, self.at.distance(eye) / other.distance(eye)));
        let (actor, is_followed) = (self.actor(piece, size.max(0.01), frame), other.is_none());
        // In the air it is against banks as bright as itself, so it gets brighter and its pale rim turns dark.
        let aloft = progress(0.1, 0.7, self.at.y - self.level);
        let lamplight = if frame.is_submerged { DIVING_LIGHT } else { Vec3::splat(0.75 + 1.1 * aloft) };
        let color = RIM.mix(Rgb::hex(0x1C1438), aloft);
        let through = if is_followed { Through::ScreenDoor { lowest: f32::MIN } } else { Through::Nothing };
        frame.actors.push(Actor { lamplight, outline: Some(Outline { color, through }), ..actor });
        if !frame.is_submerged {
            let (at, color) = (self.at.with_y(self.at.y.min(self.level) - 0.42), Rgb::hex(0x06283C));
            // The blob shadow shrinks under a leap, or it would darken the foam of a fall.
            let radius = 1.1 - 0.6 * progress(0.0, 1.0, self.at.y - self.level);
            frame.sprites.push(Sprite { kind: SpriteKind::Blob, at, radius, color, strength: 0.26 });
        }
    }
}

fn share_of(loss: &Loss, late: f32) -> f32 {
    ((loss.ticks as f32 - late) / loss.length() as f32).max(0.0)
}

/// Metres that a fish has fallen from the eagle's talons.
pub fn fallen(loss: &Loss, late: f32) -> f32 {
    LET_GO[1] * progress(LET_GO[0], 1.0, share_of(loss, late))
}

/// Where a fish that was caught at `from` is now.
fn carried(from: Vec3, loss: &Loss, late: f32) -> Vec3 {
    let share = share_of(loss, late);
    let (to, arc, share) = match loss.cause {
        cause::SEAL => (from, 2.6, share),
        cause::PIKE => (from - Vec3::Y * 1.2, 0.0, share),
        cause::HERON => (loss.to.lerp(from, 0.4) + Vec3::Y * 2.9, 0.6, progress(0.1, 0.6, share)),
        cause::BEAR | cause::OLD_BEAR => (loss.to.lerp(from, 0.5) + Vec3::Y * 1.8, 1.2, progress(0.0, 0.6, share)),
        cause::HOOK => (loss.to.lerp(from, 0.55), 1.0, share),
        cause::EAGLE => (loss.to + Vec3::Y * (LET_GO[1] - fallen(loss, late)), 9.0, progress(0.0, LET_GO[0], share)),
        _ => return from,
    };
    from.lerp(to, smoothstep(0.0, 1.0, share)) + Vec3::Y * arc * 4.0 * share * (1.0 - share)
}

/// The salmon that are already home, circling in the spawning pool.
pub fn show_spawning(course: &Course, count: i32, piece: &SkinnedMesh, frame: &mut Frame) {
    let middle = course.at(course.finish() + 7.0);
    if middle.distance < course.finish() || middle.at.distance(frame.camera.eye) > SPAWNING_REACH {
        return;
    }
    for i in 0..count {
        let luck = |row| scatter(IVec2::new(i, row));
        let (angle, hop) =
            (0.5 * frame.time + TAU * i as f32 / count as f32, 7.0 * (frame.time / 7.0 + luck(0)).fract());
        let at = middle.at
            + direction(angle) * (3.0 + 3.5 * luck(1))
            + Vec3::Y * (7.0 * (hop * (1.0 - hop)).max(0.0) - 0.35);
        let turn =
            Quat::from_euler(EulerRot::YXZ, -angle - FRAC_PI_2, if hop < 1.0 { 1.0 - 2.0 * hop } else { 0.0 }, 0.0);
        let joints = salmon::joints(frame.time * 2.0 + luck(2), 0.6, 0.25);
        frame.actors.push(Actor::placed(piece, Mat4::from_rotation_translation(turn, at), joints, Some(middle.at.y)));
    }
}
