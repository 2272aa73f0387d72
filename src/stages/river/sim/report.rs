//! A race as plain data, for the tick API.

use super::course::{Country, Reach, START};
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
    /// In the race, from 1.
    place: u32,
    chain: u32,
    slipstream: f32,
    /// Every salmon by its place, if there is a field.
    standings: Vec<Standing>,
}

/// One salmon of a race with the field.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Standing {
    /// One of the field has a name, and any other the number of its player.
    name: Option<&'static str>,
    player: Option<usize>,
    share: f32,
    caught_by: Option<Cause>,
    /// The tick on which it came home.
    time: Option<Ticks>,
}

#[derive(Serialize)]
struct Level<'a> {
    country: Country,
    start: f32,
    finish: f32,
    reaches: &'a [Reach],
}

impl River {
    /// The player and any opponent, as the page sees them.
    pub fn snapshot(&self) -> Vec<PlayerSnapshot<Details>> {
        let share = |racer: &Racer| ((racer.fish.distance() - START) / (self.course.finish() - START)).clamp(0.0, 1.0);
        let standing = |racer: &Racer| {
            let name = racer.character().map(|character| character.name);
            Standing {
                name,
                player: name.is_none().then_some(racer.number),
                share: share(racer),
                caught_by: racer.loss.map(|loss| loss.cause),
                time: racer.home,
            }
        };
        let places = (1..=self.racers.len() as u32).filter(|_| self.racers.len() > self.contenders().len());
        let standings: Vec<_> =
            places.filter_map(|place| self.racers.iter().find(|racer| racer.place == place)).map(standing).collect();
        let snapshot = |racer: &Racer| {
            let (fish, progress) = (&racer.fish, racer.fish.distance() - START);
            let details = Details {
                share: share(racer),
                speed: fish.velocity.length(),
                across: fish.spot.across,
                depth: fish.spot.depth,
                medium: fish.medium,
                stamina: fish.stamina,
                breath: fish.breath as f32 / BREATH as f32,
                caught_by: racer.loss.map(|loss| loss.cause),
                drops: racer.drops,
                splits: racer.splits.clone(),
                place: racer.place,
                chain: fish.technique.chain,
                slipstream: fish.tow,
                standings: standings.clone(),
            };
            let (position, score) = (fish.at.as_dvec3().into(), DROP * racer.drops);
            PlayerSnapshot { position, progress: progress.into(), deaths: racer.deaths, score, details }
        };
        self.contenders().iter().map(snapshot).collect()
    }

    /// The reaches round the racers.
    pub fn level(&self) -> impl Serialize {
        Level {
            country: self.course.country(),
            start: START,
            finish: self.course.finish(),
            reaches: self.course.reaches(),
        }
    }
}
