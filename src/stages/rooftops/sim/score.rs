//! Points, drops and flow: the chain of stunts and near misses, and the multiplier that it raises.

use super::events::RooftopsEvent;
use super::tuning::{FLOW, SCORE};
use crate::sim::{Event, EventLog, Ticks};
use serde::Serialize;

/// A run's score.
#[derive(Clone, Debug, Serialize)]
pub struct Score {
    points: f64,
    /// What every point is multiplied by.
    pub multiplier: u32,
    /// Ticks until the multiplier falls a step.
    pub fade: Ticks,
    /// Stunts and near misses since the multiplier was last at 1.
    pub chain: u32,
    /// The longest chain.
    pub best_chain: u32,
    /// Drops collected.
    pub drops: u32,
    /// Near misses made.
    pub near_misses: u32,
    streak: u32,
    streak_left: Ticks,
    /// The progress past which a last-moment move scores as a near miss.
    close_call: Option<f64>,
}

impl Default for Score {
    fn default() -> Self {
        Self {
            points: 0.0,
            multiplier: 1,
            fade: 0,
            chain: 0,
            best_chain: 0,
            drops: 0,
            near_misses: 0,
            streak: 0,
            streak_left: 0,
            close_call: None,
        }
    }
}

impl Score {
    /// The points so far.
    pub fn points(&self) -> u32 {
        self.points as u32
    }

    /// Scores one tick, in which the runner covered `metres` and reached `progress`.
    pub(super) fn run(&mut self, metres: f32, progress: f64, events: &mut EventLog) {
        self.earn(metres);
        self.streak_left = self.streak_left.saturating_sub(1);
        self.fade = self.fade.saturating_sub(1);
        if self.close_call.take_if(|passed| progress > *passed).is_some() {
            self.near_misses += 1;
            self.link(events);
            events.raise_own(RooftopsEvent::NearMiss { multiplier: self.multiplier });
        } else if self.fade == 0 {
            self.set_multiplier(self.multiplier - 1);
        }
    }

    /// Adds a link to the chain.
    pub(super) fn link(&mut self, events: &mut EventLog) {
        self.chain += 1;
        self.best_chain = self.best_chain.max(self.chain);
        self.set_multiplier(self.multiplier + 1);
        events.raise_own(RooftopsEvent::Chain { links: self.chain });
    }

    /// How fast the runner's clock runs for this much flow.
    pub(super) fn rush(&self) -> f32 {
        1.0 + (FLOW.top_rush - 1.0) * (self.multiplier - 1) as f32 / (FLOW.top_multiplier - 1) as f32
    }

    /// A hard landing halves the flow.
    pub(super) fn jar(&mut self) {
        self.set_multiplier(self.multiplier / 2);
    }

    /// Notes a move made at the last moment; it counts once the runner is past `progress`.
    pub(super) fn cut_it_fine(&mut self, progress: f64) {
        self.close_call = Some(progress);
    }

    pub(super) fn collect(&mut self, events: &mut EventLog) {
        self.streak = if self.streak_left > 0 { self.streak + 1 } else { 1 };
        self.streak_left = SCORE.streak;
        self.drops += 1;
        self.earn(SCORE.drop);
        events.raise(Event::Drop { streak: self.streak });
    }

    pub(super) fn stumble(&mut self) {
        self.set_multiplier(1);
        (self.close_call, self.streak_left) = (None, 0);
    }

    pub(super) fn earn(&mut self, points: f32) {
        self.points += f64::from(points) * f64::from(self.multiplier);
    }

    pub(super) fn set_multiplier(&mut self, multiplier: u32) {
        self.multiplier = multiplier.clamp(1, FLOW.top_multiplier);
        self.fade = if self.multiplier > 1 { FLOW.fade } else { 0 };
        if self.multiplier == 1 {
            self.chain = 0;
        }
    }
}
