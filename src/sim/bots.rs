//! The bots of a stage besides its steady one. The page's download has only the expert.

use super::{Input, Simulation};
use crate::math::Seed;

/// The other ways in which code can play a stage. None has a power that a player lacks.
pub trait Bots: Simulation {
    /// What the human-like bot remembers.
    type Human;

    /// A human-like bot, whose slips follow from `seed`.
    fn human(seed: Seed) -> Self::Human;

    /// The human-like bot's input for a player who exists. It acts on what it saw 250 to 500 ms ago, so call this once
    /// a tick.
    fn human_input(&self, human: &mut Self::Human, player: usize) -> Input;

    /// The input of a bot that follows the route and takes no notice of threats.
    fn careless_input(&self, player: usize) -> Input;

    /// The input of a bot that takes the daring way, where a stage has one.
    fn expert_input(&self, player: usize) -> Input {
        self.bot_input(player).unwrap_or_default()
    }
}
