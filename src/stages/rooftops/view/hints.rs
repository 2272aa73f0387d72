//! What the player is told: the opening's lessons, and a warning of what is in their lane.

use super::obstacles::presentation;
use crate::audio::sounds::Sound;
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::{Lesson, Threat, ThreatKind};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use crate::stages::rooftops::sounds;
use crate::view::hearing::pan;

/// Metres past one lesson's place at which the next is first shown.
const BREATHER: f32 = 3.0;
/// Seconds before a threat at which the warning sounds.
const WARNING: f32 = 1.0;

/// The name of the move being taught, and whether now is the moment for it. It goes once it is obeyed.
pub fn lesson(run: &Rooftops) -> Option<(&'static str, bool)> {
    let opening = run.track().opening();
    let reach = opening.spacing as f32 * ROW_LENGTH - BREATHER;
    opening.lessons().iter().filter(|_| !run.runner().crashed()).find_map(|&(lesson, row)| {
        let metres = (row as f32 + 0.5) * ROW_LENGTH - run.progress() as f32;
        let seconds = metres / run.speed();
        let runner = run.runner();
        let (name, is_due, is_obeyed) = match lesson {
            Lesson::Dodge => ("dodge", seconds < 1.6, run.track().layout().tile(row, runner.lane()).obstacle.is_none()),
            Lesson::Jump => ("jump", seconds < 0.75, seconds < 0.75 && !runner.is_grounded()),
            Lesson::Slide => ("slide", seconds < 0.75, seconds < 0.75 && runner.is_low()),
            Lesson::Dive => ("dive", !runner.is_grounded(), seconds < 0.75 && runner.is_low()),
        };
        ((0.0..reach).contains(&metres) && !is_obeyed).then_some((name, is_due))
    })
}

/// Watches the runner's lane.
#[derive(Default)]
pub struct Lookout {
    /// The furthest row that has had its warning, and whose tell has been heard.
    warned: i32,
    told: i32,
}

impl Lookout {
    /// The sound of something that has just begun to move, in whichever lane, and its side.
    pub fn tell(&mut self, run: &Rooftops) -> Option<(Sound, f32)> {
        let (track, layout, feet) = (run.track(), run.track().layout(), run.runner().feet());
        let row = self.told.max(run.row()) + 1;
        if feet.z - track.row_start(row).z + ROW_LENGTH / 2.0 > track.timings().tell(row) {
            return None;
        }
        self.told = row;
        let moving = (0..layout.lanes())
            .filter_map(|lane| Some((lane, layout.tile(row, lane).obstacle.filter(|it| it.row().moves)?)));
        let (lane, obstacle) = moving.min_by_key(|(lane, _)| lane.abs_diff(run.runner().lane()))?;
        Some((presentation(obstacle).warning, pan(layout.lane_x(lane) - feet.x, 6.0)))
    }

    /// The sound of a threat that stands in the runner's lane and has just come near.
    pub fn warning(&mut self, run: &Rooftops) -> Option<Sound> {
        let (layout, lane) = (run.track().layout(), run.runner().lane());
        let (row, along) = run.track().locate(run.runner().feet());
        let is_in_the_way = |threat: &Threat| {
            let (tile, before) = (layout.tile(threat.row, lane), layout.tile(threat.row - 1, lane));
            let is_harmless =
                (threat.kind == ThreatKind::Wall && tile.door()) || before.ride.is_some() || before.is_void();
            threat.lane == lane
                && run.runner().flight().is_none()
                && !is_harmless
                && !tile.obstacle.is_some_and(|it| it.row().moves)
                && (0.0..WARNING * run.speed()).contains(&(threat.distance_from(row) - along))
        };
        let threat = (row.max(self.warned + 1)..row + 4).flat_map(|row| layout.threats(row)).find(is_in_the_way)?;
        self.warned = threat.row;
        let obstacle = layout.tile(threat.row, lane).obstacle.filter(|_| threat.kind == ThreatKind::Obstacle);
        Some(obstacle.map_or(sounds::WARNING, |obstacle| presentation(obstacle).warning))
    }
}
