//! What every warden has. Its joints are its bones, then the fire in each bone, then the shards of its trunk.

use crate::art::biped::*;
use crate::art::rig::SkinBuilder;
use crate::frame::SkinnedMesh;
use crate::stages::highlands::art::clay::Pot;
use crate::stages::highlands::art::paints::FIRE;
use glam::Vec3;

/// The joint of what glows in `bone`, which goes out when the warden breaks.
pub const fn fire(bone: usize) -> usize {
    BONES + bone
}

/// Where the hands go.
#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    /// The right is on the weapon, and the left is free.
    OneHand,
    /// Both are on the haft.
    TwoHands,
    /// The weapon floats, and the right hand mirrors the left.
    Conjured,
}

/// What one kind does.
pub struct Moves {
    pub asleep: Stance,
    pub guard: Stance,
    pub blow: Blow,
    /// Metres by which its hands beat up and down, if they are wings.
    pub beat: f32,
}

/// One kind's build. Its weapon is made with the grip at the origin, pointing along -z.
pub struct Body {
    pub trunk: Pot,
    /// Adds all but the trunk and the fire in the limbs.
    pub dress: fn(&mut SkinBuilder),
    pub waist: Vec3,
    pub heart: Vec3,
    pub neck: Vec3,
    /// The right shoulder, elbow and hand.
    pub arm: [Vec3; 3],
    /// Its legs. Without them it hovers.
    pub legs: Option<Legs>,
    /// The radius of the fire at an elbow or a knee.
    pub knuckle: f32,
    pub hold: Hold,
    /// Metres from the grip to what strikes.
    pub weapon_length: f32,
    /// The radius of the heap that it falls into.
    pub heap: f32,
    pub moves: Moves,
    /// What all of it is enlarged by.
    pub scale: f32,
}

impl Body {
    pub fn piece(&self) -> SkinnedMesh {
        let mut hide = SkinBuilder::default();
        for shard in 0..self.trunk.shards() {
            hide.rigid(2 * BONES + shard, |b| self.trunk.shard(b, shard));
        }
        hide.rigid(fire(CHEST), |b| self.trunk.fire(b));
        hide.rigid_pair(FOREARMS.map(fire), |b| bead(b, self.arm[1], self.knuckle, FIRE));
        if let Some(legs) = &self.legs {
            hide.rigid_pair(SHINS.map(fire), |b| bead(b, legs.rest[1], self.knuckle, FIRE));
        }
        (self.dress)(&mut hide);
        // A shard has no thickness, and shows its back as it tumbles.
        SkinnedMesh { two_sided: true, ..hide.piece() }
    }
}
