//! Marks on the hero's floor: the track that it is on, and arrows that lead on to each flight of stairs.

use crate::art::palette::MAGIC;
use crate::art::translucent::band;
use crate::frame::{Frame, Mesh, Prop, Rgb};
use crate::math::wave;
use crate::stages::tower::sim::{Tower, Track};
use glam::{Mat4, Vec3, vec3};
use std::rc::Rc;

/// Metres of its track that shine to each side of the hero.
const GLOW: f32 = 3.5;

/// Shows the track and the arrows, for a hero who is drawn at `feet`.
pub fn show(tower: &Tower, feet: Vec3, frame: &mut Frame) {
    let (body, floor) = (&tower.hero.body, tower.floor());
    let (mut mesh, y) = (Mesh::default(), tower.building.level(body.floor) + 0.07);
    if !tower.hero.is_between_floors() {
        let end = |sign: f32| {
            feet.x + sign * ((floor.storey.end_of(body.track, body.x, sign).0 - feet.x) * sign).clamp(0.0, GLOW)
        };
        let rib =
            |x: f32| [-0.22, 0.22].map(|z| (vec3(x, y, feet.z + z), MAGIC, 0.7 * (1.0 - (x - feet.x).abs() / GLOW)));
        band(&mut mesh, [end(-1.0), feet.x, end(1.0)].map(rib));
    }
    for (flight, i) in
        floor.storey.flights().filter(|_| !floor.is_barred).flat_map(|flight| [0.0, 1.0, 2.0].map(|i| (flight, i)))
    {
        let (sign, z) = (flight.hand.sign(), Track::of(flight.hand).z());
        let (tip, opacity) = (flight.ends()[0] - sign * (0.25 + 0.65 * i), 0.65 + 0.3 * wave(frame.time + 0.25 * i));
        let rib = |side: f32| {
            [0.0, 0.28].map(|back| {
                (vec3(tip - sign * (back + 0.4 * side.abs()), y, z + 0.75 * side), Rgb::hex(0xFFFFFF), opacity)
            })
        };
        band(&mut mesh, [-1.0, 0.0, 1.0].map(rib));
    }
    frame.props.push(Prop::translucent(&Rc::new(mesh), Mat4::IDENTITY));
}
