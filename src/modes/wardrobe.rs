//! The hero on a turntable above the city, going through its animations.

use crate::art::palette::{MAGIC, SUNSET};
use crate::art::{Builder, Steps, gaits, moves};
use crate::audio::sounds::Sound;
use crate::avatar::{Bone, Stance};
use crate::frame::look::Expression;
use crate::frame::{Actor, Camera, Frame, Material, Mesh, Prop, Quality, SkinnedMesh, Sprite, SpriteKind, TIME_PERIOD};
use crate::math::{Bounds, Seed, ease_toward, progress, smoothstep, wave};
use crate::stages::river::art::salmon::{self, Livery};
use crate::stages::rooftops::art::{BLOCK_LENGTH, Block, turret};
use crate::stages::rooftops::view::models::Models;
use crate::view::assets::mesh;
use crate::view::{Assets, Cues, Hero, Occasion, skyline};
use glam::{Mat4, Quat, Vec3, vec3};
use serde::Deserialize;
use std::f32::consts::{PI, TAU};
use std::rc::Rc;

/// Seconds that each animation plays for.
const TURN: f32 = 2.5;
/// A stance for the seconds played, the metres a second of wind in it, and the face that goes with it.
type Animation = (fn(f32) -> Stance, f32, Option<Expression>);
const ANIMATIONS: [Animation; 9] = [
    (|seconds| gaits::idle(seconds / 3.0), 0.8, None),
    (|seconds| gaits::run(seconds * 1.6, 6.0), 6.0, None),
    (|seconds| gaits::guard(seconds / 1.5), 1.6, None),
    (gaits::slide, 6.0, None),
    (jumping, 4.0, None),
    (gaits::stumble, 3.0, Some(Expression::Wince)),
    (combo, 2.5, Some(Expression::Strain)),
    (|seconds| moves::glide(seconds, 0.35 * smoothstep(0.3, 1.0, wave(seconds / TURN + 0.6))), 6.0, None),
    (moves::triumph, 1.6, None),
];
const IDLE: usize = 0;
const RUN: usize = 1;
const GUARD: usize = 2;
const COMBO: usize = 6;
const GLIDE: usize = 7;
const TRIUMPH: usize = 8;
/// The combo's blows, and the seconds that each takes.
const BLOWS: [fn(f32) -> Stance; 3] = [moves::thrust, moves::sweep, moves::whirl];
const BLOW: f32 = 0.75;
/// Radians by which a glide tips the body forward.
const PITCH: f32 = 0.9;
/// Where the hero stands.
const STAND: Vec3 = vec3(0.0, 9.0, -6.0);
/// The most seconds that are caught up on, and in what steps, so that a still picture has a settled cape.
const RUN_UP: f32 = 1.5;
const STEP: f32 = 1.0 / 30.0;
/// Seconds for which a new body sparkles.
const SPARKLE: f32 = 0.7;

/// What the player is choosing, which the hero then shows off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Feature {
    Cape,
    Wing,
    Blade,
    Marking,
    Idle,
    Victory,
    Parts,
    Joints,
}

impl Feature {
    /// The animation that shows it, and the radians by which the hero turns from the camera for that.
    fn showing(self) -> (usize, f32) {
        match self {
            Self::Cape => (RUN, -2.3),
            Self::Wing => (GLIDE, -0.3),
            Self::Blade => (GUARD, 0.9),
            Self::Victory => (TRIUMPH, -0.2),
            Self::Joints => (RUN, -0.7),
            Self::Marking | Self::Idle | Self::Parts => (IDLE, -0.3),
        }
    }
}

/// The scene, and how far it has got.
pub struct Wardrobe {
    /// What is being chosen, if anything.
    pub feature: Option<Feature>,
    /// The pieces of the part that is pointed at.
    pub picked: Vec<SkinnedMesh>,
    /// The salmon, once it has been shown, with its marking.
    salmon: Option<(Option<[u32; 2]>, SkinnedMesh)>,
    /// The blend weight of each animation, and how far the salmon has come out.
    weights: [f32; ANIMATIONS.len()],
    swimming: f32,
    /// Radians by which the hero is turned from the camera.
    heading: f32,
    assets: Rc<Assets>,
    turret: Rc<Mesh>,
    town: Vec<(Rc<Mesh>, Vec3)>,
    seconds: f32,
    /// Metres of height that the camera takes in.
    height: Option<f32>,
    /// When the body was last swapped, from which the turntable starts again.
    swapped: Option<f32>,
    is_swapping: bool,
}

impl Wardrobe {
    /// The scene at its start.
    pub fn new(assets: Rc<Assets>) -> Self {
        let seed = Seed::from_text("wardrobe");
        let block = |index: i32| {
            let block = Block { seed, index, edge: 1.0, itinerary: Default::default() };
            let model = Builder::model(seed.stream("town", index.into()), true, |b| {
                Steps::all(b, |steps| block.build_near(steps));
                Steps::all(b, |steps| block.build_far(steps));
            });
            (model.mesh, Vec3::NEG_Z * BLOCK_LENGTH * (index + 1) as f32)
        };
        Self {
            feature: None,
            picked: Vec::new(),
            salmon: None,
            weights: std::array::from_fn(|i| (i == IDLE).into()),
            swimming: 0.0,
            heading: -0.5,
            assets,
            turret: mesh(turret),
            town: (0..6).map(block).collect(),
            seconds: 0.0,
            height: None,
            swapped: None,
            is_swapping: false,
        }
    }

    /// Marks a swap with a splash, at the next update.
    pub fn splash(&mut self) {
        self.is_swapping = true;
    }

    /// Gives the salmon a marking, or its own colours.
    pub fn mark(&mut self, marking: Option<[u32; 2]>) {
        if self.feature == Some(Feature::Marking) && self.salmon.as_ref().is_none_or(|(own, _)| *own != marking) {
            self.salmon = Some((marking, salmon::piece(marking.map_or(Livery::Red, Livery::Marked))));
        }
    }

    /// Moves on to `seconds` from the start, which never go back.
    pub fn update(&mut self, seconds: f32, hero: &mut Hero) -> Cues {
        let seconds = crate::view::on_show(seconds);
        let is_swapping = std::mem::take(&mut self.is_swapping);
        if is_swapping {
            (self.swapped, self.seconds) = (Some(seconds), -RUN_UP);
        }
        let seconds = seconds - self.swapped.unwrap_or(0.0);
        let wanted = 0.75 + 0.68 * hero.skeleton().height;
        self.height = Some(
            self.height
                .map_or(wanted, |height| ease_toward(height, wanted, 8.0, (seconds - self.seconds).clamp(0.0, STEP))),
        );
        self.seconds = self.seconds.clamp(seconds - RUN_UP, seconds);
        while self.seconds < seconds {
            let step = STEP.min(seconds - self.seconds);
            self.seconds = (self.seconds + STEP).min(seconds);
            self.step(hero, step);
        }
        // Furl the wing, as a stage may take the hero over after any update.
        hero.spread(0.0);
        Cues {
            voices: if is_swapping { Sound::SPLASH.voices(1.0, 0.0) } else { Vec::new() },
            wind: 0.15,
            ..Cues::default()
        }
    }

    fn step(&mut self, hero: &mut Hero, step: f32) {
        let (time, turns) = (self.seconds.max(0.0), self.seconds / 30.0);
        // The turntable slows while the hero faces the camera.
        let round = (((time + 0.1) / TURN) as usize % ANIMATIONS.len(), 0.95 * wave(turns) - 0.5 - TAU * turns);
        let (now, heading) = self.feature.map_or(round, Feature::showing);
        self.heading += ease_toward(0.0, (heading - self.heading + PI).rem_euclid(TAU) - PI, 6.0, step);
        self.swimming = ease_toward(self.swimming, (self.feature == Some(Feature::Marking)).into(), 9.0, step);

        let (mut stance, mut wind, mut sum) = (gaits::idle(0.0), 0.0, 1e-4);
        for (i, (weight, (play, own_wind, _))) in self.weights.iter_mut().zip(ANIMATIONS).enumerate() {
            *weight = ease_toward(*weight, (i == now).into(), 14.0, step);
            sum += *weight;
            (stance, wind) = (stance.blend(&play(time), *weight / sum), wind + own_wind * *weight);
        }
        ANIMATIONS[now].2.into_iter().for_each(|mood| hero.face.show(mood, 0.1));
        hero.perform(
            [(IDLE, Occasion::Idle), (TRIUMPH, Occasion::Victory)].iter().find(|it| it.0 == now).map(|it| it.1),
        );
        let interest = if self.swimming > 0.5 { self.salmon_place().w_axis.truncate() } else { self.camera().eye };
        hero.watch(self.place(hero), Some(interest).filter(|_| now == IDLE || now == GUARD));
        hero.spread(smoothstep(0.05, 0.95, self.weights[GLIDE]));
        hero.strike(stance, Vec3::Z * wind, step);
    }

    /// Where the hero is, with the root motion that a stance leaves out: the whirl's spin, and the glide's pitch.
    fn place(&self, hero: &Hero) -> Mat4 {
        let (hips, aloft) = (hero.skeleton()[Bone::Hips], self.weights[GLIDE]);
        let whirl =
            smoothstep(1.0, 2.0, 3.0 * (self.seconds % TURN / BLOW - 2.0)) * f32::from(self.weights[COMBO] > 0.9);
        Mat4::from_translation(STAND)
            * Mat4::from_rotation_y(PI + self.heading + TAU * whirl)
            * Mat4::from_translation(hips + Vec3::Y * 0.25 * aloft)
            * Mat4::from_rotation_x(-PITCH * aloft)
            * Mat4::from_translation(-hips)
    }

    /// The salmon swims on the spot, in the air before the hero.
    fn salmon_place(&self) -> Mat4 {
        let (height, drift) = (self.height(), wave(self.seconds / 4.0));
        let at = STAND + vec3(0.06 * drift, 0.42 + 0.02 * wave(self.seconds / 1.7), 0.5) * height;
        let size = Vec3::splat(0.36 * height * self.swimming);
        Mat4::from_scale_rotation_translation(size, Quat::from_rotation_y(1.9 + 0.2 * drift), at)
    }

    fn camera(&self) -> Camera {
        let middle = STAND + Vec3::Y * 0.46 * self.height();
        Camera::facing(middle + vec3(0.0, 0.08, 2.2) * self.height(), middle, 38.0)
    }

    fn height(&self) -> f32 {
        self.height.unwrap_or(1.9)
    }

    /// The picture with nobody on the turntable.
    pub fn scenery(&self, quality: Quality) -> Frame {
        let mut frame = Frame::new(self.camera(), SUNSET, self.assets.patterns.clone(), quality);
        frame.time = self.seconds % TIME_PERIOD;
        frame.shadowed = Bounds::around(STAND + Vec3::Y, Vec3::splat(22.0));
        frame.props.push(Prop::new(&self.turret, Material::Solid, [Mat4::from_translation(STAND)]));
        let block = |(mesh, at): &(Rc<Mesh>, Vec3)| {
            Prop::new(mesh, Material::Solid, [Mat4::from_translation(*at)]).shadowless()
        };
        frame.props.extend(self.town.iter().map(block));
        skyline::show(&self.assets.get::<Models>().skyline, Mat4::from_rotation_y(-0.3), &mut frame);
        frame
    }

    /// The picture as of the last update.
    pub fn frame(&self, hero: &Hero, quality: Quality) -> Frame {
        let (mut frame, height) = (self.scenery(quality), self.height());
        let place = self.place(hero);
        hero.show(place, &mut frame);
        if !self.picked.is_empty() {
            hero.show_picked(&self.picked, place, &mut frame);
        }
        let drawn = self.weights[GUARD] + self.weights[COMBO] + self.weights[TRIUMPH];
        hero.show_blade(place, smoothstep(0.1, 0.9, drawn), &mut frame);
        if let Some((_, piece)) = self.salmon.as_ref().filter(|_| self.swimming > 0.02) {
            let salmon = Actor::placed(piece, self.salmon_place(), salmon::joints(1.4 * self.seconds, 0.4, 0.0), None);
            frame.actors.push(Actor { lamplight: Vec3::splat(0.25), ..salmon });
        }
        if quality == Quality::Low {
            let at = STAND + Vec3::Y * 0.02;
            frame.sprites.push(Sprite { kind: SpriteKind::Blob, at, radius: 0.7, color: SUNSET.zenith, strength: 0.4 });
        }
        frame.sprites.extend(sparkles(self.swapped.map_or(1.0, |_| progress(0.0, SPARKLE, self.seconds)), height));
        frame
    }
}

/// Each blow once in a turn, and then the guard.
fn combo(seconds: f32) -> Stance {
    let blows = seconds % TURN / BLOW;
    BLOWS.get(blows as usize).map_or(gaits::guard(0.0), |blow| blow(3.0 * blows.fract()))
}

/// Two jumps in each turn.
fn jumping(seconds: f32) -> Stance {
    let flight = (2.0 * seconds / TURN).fract() * 1.3;
    let aloft = gaits::leap(1.0 - 2.0 * flight).lifted(1.0 * (flight * (1.0 - flight)).max(0.0));
    let crouched = Stance { hips: vec3(0.0, -0.25, 0.08), lean: 0.4, ..gaits::idle(0.0) };
    crouched.blend(&aloft, smoothstep(0.0, 0.12, flight) * smoothstep(1.05, 0.92, flight))
}

/// Drops that wind up round a new body, `share` of the way through.
fn sparkles(share: f32, height: f32) -> impl Iterator<Item = Sprite> {
    (0..if share < 1.0 { 28u8 } else { 0 }).map(f32::from).map(move |i| {
        let round = glam::Vec2::from_angle(2.4 * i + 5.0 * share) * (0.35 + 0.55 * share.sqrt());
        let at = STAND + vec3(round.x, height * (i / 34.0 + 0.25 * share), round.y);
        Sprite { kind: SpriteKind::Halo, at, radius: 0.13, color: MAGIC, strength: 1.0 - share }
    })
}
