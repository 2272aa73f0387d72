//! Gaps and sheer drops, and the wall run, the zip line, the vault, the bounce and the roll.

use crate::build::*;
use headwater::stages::rooftops::sim::Runner;
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent::*};
use headwater::stages::rooftops::sim::level::{Obstacle, Tile};
use headwater::stages::rooftops::sim::proof::Spot;
use headwater::stages::rooftops::sim::tuning::FLOW;

const WALL: &str = "0 0 > 0| 0 > 0_| 0 > 0_| 0 > 0 0";
const LINE: &str = "0 > 0~ > 0_~ > 0_~ > 0";

#[test]
fn at_any_speed_a_gap_must_be_jumped_and_a_held_jump_clears_it() {
    for speed in (8..=30u8).map(f32::from) {
        let crosses = |input| {
            let mut level = layout(0, "0 > 0");
            level.push(vec![Tile::roof(0).with(Some(Obstacle::Gap), speed)]);
            (0..4).for_each(|_| level.push(tiles("0")));
            let mut trial = Trial::at(&level, Spot { slice: 0, lane: 0, off_roof: false });
            trial.speed = speed;
            trial.run_to(25.0 - 0.36 * speed).hold(input, 25).run_to(45.0);
            (trial.is_unhurt(), trial.runner.crashed())
        };
        assert_eq!([JUMP, IDLE, DUCK].map(crosses), [(true, false), (false, true), (false, true)], "{speed} m/s");
    }
}

#[test]
fn a_lane_with_no_roof_is_fallen_from_but_not_stepped_into() {
    assert!(Trial::new("0 0 > 0_ 0 > 0_ 0", 0).run_to(30.0).runner.crashed());
    let mut trial = Trial::new("0_ 0 > 0_ 0 > 0 0", 1);
    assert_eq!(trial.run_to(5.0).tap(LEFT).run_to(15.0).runner.lane(), 1);
    assert_eq!(trial.run_to(19.5).tap(LEFT).run_to(25.0).runner.lane(), 0, "a press just before the roof waits for it");
    assert!(trial.is_unhurt());
}

#[test]
fn a_jump_beside_a_wall_or_a_press_toward_it_runs_along_it() {
    for (input, from) in [(JUMP, 7.0), (JUMP, 18.0), (LEFT, 7.0), (LEFT, 18.0)] {
        let mut trial = Trial::new(WALL, 0);
        assert_near(trial.run_to(from).tap(input).run_to(35.0).height(), 1.0, 0.01);
        assert!(
            trial.run_to(55.0).is_unhurt() && trial.runner.is_settled() && trial.did(WallRun) == 1,
            "from {from} m"
        );
    }
    assert!(Trial::new(WALL, 0).run_to(35.0).runner.crashed());
}

#[test]
fn a_press_away_from_the_wall_leaves_it_for_the_next_lane() {
    let mut trial = Trial::new(WALL, 0);
    trial.run_to(12.0).tap(JUMP).run_to(25.0).tap(RIGHT).run_to(38.0);
    assert!(trial.is_unhurt() && trial.runner.is_settled() && trial.runner.lane() == 1);
}

#[test]
fn a_zip_line_must_be_jumped_for_and_no_mashing_drops_the_runner_from_it() {
    assert!(Trial::new(LINE, 0).run_to(35.0).runner.crashed());
    for mashed in [JUMP, DUCK, LEFT] {
        let mut trial = Trial::new(LINE, 0);
        trial.run_to(12.0).tap(JUMP).hold(IDLE, 6);
        while -trial.runner.feet().z < 39.0 && !trial.runner.crashed() {
            trial.hold(mashed, 3).hold(IDLE, 3);
        }
        assert!(trial.run_to(60.0).is_unhurt() && trial.did(ZipLine) == 1, "{mashed:?}");
        assert_eq!(trial.did(LeapOff), usize::from(mashed == JUMP));
    }
}

#[test]
fn a_tap_of_jump_anywhere_near_a_crate_vaults_it_and_nothing_else_does() {
    for from in [6.5, 9.0, 11.0, 12.5] {
        let mut trial = Trial::new("0 > 0v", 0);
        assert!(trial.run_to(from).tap(JUMP).run_to(30.0).is_unhurt() && trial.did(Vault) == 1, "from {from} m");
    }
    for input in [IDLE, DUCK] {
        assert!(Trial::new("0 > 0v", 0).run_to(11.0).tap(input).run_to(30.0).runner.crashed());
    }
}

#[test]
fn an_awning_throws_the_runner_up_a_level_at_any_speed_and_in_any_posture() {
    for (speed, input) in [8.0, 18.0, 30.0].into_iter().flat_map(|speed| [IDLE, JUMP, DUCK].map(|input| (speed, input)))
    {
        let mut trial = Trial::new("0 > 0^ > 1", 0);
        trial.speed = speed;
        trial.run_to(8.0).tap(input).run_to(50.0);
        assert!(trial.is_unhurt() && trial.did(Bounce) == 1 && trial.height() > 2.9, "{input:?} at {speed} m/s");
    }
}

#[test]
fn a_duck_before_or_just_after_a_hard_landing_rolls_and_a_later_one_does_not() {
    let outcome = |late: i32| {
        let mut trial = Trial::new("1 > 0", 0);
        let falls = Trial::new("1 > 0", 0).run_to(11.0).ticks_until(IDLE, Runner::is_grounded) as i32;
        trial.run_to(11.0).hold(IDLE, (falls + late) as u32).tap(DUCK).run_to(40.0);
        (trial.did(Roll), trial.did(Thud))
    };
    assert_eq!([-12, -1, 7, 12].map(outcome), [(1, 0), (1, 0), (1, 0), (0, 1)]);
    let mut hop = Trial::new("0", 0);
    hop.hold(JUMP, 25).tap(DUCK).run_to(30.0);
    assert_eq!((hop.did(Roll), hop.did(Thud), hop.count(Event::Slide)), (0, 0, 1));
}

#[test]
fn flow_makes_a_jump_and_a_slide_quicker_but_no_longer() {
    for input in [JUMP, DUCK] {
        let [(ticks, metres), (rushed_ticks, rushed_metres)] = [1.0, FLOW.top_rush].map(|rush| {
            let mut trial = Trial::new("0", 0);
            trial.runner.rush = rush;
            (trial.ticks_until(input, Runner::is_settled), -trial.runner.feet().z)
        });
        assert_near(rushed_metres, metres, 0.3);
        assert_near(ticks as f32 / rushed_ticks as f32, FLOW.top_rush, 0.04);
    }
}
