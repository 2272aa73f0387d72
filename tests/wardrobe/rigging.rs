//! Giving a skeleton to a figure that has none. The right answer is the skeleton that was stripped from it.

use crate::build::*;
use crate::files::real_files;
use glam::{Mat4, Vec3, vec3};
use headwater::art::heroes::HEROES;
use headwater::avatar::figure::{Node, Part};
use headwater::avatar::matching::Flaw;
use headwater::avatar::rigging::{Moves, rig};
use headwater::avatar::{Bone, Character, Figure, RestPose, Side};
use headwater::math::Seed;

/// A figure's surface at rest, and where its joints were.
#[derive(Clone)]
pub struct Statue {
    pub figure: Figure,
    joints: [Option<Vec3>; Bone::COUNT],
}

impl Statue {
    pub fn of(figure: Figure) -> Self {
        let character = Character::new(figure).unwrap();
        let (figure, shown) = (character.figure(), character.shown());
        let (rest, groups) = (RestPose::bound(figure), figure.groups());
        let frozen = figure.parts.iter().zip(&rest.shapes).enumerate().filter(|(i, _)| shown[&groups[*i]]);
        let parts = frozen.map(|(_, (part, shape))| {
            let (positions, normals) = (shape.positions.clone(), shape.normals.clone());
            Part { node: 0, skin: None, weights: Vec::new(), positions, normals, ..part.clone() }
        });
        let nodes = vec![Node { name: "statue".into(), parent: None, world: Mat4::IDENTITY }];
        let bare = Figure { nodes, parts: parts.collect(), skins: Vec::new(), declared: Vec::new(), ..figure.clone() };
        Self { figure: bare, joints: Bone::ALL.map(|bone| character.map()[bone].map(|node| rest.places[node])) }
    }

    fn moved(mut self, by: Mat4) -> Self {
        self.figure.nodes[0].world = by;
        self.joints = self.joints.map(|joint| joint.map(|at| by.transform_point3(at)));
        self
    }

    fn rigged(&self) -> Result<Character, String> {
        assert_eq!(Character::new(self.figure.clone()).err(), Some(Flaw::NoSkeleton));
        let mut figure = self.figure.clone();
        rig(&mut figure, &Default::default())?;
        Ok(Character::new(figure).unwrap())
    }

    /// The mean distance of the fitted joints from the true ones, as a share of the height.
    fn error(&self) -> Result<f32, String> {
        let character = self.rigged()?;
        let fitted = |bone: Bone| character.figure().nodes[character.map()[bone].unwrap()].world.w_axis.truncate();
        let up = (fitted(Bone::Head) - fitted(Bone::Hips)).normalize();
        let rest = RestPose::saved(&self.figure);
        let heights = || rest.shapes.iter().flat_map(|shape| &shape.positions).map(|at| at.dot(up));
        let height = heights().fold(f32::MIN, f32::max) - heights().fold(f32::MAX, f32::min);
        let misses = Bone::ALL.into_iter().zip(self.joints).filter_map(|(bone, at)| Some(at?.distance(fitted(bone))));
        let misses: Vec<f32> = misses.map(|miss| miss / height).collect();
        Ok(misses.iter().sum::<f32>() / misses.len() as f32)
    }
}

fn person(degrees: f32) -> Statue {
    Statue::of(Rig::new(MIXAMO, degrees).figure)
}

fn hero(id: &str) -> Statue {
    Statue::of((HEROES.iter().find(|hero| hero.id == id).unwrap().figure)())
}

#[test]
fn the_joints_of_a_t_or_an_a_are_found_to_a_few_hundredths_of_its_height() {
    let people = [0.0, 25.0, 45.0, 55.0].map(person);
    let statues = people.into_iter().chain(["wayfarer", "otter", "heron"].map(hero));
    let errors: Vec<f32> = statues.map(|statue| statue.error().unwrap()).collect();
    assert!(errors.iter().all(|error| *error < 0.06) && errors.iter().sum::<f32>() < 0.04 * 7.0, "{errors:.3?}");
}

#[test]
fn it_may_be_any_size_face_any_way_and_have_z_up() {
    let (statue, quarter) = (person(30.0), std::f32::consts::FRAC_PI_2);
    let turns = [1.0, 2.0, 0.6, 2.5].map(|quarters| Mat4::from_rotation_y(quarters * quarter));
    let others =
        [Mat4::from_rotation_x(quarter), Mat4::from_rotation_x(-quarter), Mat4::from_scale(Vec3::splat(100.0))];
    for by in turns.into_iter().chain(others) {
        let error = statue.clone().moved(Mat4::from_translation(vec3(3.0, -2.0, 7.0)) * by).error();
        assert!(error.as_ref().is_ok_and(|error| *error < 0.05), "{error:?} by {by}");
    }
}

#[test]
fn a_mesh_with_a_third_of_its_triangles_missing_is_rigged_all_the_same() {
    let mut statue = hero("wayfarer");
    for part in &mut statue.figure.parts {
        let kept = part.indices.chunks(3).enumerate().filter(|(i, _)| i % 3 != 0);
        part.indices = kept.flat_map(|(_, triangle)| triangle.to_vec()).collect();
    }
    assert!(statue.error().unwrap() < 0.05);
}

#[test]
fn an_arm_does_not_pull_the_ribs_nor_a_thigh_its_neighbour() {
    let rig = Rig::new(MIXAMO, 55.0);
    let character = Statue::of(rig.figure.clone()).rigged().unwrap();
    let (figure, part) = (character.figure(), &rig.figure.parts[0]);
    let mut checked = 0;
    for (vertex, at) in part.positions.iter().enumerate() {
        let owner = rig.figure.pulls(part, vertex).next().unwrap().0;
        let strangers = match Bone::ALL.into_iter().find(|bone| rig.nodes[*bone as usize] == owner) {
            Some(Bone::Hips | Bone::Spine | Bone::Chest) if at.y < 1.3 => Side::BOTH.map(Side::arm).concat(),
            Some(bone) if Side::Left.leg().contains(&bone) => [Side::Right.leg(), Side::Left.arm()].concat(),
            Some(bone) if Side::Right.leg().contains(&bone) => [Side::Left.leg(), Side::Right.arm()].concat(),
            _ => continue,
        };
        let is_strange = |node: usize| strangers.iter().any(|bone| character.map()[*bone] == Some(node));
        let pull: f32 = figure.pulls(&figure.parts[0], vertex).filter(|it| is_strange(it.0)).map(|it| it.1).sum();
        assert!(pull < 0.02, "{pull} at {at}");
        checked += 1;
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn another_pose_or_a_thing_that_is_no_figure_gets_a_plain_reason() {
    let mut waving = person(0.0);
    let raise = |at: Vec3| if at.x > 0.2 && at.y > 1.3 { vec3(0.25 + at.y - 1.44, 1.24 + at.x, at.z) } else { at };
    waving.figure.parts[0].positions.iter_mut().for_each(|at| *at = raise(*at));
    let mut block = Rig::empty();
    block.joint("block", None, Vec3::ZERO, Some((Vec3::Y, 0.2)));
    block.figure.parts[0].skin = None;
    let block = Statue { figure: Figure { skins: Vec::new(), ..block.figure }, joints: Default::default() };
    let flat = person(0.0).moved(Mat4::from_scale(Vec3::X));
    for (statue, words) in [(person(88.0), "no arms"), (waving, "no arms"), (block, "no arms"), (flat, "not shaped")] {
        let error = statue.rigged().err().unwrap();
        assert!(error.contains(words) && error.contains("a T or an A"), "{error}");
    }
}

#[test]
fn a_damaged_statue_is_refused_or_rigged_with_finite_numbers() {
    let (mut random, statue, mut rigged) = (Seed::from_text("damage").stream("statues", 0), person(30.0), 0);
    for _ in 0..40 {
        let mut figure = statue.figure.clone();
        let mut odd = || Vec3::from([0; 3].map(|_| random.pick(&[0.0, 1.0, 1.0, 1.0, 1.0, 1.0, -1.0, 1e-20, 3e30])));
        (figure.nodes[0].world, figure.parts[0].positions[0]) = (Mat4::from_scale(odd()), odd());
        if rig(&mut figure, &Default::default()).is_ok() {
            assert!(figure.skins.iter().flatten().all(|(_, bind)| bind.is_finite()));
            assert!(figure.parts[0].weights.as_flattened().iter().all(|(_, weight)| weight.is_finite()));
            rigged += 1;
        }
    }
    assert!((1..39).contains(&rigged), "{rigged}");
}

#[test]
#[ignore = "needs a folder of real files in HEADWATER_RIGS"]
fn real_files_with_their_skeletons_stripped_get_them_back() {
    let mut errors = Vec::new();
    for (entry, figure) in real_files().into_iter().filter(|(entry, _)| entry["accept"] == true) {
        let error = Statue::of(figure).error();
        println!("{}: {error:.3?}", entry["file"]);
        errors.extend(error);
    }
    assert!(errors.len() >= 8 && errors.iter().sum::<f32>() < 0.05 * errors.len() as f32, "{errors:?}");
}

#[test]
fn a_joint_that_the_player_has_moved_is_mirrored_and_bends_the_limb_there() {
    let rigged = |moves: &Moves| {
        let mut figure = Statue::of((HEROES[0].figure)()).figure;
        rig(&mut figure, moves).unwrap();
        figure
    };
    let found = rigged(&Moves::new());
    let knee = found.rigged.as_ref().unwrap().joints.iter().find(|(bone, _)| *bone == Bone::RightLowerLeg).unwrap().1;
    let moved = rigged(&Moves::from([(Bone::RightLowerLeg.name(), knee + glam::Vec2::Y * 6.0)]));
    let on_shins = |figure: &Figure| {
        let weights = figure.parts.iter().flat_map(|part| part.weights.iter().flatten());
        weights.filter(|(joint, _)| *joint == Bone::LeftLowerLeg as u16).map(|(_, weight)| weight).sum::<f32>()
    };
    assert!(on_shins(&moved) > 1.05 * on_shins(&found));
    let [before, after] = [found, moved].map(|figure| Character::new(figure).unwrap().body().skeleton);
    for knee in [Bone::LeftLowerLeg, Bone::RightLowerLeg] {
        assert!(((after[knee].y - before[knee].y) / before.height - 0.06).abs() < 0.01);
    }
}
