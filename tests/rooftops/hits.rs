//! What becomes of a runner who hits something.

use crate::build::*;
use headwater::game::{Game, Options};
use headwater::sim::{Status, TICK};
use headwater::stages::rooftops::sim::Runner;
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};

#[test]
fn a_head_on_hit_ends_the_run() {
    for threat in ["0h", "0=", "0#", "1"] {
        let mut trial = Trial::new(&format!("0 > {threat}"), 0);
        assert!(trial.run_to(30.0).runner.crashed() && trial.count(Event::Own(RooftopsEvent::Crash)) == 1, "{threat}");
    }
}

#[test]
fn the_wrong_move_does_not_save_it() {
    for (threat, wrong) in [("0h", DUCK), ("0=", JUMP), ("0#", JUMP), ("0#", DUCK)] {
        assert!(Trial::new(&format!("0 > {threat}"), 0).run_to(11.0).hold(wrong, 60).runner.crashed(), "{threat}");
    }
}

#[test]
fn a_change_of_lane_into_a_wall_stumbles_and_bounces_back() {
    let mut trial = Trial::new("0 1", 0);
    trial.run_to(3.0).tap(RIGHT).hold(IDLE, 6);
    assert_eq!(trial.count(Event::Stumble), 1);
    assert!(-trial.runner.last_step().z < 0.8 * trial.speed * TICK);
    trial.hold(IDLE, 40);
    assert!(trial.runner.is_settled() && trial.runner.lane() == 0);
    assert_near(-trial.runner.last_step().z, trial.speed * TICK, 1e-3);
}

#[test]
fn a_corridors_side_wall_bounces_it_back_from_inside_and_from_outside() {
    for (lane, turn) in [(1, LEFT), (1, RIGHT), (0, RIGHT)] {
        let mut trial = Trial::new("0 0 0 > 0 1d0 1d0", lane);
        trial.run_to(13.0).tap(turn).run_to(30.0);
        assert!(trial.count(Event::Stumble) == 1 && trial.runner.is_settled() && trial.runner.lane() == lane);
    }
}

#[test]
fn a_dodge_that_is_a_little_late_stumbles_and_one_that_is_later_crashes() {
    for (rows, face) in [("0 0 > 0# 0", 14.5), ("0 0 > 1 0", 10.0)] {
        let outcome = |tenths: u8| {
            let mut trial = Trial::new(rows, 0);
            trial.run_to(face - 2.0 + f32::from(tenths) * 0.1).tap(RIGHT).run_to(30.0);
            assert!(trial.runner.crashed() || trial.runner.lane() == 1);
            (trial.count(Event::Own(RooftopsEvent::Crash)), trial.count(Event::Stumble))
        };
        let mut outcomes: Vec<_> = (0..16).map(outcome).collect();
        outcomes.dedup();
        assert_eq!(outcomes, [(0, 0), (0, 1), (1, 0)], "{rows}");
    }
}

#[test]
fn a_jump_at_a_door_hits_the_wall_above_unless_it_is_cut_short_by_a_dive() {
    let jump = || {
        let mut trial = Trial::new("0 > 1d0", 0);
        trial.run_to(6.0).hold(JUMP, 12);
        trial
    };
    assert!(jump().hold(JUMP, 30).runner.crashed());
    let mut saved = jump();
    assert!(saved.tap(DUCK).run_to(25.0).is_unhurt() && saved.height() < 0.01);
}

#[test]
fn a_jump_that_only_brushes_the_top_of_a_door_gets_in() {
    let mut trial = Trial::new("0 > 1d0", 0);
    trial.run_to(8.6).hold(JUMP, 30).run_to(25.0);
    assert!(!trial.runner.crashed() && trial.height() < 0.01);
}

#[test]
fn the_top_of_a_blocker_can_be_landed_on_and_run_off() {
    let mut trial = Trial::new("1 0 > 1 0#", 0);
    trial.run_to(12.6).tap(RIGHT).run_to(15.0);
    assert!(trial.runner.is_grounded() && trial.height() > 2.7);
    trial.run_to(17.0).ticks_until(IDLE, Runner::is_settled);
    assert!(trial.is_unhurt() && trial.height() < 0.01);
}

#[test]
fn a_jump_from_a_ramp_can_reach_the_roof_beside_it() {
    let mut trial = Trial::new("0 1 > 1/ 1", 0);
    trial.run_to(15.5).hold(JUMP, 14).tap(RIGHT).run_to(30.0);
    assert!(trial.is_unhurt() && trial.runner.lane() == 1);
}

#[test]
fn the_lessons_pardon_two_hits_and_the_rows_after_them_none() {
    let hits_after = |bot_ticks: u32| {
        let mut game = Game::new(Options::rooftops("pardons"));
        let (mut cursor, mut hits) = (0, Vec::new());
        while game.status() == Status::Playing {
            game.tick(&[if game.now() < bot_ticks { game.bot_input(0).unwrap() } else { IDLE }]);
            let events = game.events().read_as::<RooftopsEvent>(&mut cursor).map(|stamped| stamped.event);
            hits.extend(events.filter(|event| {
                matches!(event, Event::Stumble | Event::Own(RooftopsEvent::Smash) | Event::Own(RooftopsEvent::Crash))
            }));
        }
        hits
    };
    assert_eq!(
        hits_after(0),
        [
            Event::Stumble,
            Event::Own(RooftopsEvent::Smash),
            Event::Stumble,
            Event::Own(RooftopsEvent::Smash),
            Event::Own(RooftopsEvent::Crash)
        ]
    );
    assert_eq!(hits_after(800), [Event::Own(RooftopsEvent::Crash)]);
}
