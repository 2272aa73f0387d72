//! The settings of the highlands.

use crate::sim::settings::{Setting, Tunable};
use serde::Serialize;

/// What the Workshop can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Params {
    /// Whether to play the practice course in place of the seed's land.
    pub yard: bool,
}

impl Tunable for Params {
    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::flag("yard", &mut self.yard).help("Play the practice course in place of the seed's highlands.")]
    }
}
