//! A small frog under a lily pad: four meshes, crouching, facing +x, with no names at all.

use super::builder::HeroBuilder;
use super::rigging::{Rigging, Skinning};
use crate::art::Paint;
use crate::avatar::{Bone, Figure, Side};
use glam::{Mat4, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

const GREEN: Paint = Paint::hex(0x72BC58);
const SPOT: Paint = Paint::hex(0x3C8C54);
const BELLY: Paint = Paint::hex(0xF2F0B8);
const TOES: Paint = Paint::hex(0xF8A848);
const SHORTS: Paint = Paint::hex(0x5A54A8);
const PETAL: Paint = Paint::hex(0xF8A8CC);

pub fn figure() -> Figure {
    let arm = [0.13, 0.32, 0.51].map(|x| vec3(x, 0.77, 0.0));
    let mut t = HeroBuilder::new([0.53, 0.6, 0.69, 0.8, 0.84], arm, [0.5, 0.275, 0.05].map(|y| vec3(0.095, y, 0.0)));
    t.mesh("frog", |t| {
        body(t);
        t.both(limbs);
    });
    t.mesh("face", head);
    t.mesh("shorts", shorts);
    t.mesh("lily", lily);
    let space = Mat4::from_rotation_y(-FRAC_PI_2);
    Rigging { names: &[], sides: [""; 2], space, arms: 20.0, crouch: 28.0, skinning: Skinning::Shared }.rig(&t)
}

fn body(t: &mut HeroBuilder) {
    t.trunk(&[(0.56, 0.17, 0.145, GREEN), (0.64, 0.168, 0.145, GREEN), (0.645, 0.0, 0.0, GREEN)]);
    t.trunk(&[(0.64, 0.168, 0.145, GREEN), (0.76, 0.14, 0.115, GREEN), (0.84, 0.11, 0.095, GREEN)]);
    t.on(Bone::Chest).ball([0.0, 0.68, -0.06], [0.115, 0.14, 0.095], BELLY);
}

fn head(t: &mut HeroBuilder) {
    t.on(Bone::Head).ball([0.0, 0.955, -0.03], [0.27, 0.135, 0.2], GREEN);
    t.ball([0.0, 0.895, -0.045], [0.24, 0.09, 0.18], BELLY);
    t.both(|t| {
        let smile = [
            [0.0, 0.915, -0.226, 0.008],
            [0.11, 0.92, -0.207, 0.008],
            [0.2, 0.945, -0.158, 0.008],
            [0.225, 0.965, -0.14, 0.0],
        ];
        t.horn(&smile, 1.0, Paint::hex(0x285040));
        t.ball([0.145, 1.08, -0.085], [0.095; 3], GREEN);
        t.ball([0.147, 1.088, -0.118], [0.074; 3], Paint::hex(0xFFF8E0));
        t.eye([0.143, 1.088, -0.176], 0.046);
        t.ball([0.215, 0.99, -0.125], [0.032, 0.02, 0.024], PETAL);
        t.ball([0.12, 1.04, 0.08], [0.05, 0.03, 0.045], SPOT);
    });
}

#[rustfmt::skip]
fn shorts(t: &mut HeroBuilder) {
    t.trunk(&[(0.43, 0.0, 0.0, SHORTS), (0.47, 0.15, 0.12, SHORTS), (0.55, 0.185, 0.158, TOES), (0.585, 0.182, 0.156, TOES), (0.586, 0.15, 0.13, TOES)]);
    t.both(|t| t.limb(Side::Right.leg(), &[(-0.1, 0.07, SHORTS), (0.3, 0.088, SHORTS), (0.62, 0.078, BELLY), (0.72, 0.076, BELLY), (0.73, 0.04, BELLY)]));
}

fn lily(t: &mut HeroBuilder) {
    let base = vec3(0.0, 1.18, 0.07);
    t.on(Bone::Head).lathe(
        base,
        9,
        &[
            (-0.12, 0.015, SPOT),
            (-0.01, 0.02, SPOT),
            (0.02, 0.25, GREEN),
            (0.045, 0.26, SPOT),
            (0.02, 0.22, SPOT),
            (0.03, 0.0, SPOT),
        ],
    );
    t.ball((base + Vec3::Y * 0.07).into(), [0.035; 3], Paint::hex(0xFFE070).glowing(1.0));
    for (petals, reach, rise, paint) in [(7u8, 0.15, 0.1, PETAL), (5, 0.075, 0.17, Paint::hex(0xFFE4EE))] {
        for way in (0..petals).map(|i| glam::Vec2::from_angle(TAU * f32::from(i) / f32::from(petals)) * reach) {
            let at = |out: f32, up: f32, radius| {
                (base + vec3(way.x * out, 0.03 + rise * up, way.y * out)).extend(radius).into()
            };
            t.horn(&[at(0.1, 0.0, 0.01), at(0.7, 0.4, 0.036), at(1.0, 1.0, 0.0)], 0.6, paint);
        }
    }
}

#[rustfmt::skip]
fn limbs(t: &mut HeroBuilder) {
    t.limb(Side::Right.arm(), &[
        (-0.25, 0.0, GREEN), (0.0, 0.042, GREEN), (1.0, 0.028, GREEN), (1.3, 0.033, SPOT), (1.42, 0.032, GREEN), (1.62, 0.028, SPOT),
        (1.72, 0.026, GREEN), (2.05, 0.022, GREEN),
    ]);
    t.on(Bone::RightHand).ball([0.535, 0.77, 0.0], [0.038, 0.02, 0.034], GREEN);
    for [root, tip] in [[(0.53, -0.02), (0.575, -0.085)], [(0.555, -0.008), (0.65, -0.025)], [(0.55, 0.015), (0.635, 0.055)]] {
        t.digit([root, tip].map(|(x, z)| vec3(x, 0.77, z)), 0.012, &[1.1, 0.8, 1.6], [GREEN, TOES]);
    }
    t.limb(Side::Right.leg(), &[(0.6, 0.052, GREEN), (1.0, 0.04, GREEN), (1.3, 0.048, SPOT), (1.45, 0.042, GREEN), (2.08, 0.026, GREEN)]);
    for (x, z) in [(0.02, -0.2), (0.105, -0.24), (0.19, -0.19)] {
        t.on(Bone::RightFoot).horn(&[[0.095, 0.025, 0.04, 0.0], [0.095, 0.025, 0.01, 0.04], [x, 0.018, z, 0.034]], 0.55, GREEN);
        t.ball([x, 0.027, z], [0.036, 0.027, 0.036], TOES);
    }
}
