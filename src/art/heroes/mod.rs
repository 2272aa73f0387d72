//! The built-in heroes: the shapes that the river spirit can take on foot.
//!
//! Each is modelled in a T-pose and then rigged in a convention of its own, so that all go through the same
//! matching and binding as a player's file.

mod badger;
mod builder;
mod frog;
mod heron;
mod kingfisher;
mod lantern;
mod otter;
pub mod outfit;
mod rigging;
mod wayfarer;

use crate::avatar::Figure;

/// 3ds Max's names for the bones.
const BIPED: &[&str; 11] = &[
    "Bip01 Pelvis",
    "Bip01 Spine",
    "Bip01 Spine1",
    "Bip01 Neck",
    "Bip01 Head",
    "Bip01 ? UpperArm",
    "Bip01 ? Forearm",
    "Bip01 ? Hand",
    "Bip01 ? Thigh",
    "Bip01 ? Calf",
    "Bip01 ? Foot",
];

/// A built-in hero.
pub struct BuiltIn {
    /// Its id in saves and in the API.
    pub id: &'static str,
    /// What the player sees.
    pub name: &'static str,
    /// A line about it.
    pub about: &'static str,
    /// Builds its figure.
    pub figure: fn() -> Figure,
}

/// Every built-in hero. A new player is the first.
pub const HEROES: [BuiltIn; 7] = [
    BuiltIn { id: "wayfarer", name: "Wayfarer", about: "Knows every ford by heart.", figure: wayfarer::figure },
    BuiltIn { id: "otter", name: "Otter", about: "Would rather be sliding.", figure: otter::figure },
    BuiltIn { id: "heron", name: "Heron", about: "Never hurries, and is never late.", figure: heron::figure },
    BuiltIn { id: "frog", name: "Frog", about: "Brought part of the pond along.", figure: frog::figure },
    BuiltIn { id: "lantern", name: "Lantern", about: "Stood by the bridge for long enough.", figure: lantern::figure },
    BuiltIn { id: "badger", name: "Badger", about: "Dug the first well, and says so.", figure: badger::figure },
    BuiltIn { id: "kingfisher", name: "Kingfisher", about: "Was here a moment ago.", figure: kingfisher::figure },
];
