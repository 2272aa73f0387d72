//! Builds the things that a reach holds, wherever they lie within one stretch.

use super::stretch::span_of;
use crate::art::Builder;
use crate::stages::river::art::scenery;
use crate::stages::river::sim::course::{Barrier, Landmark, Machine, Mound, Patch, Placed, Reach, Section};
use glam::{Vec2, Vec3, vec2};
use std::ops::Range;

/// A builder, and the metres of a reach that it is building.
struct Plot<'a> {
    b: &'a mut Builder,
    reach: &'a Reach,
    span: Range<f32>,
}

impl Plot<'_> {
    /// Builds at a place if that is in the stretch: on the water, or on the bank.
    fn put(&mut self, place: Vec2, build: &dyn Fn(&mut Builder)) {
        if self.span.contains(&place.y) {
            let section = self.reach.at(place.y);
            let spot = section.point(place.x, section.channel.ground(place.x).max(0.0));
            self.b.turned(spot, -section.heading.to_degrees(), build);
        }
    }

    /// The part of a long thing that is in the stretch, and whether that has each of its ends.
    fn part<K: Copy>(&self, whole: &Placed<K>) -> Option<(Placed<K>, [bool; 2])> {
        let Range { start, end } = whole.span();
        let along = [start.max(self.span.start), end.min(self.span.end)];
        let across = [-1.0, 1.0].map(|side| whole.place.x + side * whole.half.x);
        (along[0] < along[1]).then(|| (Placed::over(whole.kind, across, along), [along[0] == start, along[1] == end]))
    }

    fn barrier(&mut self, whole: &Placed<Barrier>) {
        let (Placed { kind, place, half }, reach) = (*whole, self.reach);
        match (kind, self.part(whole)) {
            (_, None) => {}
            (Barrier::Logs, _) => self.put(place, &|b| scenery::log_jam(b, 2.0 * half.x)),
            (Barrier::Net, _) => self.afloat(place, &|b| scenery::net(b, half.x)),
            (Barrier::Dam, _) => self.put(place, &|b| scenery::dam(b, half)),
            (Barrier::Lodge, _) => self.put(place, &|b| scenery::lodge(b, half)),
            (Barrier::Vault, Some((part, [has_mouth, _]))) => {
                let pipe = reach.contents.quick.at(place.y).across - place.x;
                self.put(part.place, &|b| scenery::vault(b, part.half, kind.heights(), pipe, has_mouth));
            }
            (Barrier::Roof, Some((part, ends))) => {
                let Range { start, end } = part.span();
                let origin = reach.at(start);
                let roof = |b: &mut Builder| scenery::cave_roof(b, half.x, [start, end], kind.heights(), ends);
                self.b.turned(origin.at, -origin.heading.to_degrees(), roof);
            }
        }
    }

    /// As [`Self::put`], at the water's height even over a bank.
    fn afloat(&mut self, place: Vec2, build: &dyn Fn(&mut Builder)) {
        self.put(place.with_x(0.0), &|b| b.at(Vec3::X * place.x, build));
    }

    fn landmark(&mut self, &Placed { kind, place, half }: &Placed<Landmark>) {
        self.put(place, &|b| match kind {
            Landmark::Arch => scenery::sea_arch(b, 2.0 * half.x),
            Landmark::Stack => scenery::sea_stack(b, 7.0),
            Landmark::Lighthouse => scenery::lighthouse(b),
            Landmark::Boat => b.turned(Vec3::ZERO, 60f32.copysign(place.x), scenery::sailing_boat),
            Landmark::Cabin => scenery::cabin(b),
            Landmark::Mill => scenery::mill(b),
            Landmark::Shrine => scenery::shrine(b),
            Landmark::Nest => scenery::nest(b),
            Landmark::Gate => scenery::gate(b, 2.0 * half.x),
            Landmark::Tree => scenery::wading_tree(b, half.x),
            Landmark::Column => scenery::column(b, half.x),
        });
    }
}

/// Whether a barrier is one that a fish goes under.
fn is_overhead(barrier: &&Placed<Barrier>) -> bool {
    matches!(barrier.kind, Barrier::Lodge | Barrier::Vault | Barrier::Roof)
}

/// Whether a landmark is near enough to the water, and big enough, for a fish to get behind.
fn is_screen(landmark: &&Placed<Landmark>) -> bool {
    !matches!(landmark.kind, Landmark::Cabin | Landmark::Shrine | Landmark::Nest | Landmark::Gate)
}

/// What never hides a fish.
pub fn low(b: &mut Builder, reach: &Reach, sections: &[Section]) {
    let (contents, mut plot) = (&reach.contents, Plot { b, reach, span: span_of(sections) });
    for rock in &contents.rocks {
        plot.afloat(rock.place, &|b| scenery::boulder(b, rock.radius, rock.top));
    }
    for foot in super::falls(reach) {
        // Stones that break the lip. They are too small and too low to be in a leap's way.
        for i in -3..=3i8 {
            plot.put(vec2(f32::from(i) * foot.channel.width / 7.5, foot.distance + 1.3), &|b| {
                let (spot, radius) = (Vec3::new(b.random.spread(0.7), -0.1, 0.0), b.random.range(0.3, 0.75));
                b.at(spot, |b| scenery::stone(b, radius));
            });
        }
    }
    contents.barriers.iter().filter(|it| !is_overhead(it)).for_each(|barrier| plot.barrier(barrier));
    contents.landmarks.iter().filter(|it| !is_screen(it)).for_each(|landmark| plot.landmark(landmark));
    for raft in contents.patches.iter().filter(|patch| patch.kind == Patch::Raft) {
        plot.put(raft.place, &|b| scenery::raft(b, raft.half));
    }
    for bar in contents.mounds.iter().filter(|mound| mound.kind == Mound::Bar) {
        for _ in 0..(0.5 * bar.half.element_product()).min(40.0) as u32 {
            let place =
                bar.place + vec2(plot.b.random.spread(bar.half.x - 1.0), plot.b.random.spread(bar.half.y - 1.0));
            plot.put(place, &|b| b.at(Vec3::Y * Mound::Bar.top(), |b| b.ornament(scenery::pebbles)));
        }
    }
    if let Some(bridge) = contents.bridge {
        plot.put(vec2(0.0, bridge.distance), &|b| scenery::bridge(b, bridge.span, bridge.piers));
    }
    mounds(b, reach, sections, true);
}

/// What is cut away where it would hide a fish.
pub fn tall(b: &mut Builder, reach: &Reach, sections: &[Section]) {
    let (contents, mut plot) = (&reach.contents, Plot { b, reach, span: span_of(sections) });
    contents.barriers.iter().filter(is_overhead).for_each(|barrier| plot.barrier(barrier));
    contents.landmarks.iter().filter(is_screen).for_each(|landmark| plot.landmark(landmark));
    for gate in contents.machines.iter().filter(|it| matches!(it.kind, Machine::Gate(_))) {
        plot.put(gate.place, &|b| scenery::gantry(b, gate.half.x));
    }
    mounds(b, reach, sections, false);
}

/// The facets of the low mounds or of the others, which are also what is collided with.
fn mounds(b: &mut Builder, reach: &Reach, sections: &[Section], are_low: bool) {
    let [first, last] = [&sections[0], &sections[sections.len() - 1]];
    for mound in reach.contents.mounds.iter().filter(|mound| mound.kind.is_low() == are_low) {
        let level = reach.at(mound.span().start).at.y;
        for [p, q, r] in mound.facets(&|distance| reach.at(distance)) {
            let (middle, normal) = ((p + q + r) / 3.0, (q - p).cross(r - p).normalize());
            if (middle - first.at).dot(first.ahead()) >= 0.0 && (middle - last.at).dot(last.ahead()) < 0.0 {
                b.face([p, q, r], scenery::mound_paint(mound.kind, middle.y - level, normal));
            }
        }
    }
}
