//! A figure's silhouette from the front, folded along its middle. What is only on one side, such as a sword, drops out.

use super::voxels::Voxels;
use glam::{IVec2, IVec3, Vec2, Vec3};

/// The folded silhouette. Its x counts outward from the middle, and its y is the grid's.
pub struct Outline {
    /// The share of the whole silhouette that its two sides have in common.
    pub symmetry: f32,
    /// The sum of the x of any two voxels that mirror each other.
    fold: i32,
    size: IVec2,
    /// For each place of the whole silhouette, the z of the middle of the solid there.
    depths: Vec<Option<f32>>,
}

impl Outline {
    pub fn of(voxels: &Voxels) -> Self {
        let size = voxels.size.truncate();
        let depth = |i: i32| voxels.ends(IVec3::new(i % size.x, i / size.x, 0), 2);
        let middles = (0..size.x * size.y).map(|i| depth(i).map(|[near, far]| (near + far + 1) as f32 / 2.0));
        let mut outline = Self { symmetry: 0.0, fold: 0, size, depths: middles.collect() };
        let filled =
            || (0..size.x * size.y).map(|i| (i % size.x, i / size.x)).filter(|at| outline.depth(*at).is_some());
        let overlap = |fold: &i32| filled().filter(|(x, y)| outline.depth((fold - x, *y)).is_some()).count();
        let fold = (size.x / 2..size.x * 3 / 2).max_by_key(overlap).unwrap_or(0);
        (outline.symmetry, outline.fold) = (overlap(&fold) as f32 / filled().count().max(1) as f32, fold);
        outline
    }

    /// One past the greatest x and y that it may have.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Whether both sides are solid there.
    pub fn has(&self, at: IVec2) -> bool {
        at.x >= 0 && self.depth_at(at).is_some()
    }

    /// The first solid place from `from` on, by a `step`, within so many of them.
    pub fn find(&self, from: IVec2, step: IVec2, within: i32) -> Option<IVec2> {
        (0..=within).map(|steps| from + step * steps).find(|at| self.has(*at))
    }

    /// The last solid place of the unbroken run from a solid one.
    pub fn run_end(&self, mut at: IVec2, step: IVec2) -> IVec2 {
        while self.has(at + step) {
            at += step;
        }
        at
    }

    /// The point of the grid that is inside the figure's right half at a place of the outline.
    pub fn inside(&self, at: Vec2) -> Vec3 {
        let near = (0..49).map(|i| at.as_ivec2() + IVec2::new(i % 7 - 3, i / 7 - 3));
        let (sum, count) =
            near.filter_map(|at| self.depth_at(at)).fold((0.0, 0.0), |(sum, count), z| (sum + z, count + 1.0));
        Vec3::new(self.middle() + at.x, at.y + 0.5, sum / count)
    }

    /// The grid's x of the fold.
    pub fn middle(&self) -> f32 {
        (self.fold + 1) as f32 / 2.0
    }

    fn depth_at(&self, at: IVec2) -> Option<f32> {
        let right = (self.fold + 1) / 2 + at.x;
        Some(self.depth((right, at.y))?.midpoint(self.depth((self.fold - right, at.y))?))
    }

    fn depth(&self, (x, y): (i32, i32)) -> Option<f32> {
        let is_within = (0..self.size.x).contains(&x) && (0..self.size.y).contains(&y);
        is_within.then(|| self.depths[(y * self.size.x + x) as usize])?
    }
}
