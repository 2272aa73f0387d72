//! The title's picture: the hero in third person, sprinting along a row of halls toward the tower.
//!
//! The halls stand over the track and exist only here. On them the hero keeps abreast of the runner without its
//! swerves and corridors, so the camera can hold still and nothing comes between the two.

use super::Motion;
use crate::art::palette::SUNSET;
use crate::art::{gaits, moves};
use crate::avatar::Side;
use crate::frame::{Camera, Frame, Material, Mesh, Prop, Quality, Sprite, SpriteKind};
use crate::math::{progress, smoothstep, wave};
use crate::stages::rooftops::art::hall::{LENGTH, RIDGE, hall};
use crate::view::Hero;
use crate::view::assets::mesh;
use glam::{EulerRot, FloatExt, Mat4, Quat, Vec2, Vec3, vec2, vec3};
use std::cell::Cell;
use std::rc::Rc;

/// Metres from one hall to the next, and right of the track's middle.
const PERIOD: f32 = LENGTH + 5.0;
const ASIDE: f32 = -1.0;
/// Halls that are drawn.
const HALLS: u8 = 5;
/// Metres along and up the leap between two.
const LEAP: Vec2 = vec2(8.0, 0.55);
/// Pairs of steps along one, at the first speed and at the top one.
const STRIDES: [f32; 2] = [4.0, 3.0];
/// Metres that any hero is shown at.
const HEIGHT: f32 = 1.9;
/// Radians that the hero is turned from its way toward the camera's side, to show more than its back.
const CHEAT: f32 = -0.45;
/// Extra light on the hero.
const LIMELIGHT: Vec3 = vec3(0.3, 0.24, 0.18);

/// How the hero is framed.
struct Shot {
    /// The camera from the hero's waist, in metres.
    from: Vec3,
    /// Where the waist is in the picture, from -1 to 1 rightward and upward.
    spot: Vec2,
    /// Degrees of field of view.
    fov: f32,
}

/// Beside the menu in a wide picture, and above it in an upright one. The tower is ahead, to the hero's right.
const LANDSCAPE: Shot = Shot { from: vec3(0.55, 0.1, 3.2), spot: vec2(0.42, -0.2), fov: 50.0 };
const PORTRAIT: Shot = Shot { from: vec3(0.7, 0.15, 3.15), spot: vec2(-0.2, 0.3), fov: 39.0 };

/// The title's scene.
pub struct Title {
    hall: Rc<Mesh>,
    /// Whether the last picture was the title's. The hero has one pose, which is then this scene's.
    pub is_shown: Cell<bool>,
    /// The picture's width over its height, if that is known.
    pub aspect: Option<f32>,
    /// The point of the ridge's line that the hero is over, and its metres past the start of a hall.
    under: Vec3,
    along: f32,
}

impl Default for Title {
    fn default() -> Self {
        Self { hall: mesh(hall), is_shown: Cell::new(false), aspect: None, under: vec3(ASIDE, RIDGE, 0.0), along: 0.0 }
    }
}

impl Title {
    /// Keeps abreast of the runner, for whom the origin is `origin` metres from the start.
    pub fn follow(&mut self, motion: &Motion, origin: f64) {
        self.under.z = motion.feet.z;
        self.along = (origin - f64::from(motion.feet.z)).rem_euclid(PERIOD.into()) as f32;
    }

    pub fn dress(&self, hero: &mut Hero, motion: &Motion, seconds: f32) {
        let (skeleton, flight) = (hero.skeleton(), self.flight());
        let stride = (PERIOD - LEAP.x) / STRIDES[0].lerp(STRIDES[1], motion.pace);
        let leg = skeleton.reach(Side::Right.leg()) * HEIGHT / skeleton.height;
        // The phase is counted back from the take-off, which is so always from the same foot.
        let sprint = moves::jog((self.along - PERIOD + LEAP.x) / stride + 0.6, stride / leg, 1.0);
        let aloft = smoothstep(0.0, 0.15, flight) * smoothstep(1.0, 0.85, flight);
        let mut stance = sprint.blend(&gaits::leap(1.0 - 1.7 * flight), aloft);
        stance.lean = stance.lean.min(0.7) + 0.25 * aloft;
        hero.strike(stance, Quat::from_rotation_y(-CHEAT - 0.2) * -motion.velocity.with_x(0.0).with_y(0.0), seconds);
    }

    pub fn camera(&self) -> Camera {
        let aspect = self.aspect.unwrap_or(16.0 / 9.0);
        let Shot { from, spot, fov } = if aspect < 1.0 { PORTRAIT } else { LANDSCAPE };
        let mut camera = Camera { eye: self.under + Vec3::Y * HEIGHT / 2.0 + from, turn: Quat::IDENTITY, fov };
        let slopes = spot * camera.spread(aspect);
        let yaw = libm::atanf(slopes.x) + libm::atanf(from.x / from.z);
        camera.turn = Quat::from_euler(EulerRot::YXZ, yaw, -libm::atanf(slopes.y) - libm::atanf(from.y / from.z), 0.0);
        camera
    }

    pub fn show(&self, hero: &Hero, frame: &mut Frame) {
        let first = self.along - (PERIOD - LEAP.x) / 2.0;
        let place = |i: u8| Mat4::from_translation(self.under + Vec3::Z * (first - PERIOD * f32::from(i)));
        frame.props.push(Prop::new(&self.hall, Material::Solid, (0..HALLS).map(place)));
        let lift = wave(self.flight() / 2.0);
        let size = Vec3::splat(HEIGHT / hero.skeleton().height);
        let feet = self.under + Vec3::Y * LEAP.y * lift;
        hero.show_lit(
            Mat4::from_scale_rotation_translation(size, Quat::from_rotation_y(CHEAT), feet),
            LIMELIGHT,
            frame,
        );
        if frame.quality == Quality::Low {
            let (at, strength) = (self.under + Vec3::Y * 0.02, 0.4 * progress(0.4, 0.0, lift));
            frame.sprites.push(Sprite { kind: SpriteKind::Blob, at, radius: 0.35, color: SUNSET.zenith, strength });
        }
    }

    /// The share of the leap that has been made; zero before it.
    fn flight(&self) -> f32 {
        progress(PERIOD - LEAP.x, PERIOD, self.along)
    }
}
