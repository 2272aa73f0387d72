//! The sky and the light of one hour.

use super::Rgb;
use glam::Vec3;

/// The sky, and the light that it gives.
#[derive(Clone, Copy, Debug, Default)]
pub struct Atmosphere {
    /// The sky overhead.
    pub zenith: Rgb,
    /// The sky a third of the way up.
    pub mid_sky: Rgb,
    /// The sky at the horizon.
    pub horizon: Rgb,
    /// The light that casts shadows.
    pub key: Rgb,
    /// The key light's intensity.
    pub key_strength: f32,
    /// The direction to the key light; need not be normalised.
    pub toward_key: Vec3,
    /// The light from above.
    pub sky_fill: Rgb,
    /// The light from below.
    pub ground_fill: Rgb,
    /// The intensity of both fill lights.
    pub fill_strength: f32,
    /// Thin fog. As it thickens it turns to the sky's colour.
    pub near_fog: Rgb,
    /// Metres at which fog has taken about two thirds of a colour.
    pub fog_distance: f32,
    /// The heights at which mist begins, and is thickest.
    pub mist: [f32; 2],
    /// The direction to the sun or moon; need not be normalised.
    pub toward_disc: Vec3,
    /// The disc's angular radius, in radians.
    pub disc_radius: f32,
    /// Whether it is broad day, with no stars and with white clouds.
    pub is_day: bool,
    /// The ground's colour, which the key light bounces on to what faces down.
    pub ground: Rgb,
    /// How much of the sky is cloud, from 0 to 1. Past 0.6 it hides the disc and dims the skyline.
    pub cloud_cover: f32,
    /// The share of the key light that a cloud's shadow takes.
    pub cloud_shadow: f32,
    /// The colours of shallow water and of deep.
    pub water: [Rgb; 2],
    /// What is done to the finished picture.
    pub grade: Grade,
}

/// A colour grade, with the strengths of the effects that add light.
#[derive(Clone, Copy, Debug)]
pub struct Grade {
    /// What black becomes.
    pub lift: Rgb,
    /// What white becomes.
    pub gain: Rgb,
    /// The share of an S-curve, from 0 to 1.
    pub contrast: f32,
    /// 1 leaves colours as they are, and 0 is grey.
    pub saturation: f32,
    /// The share of what is brighter than white that spreads. Above about 2.5 the picture turns milky.
    pub bloom: f32,
    /// The brightness of the shafts of light from the disc.
    pub shafts: f32,
}

impl Grade {
    /// Changes nothing.
    pub const NONE: Self =
        Self { lift: Rgb::hex(0), gain: Rgb::hex(0xFFFFFF), contrast: 0.0, saturation: 1.0, bloom: 0.0, shafts: 0.0 };
}

impl Default for Grade {
    fn default() -> Self {
        Self::NONE
    }
}
