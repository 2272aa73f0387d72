//! Arms, and the making of them.

use super::{banner, barrel, fireplace, shelf, tripod};
use crate::art::{Builder, Paint};
use crate::stages::tower::art::joinery::{about, board, line, plate, sized, spaced, tipped, turned};
use crate::stages::tower::art::paints::*;
use glam::{Vec3, vec3};

const HERALDRY: [Paint; 3] = [Paint::hex(0x3C64B4), Paint::hex(0x3C846C), Paint::hex(0x6C4C9C)];

/// A sword 1.3 m long, point up from its pommel at the origin.
fn sword(b: &mut Builder) {
    plate(b, &[[-0.055, 0.28], [0.055, 0.28], [0.05, 1.15], [0.0, 1.3], [-0.05, 1.15]], 0.0, STEEL);
    b.panel(about(0.0, 0.03), [0.0, 0.25], 0.0, WALNUT);
    b.panel(about(0.0, 0.17), [0.24, 0.3], 0.01, BRASS);
}

/// A spear or a halberd, standing on the origin.
fn polearm(b: &mut Builder) {
    let top = b.random.range(2.0, 2.3);
    b.panel(about(0.0, 0.025), [0.0, top], 0.0, STRAW);
    plate(b, &[[0.0, top - 0.08], [0.075, top + 0.08], [0.0, top + 0.42], [-0.075, top + 0.08]], 0.01, STEEL);
    if b.random.chance(0.4) {
        plate(b, &[[-0.1, top - 0.2], [0.2, top - 0.42], [0.26, top - 0.2], [0.2, top + 0.02]], 0.015, STEEL);
    }
}

/// A shield about the origin, parted in two tinctures, with a boss.
fn shield(b: &mut Builder) {
    const HALF: [[f32; 2]; 5] = [[0.0, -0.48], [0.26, -0.24], [0.35, 0.05], [0.35, 0.36], [0.0, 0.4]];
    let tinctures = [b.random.pick(&HERALDRY), b.random.pick(&[PAPER, HERALDRY[0], STRAW])];
    b.both_sides(|b, side| {
        plate(b, &HALF, 0.0, STEEL.dimmed(0.7));
        plate(b, &HALF.map(|point| point.map(|n| 0.86 * n)), 0.02, tinctures[side]);
    });
    b.disc(Vec3::Z * 0.04, 0.12, 4, BRASS);
}

/// A shield on crossed swords.
pub fn trophy(b: &mut Builder) {
    b.both_sides(|b, side| {
        tipped(b, vec3(0.5, 1.5, 0.03 + 0.02 * side as f32), 42.0, |b| sized(b, Vec3::ZERO, 1.2, sword))
    });
    b.at(vec3(0.0, 2.02, 0.1), shield);
}

fn rack(b: &mut Builder, half: f32, height: f32) {
    board(b, about(0.0, half), [0.0, 0.2], [0.0, 0.36], WALNUT);
    board(b, about(0.0, half), [height - 0.1, height], [0.2, 0.28], OAK);
    b.both_sides(|b, _| board(b, [half - 0.09, half], [0.2, height + 0.12], [0.0, 0.3], OAK.dimmed(0.85)));
}

pub fn spears(b: &mut Builder) {
    rack(b, 0.72, 1.4);
    for x in spaced([-0.48, 0.48], 5) {
        let lean = b.random.spread(2.0);
        tipped(b, vec3(x, 0.1, 0.16), lean, polearm);
    }
}

pub fn swords(b: &mut Builder) {
    rack(b, 0.72, 1.1);
    spaced([-0.42, 0.42], 3).for_each(|x| tipped(b, vec3(x, 1.45, 0.3), 180.0, sword));
    [-0.38, 0.38].into_iter().for_each(|x| sized(b, vec3(x, 2.15, 0.04), 0.9, shield));
}

/// A long rack of polearms, with shields leaning on it.
pub fn arsenal(b: &mut Builder) {
    rack(b, 1.58, 1.5);
    spaced([-1.3, 1.3], 10).for_each(|x| b.at(vec3(x, 0.1, 0.16), polearm));
    for x in spaced([-1.0, 1.0], 3) {
        let lean = b.random.spread(10.0);
        tipped(b, vec3(x, 0.68, 0.38), lean, shield);
    }
}

/// A trophy over a chest, between two banners.
pub fn honours(b: &mut Builder) {
    sized(b, Vec3::NEG_Y * 0.4, 1.2, trophy);
    board(b, about(0.0, 0.65), [0.0, 0.7], [0.0, 0.42], OAK);
    b.panel(about(0.0, 0.65), [0.47, 0.5], 0.425, SOOT);
    b.disc(vec3(0.0, 0.45, 0.43), 0.09, 4, BRASS);
    b.both_sides(|b, _| {
        b.panel(about(0.42, 0.05), [0.0, 0.7], 0.43, IRON);
        b.at(vec3(1.22, 2.8, 0.0), |b| banner(b, 0.7, 2.0, HERALDRY[0]));
    });
}

fn helmet(b: &mut Builder, foot: Vec3) {
    turned(b, foot, &[[0.16, 0.0], [0.16, 0.22], [0.0, 0.38]], STEEL);
    b.panel(about(foot.x, 0.1), about(foot.y + 0.16, 0.022), foot.z + 0.16, SECTION);
}

/// An empty suit of armour on a plinth, stiff and grey so that it is not taken for a guard.
pub fn suit(b: &mut Builder) {
    board(b, about(0.0, 0.32), [0.0, 0.35], [0.0, 0.44], TRIM.dimmed(0.8));
    b.at(vec3(0.0, 0.35, 0.2), |b| {
        b.scaled(vec3(1.0, 1.0, 0.7), |b| {
            turned(b, Vec3::ZERO, &[[0.25, 0.62], [0.16, 0.88], [0.27, 1.2], [0.08, 1.36]], STEEL)
        });
        helmet(b, Vec3::Y * 1.34);
        b.both_sides(|b, _| {
            b.rod(Vec3::X * 0.12, vec3(0.1, 0.7, 0.0), 0.14, STEEL.dimmed(0.8));
            b.rod(vec3(0.3, 1.2, 0.0), vec3(0.08, 0.86, 0.18), 0.11, STEEL.dimmed(0.8));
            b.lathe(vec3(0.28, 1.14, 0.0), 4, &[[0.17, 0.0], [0.0, 0.18]], STEEL);
        });
        tipped(b, vec3(0.0, 1.0, 0.24), 180.0, |b| sized(b, Vec3::ZERO, 0.77, sword));
    });
}

/// A suit of armour before its colours.
pub fn knight(b: &mut Builder) {
    let cloth = b.random.pick(&HERALDRY);
    b.at(vec3(0.0, 2.85, -0.07), |b| banner(b, 1.1, 2.0, cloth));
    suit(b);
    b.at(vec3(0.55, 0.0, 0.3), polearm);
}

/// An archer's target, with arrows in it.
pub fn butt(b: &mut Builder) {
    let middle = vec3(0.0, 1.2, 0.3);
    tripod(b, vec3(0.0, 1.85, 0.15), OAK);
    for (i, (radius, paint)) in
        [(0.58, STRAW), (0.45, PAPER), (0.3, HERALDRY[0]), (0.13, PAPER)].into_iter().enumerate()
    {
        b.disc(middle + Vec3::Z * 0.01 * i as f32, radius, 10, paint);
    }
    for _ in 0..3 {
        let hit = middle + vec3(b.random.spread(0.3), b.random.spread(0.3), 0.04);
        line(b, hit, hit + vec3(0.3, 0.16, 0.1), 0.03, SOOT);
    }
    sized(b, vec3(0.0, 2.4, 0.04), 0.8, shield);
}

/// Swords in a barrel, under a shield.
pub fn quiver(b: &mut Builder) {
    barrel(b);
    for (x, lean) in [(-0.2, 188.0), (0.02, 180.0), (0.22, 170.0)] {
        tipped(b, vec3(x, 1.55 - x * x, 0.15 + 0.1 * x), lean, sword);
    }
    sized(b, vec3(0.0, 2.1, 0.04), 0.75, shield);
}

pub fn forge(b: &mut Builder) {
    b.at(Vec3::NEG_X * 0.5, |b| {
        fireplace(b, 0.7, STONE.dimmed(0.75));
        b.at(vec3(0.0, 2.25, 0.24), shield);
    });
    b.at(Vec3::X * 1.15, |b| {
        turned(b, Vec3::Z * 0.2, &[[0.28, 0.0], [0.24, 0.5], [0.0, 0.5]], OAK);
        board(b, about(0.0, 0.11), [0.5, 0.72], [0.1, 0.3], IRON);
        board(b, [-0.3, 0.2], [0.72, 0.9], [0.08, 0.34], STEEL.dimmed(0.6));
        plate(b, &[[0.2, 0.74], [0.5, 0.88], [0.2, 0.9]], 0.3, STEEL.dimmed(0.6));
        shelf(b, 0.42, 1.75);
        [-0.2, 0.2].into_iter().for_each(|x| helmet(b, vec3(x, 1.75, 0.16)));
    });
}

/// Two helmets, waiting to be mended.
pub fn helmets(b: &mut Builder) {
    [vec3(-0.22, 0.0, 0.1), vec3(0.18, 0.0, -0.1)].into_iter().for_each(|foot| helmet(b, foot));
}
