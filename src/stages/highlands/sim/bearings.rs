//! Where the hero is in the country, where a lost life starts again, and where the way leads on.

use super::land::{Crossing, Leg, MesaKind};
use super::tuning::{HEADWAY, RUN_UP, Turf};
use super::{HERO, Highlands, Updraft};
use crate::math::{Extremes, across};
use crate::sim::{Event, EventLog};
use glam::Vec3;

/// Metres ahead of the hero from which the nearest exit is taken to be the one that they mean.
const INTENT: f32 = 14.0;
/// Metres that a glider may be under a footing, beyond what speed will buy, and still hope.
const SUNK: f32 = 2.0;
/// Level metres within which an updraft or a mesa may save one.
const RESCUE: f32 = 45.0;

impl Highlands {
    /// The leg that the hero last stood on.
    pub fn here(&self) -> &Leg {
        &self.land.legs[self.leg]
    }

    /// Whether a leg leads to a spring that is still held.
    pub fn is_worth(&self, leg: usize) -> bool {
        self.springs.get(self.land.legs[leg].act).is_some_and(|spring| spring.freed.is_none())
    }

    /// The ways on from here that are open, and that lead toward something still to be done.
    pub fn choices(&self) -> impl Iterator<Item = &Crossing> {
        let is_useful = |exit: &&Crossing| match self.here().mesa.kind {
            MesaKind::Hub => self.is_worth(exit.leads_to),
            MesaKind::Spring => self.ordeal().is_none() && (exit.leads_to == 0 || self.is_worth(exit.leads_to)),
            _ => true,
        };
        self.here().exits().filter(is_useful)
    }

    /// The exit that the hero is over, or else the choice that they seem to be making for.
    pub fn bound_for(&self) -> Option<&Crossing> {
        let own = &self.combat.fighters[HERO];
        let taken = self.brink.and_then(|exit| self.here().exits().nth(exit));
        let meant = || self.choices().least_by(|exit| across(own.feet + own.facing * INTENT, exit.from).length());
        taken.filter(|_| self.here().mesa.share_out(own.feet) > 1.0).or_else(meant)
    }

    /// Whether the hero is gliding so far under everything, and so far from any updraft, that there is no way back.
    pub fn is_sunk(&self) -> bool {
        let (feet, Some(wing)) = (self.hero.body.walker.feet, self.hero.body.wing) else { return false };
        let is_below =
            |at: Vec3| at.y < feet.y + SUNK + wing.speed * wing.speed / (2.0 * self.hero.body.movement.jump.gravity);
        let has_footing = |gap: &Crossing| gap.lines.iter().flatten().any(|it| is_below(gap.place(*it, self.now)));
        let has_lift =
            |updraft: &Updraft| updraft.rises() && updraft.base < feet.y && across(feet, updraft.top).length() < RESCUE;
        let is_near = |leg: &Leg| across(feet, leg.mesa.centre).length() < RESCUE + leg.mesa.radii.y;
        let has_ground = |leg: &Leg| is_near(leg) && is_below(leg.mesa.centre - Vec3::Y * leg.mesa.fall.max(0.0));
        let is_saved = self.here().crossings().any(has_footing) || self.land.legs.iter().any(has_ground);
        !is_saved && !self.aids.updrafts.iter().any(has_lift)
    }

    /// How much of the crossing is behind the hero, from 0 to 1: a share for each spring, and part of one for the way there.
    pub fn share(&self) -> f32 {
        let hub = self.land.legs[0].mesa.centre;
        let furthest = self.land.springs().map(|leg| leg.mesa.centre.distance(hub)).fold(1.0, f32::max);
        let out = self.here().mesa.centre.distance(hub) / furthest * f32::from(self.is_worth(self.leg));
        (self.freed() as f32 + 0.8 * out) / (self.springs.len() as f32 + 0.1)
    }

    /// Makes the mesa underfoot the checkpoint, and notes the exit that the hero is at.
    pub(super) fn take_bearings(&mut self, events: &mut EventLog) {
        let (body, feet) = (&self.hero.body, self.hero.body.walker.feet);
        let (anchor, since) = self.headway;
        self.headway = if anchor.distance(feet) > HEADWAY || self.combat.fighters[HERO].freeze > 0 {
            (feet, self.now)
        } else {
            (anchor, since)
        };
        if !body.walker.ground.supports() {
            return;
        }
        let is_underfoot = |leg: &Leg| leg.mesa.is_under(feet) && leg.mesa.share_out(feet) <= 1.0;
        let Some(number) = self.land.legs.iter().position(is_underfoot) else {
            self.hero.body.turf = Turf::FIRM;
            return;
        };
        if std::mem::replace(&mut self.leg, number) != number {
            self.brink = None;
            self.shift_winds();
            events.raise(Event::Checkpoint);
        }
        let exits = self.here().exits().map(|exit| exit.from.distance(feet)).enumerate();
        let nearest = exits.least_by(|(_, metres)| *metres).filter(|(_, metres)| *metres < 1.5 * RUN_UP);
        self.brink = nearest.filter(|_| self.ordeal().is_none()).map(|(exit, _)| exit).or(self.brink);
        self.hero.body.turf = self.here().mesa.turf(feet);
    }

    /// Where a lost life starts again, and the way to face.
    pub fn restart_place(&self) -> (Vec3, Vec3) {
        let station =
            self.land.yard.as_ref().zip(self.practice).map(|(yard, practice)| yard.stations[practice.station]);
        let brink = self.brink.and_then(|exit| self.here().exits().nth(exit)).map(|exit| self.here().brink(exit));
        let (at, facing) = station.map(|(_, at, facing)| (at, facing)).or(brink).unwrap_or(self.here().checkpoint());
        // It is moved on past a steep slope, or whatever stands there.
        let moved = [0.0, 2.0, 4.0, 6.0].map(|metres| self.here().mesa.ground(at + facing * metres) + Vec3::Y * 0.2);
        let (world, walker) = (self.world(), &self.hero.body.walker);
        let is_sound = |feet: &Vec3| {
            let floor = world.ray(*feet + Vec3::Y, Vec3::NEG_Y, 2.0).filter(|hit| hit.normal.y >= walker.gait.floor_y);
            floor.is_some() && world.has_room(&walker.collider, *feet)
        };
        ([at].into_iter().chain(moved).find(is_sound).unwrap_or(at), facing)
    }
}
