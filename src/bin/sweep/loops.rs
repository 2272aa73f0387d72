//! Cheap play: every loop of one or two buttons, in every trial.

use super::print_verdict;
use headwater::game::Game;
use headwater::modes::trials::{TRIALS, Trial};
use headwater::sim::{Loop, Status};
use serde_json::json;

pub fn sweep() -> bool {
    let loops = Loop::all();
    let wins = |trial: &Trial| {
        let times: Vec<_> = loops.iter().filter_map(|it| Some((time(trial, *it)?, it))).collect();
        if let Some((ticks, quickest)) = times.iter().min_by_key(|(ticks, _)| *ticks) {
            println!("{}: {} loops, in {ticks} of {} ticks by {quickest:?}", trial.id, times.len(), trial.medals[0]);
        }
        times.len()
    };
    let is_fair = TRIALS.iter().map(wins).sum::<usize>() == 0;
    print_verdict(&format!("none of {} loops wins a medal", loops.len()), is_fair);
    is_fair
}

/// The ticks in which a loop wins a medal, if it does.
fn time(trial: &Trial, buttons: Loop) -> Option<u32> {
    let mut game = Game::read(json!({ "trial": trial.id })).ok()?;
    while game.status() == Status::Playing && game.now() < trial.medals[0] {
        game.tick(&[buttons.input(game.now())]);
    }
    game.result().map(|[time, _]| time)
}
