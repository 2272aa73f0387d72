//! The rules that every generated row keeps, at every width.

use crate::build::*;
use headwater::math::Seed;
use headwater::stages::rooftops::sim::Params;
use headwater::stages::rooftops::sim::level::{Answer, Layout, Lesson, Obstacle, Opening, Tile, ways_out};
use headwater::stages::rooftops::sim::tuning::TOP_LEVEL;
use std::sync::LazyLock;

const SEEDS: [&str; 3] = ["a", "b", "c"];
static LEVELS: LazyLock<Vec<Layout>> =
    LazyLock::new(|| Params::LANES.flat_map(|lanes| SEEDS.map(|seed| generated(seed, lanes, 500))).collect());

/// Checks `rule` on each tile, and the one before it, that `applies` picks out. There must be some.
#[track_caller]
fn check(applies: impl Fn(Tile, Tile) -> bool, rule: impl Fn(Tile, Tile) -> bool) {
    let mut checked = 0;
    for layout in LEVELS.iter() {
        for row in layout.rows().skip(1) {
            for (lane, &tile) in row.tiles.iter().enumerate() {
                let before = layout.tile(row.index - 1, lane);
                if applies(before, tile) {
                    assert!(rule(before, tile), "row {}, lane {lane}: {before:?} then {tile:?}", row.index);
                    checked += 1;
                }
            }
        }
    }
    assert!(checked >= 20, "only {checked} tiles to check");
}

#[test]
fn a_lane_keeps_its_height_after_a_ramp() {
    check(|before, _| before.ramp, |before, tile| tile.height == before.height && !tile.ramp);
}

#[test]
fn a_ramp_rises_exactly_one_level() {
    check(|_, tile| tile.ramp, |before, tile| tile.height == before.height + 1 && tile.height <= TOP_LEVEL);
}

#[test]
fn a_door_opens_from_a_roof_into_a_wall() {
    check(
        |_, tile| tile.door(),
        |before, tile| before.corridor.is_none() && tile.corridor.unwrap().floor == before.height && !tile.ramp,
    );
}

#[test]
fn a_corridor_carries_on_at_its_own_height() {
    check(
        |_, tile| tile.corridor.is_some() && !tile.door(),
        |before, tile| before.indoor_floor() == tile.indoor_floor(),
    );
}

#[test]
fn a_corridor_has_headroom_and_no_obstacle() {
    check(
        |_, tile| tile.corridor.is_some(),
        |_, tile| tile.near_height() > tile.corridor.unwrap().floor && tile.obstacle.is_none(),
    );
}

#[test]
fn where_a_corridor_ends_the_lane_drops_to_its_floor() {
    check(
        |before, tile| before.corridor.is_some() && tile.corridor.is_none(),
        |before, tile| tile.height == before.corridor.unwrap().floor && !tile.ramp,
    );
}

#[test]
fn no_obstacle_stands_on_a_ramp_or_right_after_a_ramp_or_a_door() {
    check(|before, tile| before.ramp || before.door() || tile.ramp, |_, tile| tile.obstacle.is_none());
}

#[test]
fn every_wall_has_a_way_round_a_door_or_an_awning() {
    for layout in LEVELS.iter() {
        for (last, row) in layout.rows().zip(layout.rows().skip(1)) {
            for lane in (0..layout.lanes()).filter(|&lane| layout.has_wall(row.index, lane)) {
                assert!(
                    row.tiles[lane].door()
                        || last.tiles[lane].ride.is_some()
                        || ways_out(&last.tiles, &row.tiles, lane) > 0,
                    "{last:?} {row:?}"
                );
            }
        }
    }
}

#[test]
fn every_level_has_each_kind_of_tile_and_calm_stretches() {
    for layout in LEVELS.iter() {
        let has = |wanted: &dyn Fn(&Tile) -> bool| layout.rows().skip(20).flat_map(|row| &row.tiles).any(wanted);
        assert!(has(&|tile| tile.ramp) && has(&|tile| tile.door()));
        for kind in [Obstacle::Hurdle, Obstacle::Beam, Obstacle::Blocker] {
            assert!(has(&|tile| tile.obstacle == Some(kind)));
        }
        assert!((0..=TOP_LEVEL).filter(|&height| has(&|tile| tile.height == height)).count() >= 3);
        let is_calm = |from: i32| (from..from + 5).all(|row| layout.threats(row).next().is_none());
        assert!((80..490).any(is_calm), "{} lanes", layout.lanes());
    }
}

#[test]
fn the_opening_calls_for_each_move_in_turn() {
    for (layout, seed) in LEVELS.iter().zip(SEEDS.into_iter().cycle()) {
        let start = layout.lanes() / 2;
        for (lesson, row) in Opening::new(Seed::from_text(seed), &Params::default()).lessons() {
            let across = |answer| (0..layout.lanes()).all(|lane| layout.tile(row, lane).answer() == Some(answer));
            assert!(match lesson {
                Lesson::Dodge => layout.tile(row, start).obstacle == Some(Obstacle::Blocker),
                Lesson::Jump => across(Answer::Jump) || across(Answer::Vault),
                Lesson::Slide => across(Answer::Slide),
                Lesson::Dive => layout.tile(row, start).height < layout.tile(row - 1, start).height,
            });
        }
    }
}

#[test]
fn the_first_thirty_seconds_differ_by_seed_from_the_first_lesson_on() {
    let start = |rows: usize| {
        let level = |seed: u32| format!("{:?}", Vec::from_iter(generated(&seed.to_string(), 3, 34).rows().take(rows)));
        (0..20).map(level).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert!(start(11) >= 14 && start(35) == 20, "{} and {}", start(11), start(35));
}

#[test]
fn a_seed_always_gives_the_same_level_and_another_seed_a_different_one() {
    let level = |seed| generated(seed, 3, 80).rows().map(|row| row.tiles.clone()).collect::<Vec<_>>();
    assert_eq!(level("a"), level("a"));
    assert_ne!(level("a"), level("b"));
}
