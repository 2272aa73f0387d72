//! The rising water, cut through like the tower.

use super::house::is_near;
use crate::art::palette::MAGIC;
use crate::art::translucent::{band, steps};
use crate::art::water::{Form, Water, sheet};
use crate::art::{Builder, Paint};
use crate::frame::{Frame, Material, Mesh, Prop, Quality, Rgb, Sprite, SpriteKind, Vertex};
use crate::math::{scatter, wave};
use crate::stages::tower::sim::storey::PARTITION;
use crate::stages::tower::sim::tuning::{COLUMNS, PORCH, UNIT};
use glam::{FloatExt, IVec2, Mat4, Quat, Vec3, vec2, vec3};
use std::rc::Rc;

const FOAM: Rgb = Rgb::hex(0xD8FFF4);
const SHALLOW: Rgb = Rgb::hex(0x1C9CA8);
const DEEP: Rgb = Rgb::hex(0x0A2858);
const WIDTH: [f32; 2] = [-PORCH, COLUMNS as f32 * UNIT + PORCH];
/// Metres to each side of the camera's target in which its far edge may be in the picture.
const SEEN: f32 = 23.0;
/// The z of its cut face.
const FACE: f32 = 0.45;

/// A cask and a plank, afloat.
pub fn flotsam(b: &mut Builder) {
    let (oak, hoop) = (Paint::hex(0x8A5A3C).glowing(0.7), Paint::hex(0x3A3450).glowing(0.7));
    b.lathe(Vec3::ZERO, 8, &[[0.26, -0.4], [0.36, -0.1], [0.36, 0.12], [0.27, 0.42], [0.0, 0.42]], oak);
    b.lathe(Vec3::ZERO, 8, &[[0.36, 0.16], [0.34, 0.24]], hoop);
    b.rod(vec3(0.9, 0.0, 0.3), vec3(2.3, 0.12, -0.2), 0.16, oak.dimmed(0.8));
}

/// Shows water whose surface is at `level`, with `flotsam` on it near the camera's `target`.
pub fn show(level: f32, flotsam: &Rc<Mesh>, target: Vec3, frame: &mut Frame) {
    let time = frame.time;
    let crest = |share: f32, z: f32| {
        let x = WIDTH[0].lerp(WIDTH[1], share);
        vec3(x, level + 0.09 * wave(0.21 * x - 0.4 * time + 0.1 * z) + 0.05 * wave(0.47 * x + 0.6 * time), z)
    };
    let afloat = |i: i32| {
        let luck = |what| scatter(IVec2::new(i, what));
        let at = crest((i as f32 + 0.3 + 0.4 * luck(0) + 0.15 * wave(0.05 * time + luck(1))) / 9.5, -0.3);
        Mat4::from_rotation_translation(Quat::from_rotation_z(0.22 * wave(0.35 * time + luck(2))), at)
    };
    let casks = (0..9).map(afloat).filter(|place| is_near(place.w_axis.truncate(), target));
    frame.props.push(Prop::new(flotsam, Material::Solid, casks).shadowless());
    let mut mesh = Mesh::default();
    let seen = || steps(132).filter(|share| (WIDTH[0].lerp(WIDTH[1], *share) - target.x).abs() < SEEN);
    let surface = |share: f32| {
        let glint = SHALLOW.mix(MAGIC, 0.3 + 0.3 * wave(11.0 * share + 0.3 * time));
        [
            (crest(share, 2.0 * PARTITION), DEEP, 0.7),
            (crest(share, PARTITION), SHALLOW, 0.6),
            (crest(share, FACE), glint, 0.6),
        ]
    };
    // With no scene for the water to read, the tint alone shows it. Otherwise the tint is thin, and is for the hero.
    let tint = if frame.quality == Quality::Low { 1.0 } else { 0.2 };
    if frame.quality == Quality::Low {
        band(&mut mesh, seen().map(surface));
    } else {
        let top = |at: Vec3| Water { foam: 0.2, depth: 3.0, ..Water::default() }.at(at, vec2(at.z, at.x) * 1.6);
        let cut = |at: Vec3, depth: f32| {
            let water = Water { form: Form::Brook, depth: 0.12 * depth, ..Water::default() };
            Vertex { normal: Vec3::Z, ..water.at(at - Vec3::Y * depth, vec2(at.x, -depth)) }
        };
        let mut body = Mesh::default();
        sheet(&mut body, 2, &mut seen().flat_map(|share| [2.0 * PARTITION, FACE].map(|z| top(crest(share, z)))));
        sheet(&mut body, 2, &mut seen().flat_map(|share| [0.0, 24.0].map(|depth| cut(crest(share, FACE), depth))));
        frame.props.push(Prop::new(&Rc::new(body), Material::Water, [Mat4::IDENTITY]).shadowless());
    }
    let face = |share: f32| {
        let froth = (wave(31.0 * share + 0.5 * time) * wave(13.0 * share - 0.3 * time)).abs();
        let depths = [
            (0.0, FOAM, 1.0),
            (0.05 + 0.16 * froth, FOAM, 0.8),
            (0.1 + 0.2 * froth, MAGIC, 0.55 * tint),
            (0.9, SHALLOW, 0.55 * tint),
            (4.0, DEEP, 0.8 * tint),
            (24.0, DEEP, 1.0),
        ];
        depths.map(|(depth, color, opacity)| (crest(share, FACE) - Vec3::Y * depth, color, opacity))
    };
    band(&mut mesh, seen().map(face));
    frame.props.push(Prop::translucent(&Rc::new(mesh), Mat4::IDENTITY));
    frame.sprites.extend((0..70).map(|i| {
        let luck = |what| scatter(IVec2::new(i, what));
        let age = (time * 0.2 + luck(0)).fract();
        let at = crest(luck(1), FACE + 0.1) + vec3(0.15 * wave(3.0 * age), -5.0 * (1.0 - age), 0.0);
        Sprite { kind: SpriteKind::Puff, at, radius: 0.05 + 0.08 * luck(2), color: FOAM, strength: 0.6 * age }
    }));
}
