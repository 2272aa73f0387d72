//! What the player is told: the move that they are about to need, and what is out of the picture.

use super::outlook::Fate;
use crate::math::{Extremes, across};
use crate::sim::combat::Fighter;
use crate::sim::combat::tuning::BEHIND;
use crate::stages::tower::sim::storey::{Hand, PARTITION, Theme, column_at};
use crate::stages::tower::sim::{HERO, Tower, Track};
use crate::view::Pointer;
use glam::Vec3;
use std::f32::consts::{FRAC_PI_2, PI};

/// Metres to each side of the camera's target within which something is in the widest picture.
const IN_VIEW: f32 = 10.5;
/// Metres under the feet from which the water is warned of.
pub const LAPPING: f32 = 1.0;
/// The last floor on which moves are taught.
const LESSONS: u32 = 3;

/// The name of the prompt to show; empty for none. `fate` is what would come of staying hidden.
pub fn prompt(tower: &Tower, fate: Option<Fate>) -> &'static str {
    let (body, floor, own) = (&tower.hero.body, tower.floor(), &tower.combat.fighters[HERO]);
    let is_lapping = own.feet.y - tower.water < LAPPING;
    if let Some(lift) = body.lift(&tower.building).map(|lift| &tower.building.lifts[lift]) {
        let has_arrived = lift.stop().is_some_and(|stop| stop > lift.shaft.foot);
        return match (has_arrived, is_lapping) {
            _ if tower.end.is_some() => "",
            (true, true) => "flee",
            (true, false) => "leave",
            (false, true) => "water",
            (false, false) => "",
        };
    }
    let standing =
        || floor.guards.iter().map(|guard| &tower.combat.fighters[guard.fighter]).filter(|guard| guard.is_up());
    let nearest = standing().least_by(|guard| guard.feet.distance(own.feet));
    let within = |metres: f32| nearest.filter(|guard| guard.feet.distance(own.feet) < metres);
    let has_back_turned =
        |guard: &Fighter| guard.facing.dot(across(own.feet, guard.feet).normalize_or_zero()) >= BEHIND;
    let is_prey =
        |guard: &Fighter| guard.is_unaware && has_back_turned(guard) && floor.storey.is_clear(own.feet, guard.feet);
    let flight = floor.storey.flights().find(|flight| (flight.ends()[0] - body.x).abs() < 4.5);

    // The column of the door or the lift that holding up would lead into.
    let has_car = !floor.is_barred
        && tower
            .building
            .lifts
            .iter()
            .any(|lift| Some(lift.shaft) == floor.storey.shaft && lift.stop() == Some(body.floor));
    let by_wall = match body.track {
        Track::Front => floor.storey.node([Track::Front, Track::Middle], body.x, 0.0, false),
        Track::Middle => Some(body.x),
        Track::Back => None,
    };
    let way_in = by_wall.and_then(|x| floor.storey.node([Track::Middle, Track::Back], x, 0.0, has_car)).map(column_at);
    let shaft = floor.storey.shaft.filter(|shaft| Some(shaft.column) == way_in);
    let is_empty = |door: usize| {
        let room = floor.storey.room_of(door);
        !standing().any(|guard| guard.feet.z < PARTITION && room.contains(&column_at(guard.feet.x)))
    };
    match flight {
        _ if tower.end.is_some() => "",
        _ if is_lapping && !floor.is_barred => "water",
        _ if body.flight.is_some() => "",
        _ if fate == Some(Fate::Spared) => "still",
        _ if fate == Some(Fate::Found) => "found",
        _ if floor.is_barred && tower.is_hidden => "",
        _ if body.floor <= LESSONS && within(11.0).is_some_and(|guard| guard.threat().is_some()) => "dodge",
        Some(_) if floor.is_barred => "barred",
        _ if shaft.is_some_and(|shaft| shaft.foot == body.floor) => "lift",
        _ if body.floor > LESSONS => "",
        _ if floor.is_barred => "fight",
        _ if tower.is_hidden => "hidden",
        Some(flight) if flight.hand == Hand::Right && body.track != Track::Front => "front",
        Some(flight) if flight.hand == Hand::Left && body.track == Track::Front => "middle",
        _ if tower.tally.takedowns < 2 && within(8.0).is_some_and(is_prey) => "takedown",
        _ if within(13.0).is_some_and(|guard| !has_back_turned(guard))
            && shaft.is_none()
            && way_in.is_some_and(is_empty) =>
        {
            "hide"
        }
        _ if body.floor == 1 && body.x < 6.0 => "climb",
        _ => "",
    }
}

/// The way up and the threats that a camera aimed at `target` does not show, at a share `zoom` of its full distance.
pub fn pointers(tower: &Tower, target: Vec3, zoom: f32) -> Vec<Pointer> {
    let aside = |x: f32, is_threat| {
        ((x - target.x).abs() > IN_VIEW * zoom).then(|| Pointer { turn: FRAC_PI_2.copysign(x - target.x), is_threat })
    };
    let way = (!tower.hero.is_between_floors()).then(|| tower.way_up().0);
    let guards = tower.floor().guards.iter().filter(|guard| guard.mind.sees || guard.mind.is_alarmed);
    let threats = guards.map(|guard| &tower.combat.fighters[guard.fighter]).filter(|guard| guard.is_up());
    // The way's arrow sits a little higher, clear of a threat's.
    let way =
        way.and_then(|x| aside(x, false)).map(|pointer| Pointer { turn: pointer.turn * (1.0 - 0.5 / PI), ..pointer });
    threats.filter_map(|guard| aside(guard.feet.x, true)).chain(way).collect()
}

/// The name of where the hero is.
pub fn place(tower: &Tower) -> &'static str {
    match tower.floor().storey.theme {
        Theme::Kitchen => "The Kitchens",
        Theme::Library => "The Library",
        Theme::Armoury => "The Armoury",
        Theme::Observatory => "The Observatory",
    }
}
