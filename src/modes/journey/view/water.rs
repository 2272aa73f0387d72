//! The spring's own water, spray, and the salmon that leap in it. Each is a function of the time alone.

use crate::art::palette::MAGIC;
use crate::art::translucent::steps;
use crate::frame::glsl::glsl;
use crate::frame::{
    Actor, Base, CustomShader, Frame, Material, Mesh, Prop, Rgb, SkinnedMesh, Sprite, SpriteKind, Vertex,
};
use crate::math::{direction, heading, noise, scatter, smoothstep, wave};
use crate::stages::river::art::salmon;
use glam::{EulerRot, IVec2, Mat4, Quat, Vec3, vec2};
use std::f32::consts::TAU;
use std::rc::Rc;

pub const FOAM: Rgb = Rgb::hex(0xF0FFFA);

/// The spring's own water, which shines.
pub static SPIRIT: CustomShader = CustomShader {
    name: "spirit",
    base: Base::Solid,
    vertex: &["vec3 customPosition(vec3 position) { return position; }\n"],
    fragment: &[glsl!("shaders/spirit.frag")],
};

/// A hash for particle `i`: a function from a property's index to a number from 0 to 1.
pub fn luck(i: i32) -> impl Fn(i32) -> f32 {
    move |what| scatter(IVec2::new(i, what))
}

pub fn halo(at: Vec3, radius: f32, color: Rgb, strength: f32) -> Sprite {
    Sprite { kind: SpriteKind::Halo, at, radius, color, strength }
}

pub fn puff(at: Vec3, radius: f32, color: Rgb, strength: f32) -> Sprite {
    Sprite { kind: SpriteKind::Billow, at, radius, color, strength }
}

/// A ball of foam with a hard edge. It shrinks away instead of fading.
fn foam(at: Vec3, radius: f32, tint: f32) -> Sprite {
    puff(at, radius.max(0.001), FOAM.mix(MAGIC, tint), 14.0)
}

/// Shows a streaked ribbon of water that has run the share `head` of its course. `course` gives,
/// for a share, the middle and the way from there to one bank.
pub fn ribbon(course: impl Fn(f32) -> [Vec3; 2], head: f32, frame: &mut Frame) {
    if head <= 0.0 {
        return;
    }
    let (time, salt) = (frame.time, 40.0 + course(1.0)[0].x);
    let rib = |share: f32| {
        [-1.0, -0.6, 0.0, 0.6, 1.0].map(|across: f32| {
            let along = share * head * (1.0 - 0.04 * across * across);
            let [middle, bank] = course(along);
            let swell = noise(vec2(salt + 7.0 * across, 13.0 * along - 5.0 * time), IVec2::splat(256));
            // The shader reads the red channel as foam.
            let color = Rgb::from_linear(Vec3::X * (0.05 + 0.6 * smoothstep(0.88, 1.0, share))).bytes(0.78);
            let (position, uv) = (middle + bank * across * (0.8 + 0.3 * swell), vec2(across, salt + 26.0 * along));
            Vertex { position, normal: Vec3::Y, uv, color, ..Vertex::default() }
        })
    };
    let (mut mesh, ribs) = (Mesh::default(), steps(36).map(rib).collect::<Vec<_>>());
    for (pair, i) in ribs.windows(2).flat_map(|pair| (1..5).map(move |i| (pair, i))) {
        // It is seen from both sides.
        for [near, far] in [[0, 1], [1, 0]] {
            mesh.add_polygon([pair[near][i - 1], pair[near][i], pair[far][i], pair[far][i - 1]]);
        }
    }
    frame.props.push(Prop::new(&Rc::new(mesh), Material::Custom(&SPIRIT), [Mat4::IDENTITY]).shadowless());
}

/// Shows a [`ribbon`] with a shining crest that throws up spray.
pub fn torrent(course: impl Fn(f32) -> [Vec3; 2], head: f32, frame: &mut Frame) {
    ribbon(&course, head, frame);
    let (time, size, strength) = (frame.time, course(head)[1].length(), smoothstep(0.0, 0.03, head));
    frame.sprites.push(halo(course(head)[0], 2.2 * size, MAGIC, 0.4 * strength));
    frame.sprites.extend((0..110).map(luck).map(|luck| {
        let (age, behind) = ((1.6 * time + luck(0)).fract(), luck(1) * luck(1) * luck(1));
        let [middle, bank] = course(head * (1.0 - 0.6 * behind));
        let leap = Vec3::Y * size * 2.4 * luck(2) * age * (1.0 - age) * (1.0 - behind);
        let radius =
            size.min(4.0) * (0.02 + 0.13 * luck(4) * luck(4) * smoothstep(0.3, 0.0, behind)) * (1.0 - age * age);
        foam(middle + bank * (2.0 * luck(3) - 1.0) + leap, strength * radius, 0.4 * luck(5) * luck(5))
    }));
}

/// Shows a jet `height` metres high, which falls in arcs as far as `reach` metres out and `drop` metres down.
pub fn fountain(mouth: Vec3, [height, reach, drop]: [f32; 3], flow: f32, frame: &mut Frame) {
    let (time, eye) = (frame.time, frame.camera.eye);
    let right = frame.camera.turn * Vec3::X;
    ribbon(
        |share| {
            [mouth + Vec3::Y * height * share, right * (0.35 + 0.06 * height * share) * (1.0 - share * share).sqrt()]
        },
        flow,
        frame,
    );
    let arc = |way: Vec3, rise: f32, age: f32| {
        mouth + way * reach * age + Vec3::Y * (4.0 * rise * (1.0 - age) - drop * age) * age
    };
    for jet in 0..8u8 {
        let (way, rise) = (direction((f32::from(jet) + 0.5) * TAU / 8.0), height * [0.45, 0.7][usize::from(jet % 2)]);
        let course = |age: f32| {
            let at = arc(way, rise, age);
            [at, (arc(way, rise, age + 0.02) - at).cross(eye - at).normalize_or_zero() * (0.1 + 0.02 * height * age)]
        };
        ribbon(course, flow, frame);
    }
    frame.sprites.push(halo(mouth + Vec3::Y * 0.3 * height, 0.6 * height, MAGIC, 0.35 * flow));
    frame.sprites.extend((0..150).map(luck).map(|luck| {
        let age = (0.45 * time + luck(0)).fract();
        let at = arc(direction(luck(1) * TAU) * (0.3 + luck(2)), height * (0.7 + 0.45 * luck(3)), age);
        puff(
            at,
            0.05 + 0.012 * height * luck(4),
            FOAM.mix(MAGIC, 0.6 * luck(5)),
            smoothstep(age, age + 0.05, 1.1 * flow),
        )
    }));
}

/// Shows spray that burst from a point `age` seconds ago, about `size` metres each way.
pub fn burst(at: Vec3, size: f32, age: f32, frame: &mut Frame) {
    if !(0.0..1.0).contains(&age) {
        return;
    }
    frame.sprites.push(halo(at, 1.6 * size, MAGIC, smoothstep(0.6, 0.0, age)));
    frame.sprites.extend((0..80).map(luck).map(|luck| {
        let way = (direction(luck(0) * TAU) * luck(1).sqrt()).with_y(1.6 * luck(2) - 0.5);
        let at = at + size * (way * 1.4 * age.sqrt() - Vec3::Y * age * age);
        foam(at, size * (0.015 + 0.055 * luck(3) * luck(3)) * (1.0 - age * age), luck(4))
    }));
}

/// Shows a salmon in the air, going a `way`.
pub fn leaping(piece: &SkinnedMesh, at: Vec3, way: Vec3, size: f32, frame: &mut Frame) {
    let turn = Quat::from_euler(EulerRot::YXZ, -heading(way), libm::asinf(way.y), 0.2 * wave(frame.time));
    let place = Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at);
    let joints = salmon::joints(2.6 * frame.time, 1.0, 0.0);
    frame.actors.push(Actor { lamplight: Vec3::splat(0.3), ..Actor::placed(piece, place, joints, None) });
}

/// Shows a salmon `age` seconds into a leap of one second, `from` the surface and along a level `way`.
pub fn leap(salmon: &SkinnedMesh, from: Vec3, way: Vec3, age: f32, frame: &mut Frame) {
    let at = |age: f32| from + way * 5.0 * age + Vec3::Y * 10.0 * age * (1.0 - age);
    if (0.0..1.0).contains(&age) {
        leaping(salmon, at(age), (at(age + 0.02) - at(age)).normalize(), 1.5, frame);
    }
    burst(from, 1.0, age, frame);
    burst(at(1.0), 0.8, age - 1.0, frame);
}
