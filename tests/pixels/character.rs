use crate::studio::*;
use glam::{Mat4, Vec3, vec3};
use headwater::art::heroes::HEROES;
use headwater::art::{Paint, gaits};
use headwater::avatar::{Bone, Character, Pose};
use headwater::frame::{Actor, Frame, Image, Material, Mesh, SkinnedMesh};
use std::rc::Rc;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn a_mask_or_the_heads_weights_hide_the_head_but_neither_the_limbs_nor_the_heads_shadow() {
    // It stands to one side, as the middle of a first-person picture is always kept clear.
    let mut frame = scene(vec3(-1.2, 2.0, -3.4), vec3(-1.2, 0.7, 0.0));
    frame.props.push(prop(Material::Solid, |b| b.floor([-9.0, 9.0], [9.0, -9.0], 0.0, Paint::hex(0x90C0F0))));
    for has_mask in [true, false] {
        let mut figure = (HEROES[0].figure)();
        figure.materials.iter_mut().for_each(|material| material.mask = material.mask.take().filter(|_| has_mask));
        let body = Character::new(figure).unwrap().body();
        let pose = Pose::new(&body.skeleton, &gaits::idle(0.0));
        let with = |is_masked| {
            let (pieces, joints) =
                (body.pieces.iter().map(|(_, piece)| piece.clone()).collect(), body.skin(&pose, Mat4::IDENTITY));
            Picture::of(&Frame {
                actors: vec![Actor { pieces, joints, is_masked, ..Actor::default() }],
                ..frame.clone()
            })
        };
        let (nobody, whole, masked) = (Picture::of(&frame), with(false), with(true));

        let head = pose.joint(Bone::Head) + Vec3::Y * 0.15;
        let [shown, hidden, floor] = [&whole, &masked, &nobody].map(|picture| picture.at(head));
        assert!(differ(shown, floor) && !differ(hidden, floor), "{shown} and {hidden} on {floor}");
        for limb in [Bone::LeftLowerLeg, Bone::RightLowerArm].map(|bone| pose.joint(bone)) {
            assert!(differ(masked.at(limb), nobody.at(limb)), "at {limb}");
        }
        let shadow_of_head = vec3(-head.y, 0.0, 0.0);
        assert!(masked.at(shadow_of_head).y < nobody.at(shadow_of_head).y - 40.0);
    }
}

#[wasm_bindgen_test]
fn a_texture_is_cut_out_by_its_alpha_and_a_back_shows_only_if_two_sided() {
    let place = Vec3::NEG_Z * 3.0;
    let shape = Mesh::clone(&card(Material::Solid, Vec3::ZERO, 1.0, WHITE.glowing(1.0)).mesh);
    let surfaces = shape.positions.iter().map(|[x, y, _]| [0.5 + x / 2.0, 0.5 + y / 2.0, 0.0, 0.0]).collect();
    let plain =
        SkinnedMesh::plain(Mesh { surfaces, joints: vec![[0; 4]; 4], weights: vec![[1.0, 0.0, 0.0, 0.0]; 4], ..shape });
    let colors = Some(Rc::new(Image { width: 1, height: 2, layers: vec![vec![[0, 255, 0, 255], [0, 255, 0, 0]]] }));
    // Whether its top and its bottom show.
    let halves = |cutoff, two_sided, degrees: f32| {
        let pieces = vec![SkinnedMesh { colors: colors.clone(), cutoff, two_sided, ..plain.clone() }];
        let joints = vec![Mat4::from_translation(place) * Mat4::from_rotation_y(degrees.to_radians())];
        let actors = vec![Actor { pieces, joints, ..Actor::default() }];
        let picture = Picture::of(&Frame { actors, ..scene(Vec3::ZERO, place) });
        [0.5, -0.5].map(|y| picture.is_green(place + Vec3::Y * y))
    };
    assert_eq!([halves(0.0, false, 0.0), halves(0.5, false, 0.0)], [[true, true], [true, false]]);
    assert_eq!([halves(0.0, false, 180.0), halves(0.0, true, 180.0)], [[false, false], [true, true]]);
}

#[wasm_bindgen_test]
fn in_a_real_run_the_arms_show_and_nothing_blocks_the_way_ahead() {
    let (frame, ()) = moment(|run| (run.row() == 1).then_some(()));
    let (seen, nobody) = (Picture::of(&frame), Picture::of(&Frame { actors: Vec::new(), ..frame.clone() }));
    let ahead = frame.camera.eye + Vec3::NEG_Z * 30.0;
    assert!(!differ(seen.at(ahead), nobody.at(ahead)));
    assert!((300..WIDTH * HEIGHT / 6).contains(&seen.changes(&nobody).len()));
}

#[wasm_bindgen_test]
fn each_of_many_actors_has_its_own_pose() {
    let mut frame = scene(Vec3::Z * 20.0, Vec3::ZERO);
    let places = [-12.0, -6.0, 0.0, 6.0, 12.0].map(|x| vec3(x, x / 3.0, 0.0));
    for place in places {
        // Together they have joints enough for several rows of the texture.
        let mut joints = vec![Mat4::ZERO; 101];
        joints[0] = Mat4::IDENTITY;
        frame.actors.push(Actor::placed(&square(), Mat4::from_translation(place), joints, None));
    }
    let picture = Picture::of(&frame);
    assert!(places.iter().all(|place| picture.is_green(*place) && !picture.is_green(*place + Vec3::X * 3.0)));
}
