//! The keys that carry out what a bot has decided.

use super::judgement::Intent;
use crate::math::across;
use crate::sim::{Button, Input};
use crate::stages::tower::sim::storey::{PARTITION, column_at, middle_of};
use crate::stages::tower::sim::{HERO, Tower, Track};

const AWAY: Input = Input::axes(0, i8::MAX);
const TOWARD: Input = Input::axes(0, -i8::MAX);
/// Metres within which a bot strikes.
const STRIKE: f32 = 3.3;

/// The input that moves along the track, toward the sign of `offset`.
pub fn leaning(offset: f32) -> Input {
    Input::axes(if offset < 0.0 { -i8::MAX } else { i8::MAX }, 0)
}

/// The input for an intent.
pub fn pursue(tower: &Tower, intent: Intent) -> Input {
    let body = &tower.hero.body;
    let lift = body.lift(&tower.building).map(|lift| &tower.building.lifts[lift]);
    match (intent, body.flight, lift) {
        (Intent::Wait, ..) => Input::default(),
        (_, Some(flight), _) => leaning(flight.hand.sign()),
        (_, _, Some(lift)) if lift.shaft.foot == body.floor => Input::default(),
        (Intent::Advance, ..) | (_, _, Some(_)) => advance(tower),
        (Intent::Retreat(sign), ..) => leaning(sign),
        (Intent::SkinBuilder(door), ..) => enter(tower, door),
        (Intent::Strike(fighter), ..) => strike(tower, fighter),
    }
}

fn advance(tower: &Tower) -> Input {
    let body = &tower.hero.body;
    let (x, flight) = tower.way_up();
    let Some(flight) = flight.filter(|_| body.track != Track::Back) else {
        let is_astray = body.track == Track::Back && (flight.is_some() || body.x != x);
        return if is_astray { TOWARD } else { enter(tower, x) };
    };
    let (track, short) = (Track::of(flight.hand), (x - body.x) * flight.hand.sign());
    match short {
        ..-0.01 => leaning(-flight.hand.sign()),
        ..2.4 if body.track != track => {
            if track == Track::Front {
                TOWARD
            } else {
                AWAY
            }
        }
        _ => leaning(flight.hand.sign()),
    }
}

/// Through the door or into the lift at an x.
fn enter(tower: &Tower, door: f32) -> Input {
    let body = &tower.hero.body;
    match body.track {
        Track::Back => Input::default(),
        _ if (door - body.x).abs() < 0.9 => AWAY,
        _ => leaning(door - body.x),
    }
}

fn strike(tower: &Tower, fighter: usize) -> Input {
    let (body, storey) = (&tower.hero.body, &tower.floor().storey);
    let (own, target) = (&tower.combat.fighters[HERO], &tower.combat.fighters[fighter]);
    if !target.is_up() || (target.feet.y - own.feet.y).abs() > 1.0 {
        return advance(tower);
    }
    let (way, distance) = across(own.feet, target.feet).normalize_and_length();
    let is_clear = storey.is_clear(own.feet, target.feet);
    let (is_inside, column) = (target.feet.z < PARTITION, column_at(target.feet.x));
    let shares_room = is_inside && storey.room_of(column).contains(&column_at(body.x));
    let word = leaning(way.x);
    match storey.nearest_door(column, body.x) {
        _ if is_clear && distance < STRIKE => word.tapping(Button::Strike, tower.now()),
        _ if is_clear && !target.is_unaware && distance > 5.0 && tower.hero.hands.can_cast() => {
            word.tapping(Button::Cast, tower.now())
        }
        _ if body.track == Track::Back && !shares_room => TOWARD,
        Some(door) if is_inside && body.track != Track::Back => enter(tower, middle_of(door.column)),
        _ => word,
    }
}
