//! What the tests set their scenes with.

use headwater::math::Seed;
use headwater::sim::settings::Tunable;
use headwater::sim::{Button, EventLog, Input, TICK_RATE};
use headwater::stages::river::sim::bots::{self, Strength};
use headwater::stages::river::sim::course::{Country, Course, Kind, PIECES, Plan, Reach};
use headwater::stages::river::sim::events::{Event, RiverEvent};
use headwater::stages::river::sim::{Fish, Opponent, Params, Racer, River};
use serde_json::json;

pub const SECOND: u32 = TICK_RATE;
pub const MINUTE: u32 = 60 * SECOND;
pub const IDLE: Input = Input(0);
pub const LEFT: Input = Input::axes(-127, 0);
pub const RIGHT: Input = Input::axes(127, 0);
pub const DIVE: Input = Input::axes(0, -127);
pub const RISE: Input = Input::axes(0, 127);
pub const LEAP: Input = IDLE.with(Button::Jump);
pub const HOLD_BACK: Input = IDLE.with(Button::Duck);

/// Events in the usual course.
pub const EVENTS: u32 = 9;
pub const SECOND_PLAYER: Option<Opponent> = Some(Opponent::Player);

pub fn alone() -> Params {
    Params::of(EVENTS, None)
}

pub fn field() -> Params {
    Params { has_field: true, ..alone() }
}

pub fn pair() -> Params {
    Params::of(EVENTS, SECOND_PLAYER)
}

pub fn plan(number: u32, events: u32) -> Plan {
    Plan { seed: seed(number), recipe: Params::of(events, None).recipe }
}

/// The seeds whose rivers have no bars, floes or rafts in them.
pub fn in_spate() -> impl Iterator<Item = u32> {
    (0..).filter(|number| plan(*number, EVENTS).country() == Country::Spate)
}

pub fn seed(number: u32) -> Seed {
    Seed::from_text(&format!("test-{number}"))
}

/// A whole course at once.
pub fn reaches(number: u32, events: u32) -> Vec<Reach> {
    plan(number, events).reaches().collect()
}

/// The settings of a course with just these pieces.
pub fn just(pieces: &[&str]) -> Params {
    Params::read(&json!({ "pieces": pieces })).unwrap()
}

/// A seed's first reach of a kind, and the course round it.
pub fn course_at(number: u32, kind: Kind) -> (Course, Reach) {
    let piece = PIECES.iter().find(|row| kind == Kind::Event(row.kind));
    let plan = Plan { seed: seed(number), recipe: piece.map_or_else(alone, |row| just(&[row.name])).recipe };
    let reach = plan.reaches().find(|reach| reach.kind == kind).unwrap();
    let mut course = Course::new(plan);
    while course.follow(&[[0.0, reach.start()]]) {}
    (course, reach)
}

/// A racer that is long under way, at a place of the test's choosing.
pub fn racer_at(number: usize, course: &Course, distance: f32, across: f32) -> Racer {
    let mut racer = River::new(seed(0), pair()).racers()[number].clone();
    (racer.fish, racer.since_restart) = (Fish::new(course, distance, across), MINUTE);
    racer.fish.velocity *= 2.0;
    racer
}

/// Holds a word down, and returns what happened.
pub fn swim(fish: &mut Fish, course: &Course, word: Input, ticks: u32) -> Vec<Event> {
    let mut log = EventLog::default();
    (0..ticks).for_each(|_| fish.tick(word, course, &mut log));
    log.read_as::<RiverEvent>(&mut 0).map(|stamped| stamped.event).collect()
}

pub fn bot(river: &River, racer: usize) -> Input {
    bots::steady(river, racer, Strength::Fierce)
}

/// Plays until `is_done`, and says whether that came within `ticks`.
pub fn play_until(
    river: &mut River,
    ticks: u32,
    mut word: impl FnMut(&River, usize) -> Input,
    mut is_done: impl FnMut(&River) -> bool,
) -> bool {
    let mut log = EventLog::default();
    (0..ticks).any(|_| {
        let words: Vec<Input> = (0..river.contenders().len()).map(|racer| word(river, racer)).collect();
        river.tick(&words, &mut log);
        is_done(river)
    })
}

pub fn is_won(river: &River) -> bool {
    river.winner().is_some()
}

#[track_caller]
pub fn assert_near(value: f32, wanted: f32, within: f32) {
    assert!((value - wanted).abs() <= within, "{value} is not within {within} of {wanted}");
}
