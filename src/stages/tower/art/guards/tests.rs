//! What the simulation, the rooms and the frame budget rely on.

use super::{Posture, body_of, joints, lantern, piece};
use crate::art::biped::{HEAD, Impact, Recoil, WEAPON};
use crate::stages::tower::sim::guard::GUARDS;
use crate::stages::tower::sim::guard::GuardKind as Kind;
use glam::Vec3;

fn kinds() -> impl Iterator<Item = Kind> {
    GUARDS.iter().map(|row| row.kind)
}

/// The lowest and the highest point of a guard.
fn heights(kind: Kind, posture: &Posture) -> (f32, f32) {
    let (mesh, joints) = (piece(kind).mesh, joints(kind, posture));
    let points = mesh.positions.iter().zip(&mesh.joints);
    let heights = points.map(|(point, joint)| joints[usize::from(joint[0])].transform_point3((*point).into()).y);
    heights.fold((f32::MAX, f32::MIN), |(low, high), y| (low.min(y), high.max(y)))
}

#[test]
fn a_guard_keeps_to_its_triangles() {
    for kind in kinds() {
        let triangles = piece(kind).mesh.triangles();
        assert!(triangles <= 800, "{kind:?} has {triangles}");
    }
}

#[test]
fn each_blow_lands_where_the_rules_say() {
    let landing = Posture { alert: 1.0, attack: 1.5, ..Posture::default() };
    for (kind, [ahead, height]) in kinds().zip([[2.5, 1.15], [1.38, 1.15], [3.0, 0.5]]) {
        let tip = joints(kind, &landing)[WEAPON].transform_point3(body_of(kind).unwrap().tip());
        assert!(tip.with_x(0.0).distance(Vec3::new(0.0, height, -ahead)) < 0.05, "{kind:?} {tip}");
    }
}

#[test]
fn no_attack_goes_through_the_ceiling() {
    for (kind, step) in kinds().flat_map(|kind| (0..=60u8).map(move |step| (kind, f32::from(step)))) {
        for alert in [0.0, 0.5, 1.0] {
            let posture = Posture { alert, attack: step / 20.0, seconds: step, ..Posture::default() };
            assert!(heights(kind, &posture).1 < 3.7, "{kind:?} {posture:?}");
        }
    }
}

#[test]
fn the_lantern_shows_which_way_a_guard_faces() {
    let plain = Posture::default();
    for kind in kinds() {
        for posture in [plain, Posture { alert: 1.0, ..plain }, Posture { peering: 1.0, ..plain }] {
            assert!(lantern(kind, &joints(kind, &posture)).is_none_or(|flame| flame.z < -0.6), "{kind:?} {posture:?}");
        }
    }
}

#[test]
fn a_fallen_guard_lies_on_the_floor() {
    for kind in kinds() {
        let most = if matches!(kind, Kind::Brute | Kind::Knight | Kind::Steward) { 1.4 } else { 0.9 };
        let (low, high) = heights(kind, &Posture { fallen: 1.0, ..Posture::default() });
        assert!(low < 0.02 && high < most, "{kind:?} from {low} to {high}");
    }
}

#[test]
fn a_guard_buckles_at_a_takedowns_blow_and_does_not_rise_again() {
    for (kind, body) in kinds().filter_map(|kind| Some((kind, body_of(kind)?))) {
        let neck = |posture: &Posture| joints(kind, posture)[HEAD].transform_point3(body.neck).y;
        let standing = neck(&Posture::default());
        for ticks in (0..42u8).map(f32::from) {
            let recoil = Recoil { impact: Impact::POUNCE, way: Vec3::NEG_Z, ticks, strength: 1.0 };
            let share = neck(&Posture { recoil, fallen: ticks / 42.0, ..Posture::default() }) / standing;
            assert!(share < if ticks < 5.0 { 0.87 } else { 0.75 }, "{kind:?} is {share} of its height at {ticks}");
        }
    }
}
