//! Generated levels are fair, the proof's moves can really be made, and the level is not dull.

use crate::audit::{keeps_ways_on, moves_can_be_made};
use crate::build::*;
use headwater::math::Seed;
use headwater::stages::rooftops::sim::Params;
use headwater::stages::rooftops::sim::census::{Census, fewest_moves};

#[test]
fn a_new_row_takes_away_no_way_on_from_beyond_the_reaction_distance() {
    for lanes in Params::LANES {
        assert_eq!(keeps_ways_on("fair", Params::with_lanes(lanes), 450), Ok(()), "{lanes} lanes");
    }
}

#[test]
fn the_real_runner_can_make_every_move_that_the_proof_relies_on() {
    let (level, timings) = (generated("sound", 3, 460), timings());
    for row in (20..120).chain(350..450) {
        assert_eq!(moves_can_be_made(&level, &timings, row), Ok(()));
    }
}

#[test]
fn forced_moves_are_those_of_the_laziest_route() {
    let forced = |rows: &str| {
        let layout = layout(0, &rows.replace('>', "> 0 0 0 > 0 0 0 >"));
        fewest_moves(&layout, &timings(), 0..layout.last().index + 1)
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
            let census = Census::take(Seed::from_text(seed), Params::with_lanes(lanes), 5.0);
            assert!((30.0..60.0).contains(&census.forced_moves), "{lanes} lanes, {seed}: {census:?}");
            assert!(census.last_resort < 0.02 && census.walls >= 4.0, "{lanes} lanes, {seed}: {census:?}");
        }
    }
}
