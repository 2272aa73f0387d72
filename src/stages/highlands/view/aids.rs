//! Wind rings, blooms, rivers of wind and streams.

use crate::art::translucent::{band, steps};
use crate::art::water::{Form, Water, sheet};
use crate::frame::{Frame, Material, Mesh, Prop, Quality, Rgb};
use crate::math::{across, heading, right_of, scatter, smoothstep, wave};
use crate::stages::highlands::art::scenery;
use crate::stages::highlands::sim::events::{Event, HighlandsEvent};
use crate::stages::highlands::sim::tuning::RING_RADIUS;
use crate::stages::highlands::sim::{Flow, Highlands, Ring};
use crate::view::assets::mesh;
use glam::{IVec2, Mat4, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

/// Metres within which they are drawn: on low quality, and on the others.
const SEEN: [f32; 2] = [85.0, 170.0];
/// Seconds for which a ring or a bloom shows that it was used.
const TWANG: f32 = 0.6;
/// Streaks for each point of a river of wind, on low quality and on the others.
const STREAKS: [usize; 2] = [4, 7];

/// Whether a point is within so many `metres` of the camera, and not far behind it.
pub fn is_seen(at: Vec3, metres: f32, frame: &Frame) -> bool {
    let offset = at - frame.camera.eye;
    offset.length() < metres && offset.dot(frame.camera.turn * Vec3::NEG_Z) > 0.45 * offset.length() - 25.0
}

fn reach(frame: &Frame) -> f32 {
    SEEN[usize::from(frame.quality != Quality::Low)]
}

/// The place of a ring of `radius`, which turns about its own axis.
pub fn ring_place(Ring { at, way }: Ring, radius: f32, time: f32) -> Mat4 {
    let turn = Quat::from_rotation_y(-heading(way)) * Quat::from_rotation_z(-1.5 * time);
    Mat4::from_scale_rotation_translation(Vec3::splat(radius), turn, at)
}

/// Their models, and what was last used.
pub struct Aids {
    ring: Rc<Mesh>,
    bloom: Rc<Mesh>,
    streak: Rc<Mesh>,
    /// The water and the glowing underside of each stream that runs.
    streams: Vec<[Rc<Mesh>; 2]>,
    /// Where a ring or a bloom was last used, and when.
    used: (Vec3, f32),
}

impl Default for Aids {
    fn default() -> Self {
        let (ring, bloom) = (mesh(scenery::wind_ring), mesh(scenery::bloom));
        Self { ring, bloom, streak: Rc::new(streak()), streams: Vec::new(), used: (Vec3::ZERO, f32::MIN) }
    }
}

impl Aids {
    pub fn feel(&mut self, event: Event, time: f32) {
        if let Event::Own(HighlandsEvent::Ring { at } | HighlandsEvent::Bounce { at }) = event {
            self.used = (at, time);
        }
    }

    pub fn update(&mut self, highlands: &Highlands) {
        let new = highlands.aids.streams.iter().skip(self.streams.len());
        self.streams.extend(new.map(|stream| [water(stream), underside(stream)].map(Rc::new)));
    }

    pub fn show(&self, highlands: &Highlands, frame: &mut Frame) {
        let (aids, time) = (&highlands.aids, frame.time);
        let age = |at: Vec3| if at == self.used.0 { ((time - self.used.1) / TWANG).min(1.0) } else { 1.0 };
        let ring = |ring: &Ring| ring_place(*ring, RING_RADIUS * (0.9 + 0.5 * wave(age(ring.at) / 2.0)), time);
        let rings: Vec<_> = aids.rings.iter().filter(|ring| is_seen(ring.at, reach(frame), frame)).map(ring).collect();
        let blooms = aids.blooms.iter().filter(|bloom| is_seen(bloom.at, reach(frame), frame)).map(|bloom| {
            let squash = 0.9 * (1.0 - age(bloom.at)) * wave(2.5 * age(bloom.at)) + 0.06 * wave(0.8 * time + bloom.at.x);
            let size = vec3(1.0 - 0.25 * squash, 1.0 + 1.6 * squash, 1.0 - 0.25 * squash) * 0.85 * bloom.size;
            Mat4::from_scale_rotation_translation(size, Quat::IDENTITY, bloom.at)
        });
        let blooms: Vec<_> = blooms.collect();
        let streaks: Vec<_> = aids.winds.iter().flat_map(|wind| streaks(wind, frame)).collect();
        frame.props.extend([
            Prop::new(&self.ring, Material::Solid, rings).shadowless(),
            Prop::new(&self.bloom, Material::Solid, blooms),
            Prop::new(&self.streak, Material::Translucent, streaks).shadowless(),
        ]);
        for (stream, [water, underside]) in aids.streams.iter().zip(&self.streams) {
            if stream.points.iter().any(|point| is_seen(*point, 2.0 * SEEN[1], frame)) {
                frame.props.push(Prop::new(underside, Material::Solid, [Mat4::IDENTITY]).shadowless());
                frame.props.push(Prop::new(water, Material::Water, [Mat4::IDENTITY]).shadowless());
            }
        }
    }
}

/// Two crossed ribbons from z = -0.5 to 0.5, brightest at the head.
fn streak() -> Mesh {
    let mut mesh = Mesh::default();
    for aside in [Vec3::X, Vec3::Y] {
        let rib = |share: f32| {
            let (at, half) = (Vec3::Z * (share - 0.5), aside * wave(share.sqrt() / 2.0));
            let color = Rgb::hex(0xFFFFFF).mix(Rgb::hex(0x30D8D8), 1.4 * share.min(0.7));
            [at - half, at + half].map(|corner| (corner, color, 0.85 - 0.6 * share))
        };
        band(&mut mesh, steps(3).map(rib));
    }
    mesh
}

/// The places of the streaks that run down a wind. Each runs along one stretch of it, and fades in and out.
fn streaks<'a>(wind: &'a Flow, frame: &'a Frame) -> impl Iterator<Item = Mat4> + 'a {
    let stretches = wind.points.windows(2).enumerate().filter(|(_, pair)| is_seen(pair[0], reach(frame), frame));
    stretches.flat_map(move |(i, pair)| {
        let (along, length) = (pair[1] - pair[0]).normalize_and_length();
        let turn = Quat::from_rotation_arc(Vec3::NEG_Z, along);
        (0..STREAKS[usize::from(frame.quality != Quality::Low)]).map(move |streak| {
            let run = frame.time * wind.speed.min(30.0) / (2.0 * length) + scatter(IVec2::new(i as i32, streak as i32));
            let luck = |what: i32| scatter(IVec2::new(97 * i as i32 + streak as i32, 2 * run as i32 + what));
            let out = (Vec2::from_angle(TAU * luck(0)) * wind.radius * (0.35 + 0.5 * luck(1))).extend(0.0);
            let at = pair[0] + along * length * (2.0 * run.fract() - 0.5) + turn * out;
            // Far ones are thickened, so that the whole river reads from a distance.
            let range = at.distance(frame.camera.eye);
            let girth = (0.03 + 0.0035 * range) * wave(run.fract() / 2.0) * smoothstep(1.0, 0.8, range / reach(frame));
            Mat4::from_scale_rotation_translation(vec3(girth, girth, 7.0), turn, at)
        })
    })
}

/// At each point of a stream: the metres along it, the point, and the offset to its right edge.
fn ribs(stream: &Flow) -> impl Iterator<Item = (f32, Vec3, Vec3)> {
    let (points, pace) = (&stream.points, stream.points[0].distance(stream.points[1]));
    (0..points.len()).map(move |i| {
        let way = across(points[i.saturating_sub(1)], points[(i + 1).min(points.len() - 1)]).normalize();
        (pace * i as f32, points[i], right_of(way) * stream.radius)
    })
}

fn water(stream: &Flow) -> Mesh {
    let mut mesh = Mesh::default();
    let rib = |(along, at, half): (f32, Vec3, Vec3)| {
        [1.0, 0.6, 0.0, -0.6, -1.0].map(|side: f32| {
            let water = Water {
                form: Form::Brook,
                foam: 0.12 + 0.5 * side * side * side * side,
                depth: 2.6,
                ..Water::default()
            };
            water.at(at + half * side + Vec3::Y * (0.06 + 0.3 * side * side), vec2(stream.radius * side, -0.4 * along))
        })
    };
    sheet(&mut mesh, 5, &mut ribs(stream).flat_map(rib));
    mesh
}

/// The body of water under a stream's surface, which shows it from afar and from below.
fn underside(stream: &Flow) -> Mesh {
    let mut mesh = Mesh::default();
    let rib = |(_, at, half): (f32, Vec3, Vec3)| {
        let corners = [
            (1.0, 0.3, 0xD8FCFF),
            (0.7, -0.9, 0x30C0D8),
            (-0.7, -0.9, 0x30C0D8),
            (-1.0, 0.3, 0xD8FCFF),
            (0.0, -0.3, 0x1890C0),
            (1.0, 0.3, 0xD8FCFF),
        ];
        corners.map(|(side, up, color)| (at + half * side + Vec3::Y * up, Rgb::hex(color), 0.6))
    };
    band(&mut mesh, ribs(stream).map(rib));
    mesh
}
