//! How fast and how dangerous the stage is just now, for the music to follow.

use crate::audio::music::{Arrangement, MusicState};
use crate::math::progress;
use crate::stages::river::sim::predators::threats;
use crate::stages::river::sim::tuning::SWIM;
use crate::stages::river::sim::{Racer, River};
use crate::view::music_state::playing;

/// Follows the fastest and the most hunted of the first `players` racers.
pub fn music_state(river: &River, players: usize) -> MusicState {
    let pace = |racer: &Racer| progress(0.3 * SWIM.speed[0], 1.4 * SWIM.speed[0], racer.fish.velocity.length());
    let danger = |racer: &Racer| {
        let reach = river.course().reach_at(racer.fish.distance());
        let bears = reach.bears.iter().map(|bear| progress(35.0, 8.0, bear.at.distance(racer.fish.at)));
        bears.fold(f32::from(threats(river, racer).next().is_some()), f32::max)
    };
    let racers = || river.racers().iter().take(players);
    let (pace, danger) = (racers().map(pace).fold(0.0, f32::max), racers().map(danger).fold(0.0, f32::max));
    playing(Arrangement::Dawn, pace, danger, river.winner().is_some())
}
