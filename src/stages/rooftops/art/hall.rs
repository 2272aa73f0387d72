//! The tall hall whose ridge the hero runs along behind the title.

use super::STREET;
use super::houses::window;
use super::ornaments::chimney;
use super::paints::*;
use super::roofs::gabled;
use crate::art::Builder;
use glam::{Vec3, vec3};

/// The height of its ridge: over any obstacle, with headroom under what spans the track.
pub const RIDGE: f32 = 12.0;
/// Metres along the ridge.
pub const LENGTH: f32 = 27.0;

/// A hall with the middle of its ridge at the origin.
pub fn hall(b: &mut Builder) {
    let (roof, height) = (vec3(4.2, 1.3, LENGTH - 0.8), RIDGE - STREET);
    let eaves = Vec3::NEG_Y * (roof.y + 0.3);
    gabled(b, eaves, roof, CLAY, WALLS[0]);
    b.walls(eaves - Vec3::Y * height, roof.with_y(height), WALLS[0]);
    for i in (0..18u8).map(f32::from) {
        let cap = vec3(0.0, -0.22, (i - 8.5) * LENGTH / 18.0);
        b.block(cap, vec3(0.42, 0.22, LENGTH / 18.0 - 0.06), STONE);
    }
    for z in [-7.0, 6.0] {
        b.at(eaves + vec3(1.7, 0.0, z), |b| chimney(b, 1.7, WALLS[2]));
    }
    b.at(eaves + vec3(0.0, -1.2, roof.z / 2.0), |b| window(b, SHUTTERS[0]));
}
