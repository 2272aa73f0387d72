//! How long each move takes, measured by running the real runner on a test floor.

use crate::math::{Bounds, smoothstep};
use crate::sim::motion::{Shape, World};
use crate::sim::{Button, EventLog, Input, Ticks};
use crate::stages::rooftops::sim::level::{Course, Itinerary, Layout, Tile};
use crate::stages::rooftops::sim::tuning::{LANE_WIDTH, LEVEL_HEIGHT, NOTICE, ROW_LENGTH, STANDING, TELL, TOP_LEVEL};
use crate::stages::rooftops::sim::{Params, Runner, Speed};
use glam::{FloatExt, Vec3};
use serde::Serialize;

/// Seconds that the longest move can take: a jump from the top level to the lowest, by way of ledges.
const LONGEST_MOVE: f32 = 1.8;
/// Seconds before a row from which it can affect a runner: twice the reaction time, and a jump.
const AT_STAKE: f32 = 2.25;
/// The least speed, in metres a second, used to turn seconds into rows. Part of each reach is fixed in metres, so a
/// slower run needs as many rows.
const BRISK: f32 = 22.0;

/// The runner's moves, tick by tick. None depends on the speed but the fall, which is measured at
/// the slowest, where the capsule is longest in rolling off the ledge.
#[derive(Clone, Debug, Serialize)]
pub struct Timings {
    /// How fast each row is run.
    pub speed: Speed,
    /// Metres ahead beyond which nothing counts as seen.
    pub sight: f32,
    /// Metres from the start at which the tells are shortest.
    hardest_at: f32,
    /// Metres above the take-off after each tick of a held jump.
    jump: Vec<f32>,
    /// Metres above the ledge after each tick of a fall, from the tick on which the runner's middle passes the edge.
    fall: Vec<f32>,
    /// Ticks into a change of lane at which the runner first reaches into the new lane.
    pub enters_lane: Ticks,
    /// Ticks into it at which the runner is wholly out of the old one.
    pub leaves_lane: Ticks,
    /// Ticks that the whole change takes.
    pub lane_change: Ticks,
    /// Ticks that a slide lasts.
    pub slide: Ticks,
}

impl Timings {
    /// Times every move.
    pub fn measure(params: &Params) -> Self {
        let trial = |input, length| trial(input, length, params.speed.start);
        let ledge = 1e-3;
        let deepest = -f32::from(TOP_LEVEL + 1) * LEVEL_HEIGHT;
        let heights = |input| trial(input, ledge).map(|runner| runner.feet().y).take_while(|y| *y > deepest).collect();
        let ticks_until =
            |input, done: &dyn Fn(&Runner) -> bool| 1 + trial(input, 100.0).take_while(|r| !done(r)).count() as Ticks;
        let (right, edge, girth) = (Input::axes(i8::MAX, 0), LANE_WIDTH / 2.0, STANDING.radius + STANDING.skin);
        Self {
            speed: params.speed,
            sight: params.pop_up.distance,
            hardest_at: params.hardest_at(),
            jump: heights(Input::default().with(Button::Jump)),
            fall: heights(Input::default()),
            enters_lane: ticks_until(right, &|runner| runner.feet().x + girth > edge),
            leaves_lane: ticks_until(right, &|runner| runner.feet().x - girth > edge),
            lane_change: ticks_until(right, &Runner::is_settled),
            slide: ticks_until(Input::default().with(Button::Duck), &Runner::is_settled),
        }
    }

    /// Metres before a row's moving threat at which it shows where it will be.
    pub fn tell(&self, row: i32) -> f32 {
        self.shortening(TELL, row)
    }

    /// Metres that a runner is given to notice a row's threat once it has come into view.
    pub fn notice(&self, row: i32) -> f32 {
        self.shortening(NOTICE, row)
    }

    /// Metres that are run at a row in a time which goes from the `first` seconds to the `last` as the run grows hard.
    fn shortening(&self, [first, last]: [f32; 2], row: i32) -> f32 {
        first.lerp(last, smoothstep(0.0, self.hardest_at, row as f32 * ROW_LENGTH)) * self.speed.at(row)
    }

    /// Rows that the longest move can span.
    pub fn longest_move(&self) -> i32 {
        self.rows_in(LONGEST_MOVE)
    }

    /// Rows before a new one whose spots it could leave with no way on.
    pub fn rows_at_stake(&self) -> i32 {
        self.rows_in(AT_STAKE)
    }

    fn rows_in(&self, seconds: f32) -> i32 {
        libm::ceilf(seconds * self.speed.top.max(BRISK) / ROW_LENGTH) as i32
    }

    /// Metres above the take-off, `ticks` after leaving the ground by a jump or a fall.
    pub fn height(&self, jumped: bool, ticks: Ticks) -> f32 {
        let arc = if jumped { &self.jump } else { &self.fall };
        arc.get(ticks as usize).copied().unwrap_or(f32::NEG_INFINITY)
    }
}

/// The runner after each tick of holding `input`, on a floor that ends `length` metres ahead.
fn trial(input: Input, length: f32, speed: f32) -> impl Iterator<Item = Runner> {
    let mut world = World::default();
    let floor = Bounds::between(Vec3::new(-10.0, -1.0, 10.0), Vec3::new(10.0, -STANDING.skin, -length));
    world.insert(Shape::Box(floor));
    let mut runner = Runner::new(3, 1, Vec3::ZERO, &world);
    let layout = Layout::new(0, vec![Tile::roof(0); 3], Itinerary::default());
    let mut events = EventLog::default();
    std::iter::repeat_with(move || {
        runner.tick(input, speed, Course { world: &world, layout: &layout, origin: 0 }, &mut events);
        runner.clone()
    })
}
