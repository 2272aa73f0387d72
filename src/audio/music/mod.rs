//! The music: one melody in four arrangements, with the ambience of each place, a beat at a time.

mod ambience;
mod composition;
mod dawn;
mod instruments;
mod night;
mod noon;
mod score;
mod sunset;
#[cfg(test)]
mod tests;

use super::sounds::Voice;
use crate::math::Seed;
use composition::{Composition, Place};
use serde::{Deserialize, Serialize};

/// Voices quieter than this are rests, or belong to a layer that is out.
const FAINT: f32 = 0.001;
/// The share by which the strength of any one note varies, as a hand's does.
const TOUCH: f32 = 0.12;

/// A way of playing the melody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Arrangement {
    /// Flowing, on a harp.
    Dawn,
    /// Open, on a flute.
    Noon,
    /// Quick, on plucked strings.
    Sunset,
    /// Slow and in the minor, on a music box.
    Night,
}

impl Arrangement {
    fn composition(self) -> &'static Composition {
        match self {
            Self::Dawn => &dawn::COMPOSITION,
            Self::Noon => &noon::COMPOSITION,
            Self::Sunset => &sunset::COMPOSITION,
            Self::Night => &night::COMPOSITION,
        }
    }
}

/// What the music follows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct MusicState {
    /// What is played.
    pub arrangement: Arrangement,
    /// From still (0) to flat out (1).
    pub pace: f32,
    /// From safe (0) to under attack (1).
    pub danger: f32,
}

/// What starts in one beat. Delays count from the start of the beat, and voices may ring past its end.
#[derive(Clone, Debug, Serialize)]
pub struct Beat {
    /// The music.
    pub notes: Vec<Voice>,
    /// The sounds of the place.
    pub ambience: Vec<Voice>,
    /// The time until the next beat.
    pub seconds: f32,
}

impl MusicState {
    /// The beat of this number, from 0. The notes loop; their random dynamics and the ambience do not.
    pub fn beat(self, number: u32) -> Beat {
        let unit = |value: f32| if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) };
        let music_state = Self { pace: unit(self.pace), danger: unit(self.danger), ..self };
        let composition = music_state.arrangement.composition();
        let place = Place::new(composition, number, music_state.pace);
        let mut notes = place.melody(place.lead());
        for (entry, play) in composition.layers {
            notes.extend(play(&place).into_iter().map(|voice| voice.scaled(entry.level(music_state))));
        }
        let mut random = Seed::from_text("headwater").stream("ambience", number.into());
        notes.iter_mut().for_each(|voice| voice.gain *= place.stress() * (1.0 + random.spread(TOUCH)));
        notes.retain(|voice| voice.gain >= FAINT);
        Beat { notes, ambience: (composition.ambience)(&mut random), seconds: place.seconds }
    }
}
