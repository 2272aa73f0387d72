//! When lessons are over, what going again starts, and when a pardon is told of.

use crate::records::{Shelf, played};
use headwater::frame::Quality;
use headwater::game::{Game, Options, View};
use headwater::profile::{Records, Terms};
use headwater::sim::{Status, TICK};
use headwater::view::{Hero, Moment};
use serde_json::{Value, json};
use std::rc::Rc;

fn game(options: Value) -> Game {
    Game::new(Options::read(&options).unwrap())
}

fn play_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) {
    while !is_done(game) {
        assert!(game.now() < 30_000);
        game.tick(&[game.bot_input(0).unwrap()]);
    }
}

#[test]
fn a_race_is_retried_on_its_seed_and_an_endless_run_is_not() {
    let shelf = Shelf::default();
    let retry = |stage| Records::new(&shelf).retry(&game(json!({ "stage": stage, "seed": "a" })));
    assert_eq!(["river", "highlands"].map(retry), [json!({ "seed": "a" }), json!({ "seed": "a" })]);
    assert_eq!(["rooftops", "tower"].map(retry), [json!({}), json!({})]);
    assert_eq!(retry("journey"), json!({ "seed": "a", "params": {} }));
}

#[test]
fn a_journey_that_is_past_the_river_has_taught_it_and_is_retried_from_the_highlands() {
    let shelf = Shelf::default();
    let (mut records, mut journey) = (Records::new(&shelf), Game::new(Options::journey("a")));
    records.begin(&journey, Terms::default());
    assert!(records.learnt_after(&journey).is_empty());
    play_until(&mut journey, |game| game.snapshot().stage == "highlands");
    records.note(&journey);
    assert_eq!(records.learnt_after(&journey), ["river"]);
    assert_eq!(game(records.retry(&journey)).snapshot().stage, "highlands");
}

#[test]
fn the_tower_is_learnt_on_its_tenth_floor() {
    let shelf = Shelf::default();
    let (mut records, mut climb) = (Records::new(&shelf), Game::new(Options::tower("a")));
    play_until(&mut climb, |game| game.snapshot().players[0].progress >= 9.0);
    assert!(records.learnt_after(&climb).is_empty());
    play_until(&mut climb, |game| game.snapshot().players[0].progress >= 10.0);
    assert!(!records.has_learnt(&climb));
    records.change_settings(json!({ "learnt": records.learnt_after(&climb) })).unwrap();
    assert!(records.has_learnt(&climb));
    assert_eq!(records.learnt_after(&climb), ["tower"]);
}

#[test]
fn a_race_with_changed_settings_ends_no_lessons() {
    let shelf = Shelf::default();
    let mut race = game(json!({ "stage": "river", "seed": "a", "params": { "numEvents": 2 } }));
    play_until(&mut race, |game| game.status() == Status::Won);
    assert_eq!(race.taught(), ["river"]);
    assert!(Records::new(&shelf).learnt_after(&race).is_empty());
}

#[test]
fn the_rooftops_are_learnt_once_the_best_run_is_long_enough() {
    let shelf = Shelf::default();
    let mut records = Records::new(&shelf);
    for (ticks, is_learnt) in [(600, false), (1500, true)] {
        let run = played(Options::rooftops("a"), ticks);
        records.enter(&run);
        assert_eq!(records.has_learnt(&run), is_learnt, "after {} m", run.snapshot().players[0].progress);
    }
}

#[test]
fn each_pardon_is_told_of_and_the_end_of_the_lessons_is_not() {
    let pardons_after = |bot_ticks: u32| {
        let mut game = Game::new(Options::rooftops("pardons"));
        let (mut view, mut hero, mut told) = (View::new(Rc::default(), &game), Hero::default(), 0);
        while game.status() == Status::Playing {
            game.tick(&[game.bot_input(0).filter(|_| game.now() < bot_ticks).unwrap_or_default()]);
            let cues = view.update(&game, &mut hero, Moment { between: 1.0, seconds: TICK }, Quality::Low);
            told += u32::from(cues.is_pardoned);
        }
        told
    };
    assert_eq!([0, 800].map(pardons_after), [2, 0]);
}
