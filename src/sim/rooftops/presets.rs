//! Ready-made settings for the rooftops.

use crate::sim::settings::BuiltIn;
use serde_json::json;

pub fn all() -> Vec<BuiltIn> {
    let stroll = json!({
        "speed": { "start": 8, "top": 13, "reachedAt": 4000 },
        "popUp": { "distance": 100, "strength": 0.004 },
        "roofs": { "spareWayOn": 0.5, "rampOverDoor": 0.7 },
        "pacing": { "quota": 8, "climbsFor": 10_000, "calmRows": 7 },
        "gauntlet": { "fewestBars": 1, "mostBars": 2, "bar": 3 },
        "drops": { "run": 8 },
    });
    let warren = json!({
        "lanes": 6,
        "speed": { "top": 17 },
        "roofs": {
            "followsNeighbour": 0.15, "doubleRise": 0.3, "crampedRise": 0.7, "spareWayOn": 0.5, "rampOverDoor": 0.15,
            "corridorEnds": 0.3,
        },
        "pacing": { "climbsFor": 0, "calmRows": 2 },
        "chase": { "fewestBars": 12, "mostBars": 16, "rises": 1, "steps": 0.8 },
        "gauntlet": { "fewestBars": 1, "mostBars": 2 },
        "drops": { "swing": 4 },
    });
    let steeplechase = json!({
        "lanes": 4,
        "speed": { "start": 14, "top": 18, "reachedAt": 1500 },
        "pacing": { "quota": 60, "warmUp": 0, "climbsFor": 0, "deepDebt": 0, "gauntletRepeats": 5 },
        "chase": { "fewestBars": 1, "mostBars": 2, "rises": 0 },
        "gauntlet": { "fewestBars": 8, "mostBars": 12, "hurdles": 5, "beams": 3, "blockers": 0, "matches": 1 },
    });
    let breakneck = json!({
        "speed": { "start": 22, "top": 30, "reachedAt": 1500 },
        "popUp": { "distance": 50, "strength": 0.014 },
        "pacing": { "quota": 40, "warmUp": 200, "obstacleGap": 3 },
        "climb": { "bar": 4 },
        "chase": { "bar": 4 },
        "gauntlet": { "bar": 3 },
        "drops": { "perRow": 3 },
    });
    let presets = [
        ("The old city", json!({})),
        ("Evening stroll", stroll),
        ("The warren", warren),
        ("Steeplechase", steeplechase),
        ("Breakneck", breakneck),
    ];
    presets.into_iter().map(|(name, params)| BuiltIn { name, params }).collect()
}
