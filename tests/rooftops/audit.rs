//! Checks of a level that do not trust its generator. The Workshop's tests use them too.

use super::build::*;
use headwater::math::Seed;
use headwater::sim::TICK;
use headwater::stages::rooftops::sim::level::{Generator, Layout};
use headwater::stages::rooftops::sim::proof::{Action, End, MoveTracer, Plan, Routes, SLICE, SLICES, Spot, Timings};
use headwater::stages::rooftops::sim::tuning::{REACTION, ROW_LENGTH};
use headwater::stages::rooftops::sim::{Params, Speed};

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
    let reach = timings.longest_move() + 2;
    let mut near = Layout::new(row - 1, level.rows().nth(row as usize).unwrap().tiles.clone());
    level.rows().skip(row as usize + 1).take(reach as usize + 1).for_each(|row| near.push(row.tiles.clone()));
    let routes = Routes::chart(&MoveTracer::full(&near, timings), row * SLICES..(row + reach) * SLICES);
    let plan = Plan::laziest(&routes);
    for spot in routes.spots_in(row * SLICES..(row + 1) * SLICES) {
        for (action, end) in routes.moves(spot) {
            let End::At(to) = end else { continue };
            for is_late in [false, true].into_iter().filter(|_| plan.cost(to).is_finite()) {
                make_as_proven(&near, spot, action, to, timings.speed, is_late && action != Action::Run)?;
            }
        }
    }
    Ok(())
}

/// The runner makes `action` on its first tick in the spot's slice, or its last, and runs on to
/// where the proof says that it ends.
fn make_as_proven(
    layout: &Layout,
    from: Spot,
    action: Action,
    to: Spot,
    speed: Speed,
    is_late: bool,
) -> Result<(), String> {
    let mut trial = Trial::at(layout, from);
    trial.speed = speed.at(from.row());
    if is_late {
        trial.hold(IDLE, (SLICE / (trial.speed * TICK)) as u32);
    }
    match action {
        Action::Run => &mut trial,
        Action::Left => trial.tap(LEFT),
        Action::Right => trial.tap(RIGHT),
        Action::Jump => trial.hold(JUMP, 25),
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
    if trial.is_unhurt() && trial.runner.lane() == to.lane && is_on_floor {
        return Ok(());
    }
    let (feet, is_unhurt) = (trial.runner.feet(), trial.is_unhurt());
    Err(format!("{action:?} from {from:?} to {to:?} ends at {feet}; late: {is_late}, unhurt: {is_unhurt}"))
}
