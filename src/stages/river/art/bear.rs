//! The bear that fishes in the river. Its origin is on the water's surface.

use crate::art::forms::{ball, eye, loft, spike, tube};
use crate::art::rig::{SkinBuilder, aim, hinge, mirror, reach};
use crate::art::{Builder, Paint};
use crate::frame::{Mesh, SkinnedMesh};
use crate::math::{smoothstep, wave};
use glam::{FloatExt, Mat4, Vec3, vec3};

const FUR: Paint = Paint::hex(0x7C4C34);
const GRIZZLE: Paint = Paint::hex(0x9C663E);
const WET: Paint = Paint::hex(0x54342C);
const MUZZLE: Paint = Paint::hex(0xE2BC88);
const NOSE: Paint = Paint::hex(0x241C2C);
const IVORY: Paint = Paint::hex(0xFFF4DC).glowing(0.4);
const MOUTH: Paint = Paint::hex(0xB83C4C).glowing(0.2);

const RUMP: usize = 0;
const CHEST: usize = 1;
const HEAD: usize = 2;
const JAW: usize = 3;
/// The first joint of each side's upper arm, forearm, paw, thigh and shin.
const LIMBS: [usize; 2] = [4, 9];

const HIPS: Vec3 = vec3(0.0, 0.0, 0.15);
const WAIST: Vec3 = vec3(0.0, 0.8, 0.15);
const NECK: Vec3 = vec3(0.0, 1.95, -0.2);
const JAW_HINGE: Vec3 = vec3(0.0, 1.95, -0.68);
const ARM: [Vec3; 3] = [vec3(0.8, 1.5, -0.1), vec3(1.0, 0.72, -0.1), vec3(1.0, 0.0, -0.1)];
const CLAWS: Vec3 = vec3(1.0, -0.68, -0.1);
const LEG: [Vec3; 3] = [vec3(0.6, -0.15, 0.2), vec3(0.95, 0.1, -0.65), vec3(0.85, -0.75, -0.6)];

/// The old bear at rest: grey with age, and as yet the size of any other.
pub fn old_piece() -> SkinnedMesh {
    let bear = piece();
    let mut mesh = Mesh::clone(&bear.mesh);
    for [red, green, blue, _] in &mut mesh.colors {
        let grey = red.saturating_add(*red / 4);
        (*red, *green, *blue) = (grey, green.midpoint(grey).max(*green), blue.midpoint(grey).midpoint(grey).max(*blue));
    }
    SkinnedMesh { mesh: mesh.into(), ..bear }
}

/// The bear at rest.
pub fn piece() -> SkinnedMesh {
    let mut hide = SkinBuilder::default();
    hide.supple(|at| (RUMP, CHEST, smoothstep(0.2, 1.3, at.y)), trunk);
    hide.rigid(HEAD, head);
    hide.rigid(JAW, jaw);
    let limb = |bone: usize| LIMBS.map(|first| first + bone);
    hide.rigid_pair(limb(0), |b| {
        ball(b, ARM[0].into(), [0.46, 0.5, 0.5], GRIZZLE);
        tube(b, 8, &[(ARM[0], 0.46), (ARM[0].midpoint(ARM[1]), 0.44), (ARM[1], 0.35)], FUR);
    });
    hide.rigid_pair(limb(1), |b| {
        ball(b, ARM[1].into(), [0.37; 3], FUR);
        let ring = |share, radius, paint| (ARM[1].lerp(ARM[2], share).into(), [radius; 2], paint);
        loft(b, 8, &[ring(0.0, 0.36, FUR), ring(0.45, 0.35, WET), ring(1.0, 0.26, WET)]);
    });
    hide.rigid_pair(limb(2), paw);
    hide.rigid_pair(limb(3), |b| {
        ball(b, LEG[0].into(), [0.6; 3], WET);
        tube(b, 8, &[(LEG[0], 0.6), (LEG[1], 0.42)], FUR);
        ball(b, LEG[1].into(), [0.43; 3], FUR);
    });
    hide.rigid_pair(limb(4), |b| {
        tube(b, 8, &[(LEG[1], 0.41), (LEG[2], 0.3)], WET);
        ball(b, (LEG[2] - Vec3::Z * 0.16).into(), [0.33, 0.17, 0.5], WET);
    });
    hide.piece()
}

fn trunk(b: &mut Builder) {
    let rings = [
        ([0.0, -0.9, 0.2], [0.0, 0.0], WET),
        ([0.0, -0.75, 0.2], [0.8, 0.75], WET),
        ([0.0, -0.2, 0.17], [1.1, 1.03], WET),
        ([0.0, 0.28, 0.15], [1.1, 1.02], FUR),
        ([0.0, 0.85, 0.15], [0.96, 0.88], FUR),
        ([0.0, 1.4, 0.15], [0.95, 0.86], GRIZZLE),
        ([0.0, 1.85, 0.15], [0.76, 0.76], GRIZZLE),
        ([0.0, 2.16, 0.2], [0.42, 0.46], GRIZZLE),
        ([0.0, 2.26, 0.22], [0.0, 0.0], GRIZZLE),
    ];
    loft(b, 10, &rings);
    ball(b, [0.0, -0.1, 1.2], [0.2; 3], FUR);
    ball(b, [0.0, 0.5, -0.45], [0.66, 0.75, 0.46], GRIZZLE);
    // A pale bib of shaggy fur.
    for (x, length) in [(-0.4, 0.5), (-0.2, 0.72), (0.0, 0.88), (0.2, 0.72), (0.4, 0.5)] {
        let z = -0.6 + 0.6 * x * x;
        spike(b, vec3(x, 1.72, z + 0.08), vec3(0.8 * x, 1.72 - length, z - 0.26), 0.26, MUZZLE.dimmed(0.85));
    }
}

fn head(b: &mut Builder) {
    let rings = [
        ([0.0, 2.05, 0.15], [0.0, 0.0], FUR),
        ([0.0, 2.08, -0.1], [0.54, 0.48], FUR),
        ([0.0, 2.12, -0.45], [0.64, 0.53], GRIZZLE),
        ([0.0, 2.14, -0.78], [0.5, 0.42], GRIZZLE),
        ([0.0, 2.1, -0.96], [0.29, 0.21], MUZZLE),
        ([0.0, 2.07, -1.33], [0.22, 0.15], MUZZLE),
        ([0.0, 2.07, -1.39], [0.0, 0.0], MUZZLE),
    ];
    loft(b, 8, &rings);
    ball(b, [0.0, 2.16, -1.35], [0.14, 0.095, 0.1], NOSE);
    b.both_sides(|b, _| {
        ball(b, [0.45, 2.6, -0.4], [0.2, 0.21, 0.11], FUR);
        ball(b, [0.45, 2.6, -0.47], [0.115, 0.125, 0.06], MUZZLE);
        eye(b, vec3(0.25, 2.31, -0.86), -22.0, 0.075, Paint::hex(0xFFC860));
        tube(b, 4, &[(vec3(0.1, 2.36, -0.93), 0.0), (vec3(0.2, 2.4, -0.9), 0.06), (vec3(0.41, 2.46, -0.74), 0.0)], WET);
        spike(b, vec3(0.14, 1.98, -1.24), vec3(0.14, 1.8, -1.25), 0.05, IVORY);
        for (y, x) in [(2.12, 0.84), (1.88, 0.76)] {
            spike(b, vec3(0.42, y, -0.52), vec3(x, y - 0.2, -0.36), 0.24, GRIZZLE);
        }
    });
}

fn jaw(b: &mut Builder) {
    let rings = [
        ([0.0, 1.86, -0.6], [0.34, 0.18], MUZZLE),
        ([0.0, 1.86, -0.95], [0.25, 0.11], MUZZLE),
        ([0.0, 1.88, -1.24], [0.16, 0.075], MUZZLE),
        ([0.0, 1.88, -1.28], [0.0, 0.0], MUZZLE),
    ];
    loft(b, 6, &rings);
    ball(b, [0.0, 1.96, -0.88], [0.19, 0.08, 0.34], MOUTH);
    b.both_sides(|b, _| spike(b, vec3(0.1, 1.92, -1.17), vec3(0.1, 2.08, -1.18), 0.04, IVORY));
}

/// The right paw, hanging with its palm toward +z.
fn paw(b: &mut Builder) {
    b.at(ARM[2], |b| {
        ball(b, [0.0, -0.14, 0.0], [0.37, 0.34, 0.24], WET);
        ball(b, [0.0, -0.16, 0.17], [0.2, 0.17, 0.09], MUZZLE.dimmed(0.7));
        for x in [-0.24, -0.08, 0.08, 0.24] {
            let points =
                [(vec3(x, -0.28, -0.06), 0.08), (vec3(1.2 * x, -0.52, -0.09), 0.06), (vec3(1.3 * x, -0.72, 0.03), 0.0)];
            tube(b, 4, &points, IVORY);
        }
    });
}

/// The pose after `seconds`. `rear` runs from 0, sitting and watching, to 1, reared up with a paw
/// raised. `paw` is a point about 2.9 m ahead, and how far from 0 to 1 the right claws have gone to it.
pub fn joints(seconds: f32, rear: f32, paw: Option<(Vec3, f32)>) -> Vec<Mat4> {
    let (prey, strike) = paw.unwrap_or((Vec3::NEG_Z, 0.0));
    let (bearing, breath) = (libm::atan2f(-prey.x, -prey.z), wave(0.3 * seconds));
    let (up, calm) = (rear * (1.0 - strike), (1.0 - rear) * (1.0 - strike));
    let lunge = prey.with_y(0.0).normalize_or_zero() * 0.35 * strike + Vec3::Y * (0.95 * up + 0.25 * strike);
    let lean = (0.1 * up - 0.14 * calm).lerp(-0.55, strike);
    let rump = Mat4::from_translation(lunge) * hinge(HIPS, bearing * strike, lean, 0.03 * up * wave(0.9 * seconds));
    let chest = rump
        * hinge(WAIST, 0.45 * strike - 0.3 * up, 0.02 * breath - 0.12 * calm - 0.2 * strike, 0.14 * up - 0.2 * strike);
    let glance = calm * 0.45 * (1.6 * wave(0.11 * seconds)).clamp(-1.0, 1.0) + up * (0.3 + 0.1 * wave(2.0 * seconds));
    let head = chest
        * hinge(
            NECK,
            glance - 0.35 * strike,
            0.08 * calm + 0.05 * up + 0.4 * strike,
            0.08 * calm * wave(0.17 * seconds),
        );
    let jaw = head * hinge(JAW_HINGE, 0.0, -0.04 - 0.02 * breath - 0.7 * rear.max(0.7 * strike), 0.0);

    let mut joints = vec![rump, chest, head, jaw];
    for side in 0..2 {
        let flip = mirror(side);
        // The claws, and the way that they point.
        let resting = (vec3(0.55, -0.2 + 0.04 * breath, -1.5) * flip, vec3(0.0, -0.8, -0.6));
        let raised =
            [(vec3(-1.35, 1.6, -1.35), vec3(0.0, -0.5, -0.85)), (vec3(1.45, 4.3, -0.55), vec3(0.0, 0.85, -0.5))][side];
        let (mut claws, mut way) = (resting.0.lerp(raised.0, rear), resting.1.lerp(raised.1, rear));
        claws += vec3(0.3 * flip.x, 0.0, -0.6) * 4.0 * rear * (1.0 - rear);
        if side == 1 {
            claws = claws.lerp(prey, strike) + vec3(0.3, 0.3, -0.7) * 4.0 * strike * (1.0 - strike) * rear;
            way = way.lerp(prey.normalize_or_zero() - Vec3::Y * 0.6, strike);
        } else {
            claws = claws.lerp(chest.transform_point3(vec3(-1.5, 0.1, -0.5)), strike);
        }
        let wrist = claws - way.normalize_or(Vec3::NEG_Z) * ARM[2].distance(CLAWS);
        let arm = reach(chest, ARM.map(|joint| joint * flip), wrist, vec3(flip.x, -0.3, 0.6));
        joints.extend(arm);
        joints.push(aim(chest * Mat4::from_rotation_x(1.4), [ARM[2] * flip, CLAWS * flip], [wrist, claws]));
        joints.extend(reach(rump, LEG.map(|joint| joint * flip), LEG[2] * flip, vec3(0.4 * flip.x, 0.5, -1.0)));
    }
    joints
}
