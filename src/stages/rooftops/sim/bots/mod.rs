//! The rooftops' bots. Each sees the level, and produces the same input word as a player.

mod human;

pub use human::Human;

use super::Rooftops;
use super::level::{Threat, ThreatKind};
use super::proof::{Action, MoveTracer, Plan, SLICE, SLICES, Spot, sees};
use super::tuning::{REACTION, ROW_LENGTH};
use crate::sim::{Button, Input, TICK};

/// The bot that plays the title screen and the tests. It follows the drops and never errs.
///
/// It has no memory, so it acts on the threats that are in view and on those within its reaction
/// time, which the proof guarantees a player has seen.
pub fn steady(run: &Rooftops) -> Input {
    let (layout, timings) = (run.track().layout(), run.track().timings());
    act(run, |spot, threat| spot.distance_to(threat) < REACTION * run.speed() || sees(layout, timings, spot, threat))
}

/// A bot that finds its way round walls, and takes no notice of obstacles.
pub fn careless(run: &Rooftops) -> Input {
    act(run, |_, threat| threat.kind == ThreatKind::Wall)
}

fn act(run: &Rooftops, knows: impl Fn(Spot, Threat) -> bool) -> Input {
    match fresh_spot(run) {
        Some(spot) => word_for(choose(run, spot, |threat| knows(spot, threat))),
        None => follow_through(run),
    }
}

/// Holds the button for as long as a jump rises.
fn follow_through(run: &Rooftops) -> Input {
    word_for(if run.runner().walker().rise > 0.0 { Action::Jump } else { Action::Run })
}

/// The spot under the runner, whatever the runner is doing.
fn spot_under(run: &Rooftops) -> Spot {
    let (track, feet, lane) = (run.track(), run.runner().feet(), run.runner().lane());
    let (row, along) = track.locate(feet);
    let tile = track.layout().tile(row, lane);
    let indoors = tile.corridor.is_some() && feet.y < tile.roof_at(0.0) - 1.0;
    Spot { slice: row * SLICES + (along / SLICE) as i32, lane, indoors }
}

/// The runner's spot, on the tick that it runs into it: one decision a slice is enough.
fn fresh_spot(run: &Rooftops) -> Option<Spot> {
    let (spot, feet) = (spot_under(run), run.runner().feet());
    let is_fresh = run.track().locate(feet).1 - spot.along() <= run.speed() * TICK;
    // Rolling off a ledge, the runner is on the ground but no longer on this slice's floor.
    let is_on_floor = spot.floor(run.track().layout()).is_some_and(|floor| (feet.y - floor).abs() < 0.5);
    (run.runner().is_settled() && is_fresh && is_on_floor).then_some(spot)
}

/// Rows that a bot plans ahead.
fn horizon(run: &Rooftops) -> i32 {
    run.track().timings().longest_move()
}

fn threats_ahead(run: &Rooftops, spot: Spot) -> impl Iterator<Item = Threat> {
    (spot.row()..=spot.row() + horizon(run) + 1).flat_map(|row| run.track().layout().threats(row))
}

fn choose(run: &Rooftops, spot: Spot, knows: impl Fn(Threat) -> bool) -> Action {
    let (track, horizon) = (run.track(), horizon(run));
    // A bit for each threat of each row: the tracer asks far too often for a search.
    let mut known = vec![0_u16; horizon as usize + 2];
    let bit = |threat: Threat| 1 << (2 * threat.lane + usize::from(threat.kind == ThreatKind::Wall));
    for threat in threats_ahead(run, spot).filter(|threat| knows(*threat)) {
        known[(threat.row - spot.row()) as usize] |= bit(threat);
    }
    let heeds =
        |threat: Threat| known.get((threat.row - spot.row()) as usize).is_some_and(|row| row & bit(threat) != 0);
    let tracer = MoveTracer { layout: track.layout(), timings: track.timings(), heeds: &heeds };
    let lane_of_drops = |row: i32| {
        let mut in_row = track.drops().iter().filter(|drop| drop.row == row);
        in_row.find(|drop| -drop.offset.z >= ROW_LENGTH / 2.0).map(|drop| track.layout().lane_at(drop.offset.x))
    };
    let wanted: Vec<_> = (spot.row()..=spot.row() + horizon).map(lane_of_drops).collect();
    let routes = track.routes().as_known(&tracer, spot.slice..spot.slice + horizon * SLICES);
    Plan::comfortable(&routes, spot.slice, &tracer, |row| *wanted.get((row - spot.row()) as usize)?).best(spot)
}

fn word_for(action: Action) -> Input {
    match action {
        Action::Run => Input::default(),
        Action::Left => Input::axes(-i8::MAX, 0),
        Action::Right => Input::axes(i8::MAX, 0),
        Action::Jump => Input::default().with(Button::Jump),
        Action::Slide => Input::default().with(Button::Duck),
    }
}
