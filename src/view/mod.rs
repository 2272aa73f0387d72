//! What stages' views share to turn a game into frames and sounds: the hero, particles, cues. It never changes the game.

pub(crate) mod ambient_particles;
pub(crate) mod assets;
pub(crate) mod blob;
pub(crate) mod clock;
pub(crate) mod clouds;
pub(crate) mod combat;
pub(crate) mod debug;
pub mod diorama;
pub(crate) mod drops;
mod face;
pub(crate) mod foliage;
pub(crate) mod hearing;
pub(crate) mod hero;
pub(crate) mod lamps;
pub(crate) mod marks;
pub(crate) mod music_state;
pub(crate) mod particles;
pub(crate) mod rumble;
pub(crate) mod shake;
pub mod showcase;
pub(crate) mod skyline;
pub(crate) mod stage;
pub(crate) mod tween;
pub mod weather;

pub use assets::Assets;
pub use clock::on_show;
pub use hearing::Caption;
pub use hero::{Hero, Occasion};

use crate::audio::music::MusicState;
use crate::audio::sounds::Voice;
use crate::audio::synth::Space;
use crate::sim::{Charm, TICK_RATE};
use serde::{Deserialize, Serialize};

/// Events older than this many ticks were skipped over, and are neither shown nor heard.
pub(crate) const STALE: u32 = TICK_RATE / 2;

/// A moment between two ticks.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// How far it is from the tick before the last (0) to the last (1).
    pub between: f32,
    /// Seconds since the last update.
    pub seconds: f32,
}

impl Moment {
    /// This moment clamped, so that time neither runs back nor leaps by more than a second.
    #[must_use]
    pub fn bounded(self) -> Self {
        Self { between: clock::bounded(self.between, 1.0), seconds: clock::bounded(self.seconds, 1.0) }
    }
}

/// What the page shows and plays besides the picture.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cues {
    /// The sounds to start now.
    pub voices: Vec<Voice>,
    /// Words for those of them that warn.
    pub captions: Vec<Caption>,
    /// The music to play, if any.
    pub music: Option<MusicState>,
    /// The links of chains of moves that have just been made, for the music to answer.
    pub links: Vec<u32>,
    /// The strength of the wind, from 0 to 1.
    pub wind: f32,
    /// How loud running water is, from a ripple (near 0) to a fall (1).
    pub water: f32,
    /// How hard it rains, from 0 to 1.
    pub rain: f32,
    /// How far indoors the listener is, from 0 to 1.
    pub enclosed: f32,
    /// What they are then in.
    pub space: Space,
    /// How far under water the listener is, from 0 to 1.
    pub muffled: f32,
    /// What each player is told; empty for nothing.
    pub prompts: Vec<&'static str>,
    /// The move being taught.
    pub lesson: Option<&'static str>,
    /// Whether the player should make that move right now.
    pub lesson_is_due: bool,
    /// How hard the player was just hit, from 0 to 1.
    pub hurt: f32,
    /// How hard each player's pad shakes now, from 0 to 1.
    pub rumble: [f32; 2],
    /// Whether a hit that would have ended the game was just pardoned.
    pub is_pardoned: bool,
    /// How far the picture has faded out for a restart, from 0 to 1.
    pub screen_fade: f32,
    /// Whether the picture has just cut, and so fades in.
    #[serde(skip)]
    pub is_cut: bool,
    /// Arrows to targets and threats that are off screen.
    pub pointers: Vec<Pointer>,
    /// The charms that have just done their work.
    pub charms: Vec<Charm>,
    /// The name of where the player is.
    pub place: &'static str,
}

/// An arrow at the edge of the picture.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Pointer {
    /// Radians to the right of straight ahead.
    pub turn: f32,
    /// Whether it warns of a blow, and does not show the way.
    pub is_threat: bool,
}

/// What a picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Framing {
    /// Playing.
    Play,
    /// Playing, with the colliders drawn.
    Debug,
    /// The backdrop of the title screen: the hero from outside, and room for the text.
    Title,
}
