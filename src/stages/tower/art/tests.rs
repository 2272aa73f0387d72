//! What the simulation and the frame budget rely on.

use super::*;
use crate::math::Seed;
use crate::stages::tower::sim::storey::FixtureKind::*;
use crate::stages::tower::sim::storey::{Fixture, Flooring, THEMES, Theme};
use glam::{Vec3, vec3};

/// A storey with every kind of bay, and level floor unless it `has_stairs`.
fn storey(theme: Theme, number: u32, has_stairs: bool) -> Plan {
    let bay = |index: usize| {
        let front = match index {
            2 if has_stairs => Front::Stairs(Hand::Right),
            7 if has_stairs => Front::Well(Hand::Left),
            13 if has_stairs => Front::Stairs(Hand::Left),
            _ => Front::Floor,
        };
        let back = match index {
            3 | 5 | 11 => Back::Room,
            4 | 10 => Back::Doorway,
            14 | 15 => Back::Ledge { has_window: index == 14 },
            8 => Back::Lift { is_stop: true, is_foot: true },
            _ => Back::Sealed,
        };
        Bay {
            front,
            back,
            is_walled_left: false,
            flooring: [Flooring::Stone, Flooring::Carpet, Flooring::Boards][index % 3],
        }
    };
    let kinds = [(Lamp, 4), (Nook, 1), (Gong, 6), (Waiter, 10), (Drain, 11), (Vent, 12), (Fountain, 15), (Beam, 11)];
    let fixtures = kinds.map(|(kind, pier)| Fixture::new(kind, pier)).into();
    Plan { seed: Seed::from_text("test"), number, theme, bays: std::array::from_fn(bay), fixtures }
}

#[test]
fn a_storey_keeps_to_its_triangles() {
    for (theme, number) in
        THEMES.iter().map(|row| row.theme).flat_map(|theme| (2..6).map(move |number| (theme, number)))
    {
        let plan = storey(theme, number, true);
        for (is_ornate, most) in [(false, 1500), (true, 4500)] {
            let mean = (0..8).map(|part| plan.part(part, is_ornate).mesh.triangles()).sum::<usize>() / 8;
            assert!(mean <= most, "{theme:?} has {mean} a part");
        }
    }
}

#[test]
fn nothing_stands_where_figures_walk() {
    let mut in_the_way = Vec::new();
    for (theme, number) in
        THEMES.iter().map(|row| row.theme).flat_map(|theme| (2..12).map(move |number| (theme, number)))
    {
        let plan = storey(theme, number, false);
        for point in (0..8).flat_map(|part| plan.part(part, true).mesh.positions.clone()).map(Vec3::from) {
            let is_in_corridor = (0.0..64.0).contains(&point.x) && (-3.25..0.5).contains(&point.z);
            let is_in_room = (12.2..23.8).contains(&point.x) && (-6.8..-4.4).contains(&point.z);
            in_the_way
                .extend(((is_in_corridor || is_in_room) && (0.02..1.8).contains(&point.y)).then_some((theme, point)));
        }
    }
    in_the_way.dedup_by_key(|(theme, point)| (*theme, point.z));
    assert_eq!(in_the_way, []);
}

#[test]
fn torchlight_lies_in_pools_and_leaves_the_rooms_dim() {
    let plan = storey(Theme::Library, 2, false);
    let [pool, between, room] =
        [(16.0, -3.0), (20.0, -1.0), (16.0, -6.0)].map(|(x, z)| plan.light_at(vec3(x, 1.0, z), &|_| 1.0).x);
    assert!(pool > 4.0 * between && pool > 4.0 * room, "{pool} {between} {room}");
}

#[test]
fn a_flame_that_is_out_lights_no_figure_and_nor_does_the_moon() {
    let plan = storey(Theme::Library, 2, false);
    assert!(plan.lights(0..BAYS).any(|(source, _)| source == Source::Window));
    assert!((0..64u8).all(|x| plan.light_at(vec3(x.into(), 1.0, -2.0), &|_| 0.0) == Vec3::ZERO));
}

#[test]
fn the_skyline_is_light() {
    let triangles: usize = skyline(Seed::from_text("test")).iter().map(|(layer, _)| layer.mesh.triangles()).sum();
    assert!(triangles <= 4000, "{triangles}");
}
