//! What every guard has. Its joints are a biped's bones, and then those of its smaller parts.

use super::paints::*;
use super::parts::{flame, knob, lantern};
use crate::art::biped::*;
use crate::art::forms::{loft, spike, tube};
use crate::art::rig::SkinBuilder;
use crate::art::{Builder, Paint};
use crate::frame::SkinnedMesh;
use glam::{Vec3, vec3};

pub const LANTERN: usize = BONES;
/// The joint of the lantern's flame, which shrinks behind the panes when it goes out.
pub const FLAME: usize = BONES + 1;
/// The joint of a crossbow's string and bolt, which snap flat when it is loosed.
pub const LOAD: usize = BONES + 2;
/// The joint of the eyes, which close when the guard is knocked out.
pub const EYES: usize = BONES + 3;
/// The joint of the plume, which bobs on top of the head.
pub const PLUME: usize = BONES + 4;

/// What one kind does. The right hand has the weapon, and the left any lantern.
pub struct Moves {
    pub at_ease: Stance,
    pub ready: Stance,
    pub blow: Blow,
}

/// One kind's build. Its weapon is made with the grip at the origin, pointing along -z.
pub struct Body {
    /// Adds the trunk, the head and the weapon.
    pub dress: fn(&mut SkinBuilder),
    pub waist: Vec3,
    pub neck: Vec3,
    /// The point between its eyes.
    pub eyes: Vec3,
    /// The root of its plume.
    pub crown: Vec3,
    /// The right shoulder, elbow and hand.
    pub arm: [Vec3; 3],
    pub legs: Legs,
    /// How thick its limbs are, as a share of a swordsman's.
    pub girth: f32,
    /// What its shoulders and forearms are in.
    pub armour: Paint,
    /// Metres from its spine to the floor when it lies on its back.
    pub back: f32,
    /// Metres from the grip to what strikes.
    pub weapon_length: f32,
    /// The radius of what strikes.
    pub weapon_bulk: f32,
    /// Radians by which its weapon is rolled when it lies on the floor.
    pub weapon_roll: f32,
    pub moves: Moves,
}

impl Body {
    pub fn piece(&self, has_lantern: bool) -> SkinnedMesh {
        let mut hide = SkinBuilder::default();
        hide.rigid_pair(UPPER_ARMS, |b| self.upper_arm(b));
        hide.rigid_pair(FOREARMS, |b| self.forearm(b));
        hide.rigid_pair(THIGHS, |b| self.thigh(b));
        hide.rigid_pair(SHINS, |b| self.shin(b));
        hide.rigid_pair(FEET, |b| self.foot(b));
        if has_lantern {
            hide.rigid(LANTERN, lantern);
            hide.rigid(FLAME, flame);
        }
        (self.dress)(&mut hide);
        hide.piece()
    }

    /// What strikes, in the weapon's own space.
    pub fn tip(&self) -> Vec3 {
        Vec3::NEG_Z * self.weapon_length
    }

    /// A length of limb, through rings of a share of the way along, a swordsman's radius and a paint.
    fn limb<const N: usize>(&self, b: &mut Builder, from: Vec3, to: Vec3, rings: [(f32, f32, Paint); N]) {
        let ring = |(share, radius, paint)| (from.lerp(to, share).into(), [radius * self.girth; 2], paint);
        loft(b, 5, &rings.map(ring));
    }

    fn upper_arm(&self, b: &mut Builder) {
        knob(b, self.arm[0], 0.15 * self.girth, self.armour);
        self.limb(b, self.arm[0], self.arm[1], [(0.0, 0.11, WINE), (1.05, 0.08, WINE)]);
    }

    fn forearm(&self, b: &mut Builder) {
        let [_, elbow, hand] = self.arm;
        self.limb(b, elbow, hand, [(-0.22, 0.0, WINE), (0.02, 0.09, self.armour), (0.8, 0.075, self.armour)]);
        let size = 0.125 * self.girth.sqrt();
        knob(b, hand, size, SKIN);
        spike(b, hand, hand + vec3(-0.3, -0.4, -1.6) * size, 0.6 * size, SKIN);
    }

    fn thigh(&self, b: &mut Builder) {
        self.limb(b, self.legs.rest[0], self.legs.rest[1], [(0.0, 0.14, SOOT), (1.05, 0.09, SOOT)]);
    }

    fn shin(&self, b: &mut Builder) {
        let rings = [(-0.22, 0.0, self.armour), (0.05, 0.125, self.armour), (0.3, 0.1, LEATHER), (1.1, 0.08, LEATHER)];
        self.limb(b, self.legs.rest[1], self.legs.rest[2], rings);
    }

    /// A long boot, with its toe turned up.
    fn foot(&self, b: &mut Builder) {
        let rings = [(0.13, 0.05, 0.0), (0.06, 0.08, 0.115), (-0.2, 0.06, 0.085), (-0.38, 0.11, 0.0)];
        b.at(self.legs.rest[2].with_y(0.0), |b| {
            let size = self.girth.sqrt();
            tube(b, 4, &rings.map(|(z, y, radius)| (vec3(0.0, y, z) * size, radius * size)), LEATHER);
        });
    }
}
