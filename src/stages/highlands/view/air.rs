//! What is between the mesas: the sea of cloud, updrafts, moving stones and birds.

use super::aids::is_seen;
use crate::art::{Model, translucent};
use crate::frame::{Frame, Material, Mesh, Prop, Quality, Rgb, Sprite, SpriteKind};
use crate::math::{Seed, across, direction, scatter, wave};
use crate::stages::highlands::art::{self as models, scenery};
use crate::stages::highlands::sim::land::Leg;
use crate::stages::highlands::sim::{Highlands, Updraft};
use crate::view::assets::mesh;
use crate::view::clouds::Clouds;
use crate::view::skyline;
use glam::{IVec2, Mat4, Quat, Vec3, vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

/// Metres within which updrafts and stones are drawn.
const SEEN: f32 = 260.0;
/// Metres of an updraft that one set of streaks covers.
const STOREY: f32 = 34.0;
/// Metres out from the middle, and up, of the funnel of wind over a vent.
const FUNNEL: Vec3 = Vec3::new(3.0, 6.0, 3.0);

/// The models of the open air.
pub struct Air {
    skyline: Vec<(Model, f32)>,
    clouds: Clouds,
    /// The updraft's mesh as seen from afar, and from within.
    whirlwinds: [Rc<Mesh>; 2],
    /// That of a downdraught.
    squall: Rc<Mesh>,
    funnel: Rc<Mesh>,
    stone: Rc<Mesh>,
    bird: Rc<Mesh>,
}

impl Default for Air {
    fn default() -> Self {
        Self {
            skyline: models::skyline(Seed::from_text("headwater")).into(),
            clouds: Clouds::default(),
            whirlwinds: [0.035, 0.012].map(|thickness| Rc::new(translucent::whirlwind(thickness))),
            squall: Rc::new(squall()),
            funnel: Rc::new(translucent::whirlwind(0.08)),
            stone: mesh(scenery::stone),
            bird: mesh(scenery::bird),
        }
    }
}

/// A whirlwind in the colour of a storm.
fn squall() -> Mesh {
    let mut mesh = translucent::whirlwind(0.06);
    mesh.colors.iter_mut().for_each(|color| *color = Rgb::hex(0x40305C).bytes(f32::from(color[3]) / 255.0));
    mesh
}

impl Air {
    pub fn show(&self, highlands: &Highlands, between: f32, frame: &mut Frame) {
        let (eye, now) = (frame.camera.eye, highlands.now());
        // A giant's stones are its hands.
        let crossings = highlands.land().legs.iter().filter(|leg| leg.shrine.is_none()).flat_map(Leg::crossings);
        let stones = crossings.flat_map(|crossing| &crossing.stones).filter(|stone| stone.home.distance(eye) < SEEN);
        let places =
            stones.map(|stone| Mat4::from_translation(stone.at(now.saturating_sub(1)).lerp(stone.at(now), between)));
        frame.props.push(Prop::new(&self.stone, Material::Solid, places));
        self.clouds.show(0.0, frame);
        skyline::show(&self.skyline, Mat4::from_translation(Vec3::X * eye.x), frame);
        for updraft in
            highlands.aids.updrafts.iter().filter(|updraft| is_seen(updraft.top, SEEN / 2.0, frame)).collect::<Vec<_>>()
        {
            self.show_updraft(updraft, frame);
        }
    }

    /// Shows an updraft: streaks that spiral up it, leaves, and birds that circle its top.
    fn show_updraft(&self, updraft: &Updraft, frame: &mut Frame) {
        // A downdraught is the same, run backward.
        let (time, base) =
            (frame.time * updraft.force.signum(), updraft.base.max(updraft.top.y - 2.0 * STOREY).max(0.0));
        let height = updraft.top.y - base;
        let storey = |i: u8| {
            let size = vec3(updraft.radius, height * 0.62, updraft.radius);
            let foot = updraft.top.with_y(base + height * 0.19 * f32::from(i));
            Mat4::from_scale_rotation_translation(size, Quat::from_rotation_y(time * (2.6 + 0.5 * f32::from(i))), foot)
        };
        let is_within = across(frame.camera.eye, updraft.top).length() < updraft.radius + 9.0;
        frame.props.push(
            Prop::new(
                if updraft.rises() { &self.whirlwinds[usize::from(is_within)] } else { &self.squall },
                Material::Translucent,
                (0..3).step_by(if frame.quality == Quality::Low { 2 } else { 1 }).map(storey),
            )
            .shadowless(),
        );
        // Add a funnel at the base. The column's streaks thin out there, and that is all that is seen of one on the
        // ground.
        let funnel = |i: u8| {
            let (tier, foot) = (f32::from(i), updraft.top.with_y(updraft.base - 0.2 * FUNNEL.y));
            let size = FUNNEL * vec3(1.0 + 0.3 * tier, 1.0, 1.0 + 0.3 * tier);
            let turn = Quat::from_rotation_y(time * (4.4 - 0.6 * tier) + 2.0 * tier);
            Mat4::from_scale_rotation_translation(size, turn, foot + Vec3::Y * 0.6 * FUNNEL.y * tier)
        };
        if updraft.base > 0.0 && across(frame.camera.eye, updraft.top).length() < SEEN / 4.0 {
            frame.props.push(Prop::new(&self.funnel, Material::Translucent, (0..2).map(funnel)).shadowless());
        }
        frame.sprites.extend((0..26).map(|i| {
            let luck = |what| scatter(IVec2::new(i, what));
            let share = (time * 0.3 + luck(0)).rem_euclid(1.0);
            let at = (updraft.top + direction(luck(1) * TAU - 5.0 * share) * updraft.radius * luck(2).sqrt())
                .with_y(base + height * share);
            let color = Rgb::hex(if i % 3 == 0 { 0xF8A8C8 } else { 0xFFFFFF });
            Sprite { kind: SpriteKind::Puff, at, radius: 0.2, color, strength: wave(share / 2.0) }
        }));
        let bird = |i: u8| {
            let turn = -time * 0.7 + 2.2 * f32::from(i);
            let at =
                updraft.top + direction(turn) * (updraft.radius + f32::from(i)) + Vec3::Y * (9.0 + 1.5 * f32::from(i));
            Mat4::from_rotation_translation(Quat::from_rotation_y(TAU / 4.0 - turn) * Quat::from_rotation_z(0.4), at)
        };
        frame
            .props
            .push(Prop::new(&self.bird, Material::Solid, (0..3 * u8::from(updraft.rises())).map(bird)).shadowless());
    }
}
