//! The settings of the highlands.

use crate::sim::settings::{Setting, Tunable};
use serde::Serialize;

/// What the Workshop can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Params {}

impl Tunable for Params {
    fn settings(&mut self) -> Vec<Setting<'_>> {
        Vec::new()
    }
}
