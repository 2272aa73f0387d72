//! How a bot crosses a mesa, and picks its way off it.

use super::Manner;
use super::line::{self, correcting, jumping};
use crate::math::across;
use crate::sim::{Button, Input};
use crate::stages::highlands::sim::land::{Crossing, Leg, MesaKind, STREAM, Way};
use crate::stages::highlands::sim::{Highlands, PAST_GATE};
use glam::Vec3;

/// Seconds ahead along the way at which a bot aims, and the least metres.
const LOOK_AHEAD: [f32; 2] = [0.55, 6.0];
/// Metres short of a rim that it makes for, and from the rim within which it sets out over the gap.
const RUN_IN: [f32; 2] = [7.0, 4.5];

/// The input that gets the hero toward the next spring, or the gate.
pub fn onward(manner: &Manner, highlands: &Highlands) -> Input {
    let (leg, body, feet) = (highlands.here(), &highlands.hero.body, highlands.hero.body.walker.feet);
    let is_on = |leg: &Leg| leg.mesa.is_under(feet) && leg.mesa.share_out(feet) < 0.97;
    if let Some(feat) = leg.feat.as_ref().filter(|_| manner.gathers) {
        let is_waiting = highlands.relics.iter().any(|relic| relic.distance(feat.to) < 3.0);
        if is_waiting {
            return over(manner, highlands, leg, feat);
        }
        if feat.past_rim(feet) > -2.0 && across(feet, feat.from).length() < 35.0 {
            return line::back(highlands, feat.from - feat.way() * RUN_IN[1]);
        }
    }
    let taken = highlands.brink.and_then(|exit| leg.exits().nth(exit)).filter(|_| leg.mesa.share_out(feet) > 1.0);
    let Some(exit) = taken.or_else(|| choice(manner, highlands, leg)) else {
        return cross(manner, highlands, leg, goal(highlands, leg));
    };
    // Over the far side it is already on its way across that.
    let next = &highlands.land().legs[exit.leads_to];
    if is_on(next) && !body.is_surfing && body.wing.is_none_or(|wing| !wing.is_borne) {
        let goal = choice(manner, highlands, next).map_or_else(|| goal(highlands, next), run_in);
        return cross(manner, highlands, next, goal);
    }
    over(manner, highlands, leg, exit)
}

/// Goes up to a crossing, and over it.
pub fn over(manner: &Manner, highlands: &Highlands, leg: &Leg, crossing: &Crossing) -> Input {
    let feet = highlands.hero.body.walker.feet;
    let apart = across(feet, crossing.from).length();
    let is_there = apart < RUN_IN[1] || (crossing.past_rim(feet) > -2.0 && apart < 2.0 * RUN_IN[0]);
    let is_off = leg.mesa.share_out(feet) > 0.99 && crossing.past_rim(feet) > -RUN_IN[0];
    let is_lifted = highlands.hero.body.wing.is_some() && leg.shrine.is_some();
    if is_there || is_off || is_lifted {
        line::follow(manner, highlands, crossing)
    } else {
        // It comes up square to the gap.
        let aside = across(crossing.from, feet).reject_from(crossing.way()).length();
        cross(manner, highlands, leg, crossing.from - crossing.way() * (1.0 + aside).min(RUN_IN[0]))
    }
}

fn run_in(crossing: &Crossing) -> Vec3 {
    crossing.from - crossing.way() * RUN_IN[0]
}

/// Where to go on a leg with no exit to take: through the gate, or to the spring.
fn goal(highlands: &Highlands, leg: &Leg) -> Vec3 {
    match highlands.land().gate().filter(|_| leg.shrine.is_none()) {
        Some((gate, way)) => {
            let short = across(highlands.hero.body.walker.feet, gate).dot(way);
            gate + way * (2.0 * PAST_GATE - short.max(0.0) - 2.0 * f32::from(short > 0.0))
        }
        None => leg.mesa.path[2],
    }
}

/// The exit that it takes from a leg.
fn choice<'a>(manner: &Manner, highlands: &Highlands, leg: &'a Leg) -> Option<&'a Crossing> {
    let mut held =
        manner.order.into_iter().filter(|act| highlands.springs.get(*act).is_some_and(|it| it.freed.is_none()));
    match leg.mesa.kind {
        MesaKind::Hub => leg.exits().nth(held.next()?),
        MesaKind::Spring if highlands.springs[leg.act].freed.is_none() => None,
        MesaKind::Spring => {
            let is_good = |exit: &&Crossing| exit.kind == STREAM && manner.surfs && highlands.is_worth(exit.leads_to);
            leg.exits().find(is_good).or(leg.crossing.as_ref())
        }
        _ => leg.exits().take(manner.branches[leg.act] + 1).last(),
    }
}

/// Runs over a mesa toward a `goal`, round what stands there and over what is low.
pub fn cross(manner: &Manner, highlands: &Highlands, leg: &Leg, goal: Vec3) -> Input {
    let (body, feet) = (&highlands.hero.body, highlands.hero.body.walker.feet);
    let speed = body.velocity.length();
    let lead = leg.lead(feet, (LOOK_AHEAD[0] * speed).max(LOOK_AHEAD[1]), goal);
    let wanted = leg.steer_round(feet, body.walker.collider.radius, across(feet, lead).normalize_or_zero());
    let word = Input::toward(correcting(body, wanted));
    let (is_daring, to_go) = (manner.way == Way::Daring, across(feet, goal).length());
    if !body.walker.ground.supports() {
        // Off the mesa it glides back, and in a wind that goes its way it rides.
        let rides = highlands.aids.wind_at(feet + Vec3::Y).is_some_and(|wind| wind.way.dot(wanted) > 0.5);
        let is_high =
            feet.y > leg.mesa.ground(feet).y + 2.0 && body.wing.is_some() && to_go > 25.0 && leg.shrine.is_none();
        let is_lost = leg.mesa.share_out(feet + body.velocity * 0.3) > 0.97;
        return match () {
            _ if rides && (is_daring || body.wing.is_some()) => word.with(Button::Jump),
            _ if is_lost || (body.walker.rise > 0.0 && body.wing.is_none()) => word.with(Button::Jump),
            _ if is_high && is_daring => word.with(Button::Jump).with(Button::Duck),
            _ if is_daring && speed > 11.0 => word.with(Button::Duck),
            _ => word,
        };
    }
    let ahead = feet + wanted * 4.0;
    let fall = feet.y - leg.mesa.ground(ahead).y;
    let is_wind_ahead = || {
        highlands
            .aids
            .wind_at(ahead + Vec3::Y * 3.0)
            .is_some_and(|wind| wind.way.dot(wanted) > 0.5 && wind.speed > 18.0)
    };
    let is_crest =
        leg.mesa.kind == MesaKind::Downs && fall.abs() < 0.3 && leg.mesa.ground(feet + wanted * 11.0).y < feet.y - 1.5;
    let is_quicker_aloft = is_crest || body.turf.pace < 1.0 || is_wind_ahead();
    if line::is_walled(highlands, wanted) || (is_daring && is_quicker_aloft && to_go > 18.0) {
        return jumping(word, highlands);
    }
    let is_quick = speed > 11.5 && (fall > 0.5 || body.turf.slide_drag < 1.0 || speed > 16.0);
    if is_daring && is_quick && to_go > 6.0 && wanted.dot(body.velocity) > 0.85 * speed {
        word.with(Button::Duck)
    } else if manner.rolls && to_go > 7.0 && speed < 11.5 && wanted.dot(body.velocity) > 0.9 * speed {
        word.tapping(Button::Duck, 3 * highlands.now())
    } else {
        word
    }
}
