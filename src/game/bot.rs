//! Bots, which play a game in one of four styles.

use super::Game;
use super::list::Human;
use crate::math::Seed;
use crate::sim::Input;
use serde::Deserialize;

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Style {
    /// The safe way, without error. It is [`Game::bot_input`].
    Steady,
    /// The daring way, with every technique.
    Expert,
    /// Reacts to what it saw 250 to 500 ms ago, with late and wrong presses.
    Human,
    /// Along the route, ignoring threats.
    Careless,
}

/// A bot that follows one game.
pub struct Bot {
    style: Style,
    /// What the human-like style remembers, for each player.
    humans: Vec<Option<Human>>,
}

impl Game {
    /// The expert's input for a player who exists.
    pub fn expert_input(&self, player: usize) -> Input {
        self.state.expert_input(player)
    }
}

impl Bot {
    /// A bot that has seen nothing yet.
    pub fn new(style: Style) -> Self {
        Self { style, humans: Vec::new() }
    }

    /// The bot's input for `player` on this tick, or `None` if there is no such player. Call it once a tick for each.
    pub fn input(&mut self, game: &Game, player: usize) -> Option<Input> {
        let steady = game.bot_input(player)?;
        Some(match self.style {
            Style::Steady => steady,
            Style::Expert => game.expert_input(player),
            Style::Careless => game.state.careless_input(player),
            Style::Human => {
                self.humans.resize_with(self.humans.len().max(player + 1), || None);
                let seed = || Seed::from_text(&format!("{} {player}", game.options().seed));
                game.state.human_input(&mut self.humans[player], seed, player)
            }
        })
    }
}
