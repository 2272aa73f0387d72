//! Every animation on every body.

use crate::binding::vertices;
use crate::build::everyone;
use glam::{Mat4, Vec3};
use headwater::art::heroes::HEROES;
use headwater::art::{gaits, moves};
use headwater::avatar::cape::wing::Wing;
use headwater::avatar::cape::{self, COLUMNS, Cape};
use headwater::avatar::{Bone, Pose, Side, Stance, first_person};
use headwater::math::nearest_on;
use headwater::view::Hero;

const ATTACKS: [fn(f32) -> Stance; 4] = [moves::thrust, moves::sweep, moves::whirl, moves::cast];

/// Moments of each animation, and whether a foot is down in them.
pub fn stances() -> impl Iterator<Item = (Stance, bool)> {
    (0..20).map(|i| i as f32 / 20.0).flat_map(|t| {
        let is_planted = t % 0.5 < 0.11;
        let grounded = [gaits::idle(t), gaits::guard(t)].map(|stance| (stance, true));
        let others = [gaits::leap(2.0 * t - 1.0), gaits::slide(t), gaits::stumble(t), gaits::fallen()]
            .map(|stance| (stance, false));
        grounded.into_iter().chain(others).chain([(gaits::run(t, 6.0), is_planted)]).chain(moves_at(t))
    })
}

/// The same for the third-person moves, `t` of the way through each.
fn moves_at(t: f32) -> impl Iterator<Item = (Stance, bool)> {
    let grounded = [moves::surf(t), moves::reel(t), moves::crouch(), moves::triumph(t)];
    let grounded = grounded.into_iter().chain(ATTACKS.map(|attack| attack(3.0 * t))).map(|stance| (stance, true));
    let grounded = grounded.chain([(moves::takedown(3.0 * t - 1.0), t > 0.67)]);
    let jogs = [0.0, 0.3, 0.6, 1.0].map(|pace| (moves::jog(t, moves::stride(pace), pace), t % 0.5 < 0.11));
    grounded.chain(jogs).chain([moves::tuck(), moves::glide(t, t)].map(|stance| (stance, false)))
}

#[test]
fn limbs_keep_their_lengths_and_stay_joined() {
    for (name, character) in everyone() {
        let body = character.body();
        for (stance, _) in stances() {
            let pose = Pose::new(&body.skeleton, &stance);
            // A bone's matrix is rigid, so one that still meets its parent's has not stretched it.
            for (bone, parent) in Bone::ALL.into_iter().filter_map(|bone| Some((bone, bone.parent()?))) {
                let [own, parents] =
                    [bone, parent].map(|rider| pose.matrix(rider).transform_point3(body.skeleton[bone]));
                // An arm that hangs from a collar bone keeps its distance from that instead.
                let side = Side::BOTH.into_iter().find(|side| side.arm()[0] == bone);
                let gap = match side.and_then(|side| body.skeleton.collars[side as usize]) {
                    Some(collar) => own.distance(pose.carry(parent, collar)) - body.skeleton[bone].distance(collar),
                    None => own.distance(parents),
                };
                assert!(gap.abs() < 1e-3, "{name}: {bone:?}");
                assert!((pose.matrix(bone).determinant() - 1.0).abs() < 1e-3, "{name}: {bone:?}");
            }
        }
    }
}

#[test]
fn feet_meet_the_floor_and_never_go_through_it() {
    for (name, character) in everyone() {
        let body = character.body();
        for (i, (stance, is_planted)) in stances().enumerate() {
            let feet = vertices(&body, &stance)
                .into_iter()
                .filter(|vertex| [Bone::LeftFoot, Bone::RightFoot].contains(&vertex.1));
            let lowest = feet.map(|vertex| vertex.0.y).fold(f32::INFINITY, f32::min);
            assert!(lowest > -0.015 && (!is_planted || lowest < 0.015), "{name}: {lowest} m in stance {i}");
        }
    }
}

#[test]
fn a_sprinters_knee_comes_through_smoothly_and_no_higher_than_the_waist() {
    let skeleton = Hero::default().skeleton().clone();
    let thigh = |step: u8| {
        let pose = Pose::new(&skeleton, &moves::jog(f32::from(step) / 100.0, moves::stride(1.0), 1.0));
        (pose.joint(Bone::LeftLowerLeg) - pose.joint(Bone::LeftUpperLeg)).normalize()
    };
    for step in 0..100 {
        assert!(thigh(step).y < 0.35 && thigh(step).angle_between(thigh(step + 1)) < 0.35, "{step}: {}", thigh(step));
    }
}

#[test]
fn a_planted_foot_does_not_skate() {
    for (name, character) in everyone() {
        let (skeleton, stride) = (character.body().skeleton, 6.0);
        let foot_on_ground = |phase: f32| {
            let travelled = phase * stride * skeleton.reach(Side::Left.leg());
            Pose::new(&skeleton, &gaits::run(phase, stride)).joint(Bone::LeftFoot) - Vec3::Z * travelled
        };
        for phase in [0.02, 0.05, 0.1] {
            assert!(foot_on_ground(phase).distance(foot_on_ground(0.0)) < 0.005, "{name} at {phase}");
        }
    }
}

#[test]
fn nor_does_it_at_any_pace() {
    for (name, character) in everyone() {
        let skeleton = character.body().skeleton;
        for pace in [0.0, 0.15, 0.4, 0.7, 1.0] {
            let stride = moves::stride(pace);
            let foot_on_ground = |phase: f32| {
                let travelled = phase * stride * skeleton.reach(Side::Left.leg());
                Pose::new(&skeleton, &moves::jog(phase, stride, pace)).joint(Bone::LeftFoot) - Vec3::Z * travelled
            };
            for phase in [0.1, 0.3, 0.55].map(|passed| passed / stride) {
                assert!(foot_on_ground(phase).distance(foot_on_ground(0.0)) < 0.01, "{name} at {pace}, {phase}");
            }
        }
    }
}

#[test]
fn an_attack_leaves_the_guard_and_comes_back_without_a_jump() {
    for (name, character) in everyone() {
        let skeleton = character.body().skeleton;
        let blade = |stance: Stance| Pose::new(&skeleton, &stance).grip().transform_point3(Vec3::Y);
        let on_guard = blade(gaits::guard(0.0));
        for (i, attack) in ATTACKS.into_iter().enumerate() {
            let path: Vec<Vec3> = (0..=600).map(|step| blade(attack(step as f32 / 200.0))).collect();
            assert!(path[0].distance(on_guard).max(path[600].distance(on_guard)) < 1e-3, "{name}: attack {i}");
            let longest = path.windows(2).map(|pair| pair[0].distance(pair[1])).fold(0.0, f32::max);
            assert!(longest < 0.12, "{name}: {longest} m in attack {i}");
        }
    }
}

#[test]
fn a_blow_points_the_blade_the_same_way_on_every_body() {
    let ahead = [moves::thrust(1.5), moves::thrust(2.3), moves::sweep(1.5)].map(|stance| (stance, Vec3::NEG_Z));
    for (name, character) in everyone() {
        let mut hero = Hero::new(character.body());
        for (stance, way) in ahead.into_iter().chain([(moves::whirl(1.5), Vec3::X)]) {
            hero.strike(stance, Vec3::ZERO, 0.0);
            let [[hilt, tip], surged] = [1.0, 2.4].map(|drawn| hero.blade_ends(Mat4::IDENTITY, drawn));
            assert!((tip - hilt).normalize().dot(way) > 0.999, "{name}: from {hilt} to {tip}");
            assert!(surged[0].distance(hilt) < 1e-4 && surged[1].distance(hilt.lerp(tip, 2.4)) < 1e-3, "{name}");
        }
    }
}

#[test]
fn the_wing_opens_wider_than_the_arms_narrows_in_a_dive_and_furls() {
    for (name, character) in everyone() {
        let skeleton = character.body().skeleton;
        let [level, diving] = [0.0, 1.0].map(|dive| Pose::new(&skeleton, &moves::glide(0.0, dive)));
        let (cape, mut wing) = (Cape::new(&level), Wing::default());
        wing.spread(1.0);
        wing.update(0.15);
        let span = |pose: &Pose| -> f32 {
            let reach =
                |side| wing.knots(pose, &cape, side).into_iter().map(|knot| side.of(knot).x).fold(0.0, f32::max);
            Side::BOTH.map(reach).iter().sum()
        };
        let (open, stooping) = (span(&level), span(&diving));
        assert!(open > 3.0 * skeleton[Bone::RightHand].x && stooping < 0.75 * open, "{name}: {open} m, {stooping} m");
        assert!(name != "wayfarer" || (3.2..3.7).contains(&open), "{open} m");
        wing.spread(0.0);
        wing.update(0.25);
        assert!(wing.is_furled(), "{name}");
    }
}

#[test]
fn fingers_open_past_the_fist_and_move_nothing_but_their_own_hand() {
    for (name, character) in everyone().into_iter().take(HEROES.len() + 1) {
        let (body, mut stance) = (character.body(), gaits::guard(0.0));
        let (fist, wrist) = (vertices(&body, &stance), Pose::new(&body.skeleton, &stance).joint(Bone::LeftHand));
        stance.arms[0].open = 1.0;
        let flat = vertices(&body, &stance);
        let [short, long] = [&fist, &flat].map(|all| {
            let hand = all.iter().filter(|vertex| vertex.1 == Bone::LeftHand);
            hand.map(|vertex| vertex.0.distance(wrist)).fold(0.0, f32::max)
        });
        assert!(long > 1.1 * short, "{name}: {short} m, {long} m");
        assert!(fist.iter().zip(flat).all(|(a, b)| a.1 == Bone::LeftHand || a.0 == b.0), "{name}");
    }
}

#[test]
fn a_sprint_leans_far_further_than_a_jog_and_flies_the_cape_level_with_the_shoulders() {
    for (name, character) in everyone() {
        let skeleton = character.body().skeleton;
        let pose = |phase: f32, pace: f32| Pose::new(&skeleton, &moves::jog(phase, moves::stride(pace), pace));
        let [jog, sprint] =
            [0.35, 1.0].map(|pace| pose(0.0, pace).matrix(Bone::Chest).y_axis.truncate().angle_between(Vec3::Y));
        assert!(jog < 0.3 && sprint > 0.7, "{name}: {jog}, {sprint}");
        let (mut cape, mut slopes) = (Cape::new(&pose(0.0, 1.0)), Vec::new());
        for frame in 0..180 {
            cape.update(&pose(frame as f32 / 32.0, 1.0), Vec3::Z * 10.0, 1.0 / 60.0);
            let [collar, hem] = [COLUMNS / 2, cape.knots().len() - 1 - COLUMNS / 2].map(|knot| cape.knots()[knot]);
            slopes.extend((frame >= 60).then(|| (hem - collar).normalize().y));
        }
        let (mean, highest) = (slopes.iter().sum::<f32>() / 120.0, slopes.iter().copied().fold(-1.0, f32::max));
        assert!(mean.abs() < 0.3 && highest > mean + 0.03, "{name}: {mean}, up to {highest}");
    }
}

#[test]
fn the_socket_stays_in_the_hand() {
    for (name, character) in everyone() {
        let skeleton = character.body().skeleton;
        for (stance, _) in stances() {
            let pose = Pose::new(&skeleton, &stance);
            let gap = pose.grip().w_axis.truncate().distance(pose.joint(Bone::RightHand));
            assert!(gap < skeleton.girths[Bone::RightHand as usize], "{name}");
        }
    }
}

#[test]
fn the_cape_streams_in_the_wind_and_keeps_out_of_every_body() {
    for (name, character) in everyone() {
        let skeleton = character.body().skeleton;
        let mut cape = Cape::new(&Pose::new(&skeleton, &gaits::idle(0.0)));
        let mut hem_after = |stance: fn(f32) -> Stance, wind: f32| {
            for frame in 0..150 {
                let pose = Pose::new(&skeleton, &stance(frame as f32 / 40.0));
                // One frame is a long stall.
                cape.update(&pose, Vec3::Z * wind, if frame == 20 { 9.0 } else { 1.0 / 60.0 });
                for knot in &cape.knots()[COLUMNS..] {
                    let depth = |&(ends, radius)| radius - nearest_on(ends, *knot).distance(*knot);
                    let deepest = cape::colliders(&pose).iter().map(depth).fold(0.0, f32::max);
                    assert!(
                        deepest < 0.02 && knot.y >= 0.0 && knot.length() < 3.0,
                        "{name}: {deepest} m in, at {knot}"
                    );
                }
            }
            cape.knots()[cape.knots().len() - 1 - COLUMNS / 2]
        };
        let (still, running) = (hem_after(gaits::idle, 0.0), hem_after(|t| gaits::run(t, 6.0), 22.0));
        assert!(still.z > 0.0 && running.z > still.z + 0.1 && running.y > still.y + 0.05, "{name}: {still}, {running}");
        hem_after(gaits::slide, 22.0);
        hem_after(gaits::idle, 0.0);
        assert!(
            cape.knots().iter().all(|knot| knot.z > skeleton[Bone::Hips].z.min(skeleton[Bone::Neck].z)),
            "{name}: it is in front"
        );
    }
}

#[test]
fn in_first_person_on_an_upright_phone_the_trunk_is_below_the_picture() {
    for (name, character) in everyone() {
        let (body, slope) = (character.body(), 2.4);
        let stance = first_person::framed(gaits::run(0.95, 8.0), &body.skeleton, slope);
        let eye = first_person::eye(&body.skeleton, &stance, slope);
        for (point, bone, is_hidden) in vertices(&body, &stance) {
            let is_seen = !is_hidden && point.z < eye.z - 0.02 && eye.y - point.y < 2.0 * (eye.z - point.z);
            assert!(!is_seen || ![Bone::Hips, Bone::Spine, Bone::Chest].contains(&bone), "{name}: {bone:?}");
        }
    }
}

#[test]
fn in_first_person_a_hand_shows_and_the_way_ahead_is_clear() {
    for (name, character) in everyone() {
        let (body, slope) = (character.body(), 0.95);
        let run = Stance { arms: gaits::pumping_in_view(0.95), ..gaits::run(0.95, 8.0) };
        let stance = first_person::framed(run, &body.skeleton, slope);
        let eye = first_person::eye(&body.skeleton, &stance, slope);
        let seen =
            vertices(&body, &stance).into_iter().filter(|(point, _, is_hidden)| !is_hidden && point.z < eye.z - 0.02);
        let seen: Vec<_> = seen.map(|(point, bone, _)| ((point - eye) / (eye.z - point.z), bone)).collect();
        assert!(
            seen.iter().any(|(way, bone)| Side::Right.arm()[1..].contains(bone) && way.y > -0.55 && way.x < 1.0),
            "{name}"
        );
        assert!(seen.iter().all(|(way, _)| way.x.abs() > 0.15 || way.y < -0.25), "{name}");
    }
}
