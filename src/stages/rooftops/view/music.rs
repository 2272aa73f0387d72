//! How fast and how dangerous the stage is just now, for the music to follow.

use crate::audio::music::{Arrangement, MusicState};
use crate::stages::rooftops::sim::Rooftops;
use crate::view::music_state::playing;

/// `pace` runs from the first speed (0) to the top one (1). A stumble is the danger, and the collapse is a chase.
pub fn music_state(run: &Rooftops, pace: f32) -> MusicState {
    let runner = run.runner();
    let is_chased = run.collapse().is_some() && !runner.crashed();
    playing(
        if is_chased { Arrangement::Chase } else { Arrangement::Sunset },
        (0.15 + 0.85 * pace + 2.0 * (runner.rush - 1.0)).min(1.0),
        f32::from(runner.stumbling() > 0.0),
        runner.crashed(),
    )
}
