use crate::studio::*;
use glam::{Mat4, Vec3, vec3};
use headwater::art::Paint;
use headwater::frame::{Actor, Frame, Material, Outline, Rgb, Through};
use headwater::stages::highlands::materials::TURF;
use wasm_bindgen_test::wasm_bindgen_test;

/// The share of a green actor that shows from behind a wall of some look, so many metres before it.
fn share_seen(material: Material, before: f32, through: Through) -> f32 {
    let mut frame = scene(vec3(0.0, 0.0, 8.0), Vec3::ZERO);
    let actor = Actor::placed(&square(), Mat4::IDENTITY, vec![Mat4::IDENTITY], None);
    let actors = vec![Actor { outline: Some(Outline { color: Rgb::hex(0), through }), ..actor }];
    let shown =
        |frame: &Frame| Picture::of(&Frame { actors: actors.clone(), ..frame.clone() }).changes(&Picture::of(frame));
    let whole = shown(&frame).len();
    frame.props.push(card(material, Vec3::Z * before, 3.0, Paint::hex(0xC04020)));
    shown(&frame).len() as f32 / whole as f32
}

#[wasm_bindgen_test]
fn the_hero_is_seen_through_any_scenery_however_close_but_not_through_what_it_holds() {
    let screen_door = Through::ScreenDoor { lowest: f32::MIN };
    for (material, before) in
        [(Material::Solid, 4.0), (Material::Solid, 0.1), (TURF, 2.0), (Material::OccluderCutout, 0.5)]
    {
        assert_eq!(share_seen(material, before, Through::Nothing), 0.0);
        let share = share_seen(material, before, screen_door);
        assert!((0.7..0.8).contains(&share), "{share} through {material:?}");
    }
    assert_eq!(share_seen(Material::Held, 0.5, screen_door), 0.0);
    assert_eq!(share_seen(Material::Solid, -1.0, screen_door), 1.0);
}

#[wasm_bindgen_test]
fn its_feet_stay_hidden() {
    let share = share_seen(Material::Solid, 2.0, Through::ScreenDoor { lowest: 0.0 });
    assert!((0.33..0.42).contains(&share), "{share}");
}
