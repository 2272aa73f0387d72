//! The journey: all four stages from one seed, with a goal for each and a scene between them.

mod bots;
mod keeper;
pub mod settings;
mod summit;

pub use super::combat::HERO;
pub use bots::{Duellist, Human, duellist};
pub use keeper::{Keeper, Phase};
pub use summit::{ARENA, Details, KEEPER, Summit};

use super::highlands::Highlands;
use super::river::River;
use super::rooftops::Rooftops;
use super::tower::Tower;
use super::{Button, Event, EventLog, Input, Stage, Status, Ticks};
use crate::math::Seed;
use serde::Serialize;

/// How many stages there are.
pub const LEGS: usize = 4;
/// Events of the river.
pub const RIVER: u32 = 10;
/// Metres of rooftops to the tower's gate.
pub const GATE: f64 = 3600.0;
/// The floor of the tower that is its roof.
pub const ROOF: u32 = 15;
/// How long a finish is watched before the scene.
const APPLAUSE: Ticks = 80;
/// How long a scene plays before a press skips it, so that the last press of a stage does not.
const UNSKIPPED: Ticks = 20;

/// How far a journey has got: what is saved after each stage, and what a continued journey starts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Params {
    /// The ticks of play at the end of each stage that is done, and zero for the rest.
    pub splits: [Ticks; LEGS],
    /// Lives lost in those stages.
    pub deaths: u32,
    /// Points earned in them.
    pub score: u32,
}

impl Params {
    /// The splits of the stages that are done.
    pub fn done(&self) -> &[Ticks] {
        &self.splits[..self.splits.iter().take_while(|split| **split > 0).count()]
    }
}

/// What a part of the journey cost and earned.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Toll {
    /// Lives lost.
    pub deaths: u32,
    /// Points earned.
    pub score: u32,
}

impl Toll {
    /// This and another together.
    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self { deaths: self.deaths + other.deaths, score: self.score.saturating_add(other.score) }
    }
}

/// A wordless scene. The stage that follows it is already there, and stands still meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Interlude {
    /// The salmon leaps, and lands in the highlands as the hero.
    Landfall,
    /// The city comes into view.
    City,
    /// The tower's gate opens.
    Gate,
    /// The keeper stands over the spring.
    Keeper,
    /// The spring is freed, and runs down through everything that was crossed.
    Spring,
}

impl Interlude {
    /// How long it plays.
    pub fn length(self) -> Ticks {
        match self {
            Self::Landfall | Self::Gate => 240,
            Self::City => 300,
            Self::Keeper => 180,
            Self::Spring => 1020,
        }
    }
}

/// A journey under way.
#[derive(Clone, Debug, Serialize)]
pub struct Journey {
    /// As of the end of the last stage.
    pub reached: Params,
    /// Ticks of play, without the scenes.
    pub time: Ticks,
    /// The scene that is playing, and its ticks so far.
    pub scene: Option<(Interlude, Ticks)>,
    /// That of the tower, once the hero is on its roof.
    climbed: Toll,
    /// Ticks since the stage was finished.
    applause: Ticks,
    was_jump_down: bool,
    seed: Seed,
}

/// A journey as the page sees it.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// The ticks of play at the end of each stage that is done.
    pub splits: Vec<Ticks>,
    /// Ticks of play.
    pub time: Ticks,
    /// The scene that is playing.
    pub scene: Option<Interlude>,
    /// How much of the present stage is behind the player, from 0 to 1.
    pub share: f32,
}

impl Journey {
    /// A journey that starts after the stages that it has `reached`, and the stage that it starts with.
    pub fn new(seed: Seed, reached: Params) -> (Self, Stage) {
        let time = reached.done().last().copied().unwrap_or(0);
        let mut journey =
            Self { reached, time, scene: None, climbed: Toll::default(), applause: 0, was_jump_down: false, seed };
        let stage = journey.open();
        (journey, stage)
    }

    /// Whether it is over, last scene and all.
    pub fn is_won(&self) -> bool {
        self.reached.done().len() == LEGS && self.applause > APPLAUSE && self.scene.is_none()
    }

    /// Lives lost and points earned before the stage that is on the screen.
    pub fn earlier(&self) -> Toll {
        Toll { deaths: self.reached.deaths, score: self.reached.score }.plus(self.climbed)
    }

    /// Whether the stage on the screen has been counted in [`Self::earlier`] already.
    pub fn is_between_stages(&self) -> bool {
        self.applause > 0
    }

    /// The journey as the page sees it.
    pub fn report(&self, stage: &Stage) -> Report {
        let share = match stage {
            Stage::River(river) => river.racers()[0].fish.distance() / river.course().finish(),
            Stage::Highlands(land) => land.leg as f32 / land.land().legs.len() as f32,
            Stage::Rooftops(run) => (run.progress() / GATE) as f32,
            Stage::Tower(climb) => (climb.tally.highest - 1) as f32 / ROOF as f32,
            Stage::Summit(fight) => (ROOF as f32 - fight.keeper_share()) / ROOF as f32,
        };
        let (splits, scene) = (self.reached.done().to_vec(), self.scene.map(|(scene, _)| scene));
        Report { splits, time: self.time, scene, share: share.clamp(0.0, 1.0) }
    }

    /// Plays a tick of any scene, which jump skips. Says whether the stage has to stand still.
    pub(super) fn holds(&mut self, word: Input) -> bool {
        let is_pressed = word.holds(Button::Jump) && !self.was_jump_down;
        self.was_jump_down = word.holds(Button::Jump);
        let Some((scene, ticks)) = self.scene else {
            self.time += u32::from(self.applause == 0);
            return self.applause > 0;
        };
        self.scene = (ticks + 1 < scene.length() && !(is_pressed && ticks >= UNSKIPPED)).then_some((scene, ticks + 1));
        true
    }

    /// Follows a tick of `stage`, in which checkpoints have cost `rewinds` lives. Returns the stage that takes its place.
    pub(super) fn advance(&mut self, stage: &Stage, rewinds: u32, events: &mut EventLog) -> Option<Stage> {
        let toll = || {
            let player = &stage.players()[0];
            Toll { deaths: player.deaths + rewinds, score: player.score }
        };
        let is_at_gate = matches!(stage, Stage::Rooftops(run) if run.progress() >= GATE);
        if let Stage::Tower(climb) = stage
            && climb.tally.highest >= ROOF
        {
            (self.climbed, self.scene) = (toll(), Some((Interlude::Keeper, 0)));
            return Some(Stage::Summit(Summit::new(self.seed).into()));
        }
        if !is_at_gate && stage.status() != Status::Won {
            return None;
        }
        if self.applause == 0 {
            let (Toll { deaths, score }, number) = (self.earlier().plus(toll()), self.reached.done().len());
            (self.reached.deaths, self.reached.score, self.climbed) = (deaths, score, Toll::default());
            self.reached.splits[number] = self.time;
            events.raise(Event::Split { number });
        }
        self.applause += 1;
        if self.reached.done().len() == LEGS {
            self.scene = self.scene.or((self.applause == APPLAUSE).then_some((Interlude::Spring, 0)));
            return None;
        }
        // A runner cannot stand and be applauded.
        (is_at_gate || self.applause >= APPLAUSE).then(|| self.open())
    }

    /// The first stage that is not done, with its scene.
    fn open(&mut self) -> Stage {
        let (stage, scene) = match self.reached.done().len() {
            0 => (Stage::River(River::new(self.seed, settings::river()).into()), None),
            1 => (Stage::Highlands(Highlands::new(self.seed).into()), Some(Interlude::Landfall)),
            2 => (Stage::Rooftops(Rooftops::new(self.seed, settings::rooftops()).into()), Some(Interlude::City)),
            _ => (Stage::Tower(Tower::with(self.seed, settings::tower()).into()), Some(Interlude::Gate)),
        };
        (self.scene, self.applause) = (scene.map(|scene| (scene, 0)), 0);
        stage
    }
}
