//! Shadows, bounce and point lights.

use crate::studio::*;
use glam::{Vec3, vec3};
use headwater::frame::{Frame, Light, Material, Quality, Rgb};
use headwater::math::Bounds;
use wasm_bindgen_test::wasm_bindgen_test;

fn floor(eye: Vec3) -> Frame {
    let mut frame = scene(eye, Vec3::ZERO);
    frame.props.push(prop(Material::Solid, |b| {
        for (x, z) in (-24..24i8).flat_map(|x| (-8..8i8).map(move |z| (f32::from(x), f32::from(z)))) {
            b.even_face([(0.0, 1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 0.0)].map(|(i, j)| vec3(x + i, 0.0, z + j)), GREY);
        }
    }));
    frame
}

#[wasm_bindgen_test]
fn each_cascade_casts_a_shadow_that_is_bluer_than_the_light_and_the_near_one_is_soft() {
    for range in [4.0, 40.0] {
        let mut frame = floor(vec3(0.0, range, 0.5 * range));
        frame.shadowed = Bounds::around(Vec3::ZERO, Vec3::splat(20.0));
        frame.props.push(prop(Material::Solid, |b| b.floor([5.0, 8.0], [3.0, -3.0], 6.0, GREY)));
        let [picture, bare] = [frame.clone(), frame.shadowless()].map(|frame| Picture::of(&frame));
        let [shadow, lit] = [&picture, &bare].map(|picture| picture.at(Vec3::X * 0.5));
        assert!(shadow.x + 40.0 < lit.x && shadow.z / shadow.x > 1.3 * lit.z / lit.x, "{shadow} in {lit} at {range}");
        if range < 10.0 {
            let reds = (-20..20i8).map(|i| picture.at(Vec3::X * (0.01 * f32::from(i) - 1.0)).x);
            assert!(reds.filter(|red| (shadow.x + 12.0..lit.x - 12.0).contains(red)).count() > 3);
        }
    }
}

#[wasm_bindgen_test]
fn the_ground_bounces_its_colour_on_to_what_faces_down() {
    let underside = |ground: u32| {
        let mut frame = scene(vec3(0.0, -4.0, 2.0), Vec3::ZERO);
        frame.atmosphere.ground = Rgb::hex(ground);
        frame.props.push(prop(Material::Solid, |b| b.floor([2.0, -2.0], [2.0, -2.0], 0.0, WHITE)));
        Picture::of(&frame).at(Vec3::ZERO)
    };
    let gained = underside(0x00FF00) - underside(0);
    assert!(gained.y > 30.0 && gained.x.abs() < 4.0, "{gained}");
}

#[wasm_bindgen_test]
fn eight_point_lights_shine_at_once_on_every_quality_and_each_stays_in_its_room() {
    let spots = [-14.0, -10.0, -6.0, -2.0, 2.0, 6.0, 10.0, 14.0].map(|x| Vec3::X * x);
    for quality in [Quality::Low, Quality::Medium] {
        let dark = Frame { quality, ..floor(vec3(0.0, 22.0, 4.0)) };
        let mut lights = spots.map(|spot| Light::new(spot + Vec3::Y, Vec3::Z * 6.0, 2.5)).to_vec();
        lights[5].within.min.y = 0.5;
        let [dark, lit] = [dark.clone(), Frame { lights, ..dark }].map(|frame| Picture::of(&frame));
        let shines = spots.map(|spot| lit.at(spot).z > dark.at(spot).z + 40.0);
        assert_eq!(shines, [true, true, true, true, true, false, true, true], "{quality:?}");
        assert!(!differ(lit.at(Vec3::Z * 5.0), dark.at(Vec3::Z * 5.0)));
    }
}
