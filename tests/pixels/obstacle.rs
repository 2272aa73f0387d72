use crate::studio::*;
use glam::Vec3;
use headwater::art::Paint;
use headwater::art::palette::DANGER;
use headwater::frame::Material;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn an_obstacle_flares_as_it_nears_and_scenery_does_not() {
    let red_at = |material, distance: f32| {
        let place = Vec3::NEG_Z * distance;
        let mut frame = scene(Vec3::ZERO, place);
        frame.alert = [60.0, 30.0];
        frame.props.push(card(material, place, 2.0, Paint::of(DANGER)));
        Picture::of(&frame).at(place).x
    };
    let [far, between, near] = [70.0, 45.0, 25.0].map(|distance| red_at(Material::Obstacle, distance));
    assert!(far + 30.0 < between && between + 20.0 < near, "{far}, {between}, {near}");
    assert!(near > 215.0, "it is in shade, and must stand out all the same: {near}");
    assert!((red_at(Material::Solid, 70.0) - red_at(Material::Solid, 25.0)).abs() < 3.0);
}
