//! The same inputs give the same state natively and in a browser: both run these tests against the
//! same figures. After a change of rules, raise `RULES_VERSION` and pin the new ones.

use headwater::math::Seed;
use headwater::sim::rooftops::Params;
use headwater::sim::{Button, Game, Input, Options, RULES_VERSION, Status, river};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// The hash, and an outcome that a person can read.
fn outcome(game: &Game) -> String {
    let snapshot = game.snapshot();
    let player = &snapshot.players[0];
    let (hash, tick, status) = (game.hash(), snapshot.tick, snapshot.status);
    format!(
        "rules {RULES_VERSION}: {status:?} at tick {tick}, {:.2} m, {} points, {hash}",
        player.progress, player.score
    )
}

fn bot_run(seed: &str, lanes: usize, ticks: u32) -> Game {
    let mut game = Game::new(Options::rooftops_with(seed, Params::with_lanes(lanes)));
    (0..ticks).for_each(|_| game.tick(&[game.bot_input(0).unwrap()]));
    game
}

#[test]
fn the_bots_runs_are_pinned() {
    assert_eq!(
        [("river", 3), ("źródło 🌊", 2), ("", 7)].map(|(seed, lanes)| outcome(&bot_run(seed, lanes, 7200))),
        [
            "rules 1: Playing at tick 7200, 1944.28 m, 10192 points, 860eb0f8ddfa601d",
            "rules 1: Playing at tick 7200, 1944.28 m, 8873 points, 1f99418f68eedb17",
            "rules 1: Playing at tick 7200, 1944.28 m, 7693 points, 51f230e8d6112f94"
        ]
    );
}

#[test]
fn races_are_pinned() {
    let race = |(seed, opponent)| {
        let (mut game, mut random) =
            (Game::new(Options::river(seed, river::Params::of(4, opponent))), Seed::from_text(seed).stream("words", 0));
        let mut wild = Input::default();
        for tick in 0..20_000 {
            // Now and then the first player's bot is overruled.
            wild = if tick % 20 == 0 { Input(random.whole(0, u32::MAX)) } else { wild };
            let words = [if tick % 400 < 80 { Some(wild) } else { game.bot_input(0) }, game.bot_input(1)];
            game.tick(&words.map(Option::unwrap_or_default));
        }
        outcome(&game)
    };
    assert_eq!(
        [("alone", None), ("pair", Some(river::Opponent::Player))].map(race),
        [
            "rules 1: Won at tick 5720, 890.32 m, 1920 points, 1d2cfb1cf4c3f914",
            "rules 1: Won at tick 4640, 750.70 m, 1390 points, 5d21b2f5772992e2"
        ]
    );
}

#[test]
fn crossings_of_the_highlands_are_pinned() {
    let cross = |seed| {
        let (mut game, mut random) = (Game::new(Options::highlands(seed)), Seed::from_text(seed).stream("words", 0));
        let mut wild = Input::default();
        for tick in 0..24_000 {
            // Now and then the bot is overruled, but seldom with `Retry`, which would hold it at one checkpoint.
            let mask = if tick % 4500 == 0 { u32::MAX } else { !(Button::Retry as u32) };
            wild = if tick % 15 == 0 { Input(random.whole(0, u32::MAX) & mask) } else { wild };
            game.tick(&[if tick % 900 < 60 { wild } else { game.bot_input(0).unwrap() }]);
        }
        outcome(&game)
    };
    assert_eq!(
        ["noon", "źródło 🌊"].map(cross),
        [
            "rules 1: Won at tick 13315, 3.00 m, 3410 points, eeee375f32f20033",
            "rules 1: Won at tick 13854, 3.00 m, 3440 points, 385404d6947e8786"
        ]
    );
}

#[test]
fn climbs_of_the_tower_are_pinned() {
    let climb = |seed| {
        let (mut game, mut random) = (Game::new(Options::tower(seed)), Seed::from_text(seed).stream("words", 0));
        let mut wild = Input::default();
        for tick in 0..20_000 {
            // Now and then the bot is overruled.
            wild = if tick % 15 == 0 { Input(random.whole(0, u32::MAX)) } else { wild };
            game.tick(&[if tick % 900 < 45 { wild } else { game.bot_input(0).unwrap() }]);
        }
        outcome(&game)
    };
    assert_eq!(
        ["night", "źródło 🌊"].map(climb),
        [
            "rules 1: Playing at tick 20000, 27.00 m, 5590 points, 2630d19a7e5f3758",
            "rules 1: Lost at tick 19419, 27.00 m, 5495 points, eb5864b5208d4d96"
        ]
    );
}

#[test]
fn a_journey_is_pinned() {
    let mut game = Game::new(Options::journey("day"));
    while game.status() == Status::Playing && game.snapshot().tick < 72_000 {
        (0..60).for_each(|_| game.tick(&[game.bot_input(0).unwrap()]));
    }
    assert_eq!(outcome(&game), "rules 1: Won at tick 48105, 15.00 m, 27772 points, 1d7683f3c3c0c2ff");
}

#[test]
fn runs_of_random_words_are_pinned() {
    let mash = |from| {
        let (mut game, mut random) = (bot_run("mash", 3, from), Seed::from_text("mash").stream("words", from.into()));
        while game.status() == Status::Playing {
            let word = Input(random.whole(0, u32::MAX));
            (0..random.whole(1, 12)).for_each(|_| game.tick(&[word]));
        }
        outcome(&game)
    };
    assert_eq!(
        [0, 1500, 4000].map(mash),
        [
            "rules 1: Lost at tick 383, 64.53 m, 164 points, 52f5e483c64da9ef",
            "rules 1: Lost at tick 1649, 314.53 m, 1284 points, 9a00d1241fdb6626",
            "rules 1: Lost at tick 4134, 944.53 m, 3704 points, 62ac82501cb24b44"
        ]
    );
}
