//! Generated levels are fair, the proof's moves can really be made, and the level is not dull.

use crate::build::*;
use headwater::math::Seed;
use headwater::sim::TICK;
use headwater::sim::rooftops::Params;
use headwater::sim::rooftops::census::{Census, fewest_moves};
use headwater::sim::rooftops::level::{Generator, Layout};
use headwater::sim::rooftops::proof::{Action, End, Plan, Routes, SLICE, SLICES, Spot, Survey, Timings};
use headwater::sim::rooftops::tuning::{REACTION, ROW_LENGTH, speed_at};

/// This charts afresh, and so does not trust the chart that the generator keeps and revises.
#[test]
fn a_new_row_takes_away_no_way_on_from_beyond_the_reaction_distance() {
    let timings = Timings::measure();
    for lanes in Params::LANES {
        let (mut generator, mut layout) = Generator::new(Seed::from_text("fair"), lanes, &timings);
        for row in 0..450 {
            layout.forget_before(row - 8);
            let before = Plan::laziest(&Routes::of(&layout, &timings));
            generator.extend(&mut layout, &timings);
            let routes = Routes::of(&layout, &timings);
            let after = Plan::laziest(&routes);
            let is_lost = |spot: &Spot| before.cost(*spot).is_finite() && after.cost(*spot).is_infinite();
            for spot in routes.spots().filter(|spot| spot.row() < row).filter(is_lost) {
                let is_near = layout.threats(row).any(|threat| spot.distance_to(threat) < REACTION * speed_at(row));
                assert!(is_near, "{lanes} lanes, row {row}: {spot:?}");
            }
        }
    }
}

/// The runner makes `action` on its first tick in the spot's slice, or its last, and runs on to
/// where the proof says that it ends.
fn is_made_as_proven(layout: &Layout, from: Spot, action: Action, to: Spot, is_late: bool) -> bool {
    let mut trial = Trial::at(layout, from);
    trial.speed = speed_at(from.row());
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
    trial.run_to((to.row() - from.row()) as f32 * ROW_LENGTH + to.along());
    // A runner that has just passed a ledge is still rolling off it.
    let is_on_floor = (trial.height() - to.floor(layout).unwrap()).abs() < 0.4 || to.along() == 0.0;
    trial.is_unhurt() && trial.runner.lane() == to.lane && is_on_floor
}

#[test]
fn the_real_runner_can_make_every_move_that_the_proof_relies_on() {
    let timings = Timings::measure();
    let level = generated("sound", 3, 460);
    for row in (20..120).chain(350..450) {
        let mut near = Layout::new(row - 1, level.rows().nth(row as usize).unwrap().tiles.clone());
        level.rows().skip(row as usize + 1).take(7).for_each(|row| near.push(row.tiles.clone()));
        let routes = Routes::chart(&Survey::full(&near, &timings), row * SLICES..(row + 6) * SLICES);
        let plan = Plan::laziest(&routes);
        for spot in routes.spots_in(row * SLICES..(row + 1) * SLICES) {
            for (action, end) in routes.moves(spot) {
                let End::At(to) = end else { continue };
                for is_late in [false, true].into_iter().filter(|_| plan.cost(to).is_finite()) {
                    let is_made = is_made_as_proven(&near, spot, action, to, is_late && action != Action::Run);
                    assert!(is_made, "{action:?} from {spot:?} to {to:?}, late: {is_late}");
                }
            }
        }
    }
}

#[test]
fn forced_moves_are_those_of_the_laziest_route() {
    let forced = |rows: &str| {
        let layout = layout(0, &rows.replace('>', "> 0 0 0 > 0 0 0 >"));
        fewest_moves(&layout, &Timings::measure(), 0..layout.last().index + 1)
    };
    assert_eq!(forced("0 0 0 > 0h 0 0= > 0# 0 0h"), 0.0);
    assert_eq!(forced("0 0 0 > 0h 0= 0h > 0= 0= 0="), 2.0);
    assert_eq!(forced("0 0 0 > 0 0# 0# > 0# 0# 0h"), 3.0);
    assert_eq!(forced("0 0 0 > 0# 0# 0#"), f32::INFINITY);
}

#[test]
fn after_the_first_minute_thirty_moves_a_minute_are_forced_and_the_last_resort_is_rare() {
    for lanes in Params::LANES {
        for seed in ["pace", "brisk", "tempo"] {
            let census = Census::take(Seed::from_text(seed), Params { lanes }, 5.0);
            assert!((30.0..60.0).contains(&census.forced_moves), "{lanes} lanes, {seed}: {census:?}");
            assert!(census.last_resort < 0.02 && census.walls >= 4.0, "{lanes} lanes, {seed}: {census:?}");
        }
    }
}
