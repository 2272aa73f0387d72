//! Stretches of calm and of hard going, so that a run has a rhythm.
//!
//! A stretch is a few bars of a few rows, and its threats fall on each bar's first row, the beat. A calm comes only
//! while the level is meeting its quota of forced moves, so no seed is dull by chance.

use super::Opening;
use crate::math::Stream;
use crate::stages::rooftops::sim::Params;
use crate::stages::rooftops::sim::params::Stretch;
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use serde::Serialize;

/// Rows in which the lanes come level: the beat, the step, and one to land on.
const GATHERING: u32 = 3;
/// Seconds that a jump takes, with the time to make ready for another.
const SHORTEST_BAR: f32 = 0.97;
/// The fewest rows between two set pieces: usually, and in a level that is deep in debt.
const BETWEEN_PIECES: [u32; 2] = [8, 30];

/// The character of a stretch of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Phrase {
    /// Flat and empty: a rest, and a look at the view.
    Calm,
    /// Walls, ramps and corridors, with every threat on the beat.
    Climb,
    /// A climb with obstacles between the beats as well.
    Chase,
    /// One bar in which the lanes come level, as a lane in a trench can hold few obstacles.
    Gather,
    /// Flat, with lines of obstacles in quick succession.
    Gauntlet,
    /// A set piece, which has rows of its own.
    Piece,
}

impl Phrase {
    fn style(self, params: &Params) -> Stretch {
        let flat = Stretch { fewest_bars: 1, most_bars: 1, rises: 0.0, steps: 0.0, ..params.climb };
        match self {
            Self::Calm | Self::Piece => {
                Stretch { bar: params.pacing.calm_rows, hurdles: 0, beams: 0, blockers: 0, ..flat }
            }
            Self::Climb => params.climb,
            Self::Chase => params.chase,
            Self::Gather => Stretch { bar: GATHERING, ..flat },
            Self::Gauntlet => params.gauntlet,
        }
    }

    /// The phrases that may follow at `row`, given the moves by which the level is ahead of its quota.
    fn sequels(self, row: i32, credit: f32, params: &Params) -> Vec<Self> {
        let pacing = &params.pacing;
        let odds = |gauntlets, chases| [vec![Self::Gauntlet; gauntlets], vec![Self::Chase; chases]].concat();
        match self {
            Self::Calm | Self::Piece if past_opening(row, params) < pacing.climbs_for => vec![Self::Climb],
            Self::Calm | Self::Piece if credit >= -pacing.deep_debt => vec![Self::Chase],
            Self::Calm | Self::Piece => odds(pacing.gauntlet_repeats, 1),
            Self::Gauntlet if credit < -pacing.deep_debt => odds(pacing.gauntlet_repeats, 1),
            Self::Gauntlet if credit < 0.0 => vec![Self::Chase],
            Self::Gauntlet => vec![Self::Calm],
            Self::Chase if credit > 0.0 => odds(1, pacing.chase_repeats),
            Self::Climb | Self::Chase | Self::Gather => vec![Self::Gauntlet],
        }
    }
}

/// The fewest rows from one obstacle to the next at `row`. Any fewer, and the proof would ease every jump to a slide.
pub(super) fn shortest_bar(row: i32, params: &Params) -> u32 {
    libm::ceilf(SHORTEST_BAR * params.speed.at(row) / ROW_LENGTH) as u32
}

/// Metres from the end of the opening to `row`.
fn past_opening(row: i32, params: &Params) -> f32 {
    (row - Opening::spaced(params).end()) as f32 * ROW_LENGTH
}

/// What is asked of one row.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The style of its stretch.
    pub(super) style: Stretch,
    /// Whether every lane steps to one height after the beat.
    pub gathers: bool,
    /// Rows since the beat.
    pub since_beat: u32,
}

/// The stretch being generated.
#[derive(Clone, Debug, Serialize)]
pub struct Pacing {
    phrase: Phrase,
    rows_left: u32,
    /// Rows in each of its bars.
    bar: u32,
    /// Rows since the opening, or the last set piece.
    since_piece: u32,
    /// Moves by which the level is ahead of its quota.
    credit: f32,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { phrase: Phrase::Calm, rows_left: 0, bar: 1, since_piece: 0, credit: 0.0 }
    }
}

impl Pacing {
    /// Notes the moves that one more row has forced.
    pub fn count(&mut self, row: i32, forced: u32, params: &Params) {
        if past_opening(row, params) >= params.pacing.warm_up {
            let due = params.quota(row) / 60.0 * ROW_LENGTH / params.speed.at(row);
            self.credit = (self.credit + forced as f32 - due).min(params.pacing.most_credit);
        }
    }

    /// Whether a set piece may come: between two stretches, not soon after the last, and not in place of a calm that has
    /// been earned. A level that is deep in debt waits longer.
    pub fn has_room_for_piece(&self, params: &Params) -> bool {
        let is_calm_due = self.phrase == Phrase::Gauntlet && self.credit >= 0.0;
        let least = BETWEEN_PIECES[usize::from(self.credit < -params.pacing.deep_debt)];
        self.rows_left == 0 && self.since_piece >= least && !is_calm_due
    }

    /// Notes that a set piece comes before the next stretch.
    pub fn begin_piece(&mut self) {
        (self.phrase, self.rows_left, self.since_piece) = (Phrase::Piece, 0, 0);
    }

    /// Ends the stretch at a district's threshold, which is a calm of its own.
    pub fn rest(&mut self) {
        (self.phrase, self.rows_left) = (Phrase::Calm, 0);
    }

    /// The pace of `row`, given whether the one before is a single broad roof.
    pub fn next(&mut self, row: i32, is_level: bool, params: &Params, random: &mut Stream) -> Pace {
        if self.rows_left == 0 {
            self.phrase = match random.pick(&self.phrase.sequels(row, self.credit, params)) {
                Phrase::Gauntlet if !is_level => Phrase::Gather,
                phrase => phrase,
            };
            let Stretch { fewest_bars, most_bars, bar, .. } = self.phrase.style(params);
            self.bar = bar.max(shortest_bar(row, params));
            self.rows_left = self.bar * random.whole(fewest_bars, most_bars);
        }
        (self.rows_left, self.since_piece) = (self.rows_left - 1, self.since_piece + 1);
        let style = Stretch { bar: self.bar, ..self.phrase.style(params) };
        Pace { style, gathers: self.phrase == Phrase::Gather, since_beat: style.bar - 1 - self.rows_left % style.bar }
    }
}
