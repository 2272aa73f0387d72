//! Weather, grass and lamps.

use headwater::frame::{BLADE_COUNTS, Frame, Frustum, Quality};
use headwater::game::{Game, Options, View};
use headwater::sim::{Input, Status, TICK};
use headwater::view::{Assets, Cues, Framing, Hero, Moment};
use std::collections::BTreeSet;
use std::rc::Rc;

const STAGES: [fn(&str) -> Options; 4] =
    [|seed| Options::river(seed, Default::default()), Options::highlands, Options::rooftops, Options::tower];

/// Plays for some ticks or to the end, by the bot or with no hand on the keys, and shows `check` each one.
fn watch(options: Options, quality: Quality, ticks: u32, is_played: bool, mut check: impl FnMut(Cues, Frame)) {
    thread_local!(static ASSETS: Rc<Assets> = Rc::default());
    let mut game = Game::new(options);
    let (mut view, mut hero) = (View::new(ASSETS.with(Rc::clone), &game), Hero::default());
    while game.now() < ticks && game.status() == Status::Playing {
        game.tick(&[if is_played { game.bot_input(0).unwrap() } else { Input(0) }]);
        let cues = view.update(&game, &mut hero, Moment { between: 1.0, seconds: TICK }, quality);
        check(cues, view.frames(&game, &hero, Framing::Play).remove(0));
    }
}

#[test]
fn each_stage_has_three_weathers_besides_fair_and_each_has_its_own_sky_and_sound() {
    for stage in STAGES {
        let (mut skies, mut sounds) = (BTreeSet::new(), BTreeSet::new());
        for seed in 0..40 {
            if skies.len() >= 4 && sounds.len() >= 4 {
                break;
            }
            watch(stage(&format!("weather-{seed}")), Quality::Low, 1, false, |cues, frame| {
                skies.insert(frame.atmosphere.mid_sky.bytes(0.0));
                sounds.insert([cues.wind, cues.rain].map(|level| (level * 40.0) as u32));
            });
        }
        assert!(skies.len() >= 4 && sounds.len() >= 4, "{skies:?}, {sounds:?}");
    }
}

#[test]
fn high_quality_draws_50_000_blades_of_grass_in_the_highlands() {
    let mut most = 0;
    watch(Options::highlands("view"), Quality::High, 240, true, |_, frame| {
        let seen = Frustum::new(frame.camera.matrix(16.0 / 9.0), &frame);
        let patches = frame.lawns.iter().flat_map(|lawn| lawn.seen(&frame, &seen));
        most = most.max(patches.map(|(_, _, level)| BLADE_COUNTS[level]).sum());
    });
    assert!(most >= 50_000, "{most}");
}

#[test]
fn medium_quality_sows_far_less_of_the_meadow_than_high() {
    let [medium, high] = [Quality::Medium, Quality::High].map(|quality| {
        let mut squares = 0;
        watch(Options::highlands("view"), quality, 200, false, |_, frame| squares = frame.lawns.len());
        squares
    });
    assert!(medium > 0 && 3 * medium < 2 * high, "{medium} and {high}");
}

#[test]
fn the_flood_puts_the_lamps_out_one_by_one() {
    let mut counts = Vec::new();
    watch(Options::tower("view"), Quality::Low, 9000, false, |_, frame| {
        counts.push(frame.lights.iter().filter(|light| light.color.max_element() == 0.0).count());
    });
    counts.dedup();
    assert!(counts[0] == 0 && counts.len() >= 4 && counts.is_sorted(), "{counts:?}");
}
