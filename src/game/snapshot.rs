//! A game as the page sees it. Each stage adds its own details, in its `report`.

use super::Details;
use crate::modes::journey::sim::Report;
use crate::sim::{PlayerSnapshot, Status, Ticks};
use serde::Serialize;

/// A game as the page sees it.
#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    /// The stage being played.
    pub stage: &'static str,
    /// The text that the world grows from.
    pub seed: String,
    /// Ticks played.
    pub tick: u32,
    /// Whether the game goes on.
    pub status: Status,
    /// Who finished first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
    /// How far a trial has got.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trial: Option<TrialReport>,
    /// How far a journey has got.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub journey: Option<Report>,
    /// Each player, and then any rival.
    pub players: Vec<PlayerSnapshot<Details>>,
}

/// A trial as the page sees it.
#[derive(Clone, Debug, Serialize)]
pub struct TrialReport {
    /// Which it is.
    pub id: &'static str,
    /// The tick at which each piece was reached, and then that of the finish.
    pub splits: Vec<Ticks>,
}
