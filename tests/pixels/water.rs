use crate::studio::*;
use glam::{Vec3, vec3};
use headwater::art::Paint;
use headwater::frame::Material;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn what_is_under_water_takes_its_colour_more_the_deeper_it_lies() {
    let color_at = |depth: f32| {
        let mut frame = scene(vec3(0.0, 3.0, 3.0), Vec3::ZERO);
        frame.props.push(prop(Material::Solid, |b| {
            b.floor([-9.0, 9.0], [9.0, -9.0], 0.0, Paint::hex(0xA0A0A0));
            b.flood(|_| depth);
        }));
        Picture::of(&frame).at(Vec3::ZERO)
    };
    // Blue less red, since a caustic may brighten any one point.
    let [dry, shallow, deep] = [-1.0, 0.6, 4.0].map(color_at).map(|color| color.z - color.x);
    assert!(dry + 30.0 < shallow && shallow + 60.0 < deep && deep > 50.0, "{dry}, {shallow}, {deep}");
}
