//! The stage being played, whichever it is.

use super::combat::HERO;
use super::highlands::{self, Highlands};
use super::journey::{self, Summit};
use super::river::bots::Strength;
use super::river::{self, Opponent, River};
use super::rooftops::{self, Rooftops};
use super::tower::{self, Tower};
use super::{EventLog, Input, PlayerSnapshot, StageName, Status, Ticks};
use serde::Serialize;

/// In the easier mode, how often a hero gets a point of health back.
const HEALING: Ticks = 300;

/// The state of the stage being played.
#[derive(Clone, Debug, Serialize)]
pub enum Stage {
    /// The salmon race.
    River(Box<River>),
    /// The way to the three springs.
    Highlands(Box<Highlands>),
    /// The endless run over the old city.
    Rooftops(Box<Rooftops>),
    /// The endless climb past the guards.
    Tower(Box<Tower>),
    /// The fight on the tower's roof, which ends the journey.
    Summit(Box<Summit>),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Level<A, B, C, D, E> {
    River(A),
    Highlands(B),
    Rooftops(C),
    Tower(D),
    Summit(E),
}

impl Stage {
    /// Which it is. The summit is part of the tower.
    pub fn name(&self) -> StageName {
        match self {
            Self::River(_) => StageName::River,
            Self::Highlands(_) => StageName::Highlands,
            Self::Rooftops(_) => StageName::Rooftops,
            Self::Tower(_) | Self::Summit(_) => StageName::Tower,
        }
    }

    /// Each player, and then any rival.
    pub fn players(&self) -> Vec<PlayerSnapshot> {
        match self {
            Self::River(river) => river.snapshot(),
            Self::Highlands(land) => vec![land.snapshot()],
            Self::Rooftops(run) => vec![run.snapshot()],
            Self::Tower(climb) => vec![climb.snapshot()],
            Self::Summit(fight) => vec![fight.snapshot()],
        }
    }

    /// Whether it goes on.
    pub fn status(&self) -> Status {
        match self {
            Self::River(river) => match (river.winner(), river.opponent()) {
                (None, _) => Status::Playing,
                (Some(1), Some(Opponent::Rival(_))) => Status::Lost,
                (Some(_), _) => Status::Won,
            },
            Self::Highlands(land) if land.is_finished() => Status::Won,
            Self::Rooftops(run) if run.runner().crashed() => Status::Lost,
            Self::Tower(climb) if climb.end.is_some() => Status::Lost,
            Self::Summit(fight) if fight.is_won() => Status::Won,
            _ => Status::Playing,
        }
    }

    pub(super) fn tick(&mut self, inputs: &[Input], events: &mut EventLog) {
        let word = inputs.first().copied().unwrap_or_default();
        match self {
            Self::River(river) => river.tick(inputs, events),
            Self::Highlands(land) => land.tick(word, events),
            Self::Rooftops(run) => run.tick(word, events),
            Self::Tower(climb) => climb.tick(word, events),
            Self::Summit(fight) => fight.tick(word, events),
        }
    }

    /// What the easier mode adds to a tick: stamina comes back twice as fast, wounds heal, and the
    /// flood is a third slower. The rooftops get spare lives instead.
    pub(super) fn ease(&mut self, now: Ticks) {
        let fray = match self {
            Self::River(river) => return river.refresh(),
            Self::Rooftops(_) => return,
            Self::Highlands(land) => &mut land.fray,
            Self::Summit(fight) => &mut fight.fray,
            Self::Tower(climb) => {
                climb.water -= climb.flood_speed() * super::TICK / 3.0;
                &mut climb.fray
            }
        };
        let hero = &mut fray.fighters[HERO];
        if now.is_multiple_of(HEALING) && hero.is_up() {
            hero.heal(1);
        }
    }

    pub(super) fn bot_input(&self, player: usize) -> Option<Input> {
        Some(match self {
            Self::River(river) if player < river.racers().len() => river::bots::expert(river, player, Strength::Fierce),
            Self::Highlands(land) if player == 0 => highlands::bots::expert(land),
            Self::Rooftops(run) if player == 0 => rooftops::bots::expert(run),
            Self::Tower(climb) if player == 0 => tower::bots::expert(climb),
            Self::Summit(fight) if player == 0 => journey::duellist(fight),
            _ => return None,
        })
    }

    pub(super) fn level(&self) -> impl Serialize {
        match self {
            Self::River(river) => Level::River(river.level()),
            Self::Highlands(land) => Level::Highlands(land.land()),
            Self::Rooftops(run) => Level::Rooftops(run.level()),
            Self::Tower(climb) => Level::Tower(climb.level()),
            Self::Summit(fight) => Level::Summit(fight.level()),
        }
    }
}
