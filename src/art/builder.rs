//! Builds flat-shaded meshes a polygon at a time.

use super::decimated;
use super::patterns::{Pattern, REPEAT, shade};
use crate::frame::{Light, Mesh, Rgb, Vertex};
use crate::math::{Stream, scatter};
use glam::{Affine3A, IVec2, Quat, Vec2, Vec3};
use std::rc::Rc;

/// The most by which a facet is lighter or darker than its paint.
const FACET_VARIETY: f32 = 0.025;
/// The share by which [`Builder::rounded`] bends a normal. What is left keeps the facets.
const ROUNDNESS: f32 = 0.78;

/// How a surface looks.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// Its colour.
    pub color: Rgb,
    /// What it is made of.
    pub pattern: Pattern,
    /// How emissive it is, from 0 to 1.
    pub glow: f32,
}

impl Paint {
    /// A flat colour.
    pub const fn of(color: Rgb) -> Self {
        Self { color, pattern: Pattern::Plain, glow: 0.0 }
    }

    /// The flat colour `0xRRGGBB`.
    pub const fn hex(code: u32) -> Self {
        Self::of(Rgb::hex(code))
    }

    /// This paint with a pattern.
    #[must_use]
    pub const fn with(self, pattern: Pattern) -> Self {
        Self { pattern, ..self }
    }

    /// This paint, made emissive by `glow`.
    #[must_use]
    pub const fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// This paint darkened to a share of the light.
    #[must_use]
    #[inline(never)]
    pub fn dimmed(self, light: f32) -> Self {
        Self { color: Rgb(self.color.0 * shade(light)), ..self }
    }
}

/// A polygon's corner.
#[derive(Clone, Copy, Debug)]
pub struct Corner {
    at: Vec3,
    light: f32,
    sway: f32,
}

impl Corner {
    /// A corner with baked occlusion: it gets only a share of the light, as in a crease.
    pub fn dim(at: Vec3, light: f32) -> Self {
        Self { at, light, sway: 0.0 }
    }

    /// A corner that the wind moves by `sway` metres.
    pub fn loose(at: Vec3, sway: f32) -> Self {
        Self { at, light: 1.0, sway }
    }
}

impl From<Vec3> for Corner {
    fn from(at: Vec3) -> Self {
        Self::dim(at, 1.0)
    }
}

/// An attachment point on a model, where the view adds an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// A halo.
    Lamp {
        /// Metres.
        radius: f32,
        /// Its colour.
        color: Rgb,
    },
    /// The foot of a tongue of fire.
    Flame {
        /// Metres.
        height: f32,
    },
    /// A point light. The spot is the origin that it is given about.
    Light(Light),
    /// The middle of a ball of leaves.
    Leaves {
        /// Metres.
        radii: Vec3,
        /// Their colour.
        color: Rgb,
    },
    /// A chimney that smokes.
    Smoke,
    /// Where a bird sits.
    Perch,
    /// The hub of a windmill's sails.
    Sails,
}

/// A finished mesh and its marks.
#[derive(Clone)]
pub struct Model {
    /// Its shape.
    pub mesh: Rc<Mesh>,
    /// Each mark and where it is.
    pub marks: Vec<(Mark, Vec3)>,
}

impl Model {
    /// This model with a [`decimated`] mesh.
    #[must_use]
    pub fn decimated(self, grain: f32, is_seen: &dyn Fn(Vec3, Vec3) -> bool) -> Self {
        Self { mesh: Rc::new(decimated(&self.mesh, grain, is_seen)), ..self }
    }
}

/// Builds one model.
pub struct Builder {
    /// The random stream for every choice that the model makes.
    pub random: Stream,
    /// Whether to add ornaments that low quality does without.
    pub ornate: bool,
    /// Whether to add the sides that the player never sees, for a camera that goes all round.
    pub has_backs: bool,
    mesh: Mesh,
    marks: Vec<(Mark, Vec3)>,
    place: Affine3A,
    /// The transforms to go back to, innermost last.
    outer: Vec<Affine3A>,
    /// The corners of the polygon being added.
    corners: Vec<Corner>,
    /// How many vertices have been given their depth under water.
    flooded: usize,
}

// The generic methods are compiled for each of their hundreds of callers, so each only forwards to a plain one.
impl Builder {
    /// The model that `build` makes.
    pub fn model(random: Stream, ornate: bool, build: impl FnOnce(&mut Self)) -> Model {
        let mut builder = Self::new(random, ornate);
        build(&mut builder);
        builder.finish()
    }

    /// Builds under a transform, which may mirror or shear.
    pub fn placed(&mut self, place: Affine3A, build: impl FnOnce(&mut Self)) {
        self.enter(&place);
        build(self);
        self.leave();
    }

    /// Builds with the origin at `spot`.
    pub fn at(&mut self, spot: Vec3, build: impl FnOnce(&mut Self)) {
        self.enter_at(spot);
        build(self);
        self.leave();
    }

    /// Builds with the origin at `spot`, turned left by `degrees`.
    pub fn turned(&mut self, spot: Vec3, degrees: f32, build: impl FnOnce(&mut Self)) {
        self.enter_turned(spot, degrees);
        build(self);
        self.leave();
    }

    /// Builds stretched by a factor along each axis.
    pub fn scaled(&mut self, factors: Vec3, build: impl FnOnce(&mut Self)) {
        self.enter_scaled(factors);
        build(self);
        self.leave();
    }

    /// Builds mirrored in x for the left (0), then as given for the right (1).
    pub fn both_sides(&mut self, mut build: impl FnMut(&mut Self, usize)) {
        for (side, x) in [-1.0, 1.0].into_iter().enumerate() {
            self.scaled(Vec3::new(x, 1.0, 1.0), |b| build(b, side));
        }
    }

    /// Builds ornaments, unless the quality is low. Later random choices are the same either way.
    pub fn ornament(&mut self, build: impl FnOnce(&mut Self)) {
        let own = self.random.fork();
        if self.ornate {
            let outer = std::mem::replace(&mut self.random, own);
            build(self);
            self.random = outer;
        }
    }

    /// Builds sides that the player never sees, if they are wanted. Later random choices are unaffected.
    pub fn backs(&mut self, build: impl FnOnce(&mut Self)) {
        if self.has_backs {
            let outer = self.random.clone();
            build(self);
            self.random = outer;
        }
    }

    /// Stores the underwater depth of all that has been built since the last call; see [`Mesh::flood`].
    pub fn flood(&mut self, depth: impl Fn(Vec3) -> f32) {
        self.mesh.flood(std::mem::replace(&mut self.flooded, self.mesh.positions.len()), depth);
    }

    /// Builds with each colour multiplied by the `tint` of its place, unless it glows.
    pub fn tinted(&mut self, tint: fn(Vec3) -> Vec3, build: impl FnOnce(&mut Self)) {
        let first = self.mesh.positions.len();
        build(self);
        for (position, color) in self.mesh.positions.iter().zip(&mut self.mesh.colors).skip(first) {
            let (Rgb(plain), glow) = Rgb::from_bytes(*color);
            *color = Rgb(plain * tint((*position).into()).lerp(Vec3::ONE, glow)).bytes(glow);
        }
    }

    /// Builds with normals bent most of the way toward those of a ball about `middle`, as soft foliage has them.
    pub fn rounded(&mut self, middle: Vec3, build: impl FnOnce(&mut Self)) {
        let first = self.mesh.positions.len();
        build(self);
        self.round_from(first, middle);
    }

    /// The factor by which the present transform stretches each axis.
    pub fn stretch(&self) -> Vec3 {
        let axes = self.place.matrix3;
        Vec3::new(axes.x_axis.length(), axes.y_axis.length(), axes.z_axis.length())
    }

    /// Adds a [`Mark`] at `spot`.
    pub fn mark(&mut self, mark: Mark, spot: Vec3) {
        self.marks.push((mark, self.place.transform_point3(spot)));
    }

    /// Adds a flat, convex polygon, wound anticlockwise as seen from its front.
    pub fn face(&mut self, corners: impl IntoIterator<Item = impl Into<Corner>>, paint: Paint) {
        self.even_face(corners, self.varied(paint));
    }

    /// Adds a polygon in exactly its paint, so that it joins its neighbours without a seam.
    pub fn even_face(&mut self, corners: impl IntoIterator<Item = impl Into<Corner>>, paint: Paint) {
        self.corners.clear();
        for corner in corners {
            self.add_corner(corner.into());
        }
        self.close(paint);
    }

    /// Adds a polygon that shows from both sides.
    pub fn sheet<const N: usize>(&mut self, corners: [impl Into<Corner> + Copy; N], paint: Paint) {
        self.face(corners, paint);
        self.face(corners.into_iter().rev(), paint);
    }

    /// A builder with nothing in it.
    pub fn new(random: Stream, ornate: bool) -> Self {
        let (mesh, marks, outer, corners) = Default::default();
        Self { random, ornate, has_backs: false, mesh, marks, place: Affine3A::IDENTITY, outer, corners, flooded: 0 }
    }

    fn round_from(&mut self, first: usize, middle: Vec3) {
        let middle = self.place.transform_point3(middle);
        for (position, normal) in self.mesh.positions.iter().zip(&mut self.mesh.normals).skip(first) {
            let outward = (Vec3::from(*position) - middle).normalize_or(Vec3::Y);
            *normal = Vec3::from(*normal).lerp(outward, ROUNDNESS).normalize().into();
        }
    }

    /// The model that has been built.
    pub fn finish(self) -> Model {
        Model { mesh: Rc::new(self.mesh), marks: self.marks }
    }

    /// Applies `place` on top of the current transform, until the next [`Self::leave`].
    #[inline(never)]
    fn enter(&mut self, place: &Affine3A) {
        self.outer.push(self.place);
        self.place *= *place;
    }

    #[inline(never)]
    fn enter_at(&mut self, spot: Vec3) {
        self.enter(&Affine3A::from_translation(spot));
    }

    #[inline(never)]
    fn enter_turned(&mut self, spot: Vec3, degrees: f32) {
        self.enter(&Affine3A::from_rotation_translation(Quat::from_rotation_y(degrees.to_radians()), spot));
    }

    #[inline(never)]
    fn enter_scaled(&mut self, factors: Vec3) {
        self.enter(&Affine3A::from_scale(factors));
    }

    #[inline(never)]
    fn leave(&mut self) {
        self.place = self.outer.pop().unwrap_or_default();
    }

    fn varied(&self, paint: Paint) -> Paint {
        // Use a hash, not the stream, so that a plain mesh makes the same random choices as an ornate one.
        let luck = scatter(IVec2::new(self.mesh.indices.len() as i32, 0));
        Paint { color: Rgb(paint.color.0 * (1.0 + FACET_VARIETY * (2.0 * luck - 1.0))), ..paint }
    }

    fn add_corner(&mut self, corner: Corner) {
        self.corners.push(Corner { at: self.place.transform_point3(corner.at), ..corner });
    }

    /// Makes a polygon of the corners.
    fn close(&mut self, paint: Paint) {
        let corners = &mut self.corners;
        let is_mirrored = self.place.matrix3.determinant() < 0.0;
        if is_mirrored {
            corners.reverse();
        }
        let area = corners[1..].windows(2).map(|pair| (pair[0].at - corners[0].at).cross(pair[1].at - corners[0].at));
        let Some(normal) = area.sum::<Vec3>().try_normalize() else { return };
        // Patterns run level across a wall or a slope, and along the track on a floor.
        let across = if normal.y.abs() > 0.999 { Vec3::X } else { Vec3::Y.cross(normal).normalize() };
        // Strata stay horizontal. They and open ground use axes that line up from one facet to the next.
        let (across, up) = match paint.pattern {
            Pattern::Strata => (across, Vec3::Y),
            Pattern::Earth | Pattern::Gravel => (Vec3::X, Vec3::NEG_Z),
            _ => (across, normal.cross(across)),
        };
        self.mesh.add_polygon(corners.iter().map(|corner| Vertex {
            position: corner.at,
            normal,
            color: Rgb(paint.color.0 * shade(corner.light)).bytes(paint.glow),
            uv: Vec2::new(corner.at.dot(across), corner.at.dot(up)) / REPEAT,
            pattern: paint.pattern as u8,
            sway: corner.sway,
        }));
    }
}
