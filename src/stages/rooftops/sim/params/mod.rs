//! The settings of the rooftops. Each field's help says what it does.

mod city;
mod stretches;

pub(super) use stretches::{Drops, Roofs, Stretch};

use super::level::PIECES;
use super::tuning::{REACTION, ROW_LENGTH};
use crate::math::progress;
use crate::sim::Playlist;
use crate::sim::settings::{Correction, Setting, Tunable};
use city::{City, Pickups, Threats};
use serde::Serialize;
use std::ops::RangeInclusive;
use stretches::Rhythm;

/// Seconds for which a threat must be in view at top speed: time to react, and then to jump it.
const LEAST_NOTICE: f32 = REACTION + 0.9;
/// Metres of run that each metre a second of speed must take to gain. The proof times a move at
/// the speed of the row where it starts, so the next row must not be much faster.
const RUN_UP: f32 = 100.0;

/// What the Workshop can change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Params {
    /// Lanes side by side.
    pub lanes: usize,
    /// How fast the runner goes.
    pub speed: Speed,
    /// Where the world sinks out of view.
    pub pop_up: PopUp,
    /// The only set pieces of the run, if it is just those.
    pub pieces: Playlist,
    pub(super) roofs: Roofs,
    pub(super) pacing: Rhythm,
    pub(super) climb: Stretch,
    pub(super) chase: Stretch,
    pub(super) gauntlet: Stretch,
    pub(super) drops: Drops,
    pub(super) city: City,
    pub(super) threats: Threats,
    pub(super) pickups: Pickups,
    /// The row of the gate that a journey's run leads up to. It is not a setting.
    pub gate: Option<i32>,
}

/// How the speed climbs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Speed {
    /// Metres a second. Under 8, a jump may be too short to be sure of clearing a hurdle.
    pub start: f32,
    /// Metres a second.
    pub top: f32,
    /// Metres from the start at which it stops climbing.
    pub reached_at: f32,
}

/// The pop-up bend.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PopUp {
    /// Metres ahead at which tiles begin to sink out of view; nothing further counts as seen.
    pub distance: f32,
    /// Metres sunk for each square metre of the excess.
    pub strength: f32,
}

impl Params {
    /// The lanes allowed.
    pub const LANES: RangeInclusive<usize> = 2..=7;

    /// The defaults, on this many lanes.
    pub fn with_lanes(lanes: usize) -> Self {
        Self { lanes, ..Self::default() }
    }

    /// Metres from the start at which the run is as hard as it gets.
    pub(super) fn hardest_at(&self) -> f32 {
        self.pacing.hardest_at
    }

    /// How hard the run is at a row, from its start (0) to its hardest (1).
    pub(super) fn heat(&self, row: i32) -> f32 {
        progress(0.0, self.hardest_at(), row as f32 * ROW_LENGTH)
    }

    /// The moves a minute that the level aims to force at a row.
    pub(super) fn quota(&self, row: i32) -> f32 {
        self.pacing.quota * (1.0 + self.pacing.quota_gain * self.heat(row))
    }

    /// The chance of a set piece between two stretches. Zero with a custom mix, which set pieces would override.
    pub(super) fn piece_chance(&self) -> f32 {
        let mix = |params: &Self| (params.roofs, params.climb, params.chase, params.gauntlet);
        if mix(self) == mix(&Self::default()) { self.pacing.set_pieces } else { 0.0 }
    }
}

impl Default for Params {
    fn default() -> Self {
        let climb = Stretch {
            fewest_bars: 4,
            most_bars: 6,
            bar: 3,
            rises: 0.95,
            steps: 0.7,
            hurdles: 2,
            beams: 1,
            blockers: 1,
            matches: 0.45,
            hurries: false,
        };
        // No weight for beams here: among changing heights they appear anyway, wherever nothing else is seen in time.
        let awkward = Stretch { hurdles: 3, beams: 0, matches: 0.0, hurries: true, ..climb };
        Self {
            lanes: 3,
            speed: Speed { start: 10.0, top: 29.0, reached_at: 10_000.0 },
            pop_up: PopUp { distance: 70.0, strength: 0.006 },
            pieces: Playlist::default(),
            roofs: Roofs {
                follows_neighbour: 0.6,
                steps_up: 0.6,
                double_rise: 0.05,
                cramped_rise: 0.15,
                spare_way_on: 0.08,
                ramp_over_door: 0.4,
                corridor_ends: 0.5,
            },
            pacing: Rhythm {
                quota: 27.2,
                quota_gain: 1.5,
                hardest_at: 5800.0,
                warm_up: 500.0,
                climbs_for: 1000.0,
                most_credit: 4.0,
                deep_debt: 2.0,
                chase_repeats: 2,
                gauntlet_repeats: 9,
                calm_rows: 4,
                obstacle_gap: 2,
                set_pieces: 0.8,
            },
            climb,
            chase: Stretch { fewest_bars: 6, most_bars: 9, rises: 0.95, steps: 0.35, ..awkward },
            gauntlet: Stretch { bar: 2, rises: 0.2, steps: 0.0, matches: 0.65, ..climb },
            drops: Drops { per_row: 4, run: 4, gap: 1, swing: 2 },
            city: City::default(),
            threats: [3; _],
            pickups: Pickups::default(),
            gate: None,
        }
    }
}

impl Tunable for Params {
    const PRESETS: &str = include_str!("../presets.json");

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let lanes = *Self::LANES.start() as u32..=*Self::LANES.end() as u32;
        vec![
            Setting::whole("lanes", &mut self.lanes, lanes).help("Lanes side by side."),
            Setting::pieces(&mut self.pieces, PIECES.iter().map(|piece| piece.name)),
            Setting::group("speed", self.speed.settings()).help("How fast you run."),
            Setting::group("popUp", self.pop_up.settings())
                .label("Horizon")
                .help("How the city rises over the horizon."),
            Setting::group("roofs", self.roofs.settings()).help("Walls, ramps and corridors, in every stretch."),
            Setting::group("pacing", self.pacing.settings()).help("Which stretch follows which."),
            Setting::group("climb", self.climb.settings()).help("The gentle stretch that a run begins with."),
            Setting::group("chase", self.chase.settings()).help("The usual stretch: changing heights, and obstacles."),
            Setting::group("gauntlet", self.gauntlet.settings()).help("A stretch of obstacles that starts level."),
            Setting::group("drops", self.drops.settings()).help("The trail of drops along a safe route."),
            Setting::group("city", self.city.settings()).label("Districts").help("Their order, length and rules."),
            Setting::group("threats", city::threat_settings(&mut self.threats)).help("The districts' own obstacles."),
            Setting::group("pickups", self.pickups.settings()).help("Pearls and powers."),
        ]
    }

    fn mend(&mut self) -> Vec<Correction> {
        let mut corrections = Vec::new();
        let mut raise = |setting: &str, value: &mut f32, least: f32, unit: &str, why: &str| {
            if *value < least {
                *value = least;
                corrections.push(Correction::new(setting, &format!("Raised to {least} {unit}: {why}.")));
            }
        };
        let Speed { start, top, reached_at } = &mut self.speed;
        raise("speed.top", top, *start, "m/s", "it cannot be under the start speed");
        let why = "any sooner, and the speed would change too much in the middle of a jump";
        raise("speed.reachedAt", reached_at, libm::roundf(RUN_UP * (*top - *start)), "m", why);
        let why = "any nearer, and at top speed a threat would show too late to react to";
        raise("popUp.distance", &mut self.pop_up.distance, libm::roundf(LEAST_NOTICE * *top), "m", why);

        for (name, stretch) in
            [("climb", &mut self.climb), ("chase", &mut self.chase), ("gauntlet", &mut self.gauntlet)]
        {
            if stretch.most_bars < stretch.fewest_bars {
                stretch.most_bars = stretch.fewest_bars;
                let why = format!("Raised to {} bars: it cannot be under the fewest.", stretch.most_bars);
                corrections.push(Correction { setting: format!("{name}.mostBars"), why });
            }
        }
        corrections
    }
}

impl Speed {
    /// Metres a second along this row. It climbs fast at first, and levels off at the top.
    pub fn at(self, row: i32) -> f32 {
        let to_go = 1.0 - progress(0.0, self.reached_at / ROW_LENGTH, row as f32);
        self.top - (self.top - self.start) * to_go * to_go * to_go
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::number("start", &mut self.start, 8.0..=30.0)
                .label("At the start")
                .unit("m/s")
                .help("The speed at the start."),
            Setting::number("top", &mut self.top, 8.0..=30.0)
                .label("Top speed")
                .unit("m/s")
                .help("The speed at which it levels off."),
            Setting::number("reachedAt", &mut self.reached_at, 200.0..=10_000.0)
                .label("Top speed after")
                .unit("m")
                .help("How long a run it takes to reach the top speed. Most is gained in the first half."),
        ]
    }
}

impl PopUp {
    /// Rows ahead at which the world has sunk by `depth` metres.
    pub fn rows_to_sink(self, depth: f32) -> i32 {
        libm::ceilf((self.distance + (depth / self.strength).sqrt()) / ROW_LENGTH) as i32
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::number("distance", &mut self.distance, 20.0..=120.0)
                .unit("m")
                .help("How far ahead the city starts to sink, and so how far off a threat can be seen."),
            Setting::number("strength", &mut self.strength, 0.002..=0.02)
                .label("Curvature")
                .unit("1/m")
                .help("How sharply the city curves away beyond that."),
        ]
    }
}
