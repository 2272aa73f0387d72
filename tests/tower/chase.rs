//! Being seen: the race for the stairs, the guards who follow up them, and getting away.

use crate::build::*;
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::stages::tower::sim::storey::Hand;
use headwater::stages::tower::sim::tuning::{ALARM, TOOLS, UNIT};
use headwater::stages::tower::sim::{HERO, Track};

/// A hero some metres before the foot of stairs, just seen by a guard who is `columns` along from them.
fn spotted(hand: Hand, metres: f32, columns: isize) -> (Scenario, usize) {
    let (scene, flight) = Scenario::with_stairs(hand);
    let mut scene = scene.at(Track::of(hand), flight.ends()[0] - metres * hand.sign());
    let guard =
        scene.post(GuardKind::Sword, corridor(flight.column.wrapping_add_signed(columns * hand.sign() as isize)), 1.0);
    let feet = scene.feet();
    scene.guard_mut(guard).mind.alarm(feet, guard);
    (scene, guard)
}

#[test]
fn the_bars_come_down_late_enough_for_a_hero_who_is_near_the_stairs() {
    for (metres, gets_up) in [(8.0, true), (13.0, false)] {
        let (mut scene, _) = spotted(Hand::Right, metres, -6);
        assert_eq!(scene.hold(RIGHT, ALARM.grace + 90).body().floor == 2, gets_up);
    }
}

#[test]
fn a_hunter_follows_up_one_flight_from_either_side_without_a_jump_and_then_patrols_there() {
    for (hand, columns) in HANDS.into_iter().flat_map(|hand| [(hand, -2), (hand, 2)]) {
        let (mut scene, fighter) = spotted(hand, 0.5, columns);
        scene.hold_until(lean(hand.sign()), |now| now.body().floor == 2);
        scene.tower.hero.tools.mist = u32::MAX;
        for _ in 0..15 * SECOND {
            assert!(
                scene.fighter(fighter).feet.distance(scene.hold(IDLE, 1).fighter(fighter).feet) < 0.1,
                "{hand:?} {columns}"
            );
        }
        assert_eq!(scene.count(Event::Own(TowerEvent::Follow { fighter })), 1);
        assert!(
            scene.tower.floor().guards.len() == 1
                && scene.fighter(fighter).feet.y == UNIT
                && !scene.guard(fighter).mind.is_absorbed()
        );
        assert!(!scene.tower.floor().was_alarmed && !scene.tower.building.get(1).unwrap().is_barred);
    }
}

#[test]
fn stairs_are_no_refuge_from_a_follower_who_can_be_fought_there() {
    let (mut scene, guard) = spotted(Hand::Right, 0.5, -2);
    scene.hold(RIGHT, 35).hold_until(IDLE, |now| now.fighter(guard).threat().is_some());
    assert!(scene.tower.hero.is_between_floors() && scene.clone().hold(IDLE, SECOND).wounds(HERO) == 1);
    assert_eq!(scene.hold(STRIKE, 20).wounds(guard), 1);
}

#[test]
fn a_ghost_stays_where_the_hero_was_last_seen_while_it_gets_away_in_a_mist() {
    let mut scene = Scenario::hall().at(Track::Front, 16.0).holding(TOOLS.mist);
    scene.post(GuardKind::Sword, corridor(5), -1.0);
    scene.hold_until(IDLE, |now| now.tower.is_hunted());
    scene.hold(CAST, TOOLS.hold).hold(both(LEFT, DUCK), 3 * SECOND);
    assert_eq!(scene.tower.floor().last_seen.map(|at| at.x), Some(16.0));
    scene.hold_until(IDLE, |now| !now.tower.is_hunted());
    assert!(scene.wounds(HERO) == 0 && scene.tower.floor().last_seen.is_none());
}
