//! The settings of the rooftops.

use crate::sim::settings::{Setting, Tunable};
use serde::Serialize;
use std::ops::RangeInclusive;

/// What the Workshop can change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Params {
    /// Lanes side by side.
    pub lanes: usize,
}

impl Params {
    /// The lanes allowed.
    pub const LANES: RangeInclusive<usize> = 2..=7;
}

impl Default for Params {
    fn default() -> Self {
        Self { lanes: 3 }
    }
}

impl Tunable for Params {
    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::whole("lanes", &mut self.lanes, 2..=7).help("Lanes side by side.")]
    }
}
