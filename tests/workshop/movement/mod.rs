//! The settings of the movement, and the yard. This file holds what their tests share.

mod effects;
mod live;
mod ranges;
mod yard;

use crate::build::{any_params, options};
use glam::Vec3;
use headwater::game::{Game, ModeParams, Options};
use headwater::math::{Seed, Stream, direction};
use headwater::sim::motion::Collider;
use headwater::sim::settings::{Tunable, describe};
use headwater::sim::{Button, EventLog, Input, Status, TICK_RATE};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent};
use headwater::stages::highlands::sim::land::{COURT, TrialKind};
use headwater::stages::highlands::sim::{HERO, Highlands, Params, Traveller, bots};
use serde_json::{Value, json};
use std::sync::LazyLock;

const SECOND: u32 = TICK_RATE;
const IDLE: Input = Input(0);
const FORWARD: Input = Input::axes(0, 127);

static YARD: LazyLock<Highlands> = LazyLock::new(|| Highlands::with(seed(), read(&json!({ "yard": true }))));
static LAND: LazyLock<Highlands> = LazyLock::new(|| Highlands::new(seed()));

fn seed() -> Seed {
    Seed::from_text("movement")
}

fn read(params: &Value) -> Params {
    let ModeParams::Highlands(params) = options("highlands", "", params).params else { unreachable!() };
    *params
}

fn yard(params: &Value) -> Highlands {
    let mut yard = YARD.clone();
    yard.tune(&read(params));
    yard
}

fn place(highlands: &mut Highlands, feet: Vec3, facing: Vec3) {
    highlands.hero.body = Traveller::with(highlands.hero.body.movement, feet + Vec3::Y * 0.02, highlands.world());
    (highlands.combat.fighters[HERO].feet, highlands.combat.fighters[HERO].facing) = (feet, facing);
}

fn feet(highlands: &Highlands) -> Vec3 {
    highlands.hero.body.walker.feet
}

/// Plays a tick, and returns what happened.
fn step(highlands: &mut Highlands, word: Input) -> Vec<Event> {
    let mut log = EventLog::default();
    highlands.tick(word, &mut log);
    log.read_as::<HighlandsEvent>(&mut 0).map(|stamped| stamped.event).collect()
}

/// Holds a word, and returns the most metres by which the feet were above the court.
fn hold(highlands: &mut Highlands, word: Input, ticks: u32) -> f32 {
    let height = |_| {
        step(highlands, word);
        feet(highlands).y - COURT.y
    };
    (0..ticks).map(height).fold(f32::MIN, f32::max)
}

#[track_caller]
fn assert_near(value: f32, wanted: f32, within: f32) {
    assert!((value - wanted).abs() <= within, "{value} is not within {within} of {wanted}");
}
