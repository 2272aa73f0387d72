//! What the Workshop needs of a stage's world to show it from outside.

use crate::frame::{Atmosphere, Frame, Rgb};
use crate::view::Assets;
use glam::{Vec2, Vec3};
use serde::{Serialize, Serializer};

/// A generated world, laid out to be looked at. A new one is made at every change of a setting,
/// so making one must be quick: it builds its meshes in [`Self::show`], for what is near the focus.
pub trait Diorama {
    /// Its sky and light. The fog is pushed back as the camera draws away.
    fn atmosphere(&self) -> Atmosphere;

    /// Where the camera starts, and returns to.
    fn orbit(&self) -> Orbit;

    /// The limits of the camera's yaw to each side and of its pitch, in radians.
    fn swing(&self) -> Vec2 {
        Vec2::INFINITY
    }

    /// The point that the camera goes round, `share` of the way from the world's start (0) to its end (1).
    fn focus(&self, share: f32) -> Vec3;

    /// What is said and plotted beside the picture.
    fn notes(&self) -> Notes;

    /// Adds the world round `share` of the way along it to `frame`, with the overlays that are named.
    /// Says whether that is all of it; if not, it is called again next frame.
    fn show(&mut self, share: f32, overlays: &[String], assets: &Assets, frame: &mut Frame) -> bool;
}

/// A place for the camera, about the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// How far along the world the focus is, from 0 to 1.
    pub share: f32,
    /// Radians to the right of the focus's +z side.
    pub yaw: f32,
    /// Radians above it.
    pub pitch: f32,
    /// Metres from it.
    pub range: f32,
}

/// What the page shows beside a diorama.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Notes {
    /// A few short figures, such as `130 m long`.
    pub facts: Vec<String>,
    /// What can be drawn over it.
    pub overlays: Vec<Overlay>,
    /// One or two plots. Each runs along the world from left to right, and a click on it moves the focus.
    pub plots: Vec<Plot>,
}

/// Something that can be drawn over a diorama.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Overlay {
    /// What its switch says.
    pub name: &'static str,
    /// Whether it starts on.
    pub is_on: bool,
    /// What its colours mean.
    pub key: Vec<(Ink, &'static str)>,
}

/// A graph.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Plot {
    /// What it shows.
    pub title: &'static str,
    /// The units across and up.
    pub units: [&'static str; 2],
    /// Whether a unit up is drawn as long as a unit across, as on a map.
    pub is_to_scale: bool,
    /// What is drawn, from back to front.
    pub traces: Vec<Trace>,
    /// What its colours mean, if the title does not say.
    pub key: Vec<(Ink, &'static str)>,
}

/// Points of a graph.
#[derive(Clone, Debug, Serialize)]
pub struct Trace {
    /// How they are drawn.
    pub style: Style,
    /// Their colour.
    pub ink: Ink,
    /// Across, and up.
    pub points: Vec<Vec2>,
}

/// How a trace is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Style {
    /// Joined by a line.
    Line,
    /// As the outline of a filled shape.
    Area,
    /// Each as a dot.
    Dots,
}

impl Style {
    /// A trace in this style.
    pub fn of(self, color: Rgb, points: impl IntoIterator<Item = Vec2>) -> Trace {
        Trace { style: self, ink: Ink(color), points: points.into_iter().collect() }
    }
}

/// A colour that the page gets as CSS.
#[derive(Clone, Copy, Debug)]
pub struct Ink(pub Rgb);

impl Serialize for Ink {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [r, g, b, _] = self.0.bytes(0.0);
        serializer.collect_str(&format_args!("#{r:02x}{g:02x}{b:02x}"))
    }
}
