//! A spring: a stone salmon on a plinth in a paved court, sealed or running.

use super::carving::{all_round, curl, paver, sandstone};
use crate::art::forms::{loft, round, stack, tube};
use crate::art::{Builder, Corner, Paint, Pattern};
use crate::stages::highlands::art::paints::*;
use glam::{Vec3, vec3};

const PAVERS: u8 = 16;
/// Metres from the fountain to the edge of its water.
pub const POOL_RADIUS: f32 = 3.8;

/// A six-sided plinth of radius 1.3 and 3 high, a salmon with its mouth at y = 6, and paving out to 9 m.
pub fn basin(b: &mut Builder) {
    let plinth = [
        (1.48, -0.6, WEATHERED),
        (1.45, 0.45, SANDSTONE),
        (1.25, 0.65, SANDSTONE),
        (1.25, 1.4, DEEP_GLAZE),
        (1.25, 2.3, SANDSTONE),
        (1.22, 2.55, WEATHERED),
        (1.45, 2.8, SANDSTONE),
        (1.45, 3.0, GLAZE),
    ];
    stack(b, 6, &plinth, 0.0);
    all_round(b, 6, |b, _| {
        curl(b, vec3(0.03, 1.83, 1.1), 0.55, IVORY);
        tube(
            b,
            3,
            &[(vec3(0.0, 2.85, 0.4), 0.4), (vec3(0.0, 3.15, 0.7), 0.18), (vec3(0.0, 3.2, 1.15), 0.0)],
            DEEP_GLAZE,
        );
    });
    // Turn the salmon side on to a hero who comes along z.
    b.turned(Vec3::ZERO, 90.0, |b| salmon(b, [IVORY, GLAZE]));
    b.lathe(Vec3::ZERO, 5, &[[0.45, 3.0], [0.15, 3.55]], DEEP_GLAZE);
    all_round(b, PAVERS, court);
}

/// A salmon with its mouth at y = 6, leaping with its back toward +z.
pub fn salmon(b: &mut Builder, [body, head]: [Paint; 2]) {
    let rings = [
        ([0.0, 3.45, -0.5], [0.1, 0.16], body),
        ([0.0, 3.65, 0.1], [0.24, 0.32], body),
        ([0.0, 4.35, 0.44], [0.36, 0.52], body),
        ([0.0, 4.95, 0.42], [0.42, 0.62], body),
        ([0.0, 5.3, 0.28], [0.4, 0.55], head),
        ([0.0, 5.75, 0.08], [0.28, 0.36], head),
        ([0.0, 5.85, 0.03], [0.0, 0.0], head),
    ];
    loft(b, 8, &rings);
    tube(b, 4, &[(vec3(0.0, 5.65, 0.24), 0.28), (vec3(0.0, 6.1, 0.28), 0.16), (vec3(0.0, 6.3, 0.12), 0.0)], head);
    tube(b, 4, &[(vec3(0.0, 5.55, -0.08), 0.24), (vec3(0.0, 5.92, -0.34), 0.13), (vec3(0.0, 6.14, -0.32), 0.0)], head);
    // Each fin's root, tip and half width.
    let fins = [
        (vec3(0.0, 4.65, 0.9), vec3(0.0, 4.1, 1.6), 0.5),
        (vec3(0.0, 3.5, -0.45), vec3(0.0, 4.35, -1.35), 0.36),
        (vec3(0.0, 3.48, -0.45), vec3(0.0, 3.3, -1.65), 0.36),
        (vec3(0.0, 4.3, 0.0), vec3(0.0, 4.05, -0.5), 0.24),
        (vec3(0.32, 5.05, 0.1), vec3(0.85, 4.45, -0.4), 0.3),
        (vec3(-0.32, 5.05, 0.1), vec3(-0.85, 4.45, -0.4), 0.3),
    ];
    for (root, tip, half) in fins {
        loft(b, 4, &[(root.into(), [0.1, half], head), (tip.into(), [0.0; 2], head)]);
    }
    b.both_sides(|b, _| {
        b.turned(vec3(0.36, 5.52, 0.24), 90.0, |b| {
            b.disc(Vec3::ZERO, 0.14, 6, IVORY);
            b.disc(Vec3::Z * 0.02, 0.08, 5, SLATE);
        });
    });
}

/// One slice of the dry pool, of its kerb and of the rays beyond.
fn court(b: &mut Builder, slice: u8) {
    let (is_long, bed, kerb) = (slice.is_multiple_of(2), sandstone(b), sandstone(b));
    paver(b, PAVERS, [1.2, POOL_RADIUS], 0.05, bed.with(Pattern::Flags).dimmed(0.85));
    paver(b, PAVERS, [POOL_RADIUS, 4.5], 0.12, if is_long { kerb } else { GLAZE });
    let half = 0.5 / f32::from(PAVERS);
    for (radius, turns) in [(POOL_RADIUS, half), (4.5, -half)] {
        let [from, to] = [round(turns, radius), round(-turns, radius)];
        b.face([from.with_y(-0.1), to.with_y(-0.1), to.with_y(0.12), from.with_y(0.12)], WEATHERED);
    }
    let (reach, paint) = if is_long { (9.0, SANDSTONE.with(Pattern::Flags)) } else { (6.8, GLAZE) };
    let ray = [(0.0, 4.55), (-0.1 * reach + 0.2, 5.4), (0.0, reach), (0.1 * reach - 0.2, 5.4)];
    b.face(ray.map(|(x, z)| vec3(x, 0.04, z)), paint);
}

/// The burning crust that stops the salmon's mouth, and the chains that hold it to the plinth.
pub fn seal(b: &mut Builder) {
    b.at(Vec3::Y * 5.3, super::stopper);
    all_round(b, 3, |b, _| {
        const LINKS: u8 = 6;
        let on_chain = |share: f32| vec3(0.0, 5.7 - 2.85 * share, 0.65 + 0.6 * share.sqrt());
        for i in 0..LINKS {
            let [high, low] = [-0.15, 1.15].map(|end| on_chain(((f32::from(i) + end) / f32::from(LINKS)).max(0.0)));
            let (across, paint) = if i % 2 == 0 { (vec3(0.17, 0.0, 0.0), BLACK_CLAY) } else { (Vec3::Z * 0.15, FIRE) };
            b.sheet([high, high.midpoint(low) - across, low, high.midpoint(low) + across], paint);
        }
    });
}

/// Water at y = 0.1, out to the kerb, paler where it falls.
pub fn pool(b: &mut Builder) {
    let water = Paint::hex(0x28C4C4).glowing(0.6);
    all_round(b, PAVERS, |b, slice| {
        let half = 0.5 / f32::from(PAVERS);
        let corners = [(-half, 1.2, 1.25), (-half, POOL_RADIUS, 0.8), (half, POOL_RADIUS, 0.8), (half, 1.2, 1.25)];
        b.even_face(corners.map(|(turns, out, light)| Corner::dim(round(turns, out).with_y(0.1), light)), water);
        let ripple = [1.8, 2.9, 1.8, 2.3][usize::from(slice % 4)];
        paver(b, PAVERS, [ripple, ripple + 0.1], 0.115, IVORY.glowing(0.8));
    });
}
