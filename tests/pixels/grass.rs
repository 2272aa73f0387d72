use crate::studio::*;
use glam::{Vec3, vec3};
use headwater::art::Paint;
use headwater::frame::Material;
use headwater::stages::highlands::materials::{self, GROWING, Regrowth, TURF};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn turf_is_green_and_plants_stand_only_where_the_wave_has_been() {
    let (west, east) = (vec3(-50.0, 0.0, 0.0), vec3(50.0, 0.0, 0.0));
    let picture = |radius: f32| {
        let mut frame = scene(vec3(0.0, 60.0, 110.0), Vec3::ZERO);
        let wave = Regrowth { centre: west, radius, crest: 1.0 };
        materials::spread(&[Regrowth::default(), wave, Regrowth::default()], &mut frame);
        for at in [west, east] {
            frame.props.push(prop(TURF, |b| b.floor([at.x - 9.0, at.x + 9.0], [9.0, -9.0], 0.0, Paint::hex(0xD9A441))));
            frame.props.push(card(GROWING, at + Vec3::Y * 20.0, 6.0, GREEN));
        }
        let picture = Picture::of(&frame);
        [west, east].map(|at| [picture.at(at).y > picture.at(at).x, picture.is_green(at + Vec3::Y * 20.0)])
    };
    assert_eq!(picture(0.0), [[false; 2]; 2]);
    assert_eq!(picture(60.0), [[true; 2], [false; 2]]);
}

#[wasm_bindgen_test]
fn a_ruin_is_cut_away_in_front_of_the_subject_and_not_behind_it() {
    let changes = |z: f32| {
        let mut frame = scene(vec3(0.0, 0.0, 8.0), Vec3::ZERO);
        frame.props.push(card(Material::OccluderCutout, Vec3::Z * z, 0.6, GREEN));
        let whole = Picture::of(&frame);
        frame.subject = Some(Vec3::ZERO);
        Picture::of(&frame).changes(&whole).len()
    };
    assert!(changes(3.0) > 1200);
    assert_eq!(changes(-1.0), 0);
}
