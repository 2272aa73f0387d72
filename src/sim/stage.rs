//! What the game asks of a stage's simulation, or of a mode's.

use super::{Content, EventLog, Input, Modifiers, Ticks};
use crate::math::Seed;
use glam::DVec3;
use serde::Serialize;
use std::any::Any;
use std::fmt::Debug;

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

/// What a mode's records measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The ticks to a win. Fewer is better.
    Time,
    /// The score.
    Points,
    /// The highest floor, and then the score.
    Floors,
}

/// Which world a retry starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    /// A new world, unless they chose the seed.
    NewWorld,
    /// The same world, to beat their splits.
    SameWorld,
    /// The same world without the `params`, as those say how far an earlier session of play got.
    FromTheStart,
}

/// What one tick is played from.
#[derive(Clone, Copy, Debug)]
pub struct TickInput<'a> {
    /// Each player's input. A player who is missing gets neutral input.
    pub words: &'a [Input],
    /// The game's tick count, this one included.
    pub now: Ticks,
    /// Whether it is the easier mode.
    pub is_easy: bool,
    /// The charms and the droughts that hold.
    pub modifiers: Modifiers,
}

impl TickInput<'_> {
    /// The first player's word.
    pub fn word(&self) -> Input {
        self.words.first().copied().unwrap_or_default()
    }
}

/// A player as the page sees them.
#[derive(Clone, Debug, Serialize)]
pub struct PlayerSnapshot<Details> {
    /// The feet, in metres from the start, whatever the origin's shifts.
    pub position: [f64; 3],
    /// Metres along the route, springs freed, or the highest floor reached.
    pub progress: f64,
    /// Times caught or killed; in a journey, over all its stages.
    pub deaths: u32,
    /// Points; in a journey, over all its stages.
    pub score: u32,
    /// What only this stage has.
    #[serde(flatten)]
    pub details: Details,
}

impl<Details> PlayerSnapshot<Details> {
    /// The same player, with the details wrapped.
    pub fn map<Wrapped>(self, wrap: fn(Details) -> Wrapped) -> PlayerSnapshot<Wrapped> {
        let Self { position, progress, deaths, score, details } = self;
        PlayerSnapshot { position, progress, deaths, score, details: wrap(details) }
    }
}

/// The rules and the whole state of something that can be played.
pub trait Simulation: Any + Clone + Debug + Serialize {
    /// Its `params`.
    type Params;
    /// What its snapshot says of a player besides what every stage's does.
    type Details: Clone + Debug + Serialize;

    /// What its records measure.
    const MEASURE: Measure;
    /// Which world a retry starts. A race is worth repeating on the same seed, and an endless run is not.
    const RETRY: Retry = if matches!(Self::MEASURE, Measure::Time) { Retry::SameWorld } else { Retry::NewWorld };
    /// Whether one lost life ends it. Only then can it be given more, through [`Self::checkpoint`].
    const IS_ENDLESS: bool = false;
    /// Lives that the easier mode adds.
    const SPARE_LIVES: u32 = 0;
    /// Whether its settings can change in mid-game, through [`Self::retune`].
    const IS_TUNED_LIVE: bool = false;

    /// The state at the first tick.
    fn start(seed: Seed, params: Self::Params) -> Self;

    /// Plays a sixtieth of a second.
    fn advance(&mut self, input: TickInput, events: &mut EventLog);

    /// Whether it goes on.
    fn status(&self) -> Status;

    /// The name of the stage that is being played, as a snapshot gives it.
    fn stage_name(&self) -> &'static str;

    /// Each player, and then any rival.
    fn players(&self) -> Vec<PlayerSnapshot<Self::Details>>;

    /// The generated level around the players, as plain data.
    fn level(&self) -> impl Serialize;

    /// The word that the steady bot would press for `player`, or `None` if there is no such player.
    fn bot_input(&self, player: usize) -> Option<Input>;

    /// Its gameplay contents: the things in it that change what the player does.
    fn contents() -> Vec<Content>;

    /// Raises a `meet` event for each entry of the contents that the first player is at, or has used `since` a cursor.
    fn meet(&self, since: u64, events: &mut EventLog);

    /// Who finished first, where several race.
    fn winner(&self) -> Option<usize> {
        None
    }

    /// The first player's time at each checkpoint so far, and then at the finish.
    fn splits(&self) -> &[Ticks] {
        &[]
    }

    /// The first player's result in [`Self::MEASURE`], and its tie-breaker. A race has none until it is won.
    fn result(&self) -> Option<[u32; 2]> {
        let player = || self.players().swap_remove(0);
        match Self::MEASURE {
            Measure::Time if self.status() != Status::Won || self.winner() == Some(1) => None,
            Measure::Time => self.splits().last().map(|time| [*time, 0]),
            Measure::Points => Some([player().score, 0]),
            Measure::Floors => Some([player().progress as u32, player().score]),
        }
    }

    /// The names of the stages whose lessons the player has been through in this game.
    fn taught(&self) -> Vec<&'static str> {
        Vec::from_iter((self.status() == Status::Won).then(|| self.stage_name()))
    }

    /// Where its floating origin has been shifted to, in metres from the start.
    fn origin(&self) -> DVec3 {
        DVec3::ZERO
    }

    /// The copy to go back to, if this tick is a checkpoint. The `last` one was taken `since` ticks ago.
    fn checkpoint(&self, _last: &Self, _since: Ticks) -> Option<Self> {
        None
    }

    /// Varies a copy that is gone back to for this `life`, so that the same play need not meet the same death.
    fn vary(&mut self, _life: u32) {}

    /// Changes its settings from `old` to `new` as it runs. An error changes nothing.
    fn retune(&mut self, _old: &Self::Params, _new: &Self::Params) -> Result<(), String> {
        Ok(())
    }

    /// How many times the stage on show has been replaced, in a mode that plays several.
    fn epoch(&self) -> u32 {
        0
    }

    /// In a mode that plays several parts: the number of this one, and its ticks of play.
    fn lap(&self) -> Option<(usize, Ticks)> {
        None
    }

    /// The stage on show, in a mode that plays several.
    fn stage(&self) -> &dyn Any {
        self
    }
}
