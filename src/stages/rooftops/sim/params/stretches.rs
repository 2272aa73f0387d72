//! The settings of the lane generator: its roofs, its pacing, each kind of stretch, and the drops.

use crate::sim::settings::Setting;
use serde::Serialize;

/// The chances that shape the roofs in every stretch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Roofs {
    pub follows_neighbour: f32,
    pub steps_up: f32,
    pub double_rise: f32,
    pub cramped_rise: f32,
    pub spare_way_on: f32,
    pub ramp_over_door: f32,
    pub corridor_ends: f32,
}

/// Which stretch follows which.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rhythm {
    pub quota: f32,
    pub quota_gain: f32,
    pub hardest_at: f32,
    pub warm_up: f32,
    pub climbs_for: f32,
    pub most_credit: f32,
    pub deep_debt: f32,
    pub chase_repeats: usize,
    pub gauntlet_repeats: usize,
    pub calm_rows: u32,
    pub obstacle_gap: u32,
    pub set_pieces: f32,
}

/// What one kind of stretch asks of the generator.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stretch {
    pub fewest_bars: u32,
    pub most_bars: u32,
    pub bar: u32,
    pub rises: f32,
    pub steps: f32,
    pub hurdles: usize,
    pub beams: usize,
    pub blockers: usize,
    pub matches: f32,
    pub hurries: bool,
}

/// The trail of drops.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Drops {
    pub per_row: u32,
    pub run: u32,
    pub gap: u32,
    pub swing: usize,
}

impl Roofs {
    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            chance("followsNeighbour", &mut self.follows_neighbour)
                .label("Broad buildings")
                .help("The chance that a lane steps with the level lane on its left, as one building."),
            chance("stepsUp", &mut self.steps_up)
                .label("Upward steps")
                .help("The chance that a broad, low roof steps up rather than down."),
            chance("doubleRise", &mut self.double_rise)
                .label("Tall walls")
                .help("The chance that a wall is two levels high."),
            chance("crampedRise", &mut self.cramped_rise)
                .label("Walls in tight spots")
                .help("The share of rises that still happen where there would be no way round."),
            chance("spareWayOn", &mut self.spare_way_on)
                .label("Extra ways through")
                .help("The chance that a wall gets a ramp or a door although there is a way round."),
            chance("rampOverDoor", &mut self.ramp_over_door)
                .label("Ramps, not doors")
                .help("The chance that a way on is a ramp rather than a door, where both would do."),
            chance("corridorEnds", &mut self.corridor_ends)
                .label("Short corridors")
                .help("The chance that a corridor ends, at each row."),
        ]
    }
}

impl Rhythm {
    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::number("quota", &mut self.quota, 0.0..=80.0)
                .label("Moves demanded")
                .unit("moves/min")
                .help("The moves that the level aims to force. Calm comes only while it is ahead of that."),
            Setting::number("quotaGain", &mut self.quota_gain, 0.0..=3.0)
                .label("Rising demand")
                .help("The share by which the moves demanded have grown where the run is hardest."),
            Setting::number("hardestAt", &mut self.hardest_at, 500.0..=20_000.0)
                .unit("m")
                .help("Where the moves demanded and the local threats stop growing, and moving ones show latest."),
            Setting::number("warmUp", &mut self.warm_up, 0.0..=3000.0)
                .label("Warm-up")
                .unit("m")
                .help("How far after the opening lesson the quota starts to count."),
            Setting::number("climbsFor", &mut self.climbs_for, 0.0..=10_000.0)
                .label("Gentle start")
                .unit("m")
                .help("How far after the opening lesson a calm leads to a climb rather than a chase."),
            Setting::number("mostCredit", &mut self.most_credit, 0.0..=20.0)
                .label("Most calm earned")
                .unit("moves")
                .help("The most by which the level can get ahead of its quota."),
            Setting::number("deepDebt", &mut self.deep_debt, 0.0..=20.0)
                .label("Catch up from")
                .unit("moves")
                .help("How far behind its quota the level must be for a gauntlet to follow a gauntlet."),
            Setting::whole("chaseRepeats", &mut self.chase_repeats, 0..=9)
                .unit("to 1")
                .help("The odds that a chase follows a chase, while the level is ahead of its quota."),
            Setting::whole("gauntletRepeats", &mut self.gauntlet_repeats, 0..=9)
                .unit("to 1")
                .help("The odds that a gauntlet comes rather than a chase, while the level is deep in debt."),
            Setting::whole("calmRows", &mut self.calm_rows, 1..=20)
                .label("Calm length")
                .unit("rows")
                .help("How long a flat, empty calm is."),
            Setting::whole("obstacleGap", &mut self.obstacle_gap, 2..=8)
                .label("Between obstacles")
                .unit("rows")
                .help("The shortest time on a lane's timer, from one obstacle to its next."),
            chance("setPieces", &mut self.set_pieces).help(
                "The chance of a set piece between two stretches. None comes if the roofs or a stretch are changed.",
            ),
        ]
    }
}

impl Stretch {
    /// Whether its mix has anything in it.
    pub fn has_obstacles(self) -> bool {
        self.hurdles + self.beams + self.blockers > 0
    }

    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        let parts = |name, value| Setting::whole(name, value, 0..=9).unit("parts");
        vec![
            Setting::whole("fewestBars", &mut self.fewest_bars, 1..=16)
                .label("Shortest")
                .unit("bars")
                .help("The shortest that it lasts."),
            Setting::whole("mostBars", &mut self.most_bars, 1..=16)
                .label("Longest")
                .unit("bars")
                .help("The longest that it lasts."),
            Setting::whole("bar", &mut self.bar, 2..=8).label("Bar length").unit("rows").help(
                "Rows from one beat to the next. Walls and obstacles come on the beat. At speed it grows to a second.",
            ),
            chance("rises", &mut self.rises)
                .label("Walls")
                .help("The chance that one of three lanes rises on the beat. With more lanes it is less."),
            chance("steps", &mut self.steps).help("The chance that a lane steps up or down just after the beat."),
            parts("hurdles", &mut self.hurdles)
                .help("Hurdles in the mix, to jump. With nothing in it, no obstacles come."),
            parts("beams", &mut self.beams)
                .help("Beams in the mix, to slide under. They also stand in for what is unfair."),
            parts("blockers", &mut self.blockers).help("Blockers in the mix, to go round."),
            chance("matches", &mut self.matches)
                .label("Matching obstacles")
                .help("The chance that an obstacle is of the kind on its left."),
            Setting::flag("hurries", &mut self.hurries)
                .label("Off the beat too")
                .help("Whether an obstacle follows another as soon as it may, without waiting for the beat."),
        ]
    }
}

impl Drops {
    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::whole("perRow", &mut self.per_row, 2..=8)
                .label("In each row")
                .unit("drops")
                .help("Drops along each row of 10 m."),
            Setting::whole("run", &mut self.run, 1..=12)
                .label("Line length")
                .unit("rows")
                .help("How long a line of drops is."),
            Setting::whole("gap", &mut self.gap, 0..=12)
                .label("Between lines")
                .unit("rows")
                .help("The gap between two lines."),
            Setting::whole("swing", &mut self.swing, 0..=6)
                .label("Side to side")
                .unit("lanes")
                .help("How far the trail crosses after every two lines, if the track is that wide."),
        ]
    }
}

pub(super) fn chance<'a>(name: &'static str, value: &'a mut f32) -> Setting<'a> {
    Setting::number(name, value, 0.0..=1.0)
}
