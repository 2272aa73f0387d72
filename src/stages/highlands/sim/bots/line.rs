//! How a bot follows a line of waypoints over a gap.

use super::Manner;
use crate::math::{Extremes, across, right_of};
use crate::sim::{Button, Input, TICK_RATE};
use crate::stages::highlands::sim::land::{Crossing, Way, Waypoint};
use crate::stages::highlands::sim::tuning::{JUMP, Movement};
use crate::stages::highlands::sim::{Highlands, Traveller, Wing};
use glam::Vec3;

/// The most metres that it will jump to a moving stone's middle or from one, and that it will jump up.
const LEAP: [f32; 2] = [10.0, 1.6];
/// Metres under an updraft's top at which it leaves.
const TOPPED: f32 = 6.0;
/// Metres within which two footings are taken to have ground between them.
const PAVED: f32 = 8.5;

/// The input that gets the hero further along the manner's line.
pub fn follow(manner: &Manner, highlands: &Highlands, crossing: &Crossing) -> Input {
    let (body, line) = (&highlands.hero.body, &crossing.lines[manner.way as usize]);
    let here = last_footing(highlands, crossing, line);
    let next = match line.get(1) {
        Some(Waypoint::Stone(_)) if crossing.stones.iter().all(|stone| stone.circling.is_some()) => {
            carousel(highlands, crossing, line, here)
        }
        _ => {
            let ahead = line[here + 1..].windows(2).find(|pair| !is_passed(highlands, crossing, pair[0], pair[1]));
            ahead.map_or(line[line.len() - 1], |pair| pair[0])
        }
    };
    let place = |seconds: f32| crossing.place(next, highlands.now() + (seconds * TICK_RATE as f32) as u32);
    if body.walker.ground.supports() {
        let moves = [line[here], next].iter().any(|waypoint| matches!(waypoint, Waypoint::Stone(_)));
        return set_out(manner, highlands, crossing.place(line[here], highlands.now()), next, &place, moves);
    }
    if let Some(wing) = body.wing.filter(|wing| wing.is_borne) {
        return Input::toward(wing.way).with(Button::Jump);
    }
    let is_under =
        |wing: Wing| body.walker.feet.y + wing.speed * wing.speed / (2.0 * JUMP.gravity) < place(0.0).y - 1.0;
    match next {
        Waypoint::Foot(_) | Waypoint::Stone(_) if body.wing.is_some_and(|wing| wing.lift < 1.0 && is_under(wing)) => {
            Input::default().with(Button::Retry)
        }
        Waypoint::Lift(top) => fly(body, top, false),
        Waypoint::Air(at) => fly(body, at - Vec3::Y, true),
        Waypoint::Kick(at) => {
            let (right, short) =
                (right_of(crossing.way()), crossing.past_rim(at) - crossing.past_rim(body.walker.feet));
            let aside = (at - body.walker.feet).dot(right) / (0.1 * short).max(0.25) * 0.8 - body.velocity.dot(right);
            let word = Input::toward((crossing.way() + right * 0.5 * aside).normalize());
            let is_due = short < 2.0 && body.walker.rise < 3.0 && body.wall_to_kick(highlands.world()).is_some();
            if is_due { word.tapping(Button::Jump, 3 * highlands.now()) } else { held_while_rising(word, body) }
        }
        Waypoint::Foot(_) | Waypoint::Stone(_) => land(body, &|seconds| place(seconds) + manner.misjudged),
    }
}

/// The input that gets the hero from a perch back to a point of the mesa.
pub fn back(highlands: &Highlands, to: Vec3) -> Input {
    let body = &highlands.hero.body;
    if body.walker.ground.supports() { run(highlands, to) } else { land(body, &|_| to) }
}

/// The place in the line of the waypoint that the hero last pushed off from.
fn last_footing(highlands: &Highlands, crossing: &Crossing, line: &[Waypoint]) -> usize {
    let from = highlands.hero.body.took_off;
    let apart = |i: &usize| match (line[*i], crossing.place(line[*i], highlands.now())) {
        (Waypoint::Air(_) | Waypoint::Lift(_), _) => f32::MAX,
        (Waypoint::Kick(_), at)
            if across(from, at).dot(right_of(crossing.way())).abs() > 1.5 || !highlands.hero.body.has_kicked() =>
        {
            f32::MAX
        }
        (Waypoint::Foot(_), at) if (at.y - from.y).abs() > 1.4 && *i > 0 => f32::MAX,
        (_, at) => at.distance(from) + (at.y - from.y).abs(),
    };
    (0..line.len()).least_by(apart).unwrap_or(0)
}

fn is_passed(highlands: &Highlands, crossing: &Crossing, waypoint: Waypoint, after: Waypoint) -> bool {
    let (body, at) = (&highlands.hero.body, crossing.place(waypoint, highlands.now()));
    let (past, is_aloft) =
        (crossing.past_rim(body.walker.feet) - crossing.past_rim(at), !body.walker.ground.supports());
    match waypoint {
        // On a bridge or a stream it lands wherever its speed takes it.
        Waypoint::Foot(_)
            if is_aloft
                && crossing.stacks.is_empty()
                && matches!(after, Waypoint::Foot(on) if on.distance(at) < PAVED) =>
        {
            past > -body.velocity.dot(crossing.way()) * seconds_to(body, at.y) && body.walker.feet.y > at.y - 1.0
        }
        Waypoint::Air(_) => past > -1.5,
        Waypoint::Lift(_) => {
            body.walker.feet.y > at.y - TOPPED || past > 8.0 || (past > 3.0 && body.walker.feet.y > at.y - 1.5 * TOPPED)
        }
        Waypoint::Kick(_) => past > 4.0,
        Waypoint::Foot(_) => past > if is_aloft { 3.0 } else { -0.5 } && body.walker.feet.y > at.y - 0.5,
        Waypoint::Stone(_) => false,
    }
}

/// Of stones that circle, it boards the one that will be nearest, and rides that to the far bank.
fn carousel(highlands: &Highlands, crossing: &Crossing, line: &[Waypoint], here: usize) -> Waypoint {
    let (far, body) = (line[line.len() - 1], &highlands.hero.body);
    let lead = if body.walker.ground.supports() { 50 } else { 20 };
    let stones = line[1..line.len() - 1].iter().copied();
    let nearest = stones.least_by(|stone| crossing.place(*stone, highlands.now() + lead).distance(body.walker.feet));
    nearest.filter(|_| here == 0).unwrap_or(far)
}

/// From the ground at `here`, makes for the `next` waypoint, whose `place` in so many seconds is known.
fn set_out(
    manner: &Manner,
    highlands: &Highlands,
    here: Vec3,
    next: Waypoint,
    place: &dyn Fn(f32) -> Vec3,
    moves: bool,
) -> Input {
    let (body, feet) = (&highlands.hero.body, highlands.hero.body.walker.feet);
    let target = place(0.9 * (JUMP.gravity / body.movement.jump.gravity).sqrt());
    let (way, distance) = across(feet, target).normalize_and_length();
    // A bank's waypoint is well in from its rim.
    let is_riding = body.walker.floor_velocity(highlands.world()) != Vec3::ZERO;
    let reach = LEAP[0] + if is_riding && matches!(next, Waypoint::Stone(_)) { 0.0 } else { 2.5 };
    let is_at_brink = across(here, feet).dot(way) > 1.2 && body.velocity.dot(way) > 6.0;
    let is_committed = is_at_brink && distance < reach && target.y - feet.y < LEAP[1] + 0.8;
    if moves && !is_committed && (across(here, target).length() > reach || target.y - feet.y > LEAP[1]) {
        return Input::toward((across(feet, here - way * 0.5) * 0.6 - body.velocity * 0.1).clamp_length_max(1.0));
    }
    let is_lifted = highlands.aids.updraft_at(feet).is_some_and(|updraft| updraft.strength_at(feet) > 0.9);
    let word = run(highlands, target);
    let tucks = manner.way == Way::Daring && (body.is_surfing || body.is_sliding());
    let word = if tucks { word.with(Button::Duck) } else { word };
    if is_lifted && matches!(next, Waypoint::Lift(_)) { jumping(word, highlands) } else { word }
}

/// Runs at a point, and jumps at an edge or a wall.
pub fn run(highlands: &Highlands, to: Vec3) -> Input {
    let body = &highlands.hero.body;
    let way = across(body.walker.feet, to).normalize_or_zero();
    let word = Input::toward(correcting(body, way));
    if is_at_edge(highlands, way) || is_walled(highlands, way) { jumping(word, highlands) } else { word }
}

/// Glides at a point. If it `dives`, it does so whenever it is above the line there.
pub fn fly(body: &Traveller, to: Vec3, dives: bool) -> Input {
    let (way, distance) = across(body.walker.feet, to).normalize_and_length();
    let word = Input::toward(way).with(Button::Jump);
    let Some(wing) = body.wing.filter(|wing| dives && !wing.is_borne) else { return word };
    let needed = libm::atan2f(to.y - body.walker.feet.y, distance);
    if wing.pitch > needed + 0.08 && body.walker.feet.y > to.y - 1.0 { word.with(Button::Duck) } else { word }
}

/// Comes down on a point whose `place` in so many seconds is known: by falling if that gets there, and else on the wing.
pub fn land(body: &Traveller, place: &dyn Fn(f32) -> Vec3) -> Input {
    let (feet, rise, Movement { run, jump, .. }) = (body.walker.feet, body.walker.rise, body.movement);
    let seconds = seconds_to(body, place(seconds_to(body, place(0.0).y)).y);
    let (target, speed) = (place(seconds), body.velocity.length());
    let wanted = across(feet, target) / seconds;
    let top = if body.wing.is_some() { speed } else { speed.max(run.top_speed()) };
    if across(feet, target).length() > top * seconds + 1.5 {
        let is_high = feet.y - target.y > 1.5 + 0.3 * across(feet, target).length();
        return fly(
            body,
            target + Vec3::Y * 1.5,
            is_high || body.wing.is_some_and(|wing| wing.pitch > 0.0 && feet.y > target.y + 2.5),
        );
    }
    let word = Input::toward(((wanted - body.velocity) * 0.6).clamp_length_max(1.0));
    // With a jump tuned higher than the default, release early, to spend no longer in the air than needed.
    let is_enough = jump.height() > JUMP.height() && feet.y + rise * rise / (2.0 * jump.gravity) > target.y + LEAP[1];
    if is_enough || body.wing.is_some() { word } else { held_while_rising(word, body) }
}

/// Seconds until the hero, with no wing, would come down to a height.
fn seconds_to(body: &Traveller, height: f32) -> f32 {
    let (rise, jump) = (body.walker.rise, body.movement.jump);
    let gravity = if rise > 0.0 && body.wing.is_none() { jump.held_gravity } else { jump.gravity };
    let apex = body.walker.feet.y + rise * rise / (2.0 * gravity);
    (rise / gravity + (2.0 * (apex - height).max(0.0) / jump.gravity).sqrt()).max(0.05)
}

fn held_while_rising(word: Input, body: &Traveller) -> Input {
    if body.walker.rise > 0.0 { word.with(Button::Jump) } else { word }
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
    let body = &highlands.hero.body;
    let ahead = body.walker.feet + way * (0.06 * body.velocity.length()).max(0.9) + Vec3::Y * 1.2;
    highlands.world().ray(ahead, Vec3::NEG_Y, 3.2).is_none()
}

pub fn is_walled(highlands: &Highlands, way: Vec3) -> bool {
    let body = &highlands.hero.body;
    let reach = (0.32 * body.velocity.length()).max(2.0);
    let slope = body.ground_normal().map_or(0.0, |normal| -way.dot(normal) / normal.y);
    let along = way.with_y(slope).normalize_or_zero();
    highlands.world().ray(body.walker.feet + Vec3::Y * 0.5, along, reach).is_some_and(|hit| hit.normal.y < 0.4)
}
