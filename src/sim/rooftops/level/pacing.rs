//! Stretches of calm and of hard going, so that a run has a rhythm.
//!
//! A stretch is a few bars of two or three rows, and its threats fall on each bar's first row, the
//! beat. Calm is earned: it comes only while the level has been forcing its quota of moves, so no
//! run of luck leaves a seed dull.

use super::Obstacle::{self, Beam, Blocker, Hurdle};
use crate::math::Stream;
use crate::sim::rooftops::tuning::{ROW_LENGTH, speed_at};
use serde::Serialize;

/// Moves a minute that the level aims to force.
const QUOTA: f32 = 34.0;
/// The most moves by which the level counts as ahead of its quota.
const MOST_CREDIT: f32 = 4.0;
/// Moves behind the quota from which a gauntlet may follow a gauntlet.
const DEEP_DEBT: f32 = -3.0;
/// The row from which the quota counts: near the end of the first minute.
const FULL_PACE: i32 = 70;

/// The character of a stretch of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Mood {
    /// Flat and empty: a breath, and a look at the view.
    Calm,
    /// Walls, ramps and corridors, with every threat on the beat.
    Climb,
    /// The same, with obstacles between the beats as well.
    Chase,
    /// One bar in which the lanes come level, as a lane in a trench can hold few obstacles.
    Gather,
    /// Flat, with lines of obstacles in quick succession.
    Gauntlet,
}

/// What a mood asks of the generator.
#[derive(Clone, Copy)]
pub struct Style {
    /// The fewest and most bars in the stretch.
    bars: [u32; 2],
    /// Rows in a bar.
    pub bar: u32,
    /// The chance that a lane rises on the beat.
    pub rises: f32,
    /// The chance that a lane steps up or down just after the beat.
    pub steps: f32,
    /// Whether every lane steps to one height instead.
    pub gathers: bool,
    /// The obstacles to draw from; with none, the timers stop.
    pub kinds: &'static [Obstacle],
    /// The chance that an obstacle matches its neighbour, as a line of one kind is read at a glance.
    pub matches: f32,
    /// Whether one obstacle follows another as soon as it may, rather than on the beat.
    pub hurries: bool,
}

impl Mood {
    fn style(self) -> Style {
        let plain = Style {
            bars: [1, 1],
            bar: 3,
            rises: 0.0,
            steps: 0.0,
            gathers: false,
            kinds: &[Hurdle, Hurdle, Beam, Blocker],
            matches: 0.45,
            hurries: false,
        };
        // Among changing heights beams come by themselves, wherever nothing else is seen in time.
        let awkward = Style { kinds: &[Hurdle, Hurdle, Hurdle, Blocker], matches: 0.0, ..plain };
        match self {
            Self::Calm => Style { bar: 4, kinds: &[], ..plain },
            Self::Climb => Style { bars: [4, 6], rises: 0.75, steps: 0.7, ..plain },
            Self::Chase => Style { bars: [6, 9], rises: 0.65, steps: 0.5, hurries: true, ..awkward },
            Self::Gather => Style { gathers: true, ..plain },
            Self::Gauntlet => Style { bars: [4, 6], bar: 2, matches: 0.3, ..plain },
        }
    }

    /// The moods that may follow at `row`, given the moves by which the level is ahead of its quota.
    fn sequels(self, row: i32, credit: f32) -> &'static [Self] {
        match self {
            Self::Calm if row < FULL_PACE / 2 => &[Self::Climb],
            Self::Calm => &[Self::Chase],
            Self::Gauntlet if credit < DEEP_DEBT => &[Self::Gauntlet, Self::Chase],
            Self::Gauntlet if credit < 0.0 => &[Self::Chase],
            Self::Gauntlet => &[Self::Calm],
            Self::Chase if credit > 0.0 => &[Self::Gauntlet, Self::Chase, Self::Chase],
            Self::Climb | Self::Chase | Self::Gather => &[Self::Gauntlet],
        }
    }
}

/// What is asked of one row.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The style of its stretch.
    pub style: Style,
    /// Rows since the beat.
    pub since_beat: u32,
}

/// The stretch being generated.
#[derive(Clone, Debug, Serialize)]
pub struct Pacing {
    mood: Mood,
    rows_left: u32,
    /// Moves by which the level is ahead of its quota.
    credit: f32,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { mood: Mood::Calm, rows_left: 0, credit: 0.0 }
    }
}

impl Pacing {
    /// Notes the moves that one more row has forced.
    pub fn count(&mut self, row: i32, forced: u32) {
        if row >= FULL_PACE {
            let due = QUOTA / 60.0 * ROW_LENGTH / speed_at(row);
            self.credit = (self.credit + forced as f32 - due).min(MOST_CREDIT);
        }
    }

    /// The pace of `row`, given whether the one before is a single broad roof.
    pub fn next(&mut self, row: i32, is_level: bool, random: &mut Stream) -> Pace {
        if self.rows_left == 0 {
            self.mood = match random.pick(self.mood.sequels(row, self.credit)) {
                Mood::Gauntlet if !is_level => Mood::Gather,
                mood => mood,
            };
            let Style { bars: [fewest, most], bar, .. } = self.mood.style();
            self.rows_left = bar * random.whole(fewest, most);
        }
        self.rows_left -= 1;
        let style = self.mood.style();
        Pace { style, since_beat: style.bar - 1 - self.rows_left % style.bar }
    }
}
