//! One game, of a stage or of a mode: what the tick API wraps.

use super::list::{Level, State};
use super::snapshot::TrialReport;
use super::tape::Tape;
use super::{Mode, Options, Snapshot, digest};
use crate::math::Seed;
use crate::modes::journey::sim::Journey;
use crate::sim::{EventLog, Input, Lives, Measure, Modifiers, Simulation, Status, TickInput, Ticks};
use glam::DVec3;
use serde::Serialize;
use serde_json::Value;
use std::any::Any;

/// A game in progress.
#[derive(Clone, Debug, Serialize)]
pub struct Game {
    options: Options,
    tick: u32,
    pub(super) state: State,
    /// The splits of a trial, which are its own and not its stage's.
    trial_splits: Vec<Ticks>,
    #[serde(skip)]
    modifiers: Modifiers,
    #[serde(skip)]
    events: EventLog,
    #[serde(skip)]
    pub(super) tape: Tape,
}

impl Game {
    /// A game at its first tick.
    pub fn new(options: Options) -> Self {
        let state = State::start(Seed::from_text(&options.seed), options.params.clone(), options.is_easy);
        let (modifiers, (trial_splits, events, tape)) = (options.modifiers(), Default::default());
        let mut game = Self { options, tick: 0, state, trial_splits, modifiers, events, tape };
        game.mark_path();
        game
    }

    /// A game at its first tick, from options as [`Options::read`] takes them. Only such a game has a replay.
    pub fn read(options: Value) -> Result<Self, String> {
        let mut game = Self::new(Options::read(&options)?);
        game.tape.options = Some(options);
        Ok(game)
    }

    /// Advances a sixtieth of a second. A player missing from `words` gets neutral input.
    pub fn tick(&mut self, words: &[Input]) {
        if self.status() != Status::Playing {
            return;
        }
        self.tick += 1;
        self.events.tick = self.tick;
        let (now, modifiers, is_easy, since) = (self.tick, self.modifiers, self.options.is_easy, self.events.end());
        self.state.get_mut().tick(TickInput { words, now, is_easy, modifiers }, &mut self.events);
        if self.options.trial.is_some_and(|trial| trial.is_split(self.status(), since, &self.events)) {
            self.trial_splits.push(now);
        }
        self.tape.note(words, self.options.people());
        self.mark_path();
    }

    fn mark_path(&mut self) {
        let (lap, ticks) = self.lap();
        if self.tape.wants_place(lap, ticks) {
            self.tape.mark(lap, self.place());
        }
    }

    /// Changes the settings of a game as it runs, where its stage allows that. `params` are whole, as for a new game,
    /// so what they leave out goes back to its default. An error changes nothing.
    pub fn tune(&mut self, params: &Value) -> Result<(), String> {
        let mode = self.options.mode();
        if !mode.is_tuned_live() {
            let allowed = Mode::listed(Mode::ALL.iter().copied().filter(|mode| mode.is_tuned_live()));
            return Err(format!("stage must be {allowed} for a game to be tuned as it runs"));
        }
        let (new, _) = mode.review(params, self.options.people())?;
        self.state.retune(&self.options.params, &new)?;
        self.tape.tunings.push((self.tick, params.to_string()));
        self.options.was_custom = !self.options.is_standard() || self.options.trial.is_some();
        self.options.params = new;
        Ok(())
    }

    /// The steady bot's input for `player`, or `None` if there is no such player. It lets scenes play unattended.
    pub fn bot_input(&self, player: usize) -> Option<Input> {
        self.state.get().bot_input(player)
    }

    /// Ticks played.
    pub fn now(&self) -> u32 {
        self.tick
    }

    /// How many times the stage has been replaced, by the next or by a checkpoint's copy.
    pub fn epoch(&self) -> u32 {
        self.state.get().epoch()
    }

    /// The number of the part that is being played, and its ticks of play. Only a journey has more than one.
    pub fn lap(&self) -> (usize, Ticks) {
        self.state.get().lap().unwrap_or((0, self.tick))
    }

    /// The first player's feet, in metres from the start of the part, whatever the origin's shifts.
    pub fn place(&self) -> DVec3 {
        self.state.players()[0].position.into()
    }

    /// Where the first player was at every [`STEP`](super::path::STEP) of a part so far.
    pub fn path(&self, lap: usize) -> &[DVec3] {
        self.tape.paths.get(lap).map_or(&[], Vec::as_slice)
    }

    /// The name of the stage that is being played.
    pub fn stage_name(&self) -> &'static str {
        self.state.get().stage_name()
    }

    /// What its result measures.
    pub fn measure(&self) -> Measure {
        if self.options.trial.is_some() { Measure::Time } else { self.options.mode().measure() }
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.state.get().status()
    }

    /// The first player's time at each checkpoint so far, and then at the finish.
    pub fn splits(&self) -> &[Ticks] {
        if self.options.trial.is_some() { &self.trial_splits } else { self.state.get().splits() }
    }

    /// The first player's result in its measure, and its tie-breaker. A race has none until it is won.
    pub fn result(&self) -> Option<[u32; 2]> {
        match self.options.trial {
            Some(_) => (self.status() == Status::Won).then_some([self.tick, 0]),
            None => self.state.get().result(),
        }
    }

    /// The names of the stages whose lessons the player has been through in this game.
    pub fn taught(&self) -> Vec<&'static str> {
        if self.options.trial.is_some() { Vec::new() } else { self.state.get().taught() }
    }

    /// Where the stage's floating origin has been shifted to, in metres from the start.
    pub fn origin(&self) -> DVec3 {
        self.state.get().origin()
    }

    /// The game as the page sees it.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            stage: self.stage_name(),
            seed: self.options.seed.clone(),
            tick: self.tick,
            status: self.status(),
            trial: self.options.trial.map(|trial| TrialReport { id: trial.id, splits: self.trial_splits.clone() }),
            winner: self.state.get().winner(),
            journey: self.journey().map(Journey::report),
            players: self.state.players(),
        }
    }

    /// The generated level around the players, as plain data.
    pub fn level(&self) -> impl Serialize {
        Level(&self.state)
    }

    /// A hash of the whole state, as sixteen hex digits.
    pub fn hash(&self) -> String {
        format!("{:016x}", digest::of(self))
    }

    /// What the game was made from, with the settings that it has now.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The stage being played, alone or within a mode, if it is an `S`.
    pub fn stage<S: Simulation>(&self) -> Option<&S> {
        self.state.get().stage().downcast_ref()
    }

    /// The journey, if this is one.
    pub fn journey(&self) -> Option<&Journey> {
        self.state.get().simulation().downcast_ref()
    }

    /// The latest events.
    pub fn events(&self) -> &EventLog {
        &self.events
    }
}

/// The part of [`Simulation`] that needs no knowledge of its types, with its spare lives taken into account.
pub(super) trait AnyState {
    fn tick(&mut self, input: TickInput, events: &mut EventLog);
    fn status(&self) -> Status;
    fn stage_name(&self) -> &'static str;
    fn bot_input(&self, player: usize) -> Option<Input>;
    fn winner(&self) -> Option<usize>;
    fn splits(&self) -> &[Ticks];
    fn result(&self) -> Option<[u32; 2]>;
    fn taught(&self) -> Vec<&'static str>;
    fn origin(&self) -> DVec3;
    fn epoch(&self) -> u32;
    fn lap(&self) -> Option<(usize, Ticks)>;
    fn stage(&self) -> &dyn Any;
    fn simulation(&self) -> &dyn Any;
}

impl<S: Simulation> AnyState for Lives<S> {
    fn tick(&mut self, input: TickInput, events: &mut EventLog) {
        Lives::tick(self, input, events);
    }

    fn status(&self) -> Status {
        Lives::status(self)
    }

    fn stage_name(&self) -> &'static str {
        self.stage.stage_name()
    }

    fn bot_input(&self, player: usize) -> Option<Input> {
        self.stage.bot_input(player)
    }

    fn winner(&self) -> Option<usize> {
        self.stage.winner()
    }

    fn splits(&self) -> &[Ticks] {
        self.stage.splits()
    }

    fn result(&self) -> Option<[u32; 2]> {
        self.stage.result()
    }

    fn taught(&self) -> Vec<&'static str> {
        self.stage.taught()
    }

    fn origin(&self) -> DVec3 {
        self.stage.origin()
    }

    fn epoch(&self) -> u32 {
        self.used() + self.stage.epoch()
    }

    fn lap(&self) -> Option<(usize, Ticks)> {
        self.stage.lap()
    }

    fn stage(&self) -> &dyn Any {
        self.stage.stage()
    }

    fn simulation(&self) -> &dyn Any {
        &self.stage
    }
}
