//! Each bot on a few seeds. The sweep plays them on hundreds.

use crate::build::*;
use headwater::game::{Game, Options};
use headwater::math::Seed;
use headwater::sim::{Input, Status};
use headwater::stages::rooftops::sim::bots::{Human, careless, expert, steady};
use headwater::stages::rooftops::sim::events::{Event, RooftopsEvent};
use headwater::stages::rooftops::sim::{Params, Rooftops};

/// The ticks that a bot lasts, up to five minutes.
fn lasts(seed: &str, mut bot: impl FnMut(&Rooftops) -> Input) -> u32 {
    let mut game = Game::new(Options::rooftops(seed));
    for _ in 0..5 * MINUTE {
        let run = game.stage::<Rooftops>().unwrap();
        game.tick(&[bot(run)]);
    }
    game.snapshot().tick
}

fn seeds(count: u32) -> impl Iterator<Item = String> {
    (0..count).map(|i| format!("bots-{i}"))
}

#[test]
fn the_bot_runs_five_minutes_and_3000_metres_without_a_stumble_at_every_width() {
    for (seed, lanes) in seeds(9).zip([3, 3, 3].into_iter().chain(Params::LANES)) {
        let mut game = Game::new(Options::rooftops_with(&seed, Params::with_lanes(lanes)));
        let (mut cursor, mut drops) = (0, 0);
        for _ in 0..5 * MINUTE {
            game.tick(&[game.bot_input(0).unwrap()]);
            for stamped in game.events().read_as::<RooftopsEvent>(&mut cursor) {
                assert!(
                    !matches!(stamped.event, Event::Stumble | Event::Own(RooftopsEvent::Crash | RooftopsEvent::Burst)),
                    "{seed}, {lanes} lanes: {stamped:?}"
                );
                drops += u32::from(matches!(stamped.event, Event::Drop { .. }));
            }
        }
        assert!(game.status() == Status::Playing && game.snapshot().players[0].progress > 3000.0);
        assert!(drops > 500, "{seed}, {lanes} lanes: {drops} drops");
    }
}

#[test]
fn the_expert_scores_twice_what_the_steady_bot_does() {
    for seed in seeds(3) {
        let [daring, safe] = [expert, steady].map(|bot| {
            let mut game = Game::new(Options::rooftops(&seed));
            (0..2 * MINUTE).for_each(|_| game.tick(&[bot(game.stage().unwrap())]));
            game.snapshot().players[0].score
        });
        assert!(daring >= 2 * safe, "{seed}: {daring} against {safe}");
    }
}

#[test]
fn hands_off_the_run_ends() {
    assert!(seeds(3).all(|seed| lasts(&seed, |_| IDLE) < MINUTE));
}

#[test]
fn the_careless_bot_dies() {
    assert!(seeds(10).all(|seed| lasts(&seed, careless) < MINUTE));
}

#[test]
fn the_human_like_bot_gets_through_the_first_minute_and_is_tested_after_it() {
    let run = |seed: String| {
        let mut human = Human::new(Seed::from_text(&seed));
        lasts(&seed, |run| human.input(run))
    };
    let runs: Vec<u32> = seeds(20).map(run).collect();
    // So few seeds can only show the trend; the sweep holds the exact shares.
    assert!(runs.iter().filter(|ticks| **ticks >= MINUTE).count() >= 17, "{runs:?}");
    assert!(runs.iter().filter(|ticks| (MINUTE..5 * MINUTE).contains(ticks)).count() >= 6, "{runs:?}");
}
