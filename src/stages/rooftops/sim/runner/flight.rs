//! The runner in the air on a power: on the wing, or thrown clear by a bubble. Nothing hurts it until it is set down.

use super::Runner;
use crate::math::approach;
use crate::sim::{EventLog, TICK};
use crate::stages::rooftops::sim::events::RooftopsEvent;
use crate::stages::rooftops::sim::level::Course;
use crate::stages::rooftops::sim::proof::{SLICE, SLICES, Spot};
use crate::stages::rooftops::sim::tuning::{POWERS, ROW_LENGTH, STANDING};
use serde::Serialize;

/// Rows ahead whose roofs a flight keeps above.
const LOOK_AHEAD: i32 = 4;
/// Seconds in which a flight can cross the whole track to its landing.
const LINING_UP: f32 = 0.9;

/// A flight.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Flight {
    /// Whether it is on the wing.
    pub is_winged: bool,
    /// Metres up to the feet.
    cruise: f32,
    /// The row from which it looks for a way down.
    until: i32,
    /// Where it is coming down.
    pub landing: Option<Spot>,
}

impl Runner {
    /// Takes to the wing, as far as a row.
    pub(in crate::stages::rooftops::sim) fn spread_wing(&mut self, until: i32) {
        self.take_off(Flight { is_winged: true, cruise: POWERS.altitude, until, landing: None });
    }

    /// Is thrown over whatever is in the way, and comes down as soon as it can.
    pub(super) fn spring_clear(&mut self) {
        self.take_off(Flight { is_winged: false, cruise: 0.0, until: i32::MIN, landing: None });
    }

    fn take_off(&mut self, flight: Flight) {
        (self.flight, self.ride, self.has_jumped, self.diving) = (Some(flight), None, false, false);
        (self.slide, self.grace, self.stumble, self.jarred) = (0.0, 0, 0, 0);
    }

    /// The first slice that it could glide down to, if it is looking for a landing.
    pub(in crate::stages::rooftops::sim) fn seeks_landing(&self, speed: f32, course: Course) -> Option<i32> {
        let (row, along) = course.locate(self.feet().z);
        let flight = self.flight.filter(|flight| flight.landing.is_none() && row >= flight.until)?;
        let width = self.lanes as f32 / 7.0;
        let metres = self.feet().y / POWERS.glide + LINING_UP * width * speed;
        (self.feet().y >= flight.cruise).then(|| row * SLICES + ((along + metres) / SLICE) as i32)
    }

    /// Makes for a landing, and steers no more.
    pub(in crate::stages::rooftops::sim) fn land_at(&mut self, spot: Spot) {
        self.flight.iter_mut().for_each(|flight| flight.landing = Some(spot));
        self.lane = spot.lane;
    }

    /// Flies on. Returns the height of the feet `metres` on, if it is still flying.
    pub(super) fn fly(&mut self, metres: f32, course: Course, events: &mut EventLog) -> Option<f32> {
        let (feet, flight) = (self.walker.feet, self.flight.as_mut()?);
        let (row, along) = course.locate(feet.z - metres);
        let tiles =
            (row..=row + LOOK_AHEAD).flat_map(|row| (0..self.lanes).map(move |lane| course.layout.tile(row, lane)));
        flight.cruise = tiles.map(|tile| tile.roof_at(ROW_LENGTH) + POWERS.hop).fold(flight.cruise, f32::max);
        let Some(spot) = flight.landing else {
            return Some(approach(feet.y, flight.cruise + STANDING.skin, POWERS.climb * TICK));
        };
        let to_go = (spot.row() - row) as f32 * ROW_LENGTH + spot.along() - along;
        if to_go < -metres {
            (self.flight, self.walker.rise, self.peak) = (None, 0.0, feet.y);
            events.raise_own(RooftopsEvent::Alight);
            return None;
        }
        let glide = spot.floor(course.layout)? + STANDING.skin + POWERS.glide * to_go.max(0.0);
        Some(approach(feet.y, glide.min(flight.cruise + STANDING.skin), POWERS.climb * TICK))
    }

    /// Its flight, if it is on one.
    pub fn flight(&self) -> Option<Flight> {
        self.flight
    }
}
