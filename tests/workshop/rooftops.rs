//! The settings of the rooftops.

#[path = "../rooftops/audit.rs"]
mod audit;
#[path = "../rooftops/build.rs"]
#[allow(dead_code, reason = "the stage's own tests use the rest")]
mod build;

use crate::build::{any_params, options};
use headwater::math::Seed;
use headwater::sim::rooftops::level::{Obstacle, Opening, Tile};
use headwater::sim::rooftops::proof::Timings;
use headwater::sim::rooftops::{Params, Rooftops, Speed, bots, census};
use headwater::sim::settings::{Tunable, describe};
use headwater::sim::{Event, EventLog, Options, StageParams};
use serde_json::{Value, json};

fn read(given: &Value) -> Params {
    let StageParams::Rooftops(params) = options("rooftops", "", given).params else { unreachable!() };
    *params
}

/// The settings that `given` needs corrected.
fn corrected(given: &Value) -> Vec<String> {
    let (_, corrections) = Options::review(&json!({ "stage": "rooftops", "seed": "", "params": given })).unwrap();
    corrections.into_iter().map(|correction| correction.setting).collect()
}

/// The bot's run as far as `rows`, unless it hits something.
fn bot_run(seed: &str, params: Params, rows: i32) -> Result<Rooftops, String> {
    let (mut run, mut events, mut cursor) = (Rooftops::new(Seed::from_text(seed), params), EventLog::default(), 0);
    // A row takes at most 75 ticks.
    for _ in 0..80 * rows {
        run.tick(bots::expert(&run), &mut events);
        let is_hit = events.read(&mut cursor).any(|stamped| matches!(stamped.event, Event::Stumble | Event::Crash));
        let mut drops = run.track().drops().iter();
        if is_hit || !run.runner().feet().is_finite() || !drops.all(|drop| drop.offset.is_finite()) {
            return Err(format!("the bot comes to grief at {} m, {}", run.progress(), run.runner().feet()));
        } else if run.row() >= rows {
            return Ok(run);
        }
    }
    Err("the bot is stuck".to_owned())
}

/// Whether the first `rows` are fair, keep the opening whole, and let the bot through.
fn is_sound(seed: &str, params: Params, rows: i32) -> Result<(), String> {
    audit::keeps_ways_on(seed, params, rows)?;
    let timings = Timings::measure(&params);
    let level = census::generate(Seed::from_text(seed), params, rows + 10, &timings);
    let opening = Opening::at(params.speed);
    let obstacles = opening.lessons().map(|(_, row)| level.tile(row, params.lanes / 2).obstacle);
    if obstacles != [Some(Obstacle::Blocker), Some(Obstacle::Hurdle), Some(Obstacle::Beam), None] {
        return Err(format!("the opening has {obstacles:?}"));
    }
    (1..rows).step_by(7).try_for_each(|row| audit::moves_can_be_made(&level, &timings, row))?;
    bot_run(seed, params, rows).map(drop)
}

/// The same for one case of `any_params`, and for that case run at its top speed from the start.
fn case_is_sound(case: u32) -> Result<(), String> {
    let params = read(&any_params::<Params>(case));
    let mut flat_out = params;
    flat_out.speed.start = params.speed.top;
    is_sound(&case.to_string(), params, 120)?;
    is_sound(&case.to_string(), flat_out, 90).map_err(|fault| format!("at top speed, {fault}"))
}

#[test]
fn over_the_whole_range_the_rooftops_are_fair_and_the_bot_gets_through() {
    for case in 0..24 {
        assert_eq!(case_is_sound(case), Ok(()), "case {case}: {}", any_params::<Params>(case));
    }
}

#[test]
#[ignore]
fn fuzz() {
    let n = |name| std::env::var(name).unwrap().parse::<u32>().unwrap();
    for case in n("FROM")..n("TO") {
        let fault = std::panic::catch_unwind(|| case_is_sound(case)).unwrap_or(Err("panic".into()));
        if let Err(fault) = fault {
            let p = read(&any_params::<Params>(case));
            println!("{case}: {fault} | {} {:?} {}", p.lanes, p.speed, p.pop_up.distance);
        }
    }
}

#[test]
fn each_preset_is_sound_as_it_stands_and_the_first_is_the_game_itself() {
    assert_eq!(read(&Params::presets()[0].params), Params::default());
    for preset in Params::presets() {
        assert_eq!(corrected(&preset.params), [""; 0], "{}", preset.name);
        assert_eq!(is_sound("preset", read(&preset.params), 200), Ok(()), "{}", preset.name);
    }
}

#[test]
fn settings_that_cannot_work_together_are_corrected_by_name() {
    let slow_top = json!({ "speed": { "start": 20, "top": 12 } });
    assert_eq!((corrected(&slow_top), read(&slow_top).speed.top), (vec!["speed.top".to_owned()], 20.0));
    let near = json!({ "speed": { "top": 30 }, "popUp": { "distance": 20 } });
    assert_eq!((corrected(&near), read(&near).pop_up.distance), (vec!["popUp.distance".to_owned()], 45.0));
    assert_eq!(corrected(&json!({ "speed": { "reachedAt": 200 } })), ["speed.reachedAt"]);
    assert_eq!(corrected(&json!({ "chase": { "mostBars": 2 } })), ["chase.mostBars"]);
}

#[test]
fn what_has_been_corrected_needs_no_more_correction() {
    assert!((0..500).all(|case| read(&any_params::<Params>(case)).mend().is_empty()));
}

#[test]
fn the_speed_runs_from_its_start_to_its_top() {
    let params = read(&json!({ "speed": { "start": 12, "top": 15, "reachedAt": 400 } }));
    let speed_at = |row| bot_run("speed", params, row).unwrap().speed();
    assert_eq!((Rooftops::new(Seed::from_text(""), params).speed(), speed_at(40)), (12.0, 15.0));
    assert!((13.0..15.0).contains(&speed_at(20)));
}

#[test]
fn the_lessons_are_three_seconds_apart_at_any_speed() {
    for start in 8..=30u8 {
        let speed = Speed { start: start.into(), ..Params::default().speed };
        assert!((3.0..4.2).contains(&(10.0 * Opening::at(speed).spacing as f32 / speed.start)), "{start} m/s");
    }
}

#[test]
fn an_empty_mix_and_no_rises_or_steps_leave_a_bare_roof() {
    let bare = json!({ "rises": 0, "steps": 0, "hurdles": 0, "beams": 0, "blockers": 0 });
    let params = read(&json!({ "climb": bare, "chase": bare, "gauntlet": bare }));
    let level = census::generate(Seed::from_text("bare"), params, 200, &Timings::measure(&params));
    assert!(level.rows().skip(15).flat_map(|row| &row.tiles).all(|tile| *tile == Tile::roof(1)));
}

#[test]
fn every_setting_changes_the_run() {
    // Here the level is by turns ahead of its quota and behind it, so that each rule of pacing has its say.
    let base = json!({ "lanes": 4, "pacing": { "warmUp": 100, "climbsFor": 600 }, "speed": { "top": 16 } });
    let sight = |given: &Value| {
        let mut track = Rooftops::new(Seed::from_text("alive"), read(given)).track().clone();
        (0..60).map(move |step| {
            track.follow(10 * step);
            json!([track.layout(), track.drops(), track.params().speed.at(10 * step)])
        })
    };
    let usual: Vec<Value> = sight(&base).collect();
    for group in describe(&Params::default().settings()).as_array().unwrap().iter().skip(1) {
        for setting in group["settings"].as_array().unwrap() {
            let [group, name] = [group, setting].map(|it| it["name"].as_str().unwrap());
            let changes = |value: &Value| {
                let mut given = base.clone();
                given[group][name] = value.clone();
                !sight(&given).eq(usual.iter().cloned())
            };
            let ends = setting.get("range").unwrap_or(&setting["choices"]).as_array().unwrap();
            assert!(ends.iter().any(changes), "{group}.{name} does nothing");
        }
    }
}
