//! Sets a whole warden's bones from its stance and its gait.

use super::Posture;
use super::body::*;
use crate::art::biped::*;
use crate::art::rig::{hinge, mirror};
use crate::math::{smoothstep, wave};
use glam::{Mat4, Vec3};

/// Metres between two hands on a haft.
const HANDS_APART: f32 = 0.42;

/// Where each bone is before any breaking.
pub fn bones(body: &Body, posture: &Posture) -> Bones {
    let (stance, carriage) =
        (stance(&body.moves, posture), posture.recoil.carriage(body.waist) * carriage(body, posture));
    let nod = -0.5 * (1.0 - posture.awake) - 0.6 * posture.awake * stance.lean;
    let mut bones = spine([body.waist, body.neck], &stance, carriage, nod);
    arms(body, &stance, carriage, &mut bones);
    if let Some(legs) = &body.legs {
        legs.walk(&stance, posture.walked, posture.pace, &mut bones);
    }
    let flight = posture.recoil.flight(body.waist);
    bones.map(|bone| flight * bone)
}

fn stance(moves: &Moves, posture: &Posture) -> Stance {
    let fighting = moves.blow.stance(moves.guard, posture.attack, posture.seconds);
    let fighting = Stance { hand: fighting.hand + Vec3::Y * moves.beat * wave(1.6 * posture.seconds), ..fighting };
    posture.recoil.stance(moves.asleep.toward(fighting, smoothstep(0.0, 1.0, posture.awake)))
}

/// How breathing and travel move all that is above the legs.
fn carriage(body: &Body, posture: &Posture) -> Mat4 {
    let breath = posture.awake * wave(0.45 * posture.seconds);
    if let Some(legs) = &body.legs {
        return legs.carriage(body.waist, breath, posture.walked, posture.pace);
    }
    let (roll, tilt) = (0.03 * posture.awake * wave(0.3 * posture.seconds), 0.07 * posture.pace);
    Mat4::from_translation(Vec3::Y * 0.05 * breath) * hinge(body.waist, 0.0, tilt.z, roll - tilt.x)
}

fn arms(body: &Body, stance: &Stance, carriage: Mat4, bones: &mut Bones) {
    let held = carriage * stance.held();
    bones[WEAPON] = held * Mat4::from_scale(Vec3::splat(stance.size));
    let free = |side: usize| carriage.transform_point3(stance.hand * mirror(1 - side));
    let on_haft = |along: f32| held.transform_point3(Vec3::NEG_Z * along);
    let hands = match body.hold {
        Hold::OneHand => [free(0), on_haft(0.0)],
        Hold::TwoHands => [on_haft(0.0), on_haft(HANDS_APART)],
        Hold::Conjured => [free(0), free(1)],
    };
    bend_arms(body.arm, hands, bones);
}
