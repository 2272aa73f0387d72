//! How a bot gets to the next mesa.

use crate::math::{Extremes, across, right_of};
use crate::sim::{Button, Input, TICK_RATE};
use crate::stages::highlands::sim::land::{Crossing, CrossingKind, Leg};
use crate::stages::highlands::sim::tuning::{JUMP, Movement};
use crate::stages::highlands::sim::{Highlands, Traveller};
use glam::Vec3;

/// Metres ahead along the path at which a bot aims.
const LOOK_AHEAD: f32 = 7.0;
/// Metres past the far rim at which it means to land.
const LANDING: f32 = 4.0;
/// The most metres that it will jump, from its feet to the middle of a stepping stone.
const LEAP: f32 = 8.4;
/// The most metres that it will jump up, to a moving stone or from one.
const HOP: f32 = 1.6;

/// Which way to take where a crossing has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// By stacks and stones, and straight over a gulf.
    Foot,
    /// By updrafts, and through the arch.
    Wing,
}

/// The input that gets the hero further along the route. A jump at a stepping stone is `misjudged` by so many metres.
pub fn onward(highlands: &Highlands, way: Way, misjudged: Vec3) -> Input {
    let (leg, body) = (&highlands.land().legs[highlands.leg], &highlands.hero.body);
    let Some(crossing) = &leg.crossing else { return follow_path(highlands, leg) };
    let to_rim = across(body.walker.feet, crossing.from).dot(crossing.way());
    let is_geyser = crossing.kind == CrossingKind::Geyser;
    if is_geyser && highlands.freed() == leg.act {
        return Input::toward(across(body.walker.feet, leg.mesa.along(0.5).0).clamp_length_max(1.0));
    }
    let is_near_rim =
        to_rim < 0.0 || across(body.walker.feet, crossing.from).length() < 9.0 || body.wing.is_some() && is_geyser;
    if !is_near_rim {
        follow_path(highlands, leg)
    } else if way == Way::Foot && crossing.steps(0).next().is_some() {
        hop(highlands, crossing, misjudged)
    } else {
        fly(highlands, crossing, way)
    }
}

pub fn follow_path(highlands: &Highlands, leg: &Leg) -> Input {
    let (body, feet) = (&highlands.hero.body, highlands.hero.body.walker.feet);
    let share = leg.mesa.nearest_on_path(feet).0 + LOOK_AHEAD / (2.0 * leg.mesa.radii.y);
    let wanted = across(feet, leg.mesa.along(share.min(1.0)).0).normalize_or_zero();
    let wanted = leg.steer_round(feet, body.walker.collider.radius, wanted);
    let word = Input::toward(correcting(body, wanted));
    let is_walled = highlands.world().ray(feet + Vec3::Y * 0.6, wanted, 3.2).is_some_and(|hit| hit.normal.y < 0.3);
    if is_walled || body.walker.rise > 0.0 { jumping(word, highlands) } else { word }
}

/// The stick direction that cancels sideways drift, so that the hero moves along `wanted`.
pub fn correcting(body: &Traveller, wanted: Vec3) -> Vec3 {
    (wanted - right_of(wanted) * body.velocity.dot(right_of(wanted)) * 0.2).normalize_or_zero()
}

/// The input with jump down. On the ground it is let go every other tick, so that it is a fresh press.
pub fn jumping(word: Input, highlands: &Highlands) -> Input {
    let is_let_go = highlands.hero.body.walker.ground.supports() && highlands.now().is_multiple_of(2);
    if is_let_go { word } else { word.with(Button::Jump) }
}

pub fn is_at_edge(highlands: &Highlands, way: Vec3) -> bool {
    let ahead = highlands.hero.body.walker.feet + way * 0.9 + Vec3::Y * 0.6;
    highlands.world().ray(ahead, Vec3::NEG_Y, 1.8).is_none()
}

/// From one stepping stone to the next.
fn hop(highlands: &Highlands, crossing: &Crossing, misjudged: Vec3) -> Input {
    let (body, feet) = (&highlands.hero.body, highlands.hero.body.walker.feet);
    let banks = [crossing.from - crossing.way() * 2.0, crossing.to + crossing.way() * 2.0];
    let steps_in = |seconds: f32| -> Vec<Vec3> {
        let steps = crossing.steps(highlands.now() + (seconds * TICK_RATE as f32) as u32).map(|(top, _)| top);
        [banks[0]].into_iter().chain(steps).chain([banks[1]]).collect()
    };
    let nearest = |steps: &[Vec3], point: Vec3| {
        let apart = |i: &usize| across(point, steps[*i]).dot(crossing.way()).abs();
        (0..steps.len()).least_by(apart).unwrap_or(0)
    };
    let steps = steps_in(0.0);
    if body.walker.ground.supports() {
        let here = nearest(&steps, feet);
        let next = steps_in(0.9 * (JUMP.gravity / body.movement.jump.gravity).sqrt())[(here + 1).min(steps.len() - 1)];
        let offset = across(feet, next);
        let way = offset.normalize_or(crossing.way());
        // It waits at the back of a stone, to have a run at the jump.
        let is_in_reach = offset.length() < LEAP + across(feet, steps[here] + way * 2.0).dot(way).max(0.0);
        let is_still = crossing.stones.is_empty() || here + 1 == steps.len();
        let is_too_high = !crossing.stones.is_empty() && next.y - feet.y > HOP;
        if is_too_high || (!is_in_reach && !is_still) {
            return Input::toward(
                (across(feet, steps[here] - crossing.way()) * 0.6 - body.velocity * 0.1).clamp_length_max(1.0),
            );
        }
        let word = Input::toward(correcting(body, way));
        return if is_at_edge(highlands, way) { jumping(word, highlands) } else { word };
    }
    // In the air it makes for the stone that it would come down nearest to, favouring those ahead.
    let (rise, Movement { run, jump, .. }) = (body.walker.rise, body.movement);
    let seconds_to = |height: f32| {
        let (climb, apex) = (
            rise.max(0.0) / jump.held_gravity,
            feet.y + rise * rise / (2.0 * if rise > 0.0 { jump.held_gravity } else { jump.gravity }),
        );
        (climb + (2.0 * (apex - height).max(0.0) / jump.gravity).sqrt() + rise.min(0.0) / jump.gravity).max(0.05)
    };
    let target = nearest(
        &steps,
        feet + crossing.way() * (1.0 + 0.8 * run.top_speed() * seconds_to(steps[nearest(&steps, feet)].y + 0.6)),
    );
    // A long jump in the yard can carry past the lift, to the foot of the lookout.
    let target = target
        - usize::from(
            highlands.practice.is_some()
                && steps[target].y > feet.y + jump.height() + jump.scramble
                && target + 1 == steps.len(),
        );
    let seconds = seconds_to(steps[target].y);
    let wanted = across(feet, steps_in(seconds)[target] + misjudged) / seconds;
    let word = Input::toward(((wanted - body.velocity) * 0.6).clamp_length_max(1.0));
    // With a jump tuned higher than the default, release early, to spend no longer in the air than needed.
    let is_enough =
        jump.height() > JUMP.height() && feet.y + rise * rise / (2.0 * jump.gravity) > steps[target].y + HOP;
    if rise > 0.0 && !is_enough { word.with(Button::Jump) } else { word }
}

/// The input for gliding across, through each updraft that it has yet to ride.
fn fly(highlands: &Highlands, crossing: &Crossing, way: Way) -> Input {
    let (body, feet) = (&highlands.hero.body, highlands.hero.body.walker.feet);
    let landing = crossing.to + crossing.way() * LANDING;
    let is_ahead = |point: Vec3| across(feet, point).dot(crossing.way()) > 0.0;
    let updraft = crossing.updrafts.iter().find(|updraft| {
        feet.y < updraft.top.y - 6.0
            && (is_ahead(updraft.top) || across(feet, updraft.top).length() < updraft.radius + 6.0)
    });
    let swoop = crossing.line.iter().find(|drop| is_ahead(**drop - crossing.way() * 9.0));
    let swoop = swoop.filter(|_| way == Way::Wing && crossing.arch.is_some()).map(|drop| *drop - Vec3::Y);
    let target = updraft.map(|updraft| updraft.top).or(swoop).unwrap_or(landing);
    let (toward, distance) = across(feet, target).normalize_and_length();
    let word = Input::toward(toward);
    if body.walker.ground.supports() {
        let is_lifted = updraft.is_some_and(|updraft| updraft.strength_at(feet) > 0.9);
        // It leaves by the rim's end of the path, where the ground is known to be clear.
        let toward = if is_ahead(crossing.from - crossing.way() * 4.0) {
            across(feet, crossing.from).normalize()
        } else {
            toward
        };
        let word = Input::toward(correcting(body, toward));
        return if is_lifted || is_at_edge(highlands, toward) { jumping(word, highlands) } else { word };
    }
    let (height, speed) = (feet.y - target.y, body.wing.map_or(0.0, |wing| wing.speed));
    let is_high = match swoop {
        Some(_) => height > 0.3 * distance,
        None => updraft.is_none() && height > 2.0 + 0.28 * distance,
    };
    let Movement { jump, glide, .. } = body.movement;
    let reach = (height + speed * speed / (2.0 * jump.gravity) + jump.scramble) * glide.ratio();
    let is_hopeless = updraft.is_none() && swoop.is_none() && body.wing.is_some() && reach < 0.0;
    let has_arrived = !is_ahead(landing - crossing.way() * 2.0) && height > -1.0;
    match (is_hopeless || has_arrived, is_high) {
        (true, _) => word,
        (false, true) => word.with(Button::Jump).with(Button::Duck),
        (false, false) => word.with(Button::Jump),
    }
}
