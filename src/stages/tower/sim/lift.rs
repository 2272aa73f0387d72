//! A lift. It waits at its foot, takes the hero up past a floor, and goes back when it is empty.

use super::events::TowerEvent;
use super::storey::Shaft;
use super::tuning::{LIFT_RISE, LIFT_SPEED, LIFT_WAIT, UNIT};
use crate::math::{approach, progress};
use crate::sim::motion::SolidId;
use crate::sim::{EventLog, TICK, Ticks};
use serde::Serialize;

const TOP: f32 = LIFT_RISE as f32 * UNIT;

/// A lift's car.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Lift {
    /// Where it runs.
    pub shaft: Shaft,
    /// Metres above its foot.
    pub height: f32,
    /// The solid of the car's floor.
    #[serde(skip)]
    pub(super) car: SolidId,
    /// Ticks for which it will still stay up.
    hold: Ticks,
}

impl Lift {
    pub(super) fn new(shaft: Shaft, car: SolidId) -> Self {
        Self { shaft, height: 0.0, car, hold: 0 }
    }

    /// The number of the floor at which it stands, unless it is on its way.
    pub fn stop(&self) -> Option<u32> {
        [(0.0, 0), (TOP, LIFT_RISE)]
            .into_iter()
            .find(|(height, _)| self.height == *height)
            .map(|(_, up)| self.shaft.foot + up)
    }

    /// Plays a tick. It sets off once a rider `is_aboard`, and never while anyone `is_boarding` or leaving.
    pub(super) fn tick(&mut self, is_aboard: bool, is_boarding: bool, events: &mut EventLog) {
        if is_aboard && self.height == 0.0 {
            events.raise_own(TowerEvent::Lift);
        }
        self.hold = if is_aboard { LIFT_WAIT } else { self.hold.saturating_sub(1) };
        if !is_boarding {
            let pace = 0.3 + 0.7 * progress(0.0, 1.0, self.height.min(TOP - self.height));
            let goal = if self.hold > 0 { TOP } else { 0.0 };
            let height = approach(self.height, goal, LIFT_SPEED * pace * TICK);
            self.height = if (goal - height).abs() < 1e-3 { goal } else { height };
        }
    }
}
