//! A short stretch of the valley: the bed and banks that are collided with, the hills behind
//! them, and what grows on both.

use super::cliffs;
use crate::art::{Builder, Paint, Pattern};
use crate::frame::Rgb;
use crate::math::{noise, progress, smoothstep};
use crate::stages::river::art::scenery;
use crate::stages::river::sim::course::{BedPoint, Country, Kind, POINTS, Reach, Recipe, Section, stitch};
use crate::stages::river::sim::tuning::FURTHEST_ASHORE;
use glam::{IVec2, Vec3, Vec3Swizzles, vec2};

const GRAVEL: Rgb = Rgb::hex(0xB0A484);
const SAND: Rgb = Rgb::hex(0xD4BC94);
const GRASS: Rgb = Rgb::hex(0x6E9A4B);
const DRY_GRASS: Rgb = Rgb::hex(0xB0B058);
const FOREST: Rgb = Rgb::hex(0x3C7454);
const ROCK: Rgb = Rgb::hex(0x7C7F99);
const WARM_ROCK: Rgb = Rgb::hex(0x9C94A0);
/// Metres from the top of the bank to each line of the hillside. They go along the world's x, and
/// not across the river, so that they cannot fold on the inside of a bend.
const HILLSIDE: [f32; 8] = [0.0, 4.0, 10.0, 19.0, 32.0, 50.0, 78.0, 125.0];
/// Metres over the water that no leap gets up a bank.
const HIGHEST_ASHORE: f32 = 4.5;

/// How many of those lines a model of the valley keeps.
const MODEL_LINES: usize = 5;
/// Metres under the water to which a model's sides go, and the share of them in each band of earth and rock.
const PLINTH: f32 = 15.0;
const BANDS: [(f32, Rgb); 4] = [(0.1, Rgb::hex(0x6B4F3F)), (0.4, Rgb::hex(0xB08F6E)), (0.65, WARM_ROCK), (1.0, ROCK)];

/// How much of the land is built.
#[derive(Clone, Copy)]
pub struct Extent {
    /// Whether it is cut out of the world, as a model on a table is.
    pub is_model: bool,
    /// Whether it has the ornaments that low quality leaves out.
    pub is_ornate: bool,
    /// The country that it is in.
    pub country: Country,
    /// The share of the usual trees.
    pub trees: f32,
    /// Whether it is only seen from afar, and has nothing small.
    pub is_far: bool,
}

impl Extent {
    /// The land round `reach`, as a salmon sees it.
    pub fn whole(recipe: &Recipe, country: Country, reach: &Reach, is_ornate: bool) -> Self {
        let trees = if let Kind::River(kind) = reach.kind { recipe.generator(kind).life.trees } else { 1.0 };
        Self { is_model: false, is_ornate, country, trees, is_far: false }
    }

    fn lines(self) -> &'static [f32] {
        if self.is_model { &HILLSIDE[..MODEL_LINES] } else { &HILLSIDE }
    }
}

/// One step of building a stretch.
pub type Step<'a> = &'a dyn Fn(&mut Builder);

/// Gives `step` each step of building the land along `sections`.
pub fn build(step: &mut dyn FnMut(Step), sections: &[Section], extent: Extent) {
    step(&|b| stitch(sections).for_each(|corners| b.face(corners.map(|corner| corner.at), bank_paint(&corners))));
    for side in [-1.0, 1.0] {
        step(&|b| hillside(b, sections, side, extent));
        (0..2).for_each(|_| step(&|b| plant_hillside(b, sections, side, extent)));
        if !extent.is_far {
            step(&|b| cliffs::build(b, sections, side));
            step(&|b| plant_shore(b, sections, side));
            step(&|b| clothe_bank(b, sections, side));
            step(&|b| b.ornament(|b| fringe(b, sections, side)));
        }
    }
    if !extent.is_far {
        step(&|b| plant_bed(b, sections));
    }
}

fn hillside(b: &mut Builder, sections: &[Section], side: f32, extent: Extent) {
    for (pair, out) in sections.windows(2).flat_map(|pair| extent.lines().windows(2).map(move |out| (pair, out))) {
        let mut quad = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(along, across)| hill(&pair[along], side, out[across]));
        if side < 0.0 {
            quad.reverse();
        }
        for corners in [[quad[0], quad[1], quad[2]], [quad[0], quad[2], quad[3]]] {
            let upright = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero().y;
            let color = turf(corners[0], upright).mix(FOREST, 0.75 * progress(6.0, 40.0, out[0]));
            b.face(corners, Paint::of(color).with(Pattern::Grass));
        }
    }
}

/// Builds the cut faces of a model: along both sides of `sections`, and across whichever of their two `ends` are open.
pub fn plinth(b: &mut Builder, sections: &[Section], ends: [bool; 2]) {
    let (lines, last) = (&HILLSIDE[..MODEL_LINES], &sections[sections.len() - 1]);
    let edge = |side: f32| sections.iter().map(move |it| (hill(it, side, lines[MODEL_LINES - 1]), it.at.y));
    let across = |section: &Section| -> Vec<_> {
        let slope = |side: f32| lines[1..].iter().map(move |out| hill(section, side, *out));
        let bed = section.channel.outline().map(|point| section.point(point.x, point.y));
        slope(-1.0).rev().chain(bed).chain(slope(1.0)).map(|top| (top, section.at.y)).collect()
    };
    // Each runs from left to right as it is seen from outside.
    let mut rims: Vec<Vec<_>> = vec![edge(1.0).collect(), edge(-1.0).rev().collect()];
    rims.extend(ends[0].then(|| across(&sections[0])));
    rims.extend(ends[1].then(|| across(last).into_iter().rev().collect()));
    for pair in rims.iter().flat_map(|rim| rim.windows(2)) {
        let down = |(top, level): (Vec3, f32), share: f32| top.lerp(top.with_y(level - PLINTH), share);
        let mut above = 0.0;
        for (below, color) in BANDS {
            let corners = [(0, below), (1, below), (1, above), (0, above)].map(|(end, share)| down(pair[end], share));
            b.face(corners, Paint::of(color).with(Pattern::Strata));
            above = below;
        }
    }
}

/// Smooth noise over the ground, from 0 to 1, with features this many metres across.
fn patches(at: Vec3, size: f32) -> f32 {
    noise(at.xz() / size, IVec2::MAX)
}

/// The hillside `out` metres from the top of a bank.
fn hill(section: &Section, side: f32, out: f32) -> Vec3 {
    let rim = section.channel.outline()[POINTS - 1];
    let foot = section.point(side * rim.x, rim.y) + Vec3::X * side * out;
    // The valley opens out toward the sea.
    let inland = 0.25 + 0.75 * smoothstep(0.0, 220.0, section.distance);
    let rise = out * (0.06 + 0.42 * patches(foot, 70.0)) + out.min(12.0) * 0.3 * (patches(foot, 13.0) - 0.4);
    foot + Vec3::Y * rise * inland
}

fn turf(at: Vec3, upright: f32) -> Rgb {
    let grass = GRASS.mix(DRY_GRASS, smoothstep(0.5, 0.8, patches(at, 16.0)));
    let rock = ROCK.mix(WARM_ROCK, noise(vec2(at.y * 0.7, at.z * 0.12), IVec2::MAX));
    rock.mix(grass, smoothstep(0.62, 0.74, upright))
}

fn bank_paint(corners: &[BedPoint; 3]) -> Paint {
    // Colour by the midpoint of the height range, which both halves of a quad share, so that borders are not jagged.
    let heights = Vec3::from(corners.map(|corner| corner.height));
    let (height, at, upright) =
        (heights.min_element().midpoint(heights.max_element()), corners[0].at, corners[0].normal.y);
    let color = if height < 0.0 && upright > 0.6 {
        GRAVEL.mix(SAND, patches(at, 3.0)).mix(FOREST, 0.6 * smoothstep(0.55, 0.8, patches(at, 9.0)))
    } else if height < 0.15 + 0.5 * patches(at, 11.0) && upright > 0.6 {
        SAND
    } else {
        turf(at, upright)
    };
    if height < 0.0 && upright > 0.9 && patches(at, 7.0) > 0.5 {
        Paint::of(color).with(Pattern::Gravel)
    } else if upright > 0.66 {
        let pattern = if height > 0.7 { Pattern::Grass } else { Pattern::Plain };
        Paint::of(color).with(pattern).dimmed(0.88 + 0.22 * patches(at, 2.0))
    } else {
        Paint::of(color).with(Pattern::Strata).dimmed(0.8 + 0.3 * patches(at + at.y, 1.5))
    }
}

/// A section somewhere along the stretch.
fn somewhere(b: &mut Builder, sections: &[Section]) -> Section {
    Section::among(sections, b.random.range(sections[0].distance, sections[sections.len() - 1].distance))
}

fn share_of_full(sections: &[Section], count: f32) -> u32 {
    (count * (sections[sections.len() - 1].distance - sections[0].distance) / 20.0).round() as u32
}

/// Half of a hillside's trees.
fn plant_hillside(b: &mut Builder, sections: &[Section], side: f32, extent: Extent) {
    // High walls hide most of the wood behind them, and their ledges need its triangles.
    let trees = extent.trees * (1.0 - 0.4 * progress(0.3, 1.0, sections[0].channel.walls));
    for _ in 0..share_of_full(sections, trees * if b.ornate { 23.0 } else { 12.0 }) {
        let (section, luck) = (somewhere(b, sections), b.random.range(0.0, 1.0));
        let out = 100.0 * luck * luck;
        let line = HILLSIDE.partition_point(|line| *line <= out);
        let [inner, outer] = [line - 1, line].map(|line| hill(&section, side, HILLSIDE[line]));
        let spot = inner.lerp(outer, progress(HILLSIDE[line - 1], HILLSIDE[line], out));
        // Trees are shorter near the sea, which leaves the sunrise clear.
        let height = b.random.range(5.5, 13.0) * (0.55 + 0.45 * smoothstep(90.0, 220.0, section.distance));
        let is_autumn = patches(spot + Vec3::X * 500.0, 30.0) > 0.6;
        // Woods and clearings, rather than an even scatter.
        if line < extent.lines().len() && patches(spot, 24.0) > 0.36 + 0.25 * progress(90.0, 0.0, section.distance) {
            b.at(spot, |b| match (out < 14.0 && !extent.is_far, is_autumn && !extent.is_far) {
                (true, true) if height < 8.0 => scenery::birch(b, height + 1.0),
                (_, true) if out < 34.0 => scenery::maple(b, 0.75 * height),
                (true, _) => scenery::pine(b, height),
                (false, _) => scenery::far_pine(b, height + 0.05 * out),
            });
        }
    }
}

fn plant_shore(b: &mut Builder, sections: &[Section], side: f32) {
    for _ in 0..share_of_full(sections, if b.ornate { 9.0 } else { 4.0 }) {
        let (section, out, size) = (somewhere(b, sections), b.random.range(-0.3, 7.9), b.random.range(0.35, 1.0));
        let across = side * (section.channel.width / 2.0 + out);
        let (spot, is_cliff) = (section.point(across, section.channel.ground(across)), section.channel.walls > 0.45);
        let is_in_reach = out < FURTHEST_ASHORE + size && section.channel.ground(across) < HIGHEST_ASHORE;
        b.at(spot, |b| match b.random.whole(0, 5) {
            // Nothing low on a cliff, where it would hide a fish that swims beside it.
            _ if is_cliff && out < 1.8 => {}
            _ if section.channel.walls > 0.7 && out < 5.0 => {}
            _ if is_cliff && is_in_reach => scenery::shrub(b, 0.4 + size),
            _ if is_cliff && out < 5.0 => b.at(section.side() * side * size, |b| scenery::stone(b, 0.5 + 1.6 * size)),
            _ if is_cliff => scenery::pine(b, 3.0 + 6.0 * size),
            0..=3 if out < 1.6 => scenery::reeds(b),
            0 | 4 if is_in_reach => flagstone(b, size),
            0 | 4 => scenery::stone(b, size),
            1 | 2 => b.ornament(scenery::flowers),
            3 if !is_in_reach => scenery::pine(b, 3.0 + 4.0 * size),
            _ => scenery::shrub(b, 0.4 + size),
        });
    }
}

/// A stone that is not collided with, and so lies low enough for a fish to pass over.
fn flagstone(b: &mut Builder, radius: f32) {
    b.scaled(Vec3::ONE.with_y((0.2 / radius).min(1.0)), |b| scenery::stone(b, radius));
}

/// Drifts of stones and sedge, which break the ruled line of the water's edge. None is big enough to hide a fish.
fn fringe(b: &mut Builder, sections: &[Section], side: f32) {
    for _ in 0..share_of_full(sections, 44.0) {
        let (section, luck, is_stone) = (somewhere(b, sections), b.random.range(0.0, 1.0), b.random.chance(0.5));
        let across =
            side * (section.channel.width / 2.0 + b.random.range(-0.1, 1.3) * (1.0 - 0.7 * section.channel.walls));
        let spot = section.point(across, section.channel.ground(across));
        let size = (0.3 + 0.6 * luck * luck) * smoothstep(0.25, 0.6, patches(spot, 6.0));
        if size > 0.15 {
            b.at(spot, |b| if is_stone { flagstone(b, size) } else { scenery::tuft(b, 0.3 + size) });
        }
    }
}

/// Long grass and bushes on a meadow's bank. A cliff has its ledges instead.
fn clothe_bank(b: &mut Builder, sections: &[Section], side: f32) {
    for _ in 0..share_of_full(sections, if b.ornate { 20.0 } else { 6.0 }) {
        let (section, out, size) = (somewhere(b, sections), b.random.range(1.3, 7.8), b.random.range(0.4, 1.0));
        let across = side * (section.channel.width / 2.0 + out);
        b.at(section.point(across, section.channel.ground(across)), |b| match b.random.whole(0, 5) {
            _ if section.channel.walls > 0.7 => {}
            3 if out > 3.0 => scenery::shrub(b, size),
            _ => scenery::tuft(b, size),
        });
    }
}

fn plant_bed(b: &mut Builder, sections: &[Section]) {
    for _ in 0..share_of_full(sections, if b.ornate { 26.0 } else { 6.0 }) {
        let section = somewhere(b, sections);
        let across = b.random.spread(0.45) * section.channel.width;
        let (ground, size) = (section.channel.ground(across), b.random.range(0.3, 0.7));
        let is_still =
            section.channel.flow < 2.5 && across.abs() > 0.33 * section.channel.width && section.channel.walls < 0.5;
        if is_still {
            b.at(section.point(across, 0.03), |b| b.ornament(scenery::lily_pads));
        }
        b.at(section.point(across, ground), |b| match b.random.whole(0, 3) {
            0 | 1 if ground < -1.6 => scenery::weed(b, (-ground * size).min(2.4)),
            2 => flagstone(b, size * (-0.4 * ground).min(1.3)),
            _ => b.ornament(scenery::pebbles),
        });
    }
}
