//! Turns a row of the layout into what the art builds: terraces, the hall round them, and the aqueduct's water.

use crate::art::water::{Form, Water, sheet};
use crate::art::{Builder, Paint, Pattern};
use crate::frame::Mesh;
use crate::math::{Seed, progress};
use crate::stages::rooftops::art::interiors::Hall;
use crate::stages::rooftops::art::{Decking, Look, Passage, STREET, Side, Terrace, festoon, street};
use crate::stages::rooftops::sim::level::{District, Layout, Tile};
use crate::stages::rooftops::sim::tuning::{CORRIDOR_WALL, HEADROOM, LANE_WIDTH, ROW_LENGTH};
use glam::{Vec3, vec2, vec3};

/// Rows over which roofs of one height keep one look.
const BUILDING_ROWS: i32 = 4;
/// Metres above a roof at which lines are strung, clear of any jump.
const LINE_HEIGHT: f32 = 5.3;
/// Metres of water in the aqueduct.
pub const FLOOD: f32 = 0.3;
/// Rows after which the water's pattern begins again, to keep its numbers small.
const FLOOD_PERIOD: i32 = 600;
const RAMP: Paint = Paint::hex(0xD8C090).with(Pattern::Planks).glowing(0.15);

/// Builds a row from the middle of its near edge. A hall is left out unless it `has_halls`.
pub fn build(b: &mut Builder, seed: Seed, layout: &Layout, row: i32, has_halls: bool) {
    for lane in (0..layout.lanes()).filter(|lane| !layout.tile(row, *lane).is_void()) {
        let mut terrace = terrace(seed, layout, row, lane);
        // Seen from all round, the track's two ends go down to the street.
        if b.has_backs && row == layout.first().index {
            terrace.before = STREET;
        } else if b.has_backs && row == layout.last().index {
            terrace.after = STREET;
        }
        let (x, gap) = (layout.lane_x(lane), f32::from(layout.tile(row, lane).gap));
        if gap == 0.0 {
            b.at(Vec3::X * x, |b| terrace.build(b));
            continue;
        }
        let size = terrace.size.with_y((ROW_LENGTH - gap) / 2.0);
        b.at(Vec3::X * x, |b| Terrace { size, after: STREET, ..terrace }.build(b));
        b.at(vec3(x, 0.0, size.y - ROW_LENGTH), |b| Terrace { size, before: STREET, ..terrace }.build(b));
    }
    if (0..layout.lanes()).any(|lane| layout.tile(row, lane).gap > 0) {
        street(b, edge_of(layout), ROW_LENGTH);
    }
    if !layout.visit(row).is_indoors() {
        string_line(b, layout, row);
    } else if has_halls {
        hall(b, layout, row);
    }
}

fn edge_of(layout: &Layout) -> f32 {
    layout.lanes() as f32 * LANE_WIDTH / 2.0
}

#[inline(never)]
fn hall(b: &mut Builder, layout: &Layout, row: i32) {
    let (district, edge) = (layout.visit(row).district, edge_of(layout));
    Hall::of(district).bay(b, edge);
    for (other, z) in [(row - 1, 0.0), (row + 1, -ROW_LENGTH)] {
        if !layout.visit(other).is_indoors() {
            b.at(Vec3::Z * z, |b| Hall::of(district).gable(b, edge, Look::of(district), other < row));
        }
    }
}

/// Lines are strung only over level stretches, where no runner comes flying off a higher roof or along a ride.
fn string_line(b: &mut Builder, layout: &Layout, row: i32) {
    let level = layout.tile(row, 0).height;
    let is_clear = |tile: Tile| tile.height <= level && tile.ride.is_none() && !tile.is_void();
    let is_level = (row - 2..=row + 1).all(|row| (0..layout.lanes()).all(|lane| is_clear(layout.tile(row, lane))))
        && layout.tile(row, layout.lanes() - 1).height == level;
    let chance = match layout.visit(row).district {
        District::Market => 0.7,
        District::Tileworks | District::Tinderbox => 0.2,
        _ => 0.0,
    };
    if is_level && b.random.chance(chance) {
        let foot = vec3(edge_of(layout) + 0.6, layout.tile(row, 0).roof_at(0.0), -1.0);
        let [left, right] = [-1.0, 1.0].map(|side| (foot * vec3(side, 1.0, 1.0)).with_z(b.random.range(-1.0, -0.2)));
        for pole in [left, right] {
            b.rod(pole - Vec3::Y * 1.6, pole + Vec3::Y * (LINE_HEIGHT + 0.3), 0.09, Paint::hex(0x6E4C40));
        }
        festoon(b, left + Vec3::Y * LINE_HEIGHT, right + Vec3::Y * LINE_HEIGHT);
    }
}

/// A tile's building, and what kind of roof it has.
fn building(seed: Seed, layout: &Layout, row: i32, lane: usize) -> (usize, Decking, Paint) {
    let (tile, visit) = (layout.tile(row, lane), layout.visit(row));
    // Neighbouring heights get neighbouring numbers, and so never look alike.
    let number = seed.stream("buildings", row.div_euclid(BUILDING_ROWS).into()).index(1000) + usize::from(tile.height);
    let decks = Look::of(visit.district).decks;
    let (decking, floor) = decks[number % decks.len()];
    // Scaffolding has no walls, so it stands only where no roof is lower.
    let is_walled = (-1..=1).flat_map(|step| (0..layout.lanes()).map(move |lane| layout.tile(row + step, lane)));
    let is_walled = is_walled.into_iter().any(|other| other.near_height() < tile.height);
    let decking = match decking {
        _ if visit.is_indoors() => Decking::Indoors,
        _ if visit.within() == Some(District::Aqueduct) => Decking::Channel,
        Decking::Ridge | Decking::Planks if tile.ramp || tile.corridor.is_some() => Decking::Flat,
        Decking::Planks if is_walled => Decking::Flat,
        decking => decking,
    };
    let floor = if visit.is_indoors() { Hall::of(visit.district).floor } else { floor };
    (number, decking, if tile.ramp { RAMP.glowing(floor.glow.max(RAMP.glow)) } else { floor })
}

fn terrace(seed: Seed, layout: &Layout, row: i32, lane: usize) -> Terrace {
    let tile = layout.tile(row, lane);
    let (number, decking, floor) = building(seed, layout, row, lane);
    let is_open =
        |row, lane| layout.tile(row, lane).is_void() || building(seed, layout, row, lane).1 == Decking::Planks;
    let ends = |row, lane| [0.0, ROW_LENGTH].map(|along| layout.tile(row, lane).roof_at(along));
    let end = |row, which: usize| if is_open(row, lane) { STREET } else { ends(row, lane)[which] };
    let side = |other: usize| match other {
        _ if other >= layout.lanes() => Side::Edge,
        _ if is_open(row, other) => Side::Void,
        _ if layout.tile(row, other).gap > tile.gap => Side::Roof([STREET; 2]),
        _ => Side::Roof(ends(row, other)),
    };
    let section = vec2(LANE_WIDTH - 2.0 * CORRIDOR_WALL, HEADROOM);
    let (number_before, decking_before, _) = building(seed, layout, row - 1, lane);
    Terrace {
        size: vec2(LANE_WIDTH, ROW_LENGTH),
        roof: ends(row, lane),
        beside: [lane.wrapping_sub(1), lane + 1].map(side),
        before: end(row - 1, 1),
        after: end(row + 1, 0),
        passage: tile.indoor_floor().map(|floor| Passage { floor, section, door: tile.door() }),
        is_bare: tile.obstacle.is_none() && tile.ride.is_none(),
        building: number,
        is_first: (number, decking) != (number_before, decking_before),
        has_shelves: layout.visit(row).within() == Some(District::Library),
        decking,
        floor,
        look: Look::of(layout.visit(row).district),
    }
}

/// The water on a row of the aqueduct, which pours over the near lip of each hole.
#[inline(never)]
pub fn flood(layout: &Layout, row: i32) -> Mesh {
    let mut mesh = Mesh::default();
    for lane in (0..layout.lanes()).filter(|lane| !layout.tile(row, *lane).is_void()) {
        let (tile, x) = (layout.tile(row, lane), layout.lane_x(lane));
        let (level, lip) = (tile.roof_at(0.0) + FLOOD, (ROW_LENGTH - f32::from(tile.gap)) / 2.0);
        for [near, far] in [[ROW_LENGTH - lip, ROW_LENGTH], [0.0, lip]] {
            let vertex = |(along, across): (f32, f32)| {
                let (x, down) = (x + across * LANE_WIDTH, (row % FLOOD_PERIOD) as f32 * ROW_LENGTH + along);
                let bank = progress(edge_of(layout) - 1.3, edge_of(layout), x.abs());
                let is_lip = tile.gap > 0 && along > 0.0 && along < ROW_LENGTH;
                let foam = if is_lip { 0.8 } else { 0.12 + 0.4 * bank };
                let water = Water { form: Form::Brook, foam, depth: 2.4, edge: 0.0, salt: 0.0, waves: 0.05 };
                water.at(vec3(x, level, -along), vec2(x, -down))
            };
            let corners = [far, near].into_iter().flat_map(|along| [-0.5, 0.0, 0.5].map(|across| (along, across)));
            sheet(&mut mesh, 3, &mut corners.map(vertex));
        }
    }
    mesh
}
