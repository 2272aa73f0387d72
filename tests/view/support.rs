//! What the tests of the valley, its trials and its replays share.

use crate::records::Shelf;
use headwater::game::{Bot, Game, Style};
use headwater::profile::{Records, Terms};
use headwater::sim::Status;
use serde_json::Value;

pub type Kept = Records<&'static Shelf>;

pub fn fresh() -> Kept {
    Records::new(Box::leak(Box::default()))
}

/// A game that a bot has played until it is over or `is_done`.
pub fn played(options: Value, style: Style, is_done: impl Fn(&Game) -> bool) -> Game {
    let (mut game, mut bot) = (Game::read(options).unwrap(), Bot::new(style));
    while game.status() == Status::Playing && !is_done(&game) {
        game.tick(&[bot.input(&game, 0).unwrap()]);
    }
    game
}

/// The same, as the page follows a person's game, which it then enters.
pub fn followed(records: &mut Kept, options: Value, style: Style, is_done: impl Fn(&Game) -> bool) -> Game {
    let (mut game, mut bot) = (Game::read(options).unwrap(), Bot::new(style));
    records.begin(&game, Terms::default());
    while game.status() == Status::Playing && !is_done(&game) {
        game.tick(&[bot.input(&game, 0).unwrap()]);
        records.note(&game);
    }
    records.enter(&game);
    game
}

/// For a game that is played to its end, or else for five minutes.
pub fn whole(game: &Game) -> bool {
    game.now() >= 18_000
}
