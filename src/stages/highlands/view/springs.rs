//! The springs: sealed under a beacon, or spouting, with a wave of green running out from each. And the gate that they open.

use super::brook;
use super::materials::{Regrowth, Regrowths};
use super::rock::patches;
use crate::art::palette::MAGIC;
use crate::art::translucent;
use crate::frame::{Frame, Material, Mesh, Prop, Rgb, Sprite, SpriteKind};
use crate::math::{across, direction, heading, scatter, smoothstep, wave};
use crate::sim::TICK;
use crate::stages::highlands::art::scenery;
use crate::stages::highlands::sim::land::{COURT, leg_of};
use crate::stages::highlands::sim::{Highlands, SPRINGS};
use crate::view::assets::mesh;
use glam::{IVec2, Mat4, Quat, Vec3, vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

/// Metres that the waves go, in the order of their springs' freeing: short of the next, and at the last over everything.
const REACH: [f32; SPRINGS] = [215.0, 215.0, 2500.0];
/// Metres above a spring to which its beacon reaches.
const BEACON: f32 = 210.0;
/// Metres a second at which a wave starts, and that it gains each second.
const SPEED: [f32; 2] = [11.0, 4.0];
/// Metres above the ground at which a spring spouts.
const MOUTH: f32 = 6.0;

/// The models that change when a spring is freed.
pub struct Springs {
    seal: Rc<Mesh>,
    pool: Rc<Mesh>,
    water: Rc<Mesh>,
    jets: Rc<Mesh>,
    leaf: Rc<Mesh>,
    beam: Rc<Mesh>,
}

impl Default for Springs {
    fn default() -> Self {
        Self {
            seal: mesh(scenery::seal),
            pool: mesh(scenery::pool),
            water: Rc::new(brook::pool(scenery::POOL_RADIUS)),
            jets: Rc::new(brook::jets(MOUTH - 0.5)),
            leaf: mesh(scenery::gate_leaf),
            beam: Rc::new(translucent::beam(MAGIC)),
        }
    }
}

/// Each spring's wave, `late` seconds after the last tick.
pub fn regrowths(highlands: &Highlands, late: f32) -> Regrowths {
    if highlands.practice.is_some() {
        // The yard's spring has always run.
        return [
            Regrowth { centre: COURT, radius: REACH[SPRINGS - 1], crest: 0.0 },
            Regrowth::default(),
            Regrowth::default(),
        ];
    }
    std::array::from_fn(|act| {
        let Some(freed) = highlands.springs.get(act).and_then(|spring| spring.freed) else {
            return Regrowth::default();
        };
        let seconds = ((highlands.now() - freed) as f32 * TICK + late).max(0.0);
        let run = seconds * (SPEED[0] + 0.5 * SPEED[1] * seconds);
        let reach = REACH[highlands.splits.partition_point(|split| *split < freed)];
        let centre = highlands.land().legs[leg_of(act, 3)].mesa.centre;
        Regrowth { centre, radius: run.min(reach), crest: smoothstep(reach, reach - 60.0, run) }
    })
}

/// The place of a beam from `foot`, which faces an `eye`. It keeps a share of a beacon's width on screen, and shrinks to
/// nothing close by.
pub fn beam_place(foot: Vec3, share: f32, height: f32, eye: Vec3) -> Mat4 {
    let (to_eye, range) = across(foot, eye).normalize_and_length();
    let size = vec3(share * (0.022 * range + 0.6) * smoothstep(0.07 * height, 0.2 * height, range), height, 1.0);
    Mat4::from_scale_rotation_translation(size, Quat::from_rotation_y(-heading(-to_eye)), foot)
}

impl Springs {
    pub fn show(&self, highlands: &Highlands, regrowths: &Regrowths, frame: &mut Frame) {
        let eye = frame.camera.eye;
        if highlands.practice.is_some() {
            frame.props.push(Prop::new(&self.pool, Material::OccluderCutout, [Mat4::from_translation(COURT)]));
            spout(self, COURT + Vec3::Y * MOUTH, regrowths[0].radius, frame);
            return petals(regrowths[0], frame);
        }
        let land = highlands.land();
        for (mesa, regrowth) in land.springs().map(|leg| &leg.mesa).zip(*regrowths) {
            if mesa.centre.distance(eye) < 200.0 {
                let place = Mat4::from_rotation_translation(Quat::from_rotation_y(-heading(-mesa.axis)), mesa.centre);
                frame.props.push(Prop::new(
                    if regrowth.radius > 0.0 { &self.pool } else { &self.seal },
                    Material::OccluderCutout,
                    [place],
                ));
                spout(self, mesa.centre + Vec3::Y * MOUTH, regrowth.radius, frame);
            }
            petals(regrowth, frame);
        }
        self.show_gate(highlands, frame);

        let held = land.springs().filter(|leg| highlands.springs[leg.act].freed.is_none()).map(|leg| leg.mesa.centre);
        let gate = land.gate().filter(|_| highlands.freed() == highlands.springs.len()).map(|(at, _)| at);
        let beacons = held.chain(gate).map(|foot| beam_place(foot + Vec3::Y * 2.0, 1.0, BEACON, eye));
        frame.props.push(Prop::new(&self.beam, Material::Translucent, beacons).shadowless());
    }

    /// The doors swing as the hero nears.
    fn show_gate(&self, highlands: &Highlands, frame: &mut Frame) {
        let Some((at, way)) = highlands.land().gate() else { return };
        let range = at.distance(frame.camera.eye);
        let swing = 1.45 * smoothstep(75.0, 30.0, range) * f32::from(highlands.freed() == highlands.springs.len());
        let gate = Mat4::from_rotation_translation(Quat::from_rotation_y(-heading(way)), at);
        let leaf = |side: f32| {
            gate * Mat4::from_translation(Vec3::X * 4.0 * side)
                * Mat4::from_rotation_y(TAU / 4.0 + side * (TAU / 4.0 - swing))
        };
        frame.props.push(Prop::new(
            &self.leaf,
            Material::Solid,
            [-1.0, 1.0].map(leaf).into_iter().filter(|_| range < 200.0),
        ));
    }
}

/// A fountain, which bursts out high and settles as its wave goes `run` metres.
fn spout(models: &Springs, mouth: Vec3, run: f32, frame: &mut Frame) {
    let eye = frame.camera.eye;
    let (time, force) = (frame.time, smoothstep(0.0, 4.0, run) * (1.0 + 0.6 * smoothstep(90.0, 10.0, run)));
    let place = Mat4::from_translation(mouth) * Mat4::from_scale(vec3(force.min(1.15), force, force.min(1.15)));
    for (mesh, place) in [(&models.water, Mat4::from_translation(mouth - Vec3::Y * MOUTH)), (&models.jets, place)] {
        frame.props.push(Prop::new(mesh, Material::Water, (run > 0.0).then_some(place)).shadowless());
    }
    frame.sprites.extend((0..if run > 0.0 { 90 } else { 0 }).map(|i| {
        let luck = |what| scatter(IVec2::new(i, what));
        let age = (time * 0.55 + luck(0)).fract();
        let (out, up) = (
            direction(luck(1) * TAU) * (1.2 + 2.2 * luck(2)) * age,
            (17.0 * force - (17.0 * force + MOUTH) * age) * age,
        );
        let color = Rgb::hex(0xFFFFFF).mix(MAGIC, luck(3));
        let at = mouth + out * force + Vec3::Y * up;
        Sprite {
            kind: SpriteKind::Puff,
            at,
            radius: 0.05 + 0.08 * luck(4),
            color,
            strength: smoothstep(5.0, 9.0, at.distance(eye)),
        }
    }));
}

/// Petals on the wind, wherever the wave has been. They hang in a lattice round the camera.
fn petals(regrowth: Regrowth, frame: &mut Frame) {
    const SPAN: f32 = 30.0;
    let (eye, time) = (frame.camera.eye, frame.time);
    let strength = smoothstep(0.0, 30.0, regrowth.radius - across(regrowth.centre, eye).length() + 15.0)
        * f32::from(regrowth.radius > 0.0);
    frame.sprites.extend((0..if strength > 0.0 { 60 } else { 0 }).map(|i| {
        let luck = |what| scatter(IVec2::new(i, what));
        let drift = vec3(luck(0), luck(1), luck(2)) * SPAN
            + vec3(2.4 * time, 0.4 * wave(0.3 * time + luck(3)), 0.0)
            + regrowth.centre;
        let offset = (drift - eye).rem_euclid(Vec3::splat(SPAN)) - SPAN / 2.0;
        let color = Rgb::hex(0xFFFFFF).mix(Rgb::hex(0xF884B8), patches(drift.with_x(i as f32 * 9.0), 1.0));
        Sprite {
            kind: SpriteKind::Puff,
            at: eye + offset,
            radius: 0.07,
            color,
            strength: strength * smoothstep(SPAN / 2.0, SPAN / 3.0, offset.length()),
        }
    }));
}
