//! The outer edge of the track: a parapet, and a pitched roof falling away behind it.
//! It is built from the lane's edge outward, toward +x.

use super::ornaments::{bush, chimney, flagpole, lamp_post, potted_plant};
use super::paints::*;
use super::roofs::gabled;
use super::{STREET, Terrace};
use crate::art::{Builder, Corner, Mark, Pattern};
use glam::{Vec3, vec3};

/// Metres across the parapet, and out to the eaves.
const PARAPET: f32 = 0.36;
const EAVES: f32 = 3.2;
/// Metres that the roof falls from the parapet to the eaves.
const FALL: f32 = 1.3;

pub fn build(b: &mut Builder, terrace: &Terrace) {
    let length = terrace.size.y;
    if terrace.roof[0] > terrace.before {
        gable(b, terrace, terrace.roof[0]);
    }
    b.backs(|b| {
        if terrace.roof[1] > terrace.after {
            b.at(Vec3::NEG_Z * length, |b| b.scaled(vec3(1.0, 1.0, -1.0), |b| gable(b, terrace, terrace.roof[1])));
        }
        b.turned(Vec3::X * EAVES, 90.0, |b| street_wall(b, terrace));
    });
    terrace.on_roof(b, |b| {
        let (low, high) =
            (|z| Corner::dim(vec3(EAVES + 0.3, -FALL - 0.14, z), 0.85), |z| Corner::from(vec3(PARAPET, 0.0, z)));
        b.face([low(0.0), low(-length), high(-length), high(0.0)], ROOFS[terrace.building % 5]);
        let top = match terrace.floor_paint().pattern {
            Pattern::Pantiles | Pattern::Scales => ridge(b, length),
            Pattern::Flags | Pattern::Diamonds => balustrade(b, length),
            _ => low_wall(b, length, terrace),
        };
        for bay in [0.25, 0.75] {
            let z = -length * (bay + b.random.spread(0.1));
            b.at(Vec3::Z * z, |b| on_parapet(b, top));
            let out = b.random.range(1.0, 2.4);
            b.at(vec3(out, -FALL * out / EAVES - 0.2, z + 1.5), |b| on_slope(b, terrace));
        }
    });
}

/// The end of the building, facing +z, under a roof at `top`.
fn gable(b: &mut Builder, terrace: &Terrace, top: f32) {
    let corners =
        [[0.0, STREET], [EAVES, STREET], [EAVES, top - FALL], [PARAPET, top], [0.0, top]].map(|[x, y]| vec3(x, y, 0.0));
    b.face(corners, terrace.wall());
    b.rod(corners[2], corners[3], 0.24, TRIM);
}

/// The wall from the eaves down to the street, which runs from x = 0.
fn street_wall(b: &mut Builder, terrace: &Terrace) {
    let (length, [near, far]) = (terrace.size.y, terrace.roof.map(|roof| roof - FALL));
    let feet = [0.0, length].map(|x| Corner::dim(vec3(x, STREET, 0.0), 0.7));
    b.face(feet.into_iter().chain([vec3(length, far, 0.0), vec3(0.0, near, 0.0)].map(Corner::from)), terrace.wall());
    b.rod(vec3(0.0, near - 0.2, 0.0), vec3(length, far - 0.2, 0.0), 0.3, TRIM);
    terrace.windows(b, near - 9.3, near - 0.3, &[0.27 * length, 0.75 * length]);
}

/// Each kind of parapet returns its height.
fn low_wall(b: &mut Builder, length: f32, terrace: &Terrace) -> f32 {
    let middle = vec3(PARAPET / 2.0, 0.0, -length / 2.0);
    b.walls(middle, vec3(PARAPET, 0.45, length), terrace.wall());
    b.block(middle.with_y(0.45), vec3(PARAPET + 0.1, 0.1, length), TRIM);
    pier(b, 0.75);
    0.55
}

fn balustrade(b: &mut Builder, length: f32) -> f32 {
    let middle = vec3(PARAPET / 2.0, 0.0, -length / 2.0);
    b.block(middle, vec3(PARAPET, 0.12, length), STONE);
    b.slab(middle.with_y(0.66), vec3(PARAPET * 0.8, 0.11, length), TRIM);
    let (count, rings): (u8, &[[f32; 2]]) =
        if b.ornate { (16, &[[0.06, 0.12], [0.125, 0.28], [0.055, 0.66]]) } else { (9, &[[0.11, 0.12], [0.08, 0.66]]) };
    for i in 1..count {
        b.lathe(middle.with_z(-length * f32::from(i) / f32::from(count)), 4, rings, TRIM);
    }
    pier(b, 0.9);
    0.77
}

/// A row of half-round tiles.
fn ridge(b: &mut Builder, length: f32) -> f32 {
    for i in 0..8u8 {
        let [near, far] = [i, i + 1].map(|i| -length * f32::from(i) / 8.0);
        let paint = POTTERY.dimmed(b.random.range(0.85, 1.08));
        let hoop =
            |z, size: f32| [[0.0, 0.0], [0.05, 0.19], [0.18, 0.27], [0.4, 0.1]].map(|[x, y]| vec3(x, y * size, z));
        let (a, c) = (hoop(near, 1.15), hoop(far, 0.9));
        b.face(a.into_iter().rev(), paint.dimmed(0.7));
        (0..3).for_each(|k| b.face([a[k], a[k + 1], c[k + 1], c[k]], paint));
    }
    0.26
}

fn pier(b: &mut Builder, height: f32) {
    let foot = vec3(PARAPET / 2.0 + 0.04, 0.0, -0.28);
    b.walls(foot, vec3(0.5, height, 0.5), STONE);
    b.lathe(foot.with_y(height), 4, &[[0.3, 0.0], [0.44, 0.03], [0.44, 0.1], [0.0, 0.28]], TRIM);
}

fn on_parapet(b: &mut Builder, top: f32) {
    b.at(vec3(PARAPET / 2.0 + 0.08, top, 0.0), |b| match b.random.whole(0, 11) {
        0 | 1 => b.at(vec3(0.3, -top, 0.0), lamp_post),
        2..=4 => {
            for i in 0..b.random.whole(1, 2) {
                let size = b.random.range(0.3, 0.55);
                b.at(Vec3::NEG_Z * 0.7 * i as f32, |b| potted_plant(b, size));
            }
        }
        5 => {
            let radius = b.random.range(0.5, 0.8);
            bush(b, vec3(radius * 0.6, 0.0, 0.0), radius);
        }
        6 => (0..3u8).for_each(|i| b.mark(Mark::Perch, Vec3::NEG_Z * 0.55 * f32::from(i))),
        _ => {}
    });
}

fn on_slope(b: &mut Builder, terrace: &Terrace) {
    match b.random.whole(0, 9) {
        0..=3 => {
            let (height, wall) = (b.random.range(1.4, 2.8), b.random.pick(&[terrace.wall(), STONE]));
            chimney(b, height, wall);
        }
        4 => {
            let size = vec3(1.3, 1.5, 1.6);
            b.walls(Vec3::ZERO, size, terrace.wall());
            b.arched_panel(0.3, [0.6, 1.5], 0.83, LIT_GLASS);
            b.scaled(Vec3::splat(0.5), |b| gabled(b, Vec3::Y * 3.0, size.with_y(0.55) * 2.0, SLATE, terrace.wall()));
        }
        5 => b.ornament(|b| flagpole(b, 3.6)),
        _ => {}
    }
}
