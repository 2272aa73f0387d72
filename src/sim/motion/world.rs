//! The solids of a level, and the broad phase that finds those near a place.

use super::sweep::sweep;
use super::{Collider, Shape};
use crate::math::{Bounds, Extremes};
use glam::{Vec2, Vec3};
use serde::Serialize;
use smallvec::SmallVec;

/// Metres along each side of a grid cell.
const CELL: f32 = 4.0;
/// Metres along each side of the grid of a world that streams in round the player.
const SPAN: f32 = 128.0;

/// A solid's handle. It is reused after the solid is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct SolidId(u32);

/// Something to collide with.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Solid {
    /// Where it is now.
    pub shape: Shape,
    /// Metres a second; see [`World::advance`].
    pub velocity: Vec3,
    #[serde(skip)]
    pub(super) bounds: Bounds,
}

/// Where a ray met a solid.
#[derive(Clone, Copy, Debug)]
pub struct RayHit {
    /// What it hit.
    pub solid: SolidId,
    /// Metres from the ray's origin.
    pub distance: f32,
    /// The surface's normal, on the ray's side.
    pub normal: Vec3,
}

/// Every solid of a level.
#[derive(Clone, Debug, Serialize)]
pub struct World {
    solids: Vec<Option<Solid>>,
    vacant: Vec<SolidId>,
    /// The speed of the fastest solid in the last [`World::advance`].
    top_speed: f32,
    /// The solids over each cell of the ground plane.
    #[serde(skip)]
    cells: Vec<Vec<SolidId>>,
    #[serde(skip)]
    grid: Grid,
}

impl Default for World {
    fn default() -> Self {
        Self::spanning(Vec2::splat(SPAN))
    }
}

impl World {
    /// An empty world for solids that spread over `size` metres of x and z. Solids further apart
    /// than that share cells, which slows every query but changes no answer.
    pub fn spanning(size: Vec2) -> Self {
        let grid = Grid(size.to_array().map(|side| ((side / CELL) as u32).next_power_of_two() as i32));
        let cells = vec![Vec::new(); (grid.0[0] * grid.0[1]) as usize];
        Self { solids: Vec::new(), vacant: Vec::new(), top_speed: 0.0, cells, grid }
    }

    /// Adds a solid that stands still.
    pub fn insert(&mut self, shape: Shape) -> SolidId {
        self.insert_moving(shape, Vec3::ZERO)
    }

    /// Adds a solid that moves at `velocity`.
    pub fn insert_moving(&mut self, shape: Shape, velocity: Vec3) -> SolidId {
        let id = self.vacant.pop().unwrap_or_else(|| {
            self.solids.push(None);
            SolidId(self.solids.len() as u32 - 1)
        });
        self.file(id, shape, velocity);
        id
    }

    /// Takes a solid away.
    pub fn remove(&mut self, id: SolidId) {
        if self.unfile(id).is_some() {
            self.vacant.push(id);
        }
    }

    /// The solid with this name.
    pub fn get(&self, id: SolidId) -> Option<&Solid> {
        self.solids.get(id.0 as usize)?.as_ref()
    }

    /// Every solid.
    pub fn solids(&self) -> impl Iterator<Item = &Solid> {
        self.solids.iter().flatten()
    }

    /// Moves each solid by its velocity. Call it before the characters move in the same tick.
    pub fn advance(&mut self, seconds: f32) {
        self.top_speed = self.solids().map(|solid| solid.velocity.length()).fold(0.0, f32::max);
        self.move_each(|solid| solid.velocity * seconds);
    }

    /// Moves a few solids to where they are `seconds` later, which also gives them their velocities.
    /// It stands in for [`Self::advance`] in a world that is nearly all still.
    pub fn carry(&mut self, moves: impl IntoIterator<Item = (SolidId, Shape)>, seconds: f32) {
        self.top_speed = 0.0;
        for (id, shape) in moves {
            if let Some(solid) = self.unfile(id) {
                let velocity = (shape.bounds().min - solid.bounds.min) / seconds;
                self.top_speed = self.top_speed.max(velocity.length());
                self.file(id, shape, velocity);
            }
        }
    }

    /// The share of `motion` that a collider makes from `feet` before it touches a solid, if it does.
    pub fn cast(&self, collider: &Collider, feet: Vec3, motion: Vec3) -> Option<f32> {
        self.cast_among(|_| true, collider, feet, motion)
    }

    /// As [`Self::cast`], ignoring every solid for which `counts` is false.
    pub fn cast_among(
        &self,
        counts: impl Fn(SolidId) -> bool,
        collider: &Collider,
        feet: Vec3,
        motion: Vec3,
    ) -> Option<f32> {
        let touch = |(_, solid): (SolidId, &Solid)| sweep(&solid.shape.moved(-feet), collider, 0.0, Vec3::ZERO, motion);
        self.near(collider.bounds_at(feet).swept(motion))
            .iter()
            .filter(|(id, _)| counts(*id))
            .filter_map(touch)
            .map(|touch| touch.share)
            .reduce(f32::min)
    }

    /// Moves everything by `offset`, to bring the origin back near the player.
    pub fn shift(&mut self, offset: Vec3) {
        self.move_each(|_| offset);
    }

    /// The first solid within `reach` metres along a unit `direction`.
    pub fn ray(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<RayHit> {
        self.near(Bounds::between(origin, origin + direction * reach)).ray(origin, direction, reach)
    }

    /// The solids whose bounds touch `region`.
    pub fn near(&self, region: Bounds) -> Nearby<'_> {
        let mut solids = SmallVec::<[(SolidId, &Solid); 24]>::new();
        for cell in self.grid.cells_under(&region) {
            for &id in &self.cells[cell] {
                if let Some(solid) = self.get(id)
                    && solid.bounds.touches(&region)
                    && solids.iter().all(|(found, _)| *found != id)
                {
                    solids.push((id, solid));
                }
            }
        }
        Nearby { region, solids }
    }

    pub(super) fn top_speed(&self) -> f32 {
        self.top_speed
    }

    fn move_each(&mut self, offset_of: impl Fn(&Solid) -> Vec3) {
        for id in (0..self.solids.len() as u32).map(SolidId) {
            if let Some(offset) = self.get(id).map(&offset_of).filter(|offset| *offset != Vec3::ZERO)
                && let Some(solid) = self.unfile(id)
            {
                self.file(id, solid.shape.moved(offset), solid.velocity);
            }
        }
    }

    fn file(&mut self, id: SolidId, shape: Shape, velocity: Vec3) {
        let bounds = shape.bounds();
        self.grid.cells_under(&bounds).for_each(|cell| self.cells[cell].push(id));
        self.solids[id.0 as usize] = Some(Solid { shape, velocity, bounds });
    }

    fn unfile(&mut self, id: SolidId) -> Option<Solid> {
        let solid = self.solids.get_mut(id.0 as usize)?.take()?;
        self.grid.cells_under(&solid.bounds).for_each(|cell| self.cells[cell].retain(|filed| *filed != id));
        Some(solid)
    }
}

/// How many cells there are along x and along z: each a power of two. The grid wraps, so it covers
/// any world in fixed memory.
#[derive(Clone, Copy, Debug)]
struct Grid([i32; 2]);

impl Grid {
    fn cells_under(self, bounds: &Bounds) -> impl Iterator<Item = usize> + use<> {
        // Truncation makes the cell at zero twice as wide, which is harmless and cheaper than `floor`.
        let span = |low: f32, high: f32, count: i32| {
            let first = (low / CELL) as i32;
            first..((high / CELL) as i32).min(first.saturating_add(count - 1)).saturating_add(1)
        };
        let [columns, rows] = self.0;
        let (across, along) = (span(bounds.min.x, bounds.max.x, columns), span(bounds.min.z, bounds.max.z, rows));
        along
            .flat_map(move |z| across.clone().map(move |x| ((z & (rows - 1)) * columns + (x & (columns - 1))) as usize))
    }
}

/// The solids in one region: gathered once, then used for every sweep of a tick.
pub struct Nearby<'a> {
    pub(super) region: Bounds,
    solids: SmallVec<[(SolidId, &'a Solid); 24]>,
}

impl<'a> Nearby<'a> {
    /// The first of these solids within `reach` metres along a unit `direction`.
    pub fn ray(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<RayHit> {
        let hit = |(id, solid): (SolidId, &Solid)| {
            let (distance, normal) = solid.shape.ray(origin, direction)?;
            (distance <= reach).then_some(RayHit { solid: id, distance, normal })
        };
        self.iter().filter_map(hit).least_by(|hit| hit.distance)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (SolidId, &'a Solid)> {
        self.solids.iter().copied()
    }
}
