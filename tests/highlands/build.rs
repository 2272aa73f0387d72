//! What the tests set their scenes with.

pub use crate::playing::*;
use glam::{Vec3, vec3};
use headwater::math::{Bounds, direction, right_of};
use headwater::sim::combat::{Build, Combat, Fighter, Footwork, Team, tuning};
use headwater::sim::motion::{Shape, Triangle, World};
use headwater::sim::{Button, EventLog, Input, TICK};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent};
use headwater::stages::highlands::sim::land::{Leg, Ordeal, leg_of};
use headwater::stages::highlands::sim::tuning::JUMP;
use headwater::stages::highlands::sim::{Aids, HERO, Hero, Highlands, Traveller, WardenKind};
use std::sync::LazyLock;

/// The way that every scene's hero faces, and that `FORWARD` leads.
pub const AHEAD: Vec3 = Vec3::NEG_Z;
pub const FORWARD: Input = Input::axes(0, 127);
pub const LEAP: Input = IDLE.with(Button::Jump);
/// Metres between the feet and a floor that they stand on.
pub const SKIN: f32 = tuning::HERO.body.skin;

/// The starts of some seeds, which are slow to make and quick to copy.
pub static STARTS: LazyLock<Vec<Highlands>> = LazyLock::new(|| (0..16).map(seed).map(Highlands::new).collect());

pub fn block(a: Vec3, b: Vec3) -> Shape {
    Shape::Box(Bounds::between(a, b))
}

/// Wide ground at a height of zero.
pub fn floor() -> Shape {
    ledge(200.0)
}

/// The same, but it ends this many metres ahead.
pub fn ledge(metres: f32) -> Shape {
    block(vec3(-200.0, -50.0, -metres), vec3(200.0, 0.0, 200.0))
}

/// A thick wall whose face is this many metres ahead, and whose top is at `top`.
pub fn wall(metres: f32, top: f32) -> Shape {
    block(vec3(-200.0, -200.0, -metres), vec3(200.0, top, -metres - 20.0))
}

/// A rectangle with no thickness, from its middle and the offsets to two of its sides.
pub fn sheet(middle: Vec3, u: Vec3, v: Vec3) -> [Shape; 2] {
    [1.0, -1.0].map(|side| Shape::Triangle(Triangle::new([u + v, (u - v) * side, -u - v].map(|at| middle + at))))
}

/// A slope through the origin that climbs at `degrees` along a level direction.
pub fn slope(degrees: f32, uphill: Vec3) -> [Shape; 2] {
    sheet(right_of(uphill) * 9.0, right_of(uphill) * 60.0, (uphill + Vec3::Y * tan(degrees)) * 60.0)
}

/// The level direction this many degrees to the right of ahead.
pub fn bearing(degrees: f32) -> Vec3 {
    direction(degrees.to_radians())
}

pub fn tan(degrees: f32) -> f32 {
    libm::tanf(degrees.to_radians())
}

/// The share of a speed that `drag` leaves after `ticks`.
pub fn left_by(drag: f32, ticks: u32) -> f32 {
    libm::powf(1.0 - drag * TICK, ticks as f32)
}

pub fn world_of(shapes: impl IntoIterator<Item = Shape>) -> World {
    let mut world = World::default();
    for shape in shapes {
        world.insert(shape);
    }
    world
}

/// The hero among a few solids, and any enemies, who do nothing unless a test has them.
#[derive(Clone)]
pub struct Scenario {
    pub world: World,
    pub aids: Aids,
    pub hero: Hero,
    pub combat: Combat,
    /// The body of each fighter after the hero.
    pub bodies: Vec<Footwork>,
    /// The velocity that each of them wants.
    pub march: Vec3,
    pub now: u32,
    pub story: Vec<(Event, u32)>,
}

impl Played for Scenario {
    type Own = HighlandsEvent;

    fn play(&mut self, word: Input) {
        self.tick(word);
    }

    fn story(&self) -> &[(Event, u32)] {
        &self.story
    }

    fn combat(&self) -> &Combat {
        &self.combat
    }
}

impl Scenario {
    /// The hero at rest, a skin above `feet`.
    pub fn new(shapes: impl IntoIterator<Item = Shape>, feet: Vec3) -> Self {
        let world = world_of(shapes);
        let body = Traveller::new(feet + Vec3::Y * SKIN, &world);
        let combat = Combat::new(vec![Fighter::new(Team::Water, tuning::HERO, body.walker.feet, AHEAD)]);
        let (aids, bodies, march, now, story) = Default::default();
        Self { world, aids, hero: Hero::new(body), combat, bodies, march, now, story }
    }

    pub fn flat() -> Self {
        Self::new([floor()], Vec3::ZERO)
    }

    /// The hero at the origin, with nothing under it.
    pub fn sky() -> Self {
        Self::new([], Vec3::ZERO)
    }

    /// The hero set down on a slope.
    pub fn on_slope(degrees: f32, uphill: Vec3) -> Self {
        let rest = (tuning::HERO.body.radius + SKIN) * (1.0 / libm::cosf(degrees.to_radians()) - 1.0);
        Self::new(slope(degrees, uphill), Vec3::Y * rest)
    }

    pub fn moving(mut self, velocity: Vec3) -> Self {
        (self.hero.body.velocity, self.hero.body.walker.rise) = (velocity.with_y(0.0), velocity.y);
        self
    }

    /// Adds an enemy who faces the other way from the hero. The first is fighter 1.
    pub fn with_enemy(mut self, build: Build, feet: Vec3) -> Self {
        let enemy = Fighter::new(Team::Clay, build, feet + Vec3::Y * SKIN, -AHEAD);
        self.bodies.push(Footwork::new(&enemy, &self.world));
        self.combat = Combat::new([self.combat.fighters, vec![enemy]].concat());
        self
    }

    pub fn tick(&mut self, word: Input) {
        let mut log = EventLog::default();
        self.now += 1;
        self.world.advance(TICK);
        self.hero.tick(word, &mut self.combat, &self.aids, &self.world, &mut log);
        for (number, body) in (HERO + 1..).zip(&mut self.bodies) {
            body.tick(number, self.march, &mut self.combat, &self.world);
        }
        self.combat.tick(&self.world, &mut log);
        self.story.extend(log.read_as::<HighlandsEvent>(&mut 0).map(|stamped| (stamped.event, self.now)));
    }

    pub fn feet(&self) -> Vec3 {
        self.hero.body.walker.feet
    }

    pub fn own(&self) -> &Fighter {
        &self.combat.fighters[HERO]
    }

    /// Level metres a second.
    pub fn speed(&self) -> f32 {
        self.hero.body.velocity.length()
    }

    pub fn is_grounded(&self) -> bool {
        self.hero.body.walker.ground.supports()
    }

    /// The height that the hero would reach with all its speed spent on climbing.
    pub fn energy(&self) -> f32 {
        let body = &self.hero.body;
        let speed = body.wing.map_or(body.full_velocity().length(), |wing| wing.speed);
        self.feet().y + speed * speed / (2.0 * JUMP.gravity)
    }
}

/// Sets the hero down at rest.
pub fn place(highlands: &mut Highlands, feet: Vec3) {
    highlands.hero.body = Traveller::new(feet, highlands.world());
    highlands.combat.fighters[HERO].feet = feet;
}

/// A start, with the hero at a leg's checkpoint.
pub fn at_leg(start: &Highlands, number: usize) -> Highlands {
    let mut highlands = start.clone();
    highlands.leg = number;
    place(&mut highlands, start.land().legs[number].checkpoint().0 + Vec3::Y * 0.4);
    highlands
}

/// The hero at each spring of the starts for which `is_wanted`.
pub fn springs(is_wanted: impl Fn(&Leg) -> bool + Copy) -> impl Iterator<Item = Highlands> {
    STARTS.iter().flat_map(move |start| {
        start.land().springs().filter(move |leg| is_wanted(leg)).map(|leg| at_leg(start, leg_of(leg.act, 3)))
    })
}

/// The same, of those with an ordeal and no guardian.
pub fn ordeals(ordeal: Ordeal) -> impl Iterator<Item = Highlands> {
    springs(move |leg| leg.shrine.as_ref().is_some_and(|shrine| shrine.ordeal == ordeal && shrine.guardian.is_none()))
}

/// The hero alone with one warden of a kind, at a spring that is freed by a fight. Also that warden's number.
pub fn duel(kind: WardenKind) -> (Highlands, usize) {
    let has_kind = |leg: &Leg| {
        let shrine = leg.shrine.as_ref().unwrap();
        let garrison = leg.furniture.posts.iter().filter(|_| matches!(shrine.ordeal, Ordeal::Fight | Ordeal::Chase));
        shrine.ordeal != Ordeal::Giant && garrison.chain(&shrine.guardian).any(|post| post.kind == kind)
    };
    let mut highlands = springs(has_kind).next().unwrap_or_else(|| panic!("no start has a {kind:?}"));
    let watches = highlands.watches.iter().filter(|watch| watch.leg == highlands.leg);
    let wardens: Vec<_> = watches.flat_map(|watch| &watch.wardens).map(|it| (it.post.kind, it.fighter)).collect();
    let number = wardens.iter().find(|(other, _)| *other == kind).unwrap().1;
    for (_, other) in wardens.into_iter().filter(|(_, other)| *other != number) {
        highlands.combat.fell(other, &mut EventLog::default());
    }
    let act = highlands.here().act;
    highlands.springs[act].is_won = true;
    highlands.watches.iter_mut().for_each(|watch| watch.unseal());
    highlands.jars.clear();
    (highlands, number)
}

/// Plays a tick, and returns what happened.
pub fn step(highlands: &mut Highlands, word: Input) -> Vec<Event> {
    let mut log = EventLog::default();
    highlands.tick(word, &mut log);
    log.read_as::<HighlandsEvent>(&mut 0).map(|stamped| stamped.event).collect()
}

/// Plays until `is_done`, and says whether that came within `ticks`.
pub fn play_until(
    highlands: &mut Highlands,
    ticks: u32,
    mut word: impl FnMut(&Highlands) -> Input,
    mut is_done: impl FnMut(&Highlands) -> bool,
) -> bool {
    let mut log = EventLog::default();
    (0..ticks).any(|_| {
        highlands.tick(word(highlands), &mut log);
        is_done(highlands)
    })
}
