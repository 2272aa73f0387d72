//! Ways to play or look at the stages.

pub mod gallery;
pub mod journey;
pub mod wardrobe;
pub mod workshop;
