//! The move operation: sweep, correct, and sweep again until clear.

use super::planes::{self, Plane};
use super::sweep::{TOLERANCE, Touch, sweep};
use super::{Collider, Nearby, Solid, SolidId, World};
use crate::math::{Bounds, insertion_sort};
use glam::Vec3;
use smallvec::SmallVec;

/// The most sweeps that one move may take.
pub const MAX_PASSES: u32 = 100;

/// A request to move.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// What moves.
    pub collider: Collider,
    /// Where its feet start.
    pub from: Vec3,
    /// Where they want to go, from there.
    pub motion: Vec3,
    /// Seconds that the solids have advanced since the collider was last placed.
    pub elapsed: f32,
    /// For a walker, the least normal `y` of a floor: floors then keep its heading and speed, and
    /// steeper slopes do not lift it. With `None` every surface deflects alike.
    pub floor_y: Option<f32>,
}

/// How a move ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Clear of every solid.
    Clear,
    /// The passes ran out, so the collider stayed where it was, which is clear.
    Capped,
    /// There is no room for the collider, so it stayed where it was.
    Crushed,
}

/// A surface that corrected a move.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// What it belongs to.
    pub solid: SolidId,
    /// The direction out of it.
    pub normal: Vec3,
}

/// The result of a move.
#[derive(Clone, Debug)]
pub struct Slid {
    /// Where the feet ended.
    pub feet: Vec3,
    /// How it ended.
    pub outcome: Outcome,
    /// The surfaces met, earliest first.
    pub contacts: SmallVec<[Contact; 4]>,
    /// Sweeps taken: 1 when nothing was in the way.
    pub passes: u32,
}

/// A solid in the way of one sweep.
struct Hit {
    /// Orders hits: the share of the motion made before it, or less than zero by the depth of an
    /// overlap at the start.
    order: f32,
    plane: Plane,
}

impl Move {
    /// An AABB of every place that the move may end in. A correction that leaves it counts as a failure.
    pub fn region(&self, world: &World) -> Bounds {
        // A 45 degree floor lengthens a walker's motion by √2.
        let reach = 1.5 * self.motion.length() + 2.0 * world.top_speed() * self.elapsed;
        self.collider.bounds_at(self.from).grown(reach + self.collider.radius)
    }

    /// Sweeps past one solid, in that solid's own frame so that it pushes however fast it moves.
    fn hit(&self, solid: &Solid, margin: f32, motion: Vec3) -> Option<Hit> {
        let start = solid.velocity * self.elapsed;
        let path = motion - start;
        if !self.collider.bounds_at(self.from + start).swept(path).touches(&solid.bounds) {
            return None;
        }
        // Measured from the feet, sums stay precise far from the origin.
        let shape = solid.shape.moved(-self.from);
        let skin = sweep(&shape, &self.collider, margin, start, path)?;
        let touch = if sweep(&shape, &self.collider, 0.0, start, path).is_some() {
            skin
        } else {
            // Only the skin is in the way. It may brush past, but may not end in the surface.
            let separation = shape.separation(&self.collider, motion);
            if separation.gap >= margin - TOLERANCE {
                return None;
            }
            Touch { feet: motion, separation, ..skin }
        };
        let (normal, depth) = (touch.separation.normal, margin - touch.separation.gap);
        Some(Hit {
            order: if skin.share > 0.0 { skin.share } else { skin.separation.gap - margin },
            plane: Plane { normal, offset: normal.dot(touch.feet) + depth },
        })
    }

    fn solve(&self, planes: &[Plane]) -> Option<Vec3> {
        match self.floor_y {
            Some(floor_y) => planes::solve_walking(planes, self.motion, floor_y),
            None => planes::solve(planes, self.motion),
        }
    }
}

impl World {
    /// Makes one move; see [`Nearby::slide`].
    pub fn slide(&self, request: &Move) -> Slid {
        self.near(request.region(self)).slide(request)
    }

    /// Whether the bare collider at `feet` overlaps nothing.
    pub fn has_room(&self, collider: &Collider, feet: Vec3) -> bool {
        self.near(collider.bounds_at(feet)).has_room(collider, feet)
    }
}

impl Nearby<'_> {
    /// Moves as near to the wanted place as these solids allow, keeping the skin's gap where
    /// there is room for it. It never ends inside a solid, unless crushed.
    pub fn slide(&self, request: &Move) -> Slid {
        self.slide_within(MAX_PASSES, request)
    }

    fn slide_within(&self, passes: u32, request: &Move) -> Slid {
        let mut slid = Slid { feet: request.from, outcome: Outcome::Clear, contacts: SmallVec::new(), passes: 0 };
        for margin in [request.collider.skin, 2.0 * TOLERANCE] {
            if let Some(motion) = self.correct(request, margin, passes, &mut slid) {
                slid.feet += motion;
                return slid;
            }
        }
        let stays_clear = self.has_room(&request.collider, request.from);
        slid.outcome = if stays_clear { Outcome::Capped } else { Outcome::Crushed };
        slid
    }

    /// The motion that keeps `margin` from every solid, if one is found in the passes left.
    fn correct(&self, request: &Move, margin: f32, passes: u32, slid: &mut Slid) -> Option<Vec3> {
        let mut planes = SmallVec::<[Plane; 8]>::new();
        let mut motion = request.motion;
        slid.contacts.clear();
        while slid.passes < passes {
            slid.passes += 1;
            let mut hits: SmallVec<[_; 4]> =
                self.iter().filter_map(|(id, solid)| Some((request.hit(solid, margin, motion)?, id, solid))).collect();
            if hits.is_empty() {
                let end = request.collider.bounds_at(request.from + motion);
                return self.region.holds(&end).then_some(motion);
            }
            insertion_sort(&mut hits, |a, b| a.0.order.total_cmp(&b.0.order));
            for (i, (hit, id, solid)) in hits.into_iter().enumerate() {
                // A later hit counts only if the corrected motion still makes it. That is what
                // keeps the buried edges of a floor or wall made of many pieces from snagging.
                let Some(hit) = (if i == 0 { Some(hit) } else { request.hit(solid, margin, motion) }) else {
                    continue;
                };
                planes.push(hit.plane);
                slid.contacts.push(Contact { solid: id, normal: hit.plane.normal });
                motion = request.solve(&planes)?;
            }
        }
        None
    }

    fn has_room(&self, collider: &Collider, feet: Vec3) -> bool {
        self.iter().all(|(_, solid)| solid.shape.separation(collider, feet).gap >= -TOLERANCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::motion::Shape;

    /// No known scene takes a hundred passes, so the cap is brought down to meet one.
    #[test]
    fn a_move_that_runs_out_of_passes_stays_where_it_was() {
        let mut world = World::default();
        world.insert(Shape::Box(Bounds::between(Vec3::new(1.0, -5.0, -9.0), Vec3::new(2.0, 5.0, 9.0))));
        let (collider, from) = (Collider::sphere(0.3, 0.02), Vec3::Z);
        let request = Move { collider, from, motion: Vec3::new(3.0, 0.0, 1.0), elapsed: 0.0, floor_y: None };
        let nearby = world.near(request.region(&world));

        let needed = nearby.slide(&request).passes;
        assert_eq!(nearby.slide_within(needed, &request).outcome, Outcome::Clear);
        let capped = nearby.slide_within(needed - 1, &request);
        assert_eq!((capped.outcome, capped.feet, capped.passes), (Outcome::Capped, from, needed - 1));
    }
}
