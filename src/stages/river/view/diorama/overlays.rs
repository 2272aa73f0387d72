//! What each of the four steps made, and the ways through it, drawn over the river.

use crate::art::palette::MAGIC;
use crate::art::{Builder, Paint};
use crate::frame::{Prop, Rgb};
use crate::math::Spline;
use crate::sim::motion::Shape;
use crate::stages::river::sim::course::{Bridge, Kind, POINTS, Patch, Plan, Reach, Section};
use crate::view::assets::mesh;
use crate::view::diorama::{Ink, Overlay};
use glam::{Mat4, Vec3, vec2};

pub const LINE: Rgb = Rgb::hex(0xFFF6E8);
pub const KNOT: Rgb = Rgb::hex(0xFFC83C);
pub const HUNTER: Rgb = Rgb::hex(0xFF5A4A);
pub const BOULDER: Rgb = Rgb::hex(0xB9A8FF);
const HANDLE: Rgb = Rgb::hex(0xFF8A3C);
const CHUNK: Rgb = Rgb::hex(0xFF7AD0);
const GROUND: Rgb = Rgb::hex(0x9CFF7A);
/// Metres above the water at which the spline floats, clear of rocks.
const LIFT: Vec3 = Vec3::new(0.0, 1.6, 0.0);

/// A step of the generator.
#[derive(Clone, Copy)]
pub enum Step {
    Knots,
    Chunks,
    Colliders,
    Placements,
    Ways,
}

impl Step {
    pub const ALL: [Self; 5] = [Self::Knots, Self::Chunks, Self::Colliders, Self::Placements, Self::Ways];

    /// Its switch, and the key to its colours.
    pub fn overlay(self) -> Overlay {
        let (name, key): (_, &[_]) = match self {
            Self::Knots => ("Knots", &[(LINE, "spline"), (KNOT, "knot"), (HANDLE, "handle")]),
            Self::Chunks => ("Chunks", &[(CHUNK, "chunk"), (LINE, "subchunk")]),
            Self::Colliders => ("Wireframe", &[(GROUND, "mesh and collider"), (BOULDER, "other collider")]),
            Self::Placements => {
                ("Placements", &[(MAGIC, "drops"), (BOULDER, "rock"), (HUNTER, "predator"), (KNOT, "checkpoint")])
            }
            Self::Ways => {
                ("Ways", &[(LINE, "safe"), (KNOT, "quick"), (GROUND, "water that helps"), (CHUNK, "or hinders")])
            }
        };
        let key = key.iter().map(|(color, meaning)| (Ink(*color), *meaning)).collect();
        Overlay { name, is_on: matches!(self, Self::Knots), key }
    }

    /// What it made of one reach.
    pub fn props(self, plan: &Plan, reach: &Reach) -> Vec<Prop> {
        let drawn = mesh(|b| match self {
            Self::Knots => knots(b, plan, reach),
            Self::Chunks => chunks(b, plan, reach),
            Self::Colliders => colliders(b, reach),
            Self::Placements => placements(b, reach),
            Self::Ways => ways(b, reach),
        });
        vec![Prop::translucent(&drawn, Mat4::IDENTITY)]
    }
}

fn ink(color: Rgb) -> Paint {
    Paint::of(color).glowing(1.0)
}

fn path(b: &mut Builder, points: &[Vec3], thickness: f32, color: Rgb) {
    points.windows(2).for_each(|pair| b.rod(pair[0], pair[1], thickness, ink(color)));
}

fn bead(b: &mut Builder, at: Vec3, radius: f32, color: Rgb) {
    let rings = [[0.0, -1.0], [0.7, -0.7], [1.0, 0.0], [0.7, 0.7], [0.0, 1.0]];
    b.lathe(at, 8, &rings.map(|ring: [f32; 2]| ring.map(|size| size * radius)), ink(color));
}

fn knots(b: &mut Builder, plan: &Plan, reach: &Reach) {
    let knots = plan.knots(reach);
    if knots.is_empty() {
        return;
    }
    let spline = Spline::through(&knots);
    let points: Vec<_> = (0..=96u8).map(|i| spline.at(spline.length() * f32::from(i) / 96.0).0 + LIFT).collect();
    path(b, &points, 0.3, LINE);
    for (i, knot) in knots.iter().enumerate() {
        let at = knot.at + LIFT;
        for way in [(i > 0).then_some(-1.0), (i + 1 < knots.len()).then_some(1.0)].into_iter().flatten() {
            b.rod(at, at + knot.handle * way, 0.36, ink(HANDLE));
            bead(b, at + knot.handle * way, 0.6, HANDLE);
        }
        bead(b, at, 1.2, KNOT);
    }
}

/// A section's outline, just clear of the ground.
fn rib(section: &Section) -> [Vec3; POINTS] {
    section.channel.outline().map(|point| section.point(point.x, point.y + 0.1))
}

fn chunks(b: &mut Builder, plan: &Plan, reach: &Reach) {
    let Kind::River(kind) = reach.kind else { return };
    for (i, section) in reach.sections.iter().enumerate() {
        let half = section.channel.width / 2.0;
        let surface = [-half, half].map(|across| section.point(across, 0.2));
        if i % plan.recipe.generator(kind).bed.subchunks == 0 {
            path(b, &rib(section), 0.55, CHUNK);
            path(b, &surface, 0.55, CHUNK);
        } else {
            path(b, &surface, 0.16, LINE);
        }
    }
}

fn colliders(b: &mut Builder, reach: &Reach) {
    let facets = 2 * (POINTS - 1) * (reach.sections.len() - 1);
    for (i, solid) in reach.solids().into_iter().enumerate() {
        match solid {
            Shape::Triangle(triangle) => {
                let [first, second, third] = triangle.corners().map(|corner| corner + Vec3::Y * 0.08);
                let (color, thickness) = if i < facets { (GROUND, 0.12) } else { (BOULDER, 0.2) };
                // A quad's second triangle needs only one edge drawn, as its neighbours draw the others.
                path(
                    b,
                    &if i % 2 == 0 { vec![first, second, third, first] } else { vec![third, first] },
                    thickness,
                    color,
                );
            }
            Shape::Box(_) | Shape::Capsule { .. } => {
                let mut bounds = solid.bounds();
                bounds.min.y = bounds.min.y.max(bounds.max.y - 5.0);
                b.cage(bounds, 0.2, ink(BOULDER));
            }
        }
    }
}

fn placements(b: &mut Builder, reach: &Reach) {
    let contents = &reach.contents;
    let mut pin = |distance: f32, across: f32, [foot, head]: [f32; 2], color: Rgb| {
        let [foot, head] = [foot, head].map(|up| reach.at(distance).point(across, up));
        b.rod(foot, head, 0.2, ink(color));
        bead(b, head, 0.85, color);
    };
    contents.rocks.iter().for_each(|rock| pin(rock.place.y, rock.place.x, [rock.top, 4.0], BOULDER));
    let lairs = contents.lairs.iter().map(|(_, lair)| lair);
    contents
        .bears
        .iter()
        .chain(&contents.old_bear)
        .chain(lairs)
        .for_each(|bear| pin(bear.y, bear.x, [2.8, 7.0], HUNTER));
    contents.anglers.iter().for_each(|(at, _)| pin(at.y - 1.0, at.x, [Bridge::DECK + 2.4, 11.0], HUNTER));
    contents.nest().iter().for_each(|nest| pin(nest.y, nest.x, [10.0, 22.0], HUNTER));
    contents.checkpoint.iter().for_each(|distance| pin(*distance, 0.0, [0.0, 10.0], KNOT));
    reach.drops.iter().for_each(|drop| bead(b, drop.at, 0.5, MAGIC));
}

fn ways(b: &mut Builder, reach: &Reach) {
    let contents = &reach.contents;
    for (way, color, lift) in [(&contents.safe, LINE, 0.8), (&contents.quick, KNOT, 1.2)] {
        let point = |distance: f32| reach.point(vec2(way.at(distance).across, distance), lift);
        path(b, &reach.sections.iter().map(|section| point(section.distance)).collect::<Vec<_>>(), 0.4, color);
        way.leaps.iter().for_each(|leap| bead(b, point(*leap), 0.9, color));
    }
    for patch in &contents.patches {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
        let outline = corners.map(|[x, y]| reach.point(patch.place + patch.half * vec2(x, y), 0.3));
        path(b, &outline, 0.22, if matches!(patch.kind, Patch::Eddy | Patch::Wave) { GROUND } else { CHUNK });
    }
}
