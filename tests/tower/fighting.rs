//! Takedowns, open fights and their fairness.

use crate::build::*;
use glam::Vec3;
use headwater::sim::combat::{Action, Attack};
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::stages::tower::sim::storey::{Hand, middle_of};
use headwater::stages::tower::sim::tuning::{CLIMB, TURN_REST};
use headwater::stages::tower::sim::{HERO, Track};

/// The least ticks from a warning to a wound: 0.6 s.
const WARNING: u32 = 36;

fn wind_ups(scene: &Scenario) -> Vec<u32> {
    scene.times(|event| matches!(event, Event::WindUp { fighter: 1.., .. }))
}

fn wounds(scene: &Scenario) -> Vec<u32> {
    scene.times(|event| matches!(event, Event::Hit { fighter: HERO, .. }))
}

#[test]
fn a_blow_from_behind_fells_any_unaware_guard_in_silence_from_either_track() {
    for (kind, track) in KINDS.into_iter().flat_map(|kind| [(kind, Track::Front), (kind, Track::Middle)]) {
        for x in [17.5, 19.5, 21.4] {
            let mut scene = Scenario::hall().at(track, x);
            let [guard, other] = [5, 6].map(|column| scene.post(kind, corridor(column), 1.0));
            scene.hold(STRIKE, SECOND);
            assert!(!scene.fighter(guard).is_up() && scene.tower.tally.takedowns == 1, "{kind:?} {track:?} {x}");
            assert!(scene.times(|event| matches!(event, Event::Own(TowerEvent::Noise { .. }))).is_empty());
            assert_eq!(scene.guard(other).mind.interest, 0.0);
        }
    }
}

#[test]
fn a_blow_from_the_front_or_on_an_alarmed_guard_only_wounds_and_is_heard() {
    for (sign, is_alarmed) in [(-1.0, false), (1.0, true)] {
        let mut scene = Scenario::hall().at(Track::Front, 19.5);
        let [guard, other] = [(5, sign), (6, 1.0)].map(|(at, sign)| scene.post(GuardKind::Sword, corridor(at), sign));
        if is_alarmed {
            scene.guard_mut(guard).mind.alarm(corridor(5).middle(0.0) + Vec3::X, guard);
        }
        scene.hold(STRIKE, 20);
        assert_eq!((scene.wounds(guard), scene.tower.tally.takedowns), (1, 0));
        assert!(scene.guard(guard).mind.is_alarmed && scene.guard(other).mind.is_absorbed());
    }
}

#[test]
fn walls_and_shut_doors_stop_blows_and_bolts() {
    let cases = |word| [(5, false, word), (5, true, word), (6, true, word)];
    for (column, is_open, word) in [STRIKE, CAST].into_iter().flat_map(cases) {
        let mut scene = Scenario::hall().at(Track::Middle, middle_of(column));
        let guard = scene.post(GuardKind::Brute, room(column), 1.0);
        scene.set_door(5, is_open);
        scene.tower.hero.hands.refill(6);
        // Only a guard who is on its guard draws a spell, and this one's clue keeps it from the door.
        scene.guard_mut(guard).mind.alarm(room(7).middle(0.0), guard);
        scene.hold(IDLE, 1).hold(word, 1).hold(IDLE, 1);
        scene.tower.combat.fighters[HERO].facing = Vec3::NEG_Z;
        assert_eq!(scene.hold(IDLE, 30).wounds(guard) > 0, is_open && column == 5, "{column} {is_open} {word:?}");
    }
}

#[test]
fn a_spell_goes_for_the_guard_in_sight_and_not_a_nearer_one_behind_a_wall() {
    let mut scene = Scenario::hall().at(Track::Middle, 24.5);
    let guards = [room(6), corridor(8)].map(|point| scene.post(GuardKind::Sword, point, 1.0));
    scene.tower.hero.hands.refill(6);
    guards.into_iter().for_each(|guard| scene.rouse(guard));
    scene.hold(IDLE, 1).tap(CAST, 45);
    assert_eq!(guards.map(|guard| scene.wounds(guard)), [0, 2]);
}

#[test]
fn every_kind_warns_in_time_and_hurts() {
    for (kind, x) in KINDS.into_iter().flat_map(|kind| [(kind, 16.0), (kind, 20.0)]) {
        let mut scene = Scenario::hall().at(Track::Front, x);
        scene.post(kind, corridor(5), -1.0);
        (0..15 * SECOND).for_each(|_| scene.endure(IDLE));
        let (warnings, wounds) = (wind_ups(&scene), wounds(&scene));
        assert!(!wounds.is_empty(), "{kind:?} from {x}");
        assert!(
            wounds.iter().all(|wound| wound - warnings.iter().rfind(|warning| *warning < wound).unwrap() >= WARNING)
        );
    }
}

#[test]
fn guards_take_turns() {
    let mut scene = Scenario::hall().at(Track::Front, 24.0);
    for (kind, (column, sign)) in KINDS.into_iter().zip([(5, 1.0), (4, 1.0), (6, -1.0)]) {
        scene.post(kind, corridor(column), sign);
    }
    (0..15 * SECOND).for_each(|_| scene.endure(IDLE));
    let warnings = wind_ups(&scene);
    assert!(warnings.len() > 4 && warnings.is_sorted_by(|first, next| first + TURN_REST <= *next), "{warnings:?}");
}

#[test]
fn a_blow_stops_an_archers_shot_but_not_a_swordsmans_cut_and_a_roll_escapes_both() {
    for (kind, wounds) in [(GuardKind::Archer, 0), (GuardKind::Sword, 1)] {
        let mut scene = Scenario::hall().at(Track::Front, 19.5);
        let guard = scene.post(kind, corridor(5), -1.0);
        scene.hold_until(IDLE, |now| now.fighter(guard).threat().is_some_and(|(_, left)| left < 25));
        assert_eq!(scene.clone().hold(IDLE, 15).hold(DUCK, 40).wounds(HERO), 0);
        assert_eq!([guard, HERO].map(|one| scene.hold(STRIKE, 20).wounds(one)), [1, wounds]);
    }
}

#[test]
fn a_quarrel_flies_the_way_that_the_crossbow_points() {
    let mut scene = Scenario::hall().at(Track::Front, 18.0);
    let guard = scene.post(GuardKind::Archer, corridor(5), -1.0);
    scene.hold_until(IDLE, |now| now.fighter(guard).action == Action::Attack(Attack::Quarrel));
    let mut scene = scene.at(Track::Front, 25.0);
    scene.hold_until(IDLE, |now| !now.tower.combat.bolts.is_empty());
    assert!(scene.tower.combat.bolts[0].velocity.x < 0.0);
}

#[test]
fn nobody_attacks_a_hero_who_is_still_arriving() {
    for kind in KINDS {
        let (stairs, flight) = Scenario::with_stairs(Hand::Right);
        let (lift, column) = Scenario::with_lift();
        let mut lift = lift.at(Track::Middle, middle_of(column));
        lift.hold(UP, 1).hold_until(IDLE, |now| now.body().floor == 4);
        let mut stairs = stairs.at(Track::Front, flight.ends()[0]);
        stairs.hold(RIGHT, 50);
        for (mut scene, floor, column, word) in [(stairs, 2, flight.column, RIGHT), (lift, 4, column, DOWN)] {
            let guard = scene.enlist(floor, kind, corridor(column + 1), -1.0);
            scene.guard_mut(guard).mind.alarm(corridor(column).middle(0.0), guard);
            scene.hold(IDLE, SECOND).hold_until(word, |now| !now.tower.hero.is_between_floors());
            let arrived = scene.tower.now();
            scene.hold_until(IDLE, |now| now.wounds(HERO) > 0);
            assert!(wind_ups(&scene)[0] + 1 >= arrived + CLIMB.arrival, "{kind:?}");
        }
    }
}

#[test]
fn a_guard_whom_a_landing_holds_back_throws_a_coal() {
    for kind in [GuardKind::Sword, GuardKind::Brute] {
        let (scene, flight) = Scenario::with_stairs(Hand::Left);
        let mut scene = scene.at(Track::Front, middle_of(flight.column) + 3.0);
        let guard = scene.post(kind, corridor(flight.column - 1), 1.0);
        scene.tick(IDLE);
        let feet = scene.feet();
        scene.guard_mut(guard).mind.alarm(feet, guard);
        scene.hold_until(IDLE, |scene| scene.wounds(HERO) > 0);
        assert_eq!(scene.count(Event::WindUp { fighter: guard, attack: Attack::Ember }), 1);
    }
}

#[test]
fn water_on_a_floor_bursts_its_bars_though_the_alarm_goes_on() {
    let mut scene = Scenario::hall().at(Track::Front, 14.0);
    let guard = scene.post(GuardKind::Archer, corridor(4), -1.0);
    scene.hold_until(IDLE, |scene| scene.tower.floor().is_barred);
    (scene.is_flooding, scene.tower.water) = (true, 0.1);
    scene.hold(IDLE, 3);
    assert!(!scene.tower.floor().is_barred && scene.guard(guard).mind.is_alarmed);
}
