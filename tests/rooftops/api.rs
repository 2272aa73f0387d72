//! The tick API: any word is safe, state is plain data, and bad options are explained.

use crate::build::*;
use headwater::game::{Game, Options};
use headwater::sim::{Input, Status, TICK};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::tuning::{HIT, LANE_WIDTH, ROWS_BEHIND};
use headwater::stages::rooftops::sim::{Params, Rooftops};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use std::sync::LazyLock;

fn run_of(game: &Game) -> &Rooftops {
    game.stage::<Rooftops>().unwrap()
}

fn bot_plays(game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        game.tick(&[game.bot_input(0).unwrap()]);
    }
}

/// Moments of the bot's play, as random words alone would never get past the opening.
static MOMENTS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let moments = |lanes| {
        let mut game = Game::new(Options::rooftops_with("words", Params::with_lanes(lanes)));
        (0..100).map(move |_| {
            bot_plays(&mut game, 131);
            game.clone()
        })
    };
    [2, 3, 7].into_iter().flat_map(moments).collect()
});

fn word() -> impl Strategy<Value = Input> {
    prop_oneof![any::<u32>().prop_map(Input), prop::sample::select(&[IDLE, IDLE, LEFT, RIGHT, JUMP, JUMP, DUCK][..])]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_word_is_safe(moment in 0..MOMENTS.len(), words in vec((word(), 1..14), 30)) {
        let mut game = MOMENTS[moment].clone();
        let mut held_up = 0;
        for word in words.into_iter().flat_map(|(word, ticks)| (0..ticks).map(move |_| word)) {
            // The bot is asked too: it may be handed a run in any state.
            prop_assert!(game.bot_input(0).is_some());
            game.tick(&[word]);
            let (track, runner) = (run_of(&game).track(), run_of(&game).runner());
            let (feet, half_width) = (runner.feet(), track.layout().lanes() as f32 * LANE_WIDTH / 2.0);
            prop_assert!(feet.is_finite() && feet.x.abs() < half_width && feet.y >= -HIT.fall - 0.7, "{feet}");
            prop_assert!(track.world().has_room(&runner.walker().collider, feet), "inside a solid at {feet}");
            if runner.crashed() {
                break;
            }
            held_up = if -runner.last_step().z < 2.0 * TICK && runner.flight().is_none() { held_up + 1 } else { 0 };
            prop_assert!(held_up < 6, "stopped but not crashed at {feet}");
        }
    }
}

#[test]
fn asking_the_bot_changes_nothing_and_its_words_alone_replay_the_run() {
    let (mut asked, mut replayed) = (Game::new(Options::rooftops("replay")), Game::new(Options::rooftops("replay")));
    for _ in 0..MINUTE {
        let word = asked.bot_input(0).unwrap();
        assert_eq!(asked.bot_input(0), Some(word));
        asked.tick(&[word]);
        replayed.tick(&[word]);
    }
    assert_eq!((asked.hash(), asked.status()), (replayed.hash(), Status::Playing));
    assert_eq!(asked.bot_input(1), None);
}

#[test]
fn a_clone_plays_on_alike_until_one_word_differs() {
    let (mut game, mut clone) = (MOMENTS[120].clone(), MOMENTS[120].clone());
    bot_plays(&mut game, 300);
    bot_plays(&mut clone, 300);
    assert_eq!(game.hash(), clone.hash());
    game.tick(&[]);
    clone.tick(&[DUCK]);
    assert_ne!(game.hash(), clone.hash());
}

#[test]
fn a_lost_game_no_longer_changes() {
    let mut game = Game::new(Options::rooftops("lost"));
    (0..MINUTE).for_each(|_| game.tick(&[]));
    let hash = game.hash();
    game.tick(&[JUMP]);
    assert_eq!((game.status(), game.snapshot().players[0].deaths, game.hash()), (Status::Lost, 1, hash));
}

#[test]
fn the_origin_follows_the_runner_without_disturbing_positions() {
    let mut game = Game::new(Options::rooftops("origin"));
    let mut last = game.snapshot().players[0].position;
    for _ in 0..2 * MINUTE {
        let speed = run_of(&game).row_speed();
        bot_plays(&mut game, 1);
        let speed = speed * run_of(&game).runner().rush;
        let (player, run) = (game.snapshot().players.remove(0), run_of(&game));
        assert_near((last[2] - player.position[2]) as f32, speed * TICK, 0.02);
        assert_eq!(player.progress, -player.position[2]);
        assert!(run.runner().feet().z.abs() < 400.0);
        assert_eq!(run.track().layout().last().index, run.row() + run.track().rows_ahead());
        assert!(run.track().layout().first().index >= run.row() - ROWS_BEHIND);
        last = player.position;
    }
    assert!(run_of(&game).track().origin_distance() > 1000.0);
    assert!(run_of(&game).track().world().solids().count() < 300);
}

#[test]
fn a_drop_keeps_its_place_in_the_level_across_a_shift() {
    let mut game = Game::new(Options::rooftops("origin"));
    let drops = |game: &Game| serde_json::to_value(game.level()).unwrap()["drops"].as_array().unwrap().clone();
    let mut before = game.clone();
    while run_of(&game).track().origin_distance() == 0.0 {
        before = game.clone();
        bot_plays(&mut game, 10);
    }
    assert!(drops(&game).contains(drops(&before).last().unwrap()));
}

#[test]
fn the_event_log_is_bounded_and_keeps_the_newest() {
    let mut game = Game::new(Options::rooftops("events"));
    let (mut cursor, mut all) = (0, Vec::new());
    for _ in 0..2 * MINUTE {
        bot_plays(&mut game, 1);
        all.extend(game.events().read_as::<RooftopsEvent>(&mut cursor));
    }
    let unread: Vec<_> = game.events().read_as::<RooftopsEvent>(&mut 0).collect();
    assert!(unread.len() == 256 && all.len() > 500 && all.ends_with(&unread));
    assert!(all.is_sorted_by_key(|stamped| stamped.tick) && all.iter().any(|stamped| stamped.event == Event::Door));
}

#[test]
fn good_options_are_read() {
    let options = json!({ "stage": "rooftops", "seed": "", "players": 1, "params": { "lanes": 7.0 } });
    assert_eq!(Options::read(&options), Ok(Options::rooftops_with("", Params::with_lanes(7))));
    assert_eq!(
        Options::read(&json!({ "stage": "rooftops", "seed": "é" })).unwrap(),
        Options::rooftops_with("é", Params::with_lanes(3))
    );
}

#[test]
fn a_bad_option_is_named_with_what_it_allows() {
    for (field, value, message) in [
        ("stage", json!("moon"), r#"stage must be "river", "highlands", "rooftops", "tower" or "journey", not "moon""#),
        ("seed", json!(5), "seed must be text of at most 256 characters, not 5"),
        ("seed", json!("é".repeat(300)), "seed must be text of at most 256 characters"),
        ("players", json!(2), "players must be 1, not 2"),
        (
            "params",
            json!([]),
            "params must be an object (lanes, pieces, speed, popUp, roofs, pacing, climb, chase, gauntlet, drops, city, threats, pickups)",
        ),
        ("params", json!({ "lanes": 1 }), "params.lanes must be a whole number from 2 to 7, not 1"),
        ("params", json!({ "lanes": 8 }), "params.lanes must be a whole number from 2 to 7, not 8"),
        ("params", json!({ "lanes": 2.5 }), "params.lanes must be a whole number from 2 to 7, not 2.5"),
        (
            "params",
            json!({ "width": 3 }),
            r#"params has no field "width"; it allows lanes, pieces, speed, popUp, roofs, pacing, climb, chase, gauntlet, drops"#,
        ),
        ("level", json!(1), r#"options has no field "level"; it allows stage, seed, players, params"#),
    ] {
        let mut options = json!({ "stage": "rooftops", "seed": "a" });
        options[field] = value;
        let error = Options::read(&options).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
    assert!(Options::read(&json!({ "stage": "rooftops" })).unwrap_err().starts_with("seed is missing"));
    assert!(Options::read(&json!(null)).unwrap_err().starts_with("options must be an object"));
}
