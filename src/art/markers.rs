//! The signs of a threat, and of being safe from one.

use super::palette::{DANGER, LAMP, MAGIC};
use super::{Builder, Paint};
use glam::{Vec2, Vec3, vec3};

const RED: Paint = Paint::of(DANGER).glowing(1.0);
/// The dark of a sign.
pub const INK: Paint = Paint::hex(0x1E1848).glowing(1.0);
const WHITE: Paint = Paint::hex(0xFFF6E8).glowing(1.0);

/// A ring of radius 1 that floats on y = 0, and shows from under it too.
pub fn ring(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 20, &[[0.92, 0.04], [0.96, -0.05], [1.0, 0.04], [0.96, 0.07], [0.92, 0.04]], RED);
    b.lathe(Vec3::ZERO, 20, &[[0.92, 0.04], [0.88, 0.04]], WHITE);
}

/// An exclamation mark on a diamond a metre high, standing on the origin and facing +z.
pub fn alarm(b: &mut Builder) {
    for (size, z, paint) in [(0.6, 0.0, WHITE), (0.5, 0.02, RED)] {
        b.disc(vec3(0.0, 0.6, z), size, 4, paint);
    }
    b.face([vec3(-0.04, 0.52, 0.04), vec3(0.04, 0.52, 0.04), vec3(0.075, 0.9, 0.04), vec3(-0.075, 0.9, 0.04)], WHITE);
    b.disc(vec3(0.0, 0.39, 0.04), 0.07, 6, WHITE);
}

/// A metre of fishing line, up from the origin.
pub fn line(b: &mut Builder) {
    b.rod(Vec3::ZERO, Vec3::Y, 0.016, WHITE);
}

/// A question mark on a disc a metre high, standing on the origin and facing +z.
pub fn query(b: &mut Builder) {
    let amber = Paint::of(LAMP).glowing(1.0);
    for (size, z, paint) in [(0.52, 0.0, INK), (0.45, 0.02, amber)] {
        b.disc(vec3(0.0, 0.55, z), size, 12, paint);
    }
    let hook = [[-0.15, 0.7], [-0.1, 0.82], [0.06, 0.84], [0.16, 0.73], [0.12, 0.62], [0.0, 0.54], [0.0, 0.43]];
    hook.windows(2).for_each(|pair| stroke(b, pair[0], pair[1], 0.11, INK));
    b.disc(vec3(0.0, 0.29, 0.05), 0.07, 6, INK);
}

/// A shut eye on a disc of the same size.
pub fn shut_eye(b: &mut Builder) {
    let pale = Paint::of(MAGIC).glowing(1.0);
    for (size, z, paint) in [(0.52, 0.0, pale), (0.46, 0.02, INK)] {
        b.disc(vec3(0.0, 0.55, z), size, 12, paint);
    }
    let lid = [[-0.32, 0.66], [-0.18, 0.53], [0.0, 0.49], [0.18, 0.53], [0.32, 0.66]];
    lid.windows(2).for_each(|pair| stroke(b, pair[0], pair[1], 0.08, pale));
    lid[1..4].iter().for_each(|&[x, y]| stroke(b, [x, y], [1.45 * x, y - 0.17], 0.06, pale));
}

/// A line on the face of a sign.
pub fn stroke(b: &mut Builder, from: [f32; 2], to: [f32; 2], width: f32, paint: Paint) {
    let (from, to) = (Vec2::from(from), Vec2::from(to));
    let along = (to - from).normalize() * width / 2.0;
    let (start, end, aside) = (from - 0.5 * along, to + 0.5 * along, along.perp());
    b.face([start - aside, end - aside, end + aside, start + aside].map(|corner| corner.extend(0.05)), paint);
}

/// A drop of the river.
pub fn droplet(b: &mut Builder) {
    let water = Paint::of(MAGIC).glowing(0.8);
    b.lathe(Vec3::ZERO, 6, &[[0.0, -0.15], [0.095, -0.115], [0.135, -0.03]], water.dimmed(0.82));
    b.lathe(Vec3::ZERO, 6, &[[0.135, -0.03], [0.09, 0.08]], water);
    b.lathe(Vec3::ZERO, 6, &[[0.09, 0.08], [0.0, 0.26]], Paint::hex(0xC4FFF4).glowing(0.85));
}

/// A distant bird's wings, raised. Scaling them in y flaps them.
pub fn wings(b: &mut Builder) {
    b.both_sides(|b, _| {
        let (shoulder, wrist) =
            ([vec3(0.0, 0.0, -0.09), vec3(0.0, 0.0, 0.08)], [vec3(0.2, 0.16, -0.13), vec3(0.2, 0.16, 0.07)]);
        b.sheet([shoulder[0], shoulder[1], wrist[1], wrist[0]], WHITE.glowing(0.35));
        b.sheet([wrist[0], wrist[1], vec3(0.45, 0.22, 0.08)], Paint::hex(0xC9D3DC).glowing(0.35));
    });
}
