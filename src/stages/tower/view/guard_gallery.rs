//! The tower's guards. Each dozes, strolls, peers, shrugs, gives chase, strikes, reels and falls.

use crate::art::biped::Recoil;
use crate::art::palette::NIGHT;
use crate::math::{progress, smoothstep};
use crate::stages::tower::art::guards::{Posture, joints, piece};
use crate::stages::tower::sim::guard::GuardKind::{self, *};
use crate::view::showcase::{Creature, Showcase};
use glam::{Mat4, Vec3};

pub const SHOWCASE: Showcase =
    Showcase { atmosphere: NIGHT, backdrop: |_| Vec::new(), creatures: &CREATURES, scenery: &[] };

const CREATURES: [Creature; 8] = [
    Creature { name: "sword-guard", piece: || piece(Sword), pose: |time| settings(Sword, time), room: [3.2, 0.0] },
    Creature { name: "archer-guard", piece: || piece(Archer), pose: |time| settings(Archer, time), room: [3.0, 0.0] },
    Creature { name: "brute-guard", piece: || piece(Brute), pose: |time| settings(Brute, time), room: [4.4, 0.0] },
    Creature { name: "hound-guard", piece: || piece(Hound), pose: |time| settings(Hound, time), room: [3.2, 0.0] },
    Creature { name: "sentry-guard", piece: || piece(Sentry), pose: |time| settings(Sentry, time), room: [3.2, 0.0] },
    Creature {
        name: "lamplighter-guard",
        piece: || piece(Lamplighter),
        pose: |time| settings(Lamplighter, time),
        room: [3.2, 0.0],
    },
    Creature { name: "knight-guard", piece: || piece(Knight), pose: |time| settings(Knight, time), room: [3.2, 0.0] },
    Creature {
        name: "steward-guard",
        piece: || piece(Steward),
        pose: |time| settings(Steward, time),
        room: [3.2, 0.0],
    },
];

/// A looping demo of all a guard's animations.
fn settings(kind: GuardKind, seconds: f32) -> Vec<Mat4> {
    const STROLL: f32 = 1.6;
    const CHASE: f32 = 4.6;
    let time = seconds % 16.0;
    let during = |from: f32, until: f32| smoothstep(from, from + 0.3, time) - smoothstep(until - 0.3, until, time);
    let posture = Posture {
        seconds,
        walked: STROLL * time.clamp(1.0, 4.0) + CHASE * time.clamp(8.0, 10.0),
        pace: Vec3::NEG_Z * (STROLL * during(1.0, 4.0) + CHASE * during(8.0, 10.0)),
        peering: during(4.0, 6.0),
        drowse: smoothstep(1.0, 0.7, time),
        shrug: during(6.0, 7.5),
        alert: smoothstep(7.7, 8.0, time),
        attack: 3.0 * progress(10.0, 12.5, time),
        recoil: Recoil::head_on(40.0 * (time - 12.7)),
        fallen: progress(13.6, 14.3, time),
    };
    joints(kind, &posture)
}
