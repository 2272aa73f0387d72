//! The paint of islands, walls, bars and floes, and the trees that stand in the river.

use super::paints::*;
use super::plants::shrub;
use crate::art::foliage::clump;
use crate::art::forms::{round, tube};
use crate::art::{Builder, Paint, Pattern};
use crate::stages::river::sim::course::Mound;
use glam::{Vec3, vec3};

/// The paint of a mound's facet, whose middle is so many metres `up` from the water.
pub fn mound_paint(mound: Mound, up: f32, normal: Vec3) -> Paint {
    match mound {
        Mound::Isle if normal.y > 0.5 && up > 0.0 => MOSS.with(Pattern::Grass),
        Mound::Isle if up > 0.0 => ROCK.with(Pattern::Strata).dimmed(1.15),
        Mound::Wall | Mound::HighWall if normal.y > 0.25 => WHITEWASH.dimmed(0.85),
        Mound::Wall | Mound::HighWall if up > 0.0 => MASONRY,
        Mound::Isle | Mound::Wall | Mound::HighWall => WET_ROCK.dimmed(1.3),
        Mound::Bar => Paint::hex(0xE0C89C).with(Pattern::Earth).glowing(0.1),
        Mound::Floe if up > 0.0 => Paint::hex(0xE4F6FF).glowing(0.35),
        Mound::Floe => Paint::hex(0x8CD4EC).glowing(0.3),
    }
}

/// A trunk of some `radius` from the bed, whose crown is above the highest leap.
pub fn wading_tree(b: &mut Builder, radius: f32) {
    let (height, lean) = (b.random.range(8.0, 11.0), b.random.spread(0.7));
    let trunk = [(0.0, -4.0, 1.7), (0.0, 0.1, 1.25), (0.0, 1.2, 0.95), (0.3, 5.5, 0.8), (1.0, height, 0.3)];
    let bark = BARK.with(Pattern::Strata).dimmed(b.random.range(0.9, 1.4));
    tube(b, 5, &trunk.map(|(x, y, girth)| (vec3(x * lean, y, 0.0), girth * radius)), bark);
    let (side, leaves) = (b.random.pick(&[-1.0, 1.0]), b.random.pick(&[GOLDS[0], GOLDS[2], GREENS[2]]));
    b.rod(vec3(0.3 * lean, 5.2, 0.0), vec3(1.9 * side, height - 1.6, 0.4), 0.22, bark);
    clump(b, vec3(lean, height, 0.0), vec3(2.4, 1.7, 2.4), leaves);
    b.ornament(|b| {
        b.at(vec3(1.9 * side, height - 2.2, 0.4), |b| shrub(b, 1.3));
        // Moss at the water line, and the tips of roots that arch down into it.
        tube(b, 5, &[(Vec3::Y * 0.05, 1.32 * radius), (Vec3::Y * 0.9, 0.98 * radius)], MOSS.with(Pattern::Grass));
        for turn in [0.1, 0.36, 0.6, 0.85] {
            let root = [(0.6, 2.1, 0.3), (1.05, 0.8, 0.26), (1.3, -0.4, 0.14)];
            tube(b, 3, &root.map(|(out, y, girth)| (round(turn + lean, out * radius).with_y(y), girth * radius)), bark);
        }
    });
}
