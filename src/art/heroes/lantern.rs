//! A living stone lantern: rigid parts and no skin, arms at its sides, with 3ds Max's names.

use super::builder::HeroBuilder;
use super::rigging::{Rigging, Skinning};
use crate::art::Paint;
use crate::art::palette::MAGIC;
use crate::avatar::{Bone, Figure};
use glam::{Mat4, Vec3, vec3};

const STONE: Paint = Paint::hex(0xB4B8CC);
const DARK: Paint = Paint::hex(0x5C6084);
const MOSS: Paint = Paint::hex(0x6E9A4B);
const COPPER: Paint = Paint::hex(0x4FA8B0);
const ROPE: Paint = Paint::hex(0xE6C27C);
const FLAME: Paint = Paint::hex(0xFFC860).glowing(1.0);
const RUNE: Paint = Paint::of(MAGIC).glowing(1.0);

pub fn figure() -> Figure {
    let arm = [0.42, 0.8, 1.2].map(|x| vec3(x, 1.38, 0.0));
    let mut t = HeroBuilder::new([0.74, 0.9, 1.08, 1.52, 1.58], arm, [0.68, 0.4, 0.12].map(|y| vec3(0.17, y, 0.0)));
    t.mesh("lantern", |t| {
        trunk(t);
        head(t);
        t.both(arm_stones);
        t.both(leg_stones);
    });
    let names = super::BIPED;
    Rigging {
        names,
        sides: ["L", "R"],
        space: Mat4::from_rotation_y(2.0),
        arms: 75.0,
        crouch: 0.0,
        skinning: Skinning::Rigid,
    }
    .rig(&t)
}

fn trunk(t: &mut HeroBuilder) {
    t.on(Bone::Hips).ball([0.0, 0.74, 0.0], [0.26, 0.15, 0.19], DARK);
    t.horn(&[[0.0, 0.86, -0.19, 0.07], [0.0, 0.7, -0.22, 0.09], [0.0, 0.52, -0.2, 0.0]], 0.2, Paint::hex(0xF4EFE2));
    t.on(Bone::Spine).lathe(
        Vec3::Y * 0.82,
        8,
        &[(0.0, 0.18, ROPE), (0.04, 0.24, ROPE), (0.09, 0.19, DARK), (0.22, 0.2, DARK), (0.24, 0.0, DARK)],
    );
    t.on(Bone::Chest).ball([0.0, 1.25, 0.0], [0.41, 0.31, 0.26], STONE);
    t.ball([0.0, 1.27, -0.235], [0.095, 0.095, 0.035], DARK);
    t.horn(&[[0.0, 1.21, -0.26, 0.0], [0.0, 1.25, -0.262, 0.048], [0.0, 1.35, -0.255, 0.0]], 0.5, RUNE);
    t.ball([-0.17, 1.46, -0.05], [0.17, 0.07, 0.16], MOSS);
}

#[rustfmt::skip]
fn head(t: &mut HeroBuilder) {
    t.on(Bone::Head).lathe(Vec3::Y * 1.53, 4, &[
        (0.0, 0.12, DARK), (0.05, 0.25, STONE), (0.1, 0.25, STONE), (0.1, 0.2, FLAME), (0.34, 0.21, DARK),
        (0.35, 0.44, COPPER.dimmed(0.8)), (0.39, 0.45, COPPER), (0.43, 0.26, COPPER), (0.55, 0.07, STONE), (0.59, 0.05, STONE),
    ]);
    t.horn(&[[0.0, 2.1, 0.0, 0.03], [0.0, 2.16, 0.0, 0.065], [0.0, 2.28, 0.0, 0.0]], 1.0, ROPE);
    t.both(|t| {
        t.ball([0.058, 1.75, -0.145], [0.022, 0.042, 0.012], Paint::hex(0x3C2840));
        for z in [-1.0, 1.0] {
            t.horn(&[[0.145, 1.62, 0.145 * z, 0.028], [0.15, 1.88, 0.15 * z, 0.028]], 1.0, DARK);
            t.horn(&[[0.26, 1.91, 0.26 * z, 0.04], [0.34, 1.93, 0.34 * z, 0.028], [0.37, 2.01, 0.37 * z, 0.0]], 1.0, COPPER);
        }
    });
}

fn arm_stones(t: &mut HeroBuilder) {
    let along = |rings: &[(f32, f32)]| rings.iter().map(|&(x, radius)| [x, 1.38, 0.0, radius]).collect::<Vec<_>>();
    t.on(Bone::RightUpperArm).ball([0.46, 1.39, 0.0], [0.17, 0.16, 0.17], STONE);
    t.ball([0.47, 1.49, 0.0], [0.14, 0.075, 0.14], MOSS);
    t.horn(&along(&[(0.5, 0.085), (0.8, 0.07)]), 1.0, DARK);
    t.on(Bone::RightLowerArm).ball([0.8, 1.38, 0.0], [0.085; 3], DARK);
    t.horn(&along(&[(0.83, 0.0), (0.85, 0.09), (1.03, 0.122)]), 1.0, STONE);
    t.horn(&along(&[(1.03, 0.122), (1.055, 0.124)]), 1.0, RUNE);
    t.horn(&along(&[(1.055, 0.124), (1.15, 0.125), (1.18, 0.07), (1.24, 0.06)]), 1.0, DARK);
    t.hand(1.7, 2, &[1.0, 0.95, 0.75], [STONE; 2]);
}

fn leg_stones(t: &mut HeroBuilder) {
    t.on(Bone::RightUpperLeg).ball([0.17, 0.56, 0.0], [0.11, 0.17, 0.115], STONE);
    t.on(Bone::RightLowerLeg).ball([0.17, 0.4, -0.01], [0.085; 3], DARK);
    t.lathe(
        vec3(0.17, 0.1, 0.0),
        6,
        &[(0.0, 0.0, MOSS), (0.02, 0.145, MOSS), (0.08, 0.135, STONE), (0.25, 0.1, STONE), (0.28, 0.0, STONE)],
    );
    t.shoe([0.27, 0.14, 0.38], DARK, STONE);
}
