//! The settings of the rooftops.

#[path = "../rooftops/audit.rs"]
mod audit;
#[path = "../rooftops/build.rs"]
#[allow(dead_code, reason = "the stage's own tests use the rest")]
mod build;

use crate::build::{any_params, options};
use headwater::frame::{Frame, Material, Quality};
use headwater::game::{ModeParams, Options};
use headwater::math::Seed;
use headwater::modes::workshop::Workshop;
use headwater::sim::EventLog;
use headwater::sim::settings::{Tunable, describe};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::level::{Droplet, Lesson, Obstacle, Opening, Tile};
use headwater::stages::rooftops::sim::proof::{Action, Spot, Timings};
use headwater::stages::rooftops::sim::{Params, Rooftops, Specimen, bots, census};
use headwater::view::Assets;
use serde_json::{Value, json};
use std::rc::Rc;

fn read(given: &Value) -> Params {
    let ModeParams::Rooftops(params) = options("rooftops", "", given).params else { unreachable!() };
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
        run.tick(bots::steady(&run), &mut events);
        let is_hit = events
            .read_as::<RooftopsEvent>(&mut cursor)
            .any(|stamped| matches!(stamped.event, Event::Stumble | Event::Own(RooftopsEvent::Crash)));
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
    let opening = Opening::new(Seed::from_text(seed), &params);
    for (lesson, row) in opening.lessons() {
        match (lesson, level.tile(row, params.lanes / 2).obstacle) {
            (Lesson::Dodge, Some(Obstacle::Blocker))
            | (Lesson::Jump, Some(Obstacle::Hurdle | Obstacle::Crate))
            | (Lesson::Slide, Some(Obstacle::Beam | Obstacle::Flue))
            | (Lesson::Dive, None) => {}
            (_, obstacle) => return Err(format!("the opening has {obstacle:?} for {lesson:?}")),
        }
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
    for case in crate::build::cases(10) {
        assert_eq!(case_is_sound(case), Ok(()), "case {case}: {}", any_params::<Params>(case));
    }
}

/// Whether the real runner can make the proof's moves from the second of `rows`, at a steady speed.
fn moves_hold(speed: f32, rows: &str) -> Result<(), String> {
    let timings = Timings::measure(&read(&json!({ "speed": { "start": speed, "top": speed } })));
    let mut level = build::layout(-1, &format!("{} > {rows}", rows.split('>').next().unwrap()));
    for _ in 0..8 {
        level.push(level.last().tiles.iter().map(|tile| tile.continued()).collect());
    }
    audit::moves_can_be_made(&level, &timings, 1)
}

#[test]
fn a_turn_that_would_clip_a_door_jamb_is_not_relied_on() {
    for speed in [13.0, 14.7, 18.0] {
        assert_eq!(moves_hold(speed, "1 1 > 1 1 > 2d1 1 > 2c1 1"), Ok(()), "{speed} m/s");
    }
}

#[test]
fn a_jump_that_just_misses_a_ledge_may_be_caught_by_it() {
    assert_eq!(moves_hold(18.19, "3 3 > 3 3 > 3h 3 > 2 2"), Ok(()));
}

#[test]
fn a_fast_jump_up_a_ramp_is_not_taken_to_land_at_once() {
    for speed in [28.0, 29.0, 30.0] {
        assert_eq!(moves_hold(speed, "1 1 > 2/ 2/ > 2 2 > 2h 2h"), Ok(()), "{speed} m/s");
    }
}

#[test]
fn each_preset_is_sound_as_it_stands_and_the_first_is_the_game_itself() {
    assert_eq!(read(&Params::presets()[0].params), Params::default());
    for preset in Params::presets() {
        assert_eq!(corrected(&preset.params), [""; 0], "{}", preset.name);
        assert_eq!(is_sound("preset", read(&preset.params), 100), Ok(()), "{}", preset.name);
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
    let speed_at = |row| bot_run("speed", params, row).unwrap().row_speed();
    assert_eq!((Rooftops::new(Seed::from_text(""), params).speed(), speed_at(40)), (12.0, 15.0));
    assert!((13.0..15.0).contains(&speed_at(20)));
}

#[test]
fn the_lessons_are_three_seconds_apart_at_any_speed() {
    for start in 8..=30u8 {
        let spacing = Opening::spaced(&read(&json!({ "speed": { "start": start } }))).spacing;
        assert!((3.0..4.2).contains(&(10.0 * spacing as f32 / f32::from(start))), "{start} m/s");
    }
}

#[test]
fn an_empty_mix_and_no_rises_or_steps_leave_a_bare_roof() {
    let bare = json!({ "rises": 0, "steps": 0, "hurdles": 0, "beams": 0, "blockers": 0 });
    let params = read(&json!({ "climb": bare, "chase": bare, "gauntlet": bare }));
    let level = census::generate(Seed::from_text("bare"), params, 200, &Timings::measure(&params));
    assert!(level.rows().skip(15).flat_map(|row| &row.tiles).all(|tile| *tile == Tile::roof(1)));
}

/// The rows, drops and speeds of a long run, a hundred metres at a time.
fn stretches(given: &Value) -> impl Iterator<Item = String> + use<> {
    let mut track = Rooftops::new(Seed::from_text("alive"), read(given)).track().clone();
    (0..56).map(move |step| {
        track.follow(10 * step);
        format!("{:?}", (track.layout(), track.drops(), track.prizes(), track.params().speed.at(10 * step)))
    })
}

#[test]
fn every_setting_changes_the_run() {
    // Some rules of pacing have their say only ahead of the quota, others only behind it, and others between set pieces.
    let bases = [(25, 0.8), (10, 0.8), (50, 0.8), (10, 0.2)]
        .map(|(quota, pieces)| json!({ "lanes": 4, "pacing": { "quota": quota, "warmUp": 100, "setPieces": pieces } }));
    let usual = bases.each_ref().map(|base| Vec::from_iter(stretches(base)));
    let mut dead = Vec::new();
    for group in describe(&Params::default().settings()).as_array().unwrap().iter().filter(|it| it["kind"] == "group") {
        for setting in group["settings"].as_array().unwrap() {
            let [group, name] = [group, setting].map(|it| it["name"].as_str().unwrap());
            let ends = setting.get("range").unwrap_or(&setting["choices"]).as_array().unwrap();
            let matters = |(base, usual): (&Value, &Vec<String>)| {
                ends.iter().filter(|end| **end != setting["value"]).any(|end| {
                    let mut given = base.clone();
                    given[group][name] = end.clone();
                    !stretches(&given).eq(usual.iter().cloned())
                })
            };
            dead.extend((!bases.iter().zip(&usual).any(matters)).then(|| format!("{group}.{name}")));
        }
    }
    assert_eq!(dead, [""; 0]);
}

fn workshop(params: &Value) -> Workshop {
    headwater::game::workshop(Rc::new(Assets::default()), &options("rooftops", "shown", params)).unwrap()
}

/// The picture, once all of it has been built.
fn whole_frame(workshop: &mut Workshop) -> Frame {
    let mut frames = std::iter::repeat_with(|| workshop.frame(0.0, Quality::Low)).take(60);
    frames.find(|(_, is_whole)| *is_whole).expect("it is never finished").0
}

#[test]
fn the_diorama_holds_the_rows_and_drops_that_are_played() {
    for case in 0..3 {
        let params = read(&any_params::<Params>(case));
        let specimen = Specimen::new(Seed::from_text("same"), params, 100);
        let mut track = Rooftops::new(Seed::from_text("same"), params).track().clone();
        (0..=50).for_each(|row| _ = track.follow(row));
        for row in track.layout().rows() {
            assert!(row.tiles.iter().enumerate().all(|(lane, tile)| *tile == specimen.layout.tile(row.index, lane)));
        }
        let is_shown = |drop: &Droplet| specimen.drops.iter().any(|it| (it.row, it.offset) == (drop.row, drop.offset));
        assert!(track.drops().iter().all(is_shown));
    }
}

#[test]
fn just_before_a_blocker_is_a_dead_end_and_just_behind_it_cannot_be_reached() {
    let specimen = Specimen::new(Seed::from_text(&build::plain_opening()), Params::default(), 14);
    // The opening's blocker stands at 35 m, which is slice 28.
    let spot = |slice, lane| Spot { slice, lane, off_roof: false };
    assert!(specimen.reaches(spot(20, 1)) && specimen.has_way_on(spot(20, 1)));
    assert!(specimen.reaches(spot(27, 1)) && !specimen.has_way_on(spot(27, 1)));
    assert!(specimen.reaches(spot(29, 0)) && !specimen.reaches(spot(29, 1)));
    let moves = specimen.laziest_route().filter(|(spot, action)| spot.row() < 11 && *action != Action::Run);
    assert_eq!(moves.count(), 3);
}

#[test]
fn each_overlay_has_a_key_and_draws_something_of_its_own() {
    let mut workshop = workshop(&json!({}));
    let mut translucent_with = |names: &[&str]| {
        workshop.overlays = names.iter().map(|&name| name.to_owned()).collect();
        whole_frame(&mut workshop).props.iter().filter(|prop| prop.material == Material::Translucent).count()
    };
    assert_eq!(translucent_with(&[]), 0);
    for name in ["Reachable states", "Moves", "Laziest route", "Repaired rows"] {
        assert!(translucent_with(&[name]) > 0, "{name}");
    }
    assert!(workshop.notes().overlays.iter().all(|overlay| !overlay.key.is_empty()));
}

#[test]
fn the_diorama_is_finite_from_end_to_end_at_any_settings() {
    for (case, share) in (0..).zip([0.0, 0.4, 0.7, 1.0]) {
        let mut workshop = workshop(&any_params::<Params>(case));
        let notes = workshop.notes();
        assert!(notes.plots.iter().flat_map(|plot| &plot.traces).flat_map(|it| &it.points).all(|it| it.is_finite()));
        workshop.overlays = notes.overlays.iter().map(|overlay| overlay.name.to_owned()).collect();
        workshop.go_to(share);
        let frame = whole_frame(&mut workshop);
        assert!(frame.props.iter().flat_map(|prop| &prop.mesh.positions).flatten().all(|x| x.is_finite()));
    }
}
