//! The patrol graph and the components of one floor, drawn on the open face of the cutaway.
//!
//! A mark on the floor itself would be edge-on, or behind a wall or the floor above. So each is
//! put where the line of sight to its unit meets the cut, and is kept within its own storey.

use super::Tier;
use super::notes::{COMPONENTS, PATROLS, STEALTH};
use crate::art::palette::NIGHT;
use crate::art::translucent::{band, steps};
use crate::frame::{Mesh, Rgb};
use crate::math::wave;
use crate::stages::tower::sim::Track;
use crate::stages::tower::sim::guard::GUARDS;
use crate::stages::tower::sim::storey::{
    Cell, DoorKind, FixtureKind, Flight, Flooring, PARTITION, Row, Side, Unit, middle_of,
};
use crate::stages::tower::sim::tuning::{COLUMNS, DOOR, UNIT};
use glam::{Vec2, Vec3, vec2, vec3};

pub const POINT: Rgb = Rgb::hex(0xFFFFFF);
pub const ALONG: Rgb = Rgb::hex(0x6FE0FF);
pub const THROUGH: Rgb = Rgb::hex(0x7CF07C);
pub const SHUT_OFF: Rgb = Rgb::hex(0x8C90B8);
pub const LANDING: Rgb = Rgb::hex(0xFF70D0);
/// The colour and the name of each kind of guard.
pub const KINDS: [(Rgb, &str); GUARDS.len()] = [
    (Rgb::hex(0xFF5060), "swordsman"),
    (Rgb::hex(0xFFD040), "archer"),
    (Rgb::hex(0xB488FF), "brute"),
    (Rgb::hex(0xB08868), "hound"),
    (Rgb::hex(0xB8F040), "sentry"),
    (Rgb::hex(0xFF9838), "lamplighter"),
    (Rgb::hex(0xC8D8F0), "knight"),
    (Rgb::hex(0x4898FF), "steward"),
];

pub const LIT: Rgb = Rgb::hex(0xFFC850);
pub const COVER: Rgb = Rgb::hex(0x50F0D8);
pub const LOUD: Rgb = Rgb::hex(0xFF7060);
pub const VAULT: Rgb = Rgb::hex(0xFFB0E8);

pub const STAIRS: Rgb = Rgb::hex(0xFFF0C0);
pub const WELL: Rgb = LANDING;
pub const LIFT: Rgb = Rgb::hex(0xFFA030);
pub const ROOM: Rgb = Rgb::hex(0x5890FF);
pub const OPEN_DOOR: Rgb = THROUGH;
pub const SHUT_DOOR: Rgb = Rgb::hex(0xFF6048);

/// The z of the marks, just before the carving on the cut.
const FACE: f32 = 0.3;
/// Metres over the floor between which the corridor's points lie, and by which the rooms' lie over those.
const CORRIDOR: [f32; 2] = [0.4, 0.8];
const ROOMS: f32 = 1.9;
/// Metres from the eye at which a stroke has the width that it is given.
const USUAL_RANGE: f32 = 76.0;

/// Draws one floor's overlay, in metres along the cutaway's face and above that floor.
pub struct Chart<'a> {
    tier: &'a Tier,
    eye: Vec3,
    /// What widths are multiplied by.
    weight: f32,
    mesh: &'a mut Mesh,
}

impl<'a> Chart<'a> {
    pub fn new(tier: &'a Tier, eye: Vec3, mesh: &'a mut Mesh) -> Self {
        let range = eye.distance(vec3(COLUMNS as f32 * UNIT / 2.0, tier.level, 0.0));
        Self { tier, eye, weight: (range / USUAL_RANGE).clamp(0.4, 1.3), mesh }
    }

    /// Draws those of its overlays that are named.
    pub fn draw(&mut self, overlays: &[String]) {
        if overlays.iter().any(|name| name == COMPONENTS) {
            self.components();
        }
        if overlays.iter().any(|name| name == STEALTH) {
            self.stealth();
        }
        if overlays.iter().any(|name| name == PATROLS) {
            self.links();
            self.points();
        }
    }

    fn links(&mut self) {
        let storey = &self.tier.floor.storey;
        for &point in storey.points.iter().filter(|point| storey.is_walked(**point)) {
            let neighbours = storey.neighbours(point);
            for (side, color) in [(Side::Right, ALONG), (Side::Back, THROUGH)] {
                if let Some(next) = neighbours[side as usize] {
                    self.outlined([point, next].map(|cell| self.node(cell)), 0.17, color);
                }
            }
        }
    }

    fn points(&mut self) {
        let storey = &self.tier.floor.storey;
        for &point in &storey.points {
            if storey.is_walked(point) {
                self.dot(self.node(point), 0.25, POINT);
            } else {
                self.dot(self.node(point), 0.15, SHUT_OFF);
            }
        }
        for column in (0..COLUMNS).filter(|column| storey.is_landing(*column)) {
            let middle = self.node(Cell { column, row: Row::Corridor });
            for arm in [vec2(0.36, 0.36), vec2(0.36, -0.36)].map(|arm| arm * self.weight) {
                self.stroke([middle - arm, middle + arm], 0.32, NIGHT.zenith, 0.7);
            }
            for arm in [vec2(0.3, 0.3), vec2(0.3, -0.3)].map(|arm| arm * self.weight) {
                self.stroke([middle - arm, middle + arm], 0.16, LANDING, 1.0);
            }
        }
        for (post, guard) in self.tier.posts.iter().zip(&self.tier.floor.guards) {
            self.dot(self.node(*post), 0.52, KINDS[guard.kind as usize].0);
            self.dot(self.node(*post), 0.16, POINT);
        }
    }

    fn components(&mut self) {
        let storey = &self.tier.floor.storey;
        for room in storey.rooms.iter().filter(|room| storey.doors_of(room.start).next().is_some()) {
            self.frame([room.start as f32 * UNIT + 0.2, room.end as f32 * UNIT - 0.2], [0.15, 3.55], ROOM);
        }
        for door in &storey.doors {
            let jambs = [-DOOR, DOOR].map(|jamb| middle_of(door.column) + jamb);
            self.frame(jambs, [0.45, 3.1], if door.is_open { OPEN_DOOR } else { SHUT_DOOR });
        }
        for column in (0..COLUMNS).filter(|column| storey.units[1][*column] == Unit::Shaft) {
            self.frame([-1.7, 1.7].map(|side| middle_of(column) + side), [0.0, UNIT], LIFT);
        }
        for flight in storey.flights() {
            let [foot, head] = self.ends(flight);
            self.outlined([vec2(foot, 0.2), vec2(head, UNIT - 0.1)], 0.32, STAIRS);
        }
        for &well in &storey.wells {
            self.outlined(self.ends(well).map(|x| vec2(x, -0.1)), 0.32, WELL);
        }
    }

    fn stealth(&mut self) {
        let storey = &self.tier.floor.storey;
        for fixture in &storey.fixtures {
            let span = |half: f32| [fixture.x() - half, fixture.x() + half];
            match fixture.kind {
                _ if fixture.is_alight() => self.frame(span(fixture.kind.reach()), [0.15, 3.55], LIT),
                FixtureKind::Beam => self.frame(span(fixture.kind.reach()), [2.9, 3.2], COVER),
                FixtureKind::Gong => self.frame(span(0.8), [0.6, 2.2], LOUD),
                _ => self.frame(span(0.8), [0.3, 2.6], COVER),
            }
        }
        for (column, flooring) in storey.flooring.into_iter().enumerate() {
            if flooring.earshot() > Flooring::Stone.earshot() {
                self.frame([-1.8, 1.8].map(|side| middle_of(column) + side), [0.0, 0.25], LOUD);
            }
        }
        for door in storey.doors.iter().filter(|door| door.kind != DoorKind::Plain) {
            let color = if door.kind == DoorKind::Locked { VAULT } else { COVER };
            self.frame([-DOOR, DOOR].map(|jamb| middle_of(door.column) + jamb), [0.45, 3.1], color);
        }
    }

    fn ends(&self, flight: Flight) -> [f32; 2] {
        flight.ends().map(|x| self.on_cut(x, Track::of(flight.hand).z()).x)
    }

    /// Projects a point of the floor on to the cutaway's face, along the line of sight.
    fn on_cut(&self, x: f32, z: f32) -> Vec2 {
        let eye = self.eye - Vec3::Y * self.tier.level;
        vec3(x, 0.0, z).lerp(eye, (FACE - z) / (eye.z.max(1.0) - z)).truncate()
    }

    fn node(&self, cell: Cell) -> Vec2 {
        let middle = cell.middle(0.0);
        let corridor = self.on_cut(middle.x, PARTITION / 2.0).y.clamp(CORRIDOR[0], CORRIDOR[1]);
        self.on_cut(middle.x, middle.z).with_y(corridor + ROOMS * f32::from(cell.row == Row::Rooms))
    }

    /// A tinted rectangle before part of the parting wall.
    fn frame(&mut self, across: [f32; 2], [bottom, top]: [f32; 2], color: Rgb) {
        let [left, right] = across.map(|x| self.on_cut(x, PARTITION).x);
        let ribs = [left, right].map(|x| [bottom, top].map(|y| (self.at(vec2(x, y)), color, 0.12)));
        band(self.mesh, ribs);
        let corners = [vec2(left, bottom), vec2(right, bottom), vec2(right, top), vec2(left, top)];
        (0..4).for_each(|i| self.stroke([corners[i], corners[(i + 1) % 4]], 0.13, color, 1.0));
    }

    /// A line with dark edges, which show against torchlight.
    fn outlined(&mut self, ends: [Vec2; 2], width: f32, color: Rgb) {
        self.stroke(ends, width + 0.16, NIGHT.zenith, 0.6);
        self.stroke(ends, width, color, 1.0);
    }

    fn stroke(&mut self, ends: [Vec2; 2], width: f32, color: Rgb, opacity: f32) {
        let aside = (ends[1] - ends[0]).normalize_or_zero().perp() * width * self.weight / 2.0;
        let ribs = ends.map(|end| [end - aside, end + aside].map(|spot| (self.at(spot), color, opacity)));
        band(self.mesh, ribs);
    }

    fn dot(&mut self, middle: Vec2, radius: f32, color: Rgb) {
        for (radius, color, opacity) in [(radius + 0.09, NIGHT.zenith, 0.75), (radius, color, 1.0)] {
            let rim = |turns: f32| self.at(middle + vec2(wave(turns + 0.25), wave(turns)) * radius * self.weight);
            // Each rib runs from the upper rim to the lower.
            let ribs: Vec<_> = steps(6).map(|i| [i, -i].map(|side| (rim(side / 2.0), color, opacity))).collect();
            band(self.mesh, ribs);
        }
    }

    fn at(&self, spot: Vec2) -> Vec3 {
        (spot + Vec2::Y * self.tier.level).extend(FACE)
    }
}
