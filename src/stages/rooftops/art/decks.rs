//! What is underfoot on a tile. Each is built with y = 0 on the roof, from the middle of the near edge.

use super::ornaments::{puddle, skylight};
use super::paints::*;
use super::{Side, Terrace};
use crate::art::{Builder, Corner, Mark, Paint, Pattern};
use glam::{Vec3, vec2, vec3};

/// Metres from a ridge down to the valley between it and the next.
pub const PITCH: f32 = 0.85;
/// Metres from a ridge's middle to the edge of its caps.
const WALK: f32 = 0.3;
/// The share of the light in the crease where a floor meets a wall.
pub const CREASE: f32 = 0.66;
/// Metres across the pale stones along each edge of a lane.
const KERB: f32 = 0.15;

/// A kind of roof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decking {
    /// A terrace, with a parapet at the track's edge.
    Flat,
    /// A pitched roof for each lane, run along its ridge.
    Ridge,
    /// Boards on scaffolding, with the street showing between them.
    Planks,
    /// A wall walk.
    Battlement,
    /// The bed of the aqueduct.
    Channel,
    /// The floor of a hall.
    Indoors,
}

pub fn build(b: &mut Builder, terrace: &Terrace) {
    match terrace.decking {
        Decking::Ridge => ridge(b, terrace),
        Decking::Planks => planks(b, terrace.size.y),
        _ => flat(b, terrace),
    }
}

fn ridge(b: &mut Builder, terrace: &Terrace) {
    let (half, length) = (terrace.size.x / 2.0, terrace.size.y);
    let caps = if b.ornate { length.ceil() } else { 1.0 };
    for i in 0..caps as u8 {
        let paint = Paint::of(terrace.floor.color.mix(TRIM.color, 0.25)).dimmed(if i % 2 == 0 { 1.0 } else { 0.9 });
        let [near, far] = [i, i + 1].map(|i| -length * f32::from(i) / caps);
        // Each cap laps over the next.
        b.face(
            [vec3(-WALK, 0.03, near), vec3(WALK, 0.03, near), vec3(WALK, -0.04, far), vec3(-WALK, -0.04, far)],
            paint,
        );
        b.panel([-WALK, WALK], [-0.06, 0.03], near, paint.dimmed(0.6));
    }
    b.both_sides(|b, _| {
        let (high, low) = (|z| Corner::from(vec3(WALK - 0.02, -0.02, z)), |z| Corner::dim(vec3(half, -PITCH, z), 0.62));
        b.face([high(0.0), low(0.0), low(-length), high(-length)], terrace.floor);
        b.floor([half - 0.12, half], [0.0, -length], 0.1 - PITCH, SLATE.with(Pattern::Plain));
        if length > 5.0 && b.random.chance(0.25) {
            let z = -b.random.range(1.0, length - 2.0);
            // A roof light, lying in the slope.
            let pane = |x: f32, z| vec3(x, 0.03 - 0.06 - (PITCH - 0.06) * (x - WALK) / (half - WALK), z);
            b.face([pane(0.6, z), pane(1.05, z), pane(1.05, z - 0.9), pane(0.6, z - 0.9)], DARK_GLASS);
        }
    });
    if terrace.is_bare && b.random.chance(0.12) {
        (0..3u8).for_each(|i| b.mark(Mark::Perch, vec3(0.2, 0.0, -3.0 - 0.7 * f32::from(i))));
    }
}

fn planks(b: &mut Builder, length: f32) {
    let lengths = (length / 3.4).ceil();
    for (x, i) in [-0.52, 0.0, 0.52].into_iter().flat_map(|x| (0..lengths as u8).map(move |i| (x, f32::from(i)))) {
        let middle = vec3(x + b.random.spread(0.04), -0.09 + b.random.spread(0.012), -(i + 0.5) * length / lengths);
        let paint = Paint::hex(0xC8A878).dimmed(b.random.range(0.8, 1.15));
        b.block(middle, vec3(0.44, 0.08, length / lengths - 0.06), paint);
    }
    for z in [-0.3, -length / 2.0] {
        b.rod(vec3(-1.3, -0.18, z), vec3(1.3, -0.18, z), 0.16, TIMBER);
    }
    b.both_sides(|b, _| {
        b.rod(vec3(1.15, -0.1, -0.3), vec3(1.15, -16.0, -0.3), 0.16, TIMBER);
        b.rod(vec3(1.15, -4.0, -0.3), vec3(1.15, -0.25, -length), 0.12, TIMBER);
    });
}

fn flat(b: &mut Builder, terrace: &Terrace) {
    let (half, length, paint) = (terrace.size.x / 2.0, terrace.size.y, terrace.floor);
    let is_walled = terrace
        .beside
        .map(|side| matches!(side, Side::Roof(roof) if roof[0] + roof[1] > terrace.roof[0] + terrace.roof[1]));
    let edge_light = |side: usize| match terrace.beside[side] {
        _ if is_walled[side] => CREASE,
        Side::Edge => 0.84,
        _ => 0.97,
    };
    let across = [(-half, edge_light(0)), (-0.45, 1.0), (0.45, 1.0), (half, edge_light(1))];
    let far_light = if terrace.after > terrace.roof[1] { CREASE } else { 1.0 };
    b.patchwork(&across, &[(0.0, 1.0), (-0.85 * length, 1.0), (-length, far_light)], paint, |x, z| vec3(x, 0.0, z));
    b.both_sides(|b, side| {
        let trim = if terrace.beside[side] == Side::Roof(terrace.roof) {
            paint.color.mix(TRIM.color, 0.45)
        } else {
            TRIM.color
        };
        let kerb = Paint::of(trim).dimmed(if is_walled[side] { 0.75 } else { 0.92 }).glowing(paint.glow);
        b.floor([half - KERB, half], [0.0, -length], 0.012, kerb);
    });
    if terrace.after < terrace.roof[1] {
        b.floor([-half, half], [0.45 - length, -length], 0.02, TRIM);
    }
    if terrace.is_ramp() {
        for z in (0..8u8).map(|i| -(f32::from(i) + 0.5) * length / 8.0) {
            b.block(Vec3::Z * z, vec3(terrace.size.x - 2.0 * KERB, 0.05, 0.14), TIMBER);
        }
    } else if terrace.is_bare && terrace.decking == Decking::Flat {
        furnish(b, length, paint);
    }
}

/// Something flat enough to run over.
fn furnish(b: &mut Builder, length: f32, floor: Paint) {
    let spot = vec3(b.random.spread(0.25), 0.0, -b.random.range(0.25, 0.75) * length);
    match b.random.whole(0, 13) {
        0..=2 => {
            let radii = vec2(b.random.range(0.45, 0.72), b.random.range(0.9, 1.9));
            b.at(spot, |b| puddle(b, radii, floor));
        }
        3 => b.at(spot.with_x(0.0), skylight),
        4 => {
            for _ in 0..b.random.whole(2, 5) {
                let perch = spot + vec3(b.random.spread(0.8), 0.0, b.random.spread(1.6));
                b.mark(Mark::Perch, perch);
            }
        }
        5..=7 => b.ornament(|b| petals(b, spot)),
        _ => {}
    }
}

/// A drift of fallen blossom.
fn petals(b: &mut Builder, middle: Vec3) {
    let paint = b.random.pick(&BLOSSOM);
    for _ in 0..18 {
        let thinning = b.random.range(0.2, 1.0);
        let spot = middle + vec3(b.random.spread(0.9) * thinning, 0.01, b.random.spread(2.2) * thinning);
        let spin = b.random.spread(180.0);
        b.turned(spot, spin, |b| {
            b.face([vec3(0.0, 0.0, 0.09), vec3(0.045, 0.0, 0.0), vec3(0.0, 0.0, -0.09), vec3(-0.045, 0.0, 0.0)], paint)
        });
    }
}
