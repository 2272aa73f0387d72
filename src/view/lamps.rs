//! Shows the flames of a model, with their halos and their light. Each lamp can be put out by itself.

use crate::art::{Mark, Model};
use crate::frame::{Frame, Light, Rgb, Sprite, SpriteKind};
use crate::math::{Extremes, wave};
use glam::{Mat4, Vec3};

const FLAME: Rgb = Rgb::hex(0xFF9028);

/// Shows the lamps of a `model` at a `place`. `burn` gives how well a light burns, from 0 to 1, and the flames and
/// halos that are nearest to it burn alike.
pub fn show(model: &Model, place: Mat4, burn: &dyn Fn(&Light) -> f32, frame: &mut Frame) {
    let first = frame.lights.len();
    let mut burns = Vec::new();
    for &(mark, spot) in &model.marks {
        if let Mark::Light(light) = mark {
            let light = light.moved(place.transform_point3(spot + light.at) - light.at);
            let share = burn(&light);
            burns.push(share);
            frame
                .lights
                .push(Light { color: light.color * share * (1.0 + 0.09 * flicker(light.at, frame.time)), ..light });
        }
    }
    for &(mark, spot) in &model.marks {
        let at = place.transform_point3(spot);
        let share = || {
            let lights = frame.lights[first..].iter().zip(&burns);
            lights.least_by(|(light, _)| light.at.distance_squared(at)).map_or(1.0, |(_, share)| *share)
        };
        let sprite = match mark {
            Mark::Lamp { radius, color } => {
                let strength = share() * (0.42 + 0.1 * flicker(at, frame.time));
                Sprite { kind: SpriteKind::Halo, at, radius, color, strength }
            }
            Mark::Flame { height } => {
                let radius = 0.56 * height * share();
                Sprite { kind: SpriteKind::Flame, at: at + Vec3::Y * 0.9 * radius, radius, color: FLAME, strength: 1.0 }
            }
            _ => continue,
        };
        if sprite.radius * sprite.strength > 0.0 {
            frame.sprites.push(sprite);
        }
    }
}

/// From -1 to 1.
fn flicker(at: Vec3, time: f32) -> f32 {
    wave(time * 1.7 + at.x * 0.37) * wave(time * 0.9 + at.x * 0.11)
}
