//! What only a journey shows: the fight on the tower's roof, the scenes between the stages, and the rooftops' goal.

mod arena;
mod arrivals;
mod captive;
mod cutscene;
mod ending;
mod gallery;
mod goal;
mod keeper;
mod pinnacle;
mod scene;
mod sea;
mod summit;
mod water;

pub use scene::JourneyView;
