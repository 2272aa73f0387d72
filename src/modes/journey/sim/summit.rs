//! The tower's roof: one track, the hero, the keeper, and the spring behind them.

use super::keeper::{Keeper, Phase};
use super::{ROOF, duellist};
use crate::math::{Bounds, Seed, approach, turn_toward};
use crate::sim::combat::tuning::{self, SPELL_COST};
use crate::sim::combat::{Action, Combat, Fighter, HERO, Swordplay, Team, move_of};
use crate::sim::motion::{Shape, World};
use crate::sim::{
    Content, ContentKind, Event, EventLog, Input, Measure, NoOwn, PlayerSnapshot, Simulation, Status, TICK, TickInput,
    Ticks,
};
use crate::stages::tower::sim::events::cause;
use crate::stages::tower::sim::tuning::{CLIMB, UNIT};
use glam::{Vec3, vec3};
use serde::Serialize;

/// The keeper's number among the fighters.
pub const KEEPER: usize = 1;
/// Metres from the middle of the roof to each end of the track, which runs along x at y = 0 and z = 0.
pub const ARENA: f32 = 9.0;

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
    /// The hero's metres a second to the right.
    pub speed: f32,
    /// The drops that the spring has let fall.
    pub drops: Vec<Vec3>,
    /// The roof.
    #[serde(skip)]
    pub world: World,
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
    /// The share of its health that the keeper has left.
    keeper: f32,
    phase: Phase,
}

impl Summit {
    /// Ticks from a defeat to the restart.
    pub const WATCHED: Ticks = 50;
    /// The fight at its start.
    pub fn new(seed: Seed) -> Self {
        let mut world = World::default();
        world.insert(Shape::Box(Bounds::around(Vec3::NEG_Y, vec3(2.0 * ARENA + 4.0, 2.0, 12.0))));
        let ((keeper, body), (hands, drops)) = (Keeper::new(Phase::Duel), Default::default());
        let combat = Combat::new(vec![hero(), body]);
        Self { combat, keeper, hands, speed: 0.0, drops, world, deaths: 0, collected: 0, now: 0, seed }
    }

    /// Plays one tick. Each phase is a checkpoint, and starts in full health.
    pub fn tick(&mut self, word: Input, events: &mut EventLog) {
        self.now += 1;
        let was_up = self.combat.fighters[HERO].is_up();
        self.run(word, events);
        if self.keeper.tick(&mut self.combat, events) && was_up {
            self.combat.fighters[HERO].health = tuning::HERO.health;
            events.raise(Event::Checkpoint);
        }
        self.combat.tick(&self.world, events);
        self.gather(events);
        let own = &self.combat.fighters[HERO];
        if self.is_won() {
            events.raise(Event::Finish);
        } else if was_up && !own.is_up() {
            self.deaths += 1;
            events.raise(Event::Caught { by: cause::GUARD });
        } else if !own.is_up() && own.ticks >= Self::WATCHED {
            let (keeper, body) = Keeper::new(self.keeper.phase);
            (self.keeper, self.combat, self.speed) = (keeper, Combat::new(vec![hero(), body]), 0.0);
            events.raise(Event::Restart);
        }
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

    fn run(&mut self, word: Input, events: &mut EventLog) {
        let lean = word.lean();
        let ahead = Vec3::X * if lean == 0.0 { self.combat.fighters[HERO].facing.x } else { lean }.signum();
        self.hands.tick(word, ahead, true, HERO, &mut self.combat, events);
        // Push the hero out of the keeper. Only a roll gets through.
        let squeeze = self.combat.crowding(HERO, 0.0).map(|(out, depth)| depth.min(0.3).copysign(out.x)).sum::<f32>();
        let own = &mut self.combat.fighters[HERO];
        if own.freeze > 0 {
            return;
        }
        self.speed = own.take_knock().map_or(self.speed, |knock| knock.x);
        let (goal, rate) =
            if own.is_thrown() { (0.0, CLIMB.friction) } else { (lean * CLIMB.speed, CLIMB.acceleration) };
        self.speed = own.drive().map_or(approach(self.speed, goal, rate * TICK), |drive| drive.x);
        own.feet.x =
            (own.feet.x + self.speed * TICK + squeeze * f32::from(own.action != Action::Dodge)).clamp(-ARENA, ARENA);
        if own.action == Action::Ready {
            own.facing = turn_toward(own.facing, ahead + Vec3::Z * 0.01, 24.0 * TICK).normalize();
        }
    }

    /// Handles the drops. If only magic can hit and the hero cannot cast, a spell's worth spawns some way off.
    fn gather(&mut self, events: &mut EventLog) {
        let chest = self.combat.fighters[HERO].chest();
        if self.keeper.phase == Phase::Aloft && self.drops.is_empty() && !self.hands.can_cast() {
            let away = self.seed.stream("summit", self.collected.into()).range(5.0, 7.0);
            let middle = chest.x - away.copysign(chest.x);
            self.drops = (0..SPELL_COST).map(|i| vec3(middle + 0.6 * i as f32 - 1.5, 1.1, 0.0)).collect();
        }
        for _ in self.drops.extract_if(.., |drop| drop.distance(chest) < 0.8) {
            self.collected += 1;
            self.hands.refill(1);
            events.raise(Event::Drop { streak: (self.collected - 1) % SPELL_COST + 1 });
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

    /// The keeper and the drops.
    fn level(&self) -> impl Serialize {
        serde_json::json!({ "keeper": self.combat.fighters[KEEPER].feet, "drops": self.drops })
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

fn hero() -> Fighter {
    Fighter::new(Team::Water, tuning::HERO, vec3(-5.0, 0.0, 0.0), Vec3::X)
}
