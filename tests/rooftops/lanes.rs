//! Rows that counting neighbour lanes lets through, each caught by the proof and repaired.

use crate::build::*;
use headwater::math::Seed;
use headwater::stages::rooftops::sim::Params;
use headwater::stages::rooftops::sim::census::fewest_moves;
use headwater::stages::rooftops::sim::level::{Layout, Obstacle, Repair, Row, Threat, fit, ways_out};
use headwater::stages::rooftops::sim::proof::{Routes, SLICES, Spot, Timings, sees, unfair_threat};

/// Rows at which the runner is at top speed, and at the starting speed.
const FAST: i32 = 1000;
const SLOW: i32 = -100;

fn timings() -> Timings {
    Timings::measure(&brisk())
}

/// `rows`, after a run-up like the first of them.
fn course(first: i32, rows: &str) -> Layout {
    let run_up = format!("{} > ", rows.split('>').next().unwrap()).repeat(5);
    layout(first, &(run_up + rows))
}

fn is_fair(first: i32, rows: &str) -> bool {
    let layout = course(first, rows);
    unfair_threat(&layout, &Routes::of(&layout, &timings()), &timings()).is_none()
}

/// What the last of `rows` becomes at top speed, by each of several rolls of the dice.
fn repairs(rows: &str) -> Vec<Row> {
    assert!(!is_fair(FAST, rows), "{rows} passes as it is");
    let ((before, draft), timings) = (rows.rsplit_once('>').unwrap(), timings());
    let repair = |roll| {
        let mut layout = course(FAST, before);
        let mut routes = Routes::of(&layout, &timings);
        fit(
            &mut layout,
            &mut routes,
            tiles(draft),
            &brisk(),
            &timings,
            &mut Seed::from_text("lanes").stream("repairs", roll),
        );
        assert_eq!(unfair_threat(&layout, &Routes::of(&layout, &timings), &timings), None);
        assert_eq!(layout.last().repair, Repair::Eased);
        layout.last().clone()
    };
    (0..12).map(repair).collect()
}

#[test]
fn a_neighbour_is_a_way_out_only_if_it_is_no_higher_on_both_rows() {
    let from_the_middle = |last, row| ways_out(&tiles(last), &tiles(row), 1);
    assert_eq!(from_the_middle("0 0 0", "1 1 1"), 0);
    assert_eq!(from_the_middle("1 0 1", "0 1 0"), 0);
    assert_eq!(from_the_middle("0 0 0", "0 1 1"), 1);
    assert_eq!(from_the_middle("0 1 1", "0 2 2/"), 2);
}

#[test]
fn a_wall_right_across_gets_a_ramp_or_a_door() {
    let rows = repairs("0 0 0 > 1 1 1");
    assert!(rows.iter().all(|row| row.tiles.iter().any(|tile| tile.ramp || tile.door())));
    assert!(rows.iter().any(|row| row.tiles.iter().any(|tile| tile.ramp)));
    assert!(rows.iter().any(|row| row.tiles.iter().any(|tile| tile.door())));
}

#[test]
fn a_way_out_that_there_is_no_time_to_take_does_not_count() {
    assert_eq!(ways_out(&tiles("0 0 2"), &tiles("2 0 2"), 0), 1);
    for row in repairs("0 2 2 > 0 0 2 > 2 0 2") {
        assert!(row.tiles[0].door() || row.tiles[0].height == 0);
    }
    assert!(is_fair(FAST, "0 2 2 > 0 0 2 > 0 0 2 > 0 0 2 > 2 0 2"));
}

#[test]
fn a_rise_of_three_levels_gets_a_door_and_never_a_ramp() {
    assert!(repairs("3 0 3 > 3 3 3").iter().all(|row| row.tiles == tiles("3 3d0 3")));
}

#[test]
fn a_door_is_not_put_where_the_runner_is_still_falling() {
    assert!(repairs("2 1 2 > 2 0 2 > 2 2d0 2").iter().all(|row| row.tiles == tiles("2 0 2")));
    assert!(is_fair(FAST, "2 1 2 > 2 0 2 > 2 0 2 > 2 0 2 > 2 2d0 2"));
}

#[test]
fn a_blocker_may_not_close_the_only_way() {
    for row in repairs("0 0 0 > 1 0# 1") {
        let has_another_way = row.tiles.iter().any(|tile| tile.ramp || tile.door());
        assert!(row.tiles[1].obstacle != Some(Obstacle::Blocker) || has_another_way);
    }
}

#[test]
fn every_timer_firing_at_once_leaves_a_way_through() {
    for row in repairs("0 0 0 > 0# 0# 0#") {
        assert!(row.tiles.iter().any(|tile| tile.obstacle != Some(Obstacle::Blocker)));
    }
    assert!(is_fair(FAST, "0 0 0 > 0h 0= 0h"));
}

#[test]
fn a_repair_never_cuts_a_second_door_over_a_corridor() {
    for row in repairs("3 0 3 > 3 1d0 3 > 3 1c0 3 > 3 1c0 3 > 3 3c0 3") {
        assert_eq!(row.tiles, tiles("3 1c0 3"));
    }
}

#[test]
fn what_is_fair_at_the_start_may_be_too_tight_at_top_speed() {
    let rows = "0 0 0 > 0h 0h 0h > 0 0 0 > 1 0 0";
    assert!(is_fair(SLOW, rows) && !is_fair(FAST, rows));
}

#[test]
fn a_threat_hidden_below_a_ledge_needs_the_reaction_time_as_well() {
    let beam_after = |rows: usize| format!("3 3 > {}0= 0=", "0 0 > ".repeat(rows));
    assert!(!is_fair(SLOW, &beam_after(0)));
    assert!(!is_fair(FAST, &beam_after(1)) && is_fair(FAST, &beam_after(4)));
    // On the flat, a beam may follow a hurdle sooner than it may follow a blind drop.
    assert!(is_fair(FAST, "0 0 > 0h 0h > 0 0 > 0= 0="));
}

#[test]
fn a_threat_that_can_be_passed_but_not_seen_in_time_is_refused() {
    // From the high roof its own edge hides the hurdle, but not the taller beam.
    assert!(!is_fair(FAST, "1 0 > 1 0h"));
    assert!(is_fair(FAST, "1 0 > 1 0=") && is_fair(FAST, "0 0 > 0 0h"));
}

#[test]
fn sight_stops_at_crests_shut_doors_blockers_and_the_bend() {
    let sees_from = |row: i32, rows: &str| {
        let layout = layout(SLOW, rows);
        let threat = Threat::obstacle(layout.last().index, 0, layout.last().tiles[0]);
        let off_roof = layout.tile(SLOW + row, 0).corridor.is_some();
        sees(&layout, &timings(), Spot { slice: (SLOW + row) * SLICES, lane: 0, off_roof }, threat)
    };
    assert!(sees_from(0, "0 > 0 > 0 > 0h"));
    assert!(!sees_from(0, "0 > 0# > 0 > 0h"));
    let crest = "0 > 1/ > 1 > 1h";
    assert!(!sees_from(1, crest) && sees_from(2, crest));
    let corridor = "0 > 0 > 1d0 > 0 > 0h";
    assert!(!sees_from(0, corridor) && sees_from(1, corridor));
    let far = "0 > 0 > 0 > 0 > 0 > 0 > 0 > 0h";
    assert!(!sees_from(0, far) && sees_from(1, far));
}

#[test]
fn a_sheer_drop_right_across_needs_a_ride_and_a_wall_needs_an_awning() {
    assert!(!is_fair(FAST, "0 0 > 0_ 0_") && is_fair(FAST, "0 0 > 0_~ 0_~") && is_fair(FAST, "0 0 > 0_| 0"));
    assert!(
        is_fair(FAST, "0 0 > 0~ 0~ > 0_~ 0_~ > 0_~ 0_~") && !is_fair(FAST, "0 0 > 0~ 0~ > 0_~ 0_~ > 0_~ 0_~ > 1 1")
    );
    assert!(
        !is_fair(SLOW, "0 0 > 0 0 > 1 1") && is_fair(SLOW, "0 0 > 0^ 0^ > 1 1") && !is_fair(SLOW, "0 0 > 0^ 0^ > 2 2")
    );
}

#[test]
fn a_jump_that_may_or_may_not_reach_the_start_of_a_ride_still_has_a_way_on() {
    let (layout, timings) = (course(FAST, "0 > 0h > 0 > 0~ > 0~ > 0"), Timings::measure(&Params::default()));
    assert!(fewest_moves(&layout, &timings, FAST..FAST + 10).is_finite());
}

#[test]
fn what_moves_is_hidden_until_its_tell_which_comes_later_as_the_run_goes_on() {
    let seconds_in_sight = |first: i32, obstacle: Obstacle| {
        let mut layout = layout(first, "0 > 0 > 0 > 0 > 0 > 0");
        layout.push(vec![tiles("0")[0].with(Some(obstacle), 12.0)]);
        let threat = layout.threats(first + 6).next().unwrap();
        let spots = (first * SLICES..).map(|slice| Spot { slice, lane: 0, off_roof: false });
        let from = spots.into_iter().find(|spot| sees(&layout, &timings(), *spot, threat)).unwrap();
        from.distance_to(threat) / brisk().speed.at(first)
    };
    assert_near(seconds_in_sight(SLOW, Obstacle::Barrel), 2.0, 0.13);
    assert_near(seconds_in_sight(FAST, Obstacle::Barrel), 1.05, 0.06);
    assert!(seconds_in_sight(FAST, Obstacle::Hurdle) > 2.9);
}
