//! The clay giant that sits on a spring. It faces -z. Whatever can be stood on is topped with glaze.

use super::carving::{block, curl};
use crate::art::forms::{spike, stroke, tube};
use crate::art::{Builder, Paint, Pattern};
use crate::stages::highlands::art::paints::*;
use crate::stages::highlands::sim::land::{GIANT, STONE};
use glam::{Vec3, vec3};

const HIDE: Paint = Paint::hex(0x74484A).with(Pattern::Ashlar).glowing(0.1);
const TREAD: Paint = GLAZE.with(Pattern::Diamonds);

/// All but its arms.
pub fn giant(b: &mut Builder) {
    b.both_sides(|b, _| {
        for (i, ([x, ahead], [width, depth], [low, high])) in GIANT.into_iter().enumerate() {
            let base = vec3(x, low, -ahead);
            b.slab(base, vec3(width, high - low - 0.3, depth), if i == 4 { WHITE_CLAY } else { HIDE });
            block(b, base.with_y(high - 0.3), vec3(width + 0.2, 0.3, depth + 0.2), 0.05, TREAD);
        }
        for x in [3.1, 4.05, 5.0, 5.95] {
            tube(
                b,
                5,
                &[(vec3(x, 0.5, -11.2), 0.6), (vec3(x, 0.45, -12.0), 0.5), (vec3(x, 0.3, -12.3), 0.0)],
                WHITE_CLAY,
            );
        }
        spike(b, vec3(1.8, 11.6, 0.0), vec3(4.0, 14.4, 0.6), 0.7, BLACK_CLAY);
        b.turned(Vec3::NEG_Z * 2.03, 180.0, |b| {
            b.face([vec3(0.3, 11.3, 0.0), vec3(1.5, 11.35, 0.0), vec3(1.65, 11.9, 0.0)], FIRE);
            b.panel([0.0, 1.0], [10.65, 10.85], 0.0, BLACK_CLAY);
        });
        b.turned(Vec3::NEG_Z * 3.03, 180.0, |b| {
            stroke(b, &[[0.0, 3.0, 0.3], [1.2, 5.0, 0.16], [2.6, 5.6, 0.12], [2.2, 7.8, 0.1], [3.3, 9.6, 0.0]], FIRE);
        });
    });
    b.turned(Vec3::NEG_Z * 3.05, 180.0, |b| {
        b.arched_panel(1.7, [0.0, 4.4], 0.0, BLACK_CLAY);
        b.arched_panel(1.3, [0.0, 4.0], 0.03, FIRE);
        b.disc(Vec3::Y * 7.6, 1.7, 8, BLACK_CLAY);
        curl(b, vec3(0.0, 7.6, 0.04), 1.2, WHITE_HEAT);
    });
}

/// An open hand that fills a moving stone's box, with its fingers toward -z.
pub fn giants_hand(b: &mut Builder) {
    b.slab(Vec3::NEG_Y * STONE.y, STONE - Vec3::Y * 0.1, HIDE);
    b.slab(Vec3::NEG_Y * 0.1, STONE.with_y(0.1), TREAD);
    for x in [-1.9, -0.63, 0.63, 1.9] {
        tube(b, 5, &[(vec3(x, -0.7, -2.3), 0.62), (vec3(x, -0.55, -3.3), 0.52), (vec3(x, 0.1, -3.8), 0.0)], WHITE_CLAY);
    }
}

/// A length of arm, from the origin to y = 1.
pub fn giants_arm(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 6, &[[0.0, -0.1], [1.3, 0.05], [1.0, 0.9], [0.0, 1.1]], HIDE);
}
