//! Clips, retargeted from one humanoid to another.

use crate::build::*;
use glam::{Mat4, Quat, Vec3, Vec4};
use headwater::art::gaits;
use headwater::avatar::extras::{Clip, Track};
use headwater::avatar::{Bone, Character, Figure, Pose};
use headwater::frame::{Atmosphere, Camera, Frame, Quality};
use headwater::view::{Hero, Occasion};

/// A skeleton with no mesh, modelled in some `space`, which walks off while it holds its left arm straight up.
fn waving(style: &Style, degrees: f32, space: Mat4) -> Figure {
    let rest = Rig::new(style, degrees);
    let raised =
        Rig::new(style, degrees).posed(Bone::LeftUpperArm, Quat::from_rotation_z(-(90.0 + degrees).to_radians()));
    let local = |bone: Bone| {
        let node = &raised.figure.nodes[raised.nodes[bone as usize]];
        (raised.figure.nodes[node.parent.unwrap()].world.inverse() * node.world).to_scale_rotation_translation()
    };
    let track = |bone: Bone, is_rotation, values: [Vec4; 2]| Track {
        node: rest.nodes[bone as usize],
        is_rotation,
        keys: vec![(0.0, values[0]), (2.0, values[1])],
    };
    let hips = local(Bone::Hips).2;
    let away = rest.figure.nodes[1].world.inverse().transform_vector3(Vec3::NEG_Z * 5.0);
    let tracks = vec![
        track(Bone::LeftUpperArm, true, [local(Bone::LeftUpperArm).1.into(); 2]),
        track(Bone::Hips, false, [hips, hips + away].map(|at| at.extend(0.0))),
    ];
    Figure {
        nodes: rest.within(space).figure.nodes,
        clips: vec![Clip { name: "Wave".into(), tracks }],
        ..Figure::default()
    }
}

fn taught(character: &Character, motion: Figure) -> Character {
    Character::new(Figure { motions: vec![motion], ..character.figure().clone() }).unwrap()
}

#[test]
fn any_body_makes_a_clips_gesture_on_the_spot_whatever_its_rest_pose_and_axes() {
    let z_up = Mat4::from_rotation_x(90f32.to_radians()) * Mat4::from_rotation_y(180f32.to_radians());
    for (name, character) in everyone() {
        for motion in [waving(MIXAMO, 0.0, Mat4::from_scale(Vec3::splat(100.0))), waving(&STYLES[3], 45.0, z_up)] {
            let (body, dance) = (character.body(), taught(&character, motion).dance("Wave").unwrap());
            let mut pose = Pose::new(&body.skeleton, &gaits::idle(0.0));
            dance.play(1.0, 1.0, &mut pose);
            let arm = (pose.joint(Bone::LeftHand) - pose.joint(Bone::LeftUpperArm)).normalize();
            assert!(arm.y > 0.99 && pose.joint(Bone::Hips).distance(body.skeleton[Bone::Hips]) < 0.02, "{name}: {arm}");
        }
    }
}

#[test]
fn a_clip_of_something_that_is_no_humanoid_is_no_dance() {
    let mut motion = waving(MIXAMO, 0.0, Mat4::IDENTITY);
    motion.nodes.iter_mut().for_each(|node| node.name = "gear".into());
    assert!(taught(&Rig::new(MIXAMO, 0.0).character(), motion).dance("Wave").is_none());
}

#[test]
fn a_dance_is_played_only_on_its_occasion_and_gives_way_at_once() {
    let character = taught(&Rig::new(MIXAMO, 45.0).character(), waving(MIXAMO, 0.0, Mat4::IDENTITY));
    let mut hero = Hero::default();
    hero.wear(character.body(), [None, character.dance("Wave")]);
    let wrist = character.figure().nodes.iter().find(|node| node.name == "LeftHand").unwrap().world.w_axis.truncate();
    let mut hand_after = |occasion, frames| {
        for _ in 0..frames {
            hero.perform(occasion);
            hero.strike(gaits::idle(0.0), Vec3::ZERO, 1.0 / 60.0);
        }
        let mut frame = Frame::new(
            Camera::facing(Vec3::Z, Vec3::ZERO, 50.0),
            Atmosphere::default(),
            Default::default(),
            Quality::Low,
        );
        hero.show(Mat4::IDENTITY, &mut frame);
        frame.actors[0].joints[Bone::LeftHand as usize].transform_point3(wrist).y
    };
    assert!(hand_after(Some(Occasion::Idle), 60) < 1.0);
    assert!(hand_after(Some(Occasion::Victory), 60) > 1.8);
    assert!(hand_after(None, 6) < 1.0);
}
