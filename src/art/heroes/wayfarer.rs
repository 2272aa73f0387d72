//! A traveller in a straw hat: one mesh, in a T-pose, with VRM's names.

use super::builder::HeroBuilder;
use super::rigging::{Rigging, Skinning};
use crate::art::Paint;
use crate::art::palette::MAGIC;
use crate::avatar::{Bone, Figure, Side};
use glam::{Mat4, Vec3, vec3};

const SKIN: Paint = Paint::hex(0xE8B48E);
const LINEN: Paint = Paint::hex(0xF4EFE2);
const INDIGO: Paint = Paint::hex(0x3B4A8C);
const TEAL: Paint = Paint::hex(0x1F9A98);
const GOLD: Paint = Paint::hex(0xF2B33D);
const STRAW: Paint = Paint::hex(0xE6C27C);
const LEATHER: Paint = Paint::hex(0x7A4C36);
const HAIR: Paint = Paint::hex(0x263060);
const BANGLE: Paint = Paint::of(MAGIC).glowing(1.0);

pub fn figure() -> Figure {
    let arm = [0.19, 0.48, 0.76].map(|x| vec3(x, 1.41, 0.0));
    let mut t = HeroBuilder::new([0.95, 1.08, 1.24, 1.47, 1.55], arm, [0.92, 0.5, 0.09].map(|y| vec3(0.1, y, 0.0)));
    t.mesh("wayfarer", |t| {
        tunic(t);
        head(t);
        t.both(limbs);
    });
    let names = &[
        "hips",
        "spine",
        "chest",
        "neck",
        "head",
        "?UpperArm",
        "?LowerArm",
        "?Hand",
        "?UpperLeg",
        "?LowerLeg",
        "?Foot",
    ];
    Rigging {
        names,
        sides: ["left", "right"],
        space: Mat4::IDENTITY,
        arms: 0.0,
        crouch: 0.0,
        skinning: Skinning::Shared,
    }
    .rig(&t)
}

#[rustfmt::skip]
fn tunic(t: &mut HeroBuilder) {
    t.trunk(&[
        (0.82, 0.0, 0.0, INDIGO), (0.84, 0.225, 0.15, TEAL), (0.88, 0.215, 0.145, LINEN), (0.99, 0.155, 0.115, GOLD),
        (1.0, 0.165, 0.125, GOLD), (1.08, 0.16, 0.12, LINEN), (1.09, 0.145, 0.108, LINEN), (1.17, 0.155, 0.115, LINEN),
        (1.19, 0.0, 0.0, LINEN),
    ]);
    t.trunk(&[
        (1.17, 0.155, 0.115, LINEN), (1.3, 0.185, 0.125, TEAL), (1.29, 0.22, 0.145, LINEN), (1.315, 0.222, 0.143, TEAL),
        (1.45, 0.215, 0.115, TEAL), (1.49, 0.1, 0.09, GOLD), (1.52, 0.115, 0.11, GOLD), (1.56, 0.06, 0.06, GOLD),
    ]);
    t.on(Bone::Hips).ball([0.15, 0.97, -0.09], [0.045, 0.06, 0.04], LEATHER);
    t.on(Bone::Chest).ball([0.0, 1.44, -0.12], [0.03, 0.04, 0.02], BANGLE);
}

#[rustfmt::skip]
fn head(t: &mut HeroBuilder) {
    t.on(Bone::Head).ball([0.0, 1.66, -0.01], [0.135, 0.135, 0.13], SKIN);
    t.ball([0.0, 1.68, 0.035], [0.148, 0.14, 0.125], HAIR);
    t.ball([0.0, 1.625, -0.135], [0.014, 0.016, 0.016], SKIN.dimmed(0.85));
    t.horn(&[[-0.04, 1.604, -0.114, 0.0], [0.0, 1.584, -0.12, 0.009], [0.04, 1.604, -0.114, 0.0]], 1.0, LEATHER);
    t.lathe(Vec3::Y * 1.755, 12, &[
        (0.05, 0.0, STRAW.dimmed(0.7)), (0.0, 0.37, TEAL), (0.025, 0.33, STRAW), (0.12, 0.15, TEAL), (0.145, 0.115, STRAW),
        (0.24, 0.0, STRAW),
    ]);
    t.both(|t| {
        t.eye([0.053, 1.66, -0.122], 0.029);
        t.ball([0.085, 1.615, -0.095], [0.024, 0.014, 0.016], Paint::hex(0xE88C7C));
        t.horn(&[[0.0, 1.78, -0.1, 0.04], [0.08, 1.76, -0.105, 0.036], [0.135, 1.69, -0.06, 0.0]], 0.5, HAIR);
    });
}

#[rustfmt::skip]
fn limbs(t: &mut HeroBuilder) {
    t.limb(Side::Right.arm(), &[
        (-0.2, 0.0, LINEN), (0.03, 0.064, LINEN), (0.72, 0.064, LINEN), (1.0, 0.066, LINEN), (1.25, 0.062, TEAL),
        (1.37, 0.064, TEAL), (1.38, 0.048, INDIGO), (1.59, 0.045, GOLD), (1.63, 0.044, INDIGO), (1.84, 0.036, BANGLE),
        (1.85, 0.041, BANGLE), (1.89, 0.04, BANGLE), (1.9, 0.031, LINEN), (2.04, 0.03, LINEN),
    ]);
    t.hand(1.0, 4, &[1.15, 1.1, 0.98, 0.82], [LINEN, SKIN]);
    t.limb(Side::Right.leg(), &[
        (-0.1, 0.07, INDIGO), (0.28, 0.098, INDIGO), (0.8, 0.09, INDIGO), (1.0, 0.086, INDIGO), (1.22, 0.083, INDIGO),
        (1.32, 0.06, TEAL), (1.39, 0.061, LINEN), (1.58, 0.056, TEAL), (1.62, 0.055, LINEN), (1.76, 0.05, GOLD),
        (1.77, 0.066, GOLD), (1.84, 0.064, LEATHER), (2.08, 0.054, LEATHER),
    ]);
    t.shoe([0.15, 0.12, 0.28], LEATHER, LEATHER.dimmed(1.3));
}
