//! How each spring is freed: its ordeal, then its guardian if it has one, and then what its water opens.

use super::events::HighlandsEvent;
use super::land::{Ordeal, Shrine, leg_of};
use super::tuning::{HANDY, RELIC_REACH, RING_RADIUS};
use super::wardens::{Duty, Warden, WardenKind};
use super::{HERO, Highlands};
use crate::sim::{EventLog, TICK_RATE, Ticks};
use serde::Serialize;

/// How long after the last warden falls its spring breaks free.
const THAW: Ticks = 30;
/// How long there is from the first ring of fire to the last.
const RINGS_TIME: Ticks = 11 * TICK_RATE;
/// How long an open sluice waits for the next.
const SLUICE_TIME: Ticks = 7 * TICK_RATE;

/// How far a spring is from being free.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Spring {
    /// How many of its ordeal's targets have been reached.
    pub steps: usize,
    /// Ticks until those are undone; zero while no time runs.
    pub left: Ticks,
    /// Whether its ordeal is over.
    pub is_won: bool,
    /// The tick at which it broke free.
    pub freed: Option<Ticks>,
}

impl Highlands {
    /// The spring that the hero is at and what holds it, unless it is free.
    pub fn ordeal(&self) -> Option<(&Shrine, Spring)> {
        let leg = self.here();
        leg.shrine.as_ref().map(|shrine| (shrine, self.springs[leg.act])).filter(|(_, spring)| spring.freed.is_none())
    }

    /// Whether the hero is at this `ordeal`, and has not won it yet.
    pub fn is_undergoing(&self, ordeal: Ordeal) -> bool {
        self.ordeal().is_some_and(|(shrine, spring)| shrine.ordeal == ordeal && !spring.is_won)
    }

    /// Plays a tick of the spring that the hero is at. `has_struck` is whether a blow of theirs landed in it.
    pub(super) fn undergo(&mut self, has_struck: bool, events: &mut EventLog) {
        let (Some((shrine, mut spring)), act) = (self.ordeal(), self.here().act) else { return };
        if spring.is_won {
            if self.have_crumbled(|_| true) {
                self.free(act, events);
            }
            return;
        }
        self.take_step(shrine, &mut spring, has_struck, events);
        spring.is_won = match shrine.ordeal {
            Ordeal::Fight => {
                self.have_crumbled(|warden| shrine.guardian.is_none_or(|post| post.kind != warden.post.kind))
            }
            Ordeal::Chase => self.have_crumbled(|warden| warden.post.kind == WardenKind::Thief),
            Ordeal::Rings | Ordeal::Sluices | Ordeal::Giant => spring.steps == shrine.targets.len(),
        };
        self.springs[act] = spring;
        if spring.is_won {
            self.win(events);
        }
    }

    /// Frees a spring: its geyser blows, its wind leads home, and its stream runs.
    pub fn free(&mut self, act: usize, events: &mut EventLog) {
        for exit in self.land.legs[leg_of(act, 3)].exits() {
            self.aids.extend(&exit.aids);
            self.drops.extend(&exit.drops);
            exit.aids.streams.iter().for_each(|stream| self.solids.pour(stream));
        }
        events.raise_own(HighlandsEvent::Spring { number: self.freed() });
        self.springs[act] = Spring { is_won: true, freed: Some(self.now), ..self.springs[act] };
        self.combat.fighters[HERO].heal(u32::MAX);
        self.splits.push(self.now);
        self.brink = Some(0);
        if self.freed() == self.springs.len() {
            self.solids.unbar();
        }
    }

    /// A wind home blows only for one who sets out from its spring. Over the hub it would be in the way of the next.
    pub(super) fn shift_winds(&mut self) {
        let home = self.here().crossing.as_ref().filter(|_| self.here().shrine.is_some() && self.ordeal().is_none());
        self.aids.winds =
            self.land.aids().winds.into_iter().chain(home.into_iter().flat_map(|it| it.aids.winds.clone())).collect();
    }

    fn take_step(&self, shrine: &Shrine, spring: &mut Spring, has_struck: bool, events: &mut EventLog) {
        let own = &self.combat.fighters[HERO];
        let (from, reach, time) = match shrine.ordeal {
            Ordeal::Sluices => (own.feet, HANDY * f32::from(has_struck), SLUICE_TIME),
            Ordeal::Rings => (own.chest(), RING_RADIUS + 0.6, if spring.steps == 0 { RINGS_TIME } else { spring.left }),
            _ => (own.chest(), RELIC_REACH, 0),
        };
        let reached = shrine.targets.iter().position(|target| target.distance(from) < reach);
        let is_wrong = shrine.ordeal == Ordeal::Sluices && reached.is_some_and(|number| number > spring.steps);
        let has_landed = shrine.ordeal == Ordeal::Rings && self.hero.body.walker.ground.supports();
        spring.left = spring.left.saturating_sub(1);
        if reached == Some(spring.steps) {
            events.raise_own(HighlandsEvent::Step { count: spring.steps + 1, at: shrine.targets[spring.steps] });
            (spring.steps, spring.left) = (spring.steps + 1, time);
        } else if is_wrong || (spring.steps > 0 && (spring.left == 0 || has_landed)) {
            events.raise_own(HighlandsEvent::Undone);
            *spring = Spring::default();
        }
    }

    /// The hero is healed, what is left of the garrison breaks, and the guardian may wake.
    fn win(&mut self, events: &mut EventLog) {
        self.combat.fighters[HERO].heal(u32::MAX);
        self.combat.bolts.clear();
        for watch in self.watches.iter_mut().filter(|watch| watch.leg == self.leg) {
            watch.unseal();
            let left: Vec<_> = watch.standing(&self.combat).map(|warden| warden.fighter).collect();
            left.into_iter()
                .filter(|_| watch.duty == Duty::Garrison)
                .for_each(|fighter| self.combat.fell(fighter, events));
        }
    }

    /// Whether each warden here that `counts` has fallen, and had time to break.
    fn have_crumbled(&self, counts: impl Fn(&Warden) -> bool) -> bool {
        let wardens = self.watches.iter().filter(|watch| watch.leg == self.leg).flat_map(|watch| &watch.wardens);
        let mut fighters = wardens.filter(|warden| counts(warden)).map(|warden| &self.combat.fighters[warden.fighter]);
        fighters.all(|fighter| !fighter.is_up() && fighter.ticks >= THAW)
    }
}
