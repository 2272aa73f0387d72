//! The highlands: run, slide and glide through open country, and free its three springs in any order.

mod aids;
mod bearings;
pub mod bots;
mod contents;
pub mod events;
mod feelers;
mod hero;
pub mod land;
mod modifiers;
mod params;
mod practice;
mod report;
mod springs;
mod stage;
mod traveller;
pub mod tuning;
mod wardens;
mod wing;

pub use crate::sim::combat::HERO;
pub use aids::{Aids, Bloom, Current, Flow, Ring, Updraft};
pub use feelers::{Feelers, Slip};
pub use hero::Hero;
pub use params::Params;
pub use practice::Practice;
pub use report::Details;
pub use springs::Spring;
pub use traveller::{Traveller, Urge};
pub use wardens::{Duty, GETTING_UP, GUARDIANS, RISING, WARDENS, Warden, WardenKind, WardenRow, Watch};
pub use wing::Wing;

use crate::math::{Extremes, Seed, across, right_of};
use crate::sim::combat::{self, Attack, Combat, Fighter, Style, Team};
use crate::sim::motion::{Ground, World};
use crate::sim::streak::Streak;
use crate::sim::{Button, Cause, Event, EventLog, Input, Ticks};
use events::{HighlandsEvent, cause};
use glam::Vec3;
use land::{Land, Solids};
use serde::Serialize;
use tuning::{DROP_REACH, HANDY, LOST, Movement, RELIC_REACH, STRANDED, VOID, WINGED_DROP_REACH};

/// How many springs a whole land has.
pub const SPRINGS: usize = 3;
/// How many relics it has.
pub const RELICS: usize = 5;
/// Metres beyond the gate at which the clock stops.
pub const PAST_GATE: f32 = 5.0;
/// Drops of magic that a felled warden gives back.
const BOUNTY: u32 = 2;
/// Metres a tick under which the hero counts as stuck.
const CREEP: f32 = 0.03;

/// A life that has ended.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Loss {
    /// What ended it.
    pub cause: Cause,
    /// The kind of warden that struck the last blow.
    pub culprit: Option<WardenKind>,
    /// Ticks until the restart.
    pub left: Ticks,
}

/// One playthrough of the highlands.
#[derive(Clone, Debug, Serialize)]
pub struct Highlands {
    // The land, its solids and its aids are derived from the seed, the tick and the springs.
    #[serde(skip)]
    land: Land,
    #[serde(skip)]
    solids: Solids,
    /// The winds, rings, blooms and streams that work now.
    #[serde(skip)]
    pub aids: Aids,
    /// The player.
    pub hero: Hero,
    /// The hero and every warden, as fighters.
    pub combat: Combat,
    /// Each squad of wardens.
    pub watches: Vec<Watch>,
    /// Each spring, from left to right.
    pub springs: Vec<Spring>,
    /// The drops not yet collected.
    pub drops: Vec<Vec3>,
    /// The relics not yet taken.
    pub relics: Vec<Vec3>,
    /// The jars that are whole.
    pub jars: Vec<Vec3>,
    /// The number of the leg that the hero last stood on, whose checkpoint counts.
    pub leg: usize,
    /// The number of the exit of that leg that the hero last got to, and restarts at.
    pub brink: Option<usize>,
    /// The tick at which each spring was freed, in the order of that, and then that of the finish.
    pub splits: Vec<Ticks>,
    /// Set from the end of a life to the restart.
    pub loss: Option<Loss>,
    /// Lives lost.
    pub deaths: u32,
    /// Drops collected.
    pub collected: u32,
    /// Wardens felled.
    pub felled: u32,
    /// The hero's progress in the practice yard; `None` outside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    are_wardens_bold: bool,
    streak: Streak,
    /// Ticks that the hero has been stuck in a crevice since it last stood or flew.
    stranded: Ticks,
    /// Where the hero last made headway, and the tick.
    headway: (Vec3, Ticks),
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
        let (mut solids, aids) = (Solids::new(&land), land.aids());
        aids.streams.iter().for_each(|stream| solids.pour(stream));
        let start =
            land.yard.as_ref().map_or(land.legs[0].checkpoint(), |yard| (yard.stations[0].1, yard.stations[0].2));
        let (body, fighter) = revived(start, params.movement, params.sword, &solids.world);
        let mut fighters = vec![fighter];
        let legs = land.legs.iter().enumerate();
        let watches = legs.flat_map(|(number, leg)| Watch::all(number, leg, &mut fighters, &solids.world)).collect();
        for warden in fighters[HERO + 1..].iter_mut().filter(|_| params.are_wardens_bold) {
            warden.build.health += (3 * warden.build.health).div_ceil(4);
            warden.heal(u32::MAX);
        }
        Self {
            hero: Hero::new(body),
            combat: Combat::new(fighters),
            watches,
            springs: land.springs().map(|_| Spring::default()).collect(),
            drops: land.drops().collect(),
            relics: land.relics().collect(),
            jars: jars(&land),
            leg: 0,
            brink: None,
            was_retry_down: false,
            splits: Vec::new(),
            loss: None,
            deaths: 0,
            collected: 0,
            felled: 0,
            practice: params.yard.then(Practice::default),
            are_wardens_bold: params.are_wardens_bold,
            streak: Streak::default(),
            stranded: 0,
            headway: (start.0, 0),
            now: 0,
            aids,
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
        let (world, from, freed, since) = (&self.solids.world, self.hero.body.walker.feet, self.freed(), events.end());
        let asks_retry = word.holds(Button::Retry) && !self.was_retry_down;
        self.was_retry_down = word.holds(Button::Retry);
        let word = if self.loss.is_some() { Input::default() } else { word };
        self.hero.tick(word, &mut self.combat, &self.aids, world, events);
        for watch in &mut self.watches {
            let leg = &self.land.legs[watch.leg];
            match self.practice {
                Some(_) => watch.spar(leg, &mut self.combat, world, events),
                None => watch.tick(
                    if self.are_wardens_bold { wardens::BOLD } else { freed.min(SPRINGS - 1) },
                    leg,
                    &mut self.combat,
                    world,
                    events,
                ),
            }
        }
        self.combat.tick(world, events);
        let is_blow = |event| matches!(event, Event::Strike { fighter: HERO, attack } if attack.is_blow());
        let has_struck = events.read(&mut since.clone()).any(|stamped| is_blow(stamped.event));
        if has_struck {
            self.burst_jar(events);
        }
        self.stoke(&events.happened(since));

        self.mind_clefts(from);
        self.practise(events);
        self.lose_or_restart(since, events);
        if asks_retry {
            self.deaths += u32::from(self.loss.is_none());
            self.restart(events);
        }
        if self.loss.is_none() {
            self.collect(events);
        }
        if self.loss.is_none() && self.practice.is_none() {
            self.take_bearings(events);
            self.undergo(has_struck, events);
            self.pass_gate(events);
        }
        self.count_felled(since, events);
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

    /// Ticks since the hero last got anywhere.
    pub fn stalled(&self) -> Ticks {
        self.now - self.headway.1
    }

    /// How many springs are free.
    pub fn freed(&self) -> usize {
        self.splits.len().min(self.springs.len())
    }

    /// How many relics have been taken.
    pub fn relics_taken(&self) -> usize {
        self.land.relics().count() - self.relics.len()
    }

    /// Whether the hero has gone through the gate.
    pub fn is_finished(&self) -> bool {
        self.splits.len() > self.springs.len()
    }

    /// A blow that the kiln king's armour turns stokes it, and gives it health back. Otherwise hopping and mashing would win.
    fn stoke(&mut self, happened: &[Event]) {
        for event in happened {
            let &Event::Block { fighter, .. } = event else { continue };
            if self.foes().any(|(warden, _)| warden.fighter == fighter && warden.post.kind == WardenKind::KilnKing) {
                let king = &mut self.combat.fighters[fighter];
                king.health = (king.health + 2).min(king.build.health);
            }
        }
    }

    /// Each warden that is awake, standing, and after the hero.
    pub fn foes(&self) -> impl Iterator<Item = (&Warden, &Fighter)> {
        let wardens =
            self.watches.iter().filter(|watch| watch.is_roused).flat_map(|watch| watch.standing(&self.combat));
        wardens.map(|warden| (warden, &self.combat.fighters[warden.fighter]))
    }

    /// Counts the ticks that the hero is stuck. Cliffs widen downward, so two close ones can trap a fall.
    fn mind_clefts(&mut self, from: Vec3) {
        let Traveller { walker, wing, slip, .. } = &self.hero.body;
        let is_caught = || walker.feet.distance(from) < CREEP && !self.here().mesa.is_under(walker.feet);
        if wing.is_some() || (matches!(walker.ground, Ground::Floor { .. }) && slip.is_none()) {
            self.stranded = 0;
        } else if walker.ground != Ground::Air && is_caught() {
            self.stranded += 1;
        }
    }

    fn burst_jar(&mut self, events: &mut EventLog) {
        let feet = self.hero.body.walker.feet;
        for at in self.jars.extract_if(.., |jar| jar.distance(feet) < HANDY) {
            events.raise_own(HighlandsEvent::Jar { at });
            self.combat.burst(at, Attack::Blast, events);
        }
    }

    fn count_felled(&mut self, mut since: u64, events: &EventLog) {
        let felled = events.read(&mut since).filter(|stamped| matches!(stamped.event, Event::Felled { fighter: 1.. }));
        let count = felled.count() as u32;
        self.felled += count;
        self.hero.hands.refill(BOUNTY * count);
    }

    fn lose_or_restart(&mut self, since: u64, events: &mut EventLog) {
        let own = &self.combat.fighters[HERO];
        match &mut self.loss {
            Some(Loss { left: 0, .. }) => self.restart(events),
            Some(loss) => loss.left -= 1,
            None if own.feet.y < VOID || self.stranded >= STRANDED || !own.is_up() => {
                let (cause, left) = if own.is_up() { (cause::FALL, LOST[0]) } else { (cause::WARDEN, LOST[1]) };
                let culprit = self.culprit(since, events).filter(|_| cause == cause::WARDEN);
                (self.loss, self.deaths) = (Some(Loss { cause, culprit, left }), self.deaths + 1);
                events.raise(Event::Caught { by: cause });
            }
            None => {}
        }
    }

    /// The kind of the nearest warden that has the attack that hit the hero `since` a cursor.
    fn culprit(&self, mut since: u64, events: &EventLog) -> Option<WardenKind> {
        let attack = events.read(&mut since).find_map(|stamped| match stamped.event {
            Event::Hit { fighter: HERO, attack, .. } => Some(attack),
            _ => None,
        })?;
        let wardens = self.watches.iter().filter(|watch| watch.risen > 0).flat_map(|watch| &watch.wardens);
        let range = |warden: &&Warden| self.combat.fighters[warden.fighter].feet.distance(self.hero.body.walker.feet);
        Some(wardens.filter(|warden| warden.row().pattern.contains(&attack)).least_by(range)?.post.kind)
    }

    /// An ordeal that is not over starts afresh, with all its wardens and its jars.
    fn restart(&mut self, events: &mut EventLog) {
        let (place, style) = (self.restart_place(), self.combat.fighters[HERO].style);
        (self.hero.body, self.combat.fighters[HERO]) =
            revived(place, self.hero.body.movement, style, &self.solids.world);
        for watch in &mut self.watches {
            let leg = &self.land.legs[watch.leg];
            let are_mended = watch.duty == Duty::Garrison && !self.springs[leg.act].is_won;
            watch.stand_down(are_mended, leg, &mut self.combat, &self.solids.world);
        }
        self.springs.iter_mut().filter(|spring| !spring.is_won).for_each(|spring| *spring = Spring::default());
        self.combat.bolts.clear();
        (self.loss, self.stranded, self.headway, self.jars) = (None, 0, (place.0, self.now), jars(&self.land));
        events.raise(Event::Restart);
    }

    fn collect(&mut self, events: &mut EventLog) {
        let (body, chest) = (&self.hero.body, self.combat.fighters[HERO].chest());
        let reach = if body.wing.is_some() || body.is_surfing { WINGED_DROP_REACH } else { DROP_REACH };
        for _ in self.drops.extract_if(.., |drop| drop.distance_squared(chest) < reach * reach) {
            self.collected += 1;
            self.hero.hands.refill(1);
            self.streak.collect(self.now, events);
        }
        if let Some(relic) = self.relics.iter().position(|relic| relic.distance(chest) < RELIC_REACH) {
            self.relics.remove(relic);
            self.hero.hands.refill(combat::tuning::MAGIC_HELD);
            self.combat.fighters[HERO].heal(u32::MAX);
            events.raise_own(HighlandsEvent::Relic { count: self.relics_taken() });
        }
    }

    /// Finishes the stage once the hero is past the gate, whether through it, over it or round it.
    fn pass_gate(&mut self, events: &mut EventLog) {
        let Some((gate, way)) = self.land.gate().filter(|_| self.splits.len() == self.springs.len()) else { return };
        let offset = across(gate, self.hero.body.walker.feet);
        if (PAST_GATE..PAST_GATE + 4.0).contains(&offset.dot(way)) && offset.dot(right_of(way)).abs() < 30.0 {
            self.splits.push(self.now);
            events.raise(Event::Finish);
        }
    }
}

fn jars(land: &Land) -> Vec<Vec3> {
    land.legs.iter().flat_map(|leg| &leg.furniture.jars).copied().collect()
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
