//! Every mode's contents and its four bots.

use headwater::game::{Bot, Game, Mode, Options, Style};
use headwater::sim::{Event, Input, Status};
use headwater::stages::highlands::sim::Highlands;
use headwater::stages::highlands::sim::bots::Manner;
use serde_json::json;
use std::collections::BTreeSet;

/// A game that a bot has played for up to so many ticks, and the names that it met, in order.
fn play(mode: Mode, seed: &str, style: Style, ticks: u32) -> (Game, Vec<&'static str>) {
    let params = if mode == Mode::River { json!({ "field": true }) } else { json!({}) };
    let mut game = Game::new(Options::read(&json!({ "stage": mode, "seed": seed, "params": params })).unwrap());
    let (mut bot, mut cursor, mut met) = (Bot::new(style), 0, Vec::new());
    while game.status() == Status::Playing && game.now() < ticks {
        // Only the gatherer goes out of its way for a relic.
        let gathered = game.stage::<Highlands>().filter(|_| mode == Mode::Highlands && seed == "0");
        let word = gathered.map_or_else(|| bot.input(&game, 0).unwrap(), |land| Manner::gatherer(land).input(land));
        // No bot drops fast on the rooftops, so now and then a jump is cut short for it.
        let is_diving = mode == Mode::Rooftops && style == Style::Careless && game.now() < 40;
        game.tick(&[if is_diving { Input::axes(0, if game.now() < 20 { 127 } else { -127 }) } else { word }]);
        for stamped in game.events().read(&mut cursor) {
            met.extend(if let Event::Meet { name } = stamped.event { Some(name) } else { None });
        }
    }
    (game, met)
}

#[test]
fn each_entry_is_met_at_most_once_a_game_and_nothing_else_is() {
    for &mode in Mode::ALL {
        let listed: BTreeSet<_> = mode.contents().iter().map(|entry| entry.name).collect();
        assert_eq!(listed.len(), mode.contents().len(), "{mode:?} lists a name twice");
        let mut unmet = listed.clone();
        let styles = [Style::Steady, Style::Careless, Style::Human];
        let games = if mode == Mode::Journey { 1 } else { 120 };
        for (seed, style) in styles.into_iter().cycle().take(games).enumerate() {
            let (_, met) = play(mode, &seed.to_string(), style, if mode == Mode::Journey { 60_000 } else { 15_000 });
            let distinct = BTreeSet::from_iter(met.iter().copied());
            assert!(distinct.len() == met.len() && distinct.is_subset(&listed), "{mode:?} met {met:?}");
            unmet.retain(|name| !distinct.contains(name));
            if unmet.is_empty() {
                break;
            }
        }
        // A journey's contents are its stages', but for the keeper.
        assert!(unmet.is_empty() || mode == Mode::Journey && !unmet.contains("keeper"), "{mode:?}: {unmet:?}");
    }
}

#[test]
fn steady_is_the_games_own_bot_and_each_other_style_plays_its_own_way_every_time() {
    for &mode in Mode::ALL {
        let hash = |style| play(mode, "a", style, 4000).0.hash();
        let mut own = play(mode, "a", Style::Steady, 0).0;
        (0..4000).for_each(|_| own.tick(&[own.bot_input(0).unwrap()]));
        let human = hash(Style::Human);
        assert_eq!((hash(Style::Steady), hash(Style::Human)), (own.hash(), human.clone()), "{mode:?}");
        assert_ne!(human, own.hash(), "{mode:?}");
        assert_eq!(Bot::new(Style::Expert).input(&own, 1), None);
    }
}

#[test]
fn the_careless_bot_comes_to_more_harm_than_the_steady_one() {
    for &mode in &Mode::ALL[1..] {
        let deaths = |style| play(mode, "a", style, 12_000).0.snapshot().players[0].deaths;
        assert!(deaths(Style::Careless) > deaths(Style::Steady), "{mode:?}");
    }
}
