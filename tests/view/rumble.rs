//! What is felt in the hand.

use headwater::frame::Quality;
use headwater::game::{Game, Options, View};
use headwater::sim::{Input, Status, TICK};
use headwater::view::{Hero, Moment};
use serde_json::{Value, json};
use std::rc::Rc;

/// Each player's jolts, in order. The bot plays for those that are `driven`, and the rest have their hands off.
fn jolts(options: Value, driven: [bool; 2], ticks: u32) -> [Vec<f32>; 2] {
    let mut game = Game::new(Options::read(&options).unwrap());
    let (mut view, mut hero, mut jolts) = (View::new(Rc::default(), &game), Hero::default(), [vec![], vec![]]);
    while game.status() == Status::Playing && game.now() < ticks {
        let words: [Input; 2] = [0, 1].map(|i| game.bot_input(i).filter(|_| driven[i]).unwrap_or_default());
        game.tick(&words);
        let cues = view.update(&game, &mut hero, Moment { between: 1.0, seconds: TICK }, Quality::Low);
        for (jolts, strength) in jolts.iter_mut().zip(cues.rumble) {
            jolts.extend((strength > 0.0).then_some(strength));
        }
    }
    jolts
}

#[test]
fn two_stumbles_are_felt_and_then_the_crash_hardest() {
    let [own, other] = jolts(json!({ "stage": "rooftops", "seed": "pardons" }), [false; 2], 2000);
    let hits: Vec<f32> = own.into_iter().filter(|strength| *strength > 0.25).collect();
    assert_eq!((hits, other), (vec![0.7, 0.7, 1.0], vec![]));
}

#[test]
fn a_clean_run_feels_only_its_landings() {
    let [own, _] = jolts(json!({ "stage": "rooftops", "seed": "a" }), [true; 2], 800);
    assert!(!own.is_empty() && own.iter().all(|strength| *strength == 0.25), "{own:?}");
}

#[test]
fn of_two_salmon_only_the_one_that_leaps_feels_it() {
    let [idle, leaping] = jolts(json!({ "stage": "river", "seed": "a", "players": 2 }), [false, true], 360);
    assert!(!idle.contains(&0.25) && leaping.contains(&0.25), "{idle:?} and {leaping:?}");
}

#[test]
fn a_guard_that_is_felled_is_felt() {
    let [own, _] = jolts(json!({ "stage": "tower", "seed": "a" }), [true; 2], 3000);
    assert!(own.contains(&0.5), "{own:?}");
}
