//! Rigs that are put together in unusual ways, and things that only look like rigs.

use crate::binding::{assert_alike, vertices};
use crate::build::*;
use crate::matching::assert_found;
use crate::poses::stances;
use glam::{Mat4, Vec2, Vec3, vec3};
use headwater::art::gaits;
use headwater::avatar::figure::{Node, Part, Texture};
use headwater::avatar::matching::Flaw;
use headwater::avatar::{Bone, Character, Figure, Pose, Side};
use headwater::frame::Image;

fn nameless(figure: &Figure) -> Figure {
    let mut figure = figure.clone();
    figure.nodes.iter_mut().enumerate().for_each(|(i, node)| node.name = format!("#{i}"));
    figure
}

/// Adds a small rigid mesh at a node, and returns its part.
fn hang(figure: &mut Figure, parent: usize) -> usize {
    let (node, positions) = (figure.nodes.len(), vec![Vec3::ZERO, Vec3::X * 0.05, Vec3::Y * 0.05]);
    figure.nodes.push(Node { name: "pad".into(), parent: Some(parent), ..figure.nodes[parent] });
    figure.parts.push(Part { node, positions, indices: vec![0, 1, 2], ..Part::default() });
    figure.parts.len() - 1
}

/// Moves a bone and all that hangs from it, in the saved pose or in the one that the mesh was bound in.
fn shift(rig: &mut Rig, bone: Bone, by: Vec3, is_saved: bool) {
    let (top, before) = (rig.nodes[bone as usize], rig.figure.clone());
    for node in (0..before.nodes.len()).filter(|&node| before.hangs_from(node, top)) {
        if is_saved {
            rig.figure.nodes[node].world.w_axis += by.extend(0.0);
            continue;
        }
        rig.figure.skins[0][node].1 *= Mat4::from_translation(-by);
        let Part { positions, weights, .. } = &mut rig.figure.parts[0];
        positions.iter_mut().zip(weights).filter(|(_, own)| own[0].0 == node as u16).for_each(|(at, _)| *at += by);
    }
}

/// A figure of six blocks, each with a bone.
fn blocks(is_flat: bool) -> Rig {
    let mut rig = Rig::empty();
    let root = rig.joint("root", None, Vec3::ZERO, None);
    let body = rig.joint("body", Some(root), Vec3::Y * 0.7, Some((Vec3::Y * 1.4, 0.2)));
    let above = Some(if is_flat { root } else { body });
    rig.joint("head", above, Vec3::Y * 1.4, Some((Vec3::Y * 1.8, 0.2)));
    for (side, name) in Side::BOTH.into_iter().zip(["left", "right"]) {
        for (limb, parent, top) in [("arm", above, vec3(0.32, 1.35, 0.0)), ("leg", Some(root), vec3(0.11, 0.7, 0.0))] {
            let flesh = Some((side.of(top) - Vec3::Y * 0.7, 0.1));
            let bone = if limb == "arm" { side.arm()[0] } else { side.leg()[0] };
            rig.nodes[bone as usize] = rig.joint(&format!("{limb}-{name}"), parent, side.of(top), flesh);
        }
    }
    rig
}

/// The same figure with no skin: what each joint moved is a mesh that hangs from it, under its name.
fn rigid(skinned: &Figure) -> Figure {
    let (mut figure, whole) = (Figure { skins: Vec::new(), parts: Vec::new(), ..skinned.clone() }, &skinned.parts[0]);
    for (block, positions) in whole.positions.chunks(8).enumerate() {
        let joint = usize::from(whole.weights[8 * block][0].0);
        let (node, world) = (figure.nodes.len(), Mat4::from_translation(positions.iter().sum::<Vec3>() / 8.0));
        figure.nodes.push(Node { name: skinned.nodes[joint].name.clone(), parent: Some(joint), world });
        let positions = positions.iter().map(|at| *at - world.w_axis.truncate()).collect();
        figure.parts.push(Part { node, positions, indices: whole.indices[..24].into(), ..Part::default() });
    }
    figure
}

#[test]
fn what_hangs_from_a_second_chain_moves_with_the_first() {
    for (side, is_named) in [(Side::Left.arm(), true), (Side::Right.arm(), false), (Side::Left.leg(), false)] {
        let mut rig = Rig::new(&STYLES[5], 40.0);
        let fork = rig.figure.nodes[rig.nodes[side[0] as usize]].parent;
        let mut above = fork;
        let pads = side.map(|bone| {
            let Node { name, world, .. } = rig.figure.nodes[rig.nodes[bone as usize]].clone();
            let name = if is_named { name.replace("DEF", "ORG") } else { "twin".into() };
            above = Some(rig.joint(&name, above, world.w_axis.truncate(), None));
            hang(&mut rig.figure, above.unwrap())
        });
        let mut character = rig.character();
        character.show(pads[2], true);
        let body = character.body();
        assert_eq!(pads.map(|pad| Bone::ALL[usize::from(body.pieces[pad].1.mesh.joints[0][0])]), side);
    }
}

#[test]
fn a_lone_pad_on_the_shoulder_stays_with_the_trunk() {
    let mut rig = Rig::new(MIXAMO, 40.0);
    let arm = rig.figure.nodes[rig.nodes[Bone::LeftUpperArm as usize]].clone();
    let holder = rig.joint("Pauldron", arm.parent, arm.world.w_axis.truncate(), None);
    let pad = hang(&mut rig.figure, holder);
    let body = rig.character().body();
    assert_eq!(body.bone_of(body.pieces[pad].1.mesh.joints[0][0]), Bone::Chest);
}

#[test]
fn parts_that_were_bound_apart_are_put_where_the_saved_pose_has_them() {
    let limbs = Side::BOTH.into_iter().flat_map(|side| [(side.arm()[0], side), (side.leg()[0], side)]);
    let limbs: Vec<_> = limbs.map(|(bone, side)| (bone, side.of(Vec3::X * 0.35))).collect();
    let others = [(Bone::Head, Vec3::Y * 0.4), (Bone::LeftLowerLeg, Vec3::Z * 0.5), (Bone::RightHand, Vec3::X * 0.3)];
    for moves in [limbs.clone(), others.into(), [&limbs[..], &others].concat()] {
        for is_skirted in [false, true] {
            let mut rig = Rig::new(MIXAMO, 20.0);
            let [hips, thigh] = [Bone::Hips, Bone::LeftUpperLeg].map(|bone| rig.nodes[bone as usize] as u16);
            let seat = rig.figure.parts[0].weights.iter_mut().filter(|own| is_skirted && own[0].0 == hips);
            seat.for_each(|own| own[0].0 = thigh);
            let joined = rig.character();
            moves.iter().for_each(|&(bone, by)| shift(&mut rig, bone, by, false));
            assert_alike(&rig.character(), &joined, 0.002);
        }
    }
}

#[test]
fn bones_that_the_saved_pose_has_slid_stay_where_they_were_bound() {
    let rig = || {
        let mut rig = Rig::new(MIXAMO, 20.0);
        rig.figure.nodes[rig.nodes[Bone::LeftFoot as usize]].parent = Some(1);
        rig
    };
    let mut slid = rig();
    for (bone, by) in [(Bone::Hips, -0.85 * Vec3::Y), (Bone::LeftUpperArm, Vec3::Z), (Bone::RightHand, -0.6 * Vec3::X)]
    {
        shift(&mut slid, bone, by, true);
    }
    assert_alike(&slid.character(), &rig().character(), 0.002);
}

#[test]
fn a_figure_with_one_bone_a_limb_plays_with_stiff_limbs_and_stays_above_the_floor() {
    for rig in [blocks(false), blocks(true)] {
        for figure in [rig.figure.clone(), nameless(&rig.figure), rigid(&rig.figure), nameless(&rigid(&rig.figure))] {
            let character = Character::new(figure).unwrap();
            let found = Bone::LIMBS.map(|limb| character.map()[limb[0]].unwrap());
            let [arm, other_arm, leg, other_leg] = Bone::LIMBS.map(|limb| rig.nodes[limb[0] as usize]);
            assert!([[arm, other_arm, leg, other_leg], [other_arm, arm, other_leg, leg]].contains(&found));

            let body = character.body();
            assert!((body.skeleton.height - 1.8).abs() < 0.01);
            let mut stride = 0.0f32;
            for (stance, _) in stances() {
                let pose = Pose::new(&body.skeleton, &stance);
                for limb in Bone::LIMBS {
                    assert!(pose.joint(limb[0]).distance(pose.joint(limb[2])) > 0.99 * body.skeleton.reach(limb));
                }
                let all = vertices(&body, &stance);
                let legs = all.iter().filter(|vertex| vertex.1 as usize >= Bone::LeftUpperLeg as usize);
                let lowest = legs.map(|vertex| vertex.0.y).fold(f32::INFINITY, f32::min);
                assert!(lowest > -0.08, "{lowest} m");
                stride = stride.max((pose.joint(Bone::LeftFoot) - pose.joint(Bone::RightFoot)).z.abs());
            }
            assert!(stride > 0.5 && Pose::new(&body.skeleton, &gaits::idle(0.0)).joint(Bone::LeftFoot).y < 0.1);
        }
    }
}

#[test]
fn a_head_whose_bone_is_in_the_chest_turns_on_the_shoulders() {
    let mut rig = Rig::new(MIXAMO, 30.0);
    for (bone, y) in [(Bone::Neck, 1.2), (Bone::Head, 1.25)] {
        let node = rig.nodes[bone as usize];
        rig.figure.nodes[node].world.w_axis.y = y;
        rig.figure.skins[0][node].1 = rig.figure.nodes[node].world.inverse();
    }
    assert_found(&rig, &[]);
    assert_alike(&rig.character(), &Rig::new(MIXAMO, 30.0).character(), 0.04);
}

#[test]
fn a_half_body_is_refused_though_its_fingers_pass_for_limbs() {
    let mut rig = Rig::empty();
    let hips = rig.joint("Hips", None, Vec3::Y, None);
    let spine = rig.joint("Spine", Some(hips), Vec3::Y * 1.1, Some((Vec3::Y * 1.45, 0.18)));
    rig.joint("Head", Some(spine), Vec3::Y * 1.5, Some((Vec3::Y * 1.75, 0.1)));
    for (side, name) in Side::BOTH.into_iter().zip(["Left", "Right"]) {
        let at = |x: f32, z| side.of(vec3(0.5 + x, 1.3, z));
        let hand = rig.joint(&format!("{name}Hand"), Some(spine), at(0.0, 0.0), Some((at(0.08, 0.0), 0.03)));
        for (x, z) in [(0.03, -0.04), (0.03, 0.04), (0.09, -0.02), (0.09, 0.02), (0.1, 0.0)] {
            let step = side.of(Vec3::X * if x < 0.05 { -0.03 } else { 0.03 });
            rig.chain("Finger", hand, at(x, z), step, 0.008);
        }
    }
    // Given a finger for each limb, the layout alone is a person's.
    let mut forced = Character::draft(rig.figure.clone());
    let limbs = [Side::Left.leg(), Side::Right.leg(), Side::Left.arm(), Side::Right.arm()].concat();
    forced
        .assign(limbs.into_iter().zip((5..).map(Some)).chain([(Bone::Hips, Some(4)), (Bone::Head, Some(17))]))
        .unwrap();
    assert_eq!(forced.flaw(), None);

    for figure in [rig.figure.clone(), nameless(&rig.figure), rigid(&rig.figure)] {
        let flaw = Character::new(figure).err().unwrap();
        assert!(matches!(&flaw, Flaw::Missing(bones) if bones.contains(&Bone::LeftUpperLeg)), "{flaw}");
    }
}

#[test]
fn scenery_or_a_huge_head_does_not_make_a_figure_partial() {
    let mut rig = Rig::new(MIXAMO, 30.0);
    rig.joint("hat", Some(rig.nodes[Bone::Head as usize]), Vec3::Y * 2.5, Some((Vec3::Y * 5.0, 1.0)));
    rig.figure.nodes.push(Node { name: "wall".into(), parent: None, world: Mat4::from_translation(Vec3::Z * 9.0) });
    let (node, positions) = (rig.figure.nodes.len() - 1, vec![Vec3::ZERO, Vec3::X * 50.0, Vec3::Y * 50.0]);
    rig.figure.parts.push(Part { node, positions, indices: vec![0, 1, 2], ..Part::default() });
    assert_found(&rig, &[]);
}

#[test]
fn a_statue_has_no_skeleton_however_it_is_wrapped_or_cut_up() {
    let mut statue = rigid(&blocks(true).figure);
    let joints = statue.parts[0].node;
    for (i, node) in statue.nodes.iter_mut().enumerate() {
        (node.name, node.parent) = (format!("Object_{i}"), i.min(joints).checked_sub(1));
        node.world = if i < joints { Mat4::from_translation(Vec3::Y * i as f32) } else { node.world };
    }
    assert_eq!(Character::new(statue).err(), Some(Flaw::NoSkeleton));
}

#[test]
fn holes_are_cut_once_the_browser_has_decoded_a_texture() {
    let mut figure = Rig::new(MIXAMO, 0.0).figure;
    figure.parts[0].uvs = (0..figure.parts[0].positions.len()).map(|i| Vec2::new((i % 2) as f32, 0.5)).collect();
    figure.textures.push(Texture::Encoded { name: "skin".into(), bytes: Vec::new() });
    (figure.materials[0].texture, figure.materials[0].may_have_holes) = (Some(0), true);
    let mut character = Character::new(figure).unwrap();
    character.decode(0, Some(Image { width: 2, height: 1, layers: vec![vec![[0; 4], [255; 4]]] }));
    let piece = &character.body().pieces[0].1;
    assert!(piece.cutoff == 0.5 && piece.two_sided && piece.colors.is_some());
}
