//! Gamepad rumble strengths, from 0 to 1.

use crate::sim::{Event, Stamped};

/// The loss of a life.
pub const DEATH: f32 = 1.0;
/// The loss of some health.
pub const WOUND: f32 = 0.9;
const STUMBLE: f32 = 0.7;
/// An enemy goes down.
const FELLING: f32 = 0.5;
/// The end of a jump or a leap.
pub const LANDING: f32 = 0.25;
/// Metres a second downward from which a landing is felt. Softer ones are bumps in the ground.
const HARD: f32 = 5.0;

/// The strongest jolt of each player among `events`. `own` gives that of a stage's own event.
pub fn felt<Own>(events: &[Stamped<Own>], own: impl Fn(&Own) -> f32) -> [f32; 2] {
    let jolt = |event: &Event<Own>| match event {
        Event::Caught { .. } => DEATH,
        Event::Hit { fighter: 0, .. } => WOUND,
        Event::Stumble => STUMBLE,
        Event::Felled { fighter: 1.. } | Event::Takedown { .. } | Event::Parry { .. } => FELLING,
        Event::Land { speed } if *speed >= HARD => LANDING,
        Event::Own(event) => own(event),
        _ => 0.0,
    };
    [0, 1].map(|player| events.iter().filter(|it| it.player == player).map(|it| jolt(&it.event)).fold(0.0, f32::max))
}
