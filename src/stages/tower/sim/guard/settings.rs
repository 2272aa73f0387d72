//! The settings that a guard goes by, in the units that its ticks use.

use crate::sim::Ticks;
use crate::stages::tower::sim::tuning::{FURTHEST_SIGHT, SENSE};
use crate::stages::tower::sim::{Params, Weights};

/// The perception and behaviour settings that all of a tower's guards share.
#[derive(Clone, Copy, Debug)]
pub struct GuardSettings {
    /// Metres of sight: on the first floor, at its keenest, and alarmed.
    pub range: [f32; 3],
    /// Metres of sight in the dark, without a lantern.
    pub dark: f32,
    /// The cosine of the angle from its gaze to the edge of its sight: at ease, and alarmed.
    pub cone: [f32; 2],
    /// Seconds in sight that raise the alarm on the first floor: close by, and at the end of the range.
    pub notice: [f32; 2],
    /// How long it follows up a clue.
    pub search: Ticks,
    /// How strong each behaviour is.
    pub weights: Weights,
}

impl GuardSettings {
    /// What the stage's `params` come to.
    pub fn of(Params { senses, behaviours, .. }: &Params) -> Self {
        let keenest = senses.sight + senses.sight_gained;
        let cone = libm::cosf(senses.field_of_view.to_radians() / 2.0);
        Self {
            range: [senses.sight, keenest, keenest + SENSE.alarmed_range].map(|range| range.min(FURTHEST_SIGHT)),
            dark: senses.dark_sight,
            // To three places, which is as fine as the setting's tenth of a degree.
            cone: [cone, cone - SENSE.alarmed_cone].map(|cosine| (cosine * 1e3).round() / 1e3),
            notice: [senses.notice, senses.notice * SENSE.far_notice],
            search: (SENSE.search as f32 / behaviours.give_up) as Ticks,
            weights: *behaviours,
        }
    }
}
