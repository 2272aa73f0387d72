//! Nine downward rays, which tell a slope or an edge that the hero must slide off from safe ground.

use super::tuning::{FEELERS, Movement};
use crate::math::Bounds;
use crate::sim::motion::World;
use glam::{Vec3, vec3};
use serde::Serialize;
use std::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;

/// One of each pair of opposite rays: the two axes and the two diagonals.
const PAIRS: [Vec3; 4] = [Vec3::X, Vec3::Z, vec3(DIAGONAL, 0.0, DIAGONAL), vec3(DIAGONAL, 0.0, -DIAGONAL)];

/// Why the hero is being pushed, and along which horizontal unit direction.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Slip {
    /// The ground under the middle is too steep.
    Slope(Vec3),
    /// The middle is over a drop.
    Edge(Vec3),
}

/// What the rays found.
#[derive(Clone, Copy, Debug)]
pub struct Feelers {
    /// Each ray's start and end: the centre, and then opposite pairs.
    pub rays: [[Vec3; 2]; 9],
    /// The normal of the ground under the centre, if that is near.
    pub underfoot: Option<Vec3>,
    /// The push that they call for.
    pub slip: Option<Slip>,
}

impl Feelers {
    /// Casts round `feet`. Ground is walkable if its normal has at least `floor_y`.
    pub fn cast(feet: Vec3, floor_y: f32, movement: &Movement, world: &World) -> Self {
        let (top, reach) = (feet + Vec3::Y * FEELERS.above, FEELERS.above + FEELERS.below);
        let nearby = world.near(Bounds::between(top, top - Vec3::Y * reach).grown(FEELERS.ring));
        let starts: [Vec3; 9] = std::array::from_fn(|i| match i {
            0 => top,
            _ => top + PAIRS[(i - 1) / 2] * if i % 2 == 1 { FEELERS.ring } else { -FEELERS.ring },
        });
        let hits = starts.map(|start| nearby.ray(start, Vec3::NEG_Y, reach));
        let depths = hits.map(|hit| hit.map_or(reach, |hit| hit.distance));

        let underfoot = hits[0].filter(|hit| hit.distance <= FEELERS.above + FEELERS.near).map(|hit| hit.normal);
        let differences: [f32; 4] = std::array::from_fn(|pair| depths[2 * pair + 1] - depths[2 * pair + 2]);
        let most = movement.unevenness();
        let is_uneven = differences.iter().any(|difference| difference.abs() > most);
        let downhill = PAIRS.iter().zip(differences).map(|(way, difference)| *way * difference).sum::<Vec3>();
        let slip = downhill.try_normalize().filter(|_| is_uneven).and_then(|downhill| match underfoot {
            // Walkable ground under the centre ray overrides the ring, so toes over a ledge are safe.
            Some(normal) if normal.y >= floor_y => None,
            Some(normal) if normal.y >= libm::cosf(movement.slide_limit().to_radians()) => Some(Slip::Slope(downhill)),
            // Ground steeper than the slide limit, such as a cliff's face, counts as a drop.
            _ => Some(Slip::Edge(downhill)),
        });
        Self { rays: std::array::from_fn(|i| [starts[i], starts[i] - Vec3::Y * depths[i]]), underfoot, slip }
    }
}
