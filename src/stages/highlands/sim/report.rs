//! The highlands as plain data, for the tick API.

use super::{HERO, Highlands};
use crate::sim::{Cause, PlayerSnapshot, Ticks};
use glam::Vec3;
use serde::Serialize;

const DROP_POINTS: u32 = 10;
const WARDEN_POINTS: u32 = 50;
const SPRING_POINTS: u32 = 500;

/// What a snapshot says of the hero besides what every stage does.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    speed: f32,
    facing: Vec3,
    grounded: bool,
    sliding: bool,
    gliding: bool,
    health: u32,
    spells: f32,
    drops: u32,
    felled: u32,
    springs: usize,
    checkpoint: usize,
    caught_by: Option<Cause>,
    splits: Vec<Ticks>,
}

impl Highlands {
    /// The hero as the page sees it.
    pub fn snapshot(&self) -> PlayerSnapshot<Details> {
        let (body, own) = (&self.hero.body, &self.combat.fighters[HERO]);
        let details = Details {
            speed: body.full_velocity().length(),
            facing: own.facing,
            grounded: body.walker.ground.supports(),
            sliding: body.is_sliding(),
            gliding: body.wing.is_some(),
            health: own.health,
            spells: self.hero.hands.spells(),
            drops: self.collected,
            felled: self.felled(),
            springs: self.land.springs(),
            checkpoint: self.practice.map_or(self.leg, |practice| practice.station),
            caught_by: self.loss.map(|loss| loss.cause),
            splits: self.splits.clone(),
        };
        PlayerSnapshot {
            position: own.feet.as_dvec3().into(),
            progress: self.freed() as f64,
            deaths: self.deaths,
            score: DROP_POINTS * self.collected + WARDEN_POINTS * self.felled() + SPRING_POINTS * self.freed() as u32,
            details,
        }
    }
}
