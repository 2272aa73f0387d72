//! The seal, the heron and the pike. Each waits in its lair, warns, and strikes once, and each asks for its own answer.

use super::{Answer, NEAR, PredatorRow, Threat, Timed, announce, take};
use crate::sim::{Cause, EventLog, Spawn, TICK, Ticks};
use crate::stages::river::sim::events::{RiverEvent, cause};
use crate::stages::river::sim::tuning::{BURST, HERON, OUTRUN, PIKE, PIKE_DEPTH, SEAL, StalkerTuning};
use crate::stages::river::sim::{Fish, Medium, Racer, River};
use glam::Vec3;
use serde::Serialize;

/// A kind of stalker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Species {
    /// It follows one fish in from the sea, and bites unless that bursts.
    Seal,
    /// It stands in thin water, and sweeps its bill all round itself as a fish arrives.
    Heron,
    /// It follows a fish from below, and takes it if it is deep.
    Pike,
}

impl Species {
    /// How it strikes.
    pub fn tuning(self) -> &'static StalkerTuning {
        [&SEAL, &HERON, &PIKE][self as usize]
    }

    /// What its catch dies of.
    pub fn cause(self) -> Cause {
        [cause::SEAL, cause::HERON, cause::PIKE][self as usize]
    }

    const fn warning(self) -> RiverEvent {
        [RiverEvent::Bark, RiverEvent::Croak, RiverEvent::Stir][self as usize]
    }
}

/// What a stalker is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Stalk {
    /// Its warning.
    Closing,
    /// A heron catches throughout this, and the others at its end.
    Striking,
    /// Going back, or eating.
    Resting,
    /// Waiting in its lair.
    Lurking,
    /// A seal that has been outrun.
    Gone,
}

/// A seal, a heron or a pike.
#[derive(Clone, Debug, Serialize)]
pub struct Stalker {
    /// What it is.
    pub species: Species,
    /// The surface at its lair.
    pub lair: Vec3,
    /// Where its prey last was.
    pub target: Vec3,
    /// The racer that it is after.
    pub prey: usize,
    /// What it is doing.
    pub state: Timed<Stalk>,
    /// Whether its last strike missed.
    pub has_missed: bool,
    /// Its lair's distance along the course.
    distance: f32,
}

impl Stalker {
    /// The first event that herons and pike come with.
    pub const FIRST_DEPTH: u32 = 3;
    const SPAWN: Spawn = Spawn { first_depth: Self::FIRST_DEPTH, weight: 1.0, cap: 12 };

    /// The seal's row of the table, by which all three act.
    pub const SEAL: PredatorRow = PredatorRow {
        name: "seal",
        spawn: Spawn { first_depth: 0, ..Self::SPAWN },
        warning: Species::Seal.warning(),
        thin_out: |contents, random| take(&mut contents.lairs, Self::SPAWN, random),
        hunt: |river, events| {
            for (number, stalker) in river.course.reaches.iter_mut().flat_map(|it| it.stalkers.iter_mut().enumerate()) {
                stalker.tick(number, &mut river.racers, events);
            }
        },
        is_near: |river, racer| Self::threat_of(Species::Seal, river, racer).is_some(),
        threat: |river, racer| Self::threat_of(Species::Seal, river, racer),
    };

    /// The heron's.
    pub const HERON: PredatorRow = PredatorRow {
        name: "heron",
        spawn: Self::SPAWN,
        warning: Species::Heron.warning(),
        thin_out: |_, _| {},
        hunt: |_, _| {},
        is_near: |river, racer| Self::is_near(Species::Heron, river, racer),
        threat: |river, racer| Self::threat_of(Species::Heron, river, racer),
    };

    /// The pike's.
    pub const PIKE: PredatorRow = PredatorRow {
        name: "pike",
        warning: Species::Pike.warning(),
        is_near: |river, racer| Self::is_near(Species::Pike, river, racer),
        threat: |river, racer| Self::threat_of(Species::Pike, river, racer),
        ..Self::HERON
    };

    /// One that is lurking.
    pub fn new(species: Species, lair: Vec3, distance: f32) -> Self {
        Self { species, lair, target: lair, prey: 0, state: Timed::new(Stalk::Lurking, 0), has_missed: false, distance }
    }

    /// Whether it is attacking.
    pub fn is_hunting(&self) -> bool {
        matches!(self.state.phase, Stalk::Closing | Stalk::Striking)
    }

    /// Acts for one tick. `number` is its place among the stalkers of its reach, and a seal follows the racer of that.
    pub fn tick(&mut self, number: usize, racers: &mut [Racer], events: &mut EventLog) {
        let is_over = self.state.advance();
        if self.is_hunting() && racers[self.prey].is_free() {
            self.target = racers[self.prey].fish.at;
        }
        if self.state.phase == Stalk::Striking && (is_over || self.species == Species::Heron) {
            for racer in racers.iter_mut().filter(|racer| self.catches(racer)) {
                let to = if self.species == Species::Heron { self.lair } else { self.target };
                racer.lose(self.species.cause(), to, events);
            }
        }
        let next = match self.state.phase {
            Stalk::Lurking => {
                let Some(prey) = racers.iter_mut().find(|racer| self.notices(number, racer)) else { return };
                (self.prey, self.target) = (prey.number, prey.fish.at);
                if self.species == Species::Seal {
                    // Fright gives a spent fish the strength for one more burst.
                    prey.fish.stamina = prey.fish.stamina.max(BURST.cost);
                }
                announce(self.species.warning(), self.target, self.prey, racers, events);
                Stalk::Closing
            }
            _ if !is_over => return,
            Stalk::Closing => {
                announce(RiverEvent::Snap, self.target, self.prey, racers, events);
                Stalk::Striking
            }
            Stalk::Striking => {
                self.has_missed = racers[self.prey].is_free();
                if self.has_missed {
                    racers[self.prey].tell(RiverEvent::Escape, events);
                }
                Stalk::Resting
            }
            Stalk::Resting if self.species != Species::Seal || !self.has_missed => Stalk::Lurking,
            Stalk::Resting | Stalk::Gone => Stalk::Gone,
        };
        self.state = Timed::new(next, self.species.tuning().phases.get(next as usize).copied().unwrap_or(0));
    }

    fn notices(&self, number: usize, racer: &Racer) -> bool {
        let (fish, StalkerTuning { phases: [warning, ..], reach }) = (&racer.fish, self.species.tuning());
        racer.is_racing()
            && match self.species {
                Species::Seal => {
                    racer.number == number && (0.0..SEAL.reach).contains(&(fish.distance() - self.distance))
                }
                Species::Heron => {
                    let coming = (fish.after(*warning) - self.lair).with_y(0.0);
                    coming.length() < *reach && coming.dot(fish.spot.section.ahead()) > -0.8
                }
                Species::Pike => (fish.at - self.lair).with_y(0.0).length() < *reach && fish.distance() < self.distance,
            }
    }

    /// Whether a fish that holds its course passes within a heron's reach in the next so many ticks.
    fn is_met_by(&self, fish: &Fish, ticks: Ticks) -> bool {
        (0..=4).any(|quarter| (fish.after(ticks * quarter / 4) - self.lair).with_y(0.0).length() < HERON.reach)
    }

    fn catches(&self, racer: &Racer) -> bool {
        let fish = &racer.fish;
        match self.species {
            Species::Seal => racer.number == self.prey && fish.medium == Medium::Water && fish.since_burst > OUTRUN,
            Species::Heron => (fish.at - self.lair).with_y(0.0).length() < HERON.reach,
            Species::Pike => racer.number == self.prey && fish.spot.depth > PIKE_DEPTH,
        }
    }

    fn threat(&self, racer: &Racer) -> Option<Threat> {
        let striking = self.species.tuning().phases[1];
        let due = self.state.left() + if self.state.phase == Stalk::Closing { striking } else { 0 };
        let answer = match self.species {
            Species::Heron => {
                let (offset, section) = (self.lair - racer.fish.at, racer.fish.spot.section);
                let (ahead, aside) = (offset.dot(section.ahead()), offset.dot(section.side()));
                // A fish may be cutting across toward it from well to one side.
                let is_in_line = (aside.abs() < HERON.reach + 0.6 || self.is_met_by(&racer.fish, due)) && ahead > 0.0;
                (is_in_line && ahead < HERON.reach + 1.0 + 12.0 * TICK * due as f32).then_some(Answer::HoldBack)?
            }
            _ if racer.number != self.prey => return None,
            Species::Seal => (racer.fish.since_burst.saturating_add(due) > OUTRUN).then_some(Answer::Burst)?,
            Species::Pike => Answer::Rise,
        };
        self.is_hunting().then_some(Threat { cause: self.species.cause(), answer, due })
    }

    fn of<'a>(species: Species, river: &'a River, racer: &Racer) -> impl Iterator<Item = &'a Self> + use<'a> {
        river.course.reach_at(racer.fish.distance()).stalkers.iter().filter(move |it| it.species == species)
    }

    fn threat_of(species: Species, river: &River, racer: &Racer) -> Option<Threat> {
        Self::of(species, river, racer).find_map(|stalker| stalker.threat(racer))
    }

    fn is_near(species: Species, river: &River, racer: &Racer) -> bool {
        Self::of(species, river, racer).any(|stalker| stalker.lair.distance(racer.fish.at) < NEAR)
    }
}
