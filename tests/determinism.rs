//! The same inputs give the same state natively and in a browser: both run these tests against the
//! same figures. After a change of rules, raise `RULES_VERSION` and pin the new ones.

use headwater::math::Seed;
use headwater::sim::rooftops::Params;
use headwater::sim::{Game, Input, Options, RULES_VERSION, Status};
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
    let mut game = Game::new(Options { params: Params { lanes }, ..Options::rooftops(seed) });
    (0..ticks).for_each(|_| game.tick(&[game.bot_input(0).unwrap()]));
    game
}

#[test]
fn the_bots_runs_are_pinned() {
    assert_eq!(
        [("river", 3), ("źródło 🌊", 2), ("", 7)].map(|(seed, lanes)| outcome(&bot_run(seed, lanes, 7200))),
        [
            "rules 1: Playing at tick 7200, 1944.28 m, 10192 points, 96dbd52b14eda341",
            "rules 1: Playing at tick 7200, 1944.28 m, 8873 points, 386e4ccc0f6fc8d5",
            "rules 1: Playing at tick 7200, 1944.28 m, 7693 points, 778dd1b17def3134"
        ]
    );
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
            "rules 1: Lost at tick 383, 64.53 m, 164 points, c1bfb6e6b30428c5",
            "rules 1: Lost at tick 1649, 314.53 m, 1284 points, 4f722a98a9486664",
            "rules 1: Lost at tick 4134, 944.53 m, 3704 points, 8fd7b206d14cc7da"
        ]
    );
}
