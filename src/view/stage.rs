//! What the game asks of a stage's view, or of a mode's.

use super::diorama::Diorama;
use super::showcase::Showcase;
use super::{Assets, Cues, Framing, Hero, Moment};
use crate::frame::{CustomShader, Frame, Mesh, Quality};
use crate::math::{Seed, progress};
use crate::sim::{AnyOwn, Input, Simulation, Stamped, Status, Ticks};
use glam::Vec2;
use std::rc::Rc;

/// What a view catches up with, besides its simulation.
pub struct Update<'a> {
    /// What has happened since the last update.
    pub events: &'a [Stamped<AnyOwn>],
    /// The hero's model, to be posed.
    pub hero: &'a mut Hero,
    pub moment: Moment,
    pub quality: Quality,
}

/// What a player's own choices change within a stage's view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    /// Whether the camera neither shakes nor kicks.
    pub is_steady: bool,
    /// The main colour and the trim of the first player's salmon, if not its own.
    pub marking: Option<[u32; 2]>,
    /// Whether a stage that is seen through the hero's eyes is seen from behind instead.
    pub is_third_person: bool,
    /// Degrees added to the field of view.
    pub fov: f32,
    /// The picture's width over its height, if that is known.
    pub aspect: Option<f32>,
}

/// Everything about a game that is only for show. It never changes its simulation.
pub trait StageView: 'static {
    /// What it shows.
    type Sim: Simulation;

    /// Its models in the gallery.
    const GALLERY: &[Showcase];
    /// The shaders of its own materials, which are compiled at load.
    const SHADERS: &[&CustomShader] = &[];

    /// A view of `sim` as it is now. It is made again whenever the stage is replaced.
    fn new(seed: Seed, sim: &Self::Sim) -> Self;

    /// Takes a player's choices, before each update.
    fn prefer(&mut self, preferences: Preferences);

    /// Moves its camera, bodies and particles on, and returns what is heard and shown besides the picture.
    fn update(&mut self, sim: &Self::Sim, update: Update) -> Cues;

    /// Each player's picture, as of the last update.
    fn frames(&self, sim: &Self::Sim, assets: &Assets, hero: &Hero, framing: Framing) -> Vec<Frame>;

    /// How far the picture has faded out before a restart, from 0 to 1, when the stage has been `over` for some seconds.
    fn fade_out(sim: &Self::Sim, over: f32) -> f32;

    /// Whether the stage on show has been won or lost.
    fn is_over(sim: &Self::Sim) -> bool {
        sim.status() != Status::Playing
    }

    /// Turns the camera by radians to the right and down, where it can be turned.
    fn turn(&mut self, _by: Vec2) {}

    /// Converts camera-relative input to world axes.
    fn steer(&self, word: Input) -> Input {
        word
    }

    /// Whether the player's field of view setting applies. It does not in a cutaway or a cutscene.
    fn takes_field_of_view(_sim: &Self::Sim) -> bool {
        true
    }

    /// The shape of its ghost, if that swims and is not the hooded spirit.
    fn swimming_ghost() -> Option<Rc<Mesh>> {
        None
    }

    /// Its world for the Workshop, if that is looked at from outside and not played.
    fn diorama(_seed: Seed, _params: &<Self::Sim as Simulation>::Params) -> Option<Box<dyn Diorama>> {
        None
    }
}

/// A fade-out that starts so many `ticks` before a restart, when there are some `left`.
pub fn fade_before(ticks: f32, left: Ticks) -> f32 {
    progress(ticks, 2.0, left as f32)
}
