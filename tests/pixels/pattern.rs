use crate::studio::*;
use glam::{Vec3, vec3};
use headwater::art::Paint;
use headwater::frame::{Frame, Image, Material, Quality};
use std::rc::Rc;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn stripes_that_run_away_along_a_floor_stay_sharp_further_on_a_higher_quality() {
    let mut frame = scene(vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, -10.0));
    let mut floor =
        prop(Material::Solid, |b| b.floor([-9.0, 9.0], [0.0, -40.0], 0.0, Paint::hex(0xA0A0A0).glowing(1.0)));
    let mesh = Rc::make_mut(&mut floor.mesh);
    mesh.surfaces = mesh.positions.iter().map(|[x, _, z]| [x / 2.0, z / 2.0, 0.0, 0.0]).collect();
    frame.props.push(floor);
    // A dark stripe and a light one to each metre.
    let texel = |i: usize| if i % 32 < 16 { [40, 40, 40, 0] } else { [140, 140, 140, 0] };
    frame.patterns = Rc::new(Image { width: 64, height: 64, layers: vec![(0..64 * 64).map(texel).collect()] });
    let contrast = |quality| {
        let picture = Picture::of(&Frame { quality, ..frame.clone() });
        let [dark, light] = [0.25, 0.75].map(|x| picture.at(Vec3::new(x, 0.0, -31.0)).y);
        light - dark
    };
    let [low, high] = [Quality::Low, Quality::High].map(contrast);
    assert!(high > 70.0 && low < 0.6 * high, "{low} and {high}");
}
