//! The rooftops' bots. Each sees the level, and produces the same input word as a player.

mod human;

pub use human::Human;

use super::Rooftops;
use super::level::{Answer, Threat, ThreatKind};
use super::proof::{Action, Manner, MoveTracer, Plan, SLICE, SLICES, Spot, sees};
use super::tuning::{REACTION, ROLL, ROW_LENGTH, STANDING};
use crate::sim::{Button, Input, TICK};
use glam::Vec3;

/// Metres above the roof at which the expert tucks for a roll. Any higher, and the dive would shorten its fall.
const TUCK: f32 = 0.5;

/// The lane that a bot would like to be in at a row.
type Wish = fn(&Rooftops, i32) -> Option<usize>;

/// The bot that plays the title screen and the tests. It follows the drops and never errs.
pub fn steady(run: &Rooftops) -> Input {
    act(run, Manner::SAFE, lane_of_drops, |spot, threat| knows(run, spot, threat))
}

/// A bot that goes for every pearl and pickup, seeks out obstacles to cut fine, and rolls out of every drop.
pub fn expert(run: &Rooftops) -> Input {
    let runner = run.runner();
    let to_land = run.track().world().ray(runner.feet(), Vec3::NEG_Y, TUCK).map(|hit| hit.distance - STANDING.skin);
    // A dive from too low to roll would only leave it sliding.
    if !runner.is_low() && to_land.is_some_and(|metres| runner.fallen() + metres > ROLL.drop + TUCK / 2.0) {
        return word_for(Action::Slide);
    }
    act(run, Manner::DARING, richest_lane, |spot, threat| knows(run, spot, threat))
}

/// A bot that finds its way round walls, and takes no notice of obstacles.
pub fn careless(run: &Rooftops) -> Input {
    act(run, Manner::SAFE, lane_of_drops, |_, threat| threat.kind == ThreatKind::Wall)
}

/// A bot with no memory acts on the threats that are in view and on those within its reaction time, which the proof
/// guarantees that a player has seen.
fn knows(run: &Rooftops, spot: Spot, threat: Threat) -> bool {
    spot.distance_to(threat) < REACTION * run.row_speed()
        || sees(run.track().layout(), run.track().timings(), spot, threat)
}

fn act(run: &Rooftops, manner: Manner, wish: Wish, knows: impl Fn(Spot, Threat) -> bool) -> Input {
    match fresh_spot(run) {
        Some(spot) => {
            let known: Vec<_> = threats_ahead(run, spot).filter(|threat| knows(spot, *threat)).collect();
            word_for(choose(run, spot, manner, wish, &known))
        }
        None => follow_through(run),
    }
}

/// Holds the button for as long as a jump rises, and in flight steers for the drops.
fn follow_through(run: &Rooftops) -> Input {
    let (runner, layout) = (run.runner(), run.track().layout());
    if runner.flight().is_none() {
        return word_for(if runner.is_springing() { Action::Jump } else { Action::Run });
    }
    let places = run.track().drops().iter().map(|drop| run.track().place_of(drop) - runner.feet());
    let next = places.into_iter().find(|to| to.z < 0.0 && (0.0..1.0).contains(&to.y));
    // It lets go between presses.
    let is_in_lane = (runner.feet().x - layout.lane_x(runner.lane())).abs() < 0.01;
    word_for(match next.filter(|_| is_in_lane) {
        Some(to) if to.x < -1.0 => Action::Left,
        Some(to) if to.x > 1.0 => Action::Right,
        _ => Action::Run,
    })
}

fn lane_of_drops(run: &Rooftops, row: i32) -> Option<usize> {
    let mut in_row = run.track().drops().iter().filter(|drop| drop.row == row);
    in_row.find(|drop| -drop.offset.z >= ROW_LENGTH / 2.0).map(|drop| run.track().layout().lane_at(drop.offset.x))
}

/// The lane of a prize, or else of a ride, a high road or an obstacle that would add to the chain, or else of the drops.
fn richest_lane(run: &Rooftops, row: i32) -> Option<usize> {
    let (layout, drops) = (run.track().layout(), lane_of_drops(run, row));
    let prize = run.track().prizes().iter().find(|laid| laid.row == row).map(|laid| layout.lane_at(laid.offset.x));
    let lanes = || drops.into_iter().chain(0..layout.lanes());
    let has_ride = |lane: &usize| layout.tile(row, *lane).ride.is_some();
    let has_link = |lane: &usize| {
        let tile = layout.tile(row, *lane);
        tile.obstacle.is_some_and(|it| it.answer() != Answer::GoRound && !it.row().moves)
    };
    let height = |lane: &usize| layout.tile(row, *lane).height;
    let is_high = |lane: &usize| lanes().any(|other| height(&other) < height(lane));
    prize
        .or_else(|| lanes().find(has_ride))
        .or_else(|| lanes().find(is_high))
        .or_else(|| lanes().find(has_link))
        .or(drops)
}

/// The spot under the runner, whatever the runner is doing.
pub(super) fn spot_under(run: &Rooftops) -> Spot {
    let (track, feet, lane) = (run.track(), run.runner().feet(), run.runner().lane());
    let (row, along) = track.locate(feet);
    let tile = track.layout().tile(row, lane);
    let is_indoors = tile.corridor.is_some() && feet.y < tile.roof_at(0.0) - 1.0;
    let is_carried = run.runner().riding().is_some_and(|kind| kind.has_spots());
    Spot { slice: row * SLICES + (along / SLICE) as i32, lane, off_roof: is_indoors || is_carried }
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

/// The best action for a bot that knows only some of the `threats` ahead.
fn choose(run: &Rooftops, spot: Spot, manner: Manner, wish: Wish, threats: &[Threat]) -> Action {
    let (track, horizon) = (run.track(), horizon(run));
    // A bit for each threat of each row: the tracer asks far too often for a search.
    let mut known = vec![0_u16; horizon as usize + 2];
    let bit = |threat: Threat| 1 << (2 * threat.lane + usize::from(threat.kind == ThreatKind::Wall));
    for &threat in threats {
        known[(threat.row - spot.row()) as usize] |= bit(threat);
    }
    let heeds =
        |threat: Threat| known.get((threat.row - spot.row()) as usize).is_some_and(|row| row & bit(threat) != 0);
    let tracer = MoveTracer { layout: track.layout(), timings: track.timings(), heeds: &heeds };
    let wanted: Vec<_> = (spot.row()..=spot.row() + horizon).map(|row| wish(run, row)).collect();
    let routes = track.routes().as_known(&tracer, spot.slice..spot.slice + horizon * SLICES);
    Plan::by(manner, &routes, spot.slice, &tracer, &|row| *wanted.get((row - spot.row()) as usize)?).best(spot)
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
