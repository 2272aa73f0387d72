//! A see-through figure, for where the hero was: in a best run, or when a guard last saw it.

use super::translucent::{band, steps};
use crate::frame::{Mesh, Rgb};
use crate::math::{direction, progress};
use glam::vec3;
use std::f32::consts::TAU;

pub const PALE: Rgb = Rgb::hex(0xF4E8FF);
/// Violet, so that it is never taken for a drop.
pub const GLOW: Rgb = Rgb::hex(0x9A5CFF);
/// Height and radius down the spirit's hood and robe.
const ROBE: [[f32; 2]; 8] =
    [[1.62, 0.0], [1.55, 0.13], [1.4, 0.19], [1.25, 0.13], [1.17, 0.09], [1.08, 0.22], [0.6, 0.2], [0.05, 0.04]];

/// A hooded figure that tapers to nothing, with a cape that streams behind.
pub fn spirit(opacity: f32) -> Mesh {
    let mut mesh = Mesh::default();
    let round = |share: f32, [y, radius]: [f32; 2]| (direction(share * TAU) * radius).with_y(y);
    let robe = |share| {
        ROBE.map(|ring| (round(share, ring), GLOW.mix(PALE, ring[0] / 1.62), opacity * progress(-0.2, 0.9, ring[0])))
    };
    band(&mut mesh, steps(10).map(robe));
    let cape = |fall: f32| {
        [-1.0, -0.4, 0.4, 1.0].map(|across: f32| {
            let back = 0.16 + 0.6 * fall * fall - 0.14 * across * across;
            (vec3(across * (0.2 + 0.28 * fall), 1.15 - 0.75 * fall, back), GLOW, opacity * (1.4 - fall))
        })
    };
    band(&mut mesh, steps(4).map(cape));
    pin(&mut mesh, [1.85, 1.0], opacity);
    mesh
}

/// Adds a marker with its tip `over` metres above the figure's origin, so that the ghost can be seen from afar.
pub fn pin(mesh: &mut Mesh, [over, size]: [f32; 2], opacity: f32) {
    let rings = [(0.0, 0.0, GLOW), (0.55, 0.32, GLOW), (0.7, 0.0, PALE)];
    let rib = |share: f32| {
        rings.map(|(y, radius, color)| {
            ((direction(share * TAU) * radius * size).with_y(over + y * size), color, 1.3 * opacity)
        })
    };
    band(mesh, steps(6).map(rib));
}
