//! What is under a walker's feet.

use super::sweep::{TOLERANCE, sweep};
use super::{Collider, Gait, Nearby, SolidId};
use crate::math::insertion_sort;
use glam::Vec3;
use serde::Serialize;
use smallvec::SmallVec;

/// Metres to each side of an edge at which its two treads are looked for.
const TREAD_PROBE: f32 = 0.03;

/// What holds a walker up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Ground {
    /// Nothing.
    Air,
    /// A slope too steep to stand on, which it slides down.
    Steep,
    /// Steep faces on several sides. It cannot fall further, and may jump.
    Wedged,
    /// Walkable ground, or the edge of a step.
    Floor {
        /// What it stands on.
        solid: SolidId,
        /// The direction out of the ground where they touch.
        normal: Vec3,
    },
}

impl Ground {
    /// Whether a jump has something to push off from.
    pub fn supports(self) -> bool {
        matches!(self, Self::Floor { .. } | Self::Wedged)
    }
}

/// Something found below the feet.
#[derive(Clone, Copy)]
pub(super) struct Footing {
    /// Metres that the feet can sink before the skin touches it.
    pub drop: f32,
    pub solid: SolidId,
    pub normal: Vec3,
}

impl Footing {
    pub fn ground(self) -> Ground {
        Ground::Floor { solid: self.solid, normal: self.normal }
    }
}

/// What a downward sweep found.
pub(super) struct Below {
    /// The highest place to stand.
    pub footing: Option<Footing>,
    /// Whether something too steep to stand on comes first.
    pub steep_first: bool,
}

/// The point where the rounded underside of a collider touches a surface with this normal.
pub(super) fn touch_point(collider: &Collider, feet: Vec3, normal: Vec3) -> Vec3 {
    feet + Vec3::Y * collider.radius - normal * (collider.radius + collider.skin)
}

impl Nearby<'_> {
    /// Sweeps the collider `reach` metres down from `feet`.
    pub(super) fn look_below(&self, collider: &Collider, gait: &Gait, feet: Vec3, reach: f32) -> Below {
        let down = Vec3::NEG_Y * reach;
        let path = collider.bounds_at(feet).swept(down);
        let mut touches: SmallVec<[Footing; 4]> = self
            .iter()
            .filter(|(_, solid)| solid.bounds.touches(&path))
            .filter_map(|(id, solid)| {
                let touch = sweep(&solid.shape.moved(-feet), collider, collider.skin, Vec3::ZERO, down)?;
                let normal = touch.separation.normal;
                (normal.y > 0.01).then_some(Footing { drop: touch.share * reach, solid: id, normal })
            })
            .collect();
        insertion_sort(&mut touches, |a, b| a.drop.total_cmp(&b.drop).then(b.normal.y.total_cmp(&a.normal.y)));

        let footing = touches.iter().copied().find(|touch| {
            let point = touch_point(collider, feet - Vec3::Y * touch.drop, touch.normal);
            touch.normal.y >= gait.floor_y || self.is_step(gait, point, touch.normal)
        });
        let standing_drop = footing.map_or(f32::INFINITY, |footing| footing.drop);
        let steep_first = touches.first().is_some_and(|first| first.drop < standing_drop - TOLERANCE);
        Below { footing, steep_first }
    }

    /// A round underside meets the edge of a step at a steep angle. It is a step, and not a cliff
    /// or a steep slope, if there is floor just behind the edge and floor a step below it in front.
    fn is_step(&self, gait: &Gait, edge: Vec3, normal: Vec3) -> bool {
        let outward = normal.with_y(0.0).normalize_or_zero() * TREAD_PROBE;
        let lift = 2.0 * TREAD_PROBE;
        let floor_within = |beside: Vec3, depth: f32| {
            let hit = self.ray(edge + beside + Vec3::Y * lift, Vec3::NEG_Y, lift + depth);
            hit.is_some_and(|hit| hit.normal.y >= gait.floor_y)
        };
        floor_within(-outward, lift) && floor_within(outward, gait.step_height + TREAD_PROBE)
    }
}
