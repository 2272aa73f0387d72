//! The highlands' models in the gallery. Wardens wake, strike, walk, reel and break.

use crate::art::Builder;
use crate::art::biped::Recoil;
use crate::art::palette::NOON;
use crate::frame::Prop;
use crate::math::{Seed, progress, smoothstep};
use crate::stages::highlands::art::warden::{Posture, joints, piece};
use crate::stages::highlands::art::{scenery, skyline};
use crate::stages::highlands::sim::WardenKind::{self as Kind, *};
use crate::view::showcase::{Creature, Scenery, Showcase, behind};
use glam::{Mat4, Vec3, vec3};

pub const SHOWCASE: Showcase = Showcase { atmosphere: NOON, backdrop, creatures: &CREATURES, scenery: &SCENERY };

const CREATURES: [Creature; 11] = [
    Creature { name: "blade-warden", piece: || piece(Blade), pose: |time| settings(Blade, time), room: [3.0, 0.0] },
    Creature { name: "caster-warden", piece: || piece(Caster), pose: |time| settings(Caster, time), room: [3.3, 0.0] },
    Creature { name: "heavy-warden", piece: || piece(Heavy), pose: |time| settings(Heavy, time), room: [4.7, 0.0] },
    Creature { name: "shield-warden", piece: || piece(Shield), pose: |time| settings(Shield, time), room: [3.0, 0.0] },
    Creature { name: "kite-warden", piece: || piece(Kite), pose: |time| settings(Kite, time), room: [3.3, 0.0] },
    Creature {
        name: "spinner-warden",
        piece: || piece(Spinner),
        pose: |time| settings(Spinner, time),
        room: [3.3, 0.0],
    },
    Creature { name: "ram-warden", piece: || piece(Ram), pose: |time| settings(Ram, time), room: [3.8, 0.0] },
    Creature { name: "thief", piece: || piece(Thief), pose: |time| settings(Thief, time), room: [3.2, 0.0] },
    Creature { name: "kiln-king", piece: || piece(KilnKing), pose: |time| settings(KilnKing, time), room: [6.8, 0.0] },
    Creature { name: "duellist", piece: || piece(Duellist), pose: |time| settings(Duellist, time), room: [4.6, 0.0] },
    Creature { name: "phoenix", piece: || piece(Phoenix), pose: |time| settings(Phoenix, time), room: [5.6, 0.0] },
];

const SCENERY: [Scenery; 19] = [
    ("bloom", scenery::bloom),
    ("wind-ring", scenery::wind_ring),
    ("fire-jar", scenery::fire_jar),
    ("relic", scenery::idol),
    ("sluice", scenery::sluice),
    ("giant", scenery::giant),
    ("ruins", ruins),
    ("gateway", scenery::gateway),
    ("hoodoos", hoodoos),
    ("bent-trees", trees),
    ("ground-cover", cover),
    ("fossil", scenery::bones),
    ("cairn", scenery::cairn),
    ("sealed-spring", |b| spring(b, scenery::seal)),
    ("freed-spring", |b| spring(b, scenery::pool)),
    ("floating-stone", scenery::stone),
    ("vent", scenery::vent),
    ("city-gate", gate),
    ("cloud", sky),
];

fn backdrop(seed: Seed) -> Vec<Prop> {
    behind(&skyline(seed), 40.0)
}

/// A looping demo of all a warden's animations.
fn settings(kind: Kind, seconds: f32) -> Vec<Mat4> {
    const PACE: f32 = 2.0;
    let time = seconds % 12.0;
    let walking = smoothstep(5.0, 5.2, time) - smoothstep(8.0, 8.2, time);
    let posture = Posture {
        seconds,
        awake: progress(0.3, 1.1, time),
        walked: PACE * time,
        pace: Vec3::NEG_Z * PACE * walking,
        attack: 3.0 * progress(1.5, 4.5, time),
        recoil: Recoil::head_on(40.0 * (time - 8.5)),
        broken: progress(10.0, 11.0, time),
    };
    joints(kind, &posture)
}

fn spring(b: &mut Builder, state: fn(&mut Builder)) {
    scenery::basin(b);
    state(b);
}

fn ruins(b: &mut Builder) {
    for (x, height) in [(-4.0, 6.0), (-1.5, 4.0), (1.5, 2.8), (4.0, 1.2)] {
        b.at(vec3(x, 0.0, -1.5), |b| scenery::pillar(b, height));
    }
    b.at(vec3(-2.5, 0.0, 1.5), |b| scenery::wall(b, 5.0, 2.2));
    b.at(vec3(2.5, 0.0, 1.5), |b| scenery::wall(b, 3.0, 1.0));
}

fn hoodoos(b: &mut Builder) {
    for (x, radius, height) in [(-4.0, 1.4, 7.0), (0.0, 2.3, 2.6), (3.4, 0.9, 1.0), (5.4, 1.0, 3.5)] {
        b.at(Vec3::X * x, |b| scenery::boulder(b, radius, height));
    }
}

fn trees(b: &mut Builder) {
    for (x, height, is_green) in [(-7.0, 7.0, false), (0.0, 4.0, true), (5.0, 8.0, true)] {
        b.at(Vec3::X * x, |b| {
            scenery::tree(b, height);
            if is_green {
                scenery::crown(b, height);
            }
        });
    }
}

fn cover(b: &mut Builder) {
    let back: [fn(&mut Builder); 4] = [scenery::agave, |b| scenery::scrub(b, 0.8), scenery::urn, scenery::rubble];
    let front: [fn(&mut Builder); 4] = [scenery::tuft, scenery::flowers, scenery::grass, scenery::flowers];
    for (z, row) in [(-1.0, back), (1.0, front)] {
        for (x, build) in [-2.4, -0.8, 0.8, 2.4].into_iter().zip(row) {
            b.at(vec3(x + 0.4 * z, 0.0, z), build);
        }
    }
}

fn gate(b: &mut Builder) {
    scenery::city_gate(b);
    b.both_sides(|b, _| b.turned(Vec3::NEG_X * 4.0, 20.0, scenery::gate_leaf));
}

fn sky(b: &mut Builder) {
    scenery::cloud(b, 10.0);
    b.at(vec3(6.0, 7.0, 3.0), scenery::bird);
}
