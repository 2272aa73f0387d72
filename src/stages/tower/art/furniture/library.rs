//! Books, and what goes with them.

use super::{case, fireplace, jar, shelf};
use crate::art::{Builder, Paint};
use crate::stages::tower::art::joinery::{about, board, line, pitched, plate, sized, spaced, sphere, tipped, turned};
use crate::stages::tower::art::lamps::candle;
use crate::stages::tower::art::paints::*;
use glam::{Vec3, vec3};

/// The sky and the land of a painting: at dawn, noon, sunset and night.
const HOURS: [[u32; 2]; 4] = [[0xD8A8A0, 0x48886C], [0x80B0E0, 0xB89050], [0xD88858, 0x6C4868], [0x283470, 0x6070A8]];

/// A row of spines on a shelf at `y`, with a gap and a leaning book here and there.
fn books(b: &mut Builder, [left, right]: [f32; 2], y: f32) {
    let (mut x, thickest) = (left, if b.ornate { 0.14 } else { 0.24 });
    while x < right - 0.08 {
        let (width, height) = (b.random.range(0.5 * thickest, thickest).min(right - x), b.random.range(0.26, 0.41));
        let (paint, lean) = (b.random.pick(&DYES), if x < right - 0.3 && b.random.chance(0.12) { 0.12 } else { 0.0 });
        let edge = x + width - 0.012;
        plate(b, &[[x, y], [edge, y], [edge + lean, y + height], [x + lean, y + height]], 0.28, paint);
        if b.ornate && lean == 0.0 {
            b.panel([x, edge], about(y + 0.72 * height, 0.018), 0.285, BRASS);
        }
        x += width + lean;
    }
}

fn shelves(b: &mut Builder, half: f32, count: u8) {
    const PITCH: f32 = 0.5;
    case(b, half, 0.16 + PITCH * f32::from(count));
    for y in (0..count).map(|i| 0.18 + PITCH * f32::from(i)) {
        shelf(b, half - 0.07, y);
        books(b, about(0.0, half - 0.08), y);
    }
}

pub fn bookcase(b: &mut Builder) {
    let count = b.random.pick(&[4, 5]);
    shelves(b, 0.72, count);
}

/// A wall of books with a ladder.
pub fn stacks(b: &mut Builder) {
    [-0.8, 0.8].into_iter().for_each(|x| b.at(Vec3::X * x, |b| shelves(b, 0.79, 5)));
    let x = b.random.spread(0.8);
    let on_ladder = |side: f32, share: f32| vec3(x + side + 0.4 * share, 2.7 * share, 0.45 - 0.03 * share);
    [-0.24, 0.24].into_iter().for_each(|side| line(b, on_ladder(side, 0.0), on_ladder(side, 1.0), 0.07, STRAW));
    spaced([0.1, 0.9], 7).for_each(|share| line(b, on_ladder(-0.24, share), on_ladder(0.24, share), 0.05, STRAW));
}

/// Low shelves under a painting, between two vases.
pub fn gallery(b: &mut Builder) {
    shelves(b, 1.55, 2);
    sized(b, Vec3::NEG_Y * 0.3, 1.2, painting);
    [-1.25, 1.25].into_iter().for_each(|x| jar(b, vec3(x, 1.29, 0.2), 0.55));
}

pub fn fireside(b: &mut Builder) {
    fireplace(b, 0.62, STONE);
    sized(b, vec3(0.0, 0.8, 0.22), 0.72, painting);
    b.both_sides(|b, _| {
        b.at(Vec3::X * 1.35, |b| shelves(b, 0.33, 4));
        candle(b, vec3(0.8, 1.6, 0.36), 0.25);
    });
}

/// The river under the mountains, in a gilt frame.
pub fn painting(b: &mut Builder) {
    b.panel(about(0.0, 0.68), [1.5, 2.5], 0.03, BRASS);
    let [sky, land] = b.random.pick(&HOURS).map(Paint::hex);
    b.panel(about(0.0, 0.58), [1.9, 2.4], 0.04, sky.glowing(0.1));
    b.panel(about(0.0, 0.58), [1.6, 1.9], 0.04, land);
    let sun = vec3(b.random.spread(0.42), 2.24, 0.044);
    b.disc(sun, 0.09, 6, PAPER.glowing(0.3));
    for (x, height, paint) in [(-0.2, 2.3, DYES[5]), (0.2, 2.15, DYES[3])] {
        let summit = x + b.random.spread(0.12);
        plate(b, &[[x - 0.38, 1.9], [x + 0.38, 1.9], [summit, height]], 0.05 + 0.01 * x, paint);
    }
    plate(b, &[[-0.3, 1.6], [0.2, 1.6], [0.1, 1.9]], 0.05, Paint::hex(0x98C4E0));
}

/// A honeycomb of scrolls over a cupboard.
pub fn pigeonholes(b: &mut Builder) {
    case(b, 0.7, 2.1);
    [-0.31, 0.31].into_iter().for_each(|x| b.panel(about(x, 0.29), [0.19, 0.8], 0.33, OAK.dimmed(0.9)));
    for y in [0.88, 1.3, 1.72] {
        shelf(b, 0.63, y);
        for x in spaced([-0.5, 0.5], 5) {
            let radius = b.random.range(0.07, 0.12);
            b.disc(vec3(x, y + radius, 0.3), radius, 6, PAPER);
            b.ornament(|b| b.disc(vec3(x, y + radius, 0.31), 0.35 * radius, 5, WALNUT));
        }
    }
}

/// An open book on a stand, under a picture.
pub fn lectern(b: &mut Builder) {
    turned(b, Vec3::Z * 0.22, &[[0.24, 0.0], [0.06, 0.18], [0.09, 0.6], [0.05, 1.05]], OAK);
    pitched(b, vec3(0.0, 1.0, 0.42), -35.0, open_book);
    sized(b, Vec3::Y * 0.35, 0.9, painting);
    b.at(Vec3::X * 0.5, piles);
}

fn open_book(b: &mut Builder) {
    b.panel(about(0.0, 0.38), [-0.02, 0.46], 0.0, DYES[2]);
    b.both_sides(|b, _| {
        b.panel([0.01, 0.34], [0.02, 0.44], 0.02, PAPER.glowing(0.15));
        b.ornament(|b| spaced([0.1, 0.36], 4).for_each(|y| b.panel([0.06, 0.29], about(y, 0.012), 0.03, WALNUT)));
    });
}

/// A philosopher on a column.
pub fn bust(b: &mut Builder) {
    let foot = Vec3::Z * 0.22;
    b.lathe(foot, 4, &[[0.3, 0.0], [0.19, 0.2], [0.19, 1.0], [0.3, 1.12], [0.0, 1.12]], TRIM.dimmed(0.8));
    b.at(foot, |b| {
        b.scaled(vec3(1.0, 1.0, 0.6), |b| turned(b, Vec3::ZERO, &[[0.1, 1.12], [0.3, 1.42], [0.06, 1.52]], PAPER))
    });
    sphere(b, foot.with_y(1.66), 0.17, PAPER);
}

/// Books heaped on the floor.
pub fn piles(b: &mut Builder) {
    for i in 0..b.random.whole(4, 7) {
        let (x, y, paint) = (b.random.spread(0.06), 0.13 * i as f32, b.random.pick(&DYES));
        board(b, about(x, 0.22), [y, y + 0.125], [0.05, 0.38], paint);
    }
}

/// An open book, a heap of others and a quill.
pub fn reading(b: &mut Builder) {
    pitched(b, Vec3::Z * 0.25, -50.0, open_book);
    sized(b, vec3(-0.45, 0.0, -0.3), 0.7, piles);
    tipped(b, vec3(0.4, 0.0, -0.1), -15.0, |b| {
        plate(b, &[[0.0, 0.0], [0.06, 0.3], [0.0, 0.48], [-0.04, 0.3]], 0.0, PAPER)
    });
}
