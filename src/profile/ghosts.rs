//! Ghosts: the recorded path of the best run on a seed.

use super::ranking::{self, Ranked};
use super::slots::{self, Saved};
use super::{Outcome, Store, is_ranked};
use crate::files::migration::Migrations;
use crate::game::Game;
use crate::sim::{RULES_VERSION, Ticks};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::{DVec3, IVec3};
use serde::{Deserialize, Serialize};

/// Ticks between samples. It is part of the format.
pub const STEP: Ticks = 10;
/// Twenty minutes; a longer run's ghost stops there.
pub const MAX_SAMPLES: usize = 7200;
/// Metres that a coordinate is rounded to.
const GRAIN: f64 = 1.0 / 16.0;

/// A run to race against.
#[derive(Clone, Debug)]
pub struct Ghost {
    /// The run's result.
    pub outcome: Outcome,
    /// Ticks between its places.
    pub step: Ticks,
    /// Its feet, in metres from the start, whatever the origin's shifts.
    pub places: Vec<DVec3>,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    outcome: Outcome,
    path: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    spare: bool,
}

impl Ranked for Packed {
    const PLACES: usize = 24;

    fn outcome(&self) -> Outcome {
        self.outcome.clone()
    }

    fn is_spare(&mut self) -> &mut bool {
        &mut self.spare
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Ghosts {
    ghosts: Vec<Packed>,
}

impl Saved for Ghosts {
    const KEY: &str = "headwater.ghosts";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        ranking::merge(&mut self.ghosts, other.ghosts);
    }
}

/// Keeps a run's path, if it is the best on its seed.
pub fn keep(store: &mut impl Store, outcome: Outcome, path: &[DVec3]) {
    let ghost = Packed { outcome, path: pack(path), spare: false };
    slots::update(store, |Ghosts { ghosts }| ranking::enter(ghosts, ghost));
}

/// The ghost for a game's mode and seed. Prefers the current rules, then the same assistance as the game.
pub fn find(store: &impl Store, game: &Game) -> Option<Ghost> {
    let options = Some(game.options()).filter(|options| is_ranked(options))?;
    let is_here =
        |Packed { outcome, .. }: &Packed| outcome.mode == game.options().mode() && outcome.seed == options.seed;
    let here = slots::merged::<Ghosts>(store).ghosts.into_iter().filter(is_here);
    here.filter_map(|Packed { outcome, path, .. }| Some(Ghost { outcome, step: STEP, places: unpack(&path)? }))
        .max_by_key(|Ghost { outcome, .. }| {
            (outcome.rules == RULES_VERSION, outcome.assisted == options.is_easy, outcome.rules)
        })
}

/// Base64 of each coordinate's change, in grains, as a zigzag LEB128 number.
fn pack(path: &[DVec3]) -> String {
    let (mut bytes, mut last) = (Vec::new(), IVec3::ZERO);
    for place in path.iter().map(|place| (*place / GRAIN).round().as_ivec3()) {
        for change in place.wrapping_sub(last).to_array() {
            let mut rest = ((change << 1) ^ (change >> 31)) as u32;
            while rest >= 0x80 {
                bytes.push(rest as u8 | 0x80);
                rest >>= 7;
            }
            bytes.push(rest as u8);
        }
        last = place;
    }
    STANDARD.encode(bytes)
}

fn unpack(text: &str) -> Option<Vec<DVec3>> {
    let bytes = STANDARD.decode(text).ok()?;
    let number = |bytes: &[u8]| {
        let zigzag = bytes.iter().rev().fold(0, |high: u32, byte| high << 7 | u32::from(byte & 0x7F));
        (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
    };
    let changes: Vec<i32> = bytes.split_inclusive(|byte| *byte < 0x80).map(number).collect();
    let (steps, rest) = changes.as_chunks::<3>();
    let places = steps.iter().scan(IVec3::ZERO, |place, step| {
        *place = place.wrapping_add(IVec3::from(*step));
        Some(place.as_dvec3() * GRAIN)
    });
    (rest.is_empty() && !steps.is_empty()).then(|| places.collect())
}
