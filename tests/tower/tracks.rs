//! How the hero runs along the tracks, changes between them and takes stairs.

use crate::build::*;
use headwater::sim::TICK;
use headwater::sim::combat::Action;
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::stages::tower::sim::storey::{Flight, Hand, Storey, middle_of};
use headwater::stages::tower::sim::tuning::{CLIMB, COLUMNS, UNIT};
use headwater::stages::tower::sim::{Ascent, HERO, Track, bots};
use std::collections::BTreeSet;

#[test]
fn it_sets_off_stops_and_turns_anywhere_at_once() {
    for ticks in 10..30 {
        let mut scene = Scenario::hall().at(Track::Front, 10.0);
        assert!(scene.hold(RIGHT, 1).feet().x > 10.0);
        let x = scene.hold(RIGHT, ticks).feet().x;
        assert_eq!(scene.clone().hold(IDLE, 6).body().speed, 0.0);
        assert_near(scene.clone().hold(IDLE, 30).feet().x, x + 0.15, 0.15);
        assert!(scene.hold(LEFT, 15).feet().x < x && scene.fighter(HERO).facing.x < -0.9);
    }
}

#[test]
fn a_tap_is_one_track_at_the_nearest_node_with_no_skid() {
    for (x, node) in [(21.3, 22.0), (22.9, 22.0), (23.1, 24.0)] {
        let mut scene = Scenario::hall().at(Track::Front, x);
        scene.hold(UP, 8).hold(IDLE, SECOND);
        assert_eq!((scene.body().track, scene.body().x), (Track::Middle, node));
    }
}

#[test]
fn a_second_tap_during_a_crossing_is_queued_and_the_other_key_turns_back() {
    for (second, track) in [(UP, Track::Back), (DOWN, Track::Front)] {
        let mut scene = Scenario::hall().at(Track::Front, 22.0);
        assert!(scene.hold(UP, 3).hold(IDLE, 3).hold(second, 2).body().is_crossing());
        assert_eq!(scene.hold(IDLE, SECOND).body().z, track.z());
    }
}

#[test]
fn a_press_short_of_a_door_waits_for_it_but_not_for_ever() {
    for (x, track) in [(17.5, Track::Back), (13.0, Track::Middle)] {
        let mut scene = Scenario::hall().at(Track::Middle, x);
        let floor = scene.tower.building.floor_mut(1);
        floor.storey.doors.retain(|door| door.column == 5);
        assert_eq!(scene.hold(both(RIGHT, UP), 1).hold(RIGHT, 100).body().track, track);
    }
}

#[test]
fn stairs_start_from_the_track_of_their_hand_in_every_unit() {
    for (column, hand) in (0..COLUMNS).flat_map(|column| HANDS.map(|hand| (column, hand))) {
        let flight = Flight { column, hand };
        let (scene, ()) = Scenario::finding(4, |storey| storey.flights().any(|one| one == flight).then_some(()));
        let x = flight.ends()[0] - 0.3 * hand.sign();
        let (own, other) =
            if hand == Hand::Right { (Track::Front, Track::Middle) } else { (Track::Middle, Track::Front) };
        assert_eq!(scene.clone().at(other, x).hold(lean(hand.sign()), 80).body().floor, 4);
        let mut scene = scene.at(own, x);
        scene.hold_until(lean(hand.sign()), |now| now.body().floor == 5);
        assert_near(scene.hold(IDLE, 10).feet().y, 4.0 * UNIT, 0.05);
    }
}

#[test]
fn it_stops_and_turns_on_stairs_and_up_climbs_them_too() {
    for (scene, flight) in HANDS.map(Scenario::with_stairs) {
        let mut scene = scene.at(Track::of(flight.hand), flight.ends()[0]);
        let halt = scene.hold(lean(flight.hand.sign()), 30).hold(IDLE, 10).feet();
        assert!(halt.y > 1.0 && scene.hold(IDLE, SECOND).feet().distance(halt) < 0.01);
        assert_eq!(scene.clone().hold(UP, 45).body().floor, 2);
        assert_near(scene.hold(lean(-flight.hand.sign()), SECOND).feet().y, 0.0, 0.05);
    }
}

#[test]
fn a_runner_goes_round_the_back_of_stairs_and_round_wells_whatever_else_is_held() {
    for (scene, flight) in HANDS.map(Scenario::with_stairs) {
        let (track, up, middle) = (Track::of(flight.hand), flight.hand.sign(), middle_of(flight.column));
        for (floor, sign, depths) in
            [(1, -up, &[IDLE, UP, DOWN][..]), (2, up, &[IDLE, UP, DOWN]), (2, -up, &[IDLE, UP])]
        {
            for &depth in depths {
                let mut scene = scene.clone().on(floor, track, middle - 2.5 * sign);
                scene.tower.building.floor_mut(floor).storey.doors.clear();
                let ticks = scene.hold_until(both(lean(sign), depth), |now| (now.body().x - middle) * sign > 2.5);
                assert!(ticks < 100 && scene.body().floor == floor, "{flight:?} {floor} {sign} {depth:?}");
            }
        }
    }
}

#[test]
fn it_goes_down_stairs_only_when_down_is_held_toward_them() {
    for (scene, flight) in HANDS.map(Scenario::with_stairs) {
        let toward = lean(-flight.hand.sign());
        let scene = scene.on(2, Track::of(flight.hand), flight.ends()[1] + 0.8 * flight.hand.sign());
        for word in [toward, DOWN, both(toward, DUCK)] {
            assert_eq!(scene.clone().hold(word, 90).body().floor, 2);
        }
        assert_eq!(scene.clone().hold(both(toward, DOWN), 15).hold(toward, 75).body().floor, 2, "a tap is a swerve");
        assert_near(scene.clone().hold(both(toward, DOWN), 2 * SECOND).feet().y, 0.0, 0.05);
    }
}

#[test]
fn a_roll_and_a_knock_follow_the_track() {
    let mut scene = Scenario::hall().at(Track::Front, 20.0);
    assert_near(scene.hold(both(DUCK, LEFT), 1).hold(LEFT, 1).hold(IDLE, 21).feet().x, 15.7, 0.3);
    scene.post(GuardKind::Brute, corridor(4), -1.0);
    scene.hold_until(IDLE, |now| now.wounds(HERO) > 0);
    let x = scene.feet().x;
    assert!(scene.hold(IDLE, 30).feet().x < x - 2.0);
    assert_near(scene.feet().z, Track::Front.z(), 0.001);
}

/// Checks that the controller has the hero where the tracks do. Returns what it is in the midst of.
fn assert_on_track(scene: &Scenario) -> &'static str {
    let (body, building, feet) = (scene.body(), &scene.tower.building, scene.feet());
    if scene.tower.hero.perch.is_some_and(|perch| perch.ride().is_some()) {
        return "perch";
    }
    let lift = body.lift(building).map(|lift| building.lifts[lift]);
    let y = match (body.flight, lift) {
        (Some(flight), _) => building.level(body.floor) + (body.x - flight.ends()[0]).abs(),
        (_, Some(lift)) => building.level(lift.shaft.foot) + lift.height,
        _ => building.level(body.floor),
    };
    let is_placed =
        (feet.x - body.x).abs() < 0.12 && (feet.z - body.z).abs() < 0.01 && (-0.03..0.25).contains(&(feet.y - y));
    assert!(is_placed && body.walker.ground.supports(), "tick {}, not at {y}: {body:?}", scene.tower.now());
    // The way into a fixture starts from anywhere within its reach.
    let is_by_fixture = scene.storey().fixtures.iter().any(|fixture| !fixture.is_alight() && fixture.covers(body.x));
    assert!(!body.is_crossing() || body.x % CLIMB.nodes == 0.0 || is_by_fixture, "crossing off a node: {body:?}");
    match (body.flight, lift, scene.fighter(HERO).action) {
        (Some(_), ..) => "stairs",
        (_, Some(_), _) => "lift",
        (.., Action::HitStun) => "knock",
        _ if scene.tower.hero.perch.is_some() => "perch",
        _ if is_over_well(scene.storey(), body.x) => "well",
        _ if body.track == Track::Back => "room",
        _ => "corridor",
    }
}

fn is_over_well(storey: &Storey, x: f32) -> bool {
    storey.wells.iter().any(|well| (middle_of(well.column) - x).abs() < UNIT / 2.0)
}

#[test]
fn no_words_take_it_off_the_tracks_or_trap_it() {
    let mut met = BTreeSet::new();
    for number in 0..40 {
        // A quarter start just under the first shift of the origin.
        let (mut ascent, mut random) = (Ascent::new(seed(number)), seed(number).stream("words", 0));
        ascent.rise_to(if number % 4 == 0 { 14 } else { 1 });
        let mut scene = Scenario::of(ascent.tower);
        let goal = scene.tower.tally.highest + 5;
        while scene.tower.tally.highest < goal {
            assert!(scene.tower.now() < 10 * MINUTE, "seed {number} is trapped: {:?}", scene.body());
            for _ in 0..3 {
                let word = any_word(&mut random);
                for _ in 0..random.whole(1, 30) {
                    let before = scene.body().x;
                    scene.endure(word);
                    met.insert(assert_on_track(&scene));
                    assert!((scene.body().x - before).abs() < 31.0 * TICK);
                }
            }
            for _ in 0..random.whole(10, 4 * SECOND) {
                scene.endure(bots::steady(&scene.tower));
                assert_on_track(&scene);
            }
        }
        assert_eq!(scene.tower.building.origin, if number % 4 == 0 { 17 } else { 1 });
        assert_eq!(scene.count(Event::Own(TowerEvent::Choke)), 0);
    }
    assert_eq!(met, BTreeSet::from(["corridor", "knock", "lift", "perch", "room", "stairs", "well"]));
}
