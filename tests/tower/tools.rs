//! The thrown drop, the mist and the puddle.

use crate::build::*;
use headwater::sim::combat::Attack;
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::{Cover, GuardKind};
use headwater::stages::tower::sim::storey::{DoorKind, FixtureKind};
use headwater::stages::tower::sim::tuning::{ALARM, EARSHOT, TOOLS, UNIT, UNSEEN_DROPS};
use headwater::stages::tower::sim::{HERO, Track};

#[test]
fn a_drop_lands_beyond_a_guard_who_then_turns_its_back() {
    let mut scene = Scenario::hall().with(&[]).at(Track::Front, 16.0).holding(1);
    let guard = scene.post(GuardKind::Sword, corridor(5), -1.0);
    scene.tap(CAST, SECOND);
    assert!(scene.own().any(|event| matches!(event, TowerEvent::Splash { at } if at.x == 25.5)));
    assert!(scene.fighter(guard).facing.x > 0.8 && scene.guard(guard).mind.suspicion == 0.0);
}

#[test]
fn a_tap_is_a_spell_only_at_a_guard_who_is_on_its_guard_and_in_sight() {
    for is_alarmed in [false, true] {
        let mut scene = Scenario::hall().at(Track::Front, 14.0).holding(6);
        let guard = scene.post(GuardKind::Sword, corridor(5), 1.0);
        if is_alarmed {
            scene.guard_mut(guard).mind.alarm(corridor(5).middle(0.0), guard);
        }
        let spells = scene.tap(CAST, 5).count(Event::WindUp { fighter: HERO, attack: Attack::Spell });
        assert_eq!(scene.hold(IDLE, 10).noises().contains(&EARSHOT.spell), is_alarmed);
        assert_eq!((spells, scene.drops()), if is_alarmed { (1, 0) } else { (0, 5) });
    }
}

#[test]
fn a_mist_gets_the_hero_past_a_guard_in_full_light_and_costs_once_however_long_it_is_held() {
    let mut scene = Scenario::hall().at(Track::Front, 14.0).holding(20);
    scene.post(GuardKind::Sword, corridor(5), -1.0);
    scene.hold(CAST, 3 * TOOLS.hold).hold(CREEP, 4 * SECOND);
    assert!(scene.body().x > 26.0 && !scene.was_noticed() && scene.drops() == 20 - TOOLS.mist);
    assert_eq!((scene.count(Event::Own(TowerEvent::Mist)), scene.tower.intruder().cover), (1, Cover::Open));
}

#[test]
fn a_blow_ends_a_mist_and_a_tool_that_cannot_be_paid_for_fizzles_and_costs_nothing() {
    let mut scene = Scenario::hall().holding(2 * TOOLS.mist - 1);
    assert!(scene.hold(CAST, TOOLS.hold).tower.hero.tools.mist > 0);
    assert_eq!(scene.tap(STRIKE, 30).tower.hero.tools.mist, 0);
    assert_eq!((scene.hold(CAST, TOOLS.hold).hold(IDLE, 1).count(Event::Fizzle), scene.drops()), (1, TOOLS.mist - 1));
    assert_eq!(scene.holding(0).tap(CAST, 1).count(Event::Fizzle), 2);
}

fn locked() -> Scenario {
    let mut scene = Scenario::hall().at(Track::Middle, 22.0);
    scene.storey_mut().doors.iter_mut().filter(|door| door.column == 5).for_each(|door| door.kind = DoorKind::Locked);
    scene
}

#[test]
fn a_locked_door_is_melted_under_for_its_price_and_opens_from_inside() {
    let mut poor = locked().holding(TOOLS.seep - 1);
    poor.hold(UP, SECOND).tap(JUMP, 5);
    assert_eq!(
        (poor.body().track, poor.count(Event::Own(TowerEvent::Locked)), poor.storey().is_open(5)),
        (Track::Middle, 2, false)
    );

    // Turning back halfway neither strands it in the door nor is paid for twice.
    let mut scene = locked().holding(TOOLS.seep + 1);
    scene.hold(UP, 10).tap(DOWN, 2).hold_until(IDLE, |now| now.body().z == Track::Back.z());
    assert_eq!((scene.drops(), scene.storey().is_open(5), scene.feet().z), (1, false, Track::Back.z()));
    scene.tap(DOWN, 30);
    assert_eq!(
        (scene.body().track, scene.storey().door_kind(5), scene.drops()),
        (Track::Middle, Some(DoorKind::Plain), 1)
    );
}

#[test]
fn a_key_is_taken_from_behind_or_from_the_fallen_but_not_from_the_front() {
    for (sign, is_felled, is_taken) in [(1.0, false, true), (-1.0, false, false), (-1.0, true, true)] {
        let mut scene = locked().at(Track::Middle, 28.8);
        let guard = scene.post(GuardKind::Sword, corridor(7), sign);
        scene.guard_mut(guard).has_key = true;
        if is_felled {
            scene.tower.combat.fell(guard, &mut Default::default());
        }
        assert_eq!(scene.hold(IDLE, 2).storey().door_kind(5) == Some(DoorKind::Plain), is_taken);
    }
}

#[test]
fn a_drain_goes_up_a_floor_past_the_bars_in_silence_and_a_dumb_waiter_is_free_but_rings() {
    for (kind, price, noises) in [(FixtureKind::Drain, TOOLS.drain, 0), (FixtureKind::Waiter, 0, 1)] {
        let start = Scenario::hall().with(&[(kind, 6)]).at(Track::Front, 23.0).holding(10);
        let mut scene = start.clone();
        scene.tap(JUMP, 1).hold_until(IDLE, |now| now.body().floor == 2);
        assert_eq!(
            (scene.hold(IDLE, 5).drops(), scene.noises().len(), scene.tower.is_hidden),
            (10 - price + UNSEEN_DROPS, noises, true)
        );
        assert_near(scene.feet().y, UNIT, 0.05);
        assert!(scene.hold(RIGHT, 10).body().x > 24.0);

        let mut barred = start;
        let guard = barred.post(GuardKind::Sword, corridor(11), 1.0);
        barred.guard_mut(guard).mind.alarm(corridor(11).middle(0.0), guard);
        assert_eq!(
            barred.hold(IDLE, ALARM.grace + 2).tap(JUMP, 1).tower.hero.perch.is_some(),
            kind == FixtureKind::Drain
        );
    }
}
