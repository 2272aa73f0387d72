//! The salmon: 1.5 m long, with its origin mid-body.

use crate::art::forms::{eye, loft, spike};
use crate::art::rig::{Blend, SkinBuilder, hinge, mirrored};
use crate::art::{Builder, Paint};
use crate::frame::{Rgb, SkinnedMesh};
use crate::math::{progress, wave};
use glam::{Mat4, Vec2, Vec3, vec3};
use std::f32::consts::PI;

/// A salmon's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Livery {
    /// The first player's.
    Red,
    /// The second player's.
    Gold,
    /// Duller, for the shoal.
    Wild,
    /// A player's choice: the flanks' colour, and that of the head, tail and pattern, as `0xRRGGBB`.
    /// The pair also picks the pattern.
    Marked([u32; 2]),
}

/// Whether a facet of the flank, by its section from the gills and its strip from the ridge, is in the trim.
type Marking = fn(usize, usize) -> bool;

/// Patches, a dipped tail, a racing stripe, chevrons and bars.
const MARKINGS: [Marking; 5] = [
    |along, down| matches!((along, down), (1 | 2, 0) | (2, 1 | 2) | (4, 0..=2) | (5, 0) | (0 | 5, 3)),
    |along, down| 2 * along >= 5 + down,
    |_, down| down == 1,
    |along, down| down < 4 && (along + 2 * down) % 3 == 1,
    |along, down| along % 2 == 1 && down < 4,
];

struct Colors {
    /// From the ridge of the back down to the belly, one for each strip of a side.
    flank: [Paint; STRIPS],
    head: [Paint; STRIPS],
    /// A fin's root, its middle and its edge.
    fin: [Paint; 3],
    tail: [Paint; 3],
    spot: Paint,
    /// What it wears in place of spots.
    marking: Option<Marking>,
}

impl Livery {
    fn colors(self) -> Colors {
        let green = [0x4C8248, 0x6F9A4E, 0x7FAA54, 0x93B862, 0xDCE4B0, 0xF2EED2];
        let (flank, head, fin, tail, spot, glow) = match self {
            Self::Red => (
                [0xC42F38, 0xE5483A, 0xF0563C, 0xF56E4A, 0xF8A078, 0xFBDDBC],
                green,
                [0xC42F38, 0xF0603E, 0xFFD9A8],
                [0xC42F38, 0xF0603E, 0xFFE8C4],
                0xB02838,
                0.22,
            ),
            Self::Gold => (
                [0xDE8C26, 0xF2B33D, 0xF8C348, 0xFAD468, 0xFCE49C, 0xFFF4D4],
                [0x2A7068, 0x3E8E78, 0x52A484, 0x74B890, 0xDCE4B0, 0xF2EED2],
                [0xD67C24, 0xF2B33D, 0xFFF4D4],
                [0xD67C24, 0xF2B33D, 0xFFF4D4],
                0xC47020,
                0.22,
            ),
            Self::Marked([main, trim]) => (
                [-0.15, 0.0, 0.06, 0.16, 0.45, 0.8].map(|light| shaded(main, light)),
                [-0.25, -0.1, 0.0, 0.15, 0.7, 0.85].map(|light| shaded(trim, light)),
                [-0.15, 0.05, 0.75].map(|light| shaded(main, light)),
                [-0.25, 0.0, 0.7].map(|light| shaded(trim, light)),
                trim,
                0.22,
            ),
            Self::Wild => (
                [0x5E4C5C, 0x8C5A60, 0xA86A68, 0xB4807A, 0xB8A49C, 0xD0C8BC],
                [0x48604E, 0x587258, 0x688060, 0x7C9070, 0xB0B8A0, 0xD0C8BC],
                [0x5E4C5C, 0x8C5A60, 0xB8A49C],
                [0x48604E, 0x688060, 0xA0AC90],
                0x403848,
                0.0,
            ),
        };
        let paint = |code| Paint::hex(code).glowing(glow);
        let (flank, head, fin, tail) = (flank.map(paint), head.map(paint), fin.map(paint), tail.map(paint));
        let marking = match self {
            Self::Marked([main, trim]) => Some(MARKINGS[(main + trim) as usize % MARKINGS.len()]),
            _ => None,
        };
        Colors { flank, head, fin, tail, spot: paint(spot), marking }
    }
}

/// A colour taken toward black (-1) or white (1).
fn shaded(code: u32, light: f32) -> u32 {
    let toward = Rgb::hex(if light < 0.0 { 0 } else { 0xFFFFFF });
    u32::from_be_bytes(Rgb::hex(code).mix(toward, light.abs()).bytes(0.0)) >> 8
}

const STRIPS: usize = 6;
/// The body's cross-sections from the snout back: z, top, bottom and half width.
const SECTIONS: [[f32; 4]; 14] = [
    [-0.735, -0.062, -0.07, 0.0],
    [-0.75, -0.012, -0.04, 0.022],
    [-0.695, 0.04, -0.012, 0.042],
    [-0.6, 0.078, -0.02, 0.074],
    [-0.51, 0.125, -0.125, 0.108],
    [-0.4, 0.19, -0.165, 0.138],
    [-0.3, 0.27, -0.185, 0.156],
    [-0.17, 0.305, -0.195, 0.164],
    [-0.03, 0.275, -0.19, 0.155],
    [0.11, 0.205, -0.165, 0.128],
    [0.24, 0.135, -0.125, 0.094],
    [0.36, 0.08, -0.078, 0.06],
    [0.46, 0.058, -0.056, 0.036],
    [0.56, 0.07, -0.066, 0.0],
];
/// The section at which the head ends.
const GILLS: usize = 5;

/// The spine's joints come first, evenly spaced from `SPINE_START`.
const SPINE: usize = 9;
const SPINE_START: f32 = -0.45;
const SPINE_STEP: f32 = 0.15;
/// The joint that keeps its place as the rest swing.
const ANCHOR: usize = 2;
const JAW: usize = SPINE;
const FLIPPERS: [usize; 2] = [SPINE + 1, SPINE + 2];
const JAW_HINGE: Vec3 = vec3(0.0, -0.07, -0.5);
const FLIPPER_ROOT: Vec3 = vec3(0.115, -0.085, -0.35);

/// The salmon at rest.
pub fn piece(livery: Livery) -> SkinnedMesh {
    let (mut hide, colors) = (SkinBuilder::default(), livery.colors());
    hide.pair(|_, at| on_spine(at), |b| side(b, &colors));
    hide.supple(on_spine, |b| keel_fins(b, &colors));
    hide.rigid(JAW, |b| jaw(b, &colors));
    hide.rigid_pair(FLIPPERS, |b| {
        let edge = [[0.29, -0.1, -0.29], [0.38, -0.12, -0.15], [0.29, -0.12, -0.13], [0.19, -0.11, -0.16]];
        fin(b, [FLIPPER_ROOT - Vec3::Z * 0.03, FLIPPER_ROOT + Vec3::Z * 0.06], &edge, colors.tail);
    });
    hide.piece()
}

fn on_spine(at: Vec3) -> Blend {
    let place = ((at.z - SPINE_START) / SPINE_STEP).clamp(0.0, SPINE as f32 - 1.001);
    (place as usize, place as usize + 1, place.fract())
}

/// A corner of the right side, which narrows toward the back so that the hump is a ridge.
fn corner(section: usize, strip: usize) -> Vec3 {
    let [z, top, bottom, half] = SECTIONS[section];
    let way = Vec2::from_angle(PI * strip as f32 / STRIPS as f32);
    // The gill cover is an arc, not a collar.
    let bulge = if section == GILLS { 0.06 * way.y - 0.03 } else { 0.0 };
    vec3(half * way.y.max(0.0) * (1.0 - 0.16 * way.x), (top + bottom + (top - bottom) * way.x) / 2.0, z + bulge)
}

/// A point just above the right side, at a fraction of the sections and of the strips.
fn on_skin(section: f32, strip: f32) -> Vec3 {
    let (i, j) = (section as usize, strip as usize);
    let edge = |i| corner(i, j).lerp(corner(i, j + 1), strip.fract());
    let at = edge(i).lerp(edge(i + 1), section.fract());
    at + at.with_z(0.0).normalize() * 0.006
}

fn side(b: &mut Builder, colors: &Colors) {
    for (i, j) in (0..SECTIONS.len() - 1).flat_map(|i| (0..STRIPS).map(move |j| (i, j))) {
        let paint = match i {
            0..GILLS => colors.head[j],
            12.. => colors.tail[0],
            _ if colors.marking.is_some_and(|is_marked| is_marked(i - GILLS, j)) => colors.spot,
            _ => colors.flank[j],
        };
        b.face([corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)], paint);
    }
    for j in 1..STRIPS - 1 {
        let flare = |j| corner(GILLS, j) * vec3(1.13, 1.0, 1.0) + Vec3::Z * 0.022;
        b.sheet([corner(GILLS, j), flare(j), flare(j + 1), corner(GILLS, j + 1)], colors.head[3]);
    }
    if colors.marking.is_none() {
        spots(b, colors.spot);
    }
    eye(b, vec3(0.083, 0.043, -0.545), -72.0, 0.038, Paint::hex(0xFFD65C));
    let edge = [[0.19, -0.22, 0.14], [0.18, -0.23, 0.24], [0.11, -0.19, 0.22]];
    fin(b, [vec3(0.07, -0.15, 0.03), vec3(0.06, -0.14, 0.11)], &edge, colors.fin);
}

/// Diamonds over the back, each within one facet so that it lies flat.
fn spots(b: &mut Builder, paint: Paint) {
    for (i, j) in (GILLS + 1..12).flat_map(|i| (0..3).map(move |j| (i, j))) {
        if j == 2 && i % 2 == 0 {
            continue;
        }
        let size = b.random.range(0.1, 0.17) * if j == 1 { 1.15 } else { 0.8 };
        let section = i as f32 + if j == 1 { 0.28 } else { 0.74 } + b.random.spread(0.06);
        let strip = j as f32 + 0.55 + b.random.spread(0.12);
        let diamond = [[-1.0, 0.0], [0.0, -1.3], [1.0, 0.0], [0.0, 1.3]];
        b.face(diamond.map(|[along, down]| on_skin(section + along * size, strip + down * size)), paint);
    }
}

/// The fins in the plane of the spine. They have some thickness, as they are mostly seen on edge.
fn keel_fins(b: &mut Builder, colors: &Colors) {
    let mut keel = |root: [[f32; 2]; 2], edge: &[[f32; 2]], paints| {
        let edge: Vec<_> = edge.iter().map(|&[z, y]| [0.0, y, z]).collect();
        b.both_sides(|b, _| fin(b, root.map(|[z, y]| vec3(0.022, y, z)), &edge, paints));
    };
    keel(
        [[-0.11, 0.26], [0.13, 0.17]],
        &[[0.0, 0.45], [0.09, 0.45], [0.15, 0.37], [0.19, 0.3], [0.25, 0.23]],
        colors.fin,
    );
    keel([[0.28, 0.09], [0.35, 0.06]], &[[0.35, 0.17], [0.41, 0.14]], colors.fin);
    keel([[0.2, -0.12], [0.34, -0.07]], &[[0.33, -0.27], [0.38, -0.2], [0.42, -0.12]], colors.fin);
    let tail = [[0.75, 0.28], [0.74, 0.17], [0.71, 0.08], [0.67, 0.0], [0.71, -0.08], [0.74, -0.16], [0.75, -0.26]];
    keel([[0.46, 0.052], [0.46, -0.052]], &tail, colors.tail);
}

/// Rays that fan from a root to an edge, alternately lighter, with a pale rim.
fn fin(b: &mut Builder, root: [Vec3; 2], edge: &[[f32; 3]], paints: [Paint; 3]) {
    let point =
        |ray: usize, out| root[0].lerp(root[1], ray as f32 / (edge.len() - 1) as f32).lerp(edge[ray].into(), out);
    for ray in 1..edge.len() {
        for (paint, [near, far]) in paints.into_iter().zip([[0.0, 0.35], [0.35, 0.84], [0.84, 1.0]]) {
            let corners = [point(ray - 1, near), point(ray - 1, far), point(ray, far), point(ray, near)];
            b.sheet(corners, paint.dimmed(if ray % 2 == 0 { 0.85 } else { 1.0 }));
        }
    }
}

/// The lower jaw, which hooks up to meet the snout.
fn jaw(b: &mut Builder, colors: &Colors) {
    let (pale, mouth) = (colors.head[4], Paint::hex(0x6A2434));
    let rings = [
        ([0.0, -0.075, -0.46], [0.098, 0.06], pale),
        ([0.0, -0.078, -0.58], [0.068, 0.038], pale),
        ([0.0, -0.092, -0.67], [0.038, 0.024], colors.head[3]),
        ([0.0, -0.078, -0.715], [0.022, 0.018], colors.head[2]),
        ([0.0, -0.035, -0.712], [0.0, 0.0], pale),
    ];
    loft(b, 6, &rings);
    loft(b, 6, &[([0.0, -0.04, -0.5], [0.085, 0.04], mouth), ([0.0, -0.045, -0.65], [0.0, 0.0], mouth)]);
    b.both_sides(|b, _| {
        for tooth in [vec3(0.048, -0.06, -0.59), vec3(0.036, -0.07, -0.63), vec3(0.024, -0.078, -0.667)] {
            spike(b, tooth, tooth + Vec3::Y * 0.036, 0.009, Paint::hex(0xFFFFFF));
        }
    });
}

/// The pose at `beat` turns of the tail's cycle, for an `effort` from 0 to 1 and a `bend` from -1
/// to 1, which curls the fish to its right.
pub fn joints(beat: f32, effort: f32, bend: f32) -> Vec<Mat4> {
    arched(beat, effort, bend, 0.0)
}

/// As [`joints`], with an `arch` from -1 to 1, which lowers the head and the tail, and spreads the fins like wings.
pub fn arched(beat: f32, effort: f32, bend: f32, arch: f32) -> Vec<Mat4> {
    let droop = |place: f32| 0.11 * arch * (place - ANCHOR as f32 - 0.7);
    let rest = |i: usize| Vec3::Z * (SPINE_START + SPINE_STEP * i as f32);
    let heading = |place: f32| {
        let aft = progress(0.0, SPINE as f32 - 1.0, place);
        let swing = (0.3 + 0.55 * effort) * (0.14 + aft * aft) * wave(beat - 0.8 * aft);
        swing + 0.17 * bend * (place - ANCHOR as f32)
    };
    let mut places = [Vec3::ZERO; SPINE];
    for i in 1..SPINE {
        let way = Vec2::from_angle(heading(i as f32 - 0.5)) * SPINE_STEP;
        let slope = Vec2::from_angle(droop(i as f32 - 0.5));
        places[i] = places[i - 1] + vec3(way.y * slope.x, -slope.y * SPINE_STEP, way.x * slope.x);
    }
    let shift = rest(ANCHOR) - places[ANCHOR];
    let mut joints: Vec<Mat4> = (0..SPINE)
        .map(|i| {
            let twist = 0.22 * effort * wave(beat - 0.1 * i as f32 - 0.2) * i as f32 / SPINE as f32;
            Mat4::from_translation(places[i] + shift - rest(i))
                * hinge(rest(i), heading(i as f32), droop(i as f32), twist)
        })
        .collect();
    joints.push(joints[0] * hinge(JAW_HINGE, 0.0, -0.06 - 0.2 * effort - 0.05 * wave(beat), 0.0));
    for (side, inward) in [-bend, bend].into_iter().enumerate() {
        // Fins tuck in for speed, and the one inside a turn flares as a brake.
        let scull = wave(beat + 0.5 * side as f32);
        let flipper = hinge(
            FLIPPER_ROOT,
            0.2 - 0.55 * effort + 0.35 * inward + 0.14 * scull + 0.7 * arch.abs(),
            0.0,
            0.16 * scull + 0.5 * arch.abs(),
        );
        joints.push(joints[1] * mirrored(side, flipper));
    }
    joints
}
