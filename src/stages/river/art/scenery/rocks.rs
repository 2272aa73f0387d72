//! Rocks in the river and on its banks.

use super::paints::*;
use crate::art::forms::{crag, round};
use crate::art::{Builder, Paint};
use glam::{Vec3, vec3};

/// A rock that fills an upright capsule of `radius`, from y = -4 up to `top`.
pub fn boulder(b: &mut Builder, radius: f32, top: f32) {
    /// Metres above the water that spray keeps wet.
    const SPLASH: f32 = 0.25;
    let shoulder = (top - radius).max(-3.0);
    let dome = [[1.03, 0.0], [0.95, 0.42], [0.74, 0.76], [0.42, 0.95], [0.0, 1.0]];
    let mut rings = vec![[1.08 * radius, -4.0], [1.04 * radius, (shoulder - 4.0) / 2.0]];
    if shoulder > 2.0 * SPLASH {
        rings.push([1.03 * radius, SPLASH]);
    }
    rings.extend(dome.map(|[out, up]| [out * radius, shoulder + up * (top - shoulder)]));
    crag(b, 7, &rings, 0.11, |middle, normal| match middle.y {
        ..-0.7 => WET_ROCK.dimmed(1.4),
        ..SPLASH => WET_ROCK,
        _ if normal.y > 0.72 => MOSS,
        _ => ROCK.dimmed(0.95 + 0.3 * normal.y),
    });
}

/// A stone for the banks, in 24 triangles at most.
pub fn stone(b: &mut Builder, radius: f32) {
    let (shape, light) = (vec3(1.0, b.random.range(0.6, 1.0), b.random.range(0.7, 1.0)), b.random.range(0.8, 1.15));
    let top = if b.random.chance(0.4) { MOSS } else { ROCK.dimmed(1.15 * light) };
    b.scaled(shape * radius, |b| {
        let rings = [[1.2, -0.5], [0.8, 0.55], [0.0, 0.85]];
        crag(b, 7, &rings, 0.2, |_, normal| if normal.y > 0.85 { top } else { ROCK.dimmed(light) });
    });
}

/// A scatter of coloured pebbles, about a metre each way.
pub fn pebbles(b: &mut Builder) {
    for _ in 0..7 {
        let (spot, size) = (round(b.random.range(0.0, 1.0), b.random.range(0.1, 1.0)), b.random.range(0.1, 0.26));
        let paint = b.random.pick(&[ROCK, DRIFTWOOD, HEARTWOOD, Paint::hex(0xB88470)]);
        b.at(spot - Vec3::Y * 0.04, |b| {
            crag(b, 4, &[[size, 0.0], [0.7 * size, 0.6 * size], [0.0, 0.75 * size]], 0.2, |_, _| paint)
        });
    }
}
