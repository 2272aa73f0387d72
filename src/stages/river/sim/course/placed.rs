//! Where a thing lies in a reach. A place is metres to the right of midstream, and upstream.

use glam::Vec2;
use serde::Serialize;
use std::ops::Range;

/// A thing of some kind, and the rectangle of river that it takes up.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Placed<K> {
    /// What it is.
    pub kind: K,
    /// Its middle.
    pub place: Vec2,
    /// Half of its width, and of its length.
    pub half: Vec2,
}

impl<K> Placed<K> {
    /// One that fills the metres `across` the river and `along` it.
    pub fn over(kind: K, across: [f32; 2], along: [f32; 2]) -> Self {
        let [near, far] = [0, 1].map(|end| Vec2::new(across[end], along[end]));
        Self { kind, place: near.midpoint(far), half: (far - near).abs() / 2.0 }
    }

    /// Where a place is in it, from -1 to 1 each way.
    pub fn local(&self, place: Vec2) -> Vec2 {
        (place - self.place) / self.half
    }

    /// Whether a place is in it.
    pub fn covers(&self, place: Vec2) -> bool {
        self.gap(place) <= 0.0
    }

    /// Metres from a place to its nearest side; negative inside.
    pub fn gap(&self, place: Vec2) -> f32 {
        ((place - self.place).abs() - self.half).max_element()
    }

    /// Its metres along the course.
    pub fn span(&self) -> Range<f32> {
        self.place.y - self.half.y..self.place.y + self.half.y
    }
}
