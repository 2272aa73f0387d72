//! The options of today's stages, for tests and tools that know which they want.

use super::{ModeParams, Options};
use crate::stages::{river, rooftops};

impl Options {
    /// The journey, from its start.
    pub fn journey(seed: &str) -> Self {
        Self::of(seed, ModeParams::Journey(Box::default()))
    }

    /// The rooftops as they are by default.
    pub fn rooftops(seed: &str) -> Self {
        Self::rooftops_with(seed, rooftops::sim::Params::default())
    }

    /// The rooftops with these settings.
    pub fn rooftops_with(seed: &str, params: rooftops::sim::Params) -> Self {
        Self::of(seed, ModeParams::Rooftops(params.into()))
    }

    /// The river with these settings.
    pub fn river(seed: &str, params: river::sim::Params) -> Self {
        Self::of(seed, ModeParams::River(params.into()))
    }

    /// The highlands.
    pub fn highlands(seed: &str) -> Self {
        Self::of(seed, ModeParams::Highlands(Box::default()))
    }

    /// The tower.
    pub fn tower(seed: &str) -> Self {
        Self::of(seed, ModeParams::Tower(Box::default()))
    }
}
