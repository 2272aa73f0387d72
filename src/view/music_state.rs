//! Eases the pace and the danger that a stage's view reports, for the music to follow.

use crate::audio::music::{Arrangement, MusicState};
use crate::math::approach;

/// Seconds in which pace or danger can rise from 0 to 1, and fall back. A short fall makes layers flicker.
const RISE: f32 = 0.6;
const FALL: f32 = 5.0;

/// The state that is heard `seconds` after `last`, on its way to `target`.
pub fn follow(last: Option<MusicState>, target: MusicState, seconds: f32) -> MusicState {
    let toward = |from: f32, to: f32| approach(from, to, seconds / if to > from { RISE } else { FALL });
    let Some(last) = last else { return target };
    MusicState { pace: toward(last.pace, target.pace), danger: toward(last.danger, target.danger), ..target }
}

/// Once the game is over, the music calms.
pub fn playing(arrangement: Arrangement, pace: f32, danger: f32, is_over: bool) -> MusicState {
    let [pace, danger] = if is_over { [0.0; 2] } else { [pace, danger] };
    MusicState { arrangement, pace, danger }
}
