//! The part of a journey that is being played.

use super::{GATE, ROOF, Summit, summit};
use crate::sim::{Lives, PlayerSnapshot, Simulation};
use crate::stages::highlands::sim::{self as highlands, Highlands};
use crate::stages::river::sim::{self as river, River};
use crate::stages::rooftops::sim::{self as rooftops, Rooftops};
use crate::stages::tower::sim::{self as tower, Tower};
use serde::{Serialize, Serializer};

/// A stage of a journey, or the fight that ends its last. Lives are not limited in any.
#[derive(Clone, Debug, Serialize)]
pub enum Leg {
    /// The salmon race.
    River(Box<Lives<River>>),
    /// The way to the three springs.
    Highlands(Box<Lives<Highlands>>),
    /// The run to the tower's gate.
    Rooftops(Box<Lives<Rooftops>>),
    /// The climb to its roof.
    Tower(Box<Lives<Tower>>),
    /// The keeper's fight.
    Summit(Box<Lives<Summit>>),
}

/// What a snapshot says of the player that only one leg has.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Details {
    /// Of a salmon.
    River(river::Details),
    /// Of the hero in the highlands.
    Highlands(highlands::Details),
    /// Of a runner.
    Rooftops(rooftops::Details),
    /// Of a climber.
    Tower(tower::Details),
    /// Of the hero on the tower's roof.
    Summit(summit::Details),
}

/// Evaluates one expression for whichever leg is being played.
macro_rules! on_leg {
    ($leg:expr, |$lives:ident| $body:expr) => {
        match $leg {
            Leg::River($lives) => $body,
            Leg::Highlands($lives) => $body,
            Leg::Rooftops($lives) => $body,
            Leg::Tower($lives) => $body,
            Leg::Summit($lives) => $body,
        }
    };
}
pub(crate) use on_leg;

/// A stage with as many lives as it takes.
pub fn unlimited<S: Simulation>(stage: S) -> Box<Lives<S>> {
    Lives::new(stage, u32::MAX).into()
}

impl Leg {
    /// Its place in the journey, from 0.
    pub fn number(&self) -> usize {
        match self {
            Self::River(_) => 0,
            Self::Highlands(_) => 1,
            Self::Rooftops(_) => 2,
            Self::Tower(_) => 3,
            Self::Summit(_) => 4,
        }
    }

    /// The player, counting only this leg's deaths and points.
    pub fn player(&self) -> PlayerSnapshot<Details> {
        match self {
            Self::River(lives) => lives.players().swap_remove(0).map(Details::River),
            Self::Highlands(lives) => lives.players().swap_remove(0).map(Details::Highlands),
            Self::Rooftops(lives) => lives.players().swap_remove(0).map(Details::Rooftops),
            Self::Tower(lives) => lives.players().swap_remove(0).map(Details::Tower),
            Self::Summit(lives) => lives.players().swap_remove(0).map(Details::Summit),
        }
    }

    /// How much of its stage is behind the player, from 0 to 1.
    pub fn share(&self) -> f32 {
        let share = match self {
            Self::River(race) => race.stage.racers()[0].fish.distance() / race.stage.course().finish(),
            Self::Highlands(land) => land.stage.share(),
            Self::Rooftops(run) => (run.stage.progress() / GATE) as f32,
            Self::Tower(climb) => (climb.stage.tally.highest - 1) as f32 / ROOF as f32,
            Self::Summit(fight) => (ROOF as f32 - fight.stage.keeper_share()) / ROOF as f32,
        };
        share.clamp(0.0, 1.0)
    }
}

/// A leg's level, as it is serialised.
pub struct Level<'a>(pub &'a Leg);

impl Serialize for Level<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        on_leg!(self.0, |lives| Simulation::level(&lives.stage).serialize(serializer))
    }
}
