use crate::build::*;
use glam::{Mat4, Quat, Vec3, vec3};
use headwater::art::gaits;
use headwater::art::heroes::HEROES;
use headwater::avatar::figure::{Node, Part};
use headwater::avatar::{Body, Bone, Character, Pose, Stance};
use std::collections::BTreeSet;

/// Every vertex of a body in a stance, with the bone that it follows most and whether first person hides it.
pub fn vertices(body: &Body, stance: &Stance) -> Vec<(Vec3, Bone, bool)> {
    let joints = body.skin(&Pose::new(&body.skeleton, stance), Mat4::IDENTITY);
    let mut all = Vec::new();
    for (_, piece) in &body.pieces {
        for (i, (bones, weights)) in piece.mesh.joints.iter().zip(&piece.mesh.weights).enumerate() {
            let moved = |slot: usize| {
                joints[usize::from(bones[slot])].transform_point3(piece.mesh.positions[i].into()) * weights[slot]
            };
            let most = (0..4).max_by(|a, b| weights[*a].total_cmp(&weights[*b])).unwrap();
            all.push(((0..4).map(moved).sum(), body.bone_of(bones[most]), piece.hides(i)));
        }
    }
    all
}

#[track_caller]
pub fn assert_alike(a: &Character, b: &Character, within: f32) {
    let [a, b] = [a, b].map(|character| vertices(&character.body(), &gaits::run(0.3, 6.0)));
    assert_eq!(a.len(), b.len());
    let worst = a.iter().zip(b).map(|(a, b)| a.0.distance(b.0)).fold(0.0, f32::max);
    assert!(worst < within, "a vertex is {worst} m out");
}

#[test]
fn units_axes_and_the_saved_pose_make_no_difference() {
    let rig = || Rig::new(MIXAMO, 30.0);
    let space =
        Mat4::from_scale_rotation_translation(Vec3::splat(100.0), Quat::from_rotation_x(1.0), Vec3::splat(50.0));
    assert_alike(&rig().character(), &rig().within(space).character(), 0.002);
    let mid_stride =
        rig().posed(Bone::Hips, Quat::from_rotation_z(0.2)).posed(Bone::LeftUpperLeg, Quat::from_rotation_x(1.2));
    assert_alike(&rig().character(), &mid_stride.character(), 0.002);
}

#[test]
fn an_a_pose_runs_as_a_t_pose_does() {
    let hand = |degrees| {
        let all = vertices(&Rig::new(MIXAMO, degrees).character().body(), &gaits::run(0.3, 6.0));
        let hand: Vec<Vec3> = all.iter().filter(|vertex| vertex.1 == Bone::RightHand).map(|vertex| vertex.0).collect();
        hand.iter().sum::<Vec3>() / hand.len() as f32
    };
    assert!(hand(0.0).distance(hand(60.0)) < 0.005);
}

#[test]
fn a_believable_height_is_kept_and_any_other_is_made_usual() {
    let height =
        |scale| Rig::new(MIXAMO, 0.0).within(Mat4::from_scale(Vec3::splat(scale))).character().body().skeleton.height;
    assert!((height(0.7) / height(1.0) - 0.7).abs() < 1e-3 && (height(70.0) - height(0.7)).abs() < 1e-3);
    assert!((height(0.01) - 1.8).abs() < 1e-3 && (height(9.0) - 1.8).abs() < 1e-3);
}

#[test]
fn a_second_mesh_follows_the_same_bones_whatever_its_skin_or_its_own_skeletons_names() {
    let rig = Rig::new(MIXAMO, 30.0);
    let mut twice = rig.figure.clone();
    twice.parts.push(twice.parts[0].clone());

    // Its joints come in another order, and its vertices in another space, as a quantized mesh's do.
    let (mut reordered, squeeze) =
        (twice.clone(), Mat4::from_scale_rotation_translation(Vec3::splat(0.3), Quat::IDENTITY, Vec3::ONE));
    reordered.skins.push(twice.skins[0].iter().rev().map(|(node, bind)| (*node, *bind * squeeze.inverse())).collect());
    let (part, last) = (&mut reordered.parts[1], twice.skins[0].len() as u16 - 1);
    part.skin = Some(1);
    part.positions.iter_mut().for_each(|point| *point = squeeze.transform_point3(*point));
    part.weights.iter_mut().for_each(|weights| weights[0].0 = last - weights[0].0);

    let (mut copied, count) = (twice.clone(), twice.nodes.len());
    let copy = |node: &Node| Node {
        name: format!("coat:{}.001", node.name),
        parent: node.parent.map(|parent| parent + count),
        ..*node
    };
    copied.nodes.extend(twice.nodes.iter().map(copy));
    copied.skins.push(twice.skins[0].iter().map(|(node, bind)| (node + count, *bind)).collect());
    copied.parts[1].skin = Some(1);

    let twice = Character::new(twice).unwrap();
    assert_alike(&twice, &Character::new(reordered).unwrap(), 0.002);
    assert_alike(&twice, &Character::new(copied).unwrap(), 0.002);
}

#[test]
fn a_prop_in_the_hand_starts_hidden_and_a_helmet_does_not() {
    let mut rig = Rig::new(MIXAMO, 45.0);
    let [sword, helmet] = [Bone::RightHand, Bone::Head].map(|bone| {
        let holder = rig.nodes[bone as usize];
        rig.figure.nodes.push(Node { name: "thing".into(), parent: Some(holder), ..rig.figure.nodes[holder] });
        let (node, positions) = (rig.figure.nodes.len() - 1, vec![Vec3::ZERO, Vec3::X * 0.1, vec3(0.0, 0.1, 0.0)]);
        rig.figure.parts.push(Part { node, positions, indices: vec![0, 1, 2], ..Part::default() });
        rig.figure.parts.len() - 1
    });
    let mut character = rig.character();
    let worn = |character: &Character| character.body().pieces.iter().map(|(part, _)| *part).collect::<Vec<_>>();
    assert_eq!(worn(&character), [0, helmet]);
    character.show(sword, true);
    character.show(helmet, false);
    assert_eq!(worn(&character), [0, sword]);

    let (body, stance) = (character.body(), gaits::run(0.6, 6.0));
    let blade: Vec<Vec3> = vertices(&body, &stance).iter().rev().take(3).map(|vertex| vertex.0).collect();
    assert!(blade[2].distance(Pose::new(&body.skeleton, &stance).joint(Bone::RightHand)) < 1e-3);
    assert!((blade[2].distance(blade[1]) - 0.1).abs() < 1e-3);
}

#[test]
fn a_sword_skinned_to_a_joint_of_its_own_is_a_prop_and_a_mitten_is_not() {
    let mut rig = Rig::new(MIXAMO, 0.0);
    let hand = rig.nodes[Bone::RightHand as usize];
    let palm = vec3(0.76, 1.44, 0.0);
    let grip = rig.joint("Sword_joint", Some(hand), palm, None);
    let [sword, mitten] = [grip, hand].map(|joint| {
        let node = rig.joint("mesh", None, Vec3::ZERO, None);
        let (positions, weights) =
            (vec![palm, palm + Vec3::X * 0.1, palm + Vec3::Z * 0.1], vec![[(joint as u16, 1.0); 4]; 3]);
        rig.figure.parts.push(Part {
            node,
            skin: Some(0),
            positions,
            weights,
            indices: vec![0, 1, 2],
            ..Part::default()
        });
        rig.figure.parts.len() - 1
    });
    assert_eq!([sword, mitten].map(|part| rig.character().shown()[&part]), [false, true]);
}

#[test]
fn first_person_hides_the_head_and_its_hair_and_nothing_else() {
    for style in &STYLES {
        let all = vertices(&Rig::new(style, 0.0).character().body(), &gaits::idle(0.0));
        assert!(all.iter().all(|(_, bone, is_hidden)| *is_hidden == (*bone == Bone::Head)));
        // A head and six lengths of hair, of eight triangles each.
        assert_eq!(all.iter().filter(|vertex| vertex.2).count(), 7 * 8 * 3);
    }
}

#[test]
fn a_mirrored_part_is_not_inside_out() {
    for x in [1.0, -1.0] {
        let body = Rig::new(MIXAMO, 0.0).within(Mat4::from_scale(vec3(x, 1.0, 1.0))).character().body();
        let mesh = &body.pieces[0].1.mesh;
        // The first faces are those round the hips.
        assert!((0..24).all(|i| Vec3::from(mesh.normals[i]).dot(Vec3::from(mesh.positions[i]).with_y(0.0)) > 0.0));
    }
}

#[test]
fn the_first_five_heroes_differ_in_build_meshes_and_names_and_each_has_a_mask() {
    let heroes = HEROES.map(|hero| Character::new((hero.figure)()).unwrap());
    let distinct =
        |describe: &dyn Fn(&Character) -> String| heroes[..5].iter().map(describe).collect::<BTreeSet<_>>().len();
    assert_eq!(distinct(&|hero| format!("{:.1}", hero.body().skeleton.height)), 5);
    assert_eq!(
        distinct(&|hero| hero.figure().parts.iter().map(|part| part.node).collect::<BTreeSet<_>>().len().to_string()),
        5
    );
    assert_eq!(distinct(&|hero| hero.figure().nodes[hero.map()[Bone::LeftUpperLeg].unwrap()].name.clone()), 5);
    for hero in &heroes {
        assert!(Bone::ALL.into_iter().all(|bone| hero.map()[bone] == Some(bone as usize)), "{:?}", hero.map());
        assert!(hero.shown().values().all(|is_shown| *is_shown));
        assert!(hero.body().pieces.iter().all(|(_, piece)| piece.mask.is_some()));
    }
}
