use crate::studio::*;
use glam::{Mat4, Vec3, vec3};
use headwater::art::Paint;
use headwater::art::palette::{DANGER, DAWN, NOON, SUNSET};
use headwater::frame::{Actor, Atmosphere, Frame, Material, Quality};
use headwater::math::Bounds;
use headwater::view::weather::Climate;
use wasm_bindgen_test::wasm_bindgen_test;

fn field(air: Atmosphere, quality: Quality, climate: Climate) -> Frame {
    let mut frame = Frame { atmosphere: air, quality, time: 3.0, ..scene(vec3(0.0, 3.0, 35.0), Vec3::ZERO) };
    frame.props.push(prop(Material::Solid, |b| {
        for z in (-20..8i8).map(|i| 5.0 * f32::from(i)) {
            b.floor([-30.0, 30.0], [z + 5.0, z], -1.5, GREY);
        }
    }));
    climate.show(-1.5, &mut frame);
    frame
}

#[wasm_bindgen_test]
fn no_weather_or_quality_hides_a_threat() {
    let threats = [Vec3::X * 3.0, Vec3::NEG_X * 3.0];
    let contrasts = |mut frame: Frame| {
        let bare = Picture::of(&frame);
        frame.props.push(card(Material::Obstacle, threats[0], 1.0, Paint::of(DANGER)));
        frame.actors.push(Actor::placed(&square(), Mat4::from_translation(threats[1]), vec![Mat4::IDENTITY], None));
        let picture = Picture::of(&frame);
        threats.map(|at| picture.at(at).distance(bare.at(at)))
    };
    for air in [DAWN, NOON, SUNSET] {
        let fair = contrasts(field(air, Quality::Medium, Climate::FAIR));
        let climates = [Climate::MIST, Climate::STORM, Climate::WIND, Climate::SNOW].map(|it| (Quality::Medium, it));
        for (quality, climate) in
            climates.into_iter().chain([(Quality::Low, Climate::MIST), (Quality::High, Climate::FAIR)])
        {
            let seen = contrasts(field(air, quality, climate));
            assert!((0..2).all(|i| seen[i] > 0.6 * fair[i]), "{seen:?} of {fair:?} in {}, {quality:?}", climate.name);
        }
    }
}

#[wasm_bindgen_test]
fn snow_falls_and_lies_and_rain_falls_and_darkens_but_not_in_a_shelter() {
    for (climate, sign) in [(Climate::SNOW, 1.0), (Climate::RAIN, -1.0)] {
        let frame = field(SUNSET, Quality::Medium, climate);
        let mut dry = frame.clone();
        (dry.weather.rain, dry.weather.snow, dry.weather.precipitation) = (0.0, 0.0, None);
        let [mut sheltered, mut falling] = [frame.clone(), dry.clone()];
        sheltered.weather.shelter = Some(Bounds::around(Vec3::ZERO, Vec3::splat(400.0)));
        falling.weather.precipitation = frame.weather.precipitation;
        let [open, dry, sheltered, falling] = [frame, dry, sheltered, falling].map(|frame| Picture::of(&frame));
        let ground =
            |picture: &Picture| (-5..5i8).map(|x| picture.at(vec3(x.into(), -1.5, 20.0)).y).sum::<f32>() / 10.0;
        assert!(sign * (ground(&open) - ground(&dry)) > 10.0, "{}", climate.name);
        let [falling, sheltered] = [falling, sheltered].map(|picture| picture.changes(&dry).len());
        assert!(falling > 200 && sheltered == 0, "{falling}, {sheltered} in {}", climate.name);
    }
}

#[wasm_bindgen_test]
fn clouds_cover_the_sky_and_their_shadows_move() {
    let picture = |target: Vec3, cloud_cover: f32, time: f32| {
        let mut frame = Frame { time, ..scene(vec3(0.0, 60.0, 30.0), target) };
        frame.atmosphere = Atmosphere { cloud_cover, ..NOON };
        frame.props.push(prop(Material::Solid, |b| b.floor([-99.0, 99.0], [60.0, -60.0], 30.0, GREY)));
        Picture::of(&frame)
    };
    let [sky, ground] = [vec3(0.0, 90.0, -30.0), Vec3::ZERO];
    assert!(picture(sky, 0.5, 0.0).changes(&picture(sky, -1.0, 0.0)).len() > 8000);
    assert!(picture(ground, 0.5, 0.0).changes(&picture(ground, 0.5, 12.0)).len() > 4000);
    assert!(picture(ground, -1.0, 0.0).changes(&picture(ground, -1.0, 12.0)).is_empty());
}
