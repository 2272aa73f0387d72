//! The hero on a turntable above the city, going through its animations.

use crate::art::palette::{MAGIC, SUNSET};
use crate::art::{Builder, Steps, gaits, moves};
use crate::audio::sounds::Sound;
use crate::avatar::{Bone, Stance};
use crate::frame::{Camera, Frame, Material, Mesh, Prop, Quality, Sprite, SpriteKind, TIME_PERIOD};
use crate::math::{Bounds, Seed, ease_toward, progress, smoothstep, wave};
use crate::stages::rooftops::art::{BLOCK_LENGTH, Block, turret};
use crate::stages::rooftops::view::models::Models;
use crate::view::assets::mesh;
use crate::view::{Assets, Cues, Hero, skyline};
use glam::{Mat4, Vec3, vec3};
use std::f32::consts::PI;
use std::rc::Rc;

/// Seconds that each animation plays for.
const TURN: f32 = 2.5;
/// A stance for the seconds played, and the metres a second of wind in it.
type Animation = (fn(f32) -> Stance, f32);
const ANIMATIONS: [Animation; 8] = [
    (|seconds| gaits::idle(seconds / 3.0), 0.8),
    (|seconds| gaits::run(seconds * 1.6, 6.0), 6.0),
    (|seconds| gaits::guard(seconds / 1.5), 1.6),
    (gaits::slide, 6.0),
    (jumping, 4.0),
    (gaits::stumble, 3.0),
    (combo, 2.5),
    (|seconds| moves::glide(seconds, 0.35 * smoothstep(0.3, 1.0, wave(seconds / TURN + 0.6))), 6.0),
];
/// Which of them are the guard, the combo and the glide.
const GUARD: f32 = 2.0;
const COMBO: f32 = 6.0;
const GLIDE: f32 = 7.0;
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

/// The scene, and how far it has got.
pub struct Wardrobe {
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
            let time = self.seconds.max(0.0);
            let [(now, wind), (next, _)] =
                [0, 1].map(|later| ANIMATIONS[((time / TURN) as usize + later) % ANIMATIONS.len()]);
            hero.spread(during(GLIDE, time));
            hero.strike(now(time).blend(&next(time), smoothstep(TURN - 0.25, TURN, time % TURN)), Vec3::Z * wind, step);
        }
        // Furl the wing, as a stage may take the hero over after any update.
        hero.spread(0.0);
        Cues {
            voices: if is_swapping { Sound::SPLASH.voices(1.0, 0.0) } else { Vec::new() },
            wind: 0.15,
            ..Cues::default()
        }
    }

    fn height(&self) -> f32 {
        self.height.unwrap_or(1.9)
    }

    /// The picture with nobody on the turntable.
    pub fn scenery(&self, quality: Quality) -> Frame {
        let height = self.height();
        let middle = STAND + Vec3::Y * 0.46 * height;
        let camera = Camera::facing(middle + vec3(0.0, 0.08, 1.95) * height, middle, 38.0);
        let mut frame = Frame::new(camera, SUNSET, self.assets.patterns.clone(), quality);
        frame.time = self.seconds % TIME_PERIOD;
        frame.shadowed = Bounds::around(middle, Vec3::splat(22.0));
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
        // The turntable slows while the hero faces the camera.
        let turns = self.seconds / 30.0;
        let place =
            Mat4::from_translation(STAND) * Mat4::from_rotation_y(PI - 0.5 - 2.0 * PI * turns + 0.95 * wave(turns));
        let place = place * carriage(self.seconds, hero.skeleton()[Bone::Hips]);
        hero.show(place, &mut frame);
        hero.show_blade(place, during(GUARD, self.seconds) + during(COMBO, self.seconds), &mut frame);
        if quality == Quality::Low {
            let at = STAND + Vec3::Y * 0.02;
            frame.sprites.push(Sprite { kind: SpriteKind::Blob, at, radius: 0.7, color: SUNSET.zenith, strength: 0.4 });
        }
        frame.sprites.extend(sparkles(self.swapped.map_or(1.0, |_| progress(0.0, SPARKLE, self.seconds)), height));
        frame
    }
}

/// Seconds since the animation with this index began, which are negative until it does.
fn since(animation: f32, seconds: f32) -> f32 {
    seconds.max(0.0) % (TURN * ANIMATIONS.len() as f32) - TURN * animation
}

/// 1 while the animation with this index plays, easing from and to 0 at its ends.
fn during(animation: f32, seconds: f32) -> f32 {
    let played = since(animation, seconds);
    smoothstep(0.0, 0.3, played.min(TURN - 0.2 - played))
}

/// The root motion that a stance leaves out: the whirl's spin, and the glide's pitch about the `hips`.
fn carriage(seconds: f32, hips: Vec3) -> Mat4 {
    let whirl = 3.0 * (since(COMBO, seconds) / BLOW - 2.0);
    let aloft = during(GLIDE, seconds);
    Mat4::from_rotation_y(2.0 * PI * smoothstep(1.0, 2.0, whirl))
        * Mat4::from_translation(hips + Vec3::Y * 0.25 * aloft)
        * Mat4::from_rotation_x(-PITCH * aloft)
        * Mat4::from_translation(-hips)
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
