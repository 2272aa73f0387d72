//! Ways to play or look at the stages.

pub mod almanac;
pub mod daily;
pub mod gallery;
pub mod journey;
pub mod modifiers;
pub mod trials;
pub mod wardrobe;
pub mod workshop;
