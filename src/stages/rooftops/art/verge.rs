//! The outer edge of the track: the roof that falls away from it, and a parapet, battlements or a channel's wall.
//! It is built from the lane's edge outward, toward +x.

use super::landmarks::arcade;
use super::ornaments::{banner, bush, chimney, flagpole, lamp_post, lantern, potted_plant};
use super::paints::*;
use super::roofs::gabled;
use super::{Decking, STREET, Terrace};
use crate::art::{Builder, Corner, Mark, Pattern};
use glam::{Vec3, vec3};

/// Metres across a parapet.
const PARAPET: f32 = 0.36;
/// Metres out to the eaves: at the track's edge, and over a lane that has no roof.
const EAVES: f32 = 3.2;
pub const SHORT_EAVES: f32 = 1.3;

pub fn build(b: &mut Builder, terrace: &Terrace) {
    let length = terrace.size.y;
    match terrace.decking {
        Decking::Battlement => return terrace.on_roof(b, |b| battlement(b, terrace)),
        Decking::Channel => return terrace.on_roof(b, |b| channel_wall(b, terrace)),
        _ => eaves(b, terrace, EAVES),
    }
    terrace.on_roof(b, |b| {
        let top = match terrace.floor.pattern {
            _ if terrace.decking == Decking::Ridge => None,
            Pattern::Flags | Pattern::Diamonds => Some(balustrade(b, length)),
            _ => Some(low_wall(b, length, terrace)),
        };
        for bay in [0.25, 0.75].into_iter().filter(|_| terrace.is_whole()) {
            let z = -length * (bay + b.random.spread(0.1));
            top.into_iter().for_each(|top| b.at(Vec3::Z * z, |b| on_parapet(b, top)));
            let out = b.random.range(0.7, 2.0);
            b.at(vec3(out, -terrace.pitch() - steepness(terrace) * (out + 0.3), z + 1.5), |b| on_slope(b, terrace));
        }
    });
}

/// Metres that the roof falls for each metre out.
fn steepness(terrace: &Terrace) -> f32 {
    if terrace.decking == Decking::Ridge { 0.9 } else { 0.42 }
}

/// A slope that `reach`es so many metres out, the wall under it, and its gable.
pub fn eaves(b: &mut Builder, terrace: &Terrace, reach: f32) {
    let (length, fall) = (terrace.size.y, terrace.pitch() + steepness(terrace) * reach);
    let gable = |b: &mut Builder, top: f32| {
        let corners = [[0.0, STREET], [reach, STREET], [reach, top - fall], [0.0, top - terrace.pitch()]];
        let corners = corners.map(|[x, y]| vec3(x, y, 0.0));
        b.face(corners, terrace.wall());
        b.rod(corners[2], corners[3], 0.24, TRIM);
    };
    if terrace.roof[0] > terrace.before || terrace.is_first {
        gable(b, terrace.roof[0]);
    }
    b.backs(|b| b.at(Vec3::NEG_Z * length, |b| b.scaled(vec3(1.0, 1.0, -1.0), |b| gable(b, terrace.roof[1]))));
    let [near, far] = terrace.roof.map(|roof| roof - fall);
    b.turned(Vec3::X * reach, 90.0, |b| {
        let feet = [0.0, length].map(|x| Corner::dim(vec3(x, STREET, 0.0), 0.7));
        b.face(
            feet.into_iter().chain([vec3(length, far, 0.0), vec3(0.0, near, 0.0)].map(Corner::from)),
            terrace.wall(),
        );
        if terrace.is_whole() && (b.has_backs || reach < EAVES) {
            terrace.windows(b, STREET, near - 0.3, &[0.27 * length, 0.75 * length]);
        }
    });
    terrace.on_roof(b, |b| {
        let low = |z| Corner::dim(vec3(reach + 0.3, -fall - 0.3 * steepness(terrace), z), 0.85);
        let high = |z| Corner::dim(vec3(0.0, -terrace.pitch(), z), if terrace.pitch() > 0.0 { 0.62 } else { 1.0 });
        let paint = if terrace.decking == Decking::Ridge { terrace.floor } else { ROOFS[terrace.building % 5] };
        b.face([low(0.0), low(-length), high(-length), high(0.0)], paint);
    });
}

fn battlement(b: &mut Builder, terrace: &Terrace) {
    let (length, paint) = (terrace.size.y, terrace.wall());
    b.block(vec3(0.35, STREET - 9.0, -length / 2.0), vec3(0.7, 9.6 - STREET, length), paint);
    for z in (0..(length / 2.5).round() as u8).map(|i| -1.25 - 2.5 * f32::from(i)) {
        b.block(vec3(0.35, 0.6, z), vec3(0.7, 0.85, 1.35), paint);
    }
    if terrace.is_first && terrace.is_whole() {
        b.at(vec3(0.7, 0.0, -0.3), |b| {
            b.rod(Vec3::Y * 0.6, Vec3::Y * 5.2, 0.12, IRON);
            b.at(vec3(0.2, 5.0, 0.1), |b| banner(b, 1.1, 2.8));
            lantern(b, vec3(-0.45, 1.9, 0.0), 0.4);
        });
    }
}

fn channel_wall(b: &mut Builder, terrace: &Terrace) {
    let length = terrace.size.y;
    b.walls(vec3(0.4, -1.2, -length / 2.0), vec3(0.8, 1.8, length), STONE);
    b.block(vec3(0.4, 0.6, -length / 2.0), vec3(1.0, 0.14, length), TRIM);
    if !terrace.is_whole() {
        return;
    }
    b.turned(vec3(0.0, -1.6, 0.0), 90.0, |b| arcade(b, 1, length, 9.0 - STREET, 1.4));
    if terrace.is_first {
        b.lathe(vec3(0.4, 0.74, -0.6), 6, &[[0.42, 0.0], [0.3, 0.3], [0.26, 3.0], [0.5, 3.3], [0.0, 3.3]], STONE);
        lantern(b, vec3(0.4, 4.4, -0.6), 0.55);
    } else if b.random.chance(0.5) {
        let (z, radius) = (-b.random.range(1.0, length - 1.0), b.random.range(0.4, 0.8));
        bush(b, vec3(0.7, 0.9, z), radius);
    }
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
    let (count, rings): (u8, &[[f32; 2]]) = if b.ornate {
        ((1.6 * length) as u8, &[[0.06, 0.12], [0.125, 0.28], [0.055, 0.66]])
    } else {
        ((0.7 * length) as u8, &[[0.11, 0.12], [0.08, 0.66]])
    };
    for i in 1..count {
        b.lathe(middle.with_z(-length * f32::from(i) / f32::from(count)), 4, rings, TRIM);
    }
    pier(b, 0.9);
    0.77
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
            let (height, wall) =
                (b.random.range(1.6, 3.0) + 2.0 * terrace.pitch(), b.random.pick(&[terrace.wall(), STONE]));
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
