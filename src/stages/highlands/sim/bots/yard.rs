//! How a bot runs the yard's lap.

use super::line::{self, correcting, is_at_edge, jumping};
use super::{Manner, roam};
use crate::math::{Extremes, across};
use crate::sim::{Button, Input};
use crate::stages::highlands::sim::{HERO, Highlands};
use glam::Vec3;

/// The share of the lap's path by which it looks ahead.
const LOOK_AHEAD: f32 = 0.022;
/// Metres from a dummy within which it goes for it.
const APPROACH_WITHIN: f32 = 9.0;
/// Metres within which it strikes.
const STRIKE_WITHIN: f32 = 3.6;
/// The damage that it does to each dummy in passing.
const BEATING: u32 = 3;

/// The input that gets the hero further round.
pub fn lap(manner: &Manner, highlands: &Highlands) -> Input {
    let (leg, feet) = (highlands.here(), highlands.hero.body.walker.feet);
    let share = leg.mesa.nearest_on_path(feet).0;
    if let Some(crossing) = leg.crossing.as_ref().filter(|_| highlands.leg > 0 || share > 1.0 - LOOK_AHEAD) {
        // It goes over the lookout's middle first. Heading home at once would lead straight back off its entrance.
        let is_arriving =
            highlands.leg > 0 && share < 0.6 && leg.mesa.is_under(feet) && highlands.hero.body.wing.is_none();
        return if is_arriving {
            line::run(highlands, leg.mesa.along(share + 0.3).0)
        } else {
            roam::over(manner, highlands, leg, crossing)
        };
    }
    spar(highlands)
        .unwrap_or_else(|| run(highlands, across(feet, leg.mesa.along(share + LOOK_AHEAD).0).normalize_or_zero()))
}

fn spar(highlands: &Highlands) -> Option<Input> {
    let (fighters, feet) = (&highlands.combat.fighters, highlands.hero.body.walker.feet);
    let dummies = fighters[HERO + 1..].iter().filter(|dummy| dummy.health + BEATING > dummy.build.health);
    let offset = dummies.map(|dummy| across(feet, dummy.feet)).least_by(|offset| offset.length())?;
    let (word, is_over) = (Input::toward(offset.normalize_or_zero()), fighters.iter().any(|other| !other.is_up()));
    let word = if offset.length() < STRIKE_WITHIN { word.tapping(Button::Strike, highlands.now()) } else { word };
    (offset.length() < APPROACH_WITHIN && !is_over).then_some(word)
}

/// It jumps at a ledge, at a gap, and at a step or a slope that its movement cannot take.
fn run(highlands: &Highlands, wanted: Vec3) -> Input {
    let (body, word) = (&highlands.hero.body, Input::toward(correcting(&highlands.hero.body, wanted)));
    let is_walled = |height: f32, reach: f32| {
        let hit = highlands.world().ray(body.walker.feet + Vec3::Y * height, wanted, reach);
        hit.is_some_and(|hit| hit.normal.y < body.walker.gait.floor_y)
    };
    let is_stopped = body.velocity.length() < 1.0 && is_walled(0.1, 0.8);
    let must_jump = is_walled(1.45, 3.2) || is_stopped || is_at_edge(highlands, wanted);
    let jumps = if body.walker.ground.supports() { must_jump } else { body.walker.rise > 0.0 };
    if jumps { jumping(word, highlands) } else { word }
}
