//! What is drawn round a fighter: its blade's trail, the ground that its blow will cover, its health.

use super::{EMBER, phase_of, swoosh, ticks_of};
use crate::art::palette::{DANGER, MAGIC};
use crate::art::{Paint, markers, translucent};
use crate::frame::{Camera, Frame, Material, Mesh, Prop};
use crate::math::{heading, smoothstep};
use crate::sim::combat::{Action, Attack, Delivery, Fighter, Team};
use crate::sim::motion::World;
use crate::view::assets::mesh;
use glam::{Mat4, Quat, Vec3, vec3};
use std::rc::Rc;

/// The angle in degrees and the length in metres of the fan that telegraphs a bolt.
const LINE: [f32; 2] = [7.0, 9.0];

/// The attacks that are warned of on the ground.
const WARNED: [Attack; 14] = {
    use Attack::*;
    [Slash, Flurry, Bash, Swoop, Spin, Gore, Quake, Slam, Ember, Quarrel, Bite, Reap, Lance, Furrow]
};

/// Signs are drawn at this share of their true distance from the camera; see [`badge`].
const NEARER: f32 = 0.65;
/// Metres from the camera within which a sign grows no larger in the picture.
const LARGEST_AT: f32 = 7.0;

/// Given a place, a level direction and a range in metres: how much of that range has floor under it and no wall across.
pub type Room<'a> = &'a dyn Fn(Vec3, Vec3, f32) -> f32;

/// The meshes of the signs.
pub struct Signs {
    /// For each enemy attack: the ground that it covers, and what fills that as the blow nears.
    fans: Vec<(Attack, [Mesh; 2])>,
    alarm: Rc<Mesh>,
    /// A point of health: kept, and lost.
    pips: [Rc<Mesh>; 2],
}

impl Default for Signs {
    fn default() -> Self {
        let fans =
            |attack: Attack| (attack, [0.2, 0.5].map(|opacity| translucent::fan(cover(attack)[0], DANGER, opacity)));
        let pip = |paint: Paint| {
            mesh(|b| {
                b.disc(Vec3::ZERO, 0.62, 4, Paint::hex(0x1E1848).glowing(1.0));
                b.disc(Vec3::Z * 0.05, 0.4, 4, paint.glowing(1.0));
            })
        };
        Self {
            fans: WARNED.into_iter().map(fans).collect(),
            alarm: mesh(markers::alarm),
            pips: [Paint::hex(0xFFE0A0), Paint::hex(0x1E1848)].map(pip),
        }
    }
}

impl Signs {
    /// Shows the signs of a fighter who is drawn with its feet `at` a place.
    pub fn show(&self, fighter: &Fighter, at: Vec3, between: f32, world: &World, frame: &mut Frame) {
        self.show_indoors(fighter, at, between, world, &|_, _, range| range, frame);
    }

    /// As [`Self::show`], with the warning on the ground cut to the `room` that there is for it.
    pub fn show_indoors(
        &self,
        fighter: &Fighter,
        at: Vec3,
        between: f32,
        world: &World,
        room: Room,
        frame: &mut Frame,
    ) {
        let (turn, head) =
            (Quat::from_rotation_y(-heading(fighter.facing)), at + Vec3::Y * (fighter.build.body.height + 0.3));
        if fighter.team == Team::Clay && (1..fighter.build.health).contains(&fighter.health) {
            self.show_health(fighter, head, frame);
        }
        let Action::Attack(attack) = fighter.action else { return };
        let color = if fighter.team == Team::Water { MAGIC } else { EMBER };
        if let Some(trail) = swoosh::mesh(attack, fighter.style.arc(attack), phase_of(fighter, between), color) {
            let place = Mat4::from_rotation_translation(turn, at + fighter.chest() - fighter.feet);
            frame.props.push(Prop::translucent(&Rc::new(trail), place));
        }
        let share = ticks_of(fighter, between) / attack.midpoint() as f32;
        let Some((_, fans)) = self.fans.iter().find(|(own, _)| *own == attack && share < 1.1) else { return };
        let (ahead, radius) = (at + fighter.facing * 1.5 + Vec3::Y, cover(attack)[1]);
        let slope = world.ray(ahead, Vec3::NEG_Y, 2.0).map_or(Vec3::Y, |hit| hit.normal);
        // A flyer's warning lies on the ground under it.
        let altitude = world.ray(at + Vec3::Y, Vec3::NEG_Y, 8.0).map_or(0.0, |hit| (hit.distance - 1.05).max(0.0));
        let (lie, foot) = (
            Quat::from_rotation_arc(Vec3::Y, slope) * turn,
            at + fighter.facing * fighter.lunge_left() + Vec3::Y * (0.12 - altitude),
        );
        for (fan, size) in fans.iter().zip([1.0, share.min(1.0)]) {
            let fan = spread(fan, &|way| room(foot, turn * way, radius * size));
            frame.props.push(Prop::translucent(&Rc::new(fan), Mat4::from_rotation_translation(lie, foot)));
        }
        let place = badge(head + Vec3::Y * 0.1, 0.62 * smoothstep(0.0, 0.12, share), &frame.camera);
        frame.props.push(Prop::new(&self.alarm, Material::Solid, [place]).shadowless());
    }

    fn show_health(&self, fighter: &Fighter, head: Vec3, frame: &mut Frame) {
        let board = badge(head, (1.2 / fighter.build.health as f32).min(0.17), &frame.camera);
        let place = |pip: u32| {
            board * Mat4::from_translation(vec3(pip as f32 + 0.5 - fighter.build.health as f32 / 2.0, 0.0, 0.0))
        };
        for (mesh, pips) in self.pips.iter().zip([0..fighter.health, fighter.health..fighter.build.health]) {
            frame.props.push(Prop::new(mesh, Material::Solid, pips.map(place)).shadowless());
        }
    }
}

/// The transform of a billboard that appears `size` metres high at a point. It is drawn nearer and smaller, so that no
/// ceiling or pillar occludes it.
pub fn badge(at: Vec3, size: f32, camera: &Camera) -> Mat4 {
    let size = size * (at.distance(camera.eye) / LARGEST_AT).min(1.0);
    Mat4::from_scale_rotation_translation(Vec3::splat(size * NEARER), camera.turn, camera.eye.lerp(at, NEARER))
}

/// A `fan` of radius 1, with each rib drawn out to the `length` for its direction.
fn spread(fan: &Mesh, length: &dyn Fn(Vec3) -> f32) -> Mesh {
    let mut fan = fan.clone();
    for position in &mut fan.positions {
        let point = Vec3::from(*position);
        *position = (point * length(point.normalize())).into();
    }
    fan
}

/// The degrees and the metres of the ground that an attack threatens.
fn cover(attack: Attack) -> [f32; 2] {
    match attack.tuning().delivery {
        Delivery::Melee { angle, reach, .. } => [angle, reach],
        Delivery::Magic { .. } => LINE,
    }
}
