//! What the view makes of the highlands, and their records.

use crate::records::{Shelf, holding_at};
use glam::{Vec3, vec2};
use headwater::frame::{Frame, Quality, Through};
use headwater::game::{Game, Options, View};
use headwater::math::Seed;
use headwater::profile::{Records, Verdict};
use headwater::sim::combat::Attack;
use headwater::sim::{Button, Input, RULES_VERSION, Status, TICK};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent};
use headwater::stages::highlands::sim::{HERO, Highlands, bots};
use headwater::view::{Assets, Cues, Framing, Hero, Moment};
use std::rc::Rc;

fn land_of(game: &Game) -> &Highlands {
    game.stage::<Highlands>().unwrap()
}

/// Plays for some ticks or to the end, and shows `check` each one.
fn watch(ticks: u32, word: impl FnMut(&Game, &mut View) -> Input, check: impl FnMut(&Game, Cues, Frame)) {
    watch_from(Game::new(Options::highlands("view")), ticks, word, check);
}

fn watch_from(
    mut game: Game,
    ticks: u32,
    mut word: impl FnMut(&Game, &mut View) -> Input,
    mut check: impl FnMut(&Game, Cues, Frame),
) {
    let (mut view, mut hero) = (View::new(Rc::new(Assets::default()), &game), Hero::default());
    while game.now() < ticks && game.status() == Status::Playing {
        game.tick(&[word(&game, &mut view)]);
        let cues = view.update(&game, &mut hero, Moment { between: 1.0, seconds: TICK }, Quality::Low);
        check(&game, cues, view.frames(&game, &hero, Framing::Play).remove(0));
    }
}

#[test]
fn however_it_is_turned_the_lens_stays_out_of_the_ground_and_the_hero_in_the_picture() {
    let (mut random, mut turn) = (Seed::from_text("lens").stream("turns", 0), vec2(0.0, 0.0));
    let word = |game: &Game, view: &mut View| {
        turn = if game.now().is_multiple_of(40) { vec2(random.spread(0.08), random.spread(0.05)) } else { turn };
        view.turn(turn);
        game.bot_input(0).unwrap()
    };
    watch(9000, word, |game, _, frame| {
        let (highlands, eye, now) = (land_of(game), frame.camera.eye, game.now());
        let chest = highlands.combat.fighters[HERO].chest();
        // Ground that the camera had gone into would lie between it and the hero.
        let head = highlands.combat.fighters[HERO].feet + Vec3::Y * 1.35;
        let hit = highlands.world().ray(head, (eye - head).normalize(), head.distance(eye) + 0.2);
        assert!(hit.is_none_or(|hit| !highlands.solids().is_ground(hit.solid)), "in the ground at {now}");
        let seen = frame.camera.matrix(16.0 / 9.0).project_point3(chest);
        assert!(eye.distance(chest) < 2.0 || seen.abs().max_element() < 1.0, "the hero is at {seen} at {now}");
        let mut outlines = frame.actors.iter().filter_map(|actor| actor.outline);
        let is_shown =
            outlines.any(|it| matches!(it.through, Through::ScreenDoor { lowest } if lowest < chest.y - 0.4));
        assert_eq!(is_shown, highlands.loss.is_none(), "seen through the scenery, and not the cloud, at {now}");
    });
}

#[test]
fn with_no_hand_on_it_the_camera_looks_the_way_of_travel_and_low_quality_keeps_to_60_000_triangles() {
    let (mut travelling, mut followed) = (0, 0);
    let check = |game: &Game, _, frame: Frame| {
        let triangles = crate::rooftops::triangles(&frame);
        assert!(triangles <= 60_000, "{triangles} at tick {}", game.now());
        let (velocity, ahead) = (land_of(game).hero.body.velocity, frame.camera.turn * Vec3::NEG_Z);
        if velocity.length() > 8.0 && land_of(game).foes().next().is_none() && land_of(game).ordeal().is_none() {
            travelling += 1;
            followed += u32::from(velocity.angle_between(ahead.with_y(0.0)) < 0.6);
        }
    };
    watch(18_000, |game, _| game.bot_input(0).unwrap(), check);
    assert!(travelling > 5000 && followed * 10 > travelling * 9, "{followed} of {travelling}");
}

#[test]
fn wardens_crowd_the_lens_for_under_two_seconds_of_two_minutes() {
    let mut crowded = 0;
    let check = |game: &Game, _, frame: Frame| {
        let mut standing = land_of(game).combat.fighters[HERO + 1..].iter().filter(|warden| warden.is_up());
        crowded += u32::from(standing.any(|warden| warden.chest().distance(frame.camera.eye) < 2.5));
    };
    watch_from(Game::new(Options::highlands("b")), 7200, |game, _| game.bot_input(0).unwrap(), check);
    assert!(crowded < 120, "{crowded} ticks");
}

#[test]
fn a_lap_of_the_yard_names_each_station_and_keeps_the_hero_in_a_picture_of_60_000_triangles() {
    let options = serde_json::json!({ "stage": "highlands", "seed": "view", "params": { "yard": true } });
    let mut places = Vec::new();
    let check = |game: &Game, cues: Cues, frame: Frame| {
        let (triangles, chest) = (crate::rooftops::triangles(&frame), land_of(game).combat.fighters[HERO].chest());
        assert!(triangles <= 60_000, "{triangles} at tick {}", game.now());
        assert!(frame.camera.matrix(16.0 / 9.0).project_point3(chest).abs().max_element() < 1.0, "at {}", game.now());
        assert!(cues.pointers.is_empty() && cues.prompts != ["run"], "there is no beacon to run to");
        places.push(cues.place);
    };
    watch_from(Game::new(Options::read(&options).unwrap()), 3000, |game, _| game.bot_input(0).unwrap(), check);
    places.dedup();
    assert_eq!((places.len(), places[0], places[7]), (8, "The Slopes", "The Slopes"));
}

#[test]
fn a_hero_who_runs_off_the_edge_is_told_to_glide_and_stays_above_the_words() {
    let mut told = 0;
    let check = |game: &Game, cues: Cues, frame: Frame| {
        let seen = frame.camera.matrix(16.0 / 9.0).project_point3(land_of(game).combat.fighters[HERO].chest());
        told += u32::from(cues.prompts == ["fall"]);
        assert!(cues.prompts != ["fall"] || seen.y > -0.7, "the hero is at {seen} at {}", game.now());
    };
    // Between two of the ways off the hill.
    let astray = |game: &Game| glam::Quat::from_rotation_y(0.9) * land_of(game).here().mesa.axis;
    watch(600, |game, _| Input::toward(astray(game)), check);
    assert!(told > 20, "{told}");
}

#[test]
fn a_hero_who_runs_and_jumps_downhill_toward_the_camera_keeps_its_feet_above_the_words() {
    let word = |game: &Game, view: &mut View| {
        let back = view.steer(Input::axes(0, -127));
        if game.now() % 60 > 30 { back.with(Button::Jump) } else { back }
    };
    watch(180, word, |game, _, frame| {
        let seen = frame.camera.matrix(16.0 / 9.0).project_point3(land_of(game).combat.fighters[HERO].feet);
        assert!(game.now() < 30 || seen.y > -0.7, "its feet are at {seen} at {}", game.now());
    });
}

#[test]
fn forward_is_away_from_the_camera() {
    let game = Game::new(Options::highlands("view"));
    let (mut view, facing) =
        (View::new(Rc::new(Assets::default()), &game), land_of(&game).combat.fighters[HERO].facing);
    assert!(view.steer(Input::axes(0, 127)).way().distance(facing) < 0.02);
    view.turn(vec2(std::f32::consts::FRAC_PI_2, 0.0));
    assert!(view.steer(Input::axes(-127, 0)).way().distance(facing) < 0.02);
}

#[test]
fn every_action_and_warning_is_heard_and_a_threat_is_in_the_picture_or_pointed_at() {
    let (mut cursor, mut warnings) = (0, 0);
    let check = |game: &Game, cues: Cues, frame: Frame| {
        // The hero's own blow is heard from its start.
        let is_due = |event: &Event| {
            !matches!(
                event,
                Event::Meet { .. }
                    | Event::Strike {
                        attack: Attack::Thrust
                            | Attack::Sweep
                            | Attack::Whirl
                            | Attack::Spell
                            | Attack::Cleave
                            | Attack::Plunge,
                        ..
                    }
            )
        };
        for event in game.events().read_as::<HighlandsEvent>(&mut cursor).map(|stamped| stamped.event).filter(is_due) {
            assert!(!cues.voices.is_empty(), "{event:?} is silent");
        }
        for warden in land_of(game).combat.fighters[HERO + 1..].iter().filter(|warden| warden.threat().is_some()) {
            let seen = frame.camera.matrix(16.0 / 9.0).project_point3(warden.chest());
            assert!(seen.abs().max_element() < 1.0 || cues.pointers.iter().any(|pointer| pointer.is_threat));
            warnings += 1;
        }
    };
    watch(9000, |game, _| bots::masher(land_of(game), false), check);
    assert!(warnings > 300);
}

#[test]
fn the_quickest_crossing_is_kept_apart_from_the_river_of_the_same_seed() {
    let cross = |dawdle| {
        let mut game = Game::new(Options::highlands("a"));
        (0..dawdle).for_each(|_| game.tick(&[]));
        while game.status() == Status::Playing {
            game.tick(&[game.bot_input(0).unwrap()]);
        }
        game
    };
    let (shelf, slow, quick) = (Shelf::default(), cross(3000), cross(0));
    let verdicts = [&slow, &quick, &slow].map(|game| Records::new(&shelf).enter(game));
    assert_eq!(verdicts, [Verdict::Best, Verdict::Best, Verdict::Ordinary]);
    assert_eq!(Records::new(&shelf).splits(&slow), land_of(&quick).splits);
    assert_eq!(Records::new(&shelf).splits(&Game::new(Options::river("a", Default::default()))).len(), 0);
}

#[test]
fn format_1_of_the_crossings_opens() {
    let saved = format!(r#"{{"format":1,"races":[{{"rules":{RULES_VERSION},"seed":"a","splits":[1,2,3,4]}}]}}"#);
    let shelf = holding_at("headwater.records.highlands", &saved);
    assert_eq!(Records::new(&shelf).splits(&Game::new(Options::highlands("a"))), [1, 2, 3, 4]);
}
