use crate::studio::*;
use glam::{Vec3, vec3};
use headwater::frame::{Frame, MAX_CUTS, Material};
use headwater::math::Bounds;
use headwater::stages::rooftops::sim::Rooftops;
use wasm_bindgen_test::wasm_bindgen_test;

/// A white wall 10 m away, which hides a green one.
fn walls(material: Material) -> Frame {
    let mut frame = scene(Vec3::ZERO, Vec3::NEG_Z);
    frame.props.extend([
        card(material, Vec3::NEG_Z * 10.0, 9.0, WHITE),
        card(Material::Solid, Vec3::NEG_Z * 12.0, 12.0, GREEN),
    ]);
    frame
}

fn cut(middle: Vec3) -> Bounds {
    Bounds::standing(middle - Vec3::Y, vec3(0.8, 2.0, 0.5))
}

#[wasm_bindgen_test]
fn several_cuts_each_open_a_hole_and_leave_the_wall_between() {
    let doors: Vec<Vec3> = (0..MAX_CUTS).map(|i| vec3(1.6 * i as f32 - 6.0, 0.0, -10.0)).collect();
    let shut = Picture::of(&walls(Material::Cut));
    let open = Picture::of(&Frame { cuts: doors.iter().copied().map(cut).collect(), ..walls(Material::Cut) });
    for door in doors {
        assert!(open.is_green(door) && !shut.is_green(door), "at {door}");
        assert!(!open.is_green(door + Vec3::X * 0.8) && !open.is_green(door + Vec3::Y * 1.3), "beside {door}");
    }
}

#[wasm_bindgen_test]
fn a_cut_opens_nothing_before_it_reaches_the_wall_nor_in_what_is_not_to_be_cut() {
    let door = Vec3::NEG_Z * 10.0;
    assert!(!Picture::of(&Frame { cuts: vec![cut(door + Vec3::Z * 0.3)], ..walls(Material::Cut) }).is_green(door));
    assert!(!Picture::of(&Frame { cuts: vec![cut(door)], ..walls(Material::Solid) }).is_green(door));
}

#[wasm_bindgen_test]
fn a_door_of_a_real_run_opens_into_a_lit_corridor() {
    let door_ahead = |run: &Rooftops| {
        let (row, feet, layout) = (run.row() + 1, run.runner().feet(), run.track().layout());
        let tile = layout.tile(row, run.runner().lane());
        let floor = tile.indoor_floor().filter(|floor| tile.door() && (floor - feet.y).abs() < 0.1)?;
        let threshold = run.track().row_start(row) + vec3(feet.x, floor, 0.0);
        // From any nearer, the lintel is above the picture.
        (run.runner().is_settled() && threshold.distance(feet) > 7.0).then_some(threshold)
    };
    let (frame, threshold) = moment(door_ahead);
    let (open, uncut) = (Picture::of(&frame), Picture::of(&Frame { cuts: Vec::new(), ..frame }));
    let (ceiling, lintel) = (threshold + Vec3::Y * 2.0, threshold + Vec3::Y * 2.9);
    assert!(open.changes(&uncut).len() > 300);
    assert!(!differ(open.at(lintel), uncut.at(lintel)));
    assert!(open.at(ceiling).x > 110.0, "the corridor is dark: {}", open.at(ceiling));
}
