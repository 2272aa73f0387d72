//! The passes over the whole picture.

use crate::studio::*;
use glam::{Vec3, vec3};
use headwater::art::Paint;
use headwater::frame::{Focus, Frame, Grade, Material, Quality, Rgb};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn what_glows_blooms_and_what_is_only_pale_does_not() {
    let spill = |paint: Paint| {
        let mut frame = scene(Vec3::Z * 8.0, Vec3::ZERO);
        frame.props.push(card(Material::Solid, Vec3::NEG_Z * 20.0, 40.0, Paint::hex(0x202020).glowing(1.0)));
        frame.props.push(card(Material::Solid, Vec3::ZERO, 1.0, paint));
        let plain = Picture::of(&frame);
        frame.atmosphere.grade.bloom = 1.4;
        (Picture::of(&frame).at(Vec3::X * 1.2) - plain.at(Vec3::X * 1.2)).max_element()
    };
    let [lamp, wall] = [Paint::hex(0xFFB040).glowing(1.0), WHITE].map(spill);
    assert!(lamp > 30.0 && wall < 2.0, "{lamp}, {wall}");
}

#[wasm_bindgen_test]
fn a_corner_is_occluded_and_open_ground_is_not() {
    let mut frame = scene(vec3(0.0, 3.0, 5.0), Vec3::ZERO).shadowless();
    frame.props.push(prop(Material::Solid, |b| b.floor([-9.0, 9.0], [9.0, -9.0], 0.0, GREY)));
    let open = Picture::of(&frame);
    frame.props.push(card(Material::Solid, Vec3::ZERO, 2.0, GREY));
    let walled = Picture::of(&frame);
    let [corner, away] = [0.12, 2.0].map(|z| open.at(Vec3::Z * z).y - walled.at(Vec3::Z * z).y);
    assert!(corner > 12.0 && away.abs() < 2.0, "{corner}, {away}");
}

#[wasm_bindgen_test]
fn shafts_spread_from_the_disc_unless_something_hides_it() {
    let gain = |is_hidden: bool| {
        let mut frame = scene(Vec3::ZERO, Vec3::NEG_Z);
        (frame.atmosphere.toward_disc, frame.atmosphere.disc_radius) = (vec3(0.0, 0.2, -1.0), 0.03);
        frame.props.push(card(Material::Solid, vec3(0.0, -100.0, -100.0), if is_hidden { 160.0 } else { 100.0 }, GREY));
        let plain = Picture::of(&frame);
        frame.atmosphere.grade.shafts = 1.0;
        let lit = Picture::of(&frame);
        (-20..20i8).map(|x| vec3(x.into(), -4.0, -100.0)).map(|at| lit.at(at).x - plain.at(at).x).fold(0.0, f32::max)
    };
    assert!(gain(false) > 25.0 && gain(true) < 2.0, "{}, {}", gain(false), gain(true));
}

#[wasm_bindgen_test]
fn every_quality_has_the_same_grade() {
    let grade = Grade { lift: Rgb::hex(0x300000), contrast: 0.5, saturation: 0.4, ..Grade::NONE };
    let color = |quality: Quality, grade: Grade| {
        let mut frame = Frame { quality, ..scene(Vec3::Z * 8.0, Vec3::ZERO) };
        frame.atmosphere.grade = grade;
        frame.props.push(card(Material::Solid, Vec3::ZERO, 3.0, Paint::hex(0x4080C0)));
        Picture::of(&frame).at(Vec3::ZERO)
    };
    let [low, medium, high] = [Quality::Low, Quality::Medium, Quality::High].map(|quality| color(quality, grade));
    assert!(low.distance(medium) < 3.0 && low.distance(high) < 3.0, "{low}, {medium}, {high}");
    assert!(differ(medium, color(Quality::Medium, Grade::NONE)));
}

#[wasm_bindgen_test]
fn edges_are_anti_aliased() {
    let mut frame = scene(Vec3::Z * 8.0, Vec3::ZERO);
    frame.props.push(card(Material::Solid, Vec3::NEG_Z, 40.0, Paint::hex(0).glowing(1.0)));
    let wedge = [vec3(-3.0, -3.0, 0.0), vec3(3.0, -3.0, 0.0), vec3(3.0, 0.2, 0.0), vec3(-3.0, -0.2, 0.0)];
    frame.props.push(prop(Material::Solid, |b| b.even_face(wedge, Paint::hex(0xA0A0A0).glowing(0.7))));
    let picture = Picture::of(&frame);
    let full = picture.at(Vec3::NEG_Y).x;
    let along = (-50..50i8).map(|x| picture.at(Vec3::X * 0.02 * f32::from(x)).x);
    assert!(along.filter(|red| (0.3 * full..0.9 * full).contains(red)).count() > 8);
}

#[wasm_bindgen_test]
fn each_half_of_a_split_screen_has_its_own_picture() {
    let half = |paint| {
        let mut frame = scene(Vec3::Z * 8.0, Vec3::ZERO);
        frame.props.push(card(Material::Solid, Vec3::ZERO, 40.0, paint));
        frame
    };
    let picture = Picture::of_all(&[half(GREY), half(GREEN)]);
    assert_eq!([-3.0, 3.0].map(|x| picture.is_green(Vec3::X * x)), [false, true]);
}

#[wasm_bindgen_test]
fn a_lens_blurs_the_distance_and_keeps_its_subject_sharp() {
    let cards = [(Vec3::NEG_X * 1.5, 1.0), (vec3(9.0, 0.0, -40.0), 6.0)];
    let mut frame = scene(Vec3::Z * 8.0, Vec3::ZERO);
    frame.props.push(card(Material::Solid, Vec3::NEG_Z * 42.0, 60.0, Paint::hex(0x202020)));
    frame.props.extend(cards.map(|(middle, half)| card(Material::Solid, middle, half, WHITE)));
    let sharp = Picture::of(&frame);
    frame.focus = Some(Focus { distance: 8.0, blur: 1.0 });
    let blurred = Picture::of(&frame);
    let beside = cards.map(|(middle, half)| middle + Vec3::Y * 1.06 * half);
    let [near, far] = beside.map(|at| (blurred.at(at) - sharp.at(at)).max_element());
    assert!(near < 4.0 && far > 15.0, "{near}, {far}");
}
