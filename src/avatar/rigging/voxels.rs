//! A figure as a solid of voxels, standing along y and facing -z.

use glam::{IVec3, Mat3, Mat4, Vec2, Vec3};

/// Voxels along the figure's height.
const HEIGHT: f32 = 100.0;
/// The most that a figure is wide and deep, in heights.
const LARGEST: Vec3 = Vec3::new(2.0, 1.01, 1.2);
/// Samples of the surface along a voxel, and the most in all.
const DENSITY: f32 = 1.6;
const MOST_SAMPLES: f32 = 2e7;
/// The sine of twice the angle within which a figure is taken to face along an axis, as what it holds skews the measure.
const SQUARE: f32 = 0.56;

/// The solid, with an empty voxel all round it.
pub struct Voxels {
    /// From the world to the grid, in which a voxel is a unit cube.
    pub to_grid: Mat4,
    pub size: IVec3,
    /// For each [place](Self::place).
    pub is_solid: Vec<bool>,
}

impl Voxels {
    /// The solid of some triangles, unless they lie too flat to be a figure with that `up`.
    pub fn of(triangles: &[[Vec3; 3]], up: Vec3, ahead: Vec3) -> Option<Self> {
        let upright = Mat3::from_cols(ahead.cross(up), up, -ahead).transpose();
        let turn = yaw(triangles.as_flattened(), upright) * upright;
        let (mut low, mut high) = (Vec3::MAX, Vec3::MIN);
        for at in triangles.as_flattened() {
            (low, high) = (low.min(turn * *at), high.max(turn * *at));
        }
        let scale = HEIGHT / (high.y - low.y);
        let extent = Some((high - low) * scale).filter(|extent| scale > 0.0 && extent.cmple(LARGEST * HEIGHT).all())?;
        let to_grid = Mat4::from_translation(1.5 - low * scale) * Mat4::from_mat3(turn * scale);
        if !to_grid.inverse().is_finite() {
            return None;
        }
        let size = extent.as_ivec3() + 4;
        let mut voxels = Self { to_grid, size, is_solid: vec![false; size.element_product() as usize] };
        voxels.mark_surface(triangles);
        voxels.fill();
        Some(voxels)
    }

    /// The index of a voxel. One outside the grid is taken for the nearest.
    pub fn place(&self, voxel: IVec3) -> usize {
        voxel.clamp(IVec3::ZERO, self.size - 1).dot(self.strides()) as usize
    }

    /// The voxel at an index.
    pub fn voxel(&self, place: usize) -> IVec3 {
        IVec3::splat(place as i32) / self.strides() % self.size
    }

    /// The first and the last solid voxel of the line along an axis that starts at `from`.
    pub fn ends(&self, from: IVec3, axis: usize) -> Option<[i32; 2]> {
        let (start, stride) = (self.place(from), self.strides()[axis]);
        let is_solid = |step: &i32| self.is_solid[start + (step * stride) as usize];
        Some([(0..self.size[axis]).find(is_solid)?, (0..self.size[axis]).rfind(is_solid)?])
    }

    fn strides(&self) -> IVec3 {
        IVec3::new(self.size.z, self.size.z * self.size.x, 1)
    }

    fn mark_surface(&mut self, triangles: &[[Vec3; 3]]) {
        let to_grid = self.to_grid;
        let sides = |triangle: &[Vec3; 3]| {
            let [a, b, c] = triangle.map(|at| to_grid.transform_point3(at));
            [a, b - a, c - a]
        };
        let samples: f32 = triangles.iter().map(sides).map(|[_, u, v]| (u.length() + 1.0) * (v.length() + 1.0)).sum();
        let density = DENSITY.min((MOST_SAMPLES / samples).sqrt());
        for [corner, u, v] in triangles.iter().map(sides) {
            let [rows, columns] = [u, v].map(|side| (side.length() * density).min(1e3) as u32 + 1);
            for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
                let along = row as f32 / rows as f32;
                let at = corner + u * along + v * (1.0 - along) * column as f32 / columns as f32;
                let place = self.place(at.as_ivec3());
                self.is_solid[place] = true;
            }
        }
    }

    /// Fills what has surface before, behind and to both sides of it. A flood from outside would leak into an open mesh.
    fn fill(&mut self) {
        let mut enclosures = vec![0_u8; self.is_solid.len()];
        for axis in [0, 2] {
            for from in (0..enclosures.len()).map(|place| self.voxel(place)).filter(|voxel| voxel[axis] == 0) {
                let Some([first, last]) = self.ends(from, axis) else { continue };
                (first..=last).for_each(|step| enclosures[self.place(from + IVec3::AXES[axis] * step)] += 1);
            }
        }
        self.is_solid = enclosures.into_iter().map(|count| count == 2).collect();
    }
}

/// The turn about y that lays the widest spread of some points along x, by their principal axis.
fn yaw(points: &[Vec3], upright: Mat3) -> Mat3 {
    let middle = points.iter().sum::<Vec3>() / points.len() as f32;
    let moments = |at: Vec3| Vec3::new(at.x * at.x, at.x * at.z, at.z * at.z);
    let sum: Vec3 = points.iter().map(|at| moments(upright * (*at - middle))).sum();
    // The cosine and the sine of twice the angle.
    let double = Vec2::new(sum.x - sum.z, 2.0 * sum.y).normalize_or(Vec2::X);
    let double = if double.y.abs() < SQUARE { Vec2::X * double.x.signum() } else { double };
    let across = (double + Vec2::X).normalize_or(Vec2::Y);
    Mat3::from_cols(Vec3::new(across.x, 0.0, -across.y), Vec3::Y, Vec3::new(across.y, 0.0, across.x))
}
