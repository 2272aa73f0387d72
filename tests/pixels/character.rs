use crate::studio::*;
use glam::{Mat4, Vec3, vec3};
use headwater::art::hero::spirit;
use headwater::avatar::Bone;
use headwater::frame::{Actor, Frame, Look};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn the_mask_hides_the_head_but_neither_the_limbs_nor_the_heads_shadow() {
    let hero = spirit();
    let mut frame = scene(vec3(-0.6, 2.6, 3.4), vec3(-0.6, 0.7, 0.0));
    frame.props.push(prop(Look::Solid, |b| b.floor([-9.0, 9.0], [9.0, -9.0], 0.0, WHITE)));
    let with = |mask| {
        let (mesh, colors, joints) = (hero.mesh.clone(), hero.colors.clone(), vec![Mat4::IDENTITY; Bone::COUNT]);
        Picture::of(&Frame {
            actors: vec![Actor { mesh, joints, colors, mask, lamplight: Vec3::ZERO }],
            ..frame.clone()
        })
    };
    let (nobody, whole, masked) = (Picture::of(&frame), with(None), with(Some(hero.mask.clone())));

    let head = hero.skeleton.eyes.with_z(0.0);
    assert!(differ(whole.at(head), nobody.at(head)) && !differ(masked.at(head), nobody.at(head)));
    for limb in [Bone::LeftLowerLeg, Bone::RightLowerArm].map(|bone| hero.skeleton[bone]) {
        assert!(differ(masked.at(limb), nobody.at(limb)), "at {limb}");
    }
    let shadow_of_head = vec3(-head.y, 0.0, 0.0);
    assert!(masked.at(shadow_of_head).x < nobody.at(shadow_of_head).x - 40.0);
}

#[wasm_bindgen_test]
fn in_a_real_run_the_arms_show_and_nothing_blocks_the_way_ahead() {
    let (frame, ()) = moment(|run| (run.row() == 1).then_some(()));
    let (seen, nobody) = (Picture::of(&frame), Picture::of(&Frame { actors: Vec::new(), ..frame.clone() }));
    let ahead = frame.camera.eye + Vec3::NEG_Z * 30.0;
    assert!(!differ(seen.at(ahead), nobody.at(ahead)));
    assert!((300..WIDTH * HEIGHT / 6).contains(&seen.changes(&nobody).len()));
}
