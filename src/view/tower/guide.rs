//! What the player is told: the move that they are about to need, and what is out of the picture.

use crate::math::Extremes;
use crate::sim::combat::Fighter;
use crate::sim::tower::storey::{Hand, Theme, middle_of};
use crate::sim::tower::{HERO, Tower, Track};
use crate::view::Pointer;
use glam::Vec3;
use std::f32::consts::{FRAC_PI_2, PI};

/// Metres to each side of the camera's target within which something is in the picture.
const IN_VIEW: f32 = 10.5;
/// Metres under the feet from which the water is warned of.
pub const LAPPING: f32 = 1.0;
/// The last floor on which moves are taught.
const LESSONS: u32 = 3;

/// The name of the prompt to show; empty for none.
pub fn prompt(tower: &Tower) -> &'static str {
    let (body, floor, own) = (&tower.hero.body, tower.floor(), &tower.fray.fighters[HERO]);
    let lift = body.lift(&tower.building).map(|lift| &tower.building.lifts[lift]);
    if let Some(lift) = lift {
        return if lift.stop().is_some_and(|stop| stop > lift.shaft.foot) { "leave" } else { "" };
    }
    let standing = floor.guards.iter().map(|guard| &tower.fray.fighters[guard.fighter]).filter(|guard| guard.is_up());
    let nearest = standing.least_by(|guard| guard.feet.distance(own.feet));
    let within = |metres: f32| nearest.filter(|guard| guard.feet.distance(own.feet) < metres);
    let has_back_turned = |guard: &Fighter| guard.facing.dot(own.feet - guard.feet) < 0.0;
    let is_by = |x: f32, metres: f32| (x - body.x).abs() < metres;
    let flight = floor.storey.flights().find(|flight| is_by(flight.ends()[0], 4.5));
    match flight {
        _ if tower.end.is_some() => "",
        _ if own.feet.y - tower.water < LAPPING && !floor.is_barred => "water",
        _ if body.flight.is_some() => "",
        _ if floor.is_barred && tower.is_hidden => "still",
        _ if body.floor <= LESSONS && within(11.0).is_some_and(|guard| guard.threat().is_some()) => "dodge",
        Some(_) if floor.is_barred => "barred",
        _ if floor
            .storey
            .shaft
            .is_some_and(|shaft| shaft.foot == body.floor && is_by(middle_of(shaft.column), 3.0))
            && !floor.is_barred =>
        {
            "lift"
        }
        _ if body.floor > LESSONS => "",
        _ if floor.is_barred => "fight",
        Some(flight) if body.track != Track::of(flight.hand) => {
            if flight.hand == Hand::Right {
                "front"
            } else {
                "middle"
            }
        }
        _ if tower.is_hidden => "hidden",
        _ if tower.tally.takedowns < 2 && within(8.0).is_some_and(has_back_turned) => "takedown",
        _ if within(13.0).is_some_and(|guard| !has_back_turned(guard))
            && floor.storey.doors.iter().any(|door| is_by(middle_of(door.column), 2.2)) =>
        {
            "hide"
        }
        _ if body.floor == 1 && body.x < 6.0 => "climb",
        _ => "",
    }
}

/// The way up and the threats that a camera aimed at `target` does not show.
pub fn pointers(tower: &Tower, target: Vec3) -> Vec<Pointer> {
    let aside = |x: f32, is_threat| {
        ((x - target.x).abs() > IN_VIEW).then(|| Pointer { turn: FRAC_PI_2.copysign(x - target.x), is_threat })
    };
    let way = (!tower.hero.is_between_floors()).then(|| tower.way_up().0);
    let guards = tower.floor().guards.iter().filter(|guard| guard.mind.sees || guard.mind.is_alarmed);
    let threats = guards.map(|guard| &tower.fray.fighters[guard.fighter]).filter(|guard| guard.is_up());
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
