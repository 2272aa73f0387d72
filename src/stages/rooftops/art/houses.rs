//! Houses and bell towers. Each is built about the origin, which is level with its eaves.

use super::ornaments::{awning, bush, chimney, flagpole, lantern, potted_plant};
use super::paints::*;
use super::roofs::{dome, gabled, hipped, spire};
use crate::art::palette::LAMP;
use crate::art::{Builder, Corner, Mark, Paint};
use glam::{Vec3, vec3};

const STOREY: f32 = 3.0;
const BAY: f32 = 2.5;
/// The share of windows with a lamp behind them.
const LIT: f32 = 0.45;

/// How close the runner comes to a building.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Distance {
    Near,
    Far,
}

/// A house whose walls have this `size`.
pub fn house(b: &mut Builder, size: Vec3, distance: Distance) {
    let (wall, roof, shutters) = (b.random.pick(&WALLS), b.random.pick(&ROOFS), b.random.pick(&SHUTTERS));
    b.walls(Vec3::NEG_Y * size.y, size, wall);
    let storeys = match distance {
        Distance::Near => 3u8,
        Distance::Far => 2,
    };
    on_visible_walls(b, size, |b, width| {
        b.panel([-width / 2.0, width / 2.0], [-0.45, 0.0], 0.04, TRIM);
        let bays = (width / BAY).floor();
        for (storey, bay) in (0..storeys).flat_map(|storey| (0..bays as u8).map(move |bay| (storey, bay))) {
            let sill = vec3((f32::from(bay) + 0.5 - bays / 2.0) * BAY, -2.45 - f32::from(storey) * STOREY, 0.0);
            if b.random.chance(0.88) {
                b.at(sill, |b| if distance == Distance::Near { dressed_window(b, shutters) } else { far_window(b) });
            }
        }
    });

    let rise = size.x.min(size.z) * b.random.range(0.26, 0.42);
    match b.random.whole(0, 11) {
        0..=2 => hipped(b, Vec3::ZERO, size.with_y(rise) + vec3(0.9, 0.0, 0.9), roof),
        3..=5 => gabled(b, Vec3::ZERO, size.with_y(rise * 1.2), roof, wall),
        6..=8 => b.turned(Vec3::ZERO, -90.0, |b| gabled(b, Vec3::ZERO, vec3(size.z, rise * 1.2, size.x), roof, wall)),
        9 => {
            b.slab(Vec3::ZERO, size.with_y(0.0) + 0.4, TRIM);
            return dome(b, Vec3::Y * 0.4, size.x.min(size.z) * 0.38, 8, wall);
        }
        _ => return roof_garden(b, size, wall, distance),
    }
    let spot = vec3(b.random.spread(0.3) * size.x, 0.0, b.random.spread(0.3) * size.z);
    match distance {
        Distance::Near => b.at(spot, |b| chimney(b, rise + 1.0, wall)),
        Distance::Far => b.ornament(|b| b.block(spot, vec3(0.7, rise + 1.2, 0.9), wall)),
    }
}

/// Builds on the walls that face +z and -x, with z out of the wall; `build` is told its width.
pub fn on_visible_walls(b: &mut Builder, size: Vec3, mut build: impl FnMut(&mut Builder, f32)) {
    b.at(Vec3::Z * size.z / 2.0, |b| build(b, size.x));
    b.turned(Vec3::NEG_X * size.x / 2.0, -90.0, |b| build(b, size.z));
    b.backs(|b| {
        b.turned(Vec3::NEG_Z * size.z / 2.0, 180.0, |b| build(b, size.x));
        b.turned(Vec3::X * size.x / 2.0, 90.0, |b| build(b, size.z));
    });
}

fn glass(b: &mut Builder) -> Paint {
    if b.random.chance(LIT) { LIT_GLASS.dimmed(b.random.range(0.9, 1.15)) } else { DARK_GLASS }
}

fn far_window(b: &mut Builder) {
    let glass = glass(b);
    // Brighter at the bottom, as if the lamp stands low in the room.
    let corner = |[x, y]: [f32; 2]| Corner::dim(vec3(x, y, 0.06), 1.15 - 0.3 * y);
    b.face([[-0.42, 0.0], [0.42, 0.0], [0.42, 1.4], [-0.42, 1.4]].map(corner), glass);
}

/// A window on a wall that faces +z, with the middle of its sill at the origin.
pub fn window(b: &mut Builder, shutters: Paint) {
    let glass = glass(b);
    b.arched_panel(0.42, [0.0, 1.5], 0.04, glass);
    b.both_sides(|b, _| b.panel([0.46, 0.84], [0.0, 1.25], 0.05, shutters));
    b.ornament(|b| {
        b.arched_panel(0.52, [0.0, 1.6], 0.02, TRIM);
        b.panel([-0.025, 0.025], [0.0, 1.5], 0.055, TIMBER);
        b.panel([-0.42, 0.42], [0.98, 1.03], 0.055, TIMBER);
        b.slab(vec3(0.0, -0.1, 0.04), vec3(1.2, 0.1, 0.14), TRIM);
    });
}

/// A window that may have a flower box, an awning or a balcony.
fn dressed_window(b: &mut Builder, shutters: Paint) {
    window(b, shutters);
    b.ornament(|b| match b.random.whole(0, 11) {
        0 => bush(b, vec3(0.0, -0.05, 0.25), 0.5),
        1 | 2 => b.at(Vec3::Y * 1.8, |b| awning(b, 0.85, 0.8)),
        3 => {
            b.slab(vec3(0.0, -0.5, 0.4), vec3(2.0, 0.16, 0.8), TRIM);
            b.rod(vec3(-0.95, 0.45, 0.75), vec3(0.95, 0.45, 0.75), 0.06, IRON);
            (-3..=3i8)
                .map(|i| f32::from(i) * 0.3)
                .for_each(|x| b.panel([x - 0.025, x + 0.025], [-0.4, 0.45], 0.75, IRON));
        }
        _ => {}
    });
}

/// A flat roof with a parapet, and a stair turret or a pergola.
fn roof_garden(b: &mut Builder, size: Vec3, wall: Paint, distance: Distance) {
    b.slab(Vec3::ZERO, size.with_y(0.0) + 0.35, TRIM);
    let (turret, roof) = (vec3(3.0, 2.8, 3.0), b.random.pick(&ROOFS));
    b.at(vec3(size.x / 2.0 - 1.7, 0.35, 1.7 - size.z / 2.0), |b| {
        b.walls(Vec3::ZERO, turret, wall);
        b.at(Vec3::Z * 1.5, |b| b.arched_panel(0.5, [0.0, 2.1], 0.05, LIT_GLASS));
        hipped(b, Vec3::Y * turret.y, vec3(3.7, 1.2, 3.7), roof);
    });
    let corner = vec3(1.8 - size.x / 2.0, 0.35, size.z / 2.0 - 1.8);
    if distance == Distance::Far {
        return b.lump(corner + Vec3::Y, vec3(1.6, 1.4, 1.6), LEAVES[0]);
    }
    b.at(corner, |b| {
        for post in crate::art::shapes::footprint(Vec3::ZERO, Vec3::splat(2.8)) {
            b.rod(post, post + Vec3::Y * 2.3, 0.13, TIMBER);
            bush(b, post * 0.6 + Vec3::Y * 2.55, 0.95);
        }
        b.slab(Vec3::Y * 2.2, vec3(3.2, 0.12, 3.2), TIMBER);
        lantern(b, Vec3::Y * 1.8, 0.4);
        b.at(vec3(2.4, 0.0, 1.1), |b| potted_plant(b, 0.8));
    });
}

/// A square tower with a lit belfry.
pub fn bell_tower(b: &mut Builder, width: f32, height: f32) {
    let wall = b.random.pick(&[STONE, WALLS[0], WALLS[2], WALLS[5]]);
    let size = vec3(width, height, width);
    b.walls(Vec3::NEG_Y * height, size, wall);
    for level in [0.0, -1.25 * width] {
        b.slab(Vec3::Y * (level - 0.2), size.with_y(0.0) + vec3(0.6, 0.4, 0.6), TRIM);
    }
    on_visible_walls(b, size, |b, _| {
        b.both_sides(|b, _| {
            b.at(Vec3::X * width * 0.2, |b| b.arched_panel(width * 0.13, [-width, -0.25 * width], 0.06, LIT_GLASS))
        });
        for level in [2.1, 3.3] {
            b.arched_panel(0.28, [-level * width, 1.5 - level * width], 0.06, DARK_GLASS);
        }
    });
    b.mark(Mark::Lamp { radius: width * 1.1, color: LAMP.mix(wall.color, 0.1) }, Vec3::NEG_Y * width * 0.6);
    if b.random.chance(0.4) {
        dome(b, Vec3::Y * 0.2, width * 0.45, 8, wall);
    } else {
        let roof = b.random.pick(&[SLATE, COPPER, CLAY]);
        spire(b, Vec3::Y * 0.2, width * 0.66, 4, roof);
        b.at(Vec3::Y * width * 1.7, |b| flagpole(b, 2.6));
    }
}
