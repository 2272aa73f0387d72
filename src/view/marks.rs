//! The halos, light and smoke of the marks on a model.

use crate::art::Mark;
use crate::art::palette::DUST;
use crate::frame::{Frame, Light, Quality, Sprite, SpriteKind};
use crate::math::progress;
use glam::{Vec3, vec3};

/// Metres ahead at which they begin to show, and show fully.
const REACH: [f32; 2] = [120.0, 70.0];
/// The same for the light that a lamp casts.
const LIT: [f32; 2] = [70.0, 45.0];
const PUFFS: u8 = 5;

/// Shows a lamp or a chimney that is ahead of the camera. `offbeat` keeps chimneys out of step.
pub fn show(mark: Mark, at: Vec3, offbeat: f32, frame: &mut Frame) {
    let ahead = frame.camera.eye.z - at.z;
    let nearness = progress(REACH[0], REACH[1], ahead);
    match mark {
        _ if nearness == 0.0 || ahead < 0.0 => {}
        Mark::Lamp { radius, color } => {
            frame.sprites.push(Sprite { kind: SpriteKind::Halo, at, radius, color, strength: 0.6 * nearness });
            shine(at, color.linear() * 2.2 * progress(LIT[0], LIT[1], ahead), (3.2 * radius).min(5.0), frame);
        }
        Mark::Smoke => frame.sprites.extend(smoke(at, frame.time + offbeat, nearness)),
        Mark::Perch | Mark::Sails | Mark::Flame { .. } | Mark::Light(_) | Mark::Leaves { .. } => {}
    }
}

/// Adds a point light that is only for show, and so not on low quality.
pub fn shine(at: Vec3, color: Vec3, reach: f32, frame: &mut Frame) {
    if frame.quality != Quality::Low && color != Vec3::ZERO {
        frame.lights.push(Light::new(at, color, reach));
    }
}

/// Puffs that rise from a chimney and lean with the wind.
fn smoke(from: Vec3, time: f32, strength: f32) -> impl Iterator<Item = Sprite> {
    (0..PUFFS).map(move |i| {
        let age = (time * 0.25 + f32::from(i) / f32::from(PUFFS)).rem_euclid(1.0);
        Sprite {
            kind: SpriteKind::Billow,
            at: from + vec3(1.3 * age * age, 2.6 * age, -0.8 * age * age),
            radius: 0.2 + 0.7 * age,
            color: DUST,
            strength: strength * 0.42 * (1.0 - age) * progress(0.0, 0.1, age),
        }
    })
}
