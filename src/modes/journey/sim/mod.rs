//! The journey: all four stages from one seed, with a goal for each and a scene between them.

mod bots;
mod duellist;
pub mod events;
mod keeper;
mod leg;
mod params;
mod rhythms;
pub mod roof;
pub mod settings;
mod shrine;
mod summit;

pub use crate::sim::combat::HERO;
pub use bots::Human;
pub use duellist::{Duellist, duellist};
pub use keeper::{GAZE, Keeper, Phase};
pub(crate) use leg::on_leg;
pub use leg::{Details, Leg};
pub use params::Params;
pub use rhythms::Rhythm;
pub use shrine::{CHOICES, Offer, Ware};
pub use summit::{ARENA, GEYSER, KEEPER, Summit};

use crate::math::Seed;
use crate::sim::{
    Button, Charms, Content, Drought, Event, EventLog, Input, Measure, Modifiers, NoOwn, PlayerSnapshot, Retry,
    Simulation, Status, TickInput, Ticks,
};
use crate::stages::highlands::sim::Highlands;
use crate::stages::river::sim::River;
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::tower::sim::Tower;
use events::JourneyEvent;
use leg::{Level, unlimited};
use serde::Serialize;
use std::any::Any;

/// How many stages there are.
pub const LEGS: usize = 4;
/// Their names, in order.
const STAGES: [&str; LEGS] = ["river", "highlands", "rooftops", "tower"];
/// Events of the river.
pub const RIVER: u32 = 9;
/// Metres of rooftops to the tower's gate.
pub const GATE: f64 = 4200.0;
/// The floor of the tower that is its roof.
pub const ROOF: u32 = 18;
/// The lost life that ends a journey in the last drought.
pub const LAST_LIFE: u32 = 5;
/// Ticks of the glimpse of the caged spring with which the scene between two stages opens.
pub const GLIMPSE: Ticks = 120;
/// Ticks from a stage's finish to the cutscene.
const APPLAUSE: Ticks = 80;
/// How long a scene plays before a press skips it, so that the last press of a stage does not.
const UNSKIPPED: Ticks = 20;

/// The deaths and points of a part of the journey.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Totals {
    /// Lives lost.
    pub deaths: u32,
    /// Points earned.
    pub score: u32,
}

impl Totals {
    /// This and another together.
    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self { deaths: self.deaths + other.deaths, score: self.score.saturating_add(other.score) }
    }
}

/// A wordless cutscene. The stage that follows it is already loaded, and is paused meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Interlude {
    /// The keeper cages the spring, and the water stops.
    Theft,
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
            Self::Theft => 300,
            Self::Landfall | Self::Gate => GLIMPSE + 240,
            Self::City => GLIMPSE + 300,
            Self::Keeper => 180,
            Self::Spring => 1020,
        }
    }
}

/// A journey under way.
#[derive(Clone, Debug, Serialize)]
pub struct Journey {
    /// The part that is being played.
    pub leg: Leg,
    /// How many times a leg has been replaced before this one.
    #[serde(skip)]
    epoch: u32,
    /// The saved progress, as of the end of the last stage.
    pub reached: Params,
    /// Ticks of play, without the scenes.
    pub time: Ticks,
    /// The scene that is playing, and its ticks so far.
    pub scene: Option<(Interlude, Ticks)>,
    /// The charms that have been bought.
    pub charms: Charms,
    /// The drops that have been gathered and not spent.
    pub purse: u32,
    /// What the shrine that the player is at has for sale. The stage waits meanwhile.
    pub offer: Option<Offer>,
    /// The number of the next shrine.
    shrine: usize,
    /// Whether the last drought has ended it.
    is_lost: bool,
    /// The tower's deaths and points, once the hero is on its roof.
    climbed: Totals,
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
    /// The charms that have been bought.
    pub charms: Charms,
    /// The drops that have been gathered and not spent.
    pub purse: u32,
    /// What a shrine has for sale, while the journey waits for a pick.
    pub offer: Option<[Ware; CHOICES]>,
}

impl Journey {
    /// Whether it is over, last scene and all.
    pub fn is_won(&self) -> bool {
        self.reached.done().len() == LEGS && self.applause > APPLAUSE && self.scene.is_none()
    }

    /// Lives lost and points earned before the stage that is on the screen.
    pub fn earlier(&self) -> Totals {
        Totals { deaths: self.reached.deaths, score: self.reached.score }.plus(self.climbed)
    }

    /// Whether the stage on the screen has been counted in [`Self::earlier`] already.
    pub fn is_between_stages(&self) -> bool {
        self.applause > 0
    }

    /// The journey as the page sees it.
    pub fn report(&self) -> Report {
        let (splits, scene) = (self.reached.done().to_vec(), self.scene.map(|(scene, _)| scene));
        let (&Self { time, charms, purse, .. }, offer) = (self, self.offer.map(|offer| offer.wares));
        Report { splits, time, scene, share: self.leg.share(), charms, purse, offer }
    }

    /// Plays a tick of any cutscene, which jump skips, or at a shrine. Returns whether the stage must stay paused.
    fn holds(&mut self, word: Input, events: &mut EventLog) -> bool {
        let is_pressed = word.holds(Button::Jump) && !self.was_jump_down;
        self.was_jump_down = word.holds(Button::Jump);
        if let Some(offer) = &mut self.offer {
            let before = self.charms;
            if offer.hear(word, &mut self.charms, &mut self.purse) {
                self.offer = None;
                events.raise_own(JourneyEvent::Shrine { charm: self.charms.iter().find(|charm| !before.has(*charm)) });
            }
            return true;
        }
        let Some((scene, ticks)) = self.scene else {
            self.time += u32::from(self.applause == 0);
            return self.applause > 0;
        };
        // A player who steers in the opening wants to swim, and should not need a press of its own for that.
        let is_steered = scene == Interlude::Theft && word.way().length() > 0.5;
        let is_skipped = is_steered || (is_pressed && ticks >= UNSKIPPED);
        self.scene = (ticks + 1 < scene.length() && !is_skipped).then_some((scene, ticks + 1));
        true
    }

    /// Counts the drops and the lost lives of a tick of the leg, and opens any shrine that is due.
    fn tally(&mut self, happened: &[Event], modifiers: Modifiers) {
        self.purse += happened.iter().filter(|event| matches!(event, Event::Drop { .. })).count() as u32;
        if happened.contains(&Event::Restart) {
            self.purse *= u32::from(!modifiers.suffers(Drought::Spillage));
            let deaths = self.earlier().plus(self.totals()).deaths;
            self.is_lost = modifiers.suffers(Drought::LastDrop) && deaths >= LAST_LIFE;
        }
        if self.scene.is_some() || self.offer.is_some() || self.is_between_stages() {
            return;
        }
        self.shrine = self.shrine.max(2 * self.reached.done().len());
        let is_opening = self.shrine == 2 * self.reached.done().len();
        let is_within = self.shrine == 2 * self.reached.done().len() + 1;
        if is_opening || (is_within && shrine::is_at_shrine(&self.leg, happened.contains(&Event::Checkpoint))) {
            self.offer = Some(Offer::new(self.seed, self.shrine, modifiers));
            self.shrine += 1;
        }
    }

    /// The word of a bot that lets scenes play and buys what it can, unless the stage is being played.
    fn waiting_word(&self) -> Option<Input> {
        self.offer.map(|offer| offer.first_affordable(self.purse)).or(self.scene.map(|_| Input::default()))
    }

    /// Runs after a tick of the leg. Returns the next leg if it is time to change.
    fn follow(&mut self, events: &mut EventLog) -> Option<Leg> {
        if matches!(&self.leg, Leg::Tower(climb) if climb.stage.tally.highest >= ROOF) {
            (self.climbed, self.scene) = (self.totals(), Some((Interlude::Keeper, 0)));
            return Some(Leg::Summit(unlimited(Summit::new(self.seed))));
        }
        let is_at_gate = matches!(&self.leg, Leg::Rooftops(run) if run.stage.progress() >= GATE);
        if !is_at_gate && on_leg!(&self.leg, |lives| lives.stage.status()) != Status::Won {
            return None;
        }
        if self.applause == 0 {
            let (Totals { deaths, score }, number) = (self.earlier().plus(self.totals()), self.reached.done().len());
            (self.reached.deaths, self.reached.score, self.climbed) = (deaths, score, Totals::default());
            (self.reached.splits[number], self.reached.charms, self.reached.purse) =
                (self.time, self.charms, self.purse);
            events.raise_own(JourneyEvent::Split { number });
        }
        self.applause += 1;
        if self.reached.done().len() == LEGS {
            self.scene = self.scene.or((self.applause == APPLAUSE).then_some((Interlude::Spring, 0)));
            return None;
        }
        // The rooftops skip the pause after the finish, as a runner cannot stand still.
        let (next, scene) = (is_at_gate || self.applause >= APPLAUSE).then(|| open(self.seed, &self.reached))?;
        (self.scene, self.applause) = (scene, 0);
        Some(next)
    }

    /// The deaths and points of the leg being played.
    fn totals(&self) -> Totals {
        let PlayerSnapshot { deaths, score, .. } = self.leg.player();
        Totals { deaths, score }
    }
}

/// The first stage that is not done, and the scene that opens it.
fn open(seed: Seed, reached: &Params) -> (Leg, Option<(Interlude, Ticks)>) {
    let (leg, scene) = match reached.done().len() {
        0 => (Leg::River(unlimited(River::new(seed, settings::river()))), Interlude::Theft),
        1 => (Leg::Highlands(unlimited(Highlands::with(seed, settings::highlands()))), Interlude::Landfall),
        2 => (Leg::Rooftops(unlimited(Rooftops::new(seed, settings::rooftops()))), Interlude::City),
        _ => (Leg::Tower(unlimited(Tower::with(seed, settings::tower()))), Interlude::Gate),
    };
    (leg, Some((scene, 0)))
}

impl Simulation for Journey {
    type Params = Params;
    type Details = Details;

    const MEASURE: Measure = Measure::Time;
    const RETRY: Retry = Retry::FromTheStart;

    /// It starts after the stages that it has `reached`.
    #[inline(never)]
    fn start(seed: Seed, reached: Params) -> Self {
        let ((leg, scene), time) = (open(seed, &reached), reached.done().last().copied().unwrap_or(0));
        Self {
            leg,
            epoch: 0,
            reached,
            time,
            scene,
            charms: reached.charms,
            purse: reached.purse,
            offer: None,
            shrine: 1,
            is_lost: false,
            climbed: Totals::default(),
            applause: 0,
            was_jump_down: false,
            seed,
        }
    }

    #[inline(never)]
    fn advance(&mut self, input: TickInput, events: &mut EventLog) {
        let since = events.end();
        let is_held = self.holds(input.word(), events);
        let modifiers = input.modifiers.wearing(self.charms);
        if !is_held {
            on_leg!(&mut self.leg, |lives| lives.tick(TickInput { modifiers, ..input }, events));
        }
        self.tally(&events.happened::<NoOwn>(since), modifiers);
        if let Some(next) = self.follow(events) {
            (self.epoch, self.leg) = (self.epoch() + 1, next);
        }
    }

    /// Only the last drought can end a journey before its end.
    fn status(&self) -> Status {
        match (self.is_won(), self.is_lost) {
            (true, _) => Status::Won,
            (false, true) => Status::Lost,
            (false, false) => Status::Playing,
        }
    }

    fn stage_name(&self) -> &'static str {
        on_leg!(&self.leg, |lives| lives.stage.stage_name())
    }

    #[inline(never)]
    fn players(&self) -> Vec<PlayerSnapshot<Details>> {
        let player = self.leg.player();
        let own = Totals { deaths: player.deaths, score: player.score };
        let Totals { deaths, score } = if self.is_between_stages() { self.earlier() } else { self.earlier().plus(own) };
        vec![PlayerSnapshot { deaths, score, ..player }]
    }

    fn level(&self) -> impl Serialize {
        Level(&self.leg)
    }

    fn bot_input(&self, player: usize) -> Option<Input> {
        let word = on_leg!(&self.leg, |lives| lives.stage.bot_input(player))?;
        Some(self.waiting_word().unwrap_or(word))
    }

    fn splits(&self) -> &[Ticks] {
        self.reached.done()
    }

    /// The final time is available from the last split on, before the ending has played.
    fn result(&self) -> Option<[u32; 2]> {
        self.splits().get(LEGS - 1).map(|time| [*time, 0])
    }

    fn taught(&self) -> Vec<&'static str> {
        STAGES[..self.splits().len()].to_vec()
    }

    fn epoch(&self) -> u32 {
        self.epoch + on_leg!(&self.leg, |lives| lives.used())
    }

    /// The keeper's fight is a part of its own.
    fn lap(&self) -> Option<(usize, Ticks)> {
        let part = self.leg.number();
        Some((part, self.time - self.reached.splits[..part.min(LEGS - 1)].last().unwrap_or(&0)))
    }

    fn stage(&self) -> &dyn Any {
        on_leg!(&self.leg, |lives| &lives.stage)
    }

    /// The contents of all its legs, each name once.
    fn contents() -> Vec<Content> {
        let legs = [River::contents, Highlands::contents, Rooftops::contents, Tower::contents, Summit::contents];
        let mut all: Vec<Content> = Vec::new();
        for entry in legs.into_iter().flat_map(|contents| contents()) {
            if all.iter().all(|known| known.name != entry.name) {
                all.push(entry);
            }
        }
        all
    }

    /// Does nothing: each leg raises its own `meet` events as it is played.
    fn meet(&self, _since: u64, _events: &mut EventLog) {}
}
