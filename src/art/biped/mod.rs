//! What wardens and guards share: the bones of a figure with a weapon, and how they are posed.

mod legs;
mod recoil;
mod stance;

pub use legs::Legs;
pub use recoil::{Impact, Recoil};
pub use stance::{Blow, Stance};

use crate::art::forms::stack;
use crate::art::rig::{hinge, mirror, reach};
use crate::art::{Builder, Paint};
use glam::{Mat4, Vec3, vec3};

pub const HIPS: usize = 0;
pub const CHEST: usize = 1;
pub const HEAD: usize = 2;
pub const WEAPON: usize = 3;
pub const UPPER_ARMS: [usize; 2] = [4, 5];
pub const FOREARMS: [usize; 2] = [6, 7];
pub const THIGHS: [usize; 2] = [8, 9];
pub const SHINS: [usize; 2] = [10, 11];
pub const FEET: [usize; 2] = [12, 13];
pub const BONES: usize = 14;

/// Where each bone is.
pub type Bones = [Mat4; BONES];

/// The hips, chest and head in `stance`, moved by `carriage`, with the head tipped up by `nod` radians.
/// The other bones follow the hips.
pub fn spine([waist, neck]: [Vec3; 2], stance: &Stance, carriage: Mat4, nod: f32) -> Bones {
    let middle = carriage * Mat4::from_translation(stance.shift);
    let mut bones = [middle * hinge(waist, 0.4 * stance.twist, 0.2 * stance.lean, 0.0); BONES];
    bones[CHEST] = middle * hinge(waist, stance.twist, stance.lean, 0.0);
    // Counter-rotate the head, so that it keeps facing the enemy while the body twists.
    bones[HEAD] = bones[CHEST] * hinge(neck, -0.8 * stance.twist, nod, 0.0);
    bones
}

/// Bends both arms to `hands`, left first. `arm` is the right shoulder, elbow and hand at rest.
pub fn bend_arms(arm: [Vec3; 3], hands: [Vec3; 2], bones: &mut Bones) {
    for (side, hand) in hands.into_iter().enumerate() {
        let (rest, pole) = (arm.map(|joint| joint * mirror(side)), vec3(1.0, -0.5, 0.3) * mirror(side));
        [bones[UPPER_ARMS[side]], bones[FOREARMS[side]]] = reach(bones[CHEST], rest, hand, pole);
    }
}

/// A rough ball in 16 triangles: a fist, or a joint.
pub fn bead(b: &mut Builder, middle: Vec3, radius: f32, paint: Paint) {
    let tiers = [(0.0, -1.1), (1.1, -0.45), (1.1, 0.45), (0.0, 1.1)].map(|(out, y)| (out * radius, y * radius, paint));
    b.at(middle, |b| stack(b, 4, &tiers, 0.0));
}
