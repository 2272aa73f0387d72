//! A stout otter in a fisher's cap: two meshes, in an A-pose, in centimetres, with Mixamo's names.

use super::builder::HeroBuilder;
use super::rigging::{Rigging, Skinning};
use crate::art::Paint;
use crate::avatar::{Bone, Figure, Side};
use glam::{Mat4, Vec3, vec3};

const FUR: Paint = Paint::hex(0x96603E);
const PAW: Paint = Paint::hex(0x6B4230);
const CREAM: Paint = Paint::hex(0xF6E4C4);
const NAVY: Paint = Paint::hex(0x2F4C94);
const WOOL: Paint = Paint::hex(0xF4EFE2);
const CAP: Paint = Paint::hex(0x1F9A98);

pub fn figure() -> Figure {
    let arm = [0.18, 0.38, 0.57].map(|x| vec3(x, 0.87, 0.0));
    let mut t = HeroBuilder::new([0.46, 0.58, 0.74, 0.93, 0.99], arm, [0.43, 0.245, 0.07].map(|y| vec3(0.125, y, 0.0)));
    t.mesh("otter", |t| {
        body(t);
        head(t);
        t.both(limbs);
    });
    t.mesh("cap", cap);
    let names = &[
        "mixamorig:Hips",
        "mixamorig:Spine",
        "mixamorig:Spine1",
        "mixamorig:Neck",
        "mixamorig:Head",
        "mixamorig:?Arm",
        "mixamorig:?ForeArm",
        "mixamorig:?Hand",
        "mixamorig:?UpLeg",
        "mixamorig:?Leg",
        "mixamorig:?Foot",
    ];
    let space = Mat4::from_scale(vec3(-100.0, 100.0, -100.0));
    Rigging { names, sides: ["Left", "Right"], space, arms: 40.0, crouch: 0.0, skinning: Skinning::Shared }.rig(&t)
}

#[rustfmt::skip]
fn body(t: &mut HeroBuilder) {
    t.trunk(&[
        (0.32, 0.0, 0.0, FUR), (0.36, 0.17, 0.15, FUR), (0.47, 0.245, 0.21, FUR), (0.56, 0.245, 0.21, NAVY),
        (0.565, 0.258, 0.222, NAVY), (0.62, 0.25, 0.215, WOOL), (0.67, 0.238, 0.203, NAVY), (0.69, 0.0, 0.0, NAVY),
    ]);
    t.trunk(&[
        (0.67, 0.238, 0.203, NAVY), (0.72, 0.226, 0.19, WOOL), (0.785, 0.21, 0.172, NAVY), (0.835, 0.198, 0.158, WOOL),
        (0.9, 0.18, 0.14, NAVY), (0.94, 0.135, 0.12, NAVY), (0.99, 0.14, 0.125, NAVY), (1.0, 0.0, 0.0, NAVY),
    ]);
    t.on(Bone::Hips).ball([0.0, 0.49, -0.09], [0.17, 0.13, 0.13], CREAM);
    // The tail hangs low, to pass under the cape's hem and through the fork of the wing.
    let tail = [[0.0, 0.47, 0.09, 0.1], [0.0, 0.33, 0.17, 0.09], [0.0, 0.19, 0.23, 0.08], [0.0, 0.1, 0.35, 0.055], [0.0, 0.1, 0.54, 0.0]];
    t.horn(&tail, 0.75, FUR);
}

fn head(t: &mut HeroBuilder) {
    t.on(Bone::Head).ball([0.0, 1.13, -0.01], [0.215, 0.175, 0.19], FUR);
    t.ball([0.0, 1.065, -0.06], [0.175, 0.1, 0.145], CREAM);
    t.ball([0.0, 1.125, -0.225], [0.042, 0.028, 0.028], Paint::hex(0x2A2030));
    t.ball([0.0, 1.045, -0.19], [0.03, 0.02, 0.02], Paint::hex(0xD0686C));
    t.both(|t| {
        t.ball([0.046, 1.088, -0.185], [0.062, 0.046, 0.05], CREAM);
        t.eye([0.095, 1.168, -0.163], 0.036);
        t.ball([0.205, 1.2, 0.01], [0.045, 0.05, 0.028], FUR);
        t.ball([0.21, 1.2, -0.008], [0.026, 0.03, 0.016], PAW);
        for droop in [-0.03, 0.0, 0.03] {
            t.horn(&[[0.08, 1.085 + 0.3 * droop, -0.205, 0.005], [0.26, 1.08 + 1.4 * droop, -0.19, 0.002]], 1.0, WOOL);
        }
    });
}

fn cap(t: &mut HeroBuilder) {
    let rings =
        [(0.0, 0.16, CAP.dimmed(0.8)), (0.055, 0.155, CAP), (0.056, 0.138, CAP), (0.125, 0.1, CAP), (0.155, 0.0, CAP)];
    t.on(Bone::Head).lathe(Vec3::Y * 1.245, 10, &rings);
    t.ball([0.0, 1.425, 0.0], [0.045; 3], WOOL);
}

#[rustfmt::skip]
fn limbs(t: &mut HeroBuilder) {
    t.limb(Side::Right.arm(), &[
        (-0.3, 0.0, NAVY), (0.0, 0.07, NAVY), (0.4, 0.066, WOOL), (0.7, 0.062, NAVY), (1.0, 0.058, WOOL), (1.25, 0.055, NAVY),
        (1.48, 0.056, NAVY), (1.49, 0.042, FUR), (2.06, 0.036, FUR),
    ]);
    t.hand(0.8, 3, &[1.1, 1.05, 0.95, 0.7], [FUR; 2]);
    t.limb(Side::Right.leg(), &[(-0.3, 0.06, FUR), (0.25, 0.108, FUR), (1.0, 0.082, FUR), (1.7, 0.06, PAW), (2.1, 0.055, PAW)]);
    t.shoe([0.17, 0.095, 0.24], PAW, PAW);
}
