//! What a player's own choices change in any stage's picture: comfort, the salmon's marking and the ghost.

use super::{Framing, Ghost, Scene, View, clock};
use crate::art::valley::salmon::{self, Livery};
use crate::frame::{Frame, Piece};
use crate::sim::{Game, StageName};

/// A player's choices. They outlive any one [`View`].
#[derive(Default)]
pub struct Personal {
    /// Degrees added to the lens, except in the tower.
    pub fov: f32,
    /// Whether there are no speed lines, no shake and no kick of the lens.
    pub is_steady: bool,
    /// The run to race against.
    pub ghost: Option<Ghost>,
    salmon: Option<Piece>,
    /// How far the last update was between two ticks.
    between: f32,
}

impl Personal {
    /// Gives the first player's salmon a main colour and a trim, or its own again.
    pub fn mark(&mut self, colors: Option<[u32; 2]>) {
        self.salmon = colors.map(|colors| salmon::piece(Livery::Marked(colors)));
    }

    /// Readies `view` for an update to a moment `between` two ticks.
    pub fn prepare(&mut self, view: &mut View, between: f32) {
        self.between = clock::bounded(between, 1.0);
        match &mut view.scene {
            Scene::River(scene) => scene.suit(self.is_steady, self.salmon.clone()),
            Scene::Highlands(scene) => scene.steady(self.is_steady),
            Scene::Rooftops(scene) => scene.steady(self.is_steady),
            Scene::Summit(scene) => scene.shake.is_steady = self.is_steady,
            Scene::Tower(scene) => scene.steady(self.is_steady),
        }
    }

    /// Finishes the pictures that a view has made of `game`.
    pub fn finish(&self, game: &Game, framing: Framing, frames: &mut [Frame]) {
        let is_play = framing != Framing::Title && game.journey().is_none_or(|journey| journey.scene.is_none());
        for frame in frames {
            if self.is_steady {
                frame.speed_lines = 0.0;
            }
            if is_play && game.stage().name() != StageName::Tower {
                frame.camera.lens += self.fov;
            }
            if let Some(ghost) = self.ghost.as_ref().filter(|_| is_play) {
                ghost.show(game, self.between, frame);
            }
        }
    }
}
