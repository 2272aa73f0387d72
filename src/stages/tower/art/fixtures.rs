//! What the hero can use. Each stands at a pier, with its origin at the pier's foot and z out of it, and has a trim of
//! [`USABLE`].

use super::joinery::{about, board, hoop, line, pitched, plate, spaced, sphere, turned};
use super::lamps::{candle, halo};
use super::paints::*;
use super::{BAY, BEAM, CEILING, HALF, Plan, WALL, walls};
use crate::art::forms::round;
use crate::art::palette::MAGIC;
use crate::art::{Builder, Corner, Mark, Paint, Pattern};
use crate::stages::tower::sim::Track;
use crate::stages::tower::sim::storey::FixtureKind::{self, *};
use glam::{Vec3, vec3};

/// The height of a lamp on a pier.
const SCONCE: f32 = 2.15;
const VELVET: Paint = Paint::hex(0x1E8C94).glowing(0.4);
const GOLD: Paint = Paint::hex(0xF0B840).glowing(0.6);

/// Builds what stands at the pier on a bay's left, and the bay's length of any beam.
pub fn build(b: &mut Builder, plan: &Plan, index: usize) {
    for fixture in &plan.fixtures {
        let middle = fixture.x() - index as f32 * BAY - HALF;
        if fixture.kind == Beam {
            beam(b, about(middle, Beam.reach() + 0.9));
        } else if fixture.pier == index {
            b.at(vec3(-HALF, 0.0, WALL + walls::PIER[1]), |b| stand(b, fixture.kind, plan));
        }
    }
}

fn stand(b: &mut Builder, kind: FixtureKind, plan: &Plan) {
    match kind {
        Lamp => b.at(Vec3::Y * SCONCE, plan.theme.style().lamp),
        Nook => nook(b),
        Gong => gong(b),
        Waiter | Hatch => waiter(b, kind == Waiter),
        Drain | Grate => drain(b, kind == Drain),
        Vent => vent(b),
        Fountain => fountain(b),
        // A chandelier moves, and so is a model of its own.
        Chandelier | Beam => {}
    }
}

/// As much of a beam between two x as is in this bay, on its hangers.
fn beam(b: &mut Builder, [left, right]: [f32; 2]) {
    let ([from, to], z) = ([left.max(-HALF), right.min(HALF)], Track::Front.z());
    if from < to {
        board(b, [from, to], [BEAM - 0.1, BEAM + 0.1], about(z, 0.1), OAK.glowing(0.35));
        b.panel([from, to], [BEAM - 0.13, BEAM - 0.06], z + 0.11, USABLE);
        b.rod(vec3(from + 0.15, BEAM, z), vec3(from + 0.15, CEILING, z), 0.07, IRON);
    }
}

/// A curtained alcove.
fn nook(b: &mut Builder) {
    const TOP: f32 = 2.55;
    board(b, about(0.0, 0.78), [0.0, TOP], [-0.2, 0.2], SOOT);
    b.both_sides(|b, _| {
        for (i, x) in spaced([0.03, 0.57], 4).enumerate() {
            let [near, far] = if i % 2 == 0 { [0.36, 0.26] } else { [0.26, 0.36] };
            let corners = [(x, 0.04, near), (x + 0.18, 0.04, far), (x + 0.18, TOP, far), (x, TOP, near)];
            let cloth = VELVET.dimmed(if i % 2 == 0 { 1.0 } else { 0.62 });
            b.face(corners.map(|(x, y, z)| Corner::loose(vec3(x, y, z), 0.012 * (TOP - y))), cloth);
        }
    });
    board(b, about(0.0, 0.88), [TOP, TOP + 0.14], [-0.2, 0.38], WALNUT);
    for x in spaced([-0.66, 0.66], 4) {
        plate(b, &[[x, TOP - 0.26], [x + 0.22, TOP], [x - 0.22, TOP]], 0.385, USABLE);
    }
}

fn gong(b: &mut Builder) {
    b.both_sides(|b, _| board(b, [0.78, 0.9], [0.0, 2.3], [0.1, 0.3], WALNUT));
    board(b, about(0.0, 1.02), [2.3, 2.44], [0.1, 0.34], USABLE);
    line(b, vec3(0.0, 2.0, 0.25), vec3(0.0, 2.3, 0.25), 0.05, PAPER);
    for (radius, z, light) in [(0.68, 0.26, 1.0), (0.56, 0.27, 0.7), (0.2, 0.28, 1.1)] {
        b.disc(vec3(0.0, 1.38, z), radius, 12, GOLD.dimmed(light));
    }
}

/// A boxed shaft with a hatch, and ropes that go up from it or come up to it.
fn waiter(b: &mut Builder, goes_up: bool) {
    board(
        b,
        about(0.0, 0.7),
        [0.0, if goes_up { CEILING } else { 2.1 }],
        [-0.2, 0.34],
        OAK.with(Pattern::Planks).glowing(0.2),
    );
    b.panel(about(0.0, 0.58), [0.52, 1.88], 0.35, USABLE);
    b.panel(about(0.0, 0.5), [0.6, 1.8], 0.36, SOOT);
    [-0.3, 0.3].into_iter().for_each(|x| b.panel(about(x, 0.025), [0.6, 1.8], 0.365, STRAW.glowing(0.4)));
    turned(b, vec3(0.0, 1.95, 0.3), &[[0.15, 0.0], [0.09, 0.16], [0.0, 0.22]], GOLD);
    if goes_up {
        chevron(b, 2.4);
    }
}

/// A pipe from a grating, up through the ceiling or down through the floor.
fn drain(b: &mut Builder, goes_up: bool) {
    let top = if goes_up { CEILING } else { 0.9 };
    b.lathe(Vec3::Z * 0.16, 6, &[[0.26, 0.12], [0.17, 0.45], [0.17, top], [0.0, top]], COPPER.glowing(0.35));
    pitched(b, vec3(0.0, 0.012, 0.55), -90.0, |b| {
        b.disc(Vec3::ZERO, 0.55, 8, USABLE);
        spaced([-0.3, 0.3], 4).for_each(|x| b.panel(about(x, 0.06), about(0.0, 0.32), 0.003, SOOT));
    });
    if goes_up {
        chevron(b, 1.5);
    }
}

/// The sign of a way up.
fn chevron(b: &mut Builder, y: f32) {
    b.both_sides(|b, _| plate(b, &[[0.0, y + 0.25], [0.32, y], [0.32, y + 0.18], [0.0, y + 0.43]], 0.37, USABLE));
}

fn vent(b: &mut Builder) {
    b.lathe(Vec3::Z * 0.1, 6, &[[0.12, 0.0], [0.12, 1.0], [0.3, 1.3], [0.0, 1.25]], COPPER.glowing(0.3));
    hoop(b, vec3(0.0, 0.65, 0.25), [0.13, 0.2], USABLE);
}

/// A basin on a stem, brimming with the spring's own water.
fn fountain(b: &mut Builder) {
    b.scaled(vec3(1.0, 1.0, 0.3), |b| {
        b.lathe(Vec3::ZERO, 8, &[[1.1, 0.0], [1.0, 0.2], [1.3, 0.7], [1.15, 0.7]], TRIM.glowing(0.25));
        b.lathe(Vec3::ZERO, 8, &[[1.15, 0.66], [0.0, 0.66]], USABLE);
        b.lathe(Vec3::ZERO, 8, &[[0.25, 0.66], [0.18, 1.4], [0.7, 1.7], [0.0, 1.7]], TRIM.glowing(0.25));
        b.lathe(Vec3::ZERO, 8, &[[0.0, 1.75], [0.3, 1.95], [0.26, 2.25], [0.0, 2.7]], USABLE.glowing(0.9));
    });
    b.mark(Mark::Lamp { radius: 1.8, color: MAGIC }, vec3(0.0, 2.0, 0.4));
}

/// A wheel of candles about its hub, on a rope.
pub fn chandelier(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 10, &[[0.92, -0.07], [1.02, 0.0], [0.92, 0.07], [0.85, 0.0], [0.92, -0.07]], GOLD.glowing(0.4));
    b.lathe(Vec3::ZERO, 5, &[[0.0, -0.3], [0.14, -0.05], [0.05, 0.3]], GOLD.glowing(0.4));
    b.rod(Vec3::Y * 0.3, Vec3::Y * 0.95, 0.07, USABLE);
    for rim in spaced([0.08, 0.08 + 5.0 / 6.0], 6).map(|turns| round(turns, 0.94)) {
        b.rod(rim, Vec3::Y * 0.3, 0.035, IRON);
        candle(b, rim + Vec3::Y * 0.05, 0.2);
    }
    halo(b, Vec3::Y * 0.2, 1.9);
}

/// The key on a guard's belt, about its bow. It faces +z.
pub fn key(b: &mut Builder) {
    let gold = GOLD.glowing(1.0);
    hoop(b, Vec3::ZERO, [0.08, 0.16], gold);
    b.panel(about(0.0, 0.04), [-0.6, -0.14], 0.0, gold);
    [-0.56, -0.42].into_iter().for_each(|y| b.panel([0.04, 0.18], about(y, 0.04), 0.0, gold));
}

/// A vault's prize, about its middle.
pub fn pearl(b: &mut Builder) {
    sphere(b, Vec3::ZERO, 0.3, Paint::hex(0xFFE8F4).glowing(0.9));
    b.lathe(Vec3::ZERO, 8, &[[0.0, -0.48], [0.42, -0.36], [0.62, -0.12], [0.0, -0.3]], GOLD);
}
