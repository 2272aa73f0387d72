//! The order of the districts, and the rule of each.

use crate::build::*;
use headwater::math::Seed;
use headwater::sim::{EventLog, Input};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::level::{DISTRICTS, District, Itinerary, Layout, Obstacle, RideKind, Tile};
use headwater::stages::rooftops::sim::proof::Timings;
use headwater::stages::rooftops::sim::tuning::FLOW;
use headwater::stages::rooftops::sim::{Params, Rooftops, bots, census};
use serde_json::json;
use std::collections::BTreeSet;

/// One district all the way, with no set pieces or pickups.
fn only(district: District) -> Params {
    let pickups = json!({ "whirlpool": 0, "bubble": 0, "surge": 0, "wing": 0 });
    let city = json!({ "district": district.row().name, "length": 200 });
    read(&json!({ "city": city, "pacing": { "setPieces": 0 }, "pickups": pickups }))
}

fn level(district: District) -> Layout {
    census::generate(Seed::from_text("district"), only(district), 300, &Timings::measure(&only(district)))
}

fn rows_where(district: District, holds: impl Fn(&[Tile]) -> bool) -> usize {
    level(district).rows().filter(|row| holds(&row.tiles)).count()
}

fn count(tiles: &[Tile], obstacle: Obstacle) -> usize {
    tiles.iter().filter(|tile| tile.obstacle == Some(obstacle)).count()
}

/// Plays until `player` has no more to press, or the run ends.
fn play(run: &mut Rooftops, mut player: impl FnMut(&Rooftops) -> Option<Input>) -> Vec<Event> {
    let (mut log, mut cursor, mut events) = (EventLog::default(), 0, Vec::new());
    while let Some(input) = player(run).filter(|_| !run.runner().crashed()) {
        run.tick(input, &mut log);
        events.extend(log.read_as::<RooftopsEvent>(&mut cursor).map(|stamped| stamped.event));
    }
    events
}

#[test]
fn a_seed_visits_every_district_in_an_order_of_its_own_and_begins_gently() {
    let order = |seed: u32| {
        let itinerary = Itinerary::new(Seed::from_text(&seed.to_string()), &Params::default());
        let order = Vec::from_iter((0..DISTRICTS.len() as i32).map(|number| itinerary.at(60 * number).district.row()));
        assert!(order[0].is_gentle && !order.windows(2).any(|pair| pair[0].is_indoors && pair[1].is_indoors));
        Vec::from_iter(order.iter().map(|row| row.name))
    };
    let orders: BTreeSet<_> = (0..40).map(order).collect();
    assert!(orders.len() == 40 && orders.iter().all(|order| BTreeSet::from_iter(order).len() == DISTRICTS.len()));
}

#[test]
fn each_district_has_its_own_threats_and_keeps_under_its_roof() {
    for row in DISTRICTS {
        let level = level(row.district);
        let tiles = || level.rows().flat_map(|row| &row.tiles);
        assert!(tiles().all(|tile| tile.height <= row.top), "{}", row.name);
        for threat in row.threats.iter().chain([&row.line.obstacle]) {
            assert!(tiles().any(|tile| tile.obstacle == Some(*threat)), "no {threat:?} in {}", row.name);
        }
    }
}

#[test]
fn lines_narrows_and_awnings_come_often_where_they_are_the_rule() {
    assert!(rows_where(District::Tileworks, |tiles| count(tiles, Obstacle::Gap) == 3) >= 5);
    assert!(rows_where(District::WeaversHall, |tiles| count(tiles, Obstacle::Washing) == 3) >= 5);
    assert!(rows_where(District::Ramparts, |tiles| count(tiles, Obstacle::Portcullis) == 3) >= 5);
    assert!(rows_where(District::BellLoft, |tiles| count(tiles, Obstacle::Bell) == 2) >= 5);
    assert!(rows_where(District::Ridgeway, |tiles| count(tiles, Obstacle::SheerDrop) == 2) >= 20);
    assert!(rows_where(District::Ridgeway, |tiles| count(tiles, Obstacle::SheerDrop) == 0) >= 20);
    let has_awning = |tile: &Tile| tile.ride.is_some_and(|ride| ride.kind == RideKind::Bounce);
    assert!(rows_where(District::Market, |tiles| tiles.iter().any(has_awning)) >= 5);
}

#[test]
fn the_aqueduct_is_slid_down_at_full_rush_with_no_need_to_duck() {
    let mut run = Rooftops::new(Seed::from_text("slide"), only(District::Aqueduct));
    play(&mut run, |run| {
        let runner = run.runner();
        assert!(run.row() < 20 || runner.rush == FLOW.top_rush);
        assert!(run.row() < 20 || !runner.is_settled() || runner.last_step().y != 0.0 || runner.is_low());
        (run.row() < 150).then(|| Some(bots::steady(run)).filter(|input| *input != DUCK).unwrap_or(IDLE))
    });
    assert_eq!((run.row(), run.cause()), (150, None));
}

#[test]
fn washing_trips_a_runner_and_ends_no_run() {
    let mut run = Rooftops::new(Seed::from_text("wash"), read(&json!({ "pieces": ["warp-and-weft"] })));
    let events = play(&mut run, |run| (run.row() < 5).then_some(IDLE));
    assert!(events.contains(&Event::Own(RooftopsEvent::Tangle)) && events.contains(&Event::Stumble));
    assert!(!run.runner().crashed());
}

#[test]
fn the_collapse_catches_a_runner_who_stumbles_once_it_is_close_and_never_one_who_does_not() {
    let mut run = Rooftops::new(Seed::from_text("chase"), only(District::Tinderbox));
    let mut outcomes = BTreeSet::new();
    play(&mut run, |run| {
        let (layout, lane) = (run.track().layout(), run.runner().lane());
        let is_before_washing = layout.tile(run.row() + 1, lane).obstacle == Some(Obstacle::Washing);
        if let Some(collapse) = run.collapse().filter(|_| is_before_washing && run.runner().is_settled()) {
            let (mut idle, row) = (run.clone(), run.row());
            if play(&mut idle, |run| (run.row() < row + 2).then_some(IDLE)).contains(&Event::Own(RooftopsEvent::Tangle))
            {
                assert!(collapse.lead < 0.6 || idle.cause().is_none());
                outcomes.insert(idle.cause());
            }
        }
        (run.row() < 400).then(|| if run.row() < 200 { bots::steady(run) } else { bots::expert(run) })
    });
    assert_eq!((run.cause(), outcomes), (None, [None, Some("collapse")].into()));
}

#[test]
fn a_run_with_a_gate_ends_on_the_ramparts_with_the_piece_that_leads_up_to_it() {
    for seed in 0..8 {
        let mut params = Params::default();
        params.gate = Some(360);
        let level = census::generate(Seed::from_text(&seed.to_string()), params, 362, &Timings::measure(&params));
        let finale = Vec::from_iter(level.rows().filter(|row| row.piece == Some("great-gate")));
        assert!(
            finale.len() == 21 && finale[20].index == 359 && finale[0].district == District::Ramparts,
            "seed {seed}"
        );
    }
}
