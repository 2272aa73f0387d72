//! The trials: each bot's time, and the medals' times that follow from those.

use super::print_verdict;
use headwater::game::{Bot, Game, Style};
use headwater::modes::trials::{TRIALS, Trial};
use headwater::sim::{Status, TICK, TICK_RATE, Ticks};
use serde_json::json;

/// Medals' times are whole tenths of a second.
const TENTH: Ticks = TICK_RATE / 10;

pub fn sweep() -> bool {
    println!("{:<20} expert  steady   human  medals", "seconds");
    let is_current = |trial: &&Trial| {
        let times = [Style::Expert, Style::Steady, Style::Human].map(|style| time(trial, style));
        let cells =
            times.map(|time| time.map_or("   lost".to_owned(), |ticks| format!("{:>7.1}", ticks as f32 * TICK)));
        let due = times[0].zip(times[1]).map(|(expert, steady)| medals(expert, steady));
        println!("{:<20}{}  {:?}", trial.id, cells.join(" "), due.unwrap_or_default());
        due == Some(trial.medals)
    };
    let is_kept = TRIALS.iter().filter(is_current).count() == TRIALS.len();
    print_verdict("the table has these medals", is_kept);
    is_kept
}

/// Silver is the safe way with a little to spare, bronze allows a mishap, and gold is halfway to the expert.
fn medals(expert: Ticks, steady: Ticks) -> [Ticks; 4] {
    let silver = (steady * 103 / 100).max(expert * 108 / 100);
    let [bronze, silver, gold] =
        [silver * 135 / 100, silver, silver.midpoint(expert)].map(|it| it.next_multiple_of(TENTH));
    [bronze, silver, gold, expert]
}

fn time(trial: &Trial, style: Style) -> Option<Ticks> {
    let (mut game, mut bot) = (Game::read(json!({ "trial": trial.id })).ok()?, Bot::new(style));
    while game.status() == Status::Playing && game.now() < 3 * super::MINUTE {
        game.tick(&[bot.input(&game, 0)?]);
    }
    game.result().map(|[time, _]| time)
}
