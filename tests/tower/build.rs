//! What the tests set their scenes with.

pub use crate::playing::*;
use glam::Vec3;
use headwater::math::Stream;
use headwater::sim::combat::{Action, Combat, Fighter};
use headwater::sim::{Button, EventLog, Input};
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::{Behaviour, Guard, GuardKind};
use headwater::stages::tower::sim::storey::{Cell, Fixture, FixtureKind, Flight, Flooring, Hand, Row, Storey, Theme};
use headwater::stages::tower::sim::tuning::{COLUMNS, FLOOD, UNIT};
use headwater::stages::tower::sim::{Climber, HERO, Params, Tower, Track};

pub const LEFT: Input = Input::axes(-127, 0);
pub const RIGHT: Input = Input::axes(127, 0);
pub const UP: Input = Input::axes(0, 127);
pub const DOWN: Input = Input::axes(0, -127);
pub const JUMP: Input = IDLE.with(Button::Jump);
/// A stick that leans only a little.
pub const CREEP: Input = Input::axes(60, 0);
pub const HANDS: [Hand; 2] = [Hand::Left, Hand::Right];
pub const KINDS: [GuardKind; 3] = [GuardKind::Sword, GuardKind::Archer, GuardKind::Brute];

/// The word that leans toward a sign of x.
pub fn lean(sign: f32) -> Input {
    if sign < 0.0 { LEFT } else { RIGHT }
}

pub fn both(a: Input, b: Input) -> Input {
    Input(a.0 | b.0)
}

/// Any word at all, or as often one that a keyboard makes.
pub fn any_word(random: &mut Stream) -> Input {
    let keys = both(random.pick(&[LEFT, IDLE, RIGHT]), random.pick(&[UP, IDLE, IDLE, DOWN]));
    if random.chance(0.5) { Input(random.whole(0, u32::MAX)) } else { keys }
}

pub fn corridor(column: usize) -> Cell {
    Cell { column, row: Row::Corridor }
}

pub fn room(column: usize) -> Cell {
    Cell { column, row: Row::Rooms }
}

/// A seed's storeys, from the first up.
pub fn storeys(number: usize) -> impl Iterator<Item = Storey> {
    let above = move |below: &Storey| Some(Storey::above(Some(below), seed(number), &Params::default()));
    std::iter::successors(Some(Storey::above(None, seed(number), &Params::default())), above)
}

/// The lowest `floors` storeys of each of so many seeds.
pub fn many_storeys(seeds: usize, floors: usize) -> impl Iterator<Item = Storey> {
    (0..seeds).flat_map(move |number| storeys(number).take(floors))
}

/// A real tower in which the water keeps its distance, and what has happened in it.
#[derive(Clone)]
pub struct Scenario {
    pub tower: Tower,
    pub story: Vec<(Event, u32)>,
    pub is_flooding: bool,
    /// The fighters of guards who keep looking one way for as long as they are at ease.
    sentries: Vec<usize>,
}

impl Played for Scenario {
    type Own = TowerEvent;

    fn play(&mut self, word: Input) {
        self.tick(word);
    }

    fn story(&self) -> &[(Event, u32)] {
        &self.story
    }

    fn combat(&self) -> &Combat {
        &self.tower.combat
    }
}

impl Scenario {
    pub fn of(tower: Tower) -> Self {
        Self { tower, story: Vec::new(), is_flooding: false, sentries: Vec::new() }
    }

    /// The first tower in which `find` finds something on a floor up to the fifth, with the hero there and no drops in
    /// its hands. No floor has guards, and each is bare stone with no rule, lit all along by lamps that nothing puts out.
    pub fn finding<T>(floor: u32, find: impl Fn(&Storey) -> Option<T>) -> (Self, T) {
        let search = |number| Some((number, find(&storeys(number).nth(floor as usize - 1)?)?));
        let (number, found) = (0..2000).find_map(search).expect("some seed has it");
        let mut scene = Self::of(Tower::new(seed(number)));
        scene.tower.hero.body = Climber::at(floor, Track::Front, -0.2, &scene.tower.building);
        scene.tick(IDLE);
        for guard in scene.tower.building.floors.iter_mut().flat_map(|floor| floor.guards.drain(..)) {
            scene.tower.combat.fighters[guard.fighter].begin(Action::Fallen);
        }
        for storey in scene.tower.building.floors.iter_mut().map(|floor| &mut floor.storey) {
            storey.fixtures = (0..=COLUMNS).map(|pier| Fixture::new(FixtureKind::Lamp, pier)).collect();
            (storey.theme, storey.flooring) = (Theme::Armoury, [Flooring::Stone; COLUMNS]);
            storey.drops.retain(|drop| drop.y > 1.2 || drop.z < Track::Middle.z());
        }
        scene.tower.hero.hands.magic = 0;
        scene.story.clear();
        (scene, found)
    }

    /// A first floor with no stairs up to column 12, and a shut door to a long room in column 5, at x = 22.
    pub fn hall() -> Self {
        let has_door = |storey: &Storey| storey.doors.iter().any(|door| door.column == 5 && !door.is_open);
        let fits = |storey: &Storey| {
            storey.flights().all(|flight| flight.column > 12) && has_door(storey) && storey.room_of(5) == (5..9)
        };
        Self::finding(1, |storey| fits(storey).then_some(())).0
    }

    /// A first floor with stairs of a hand well inside it.
    pub fn with_stairs(hand: Hand) -> (Self, Flight) {
        let fits = |flight: &Flight| flight.hand == hand && flight.column < 13;
        Self::finding(1, |storey| storey.flights().next().filter(fits).filter(|_| storey.flights().count() == 1))
    }

    /// A second floor from which a lift starts, and its column.
    pub fn with_lift() -> (Self, usize) {
        Self::finding(2, |storey| storey.shaft.map(|shaft| shaft.column).filter(|column| (2..13).contains(column)))
    }

    /// Leaves the hero's floor with only these fixtures, each at a pier, and with lamps that water can reach.
    pub fn with(mut self, fixtures: &[(FixtureKind, usize)]) -> Self {
        self.storey_mut().fixtures = fixtures.iter().map(|&(kind, pier)| Fixture::new(kind, pier)).collect();
        self.themed(Theme::Kitchen)
    }

    pub fn themed(mut self, theme: Theme) -> Self {
        self.storey_mut().theme = theme;
        self
    }

    pub fn holding(mut self, drops: u32) -> Self {
        self.tower.hero.hands.magic = drops;
        self
    }

    /// Alarms a guard, with a clue where it stands.
    pub fn rouse(&mut self, fighter: usize) {
        let feet = self.fighter(fighter).feet;
        self.guard_mut(fighter).mind.alarm(feet, fighter);
    }

    /// Presses a button for a moment, lets go, and waits so many ticks.
    pub fn tap(&mut self, word: Input, ticks: u32) -> &mut Self {
        self.hold(word, 3).hold(IDLE, ticks)
    }

    /// The tower's own events so far.
    pub fn own(&self) -> impl Iterator<Item = TowerEvent> {
        self.story.iter().filter_map(|(event, _)| if let Event::Own(own) = event { Some(*own) } else { None })
    }

    /// The radius of each noise so far.
    pub fn noises(&self) -> Vec<f32> {
        self.own()
            .filter_map(|event| if let TowerEvent::Noise { radius, .. } = event { Some(radius) } else { None })
            .collect()
    }

    /// Whether a guard has had any suspicion of the hero.
    pub fn was_noticed(&self) -> bool {
        self.own().any(|event| matches!(event, TowerEvent::Suspect { .. } | TowerEvent::Alarm { .. }))
    }

    pub fn drops(&self) -> u32 {
        self.tower.hero.hands.magic
    }

    pub fn storey_mut(&mut self) -> &mut Storey {
        let floor = self.body().floor;
        &mut self.tower.building.floor_mut(floor).storey
    }

    /// Sets the hero down at rest on its floor, facing right.
    pub fn at(self, track: Track, x: f32) -> Self {
        let floor = self.body().floor;
        self.on(floor, track, x)
    }

    pub fn on(mut self, floor: u32, track: Track, x: f32) -> Self {
        self.tower.hero.body = Climber::at(floor, track, x, &self.tower.building);
        (self.tower.combat.fighters[HERO].feet, self.tower.hero.perch) = (self.feet(), None);
        self
    }

    /// Adds a guard on its round to a floor. Returns its fighter.
    pub fn enlist(&mut self, floor: u32, kind: GuardKind, point: Cell, sign: f32) -> usize {
        let (fighters, building) = (&mut self.tower.combat.fighters, &mut self.tower.building);
        let fighter = fighters.len();
        fighters.push(kind.fighter(point.middle(building.level(floor)), Vec3::X * sign));
        let floor = building.floor_mut(floor);
        floor.guards.push(Guard::new(kind, fighter, point, &floor.storey, seed(0), fighter as u32, &Params::default()));
        self.tower.combat = Combat::new(std::mem::take(fighters)).with_headroom(UNIT / 2.0);
        fighter
    }

    /// Adds one to the hero's floor who stands and looks toward a sign of x.
    pub fn post(&mut self, kind: GuardKind, point: Cell, sign: f32) -> usize {
        let fighter = self.enlist(self.body().floor, kind, point, sign);
        let guard = self.guard_mut(fighter);
        guard.weights = Behaviour::ALL.map(|behaviour| f32::from(behaviour == Behaviour::Look));
        guard.round.glance = sign;
        self.sentries.push(fighter);
        fighter
    }

    pub fn tick(&mut self, word: Input) {
        let mut log = EventLog::default();
        if !self.is_flooding {
            self.tower.water = self.tower.building.level(self.tower.tally.highest) - 3.0 * FLOOD.slack;
        }
        for fighter in self.sentries.clone() {
            self.guard_mut(fighter).round.pause = 3;
        }
        self.tower.tick(word, &mut log);
        self.story.extend(log.read_as::<TowerEvent>(&mut 0).map(|stamped| (stamped.event, self.tower.now())));
    }

    /// Plays a tick from which the hero takes no harm.
    pub fn endure(&mut self, word: Input) {
        let own = &mut self.tower.combat.fighters[HERO];
        own.health = own.build.health;
        self.tick(word);
    }

    pub fn body(&self) -> &Climber {
        &self.tower.hero.body
    }

    pub fn feet(&self) -> Vec3 {
        self.body().walker.feet
    }

    pub fn storey(&self) -> &Storey {
        &self.tower.floor().storey
    }

    pub fn set_door(&mut self, column: usize, is_open: bool) {
        let floor = self.body().floor;
        self.tower.building.floor_mut(floor).storey.set_door(column, is_open);
    }

    pub fn fighter(&self, fighter: usize) -> &Fighter {
        &self.tower.combat.fighters[fighter]
    }

    pub fn guard(&self, fighter: usize) -> &Guard {
        self.tower.building.floors.iter().flat_map(|floor| &floor.guards).find(|one| one.fighter == fighter).unwrap()
    }

    pub fn guard_mut(&mut self, fighter: usize) -> &mut Guard {
        let floors = self.tower.building.floors.iter_mut();
        floors.flat_map(|floor| &mut floor.guards).find(|one| one.fighter == fighter).unwrap()
    }
}
