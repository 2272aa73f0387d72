//! The settings of the movement, and the yard.

use crate::build::{any_params, options};
use glam::Vec3;
use headwater::math::{Seed, Stream, direction};
use headwater::sim::highlands::land::{COURT, TrialKind};
use headwater::sim::highlands::{HERO, Highlands, Params, Traveller, bots};
use headwater::sim::motion::Collider;
use headwater::sim::settings::{Tunable, describe};
use headwater::sim::{Button, Event, EventLog, Game, Input, Options, Stage, StageParams, Status, TICK_RATE};
use serde_json::{Value, json};
use std::sync::LazyLock;

const SECOND: u32 = TICK_RATE;
const IDLE: Input = Input(0);
const FORWARD: Input = Input::axes(0, 127);
/// Metres a second that no settings may exceed.
const FASTEST: f32 = 200.0;

static YARD: LazyLock<Highlands> = LazyLock::new(|| Highlands::with(seed(), read(&json!({ "yard": true }))));
static LAND: LazyLock<Highlands> = LazyLock::new(|| Highlands::new(seed()));

fn seed() -> Seed {
    Seed::from_text("movement")
}

fn read(params: &Value) -> Params {
    let StageParams::Highlands(params) = options("highlands", "", params).params else { unreachable!() };
    *params
}

fn yard(params: &Value) -> Highlands {
    let mut yard = YARD.clone();
    yard.tune(&read(params));
    yard
}

fn place(highlands: &mut Highlands, feet: Vec3, facing: Vec3) {
    highlands.hero.body = Traveller::with(highlands.hero.body.movement, feet + Vec3::Y * 0.02, highlands.world());
    (highlands.fray.fighters[HERO].feet, highlands.fray.fighters[HERO].facing) = (feet, facing);
}

fn feet(highlands: &Highlands) -> Vec3 {
    highlands.hero.body.walker.feet
}

/// Plays a tick, and returns what happened.
fn step(highlands: &mut Highlands, word: Input) -> Vec<Event> {
    let mut log = EventLog::default();
    highlands.tick(word, &mut log);
    log.read(&mut 0).map(|stamped| stamped.event).collect()
}

/// Holds a word, and returns the most metres by which the feet were above the court.
fn hold(highlands: &mut Highlands, word: Input, ticks: u32) -> f32 {
    let height = |_| {
        step(highlands, word);
        feet(highlands).y - COURT.y
    };
    (0..ticks).map(height).fold(f32::MIN, f32::max)
}

#[track_caller]
fn assert_near(value: f32, wanted: f32, within: f32) {
    assert!((value - wanted).abs() <= within, "{value} is not within {within} of {wanted}");
}

/// Plays one case: any settings, from anywhere on the route, changed at any time and most often in the air.
fn check_case(case: u32) {
    let mut random = Seed::from_text("play").stream("case", case.into());
    let params = read(&any_params::<Params>(case));
    let mut highlands = if params.yard { YARD.clone() } else { LAND.clone() };
    highlands.tune(&params);
    highlands.leg = random.index(highlands.land().legs.len());
    let leg = highlands.land().legs[highlands.leg].clone();
    highlands.splits = vec![0; leg.act];
    let (at, way) = leg.mesa.along(random.range(0.05, 0.95));
    place(&mut highlands, at + Vec3::Y * random.pick(&[8.0, 8.0, 30.0]), way);
    let mut word = None;
    for tick in 0..12 * SECOND {
        if random.chance(0.04) {
            word = random.chance(0.6).then(|| any_word(&mut random));
        }
        if random.chance(if highlands.hero.body.walker.ground.supports() { 0.002 } else { 0.01 }) {
            highlands.tune(&read(&any_params::<Params>(random.whole(0, 99_999))));
        }
        let (before, word) = (feet(&highlands), word.unwrap_or_else(|| bots::expert(&highlands)));
        let has_restarted = step(&mut highlands, word).contains(&Event::Restart);
        let (after, speed) = (feet(&highlands), highlands.hero.body.full_velocity().length());
        assert!(after.is_finite() && speed < FASTEST, "case {case}, tick {tick}: {speed} m/s at {after}");
        assert!(
            highlands.fray.fighters.iter().all(|own| own.feet.is_finite() && own.facing.is_finite()),
            "case {case}"
        );
        let (world, waist) = (highlands.world(), Vec3::Y * 0.9);
        let (way, length) = (after - before).normalize_and_length();
        let is_through = !has_restarted && length > 1e-4 && is_tunnel(&highlands, before + waist, way, length);
        assert!(!is_through, "case {case}, tick {tick}: through a solid from {before} to {after}");
        assert!(
            world.has_room(&Collider::sphere(0.0, 0.0), after + waist),
            "case {case}, tick {tick}: buried at {after}"
        );
    }
}

/// Whether a tick's move went in at one side of the ground and stayed there. A fast one may cut a corner, as its
/// real path bends round it, but then the line back meets another face than the line out.
fn is_tunnel(highlands: &Highlands, from: Vec3, way: Vec3, length: f32) -> bool {
    let (out, back) =
        (highlands.world().ray(from, way, length), highlands.world().ray(from + way * length, -way, length));
    out.zip(back).is_some_and(|(out, back)| (out.distance + back.distance - length).abs() < 1e-3)
}

fn any_word(random: &mut Stream) -> Input {
    let word = if random.chance(0.85) { Input::toward(direction(random.range(0.0, 7.0))) } else { IDLE };
    let chances =
        [(Button::Jump, 0.6), (Button::Duck, 0.3), (Button::Strike, 0.15), (Button::Cast, 0.05), (Button::Retry, 0.01)];
    chances
        .into_iter()
        .fold(word, |word, (button, chance)| if random.chance(chance) { word.with(button) } else { word })
}

#[test]
fn any_settings_keep_the_hero_finite_bounded_and_out_of_the_ground() {
    crate::build::cases(100).for_each(check_case);
}

/// Where the hero is each tick, and the health of the dummies: in the sky, on a slope, at each station, and in a fight.
fn story(params: &Value) -> impl Iterator<Item = (Vec3, u32)> {
    let starts = YARD.land().yard.as_ref().unwrap().stations.iter().map(|&(_, at, _)| at);
    let (dummies, sky) = (YARD.fray.fighters[1].feet + Vec3::X * 2.0, COURT + Vec3::Y * 150.0);
    let slope = YARD.land().yard.as_ref().unwrap().trials[0].lane(0) + Vec3::Z * 12.0;
    (0..).zip([sky, slope].into_iter().chain(starts).chain([dummies; 3])).flat_map(move |(part, start)| {
        let (mut highlands, mut random, mut word) =
            (yard(params), Seed::from_text("story").stream("words", part), IDLE);
        place(&mut highlands, start, Vec3::NEG_Z);
        (0..10 * SECOND).map(move |tick| {
            word = if tick % 20 == 0 { any_word(&mut random) } else { word };
            let word = match () {
                _ if start == dummies => Input::toward(word.way()).tapping(Button::Strike, tick),
                _ if start == sky && tick % 300 < 180 => FORWARD.with(Button::Jump).with(Button::Duck),
                _ if start == sky => Input::toward(word.way()).with(Button::Jump),
                _ if start == slope && tick == 40 => FORWARD.with(Button::Jump),
                _ if start == slope => FORWARD,
                _ if tick < 4 * SECOND => bots::expert(&highlands),
                _ => word,
            };
            step(&mut highlands, word);
            (feet(&highlands), highlands.fray.fighters.iter().map(|own| own.health).sum())
        })
    })
}

#[test]
fn every_setting_changes_the_game() {
    // A blow that turns to its target lands whatever its arc, so arcs are tried with no aim.
    let [usual, unaimed] =
        [json!({}), json!({ "sword": { "aim": 0 } })].map(|params| (story(&params).collect::<Vec<_>>(), params));
    for group in describe(&Params::default().settings()).as_array().unwrap() {
        for setting in group["settings"].as_array().into_iter().flatten() {
            let [group, name] = [group, setting].map(|it| it["name"].as_str().unwrap());
            let (before, params) = if group == "sword" && name != "aim" { &unaimed } else { &usual };
            let differs = |end: &Value| {
                let mut params = params.clone();
                params[group][name] = end.clone();
                *end != setting["value"] && story(&params).ne(before.iter().copied())
            };
            assert!(setting["range"].as_array().unwrap().iter().any(differs), "{group}.{name} is dead");
        }
    }
}

#[test]
fn the_top_speed_is_the_acceleration_over_the_drag() {
    for (acceleration, drag) in [(20.0, 5.0), (55.0, 5.5), (150.0, 7.5)] {
        let mut yard = yard(&json!({ "run": { "acceleration": acceleration, "drag": drag } }));
        place(&mut yard, COURT + Vec3::new(8.0, 0.0, 20.0), Vec3::NEG_Z);
        hold(&mut yard, FORWARD, 2 * SECOND);
        assert_near(yard.hero.body.velocity.length(), acceleration / drag, 0.02);
    }
}

#[test]
fn a_held_jump_is_as_high_as_its_speed_and_gravity_make_it_and_stays_a_jump() {
    for (speed, gravity) in [(4.0, 30.0), (9.2, 19.0), (16.0, 8.0)] {
        let mut yard = yard(&json!({ "jump": { "speed": speed, "heldGravity": gravity } }));
        hold(&mut yard, IDLE, 10);
        let events: Vec<Event> = (0..4 * SECOND).flat_map(|_| step(&mut yard, IDLE.with(Button::Jump))).collect();
        assert!(events.contains(&Event::Jump) && !events.contains(&Event::Glide));
        hold(&mut yard, IDLE, 1);
        assert_near(hold(&mut yard, IDLE.with(Button::Jump), 4 * SECOND), speed * speed / (2.0 * gravity), 0.05);
    }
}

/// The measures of the lanes of a trial whose far side the hero gets on to, by running and by what `jumps` says
/// of the metres that it is past the trial's edge.
fn lanes_taken(params: &Value, kind: TrialKind, jumps: fn(f32) -> bool) -> Vec<u8> {
    let trial = YARD.land().yard.as_ref().unwrap().trials.iter().find(|trial| trial.kind == kind).unwrap();
    let is_taken = |(lane, measure): &(usize, &u8)| {
        let (mut yard, edge) = (yard(params), trial.lane(*lane));
        let (run_up, goal) = if kind == TrialKind::Gaps { (16.0, f32::from(**measure)) } else { (14.0, 0.0) };
        place(&mut yard, edge - trial.way * run_up, trial.way);
        (0..8 * SECOND).any(|_| {
            let (word, past) = (Input::toward(trial.way), (feet(&yard) - edge).dot(trial.way));
            let is_down = jumps(past) && (yard.hero.body.walker.rise > 0.0 || yard.hero.body.walker.ground.supports());
            step(&mut yard, if is_down { word.with(Button::Jump) } else { word });
            past > goal + 0.5 && feet(&yard).y > COURT.y + 0.9 && yard.hero.body.walker.ground.supports()
        })
    };
    kind.measures().iter().enumerate().filter(is_taken).map(|(_, measure)| *measure).collect()
}

#[test]
fn the_steepest_slope_climbed_is_the_limit() {
    for limit in [10, 17, 22, 32, 40, 50, 60] {
        let wanted: Vec<u8> = TrialKind::Slopes.measures().iter().copied().filter(|slope| *slope <= limit).collect();
        let params = json!({ "ground": { "slopeLimit": limit } });
        assert_eq!(lanes_taken(&params, TrialKind::Slopes, |_| false), wanted, "{limit}");
    }
}

#[test]
fn the_highest_stair_climbed_is_the_step() {
    for step in [5, 25, 35, 50, 70, 100] {
        let wanted: Vec<u8> = TrialKind::Stairs.measures().iter().copied().filter(|riser| *riser <= step).collect();
        let params = json!({ "ground": { "step": f64::from(step) / 100.0 } });
        assert_eq!(lanes_taken(&params, TrialKind::Stairs, |_| false), wanted, "{step}");
    }
}

#[test]
fn the_ledges_and_gaps_tell_one_jump_from_another() {
    let (usual, springy) = (json!({}), json!({ "jump": { "speed": 15 } }));
    let at_ledge: fn(f32) -> bool = |past| (-4.5..0.0).contains(&past);
    assert_eq!(lanes_taken(&usual, TrialKind::Ledges, at_ledge), [1, 2, 3]);
    assert_eq!(lanes_taken(&usual, TrialKind::Gaps, |past| (-0.3..9.0).contains(&past)), [4, 6, 8]);
    assert!(lanes_taken(&springy, TrialKind::Ledges, at_ledge).contains(&6));
    assert!(lanes_taken(&springy, TrialKind::Gaps, |past| (-0.3..9.0).contains(&past)).contains(&13));
}

/// The metres a second of a flight, and its degrees below level, once it has settled.
fn flight(glide: &Value, word: Input) -> (f32, f32) {
    let mut yard = yard(&json!({ "glide": glide }));
    place(&mut yard, COURT + Vec3::Y * 1500.0, Vec3::NEG_Z);
    hold(&mut yard, word.with(Button::Jump), 15 * SECOND);
    let velocity = yard.hero.body.full_velocity();
    (velocity.length(), libm::asinf(-velocity.normalize().y).to_degrees())
}

#[test]
fn a_glide_settles_at_its_cruise_and_its_angle_and_a_dive_at_its_own() {
    for (cruise, angle, dive) in [(8.0, 3.0, 20.0), (14.0, 12.0, 45.0), (30.0, 25.0, 75.0)] {
        let glide = json!({ "cruise": cruise, "angle": angle, "dive": dive });
        let (speed, sink) = flight(&glide, FORWARD);
        assert_near(speed, cruise, 0.3);
        assert_near(sink, angle, 0.1);
        assert_near(flight(&glide, FORWARD.with(Button::Duck)).1, dive, 0.1);
    }
}

/// Whether a thrust hurts a dummy that stands 2 m off, `degrees` to the side, and the degrees that the hero turns.
fn thrust(sword: &Value, degrees: f32) -> (bool, f32) {
    let (mut yard, facing) = (yard(&json!({ "sword": sword })), direction((90.0 + degrees).to_radians()));
    let dummy = yard.fray.fighters[1].feet;
    place(&mut yard, dummy - Vec3::X * 2.0, facing);
    hold(&mut yard, IDLE, 2);
    step(&mut yard, IDLE.with(Button::Strike));
    let turned = yard.fray.fighters[HERO].facing.angle_between(facing).to_degrees();
    hold(&mut yard, IDLE, 15);
    (yard.fray.fighters[1].health < yard.fray.fighters[1].build.health, turned)
}

#[test]
fn a_blow_covers_its_arc() {
    for (arc, inside, outside) in [(20, 10.0, 35.0), (120, 50.0, 80.0), (240, 100.0, 150.0)] {
        let sword = json!({ "thrust": arc, "aim": 0 });
        assert!(thrust(&sword, inside).0 && thrust(&sword, -inside).0 && !thrust(&sword, outside).0, "{arc}");
    }
}

#[test]
fn a_blow_turns_only_to_a_target_within_its_aim() {
    for (aim, degrees, turned) in [(180, 150.0, 150.0), (60, 55.0, 55.0), (60, 65.0, 0.0)] {
        assert_near(thrust(&json!({ "aim": aim }), degrees).1, turned, 1.0);
    }
}

#[test]
fn settings_that_cannot_work_together_are_corrected_by_name() {
    let corrected = |params: Value| {
        let (_, corrections) =
            Options::review(&json!({ "stage": "highlands", "seed": "a", "params": params })).unwrap();
        corrections.into_iter().map(|correction| correction.setting).collect::<Vec<_>>()
    };
    assert_eq!(corrected(json!({ "run": { "acceleration": 150, "drag": 1 } })), ["run.drag"]);
    assert_eq!(corrected(json!({ "jump": { "gravity": 10 } })), ["jump.heldGravity"]);
    assert_eq!(corrected(json!({ "glide": { "angle": 30, "dive": 20 } })), ["glide.dive"]);
    assert!(
        Params::presets().into_iter().all(|preset| read(&preset.params).yard && corrected(preset.params).is_empty())
    );
}

#[test]
fn the_bot_laps_the_yard_with_every_preset() {
    for preset in Params::presets() {
        let (mut yard, mut stations) = (yard(&preset.params), vec![0]);
        while yard.practice.unwrap().laps < 3 {
            let word = bots::expert(&yard);
            step(&mut yard, word);
            stations.push(yard.practice.unwrap().station);
            assert!(yard.now() < 200 * SECOND, "{} is stuck at {}", preset.name, feet(&yard));
        }
        stations.dedup();
        assert_eq!(stations[..8], [0, 1, 2, 3, 4, 5, 6, 0], "{}", preset.name);
        if preset.params == json!({ "yard": true }) {
            assert!(yard.deaths == 0 && yard.collected as usize > 2 * yard.land().drops().count(), "drops come back");
        }
    }
}

#[test]
fn a_fall_or_a_retry_puts_the_hero_back_at_once_with_its_settings() {
    let params = json!({ "jump": { "speed": 12 }, "sword": { "aim": 30 } });
    for (away, word) in [(Vec3::new(120.0, -13.0, 0.0), IDLE), (Vec3::X * 8.0, IDLE.with(Button::Retry))] {
        let mut yard = yard(&params);
        place(&mut yard, COURT + away, Vec3::Z);
        assert!(step(&mut yard, word).contains(&Event::Restart));
        assert_eq!((feet(&yard), yard.deaths), (feet(&YARD), 1));
        assert_eq!(
            (yard.hero.body.movement, yard.fray.fighters[HERO].style),
            (read(&params).movement, read(&params).sword)
        );
    }
}

#[test]
fn dummies_never_strike_and_get_up_again() {
    let mut yard = yard(&json!({}));
    place(&mut yard, YARD.fray.fighters[1].feet + Vec3::Z * 2.0, Vec3::NEG_Z);
    for tick in 0..30 * SECOND {
        let events = step(&mut yard, if tick < 20 * SECOND { IDLE.tapping(Button::Strike, tick) } else { IDLE });
        assert!(!events.iter().any(|event| matches!(event, Event::WindUp { fighter, .. } if *fighter != HERO)));
    }
    assert!(yard.felled() > 3 && yard.fray.fighters.iter().all(|own| own.is_up()));
    assert!(
        yard.fray
            .fighters
            .iter()
            .zip(&YARD.fray.fighters)
            .skip(1)
            .all(|(now, then)| now.feet.distance(then.feet) < 1.5)
    );
}

fn played(params: &Value) -> Game {
    let mut game = Game::new(options("highlands", "a", params));
    (0..2 * SECOND).for_each(|_| game.tick(&[FORWARD]));
    game
}

#[test]
fn tuning_changes_the_movement_and_neither_the_place_nor_the_land() {
    let quick = json!({ "run": { "acceleration": 110 } });
    let (mut game, level) = (played(&json!({})), |game: &Game| json!(game.level()));
    let before = json!(game.snapshot());
    game.tune(&quick).unwrap();
    assert_eq!((json!(game.snapshot()), level(&game)), (before, level(&played(&quick))));
    (0..SECOND / 2).for_each(|_| game.tick(&[FORWARD]));
    let Stage::Highlands(highlands) = game.stage() else { unreachable!() };
    assert!(highlands.hero.body.velocity.length() > 15.0 && game.status() == Status::Playing);
}

#[test]
fn a_refused_tuning_changes_nothing() {
    let mut game = played(&json!({}));
    let hash = game.hash();
    for params in [json!({ "run": { "drag": 2, "friction": -1 } }), json!({ "fly": true }), json!(null)] {
        let error = Options::read(&json!({ "stage": "highlands", "seed": "a", "params": params })).unwrap_err();
        assert_eq!(game.tune(&params), Err(error));
    }
    assert!(game.tune(&json!({ "yard": true })).unwrap_err().starts_with("params.yard"));
    assert!(played(&json!({ "yard": true })).tune(&json!({})).unwrap_err().starts_with("params.yard"));
    assert!(game.hash() == hash && game.options().is_standard());
    for other in [Options::rooftops("a"), Options::journey("a")] {
        assert!(Game::new(other).tune(&json!({})).unwrap_err().starts_with("stage"));
    }
}

#[test]
fn a_game_that_was_ever_tuned_stays_out_of_the_records() {
    let (usual, other) = (json!({}), json!({ "jump": { "speed": 12 } }));
    let is_standard = |history: &[&Value]| {
        let mut game = played(history[0]);
        history[1..].iter().for_each(|params| game.tune(params).unwrap());
        game.options().is_standard()
    };
    assert!(is_standard(&[&usual, &usual]));
    assert!(!is_standard(&[&usual, &other]) && !is_standard(&[&other, &usual]));
    assert!(!is_standard(&[&usual, &other, &usual, &usual]) && !is_standard(&[&json!({ "yard": true })]));
}
