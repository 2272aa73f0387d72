//! Each pickup's power, and the way down from it.

use crate::build::*;
use headwater::math::Seed;
use headwater::sim::{EventLog, Input};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::level::Prize;
use headwater::stages::rooftops::sim::{Rooftops, bots};
use serde_json::json;

/// Ticks in the 600 ms that a player has to react.
const REACTION: u32 = 36;

/// Plays a tick, and gives its events.
fn tick(run: &mut Rooftops, input: Input) -> Vec<Event> {
    let mut log = EventLog::default();
    run.tick(input, &mut log);
    log.read_as(&mut 0).map(|stamped| stamped.event).collect()
}

fn is_mishap(event: &Event) -> bool {
    matches!(event, Event::Stumble | Event::Own(RooftopsEvent::Crash | RooftopsEvent::Burst))
}

/// Runs of the expert at each moment that it takes a `prize`, which is the only pickup, at several widths and speeds.
fn takings(prize: Prize) -> Vec<Rooftops> {
    let mut pickups = json!({ "whirlpool": 0, "bubble": 0, "surge": 0, "wing": 0, "every": 20 });
    pickups[prize.name()] = json!(1);
    let mut moments = Vec::new();
    for (lanes, speed) in [(3, 10), (3, 20), (3, 29), (2, 24), (5, 16), (7, 26)] {
        let params = read(&json!({ "lanes": lanes, "speed": { "start": speed, "top": speed }, "pickups": pickups }));
        let mut run = Rooftops::new(Seed::from_text(&format!("{prize:?} {speed}")), params);
        while run.row() < if prize == Prize::Wing { 800 } else { 400 } && !run.runner().crashed() {
            let input = bots::expert(&run);
            if tick(&mut run, input).contains(&Event::Own(RooftopsEvent::Pickup { name: prize })) {
                moments.push(run.clone());
            }
        }
    }
    assert!(moments.len() >= 15, "only {} of {prize:?} were taken", moments.len());
    moments
}

/// Plays on until an `event`, which must come within half a minute.
#[track_caller]
fn play_until(run: &mut Rooftops, event: RooftopsEvent, mut player: impl FnMut(&Rooftops) -> Input) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..MINUTE / 2 {
        let input = player(run);
        events.extend(tick(run, input));
        if events.contains(&Event::Own(event)) {
            return events;
        }
        assert!(!run.runner().crashed(), "{:?} at {} m", run.cause(), run.progress());
    }
    panic!("no {event:?} by {} m", run.progress());
}

/// A player who does nothing for the reaction time can still carry on.
#[track_caller]
fn assert_time_to_react(run: &mut Rooftops) {
    for now in 0..REACTION + 90 {
        let input = if now < REACTION { IDLE } else { bots::steady(run) };
        assert!(!tick(run, input).iter().any(is_mishap), "{now} ticks after, at {} m", run.progress());
    }
}

#[test]
fn a_whirlpool_draws_in_every_drop_until_it_is_spent() {
    for mut run in takings(Prize::Whirlpool).into_iter().step_by(3) {
        let (from, mut heights) = (run.row(), Vec::new());
        for _ in 0..600 {
            let input = bots::expert(&run);
            tick(&mut run, input);
            heights.push((run.row(), run.runner().feet().y));
            let missed = run.track().drops().iter().filter(|drop| (from + 1..run.row()).contains(&drop.row));
            let reachable = missed
                .filter(|drop| heights.iter().any(|(row, y)| *row == drop.row && (drop.offset.y - y).abs() < 3.0));
            assert_eq!(reachable.count(), 0, "at {} m", run.progress());
        }
    }
}

#[test]
fn a_bubble_takes_any_one_crash_and_sets_the_runner_down_with_time_to_react() {
    for mut run in takings(Prize::Bubble) {
        play_until(&mut run, RooftopsEvent::Burst, |_| IDLE);
        assert!(!run.runner().has_bubble && run.score().multiplier == 1);
        play_until(&mut run, RooftopsEvent::Alight, |_| IDLE);
        assert_time_to_react(&mut run);
    }
}

#[test]
fn a_surge_smashes_what_stands_in_the_way_and_ends_with_time_to_react() {
    let mut smashed = 0;
    for mut run in takings(Prize::Surge) {
        let mut idle = run.clone();
        while idle.powers().surge > 0 && !idle.runner().crashed() {
            smashed += tick(&mut idle, IDLE).iter().filter(|it| **it == Event::Own(RooftopsEvent::Smash)).count();
        }
        let stoppers = [None, Some("wall"), Some("gap"), Some("loose-tiles"), Some("sheer-drop")];
        assert!(stoppers.contains(&idle.cause()), "{:?} at {} m", idle.cause(), idle.progress());
        play_until(&mut run, RooftopsEvent::Spent, bots::steady);
        assert_time_to_react(&mut run);
    }
    assert!(smashed > 20, "{smashed}");
}

#[test]
fn however_a_wing_is_steered_it_lands_before_the_next_district_with_time_to_react() {
    for (number, mut run) in (0..).zip(takings(Prize::Wing)) {
        let (district, mut random) = (run.district(), Seed::from_text("steering").stream("words", number));
        let (from, drops, mut highest) = (run.progress(), run.score().drops, 0.0f32);
        let events = play_until(&mut run, RooftopsEvent::Alight, |run| {
            highest = highest.max(run.runner().feet().y);
            let is_landing = run.runner().flight().is_some_and(|flight| flight.landing.is_some());
            if number % 2 == 0 || is_landing {
                bots::steady(run)
            } else {
                random.pick(&[LEFT, RIGHT, JUMP, DUCK, IDLE])
            }
        });
        assert!(!events.iter().any(is_mishap) && highest > 18.0, "at {} m: {events:?}", run.progress());
        // Where the roofs are busy it flies on to the threshold, which is always calm.
        assert!([district, None].contains(&run.district()), "from {from} m to {} m", run.progress());
        assert!(number % 2 == 1 || run.score().drops > drops + 10);
        assert_time_to_react(&mut run);
    }
}
