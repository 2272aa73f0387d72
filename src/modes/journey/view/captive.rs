//! The caged spring, as the scenes show it: its theft, and a chain that snaps for each stage that is won.

use super::cutscene::{Script, between};
use super::pinnacle::Pinnacle;
use super::water;
use crate::audio::sounds::Sound;
use crate::frame::{Actor, Camera, Frame, Quality, SkinnedMesh};
use crate::math::{direction, progress, right_of, smoothstep, wave};
use crate::modes::journey::art::keeper::{self, Move, Posture};
use crate::modes::journey::art::{MOUTH, RADIUS, light_at};
use crate::stages::highlands::sounds as highlands_sounds;
use crate::stages::river::sounds as river_sounds;
use crate::stages::tower::sounds as tower_sounds;
use crate::view::Assets;
use glam::{FloatExt, Mat4, Vec3, vec3};

/// The seconds at which the cage shuts, and the picture leaves the roof for the sea.
const CAGED: f32 = 2.2;
pub const LEAVING: f32 = 4.4;
/// The second of a glimpse at which its chain snaps.
const SNAP: f32 = 0.6;

pub const THEFT: Script = Script {
    sounds: &[
        (0.05, river_sounds::SURGE),
        (0.7, river_sounds::GROWL),
        (CAGED - 0.5, tower_sounds::LIFT),
        (CAGED, tower_sounds::SHUT),
        (CAGED, Sound::THUNDER),
    ],
    cuts: &[LEAVING],
};
pub const GLIMPSE: Script =
    Script { sounds: &[(SNAP, highlands_sounds::SHATTER), (SNAP + 0.1, river_sounds::SURGE)], cuts: &[] };

/// The roof, and its keeper.
pub struct Captive {
    pinnacle: Pinnacle,
    keeper: SkinnedMesh,
}

impl Default for Captive {
    fn default() -> Self {
        Self { pinnacle: Pinnacle::default(), keeper: keeper::piece() }
    }
}

impl Captive {
    /// The spring leaps and runs off the roof, until the keeper brings a cage down on it and night falls.
    pub fn theft(&self, seconds: f32, assets: &Assets, quality: Quality) -> Frame {
        let wide = Camera::facing(vec3(-7.0, 5.0, 19.0), MOUTH + vec3(0.8, 1.2, 0.0), 42.0);
        let close = Camera::facing(vec3(-2.5, 2.2, 8.5), MOUTH + vec3(1.2, -0.6, 0.0), 40.0);
        let mut camera = between(wide, close, smoothstep(0.3, LEAVING, seconds));
        let since = seconds - CAGED;
        camera.eye.y += 0.18 * wave(11.0 * since) * smoothstep(0.6, 0.0, since) * f32::from(since > 0.0);
        let set = if since < 0.0 { Pinnacle::dawn } else { Pinnacle::night };
        let mut frame = set(&self.pinnacle, camera, seconds, assets, quality);
        // The ending, played backward.
        self.pinnacle.show_spring(if since < 0.0 { -1.6 * since } else { -since }, [f32::MIN; 3], &mut frame);
        let flow = smoothstep(0.35, -0.1, since);
        if flow > 0.0 {
            water::fountain(MOUTH - Vec3::Y * 1.1, [7.0, 3.2, 2.4], flow, &mut frame);
            [2.5, 3.1, 3.8].into_iter().for_each(|turn| show_rill(turn, 1.0, 1.1 * flow, &mut frame));
        }
        self.show_keeper(3.0 * progress(CAGED - 1.3, CAGED + 1.2, seconds), 0.0, &mut frame);
        frame
    }

    /// The last of so many `snapped` chains gives way, and one more rill gets out.
    pub fn glimpse(&self, snapped: usize, seconds: f32, assets: &Assets, quality: Quality) -> Frame {
        let eye = vec3(-4.5, 4.2, 11.5).lerp(vec3(-3.5, 3.8, 10.0), seconds / 2.0);
        let mut frame = self.pinnacle.night(Camera::facing(eye, MOUTH - Vec3::Y * 1.2, 40.0), seconds, assets, quality);
        let age = |chain: usize| seconds - SNAP + 100.0 * (snapped as f32 - 1.0 - chain as f32);
        self.pinnacle.show_spring(f32::MIN, std::array::from_fn(age), &mut frame);
        for (chain, turn) in [3.5, 3.1, 2.7].into_iter().enumerate() {
            show_rill(turn, progress(0.0, 1.3, age(chain)), 0.45, &mut frame);
        }
        water::burst(MOUTH, 2.4, seconds - SNAP, &mut frame);
        self.show_keeper(0.0, 0.3 * wave(0.5 * progress(SNAP, SNAP + 1.2, seconds)), &mut frame);
        frame
    }

    /// Shows it beside the spring, some way through a slam and toward its knees.
    fn show_keeper(&self, slam: f32, fallen: f32, frame: &mut Frame) {
        let feet = vec3(4.4, 0.0, MOUTH.z + 3.2);
        let posture =
            Posture { seconds: frame.time, alert: 1.0, attack: (Move::Slam, slam), fallen, ..Posture::default() };
        let place = Mat4::from_translation(feet) * Mat4::from_rotation_y(1.75);
        frame.actors.push(Actor {
            pieces: vec![self.keeper.clone()],
            joints: keeper::joints(&posture).into_iter().map(|joint| place * joint).collect(),
            lamplight: super::keeper::AMBIENT + light_at(feet + Vec3::Y * 2.0),
            ..Actor::default()
        });
    }
}

/// Shows water that runs from the basin across the roof, at a heading, as far as a share of the way.
fn show_rill(turn: f32, head: f32, half_width: f32, frame: &mut Frame) {
    let way = direction(turn);
    let course = |share: f32| {
        let bend = right_of(way) * 0.5 * wave(1.5 * share + turn);
        [MOUTH.with_y(0.12) + way * 1.5.lerp(RADIUS, share) + bend, right_of(way) * half_width]
    };
    if head > 0.0 {
        water::ribbon(course, head, frame);
    }
}
