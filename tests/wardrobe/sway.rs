//! What swings and what follows: hair, tails, skirts, collar bones, twist bones, toes and eyes.

use crate::build::*;
use glam::{Mat4, Quat, Vec2, Vec3, vec3};
use headwater::art::{gaits, moves};
use headwater::avatar::{Body, Bone, Pose, Side, Stance, Sway};
use headwater::math::nearest_on;
use std::f32::consts::TAU;

const PLEATS: u8 = 12;

/// A point that rides on a named node of a [`Rig`], given from its flesh's near end (0) to its far end (1).
fn point(rig: &Rig, body: &Body, skin: &[Mat4], name: &str, along: f32) -> Vec3 {
    let node = rig.figure.nodes.iter().position(|node| node.name == name).unwrap();
    let first = rig.figure.parts[0].weights.iter().position(|four| usize::from(four[0].0) == node).unwrap();
    // The rig has no normals, so each corner of a triangle has become a vertex.
    let (mesh, corners) = (&body.pieces[0].1.mesh, &rig.figure.parts[0].indices);
    let vertex = |offset: usize| {
        let i = corners.iter().position(|corner| *corner as usize == first + offset).unwrap();
        skin[usize::from(mesh.joints[i][0])].transform_point3(mesh.positions[i].into())
    };
    vertex(0).midpoint(vertex(4)).lerp(vertex(1).midpoint(vertex(5)), along)
}

/// The skin after two seconds of running in a wind, drawn at so many frames a second.
fn after_running(body: &Body, rate: u16, wind: f32, mut each: impl FnMut(&Pose, &[Mat4])) -> Vec<Mat4> {
    let stance = |frame: u16| moves::jog(1.5 * f32::from(frame) / f32::from(rate), moves::stride(1.0), 1.0);
    let mut sway = Sway::new(body, &Pose::new(&body.skeleton, &stance(0)));
    for frame in 1..=2 * rate {
        let pose = Pose::new(&body.skeleton, &stance(frame));
        sway.update(body, &pose, Vec3::Z * wind, 1.0 / f32::from(rate));
        each(&pose, &sway.skin(body, Mat4::IDENTITY));
    }
    sway.skin(body, Mat4::IDENTITY)
}

#[test]
fn hair_and_tails_are_found_by_name_or_by_shape_and_a_jaw_is_not() {
    let mut named = Rig::new(MIXAMO, 45.0);
    let head = named.nodes[Bone::Head as usize];
    named.chain("Tongue", head, vec3(0.0, 1.62, -0.05), vec3(0.0, 0.0, -0.1), 0.01);
    named.joint("Ear.L", Some(head), vec3(-0.08, 1.8, 0.0), Some((vec3(-0.1, 1.95, 0.0), 0.02)));
    let nameless = Rig::new(MIXAMO, 45.0).renamed(|_, name| name.replace("tail", "Bone.00"));
    for (rig, name, swings) in [
        (&named, "hair2", true),
        (&named, "tail2", true),
        (&named, "Ear.L", true),
        (&named, "Tongue2", false),
        (&named, "LeftHandIndex2", false),
        (&nameless, "Bone.002", true),
    ] {
        let (body, mut furthest) = (rig.character().body(), 0.0f32);
        after_running(&body, 30, 10.0, |pose, skin| {
            let [swung, rigid] =
                [skin, &body.skin(pose, Mat4::IDENTITY)].map(|skin| point(rig, &body, skin, name, 1.0));
            furthest = furthest.max(swung.distance(rigid));
        });
        assert!(if swings { furthest > 0.03 } else { furthest < 1e-5 }, "{name} moves {furthest} m");
    }
}

#[test]
fn hair_behaves_alike_at_any_scale_and_frame_rate() {
    let tip = |scale: f32, rate| {
        let rig = Rig::new(MIXAMO, 45.0).within(Mat4::from_scale(Vec3::splat(scale)));
        let body = rig.character().body();
        point(&rig, &body, &after_running(&body, rate, 10.0, |_, _| {}), "hair2", 1.0)
    };
    for (scale, rate, within) in [(100.0, 60, 0.001), (0.003, 60, 0.02), (1.0, 30, 0.03), (1.0, 144, 0.01)] {
        let gap = tip(scale, rate).distance(tip(1.0, 60));
        assert!(gap < within, "{gap} m at a scale of {scale} and {rate} frames a second");
    }
}

#[test]
fn at_35_metres_a_second_hair_streams_back_whole_and_still_flutters() {
    let (rig, mut tips) = (Rig::new(MIXAMO, 45.0), Vec::new());
    let body = rig.character().body();
    after_running(&body, 60, 35.0, |pose, skin| {
        let at = |name, along| point(&rig, &body, skin, name, along);
        assert!(
            at("hair0", 1.0).distance(at("hair1", 0.0)) < 1e-3 && at("hair1", 1.0).distance(at("hair2", 0.0)) < 1e-3
        );
        tips.push(at("hair2", 1.0) - pose.joint(Bone::Head));
    });
    let steps = || tips[60..].windows(2).map(|pair| pair[0].distance(pair[1]));
    assert!(tips[60..].iter().all(|tip| tip.z > 0.3), "it trails");
    assert!(steps().all(|step| step < 0.2) && steps().sum::<f32>() > 0.3, "it neither snaps nor lies still");
}

#[test]
fn legs_stay_inside_a_skirt_at_a_sprint() {
    // The first links of the higher one end over the thighs' tops.
    [1.0, 1.1].into_iter().for_each(check_skirt_from);
}

fn check_skirt_from(waist: f32) {
    let mut rig = Rig::new(MIXAMO, 45.0);
    for pleat in 0..PLEATS {
        let out = Quat::from_rotation_y(TAU * f32::from(pleat) / f32::from(PLEATS)) * Vec3::NEG_Z;
        let root = Vec3::Y * waist + out * vec3(0.17, 0.0, 0.12);
        rig.chain(&format!("Skirt_{pleat}_"), rig.nodes[0], root, out * 0.025 - Vec3::Y * 0.14, 0.005);
    }
    let body = rig.character().body();
    // How far a thigh comes out through the pleat in front of it, at worst.
    let exposure = |is_swinging: bool, wind| {
        let mut worst = f32::MIN;
        after_running(&body, 60, wind, |pose, skin| {
            let rigid = vec![skin[Bone::Hips as usize]; skin.len()];
            for (side, pleat) in [(Side::Left, 1), (Side::Right, PLEATS - 1)] {
                let thigh @ [hip, knee] = [0, 1].map(|joint| pose.joint(side.leg()[joint]));
                let hem = point(&rig, &body, if is_swinging { skin } else { &rigid }, &format!("Skirt_{pleat}_2"), 1.0);
                let front = Vec3::X.cross(knee - hip).normalize();
                worst = worst.max(0.04 - (hem - nearest_on(thigh, hem)).dot(front));
            }
        });
        worst
    };
    assert!(exposure(false, 0.0) > 1.15 - waist);
    for wind in [0.0, 10.0, 35.0] {
        assert!(exposure(true, wind) < 0.0, "{} m in a wind of {wind}, from {waist}", exposure(true, wind));
    }
}

#[test]
fn a_raised_arm_lifts_its_collar_bone_and_stays_on_it() {
    let rig = Rig::new(MIXAMO, 45.0);
    let body = rig.character().body();
    let pose = Pose::new(&body.skeleton, &moves::triumph(0.0));
    let end = point(&rig, &body, &body.skin(&pose, Mat4::IDENTITY), "RightShoulder", 1.0);
    assert!(end.distance(pose.joint(Bone::RightUpperArm)) < 1e-3);
    assert!(end.y > pose.carry(Bone::Chest, body.skeleton[Bone::RightUpperArm]).y + 0.04);
}

#[test]
fn a_twist_bone_takes_a_share_of_the_hands_roll() {
    for style in STYLES.iter().filter(|style| style.twist.is_some()) {
        let body = Rig::new(style, 0.0).character().body();
        let mut stance = gaits::guard(0.0);
        (stance.aiming, stance.arms[1].roll) = (0.0, 1.5);
        let skin = body.skin(&Pose::new(&body.skeleton, &stance), Mat4::IDENTITY);
        let roll = |joint: usize| {
            skin[joint]
                .transform_vector3(Vec3::Z)
                .angle_between(skin[Bone::RightLowerArm as usize].transform_vector3(Vec3::Z))
        };
        let twist = (Bone::COUNT..skin.len()).find(|joint| body.bone_of(*joint as u16) == Bone::RightLowerArm).unwrap();
        assert!((0.5..0.95).contains(&(roll(twist) / roll(Bone::RightHand as usize))), "{}", style.names[7]);
    }
}

#[test]
fn toes_stay_flat_as_the_heel_comes_up() {
    let (rig, mut stance) = (Rig::new(MIXAMO, 45.0), gaits::idle(0.0));
    stance.legs[1].toes = -0.7;
    let body = rig.character().body();
    let skin = body.skin(&Pose::new(&body.skeleton, &stance), Mat4::IDENTITY);
    let rise = |name| point(&rig, &body, &skin, name, 0.0).y - point(&rig, &body, &skin, name, 1.0).y;
    assert!(rise("RightFoot") > 0.1 && rise("RightToeBase").abs() < 0.003);
}

#[test]
fn eyes_follow_the_gaze_within_their_range() {
    let mut rig = Rig::new(MIXAMO, 45.0);
    rig.joint(
        "LeftEye",
        Some(rig.nodes[Bone::Head as usize]),
        vec3(-0.03, 1.68, -0.05),
        Some((vec3(-0.03, 1.68, -0.1), 0.01)),
    );
    let body = rig.character().body();
    let pose = Pose::new(&body.skeleton, &Stance { bank: 0.0, turn: 0.0, twist: 0.0, ..gaits::idle(0.0) });
    let leftward = |gaze: f32| {
        let mut sway = Sway::new(&body, &pose);
        sway.gaze = Vec2::X * gaze;
        sway.update(&body, &pose, Vec3::ZERO, 0.01);
        let [back, front] =
            [0.0, 1.0].map(|along| point(&rig, &body, &sway.skin(&body, Mat4::IDENTITY), "LeftEye", along));
        libm::asinf((back - front).normalize().x)
    };
    assert!((leftward(0.2) - 0.2).abs() < 0.02 && (leftward(-2.0) + 0.3).abs() < 0.02);
}
