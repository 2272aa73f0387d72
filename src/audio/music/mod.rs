//! The music: one melody in four arrangements, with the ambience of each place, a beat at a time.

mod ambience;
mod dawn;
mod instruments;
mod night;
mod noon;
mod piece;
mod score;
mod sunset;
#[cfg(test)]
mod tests;

use super::sounds::Voice;
use crate::math::Seed;
use piece::{Piece, Place};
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
    fn piece(self) -> &'static Piece {
        match self {
            Self::Dawn => &dawn::PIECE,
            Self::Noon => &noon::PIECE,
            Self::Sunset => &sunset::PIECE,
            Self::Night => &night::PIECE,
        }
    }
}

/// What the music follows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mood {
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

impl Mood {
    /// The beat of this number, from 0. The notes come round; their touch and the ambience do not.
    pub fn beat(self, number: u32) -> Beat {
        let unit = |value: f32| if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) };
        let mood = Self { pace: unit(self.pace), danger: unit(self.danger), ..self };
        let piece = mood.arrangement.piece();
        let place = Place::new(piece, number, mood.pace);
        let mut notes = place.melody(place.lead());
        for (entry, play) in piece.layers {
            notes.extend(play(&place).into_iter().map(|voice| voice.scaled(entry.level(mood))));
        }
        let mut random = Seed::from_text("headwater").stream("ambience", number.into());
        notes.iter_mut().for_each(|voice| voice.gain *= place.stress() * (1.0 + random.spread(TOUCH)));
        notes.retain(|voice| voice.gain >= FAINT);
        Beat { notes, ambience: (piece.ambience)(&mut random), seconds: place.seconds }
    }
}
