//! What lies beyond the tower: a moonlit sea of cloud, far peaks, and the city far below.
//! It is laid out in degrees, as seen from the origin along -z.

use super::joinery::{about, dial, plate, sized, spaced};
use crate::art::palette::LAMP;
use crate::art::{Builder, Corner, Mark, Model, Paint};
use crate::frame::Rgb;
use crate::math::{Seed, progress};
use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3, vec2, vec3};

/// Degrees to each side that are filled.
const BREADTH: f32 = 42.0;
/// Degrees to the right at which the moon stands.
const MOON: f32 = 16.7;
/// Each bank of cloud, from the horizon down: its elevation, and the radius of its heaps.
const BANKS: [[f32; 2]; 12] = [
    [-3.4, 1.3],
    [-4.7, 1.5],
    [-6.3, 1.7],
    [-8.2, 1.9],
    [-10.4, 2.2],
    [-13.0, 2.5],
    [-16.0, 2.8],
    [-19.3, 3.1],
    [-23.0, 3.5],
    [-27.0, 3.9],
    [-31.0, 4.3],
    [-35.0, 4.6],
];
/// The middles of the gaps in the cloud, one past each end of the tower.
const GAPS: [Vec2; 2] = [vec2(-22.0, -16.5), vec2(22.0, -16.5)];
/// Half of a gap's width and height.
const GAP: Vec2 = vec2(7.5, 4.5);

const FAR_CLOUD: Rgb = Rgb::hex(0x94A8E4);
const NEAR_CLOUD: Rgb = Rgb::hex(0x6C80C8);
const MOONLIT: Rgb = Rgb::hex(0xC4D0FC);

/// The layers of the skyline, nearest first, each with its haze. The eye is at the origin.
pub fn skyline(seed: Seed) -> [(Model, f32); 3] {
    let layer = |name, build: fn(&mut Builder)| Builder::model(seed.stream(name, 0), false, build);
    [(layer("cloud sea", clouds), 0.0), (layer("city below", city), 0.0), (layer("night peaks", peaks), 0.2)]
}

/// Builds facing the origin from `distance` metres, at a bearing and an elevation, with a degree as its unit.
fn toward(b: &mut Builder, spot: Vec2, distance: f32, build: impl FnOnce(&mut Builder)) {
    let turn = Quat::from_rotation_y(-spot.x.to_radians()) * Quat::from_rotation_x(spot.y.to_radians());
    let size = Vec3::splat(distance.to_radians());
    b.placed(Affine3A::from_scale_rotation_translation(size, turn, turn * Vec3::NEG_Z * distance), build);
}

fn clouds(b: &mut Builder) {
    for (bank, [elevation, radius]) in BANKS.into_iter().enumerate() {
        let nearness = bank as f32 / BANKS.len() as f32;
        let (mut bearing, mut count) = (-BREADTH, 0u8);
        while bearing < BREADTH {
            let size = radius * b.random.range(0.7, 1.35);
            let spot = vec2(bearing, elevation + b.random.spread(0.3 * radius));
            let sheen = progress(16.0, 0.0, (bearing - MOON).abs()) * (1.0 - nearness);
            let color = FAR_CLOUD.mix(NEAR_CLOUD, nearness).mix(MOONLIT, 0.7 * sheen + b.random.range(0.0, 0.2));
            // Neighbours overlap, so each keeps its own distance.
            let distance = 580.0.lerp(220.0, nearness) + 9.0 * f32::from(count % 3);
            if GAPS.iter().all(|gap| ((spot - *gap) / GAP).length() > 1.0) {
                toward(b, spot, distance, |b| heap(b, size, color));
            }
            (bearing, count) = (bearing + 1.55 * size, count + 1);
        }
    }
}

/// A billow, bright along its crown and sinking into shade.
fn heap(b: &mut Builder, size: f32, color: Rgb) {
    let crown = (0..=7u8).map(|i| dial(f32::from(i) / 14.0, 1.0)).map(|way| (way.x, way.y));
    let corner = |(x, y): (f32, f32)| Corner::dim(vec3(1.45 * x, 0.8 * y, 0.0) * size, 0.66 + 0.34 * y.max(-0.6));
    b.even_face(crown.chain([(-0.6, -1.3), (0.6, -1.3)]).map(corner), Paint::of(color).glowing(1.0));
}

fn city(b: &mut Builder) {
    for bearing in [-36.0, -18.0, 0.0, 18.0, 36.0] {
        let ground = Paint::hex(0x282C64).glowing(1.0);
        toward(b, vec2(bearing, -21.0), 760.0, |b| b.panel(about(0.0, 11.0), about(0.0, 17.0), 0.0, ground));
    }
    for gap in GAPS {
        toward(b, gap, 680.0, |b| {
            (0..6).for_each(|row| street(b, row));
            b.mark(Mark::Lamp { radius: 70.0, color: LAMP }, Vec3::Z * 4.0);
        });
    }
}

/// A row of houses. Later rows are lower, nearer and larger.
fn street(b: &mut Builder, row: u8) {
    let row = f32::from(row);
    for (i, x) in spaced(about(0.0, 4.2 + 0.6 * row), 14).enumerate() {
        let spot =
            vec3(x + b.random.spread(0.3), 1.8 - 0.95 * row + b.random.spread(0.35), 0.6 * row + 0.2 * (i % 3) as f32);
        sized(b, spot, 0.75 + 0.07 * row, house);
    }
}

fn house(b: &mut Builder) {
    let (half, eaves) = (b.random.range(0.25, 0.45), b.random.range(0.35, 0.8));
    let wall = Paint::hex(b.random.pick(&[0x785478, 0x484078, 0x544480, 0xB07868])).glowing(1.0);
    b.panel(about(0.0, half), [0.0, eaves], 0.0, wall);
    plate(b, &[[-1.2 * half, eaves], [1.2 * half, eaves], [0.0, eaves + half]], 0.0, Paint::hex(0x3C4888).glowing(1.0));
    let x = b.random.spread(0.5 * half);
    b.panel(about(x, 0.09), [eaves - 0.3, eaves - 0.08], 0.1, Paint::hex(0xFFC860).glowing(1.0));
}

fn peaks(b: &mut Builder) {
    for i in 0..22u8 {
        let bearing = BREADTH * (f32::from(i) / 10.5 - 1.0) + b.random.spread(1.2);
        // Low under the moon, so as not to hide it.
        let height = b.random.range(3.0, 7.0) * (0.5 + 0.5 * progress(2.0, 8.0, (bearing - MOON).abs()));
        let distance = 850.0 + 60.0 * f32::from(i % 4);
        toward(b, vec2(bearing, -4.0), distance, |b| peak(b, height));
    }
}

/// A mountain with a lit face, a dark one, and snow on both.
fn peak(b: &mut Builder, height: f32) {
    let top = vec3(b.random.spread(0.8), height, 0.0);
    let feet = [-1.25, b.random.spread(0.4), 1.25].map(|x| vec3(x * height, -0.5, 0.0));
    let snowline = feet.map(|foot| top.lerp(foot, b.random.range(0.22, 0.45)));
    for (i, rock, snow) in [(0, 0x202860, 0x6474B8), (1, 0x38468C, 0xB0C0F4)] {
        b.face([feet[i], feet[i + 1], snowline[i + 1], snowline[i]], Paint::hex(rock).glowing(1.0));
        b.face([snowline[i], snowline[i + 1], top], Paint::hex(snow).glowing(1.0));
    }
}
