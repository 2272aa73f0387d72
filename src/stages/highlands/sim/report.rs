//! The highlands as plain data, for the tick API.

use super::land::{ORDEALS, Ordeal, Shrine};
use super::{Duty, HERO, Highlands, Spring, Watch};
use crate::sim::{Cause, PlayerSnapshot, Ticks};
use glam::Vec3;
use serde::Serialize;

const DROP_POINTS: u32 = 10;
const WARDEN_POINTS: u32 = 50;
const RELIC_POINTS: u32 = 300;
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
    relics: usize,
    /// The grade of the landing that the hero is still running out.
    landing: Option<&'static str>,
    ordeal: Option<Standing>,
    checkpoint: usize,
    caught_by: Option<Cause>,
    struck_by: Option<&'static str>,
    splits: Vec<Ticks>,
}

/// How far the hero has got with what holds a spring.
#[derive(Clone, Debug, Serialize)]
struct Standing {
    /// The ordeal's name, or the guardian's.
    name: &'static str,
    /// Targets reached or wardens felled; or the health that a thief or a guardian has lost.
    done: usize,
    /// What that must come to.
    of: usize,
    /// Ticks until the targets are undone; zero while no time runs.
    left: Ticks,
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
            felled: self.felled,
            springs: self.springs.len(),
            landing: body.graded.map(|is_perfect| if is_perfect { "perfect" } else { "good" }),
            relics: self.relics_taken(),
            ordeal: self.ordeal().and_then(|(shrine, spring)| self.standing(shrine, spring)),
            checkpoint: self.practice.map_or(self.leg, |practice| practice.station),
            caught_by: self.loss.map(|loss| loss.cause),
            struck_by: self.loss.and_then(|loss| loss.culprit).map(|kind| kind.row().name),
            splits: self.splits.clone(),
        };
        PlayerSnapshot {
            position: own.feet.as_dvec3().into(),
            progress: self.freed() as f64,
            deaths: self.deaths,
            score: DROP_POINTS * self.collected
                + WARDEN_POINTS * self.felled
                + RELIC_POINTS * self.relics_taken() as u32
                + SPRING_POINTS * self.freed() as u32,
            details,
        }
    }

    fn standing(&self, shrine: &Shrine, spring: Spring) -> Option<Standing> {
        let duty = if spring.is_won { Duty::Guardian } else { Duty::Garrison };
        let watch = self.watches.iter().find(|watch| watch.leg == self.leg && watch.duty == duty);
        let wounds = |watch: &Watch| {
            let own = &self.combat.fighters[watch.wardens[0].fighter];
            [own.build.health - own.health, own.build.health].map(|points| points as usize)
        };
        let [done, of] = match shrine.ordeal {
            _ if spring.is_won => wounds(watch?),
            Ordeal::Chase => wounds(watch?),
            Ordeal::Fight => [watch?.wardens.len() - watch?.standing(&self.combat).count(), watch?.wardens.len()],
            Ordeal::Rings | Ordeal::Sluices | Ordeal::Giant => [spring.steps, shrine.targets.len()],
        };
        let name = if spring.is_won { shrine.guardian?.kind.row().name } else { ORDEALS[shrine.ordeal as usize].1 };
        Some(Standing { name, done, of, left: spring.left * u32::from(!spring.is_won) })
    }
}
