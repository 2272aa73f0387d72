//! One game, whichever stage it is: what the tick API wraps.

use super::highlands::{self, Highlands};
use super::river::bots::Strength;
use super::river::{self, Opponent, River};
use super::rooftops::{self, Rooftops};
use super::tower::{self, Tower};
use super::{EventLog, Input, Options, StageName, StageParams, digest};
use crate::math::Seed;
use serde::Serialize;

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    /// It goes on.
    Playing,
    /// A player has finished, and further ticks change nothing.
    Won,
    /// It is over, and further ticks change nothing.
    Lost,
}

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
}

/// A game in progress.
#[derive(Clone, Debug, Serialize)]
pub struct Game {
    options: Options,
    tick: u32,
    stage: Stage,
    #[serde(skip)]
    events: EventLog,
}

/// A game as the page sees it.
#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    /// The stage being played.
    pub stage: StageName,
    /// The text that the world grows from.
    pub seed: String,
    /// Ticks played.
    pub tick: u32,
    /// Whether the game goes on.
    pub status: Status,
    /// Who finished first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
    /// Each player, and then any rival.
    pub players: Vec<PlayerSnapshot>,
}

/// A player as the page sees them.
#[derive(Clone, Debug, Serialize)]
pub struct PlayerSnapshot {
    /// The feet, in metres from the start, whatever the origin's shifts.
    pub position: [f64; 3],
    /// Metres along the route, springs freed, or the highest floor reached.
    pub progress: f64,
    /// Times caught or killed.
    pub deaths: u32,
    /// Points.
    pub score: u32,
    /// What only this stage has.
    #[serde(flatten)]
    pub details: StageDetails,
}

/// What a snapshot says of a player that only one stage has.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum StageDetails {
    /// Of a salmon.
    River(river::Details),
    /// Of the hero in the highlands.
    Highlands(highlands::Details),
    /// Of a runner.
    Rooftops(rooftops::Details),
    /// Of a climber.
    Tower(tower::Details),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Level<A, B, C, D> {
    River(A),
    Highlands(B),
    Rooftops(C),
    Tower(D),
}

impl Game {
    /// A game at its first tick.
    pub fn new(options: Options) -> Self {
        let seed = Seed::from_text(&options.seed);
        let stage = match options.params {
            StageParams::River(params) => Stage::River(River::new(seed, params).into()),
            StageParams::Highlands => Stage::Highlands(Highlands::new(seed).into()),
            StageParams::Rooftops(params) => Stage::Rooftops(Rooftops::new(seed, params).into()),
            StageParams::Tower => Stage::Tower(Tower::new(seed).into()),
        };
        Self { options, tick: 0, stage, events: EventLog::default() }
    }

    /// Advances a sixtieth of a second. A player with no word has their hands off.
    pub fn tick(&mut self, inputs: &[Input]) {
        if self.status() != Status::Playing {
            return;
        }
        self.tick += 1;
        self.events.tick = self.tick;
        let word = inputs.first().copied().unwrap_or_default();
        match &mut self.stage {
            Stage::River(river) => river.tick(inputs, &mut self.events),
            Stage::Highlands(land) => land.tick(word, &mut self.events),
            Stage::Rooftops(run) => run.tick(word, &mut self.events),
            Stage::Tower(climb) => climb.tick(word, &mut self.events),
        }
    }

    /// The word that the bot would press for `player`, or `None` if there is no such player.
    pub fn bot_input(&self, player: usize) -> Option<Input> {
        match &self.stage {
            Stage::River(river) => {
                (player < river.racers().len()).then(|| river::bots::expert(river, player, Strength::Fierce))
            }
            Stage::Highlands(land) => (player == 0).then(|| highlands::bots::expert(land)),
            Stage::Rooftops(run) => (player == 0).then(|| rooftops::bots::expert(run)),
            Stage::Tower(climb) => (player == 0).then(|| tower::bots::expert(climb)),
        }
    }

    /// Ticks played.
    pub fn now(&self) -> u32 {
        self.tick
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        match &self.stage {
            Stage::River(river) => match (river.winner(), river.params().opponent) {
                (None, _) => Status::Playing,
                (Some(1), Some(Opponent::Rival(_))) => Status::Lost,
                (Some(_), _) => Status::Won,
            },
            Stage::Rooftops(run) if run.runner().crashed() => Status::Lost,
            Stage::Highlands(land) if land.is_finished() => Status::Won,
            Stage::Tower(climb) if climb.end.is_some() => Status::Lost,
            Stage::Highlands(_) | Stage::Rooftops(_) | Stage::Tower(_) => Status::Playing,
        }
    }

    /// The game as the page sees it.
    pub fn snapshot(&self) -> Snapshot {
        let (players, winner) = match &self.stage {
            Stage::River(river) => (river.snapshot(), river.winner()),
            Stage::Highlands(land) => (vec![land.snapshot()], None),
            Stage::Rooftops(run) => (vec![run.snapshot()], None),
            Stage::Tower(climb) => (vec![climb.snapshot()], None),
        };
        let (stage, seed) = (self.options.stage(), self.options.seed.clone());
        Snapshot { stage, seed, tick: self.tick, status: self.status(), winner, players }
    }

    /// The generated level around the players, as plain data.
    pub fn level(&self) -> impl Serialize {
        match &self.stage {
            Stage::River(river) => Level::River(river.level()),
            Stage::Highlands(land) => Level::Highlands(land.land()),
            Stage::Rooftops(run) => Level::Rooftops(run.level()),
            Stage::Tower(climb) => Level::Tower(climb.level()),
        }
    }

    /// Sixteen hex digits that stand for the whole state.
    pub fn hash(&self) -> String {
        format!("{:016x}", digest::of(self))
    }

    /// What the game was made from.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The state of the stage being played.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The latest events.
    pub fn events(&self) -> &EventLog {
        &self.events
    }
}
