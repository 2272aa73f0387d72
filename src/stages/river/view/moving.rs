//! What moves in a reach besides its creatures: wheels, gates, whirlpools, and the signs of a fork.

use crate::art::palette::{DANGER, MAGIC};
use crate::frame::{Frame, Material, Mesh, Prop, Sprite, SpriteKind};
use crate::math::{smoothstep, wave};
use crate::sim::{TICK, Ticks};
use crate::stages::river::art::scenery;
use crate::stages::river::sim::course::{Machine, Patch, Reach};
use crate::stages::river::sim::tuning::{WATER, WHEEL};
use crate::view::assets::mesh;
use glam::{FloatExt, Mat4, Quat, Vec3, vec2, vec3};
use std::rc::Rc;

/// Metres from a fork's mouth to each of its signs.
const SIGNS: [f32; 3] = [-8.0, -2.0, 4.0];
/// A gate's lamps say go only if it will be up when the viewer reaches it, at either of these metres a second.
const SIGNAL_PACES: [f32; 2] = [11.0, 19.0];
/// A wheel is shown turning slower than it throws, as at that speed its paddles would strobe.
const WHEEL_SHARE: f32 = 0.4;

pub struct Moving {
    wheel: Rc<Mesh>,
    gate: Rc<Mesh>,
    sign: Rc<Mesh>,
    vortex: Rc<Mesh>,
}

impl Moving {
    pub fn new() -> Self {
        Self {
            wheel: mesh(scenery::wheel),
            gate: mesh(scenery::lock_gate),
            sign: mesh(scenery::fork_sign),
            vortex: mesh(scenery::vortex),
        }
    }

    /// Shows those of a reach as they are after so many `ticks`, which need not be whole.
    pub fn show(&self, reach: &Reach, ticks: f32, frame: &mut Frame) {
        let turn = Quat::from_rotation_y(-reach.exit().heading);
        for machine in &reach.contents.machines {
            let (mesh, size, turn, up) = match machine.kind {
                Machine::Wheel => {
                    let spin = Quat::from_rotation_x(-WHEEL_SHARE * WHEEL.throw / machine.half.y * ticks * TICK);
                    (&self.wheel, vec3(machine.half.x, machine.half.y, machine.half.y), turn * spin, WHEEL.hub)
                }
                Machine::Gate(late) => {
                    let foot = |ticks: f32| {
                        let [from, to] = [0, 1].map(|next| Machine::gate_foot(late, ticks as Ticks + next));
                        from.lerp(to, ticks.fract())
                    };
                    let away = frame.subject.map_or(0.0, |fish| fish.distance(reach.point(machine.place, 0.0)));
                    let is_up = SIGNAL_PACES.iter().all(|pace| foot(ticks + away / pace / TICK) > 0.3);
                    let color = if is_up { MAGIC } else { DANGER };
                    let lamp = |side: f32| reach.point(machine.place + vec2(side * (machine.half.x - 0.4), -0.8), 3.2);
                    let halo = |at| Sprite { kind: SpriteKind::Halo, at, radius: 1.5, color, strength: 1.6 };
                    frame.sprites.extend([-1.0, 1.0].map(lamp).map(halo));
                    (&self.gate, vec3(machine.half.x, 1.0, 1.0), turn, foot(ticks))
                }
            };
            let place = Mat4::from_scale_rotation_translation(size, turn, reach.point(machine.place, up));
            frame.props.push(Prop::new(mesh, Material::OccluderCutout, [place]));
        }
        for whirl in reach.contents.patches.iter().filter(|patch| patch.kind == Patch::Whirl) {
            let side = whirl.place.x.signum();
            let spin = Quat::from_rotation_y(side * WATER.whirl / (0.6 * whirl.half.x) * ticks * TICK);
            let (size, at) = (vec3(side * whirl.half.x, 1.0, whirl.half.y), reach.point(whirl.place, 0.0));
            let place = Mat4::from_scale_rotation_translation(size, spin, at);
            frame.props.push(Prop::new(&self.vortex, Material::Held, [place]).shadowless());
        }
        if let Some(fork) = reach.contents.fork {
            let sign = |along: f32| {
                let distance = fork.span().start + along;
                let bob = 0.15 * wave(frame.time - along / 14.0);
                let at = reach.point(vec2(reach.contents.quick.at(distance).across, distance), 2.0 + bob);
                // It shrinks away before it can fill the picture.
                let size = 2.0 * smoothstep(5.0, 12.0, at.distance(frame.camera.eye));
                Mat4::from_scale_rotation_translation(Vec3::splat(size.max(0.01)), turn, at)
            };
            let signs = SIGNS.map(sign);
            frame.props.push(Prop::new(&self.sign, Material::Held, signs).shadowless());
        }
    }
}
