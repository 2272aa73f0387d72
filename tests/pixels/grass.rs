use crate::studio::*;
use glam::{Vec3, vec3};
use headwater::art::{Paint, Pattern, lawn};
use headwater::frame::{Frame, Lawn, Material};
use headwater::stages::highlands::materials::{self, GROWING, MEADOW, Regrowth, TURF};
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

#[wasm_bindgen_test]
fn blades_stand_on_a_lawn_bend_to_the_wind_and_the_hero_and_turn_green_in_the_wave() {
    let mut frame = scene(vec3(0.0, 1.2, 3.0), Vec3::ZERO);
    frame.props.push(prop(Material::Solid, |b| {
        for (x, z) in (-3..3i8).flat_map(|x| (-3..3i8).map(move |z| (f32::from(x), f32::from(z)))) {
            b.floor([x, x + 1.0], [z + 1.0, z], 0.0, GREY);
        }
    }));
    let bare = Picture::of(&frame);
    let patches = lawn::sow(&frame.props[0].mesh, Pattern::Plain, &|_| true, &|_| 1.0);
    frame.lawns.push(Lawn::new(patches.clone(), None));
    let grown = Picture::of(&frame);
    assert!(grown.changes(&bare).len() > 8000);
    assert!(Picture::of(&Frame { time: 0.5, ..frame.clone() }).changes(&grown).len() > 2000);
    let trodden = Picture::of(&Frame { subject: Some(vec3(-1.6, 1.1, 0.0)), ..frame.clone() }).changes(&grown);
    assert!(trodden.len() > 500 && trodden.iter().all(|column| *column < WIDTH / 2));

    frame.lawns = vec![Lawn::new(patches, Some(&MEADOW))];
    let greenness = |radius: f32| {
        let mut frame = frame.clone();
        materials::spread(&[Regrowth { centre: Vec3::ZERO, radius, crest: 0.0 }; 3], &mut frame);
        let picture = Picture::of(&frame);
        (-30..30i8).map(|x| picture.at(Vec3::X * 0.05 * f32::from(x))).filter(|color| color.y > color.x).count()
    };
    assert!(greenness(0.0) == 0 && greenness(200.0) > 30, "{}, {}", greenness(0.0), greenness(200.0));
}
