//! One game, of a stage or of the whole journey: what the tick API wraps.

use super::highlands::Highlands;
use super::journey::{Journey, Toll};
use super::rewind::Rewind;
use super::river::River;
use super::rooftops::Rooftops;
use super::tower::Tower;
use super::{EventLog, Input, Options, Snapshot, Stage, StageName, StageParams, digest};
use crate::math::Seed;
use serde::Serialize;
use serde_json::{Value, json};

/// Lives that the easier mode adds to a run over the rooftops.
const SPARE_LIVES: u32 = 2;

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

/// A game in progress.
#[derive(Clone, Debug, Serialize)]
pub struct Game {
    options: Options,
    tick: u32,
    stage: Stage,
    #[serde(skip_serializing_if = "Option::is_none")]
    journey: Option<Journey>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rewind: Option<Rewind>,
    #[serde(skip)]
    epoch: u32,
    #[serde(skip)]
    events: EventLog,
}

impl Game {
    /// A game at its first tick.
    pub fn new(options: Options) -> Self {
        let (seed, mut journey) = (Seed::from_text(&options.seed), None);
        let stage = match options.params.clone() {
            StageParams::River(params) => Stage::River(River::new(seed, *params).into()),
            StageParams::Highlands(params) => Stage::Highlands(Highlands::with(seed, *params).into()),
            StageParams::Rooftops(params) => Stage::Rooftops(Rooftops::new(seed, *params).into()),
            StageParams::Tower(params) => Stage::Tower(Tower::with(seed, *params).into()),
            StageParams::Journey(reached) => {
                let (begun, stage) = Journey::new(seed, reached);
                journey = Some(begun);
                stage
            }
        };
        let rewind = match options.stage() {
            StageName::Journey => Rewind::of(&stage, u32::MAX),
            StageName::Rooftops if options.is_easy => Rewind::of(&stage, SPARE_LIVES),
            _ => None,
        };
        Self { options, tick: 0, stage, journey, rewind, epoch: 0, events: EventLog::default() }
    }

    /// Advances a sixtieth of a second. A player with no word has their hands off.
    pub fn tick(&mut self, inputs: &[Input]) {
        if self.status() != Status::Playing {
            return;
        }
        self.tick += 1;
        self.events.tick = self.tick;
        let word = inputs.first().copied().unwrap_or_default();
        if !self.journey.as_mut().is_some_and(|journey| journey.holds(word)) {
            self.play(inputs);
        }
        let rewinds = self.rewinds();
        if let Some(next) =
            self.journey.as_mut().and_then(|journey| journey.advance(&self.stage, rewinds, &mut self.events))
        {
            (self.rewind, self.stage, self.epoch) = (Rewind::of(&next, u32::MAX), next, self.epoch + 1);
        }
    }

    /// Changes the movement of a game of the highlands, and leaves the hero where it is. `params` are whole, as
    /// for a new game, so what they leave out goes back to its default. An error changes nothing.
    pub fn tune(&mut self, params: &Value) -> Result<(), String> {
        let (Stage::Highlands(land), StageParams::Highlands(old)) = (&mut self.stage, &self.options.params) else {
            return Err("stage must be \"highlands\" for a game to be tuned as it runs".to_owned());
        };
        let given = Options::read(&json!({ "stage": "highlands", "seed": "", "params": params }))?;
        let StageParams::Highlands(new) = &given.params else { unreachable!("it was read as the highlands") };
        if new.yard != old.yard {
            return Err(format!("params.yard must stay {} in a game that has begun", old.yard));
        }
        land.tune(new);
        self.options.was_custom = !self.options.is_standard();
        self.options.params = given.params;
        Ok(())
    }

    /// The word that the bot would press for `player`, or `None` if there is no such player. It lets scenes play.
    pub fn bot_input(&self, player: usize) -> Option<Input> {
        let is_watching = self.journey.as_ref().is_some_and(|journey| journey.scene.is_some());
        self.stage.bot_input(player).map(|word| if is_watching { Input::default() } else { word })
    }

    /// Ticks played.
    pub fn now(&self) -> u32 {
        self.tick
    }

    /// How many times the stage has been replaced, by the next or by a checkpoint's copy.
    pub fn epoch(&self) -> u32 {
        self.epoch
    }

    /// Whether the game goes on. A journey is never lost.
    pub fn status(&self) -> Status {
        match &self.journey {
            Some(journey) if journey.is_won() => Status::Won,
            None if !self.rewind.as_ref().is_some_and(Rewind::has_life) => self.stage.status(),
            _ => Status::Playing,
        }
    }

    /// The game as the page sees it.
    pub fn snapshot(&self) -> Snapshot {
        let mut players = self.stage.players();
        players[0].deaths += self.rewinds();
        if let Some(journey) = &self.journey {
            let (player, earlier) = (&mut players[0], journey.earlier());
            let own = Toll { deaths: player.deaths, score: player.score };
            let total = if journey.is_between_stages() { earlier } else { earlier.plus(own) };
            (player.deaths, player.score) = (total.deaths, total.score);
        }
        Snapshot {
            stage: self.stage.name(),
            seed: self.options.seed.clone(),
            tick: self.tick,
            status: self.status(),
            winner: if let (Stage::River(river), None) = (&self.stage, &self.journey) { river.winner() } else { None },
            journey: self.journey.as_ref().map(|journey| journey.report(&self.stage)),
            players,
        }
    }

    /// The generated level around the players, as plain data.
    pub fn level(&self) -> impl Serialize {
        self.stage.level()
    }

    /// Sixteen hex digits that stand for the whole state.
    pub fn hash(&self) -> String {
        format!("{:016x}", digest::of(self))
    }

    /// What the game was made from, with the settings that it has now.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The state of the stage being played.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The journey, if this is one.
    pub fn journey(&self) -> Option<&Journey> {
        self.journey.as_ref()
    }

    /// The latest events.
    pub fn events(&self) -> &EventLog {
        &self.events
    }

    fn play(&mut self, inputs: &[Input]) {
        if self.stage.status() == Status::Playing {
            self.stage.tick(inputs, &mut self.events);
            if self.options.is_easy {
                self.stage.ease(self.tick);
            }
        }
        if let Some(rewind) = self.rewind.as_mut().filter(|rewind| rewind.has_life()) {
            self.epoch += u32::from(rewind.tick(&mut self.stage, &mut self.events));
        }
    }

    fn rewinds(&self) -> u32 {
        self.rewind.as_ref().map_or(0, |rewind| rewind.deaths)
    }
}
