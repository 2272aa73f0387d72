//! The settings of the tower.

mod fittings;
mod guards;

pub use fittings::{Fittings, Kit};
pub use guards::{Senses, Watch, Weights};

use super::storey::{DRAWN_THEMES, PIECES, THEMES};
use super::tuning::{FURTHEST_SIGHT, UNIT};
use crate::sim::Playlist;
use crate::sim::settings::{Correction, Setting, Tunable};
use serde::Serialize;

/// Metres a second of the fastest flood.
const TORRENT: f32 = 0.5;
/// Seconds that the flood must leave for a floor. A hero who runs straight for every way up then just stays ahead.
const FLOOR_SECONDS: f32 = 5.4;
/// Seconds more for each unit of the floor's crossing.
const UNIT_SECONDS: f32 = 0.52;

/// What the Workshop can change. The help in [`Tunable::settings`] says what each field does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Params {
    pub pieces: Playlist,
    pub storeys: Mix,
    /// The odds of each theme but the rest's.
    pub themes: [f32; DRAWN_THEMES],
    pub fixtures: Fittings,
    pub tools: Kit,
    pub guards: Watch,
    pub senses: Senses,
    pub behaviours: Weights,
    pub flood: Flood,
}

/// What storeys are made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Mix {
    pub extra_stairs: f32,
    pub left_handed: f32,
    pub lifts: f32,
    pub crossing: usize,
    pub shortest_room: u32,
    pub longest_room: u32,
    pub doors: f32,
    pub ajar: f32,
    pub set_pieces: f32,
}

/// How fast the water rises.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each setting has its help")]
pub struct Flood {
    pub speed: f32,
    pub gain: f32,
    pub top_speed: f32,
    pub rest_every: u32,
}

impl Default for Params {
    fn default() -> Self {
        let (pieces, storeys, fixtures, tools, guards, senses, behaviours, flood) = Default::default();
        Self { pieces, storeys, themes: [1.0; DRAWN_THEMES], fixtures, tools, guards, senses, behaviours, flood }
    }
}

impl Params {
    /// Whether a floor is a rest. A list of set pieces has none.
    pub fn is_rest(&self, floor: u32) -> bool {
        self.pieces.is_empty() && floor > 1 && floor.is_multiple_of(self.flood.rest_every)
    }

    /// The chance of a set piece where one fits. Zero with a custom mix, which set pieces would override.
    pub fn piece_chance(&self) -> f32 {
        let (Self { storeys, guards, .. }, usual) = (self, Self::default());
        let is_usual = *storeys == Mix { set_pieces: storeys.set_pieces, ..usual.storeys }
            && (guards.odds, guards.from) == (usual.guards.odds, usual.guards.from);
        if is_usual { storeys.set_pieces } else { 0.0 }
    }
}

impl Default for Mix {
    fn default() -> Self {
        Self {
            extra_stairs: 0.75,
            left_handed: 0.5,
            lifts: 0.3,
            crossing: 6,
            shortest_room: 2,
            longest_room: 4,
            doors: 0.72,
            ajar: 0.4,
            set_pieces: 0.7,
        }
    }
}

impl Default for Flood {
    fn default() -> Self {
        Self { speed: 0.07, gain: 0.007, top_speed: 0.38, rest_every: 5 }
    }
}

impl Flood {
    /// Metres a second once the hero has reached a floor.
    pub fn speed_at(&self, floor: u32) -> f32 {
        (self.speed + self.gain * (floor - 1) as f32).min(self.top_speed)
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::number("speed", &mut self.speed, 0.0..=TORRENT)
                .unit("m/s")
                .help("How fast the water rises at first. A floor is 4 m high."),
            Setting::number("gain", &mut self.gain, 0.0..=0.1)
                .label("Faster each floor")
                .unit("m/s")
                .help("How much faster it rises for each floor that you reach."),
            Setting::number("topSpeed", &mut self.top_speed, 0.0..=TORRENT)
                .unit("m/s")
                .help("The fastest that it rises, unless you have left it far behind."),
            Setting::whole("restEvery", &mut self.rest_every, 0..=20).unit("floors").help(
                "How often a floor is a rest, with a fountain and no guards, where the water waits. At 0 none is.",
            ),
        ]
    }
}

impl Mix {
    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::number("extraStairs", &mut self.extra_stairs, 0.0..=2.0)
                .unit("flights")
                .help("Flights besides the first, on average, on a floor where no lift starts."),
            Setting::number("leftHanded", &mut self.left_handed, 0.0..=1.0)
                .label("Stairs to the left")
                .help("The chance that a flight rises to the left, along the wall."),
            Setting::number("lifts", &mut self.lifts, 0.0..=1.0)
                .label("Lift chance")
                .help("The chance that a lift starts on a floor with no shaft."),
            Setting::whole("crossing", &mut self.crossing, 2..=12)
                .label("Walk to the stairs")
                .unit("units")
                .help("How far the ways up keep from the wells where you arrive, if there is room. A unit is 4 m."),
            Setting::whole("shortestRoom", &mut self.shortest_room, 1..=8)
                .unit("units")
                .help("The shortest back room, unless a shaft or the outer wall cuts it short."),
            Setting::whole("longestRoom", &mut self.longest_room, 1..=8)
                .unit("units")
                .help("The longest back room. From 3 up, a room can have a door at each end."),
            Setting::number("doors", &mut self.doors, 0.0..=1.0)
                .label("Rooms with doors")
                .help("The chance that a room has doors and is not sealed. Each floor has at least one that does."),
            Setting::number("ajar", &mut self.ajar, 0.0..=1.0)
                .label("Doors left open")
                .help("The chance that a door stands open, with drops behind it and guards walking in."),
            Setting::number("setPieces", &mut self.set_pieces, 0.0..=1.0).help(
                "The chance that a floor is a set piece, where one fits. None comes if the other settings of storeys or the kinds of guard are changed.",
            ),
        ]
    }
}

impl Tunable for Params {
    const PRESETS: &str = include_str!("presets.json");

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let odds = THEMES.iter().zip(&mut self.themes);
        let themes = odds.map(|(row, odds)| Setting::number(row.name, odds, 0.0..=10.0).help(row.help)).collect();
        vec![
            Setting::pieces(&mut self.pieces, PIECES.iter().map(|piece| piece.name)),
            Setting::group("storeys", self.storeys.settings()).help("The mix of stairs, lifts, rooms and doors."),
            Setting::group("themes", themes).help("The odds of each theme, and so of its rule."),
            Setting::group("fixtures", self.fixtures.settings()).help("The lamps, and what else there is to use."),
            Setting::group("tools", self.tools.settings()).help("The spirit's drops, and its mist."),
            Setting::group("guards", self.guards.settings()).help("How many guards there are, and of which kinds."),
            Setting::group("senses", self.senses.settings()).help("How guards notice you."),
            Setting::group("behaviours", self.behaviours.settings()).help("The weight of each thing that guards do."),
            Setting::group("flood", self.flood.settings()).help("The water that rises behind you."),
        ]
    }

    fn mend(&mut self) -> Vec<Correction> {
        let Self { storeys, guards, senses, flood, .. } = self;
        let corrections = [
            raise(&mut storeys.longest_room, storeys.shortest_room, "storeys.longestRoom", "the shortest room"),
            raise(&mut guards.most, guards.first, "guards.most", "the guards of the first floor"),
            guards.mend_kinds(),
            // A sum that is over only by rounding is left alone.
            (senses.sight + senses.sight_gained > FURTHEST_SIGHT + 1e-4).then(|| {
                senses.sight_gained = ((FURTHEST_SIGHT - senses.sight) * 100.0 + 1e-3).floor() / 100.0;
                let why =
                    format!("Cut to {} m, or guards would see you from outside the picture.", senses.sight_gained);
                Correction::new("senses.sightGained", &why)
            }),
            slow(&mut flood.speed, storeys.crossing, "flood.speed"),
            slow(&mut flood.top_speed, storeys.crossing, "flood.topSpeed"),
            raise(&mut flood.top_speed, flood.speed, "flood.topSpeed", "the speed at first"),
        ];
        corrections.into_iter().flatten().collect()
    }
}

/// Slows a flood that nobody could outrun over floors with this `crossing`.
fn slow(speed: &mut f32, crossing: usize, path: &str) -> Option<Correction> {
    let most = (100.0 * UNIT / (FLOOR_SECONDS + UNIT_SECONDS * crossing as f32)).floor() / 100.0;
    (*speed > most).then(|| {
        *speed = most;
        Correction::new(
            path,
            &format!("Slowed to {most} m/s, the most that can be outrun with a crossing of {crossing}."),
        )
    })
}

/// Raises the upper end of a pair to its lower end, which is called `what`.
fn raise<T: PartialOrd + std::fmt::Display + Copy>(high: &mut T, low: T, path: &str, what: &str) -> Option<Correction> {
    (*high < low).then(|| {
        *high = low;
        Correction::new(path, &format!("Raised to {low}, as it cannot be less than {what}."))
    })
}
