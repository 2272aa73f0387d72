use crate::studio::*;
use glam::{Mat4, Vec3, vec2, vec3};
use headwater::art::Paint;
use headwater::art::water::{Form, Water, sheet};
use headwater::frame::{Frame, Material, Mesh, Prop, Quality, Ring};
use std::rc::Rc;
use wasm_bindgen_test::wasm_bindgen_test;

/// A pond over a bed that lies so many metres down.
fn pond(eye: Vec3, depth: f32, waves: f32) -> Frame {
    let mut frame = scene(eye, Vec3::ZERO);
    frame.props.push(prop(Material::Solid, |b| {
        b.floor([-30.0, 30.0], [30.0, -30.0], -depth, Paint::hex(0xA0A0A0));
        b.flood(|_| depth);
    }));
    let vertex = |x: i8, z: i8| {
        let at = vec3(x.into(), 0.0, z.into());
        Water { depth: 2.0, waves, ..Water::default() }.at(at, vec2(at.x, -at.z))
    };
    let mut mesh = Mesh::default();
    sheet(&mut mesh, 25, &mut (-12..=12).flat_map(|z| (-12..=12).map(move |x| vertex(x, z))));
    frame.props.push(Prop::new(&Rc::new(mesh), Material::Water, [Mat4::IDENTITY]).shadowless());
    frame
}

#[wasm_bindgen_test]
fn what_is_under_water_takes_its_colour_more_the_deeper_it_lies() {
    for quality in [Quality::Low, Quality::Medium] {
        let color_at = |depth| Picture::of(&Frame { quality, ..pond(vec3(0.0, 3.0, 3.0), depth, 0.0) }).at(Vec3::ZERO);
        // Blue less red, since a caustic may brighten any one point.
        let [dry, shallow, deep] = [-1.0, 0.6, 4.0].map(color_at).map(|color| color.z - color.x);
        assert!(dry + 30.0 < shallow && shallow + 60.0 < deep && deep > 50.0, "{dry}, {shallow}, {deep}, {quality:?}");
    }
}

#[wasm_bindgen_test]
fn the_bed_bends_through_the_surface() {
    let mut frame = pond(vec3(0.0, 4.0, 0.1), 1.0, 0.5);
    frame.props.insert(0, prop(Material::Solid, |b| b.floor([0.0, 9.0], [9.0, -9.0], -0.99, Paint::hex(0))));
    let wander = |frame: &Frame| {
        let picture = Picture::of(frame);
        let edge = |z: i8| {
            let at = |x: i8| picture.at(vec3(0.02 * f32::from(x), -0.99, 0.1 * f32::from(z))).y;
            (-30..30).filter(|x| at(*x) > at(-40).midpoint(at(40))).count() as i32 - 30
        };
        (-15..15).filter(|z| edge(*z).abs() > 3).count()
    };
    let [bent, straight] = [wander(&frame), wander(&Frame { quality: Quality::Low, ..frame })];
    assert!(bent > 8 && straight < 3, "{bent}, {straight}");
}

#[wasm_bindgen_test]
fn what_stands_on_the_bank_is_mirrored() {
    let mut frame = pond(vec3(0.0, 1.0, 10.0), 4.0, 0.0);
    let bare = Picture::of(&frame);
    frame.props.push(card(Material::Solid, vec3(0.0, 2.0, -12.0), 2.0, GREEN));
    let picture = Picture::of(&frame);
    let [under, aside] = [0.0, 6.0].map(|x| picture.at(vec3(x, -1.0, -12.0)).y - bare.at(vec3(x, -1.0, -12.0)).y);
    assert!(under > 25.0 && aside.abs() < 5.0, "{under}, {aside}");
}

#[wasm_bindgen_test]
fn polish_mirrors_a_wall_in_a_floor_and_not_over_a_hole() {
    let mut frame = scene(vec3(0.0, 2.0, 8.0), Vec3::ZERO);
    frame.props.push(prop(Material::Solid, |b| b.floor([-4.0, 0.0], [4.0, -2.0], 0.0, Paint::hex(0x202020))));
    frame.props.push(prop(Material::Solid, |b| b.panel([-4.0, 4.0], [0.0, 3.0], -2.0, GREEN)));
    let matt = Picture::of(&frame);
    let corner = |(x, z): (f32, f32)| Water { form: Form::Polish, ..Water::default() }.at(vec3(x, 0.03, z), vec2(x, z));
    let mut mesh = Mesh::default();
    mesh.add_polygon([(-4.0, 4.0), (4.0, 4.0), (4.0, -2.0), (-4.0, -2.0)].map(corner));
    frame.props.push(Prop::new(&Rc::new(mesh), Material::Water, [Mat4::IDENTITY]).shadowless());
    let polished = Picture::of(&frame);
    let [floor, hole] = [-2.0, 2.0].map(|x| polished.at(Vec3::X * x).y - matt.at(Vec3::X * x).y);
    assert!(floor > 60.0 && hole == 0.0, "{floor}, {hole}");
}

#[wasm_bindgen_test]
fn foam_gathers_round_a_post_and_trails_downstream_and_a_splash_leaves_a_ring() {
    let frame = pond(vec3(0.0, 4.0, 6.0), 3.0, 0.0);
    // The share of foam along a line across the stream.
    let foam = |frame: &Frame, lines: [f32; 3]| {
        let picture = Picture::of(frame);
        let share = |z| (-20..20i8).filter(|x| picture.at(vec3(0.04 * f32::from(*x), 0.0, z)).x > 130.0).count();
        lines.map(share)
    };
    let mut posted = frame.clone();
    posted.props.push(prop(Material::Solid, |b| b.block(Vec3::NEG_Y * 3.0, vec3(2.0, 3.3, 0.4), Paint::hex(0))));
    let [near, trailing, upstream] = foam(&posted, [0.3, 1.0, -2.5]);
    assert!(near > 20 && (1..near).contains(&trailing) && upstream == 0, "{near}, {trailing}, {upstream}");
    assert_eq!(foam(&frame, [0.3, 1.0, -2.5]), [0; 3]);

    let rings = vec![Ring { at: Vec3::ZERO, radius: 3.0, strength: 1.0 }];
    let [crest, middle, outside] = foam(&Frame { rings, ..frame }, [2.85, 0.0, 3.4]);
    assert!(crest > 15 && middle + outside == 0, "{crest}, {middle}, {outside}");
}
