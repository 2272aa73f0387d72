//! Ways of playing the last fight without looking at it, none of which may win.

use crate::math::Seed;
use crate::sim::{Button, Input, TICK_RATE, Ticks};
use glam::Vec3;

/// Buttons that are each pressed to a beat of their own, while the hero paces up and down.
#[derive(Clone, Copy, Debug)]
pub struct Rhythm {
    /// Ticks for which it goes each way; zero to stand.
    pace: Ticks,
    /// For `Duck`, `Strike`, `Cast` and `Jump`: the ticks of a beat, and those of it for which the button is down.
    beats: [[Ticks; 2]; 4],
}

impl Rhythm {
    /// A roll once a second, with `Strike` and `Cast` mashed.
    pub const PLAIN: Self = Self { pace: 2 * TICK_RATE, beats: [[TICK_RATE, 3], [6, 3], [20, 3], [1, 0]] };

    /// A rhythm of a seed's own, in which any button may be mashed, tapped, held or left alone.
    pub fn of(seed: Seed) -> Self {
        let mut random = seed.stream("rhythm", 0);
        let pace = random.pick(&[0, 40, 90, 150, 200]);
        Self {
            pace,
            beats: [(); 4].map(|()| random.pick(&[[1, 0], [6, 3], [6, 3], [35, 3], [60, 3], [150, 30], [300, 30]])),
        }
    }

    /// Its word at a tick.
    pub fn input(self, now: Ticks) -> Input {
        let way = now.checked_div(self.pace).map_or(0.0, |lengths| if lengths % 2 == 0 { 1.0 } else { -1.0 });
        let buttons = [Button::Duck, Button::Strike, Button::Cast, Button::Jump].into_iter().zip(self.beats);
        buttons
            .filter(|(_, [beat, down])| now % beat < *down)
            .fold(Input::toward(Vec3::X * way), |word, (button, _)| word.with(button))
    }
}
