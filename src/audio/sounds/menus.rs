//! The sounds of the menus.

use super::Source::{Drum, Harp, Noise, Sine, Tine};
use super::{Voice, note, voice};
use serde::Deserialize;

/// What a menu answers.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Chime {
    /// Another control is chosen, or a dial is turned: a drip.
    Move,
    /// One is pressed: two notes up.
    Confirm,
    /// A screen is left: two notes down.
    Back,
    /// A picture is taken.
    Shutter,
}

impl Chime {
    /// Its voices, which are in the music's key.
    pub fn voices(self) -> Vec<Voice> {
        let pair = |source, steps: [u8; 2], octave: f32| {
            let play =
                |i: u8| voice(source, [octave * note(steps[usize::from(i)]); 2], 0.12, 0.7).after(0.06 * f32::from(i));
            vec![play(0), play(1)]
        };
        match self {
            Self::Move => vec![voice(Sine, [note(7), note(19)], 0.06, 0.07), voice(Drum, [420.0; 2], 0.05, 0.08)],
            Self::Confirm => pair(Tine, [7, 12], 1.0),
            Self::Back => pair(Harp, [7, 0], 0.5),
            Self::Shutter => [0.0, 0.09].map(|delay| voice(Noise, [3200.0, 1500.0], 0.4, 0.05).after(delay)).into(),
        }
    }
}
