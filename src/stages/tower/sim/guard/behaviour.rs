//! What a guard may be doing. Each behaviour proposes a heading and a gaze, and has a weight.

use super::{Guard, Task};
use crate::math::{across, progress, wave};
use crate::sim::combat::{Action, Fighter};
use crate::stages::tower::sim::Weights;
use crate::stages::tower::sim::storey::Storey;
use crate::stages::tower::sim::tuning::{PATROL, SENSE};
use glam::Vec3;
use serde::Serialize;

/// Metres from a clue at which a guard stops.
const STANDOFF: f32 = 1.5;
/// The least gain in the blend, used for a behaviour whose setting is 0.
const FAINTEST: f32 = 0.01;

/// One of a guard's behaviours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Behaviour {
    /// Walking to the next point.
    Patrol,
    /// Standing, and looking left and right.
    Look,
    /// Going to see what that was.
    Investigate,
    /// Running to where the hero was last seen.
    Pursue,
    /// Standing to strike or shoot.
    Attack,
    /// Casting about, and drifting back to its point.
    GiveUp,
}

impl Behaviour {
    /// Every one, in the order of [`Guard::weights`].
    pub const ALL: [Self; 6] = [Self::Patrol, Self::Look, Self::Investigate, Self::Pursue, Self::Attack, Self::GiveUp];

    /// The heading, in metres a second, and the unit gaze that it would give a guard by itself.
    pub fn urges(self, guard: &Guard, own: &Fighter, storey: &Storey) -> [Vec3; 2] {
        let toward = |place: Vec3| across(own.feet, place).normalize_or(own.facing);
        let clue = guard.mind.errand.map_or(guard.mind.clue, |errand| storey.fixtures[errand.fixture].foot());
        let weights = &guard.settings.weights;
        let chase = |speed: f32| {
            let way = toward(guard.round.waypoint(own.feet, clue, storey));
            let heading = way * speed * progress(STANDOFF, STANDOFF + 1.0, across(own.feet, clue).length());
            [heading, if guard.mind.is_startled() { toward(clue) } else { way }]
        };
        // Glances are biased toward the camera, so that a guard turns that way round and the turn is visible.
        let glance = |side: f32| Vec3::new(side, 0.0, 0.2).normalize();
        match self {
            // A weight under 1 makes it linger at its points but never slows its walk, as it must get back to one after
            // a search.
            Self::Patrol => [PATROL.speed * weights.patrol.max(1.0), 1.0]
                .map(|length| toward(guard.round.goal.middle(0.0)) * length),
            Self::Look => [Vec3::ZERO, glance(guard.round.glance)],
            Self::Investigate => chase(PATROL.search_speed * weights.investigate),
            Self::Pursue => chase(guard.pursuit_speed()),
            Self::Attack => [Vec3::ZERO, toward(clue)],
            Self::GiveUp => {
                let home = across(own.feet, guard.round.point.middle(0.0)).clamp_length_max(0.4);
                [home, glance(wave(guard.mind.shrug as f32 / SENSE.shrug as f32) * (clue.x - own.feet.x).signum())]
            }
        }
    }
}

/// The weight that each behaviour is heading for. They add up to 1.
pub fn due(guard: &Guard, own: &Fighter) -> [f32; Behaviour::ALL.len()] {
    let (mind, range) = (&guard.mind, guard.kind.row().attack.1);
    let in_range = progress(range, 0.8 * range, across(own.feet, mind.clue).length())
        * f32::from(mind.sees && !mind.is_about(Task::Ring));
    let attacking = if matches!(own.action, Action::Attack(_)) { 1.0 } else { in_range };
    let (alarm, giving_up) = (f32::from(mind.is_alarmed), progress(0.0, 0.3 * SENSE.shrug as f32, mind.shrug as f32));
    let (easy, standing) = ((1.0 - mind.interest) * (1.0 - giving_up), f32::from(guard.round.pause > 0));
    let usual = [
        easy * (1.0 - standing),
        easy * standing,
        mind.interest * (1.0 - alarm),
        alarm * (1.0 - attacking),
        alarm * attacking,
        giving_up,
    ];
    // The settings scale the weights, which are then renormalised. So a behaviour that is active alone is unaffected.
    let Weights { patrol, look, investigate, pursue, attack, give_up, .. } = guard.settings.weights;
    let gains = [patrol, look, investigate, pursue, attack, give_up].map(|gain| gain.max(FAINTEST));
    let tipped: [f32; 6] = std::array::from_fn(|i| usual[i] * gains[i]);
    let scale = usual.iter().sum::<f32>() / tipped.iter().sum::<f32>();
    tipped.map(|due| due * scale)
}
