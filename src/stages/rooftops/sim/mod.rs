//! The rooftops: an endless first-person run along lanes of roofs, ramps and corridors.

pub mod bots;
pub mod census;
mod collapse;
mod contents;
mod controls;
pub mod events;
pub mod level;
mod modifiers;
mod params;
mod pickups;
mod powers;
pub mod proof;
mod report;
mod runner;
mod score;
mod specimen;
mod stage;
pub mod tuning;

pub use collapse::Collapse;
pub use params::{Params, PopUp, Speed};
pub use powers::Powers;
pub use report::Details;
pub use runner::{Flight, Runner};
pub use score::Score;
pub use specimen::Specimen;

use crate::math::{Seed, approach, progress};
use crate::sim::motion::SolidId;
use crate::sim::{Event, EventLog, Input, TICK};
use events::RooftopsEvent;
use glam::Vec3;
use level::{Build, District, Threat, Track};
use runner::Report;
use serde::Serialize;
use tuning::{DOOR_IS_OPEN, DOOR_STIRS, FLOW, HIT, SCORE, STANDING};

/// One run.
#[derive(Clone, Debug, Serialize)]
pub struct Rooftops {
    track: Track,
    runner: Runner,
    score: Score,
    powers: Powers,
    collapse: Option<Collapse>,
    /// The name of the threat that ended it.
    cause: Option<&'static str>,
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
        Self {
            track,
            runner,
            score: Score::default(),
            powers: Powers::default(),
            collapse: None,
            cause: None,
            doors_reached: 0,
        }
    }

    /// How many more head-on hits would be pardoned, while the runner is among the lessons.
    pub fn pardons(&self) -> Option<u32> {
        self.track.opening().is_lenient(self.row()).then_some(self.runner.pardons)
    }

    /// Plays one tick.
    pub fn tick(&mut self, input: Input, events: &mut EventLog) {
        let (from, was_low, before) = (self.runner.feet(), self.runner.is_low(), self.progress());
        let (stumbling, had_bubble) = (self.runner.stumbling(), self.runner.has_bubble);
        self.runner.pardons = self.pardons().unwrap_or(0);
        self.quicken();
        self.break_through(events);
        let report = self.runner.tick(input, self.row_speed(), self.track.course(), events);
        let has_stumbled = self.runner.stumbling() > stumbling;
        if self.runner.crashed() {
            self.cause = Some(self.culprit(report.struck));
            return;
        }
        if report.moved
            && let Some(gap) = self.impending_hit(from, was_low)
        {
            self.score.cut_it_fine(before + f64::from(gap + STANDING.radius));
        }
        self.keep_flow(report, has_stumbled || (had_bubble && !self.runner.has_bubble), events);
        self.score.run(-self.runner.last_step().z, self.progress(), events);
        self.give_chase(has_stumbled, events);
        self.collect(events);
        self.wear_off(events);
        self.open_doors(events);
        let shift = self.track.follow(self.row());
        self.runner.shift(shift);
        if self.is_finished() {
            events.raise(Event::Finish);
        }
    }

    /// Eases the runner's clock toward its flow. The aqueduct, a surge and a flight are all at full rush.
    fn quicken(&mut self) {
        let is_swept =
            self.district() == Some(District::Aqueduct) || self.powers.surge > 0 || self.runner.flight().is_some();
        let rush = if is_swept { FLOW.top_rush } else { self.score.rush() };
        self.runner.rush = approach(self.runner.rush, rush, FLOW.easing * TICK);
    }

    fn keep_flow(&mut self, report: Report, is_hurt: bool, events: &mut EventLog) {
        if report.stunt {
            self.score.link(events);
        }
        if report.thud {
            self.score.jar();
        }
        if is_hurt || report.struck.is_some() {
            self.score.stumble();
        }
        if report.struck.is_some_and(|solid| self.track.smash(solid, false)) {
            events.raise_own(RooftopsEvent::Smash);
        }
    }

    fn give_chase(&mut self, has_stumbled: bool, events: &mut EventLog) {
        self.collapse = (self.district() == Some(District::Tinderbox)).then(|| self.collapse.unwrap_or_default());
        if self.collapse.as_mut().is_some_and(|collapse| collapse.chase(self.score.multiplier, has_stumbled)) {
            self.runner.go_down(events);
            if self.runner.crashed() {
                self.cause = Some(contents::COLLAPSE);
            } else {
                self.collapse = Some(Collapse::default());
            }
        }
    }

    /// The name of what a crashed runner `struck`, or else of the hole that it is in.
    fn culprit(&self, struck: Option<SolidId>) -> &'static str {
        let (feet, layout) = (self.runner.feet(), self.track.layout());
        let (tile, along) = self.track.course().tile(feet.z, layout.lane_at(feet.x));
        let hole = tile.obstacle.filter(|_| tile.gap > 0 && feet.y < tile.roof_at(along));
        struck.and_then(|solid| self.track.obstacle(solid)).or(hole).map_or(contents::WALL, |it| it.row().name)
    }

    /// The district whose rule holds where the runner is.
    pub fn district(&self) -> Option<District> {
        self.track.layout().visit(self.row()).within()
    }

    /// Whether the runner is past the last of a list of set pieces.
    pub fn is_finished(&self) -> bool {
        level::finish(&self.params().pieces).is_some_and(|finish| self.row() >= finish)
    }

    /// Metres to what a runner at `feet` was about to hit or fall into, if it was near enough for a near miss.
    fn impending_hit(&self, feet: Vec3, was_low: bool) -> Option<f32> {
        let reach = self.row_speed() * SCORE.near_miss + STANDING.radius;
        let heights: &[f32] = if was_low { &[0.4] } else { &[0.4, 1.5] };
        let hits = heights.iter().filter_map(|y| self.track.world().ray(feet + Vec3::Y * *y, Vec3::NEG_Z, reach));
        let ((row, along), layout) = (self.track.locate(feet), self.track.layout());
        let hole = |ahead: i32| {
            let lane = layout.lane_at(feet.x);
            let tile = Some(layout.tile(ahead, lane))
                .filter(|tile| tile.obstacle.is_some_and(|it| it.row().build == Build::Hole))?;
            // A jump for a hole comes earlier than one for a hurdle, so its edge must be cut finer.
            Some(Threat::obstacle(ahead, lane, tile).distance_from(row) - along)
                .filter(|edge| (-1.0..reach / 3.0).contains(edge))
        };
        let solids = hits.filter(|hit| hit.normal.z > 0.9).map(|hit| hit.distance);
        solids.chain((row..=row + 1).filter_map(hole).map(|edge| edge + reach * 2.0)).reduce(f32::min)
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
        self.row_speed() * self.runner.rush
    }

    /// Metres a second with no flow, which is the speed that the proof goes by.
    pub fn row_speed(&self) -> f32 {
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

    /// The powers that are running down.
    pub fn powers(&self) -> Powers {
        self.powers
    }

    /// The chase, while it is on.
    pub fn collapse(&self) -> Option<Collapse> {
        self.collapse
    }

    /// The name of the threat that ended the run.
    pub fn cause(&self) -> Option<&'static str> {
        self.cause
    }

    /// The score.
    pub fn score(&self) -> &Score {
        &self.score
    }
}
