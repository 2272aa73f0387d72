//! The highlands: run, slide and glide from mesa to mesa, and free three springs from their wardens.

pub mod bots;
mod contents;
pub mod events;
mod feelers;
mod hero;
pub mod land;
mod params;
mod practice;
mod report;
mod stage;
mod traveller;
pub mod tuning;
mod wardens;
mod wing;

pub use crate::sim::combat::HERO;
pub use feelers::{Feelers, Slip};
pub use hero::Hero;
pub use params::Params;
pub use practice::Practice;
pub use report::Details;
pub use traveller::{Traveller, Urge};
pub use wardens::{GETTING_UP, RISING, WARDENS, Warden, WardenKind, WardenRow, Watch};
pub use wing::{Updraft, Wing};

use crate::math::{Seed, across, right_of};
use crate::sim::combat::{self, Combat, Fighter, Style, Swordplay, Team};
use crate::sim::motion::{Ground, World};
use crate::sim::streak::Streak;
use crate::sim::{Button, Cause, Event, EventLog, Input, Ticks};
use events::{HighlandsEvent, cause};
use glam::Vec3;
use land::{CrossingKind, Land, Leg, MesaKind, Solids};
use serde::Serialize;
use tuning::{DROP_REACH, LOST, Movement, RUN_UP, STRANDED, VOID, WINGED_DROP_REACH};

/// How many springs a whole land has.
pub const SPRINGS: usize = 3;
/// How long after the last warden falls its spring breaks free.
const THAW: Ticks = 30;
/// Metres beyond the gate at which the clock stops.
const PAST_GATE: f32 = 12.0;
/// Drops of magic that a felled warden gives back.
const BOUNTY: u32 = 2;
/// Metres a tick under which the hero counts as stuck.
const CREEP: f32 = 0.03;

/// A life that has ended.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Loss {
    /// What ended it.
    pub cause: Cause,
    /// Ticks until the restart.
    pub left: Ticks,
}

/// One playthrough of the highlands.
#[derive(Clone, Debug, Serialize)]
pub struct Highlands {
    // The land and its solids are derived from the seed and the tick.
    #[serde(skip)]
    land: Land,
    #[serde(skip)]
    solids: Solids,
    /// The player.
    pub hero: Hero,
    /// The hero and every warden, as fighters.
    pub combat: Combat,
    /// The wardens of each mesa that has any.
    pub watches: Vec<Watch>,
    /// The drops not yet collected.
    pub drops: Vec<Vec3>,
    /// The active updrafts.
    pub updrafts: Vec<Updraft>,
    /// The number of the furthest leg reached, whose checkpoint counts.
    pub leg: usize,
    /// Whether the hero has got to the far end of that leg, and restarts there.
    pub is_at_brink: bool,
    /// The tick at which each spring was freed, and then that of the finish.
    pub splits: Vec<Ticks>,
    /// Set from the end of a life to the restart.
    pub loss: Option<Loss>,
    /// Lives lost.
    pub deaths: u32,
    /// Drops collected.
    pub collected: u32,
    /// The hero's progress in the practice yard; `None` outside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    streak: Streak,
    /// Ticks that the hero has been stuck in a crevice since it last stood or flew.
    stranded: Ticks,
    was_retry_down: bool,
    now: Ticks,
}

impl Highlands {
    /// The start of a seed's highlands.
    pub fn new(seed: Seed) -> Self {
        Self::with(seed, Params::default())
    }

    /// The start of a seed's highlands, or of the yard, with these settings. Only `pieces` changes the land.
    pub fn with(seed: Seed, params: Params) -> Self {
        let land = if params.yard { Land::yard(seed) } else { Land::with(seed, &params.pieces) };
        let practice = params.yard.then(Practice::default);
        let solids = Solids::new(&land);
        let (body, fighter) = revived(
            station(&land, practice).unwrap_or(land.legs[0].checkpoint()),
            params.movement,
            params.sword,
            &solids.world,
        );
        let mut fighters = vec![fighter];
        let manned = land.legs.iter().enumerate().filter(|(_, leg)| !leg.furniture.posts.is_empty());
        let watches = manned.map(|(number, leg)| Watch::new(number, leg, &mut fighters, &solids.world)).collect();
        let crossings = land.legs.iter().flat_map(|leg| &leg.crossing).filter(|gap| gap.kind != CrossingKind::Geyser);
        Self {
            hero: Hero { body, hands: Swordplay::default() },
            combat: Combat::new(fighters),
            watches,
            drops: land.drops().collect(),
            updrafts: crossings.flat_map(|crossing| crossing.updrafts.clone()).collect(),
            leg: 0,
            is_at_brink: false,
            was_retry_down: false,
            splits: Vec::new(),
            loss: None,
            deaths: 0,
            collected: 0,
            practice,
            streak: Streak::default(),
            stranded: 0,
            now: 0,
            land,
            solids,
        }
    }

    /// Changes how the hero moves, from the next tick on.
    pub fn tune(&mut self, params: &Params) {
        (self.hero.body.movement, self.combat.fighters[HERO].style) = (params.movement, params.sword);
    }

    /// Plays one tick.
    pub fn tick(&mut self, word: Input, events: &mut EventLog) {
        self.now += 1;
        self.solids.advance(&self.land, self.now);
        let (world, felled, from) = (&self.solids.world, self.felled(), self.hero.body.walker.feet);
        let asks_retry = word.holds(Button::Retry) && !self.was_retry_down;
        self.was_retry_down = word.holds(Button::Retry);
        let word = if self.loss.is_some() { Input::default() } else { word };
        self.hero.tick(word, &mut self.combat, &self.updrafts, world, events);
        for watch in &mut self.watches {
            let leg = &self.land.legs[watch.leg];
            match &mut self.practice {
                Some(practice) => practice.revivals += watch.spar(leg, &mut self.combat, world),
                None => watch.tick(leg, &mut self.combat, world, events),
            }
        }
        self.combat.tick(world, events);
        self.hero.hands.refill(BOUNTY * (self.felled() - felled));

        self.mind_clefts(from);
        self.practise(events);
        self.lose_or_restart(events);
        if asks_retry {
            self.deaths += u32::from(self.loss.is_none());
            self.restart(events);
        }
        if self.loss.is_none() {
            self.collect(events);
        }
        if self.loss.is_none() && self.practice.is_none() {
            self.reach_checkpoint(events);
            self.free_spring(events);
            self.pass_gate(events);
        }
    }

    /// The land.
    pub fn land(&self) -> &Land {
        &self.land
    }

    /// Its solids.
    pub fn solids(&self) -> &Solids {
        &self.solids
    }

    /// The collision world.
    pub fn world(&self) -> &World {
        &self.solids.world
    }

    /// Ticks played.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// How many springs are free.
    pub fn freed(&self) -> usize {
        self.splits.len().min(self.land.springs())
    }

    /// Whether the hero has gone through the gate.
    pub fn is_finished(&self) -> bool {
        self.splits.len() > self.land.springs()
    }

    /// How many wardens have fallen.
    pub fn felled(&self) -> u32 {
        let down = self.combat.fighters[HERO + 1..].iter().filter(|warden| !warden.is_up()).count() as u32;
        down + self.practice.map_or(0, |practice| practice.revivals)
    }

    /// The squad of wardens on the leg that the hero has reached.
    pub fn watch(&self) -> Option<&Watch> {
        self.watches.iter().find(|watch| watch.leg == self.leg)
    }

    /// Counts the ticks that the hero is stuck. Cliffs widen downward, so two close ones can trap a fall.
    fn mind_clefts(&mut self, from: Vec3) {
        let Traveller { walker, wing, slip, .. } = &self.hero.body;
        let is_caught = || walker.feet.distance(from) < CREEP && !self.land.legs[self.leg].mesa.is_under(walker.feet);
        if wing.is_some() || (matches!(walker.ground, Ground::Floor { .. }) && slip.is_none()) {
            self.stranded = 0;
        } else if walker.ground != Ground::Air && is_caught() {
            self.stranded += 1;
        }
    }

    fn lose_or_restart(&mut self, events: &mut EventLog) {
        let own = &self.combat.fighters[HERO];
        match &mut self.loss {
            Some(Loss { left: 0, .. }) => self.restart(events),
            Some(loss) => loss.left -= 1,
            None if own.feet.y < VOID || self.stranded >= STRANDED || !own.is_up() => {
                let (cause, left) = if own.is_up() { (cause::FALL, LOST[0]) } else { (cause::WARDEN, LOST[1]) };
                (self.loss, self.deaths) = (Some(Loss { cause, left }), self.deaths + 1);
                events.raise(Event::Caught { by: cause });
            }
            None => {}
        }
    }

    fn restart(&mut self, events: &mut EventLog) {
        let leg = &self.land.legs[self.leg];
        let place =
            station(&self.land, self.practice).unwrap_or(if self.is_at_brink { leg.brink() } else { leg.checkpoint() });
        (self.hero.body, self.combat.fighters[HERO]) =
            revived(place, self.hero.body.movement, self.combat.fighters[HERO].style, &self.solids.world);
        for watch in &mut self.watches {
            watch.stand_down(&self.land.legs[watch.leg], &mut self.combat, &self.solids.world);
        }
        self.combat.bolts.clear();
        (self.loss, self.stranded) = (None, 0);
        events.raise(Event::Restart);
    }

    fn collect(&mut self, events: &mut EventLog) {
        let chest = self.combat.fighters[HERO].chest();
        let reach = if self.hero.body.wing.is_some() { WINGED_DROP_REACH } else { DROP_REACH };
        for _ in self.drops.extract_if(.., |drop| drop.distance_squared(chest) < reach * reach) {
            self.collected += 1;
            self.hero.hands.refill(1);
            self.streak.collect(self.now, events);
        }
    }

    /// Updates the checkpoint. Mesas past an unfreed spring do not count, as there may be no way back from them.
    fn reach_checkpoint(&mut self, events: &mut EventLog) {
        let walker = &self.hero.body.walker;
        let is_underfoot = |leg: &Leg| {
            leg.mesa.share_out(walker.feet) <= 1.0 && (leg.mesa.ground(walker.feet).y - walker.feet.y).abs() < 1.0
        };
        let ahead = self.land.legs.iter().enumerate().skip(self.leg + 1);
        let reached = ahead.take_while(|(_, leg)| leg.act <= self.freed()).find(|(_, leg)| is_underfoot(leg));
        if let Some((number, _)) = reached.filter(|_| walker.ground.supports()) {
            (self.leg, self.is_at_brink) = (number, false);
            events.raise(Event::Checkpoint);
        }
        let leg = &self.land.legs[self.leg];
        let is_open = leg.crossing.is_some() && leg.mesa.kind != MesaKind::Spring;
        self.is_at_brink |= is_open && walker.ground.supports() && leg.brink().0.distance(walker.feet) < 1.5 * RUN_UP;
    }

    fn free_spring(&mut self, events: &mut EventLog) {
        let leg = &self.land.legs[self.leg];
        let has_crumbled = |warden: &Warden| {
            let fighter = &self.combat.fighters[warden.fighter];
            !fighter.is_up() && fighter.ticks >= THAW
        };
        let is_held = leg.mesa.kind == MesaKind::Spring && leg.act == self.freed();
        if is_held && self.watch().is_some_and(|watch| watch.wardens.iter().all(has_crumbled)) {
            self.updrafts.extend(leg.crossing.iter().flat_map(|geyser| &geyser.updrafts));
            self.combat.fighters[HERO].health = combat::tuning::HERO.health;
            self.is_at_brink = true;
            self.splits.push(self.now);
            events.raise_own(HighlandsEvent::Spring { number: leg.act });
        }
    }

    /// Finishes the stage once the hero is past the gate, whether through it, over it or round it.
    fn pass_gate(&mut self, events: &mut EventLog) {
        let (gate, way) = self.land.finish();
        let offset = across(gate, self.hero.body.walker.feet);
        if self.splits.len() == self.land.springs()
            && (PAST_GATE..PAST_GATE + 4.0).contains(&offset.dot(way))
            && offset.dot(right_of(way)).abs() < 30.0
        {
            self.splits.push(self.now);
            events.raise(Event::Finish);
        }
    }
}

/// In the yard, where the hero starts again and the way to face.
fn station(land: &Land, practice: Option<Practice>) -> Option<(Vec3, Vec3)> {
    let (_, at, facing) = land.yard.as_ref()?.stations[practice?.station];
    Some((at, facing))
}

/// A new hero at full health, at rest on the ground at `at`.
fn revived((at, facing): (Vec3, Vec3), movement: Movement, style: Style, world: &World) -> (Traveller, Fighter) {
    let above = at + Vec3::Y * 2.0;
    let ground = world.ray(above, Vec3::NEG_Y, 4.0).map_or(at, |hit| above - Vec3::Y * hit.distance);
    let body = Traveller::with(movement, ground + Vec3::Y * 0.04, world);
    let mut fighter = Fighter::new(Team::Water, combat::tuning::HERO, body.walker.feet, facing);
    fighter.style = style;
    (body, fighter)
}
