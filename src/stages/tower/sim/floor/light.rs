//! Where a floor is lit, and where steam hangs.

use super::Floor;
use crate::math::wave;
use crate::sim::Ticks;
use crate::stages::tower::sim::storey::{Fixture, FixtureKind, PARTITION, Theme};
use crate::stages::tower::sim::tuning::{COLUMNS, STEAM, UNIT};

/// Metres to each side of its middle that a moonbeam lights.
pub const MOONBEAM: f32 = 2.2;
/// How many moonbeams share an observatory's corridor.
const MOONBEAMS: usize = 3;
/// Ticks in which one sweeps its share and comes back.
const SWEEP: Ticks = 900;

impl Floor {
    /// Whether a lamp or the moon lights a place, `ahead` ticks from now. The back row is always dark.
    pub fn is_lit(&self, x: f32, z: f32, ahead: Ticks) -> bool {
        let is_in_pool = self.storey.fixtures.iter().any(|fixture| fixture.is_alight() && fixture.covers(x));
        z > PARTITION && (is_in_pool || self.moonbeams(ahead).any(|beam| (x - beam).abs() < MOONBEAM))
    }

    /// The x of each moonbeam, `ahead` ticks from now.
    pub fn moonbeams(&self, ahead: Ticks) -> impl Iterator<Item = f32> + use<> {
        let count = if self.storey.theme == Theme::Observatory { MOONBEAMS } else { 0 };
        let (share, turns) =
            ((COLUMNS - 4) as f32 * UNIT / MOONBEAMS as f32, ((self.now + ahead) % SWEEP) as f32 / SWEEP as f32);
        (0..count).map(move |i| 2.0 * UNIT + share * (i as f32 + 0.5 + 0.35 * wave(turns + 0.37 * i as f32)))
    }

    /// The time in a vent's cycle of [`STEAM`]. Each is a little behind the one on its left.
    pub fn steam_time(&self, vent: &Fixture) -> Ticks {
        self.now + 35 * (COLUMNS - vent.pier) as Ticks
    }

    /// Whether steam hides a place, `ahead` ticks from now.
    pub fn is_steamy(&self, x: f32, z: f32, ahead: Ticks) -> bool {
        let mut vents = self.storey.all(FixtureKind::Vent);
        z > PARTITION && vents.any(|(_, vent)| vent.covers(x) && STEAM.due(self.steam_time(vent) + ahead) == 0)
    }
}
