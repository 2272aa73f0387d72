//! What there is to reach or to strike: rings of fire, sluices, a giant's arms, jars and relics.

use super::aids::{is_seen, ring_place};
use super::springs::beam_place;
use crate::art::palette::MAGIC;
use crate::art::translucent;
use crate::frame::{Frame, Material, Mesh, Prop, Rgb, Sprite, SpriteKind};
use crate::math::{across, heading, right_of, wave};
use crate::stages::highlands::art::scenery;
use crate::stages::highlands::sim::land::{Crossing, GIANT, Leg, Ordeal, Shrine};
use crate::stages::highlands::sim::tuning::RING_RADIUS;
use crate::stages::highlands::sim::{Highlands, Ring, Spring, WardenKind};
use crate::view::assets::mesh;
use crate::view::combat::EMBER;
use glam::{Mat4, Quat, Vec3, vec3};
use std::rc::Rc;

/// Metres within which they are drawn, and within which a relic's beam is.
const SEEN: [f32; 2] = [130.0, 300.0];
const GOLD: Rgb = Rgb::hex(0xFFC838);

/// Their models.
pub struct Ordeals {
    ring: Rc<Mesh>,
    wheel: Rc<Mesh>,
    hand: Rc<Mesh>,
    arm: Rc<Mesh>,
    stopper: Rc<Mesh>,
    jar: Rc<Mesh>,
    idol: Rc<Mesh>,
    beam: Rc<Mesh>,
}

impl Default for Ordeals {
    fn default() -> Self {
        Self {
            ring: mesh(scenery::fire_ring),
            wheel: mesh(scenery::sluice_wheel),
            hand: mesh(scenery::giants_hand),
            arm: mesh(scenery::giants_arm),
            stopper: mesh(scenery::stopper),
            jar: mesh(scenery::fire_jar),
            idol: mesh(scenery::idol),
            beam: Rc::new(translucent::beam(GOLD)),
        }
    }
}

impl Ordeals {
    pub fn show(&self, highlands: &Highlands, between: f32, frame: &mut Frame) {
        for (leg, spring) in highlands.land().springs().zip(&highlands.springs) {
            let Some(shrine) = leg.shrine.as_ref().filter(|_| is_seen(leg.mesa.centre, 2.0 * SEEN[0], frame)) else {
                continue;
            };
            match (shrine.ordeal, &shrine.climb) {
                (Ordeal::Rings, Some(climb)) if !spring.is_won => self.show_rings(shrine, climb, spring.steps, frame),
                (Ordeal::Giant, Some(climb)) => {
                    self.show_giant(shrine, climb, spring, (highlands.now(), between), frame)
                }
                (Ordeal::Sluices, _) => self.show_sluices(leg, shrine, spring.steps, frame),
                _ => {}
            }
        }
        let jars: Vec<Vec3> =
            highlands.jars.iter().copied().filter(|jar| is_seen(*jar, SEEN[0] / 2.0, frame)).collect();
        jars.iter().for_each(|jar| glow(*jar + Vec3::Y * 1.6, 1.0, EMBER, frame));
        frame.props.push(Prop::new(&self.jar, Material::OccluderCutout, jars.into_iter().map(Mat4::from_translation)));
        self.show_relics(highlands, frame);
        // The stopper that a thief carries has a beam, to find it by.
        let thieves = highlands.foes().filter(|(warden, _)| warden.post.kind == WardenKind::Thief);
        let beams = thieves.map(|(_, thief)| beam_place(thief.feet + Vec3::Y * 3.0, 0.7, 12.0, frame.camera.eye));
        frame.props.push(Prop::new(&self.beam, Material::Translucent, beams.collect::<Vec<_>>()).shadowless());
    }

    fn show_relics(&self, highlands: &Highlands, frame: &mut Frame) {
        let relics: Vec<Vec3> = highlands.relics.iter().copied().filter(|at| is_seen(*at, SEEN[1], frame)).collect();
        let (time, eye) = (frame.time, frame.camera.eye);
        let idol = |at: &Vec3| {
            Mat4::from_rotation_translation(Quat::from_rotation_y(1.6 * time), at + Vec3::Y * 0.2 * wave(0.5 * time))
        };
        frame.props.push(Prop::new(
            &self.idol,
            Material::Solid,
            relics.iter().filter(|at| at.distance(eye) < SEEN[0]).map(idol),
        ));
        let beams = relics.iter().map(|at| beam_place(*at, 0.4, 34.0, eye));
        frame.props.push(Prop::new(&self.beam, Material::Translucent, beams).shadowless());
        relics.iter().for_each(|at| glow(*at, 1.6 + 0.012 * at.distance(eye), GOLD, frame));
    }

    /// The next ring is whole and glows. Those after it are smaller, and sparks lead on to it.
    fn show_rings(&self, shrine: &Shrine, climb: &Crossing, steps: usize, frame: &mut Frame) {
        let before = |i: usize| i.checked_sub(1).map_or(climb.from.with_y(shrine.targets[0].y), |i| shrine.targets[i]);
        let place = |i: usize| {
            let ring = Ring { at: shrine.targets[i], way: across(before(i), shrine.targets[i]).normalize() };
            ring_place(ring, RING_RADIUS * if i == steps { 1.0 } else { 0.55 }, frame.time)
        };
        let places: Vec<_> = (steps..shrine.targets.len()).map(place).collect();
        frame.props.push(Prop::new(&self.ring, Material::Solid, places).shadowless());
        for (i, spark) in (steps..shrine.targets.len()).take(2).flat_map(|i| (0..6u8).map(move |spark| (i, spark))) {
            glow(
                before(i).lerp(shrine.targets[i], (f32::from(spark) + (2.0 * frame.time).fract()) / 6.0),
                0.5,
                EMBER,
                frame,
            );
        }
    }

    /// Each has as many lamps as its place in the order. They burn until it is open, and then its wheel runs.
    fn show_sluices(&self, leg: &Leg, shrine: &Shrine, steps: usize, frame: &mut Frame) {
        let stand = |at: &Vec3| {
            Mat4::from_rotation_translation(Quat::from_rotation_y(-heading(across(leg.mesa.centre, *at))), *at)
        };
        let spin = |i: usize| {
            Mat4::from_translation(Vec3::Y * 1.5) * Mat4::from_rotation_z(5.0 * frame.time * f32::from(i < steps))
        };
        let wheels: Vec<_> = shrine.targets.iter().enumerate().map(|(i, at)| stand(at) * spin(i)).collect();
        frame.props.push(Prop::new(&self.wheel, Material::OccluderCutout, wheels));
        for (i, at, lamp) in
            shrine.targets.iter().enumerate().flat_map(|(i, at)| (0..=i).map(move |lamp| (i, at, lamp)))
        {
            let at = stand(at).transform_point3(vec3(0.85 * (lamp as f32 - i as f32 / 2.0), 3.8, 0.0));
            let color = if i < steps { MAGIC } else { EMBER };
            frame.sprites.push(Sprite { kind: SpriteKind::Puff, at, radius: 0.42, color, strength: 1.0 });
            glow(at, 0.7, color, frame);
        }
        let next = shrine.targets.get(steps).map(|at| beam_place(*at + Vec3::Y * 4.0, 0.8, 14.0, frame.camera.eye));
        frame.props.push(Prop::new(&self.beam, Material::Translucent, next).shadowless());
    }

    fn show_giant(
        &self,
        shrine: &Shrine,
        climb: &Crossing,
        spring: &Spring,
        (now, between): (u32, f32),
        frame: &mut Frame,
    ) {
        let (mut hands, mut arms, right) = (Vec::new(), Vec::new(), right_of(climb.way()));
        for stone in &climb.stones {
            let (hand, side) = (
                stone.at(now.saturating_sub(1)).lerp(stone.at(now), between),
                across(climb.to, stone.home).dot(right).signum(),
            );
            let shoulder = climb.to + right * side * 7.0 - Vec3::Y * (GIANT[4].2[1] - 8.8);
            let wrist = hand + climb.way() * 2.6 - Vec3::Y * 0.9;
            let elbow = shoulder.midpoint(wrist) + climb.way() * 3.0 + right * side * 2.0 - Vec3::Y * 1.5;
            hands.push(Mat4::from_rotation_translation(Quat::from_rotation_y(-heading(-climb.way())), hand));
            arms.extend([(shoulder, elbow), (elbow, wrist)].map(|(from, to)| {
                let (along, length) = (to - from).normalize_and_length();
                Mat4::from_scale_rotation_translation(
                    vec3(1.0, length, 1.0),
                    Quat::from_rotation_arc(Vec3::Y, along),
                    from,
                )
            }));
        }
        frame.props.extend([
            Prop::new(&self.hand, Material::OccluderCutout, hands),
            Prop::new(&self.arm, Material::OccluderCutout, arms),
        ]);
        if !spring.is_won {
            frame.props.push(Prop::new(&self.stopper, Material::Solid, [Mat4::from_translation(climb.to)]));
            glow(shrine.targets[0], 2.4, EMBER, frame);
        }
    }
}

fn glow(at: Vec3, radius: f32, color: Rgb, frame: &mut Frame) {
    frame.sprites.push(Sprite { kind: SpriteKind::Halo, at, radius, color, strength: 0.55 });
}
