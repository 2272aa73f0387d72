//! How a bot gets through the ordeals that are not fights.

use super::{Manner, line, roam};
use crate::math::across;
use crate::sim::{Button, Input};
use crate::stages::highlands::sim::Highlands;
use crate::stages::highlands::sim::land::Ordeal;
use crate::stages::highlands::sim::tuning::HANDY;
use glam::Vec3;

/// The input for the ordeal at hand, if it has targets.
pub fn undergo(manner: &Manner, highlands: &Highlands) -> Option<Input> {
    let (shrine, spring) = highlands.ordeal().filter(|(_, spring)| !spring.is_won)?;
    let (leg, body, feet) = (highlands.here(), &highlands.hero.body, highlands.hero.body.walker.feet);
    let target = *shrine.targets.get(spring.steps)?;
    Some(match (shrine.ordeal, &shrine.climb) {
        (Ordeal::Rings, Some(climb)) => {
            let (vent, is_aloft) = (climb.aids.updrafts[0], !body.walker.ground.supports());
            let is_high = feet.y > target.y + if vent.strength_at(feet) > 0.0 { -1.0 } else { -4.5 };
            match () {
                _ if is_aloft && is_high => line::fly(body, target - Vec3::Y, true),
                _ if is_aloft && spring.steps == 0 => line::fly(body, vent.top, false),
                _ if vent.strength_at(feet) > 0.5 => line::jumping(Input::default(), highlands),
                _ => roam::cross(manner, highlands, leg, vent.top),
            }
        }
        (_, Some(climb)) => {
            let toe = climb.place(climb.lines[0][0], 0);
            let is_down = body.took_off.y < toe.y + 0.5 && across(feet, toe + climb.way() * 1.5).length() > 4.0;
            // From beside the giant, it goes round to its front.
            let is_beside = climb.past_rim(feet) > 1.0;
            let goal = if is_beside { feet - climb.way() * 5.0 } else { toe };
            if is_down { roam::cross(manner, highlands, leg, goal) } else { line::follow(manner, highlands, climb) }
        }
        _ if feet.distance(target) < HANDY - 0.5 => {
            Input::toward(across(feet, target).normalize_or_zero()).tapping(Button::Strike, highlands.now())
        }
        _ => roam::cross(manner, highlands, leg, target),
    })
}
