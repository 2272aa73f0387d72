//! Streams the valley as meshes, a short stretch at a time.

use super::land::Extent;
use super::stretch::{Draft, Site, Stretch, cuts, span_of};
use crate::art::Ration;
use crate::frame::{Frame, Material, Prop, Quality};
use crate::math::Seed;
use crate::stages::river::sim::{Racer, River};
use crate::view::{Assets, foliage, marks};
use glam::{Mat4, Vec3};
use std::collections::BTreeMap;
use std::ops::Range;

/// Metres behind and ahead of a viewer that are drawn, and ahead within which things cast shadows.
const SHOWN: [f32; 2] = [22.0, 235.0];
const DETAIL_REACH: f32 = 75.0;
/// Metres of valley, from behind a viewer on, that are built at once if they are missing. The rest is built in steps.
const URGENT: f32 = 225.0;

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
    /// Those that are being built, each with its metres along the course.
    drafts: BTreeMap<(u32, usize), (Range<f32>, Draft)>,
}

impl Valley {
    pub fn new(seed: Seed) -> Self {
        Self { seed, ornate: false, stretches: BTreeMap::new(), drafts: BTreeMap::new() }
    }

    /// Builds what has come near one of the first `viewers` racers, and drops what is behind their checkpoints.
    pub fn stream(&mut self, river: &River, viewers: usize, ornate: bool) {
        if self.ornate != ornate {
            *self = Self { ornate, ..Self::new(self.seed) };
        }
        let is_first = self.stretches.is_empty();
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
        self.drafts.retain(|_, (span, _)| is_wanted(span));
        let (course, mut ration) = (river.course(), Ration::new(false));
        let lead = river.racers().iter().take(viewers).map(|racer| racer.fish.distance());
        let is_near =
            |span: &Range<f32>| lead.clone().any(|distance| (0.0..URGENT).contains(&(span.end - distance + SHOWN[0])));
        for reach in course.reaches() {
            for cut in cuts(reach).enumerate() {
                let (key, span) = ((reach.index, cut.0), span_of(cut.1));
                if !is_wanted(&span) || self.stretches.contains_key(&key) {
                    continue;
                }
                let extent = Extent::whole(course.recipe(), course.country(), reach, ornate);
                let site = Site { seed: self.seed, reach, cut, extent };
                let ration = if is_first || is_near(&span) { &mut Ration::new(true) } else { &mut ration };
                let (_, draft) = self.drafts.entry(key).or_insert_with(|| (span, Draft::default()));
                if let Some(stretch) = draft.advance(site, ration) {
                    self.drafts.remove(&key);
                    self.stretches.insert(key, stretch);
                }
            }
        }
    }

    /// Shows what a viewer at `distance` can see, `far` metres being the furthest that fog allows.
    /// Past `fine` metres the land has ever lower levels of detail.
    pub fn show(&self, distance: f32, far: f32, fine: f32, assets: &Assets, frame: &mut Frame) {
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
        if !frame.is_submerged {
            let seen = || self.stretches.values().filter(is_seen);
            let marks = seen().flat_map(Stretch::solids).flat_map(|(chain, _)| &chain.model.marks);
            foliage::show(&mut marks.map(|mark| (Vec3::ZERO, mark)), &assets.leaves, Material::Solid, frame);
            frame.lawns.extend(seen().map(|stretch| stretch.lawn.clone()));
        }
        let waters = self.stretches.values().filter(is_seen).rev();
        frame
            .props
            .extend(waters.map(|stretch| Prop::new(&stretch.water, Material::Water, [Mat4::IDENTITY]).shadowless()));
    }
}
