//! Checks of a level that do not trust its generator. The Workshop's tests use them too.

use super::build::*;
use headwater::math::Seed;
use headwater::sim::TICK;
use headwater::stages::rooftops::sim::level::{Generator, Layout};
use headwater::stages::rooftops::sim::proof::{Action, End, MoveTracer, Plan, Routes, SLICE, SLICES, Spot, Timings};
use headwater::stages::rooftops::sim::tuning::{FLOW, REACTION, ROW_LENGTH};
use headwater::stages::rooftops::sim::{Params, Speed};

/// Each move is made early and late in its slice, with no flow and in full flow.
const CASES: [(bool, f32); 4] = [(false, 1.0), (true, 1.0), (false, FLOW.top_rush), (true, FLOW.top_rush)];

/// Whether no new row takes away a way on from beyond the reaction distance. This charts afresh, and
/// so does not trust the chart that the generator keeps and revises.
pub fn keeps_ways_on(seed: &str, params: Params, rows: i32) -> Result<(), String> {
    let timings = Timings::measure(&params);
    let (mut generator, mut layout) = Generator::new(Seed::from_text(seed), params, &timings);
    let mut before = Plan::laziest(&Routes::of(&layout, &timings));
    for row in 0..rows {
        layout.forget_before(row - timings.rows_at_stake() - 3);
        generator.extend(&mut layout, &timings);
        let routes = Routes::of(&layout, &timings);
        let after = Plan::laziest(&routes);
        let is_lost = |spot: &Spot| before.cost(*spot).is_finite() && after.cost(*spot).is_infinite();
        for spot in routes.spots().filter(|spot| spot.row() < row).filter(is_lost) {
            if !layout.threats(row).any(|threat| spot.distance_to(threat) < REACTION * params.speed.at(row)) {
                return Err(format!("row {row} leaves no way on from {spot:?}"));
            }
        }
        before = after;
    }
    Ok(())
}

/// Whether the real runner can make every move from `row` of a whole `level` that the proof relies on.
pub fn moves_can_be_made(level: &Layout, timings: &Timings, row: i32) -> Result<(), String> {
    let reach = timings.longest_move() + 6;
    let mut near = Layout::new(row - 1, level.rows().nth(row as usize).unwrap().tiles.clone(), level.itinerary());
    level.rows().skip(row as usize + 1).take(reach as usize + 1).for_each(|row| near.push(row.tiles.clone()));
    let routes = Routes::chart(&MoveTracer::full(&near, timings), row * SLICES..(row + reach) * SLICES);
    let plan = Plan::laziest(&routes);
    // A ride is checked from where it is joined, to its end.
    let is_riding = |spot: &Spot| spot.off_roof && near.tile(row, spot.lane).ride.is_some();
    for spot in routes.spots_in(row * SLICES..(row + 1) * SLICES).filter(|spot| !is_riding(spot)) {
        for (action, end) in routes.moves(spot) {
            let End::At(to) = end else { continue };
            let to = ridden_out(&near, &routes, to);
            for (is_late, rush) in CASES.into_iter().filter(|_| plan.cost(to).is_finite()) {
                make_as_proven(&near, [spot, to], action, timings.speed, (is_late && action != Action::Run, rush))?;
            }
        }
    }
    Ok(())
}

/// Where a runner at `spot` is once any ride that it is on has ended, or the chart has.
fn ridden_out(layout: &Layout, routes: &Routes, mut spot: Spot) -> Spot {
    while spot.off_roof && layout.tile(spot.row(), spot.lane).ride.is_some() && spot.slice < routes.slices().end {
        let End::At(next) = routes.end_of(spot, Action::Run) else { break };
        spot = next;
    }
    spot
}

/// The runner makes `action` on its first tick in the spot's slice, or its last, and runs on to
/// where the proof says that it ends.
fn make_as_proven(
    layout: &Layout,
    [from, to]: [Spot; 2],
    action: Action,
    speed: Speed,
    (is_late, rush): (bool, f32),
) -> Result<(), String> {
    let mut trial = Trial::at(layout, from);
    (trial.speed, trial.runner.rush) = (speed.at(from.row()), rush);
    if is_late {
        trial.hold(IDLE, (SLICE / (trial.speed * rush * TICK)) as u32);
    }
    match action {
        Action::Run => &mut trial,
        Action::Left => trial.tap(LEFT),
        Action::Right => trial.tap(RIGHT),
        Action::Jump => trial.hold(JUMP, 22),
        Action::Slide => trial.tap(DUCK),
    };
    for row in from.row()..=to.row() {
        let metres = (row - from.row()) as f32 * ROW_LENGTH + if row < to.row() { ROW_LENGTH } else { to.along() };
        if -trial.runner.feet().z < metres {
            trial.speed = speed.at(row);
            trial.run_to(metres);
        }
    }
    // A runner that has just passed a ledge is still rolling off it.
    let is_on_floor = (trial.height() - to.floor(layout).unwrap()).abs() < 0.4 || to.along() == 0.0;
    // A jump that the proof takes to land may be caught by a ride instead.
    let is_carried = trial.runner.riding().is_some_and(|ride| ride.has_spots());
    if trial.is_unhurt() && trial.runner.lane() == to.lane && (is_on_floor || is_carried) {
        return Ok(());
    }
    let (feet, is_unhurt) = (trial.runner.feet(), trial.is_unhurt());
    Err(format!(
        "{action:?} from {from:?} to {to:?} ends at {feet}; late: {is_late}, rush: {rush}, unhurt: {is_unhurt}"
    ))
}
