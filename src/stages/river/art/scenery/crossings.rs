//! What spans the river: bridges and checkpoints.

use super::paints::*;
use crate::art::forms::{ball, spike};
use crate::art::palette::{LAMP, MAGIC};
use crate::art::{Builder, Corner, Mark, Paint};
use crate::frame::Rgb;
use glam::{Vec3, vec3};

const DECK: f32 = 4.2;
const HALF_WIDTH: f32 = 1.6;
/// Metres that a bridge reaches beyond each end of its span.
const RAMP: f32 = 6.0;

/// A lantern with its flame at `spot`.
pub(super) fn lantern(b: &mut Builder, spot: Vec3, size: f32, color: Rgb) {
    b.at(spot, |b| {
        b.scaled(Vec3::splat(size), |b| {
            b.lathe(Vec3::ZERO, 4, &[[0.0, -0.62], [0.4, -0.45]], IRON);
            b.lathe(Vec3::ZERO, 4, &[[0.36, -0.45], [0.52, 0.35]], Paint::of(color).glowing(1.0));
            b.lathe(Vec3::ZERO, 4, &[[0.0, 0.35], [0.8, 0.33], [0.0, 0.85]], IRON);
        });
    });
    b.mark(Mark::Lamp { radius: 3.4 * size, color }, spot);
}

/// A timber bridge along x, with its deck at y = 4.2 over ±`span` / 2 and a ramp beyond each end.
/// A stone pier of radius 0.9 stands at each of `piers`.
pub fn bridge(b: &mut Builder, span: f32, piers: [f32; 2]) {
    let half = span / 2.0;
    piers.into_iter().for_each(|x| b.at(Vec3::X * x, pier));
    b.both_sides(|b, _| {
        let (middle, end, foot) = (Vec3::Y * DECK, vec3(half, DECK, 0.0), vec3(half + RAMP, 0.6, 0.0));
        walkway(b, middle, end);
        walkway(b, end, foot);
        b.block(vec3(half + 0.9, -2.0, 0.0), vec3(1.8, DECK + 0.7, 2.0 * HALF_WIDTH), MASONRY);
        b.block(foot.with_y(-2.0), vec3(1.6, 2.6, 2.0 * HALF_WIDTH + 0.5), MASONRY);
        for z in [-HALF_WIDTH, HALF_WIDTH] {
            bow(b, half, z);
            b.block(end.with_z(z) - Vec3::Y, vec3(0.34, 3.1, 0.34), LACQUER);
            lantern(b, end.with_z(z) + Vec3::Y * 2.45, 0.6, LAMP);
        }
    });
}

fn pier(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 10, &[[0.92, -4.0], [0.92, 0.4]], MASONRY.dimmed(0.5));
    b.lathe(Vec3::ZERO, 10, &[[0.92, 0.4], [0.85, 2.5]], MASONRY);
    b.lathe(Vec3::ZERO, 10, &[[0.85, 2.5], [1.1, 2.7], [1.1, 2.95], [0.0, 2.95]], ROCK.dimmed(1.3));
    b.slab(Vec3::Y * 2.95, vec3(0.6, 0.4, 2.0 * HALF_WIDTH + 0.5), BARK);
    for z in [-HALF_WIDTH, HALF_WIDTH] {
        for x in [-2.0, 0.0, 2.0] {
            b.rod(vec3(0.0, 3.1, z), vec3(x, DECK - 0.3, z), 0.24, BARK);
        }
        lantern(b, vec3(0.0, 2.55, 1.1 * z), 0.5, LAMP);
    }
}

/// Planks on two beams, between rails.
fn walkway(b: &mut Builder, from: Vec3, to: Vec3) {
    let (planks, bays) = ((from.distance(to) / 0.6).ceil(), (from.distance(to) / 1.9).ceil());
    for i in (0..planks as u8).map(f32::from) {
        let size = vec3((to.x - from.x) / planks, 0.2, 2.0 * HALF_WIDTH + b.random.range(0.0, 0.3));
        let paint = TIMBER.dimmed(b.random.range(0.8, 1.2));
        b.slab(from.lerp(to, (i + 0.5) / planks) - Vec3::Y * size.y, size, paint);
    }
    for z in [-HALF_WIDTH, HALF_WIDTH] {
        let at = |bay: f32, y: f32| from.lerp(to, bay / bays) + vec3(0.0, y, z);
        b.rod(at(0.0, -0.38), at(bays, -0.38), 0.38, BARK.dimmed(1.2));
        b.rod(at(0.0, 1.0), at(bays, 1.0), 0.15, LACQUER);
        for bay in (0..bays as u8).map(f32::from) {
            b.block(at(bay + 1.0, -0.2), vec3(0.18, 1.4, 0.18), LACQUER);
            b.ornament(|b| {
                b.rod(at(bay, 0.05), at(bay + 1.0, 0.95), 0.08, HEARTWOOD);
                b.rod(at(bay, 0.95), at(bay + 1.0, 0.05), 0.08, HEARTWOOD);
            });
        }
    }
}

/// Half of the arch from which one edge of the deck hangs.
fn bow(b: &mut Builder, half: f32, z: f32) {
    let at = |step: u8| {
        let out = f32::from(step) / 6.0;
        vec3(half * out, DECK + (1.8 + 0.16 * half) * (1.0 - out * out), z)
    };
    for step in 0..6 {
        b.rod(at(step) - Vec3::X * 0.05, at(step + 1), 0.36, LACQUER);
        b.rod(at(step), at(step).with_y(DECK), 0.11, BARK);
    }
    b.rod(at(1), at(1).with_z(0.0), 0.2, BARK);
    lantern(b, at(2) + vec3(0.0, -0.6, 0.16 * z), 0.45, LAMP);
}

/// A checkpoint: a carved post at each x = ±`span` / 2, and a rope of flags between them above y = 4.
pub fn gate(b: &mut Builder, span: f32) {
    b.both_sides(|b, _| b.at(Vec3::X * span / 2.0, totem));
    let on_rope = |share: f32| vec3(span * (share - 0.5), 6.3 - 4.4 * share * (1.0 - share), 0.0);
    let flags = 4.0 * (span / 4.4).ceil() + 1.0;
    for i in 0..flags as u8 {
        let [left, right] = [i, i + 1].map(|i| on_rope(f32::from(i) / flags));
        b.rod(left, right, 0.07, HEARTWOOD);
        let middle = left.midpoint(right);
        if i % 4 == 2 {
            lantern(b, middle - Vec3::Y * 0.45, 0.5, MAGIC);
        } else {
            let cloth = [WHITEWASH, GOLDS[2], WHITEWASH, LACQUER][usize::from(i % 4)].glowing(0.5);
            b.sheet([left.into(), Corner::loose(middle - Vec3::Y * 1.1, 0.22), right.into()], cloth);
        }
    }
}

/// A post of carved faces, with wings and a lamp at its top.
fn totem(b: &mut Builder) {
    // A plank inside the post, large enough to survive when a distant copy is decimated.
    b.panel([-0.33, 0.33], [-4.0, 6.4], 0.0, LACQUER.glowing(0.4));
    b.lathe(Vec3::ZERO, 8, &[[0.7, -2.0], [0.65, 0.6], [0.0, 0.7]], MASONRY);
    for (y, paint) in [(0.6, TIMBER), (2.5, LACQUER), (4.4, Paint::of(SHINGLES.color))] {
        let base = Vec3::Y * y;
        b.lathe(base, 8, &[[0.36, 0.0], [0.54, 0.3], [0.54, 1.4], [0.38, 1.65]], paint.glowing(0.15));
        b.lathe(base, 8, &[[0.38, 1.65], [0.56, 1.78], [0.36, 1.9], [0.0, 2.0]], HEARTWOOD);
        spike(b, base + vec3(0.0, 0.75, 0.4), base + vec3(0.0, 0.5, 1.1), 0.26, GOLDS[2]);
        b.both_sides(|b, _| ball(b, [0.23, y + 1.15, 0.46], [0.14, 0.14, 0.08], SPRING));
    }
    b.both_sides(|b, _| {
        for (i, paint) in [(0.0, WHITEWASH), (1.0, LACQUER), (2.0, GOLDS[2])] {
            spike(b, vec3(0.4, 5.5 - 0.3 * i, 0.0), vec3(1.9 - 0.3 * i, 6.2 - 0.6 * i, 0.0), 0.3, paint);
        }
    });
    lantern(b, Vec3::Y * 6.9, 0.95, MAGIC);
}
