//! What rides on a whirlpool.

use crate::art::{Builder, Paint};
use crate::math::direction;
use glam::Vec3;
use std::f32::consts::TAU;

const CREST: Paint = Paint::hex(0xF4FCFF).glowing(0.6);
const FLANK: Paint = Paint::hex(0x48C8D0).glowing(0.4);
const EYE: Paint = Paint::hex(0x06203C);
const ARMS: u8 = 5;
const STEPS: u8 = 12;

/// Ridges of foam that wind anticlockwise into a dark eye. It has a radius of 1, and its heights are in metres.
pub fn vortex(b: &mut Builder) {
    for arm in 0..ARMS {
        // From the inner foot of a ridge, over its crest, to its outer foot.
        let section = |step: u8| {
            let inward = f32::from(step) / f32::from(STEPS);
            let way = direction(-TAU * (f32::from(arm) / f32::from(ARMS) + 0.55 * inward * (0.6 + 0.4 * inward)));
            let (radius, swell) = (0.92 - 0.76 * inward, (4.0 * inward * (1.0 - inward)).sqrt());
            [[-0.04, 0.0], [-0.012, 0.34], [0.008, 0.3], [0.03, 0.0]]
                .map(|[out, up]| way * (radius + out * swell) + Vec3::Y * (0.02 + up * swell))
        };
        for (from, to) in (0..STEPS).map(|step| (section(step), section(step + 1))) {
            for (i, paint) in [FLANK, CREST, CREST].into_iter().enumerate() {
                b.sheet([from[i], from[i + 1], to[i + 1], to[i]], paint);
            }
        }
    }
    let rim = |i: u8| direction(TAU * f32::from(i) / 10.0) * 0.19 + Vec3::Y * 0.2;
    (0..10).for_each(|i| b.sheet([rim(i), rim(i + 1), Vec3::Y * 0.1], EYE));
}
