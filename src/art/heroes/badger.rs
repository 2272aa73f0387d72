//! A broad badger in a digger's apron, with a lamp on its brow: three meshes, with Blender's names.

use super::builder::HeroBuilder;
use super::rigging::{Rigging, Skinning};
use crate::art::Paint;
use crate::avatar::{Bone, Figure, Side};
use glam::{Mat4, vec3};

const GRIZZLE: Paint = Paint::hex(0x8C8C9C);
const BLACK: Paint = Paint::hex(0x2C2838);
const WHITE: Paint = Paint::hex(0xF6F2E8);
const APRON: Paint = Paint::hex(0xC8562E);
const BRASS: Paint = Paint::hex(0xE8B048);

pub fn figure() -> Figure {
    let arm = [0.26, 0.5, 0.73].map(|x| vec3(x, 1.08, 0.0));
    let mut t = HeroBuilder::new([0.56, 0.72, 0.93, 1.15, 1.22], arm, [0.53, 0.3, 0.08].map(|y| vec3(0.15, y, 0.0)));
    t.mesh("badger", |t| {
        body(t);
        head(t);
        t.both(limbs);
    });
    t.mesh("apron", apron);
    t.mesh("lamp", lamp);
    let names = &[
        "hips",
        "spine",
        "chest",
        "neck",
        "head",
        "upper_arm.?",
        "forearm.?",
        "hand.?",
        "thigh.?",
        "shin.?",
        "foot.?",
    ];
    Rigging { names, sides: ["L", "R"], space: Mat4::IDENTITY, arms: 30.0, crouch: 0.0, skinning: Skinning::Shared }
        .rig(&t)
}

#[rustfmt::skip]
fn body(t: &mut HeroBuilder) {
    t.trunk(&[
        (0.42, 0.0, 0.0, GRIZZLE), (0.47, 0.2, 0.17, GRIZZLE), (0.6, 0.27, 0.225, GRIZZLE), (0.8, 0.275, 0.225, GRIZZLE),
        (1.02, 0.295, 0.21, GRIZZLE), (1.14, 0.24, 0.17, BLACK), (1.22, 0.14, 0.13, BLACK), (1.24, 0.0, 0.0, BLACK),
    ]);
    t.on(Bone::Hips).horn(&[[0.0, 0.56, 0.16, 0.07], [0.0, 0.47, 0.27, 0.06], [0.0, 0.38, 0.32, 0.0]], 0.8, WHITE);
}

fn head(t: &mut HeroBuilder) {
    t.on(Bone::Head).ball([0.0, 1.35, -0.02], [0.19, 0.16, 0.185], WHITE);
    t.horn(&[[0.0, 1.33, -0.1, 0.125], [0.0, 1.3, -0.25, 0.075], [0.0, 1.285, -0.34, 0.04]], 0.85, WHITE);
    t.ball([0.0, 1.29, -0.345], [0.048, 0.036, 0.032], BLACK);
    t.both(|t| {
        let stripe = [
            [0.04, 1.32, -0.285, 0.016],
            [0.075, 1.365, -0.15, 0.052],
            [0.105, 1.42, -0.02, 0.066],
            [0.09, 1.38, 0.1, 0.06],
        ];
        t.horn(&stripe, 1.0, BLACK);
        t.ball([0.088, 1.385, -0.178], [0.03; 3], WHITE);
        t.eye([0.09, 1.386, -0.195], 0.02);
        t.ball([0.165, 1.48, 0.02], [0.052, 0.052, 0.026], WHITE);
        t.ball([0.163, 1.474, 0.004], [0.035, 0.035, 0.018], BLACK);
    });
}

#[rustfmt::skip]
fn apron(t: &mut HeroBuilder) {
    t.trunk(&[
        (0.5, 0.245, 0.21, APRON), (0.6, 0.284, 0.238, APRON), (0.73, 0.288, 0.238, BLACK), (0.735, 0.298, 0.248, BLACK),
        (0.79, 0.298, 0.248, APRON), (0.795, 0.27, 0.22, APRON),
    ]);
    t.on(Bone::Spine).ball([0.0, 0.763, -0.245], [0.045, 0.04, 0.016], BRASS);
    t.on(Bone::Chest).ball([0.0, 0.91, -0.15], [0.17, 0.15, 0.095], APRON);
    t.both(|t| t.on(Bone::Chest).horn(&[[0.11, 0.98, -0.2, 0.026], [0.13, 1.13, -0.13, 0.026], [0.14, 1.2, 0.0, 0.026]], 0.6, APRON));
}

fn lamp(t: &mut HeroBuilder) {
    t.on(Bone::Head).ball([0.0, 1.5, -0.09], [0.058, 0.058, 0.05], BRASS);
    t.ball([0.0, 1.503, -0.122], [0.04, 0.04, 0.026], Paint::hex(0xFFF0B0).glowing(0.9));
}

#[rustfmt::skip]
fn limbs(t: &mut HeroBuilder) {
    t.limb(Side::Right.arm(), &[(-0.3, 0.0, GRIZZLE), (0.0, 0.1, GRIZZLE), (0.7, 0.082, BLACK), (1.0, 0.072, BLACK), (1.5, 0.074, BLACK), (2.06, 0.048, BLACK)]);
    t.hand(1.1, 4, &[1.1, 1.05, 0.9, 0.35], [BLACK, GRIZZLE]);
    t.limb(Side::Right.leg(), &[(-0.3, 0.07, GRIZZLE), (0.25, 0.115, GRIZZLE), (1.0, 0.088, BLACK), (1.7, 0.07, BLACK), (2.1, 0.064, BLACK)]);
    t.shoe([0.19, 0.105, 0.27], BLACK, WHITE);
}
