//! The seal, the heron, the pike and the old bear: each warns in time, and has its own answer.

use crate::build::*;
use headwater::sim::{Cause, Input, Ticks};
use headwater::stages::river::sim::events::cause;
use headwater::stages::river::sim::predators::{Answer, threats};
use headwater::stages::river::sim::{River, bots};

/// The ticks that a slow player takes to react.
const REACTION: Ticks = 30;

/// A race at the moment that a fish which follows the drops is first warned of a `cause`.
fn warned(number: u32, piece: &str, cause: Cause) -> River {
    let mut river = River::new(seed(number), just(&[piece]));
    let unwary = bots::Manner { is_wary: false, ..bots::Manner::SAFE };
    let word = |river: &River, _| unwary.input(river, &river.racers()[0], &[cause]);
    let is_warned = |river: &River| threats(river, &river.racers()[0]).any(|threat| threat.cause == cause);
    assert!(play_until(&mut river, 2 * MINUTE, word, is_warned), "seed {number}");
    river
}

/// What catches a fish that goes on as it was, and then holds a word until the attack is over.
fn outcome(mut river: River, word: Input) -> Option<Cause> {
    let is_caught = |river: &River| !river.racers()[0].is_free();
    let due = threats(&river, &river.racers()[0]).next().unwrap().due;
    assert!(due >= 36 && !play_until(&mut river, REACTION, |_, _| IDLE, is_caught));
    play_until(&mut river, due + 16 - REACTION, |_, _| word, is_caught);
    river.racers()[0].loss.map(|loss| loss.cause)
}

#[test]
fn a_seal_is_outrun_by_a_burst_and_by_nothing_else() {
    for river in (0..6).map(|number| warned(number, "falls", cause::SEAL)) {
        let outcomes = [LEAP, IDLE, DIVE, HOLD_BACK].map(|word| outcome(river.clone(), word));
        assert_eq!(outcomes, [None, Some(cause::SEAL), Some(cause::SEAL), Some(cause::SEAL)]);
    }
}

#[test]
fn a_seal_lets_its_catch_go_where_it_was_within_a_second() {
    let mut river = warned(0, "falls", cause::SEAL);
    assert!(play_until(&mut river, 3 * SECOND, |_, _| IDLE, |river| !river.racers()[0].is_free()));
    let caught_at = river.racers()[0].fish.distance();
    assert!(play_until(&mut river, SECOND, |_, _| IDLE, |river| river.racers()[0].is_free()));
    assert_near(river.racers()[0].fish.distance(), caught_at, 0.01);
}

#[test]
fn a_heron_misses_a_fish_that_holds_back_and_not_one_that_dives() {
    for river in (0..6).map(|number| warned(number, "heronry", cause::HERON)) {
        let outcomes = [HOLD_BACK, IDLE, DIVE].map(|word| outcome(river.clone(), word));
        assert_eq!(outcomes, [None, Some(cause::HERON), Some(cause::HERON)]);
    }
}

#[test]
fn a_fish_that_cuts_across_toward_a_heron_is_told_to_hold_back() {
    for (number, side) in (0..6).flat_map(|number| [(number, -1.0), (number, 1.0)]) {
        let river = warned(number, "heronry", cause::HERON);
        let heron =
            river.course().reaches().iter().flat_map(|it| &it.stalkers).find(|it| it.is_hunting()).unwrap().lair;
        let mut racer = river.racers()[0].clone();
        let section = racer.fish.spot.section;
        racer.fish.at = heron - section.ahead() * 7.0 + section.side() * side * 6.0;
        racer.fish.velocity = (heron - racer.fish.at).normalize() * 8.0;
        assert!(threats(&river, &racer).any(|threat| matches!(threat.answer, Answer::HoldBack)), "seed {number}");
    }
}

#[test]
fn a_pike_misses_a_fish_that_rises_and_takes_one_that_stays_deep() {
    for river in (0..6).map(|number| warned(number, "cave", cause::PIKE)) {
        assert_eq!([RISE, DIVE].map(|word| outcome(river.clone(), word)), [None, Some(cause::PIKE)]);
    }
}

#[test]
fn the_old_bear_is_passed_by_a_swerve_and_cannot_be_leapt() {
    for river in (0..6).map(|number| warned(number, "falls", cause::OLD_BEAR)) {
        let Answer::Swerve(way) = threats(&river, &river.racers()[0]).next().unwrap().answer else { unreachable!() };
        let outcomes = [if way > 0.0 { RIGHT } else { LEFT }, IDLE, LEAP].map(|word| outcome(river.clone(), word));
        assert_eq!(outcomes, [None, Some(cause::OLD_BEAR), Some(cause::OLD_BEAR)]);
    }
}
