//! Hiding places, beams, ledges, chandeliers and gongs.

use crate::build::*;
use headwater::stages::tower::sim::events::{Event, TowerEvent, cause};
use headwater::stages::tower::sim::guard::{GuardKind, Task};
use headwater::stages::tower::sim::storey::DoorKind;
use headwater::stages::tower::sim::storey::FixtureKind::*;
use headwater::stages::tower::sim::tuning::{CLIMB, GUST};
use headwater::stages::tower::sim::{HERO, Track};

#[test]
fn a_hiding_place_hides_in_full_view_and_is_left_by_a_fresh_press_and_not_by_one_held_on_the_way_in() {
    let mut scene = Scenario::hall().with(&[(Nook, 7), (Lamp, 7)]).at(Track::Front, 26.5);
    scene.hold(RIGHT, 1).hold(both(RIGHT, JUMP), 30);
    scene.post(GuardKind::Sword, corridor(6), 1.0);
    assert!(!scene.hold(RIGHT, 3 * SECOND).was_noticed() && scene.tower.is_hidden && !scene.tower.is_lit());
    assert_eq!((scene.body().x, scene.body().track), (28.0, Track::Middle));
    for word in [RIGHT, LEFT, DOWN, JUMP] {
        assert!(scene.clone().hold(IDLE, 1).hold(word, 1).tower.hero.perch.is_none(), "{word:?}");
    }
}

#[test]
fn up_from_the_wall_also_gets_into_one() {
    let mut scene = Scenario::hall().with(&[(Nook, 7)]).at(Track::Front, 27.0);
    assert!(scene.hold(UP, SECOND).tower.hero.perch.is_some());
}

#[test]
fn a_hunter_searches_the_hiding_place_by_which_it_lost_the_hero_with_a_warning() {
    let mut scene = Scenario::hall().with(&[(Nook, 7), (Lamp, 7)]).at(Track::Front, 28.0);
    let fighter = scene.post(GuardKind::Sword, corridor(5), 1.0);
    scene.hold_until(IDLE, |now| now.tower.is_hunted());
    scene.tap(JUMP, 1).hold_until(IDLE, |now| now.tower.hero.perch.is_none());
    let set_off = scene.times(|event| *event == Event::Own(TowerEvent::Errand { fighter, task: Task::Search }));
    assert!(scene.own().any(|event| matches!(event, TowerEvent::Search { found: true, .. })));
    assert!(set_off[0] + 36 < scene.tower.now() && scene.wounds(HERO) == 0);
}

#[test]
fn a_beam_carries_the_hero_over_any_guard_but_an_archer_and_ends_where_it_ends() {
    for (kind, is_noticed) in [(GuardKind::Sword, false), (GuardKind::Hound, false), (GuardKind::Archer, true)] {
        let mut scene = Scenario::hall().with(&[(Beam, 6), (Lamp, 5)]).at(Track::Front, 18.0);
        scene.tap(JUMP, 1).post(kind, corridor(6), -1.0);
        scene.hold(RIGHT, 5 * SECOND);
        assert_eq!((scene.was_noticed(), scene.tower.hero.perch.is_none()), (is_noticed, is_noticed), "{kind:?}");
        assert!(is_noticed || (scene.body().x == 30.0 && scene.noises().is_empty()));
    }
}

#[test]
fn a_pounce_fells_any_unaware_guard_from_any_side() {
    for (fixture, kind, sign) in
        [(Nook, GuardKind::Sword, -1.0), (Beam, GuardKind::Knight, 1.0), (Beam, GuardKind::Brute, -1.0)]
    {
        let mut scene = Scenario::hall().with(&[(fixture, 6)]).at(Track::Front, 24.0);
        let guard = scene.tap(JUMP, 20).post(kind, corridor(6), sign);
        assert!(!scene.hold(IDLE, 1).tap(STRIKE, 30).fighter(guard).is_up() && !scene.tower.is_hunted(), "{kind:?}");
    }
}

#[test]
fn with_nobody_to_pounce_on_a_strike_does_not_give_a_perch_away() {
    for fixture in [Nook, Beam] {
        let mut scene = Scenario::hall().with(&[(fixture, 6)]).at(Track::Front, 24.0);
        scene.tap(JUMP, 20).post(GuardKind::Sword, corridor(9), 1.0);
        assert!(scene.tap(STRIKE, 30).tower.hero.perch.is_some(), "{fixture:?}");
    }
}

#[test]
fn a_chandelier_fells_whoever_is_under_it_draws_the_rest_and_leaves_the_dark() {
    let mut scene = Scenario::hall().with(&[(Chandelier, 6)]).at(Track::Front, 15.0).holding(1);
    let [under, beyond] =
        [(GuardKind::Knight, 6), (GuardKind::Sword, 8)].map(|(kind, column)| scene.post(kind, corridor(column), 1.0));
    scene.tap(CAST, SECOND);
    assert!(!scene.fighter(under).is_up() && scene.guard(beyond).mind.is_absorbed() && !scene.tower.is_hunted());
    assert!(!scene.tower.floor().is_lit(24.0, -1.0, 0) && scene.tower.tally.takedowns == 1);
}

#[test]
fn a_gong_draws_guards_from_afar_and_raises_no_alarm() {
    let mut scene = Scenario::hall().with(&[(Gong, 6)]).at(Track::Middle, 15.0).holding(1);
    let guard = scene.post(GuardKind::Sword, corridor(10), 1.0);
    scene.tap(CAST, 3 * SECOND);
    assert!(scene.fighter(guard).feet.x < 39.0 && !scene.tower.is_hunted());
}

/// The hall's long room as a ledge, with the hero out on it just after a gust.
fn on_a_ledge() -> Scenario {
    let mut scene = Scenario::hall().at(Track::Middle, 22.0);
    scene.set_door(8, false);
    scene
        .storey_mut()
        .doors
        .iter_mut()
        .filter(|door| (5..9).contains(&door.column))
        .for_each(|door| door.kind = DoorKind::Window);
    scene.storey_mut().drops.clear();
    scene.hold(UP, 1).hold_until(IDLE, |now| now.tower.gust() == Some(GUST.period - GUST.length));
    scene
}

#[test]
fn a_ledge_is_slow_and_no_guard_sees_or_follows_on_to_it() {
    let mut scene = on_a_ledge();
    let guard = scene.post(GuardKind::Sword, corridor(5), 1.0);
    let feet = scene.feet();
    scene.guard_mut(guard).mind.alarm(feet, guard);
    assert_eq!(scene.clone().hold(RIGHT, SECOND).body().speed, CLIMB.sneak_speed);
    scene.hold_until(IDLE, |now| !now.tower.is_hunted());
    assert!(scene.wounds(HERO) == 0 && scene.count(Event::Door) == 0);
}

#[test]
fn a_gust_costs_one_point_of_whoever_moves_in_it_and_can_end_a_climb() {
    assert_eq!(on_a_ledge().hold(IDLE, 2 * GUST.period).wounds(HERO), 0);
    assert_eq!(on_a_ledge().hold(RIGHT, GUST.period).wounds(HERO), 1);
    let mut scene = on_a_ledge();
    scene.tower.combat.fighters[HERO].health = 1;
    assert_eq!(scene.hold(RIGHT, GUST.period).tower.end, Some(cause::GUST));
}
