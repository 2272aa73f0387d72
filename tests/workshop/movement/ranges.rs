//! Every setting of the movement, over the whole of its range.

use super::*;

/// Metres a second that no settings may exceed.
const FASTEST: f32 = 200.0;

/// Plays one case: any settings, from anywhere on the route, changed at any time and most often in the air.
fn check_case(case: u32) {
    let mut random = Seed::from_text("play").stream("case", case.into());
    let params = read(&any_params::<Params>(case));
    let mut highlands = if params.yard { YARD.clone() } else { LAND.clone() };
    highlands.tune(&params);
    highlands.leg = random.index(highlands.land().legs.len());
    let leg = highlands.land().legs[highlands.leg].clone();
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
        let (before, word) = (feet(&highlands), word.unwrap_or_else(|| bots::steady(&highlands)));
        let has_restarted = step(&mut highlands, word).contains(&Event::Restart);
        let (after, speed) = (feet(&highlands), highlands.hero.body.full_velocity().length());
        assert!(after.is_finite() && speed < FASTEST, "case {case}, tick {tick}: {speed} m/s at {after}");
        assert!(
            highlands.combat.fighters.iter().all(|own| own.feet.is_finite() && own.facing.is_finite()),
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
    let (dummies, sky) = (YARD.combat.fighters[1].feet + Vec3::X * 2.0, COURT + Vec3::Y * 150.0);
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
                _ if tick < 4 * SECOND => bots::steady(&highlands),
                _ => word,
            };
            step(&mut highlands, word);
            (feet(&highlands), highlands.combat.fighters.iter().map(|own| own.health).sum())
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
