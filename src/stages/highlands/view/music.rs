//! How fast and how dangerous the stage is just now, for the music to follow.

use crate::audio::music::{Arrangement, MusicState};
use crate::math::progress;
use crate::stages::highlands::sim::Highlands;
use crate::stages::highlands::sim::tuning::{GLIDE, RUN};
use crate::view::music_state::playing;

/// Running is half of the pace and gliding the rest. Each warden that is up adds danger, and an ordeal is a chase.
pub fn music_state(highlands: &Highlands) -> MusicState {
    let speed = highlands.hero.body.full_velocity().length();
    let pace =
        0.55 * progress(0.0, RUN.top_speed(), speed) + 0.45 * progress(RUN.top_speed(), 1.3 * GLIDE.cruise, speed);
    let roused = highlands.foes().count();
    let arrangement = if highlands.ordeal().is_some() { Arrangement::Chase } else { Arrangement::Noon };
    playing(arrangement, pace, progress(0.0, 2.0, roused as f32), highlands.is_finished())
}
