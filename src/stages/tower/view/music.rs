//! How fast and how dangerous the stage is just now, for the music to follow.

use crate::audio::music::{Arrangement, MusicState};
use crate::math::progress;
use crate::stages::tower::sim::{HERO, Tower};
use crate::view::music_state::playing;

/// Moving at `speed` metres a second is half of the pace and height the rest. Danger is the water, and an alarm is a chase.
pub fn music_state(tower: &Tower, speed: f32) -> MusicState {
    let pace = 0.5 * progress(0.0, 4.0, speed) + 0.5 * progress(0.0, 10.0, tower.tally.highest as f32);
    let flood = progress(4.0, 0.0, tower.combat.fighters[HERO].feet.y - tower.water);
    let arrangement = if tower.is_hunted() && tower.end.is_none() { Arrangement::Chase } else { Arrangement::Night };
    playing(arrangement, pace, flood, tower.end.is_some())
}
