//! The rooftops: an endless first-person run along lanes of roofs, ramps and corridors.

pub mod bots;
pub mod census;
mod contents;
mod controls;
pub mod events;
pub mod level;
mod params;
pub mod proof;
mod report;
mod runner;
mod score;
mod specimen;
mod stage;
pub mod tuning;

pub use params::{Params, PopUp, Speed};
pub use report::Details;
pub use runner::Runner;
pub use score::Score;
pub use specimen::Specimen;

use crate::math::{Seed, progress};
use crate::sim::{Event, EventLog, Input};
use events::RooftopsEvent;
use glam::Vec3;
use level::{Opening, Track};
use serde::Serialize;
use tuning::{DOOR_IS_OPEN, DOOR_STIRS, HIT, SCORE, STANDING};

/// One run.
#[derive(Clone, Debug, Serialize)]
pub struct Rooftops {
    track: Track,
    runner: Runner,
    score: Score,
    /// The furthest row whose doors have begun to open.
    doors_reached: i32,
}

impl Rooftops {
    /// A run at its start.
    pub fn new(seed: Seed, params: Params) -> Self {
        let track = Track::new(seed, params);
        let (layout, lane) = (track.layout(), params.lanes / 2);
        let feet = Vec3::new(layout.lane_x(lane), layout.tile(0, lane).roof_at(0.0) + STANDING.skin, 0.0);
        let mut runner = Runner::new(params.lanes, lane, feet, track.world());
        runner.pardons = HIT.pardons;
        Self { track, runner, score: Score::default(), doors_reached: 0 }
    }

    /// How many more head-on hits would be pardoned, while the runner is among the lessons.
    pub fn pardons(&self) -> Option<u32> {
        Opening::of(self.params()).is_lenient(self.row()).then_some(self.runner.pardons)
    }

    /// Plays one tick.
    pub fn tick(&mut self, input: Input, events: &mut EventLog) {
        let (from, was_low, before) = (self.runner.feet(), self.runner.is_low(), self.progress());
        if !Opening::of(self.params()).is_lenient(self.row()) {
            self.runner.pardons = 0;
        }
        let report = self.runner.tick(input, self.speed(), self.track.world(), events);
        if self.runner.crashed() {
            return;
        }
        if report.moved
            && let Some(gap) = self.impending_hit(from, was_low)
        {
            self.score.cut_it_fine(before + f64::from(gap + STANDING.radius));
        }
        if let Some(solid) = report.glanced {
            self.score.stumble();
            if self.track.smash(solid) {
                events.raise_own(RooftopsEvent::Smash);
            }
        }
        self.score.run(-self.runner.last_step().z, self.progress(), events);
        self.collect_drops(events);
        self.open_doors(events);
        let shift = self.track.follow(self.row());
        self.runner.shift(shift);
        if self.is_finished() {
            events.raise(Event::Finish);
        }
    }

    /// Whether the runner is past the last of a list of set pieces.
    pub fn is_finished(&self) -> bool {
        level::finish(&self.params().pieces).is_some_and(|finish| self.row() >= finish)
    }

    /// Metres to what a runner at `feet` was about to hit, if it was near enough for a near miss.
    fn impending_hit(&self, feet: Vec3, was_low: bool) -> Option<f32> {
        let reach = self.speed() * SCORE.near_miss + STANDING.radius;
        let heights: &[f32] = if was_low { &[0.4] } else { &[0.4, 1.5] };
        let hits = heights.iter().filter_map(|y| self.track.world().ray(feet + Vec3::Y * *y, Vec3::NEG_Z, reach));
        hits.filter(|hit| hit.normal.z > 0.9).map(|hit| hit.distance).reduce(f32::min)
    }

    fn collect_drops(&mut self, events: &mut EventLog) {
        let walker = self.runner.walker();
        let body = walker.collider.bounds_at(walker.feet).grown(SCORE.reach - STANDING.radius);
        for _ in 0..self.track.take_drops(|place| place.clamp(body.min, body.max) == place) {
            self.score.collect(events);
        }
    }

    fn open_doors(&mut self, events: &mut EventLog) {
        let (row, layout) = (self.doors_reached + 1, self.track.layout());
        if self.door_openness(row, self.runner.feet()) > 0.0 {
            self.doors_reached = row;
            if (0..layout.lanes()).any(|lane| layout.tile(row, lane).door()) {
                events.raise(Event::Door);
            }
        }
    }

    /// How far open the doors of `row` are for a runner at `feet`, from 0 to 1.
    pub fn door_openness(&self, row: i32, feet: Vec3) -> f32 {
        let seconds = (feet.z - self.track.row_start(row).z) / self.params().speed.at(row);
        progress(DOOR_STIRS, DOOR_IS_OPEN, seconds)
    }

    /// The runner's row.
    pub fn row(&self) -> i32 {
        self.track.locate(self.runner.feet()).0
    }

    /// Metres a second, not counting any stumble.
    pub fn speed(&self) -> f32 {
        self.params().speed.at(self.row())
    }

    /// Metres from the start.
    pub fn progress(&self) -> f64 {
        self.track.origin_distance() - f64::from(self.runner.feet().z)
    }

    /// Its settings.
    pub fn params(&self) -> &Params {
        self.track.params()
    }

    /// The level.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The player.
    pub fn runner(&self) -> &Runner {
        &self.runner
    }

    /// The score.
    pub fn score(&self) -> &Score {
        &self.score
    }
}
