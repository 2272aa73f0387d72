//! The seals, the herons and the pike.

use super::salmon::Salmon;
use super::warnings::Warnings;
use crate::frame::{Actor, Frame, SkinnedMesh};
use crate::math::{heading, smoothstep, wave};
use crate::stages::river::art::{heron, pike, seal};
use crate::stages::river::sim::course::{Reach, Section};
use crate::stages::river::sim::predators::{Species, Stalk, Stalker};
use crate::stages::river::sim::tuning::HERON;
use glam::{EulerRot, FloatExt, Mat4, Quat, Vec3};
use std::f32::consts::{PI, TAU};

/// Their models, in the order of [`Species`].
pub struct Stalkers(pub [SkinnedMesh; 3]);

impl Stalkers {
    pub fn new() -> Self {
        Self([seal::piece(), heron::piece(), pike::piece()])
    }

    /// Shows one as it is now, with any `warnings`.
    pub fn show(
        &self,
        stalker: &Stalker,
        reach: &Reach,
        salmon: &[Salmon],
        warnings: Option<&Warnings>,
        frame: &mut Frame,
    ) {
        let (share, phase) = (stalker.state.share(), stalker.state.phase);
        let due = if phase == Stalk::Closing { share } else { 1.0 };
        match (stalker.species, phase) {
            (_, Stalk::Gone) => {}
            (_, Stalk::Lurking) => self.show_lurking(stalker, reach, frame),
            (Species::Heron, _) => {
                let (coil, thrust, spin) = match phase {
                    Stalk::Closing => (smoothstep(0.0, 0.3, share), smoothstep(0.9, 1.0, share), 0.0),
                    Stalk::Striking => (1.0, 1.0, share),
                    _ => (0.0, smoothstep(0.25, 0.0, share), 1.0),
                };
                let facing = heading(stalker.target - stalker.lair) + TAU * spin;
                let joints = heron::joints(frame.time, coil, thrust, HERON.reach - 0.4);
                self.place(stalker, stalker.lair, [facing, 0.0], joints, frame);
                if let Some(warnings) = warnings {
                    warnings.ring(stalker.lair + Vec3::Y * 0.1, HERON.reach, due, frame);
                    warnings.alarm(stalker.lair + Vec3::Y * 4.2, frame);
                }
            }
            (Species::Seal | Species::Pike, _) => {
                let prey = if stalker.is_hunting() { salmon[stalker.prey].at } else { stalker.target };
                let at = self.show_chasing(stalker, prey, &nearest(reach, prey), frame);
                if let Some(warnings) = warnings {
                    warnings.ring(prey.with_y(prey.y.min(stalker.lair.y + 0.1)), 1.3, due, frame);
                    warnings.alarm(at + Vec3::Y * 0.9, frame);
                }
            }
        }
    }

    /// Shows one in its lair, facing downstream.
    pub fn show_lurking(&self, stalker: &Stalker, reach: &Reach, frame: &mut Frame) {
        let (seconds, facing) = (frame.time + stalker.lair.x, nearest(reach, stalker.lair).heading + PI);
        let (up, pitch, joints) = match stalker.species {
            Species::Seal => (0.08 * wave(0.5 * seconds) - 0.3, 0.55, seal::joints(0.4 * seconds, 0.0, 0.0)),
            Species::Heron => (0.0, 0.0, heron::joints(seconds, 0.0, 0.0, 0.0)),
            Species::Pike => (-0.9, 0.0, pike::joints(0.4 * seconds, 0.15)),
        };
        self.place(stalker, stalker.lair + Vec3::Y * up, [facing + 0.6, pitch], joints, frame);
    }

    /// Shows a seal or a pike closing on its `prey` from one side, where the camera sees it, and gives its place.
    fn show_chasing(&self, stalker: &Stalker, prey: Vec3, section: &Section, frame: &mut Frame) -> Vec3 {
        let (share, side) = (stalker.state.share(), if stalker.prey.is_multiple_of(2) { 1.0 } else { -1.0 });
        let (closed, lunge, left) = match stalker.state.phase {
            Stalk::Closing => (share, 0.0, 0.0),
            Stalk::Striking => (1.0, share, 0.0),
            _ => (1.0, 1.0, share),
        };
        let (gape, beat) = (smoothstep(0.6, 1.0, closed) * smoothstep(1.0, 0.8, lunge), 2.4 * frame.time);
        let (depth, pitch, joints) = if stalker.species == Species::Seal {
            // It porpoises.
            let swell = 1.0 - lunge;
            (
                0.05 - 0.45 * swell * wave(0.6 * beat),
                0.5 * swell * wave(0.6 * beat + 0.25),
                seal::joints(beat, lunge, gape),
            )
        } else {
            ((section.at.y - prey.y).max(0.5.lerp(1.0, lunge)), 0.0, pike::joints(beat, gape))
        };
        let offset = section.side() * side * 3.4.lerp(1.7, closed) + section.ahead() * 1.5.lerp(-0.6, closed);
        let beside = (prey + offset * (1.0 - 0.45 * lunge)).with_y(section.at.y - depth - 3.0 * left * left);
        let at = stalker.lair.lerp(beside, smoothstep(0.0, 0.2, closed));
        let facing = section.heading - side * (0.15 + 0.35 * closed + 0.5 * lunge);
        self.place(stalker, at, [facing, pitch - left], joints, frame);
        at
    }

    fn place(&self, stalker: &Stalker, at: Vec3, [yaw, pitch]: [f32; 2], joints: Vec<Mat4>, frame: &mut Frame) {
        let place = Mat4::from_rotation_translation(Quat::from_euler(EulerRot::YXZ, -yaw, pitch, 0.0), at);
        let level = (!frame.is_submerged).then_some(stalker.lair.y);
        let actor = Actor::placed(&self.0[stalker.species as usize], place, joints, level);
        frame.actors.push(Actor { lamplight: Vec3::splat(0.4), ..actor });
    }
}

fn nearest(reach: &Reach, point: Vec3) -> Section {
    let guess = reach.at(reach.start() + (point - reach.sections[0].at).length());
    reach.at(guess.distance + (point - guess.at).dot(guess.ahead()))
}
