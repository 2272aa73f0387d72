//! The keeper: tall, hooded and crowned, in dark iron and crimson, with a great key for a weapon.

use crate::art::biped::*;
use crate::art::forms::{loft, round, spike, stack, tube};
use crate::art::rig::{SkinBuilder, hinge, mirror};
use crate::art::{Builder, Paint};
use crate::frame::SkinnedMesh;
use crate::math::{smoothstep, wave};
use glam::{Mat4, Vec2, Vec3, vec3};
use std::f32::consts::TAU;

const IRON: Paint = Paint::hex(0x30304A).glowing(0.25);
const STEEL: Paint = Paint::hex(0x8890B4).glowing(0.25);
const CRIMSON: Paint = Paint::hex(0xA8203C).glowing(0.35);
const WINE: Paint = Paint::hex(0x6A1834).glowing(0.35);
const GOLD: Paint = Paint::hex(0xC89848).glowing(0.35);
const VOID: Paint = Paint::hex(0x08060F).glowing(1.0);
const FIRE: Paint = Paint::hex(0xFFB850).glowing(1.0);

/// The joints that follow the bones: the cloak swings, and the fire in it goes out.
const CLOAK: usize = BONES;
const EYES: usize = BONES + 1;
const WAIST: Vec3 = vec3(0.0, 1.95, 0.0);
const NECK: Vec3 = vec3(0.0, 3.05, -0.05);
/// The point between its eyes, at rest.
const GAZE: Vec3 = vec3(0.0, 3.36, -0.42);
const ARM: [Vec3; 3] = [vec3(0.68, 2.85, 0.0), vec3(0.76, 2.1, 0.0), vec3(0.76, 1.3, 0.0)];
const LEGS: Legs =
    Legs { rest: [vec3(0.24, 1.8, 0.0), vec3(0.27, 1.0, -0.08), vec3(0.3, 0.16, 0.0)], stride: 2.6, waddle: 0.025 };
/// Metres from the grip to the key's end.
const KEY: f32 = 2.3;

const fn stance(shift: [f32; 2], twist: f32, lean: f32, step: f32, grip: Vec3, aim: [f32; 2], hand: Vec3) -> Stance {
    let (shift, aim) = (vec3(0.0, shift[0], shift[1]), vec3(aim[0], aim[1], 0.0));
    Stance { shift, twist, lean, step, grip, aim, size: 1.0, hand }
}

const LOW: Vec3 = vec3(-0.85, 1.6, -0.45);
const VIGIL: Stance = stance([0.0, 0.0], 0.0, -0.05, 0.0, vec3(-0.6, 1.05, 2.3), [0.0, -1.55], LOW);
const GUARD: Stance = stance([-0.1, 0.0], -0.15, -0.14, 0.7, vec3(-0.7, 1.05, 1.9), [0.1, 0.8], LOW);
const HOVER: Stance = stance([0.0, 0.0], 0.0, -0.12, 0.0, vec3(-1.1, 1.3, 2.2), [0.0, -0.9], vec3(-1.3, 2.6, -0.7));
const CUT: Stance = stance([-0.4, -0.2], 0.4, -0.4, 1.5, vec3(0.0, 1.0, 1.4), [0.0, -0.1], vec3(-1.0, 1.7, 0.5));
const CRUSH: Stance = stance([-0.6, -0.5], 0.2, -0.75, 1.7, vec3(0.0, 1.7, 1.1), [0.0, -0.28], vec3(-0.1, 1.2, -1.4));
const THROW: Stance = stance([0.0, -0.2], -0.5, -0.45, 0.4, vec3(-1.9, 1.2, 2.0), [0.0, -1.9], vec3(-0.2, 2.1, -1.9));
const KNEEL: Stance = stance([-1.0, 0.1], 0.1, -0.75, 0.9, vec3(-0.6, 1.3, 0.3), [0.1, -0.03], vec3(-0.7, 0.3, -0.9));
const FOLLOWED: Stance = Stance { twist: 0.8, grip: vec3(0.9, 1.0, 1.5), aim: vec3(1.4, -0.1, 0.0), ..CUT };

const SLASH: Blow = Blow {
    wound: stance([-0.25, 0.25], -0.9, 0.15, -1.0, vec3(-2.2, 1.2, 2.6), [-2.6, 0.55], vec3(-0.3, 2.5, -1.2)),
    swing: &[(1.5, CUT), (1.8, FOLLOWED), (2.0, FOLLOWED)],
};
const SLAM: Blow = Blow {
    wound: stance([0.0, 0.2], -0.2, 0.3, -0.9, vec3(-1.6, 0.4, 4.2), [0.0, 2.3], vec3(0.1, 4.0, -0.2)),
    swing: &[
        (1.3, Stance { lean: -0.3, grip: vec3(0.0, 1.4, 3.0), aim: vec3(0.0, 0.9, 0.0), ..CRUSH }),
        (1.5, CRUSH),
        (2.0, CRUSH),
    ],
};
const HURL: Blow = Blow {
    wound: stance([0.0, 0.15], 0.6, 0.25, -0.4, vec3(-0.8, 1.2, 2.1), [0.0, -0.7], vec3(-0.9, 4.0, 0.5)),
    swing: &[(1.5, THROW), (2.0, THROW)],
};

const CHARGING: Stance = stance([-0.55, -0.4], 0.5, -0.7, 2.0, vec3(0.0, 1.3, 1.5), [0.0, 0.0], vec3(-1.1, 1.8, 0.9));
const LANCE: Blow = Blow {
    wound: stance([-0.6, 0.5], -0.8, -0.45, -1.4, vec3(-1.9, 1.0, 1.5), [0.0, 0.0], vec3(-0.2, 1.7, -1.3)),
    swing: &[(1.2, CHARGING), (2.0, CHARGING)],
};

/// One of its attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Move {
    /// A level cut with the key.
    #[default]
    Slash,
    /// The key brought down from overhead.
    Slam,
    /// Fire called down from the left hand.
    Hurl,
    /// The key levelled, for a dash.
    Lance,
}

/// What it is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Posture {
    /// The time, which drives the idle animation.
    pub seconds: f32,
    /// Metres walked so far.
    pub walked: f32,
    /// Metres a second, in its own frame.
    pub pace: Vec3,
    /// From 0, leaning on the key, to 1, with it raised.
    pub alert: f32,
    /// From 0, on foot, to 1, hovering.
    pub aloft: f32,
    /// The attack, and its moment from 0 to 3.
    pub attack: (Move, f32),
    /// From 0 to 1, on its knees with its fire out.
    pub fallen: f32,
}

/// The keeper at rest.
pub fn piece() -> SkinnedMesh {
    let mut hide = SkinBuilder::default();
    hide.rigid(HIPS, robe);
    hide.rigid(CHEST, chest);
    hide.rigid(HEAD, hood);
    hide.rigid(HEAD, crown);
    hide.rigid(EYES, eyes);
    hide.rigid(WEAPON, key);
    hide.supple(|at| (CHEST, CLOAK, smoothstep(3.0, 1.6, at.y)), cloak);
    hide.rigid_pair(UPPER_ARMS, |b| tube(b, 5, &[(ARM[0], 0.2), (ARM[1], 0.17)], WINE));
    hide.rigid_pair(FOREARMS, gauntlet);
    hide.rigid_pair(THIGHS, |b| tube(b, 5, &[(LEGS.rest[0], 0.2), (LEGS.rest[1], 0.17)], IRON));
    hide.rigid_pair(SHINS, |b| tube(b, 5, &[(LEGS.rest[1], 0.2), (LEGS.rest[2], 0.13)], IRON));
    hide.rigid_pair(FEET, |b| spike(b, vec3(0.3, 0.14, 0.18), vec3(0.3, 0.03, -0.65), 0.21, STEEL));
    hide.piece()
}

/// Its joints in `posture`.
pub fn joints(posture: &Posture) -> Vec<Mat4> {
    let &Posture { seconds, walked, aloft, attack: (blow, moment), .. } = posture;
    let (fallen, pace) = (smoothstep(0.0, 1.0, posture.fallen), posture.pace * (1.0 - aloft));
    let guard = VIGIL.toward(GUARD, posture.alert).toward(HOVER, aloft);
    let stance = [SLASH, SLAM, HURL, LANCE][blow as usize].stance(guard, moment, seconds).toward(KNEEL, fallen);
    let breath = wave(0.35 * seconds) * (1.0 + 9.0 * aloft) * (1.0 - fallen);
    let carriage = LEGS.carriage(WAIST, breath, walked, pace);
    let mut bones = spine([WAIST, NECK], &stance, carriage, -0.7 * stance.lean - 0.3 * aloft - 0.9 * fallen);
    bones[WEAPON] = carriage * stance.held();
    let grip = bones[WEAPON].transform_point3(Vec3::ZERO);
    bend_arms(ARM, [carriage.transform_point3(stance.hand), grip], &mut bones);
    LEGS.walk(&stance, walked, pace, &mut bones);
    for (side, foot) in FEET.into_iter().enumerate() {
        let trailing = Mat4::from_translation(vec3(0.0, 0.2 * aloft, 0.4 * aloft + 0.7 * fallen));
        bones[foot] = trailing * bones[foot] * hinge(LEGS.rest[2] * mirror(side), 0.0, -1.1 * aloft, 0.0);
    }
    LEGS.bend(&mut bones);
    let billow = 0.05 * wave(0.5 * seconds) + 0.07 * pace.length() + aloft * (0.4 + 0.07 * wave(1.3 * seconds));
    let cloak = bones[CHEST] * hinge(NECK, 0.0, -billow - 0.6 * stance.lean, 0.0);
    let shut =
        Mat4::from_scale_rotation_translation(Vec3::splat(1.0 - 0.99 * fallen), Default::default(), GAZE * fallen);
    bones.into_iter().chain([cloak, bones[HEAD] * shut]).collect()
}

/// Where its eyes, its left hand and the end of its key are, given its joints.
pub fn fires(joints: &[Mat4]) -> [Vec3; 3] {
    [(HEAD, GAZE), (FOREARMS[0], ARM[2] * mirror(0)), (WEAPON, Vec3::NEG_Z * (KEY - 0.3))]
        .map(|(joint, at)| joints[joint].transform_point3(at))
}

/// A skirt of long iron plates over crimson.
fn robe(b: &mut Builder) {
    stack(b, 8, &[(0.0, 1.2, VOID), (0.74, 0.8, WINE), (0.4, 1.85, GOLD), (0.42, 2.05, IRON)], 0.0);
    for plate in 0..8u8 {
        let at = |aside: f32, out: f32, y: f32| round((f32::from(plate) + aside) / 8.0, out).with_y(y);
        let paint = if plate == 4 { CRIMSON } else { IRON };
        b.sheet([at(-0.5, 0.45, 1.87), at(-0.4, 0.8, 0.85), at(0.4, 0.8, 0.85), at(0.5, 0.45, 1.87)], paint);
        b.sheet([at(-0.4, 0.8, 0.85), at(0.0, 0.88, 0.3), at(0.4, 0.8, 0.85)], paint);
    }
}

fn chest(b: &mut Builder) {
    let rings =
        [(1.95, 0.36, 0.32, IRON), (2.35, 0.46, 0.38, STEEL), (2.45, 0.52, 0.44, IRON), (2.85, 0.66, 0.46, CRIMSON)];
    let rings = rings.into_iter().chain([(3.15, 0.3, 0.3, CRIMSON)]);
    loft(b, 6, &rings.map(|(y, half, depth, paint)| ([0.0, y, -0.03], [half, depth], paint)).collect::<Vec<_>>());
    b.turned(vec3(0.0, 2.62, -0.47), 180.0, |b| b.disc(Vec3::ZERO, 0.16, 4, FIRE));
    b.both_sides(|b, _| {
        let plates = [(0.5, 0.0, GOLD), (0.48, 0.07, STEEL), (0.36, 0.3, IRON), (0.0, 0.44, IRON)];
        b.at(vec3(0.72, 2.72, 0.0), |b| stack(b, 5, &plates, 0.0));
        spike(b, vec3(0.8, 3.0, 0.0), vec3(1.15, 3.65, 0.15), 0.14, STEEL);
        spike(b, vec3(0.95, 2.9, 0.05), vec3(1.45, 3.2, 0.25), 0.11, STEEL);
    });
}

/// A cowl that opens forward on to nothing.
fn hood(b: &mut Builder) {
    let rings = [
        ([0.0, 3.2, 0.62], [0.0, 0.0], CRIMSON),
        ([0.0, 3.34, 0.2], [0.34, 0.38], CRIMSON),
        ([0.0, 3.36, -0.16], [0.37, 0.43], CRIMSON),
        ([0.0, 3.35, -0.4], [0.29, 0.38], VOID),
        ([0.0, 3.35, -0.44], [0.0, 0.0], VOID),
    ];
    loft(b, 6, &rings);
    spike(b, vec3(0.0, 3.62, -0.25), vec3(0.0, 3.5, -0.72), 0.2, CRIMSON);
}

fn eyes(b: &mut Builder) {
    b.both_sides(|b, _| spike(b, GAZE + vec3(0.2, 0.05, -0.02), GAZE + vec3(0.02, -0.04, -0.06), 0.055, FIRE));
}

fn crown(b: &mut Builder) {
    let middle = vec3(0.0, 3.62, -0.05);
    b.lathe(middle, 8, &[[0.34, 0.0], [0.37, 0.16], [0.0, 0.16]], GOLD);
    for point in 0..8u8 {
        let way = round(f32::from(point) / 8.0, 1.0);
        let height = if point % 2 == 0 { 0.72 } else { 0.45 };
        spike(b, middle + way * 0.3 + Vec3::Y * 0.1, middle + way * 0.44 + Vec3::Y * height, 0.09, GOLD);
    }
}

/// Folds that hang from the shoulders to a tattered hem.
fn cloak(b: &mut Builder) {
    let at = |fold: u8, row: usize| {
        let (out, y) = [(0.55, 3.0), (0.82, 2.3), (1.0, 1.3), (1.2, 0.15)][row];
        let crease = f32::from(fold % 2) * row as f32;
        round((f32::from(fold) - 5.0) * 0.042, out - 0.05 * crease).with_y(y + 0.05 * crease * crease) + Vec3::Z * 0.08
    };
    for (fold, row) in (0..10).flat_map(|fold| (0..3).map(move |row| (fold, row))) {
        let corners = [at(fold, row), at(fold, row + 1), at(fold + 1, row + 1), at(fold + 1, row)];
        b.sheet(corners, CRIMSON.dimmed(if fold % 2 == 0 { 1.0 } else { 0.8 }));
    }
}

fn gauntlet(b: &mut Builder) {
    let [_, elbow, hand] = ARM;
    tube(b, 5, &[(elbow + Vec3::Y * 0.3, 0.0), (elbow, 0.22), (hand, 0.12)], STEEL);
    bead(b, hand, 0.18, IRON);
    for x in [-0.1, 0.0, 0.1] {
        spike(b, hand + Vec3::X * x, hand + vec3(1.6 * x, -0.42, -0.12), 0.06, STEEL);
    }
}

/// The keeper's key. It points along -z from the grip, with its bow behind the hand and its wards hanging down.
fn key(b: &mut Builder) {
    tube(b, 6, &[(Vec3::Z * 0.25, 0.085), (Vec3::NEG_Z * KEY, 0.085), (Vec3::NEG_Z * (KEY + 0.25), 0.0)], GOLD);
    let bow = |i: u8| {
        let way = Vec2::from_angle(f32::from(i) * TAU / 6.0) * 0.36;
        vec3(0.0, way.y, 0.6 + way.x)
    };
    (0..6).for_each(|i| b.rod(bow(i), bow(i + 1), 0.13, GOLD));
    [0.3, 1.25].into_iter().for_each(|along| bead(b, Vec3::NEG_Z * along, 0.14, IRON));
    b.slab(vec3(0.0, -0.3, 0.45 - KEY), vec3(0.11, 0.3, 0.8), GOLD);
    for (along, depth) in [(0.13, 0.68), (0.45, 0.5), (0.77, 0.68)] {
        b.slab(vec3(0.0, -depth, along - KEY), vec3(0.13, depth - 0.25, 0.18), GOLD);
    }
}
