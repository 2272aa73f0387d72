//! Clean entries, and the chains of leaps that they open.

use super::Medium;
use super::events::RiverEvent;
use super::tuning::LEAPING;
use crate::sim::{EventLog, Ticks};
use serde::Serialize;

/// How well a fish has been leaping.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Technique {
    /// Leaps in its chain; 0 for none.
    pub chain: u32,
    /// Ticks since dive was first pressed in this flight. There is one try, so neither holding nor mashing works.
    tucked: Option<Ticks>,
    /// Ticks for which another leap would chain.
    window: Ticks,
}

impl Technique {
    /// Whether it is tucked in, and a splash now would be clean.
    pub fn is_tucked(&self) -> bool {
        self.tucked.is_some_and(|ticks| ticks <= LEAPING.tuck)
    }

    /// Whether it has had its try in this flight.
    pub fn has_tried(&self) -> bool {
        self.tucked.is_some()
    }

    /// Whether a leap now would chain.
    pub fn is_open(&self) -> bool {
        self.window > 0
    }

    pub(super) fn tick(&mut self, medium: Medium, dives: bool) {
        self.window = self.window.saturating_sub(1);
        self.tucked = self.tucked.map(|ticks| ticks + 1).or(dives.then_some(0)).filter(|_| medium == Medium::Air);
        if medium != Medium::Air && !self.is_open() {
            self.chain = 0;
        }
    }

    /// Notes a splash, and says whether it was clean. Only one that `is_hard` can be.
    pub(super) fn enter(&mut self, is_hard: bool) -> bool {
        self.window = if is_hard && self.is_tucked() { LEAPING.window } else { 0 };
        self.is_open()
    }

    /// Notes a take-off, and gives its least speed.
    pub(super) fn link(&mut self, events: &mut EventLog) -> f32 {
        if std::mem::take(&mut self.window) == 0 {
            self.chain = 1;
            return 0.0;
        }
        self.chain = self.chain.max(1) + 1;
        events.raise_own(RiverEvent::Chain { length: self.chain });
        LEAPING.links[(self.chain as usize - 2).min(LEAPING.links.len() - 1)]
    }
}
