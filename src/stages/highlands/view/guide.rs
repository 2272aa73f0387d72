//! What the player is told: where they are, the move that they are about to need, and what is out of the picture.

use super::chase_tuning::PLUMMET;
use super::springs;
use crate::frame::Camera;
use crate::math::{across, angle_between};
use crate::sim::combat::tuning::SPELL_COST;
use crate::sim::combat::{Attack, Team};
use crate::sim::{TICK_RATE, Ticks};
use crate::stages::highlands::sim::events::{Event, HighlandsEvent};
use crate::stages::highlands::sim::land::{CrossingKind, MesaKind, Station};
use crate::stages::highlands::sim::{HERO, Highlands, Wing};
use crate::view::Pointer;
use glam::Vec3;

/// Radians from the middle of the picture beyond which something needs a pointer.
const IN_VIEW: f32 = 0.62;
/// Metres over the far rim from which a dive on to it is taught.
const DIVING_BOARD: f32 = 5.5;
/// Metres of ground that such a dive must have to skid along.
const RUN_OUT: f32 = 25.0;
/// A multiplier on [`RUN_OUT`] for the lesson to begin. This is hysteresis: the prompt stays up as the hero glides on.
const LEEWAY: f32 = 2.0;
/// How long a move that is held must have been made for its lesson to be over.
const PRACTICE: Ticks = 3 * TICK_RATE / 2;

/// How often the player has made each move that is taught.
#[derive(Default)]
pub struct Guide {
    strikes: u32,
    dodges: u32,
    spells: u32,
    glides: u32,
    updrafts: u32,
    /// Ticks spent diving on to a mesa, diving over a gap, and skidding.
    dived: Ticks,
    plunged: Ticks,
    skidded: Ticks,
    /// The tick of the last prompt, and its name.
    last: (Ticks, &'static str),
}

impl Guide {
    pub fn note(&mut self, event: Event) {
        match event {
            Event::WindUp { attack: Attack::Spell, .. } => self.spells += 1,
            Event::WindUp { fighter: HERO, .. } => self.strikes += 1,
            Event::Dodge => self.dodges += 1,
            Event::Own(HighlandsEvent::Glide) => self.glides += 1,
            Event::Own(HighlandsEvent::Updraft) => self.updrafts += 1,
            // After a restart, teach these moves again.
            Event::Restart => (self.glides, self.updrafts, self.dodges) = (0, 0, 0),
            _ => {}
        }
    }

    /// The name of the prompt to show; empty for none.
    pub fn prompt(&mut self, highlands: &Highlands) -> &'static str {
        let (body, passed) = (&highlands.hero.body, highlands.now().saturating_sub(self.last.0).min(TICK_RATE));
        if let Some(wing) = body.wing.filter(|wing| is_diving(highlands, wing)) {
            *(if dives_on_to_land(highlands, &wing, 0.0) { &mut self.dived } else { &mut self.plunged }) += passed;
        }
        self.skidded += passed * u32::from(body.is_skidding);
        self.last = (highlands.now(), self.choose(highlands));
        self.last.1
    }

    fn choose(&self, highlands: &Highlands) -> &'static str {
        let (leg, body) = (&highlands.land().legs[highlands.leg], &highlands.hero.body);
        let Some(crossing) = leg.crossing.as_ref().filter(|_| highlands.loss.is_none()) else { return "" };
        if highlands.combat.target_of(HERO, 10.0).is_some() && body.wing.is_none() {
            return self.in_a_fight(highlands);
        }
        let past_rim = across(crossing.from, body.walker.feet).dot(crossing.way());
        let is_at_rim = (-20.0..3.0).contains(&past_rim) && body.wing.is_none();
        let is_sunk = body.walker.feet.y < crossing.from.y.min(crossing.to.y) - 5.0 && !body.walker.ground.supports();
        let has_settled = highlands.splits.last().is_some_and(|freed| highlands.now() > freed + 2 * TICK_RATE);
        let free_wing = body.wing.filter(|wing| wing.lift < 1.0 && past_rim > 0.0 && highlands.practice.is_none());
        let has_land = |metres| free_wing.is_some_and(|wing| dives_on_to_land(highlands, &wing, metres));
        let is_time_to_dive =
            self.dived < PRACTICE && body.walker.feet.y > crossing.to.y + DIVING_BOARD && has_land(LEEWAY * RUN_OUT);
        let is_wind_ahead = crossing
            .updrafts
            .iter()
            .any(|updraft| across(body.walker.feet, updraft.top).dot(crossing.way()) > -updraft.radius);
        match crossing.kind {
            _ if is_sunk && body.wing.is_some_and(|wing| wing.lift < 1.0 && wing.speed < 17.0) => "retry",
            _ if highlands.practice.is_some_and(|practice| practice.laps > 0 || highlands.leg == 0) => "",
            _ if is_sunk && body.wing.is_none() && body.walker.rise < -PLUMMET => "fall",
            // Teach the dive over land, where it cannot be held too long. A gap has height for only about a second of
            // it.
            _ if is_time_to_dive || (self.last.1 == "dive" && has_land(RUN_OUT)) => "dive",
            _ if !has_land(0.0)
                && free_wing.is_some_and(|wing| is_diving(highlands, &wing))
                && (self.last.1 == "swoop" || self.plunged < PRACTICE) =>
            {
                "swoop"
            }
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
            CrossingKind::Gulf if is_at_rim && self.glides < 2 => "glide",
            CrossingKind::Thermals
                if past_rim > -20.0
                    && is_wind_ahead
                    && self.updrafts < 3
                    && body.wing.is_none_or(|wing| wing.lift < 1.0) =>
            {
                "updraft"
            }
            CrossingKind::Ledges if is_at_rim && leg.act == 0 => "jump",
            _ if leg.mesa.kind == MesaKind::Downs && self.skidded < PRACTICE && (-60.0..-28.0).contains(&past_rim) => {
                "slide"
            }
            _ => "",
        }
    }

    fn in_a_fight(&self, highlands: &Highlands) -> &'static str {
        let is_threatened = highlands.combat.fighters[HERO + 1..].iter().any(|warden| warden.threat().is_some());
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

/// Whether the player is holding a dive. Left alone, the wing is that steep only when it is slow.
fn is_diving(highlands: &Highlands, wing: &Wing) -> bool {
    let glide = &highlands.hero.body.movement.glide;
    wing.pitch == glide.pitch()[0] && wing.speed > 0.75 * glide.cruise
}

/// Whether a dive that was never let go would end on the next mesa, with `run_out` metres more of it.
fn dives_on_to_land(highlands: &Highlands, wing: &Wing, run_out: f32) -> bool {
    let (body, legs) = (&highlands.hero.body, &highlands.land().legs);
    let Some((crossing, next)) = legs[highlands.leg].crossing.as_ref().zip(legs.get(highlands.leg + 1)) else {
        return false;
    };
    let reach = (body.walker.feet.y - crossing.to.y).max(0.0) / libm::tanf(-body.movement.glide.pitch()[0]);
    [reach - 1.0, reach + run_out].iter().all(|metres| next.mesa.share_out(body.walker.feet + wing.way * *metres) < 1.0)
}

/// The goal and the threats that `camera` does not show.
pub fn pointers(highlands: &Highlands, camera: &Camera) -> Vec<Pointer> {
    let (combat, ahead) = (&highlands.combat, camera.turn * Vec3::NEG_Z);
    let feet = combat.fighters[HERO].feet;
    let attackers =
        combat.fighters[HERO + 1..].iter().filter(|warden| warden.threat().is_some()).map(|warden| warden.chest());
    let embers = combat.bolts.iter().filter(|bolt| bolt.team == Team::Clay && bolt.velocity.dot(feet - bolt.at) > 0.0);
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
