//! What a player's own choices change in any stage's picture: comfort, the salmon's marking and the ghost.

use super::{Game, Ghost, View};
use crate::frame::Frame;
use crate::view::stage::Preferences;
use crate::view::{Framing, clock};

/// A player's choices. They outlive any one [`View`].
#[derive(Default)]
pub struct ViewSettings {
    /// Degrees added to the field of view, where a stage takes that.
    pub fov: f32,
    /// Whether there are no speed lines, no lightning, no shake and no kick of the field of view.
    pub is_steady: bool,
    /// The main colour and the trim of the first player's salmon, if not its own.
    pub marking: Option<[u32; 2]>,
    /// Whether a stage that is seen through the hero's eyes is seen from behind instead.
    pub is_third_person: bool,
    /// The picture's width over its height, if that is known.
    pub aspect: Option<f32>,
    /// The run to race against.
    pub ghost: Option<Ghost>,
    /// How far the last update was between two ticks.
    between: f32,
}

impl ViewSettings {
    /// Readies `view` for an update to a moment `between` two ticks.
    pub fn prepare(&mut self, view: &mut View, between: f32) {
        self.between = clock::bounded(between, 1.0);
        let Self { is_steady, is_third_person, marking, fov, aspect, .. } = *self;
        view.scene.prefer(Preferences { is_steady, is_third_person, marking, fov, aspect });
    }

    /// Finishes the pictures that `view` has made of `game`.
    pub fn finish(&self, view: &View, game: &Game, framing: Framing, frames: &mut [Frame]) {
        let is_play = framing != Framing::Title;
        for frame in frames {
            if self.is_steady {
                (frame.speed_lines, frame.weather.flash) = (0.0, 0.0);
            }
            if is_play && view.scene.takes_field_of_view(game) {
                frame.camera.fov += self.fov;
            }
            if let Some(ghost) = self.ghost.as_ref().filter(|_| is_play) {
                ghost.show(game, self.between, frame);
            }
        }
    }
}
