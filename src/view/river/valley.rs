//! Streams the valley as meshes, a short stretch at a time.

use super::{land, water};
use crate::art::valley::scenery;
use crate::art::{Builder, Model};
use crate::frame::{Frame, Look, Mesh, Prop, Quality};
use crate::math::Seed;
use crate::sim::river::River;
use crate::sim::river::course::{EventKind, Kind, Reach, RiverKind, Section};
use crate::view::marks;
use glam::{Mat4, Vec3};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// Gaps between sections in one stretch.
const STRETCH: usize = 8;
/// Metres behind and ahead of a viewer that are drawn, and ahead within which things cast shadows.
const SHOWN: [f32; 2] = [22.0, 235.0];
const DETAIL_REACH: f32 = 75.0;

struct Stretch {
    span: Range<f32>,
    land: Model,
    water: Rc<Mesh>,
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
                span.end > racer.checkpoint.min(racer.fish.distance()) - SHOWN[0]
                    && span.start < racer.fish.distance() + SHOWN[1]
            })
        };
        self.stretches.retain(|_, stretch| is_wanted(&stretch.span));
        for reach in river.course().reaches() {
            for first in (0..reach.sections.len() - 1).step_by(STRETCH) {
                let sections = &reach.sections[first..reach.sections.len().min(first + STRETCH + 1)];
                let span = sections[0].distance..sections[sections.len() - 1].distance;
                if is_wanted(&span) {
                    let stream = |purpose| self.seed.stream(purpose, i64::from(reach.index) << 16 | first as i64);
                    self.stretches.entry((reach.index, first)).or_insert_with(|| Stretch {
                        land: Builder::model(stream("land"), ornate, |b| {
                            land::build(b, sections);
                            furnish(b, reach, &span, river.course().finish());
                            b.flood(|point| level_at(sections, point) - point.y);
                        }),
                        water: Rc::new(water::mesh(reach, sections, &mut stream("water"))),
                        span,
                    });
                }
            }
        }
    }

    /// Shows what a viewer at `distance` can see, `far` metres being the furthest that fog allows.
    pub fn show(&self, distance: f32, far: f32, frame: &mut Frame) {
        let is_seen = |stretch: &&Stretch| {
            stretch.span.end > distance - SHOWN[0] && stretch.span.start < distance + far.min(SHOWN[1])
        };
        for stretch in self.stretches.values().filter(is_seen) {
            let casts = stretch.span.start < distance + DETAIL_REACH && frame.quality != Quality::Low;
            frame.props.push(Prop { casts, ..Prop::new(&stretch.land.mesh, Look::Solid, [Mat4::IDENTITY]) });
            stretch.land.marks.iter().for_each(|&(mark, at)| marks::show(mark, at, at.z, frame));
        }
        let waters = self.stretches.values().filter(is_seen).rev();
        frame.props.extend(waters.map(|stretch| Prop::new(&stretch.water, Look::Water, [Mat4::IDENTITY]).shadowless()));
    }
}

/// The water's height beside a point.
fn level_at(sections: &[Section], point: Vec3) -> f32 {
    let ahead = |section: &Section| (point - section.at).dot(section.ahead());
    let nearest = sections.iter().min_by(|a, b| ahead(a).abs().total_cmp(&ahead(b).abs())).unwrap_or(&sections[0]);
    Section::among(sections, nearest.distance + ahead(nearest)).at.y
}

/// Whatever of a reach's set pieces and landmarks stands within `span`.
fn furnish(b: &mut Builder, reach: &Reach, span: &Range<f32>, finish: f32) {
    let contents = &reach.contents;
    // With `ashore`, `across` is from the water's edge, and the thing stands on the bank.
    let mut put = |distance: f32, across: f32, ashore: bool, build: &dyn Fn(&mut Builder, f32)| {
        let section = reach.at(distance);
        let across = across + if ashore { (section.channel.width / 2.0).copysign(across) } else { 0.0 };
        let spot = section.point(across, section.channel.ground(across).max(0.0) * f32::from(ashore));
        if span.contains(&distance) {
            b.turned(spot, -section.heading.to_degrees(), |b| build(b, section.channel.width));
        }
    };
    for rock in &contents.rocks {
        put(rock.distance, rock.across, false, &|b, _| scenery::boulder(b, rock.radius, rock.top));
    }
    for foot in super::falls(reach) {
        // Stones that break the lip. They are too small and too low to be in a leap's way.
        for i in -3..=3i8 {
            put(foot.distance + 0.7, f32::from(i) * foot.channel.width / 7.5, false, &|b, _| {
                let (spot, radius) = (Vec3::new(b.random.spread(0.7), -0.3, 0.0), b.random.range(0.1, 0.75));
                b.at(spot, |b| scenery::stone(b, radius));
            });
        }
    }
    for &distance in &contents.jams {
        put(distance, 0.0, false, &|b, width| scenery::log_jam(b, width + 3.0));
    }
    if let Some(bridge) = contents.bridge {
        put(bridge.distance, 0.0, false, &|b, _| scenery::bridge(b, bridge.span, bridge.piers));
        put(bridge.distance - 14.0, 7.0, true, &|b, _| scenery::cabin(b));
    }
    if let Some(place) = contents.nest {
        put(place.y, place.x - (reach.at(place.y).channel.width / 2.0).copysign(place.x), true, &|b, _| {
            scenery::nest(b)
        });
    }
    for distance in contents.checkpoint.into_iter().chain([finish]) {
        put(distance, 0.0, false, &|b, width| scenery::gate(b, width - 1.0));
    }
    match reach.kind {
        Kind::Event(EventKind::Estuary) => {
            put(66.0, 7.5, true, &|b, _| scenery::lighthouse(b));
            put(44.0, -17.0, false, &|b, _| b.turned(Vec3::ZERO, 30.0, scenery::boat));
        }
        Kind::Event(EventKind::Pool) => put(finish + 20.0, 3.0, true, &|b, _| scenery::shrine(b)),
        Kind::River(RiverKind::Meander) => put(reach.start() + 44.0, -7.0, true, &|b, _| scenery::cabin(b)),
        _ => {}
    }
}
