//! The same inputs give the same state natively and in a browser: both run these tests against the
//! same figures. After a change of rules, raise `RULES_VERSION` and pin the new ones.

use headwater::game::{Game, Options};
use headwater::math::Seed;
use headwater::sim::{Button, Input, RULES_VERSION, Status};
use headwater::stages::river::sim as river;
use headwater::stages::rooftops::sim::Params;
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
            "rules 5: Playing at tick 7200, 1680.45 m, 10244 points, 28aab1beff7b4dfe",
            "rules 5: Playing at tick 7200, 1731.96 m, 14466 points, 6ef1474b8f0aed74",
            "rules 5: Playing at tick 7200, 1732.99 m, 8611 points, a7735e424ab8e50c"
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
            "rules 5: Won at tick 6728, 933.99 m, 2120 points, 4f8a7ef1dcc38280",
            "rules 5: Won at tick 5463, 807.12 m, 1760 points, 7896d5fd28a7934e"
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
            "rules 5: Won at tick 15218, 3.00 m, 3430 points, 86ff3cad7fc668a4",
            "rules 5: Won at tick 15549, 3.00 m, 3430 points, a99493cc2af0532b"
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
            "rules 5: Playing at tick 20000, 19.00 m, 5410 points, 7365d64063f67c74",
            "rules 5: Playing at tick 20000, 22.00 m, 6525 points, 397b0dd33d50ac6c"
        ]
    );
}

#[test]
fn a_journey_is_pinned() {
    let mut game = Game::new(Options::journey("day"));
    while game.status() == Status::Playing && game.snapshot().tick < 72_000 {
        (0..60).for_each(|_| game.tick(&[game.bot_input(0).unwrap()]));
    }
    assert_eq!(outcome(&game), "rules 5: Won at tick 60180, 18.00 m, 134129 points, 266a328afd2b0b9b");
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
            "rules 5: Lost at tick 1043, 184.60 m, 1905 points, fb76bea96dd54019",
            "rules 5: Lost at tick 1679, 304.53 m, 3402 points, b426b9aa3452c671",
            "rules 5: Lost at tick 4297, 873.33 m, 5898 points, 5d06ac2631204d40"
        ]
    );
}
