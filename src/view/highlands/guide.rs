//! What the player is told: where they are, the move that they are about to need, and what is out of the picture.

use super::chase::PLUMMET;
use super::springs;
use crate::frame::Camera;
use crate::math::{across, angle_between};
use crate::sim::combat::tuning::SPELL_COST;
use crate::sim::combat::{Attack, Team};
use crate::sim::highlands::land::{CrossingKind, MesaKind, Station};
use crate::sim::highlands::{HERO, Highlands};
use crate::sim::{Event, TICK_RATE};
use crate::view::Pointer;
use glam::Vec3;

/// Radians from the middle of the picture beyond which something needs a pointer.
const IN_VIEW: f32 = 0.62;

/// How often the player has made each move that is taught.
#[derive(Default)]
pub struct Guide {
    strikes: u32,
    dodges: u32,
    spells: u32,
    glides: u32,
    updrafts: u32,
    has_dived: bool,
    has_skidded: bool,
}

impl Guide {
    pub fn note(&mut self, event: Event) {
        match event {
            Event::WindUp { attack: Attack::Spell, .. } => self.spells += 1,
            Event::WindUp { fighter: HERO, .. } => self.strikes += 1,
            Event::Dodge => self.dodges += 1,
            Event::Glide => self.glides += 1,
            Event::Updraft => self.updrafts += 1,
            // Whoever has fallen or lost is shown again.
            Event::Restart => (self.glides, self.updrafts, self.dodges) = (0, 0, 0),
            _ => {}
        }
    }

    /// The name of the prompt to show; empty for none.
    pub fn prompt(&mut self, highlands: &Highlands) -> &'static str {
        let (leg, body) = (&highlands.land().legs[highlands.leg], &highlands.hero.body);
        self.has_dived |= body.wing.is_some_and(|wing| wing.pitch < -0.55 && wing.speed > 18.0);
        self.has_skidded |= body.is_skidding;
        let Some(crossing) = leg.crossing.as_ref().filter(|_| highlands.loss.is_none()) else { return "" };
        if highlands.fray.target_of(HERO, 10.0).is_some() && body.wing.is_none() {
            return self.in_a_fight(highlands);
        }
        let past_rim = across(crossing.from, body.walker.feet).dot(crossing.way());
        let is_at_rim = (-20.0..3.0).contains(&past_rim) && body.wing.is_none();
        let is_sunk = body.walker.feet.y < crossing.from.y.min(crossing.to.y) - 5.0 && !body.walker.ground.supports();
        let has_settled = highlands.splits.last().is_some_and(|freed| highlands.now() > freed + 2 * TICK_RATE);
        match crossing.kind {
            _ if is_sunk && body.wing.is_some_and(|wing| wing.lift < 1.0 && wing.speed < 17.0) => "retry",
            _ if highlands.practice.is_some_and(|practice| practice.laps > 0 || highlands.leg == 0) => "",
            _ if is_sunk && body.wing.is_none() && body.walker.rise < -PLUMMET => "fall",
            _ if highlands.leg == 0
                && body.walker.rise > -PLUMMET
                && body.walker.feet.distance(leg.checkpoint().0) < 25.0 =>
            {
                "run"
            }
            CrossingKind::Geyser
                if highlands.freed() > leg.act && has_settled && body.wing.is_none() && past_rim < 0.0 =>
            {
                "geyser"
            }
            CrossingKind::Geyser => "",
            CrossingKind::Gulf if body.wing.is_some() && !self.has_dived && (8.0..40.0).contains(&past_rim) => "dive",
            CrossingKind::Gulf if is_at_rim && self.glides < 2 => "glide",
            CrossingKind::Thermals
                if past_rim > -20.0 && self.updrafts < 3 && body.wing.is_none_or(|wing| wing.lift < 1.0) =>
            {
                "updraft"
            }
            CrossingKind::Ledges if is_at_rim && leg.act == 0 => "jump",
            _ if leg.mesa.kind == MesaKind::Downs && !self.has_skidded && (-60.0..-28.0).contains(&past_rim) => "slide",
            _ => "",
        }
    }

    fn in_a_fight(&self, highlands: &Highlands) -> &'static str {
        let is_threatened = highlands.fray.fighters[HERO + 1..].iter().any(|warden| warden.threat().is_some());
        match () {
            _ if is_threatened
                && self.dodges < 2
                && self.strikes > 0
                && (highlands.freed() == 0 || highlands.deaths > 0) =>
            {
                "dodge"
            }
            _ if self.strikes < 4 && highlands.freed() == 0 => "strike",
            _ if self.spells == 0 && highlands.hero.hands.magic >= SPELL_COST => "cast",
            _ => "",
        }
    }
}

/// The goal and the threats that `camera` does not show.
pub fn pointers(highlands: &Highlands, camera: &Camera) -> Vec<Pointer> {
    let (fray, ahead) = (&highlands.fray, camera.turn * Vec3::NEG_Z);
    let feet = fray.fighters[HERO].feet;
    let attackers =
        fray.fighters[HERO + 1..].iter().filter(|warden| warden.threat().is_some()).map(|warden| warden.chest());
    let embers = fray.bolts.iter().filter(|bolt| bolt.team == Team::Clay && bolt.velocity.dot(feet - bolt.at) > 0.0);
    let threats = attackers
        .chain(embers.map(|bolt| bolt.at))
        .filter(|at| (*at - camera.eye).angle_between(ahead) > 0.8 * IN_VIEW);
    let goal = springs::goal(highlands);
    let is_lost = highlands.practice.is_none()
        && across(feet, goal).length() > 30.0
        && angle_between(ahead, goal - camera.eye).abs() > 1.15 * IN_VIEW;
    let pointer = |at: Vec3, is_threat| Pointer { turn: angle_between(ahead, across(feet, at)), is_threat };
    threats.map(|at| pointer(at, true)).chain(is_lost.then(|| pointer(goal, false))).collect()
}

/// The name of where the hero is.
pub fn place(highlands: &Highlands) -> &'static str {
    if let Some((yard, practice)) = highlands.land().yard.as_ref().zip(highlands.practice) {
        return match yard.stations[practice.station].0 {
            Station::Slopes => "The Slopes",
            Station::Stairs => "The Stairs",
            Station::Dummies => "The Clay Men",
            Station::Ledges => "The Ledges",
            Station::Gaps => "The Gaps",
            Station::Stones => "The Restless Stones",
            Station::Lookout => "The Lookout",
        };
    }
    let leg = &highlands.land().legs[highlands.leg];
    let names = match leg.mesa.kind {
        MesaKind::Downs => ["The Thirsty Downs", "Fishbone Hills", "The High Pasture"],
        MesaKind::Ruins => ["The Old Avenue", "Potters' Court", "The Fallen Temple"],
        MesaKind::Scree => ["The Long Scree", "The Long Scree", "Rattle Slope"],
        MesaKind::Spring => ["The First Spring", "The Second Spring", "The Third Spring"],
        _ => return "The City Gate",
    };
    names[leg.act]
}
