//! The trail of a blade. It is drawn from the attack's own angle, reach and timeline, so that what
//! it touches is what the attack hits.

use crate::art::translucent::{band, steps};
use crate::frame::{Mesh, Rgb};
use crate::math::{direction, progress, smoothstep};
use crate::sim::combat::{Attack, Delivery};
use glam::{FloatExt, Vec3};

const WHITE: Rgb = Rgb::hex(0xFFFFFF);
/// Degrees under which a blow is a stab.
const NARROW: f32 = 30.0;

/// The trail of a blow `angle` degrees wide at a phase, about the attacker's chest and facing -z; none outside the swing.
pub fn mesh(attack: Attack, angle: f32, phase: f32, color: Rgb) -> Option<Mesh> {
    let Delivery::Melee { reach, .. } = attack.tuning().delivery else { return None };
    // The tail sets off late, and catches up in the recovery.
    let (head, tail, strength) = (progress(1.0, 2.0, phase), progress(1.7, 2.6, phase), smoothstep(2.6, 2.1, phase));
    if head == 0.0 || strength == 0.0 || matches!(attack, Attack::Slam | Attack::Furrow | Attack::Kindle) {
        return None;
    }
    let mut mesh = Mesh::default();
    if angle < NARROW {
        for aside in [Vec3::X, Vec3::Y] {
            let rib = |share: f32| {
                let at = Vec3::NEG_Z * reach * (0.2 + 0.8 * tail).lerp((2.0 * head).min(1.0), share);
                let half = aside * 0.42 * (share * 4.0).min(1.0) * (1.0 - share);
                [
                    (at - half, color, 0.5 * strength),
                    (at, WHITE, strength * share.sqrt()),
                    (at + half, color, 0.5 * strength),
                ]
            };
            band(&mut mesh, steps(4).map(rib));
        }
    } else {
        // From right to left; a whirl starts where the blade is held, at the side.
        let first = (angle / 2.0).min(90.0);
        let rib = |share: f32| {
            let way = direction((first - angle * tail.lerp(head, share)).to_radians()) * reach;
            let opacity = strength * share.sqrt();
            [
                (0.95 - 0.55 * share, color, 0.0),
                (0.9, color, 0.85 * opacity),
                (0.94, WHITE, opacity),
                (1.0, WHITE, opacity),
            ]
            .map(|(out, color, opacity)| (way * out, color, opacity))
        };
        band(&mut mesh, steps(20).map(rib));
    }
    Some(mesh)
}
