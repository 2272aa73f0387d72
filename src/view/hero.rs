//! The one hero. Its body can be swapped at any moment; its cape and its blade stay.

use super::assets::mesh;
use crate::art::gaits;
use crate::art::heroes::{HEROES, outfit};
use crate::avatar::cape::Cape;
use crate::avatar::cape::wing::Wing;
use crate::avatar::{Body, Character, Pose, Side, Skeleton, Stance};
use crate::frame::{Actor, Frame, Material, Mesh, Outline, Prop, SkinnedMesh};
use glam::{Mat4, Vec3};
use std::rc::Rc;

/// The hero, in its latest stance.
pub struct Hero {
    body: Body,
    stance: Stance,
    cape: Cape,
    wing: Wing,
    cloth: SkinnedMesh,
    wing_cloth: [SkinnedMesh; 2],
    hilt: Rc<Mesh>,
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
        Self {
            body,
            stance,
            cape,
            wing: Wing::default(),
            cloth: outfit::cape(None),
            wing_cloth: Side::BOTH.map(|side| outfit::wing(side, None)),
            hilt: mesh(outfit::hilt),
            blade: mesh(outfit::blade),
        }
    }

    /// Takes on another body, in the same stance.
    pub fn wear(&mut self, body: Body) {
        self.body = body;
        self.cape = Cape::new(&self.pose());
    }

    /// Gives the cape and the wing a main colour and a trim, or their own again.
    pub fn dye(&mut self, dye: outfit::Dye) {
        (self.cloth, self.wing_cloth) = (outfit::cape(dye), Side::BOTH.map(|side| outfit::wing(side, dye)));
    }

    /// The skeleton, with the proportions of the body that is worn.
    pub fn skeleton(&self) -> &Skeleton {
        &self.body.skeleton
    }

    /// Sets the cape's target: cloth (0) or a `wing` (1). [`Self::strike`] animates toward it.
    pub fn spread(&mut self, wing: f32) {
        self.wing.spread(wing);
    }

    /// Sets the stance, and simulates the cape and wing for `seconds` in a `wind` relative to the body.
    pub fn strike(&mut self, stance: Stance, wind: Vec3, seconds: f32) {
        self.stance = stance;
        self.cape.update(&Pose::new(&self.body.skeleton, &stance), wind, seconds);
        self.wing.update(seconds);
    }

    /// Shows the hero at `place`, in third person.
    pub fn show(&self, place: Mat4, frame: &mut Frame) {
        self.show_lit(place, Vec3::ZERO, frame);
    }

    /// As [`Self::show`], with lamplight.
    pub fn show_lit(&self, place: Mat4, lamplight: Vec3, frame: &mut Frame) {
        frame.actors.extend(self.actors(place, false, lamplight));
    }

    /// As [`Self::show`], with lamplight and an outline that sets the hero off from the scenery.
    pub fn show_outlined(&self, place: Mat4, lamplight: Vec3, outline: impl Into<Outline>, frame: &mut Frame) {
        let outline = outline.into();
        frame.actors.extend(
            self.actors(place, false, lamplight).into_iter().map(|actor| Actor { outline: Some(outline), ..actor }),
        );
    }

    /// Shows the hero at `place`, masked for first person.
    pub fn show_from_within(&self, place: Mat4, lamplight: Vec3, frame: &mut Frame) {
        frame.actors.extend(self.actors(place, true, lamplight));
    }

    /// Shows the blade in the hand of a hero at `place`. It is `drawn` from 0 to 1, and stretched above 1.
    pub fn show_blade(&self, place: Mat4, drawn: f32, frame: &mut Frame) {
        for (mesh, at) in [&self.hilt, &self.blade].into_iter().zip(self.sword(place, drawn)) {
            frame.props.push(Prop::new(mesh, Material::Held, (drawn > 0.0).then_some(at)));
        }
    }

    /// The hilt and the tip in the world, as [`Self::show_blade`] draws them.
    pub fn blade_ends(&self, place: Mat4, drawn: f32) -> [Vec3; 2] {
        let [_, blade] = self.sword(place, drawn);
        [0.0, outfit::BLADE].map(|along| blade.transform_point3(Vec3::Y * along))
    }

    /// Where the hilt is, and the blade.
    fn sword(&self, place: Mat4, drawn: f32) -> [Mat4; 2] {
        let size = drawn.min(1.0) * (0.45 + 0.35 * self.skeleton().height);
        let hilt = place * self.pose().grip() * Mat4::from_scale(Vec3::splat(size));
        let surge = drawn.max(1.0);
        let water = Mat4::from_scale(Vec3::splat(surge.sqrt()).with_y(surge));
        [hilt, hilt * Mat4::from_translation(Vec3::Y * outfit::HILT) * water]
    }

    fn pose(&self) -> Pose<'_> {
        Pose::new(&self.body.skeleton, &self.stance)
    }

    fn actors(&self, place: Mat4, is_masked: bool, lamplight: Vec3) -> Vec<Actor> {
        let pose = self.pose();
        let actor = |pieces, joints| Actor { pieces, joints, is_masked, lamplight, water_level: None, outline: None };
        let pieces = self.body.pieces.iter().map(|(_, piece)| piece.clone()).collect();
        let mut actors = vec![actor(pieces, self.body.skin(&pose, place))];
        if self.wing.is_furled() {
            actors.push(actor(vec![self.cloth.clone()], self.cape.skin(place)));
        } else {
            let halves = self.wing_cloth.iter().zip(self.wing.skin(&pose, &self.cape, place));
            actors.extend(halves.map(|(cloth, joints)| actor(vec![cloth.clone()], joints)));
        }
        actors
    }
}
