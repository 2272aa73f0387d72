//! Lofts a hero round a skeleton in a T-pose that faces -z, with its palms down.

use crate::art::Paint;
use crate::art::forms::quads;
use crate::avatar::{Bone, Side};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::PI;

/// The share of a limb's part, from a joint, within which it follows both bones.
const BLEND: f32 = 0.1;

/// A point, and the two bones that it follows equally.
pub type Knot = (Vec3, [Bone; 2]);

/// A flat quad, anticlockwise. Two of its corners may be the same.
pub struct Facet {
    pub corners: [Knot; 4],
    pub paint: Paint,
    /// Its place in [`HeroBuilder::meshes`].
    pub mesh: usize,
    /// The one of [`HeroBuilder::knuckles`] that it follows, in place of its corners' bones.
    pub knuckle: Option<usize>,
}

/// A joint of a finger.
pub struct Knuckle {
    pub at: Vec3,
    pub hand: Bone,
    /// Whether it hangs from the hand, and not from the knuckle before it.
    pub is_first: bool,
}

/// Builds one hero.
pub struct HeroBuilder {
    pub joints: [Vec3; Bone::COUNT],
    pub knuckles: Vec<Knuckle>,
    pub facets: Vec<Facet>,
    pub meshes: Vec<&'static str>,
    /// Shapes are given for the right, and mirrored onto this side.
    side: Side,
    /// The bone that balls, horns and lathes are skinned to.
    bone: Bone,
}

/// One cross-section. Its paint runs on to the next.
struct Ring {
    knot: Knot,
    radii: Vec2,
    paint: Paint,
}

impl HeroBuilder {
    /// Given the heights of the hips, spine, chest, neck and head, and the joints of the right limbs.
    pub fn new(trunk: [f32; 5], arm: [Vec3; 3], leg: [Vec3; 3]) -> Self {
        let both = |limb: [Vec3; 3]| Side::BOTH.into_iter().flat_map(move |side| limb.map(|joint| side.of(joint)));
        let joints: Vec<Vec3> = trunk.map(|y| Vec3::Y * y).into_iter().chain(both(arm)).chain(both(leg)).collect();
        let joints = std::array::from_fn(|i| joints[i]);
        Self {
            joints,
            knuckles: Vec::new(),
            facets: Vec::new(),
            meshes: Vec::new(),
            side: Side::Right,
            bone: Bone::Hips,
        }
    }

    /// Builds the next mesh.
    pub fn mesh(&mut self, name: &'static str, build: impl FnOnce(&mut Self)) {
        self.meshes.push(name);
        build(self);
    }

    /// Builds for the right, and again mirrored.
    pub fn both(&mut self, build: impl Fn(&mut Self)) {
        for side in Side::BOTH {
            self.side = side;
            build(self);
        }
    }

    /// Skins the shapes that come next to a bone of the trunk or of the right side.
    pub fn on(&mut self, bone: Bone) -> &mut Self {
        self.bone = bone;
        self
    }

    /// Rings of height, half width, half depth and paint, each following the trunk's bone at its height.
    pub fn trunk(&mut self, rings: &[(f32, f32, f32, Paint)]) {
        let ring = |&(y, x, z, paint): &(f32, f32, f32, Paint)| {
            let below = |y: f32| [Bone::Chest, Bone::Spine].into_iter().find(|bone| self.joints[*bone as usize].y < y);
            let bones = [y - 0.04, y + 0.04].map(|y| below(y).unwrap_or(Bone::Hips));
            Ring { knot: (Vec3::Y * y, bones), radii: vec2(x, z), paint }
        };
        self.loft(10, &rings.iter().map(ring).collect::<Vec<_>>(), Some(Vec3::Y));
    }

    /// Rings of place, radius and paint along a limb: 0 is its root, 1 its elbow or knee, 2 its end.
    pub fn limb(&mut self, bones: [Bone; 3], rings: &[(f32, f32, Paint)]) {
        let [root, middle, end] = bones.map(|bone| self.joints[bone as usize]);
        let ring = |&(along, radius, paint): &(f32, f32, Paint)| {
            let at = if along < 1.0 { root.lerp(middle, along) } else { middle.lerp(end, along - 1.0) };
            let bones = [along - BLEND, along + 0.5 * BLEND].map(|along| bones[(along as usize).min(2)]);
            Ring { knot: (at, bones), radii: Vec2::splat(radius), paint }
        };
        self.loft(8, &rings.iter().map(ring).collect::<Vec<_>>(), Some((end - root).normalize()));
    }

    /// Rings of height, radius and paint about the upright through `base`.
    pub fn lathe(&mut self, base: Vec3, sides: u8, rings: &[(f32, f32, Paint)]) {
        let ring = |&(y, radius, paint): &(f32, f32, Paint)| self.ring(base + Vec3::Y * y, Vec2::splat(radius), paint);
        self.loft(sides, &rings.iter().map(ring).collect::<Vec<_>>(), Some(Vec3::Y));
    }

    /// An ellipsoid.
    pub fn ball(&mut self, middle: [f32; 3], radii: [f32; 3], paint: Paint) {
        let (middle, radii) = (Vec3::from(middle), Vec3::from(radii));
        let (sides, bands): (u8, u8) = if radii.max_element() > 0.1 { (10, 6) } else { (8, 4) };
        let ring = |band: u8| {
            let way = Vec2::from_angle(PI * f32::from(band) / f32::from(bands));
            self.ring(middle - Vec3::Y * radii.y * way.x, vec2(radii.x, radii.z) * way.y.max(0.0), paint)
        };
        self.loft(sides, &(0..=bands).map(ring).collect::<Vec<_>>(), Some(Vec3::Y));
    }

    /// A tube through points of x, y, z and radius: a tail, a beak, a feather. `flat` squashes it.
    pub fn horn(&mut self, points: &[[f32; 4]], flat: f32, paint: Paint) {
        let ring = |&[x, y, z, radius]: &[f32; 4]| self.ring(vec3(x, y, z), vec2(radius, radius * flat), paint);
        self.loft(6, &points.iter().map(ring).collect::<Vec<_>>(), None);
    }

    /// An open right hand, `size` times a person's, in the paints of its back and of its fingers. Each finger has as
    /// many joints as there are `radii` after the first, which are shares of its width.
    pub fn hand(&mut self, size: f32, fingers: u8, radii: &[f32], [back, skin]: [Paint; 2]) {
        let wrist = self.on(Bone::RightHand).joints[Bone::RightHand as usize];
        let palm = [[-0.012, 0.03, 0.026], [0.03, 0.047, 0.025], [0.088, 0.054, 0.017], [0.098, 0.0, 0.0]];
        let palm = palm.map(|[x, wide, thick]| self.ring(wrist + Vec3::X * x * size, vec2(wide, thick) * size, back));
        self.loft(8, &palm, None);
        let half = 0.049 / f32::from(fingers);
        for i in (0..fingers).map(f32::from) {
            let z = (2.0 * i + 1.0) * half - 0.049;
            // The middle finger is the longest, and they fan out from it.
            let short = 9.0 * (z + 0.008) * (z + 0.008);
            let ends = [vec3(0.092 - 0.4 * short, 0.0, z), vec3(0.183 - 1.5 * short, 0.0, 1.55 * z)];
            self.digit(ends.map(|end| wrist + end * size), half * size, radii, [skin; 2]);
        }
        let thumb = [vec3(0.014, -0.008, -0.022), vec3(0.1, -0.024, -0.098)];
        self.digit(thumb.map(|end| wrist + end * size), 1.25 * half.min(0.018) * size, radii, [back, skin]);
    }

    /// A straight finger of the right hand, with a knuckle at each of `radii` but the last, which are shares of
    /// `girth`. Each phalanx is closed, so that it needs no skinning. The first has a paint of its own.
    pub fn digit(&mut self, [root, tip]: [Vec3; 2], girth: f32, radii: &[f32], paints: [Paint; 2]) {
        let way = (tip - root).normalize();
        let joint = |i: usize| {
            let share = i as f32 / (radii.len() - 1) as f32;
            (root.lerp(tip, share * (1.25 - 0.25 * share)), girth * radii[i])
        };
        for i in 0..radii.len() - 1 {
            let (first, (from, near), (to, far)) = (self.facets.len(), joint(i), joint(i + 1));
            let rings = [(from - way * 0.8 * near, 0.0), (from, near), (to, far), (to + way * 0.7 * far, 0.0)];
            let rings = rings.map(|(at, radius)| self.ring(at, Vec2::splat(radius), paints[i.min(1)]));
            self.loft(6, &rings, Some(way));
            self.facets[first..].iter_mut().for_each(|facet| facet.knuckle = Some(self.knuckles.len()));
            self.knuckles.push(Knuckle { at: self.side.of(from), hand: self.side.arm()[2], is_first: i == 0 });
        }
    }

    /// A right foot with a flat sole, from its heel to its toes.
    pub fn shoe(&mut self, [width, height, length]: [f32; 3], paint: Paint, toes: Paint) {
        let ankle = self.on(Bone::RightFoot).joints[Bone::RightFoot as usize];
        let shape = [
            (0.3, 0.0, 0.5),
            (0.26, 0.7, 0.8),
            (-0.1, 0.85, 1.0),
            (-0.45, 1.0, 0.75),
            (-0.65, 0.8, 0.6),
            (-0.74, 0.0, 0.4),
        ];
        let rings = shape.map(|(z, wide, tall): (f32, f32, f32)| {
            // The flat of an octagon is a little inside its radius.
            let radii = vec2(width * wide, height * tall * wide.ceil()) / 2.0;
            self.ring(
                vec3(ankle.x, 0.46 * height * tall, ankle.z + z * length),
                radii,
                if z < -0.4 { toes } else { paint },
            )
        });
        self.loft(8, &rings, Some(Vec3::NEG_Z));
    }

    /// An eye that looks along -z, with a glint.
    pub fn eye(&mut self, [x, y, z]: [f32; 3], radius: f32) {
        self.ball([x, y, z], [0.8 * radius, radius, 0.55 * radius], Paint::hex(0x1E2140));
        self.ball(
            [x + 0.2 * radius, y + 0.4 * radius, z - 0.4 * radius],
            [0.28 * radius; 3],
            Paint::hex(0xFFFFFF).glowing(1.0),
        );
    }

    fn ring(&self, at: Vec3, radii: Vec2, paint: Paint) -> Ring {
        Ring { knot: (at, [self.bone; 2]), radii, paint }
    }

    /// Skins `rings`, which lie across `axis`, or with none across the path through them.
    fn loft(&mut self, sides: u8, rings: &[Ring], axis: Option<Vec3>) {
        let (side, sections) = (self.side, rings.iter().map(|ring| (ring.knot.0, ring.radii)).collect::<Vec<_>>());
        for (i, quad) in quads(sides, &sections, axis) {
            let bones = |i: usize| rings[i].knot.1.map(|bone| if side == Side::Left { bone.mirrored() } else { bone });
            let mut corners = [0, 1, 2, 3].map(|corner| (side.of(quad[corner]), bones(i + corner / 2)));
            if side == Side::Left {
                corners.reverse();
            }
            self.facets.push(Facet { corners, paint: rings[i].paint, mesh: self.meshes.len() - 1, knuckle: None });
        }
    }
}
