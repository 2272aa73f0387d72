//! Settings, presets, and what the Workshop shows.

mod build;
mod movement;
mod rooftops;
mod tower;
