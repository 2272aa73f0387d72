use crate::build::*;
use glam::{Mat4, Quat, Vec3, vec3};
use headwater::avatar::matching::Flaw;
use headwater::avatar::{Bone, Character};
use std::f32::consts::{FRAC_PI_2, PI};

/// Checks the hips, the head and the limbs; where a spine is cut up is a matter of taste.
#[track_caller]
pub fn assert_found(rig: &Rig, skipping: &[Bone]) {
    let character = rig.character();
    for bone in Bone::ALL
        .into_iter()
        .filter(|bone| ![Bone::Spine, Bone::Chest, Bone::Neck].contains(bone) && !skipping.contains(bone))
    {
        let name = |node: Option<usize>| node.map(|node| (node, &rig.figure.nodes[node].name));
        assert_eq!(name(character.map()[bone]), name(Some(rig.nodes[bone as usize])), "{bone:?}");
    }
}

fn spaces() -> [Mat4; 4] {
    let centimetres =
        Mat4::from_scale_rotation_translation(Vec3::splat(100.0), Quat::from_rotation_y(PI), vec3(30.0, -5.0, 8.0));
    [
        Mat4::IDENTITY,
        centimetres,
        Mat4::from_rotation_x(FRAC_PI_2) * Mat4::from_scale(Vec3::splat(0.01)),
        Mat4::from_rotation_y(1.0),
    ]
}

#[test]
fn each_tools_names_are_read_in_any_space_and_rest_pose() {
    for (style, space) in STYLES.iter().flat_map(|style| spaces().map(|space| (style, space))) {
        for degrees in [0.0, 45.0, 80.0] {
            assert_found(&Rig::new(style, degrees).within(space), &[]);
        }
    }
}

#[test]
fn a_prefix_or_a_suffix_changes_nothing() {
    for prefix in ["mixamorig:", "mixamorig1:", "mixamorig_", "mixamorig", "Armature|", "Character1_", "CC_Base_"] {
        // A lopsided rest pose leaves only the names to go by.
        let mut rig = Rig::new(MIXAMO, 0.0)
            .renamed(|i, name| format!("{prefix}{name}_{i:02}"))
            .posed(Bone::LeftUpperArm, Quat::from_rotation_z(1.0));
        rig.figure.skins[0].iter_mut().for_each(|(node, bind)| *bind = rig.figure.nodes[*node].world.inverse());
        assert_found(&rig, &[]);
    }
}

#[test]
fn with_no_names_the_shape_is_enough() {
    for (style, space) in STYLES.iter().flat_map(|style| spaces().map(|space| (style, space))) {
        for degrees in [0.0, 45.0, 80.0] {
            // Nothing but a name tells a biped's pelvis from the spine that its thighs hang from.
            let skipping: &[Bone] = if style.is_biped { &[Bone::Hips] } else { &[] };
            assert_found(&Rig::new(style, degrees).within(space).renamed(|i, _| format!("#{i}")), skipping);
        }
    }
}

#[test]
fn a_mesh_named_head_is_not_the_head() {
    assert_found(
        &Rig::new(MIXAMO, 0.0).renamed(|i, name| if i == 0 { "Head".into() } else { name.replace("Head", "Skull") }),
        &[],
    );
}

#[test]
fn the_files_own_table_comes_before_names() {
    let mut rig = Rig::new(MIXAMO, 0.0);
    rig.nodes[Bone::Head as usize] = rig.nodes[Bone::Neck as usize];
    rig.figure.declared = Bone::ALL.into_iter().zip(rig.nodes).filter(|(bone, _)| *bone != Bone::Neck).collect();
    assert_found(&rig, &[]);
}

#[test]
fn names_and_tables_that_the_geometry_contradicts_are_overruled() {
    let swapped =
        |a: &'static str, b: &'static str| move |_, name: &str| name.replace(a, "\0").replace(b, a).replace('\0', b);
    assert_found(&Rig::new(MIXAMO, 30.0).renamed(swapped("Left", "Right")), &[]);
    assert_found(&Rig::new(MIXAMO, 30.0).renamed(swapped("Head", "Hips")), &[]);
    let mut rig = Rig::new(MIXAMO, 0.0);
    rig.figure.declared = Bone::ALL.map(|bone| (bone, 3)).into();
    assert_found(&rig, &[]);
}

#[test]
fn feet_may_hang_from_the_root_and_hands_may_be_missing() {
    let mut rig = Rig::new(MIXAMO, 0.0)
        .renamed(|i, name| if name.contains("Hand") { format!("claw{i}") } else { name.to_owned() });
    for foot in [Bone::LeftFoot, Bone::RightFoot] {
        rig.figure.nodes[rig.nodes[foot as usize]].parent = Some(1);
    }
    assert_found(&rig, &[Bone::LeftHand, Bone::RightHand]);
    assert_eq!(rig.character().map()[Bone::LeftHand], None);
}

#[test]
fn a_beast_is_refused_with_or_without_names() {
    let mut beast = Rig::new(MIXAMO, 85.0).posed(Bone::Spine, Quat::from_rotation_x(-FRAC_PI_2));
    for arm in [Bone::LeftUpperArm, Bone::RightUpperArm] {
        beast = beast.posed(arm, Quat::from_rotation_x(FRAC_PI_2));
    }
    beast.figure.skins[0].iter_mut().for_each(|(node, bind)| *bind = beast.figure.nodes[*node].world.inverse());
    assert_eq!(Character::new(beast.figure.clone()).err(), Some(Flaw::FourLegs));
    assert_eq!(Character::new(beast.renamed(|i, _| format!("#{i}")).figure).err(), Some(Flaw::FourLegs));
}

#[test]
fn a_statue_is_refused_with_what_to_do() {
    let mut statue = Rig::new(MIXAMO, 0.0).figure;
    statue.nodes.truncate(1);
    (statue.skins, statue.parts[0].skin) = (Vec::new(), None);
    let message = Character::new(statue).err().unwrap().to_string();
    assert!(message.contains("no skeleton") && message.contains("Rig it"), "{message}");
}
