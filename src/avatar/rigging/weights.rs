//! Skin weights by distance through the body, so that an arm does not pull the ribs, nor a thigh its neighbour.
//!
//! Each voxel goes to the limb, the trunk or the head that is nearest by a path inside the solid. Those regions are then
//! diffused into one another, and within each a vertex is shared among the bones by how far along it lies.

use super::voxels::Voxels;
use crate::avatar::figure::keep_strongest;
use crate::avatar::{Bone, Side};
use crate::math::smoothstep;
use glam::{IVec3, Vec3};

/// The bones of each region, from its root. The limbs are in the order of [`Bone::LIMBS`].
const REGIONS: [&[Bone]; 6] = [
    &Bone::LIMBS[0],
    &Bone::LIMBS[1],
    &Bone::LIMBS[2],
    &Bone::LIMBS[3],
    &[Bone::Hips, Bone::Spine, Bone::Chest, Bone::Neck],
    &[Bone::Head],
];
const LEGS: [usize; 2] = [2, 3];
const TRUNK: usize = 4;
/// What a step through empty space costs, in steps through the solid. It is how a loose piece finds its bone.
const LEAP: usize = 8;
/// Rounds of diffusion. Two regions blend over about the square root of this, in voxels.
const ROUNDS: usize = 14;
/// Voxels to each side of a joint over which two bones of one region blend.
const BLEND: f32 = 3.0;
const NEIGHBOURS: [IVec3; 6] = [IVec3::X, IVec3::NEG_X, IVec3::Y, IVec3::NEG_Y, IVec3::Z, IVec3::NEG_Z];

type Shares = [f32; REGIONS.len()];

/// Each region's share of each solid voxel.
pub struct Weights<'a> {
    voxels: &'a Voxels,
    joints: &'a [Vec3; Bone::COUNT],
    nearest: Vec<u8>,
    /// For each voxel, its place in `shares`. That of every empty one is past the end.
    slots: Vec<u32>,
    shares: Vec<Shares>,
}

impl<'a> Weights<'a> {
    /// The `joints` are in the grid's space.
    pub fn new(voxels: &'a Voxels, joints: &'a [Vec3; Bone::COUNT]) -> Self {
        let (count, shares) = (voxels.is_solid.len(), Vec::new());
        let mut weights = Self { voxels, joints, nearest: vec![u8::MAX; count], slots: vec![u32::MAX; count], shares };
        weights.partition();
        weights.diffuse();
        weights
    }

    /// The four strongest bones at a point of the grid.
    pub fn at(&self, point: Vec3) -> [(u16, f32); 4] {
        // Trilinear, among the solid voxels only. A trace of the nearest region stands in where there is none.
        let (low, mut shares) = ((point - 0.5).floor(), Shares::default());
        shares[usize::from(self.nearest[self.voxels.place(point.as_ivec3())])] = 1e-4;
        for corner in (0..8).map(|i| low.as_ivec3() + IVec3::new(i & 1, i >> 1 & 1, i >> 2)) {
            let closeness = (1.0 - (corner.as_vec3() + 0.5 - point).abs()).max(Vec3::ZERO).element_product();
            add(&mut shares, self.shares_at(corner), closeness);
        }
        // The legs keep to their own sides, even where the thighs touch.
        let [own, other] = if point.x < self.joint(Bone::Hips).x { LEGS } else { [LEGS[1], LEGS[0]] };
        shares[own] += std::mem::take(&mut shares[other]);

        let (mut four, total) = ([(0, 0.0); 4], shares.iter().sum::<f32>());
        for (bones, share) in REGIONS.into_iter().zip(shares) {
            let mut left = share / total;
            for (i, &bone) in bones.iter().enumerate() {
                let beyond = left * bones.get(i + 1).map_or(0.0, |next| self.past(bone, *next, point));
                keep_strongest(&mut four, bone as u16, left - beyond);
                left = beyond;
            }
        }
        four
    }

    /// How far a point is past the joint at which a bone gives way to the `next`, from 0 to 1.
    fn past(&self, bone: Bone, next: Bone, point: Vec3) -> f32 {
        let way = (self.joint(next) - self.joint(bone)).with_z(0.0).normalize_or_zero();
        smoothstep(-BLEND, BLEND, (point - self.joint(next)).dot(way))
    }

    fn joint(&self, bone: Bone) -> Vec3 {
        self.joints[bone as usize]
    }

    fn shares_at(&self, voxel: IVec3) -> Option<&Shares> {
        self.shares.get(self.slots[self.voxels.place(voxel)] as usize)
    }

    /// Gives each voxel its nearest region, by Dial's shortest paths from all of them at once.
    fn partition(&mut self) {
        let (mut buckets, voxels) = ([const { Vec::new() }; LEAP + 1], self.voxels);
        buckets[0] = self.seeds();
        for cost in 0.. {
            if buckets.iter().all(Vec::is_empty) {
                break;
            }
            for (place, region) in std::mem::take(&mut buckets[cost % (LEAP + 1)]) {
                if self.nearest[place] != u8::MAX {
                    continue;
                }
                self.nearest[place] = region;
                let voxel = voxels.voxel(place);
                for next in NEIGHBOURS.map(|step| voxels.place(voxel + step)) {
                    if self.nearest[next] == u8::MAX {
                        buckets[(cost + if voxels.is_solid[next] { 1 } else { LEAP }) % (LEAP + 1)]
                            .push((next, region));
                    }
                }
            }
        }
    }

    /// The voxels that are surely each region's. The trunk's are a slab, or its flanks would be nearer to the arms.
    fn seeds(&self) -> Vec<(usize, u8)> {
        let (voxels, mut seeds) = (self.voxels, Vec::new());
        let [hips, shoulder, head] = [Bone::Hips, Side::Right.arm()[0], Bone::Head].map(|bone| self.joint(bone));
        for place in (0..voxels.is_solid.len()).filter(|place| voxels.is_solid[*place]) {
            let at = voxels.voxel(place).as_vec3() + 0.5;
            let is_between_arms = (at.x - hips.x).abs() < shoulder.x - hips.x - 1.0;
            if is_between_arms && (at.y > head.y + 1.0 || (hips.y + 1.0..head.y - 2.0).contains(&at.y)) {
                seeds.push((place, (TRUNK + usize::from(at.y > head.y)) as u8));
            }
        }
        for (region, limb) in (0..).zip(Bone::LIMBS) {
            let [root, middle, end] = limb.map(|bone| self.joint(bone));
            for share in (0..=40).map(|step| step as f32 / 40.0) {
                let along = [root.lerp(middle, 0.2 + 0.8 * share), middle.lerp(end, share)];
                seeds.extend(along.map(|at| (voxels.place(at.as_ivec3()), region)));
            }
        }
        seeds.push((voxels.place(head.as_ivec3()), TRUNK as u8));
        seeds
    }

    fn diffuse(&mut self) {
        let solid: Vec<usize> = (0..self.slots.len()).filter(|place| self.voxels.is_solid[*place]).collect();
        for &place in &solid {
            self.slots[place] = self.shares.len() as u32;
            self.shares.push(std::array::from_fn(|region| f32::from(region == usize::from(self.nearest[place]))));
        }
        for _ in 0..ROUNDS {
            let blurred = |place: &usize| {
                let (voxel, mut sum) = (self.voxels.voxel(*place), Shares::default());
                for step in NEIGHBOURS {
                    add(&mut sum, self.shares_at(voxel + step).or(self.shares_at(voxel)), 0.13);
                }
                add(&mut sum, self.shares_at(voxel), 0.22);
                sum
            };
            self.shares = solid.iter().map(blurred).collect();
        }
    }
}

fn add(sum: &mut Shares, shares: Option<&Shares>, factor: f32) {
    sum.iter_mut().zip(shares.into_iter().flatten()).for_each(|(sum, share)| *sum += factor * share);
}
