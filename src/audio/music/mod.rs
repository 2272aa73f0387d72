//! The music: its arrangements, with the ambience of each place, a beat at a time.

mod ambience;
mod chase;
mod composition;
mod dawn;
mod home;
mod instruments;
mod keeper;
mod night;
mod noon;
mod score;
mod sunset;
#[cfg(test)]
mod tests;
mod trial;
mod victory;

use super::sounds::Voice;
use crate::math::Seed;
use composition::{Composition, Place};
use serde::{Deserialize, Serialize};

/// Voices quieter than this are rests, or belong to a layer that is out.
const FAINT: f32 = 0.001;
/// The share by which the strength of any one note varies, as a hand's does.
const TOUCH: f32 = 0.12;

/// A piece of music. The first four are ways of playing the river's melody.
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
    /// For the menus.
    Home,
    /// For any trial.
    Trial,
    /// For an alarm, an ordeal or the collapse.
    Chase,
    /// For the last fight.
    Keeper,
    /// For a game that is won.
    Victory,
}

impl Arrangement {
    fn composition(self) -> &'static Composition {
        match self {
            Self::Dawn => &dawn::COMPOSITION,
            Self::Noon => &noon::COMPOSITION,
            Self::Sunset => &sunset::COMPOSITION,
            Self::Night => &night::COMPOSITION,
            Self::Home => &home::COMPOSITION,
            Self::Trial => &trial::COMPOSITION,
            Self::Chase => &chase::COMPOSITION,
            Self::Keeper => &keeper::COMPOSITION,
            Self::Victory => &victory::COMPOSITION,
        }
    }

    /// Its answer to a `link` of a chain of moves, in the beat of this `number`: a note of that beat's chord, each
    /// higher than the last. A long chain goes round the top.
    pub fn answer(self, number: u32, link: u32) -> Vec<Voice> {
        let step = if link <= 6 { link } else { 4 + (link - 1) % 3 };
        let hz = Place::new(self.composition(), number, 0.0).chord(5 + step as i32);
        vec![instruments::pluck(hz, 0.13, 0.7), instruments::bell(hz, 0.07, 0.9)]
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
    /// The even steps into which the music divides it.
    pub steps: u32,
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
        notes
            .iter_mut()
            .for_each(|voice| voice.gain *= composition.level * place.stress() * (1.0 + random.spread(TOUCH)));
        notes.retain(|voice| voice.gain >= FAINT);
        let steps = if composition.swing > 0.5 { 3 } else { 4 };
        Beat { notes, ambience: (composition.ambience)(&mut random), seconds: place.seconds, steps }
    }
}
