//! What stages share to be heard: sound effects and the score, as recipes that the page plays, and their instruments.

pub mod music;
pub mod sounds;
pub mod synth;
