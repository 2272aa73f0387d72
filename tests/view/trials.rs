//! Trials, their medals, and what those open.

use crate::support::*;
use headwater::game::{Game, Options, Style};
use headwater::modes::trials::{SET, TRIALS, Trial};
use headwater::profile::{Outcome, challenge};
use headwater::sim::{Loop, Status, TICK_RATE};
use serde_json::{Value, json};

fn options(trial: &Trial) -> Value {
    json!({ "trial": trial.id })
}

#[test]
fn the_expert_sets_each_last_medal_and_the_steady_bot_wins_silver() {
    for trial in &TRIALS {
        let [expert, steady] = [Style::Expert, Style::Steady].map(|style| played(options(trial), style, whole));
        assert_eq!(expert.result(), Some([trial.medals[3], 0]), "{}: see `npm run sweep -- trials`", trial.id);
        assert!((20 * TICK_RATE..=60 * TICK_RATE).contains(&expert.now()), "{}", trial.id);
        assert!(trial.medals.is_sorted_by(|a, b| a > b) && trial.medals_for(steady.result().unwrap()[0]) >= 2);
        assert!(expert.splits().len() >= 2 && expert.splits().last() == Some(&expert.now()), "{}", trial.id);
    }
}

#[test]
fn no_loop_of_two_buttons_wins_a_medal() {
    // `npm run sweep -- loops` tries every loop in every trial.
    for (trial, buttons) in TRIALS.iter().cycle().zip(Loop::all()) {
        let mut game = Game::read(options(trial)).unwrap();
        while game.status() == Status::Playing && game.now() < trial.medals[0] {
            game.tick(&[buttons.input(game.now())]);
        }
        assert_eq!(game.result(), None, "{} by {buttons:?}", trial.id);
    }
}

#[test]
fn a_trial_takes_no_other_options_and_an_unknown_one_lists_them() {
    let error = |options| Options::read(&options).unwrap_err();
    assert!(error(json!({ "trial": "nothing" })).starts_with("trial must be one of first-falls, "));
    assert!(error(json!({ "trial": "tiptoe", "seed": "easy" })).contains("no field \"seed\""));
    assert!(error(json!({ "stage": "tower", "seed": "a", "drought": 1 })).starts_with("drought must be 0"));
    assert!(error(json!({ "stage": "journey", "seed": "a", "drought": 9 })).contains("from 0 to 8"));
}

#[test]
fn medals_open_trials_and_earn_gifts_and_a_slower_run_takes_none_away() {
    let (mut records, [first, .., third]) = (fresh(), [&TRIALS[SET], &TRIALS[SET + 2]]);
    assert!(records.valley().is_open(first) && !records.valley().is_open(third));
    let quick = followed(&mut records, options(first), Style::Expert, whole);
    assert!(records.take_news().contains(&"The valley gives you the Bubbles trail".to_owned()));
    let slow = followed(&mut records, options(first), Style::Steady, whole);
    assert_eq!((records.valley().medals(first), records.splits(&slow)), (4, quick.splits().to_vec()));
    assert!(records.valley().is_open(third) && records.ghost(&slow).is_some());
    assert!(records.comparison(&slow).unwrap().ends_with(" s behind your best"));
    assert_ne!(records.valley().suggest(&slow).unwrap().options, options(first));
}

#[test]
fn a_trial_is_no_record_goal_or_lesson_of_its_stage() {
    let mut records = fresh();
    let game = followed(&mut records, options(&TRIALS[0]), Style::Expert, whole);
    let river = Game::read(json!({ "stage": "river", "seed": TRIALS[0].id })).unwrap();
    assert!(records.best_for(&river).is_none() && records.ghost(&river).is_none());
    assert!(records.goals().iter().all(|(goal, is_done)| !is_done || goal.id == "leaps"));
    assert_eq!((records.list().len(), records.learnt_after(&game)), (1, vec![]));
}

#[test]
fn a_code_leads_back_to_its_trial_or_its_drought() {
    let droughts = (1..=8).map(|drought| json!({ "stage": "journey", "seed": "kasovita", "drought": drought }));
    for options in TRIALS.iter().map(options).chain(droughts) {
        let outcome = Outcome::claimed(&Options::read(&options).unwrap(), [2345, 0], false);
        let back = challenge::read(&challenge::write(&outcome)).unwrap();
        assert_eq!((back.options(), back.result()), (options, "0:39.0".to_owned()));
    }
}
