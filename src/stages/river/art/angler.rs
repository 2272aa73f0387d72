//! The angler on the bank: 2.3 m tall, with the origin at the feet.

use crate::art::forms::{ball, eye, loft, spike, tube};
use crate::art::rig::{SkinBuilder, hinge, mirror, reach};
use crate::art::{Builder, Paint};
use crate::frame::SkinnedMesh;
use crate::math::{smoothstep, wave};
use glam::{Mat4, Vec3, vec3};

const LEATHER: Paint = Paint::hex(0x4A3434);
const WICKER: Paint = Paint::hex(0xD8B070);
const CREAM: Paint = Paint::hex(0xF8F0DC);

#[derive(Clone, Copy)]
struct Outfit {
    coat: Paint,
    waders: Paint,
    hat: Paint,
    band: Paint,
    beard: Paint,
    skin: Paint,
    /// The radius of the top of the hat.
    crown: f32,
}

const fn outfit([coat, waders, hat, band, beard, skin]: [u32; 6], crown: f32) -> Outfit {
    let (coat, waders, hat) = (Paint::hex(coat).glowing(0.15), Paint::hex(waders), Paint::hex(hat).glowing(0.15));
    Outfit { coat, waders, hat, band: Paint::hex(band), beard: Paint::hex(beard), skin: Paint::hex(skin), crown }
}

const OUTFITS: [Outfit; 3] = [
    outfit([0xF8C430, 0x34507C, 0xF8C430, 0x34507C, 0xF4F0E8, 0xF0B08C], 0.17),
    outfit([0xC8404C, 0x3C6450, 0x8C6840, 0xF0DCB0, 0xD87430, 0xF4BC98], 0.23),
    outfit([0x4884D0, 0x6C4C3C, 0xECD08C, 0xC8404C, 0x38303C, 0xB47C58], 0.03),
];

const FEET: usize = 0;
const TRUNK: usize = 1;
const HEAD: usize = 2;
const HAT: usize = 3;
const CHIN: usize = 4;
const BUTT: usize = 5;
const TIP: usize = 6;
/// The first joint of each side's upper arm and forearm.
const ARMS: [usize; 2] = [7, 9];

const WAIST: Vec3 = vec3(0.0, 0.85, 0.0);
const NECK: Vec3 = vec3(0.0, 1.6, 0.0);
const ARM: [Vec3; 3] = [vec3(0.38, 1.45, 0.0), vec3(0.46, 1.08, 0.0), vec3(0.46, 0.66, 0.0)];
/// The rod is modelled upright, gripped at the origin.
const ROD_TIP: Vec3 = vec3(0.0, 2.7, 0.0);

/// An angler at rest, in one of three outfits.
pub fn piece(variant: usize) -> SkinnedMesh {
    let (mut hide, outfit) = (SkinBuilder::default(), OUTFITS[variant % OUTFITS.len()]);
    hide.rigid_pair([FEET; 2], |b| {
        tube(b, 7, &[(vec3(0.24, 0.3, 0.0), 0.15), (vec3(0.18, 0.9, 0.0), 0.21)], outfit.waders);
        b.lathe(vec3(0.24, 0.0, 0.0), 7, &[[0.15, -0.1], [0.15, 0.3], [0.2, 0.36], [0.2, 0.45], [0.0, 0.45]], LEATHER);
        ball(b, [0.26, 0.06, -0.14], [0.16, 0.13, 0.27], LEATHER);
    });
    hide.supple(|at| (FEET, TRUNK, smoothstep(0.55, 1.0, at.y)), |b| trunk(b, outfit));
    hide.rigid(HEAD, |b| head(b, outfit));
    hide.rigid(HAT, |b| hat(b, outfit));
    hide.rigid(CHIN, |b| {
        let ring = |y, z, radii| ([0.0, y, z], radii, outfit.beard);
        let rings = [
            ring(1.2, -0.42, [0.0; 2]),
            ring(1.42, -0.3, [0.2, 0.13]),
            ring(1.6, -0.15, [0.28, 0.18]),
            ring(1.69, -0.1, [0.0; 2]),
        ];
        loft(b, 7, &rings);
    });
    hide.supple(|at| (BUTT, TIP, smoothstep(0.4, 3.4, at.y) / smoothstep(0.4, 3.4, ROD_TIP.y)), rod);
    hide.rigid_pair(ARMS, |b| {
        ball(b, ARM[0].into(), [0.17; 3], outfit.coat);
        tube(b, 7, &[(ARM[0], 0.16), (ARM[1], 0.13)], outfit.coat);
    });
    hide.rigid_pair(ARMS.map(|first| first + 1), |b| forearm(b, outfit));
    hide.piece()
}

fn trunk(b: &mut Builder, Outfit { coat, waders, .. }: Outfit) {
    let rings = [
        ([0.0, 0.6, 0.0], [0.0, 0.0], waders),
        ([0.0, 0.72, 0.0], [0.38, 0.3], waders),
        ([0.0, 0.95, 0.0], [0.46, 0.4], waders),
        ([0.0, 1.12, 0.0], [0.45, 0.39], coat),
        ([0.0, 1.48, 0.0], [0.38, 0.28], coat),
        ([0.0, 1.66, 0.0], [0.0, 0.0], coat),
    ];
    loft(b, 8, &rings);
    b.both_sides(|b, _| {
        let strap = [[1.08, -0.36], [1.5, -0.24], [1.6, 0.0], [1.5, 0.24], [1.08, 0.36]];
        tube(b, 4, &strap.map(|[y, z]| (vec3(0.21, y, z), 0.05)), waders);
        ball(b, [0.21, 1.12, -0.38], [0.05; 3], WICKER);
    });
    b.slab(vec3(-0.3, 0.68, 0.42), vec3(0.42, 0.32, 0.26), WICKER);
    b.slab(vec3(-0.3, 1.0, 0.42), vec3(0.46, 0.05, 0.3), LEATHER);
}

fn head(b: &mut Builder, Outfit { skin, beard, .. }: Outfit) {
    ball(b, [0.0, 1.8, -0.03], [0.26, 0.27, 0.26], skin);
    ball(b, [0.0, 1.78, 0.07], [0.27, 0.22, 0.22], beard);
    ball(b, [0.0, 1.79, -0.31], [0.075, 0.07, 0.08], Paint::of(skin.color.mix(OUTFITS[1].coat.color, 0.35)));
    ball(b, [0.0, 1.63, -0.2], [0.11, 0.09, 0.08], Paint::hex(0x501C2C));
    b.both_sides(|b, _| {
        eye(b, vec3(0.1, 1.87, -0.255), -15.0, 0.048, CREAM);
        ball(b, [0.27, 1.82, -0.03], [0.04, 0.07, 0.05], skin);
        spike(b, vec3(0.04, 1.93, -0.27), vec3(0.22, 1.95, -0.22), 0.04, beard);
        tube(
            b,
            5,
            &[(vec3(0.0, 1.73, -0.3), 0.03), (vec3(0.12, 1.7, -0.3), 0.06), (vec3(0.3, 1.74, -0.24), 0.0)],
            beard,
        );
    });
}

fn hat(b: &mut Builder, Outfit { hat, band, crown, .. }: Outfit) {
    let base = vec3(0.0, 2.0, -0.02);
    b.lathe(base, 10, &[[0.0, 0.0], [0.54, -0.05], [0.55, -0.02], [0.27, 0.06]], hat);
    b.lathe(base, 10, &[[0.28, 0.04], [0.26, 0.13]], band);
    b.lathe(base, 10, &[[0.26, 0.13], [crown, 0.3], [0.0, 0.32]], hat);
    tube(
        b,
        4,
        &[
            (base + vec3(0.26, 0.08, 0.0), 0.01),
            (base + vec3(0.32, 0.26, 0.12), 0.06),
            (base + vec3(0.34, 0.42, 0.3), 0.0),
        ],
        CREAM,
    );
}

fn forearm(b: &mut Builder, Outfit { coat, skin, .. }: Outfit) {
    ball(b, ARM[1].into(), [0.135; 3], coat);
    b.at(ARM[2], |b| {
        b.lathe(Vec3::ZERO, 7, &[[0.0, 0.11], [0.14, 0.11], [0.14, 0.18]], CREAM);
        b.lathe(Vec3::ZERO, 7, &[[0.12, 0.18], [0.13, 0.42]], coat);
        ball(b, [0.0; 3], [0.125, 0.14, 0.13], skin);
        ball(b, [-0.08, 0.0, -0.1], [0.05, 0.08, 0.05], skin);
        ball(b, [0.0, -0.16, -0.06], [0.042, 0.12, 0.042], skin);
    });
}

fn rod(b: &mut Builder) {
    b.lathe(Vec3::ZERO, 5, &[[0.0, -0.3], [0.05, -0.3], [0.045, 0.3], [0.0, 0.3]], LEATHER);
    let rings = [0.3, 0.8, 1.3, 1.7, 2.1, 2.4, ROD_TIP.y].map(|y| [0.04 - 0.009 * y, y]);
    b.lathe(Vec3::ZERO, 5, &rings, WICKER.glowing(0.3));
    ball(b, [0.0, 0.22, -0.1], [0.05, 0.1, 0.1], Paint::hex(0xB8C0D8));
}

/// The pose after `seconds`. `alarm` runs from 0 to 1, pointing and shouting; `cast` from -1, with
/// the rod wound back, through 0 at rest, to 1, flung forward.
pub fn joints(seconds: f32, alarm: f32, cast: f32) -> Vec<Mat4> {
    let (back, fling) = ((-cast).max(0.0), cast.max(0.0));
    let (sway, shout) = (wave(0.23 * seconds), alarm * (0.6 + 0.4 * wave(3.5 * seconds)));
    let feet = Mat4::from_translation(Vec3::Y * 0.12 * alarm * wave(1.4 * seconds).abs());
    let lean = 0.25 * back - 0.3 * fling - 0.12 * alarm;
    let trunk = feet * hinge(WAIST, 0.3 * cast - 0.25 * alarm, lean, 0.03 * sway);
    let glance = 0.25 * wave(0.09 * seconds) * (1.0 - alarm) + 0.25 * alarm - 0.3 * cast;
    let head = trunk * hinge(NECK, glance, 0.05 + 0.12 * shout - 0.6 * lean, 0.0);
    let hat = head
        * Mat4::from_translation(Vec3::Y * 0.16 * shout)
        * hinge(vec3(0.0, 2.0, 0.0), 0.0, 0.16 + 0.25 * alarm, 0.0);
    let chin = head * Mat4::from_translation(Vec3::Y * -0.13 * shout);

    let grip = vec3(0.3, 1.15, -0.55)
        + vec3(0.35, 0.75, 0.55) * back
        + vec3(0.0, 0.35, -0.15) * fling
        + vec3(0.25, 0.1, 0.1) * alarm * (1.0 - back);
    let tilt = -0.8 + 0.03 * sway + 0.3 * alarm * (1.0 - cast.abs()) + 1.25 * back - 0.25 * fling;
    let butt = trunk * Mat4::from_translation(grip) * Mat4::from_rotation_x(tilt);
    let tip = butt * hinge(Vec3::Y * 0.9, 0.0, -0.25 + 0.04 * wave(0.7 * seconds) + 0.65 * back - 0.1 * fling, 0.0);

    let pointing = vec3(-0.3, 1.6 + 0.06 * shout, -0.8);
    let free_hand = vec3(-0.5, 0.98, -0.14).lerp(pointing, alarm.max(0.7 * back));
    let mut joints = vec![feet, trunk, head, hat, chin, butt, tip];
    for (side, hand) in [free_hand, grip].into_iter().enumerate() {
        let rest = ARM.map(|joint| joint * mirror(side));
        joints.extend(reach(trunk, rest, trunk.transform_point3(hand), vec3(1.0, -0.6, 0.5) * mirror(side)));
    }
    joints
}

/// Where the line leaves the rod in the pose that [`joints`] gives.
pub fn rod_tip(seconds: f32, alarm: f32, cast: f32) -> Vec3 {
    joints(seconds, alarm, cast)[TIP].transform_point3(ROD_TIP)
}
