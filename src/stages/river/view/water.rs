//! The surface of a stretch, with its falls, its wakes, its rills and its shafts of light.

use super::{cliffs, patches};
use crate::art::translucent::steps;
use crate::art::water::{Form, Water, sheet};
use crate::frame::{Mesh, Vertex};
use crate::math::{Stream, progress, scatter, smoothstep, wave};
use crate::stages::river::sim::course::{Barrier, Channel, EventKind, Kind, Reach, Section, Terrace};
use crate::stages::river::sim::tuning::FALL_LENGTH;
use glam::{FloatExt, IVec2, Vec2, Vec3, vec2, vec3};
use std::ops::Range;

/// The shares of the half width at which a flat surface has a line of vertices.
const ACROSS: [f32; 9] = [-1.02, -0.92, -0.78, -0.45, 0.0, 0.45, 0.78, 0.92, 1.02];
/// One with waves has this many steps across it, and between two sections.
const WAVY_STEPS: [u8; 2] = [24, 3];
/// The height of the waves in metres, on the slowest water and on the fastest.
const WAVES: [f32; 2] = [0.11, 0.24];
/// The metres from the water's edge at which a rill strikes its cliff, from the top down.
const CASCADE: [f32; 5] = [8.0, 5.6, 3.6, 1.5, 0.0];
/// Points of its arc from one to the next: the share of the way out, of the way down, and of its width.
const LEAP: [[f32; 3]; 3] = [[0.0, 0.0, 1.0], [0.55, 0.1, 0.6], [0.85, 0.45, 0.75]];
/// The gradient past which water falls.
const FALLING: f32 = 0.5;

/// The water over `sections`, which are some of those of `reach`. Only if it `is_ornate` has it waves and curtains.
pub fn mesh(reach: &Reach, sections: &[Section], is_ornate: bool, random: &mut Stream) -> Mesh {
    let mut mesh = Mesh::default();
    let feet: Vec<f32> = super::falls(reach).map(|foot| foot.distance).collect();
    let across: Vec<f32> =
        if is_ornate { steps(WAVY_STEPS[0]).map(|share| 2.06 * share - 1.03).collect() } else { ACROSS.into() };
    for pair in sections.windows(2).rev() {
        if pair[0].gradient(&pair[1]) > FALLING {
            [0.0, 0.5, 1.0][..if is_ornate { 3 } else { 1 }]
                .iter()
                .for_each(|out| fall(&mut mesh, pair, *out, &across));
            continue;
        }
        let rows = steps(if is_ornate { WAVY_STEPS[1] } else { 1 });
        let rows = rows.map(|share| Section::among(pair, pair[1].distance.lerp(pair[0].distance, share)));
        sheet(&mut mesh, across.len(), &mut rows.flat_map(|section| row(reach, &feet, section, &across)));
    }

    let here = sections[0].distance..sections[sections.len() - 1].distance;
    let contents = &reach.contents;
    contents.terraces.iter().for_each(|terrace| pool(&mut mesh, reach, terrace, &here));
    contents.patches.iter().for_each(|patch| patches::add(&mut mesh, reach, patch, &here));
    let is_in_stream = |(place, _): &(Vec2, f32)| {
        here.contains(&place.y) && place.x.abs() < reach.at(place.y).channel.width / 2.0 - 0.55
    };
    let bears = contents.bears.iter().chain(&contents.old_bear).map(|place| (*place, 1.1));
    let pillars = contents.pillars().map(|pillar| (pillar.place, pillar.radius)).filter(is_in_stream);
    for (place, radius) in pillars.chain(bears.filter(|(place, _)| here.contains(&place.y))) {
        wake(&mut mesh, reach, place, radius);
    }
    for section in sections.iter().skip(1).filter(|section| section.channel.depth > 2.0) {
        let (across, half) = (random.spread(0.35) * section.channel.width, random.range(0.4, 1.3));
        let slant = vec3(0.45, -1.0, 0.3) * section.channel.depth;
        let corner = |(x, y): (f32, f32)| {
            let at = section.point(across + half * (2.0 * x - 1.0), 0.0) + slant * (1.0 - y);
            Water { form: Form::Shaft, ..Water::default() }.at(at, vec2(x, y))
        };
        mesh.add_polygon([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(corner));
    }
    // No rills at the pool: its walls narrow so sharply that one would stand off them like a pane of glass.
    for side in [-1.0, 1.0].into_iter().filter(|_| reach.kind != Kind::Event(EventKind::Pool)) {
        if let Some(distance) = cliffs::gully(sections, side) {
            rill(&mut mesh, reach, distance, side);
        }
    }
    mesh
}

/// The surface's vertices at a section, at each of the shares `across` it. `feet` are the distances of the falls.
fn row<'a>(
    reach: &'a Reach,
    feet: &[f32],
    section: Section,
    across: &'a [f32],
) -> impl Iterator<Item = Vertex> + use<'a> {
    let (channel, pace) = (section.channel, progress(1.5, 5.6, section.channel.flow));
    let foam = churn(reach, feet, section.distance) + 0.06 + 0.17 * progress(3.4, 5.6, channel.flow);
    // The water is flat at a fall, so that the two meet.
    let calm = feet.iter().map(|foot| smoothstep(1.6, 4.5, (foot + 0.6 - section.distance).abs())).fold(1.0, f32::min);
    across.iter().map(move |share| {
        let spot = vec2(share * channel.width / 2.0, section.distance);
        let (depth, salt) = (-channel.ground(spot.x), salt(reach, spot));
        let waves = WAVES[0].lerp(WAVES[1], pace.max(salt)) * calm * smoothstep(-0.3, 0.8, depth);
        let edge = share.abs() * (0.8 + 0.5 * channel.walls);
        Water { form: Form::Surface, foam: foam.min(0.8), depth, edge, salt, waves }
            .at(section.point(spot.x, 0.0), spot)
    })
}

/// A sheet of a fall between two sections. It clings to the rock, or leaps `out` from the lip in ropes, by up to 1.
fn fall(mesh: &mut Mesh, pair: &[Section], out: f32, across: &[f32]) {
    let (height, rows) = (pair[1].at.y - pair[0].at.y, if out > 0.0 { 5 } else { 1 });
    let vertex = |down: f32, column: usize| {
        let [foot, lip] = [0, 1].map(|end| pair[end].point(across[column] * pair[end].channel.width / 2.0, 0.0));
        let rope = out * (0.35 + 0.65 * scatter(IVec2::new(column as i32, (9.0 * out + pair[0].distance) as i32)));
        // A thrown stream's arc, over the straight line from the lip to the foot.
        let arc = Vec3::Y * height * down * (1.0 - down) * out.sqrt() - pair[0].ahead() * rope * 1.5 * down;
        // Some tongues hump over the lip.
        let arc = arc + Vec3::Y * (0.5 * rope - 0.12 * out) * (1.0 - down);
        let spot = vec2(across[column] * pair[0].channel.width / 2.0 + 13.0 * out, height * (1.0 - down) * 1.5);
        let water =
            Water { form: Form::Fall, foam: 0.6 * down + 0.3 * out, edge: 0.76 * out.sqrt(), ..Water::default() };
        water.at(lip.lerp(foot, down) + arc, spot)
    };
    let mut vertices = steps(rows).flat_map(|down| (0..across.len()).map(move |column| vertex(down, column)));
    sheet(mesh, across.len(), &mut vertices);
}

/// What is `here` of one pool of a fish ladder, with the fall from it.
fn pool(mesh: &mut Mesh, reach: &Reach, terrace: &Terrace, here: &Range<f32>) {
    let Range { start, end } = terrace.span();
    let below = reach.level(terrace.place.with_y(start - 0.1));
    let at = |distance: f32, level: f32| {
        let section = reach.at(distance);
        let channel = Channel { width: 2.0 * terrace.half.x, ..section.channel };
        Section { at: section.point(terrace.place.x, 0.0).with_y(level), channel, ..section }
    };
    let (level, lip) = (reach.at(start).at.y + terrace.kind, start + FALL_LENGTH);
    // A higher pool takes over where it begins.
    let ends = reach.contents.terraces.iter().map(|other| other.span().start + FALL_LENGTH).filter(|it| *it > lip);
    let last = ends.fold(end, f32::min);
    let [near, far] = [lip.max(here.start), last.min(here.end)];
    if near < far {
        let rows = steps(4).map(|share| at(far.lerp(near, share), level));
        let vertex = |section: Section, share: f32| {
            let foam = 0.1 + 0.6 * progress(6.0, 0.0, last - section.distance);
            let spot = vec2(share * terrace.half.x, section.distance);
            Water { foam, depth: 2.5, edge: 0.5, ..Water::default() }.at(section.point(spot.x, 0.0), spot)
        };
        sheet(mesh, 2, &mut rows.flat_map(|section| [-1.0, 1.0].map(|share| vertex(section, share))));
    }
    if here.contains(&start) {
        [0.0, 0.6].into_iter().for_each(|out| fall(mesh, &[at(start, below), at(lip, level)], out, &ACROSS));
    }
}

/// How much of the water at a place is the sea's. The river's own pushes out into it as a tongue, whose edge is at a half.
fn salt(reach: &Reach, place: Vec2) -> f32 {
    let tongue = place.y - 0.13 * place.x * place.x;
    progress(46.0, -6.0, tongue)
        * progress(78.0, 50.0, place.y)
        * f32::from(reach.kind == Kind::Event(EventKind::Estuary))
}

/// A stream that leaps down a cliff from step to step. It widens as it goes, and churns the river at its foot.
fn rill(mesh: &mut Mesh, reach: &Reach, distance: f32, side: f32) {
    let vertex = |row: usize, edge: f32| {
        let (step, [out, down, width]) = (row / LEAP.len(), LEAP[row % LEAP.len()]);
        let [top, foot] = [step, step + 1].map(|step| CASCADE[step.min(CASCADE.len() - 1)]);
        let along = edge * width * (0.95 - 0.07 * top) + 0.5 * wave(0.23 * top.lerp(foot, out));
        let section = reach.at(distance + along);
        let bank = section.channel.width / 2.0;
        let height = section.channel.ground(bank + top).lerp(section.channel.ground(bank + foot), down);
        let belly = 0.15 + 0.3 * (1.0 - edge * edge);
        let water =
            Water { form: Form::Fall, foam: 0.75 - 0.3 * out, edge: 0.2 + 0.6 * edge.abs(), ..Water::default() };
        water.at(
            section.point(side * (bank + top.lerp(foot, out) - belly), height),
            vec2(distance + 4.0 * along, height),
        )
    };
    let rows = 0..=LEAP.len() * (CASCADE.len() - 1);
    sheet(mesh, 3, &mut rows.flat_map(|row| [1.0, 0.0, -1.0].map(|edge| vertex(row, edge))));
    wake(mesh, reach, vec2(side * (reach.at(distance).channel.width / 2.0 - 0.6), distance), 1.0);
}

/// How much a fall or a log jam just upstream of a `distance` whitens the water.
fn churn(reach: &Reach, feet: &[f32], distance: f32) -> f32 {
    let below = |foot: f32, length: f32| progress(length, 0.0, foot - distance) * progress(-2.5, -1.0, foot - distance);
    let falls = feet.iter().map(|foot| 0.7 * below(*foot, 8.0));
    let jams = reach.contents.barriers.iter().filter(|it| it.kind == Barrier::Logs && it.place.x == 0.0);
    falls.chain(jams.map(|jam| 0.45 * below(jam.place.y, 5.0))).fold(0.0, f32::max)
}

/// Foam that wraps something in the stream, and trails from it.
fn wake(mesh: &mut Mesh, reach: &Reach, place: Vec2, radius: f32) {
    let point = |[x, y, foam]: [f32; 3]| {
        let place = place + vec2(x, y) * radius;
        Water::wake(foam).at(reach.at(place.y).point(place.x, 0.03), place)
    };
    let rim = [
        [0.0, 1.9],
        [-1.7, 1.0],
        [-2.2, -1.5],
        [-1.8, -5.0],
        [0.0, -6.0],
        [1.8, -5.0],
        [2.2, -1.5],
        [1.7, 1.0],
        [0.0, 1.9],
    ];
    for pair in rim.windows(2) {
        mesh.add_polygon([[0.0, -0.2, 0.85], [pair[0][0], pair[0][1], 0.0], [pair[1][0], pair[1][1], 0.0]].map(point));
    }
}
