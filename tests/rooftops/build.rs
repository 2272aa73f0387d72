//! Builds small courses for the tests, and runs on them.

use glam::Vec3;
use headwater::math::Seed;
use headwater::sim::motion::World;
use headwater::sim::settings::Tunable;
use headwater::sim::{Button, EventLog, Input, TICK_RATE};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::level::{
    Corridor, Course, Itinerary, Layout, Lesson, Obstacle, Opening, Ride, RideKind, Tile, world_of,
};
use headwater::stages::rooftops::sim::proof::{Spot, Timings};
use headwater::stages::rooftops::sim::tuning::STANDING;
use headwater::stages::rooftops::sim::{Params, Runner, Speed, census};

pub const IDLE: Input = Input(0);
pub const LEFT: Input = Input::axes(-127, 0);
pub const RIGHT: Input = Input::axes(127, 0);
pub const JUMP: Input = IDLE.with(Button::Jump);
pub const DUCK: Input = IDLE.with(Button::Duck);

/// Ticks in a minute.
pub const MINUTE: u32 = 60 * TICK_RATE;

/// One row, a word a lane: the roof's level, then `/` for a ramp, `h` a hurdle, `=` a beam, `#` a
/// blocker, `v` a crate, `g` a gap, `_` a sheer drop, `|` a wall to run along, `~` a zip line, `^` an awning, and `d` a
/// door or `c` a corridor, with its floor's level.
pub fn tiles(row: &str) -> Vec<Tile> {
    let tile = |word: &str| {
        let level = |i: usize| word.as_bytes()[i] - b'0';
        let kinds = [
            ('h', Obstacle::Hurdle),
            ('=', Obstacle::Beam),
            ('#', Obstacle::Blocker),
            ('v', Obstacle::Crate),
            ('g', Obstacle::Gap),
            ('_', Obstacle::SheerDrop),
        ];
        let rides = [('|', RideKind::WallRun), ('~', RideKind::ZipLine), ('^', RideKind::Bounce)];
        Tile {
            height: level(0),
            ramp: word.contains('/'),
            corridor: word.find(['d', 'c']).map(|i| Corridor { floor: level(i + 1), door: word.contains('d') }),
            ride: rides.into_iter().find(|(sign, _)| word.contains(*sign)).map(|(_, kind)| Ride::over(level(0), kind)),
            ..Tile::default()
        }
        .with(kinds.into_iter().find(|(sign, _)| word.contains(*sign)).map(|(_, kind)| kind), 12.0)
    };
    row.split_whitespace().map(tile).collect()
}

/// Rows with `>` between them, numbered from `first`.
pub fn layout(first: i32, rows: &str) -> Layout {
    let mut rows = rows.split('>').map(tiles);
    let mut layout = Layout::new(first, rows.next().unwrap(), Itinerary::default());
    rows.for_each(|row| layout.push(row));
    layout
}

/// The runner's timings at the default settings.
pub fn timings() -> Timings {
    Timings::measure(&Params::default())
}

/// The defaults, changed as `given`.
pub fn read(given: &serde_json::Value) -> Params {
    Params::read(given).unwrap()
}

/// Settings whose top speed is the 22 m/s that the written cases are for.
pub fn brisk() -> Params {
    let mut params = Params::default();
    params.speed = Speed { start: 10.0, top: 22.0, reached_at: 3400.0 };
    params
}

/// A seed whose lessons are a blocker, hurdles and beams, in that order.
pub fn plain_opening() -> String {
    let is_plain = |seed: &String| {
        let lessons = Opening::new(Seed::from_text(seed), &Params::default()).lessons().map(|(lesson, _)| lesson);
        let level = || generated(seed, 3, 10);
        lessons == [Lesson::Dodge, Lesson::Jump, Lesson::Slide, Lesson::Dive]
            && [6, 9].map(|row| level().tile(row, 0).obstacle) == [Some(Obstacle::Hurdle), Some(Obstacle::Beam)]
    };
    (0..).map(|number: u32| number.to_string()).find(is_plain).unwrap()
}

pub fn generated(seed: &str, lanes: usize, rows: i32) -> Layout {
    census::generate(Seed::from_text(seed), Params::with_lanes(lanes), rows, &timings())
}

/// The real runner on a course.
pub struct Trial {
    pub runner: Runner,
    /// Metres a second.
    pub speed: f32,
    world: World,
    layout: Layout,
    origin: i32,
    log: EventLog,
}

impl Trial {
    /// At the start of `rows`, in `lane`, at 12 m/s. The last row carries on for some way.
    pub fn new(rows: &str, lane: usize) -> Self {
        let mut layout = layout(0, rows);
        for _ in 0..6 {
            layout.push(layout.last().tiles.iter().map(|tile| tile.continued()).collect());
        }
        Self::at(&layout, Spot { slice: 0, lane, off_roof: false })
    }

    /// At a spot on a roof or in a corridor, whose row begins at z = 0.
    pub fn at(layout: &Layout, spot: Spot) -> Self {
        let world = world_of(layout, spot.row());
        let height = spot.floor(layout).unwrap() + STANDING.skin;
        let feet = Vec3::new(layout.lane_x(spot.lane), height, -spot.along());
        let runner = Runner::new(layout.lanes(), spot.lane, feet, &world);
        Self { runner, speed: 12.0, world, layout: layout.clone(), origin: spot.row(), log: EventLog::default() }
    }

    /// Holds `input` for some ticks, or up to a crash.
    pub fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if !self.runner.crashed() {
                let course = Course { world: &self.world, layout: &self.layout, origin: self.origin };
                self.runner.tick(input, self.speed, course, &mut self.log);
            }
        }
        self
    }

    pub fn tap(&mut self, input: Input) -> &mut Self {
        self.hold(input, 1)
    }

    /// Holds `input` until `done` or a crash, and counts the ticks.
    #[track_caller]
    pub fn ticks_until(&mut self, input: Input, done: impl Fn(&Runner) -> bool) -> u32 {
        (1..MINUTE).find(|_| done(&self.tap(input).runner) || self.runner.crashed()).expect("the runner is stuck")
    }

    /// Runs on, hands off, to `metres` from the start.
    #[track_caller]
    pub fn run_to(&mut self, metres: f32) -> &mut Self {
        self.ticks_until(IDLE, |runner| -runner.feet().z >= metres);
        self
    }

    /// Metres that the feet are above level 0.
    pub fn height(&self) -> f32 {
        self.runner.feet().y - STANDING.skin
    }

    pub fn count(&self, event: Event) -> usize {
        self.log.read_as::<RooftopsEvent>(&mut 0).filter(|stamped| stamped.event == event).count()
    }

    pub fn did(&self, event: RooftopsEvent) -> usize {
        self.count(Event::Own(event))
    }

    pub fn is_unhurt(&self) -> bool {
        !self.runner.crashed() && self.count(Event::Stumble) == 0
    }
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
