//! Points, drops and the multiplier, played on the plainest opening.

use crate::build::*;
use headwater::math::Seed;
use headwater::sim::{EventLog, Input};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::tuning::FLOW;
use headwater::stages::rooftops::sim::{Params, Rooftops, bots};

/// Metres to the faces of the opening's blocker, hurdles and beams.
const BLOCKER: f64 = 34.5;
const HURDLES: f64 = 64.9;
const BEAMS: f64 = 94.9;

struct Play {
    run: Rooftops,
    log: EventLog,
}

impl Play {
    fn new() -> Self {
        Self { run: Rooftops::new(Seed::from_text(&plain_opening()), Params::default()), log: EventLog::default() }
    }

    fn tap(&mut self, input: Input) -> &mut Self {
        self.run.tick(input, &mut self.log);
        assert!(!self.run.runner().crashed(), "at {} m", self.run.progress());
        self
    }

    fn run_to(&mut self, metres: f64) -> &mut Self {
        while self.run.progress() < metres {
            self.tap(IDLE);
        }
        self
    }

    /// Presses `input` with `seconds` to go, and runs on past the threat.
    fn pass(&mut self, threat: f64, seconds: f64, input: Input) -> &mut Self {
        self.run_to(threat - 8.0);
        self.run_to(threat - seconds * f64::from(self.run.row_speed())).tap(input).run_to(threat + 3.0)
    }

    fn events(&self) -> Vec<Event> {
        self.log.read_as::<RooftopsEvent>(&mut 0).map(|stamped| stamped.event).collect()
    }

    fn multiplier(&self) -> u32 {
        self.run.score().multiplier
    }
}

#[test]
fn a_metre_earns_a_point_and_a_drop_ten() {
    let mut play = Play::new();
    while play.run.progress() < 100.0 {
        play.tap(bots::steady(&play.run));
    }
    let score = play.run.score();
    assert!(score.drops > 15 && score.near_misses == 0);
    assert!(score.points().abs_diff(100 + 10 * score.drops) <= 1);
}

#[test]
fn a_drop_is_collected_once_and_a_run_of_them_is_a_streak() {
    let mut play = Play::new();
    let laid = |play: &Play| play.run.track().drops().iter().filter(|drop| drop.row < 3).count();
    let at_first = laid(&play);
    while play.run.row() < 2 || play.run.track().locate(play.run.runner().feet()).1 < 7.0 {
        play.tap(bots::steady(&play.run));
    }
    let streaks: Vec<u32> = play
        .events()
        .iter()
        .filter_map(|event| if let Event::Drop { streak } = event { Some(*streak) } else { None })
        .collect();
    assert!(streaks.len() >= 3 && streaks.len() == at_first - laid(&play));
    assert!(streaks.iter().copied().eq(1..=play.run.score().drops));
}

#[test]
fn each_late_move_raises_the_multiplier_and_a_timely_one_does_not() {
    let after = |seconds| {
        let mut play = Play::new();
        play.pass(BLOCKER, seconds, LEFT).pass(HURDLES, seconds, JUMP).pass(BEAMS, seconds, DUCK);
        play
    };
    assert_eq!(after(0.4).multiplier(), 1);
    let late = after(0.2);
    assert_eq!((late.multiplier(), late.run.score().near_misses), (4, 3));
    assert!(late.events().contains(&Event::Own(RooftopsEvent::NearMiss { multiplier: 4 })));
}

#[test]
fn a_near_miss_counts_only_once_it_has_been_survived() {
    let mut play = Play::new();
    assert_eq!(play.run_to(BLOCKER - 2.2).tap(LEFT).tap(IDLE).multiplier(), 1);
    assert_eq!(play.run_to(BLOCKER + 1.0).multiplier(), 2);
}

#[test]
fn the_multiplier_multiplies_metres_and_drops() {
    let mut play = Play::new();
    let before = play.pass(BLOCKER, 0.2, LEFT).run.clone();
    let after = &play.run_to(HURDLES - 3.0).run;
    let earned = after.progress() - before.progress() + f64::from(10 * (after.score().drops - before.score().drops));
    assert_near((after.score().points() - before.score().points()) as f32, 2.0 * earned as f32, 1.0);
}

#[test]
fn the_multiplier_fades_a_step_at_a_time() {
    let mut play = Play::new();
    play.pass(BLOCKER, 0.2, LEFT).pass(HURDLES, 0.2, JUMP);
    let left = play.run.score().fade;
    assert!(play.multiplier() == 3 && left > FLOW.fade - 30);
    for _ in 1..left {
        play.tap(bots::steady(&play.run));
    }
    assert_eq!(play.multiplier(), 3);
    assert_eq!((play.tap(IDLE).multiplier(), play.run.score().fade), (2, FLOW.fade));
}

#[test]
fn clipping_a_hurdle_breaks_it_and_resets_the_multiplier() {
    let mut play = Play::new();
    assert_eq!(play.pass(BLOCKER, 0.2, LEFT).multiplier(), 2);
    play.run_to(HURDLES - 0.9).tap(JUMP).run_to(HURDLES + 5.0);
    assert!(play.events().contains(&Event::Stumble) && play.events().contains(&Event::Own(RooftopsEvent::Smash)));
    assert_eq!((play.multiplier(), play.run.score().near_misses), (1, 1));
    assert_eq!(play.run.track().layout().tile(6, 0).obstacle, None);
}

#[test]
fn a_chain_quickens_the_runner_and_a_hard_landing_halves_it_unless_it_is_rolled() {
    let after_ledge = |input| {
        let mut play = Play::new();
        play.pass(BLOCKER, 0.2, LEFT).pass(HURDLES, 0.2, JUMP).pass(BEAMS, 0.2, DUCK).run_to(120.0);
        assert_near(play.run.speed() / play.run.row_speed(), 1.0 + 0.15 * 3.0 / 7.0, 1e-3);
        play.run_to(123.0).tap(input).run_to(134.0);
        (play.multiplier(), play.run.score().chain)
    };
    assert_eq!([IDLE, DUCK].map(after_ledge), [(2, 3), (5, 4)]);
}
