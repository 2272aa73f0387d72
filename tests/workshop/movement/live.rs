//! Tuning a game as it runs.

use super::*;
use headwater::stages::highlands::sim::Highlands;

fn played(params: &Value) -> Game {
    let mut game = Game::new(options("highlands", "a", params));
    (0..SECOND / 2).for_each(|_| game.tick(&[FORWARD]));
    game
}

#[test]
fn tuning_changes_the_movement_and_neither_the_place_nor_the_land() {
    let quick = json!({ "run": { "acceleration": 110 } });
    let (mut game, level) = (played(&json!({})), |game: &Game| json!(game.level()));
    let before = json!(game.snapshot());
    game.tune(&quick).unwrap();
    assert_eq!((json!(game.snapshot()), level(&game)), (before, level(&played(&quick))));
    (0..SECOND / 3).for_each(|_| game.tick(&[FORWARD]));
    let speed = game.stage::<Highlands>().unwrap().hero.body.velocity.length();
    assert!(speed > 15.0 && game.status() == Status::Playing, "{speed} m/s");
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
