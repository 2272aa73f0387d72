//! Moves a replay's game to any tick. Going back starts from a keyframe, as a game only runs forward.

use super::{Game, Replay};
use crate::sim::{TICK_RATE, Ticks};

/// The fewest ticks between keyframes, and the most keyframes. Each is a whole game, of up to a few megabytes.
const SPACING: Ticks = 20 * TICK_RATE;
const MOST_KEYFRAMES: Ticks = 32;

/// A replay, and copies of its game at even steps as far as it has been played.
pub struct Playback {
    /// What is played.
    pub replay: Replay,
    keyframes: Vec<Game>,
}

impl Playback {
    /// A playback of a replay whose game can be started.
    pub fn new(replay: Replay) -> Result<Self, String> {
        Ok(Self { keyframes: vec![replay.start()?], replay })
    }

    /// The game at its first tick.
    pub fn start(&self) -> &Game {
        &self.keyframes[0]
    }

    /// Moves `game` toward a tick, by playing at most `budget` of them. Returns whether it has got as near as it can.
    pub fn seek(&mut self, game: &mut Game, tick: Ticks, budget: Ticks) -> bool {
        let spacing = SPACING.max(self.replay.length() / MOST_KEYFRAMES);
        let nearest = &self.keyframes[((tick / spacing) as usize).min(self.keyframes.len() - 1)];
        // A short way on is played, so that its events are seen and heard.
        if game.now() > tick || game.now() + TICK_RATE < nearest.now() {
            *game = nearest.clone();
        }
        for _ in 0..budget {
            if game.now() >= tick || !self.replay.step(game) {
                return true;
            }
            if game.now() == spacing * self.keyframes.len() as Ticks {
                self.keyframes.push(game.clone());
            }
        }
        game.now() >= tick
    }
}
