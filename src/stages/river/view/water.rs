//! The surface of a stretch, with its wakes, its rills and its shafts of light. `shaders/water.frag` reads it.

use crate::frame::{Mesh, Rgb, Vertex};
use crate::math::{Stream, progress};
use crate::stages::river::sim::course::{EventKind, Kind, POINTS, Reach, Section};
use glam::{Vec2, Vec3, vec2, vec3};

/// The shares of the half width at which the surface has a line of vertices.
const ACROSS: [f32; 9] = [-1.02, -0.92, -0.78, -0.45, 0.0, 0.45, 0.78, 0.92, 1.02];
/// What a polygon is, as the shader knows it.
const SURFACE: u8 = 0;
pub const WAKE: u8 = 1;
const SHAFT: u8 = 2;

/// The water over `sections`, which are some of those of `reach`.
pub fn mesh(reach: &Reach, sections: &[Section], random: &mut Stream) -> Mesh {
    let mut mesh = Mesh::default();
    for (pair, across) in sections.windows(2).flat_map(|pair| ACROSS.windows(2).map(move |across| (pair, across))) {
        let normal = (Vec3::Y - pair[0].ahead() * pair[0].gradient(&pair[1])).normalize();
        let corner = |(along, out): (usize, usize)| {
            let (section, channel) = (&pair[along], pair[along].channel);
            let x = across[out] * channel.width / 2.0;
            let foam = churn(reach, section) + 0.1 + 0.27 * progress(3.4, 5.6, channel.flow);
            let measures =
                vec3(foam.min(0.6), -channel.ground(x) / 8.0, across[out].abs() * (0.8 + 0.5 * channel.walls));
            // Down a fall the streaks are longer, and so run faster.
            let uv = vec2(x, section.distance + 0.1 * section.at.y);
            let color = Rgb::from_linear(measures).bytes(salt(reach, vec2(x, section.distance)));
            Vertex { normal, color, ..vertex(section.point(x, 0.0), uv, measures, SURFACE) }
        };
        mesh.add_polygon([(0, 0), (0, 1), (1, 1), (1, 0)].map(corner));
    }

    let here = sections[0].distance..sections[sections.len() - 1].distance;
    let contents = &reach.contents;
    let rocks = contents.rocks.iter().map(|rock| (vec2(rock.across, rock.distance), rock.radius));
    let piers =
        contents.bridge.iter().flat_map(|bridge| bridge.piers.map(|across| (vec2(across, bridge.distance), 0.9)));
    for (place, radius) in rocks.chain(piers).chain(contents.bears.iter().map(|place| (*place, 1.1))) {
        if here.contains(&place.y) {
            wake(&mut mesh, reach, place, radius);
        }
    }
    for section in sections.iter().skip(1).filter(|section| section.channel.depth > 2.0) {
        let (across, half) = (random.spread(0.35) * section.channel.width, random.range(0.4, 1.3));
        let slant = vec3(0.45, -1.0, 0.3) * section.channel.depth;
        let corner = |(x, y): (f32, f32)| {
            vertex(
                section.point(across + half * (2.0 * x - 1.0), 0.0) + slant * (1.0 - y),
                vec2(x, y),
                Vec3::ZERO,
                SHAFT,
            )
        };
        mesh.add_polygon([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(corner));
    }
    let (first, last) = (here.start + 1.0, (here.end - 2.0).max(here.start + 1.0));
    // No rills at the pool: its walls narrow so sharply that one would stand off them like a pane of glass.
    for side in [-1.0, 1.0].into_iter().filter(|_| reach.kind != Kind::Event(EventKind::Pool)) {
        let distance = first + (last - first) * random.range(0.0, 1.0);
        if reach.at(distance).channel.walls > 0.9 && random.chance(0.45) {
            rill(&mut mesh, reach, distance, side);
        }
    }
    mesh
}

/// How much of the water at a place is the sea's. The river's own pushes out into it as a tongue, whose edge is at a half.
fn salt(reach: &Reach, place: Vec2) -> f32 {
    let tongue = place.y - 0.13 * place.x * place.x;
    progress(46.0, -6.0, tongue)
        * progress(78.0, 50.0, place.y)
        * f32::from(reach.kind == Kind::Event(EventKind::Estuary))
}

/// A stream that spills down a cliff, widening as it goes.
fn rill(mesh: &mut Mesh, reach: &Reach, distance: f32, side: f32) {
    let corner = |(up, edge): (usize, f32)| {
        let along = edge * (1.3 - 0.25 * up as f32);
        let section = reach.at(distance + along);
        let point = section.channel.outline()[POINTS - 4 + up];
        let at = section.point(side * (point.x - 0.4), point.y + 0.1);
        Vertex {
            normal: -side * section.side(),
            ..vertex(at, vec2(2.0 * along, 0.7 * point.y), vec3(0.72, 0.2, 0.0), SURFACE)
        }
    };
    for up in 0..3 {
        mesh.add_polygon([(up, -1.0), (up, 1.0), (up + 1, 1.0), (up + 1, -1.0)].map(corner));
    }
}

/// How much a fall or a log jam just upstream whitens the water.
fn churn(reach: &Reach, section: &Section) -> f32 {
    let below = |foot: f32, length: f32| {
        progress(length, 0.0, foot - section.distance) * progress(-2.5, -1.0, foot - section.distance)
    };
    let falls = super::falls(reach).map(|foot| 0.56 * below(foot.distance, 7.0));
    falls.chain(reach.contents.jams.iter().map(|jam| 0.45 * below(*jam, 5.0))).fold(0.0, f32::max)
}

/// Foam that wraps something in the stream, and trails from it.
fn wake(mesh: &mut Mesh, reach: &Reach, place: Vec2, radius: f32) {
    let point = |[x, y, foam]: [f32; 3]| {
        let place = place + vec2(x, y) * radius;
        vertex(reach.at(place.y).point(place.x, 0.03), place, Vec3::X * foam, WAKE)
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
        mesh.add_polygon([[0.0, -0.2, 1.15], [pair[0][0], pair[0][1], 0.0], [pair[1][0], pair[1][1], 0.0]].map(point));
    }
}

/// A corner of a polygon of some `kind`, with the `measures` that the shader reads in its colour.
pub fn vertex(position: Vec3, uv: Vec2, measures: Vec3, kind: u8) -> Vertex {
    Vertex { position, normal: Vec3::Y, color: Rgb::from_linear(measures).bytes(0.0), uv, pattern: kind, sway: 0.0 }
}
