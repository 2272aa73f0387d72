//! Streams the valley as meshes, a short stretch at a time.

use super::land::Extent;
use super::stretch::{Stretch, cuts, span_of};
use crate::frame::{Frame, Material, Prop, Quality};
use crate::math::Seed;
use crate::stages::river::sim::{Racer, River};
use crate::view::marks;
use glam::{Mat4, Vec3};
use std::collections::BTreeMap;
use std::ops::Range;

/// Metres behind and ahead of a viewer that are drawn, and ahead within which things cast shadows.
const SHOWN: [f32; 2] = [22.0, 235.0];
const DETAIL_REACH: f32 = 75.0;

/// The distance from which to draw the valley for a racer who is shown `at` a place. The eagle may carry it far
/// downstream, where the river is up to a third longer than the way that is flown.
pub fn viewpoint(racer: &Racer, at: Vec3) -> f32 {
    racer.fish.distance() - racer.loss.map_or(0.0, |_| 1.35 * (at.z - racer.fish.at.z).max(0.0))
}

/// The meshes round the viewers.
pub struct Valley {
    seed: Seed,
    ornate: bool,
    /// By their reach, and their place in it.
    stretches: BTreeMap<(u32, usize), Stretch>,
}

impl Valley {
    pub fn new(seed: Seed) -> Self {
        Self { seed, ornate: false, stretches: BTreeMap::new() }
    }

    /// Builds what has come near one of the first `viewers` racers, and drops what is behind their checkpoints.
    pub fn stream(&mut self, river: &River, viewers: usize, ornate: bool) {
        if self.ornate != ornate {
            *self = Self { ornate, ..Self::new(self.seed) };
        }
        let is_wanted = |span: &Range<f32>| {
            let mut racers = river.racers().iter().take(viewers);
            racers.any(|racer| {
                span.end
                    > racer.checkpoint.min(viewpoint(racer, racer.loss.map_or(racer.fish.at, |loss| loss.to)))
                        - SHOWN[0]
                    && span.start < racer.fish.distance() + SHOWN[1]
            })
        };
        self.stretches.retain(|_, stretch| is_wanted(&stretch.span));
        let course = river.course();
        for reach in course.reaches() {
            for cut in cuts(reach).enumerate().filter(|(_, sections)| is_wanted(&span_of(sections))) {
                let extent = Extent::whole(course.recipe(), reach, ornate);
                let build = || Stretch::new(self.seed, reach, cut, course.finish(), extent);
                self.stretches.entry((reach.index, cut.0)).or_insert_with(build);
            }
        }
    }

    /// Shows what a viewer at `distance` can see, `far` metres being the furthest that fog allows.
    /// Past `fine` metres the land has ever lower levels of detail.
    pub fn show(&self, distance: f32, far: f32, fine: f32, frame: &mut Frame) {
        let is_seen = |stretch: &&Stretch| {
            stretch.span.end > distance - SHOWN[0] && stretch.span.start < distance + far.min(SHOWN[1])
        };
        for stretch in self.stretches.values().filter(is_seen) {
            let casts = stretch.span.start < distance + DETAIL_REACH && frame.quality != Quality::Low;
            let uses_lod = stretch.span.end > distance + fine;
            for (chain, material) in stretch.solids() {
                let ahead = stretch.span.end - distance - fine.max(0.0);
                let mesh = if uses_lod { chain.lod(ahead) } else { &chain.model.mesh };
                frame.props.push(Prop { casts, ..Prop::new(mesh, material, [Mat4::IDENTITY]) });
                // Skip the marks when submerged: the surface hides a lamp from below, but would not hide its halo.
                if !frame.is_submerged {
                    chain.model.marks.iter().for_each(|&(mark, at)| marks::show(mark, at, at.z, frame));
                }
            }
        }
        let waters = self.stretches.values().filter(is_seen).rev();
        frame
            .props
            .extend(waters.map(|stretch| Prop::new(&stretch.water, Material::Water, [Mat4::IDENTITY]).shadowless()));
    }
}
