//! The river in the Workshop: a model of its valley, cut out of the world.

mod overlays;
mod plots;

use super::hunters;
use super::land::{self, Extent};
use super::moving::Moving;
use super::stalkers::Stalkers;
use super::stretch::{Site, Stretch, cuts};
use crate::art::palette::DAWN;
use crate::frame::{Actor, Atmosphere, Frame, Material, Mesh, Prop, Quality, Rgb, SkinnedMesh};
use crate::math::{Seed, sort_by};
use crate::sim::TICK;
use crate::stages::river::art::{angler, bear};
use crate::stages::river::sim::Params;
use crate::stages::river::sim::course::{Kind, Plan, Reach, Section};
use crate::view::Assets;
use crate::view::assets::mesh;
use crate::view::clouds::Clouds;
use crate::view::diorama::{Diorama, Notes, Orbit};
use glam::{FloatExt, Mat4, Vec3};
use overlays::Step;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Metres from the focus within which a reach has its plants, creatures and overlays, and is drawn at all.
const NEAR: f32 = 160.0;
const FAR: f32 = 900.0;
/// Metres between the sections of a far reach, about.
const FAR_SPACING: f32 = 9.0;
/// Metres of a near reach that count as one far reach, and the metres that are built in one frame.
const FAR_COST: f32 = 30.0;
const BUDGET: f32 = 200.0;
/// The height of the cloud that the model floats over.
const CLOUD: f32 = -62.0;

/// A reach as meshes.
struct Built {
    is_near: bool,
    stretches: Vec<Stretch>,
    plinth: Rc<Mesh>,
    /// Each is built when it is first asked for.
    overlays: [Option<Vec<Prop>>; Step::ALL.len()],
}

/// The generated course, or the one river, from outside.
pub struct RiverDiorama {
    plan: Plan,
    reaches: Vec<Reach>,
    built: BTreeMap<usize, Built>,
    clouds: Clouds,
    moving: Option<Moving>,
    stalkers: Option<Stalkers>,
    bear: Option<SkinnedMesh>,
    angler: Option<SkinnedMesh>,
}

impl RiverDiorama {
    /// The course of a seed and some settings.
    pub fn new(seed: Seed, params: &Params) -> Self {
        let plan = Plan { seed, recipe: params.recipe.clone() };
        let is_shown = |reach: &Reach| plan.recipe.alone.is_none() || matches!(reach.kind, Kind::River(_));
        let reaches = plan.reaches().filter(is_shown).collect();
        Self {
            plan,
            reaches,
            built: BTreeMap::new(),
            clouds: Clouds::default(),
            moving: None,
            stalkers: None,
            bear: None,
            angler: None,
        }
    }

    fn distance(&self, share: f32) -> f32 {
        self.reaches[0].start().lerp(self.reaches[self.reaches.len() - 1].exit().distance, share)
    }

    fn build(&self, number: usize, is_near: bool, quality: Quality) -> Built {
        let reach = &self.reaches[number];
        let whole = Extent::whole(&self.plan.recipe, self.plan.country(), reach, is_near && quality != Quality::Low);
        let extent = Extent { is_model: true, is_far: !is_near, ..whole };
        let stretch = |cut| Stretch::new(Site { seed: self.plan.seed, reach, cut, extent });
        let sections = if is_near { reach.sections.clone() } else { thinned(reach) };
        let stretches =
            if is_near { cuts(reach).enumerate().map(stretch).collect() } else { vec![stretch((0, &sections))] };
        let plinth = mesh(|b| land::plinth(b, &sections, [number == 0, number + 1 == self.reaches.len()]));
        Built { is_near, stretches, plinth, overlays: Default::default() }
    }

    /// Builds some of what is missing round `distance`, nearest first, and says whether that was all.
    fn stream(&mut self, distance: f32, quality: Quality) -> bool {
        let gap = |reach: &Reach| (reach.start() - distance).max(distance - reach.exit().distance);
        let mut wanted: Vec<_> = self.reaches.iter().map(gap).enumerate().filter(|(_, gap)| *gap < FAR).collect();
        sort_by(&mut wanted, |a, b| a.1.total_cmp(&b.1));
        self.built.retain(|number, _| wanted.iter().any(|(other, _)| other == number));
        let mut budget = BUDGET;
        for (number, is_near) in wanted.into_iter().map(|(number, gap)| (number, gap < NEAR)) {
            if self.built.get(&number).is_none_or(|built| built.is_near != is_near) {
                let reach = &self.reaches[number];
                // Once the frame's budget is spent, a near reach is built at low LOD, so that the picture has no holes.
                let is_full = is_near && budget > 0.0;
                if is_full || !self.built.contains_key(&number) || budget > 0.0 {
                    budget -= if is_full { reach.exit().distance - reach.start() } else { FAR_COST };
                    self.built.insert(number, self.build(number, is_full, quality));
                }
            }
        }
        budget > 0.0
    }

    fn show_creatures(&mut self, number: usize, frame: &mut Frame) {
        let reach = &self.reaches[number];
        for it in &reach.bears {
            let place =
                Mat4::from_scale_rotation_translation(Vec3::splat(it.size), hunters::resting_turn(it, reach), it.at);
            let (piece, joints) =
                (self.bear.get_or_insert_with(bear::piece), bear::joints(frame.time + it.at.x, 0.0, None));
            frame.actors.push(Actor::placed(piece, place, joints, Some(it.at.y)));
        }
        self.moving.get_or_insert_with(Moving::new).show(reach, frame.time / TICK, frame);
        let stalkers = self.stalkers.get_or_insert_with(Stalkers::new);
        reach.stalkers.iter().for_each(|it| stalkers.show_lurking(it, reach, frame));
        for it in &reach.anglers {
            let (piece, joints) =
                (self.angler.get_or_insert_with(|| angler::piece(0)), angler::joints(frame.time, 0.0, 0.0));
            frame.actors.push(Actor::placed(piece, hunters::stand_of(it, reach), joints, None));
        }
    }
}

/// Some of a reach's sections, with both ends and every fall among them.
fn thinned(reach: &Reach) -> Vec<Section> {
    let mut kept = vec![reach.sections[0]];
    for [before, section, after] in reach.sections.array_windows() {
        let is_at_fall = before.gradient(section).max(section.gradient(after)) > 0.5;
        if is_at_fall || section.distance >= kept[kept.len() - 1].distance + FAR_SPACING {
            kept.push(*section);
        }
    }
    kept.push(*reach.exit());
    kept
}

impl Diorama for RiverDiorama {
    fn atmosphere(&self) -> Atmosphere {
        Atmosphere {
            toward_key: Vec3::new(0.25, 0.62, 0.7),
            near_fog: Rgb::hex(0x6468AC),
            mid_sky: Rgb::hex(0xB484A8),
            ..DAWN
        }
    }

    fn orbit(&self) -> Orbit {
        let length = self.distance(1.0) - self.distance(0.0);
        match self.plan.recipe.alone {
            // High enough to see the water of a gorge.
            Some(kind) => Orbit {
                share: 0.5,
                yaw: 1.15,
                pitch: 0.66 + 0.35 * self.plan.recipe.generator(kind).bed.walls,
                range: 108.0 + 0.8 * length,
            },
            None => Orbit { share: 200.0 / length, yaw: 0.62, pitch: 0.42, range: 270.0 },
        }
    }

    fn focus(&self, share: f32) -> Vec3 {
        let distance = self.distance(share);
        let reach = &self.reaches[self.reaches.partition_point(|reach| reach.start() <= distance).saturating_sub(1)];
        reach.at(distance).at
    }

    fn notes(&self) -> Notes {
        Notes {
            facts: plots::facts(&self.reaches),
            overlays: Step::ALL.map(Step::overlay).into(),
            plots: plots::plots(&self.plan, &self.reaches),
        }
    }

    fn show(&mut self, share: f32, overlays: &[String], _: &Assets, frame: &mut Frame) -> bool {
        let is_whole = self.stream(self.distance(share), frame.quality);
        let here = |mesh, material| Prop::new(mesh, material, [Mat4::IDENTITY]);
        let (mut translucent, mut near) = (Vec::new(), Vec::new());
        for (number, Built { is_near, stretches, plinth, overlays: drawn }) in &mut self.built {
            frame.props.push(here(plinth, Material::Solid).shadowless());
            for stretch in stretches {
                let solids = stretch.solids().map(|(chain, material)| here(&chain.model.mesh, material));
                frame.props.extend(solids.map(|prop| Prop { casts: *is_near, ..prop }));
                translucent.push(here(&stretch.water, Material::Water).shadowless());
            }
            let is_on = |(step, _): &(Step, _)| *is_near && overlays.iter().any(|name| name == step.overlay().name);
            for (step, props) in Step::ALL.into_iter().zip(drawn).filter(is_on) {
                translucent.extend(props.get_or_insert_with(|| step.props(&self.plan, &self.reaches[*number])).clone());
            }
            near.extend(is_near.then_some(*number));
        }
        self.clouds.show(CLOUD, frame);
        frame.props.extend(translucent);
        near.into_iter().for_each(|number| self.show_creatures(number, frame));
        is_whole
    }
}
