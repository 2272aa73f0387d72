//! Builds small courses for the tests, and runs on them.

use glam::Vec3;
use headwater::math::Seed;
use headwater::sim::motion::World;
use headwater::sim::{Button, EventLog, Input, TICK_RATE};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::level::{Corridor, Layout, Obstacle, Tile, world_of};
use headwater::stages::rooftops::sim::proof::{Spot, Timings};
use headwater::stages::rooftops::sim::tuning::STANDING;
use headwater::stages::rooftops::sim::{Params, Runner, census};

pub const IDLE: Input = Input(0);
pub const LEFT: Input = Input::axes(-127, 0);
pub const RIGHT: Input = Input::axes(127, 0);
pub const JUMP: Input = IDLE.with(Button::Jump);
pub const DUCK: Input = IDLE.with(Button::Duck);

/// Ticks in a minute.
pub const MINUTE: u32 = 60 * TICK_RATE;

/// One row, a word a lane: the roof's level, then `/` for a ramp, `h` a hurdle, `=` a beam, `#` a
/// blocker, and `d` a door or `c` a corridor, with its floor's level.
pub fn tiles(row: &str) -> Vec<Tile> {
    let tile = |word: &str| {
        let level = |i: usize| word.as_bytes()[i] - b'0';
        let kinds = [('h', Obstacle::Hurdle), ('=', Obstacle::Beam), ('#', Obstacle::Blocker)];
        Tile {
            height: level(0),
            ramp: word.contains('/'),
            corridor: word.find(['d', 'c']).map(|i| Corridor { floor: level(i + 1), door: word.contains('d') }),
            obstacle: kinds.into_iter().find(|(sign, _)| word.contains(*sign)).map(|(_, kind)| kind),
        }
    };
    row.split_whitespace().map(tile).collect()
}

/// Rows with `>` between them, numbered from `first`.
pub fn layout(first: i32, rows: &str) -> Layout {
    let mut rows = rows.split('>').map(tiles);
    let mut layout = Layout::new(first, rows.next().unwrap());
    rows.for_each(|row| layout.push(row));
    layout
}

/// The runner's timings at the default settings.
pub fn timings() -> Timings {
    Timings::measure(&Params::default())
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
    log: EventLog,
}

impl Trial {
    /// At the start of `rows`, in `lane`, at 12 m/s. The last row carries on for some way.
    pub fn new(rows: &str, lane: usize) -> Self {
        let mut layout = layout(0, rows);
        for _ in 0..6 {
            layout.push(layout.last().tiles.iter().map(|tile| tile.continued()).collect());
        }
        Self::at(&layout, Spot { slice: 0, lane, indoors: false })
    }

    /// At a spot, whose row begins at z = 0.
    pub fn at(layout: &Layout, spot: Spot) -> Self {
        let world = world_of(layout, spot.row());
        let height = spot.floor(layout).unwrap() + STANDING.skin;
        let feet = Vec3::new(layout.lane_x(spot.lane), height, -spot.along());
        let runner = Runner::new(layout.lanes(), spot.lane, feet, &world);
        Self { runner, speed: 12.0, world, log: EventLog::default() }
    }

    /// Holds `input` for some ticks, or up to a crash.
    pub fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if !self.runner.crashed() {
                self.runner.tick(input, self.speed, &self.world, &mut self.log);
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

    pub fn is_unhurt(&self) -> bool {
        !self.runner.crashed() && self.count(Event::Stumble) == 0
    }
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
