//! The stretch of the floor that the picture shows. The camera follows it, and the bots know no guard outside it.

use super::storey::PARTITION;
use super::tuning::{HALF_PICTURE, IN_VIEW};
use super::{Floor, HERO, Tower};

/// The most metres that the picture's middle is from the hero, to take a guard in.
const SHIFT: f32 = 3.4;
/// Metres of corridor that it loses at each side when the camera follows the hero into the back row.
const FOLLOWING_IN: f32 = 1.7;
/// Metres that it leads the hero by with no guard near.
const LEAD: f32 = IN_VIEW - HALF_PICTURE;

impl Tower {
    /// The floor whose guards matter now. From stairs that is the one above.
    pub fn watched_floor(&self) -> &Floor {
        let above = self.hero.body.flight.and_then(|_| self.building.get(self.hero.body.floor + 1));
        above.unwrap_or_else(|| self.floor())
    }

    /// Metres from the hero to the middle of the picture, which lies midway between the outermost of those who are near.
    pub fn lead(&self) -> f32 {
        let (own, guards) = (&self.combat.fighters[HERO], &self.watched_floor().guards);
        let standing = guards.iter().map(|guard| &self.combat.fighters[guard.fighter]).filter(|guard| guard.is_up());
        let near = standing.map(|guard| guard.feet.x - own.feet.x).filter(|offset| offset.abs() < IN_VIEW);
        let span = near.fold(None, |span: Option<[f32; 2]>, offset| {
            let [left, right] = span.unwrap_or_default();
            Some([left.min(offset), right.max(offset)])
        });
        span.map_or(LEAD * own.facing.x.signum(), |[left, right]| left.midpoint(right).clamp(-SHIFT, SHIFT))
    }

    /// Whether the picture shows an x.
    pub fn is_in_picture(&self, x: f32) -> bool {
        let feet = self.combat.fighters[HERO].feet;
        (x - feet.x - self.lead()).abs() <= HALF_PICTURE - if feet.z < PARTITION { FOLLOWING_IN } else { 0.0 }
    }
}
