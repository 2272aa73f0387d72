//! A game as the page sees it. Each stage adds its own details, in its `report`.

use super::{StageName, Status, highlands, journey, river, rooftops, tower};
use serde::Serialize;

/// A game as the page sees it.
#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    /// The stage being played.
    pub stage: StageName,
    /// The text that the world grows from.
    pub seed: String,
    /// Ticks played.
    pub tick: u32,
    /// Whether the game goes on.
    pub status: Status,
    /// Who finished first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
    /// How far a journey has got.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub journey: Option<journey::Report>,
    /// Each player, and then any rival.
    pub players: Vec<PlayerSnapshot>,
}

/// A player as the page sees them.
#[derive(Clone, Debug, Serialize)]
pub struct PlayerSnapshot {
    /// The feet, in metres from the start, whatever the origin's shifts.
    pub position: [f64; 3],
    /// Metres along the route, springs freed, or the highest floor reached.
    pub progress: f64,
    /// Times caught or killed; in a journey, over all its stages.
    pub deaths: u32,
    /// Points; in a journey, over all its stages.
    pub score: u32,
    /// What only this stage has.
    #[serde(flatten)]
    pub details: StageDetails,
}

/// What a snapshot says of a player that only one stage has.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum StageDetails {
    /// Of a salmon.
    River(river::Details),
    /// Of the hero in the highlands.
    Highlands(highlands::Details),
    /// Of a runner.
    Rooftops(rooftops::Details),
    /// Of a climber.
    Tower(tower::Details),
    /// Of the hero on the tower's roof.
    Summit(journey::Details),
}
