//! The hound: deep in the chest and long in the nose, in a crimson coat and a spiked collar.

use super::Posture;
use super::paints::*;
use super::parts::profile;
use crate::art::forms::{loft, spike, tube};
use crate::art::rig::{SkinBuilder, hinge, mirror};
use crate::art::{Builder, Paint};
use crate::frame::SkinnedMesh;
use crate::math::{progress, smoothstep, wave};
use glam::{Mat4, Vec3, vec3};

const FUR: Paint = Paint::hex(0x8C7468).glowing(0.35);
const TRUNK: usize = 0;
const HEAD: usize = 1;
const JAW: usize = 2;
const TAIL: usize = 3;
/// The joints of the fore legs and the hind legs, each left and right, and the top of the right one of each.
const LEGS: [([usize; 2], Vec3); 2] = [([4, 5], vec3(0.17, 0.75, -0.42)), ([6, 7], vec3(0.16, 0.8, 0.5))];
const NECK: Vec3 = vec3(0.0, 0.95, -0.5);
const CHEEK: Vec3 = vec3(0.0, 1.1, -0.85);
const RUMP: Vec3 = vec3(0.0, 0.92, 0.65);
/// Metres in a pair of steps.
const STRIDE: f32 = 1.5;

pub fn piece() -> SkinnedMesh {
    let mut hide = SkinBuilder::default();
    let trunk = [
        (0.75, 0.88, 0.0, FUR),
        (0.55, 0.86, 0.2, FUR),
        (0.2, 0.88, 0.18, CRIMSON),
        (-0.35, 0.8, 0.33, FUR),
        (-0.66, 0.84, 0.0, FUR),
    ];
    hide.rigid(TRUNK, |b| loft(b, 6, &trunk.map(|(z, y, girth, paint)| ([0.0, y, z], [0.8 * girth, girth], paint))));
    hide.rigid(HEAD, head);
    hide.rigid(JAW, |b| tube(b, 4, &[(CHEEK, 0.1), (CHEEK + vec3(0.0, -0.05, -0.42), 0.05)], NOSE));
    hide.rigid(TAIL, |b| {
        tube(b, 4, &[(RUMP, 0.07), (RUMP + vec3(0.0, 0.2, 0.3), 0.06), (RUMP + vec3(0.0, 0.55, 0.36), 0.0)], FUR)
    });
    for ((joints, top), hock) in LEGS.into_iter().zip([0.02, 0.16]) {
        let leg = [
            (top, 0.15),
            (top.with_y(0.36) + Vec3::Z * hock, 0.06),
            (top.with_y(0.06), 0.06),
            (top.with_y(0.04) - Vec3::Z * 0.2, 0.0),
        ];
        hide.rigid_pair(joints, |b| tube(b, 4, &leg, FUR));
    }
    hide.piece()
}

fn head(b: &mut Builder) {
    let rings = [
        (-0.4, 0.9, 0.22, BRASS),
        (-0.56, 1.04, 0.22, FUR),
        (-0.78, 1.22, 0.2, FUR),
        (-0.98, 1.2, 0.12, FUR),
        (-1.32, 1.16, 0.08, SOOT),
        (-1.4, 1.18, 0.0, SOOT),
    ];
    loft(b, 6, &rings.map(|(z, y, girth, paint)| ([0.0, y, z], [girth; 2], paint)));
    spike(b, vec3(0.0, 1.1, -0.42), vec3(0.0, 1.36, -0.28), 0.06, STEEL);
    b.both_sides(|b, _| {
        b.at(Vec3::X * 0.12, |b| profile(b, &[[0.62, 1.3], [0.82, 1.34], [0.66, 1.68]], 0.04, LEATHER));
        spike(b, vec3(0.15, 1.29, -0.84), vec3(0.12, 1.26, -1.0), 0.05, LIGHT);
        spike(b, vec3(0.06, 1.12, -1.24), vec3(0.06, 0.98, -1.24), 0.03, CREAM);
    });
}

/// Every joint. It lies down to sleep or lap, crouches through a wind-up, springs at the blow, and rolls on to its side when it falls.
pub fn joints(posture: &Posture) -> Vec<Mat4> {
    let &Posture { seconds, walked, attack, drowse, alert, peering, .. } = posture;
    let (speed, fallen) = (posture.pace.length(), smoothstep(0.0, 0.7, posture.fallen));
    let (crouch, spring) =
        (smoothstep(0.0, 0.6, attack) * smoothstep(1.1, 0.85, attack), wave(progress(0.85, 2.2, attack) / 2.0));
    let lying = drowse * (1.0 - fallen);
    let phase = walked / (STRIDE + 0.25 * speed);
    let lift = 0.015 * speed * wave(2.0 * phase) - 0.25 * crouch + 0.5 * spring;
    let trunk = Mat4::from_translation(vec3(0.0, lift - 0.55 * fallen.max(lying), 0.0))
        * posture.recoil.carriage(NECK)
        * hinge(Vec3::Y * 0.8, 0.0, 0.3 * spring - 0.2 * crouch, 1.5 * fallen);
    let sniff = (1.0 - alert) * (0.25 + 0.4 * peering + 0.06 * wave(3.0 * seconds));
    let head = trunk * hinge(NECK, 0.0, -sniff.max(drowse * (0.75 + 0.05 * wave(0.5 * seconds))), 0.0);
    let jaw = head * hinge(CHEEK, 0.0, -0.15 - 0.2 * alert - 0.6 * crouch.max(spring), 0.0);
    let tail = trunk * hinge(RUMP, 0.0, 0.5 * alert, 0.5 * wave(2.5 * seconds) * (1.0 - fallen));
    let legs = LEGS.into_iter().zip([1.0, -1.0]).flat_map(|((_, top), end)| {
        [0, 1].map(|side| {
            // A trot: each foot goes with the one across from it.
            let swing = (0.3 * speed).min(0.9) * wave(phase) * end * mirror(side).x;
            trunk * hinge(top * mirror(side), 0.0, swing + end * (spring + 0.8 * crouch) + 1.45 * lying, 0.0)
        })
    });
    [trunk, head, jaw, tail].into_iter().chain(legs).collect()
}
