//! Sound effects. Each is a recipe for a few voices of filtered noise or tone, which the page plays.
//!
//! Those that several stages have are here. Each stage has the rest in its own `sounds.rs`.

mod common;
mod fight;
mod menus;
mod voice;

pub use menus::Chime;
pub use voice::{Bearing, Source, Voice};
pub(crate) use voice::{bell, chimes, note, ratchet, shard, shards, splash, voice};

/// The river's tune, in semitones above D. A streak of drops plays it a note at a time.
pub(crate) const TUNE: [u8; 16] = [0, 2, 4, 7, 9, 7, 4, 7, 9, 12, 14, 12, 9, 7, 9, 12];

/// A sound effect.
#[derive(Clone, Copy, Debug)]
pub struct Sound {
    /// Its voices, given its amount.
    recipe: fn(f32) -> Vec<Voice>,
    amount: f32,
    is_in_tune: bool,
    /// A few words for a sound that warns of something.
    pub caption: Option<&'static str>,
    /// Which link of a chain of moves it is, if any. The music answers that on its beat.
    pub link: Option<u32>,
}

impl Sound {
    /// The sound that a recipe makes.
    pub const fn new(recipe: fn(f32) -> Vec<Voice>) -> Self {
        Self { recipe, amount: 0.0, is_in_tune: false, caption: None, link: None }
    }

    /// This sound, marked as being in the music's key so that its pitch never varies.
    #[must_use]
    pub const fn in_tune(self) -> Self {
        Self { is_in_tune: true, ..self }
    }

    /// This sound with a caption. Every warning has one, for a player who cannot hear it.
    #[must_use]
    pub const fn captioned(self, caption: &'static str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// This sound with an amount, such as a force, for its recipe.
    #[must_use]
    pub const fn with(self, amount: f32) -> Self {
        Self { amount, ..self }
    }

    /// This sound as a link of a chain, counted from 1.
    #[must_use]
    pub const fn linking(self, link: u32) -> Self {
        Self { link: Some(link), ..self }
    }

    /// Its voices, with every pitch multiplied by `detune` unless it is in tune.
    pub fn voices(self, detune: f32, from: impl Into<Bearing>) -> Vec<Voice> {
        let Bearing { pan, far } = from.into();
        let detune = if self.is_in_tune { 1.0 } else { detune };
        let placed = |voice: Voice| Voice { pitch: voice.pitch.map(|hz| hz * detune), pan, far, ..voice };
        (self.recipe)(self.amount).into_iter().map(placed).collect()
    }
}
