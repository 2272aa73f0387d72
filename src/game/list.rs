//! The one list of what can be played, each with its simulation and its view.
//!
//! Challenge codes hold a mode's place in it, so a new one goes last.

use crate::modes::journey;
use crate::stages;

super::dispatch::modes! {
    /// All four stages, from dawn to night.
    Journey: journey::sim::Journey, journey::view::JourneyView;
    /// The salmon race.
    River: stages::river::sim::River, stages::river::view::RiverView;
    /// The way to the three springs.
    Highlands: stages::highlands::sim::Highlands, stages::highlands::view::HighlandsView;
    /// The endless run over the old city.
    Rooftops: stages::rooftops::sim::Rooftops, stages::rooftops::view::RooftopsView;
    /// The endless climb past the guards.
    Tower: stages::tower::sim::Tower, stages::tower::view::TowerView;
}
