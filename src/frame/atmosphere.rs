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
    /// Whether it is broad day: no stars, white clouds, and their shadows on the ground.
    pub is_day: bool,
}
