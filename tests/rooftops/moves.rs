//! How the runner's moves feel: their timing, their kindnesses, and odd places to make them.

use crate::build::*;
use headwater::sim::{Input, TICK};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::tuning::{HEADROOM, LANE_WIDTH, LEVEL_HEIGHT, STANDING};
use headwater::stages::rooftops::sim::{Params, Runner};

const FLAT: &str = "0 0 0";
const LEDGE: &str = "1 1 1 > 0 0 0";

fn milliseconds(ticks: u32) -> f32 {
    ticks as f32 * TICK * 1000.0
}

fn peak_of_jump(held: u32) -> f32 {
    let mut trial = Trial::new(FLAT, 1);
    (0..60).map(|tick| trial.tap(if tick < held { JUMP } else { IDLE }).height()).fold(0.0, f32::max)
}

#[test]
fn a_change_of_lane_starts_at_once_and_takes_about_130_ms() {
    assert!(Trial::new(FLAT, 1).tap(LEFT).runner.feet().x < -0.1);
    let mut trial = Trial::new(FLAT, 1);
    assert_near(milliseconds(trial.ticks_until(RIGHT, Runner::is_settled)), 130.0, 10.0);
    assert_near(trial.runner.feet().x, LANE_WIDTH, 0.01);
}

#[test]
fn each_press_changes_one_lane_and_none_leaves_the_track() {
    assert_eq!(Trial::new(FLAT, 0).hold(RIGHT, 60).runner.lane(), 1);
    let mut trial = Trial::new(FLAT, 0);
    for _ in 0..4 {
        trial.tap(RIGHT).tap(IDLE);
    }
    assert_near(trial.hold(IDLE, 30).runner.feet().x, LANE_WIDTH, 0.01);
    assert!(trial.is_unhurt() && trial.count(Event::Own(RooftopsEvent::Lane { direction: 1 })) == 2);
}

#[test]
fn a_change_of_lane_works_in_the_air_and_in_a_slide() {
    for first in [JUMP, DUCK] {
        let mut trial = Trial::new(FLAT, 1);
        trial.hold(first, 8).tap(LEFT).hold(IDLE, 8);
        assert_near(trial.runner.feet().x, -LANE_WIDTH, 0.01);
        assert!(!trial.runner.is_settled() && trial.is_unhurt());
    }
}

#[test]
fn a_change_of_lane_just_before_the_end_of_a_wall_waits_for_the_corner() {
    let mut trial = Trial::new("0 1 > 0 0", 0);
    trial.run_to(9.2).tap(RIGHT).run_to(15.0);
    assert!(trial.is_unhurt() && trial.runner.lane() == 1);
}

#[test]
fn a_held_jump_goes_higher_than_a_tap_but_never_a_whole_level() {
    assert_near(peak_of_jump(60), 1.7, 0.02);
    assert!((1.0..peak_of_jump(60) - 0.25).contains(&peak_of_jump(1)));
    assert_eq!(Trial::new(FLAT, 1).hold(JUMP, 200).count(Event::Jump), 1);
}

#[test]
fn a_tap_clears_a_hurdle_at_any_speed() {
    for speed in [10.0, 22.0] {
        let mut trial = Trial::new("0 > 0h", 0);
        trial.speed = speed;
        assert!(trial.run_to(15.0 - 0.3 * speed).tap(JUMP).run_to(30.0).is_unhurt());
    }
}

#[test]
fn a_stick_alone_can_jump_and_slide_but_a_slight_lean_does_nothing() {
    assert_eq!(Trial::new(FLAT, 1).tap(Input::axes(0, 127)).count(Event::Jump), 1);
    assert_eq!(Trial::new(FLAT, 1).tap(Input::axes(0, -128)).count(Event::Slide), 1);
    assert!(Trial::new(FLAT, 1).hold(Input::axes(30, -30), 5).runner.is_settled());
}

#[test]
fn a_jump_works_for_100_ms_after_a_ledge() {
    let jumps_after = |ticks: u32| {
        let mut trial = Trial::new(LEDGE, 1);
        trial.ticks_until(IDLE, |runner| !runner.is_grounded());
        trial.hold(IDLE, ticks - 1).tap(JUMP).count(Event::Jump) == 1
    };
    assert_near(milliseconds((1..20).take_while(|ticks| jumps_after(*ticks)).count() as u32), 100.0, 1.0);
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    assert_eq!(Trial::new(FLAT, 1).tap(JUMP).tap(IDLE).tap(JUMP).hold(IDLE, 90).count(Event::Jump), 1);
}

#[test]
fn a_jump_pressed_up_to_120_ms_early_is_made_on_landing() {
    let flight = Trial::new(FLAT, 1).tap(JUMP).ticks_until(IDLE, Runner::is_grounded);
    let is_kept = |early: u32| {
        Trial::new(FLAT, 1).tap(JUMP).hold(IDLE, flight - early).tap(JUMP).hold(IDLE, 30).count(Event::Jump) == 2
    };
    assert_near(milliseconds((1..20).take_while(|early| is_kept(*early)).count() as u32), 120.0, 9.0);
}

#[test]
fn a_slide_passes_under_a_beam_and_ends_by_itself() {
    assert!(Trial::new("0 > 0=", 0).run_to(12.0).tap(DUCK).run_to(30.0).is_unhurt());
    assert_near(milliseconds(Trial::new(FLAT, 1).ticks_until(DUCK, Runner::is_settled)), 600.0, 20.0);
}

#[test]
fn a_slide_that_runs_out_under_a_beam_stays_low_until_it_is_clear() {
    // At 12 m/s a slide covers 7.2 m.
    assert!(Trial::new("0 > 0=", 0).run_to(7.6).tap(DUCK).run_to(30.0).is_unhurt());
}

#[test]
fn a_jump_cuts_a_slide_short_but_not_under_a_beam() {
    let mut open = Trial::new(FLAT, 1);
    assert!(!open.hold(DUCK, 5).tap(JUMP).runner.is_low() && open.height() > 0.0);
    let mut under = Trial::new("0 > 0=", 0);
    under.run_to(12.0).tap(DUCK).run_to(14.7).tap(JUMP).run_to(30.0);
    assert!(under.is_unhurt() && under.count(Event::Jump) == 1);
}

#[test]
fn a_dive_drops_fast_and_lands_in_a_slide() {
    let mut trial = Trial::new(FLAT, 1);
    assert!(milliseconds(trial.hold(JUMP, 20).ticks_until(DUCK, Runner::is_grounded)) <= 100.0);
    assert!(
        trial.runner.is_low() && trial.count(Event::Own(RooftopsEvent::Dive)) == 1 && trial.count(Event::Slide) == 1
    );
}

#[test]
fn a_dive_onto_a_ramp_slides_on_up_it() {
    for (speed, wait) in [(10.0, 20), (22.0, 4), (22.0, 12)] {
        let mut trial = Trial::new("0 > 1/", 0);
        trial.speed = speed;
        trial.run_to(9.0).hold(JUMP, wait).tap(DUCK).run_to(25.0);
        assert!(trial.is_unhurt() && trial.count(Event::Slide) == 1);
        assert_near(trial.height(), LEVEL_HEIGHT, 0.01);
    }
}

#[test]
fn a_ramp_neither_slows_nor_launches() {
    let mut trial = Trial::new("0 > 1/", 0);
    trial.speed = 22.0;
    for _ in 0..90 {
        assert_near(-trial.tap(IDLE).runner.last_step().z, 22.0 * TICK, 1e-3);
        assert!(trial.runner.is_grounded());
    }
    assert_near(trial.height(), LEVEL_HEIGHT, 0.01);
}

#[test]
fn a_jump_in_a_corridor_meets_the_ceiling_and_does_no_harm() {
    for start in [10.5, 17.0, 19.0, 27.5] {
        let mut trial = Trial::new("0 > 1d0 > 2/c0 > 2c0", 0);
        trial.run_to(start);
        let peak = (0..60).map(|_| trial.tap(JUMP).height()).fold(0.0, f32::max);
        assert_near(peak, HEADROOM - STANDING.height, 0.05);
        assert!(trial.is_unhurt() && trial.runner.is_settled());
    }
}

#[test]
fn the_speed_climbs_from_10_to_29() {
    let speed = Params::default().speed;
    assert_eq!((speed.at(0), speed.at(100_000)), (10.0, 29.0));
    assert!((0..1000).all(|row| (0.0..0.15).contains(&(speed.at(row + 1) - speed.at(row)))));
}
