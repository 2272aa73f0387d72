//! Turns a game into frames and sounds: cameras, poses and particles. It never changes the game.

mod debug;
mod gallery;
mod hero;
mod kit;
mod particles;
pub mod rooftops;
mod skyline;
mod wardrobe;

pub use gallery::Gallery;
pub use hero::Hero;
pub use kit::Kit;
pub use wardrobe::Wardrobe;

use crate::art::sounds::Voice;
use crate::frame::{Frame, Quality};
use crate::math::Seed;
use crate::sim::{Event, Game, Stage, TICK_RATE};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Events older than this many ticks were skipped over, and are neither shown nor heard.
const STALE: u32 = TICK_RATE / 2;

/// A moment between two ticks.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// How far it is from the tick before the last (0) to the last (1).
    pub between: f32,
    /// Seconds since the last update.
    pub seconds: f32,
}

/// What the page shows and plays besides the picture.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cues {
    /// The sounds to start now.
    pub voices: Vec<Voice>,
    /// The wind's strength, from 0 to 1.
    pub wind: f32,
    /// How far indoors the listener is, from 0 to 1.
    pub enclosed: f32,
    /// The move being taught.
    pub lesson: Option<&'static str>,
    /// Whether now is the moment for it.
    pub lesson_is_due: bool,
    /// How hard the player was just hit, from 0 to 1.
    pub hurt: f32,
    /// The name of where the player is.
    pub place: &'static str,
}

/// What a picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Framing {
    /// Playing.
    Play,
    /// The same, with the colliders drawn.
    Debug,
    /// Standing behind the title: no body, and room for the words.
    Title,
}

/// The look and sound of one game.
pub struct View {
    kit: Rc<Kit>,
    scene: rooftops::Scene,
    /// Its place in the game's events.
    cursor: u64,
}

impl View {
    /// A view of `game`. Update it before asking for a frame.
    pub fn new(kit: Rc<Kit>, game: &Game) -> Self {
        let Stage::Rooftops(run) = game.stage();
        Self { kit, scene: rooftops::Scene::new(Seed::from_text(&game.options().seed), run), cursor: 0 }
    }

    /// Catches up with `game`.
    pub fn update(&mut self, game: &Game, hero: &mut Hero, moment: Moment, quality: Quality) -> Cues {
        let Stage::Rooftops(run) = game.stage();
        let now = game.snapshot().tick;
        let fresh = game.events().read(&mut self.cursor).filter(|stamped| stamped.tick + STALE >= now);
        let events: Vec<Event> = fresh.map(|stamped| stamped.event).collect();
        self.scene.update(run, &events, hero, moment, quality)
    }

    /// The picture as of the last update.
    pub fn frame(&self, game: &Game, hero: &Hero, framing: Framing) -> Frame {
        let Stage::Rooftops(run) = game.stage();
        let mut frame = self.scene.frame(run, &self.kit, hero, framing);
        if framing == Framing::Debug {
            frame.props.push(debug::colliders(run.track().world(), run.runner().walker()));
        }
        frame
    }
}
