//! Shapes that are drawn translucent: trails, warnings, winds and beams.

use super::Pattern;
use crate::frame::{Mesh, Rgb, Vertex};
use crate::math::{direction, scatter, wave};
use glam::{FloatExt, IVec2, Vec3};
use std::f32::consts::TAU;

/// A point of a band, with its colour and opacity.
pub type Tinted = (Vec3, Rgb, f32);

/// Adds a band through ribs of points.
pub fn band<const N: usize>(mesh: &mut Mesh, ribs: impl IntoIterator<Item = [Tinted; N]>) {
    let vertex = |(position, color, opacity): Tinted| Vertex {
        position,
        normal: Vec3::Y,
        color: color.bytes(opacity),
        ..Vertex::default()
    };
    let ribs: Vec<_> = ribs.into_iter().map(|rib| rib.map(vertex)).collect();
    for (pair, i) in ribs.windows(2).flat_map(|pair| (1..N).map(move |i| (pair, i))) {
        mesh.add_polygon([pair[0][i - 1], pair[0][i], pair[1][i], pair[1][i - 1]]);
    }
}

/// `count` even steps from 0 to 1, both included.
pub fn steps(count: u8) -> impl Iterator<Item = f32> {
    (0..=count).map(move |i| f32::from(i) / f32::from(count))
}

/// A level fan of radius 1 that opens `degrees` about -z, with a bright rim.
pub fn fan(degrees: f32, color: Rgb, opacity: f32) -> Mesh {
    let rib = |share: f32| {
        let way = direction((share - 0.5) * degrees.to_radians());
        [(0.12, 0.4 * opacity), (0.94, opacity), (0.945, 0.95), (1.0, 0.95)]
            .map(|(out, opacity)| (way * out, color, opacity))
    };
    let mut mesh = Mesh::default();
    band(&mut mesh, steps(14).map(rib));
    mesh
}

/// Streaks of wind that wind up round a column of radius 1 and height 1. Turned to the left, they seem to rise.
pub fn whirlwind(thickness: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for streak in 0..16 {
        let luck = |what: i32| scatter(IVec2::new(streak, what));
        let (out, foot, color) =
            (0.55 + 0.45 * luck(0), 0.7 * luck(1), Rgb::hex([0xFFFFFF, 0x4FF0D8, 0x30B0D8][streak as usize % 3]));
        let rib = |share: f32| {
            let (height, fullness) = (foot + 0.1 + 0.2 * share, wave(share / 2.0).max(0.0));
            let at = (direction((luck(3) + 0.42 * share) * TAU) * out * 0.75.lerp(1.1, height)).with_y(height);
            [(at, color, 0.85 * fullness), (at - Vec3::Y * thickness * fullness, color, 0.25 * fullness)]
        };
        band(&mut mesh, steps(14).map(rib));
    }
    mesh
}

/// A swell of the sea of cloud, about 1 in radius: `count` round heaps of so many `sides`. It is the one shape here
/// that is drawn solid, and it is smooth, as facets would look like ice.
pub fn swell(variant: i32, count: i32, sides: u8) -> Mesh {
    let mut mesh = Mesh::default();
    for heap in 0..count {
        let luck = |what: i32| scatter(IVec2::new(9 * variant + heap, what));
        let (size, out) = match heap {
            0 => (0.55, 0.0),
            1..4 => (0.3 + 0.14 * luck(0), 0.55),
            _ => (0.14 + 0.12 * luck(0), 0.85),
        };
        let foot = direction((0.38 * heap as f32 + 0.15 * luck(1)) * TAU) * out;
        let point = |turns: f32, share: f32| {
            let (out, up) = (wave(0.25 + share / 4.0), wave(share / 4.0));
            let at = foot + (direction(-turns * TAU) * out + Vec3::Y * up) * size;
            (at, Rgb::from_linear(Vec3::X * up * (0.55 + 0.8 * size)), 1.0)
        };
        let rings: Vec<f32> = steps(sides.div_ceil(3)).collect();
        for ring in rings.windows(2) {
            band(&mut mesh, steps(sides).map(|turns| [point(turns, ring[1]), point(turns, ring[0])]));
        }
    }
    mesh.surfaces.fill([0.0, 0.0, f32::from(Pattern::Vapour as u8), 0.0]);
    mesh
}

/// A shaft of light 2 wide and 1 high that faces +z, and fades toward its top.
pub fn beam(color: Rgb) -> Mesh {
    let rib = |height: f32| {
        let strength = (1.0 - height * height) * (height * 30.0).min(1.0);
        let across = [(-1.0, 0.0, 0.0), (-0.4, 0.0, 0.75), (0.0, 0.8, 1.0), (0.4, 0.0, 0.75), (1.0, 0.0, 0.0)];
        across.map(|(x, pale, opacity)| {
            (Vec3::new(x, height, 0.0), color.mix(Rgb::hex(0xFFFFFF), pale), opacity * strength)
        })
    };
    let mut mesh = Mesh::default();
    band(&mut mesh, [0.0, 0.034, 0.3, 0.6, 0.8, 1.0].map(rib));
    mesh
}
