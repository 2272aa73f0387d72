//! What the player is told: the opening's lessons, and a warning of what is in their lane.

use super::obstacles::presentation;
use crate::audio::sounds::Sound;
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::{Lesson, Opening, Threat, ThreatKind};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use crate::stages::rooftops::sounds;

/// Metres past one lesson's place at which the next is first shown.
const BREATHER: f32 = 3.0;
/// Seconds before a threat at which the warning sounds.
const WARNING: f32 = 1.0;

/// The name of the move being taught, and whether now is the moment for it. It goes once it is obeyed.
pub fn lesson(run: &Rooftops) -> Option<(&'static str, bool)> {
    let opening = Opening::of(run.params());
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
    /// The furthest row that has had its warning.
    warned: i32,
}

impl Lookout {
    /// The sound of a threat in the runner's lane that has just come near.
    pub fn warning(&mut self, run: &Rooftops) -> Option<Sound> {
        let (layout, lane) = (run.track().layout(), run.runner().lane());
        let (row, along) = run.track().locate(run.runner().feet());
        let is_in_the_way = |threat: &Threat| {
            let is_door = threat.kind == ThreatKind::Wall && layout.tile(threat.row, lane).door();
            threat.lane == lane
                && !is_door
                && (0.0..WARNING * run.speed()).contains(&(threat.distance_from(row) - along))
        };
        let threat = (row.max(self.warned + 1)..row + 4).flat_map(|row| layout.threats(row)).find(is_in_the_way)?;
        self.warned = threat.row;
        let obstacle = layout.tile(threat.row, lane).obstacle.filter(|_| threat.kind == ThreatKind::Obstacle);
        Some(obstacle.map_or(sounds::WARNING, |obstacle| presentation(obstacle).warning))
    }
}
