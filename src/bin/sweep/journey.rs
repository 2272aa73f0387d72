//! The whole journey, and the promises of `docs/journey.md`.

use super::{judge, on_seeds, print_figure};
use headwater::sim::{Game, Options, Snapshot, Status, TICK_RATE};

const MINUTE: u32 = 60 * TICK_RATE;

pub fn sweep(seeds: usize) -> bool {
    let trials = on_seeds(seeds, |name| {
        let mut game = Game::new(Options::journey(name));
        while game.status() == Status::Playing && game.now() < 25 * MINUTE {
            game.tick(&[game.bot_input(0).unwrap_or_default()]);
        }
        game.snapshot()
    });
    let ends = || trials.iter().map(|(_, end)| end);
    println!("{seeds} seeds of the journey           mean   least    most");
    for (leg, name) in ["river", "highlands", "rooftops", "tower and keeper"].into_iter().enumerate() {
        let split = |end: &Snapshot, leg: usize| {
            end.journey.as_ref().and_then(|journey| journey.splits.get(leg).copied()).unwrap_or(0)
        };
        let length = |end| split(end, leg).saturating_sub(leg.checked_sub(1).map_or(0, |last| split(end, last)));
        print_figure(&format!("{name}, minutes"), ends().map(|end| length(end) as f32 / MINUTE as f32));
    }
    print_figure("with its scenes, minutes", ends().map(|end| end.tick as f32 / MINUTE as f32));
    print_figure("deaths", ends().map(|end| end.players[0].deaths as f32));
    let is_timely = |end: &Snapshot| end.status == Status::Won && (12 * MINUTE..20 * MINUTE).contains(&end.tick);
    judge(&trials, &[("the bot finishes in 12 to 20 minutes", 1.0, is_timely)])
}
