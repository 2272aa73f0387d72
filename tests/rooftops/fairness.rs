//! Generated levels are fair, the proof's moves can really be made, and the level is not dull.

use crate::audit::{keeps_ways_on, moves_can_be_made};
use crate::build::*;
use headwater::math::Seed;
use headwater::stages::rooftops::sim::Params;
use headwater::stages::rooftops::sim::census::{self, Census, fewest_moves};
use headwater::stages::rooftops::sim::level::{PIECES, Repair};
use headwater::stages::rooftops::sim::proof::Timings;
use serde_json::json;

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
fn the_real_runner_can_make_every_move_of_every_piece_slowly_and_at_speed() {
    for (piece, speed) in PIECES.iter().flat_map(|piece| [(piece, 11), (piece, 26)]) {
        let params = read(&json!({ "pieces": [piece.name], "speed": { "start": speed, "top": speed } }));
        let timings = Timings::measure(&params);
        let level = census::generate(Seed::from_text(piece.name), params, piece.rows() + 20, &timings);
        for row in 2..piece.rows() + 1 {
            assert_eq!(moves_can_be_made(&level, &timings, row), Ok(()), "{} at {speed} m/s", piece.name);
        }
    }
}

#[test]
fn at_the_speed_where_it_first_comes_a_piece_is_nearly_as_written() {
    for piece in PIECES {
        let speed = Params::default().speed.at(piece.spawn.first_depth.max(600) as i32 / 10);
        let params = read(&json!({ "pieces": [piece.name], "speed": { "start": speed, "top": speed } }));
        let level = census::generate(Seed::from_text(piece.name), params, piece.rows() + 2, &Timings::measure(&params));
        let eased = level.rows().filter(|row| row.repair != Repair::None).count();
        assert!(eased <= 1, "{eased} rows of {} are eased", piece.name);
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
