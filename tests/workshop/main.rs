//! Settings, presets, and what the Workshop shows.

mod build;
mod movement;
mod reference;
mod river;
mod rooftops;
mod tower;
