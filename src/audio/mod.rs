//! What stages share to be heard, as recipes that the page plays: sound effects and the score.

pub mod music;
pub mod sounds;
