//! A race as plain data, for the tick API.

use super::course::{Reach, START};
use super::tuning::BREATH;
use super::{Medium, Racer, River};
use crate::sim::{Cause, PlayerSnapshot, Ticks};
use serde::Serialize;

/// Points for a drop.
const DROP: u32 = 10;

/// What a snapshot says of a salmon besides what every stage does.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    /// The share of the course that is behind it.
    share: f32,
    speed: f32,
    across: f32,
    depth: f32,
    medium: Medium,
    stamina: f32,
    breath: f32,
    caught_by: Option<Cause>,
    drops: u32,
    splits: Vec<Ticks>,
}

#[derive(Serialize)]
struct Level<'a> {
    start: f32,
    finish: f32,
    reaches: &'a [Reach],
}

impl River {
    /// Each racer as the page sees them.
    pub fn snapshot(&self) -> Vec<PlayerSnapshot<Details>> {
        let snapshot = |racer: &Racer| {
            let (fish, progress) = (&racer.fish, racer.fish.distance() - START);
            let details = Details {
                share: (progress / (self.course.finish() - START)).clamp(0.0, 1.0),
                speed: fish.velocity.length(),
                across: fish.spot.across,
                depth: fish.spot.depth,
                medium: fish.medium,
                stamina: fish.stamina,
                breath: fish.breath as f32 / BREATH as f32,
                caught_by: racer.loss.map(|loss| loss.cause),
                drops: racer.drops,
                splits: racer.splits.clone(),
            };
            let (position, score) = (fish.at.as_dvec3().into(), DROP * racer.drops);
            PlayerSnapshot { position, progress: progress.into(), deaths: racer.deaths, score, details }
        };
        self.racers.iter().map(snapshot).collect()
    }

    /// The reaches round the racers.
    pub fn level(&self) -> impl Serialize {
        Level { start: START, finish: self.course.finish(), reaches: self.course.reaches() }
    }
}
