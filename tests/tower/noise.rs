//! Running, sneaking, and what is underfoot.

use crate::build::*;
use headwater::sim::Input;
use headwater::stages::tower::sim::Track;
use headwater::stages::tower::sim::events::Event;
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::stages::tower::sim::storey::{Flooring, littered_track};
use headwater::stages::tower::sim::tuning::{CLIMB, COLUMNS};

fn on(flooring: Flooring, track: Track) -> Scenario {
    let mut scene = Scenario::hall().at(track, 20.0);
    scene.storey_mut().flooring = [flooring; COLUMNS];
    scene
}

#[test]
fn a_run_is_heard_by_what_is_underfoot_and_a_sneak_is_not_by_key_or_by_stick() {
    for (flooring, radius) in [(Flooring::Carpet, 1.8), (Flooring::Stone, 5.5), (Flooring::Boards, 9.0)] {
        assert_eq!(on(flooring, Track::Front).hold(RIGHT, SECOND).noises(), [radius; 3]);
        for word in [both(RIGHT, DUCK), CREEP] {
            let mut scene = on(flooring, Track::Front);
            assert!(scene.hold(word, 2 * SECOND).story.is_empty(), "{flooring:?} {word:?}");
            assert_eq!(scene.body().speed, CLIMB.sneak_speed);
        }
    }
}

#[test]
fn a_keyboards_diagonal_runs_and_a_nudge_or_a_change_of_track_is_silent() {
    assert_eq!(on(Flooring::Boards, Track::Front).hold(both(RIGHT, DOWN), SECOND).body().speed, CLIMB.speed);
    let mut scene = on(Flooring::Boards, Track::Front).at(Track::Front, 24.9);
    assert!(scene.hold(RIGHT, 8).hold(IDLE, 9).tap(UP, 30).tap(DOWN, 30).noises().is_empty());
}

#[test]
fn crockery_is_heard_at_any_pace_on_its_own_track_only() {
    for track in [Track::Front, Track::Middle] {
        let mut scene = on(Flooring::Crockery, track);
        scene.hold_until(CREEP, |now| now.body().x > 24.0);
        assert_eq!(scene.noises(), if track == littered_track(5) { vec![8.0] } else { vec![] });
    }
}

#[test]
fn a_runner_is_heard_before_it_reaches_a_back_and_one_who_sneaks_fells_it() {
    for (word, is_felled) in [(RIGHT, false), (CREEP, true)] {
        let mut scene = on(Flooring::Boards, Track::Front).at(Track::Front, 10.0);
        let guard = scene.post(GuardKind::Sword, corridor(5), 1.0);
        scene.hold_until(word, |now| now.body().x > 19.0);
        assert_eq!(!scene.hold(STRIKE, 30).fighter(guard).is_up(), is_felled);
    }
}

#[test]
fn a_tap_of_duck_rolls_and_a_hold_only_sneaks_unless_the_hero_is_hunted() {
    let rolls = |mut scene: Scenario, ticks| scene.hold(DUCK, ticks).hold(Input(0), 30).count(Event::Dodge);
    let mut scene = Scenario::hall().at(Track::Front, 10.0);
    assert_eq!([3, 30].map(|ticks| rolls(scene.clone(), ticks)), [1, 0]);
    let guard = scene.post(GuardKind::Sword, corridor(10), 1.0);
    scene.guard_mut(guard).mind.alarm(corridor(10).middle(0.0), guard);
    scene.hold(IDLE, 1);
    assert_eq!(scene.clone().hold(DUCK, 1).count(Event::Dodge), 1);
    assert_eq!([3, 30].map(|ticks| rolls(scene.clone(), ticks)), [1, 1]);
}
