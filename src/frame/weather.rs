//! What the weather does to a picture, besides changing its atmosphere.

use super::Rgb;
use crate::math::Bounds;

/// Wind, wet, and what falls from the sky.
#[derive(Clone, Copy, Debug)]
pub struct Weather {
    /// The wind's strength, where 1 is a breeze.
    pub wind: f32,
    /// How wet the ground is, from 0 to 1.
    pub rain: f32,
    /// How much snow lies, from 0 to 1.
    pub snow: f32,
    /// The brightness of lightning at this moment, from 0 to 1.
    pub flash: f32,
    /// What falls, if anything.
    pub precipitation: Option<Precipitation>,
    /// A space in which nothing falls or lies.
    pub shelter: Option<Bounds>,
}

impl Weather {
    /// Dry, with a light wind.
    pub const BREEZE: Self = Self { wind: 1.0, rain: 0.0, snow: 0.0, flash: 0.0, precipitation: None, shelter: None };
}

/// Rain, snow or leaves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Precipitation {
    /// How many are in the air.
    pub count: u32,
    /// Metres across the space ahead of the camera that they fill. It must divide [`WORLD_PERIOD`](super::WORLD_PERIOD).
    pub space: f32,
    /// Metres a second downward, and along a breeze.
    pub speed: [f32; 2],
    /// Metres that each strays from a straight line.
    pub flutter: f32,
    /// The most turns a second that each tumbles by. With none, it is a streak along its way.
    pub tumble: f32,
    /// Half of each one's width and length, in metres.
    pub size: [f32; 2],
    /// Each has a colour between these.
    pub colors: [Rgb; 2],
    /// From 0 to 1.
    pub opacity: f32,
}
