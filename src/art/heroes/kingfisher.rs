//! A small kingfisher that is mostly head and beak: two meshes, in centimetres, with a biped's names.

use super::builder::HeroBuilder;
use super::rigging::{Rigging, Skinning};
use crate::art::Paint;
use crate::avatar::{Bone, Figure, Side};
use glam::{Mat4, Vec3, vec3};

const BLUE: Paint = Paint::hex(0x1C78D8);
const CYAN: Paint = Paint::hex(0x48D8F0);
const DEEP: Paint = Paint::hex(0x1C4490);
const ORANGE: Paint = Paint::hex(0xF48428);
const WHITE: Paint = Paint::hex(0xFAF4E8);
const BEAK: Paint = Paint::hex(0x2A2638);
const CORAL: Paint = Paint::hex(0xE84C38);

pub fn figure() -> Figure {
    let arm = [0.17, 0.38, 0.58].map(|x| vec3(x, 0.98, 0.0));
    let mut t = HeroBuilder::new([0.6, 0.71, 0.86, 1.03, 1.09], arm, [0.57, 0.31, 0.06].map(|y| vec3(0.095, y, 0.0)));
    t.mesh("kingfisher", |t| {
        body(t);
        head(t);
        t.both(limbs);
    });
    t.mesh("feathers", |t| t.both(feathers));
    let names = super::BIPED;
    let space = Mat4::from_scale(Vec3::splat(100.0));
    Rigging { names, sides: ["L", "R"], space, arms: 20.0, crouch: 0.0, skinning: Skinning::Shared }.rig(&t)
}

#[rustfmt::skip]
fn body(t: &mut HeroBuilder) {
    t.trunk(&[
        (0.47, 0.0, 0.0, BLUE), (0.52, 0.13, 0.115, BLUE), (0.64, 0.19, 0.165, BLUE), (0.84, 0.195, 0.165, BLUE),
        (1.0, 0.16, 0.13, BLUE), (1.08, 0.11, 0.1, BLUE), (1.1, 0.0, 0.0, BLUE),
    ]);
    t.on(Bone::Hips).ball([0.0, 0.65, -0.06], [0.155, 0.14, 0.135], ORANGE);
    t.on(Bone::Chest).ball([0.0, 0.86, -0.06], [0.16, 0.19, 0.14], ORANGE);
    for x in [-0.05, 0.0, 0.05] {
        t.on(Bone::Hips).horn(&[[x, 0.6, 0.1, 0.045], [1.2 * x, 0.47, 0.18, 0.045], [1.5 * x, 0.33, 0.22, 0.0]], 0.35, CYAN);
    }
}

fn head(t: &mut HeroBuilder) {
    t.on(Bone::Head).ball([0.0, 1.24, -0.01], [0.18, 0.17, 0.2], BLUE);
    t.ball([0.0, 1.135, -0.09], [0.105, 0.07, 0.1], WHITE);
    t.horn(&[[0.0, 1.225, -0.16, 0.062], [0.0, 1.215, -0.33, 0.044], [0.0, 1.195, -0.56, 0.0]], 0.9, BEAK);
    t.both(|t| {
        t.ball([0.125, 1.225, -0.05], [0.062, 0.042, 0.11], ORANGE);
        t.ball([0.13, 1.19, 0.07], [0.05, 0.04, 0.065], WHITE);
        t.eye([0.105, 1.27, -0.145], 0.036);
        for (x, y, z) in [(0.04, 1.385, -0.09), (0.09, 1.375, -0.01), (0.035, 1.4, 0.04), (0.09, 1.35, 0.1)] {
            t.ball([x, y, z], [0.02, 0.012, 0.024], CYAN);
        }
    });
}

fn feathers(t: &mut HeroBuilder) {
    t.on(Bone::Head).horn(&[[0.03, 1.36, 0.1, 0.04], [0.04, 1.38, 0.22, 0.03], [0.05, 1.34, 0.32, 0.0]], 0.5, DEEP);
    for (x, length, paint) in [(0.4, 0.14, CYAN), (0.46, 0.18, BLUE), (0.52, 0.21, DEEP)] {
        let feather = [[x, 0.98, 0.02, 0.03], [x + 0.02, 0.98, 0.65 * length, 0.044], [x + 0.05, 0.98, length, 0.0]];
        t.on(Bone::RightLowerArm).horn(&feather, 0.25, paint);
    }
}

#[rustfmt::skip]
fn limbs(t: &mut HeroBuilder) {
    t.limb(Side::Right.arm(), &[(-0.25, 0.0, BLUE), (0.0, 0.07, BLUE), (0.6, 0.058, CYAN), (0.75, 0.056, BLUE), (1.0, 0.05, BLUE), (1.5, 0.05, DEEP), (2.06, 0.034, DEEP)]);
    t.hand(0.8, 3, &[1.0, 1.1, 0.9, 0.3], [DEEP, BLUE]);
    t.limb(Side::Right.leg(), &[(-0.15, 0.055, ORANGE), (0.2, 0.082, ORANGE), (0.7, 0.048, ORANGE), (0.72, 0.028, CORAL), (1.0, 0.036, CORAL), (1.15, 0.026, CORAL), (2.06, 0.03, CORAL)]);
    t.shoe([0.13, 0.07, 0.22], CORAL, CORAL);
}
