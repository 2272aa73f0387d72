//! What a guard has seen and heard.

use crate::sim::{TICK, Ticks};
use crate::stages::tower::sim::events::TowerEvent;
use crate::stages::tower::sim::tuning::SENSE;
use glam::Vec3;
use serde::Serialize;

/// The suspicion at which a guard abandons its patrol.
pub const ABSORBED: f32 = 0.4;

/// What a guard goes to a fixture for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    /// To light a lamp that is out.
    Relight,
    /// To look into a hiding place.
    Search,
    /// To raise the whole floor with a gong.
    Ring,
}

/// A task under way. It takes the place of the clue in the guard's behaviours.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Errand {
    /// What it is.
    pub task: Task,
    /// The fixture's place in its storey's list.
    pub fixture: usize,
    /// Ticks since the guard set off.
    pub age: Ticks,
    /// Ticks that it has spent at the fixture.
    pub worked: Ticks,
}

/// A guard's knowledge. It knows where the hero is only while it sees them.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Mind {
    /// Whether it sees the hero now.
    pub sees: bool,
    /// From 0 to 1, at which it raises the alarm.
    pub suspicion: f32,
    /// Whether it is after the hero.
    pub is_alarmed: bool,
    /// Where it last saw or heard something.
    pub clue: Vec3,
    /// How much it cares about that, from 0 to 1. Short of 1 it keeps to its round, and soon forgets.
    pub interest: f32,
    /// Ticks left of giving up.
    pub shrug: Ticks,
    /// Whether it sleeps, and so only hears.
    pub is_asleep: bool,
    /// Ticks for which a hound will still think of nothing but a thrown drop.
    pub lured: Ticks,
    /// Whether it is sure that somebody is about, and so searches hiding places.
    pub is_sure: bool,
    /// The fixture that it is seeing to.
    pub errand: Option<Errand>,
    /// Ticks since the clue.
    pub cold: Ticks,
}

impl Mind {
    /// Updates for one tick. `sighting` is the hero's position and the suspicion that a second of it gives, if seen. A
    /// clue is followed up for `search` ticks. Returns an event if the guard's state has changed.
    pub fn observe(&mut self, sighting: Option<(Vec3, f32)>, search: Ticks, fighter: usize) -> Option<TowerEvent> {
        (self.sees, self.shrug) = (sighting.is_some(), self.shrug.saturating_sub(1));
        self.lured = self.lured.saturating_sub(1);
        let Some((at, rate)) = sighting else {
            self.cold = self.cold.saturating_add(1);
            self.suspicion = if self.is_alarmed { 1.0 } else { (self.suspicion - TICK / SENSE.forget).max(0.0) };
            if !self.is_absorbed() {
                self.interest = self.suspicion / ABSORBED;
                return None;
            }
            if self.cold < search || self.errand.is_some() || self.lured > 0 {
                return None;
            }
            *self = Self { shrug: SENSE.shrug, clue: self.clue, ..Self::default() };
            return Some(TowerEvent::GiveUp { fighter });
        };
        let was_easy = self.suspicion == 0.0;
        self.suspicion = (self.suspicion + TICK * rate).min(1.0);
        self.follow(at, self.suspicion / ABSORBED);
        if self.suspicion == 1.0 {
            self.alarm(at, fighter)
        } else {
            was_easy.then_some(TowerEvent::Suspect { fighter })
        }
    }

    /// Whether it has left its round for a clue.
    pub fn is_absorbed(&self) -> bool {
        self.interest == 1.0
    }

    /// Whether its clue is so fresh that it still looks straight at that, even through a wall.
    pub fn is_startled(&self) -> bool {
        self.sees || (!self.is_alarmed && self.cold < SENSE.startle)
    }

    /// Leaves its round for a task at a fixture.
    pub fn undertake(&mut self, task: Task, fixture: usize) {
        (self.errand, self.interest, self.shrug) = (Some(Errand { task, fixture, age: 0, worked: 0 }), 1.0, 0);
    }

    /// Whether it is on an errand of this kind.
    pub fn is_about(&self, task: Task) -> bool {
        self.errand.is_some_and(|errand| errand.task == task)
    }

    /// Turns to a noise.
    pub fn hear(&mut self, at: Vec3, fighter: usize) -> Option<TowerEvent> {
        let was_easy = self.interest == 0.0;
        self.follow(if self.sees || self.lured > 0 { self.clue } else { at }, 1.0);
        was_easy.then_some(TowerEvent::Suspect { fighter })
    }

    /// Goes after the hero, who is or just was at a place.
    pub fn alarm(&mut self, at: Vec3, fighter: usize) -> Option<TowerEvent> {
        self.follow(at, 1.0);
        (self.suspicion, self.is_sure, self.lured) = (1.0, true, 0);
        (!std::mem::replace(&mut self.is_alarmed, true)).then_some(TowerEvent::Alarm { fighter })
    }

    fn follow(&mut self, clue: Vec3, interest: f32) {
        (self.clue, self.interest, self.cold, self.shrug) = (clue, self.interest.max(interest.min(1.0)), 0, 0);
        self.errand.take_if(|errand| errand.task != Task::Ring);
        self.is_asleep = false;
    }
}
