//! A tall heron in a waistcoat: three meshes with a skeleton each, z up, with Unreal's names.

use super::builder::HeroBuilder;
use super::rigging::{Rigging, Skinning};
use crate::art::Paint;
use crate::avatar::{Bone, Figure, Side};
use glam::{Mat4, vec3};
use std::f32::consts::FRAC_PI_2;

const WHITE: Paint = Paint::hex(0xF4F4F0);
const GREY: Paint = Paint::hex(0x9CB0D0);
const SLATE: Paint = Paint::hex(0x4C5C94);
const INK: Paint = Paint::hex(0x262A50);
const BEAK: Paint = Paint::hex(0xF2A03D);
const PLUM: Paint = Paint::hex(0x8C3C78);

pub fn figure() -> Figure {
    let arm = [0.17, 0.5, 0.82].map(|x| vec3(x, 1.6, 0.0));
    let mut t = HeroBuilder::new([1.17, 1.29, 1.44, 1.68, 1.98], arm, [1.13, 0.62, 0.06].map(|y| vec3(0.09, y, 0.0)));
    t.mesh("heron", |t| {
        body(t);
        head(t);
        t.both(limbs);
    });
    t.mesh("waistcoat", waistcoat);
    t.mesh("plumes", |t| t.both(plumes));
    let names = &[
        "pelvis",
        "spine_01",
        "spine_02",
        "neck_01",
        "head",
        "upperarm_?",
        "lowerarm_?",
        "hand_?",
        "thigh_?",
        "calf_?",
        "foot_?",
    ];
    let space = Mat4::from_rotation_x(FRAC_PI_2);
    Rigging { names, sides: ["l", "r"], space, arms: 55.0, crouch: 0.0, skinning: Skinning::Copied }.rig(&t)
}

#[rustfmt::skip]
fn body(t: &mut HeroBuilder) {
    t.trunk(&[(1.02, 0.0, 0.0, WHITE), (1.08, 0.13, 0.11, WHITE), (1.2, 0.165, 0.14, WHITE), (1.3, 0.15, 0.13, WHITE), (1.32, 0.0, 0.0, WHITE)]);
    t.on(Bone::Chest).ball([0.0, 1.6, -0.06], [0.11, 0.14, 0.115], WHITE);
    for x in [-0.04, 0.0, 0.04] {
        t.horn(&[[x, 1.68, -0.12, 0.03], [1.3 * x, 1.56, -0.175, 0.03], [1.6 * x, 1.4 + 1.5 * x.abs(), -0.185, 0.0]], 0.5, WHITE);
    }
    let neck = [[0.0, 1.64, -0.02, 0.085], [0.0, 1.76, -0.07, 0.06], [0.0, 1.87, -0.035, 0.05], [0.0, 1.96, 0.03, 0.05], [0.0, 2.06, 0.02, 0.06]];
    t.on(Bone::Neck).horn(&neck, 1.0, WHITE);
    for x in [-0.07, 0.0, 0.07] {
        t.on(Bone::Hips).horn(&[[x, 1.18, 0.08, 0.05], [1.3 * x, 0.98, 0.15, 0.06], [1.6 * x, 0.7 + x.abs(), 0.21, 0.0]], 0.35, SLATE);
    }
}

fn head(t: &mut HeroBuilder) {
    t.on(Bone::Head).ball([0.0, 2.09, -0.02], [0.095, 0.095, 0.13], WHITE);
    t.horn(&[[0.0, 2.08, -0.1, 0.05], [0.0, 2.068, -0.24, 0.034], [0.0, 2.045, -0.47, 0.0]], 0.9, BEAK);
    t.ball([0.0, 2.15, 0.0], [0.07, 0.045, 0.11], INK);
    t.both(|t| {
        t.ball([0.062, 2.11, -0.088], [0.034; 3], Paint::hex(0xF8DC60));
        t.eye([0.072, 2.11, -0.11], 0.022);
    });
}

#[rustfmt::skip]
fn waistcoat(t: &mut HeroBuilder) {
    t.trunk(&[
        (1.19, 0.175, 0.15, BEAK), (1.21, 0.176, 0.151, PLUM), (1.32, 0.16, 0.14, PLUM), (1.5, 0.18, 0.15, PLUM),
        (1.62, 0.17, 0.12, GREY), (1.69, 0.08, 0.07, GREY),
    ]);
    for y in [1.26, 1.33, 1.4] {
        t.on(Bone::Spine).ball([0.0, y, -0.147], [0.016; 3], BEAK);
    }
}

fn plumes(t: &mut HeroBuilder) {
    let crest =
        [[0.03, 2.16, 0.04, 0.025], [0.05, 2.2, 0.18, 0.026], [0.07, 2.16, 0.32, 0.016], [0.08, 2.07, 0.41, 0.0]];
    t.on(Bone::Head).horn(&crest, 0.6, INK);
    // The wing feathers trail from the forearm, on the side away from the thumb.
    for (x, length, paint) in [(0.52, 0.16, GREY), (0.59, 0.2, SLATE), (0.66, 0.24, SLATE), (0.73, 0.27, INK)] {
        let feather = [[x, 1.6, 0.02, 0.03], [x + 0.02, 1.6, 0.65 * length, 0.048], [x + 0.05, 1.6, length, 0.0]];
        t.on(Bone::RightLowerArm).horn(&feather, 0.25, paint);
    }
}

#[rustfmt::skip]
fn limbs(t: &mut HeroBuilder) {
    t.limb(Side::Right.arm(), &[
        (-0.2, 0.0, GREY), (0.04, 0.07, GREY), (0.7, 0.055, GREY), (1.0, 0.05, GREY), (1.45, 0.052, SLATE), (1.62, 0.049, WHITE),
        (1.72, 0.046, GREY), (2.05, 0.036, GREY),
    ]);
    t.on(Bone::RightHand).ball([0.85, 1.6, 0.0], [0.055, 0.026, 0.048], GREY);
    for (root, tip, z, paint) in [(0.84, 0.92, -0.09, GREY), (0.88, 1.03, -0.04, WHITE), (0.885, 1.045, 0.012, WHITE), (0.875, 1.0, 0.065, WHITE)] {
        t.digit([vec3(root, 1.6, 0.4 * z), vec3(tip, 1.6, z)], 0.017, &[0.9, 1.15, 0.9, 0.15], [GREY, paint]);
    }
    t.limb(Side::Right.leg(), &[
        (-0.1, 0.06, WHITE), (0.15, 0.085, WHITE), (0.48, 0.05, WHITE), (0.5, 0.026, BEAK), (0.88, 0.024, BEAK), (1.0, 0.04, BEAK),
        (1.12, 0.024, BEAK), (1.85, 0.021, BEAK), (2.06, 0.034, BEAK),
    ]);
    for (x, z) in [(-0.1, -0.19), (0.0, -0.25), (0.1, -0.19), (0.0, 0.12)] {
        let toe = [[0.09, 0.035, 0.0, 0.028], [0.09 + 0.7 * x, 0.02, 0.7 * z, 0.022], [0.09 + x, 0.008, z, 0.0]];
        t.on(Bone::RightFoot).horn(&toe, 1.0, BEAK);
    }
}
