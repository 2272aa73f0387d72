//! The tower's roof: one track, the hero, the keeper, and the spring behind them.

use super::events::JourneyEvent;
use super::keeper::{Keeper, Phase};
use super::roof::{BRAZIERS, GRATE_REACH, HEAD, REKINDLE, Roof};
use super::{ROOF, duellist};
use crate::math::{Bounds, Seed, approach, turn_toward};
use crate::sim::combat::tuning;
use crate::sim::combat::{Action, Attack, Combat, Fighter, HERO, Swordplay, Team, move_of};
use crate::sim::motion::{Shape, World};
use crate::sim::{
    Button, Content, ContentKind, Event, EventLog, Input, Measure, NoOwn, PlayerSnapshot, Simulation, Status, TICK,
    TickInput, Ticks,
};
use crate::stages::tower::sim::events::{TowerEvent, cause};
use crate::stages::tower::sim::tools::{Situation, Tools, pay};
use crate::stages::tower::sim::tuning::{CLIMB, EARSHOT, FLOOD, STRIDE, TOOLS, UNIT};
use glam::{Vec3, vec3};
use serde::Serialize;

/// The keeper's number among the fighters.
pub const KEEPER: usize = 1;
/// Metres from the middle of the roof to each end of the track, which runs along x at y = 0 and z = 0.
pub const ARENA: f32 = 9.0;

/// How long the hero is in a grate before its geyser bursts.
pub const GEYSER: Ticks = 34;

/// Drops that the hero starts each life with.
const DROPS: u32 = 16;
/// How long a mist lasts.
const MIST: Ticks = 240;
/// Metres within which the keeper hears a run.
const FOOTFALL: f32 = 7.0;
/// Metres of water in which the hero can only wade.
const WADING: f32 = 1.0;
/// Points for the keeper.
const POINTS: u32 = 2000;

/// The last fight.
#[derive(Clone, Debug, Serialize)]
pub struct Summit {
    /// The hero and the keeper, as fighters.
    pub combat: Combat,
    /// The keeper's mind.
    pub keeper: Keeper,
    /// The hero's combo and magic.
    pub hands: Swordplay,
    /// Its mist and its throw.
    pub tools: Tools,
    /// Ticks for which it has been a puddle in a grate.
    pub melted: Option<Ticks>,
    /// The braziers, the fire and the water.
    pub roof: Roof,
    /// The hero's metres a second to the right.
    pub speed: f32,
    /// The drops that the spring has let fall.
    pub drops: Vec<Vec3>,
    /// The roof.
    #[serde(skip)]
    pub world: World,
    /// Metres to its next loud step.
    stride: f32,
    was_jump_down: bool,
    deaths: u32,
    collected: u32,
    now: Ticks,
    seed: Seed,
}

/// What a snapshot says of the hero on the roof besides what every stage does.
#[derive(Clone, Debug, Serialize)]
pub struct Details {
    speed: f32,
    floor: u32,
    health: u32,
    spells: f32,
    drops: u32,
    sneaking: bool,
    /// The share of its health that the keeper has left.
    keeper: f32,
    phase: Phase,
}

impl Summit {
    /// Ticks from a defeat to the restart.
    pub const WATCHED: Ticks = 50;

    /// The fight at its start.
    pub fn new(seed: Seed) -> Self {
        Self::from(Phase::Blaze, seed)
    }

    /// The fight at the start of a phase.
    pub fn from(phase: Phase, seed: Seed) -> Self {
        let mut world = World::default();
        world.insert(Shape::Box(Bounds::around(Vec3::NEG_Y, vec3(2.0 * ARENA + 4.0, 2.0, 12.0))));
        let (keeper, body) = Keeper::new(phase, &mut seed.stream("keeper", phase as i64));
        let combat = Combat::new(vec![Fighter::new(Team::Water, tuning::HERO, vec3(-3.0, 0.0, 0.0), Vec3::X), body]);
        let (hands, tools, melted, roof, speed, drops, stride, was_jump_down, deaths, collected, now) =
            Default::default();
        let mut summit = Self {
            combat,
            keeper,
            hands,
            tools,
            melted,
            roof,
            speed,
            drops,
            world,
            stride,
            was_jump_down,
            deaths,
            collected,
            now,
            seed,
        };
        summit.hands.refill(DROPS);
        summit.roof.tick(phase, false);
        summit
    }

    /// Plays one tick. Each phase is a checkpoint, and starts in full health.
    pub fn tick(&mut self, word: Input, events: &mut EventLog) {
        self.now += 1;
        let (was_up, phase, mut cursor) = (self.combat.fighters[HERO].is_up(), self.keeper.phase, events.end());
        self.melt(word, events);
        self.run(if self.melted.is_some() { Input::default() } else { word }, events);
        self.land_throw(events);
        if self.keeper.tick(self.tools.mist > 0, &mut self.combat, &self.roof, events)
            && self.keeper.phase == Phase::Blaze
        {
            self.roof.doused = [0; 2];
            BRAZIERS.into_iter().for_each(|at| events.raise_own(TowerEvent::Relight { at }));
        }
        if self.keeper.phase != phase && was_up {
            self.combat.fighters[HERO].health = tuning::HERO.health;
            events.raise(Event::Checkpoint);
        }
        self.roof.tick(self.keeper.phase, self.keeper.is_down());
        self.combat.tick(&self.world, events);
        let happened: Vec<Event> = events.read(&mut cursor).map(|stamped| stamped.event).collect();
        happened.into_iter().for_each(|event| self.overhear(event, events));
        let is_under = self.endure(events);
        self.gather(events);
        let own = &self.combat.fighters[HERO];
        if self.is_won() {
            events.raise(Event::Finish);
        } else if was_up && !own.is_up() {
            self.deaths += 1;
            events.raise(Event::Caught { by: if is_under { cause::WATER } else { cause::GUARD } });
        } else if !own.is_up() && own.ticks >= Self::WATCHED {
            let Self { deaths, collected, now, seed, .. } = *self;
            *self = Self { deaths, collected, now, ..Self::from(self.keeper.phase, seed) };
            events.raise(Event::Restart);
        }
    }

    /// Where a drop would land if it were thrown now: in a brazier, or else just past the keeper.
    pub fn aim(&self) -> Vec3 {
        let [own, keeper] = [HERO, KEEPER].map(|fighter| &self.combat.fighters[fighter]);
        let sign = own.facing.x.signum();
        let gap = (keeper.feet.x - own.feet.x) * sign;
        let x = own.feet.x + sign * if gap > 0.0 { gap + 3.5 } else { 6.0 };
        let brazier = self.roof.brazier_ahead(own.feet.x, sign).filter(|_| self.keeper.rage == 0);
        brazier.map_or(vec3(x.clamp(-ARENA - 1.5, ARENA + 1.5), 0.1, 0.0), |it| BRAZIERS[it])
    }

    /// The grate from which a geyser would hit the keeper now, if there is the water for one.
    pub fn live_grate(&self) -> Option<f32> {
        let is_over =
            self.combat.fighters[KEEPER].feet.x == self.keeper.goal && !self.keeper.is_down() && self.keeper.rage == 0;
        (self.keeper.phase == Phase::Flood && is_over && self.roof.water >= HEAD).then_some(self.keeper.goal)
    }

    /// Ticks played.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// Whether the keeper has fallen.
    pub fn is_won(&self) -> bool {
        !self.combat.fighters[KEEPER].is_up()
    }

    /// The share of its health that the keeper has left.
    pub fn keeper_share(&self) -> f32 {
        self.combat.fighters[KEEPER].health as f32 / self.combat.fighters[KEEPER].build.health as f32
    }

    /// The hero as the page sees it.
    pub fn snapshot(&self) -> PlayerSnapshot<Details> {
        let own = &self.combat.fighters[HERO];
        let details = Details {
            speed: self.speed.abs(),
            floor: ROOF,
            health: own.health,
            spells: self.hands.spells(),
            drops: self.collected,
            sneaking: self.tools.is_sneaking,
            keeper: self.keeper_share(),
            phase: self.keeper.phase,
        };
        PlayerSnapshot {
            position: (own.feet + Vec3::Y * (ROOF - 1) as f32 * UNIT).as_dvec3().into(),
            progress: ROOF.into(),
            deaths: self.deaths,
            score: POINTS * u32::from(self.is_won()),
            details,
        }
    }

    /// `Jump` melts the hero into a live grate, and it comes back out as a geyser.
    fn melt(&mut self, word: Input, events: &mut EventLog) {
        let is_pressed =
            !std::mem::replace(&mut self.was_jump_down, word.holds(Button::Jump)) && word.holds(Button::Jump);
        let grate = self.live_grate().filter(|grate| (grate - self.combat.fighters[HERO].feet.x).abs() < GRATE_REACH);
        let own = &mut self.combat.fighters[HERO];
        self.melted = match self.melted {
            Some(GEYSER) => {
                events.raise_own(JourneyEvent::Geyser { at: own.feet });
                let at = own.feet.x;
                self.combat.fighters[KEEPER].feet.x = self.combat.fighters[KEEPER].feet.x.clamp(at - 2.0, at + 2.0);
                self.fell_keeper(events);
                None
            }
            Some(ticks) => {
                own.invulnerability = own.invulnerability.max(2);
                Some(ticks + 1)
            }
            None if is_pressed
                && grate.is_some()
                && own.action == Action::Ready
                && pay(&mut self.hands, TOOLS.seep, events) =>
            {
                events.raise_own(TowerEvent::Melt);
                Some(0)
            }
            None => None,
        };
    }

    fn fell_keeper(&mut self, events: &mut EventLog) {
        self.keeper.fell(&mut self.combat.fighters[KEEPER]);
        events.raise_own(JourneyEvent::Kneel);
    }

    fn land_throw(&mut self, events: &mut EventLog) {
        let Some(at) = self.tools.fly() else { return };
        let Some(brazier) = BRAZIERS.iter().position(|brazier| *brazier == at) else {
            events.raise_own(TowerEvent::Splash { at });
            return self.make_noise(at, EARSHOT.splash, events);
        };
        self.roof.doused[brazier] = REKINDLE;
        events.raise_own(TowerEvent::Douse { at });
        if !self.roof.doused.contains(&0) && self.keeper.phase == Phase::Blaze && !self.keeper.is_down() {
            self.fell_keeper(events);
        }
    }

    /// Only in the dark does a noise matter.
    fn make_noise(&mut self, at: Vec3, radius: f32, events: &mut EventLog) {
        if self.keeper.phase == Phase::Hunt && self.keeper.awareness == 0 && !self.keeper.is_down() {
            events.raise_own(TowerEvent::Noise { at, radius });
            if (at.x - self.combat.fighters[KEEPER].feet.x).abs() < radius {
                self.keeper.hear(at.x);
            }
        }
    }

    fn overhear(&mut self, event: Event, events: &mut EventLog) {
        let [own, keeper] = [HERO, KEEPER].map(|fighter| &self.combat.fighters[fighter]);
        match event {
            Event::Strike { fighter: KEEPER, attack } => self.roof.ignite(attack, keeper, own.feet.x),
            Event::Hit { fighter: KEEPER, .. } if !self.keeper.is_down() => self.fell_keeper(events),
            Event::Dodge | Event::Block { .. } => self.make_noise(own.feet, FOOTFALL, events),
            _ => {}
        }
    }

    /// Lets the fire and the water hurt the hero. Says whether its head is under.
    fn endure(&mut self, events: &mut EventLog) -> bool {
        let own = &mut self.combat.fighters[HERO];
        let is_under = self.roof.water > 0.9 * own.build.body.height && self.melted.is_none();
        if is_under && own.is_up() && self.now.is_multiple_of(FLOOD.breath) {
            events.raise_own(TowerEvent::Choke);
            own.health -= 1;
            if own.health == 0 {
                self.combat.fell(HERO, events);
            }
        } else if let Some(flare) = self.roof.flares.iter().find(|flare| own.is_open() && flare.scorches(own.feet.x, 0))
        {
            let way = Vec3::X * (own.feet.x - flare.x).signum();
            self.combat.hit(HERO, Attack::Kindle, way, events);
        }
        is_under
    }

    fn run(&mut self, word: Input, events: &mut EventLog) {
        let (lean, own) = (word.lean(), &self.combat.fighters[HERO]);
        let ahead = Vec3::X * if lean == 0.0 { own.facing.x } else { lean }.signum();
        let is_hunted = self.keeper.awareness > 0 && !self.keeper.is_down();
        let situation = Situation { is_hunted, has_quarry: self.keeper.is_down(), aim: self.aim(), mist: MIST };
        let sword = self.tools.read(word, situation, own, &mut self.hands, events);
        self.hands.tick(sword, ahead, true, HERO, &mut self.combat, events);
        // Push the hero out of the keeper. Only a roll or a mist gets through.
        let squeeze = self.combat.crowding(HERO, 0.0).map(|(out, depth)| depth.min(0.3).copysign(out.x)).sum::<f32>();
        let is_slow = self.tools.is_sneaking || self.roof.water > WADING;
        self.stride = if is_slow || lean == 0.0 { STRIDE / 2.0 } else { self.stride - self.speed.abs() * TICK };
        if self.stride <= 0.0 {
            self.stride = STRIDE;
            self.make_noise(self.combat.fighters[HERO].feet, FOOTFALL, events);
        }
        let own = &mut self.combat.fighters[HERO];
        if own.freeze > 0 {
            return;
        }
        self.speed = own.take_knock().map_or(self.speed, |knock| knock.x);
        let pace = f32::from(lean != 0.0) * ahead.x * if is_slow { CLIMB.sneak_speed } else { CLIMB.speed };
        let (goal, rate) = if own.is_thrown() { (0.0, CLIMB.friction) } else { (pace, CLIMB.acceleration) };
        self.speed = own.drive().map_or(approach(self.speed, goal, rate * TICK), |drive| drive.x);
        let is_solid = own.action != Action::Dodge && self.tools.mist == 0;
        own.feet.x = (own.feet.x + self.speed * TICK + squeeze * f32::from(is_solid)).clamp(-ARENA, ARENA);
        if own.action == Action::Ready {
            own.facing = turn_toward(own.facing, ahead + Vec3::Z * 0.01, 24.0 * TICK).normalize();
        }
    }

    /// Handles the drops. Whenever the hero has too few for a mist, the spring lets that many fall some way off.
    fn gather(&mut self, events: &mut EventLog) {
        let chest = self.combat.fighters[HERO].chest();
        if self.drops.is_empty() && self.hands.magic < TOOLS.mist {
            let away = self.seed.stream("summit", self.collected.into()).range(4.0, 6.0);
            let middle = chest.x - away.copysign(chest.x);
            self.drops = (0..TOOLS.mist).map(|i| vec3(middle + 0.5 * i as f32 - 1.25, 1.1, 0.0)).collect();
        }
        for _ in self.drops.extract_if(.., |drop| drop.distance(chest) < 0.8) {
            self.collected += 1;
            self.hands.refill(1);
            events.raise(Event::Drop { streak: (self.collected - 1) % TOOLS.mist + 1 });
        }
    }
}

impl Simulation for Summit {
    type Params = ();
    type Details = Details;

    const MEASURE: Measure = Measure::Points;

    fn start(seed: Seed, (): ()) -> Self {
        Self::new(seed)
    }

    fn advance(&mut self, input: TickInput, events: &mut EventLog) {
        self.tick(input.word(), events);
        self.combat.heal_if_easy(input);
        // No charm works on the roof: only its own weaknesses bring the keeper down.
        self.combat.embrittle(input);
    }

    fn status(&self) -> Status {
        if self.is_won() { Status::Won } else { Status::Playing }
    }

    /// To the page and the tick API, the roof is the tower's last floor.
    fn stage_name(&self) -> &'static str {
        "tower"
    }

    fn players(&self) -> Vec<PlayerSnapshot<Details>> {
        vec![self.snapshot()]
    }

    /// The keeper, the drops and the roof.
    fn level(&self) -> impl Serialize {
        serde_json::json!({ "keeper": self.combat.fighters[KEEPER].feet, "drops": self.drops, "roof": self.roof })
    }

    fn bot_input(&self, player: usize) -> Option<Input> {
        (player == 0).then(|| duellist(self))
    }

    fn contents() -> Vec<Content> {
        ContentKind::Threat.of(["keeper"])
    }

    fn meet(&self, since: u64, events: &mut EventLog) {
        events.meet("keeper");
        events.meet_through(since, move_of::<NoOwn>);
    }
}
