//! The pearl and the pickups, each about 1 m across and told by its outline.

use crate::art::forms::{ball, round, stroke, tube};
use crate::art::palette::MAGIC;
use crate::art::{Builder, Paint};
use crate::frame::Rgb;
use crate::stages::rooftops::sim::level::Prize;
use glam::{Vec2, Vec3, vec3};

const FOAM: Paint = Paint::hex(0xFFFFFF).glowing(0.9);

/// The colour of a prize, and of its halo.
pub fn color(prize: Prize) -> Rgb {
    match prize {
        Prize::Whirlpool => Rgb::hex(0xB078FF),
        Prize::Bubble => Rgb::hex(0x60B8FF),
        Prize::Surge => Rgb::hex(0x70F060),
        Prize::Wing => MAGIC,
        Prize::Pearl => Rgb::hex(0xFFE8A0),
    }
}

/// A prize about the origin, facing +z.
pub fn build(b: &mut Builder, prize: Prize) {
    let paint = Paint::of(color(prize)).glowing(0.8);
    match prize {
        Prize::Whirlpool => {
            let turn = |i: u8| {
                (Vec2::from_angle(0.62 * f32::from(i)) * 0.026 * f32::from(i)).extend(0.03 + 0.002 * f32::from(i))
            };
            stroke(b, &Vec::from_iter((2..23).map(|i| turn(i).to_array())), paint);
        }
        Prize::Bubble => {
            let rim = |i: u8| round(f32::from(i) / 12.0, 0.5);
            stroke(b, &Vec::from_iter((0..=12).map(|i| [rim(i).x, rim(i).z, 0.06])), paint);
            stroke(b, &[[-0.3, 0.05, 0.02], [-0.23, 0.22, 0.06], [-0.05, 0.31, 0.02]], FOAM);
        }
        Prize::Surge => {
            for (y, paint) in [(-0.3, paint), (0.0, FOAM), (0.3, paint)] {
                stroke(b, &[[-0.48, y - 0.2, 0.04], [0.0, y + 0.16, 0.12], [0.48, y - 0.2, 0.04]], paint);
            }
        }
        Prize::Wing => b.both_sides(|b, _| {
            for (x, y) in [(0.7, 0.42), (0.62, 0.08), (0.4, -0.2)] {
                tube(
                    b,
                    4,
                    &[(Vec3::NEG_Y * 0.2, 0.04), (vec3(0.55 * x, 0.55 * y, 0.0), 0.12), (vec3(x, y, 0.0), 0.0)],
                    paint,
                );
            }
        }),
        Prize::Pearl => ball(b, [0.0; 3], [0.24; 3], Paint { glow: 0.6, ..paint }),
    }
}
