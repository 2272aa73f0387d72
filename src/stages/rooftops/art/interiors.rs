//! The long halls that the track runs through: the weavers', the bell loft and the library.
//!
//! Indoors everything is partly emissive, as in a corridor, so a hall looks lamplit with or without a shadow map.

use super::landmarks::rose_window;
use super::ornaments::{banner, lantern};
use super::paints::*;
use super::{Look, STREET};
use crate::art::{Builder, Corner, Paint, Pattern};
use crate::stages::rooftops::sim::level::District;
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use glam::{Vec3, vec3};

/// Metres from the track's edge to a hall's wall.
pub const AISLE: f32 = 3.0;
/// Metres up to its eaves, and from there to its ridge.
pub const EAVES: f32 = 10.4;
const RISE: f32 = 4.5;
/// Metres up to the head of its doorways.
const PORTAL: f32 = 9.0;

const fn lamplit(code: u32, pattern: Pattern) -> Paint {
    Paint::hex(code).with(pattern).glowing(0.5)
}

const OAK: Paint = lamplit(0x6E4234, Pattern::Plain);
const BRONZE: Paint = lamplit(0xC89848, Pattern::Plain);
const SPINES: [u32; 5] = [0x2F8896, 0x4A62A8, 0xC8A050, 0x4F8A6C, 0x8C5C9C];

/// What a hall is built of.
#[derive(Clone, Copy)]
pub struct Hall {
    /// What is run on.
    pub floor: Paint,
    wall: Paint,
    ceiling: Paint,
    /// Builds one row of what lines the right-hand wall, which faces +z and runs from x = -10 to 0.
    furnish: fn(&mut Builder),
}

impl Hall {
    /// That of a district which is indoors.
    pub fn of(district: District) -> Self {
        let (floor, wall, ceiling, furnish): (_, _, _, fn(&mut Builder)) = match district {
            District::WeaversHall => {
                (lamplit(0xB88C58, Pattern::Planks), lamplit(0xF0C898, Pattern::Plaster), 0x9C6848, looms)
            }
            District::BellLoft => {
                (lamplit(0x8C8890, Pattern::Planks), lamplit(0x8C80A0, Pattern::Ashlar), 0x54446C, belfry)
            }
            _ => (lamplit(0x3C6C84, Pattern::Diamonds), lamplit(0x3C3860, Pattern::Plaster), 0x2C3060, stacks),
        };
        Self { floor, wall, ceiling: lamplit(ceiling, Pattern::Planks), furnish }
    }

    /// One row of it, round a track whose edge is at x = `edge`.
    pub fn bay(self, b: &mut Builder, edge: f32) {
        let (wall, along) = (edge + AISLE, [(0.0, 0.7), (-ROW_LENGTH / 2.0, 1.0), (-ROW_LENGTH, 0.7)]);
        b.both_sides(|b, _| {
            b.patchwork(&[(edge, 0.85), (wall, 0.55)], &along, self.floor, |x, z| vec3(x, -0.02, z));
            b.patchwork(&[(STREET, 0.1), (0.0, 0.6)], &along, self.wall, |y, z| vec3(edge + 0.01, y, z));
            b.patchwork(&[(0.0, 0.6), (4.5, 1.0), (EAVES, 0.6)], &along, self.wall, |y, z| vec3(wall, y, z));
            let slope = |share: f32, z| vec3(wall * (1.0 - share), EAVES + RISE * share, z);
            b.patchwork(&[(0.0, 0.9), (1.0, 0.45)], &along, self.ceiling, slope);
            b.face(
                [slope(-0.1, 0.0), slope(-0.1, -ROW_LENGTH), slope(1.0, -ROW_LENGTH), slope(1.0, 0.0)]
                    .map(|at| at + Vec3::Y * 0.3),
                SLATE,
            );
            b.turned(vec3(wall + 0.3, 0.0, 0.0), 90.0, |b| b.panel([0.0, ROW_LENGTH], [STREET, EAVES], 0.0, STONE));
            // A hammer-beam truss.
            let post = edge + 0.9;
            b.walls(vec3(post, 0.0, -0.3), vec3(0.45, EAVES, 0.45), OAK);
            b.rod(vec3(0.0, EAVES, -0.3), vec3(wall, EAVES, -0.3), 0.45, OAK);
            b.rod(vec3(post, EAVES - 3.0, -0.3), vec3(post - 3.0, EAVES, -0.3), 0.3, OAK);
            b.rod(vec3(0.0, EAVES + RISE, -0.3), vec3(post - 1.5, EAVES, -0.3), 0.3, OAK);
            lantern(b, vec3(post - 0.45, 4.6, 0.1), 0.5);
            b.turned(vec3(wall, 0.0, 0.0), -90.0, self.furnish);
        });
    }

    /// The gable wall at z = 0, with a doorway for the track. `is_entrance` says whether the runner sees its outside.
    pub fn gable(self, b: &mut Builder, edge: f32, look: &Look, is_entrance: bool) {
        let (wall, jamb) = (edge + AISLE + if is_entrance { 2.5 } else { 0.0 }, edge + 0.5);
        let paint = if is_entrance { look.walls[0].glowing(0.2) } else { self.wall };
        b.both_sides(|b, _| {
            b.panel([jamb, wall], [STREET, EAVES], 0.0, paint);
            let gable = [[0.0, PORTAL], [jamb, PORTAL], [jamb, EAVES], [0.0, EAVES]].map(|[x, y]| vec3(x, y, 0.0));
            b.face(gable, paint);
            let [foot, peak] = [vec3(wall, EAVES, 0.0), vec3(0.0, EAVES + RISE + wall - edge, 0.0)];
            b.face([foot.with_x(0.0), foot, peak], paint);
            b.face([vec3(jamb, PORTAL - 2.6, 0.0), vec3(jamb, PORTAL, 0.0), vec3(jamb - 2.6, PORTAL, 0.0)], paint);
            for [from, to] in [[foot, peak], [vec3(jamb, STREET, 0.0), vec3(jamb, PORTAL - 2.6, 0.0)]] {
                b.rod(from, to, 0.6, TRIM);
            }
            b.rod(vec3(jamb, PORTAL - 2.6, 0.0), vec3(jamb - 2.6, PORTAL, 0.0), 0.6, TRIM);
            b.rod(vec3(jamb - 2.6, PORTAL, 0.0), Vec3::Y * PORTAL, 0.6, TRIM);
            if is_entrance {
                b.at(vec3((jamb + wall) / 2.0, EAVES - 0.5, 0.1), |b| banner(b, 2.2, 7.5));
            }
        });
        rose_window(b, vec3(0.0, EAVES + 2.4, 0.1), 2.2);
    }
}

/// Shelves of books on a wall that faces +z, from x = 0.
pub fn bookcase(b: &mut Builder, length: f32, height: f32) {
    const SHELF: f32 = 0.7;
    b.panel([0.0, length], [0.0, height], 0.02, OAK.dimmed(0.45));
    let (sets, shelves) = (if b.ornate { 40u8 } else { 7 }, (height / SHELF) as u8);
    for y in (0..shelves).map(|shelf| SHELF * f32::from(shelf)) {
        b.panel([0.0, length], [y, y + 0.1], 0.1, OAK);
        let (mut random, mut spine) = (b.random.fork(), SPINES[0]);
        for x in (0..sets).map(|set| length * f32::from(set) / f32::from(sets)) {
            // Books come in runs of one binding.
            spine = if random.chance(0.4) { random.pick(&SPINES) } else { spine };
            let paint = lamplit(spine, Pattern::Plain).dimmed(random.range(0.6, 1.0));
            b.panel([x + 0.02, x + length / f32::from(sets)], [y + 0.1, y + random.range(0.42, 0.64)], 0.06, paint);
        }
    }
    for x in [0.1, length / 2.0] {
        b.walls(vec3(x, 0.0, 0.05), vec3(0.2, height, 0.2), OAK);
    }
}

fn tall_window(b: &mut Builder, x: f32, [bottom, top]: [f32; 2], glass: Paint) {
    b.at(Vec3::X * x, |b| {
        b.arched_panel(1.25, [bottom - 0.2, top + 0.2], 0.03, OAK);
        b.arched_panel(1.05, [bottom, top], 0.06, glass);
    });
}

/// A loom under a window, and lengths of cloth hung to dry.
fn looms(b: &mut Builder) {
    tall_window(b, -5.0, [4.2, 9.2], LIT_GLASS);
    let cloth = b.random.pick(&CLOTHS[1..]).glowing(0.6);
    b.at(vec3(-5.0, 0.0, 1.2), |b| {
        b.both_sides(|b, _| {
            b.rod(vec3(1.5, 0.0, -0.8), vec3(1.5, 3.2, -0.8), 0.18, OAK);
            b.rod(vec3(1.5, 0.0, 0.9), vec3(1.5, 3.2, -0.8), 0.14, OAK);
        });
        b.rod(vec3(-1.7, 3.1, -0.8), vec3(1.7, 3.1, -0.8), 0.3, cloth);
        b.sheet([vec3(-1.3, 0.6, 0.7), vec3(1.3, 0.6, 0.7), vec3(1.3, 3.1, -0.7), vec3(-1.3, 3.1, -0.7)], cloth);
    });
    for x in [-8.2, -2.0] {
        let (cloth, hem) = (b.random.pick(&CLOTHS).glowing(0.6), b.random.range(4.6, 7.0));
        // It hangs across the aisle, so as to face the runner.
        b.turned(vec3(x, 0.0, 0.0), 90.0, |b| {
            let corner = |x: f32, y: f32| Corner::loose(vec3(-x, y, 0.0), 0.05 * (EAVES - y));
            b.sheet([corner(3.6, hem), corner(1.6, hem), corner(1.6, EAVES), corner(3.6, EAVES)], cloth);
        });
    }
}

/// Louvred openings on the sunset, and a bell at rest with its wheel.
fn belfry(b: &mut Builder) {
    for x in [-7.2, -2.8] {
        tall_window(b, x, [2.6, 9.2], Paint::hex(0xFFA878).glowing(1.0));
        for y in (0..6u8).map(|slat| 3.0 + 0.95 * f32::from(slat)) {
            b.panel([x - 1.1, x + 1.1], [y, y + 0.45], 0.12, OAK.dimmed(0.7));
        }
    }
    let (size, sag) = (b.random.range(0.7, 1.25), b.random.range(0.0, 2.5));
    b.at(vec3(-5.0, EAVES - 2.5 - sag, 1.6), |b| {
        b.rod(Vec3::ZERO, Vec3::Y * 6.0, 0.08, OAK);
        let lip = [[0.0, -1.2], [1.05, -1.9], [0.94, -1.66]];
        let waist = [[0.94, -1.66], [0.72, -1.3], [0.58, -0.4], [0.0, 0.0]];
        b.lathe(Vec3::ZERO, 8, &lip.map(|ring| ring.map(|n| n * size)), Paint::hex(0xFFD080).glowing(0.55));
        b.lathe(Vec3::ZERO, 8, &waist.map(|ring| ring.map(|n| n * size)), BRONZE.with(Pattern::Diamonds).dimmed(0.8));
    });
}

/// Two tiers of books, with a gallery between them.
fn stacks(b: &mut Builder) {
    b.at(vec3(-ROW_LENGTH, 0.0, 1.0), |b| bookcase(b, ROW_LENGTH, 4.3));
    b.slab(vec3(-ROW_LENGTH / 2.0, 4.3, 0.9), vec3(ROW_LENGTH, 0.25, 1.8), OAK);
    b.rod(vec3(-ROW_LENGTH, 5.5, 1.75), vec3(0.0, 5.5, 1.75), 0.08, BRONZE);
    b.at(vec3(-ROW_LENGTH, 5.2, 0.0), |b| bookcase(b, ROW_LENGTH, 2.9));
    b.disc(vec3(-5.0, 9.2, 0.05), 0.9, 8, Paint::hex(0x90A8F0).with(Pattern::Leaded).glowing(1.0));
}
