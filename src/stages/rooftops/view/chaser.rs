//! The third-person camera: the first-person one, drawn back on a boom.
//!
//! It changes lane with the head, so that it sees down the same lane. Its height follows the ground that the runner has
//! covered, so that it ducks under what they slid under and stays over the roof that they dropped from.

use super::Motion;
use crate::frame::Camera;
use crate::math::{Spring, ease_toward};
use crate::sim::motion::World;
use crate::stages::rooftops::sim::tuning::EYE_HEIGHT;
use glam::{Quat, Vec3, vec3};
use std::collections::VecDeque;

/// Metres behind the head, and to its right.
const BOOM: f32 = 3.1;
const SHOULDER: f32 = 0.55;
/// Metres over the runner's ground: upright, and in a slide.
const HEIGHT: [f32; 2] = [EYE_HEIGHT + 0.95, 1.0];
/// Radians by which it looks further down than the head.
const DIP: f32 = 0.14;
/// Metres that it keeps from any solid.
const CLEARANCE: f32 = 0.3;
/// The share of the boom under which it would be inside the hero, who is then shown as in first person.
const INSIDE: f32 = 0.25;

/// The third-person camera's state.
#[derive(Default)]
pub struct Chaser {
    /// Whether the player has chosen it.
    pub is_on: bool,
    /// Where the feet have been over the length of the boom, the oldest first, and whether in a slide.
    trail: VecDeque<(Vec3, bool)>,
    height: Option<Spring>,
    /// From the head to the camera, and the share of that which is clear.
    boom: Vec3,
    reach: f32,
}

impl Chaser {
    /// Follows a `head` for `seconds`, after the origin's `shift`.
    #[inline(never)]
    pub fn update(&mut self, motion: &Motion, head: Vec3, world: &World, shift: Vec3, seconds: f32) {
        self.trail.iter_mut().for_each(|(feet, _)| *feet += shift);
        if self.trail.back().is_none_or(|(feet, _)| feet.z - motion.feet.z > 0.1) {
            self.trail.push_back((motion.feet, motion.is_low || motion.is_afloat));
        }
        while self.trail.get(1).is_some_and(|(feet, _)| feet.z > motion.feet.z + BOOM + CLEARANCE) {
            self.trail.pop_front();
        }
        let ground = self.trail.iter().map(|(feet, _)| feet.y).fold(motion.feet.y, f32::max);
        let is_low = motion.is_low || self.trail.iter().any(|(_, is_low)| *is_low);
        let wanted = if is_low { self.trail[0].0.y.max(motion.feet.y) + HEIGHT[1] } else { ground + HEIGHT[0] };
        // Whatever is overhead of the way that the runner came is a ceiling.
        let ceiling = |(feet, _): &(Vec3, bool)| {
            Some(feet.y + 0.5 + world.ray(*feet + Vec3::Y * 0.5, Vec3::Y, 4.0)?.distance - 1.5 * CLEARANCE)
        };
        let wanted = self.trail.iter().step_by(3).filter_map(ceiling).fold(wanted, f32::min);
        let is_first = self.height.is_none();
        let height = self.height.get_or_insert(Spring::at(wanted));
        height.follow(wanted, if wanted < height.value { 26.0 } else { 14.0 }, seconds);

        // A crash has thrown the head back already.
        self.boom = vec3(SHOULDER, height.value - head.y, (motion.feet.z + BOOM - head.z).max(1.5));
        let length = self.boom.length();
        let hit = world.ray(head, self.boom / length, length + CLEARANCE);
        let clear = hit.map_or(1.0, |hit| (hit.distance - CLEARANCE).max(0.0) / length);
        self.reach = if is_first { clear } else { ease_toward(self.reach, 1.0, 7.0, seconds).min(clear) };
    }

    /// Whether the hero is seen from outside.
    pub fn is_outside(&self) -> bool {
        self.is_on && self.reach > INSIDE
    }

    /// Metres by which it is behind the head.
    pub fn setback(&self) -> f32 {
        self.boom.z * self.reach * f32::from(self.is_outside())
    }

    /// The first-person `camera`, drawn back. It takes only a little of that one's roll.
    pub fn camera(&self, camera: Camera) -> Camera {
        if !self.is_outside() {
            return camera;
        }
        let level = Camera::facing(Vec3::ZERO, camera.turn * Vec3::NEG_Z, camera.fov).turn;
        let turn = level.slerp(camera.turn, 0.35) * Quat::from_rotation_x(-DIP * self.reach);
        Camera { eye: camera.eye + self.boom * self.reach, turn, ..camera }
    }
}
