//! Stretches of calm and of hard going, so that a run has a rhythm.

use crate::math::Stream;
use serde::Serialize;

/// The character of a stretch of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mood {
    /// Flat and empty: a breath, and a look at the view.
    Calm,
    /// A little of everything.
    Mixed,
    /// Walls, ramps and corridors.
    Climb,
    /// Flat, with obstacles right across.
    Gauntlet,
}

/// What a mood asks of the generator.
pub struct Pace {
    /// The fewest and most rows in the stretch.
    pub rows: [u32; 2],
    /// The chance a row that a lane changes height. Zero asks for a flat stretch.
    pub change: f32,
    /// The fewest and most rows on a lane's obstacle timer; `None` stops the timers.
    pub gap: Option<[u32; 2]>,
    /// The chance that a timer which fires sets off every other lane's too.
    pub volley: f32,
}

impl Mood {
    /// What this mood asks of the generator.
    pub fn pace(self) -> Pace {
        match self {
            Self::Calm => Pace { rows: [3, 4], change: 0.0, gap: None, volley: 0.0 },
            Self::Mixed => Pace { rows: [12, 20], change: 0.14, gap: Some([2, 4]), volley: 0.7 },
            Self::Climb => Pace { rows: [10, 16], change: 0.3, gap: Some([2, 5]), volley: 0.5 },
            Self::Gauntlet => Pace { rows: [8, 14], change: 0.0, gap: Some([2, 3]), volley: 0.95 },
        }
    }
}

/// Rows over which the timers shorten to their full pace: a little under a minute.
const WARM_UP_ROWS: i32 = 60;

/// The stretch being generated.
#[derive(Clone, Debug, Serialize)]
pub struct Pacing {
    mood: Mood,
    rows_left: u32,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { mood: Mood::Climb, rows_left: 10 }
    }
}

impl Pacing {
    /// The pace of the next row.
    pub fn next(&mut self, row: i32, random: &mut Stream) -> Pace {
        if self.rows_left == 0 {
            self.mood = random.pick(match self.mood {
                Mood::Calm => &[Mood::Mixed, Mood::Climb, Mood::Gauntlet],
                Mood::Mixed => &[Mood::Gauntlet, Mood::Gauntlet, Mood::Climb],
                Mood::Climb => &[Mood::Gauntlet, Mood::Gauntlet, Mood::Mixed],
                Mood::Gauntlet => &[Mood::Calm, Mood::Calm, Mood::Climb],
            });
            let [fewest, most] = self.mood.pace().rows;
            self.rows_left = random.whole(fewest, most);
        }
        self.rows_left -= 1;

        let pace = self.mood.pace();
        if row < WARM_UP_ROWS {
            return Pace { gap: pace.gap.map(|[fewest, most]| [fewest, most + 1]), volley: pace.volley * 0.6, ..pace };
        }
        pace
    }
}
