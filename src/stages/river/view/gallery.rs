//! The river's models in the gallery. Creatures run through their animations.

use crate::art::Builder;
use crate::art::palette::DAWN;
use crate::frame::Prop;
use crate::math::{Seed, smoothstep, wave};
use crate::stages::river::art::salmon::Livery;
use crate::stages::river::art::{angler, bear, eagle, heron, pike, salmon, scenery, seal, skyline};
use crate::view::showcase::{Creature, Scenery, Showcase, behind};
use glam::{Mat4, Vec3, vec2, vec3};

pub const SHOWCASE: Showcase = Showcase { atmosphere: DAWN, backdrop, creatures: &CREATURES, scenery: &SCENERY };

const CREATURES: [Creature; 12] = [
    Creature { name: "salmon", piece: || salmon::piece(Livery::Red), pose: swim, room: [1.0, 0.5] },
    Creature { name: "gold-salmon", piece: || salmon::piece(Livery::Gold), pose: swim, room: [1.0, 0.5] },
    Creature { name: "wild-salmon", piece: || salmon::piece(Livery::Wild), pose: swim, room: [1.0, 0.5] },
    Creature { name: "bear", piece: bear::piece, pose: fish, room: [4.4, 0.0] },
    Creature { name: "old-bear", piece: bear::old_piece, pose: fish, room: [4.4, 0.0] },
    Creature {
        name: "seal",
        piece: seal::piece,
        pose: |it| seal::joints(it, during(it, 2.0, 4.0), during(it, 5.0, 6.0)),
        room: [2.0, 0.8],
    },
    Creature { name: "pike", piece: pike::piece, pose: |it| pike::joints(it, during(it, 3.0, 5.0)), room: [2.2, 0.8] },
    Creature { name: "wading-heron", piece: heron::piece, pose: stab, room: [4.2, 0.0] },
    Creature { name: "eagle", piece: eagle::piece, pose: hunt, room: [3.2, 1.5] },
    Creature { name: "angler", piece: || angler::piece(0), pose: cast, room: [3.2, 0.0] },
    Creature { name: "red-angler", piece: || angler::piece(1), pose: cast, room: [3.2, 0.0] },
    Creature { name: "blue-angler", piece: || angler::piece(2), pose: cast, room: [3.2, 0.0] },
];

const SCENERY: [Scenery; 18] = [
    ("trees", trees),
    ("plants", plants),
    ("boulder", |b| scenery::boulder(b, 1.4, 1.5)),
    ("log-jam", |b| scenery::log_jam(b, 8.0)),
    ("timber-bridge", |b| scenery::bridge(b, 22.0, [-4.5, 4.5])),
    ("nest", scenery::nest),
    ("checkpoint", |b| scenery::gate(b, 16.0)),
    ("spring-shrine", scenery::shrine),
    ("lighthouse", scenery::lighthouse),
    ("boat", scenery::boat),
    ("cabin", scenery::cabin),
    ("mill", scenery::mill),
    ("mill-wheel", |b| b.at(Vec3::Y, scenery::wheel)),
    ("net", |b| scenery::net(b, 4.0)),
    ("beaver-dam", |b| scenery::dam(b, vec2(4.0, 1.0))),
    ("beaver-lodge", |b| scenery::lodge(b, vec2(5.0, 5.0))),
    ("lily-raft", |b| scenery::raft(b, vec2(4.0, 3.0))),
    ("hook", scenery::hook),
];

fn backdrop(seed: Seed) -> Vec<Prop> {
    behind(&skyline(seed), 0.0)
}

/// Rises to 1 at `from` seconds into an eight-second round, and falls again after `until`.
fn during(seconds: f32, from: f32, until: f32) -> f32 {
    smoothstep(from - 0.4, from, seconds % 8.0) - smoothstep(until, until + 0.5, seconds % 8.0)
}

fn swim(seconds: f32) -> Vec<Mat4> {
    salmon::joints(1.7 * seconds, during(seconds, 2.0, 4.0), during(seconds, 5.0, 7.0) * wave(0.4 * seconds))
}

fn fish(seconds: f32) -> Vec<Mat4> {
    let prey = vec3(1.5 * wave(0.03 * seconds), 0.0, -2.5).normalize() * 2.9;
    bear::joints(seconds, during(seconds, 3.0, 5.5), Some((prey, during(seconds, 5.0, 6.0))))
}

fn hunt(seconds: f32) -> Vec<Mat4> {
    eagle::joints(1.3 * seconds, during(seconds, 2.0, 3.5), during(seconds, 4.5, 5.3), during(seconds, 6.0, 7.2))
}

fn stab(seconds: f32) -> Vec<Mat4> {
    heron::joints(seconds, during(seconds, 3.0, 5.5), during(seconds, 5.0, 6.0), 3.0)
}

fn cast(seconds: f32) -> Vec<Mat4> {
    angler::joints(seconds, during(seconds, 2.0, 3.5), during(seconds, 6.0, 7.0) - during(seconds, 4.7, 5.5))
}

fn trees(b: &mut Builder) {
    let kinds: [fn(&mut Builder, f32); 4] = [scenery::far_pine, scenery::pine, scenery::maple, scenery::birch];
    for (x, tree) in [-6.5, -2.5, 2.5, 6.5].into_iter().zip(kinds) {
        b.at(Vec3::X * x, |b| tree(b, 8.0));
    }
}

fn plants(b: &mut Builder) {
    let back: [fn(&mut Builder); 4] =
        [|b| scenery::shrub(b, 0.9), scenery::reeds, |b| scenery::weed(b, 1.6), |b| scenery::stone(b, 0.7)];
    let front: [fn(&mut Builder); 3] = [scenery::flowers, scenery::lily_pads, scenery::pebbles];
    for (x, build) in [-2.6, -0.8, 0.8, 2.6].into_iter().zip(back) {
        b.at(vec3(x, 0.0, -1.2), build);
    }
    for (x, build) in [-2.3, 0.0, 2.3].into_iter().zip(front) {
        b.at(vec3(x, 0.0, 1.2), build);
    }
}
