//! What a player does in Bones.

use crate::binding::assert_alike;
use crate::build::*;
use glam::{Mat4, Vec3};
use headwater::avatar::figure::{Node, Part};
use headwater::avatar::matching::Flaw;
use headwater::avatar::{Bone, Character};

#[test]
fn a_player_can_correct_a_slot_but_not_break_the_humanoid() {
    let rig = Rig::new(MIXAMO, 0.0);
    let (mut character, node) = (rig.character(), |bone: Bone| Some(rig.nodes[bone as usize]));
    let forearm = character.body().skeleton.lengths(headwater::avatar::Side::Left.arm())[1];
    let finger = rig.figure.nodes.iter().position(|node| node.name == "LeftHandMiddle0");
    character.assign([(Bone::LeftHand, finger), (Bone::Neck, None)]).unwrap();
    assert_eq!((character.map()[Bone::LeftHand], character.map()[Bone::Neck]), (finger, None));
    assert!(character.body().skeleton.lengths(headwater::avatar::Side::Left.arm())[1] > forearm + 0.05);

    let before = character.map().clone();
    for change in [(Bone::Head, node(Bone::LeftFoot)), (Bone::Hips, None), (Bone::Head, Some(9999))] {
        assert!(character.assign([change]).is_err(), "{change:?}");
        assert_eq!(*character.map(), before);
    }
}

#[test]
fn swapping_sides_turns_a_figure_round_and_a_reset_undoes_everything() {
    let rig = Rig::new(MIXAMO, 0.0);
    let mut character = rig.character();
    let toes = |character: &Character| -character.body().skeleton.sole[0].z;
    assert!(toes(&character) > 0.15 && !character.is_corrected());
    character.swap_sides().unwrap();
    assert_eq!(character.map()[Bone::LeftFoot], Some(rig.nodes[Bone::RightFoot as usize]));
    assert!(toes(&character) < 0.06 && character.is_corrected());

    character.assign([(Bone::Neck, None)]).unwrap();
    character.reset();
    assert!(!character.is_corrected());
    assert_alike(&character, &rig.character(), 1e-6);
}

#[test]
fn a_refused_skeleton_is_given_its_bones_one_by_one() {
    // Neither names nor shape tell anything of a flat list of joints.
    let mut rig = Rig::new(MIXAMO, 0.0).renamed(|i, _| format!("#{i}"));
    rig.figure.nodes.iter_mut().for_each(|node| node.parent = None);
    let mut character = Character::draft(rig.figure.clone());
    assert!(matches!(character.flaw(), Some(Flaw::Missing(_))));
    for (bone, node) in Bone::ALL.into_iter().zip(rig.nodes) {
        assert!(character.candidates().any(|offered| offered == node));
        character.assign([(bone, Some(node))]).unwrap();
    }
    assert!((character.body().skeleton.height - 1.8).abs() < 0.02);
    character.reset();
    assert!(matches!(character.flaw(), Some(Flaw::Missing(_))));
}

#[test]
fn of_thousands_of_nodes_the_heaviest_are_offered() {
    let mut rig = Rig::new(MIXAMO, 0.0);
    for _ in 0..3000 {
        let (node, positions) = (rig.figure.nodes.len(), vec![Vec3::ZERO, Vec3::X * 1e-3, Vec3::Y * 1e-3]);
        rig.figure.nodes.push(Node { name: "bead".into(), parent: Some(1), world: Mat4::IDENTITY });
        rig.figure.parts.push(Part { node, positions, indices: vec![0, 1, 2], ..Part::default() });
    }
    let offered: Vec<usize> = rig.character().candidates().collect();
    assert!(offered.len() == 1024 && rig.nodes.iter().all(|node| offered.contains(node)));
}
