//! Neighbours, rounds, and where a guard may never be.

use crate::build::*;
use glam::Vec3;
use headwater::math::across;
use headwater::sim::{Input, TICK};
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::stages::tower::sim::storey::{Cell, Door, DoorKind, Hand, Row, Storey, Unit, column_at};
use headwater::stages::tower::sim::tuning::{COLUMNS, PATROL, UNIT};
use headwater::stages::tower::sim::{Climber, Tower, Track};
use std::collections::BTreeMap;

/// A storey from a drawing of its left end. In the corridor `/` is stairs. Behind it, a room is a run
/// of one letter, and under that `o` is an open door and `x` a shut one.
fn drawn([rooms, doors, corridor]: [&str; 3]) -> Storey {
    let mut storey = storeys(0).nth(1).unwrap();
    (storey.units, storey.shaft) = ([[Unit::Floor; COLUMNS]; 2], None);
    (storey.wells, storey.doors, storey.rooms) = Default::default();
    corridor.match_indices('/').for_each(|(column, _)| storey.units[0][column] = Unit::Stairs(Hand::Left));
    for (column, mark) in doors.match_indices(['o', 'x']) {
        storey.units[1][column] = Unit::Doorway;
        storey.doors.push(Door { column, kind: DoorKind::Plain, is_open: mark == "o", is_sprung: false, spring: 0 });
    }
    for letters in rooms.as_bytes().chunk_by(u8::eq) {
        let first = storey.rooms.last().map_or(0, |room| room.end);
        storey.rooms.push(first..first + letters.len());
    }
    storey.list_points();
    storey
}

/// The hall with a drawn storey over it, on which a guard patrols.
fn patrolled(drawing: [&str; 3], point: Cell) -> (Scenario, usize) {
    let mut scene = Scenario::hall();
    scene.tower.building.floor_mut(2).storey = drawn(drawing);
    let guard = scene.enlist(2, GuardKind::Sword, point, 1.0);
    (scene, guard)
}

#[test]
fn a_neighbour_is_never_across_a_landing_behind_a_wall_or_on_a_diagonal() {
    let storey = drawn(["aabbbc", "-o-x-o", "../..."]);
    for (of, [left, right, front, back]) in [
        (corridor(0), [None, Some(corridor(1)), None, None]),
        (corridor(1), [Some(corridor(0)), None, None, Some(room(1))]),
        (corridor(3), [None, Some(corridor(4)), None, None]),
        (corridor(4), [Some(corridor(3)), Some(corridor(5)), None, None]),
        (room(0), [None, Some(room(1)), None, None]),
        (room(1), [Some(room(0)), None, Some(corridor(1)), None]),
        (room(2), [None; 4]),
        (room(3), [Some(room(2)), Some(room(4)), None, None]),
        (room(5), [None, None, Some(corridor(5)), None]),
    ] {
        assert_eq!(storey.neighbours(of), [left, right, front, back], "{of:?}");
    }
}

#[test]
fn neighbours_are_refreshed_only_at_a_new_point_or_when_a_door_changes() {
    let (mut scene, guard) = patrolled(["aaabbb", "o-x-o-", "....../"], corridor(2));
    let mut moves = 0;
    for tick in 1..3 * MINUTE {
        let before = scene.guard(guard).round.clone();
        let swings = tick % 500 == 0 && scene.tower.building.floor_mut(2).storey.set_door(2, tick % 1000 > 0);
        let round = &scene.hold(IDLE, 1).guard(guard).round.clone();
        moves += u32::from(round.point != before.point);
        assert_eq!(round.refreshes - before.refreshes, u32::from(swings || round.point != before.point));
        assert_eq!(round.point, Cell::at(scene.fighter(guard).feet));
        assert_eq!(round.neighbours, scene.tower.building.get(2).unwrap().storey.neighbours(round.point));
    }
    assert!(moves > 24, "{moves}");
}

#[test]
fn most_moves_are_along_the_width_even_where_there_is_a_choice() {
    // Along the width and in depth: from any point, and from one that offers both.
    let [mut all, mut chosen] = [[0.0_f32; 2]; 2];
    for number in 0..20 {
        let mut scene = Scenario::of(Tower::new(seed(number)));
        let rounds = |scene: &Scenario| -> Vec<_> {
            let guards = scene.tower.building.floors.iter().flat_map(|floor| &floor.guards);
            guards.map(|guard| (guard.round.point, guard.round.neighbours)).collect()
        };
        for _ in 0..2 * MINUTE / 10 {
            let before = rounds(&scene);
            for ((from, offered), (to, _)) in before.into_iter().zip(rounds(scene.hold(IDLE, 10))) {
                let has_choice = offered.chunks(2).all(|pair| pair.iter().any(Option::is_some));
                all[usize::from(from.row != to.row)] += f32::from(from != to);
                chosen[usize::from(from.row != to.row)] += f32::from(from != to && has_choice);
            }
        }
    }
    let [all, chosen] = [all, chosen].map(|[along, deep]| along / (along + deep));
    println!("along the width: {all} of all moves, {chosen} of those with a choice");
    assert!((0.8..0.97).contains(&all) && (0.65..0.9).contains(&chosen), "{all} {chosen}");
}

#[test]
fn no_guard_with_somewhere_to_go_stays_long_in_one_unit() {
    for number in 0..20 {
        let (mut scene, mut stays) = (Scenario::of(Tower::new(seed(number))), BTreeMap::new());
        for second in 0..120 {
            for guard in scene.hold(IDLE, SECOND).tower.building.floors.iter().flat_map(|floor| &floor.guards) {
                let (point, since) = stays.entry(guard.fighter).or_insert((guard.round.point, second));
                let is_posted = guard.mind.is_asleep || guard.kind == GuardKind::Sentry;
                if *point != guard.round.point || guard.round.neighbours == [None; 4] || is_posted {
                    (*point, *since) = (guard.round.point, second);
                }
                assert!(second - *since < 10, "seed {number}: {guard:?}");
            }
        }
    }
}

#[test]
fn a_guard_alone_on_one_point_stays_there_and_looks_both_ways() {
    let (mut scene, guard) = patrolled(["aaa", "---", "/./"], corridor(1));
    let mut looks = [0; 2];
    for _ in 0..8 * PATROL.glance {
        let own = scene.hold(IDLE, 1).fighter(guard);
        looks[usize::from(own.facing.x > 0.0)] += u32::from(own.facing.x.abs() > 0.9);
        assert!(across(own.feet, corridor(1).middle(0.0)).length() < 0.5);
    }
    assert!(looks.iter().all(|ticks| *ticks > 2 * PATROL.glance), "{looks:?}");
}

#[test]
fn a_door_that_shuts_on_its_point_or_its_goal_neither_moves_nor_stalls_it() {
    for (start, goal) in [(room(0), room(0)), (room(1), room(0)), (corridor(0), room(0)), (room(0), corridor(0))] {
        for delay in (0..150).step_by(10) {
            let (mut scene, guard) = patrolled(["aaa", "o--", ".../"], start);
            scene.guard_mut(guard).round.goal = goal;
            scene.hold(IDLE, delay);
            let tower = &mut scene.tower;
            tower.building.floor_mut(2).swing(0, false, None, &tower.combat, &mut Default::default());
            let is_shut = !tower.building.floor_mut(2).storey.is_open(0);
            let (row, mut metres) = (scene.guard(guard).round.point.row, 0.0);
            for _ in 0..12 * SECOND {
                let step = scene.fighter(guard).feet.distance(scene.hold(IDLE, 1).fighter(guard).feet);
                metres += step;
                assert!(step < 1.01 * PATROL.speed * TICK && (!is_shut || scene.guard(guard).round.point.row == row));
            }
            assert!(metres > UNIT && !(is_shut && scene.guard(guard).round.point == room(0)), "{start:?} {delay}");
        }
    }
}

/// The word of a hero who teases the guards: it runs at them, hacks, casts, and ducks into rooms.
fn tease(scene: &Scenario, mood: usize) -> Input {
    let (now, x) = (scene.tower.now(), scene.body().x);
    let standing = scene.tower.floor().guards.iter().map(|guard| scene.fighter(guard.fighter).feet.x - x);
    let way = standing.min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(1.0);
    let tap = |word| if now % 6 < 3 { word } else { IDLE };
    [lean(way), both(lean(way), tap(STRIKE)), tap(STRIKE), tap(CAST), both(lean(-way), UP), tap(JUMP), DOWN, IDLE][mood]
}

#[test]
fn however_they_are_teased_no_guard_stands_on_a_landing_or_crosses_a_wall_or_a_shut_door() {
    let [mut hits, mut alarms, mut passages] = [0; 3];
    for number in 0..300 {
        let (mut scene, mut random) = (Scenario::of(Tower::new(seed(number))), seed(number).stream("moods", 0));
        let (floor, mut mood) = (2 + number as u32 % 3, 0);
        let building = &scene.tower.building;
        let x = scene.fighter(building.get(floor).unwrap().guards[0].fighter).feet.x;
        scene.tower.hero.body = Climber::at(floor, Track::Middle, x + 1.0, building);
        for tick in 0..20 * SECOND {
            mood = if tick % 40 == 0 { random.index(8) } else { mood };
            scene.tower.hero.hands.refill(1);
            scene
                .tower
                .combat
                .fighters
                .iter_mut()
                .filter(|one| one.is_up())
                .for_each(|one| one.health = one.build.health);
            let mut guards = scene.tower.building.get(floor).map_or(Vec::new(), |floor| floor.guards.clone());
            // One who follows up a flight has a path of its own, over the landings.
            guards.retain(|guard| guard.trail.is_empty());
            let before: Vec<Vec3> = guards.iter().map(|guard| scene.fighter(guard.fighter).feet).collect();
            scene.tick(tease(&scene, mood));
            let Some(now) = scene.tower.building.get(floor) else { break };
            for (guard, from) in
                guards.iter().zip(before).filter(|(guard, _)| scene.guard(guard.fighter).trail.is_empty())
            {
                let to = scene.fighter(guard.fighter).feet;
                let (cell, (way, metres)) = (Cell::at(to), (to - from).normalize_and_length());
                let is_barred = match cell.row {
                    Row::Corridor => now.storey.is_landing(cell.column),
                    Row::Rooms => now.storey.units[1][column_at(to.x)] == Unit::Shaft,
                };
                assert!(
                    !is_barred && to.y == from.y && (0.0..COLUMNS as f32 * UNIT).contains(&to.x),
                    "seed {number}: {to}"
                );
                let wall =
                    (metres > 0.0).then(|| scene.tower.building.world.ray(from + Vec3::Y, way, metres)).flatten();
                assert!(wall.is_none() && (2.0 * -UNIT..0.0).contains(&to.z), "seed {number}: {from} to {to}");
                passages += usize::from(cell.row != Cell::at(from).row);
            }
        }
        hits += scene.times(|event| matches!(event, Event::Hit { fighter: 1.., .. })).len();
        alarms += scene.times(|event| matches!(event, Event::Own(TowerEvent::Alarm { .. }))).len();
    }
    assert!(hits > 1000 && alarms > 250 && passages > 150, "{hits} {alarms} {passages}");
}

#[test]
fn no_guard_is_thrown_so_near_a_wall_that_its_body_is_in_it() {
    for kind in KINDS {
        let mut scene = Scenario::hall();
        let (guard, radius) = (scene.post(kind, corridor(6), 1.0), kind.row().build.body.radius);
        let from = scene.fighter(guard).feet;
        let end = scene.guard(guard).round.confine(from, from - Vec3::Z * UNIT, radius, scene.storey());
        // The wall is 0.3 m thick.
        assert!(end.z - radius >= -UNIT + 0.149, "{kind:?} at {end}");
    }
}
