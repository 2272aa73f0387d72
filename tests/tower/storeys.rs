//! What the generator promises of every floor.

use crate::build::*;
use glam::Vec3;
use headwater::sim::combat::{Fighter, Team, tuning};
use headwater::stages::tower::sim::guard::GUARDS;
use headwater::stages::tower::sim::storey::{Cell, DoorKind, FixtureKind, Row, Storey, THEMES, Unit};
use headwater::stages::tower::sim::tuning::{COLUMNS, LIFT_RISE};
use headwater::stages::tower::sim::{Floor, Params};
use std::collections::BTreeSet;

fn manned(number: usize, floor: usize) -> Floor {
    let mut fighters = vec![Fighter::new(Team::Clay, tuning::BLADE, Vec3::ZERO, Vec3::X); 8];
    Floor::new(storeys(number).nth(floor - 1).unwrap(), 0.0, seed(number), &Params::default(), 0, &mut fighters)
}

#[test]
fn every_floor_has_stairs_and_a_door_and_most_have_a_second_way_up() {
    let ways = |storey: Storey| {
        assert!(storey.flights().count() > 0 && !storey.doors.is_empty(), "{storey:?}");
        storey.flights().count() + usize::from(storey.shaft.is_some_and(|shaft| shaft.foot == storey.number))
    };
    let counts: Vec<_> = many_storeys(200, 30).map(|storey| (storey.piece, ways(storey))).collect();
    // A set piece has one, and so has the floor under it.
    let generated = counts.array_windows().filter(|pair: &&[_; 2]| pair.iter().all(|(piece, _)| piece.is_none()));
    let generated: Vec<usize> = generated.map(|[(_, ways), _]| *ways).collect();
    assert_near(generated.iter().filter(|ways| **ways > 1).count() as f32 / generated.len() as f32, 0.75, 0.05);
}

#[test]
fn about_three_floors_in_ten_are_set_pieces_and_never_two_running() {
    let pieces: Vec<_> = many_storeys(200, 30).map(|storey| storey.piece).collect();
    assert_near(pieces.iter().flatten().count() as f32 / pieces.len() as f32, 0.3, 0.03);
    assert!(pieces.array_windows().all(|[below, above]| below.is_none() || above.is_none()));
}

#[test]
fn stairs_of_both_hands_stand_in_every_unit() {
    let flights = many_storeys(100, 30).flat_map(|storey| storey.flights().collect::<Vec<_>>());
    assert_eq!(flights.map(|flight| (flight.column, flight.hand as u8)).collect::<BTreeSet<_>>().len(), 2 * COLUMNS);
}

#[test]
fn no_stairs_well_or_shaft_stands_in_front_of_another_or_beside_it() {
    for storey in many_storeys(200, 30) {
        let stairs = storey.flights().chain(storey.wells.iter().copied()).map(|flight| flight.column);
        let mut columns: Vec<usize> = stairs.chain(storey.shaft.map(|shaft| shaft.column)).collect();
        columns.sort_unstable();
        assert!(columns.is_sorted_by(|left, right| left + 1 < *right), "{storey:?}");
    }
}

#[test]
fn each_floor_takes_up_the_stairs_and_the_shaft_of_the_one_below_in_another_theme() {
    let tower: Vec<Storey> = storeys(0).take(200).collect();
    for [below, above] in tower.array_windows() {
        assert_eq!(above.wells, below.flights().collect::<Vec<_>>());
        assert_ne!(above.theme, below.theme);
        if let Some(shaft) = below.shaft.filter(|shaft| below.number < shaft.foot + LIFT_RISE) {
            assert_eq!((above.shaft, above.units[1][shaft.column]), (Some(shaft), Unit::Shaft));
        }
    }
    assert_eq!(tower.iter().map(|storey| storey.theme as u8).collect::<BTreeSet<_>>().len(), THEMES.len());
}

#[test]
fn there_is_a_point_for_each_floor_space_and_open_doorway_and_none_on_a_landing() {
    for storey in many_storeys(100, 12) {
        for column in 0..COLUMNS {
            let has_stairs = storey.flights().chain(storey.wells.iter().copied()).any(|one| one.column == column);
            let has_lift = storey.shaft.is_some_and(|shaft| shaft.column == column && storey.number != shaft.foot + 1);
            let is_landing = has_stairs || has_lift || (storey.number == 1 && column < 2);
            let is_open = storey.doors.iter().any(|door| door.column == column && door.is_open);
            let count = |cell: Cell| storey.points.iter().filter(|point| **point == cell).count();
            assert_eq!(count(corridor(column)), usize::from(!is_landing));
            assert_eq!(count(room(column)), usize::from(storey.units[1][column] == Unit::Floor || is_open));
            assert!(!(is_landing && storey.units[1][column] == Unit::Doorway));
        }
    }
}

#[test]
fn drops_hang_on_stairs_at_hiding_places_and_in_no_room_that_is_both_safe_and_free() {
    let mut in_rooms = 0;
    for storey in many_storeys(50, 10) {
        for Cell { column, row } in storey.drops.iter().map(|drop| Cell::at(*drop)) {
            in_rooms += u32::from(row == Row::Rooms);
            match row {
                Row::Rooms => assert!(storey.doors_of(column).any(|door| door.is_open || door.kind != DoorKind::Plain)),
                Row::Corridor => {
                    let is_at_nook = storey.all(FixtureKind::Nook).any(|(_, nook)| nook.pier == column);
                    assert!(is_at_nook || storey.flights().any(|flight| flight.column == column));
                }
            }
        }
    }
    assert!(in_rooms > 1000);
}

#[test]
fn higher_floors_have_more_guards_who_see_further_and_are_of_more_kinds() {
    let guards = |floor| (0..60).flat_map(move |number| manned(number, floor).guards);
    let floors = [1, 3, 6, 11, 19];
    assert!(floors.map(|floor| guards(floor).count()).is_sorted_by(|low, high| low < high));
    assert!(floors.map(|floor| guards(floor).next().unwrap().cone()[0]).is_sorted_by(|low, high| low < high));
    let kinds = |floor| guards(floor).map(|guard| guard.kind as u8).collect::<BTreeSet<_>>().len();
    assert_eq!([1, 2, 3, 4, 6, 11].map(kinds), [1, 2, 3, 4, 5, 8]);
    for row in GUARDS {
        let mut generated =
            (0..60).map(|number| manned(number, row.spawn.first_depth as usize)).filter(|it| it.storey.piece.is_none());
        assert!(generated.all(|floor| floor.guards[0].kind == row.kind), "{}", row.name);
    }
}

#[test]
fn no_two_fixtures_share_a_pier_none_touches_a_landing_and_each_way_up_comes_out_above() {
    for number in 0..100 {
        let tower: Vec<Storey> = storeys(number).take(25).collect();
        for [storey, above] in tower.array_windows() {
            for fixture in &storey.fixtures {
                let (pier, half) = (fixture.pier, if fixture.kind == FixtureKind::Beam { 2 } else { 1 });
                assert!((pier - half..pier + half).all(|column| !storey.is_landing(column)), "{storey:?}");
                assert!(
                    storey
                        .fixtures
                        .iter()
                        .filter(|other| other.pier == pier && other.kind != FixtureKind::Beam)
                        .count()
                        <= 1
                );
                assert!(fixture.kind.outlet().is_none_or(|outlet| above.all(outlet).any(|(_, it)| it.pier == pier)));
            }
            let pearl =
                storey.pearl.map(|pearl| storey.doors_of(Cell::at(pearl).column).map(|door| door.kind).collect());
            assert!(pearl.is_none_or(|doors: Vec<_>| doors == [DoorKind::Locked]), "{storey:?}");
        }
    }
}
