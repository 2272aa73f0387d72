//! What a guard has seen and heard.

use super::GuardSettings;
use crate::sim::{TICK, Ticks};
use crate::stages::tower::sim::events::TowerEvent;
use crate::stages::tower::sim::tuning::{KEEN, SENSE};
use glam::{FloatExt, Vec3};
use serde::Serialize;

/// The suspicion at which a guard abandons its patrol.
const ABSORBED: f32 = 0.4;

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
    /// Ticks since the clue.
    cold: Ticks,
}

impl Mind {
    /// Updates for one tick. `sighting` is the hero's position and its distance as a share of the guard's range, if
    /// seen. Returns an event if the guard's state has changed.
    pub fn observe(
        &mut self,
        sighting: Option<(Vec3, f32)>,
        keenness: f32,
        settings: &GuardSettings,
        fighter: usize,
    ) -> Option<TowerEvent> {
        (self.sees, self.shrug) = (sighting.is_some(), self.shrug.saturating_sub(1));
        let Some((at, remoteness)) = sighting else {
            self.cold = self.cold.saturating_add(1);
            self.suspicion = if self.is_alarmed { 1.0 } else { (self.suspicion - TICK / SENSE.forget).max(0.0) };
            if !self.is_absorbed() {
                self.interest = self.suspicion / ABSORBED;
                return None;
            }
            if self.cold < settings.search {
                return None;
            }
            *self = Self { shrug: SENSE.shrug, clue: self.clue, ..Self::default() };
            return Some(TowerEvent::GiveUp { fighter });
        };
        let was_easy = self.suspicion == 0.0;
        let seconds = settings.notice[0].lerp(settings.notice[1], remoteness) / 1.0.lerp(KEEN.notice, keenness);
        self.suspicion = (self.suspicion + TICK / seconds).min(1.0);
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

    /// Turns to a noise.
    pub fn hear(&mut self, at: Vec3, fighter: usize) -> Option<TowerEvent> {
        let was_easy = self.interest == 0.0;
        self.follow(if self.sees { self.clue } else { at }, 1.0);
        was_easy.then_some(TowerEvent::Suspect { fighter })
    }

    /// Goes after the hero, who is or just was at a place.
    pub fn alarm(&mut self, at: Vec3, fighter: usize) -> Option<TowerEvent> {
        self.follow(at, 1.0);
        self.suspicion = 1.0;
        (!std::mem::replace(&mut self.is_alarmed, true)).then_some(TowerEvent::Alarm { fighter })
    }

    fn follow(&mut self, clue: Vec3, interest: f32) {
        (self.clue, self.interest, self.cold, self.shrug) = (clue, self.interest.max(interest.min(1.0)), 0, 0);
    }
}
