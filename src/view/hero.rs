//! The one hero. Its body can be swapped at any moment; its cape and its blade stay.

use super::kit::mesh;
use crate::art::gaits;
use crate::art::heroes::{HEROES, outfit};
use crate::avatar::cape::Cape;
use crate::avatar::{Body, Character, Pose, Skeleton, Stance};
use crate::frame::{Actor, Frame, Look, Mesh, Piece, Prop};
use glam::{Mat4, Vec3};
use std::rc::Rc;

/// The hero, in its latest stance.
pub struct Hero {
    body: Body,
    stance: Stance,
    cape: Cape,
    cloth: Piece,
    blade: Rc<Mesh>,
}

impl Default for Hero {
    fn default() -> Self {
        Self::new(Character::new((HEROES[0].figure)()).expect("built-in heroes are humanoid").body())
    }
}

impl Hero {
    /// A hero who stands idle in `body`.
    pub fn new(body: Body) -> Self {
        let stance = gaits::idle(0.0);
        let cape = Cape::new(&Pose::new(&body.skeleton, &stance));
        Self { body, stance, cape, cloth: outfit::cape(), blade: mesh(outfit::blade) }
    }

    /// Takes on another body, in the same stance.
    pub fn wear(&mut self, body: Body) {
        self.body = body;
        self.cape = Cape::new(&self.pose());
    }

    /// The skeleton, with the proportions of the body that is worn.
    pub fn skeleton(&self) -> &Skeleton {
        &self.body.skeleton
    }

    /// Takes a stance, after `seconds` in a `wind` that is given as the body feels it.
    pub fn strike(&mut self, stance: Stance, wind: Vec3, seconds: f32) {
        self.stance = stance;
        self.cape.update(&Pose::new(&self.body.skeleton, &stance), wind, seconds);
    }

    /// Shows it at `place`, as others see it.
    pub fn show(&self, place: Mat4, frame: &mut Frame) {
        frame.actors.extend(self.actors(place, false, Vec3::ZERO));
    }

    /// Shows it at `place`, through its own eyes.
    pub fn show_from_within(&self, place: Mat4, lamplight: Vec3, frame: &mut Frame) {
        frame.actors.extend(self.actors(place, true, lamplight));
    }

    /// Shows the blade, this far `drawn` from 0 to 1, in the hand of a hero at `place`.
    pub fn show_blade(&self, place: Mat4, drawn: f32, frame: &mut Frame) {
        let size = Mat4::from_scale(Vec3::splat(drawn * (0.45 + 0.35 * self.skeleton().height)));
        frame.props.push(Prop::new(&self.blade, Look::Solid, (drawn > 0.0).then(|| place * self.pose().grip() * size)));
    }

    fn pose(&self) -> Pose<'_> {
        Pose::new(&self.body.skeleton, &self.stance)
    }

    fn actors(&self, place: Mat4, is_masked: bool, lamplight: Vec3) -> [Actor; 2] {
        let pieces = self.body.pieces.iter().map(|(_, piece)| piece.clone()).collect();
        [
            Actor { pieces, joints: self.body.skin(&self.pose(), place), is_masked, lamplight, water_level: None },
            Actor {
                pieces: vec![self.cloth.clone()],
                joints: self.cape.skin(place),
                is_masked,
                lamplight,
                water_level: None,
            },
        ]
    }
}
