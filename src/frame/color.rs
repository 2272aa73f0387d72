//! Colours.

use glam::Vec3;

/// An sRGB colour, each channel from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb(pub Vec3);

impl Rgb {
    /// The colour written as `0xRRGGBB`.
    pub const fn hex(code: u32) -> Self {
        let [_, r, g, b] = code.to_be_bytes();
        Self(Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0))
    }

    /// The colour `share` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share))
    }

    /// Converts from linear RGB, clamped to 0 to 1.
    pub fn from_linear(light: Vec3) -> Self {
        Self(light.clamp(Vec3::ZERO, Vec3::ONE).powf(1.0 / 2.2))
    }

    /// Converts to linear RGB. The shaders use the same curve.
    pub fn linear(self) -> Vec3 {
        self.0.powf(2.2)
    }

    /// The colour and the fourth number that [`Self::bytes`] gave these for.
    pub fn from_bytes(bytes: [u8; 4]) -> (Self, f32) {
        let [r, g, b, fourth] = bytes.map(|byte| f32::from(byte) / 255.0);
        (Self(Vec3::new(r, g, b)), fourth)
    }

    /// A byte for each channel, and one for `fourth`.
    pub fn bytes(self, fourth: f32) -> [u8; 4] {
        self.0.extend(fourth).to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}
