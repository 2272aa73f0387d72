use crate::studio::*;
use glam::{Vec3, vec3};
use headwater::frame::{Bend, Frame, Material, Prop, Swerve};
use headwater::math::Bounds;
use headwater::stages::rooftops::sim::tuning::ROW_LENGTH;
use wasm_bindgen_test::wasm_bindgen_test;

const BEND: Bend = Bend { start: 10.0, strength: 0.01 };

#[wasm_bindgen_test]
fn the_further_past_the_start_the_more_it_sinks() {
    for (distance, sunk) in [(9.0, 0.0), (30.0, 4.0), (50.0, 16.0)] {
        let place = Vec3::NEG_Z * distance;
        let mut frame = scene(Vec3::ZERO, place);
        frame.props.push(card(Material::Solid, place, 0.8, GREEN));
        assert!(Picture::of(&frame).is_green(place));

        let bent = Picture::of(&Frame { bend: BEND, ..frame });
        assert!(bent.is_green(place - Vec3::Y * sunk), "{distance} m away, it is not {sunk} m down");
        assert_eq!(bent.is_green(place), sunk == 0.0);
    }
}

#[wasm_bindgen_test]
fn a_swerve_moves_each_depth_aside_by_its_own_offset() {
    let swerve =
        Swerve { from: 10.0, offsets: std::array::from_fn(|knot| 0.4 * (knot * knot) as f32), ..Swerve::default() };
    for (distance, aside) in [(15.0, 2.6), (40.0, 10.0)] {
        let place = Vec3::NEG_Z * distance;
        let mut frame = Frame { swerve, ..scene(Vec3::ZERO, place) };
        frame.props.push(card(Material::Solid, place, 0.8, GREEN));
        let picture = Picture::of(&frame);
        assert!(picture.is_green(place + Vec3::X * aside) && !picture.is_green(place), "at {distance} m");
    }
}

#[wasm_bindgen_test]
fn a_shadow_sinks_with_what_casts_it() {
    let mut frame = Frame { bend: BEND, ..scene(vec3(0.0, 25.0, 0.0), vec3(0.0, -4.0, -30.0)) };
    frame.shadowed = Bounds::around(vec3(0.0, 0.0, -30.0), Vec3::splat(40.0));
    let lines = |from: i8| (from..from + 20).map(|at| (f32::from(at), 1.0)).collect::<Vec<_>>();
    frame.props.push(prop(Material::Solid, |b| b.patchwork(&lines(-10), &lines(20), WHITE, |x, z| vec3(x, 0.0, -z))));
    let bare = Picture::of(&frame);
    frame.props.push(prop(Material::Solid, |b| b.slab(vec3(3.0, 3.0, -30.0), vec3(2.0, 0.1, 2.0), WHITE)));
    let shaded = Picture::of(&frame);

    // Had the slab stayed 4 m higher than the floor sank to, its shadow would fall 4 m further left.
    let (shadow, unbent_shadow) = (vec3(0.0, -4.0, -30.0), vec3(-4.0, -4.0, -30.0));
    assert!(shaded.at(shadow).x < bare.at(shadow).x - 40.0);
    assert!(!differ(shaded.at(unbent_shadow), bare.at(unbent_shadow)));
}

#[wasm_bindgen_test]
fn the_newest_rows_of_a_real_run_cannot_be_seen() {
    let mut seen_unbent = 0;
    for row in [2, 30, 61] {
        let (frame, rows_ahead) = moment(|run| (run.row() == row).then(|| run.track().rows_ahead()));
        let newest = frame.camera.eye.z - (rows_ahead as f32 - 2.5) * ROW_LENGTH;
        let is_new =
            |prop: &Prop| prop.material == Material::Solid && prop.places.iter().all(|place| place.w_axis.z < newest);
        let pixels_of_new = |frame: Frame| {
            let props = frame.props.iter().filter(|prop| !is_new(prop)).cloned().collect();
            Picture::of(&frame).changes(&Picture::of(&Frame { props, ..frame })).len()
        };
        seen_unbent += pixels_of_new(Frame { bend: Bend::default(), ..frame.clone() });
        assert_eq!(pixels_of_new(frame), 0, "at row {row}");
    }
    assert!(seen_unbent > 20, "only {seen_unbent} pixels would show without the bend");
}
