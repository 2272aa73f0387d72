//! What a bot decides to do about the guards that it can see.

use crate::math::insertion_sort;
use crate::sim::combat::Fighter;
use crate::stages::tower::sim::guard::Guard;
use crate::stages::tower::sim::storey::{Flight, PARTITION, column_at, middle_of};
use crate::stages::tower::sim::tuning::{IN_VIEW, UNIT};
use crate::stages::tower::sim::{Floor, HERO, Tower, Track};

/// Metres beyond the cone of a guard who looks its way within which a bot backs off.
const BACK_OFF_WITHIN: f32 = 1.3;
/// Metres beyond that cone within which a bot waits.
const WAIT_WITHIN: f32 = 2.1;
/// Metres under its feet at which the water leaves it no time for stealth.
const HASTE: f32 = 0.8;
/// The suspicion above which hiding from a guard is pointless.
const FOUND_OUT: f32 = 0.45;
/// Metres short of the head of stairs at which it waits for its moment.
const LURK: f32 = 1.2;
/// Metres from the way up within which it makes a dash for that.
const DASH: f32 = 2.5;

/// What a bot means to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Make for the nearest way up.
    Advance,
    /// Stay where it is.
    Wait,
    /// Go along the corridor, toward this sign of x.
    Retreat(f32),
    /// Go through the door at this x.
    SkinBuilder(f32),
    /// Go for the fighter with this number.
    Strike(usize),
}

/// A standing guard who is in the picture.
#[derive(Clone, Copy)]
struct Seen<'a> {
    guard: &'a Guard,
    own: &'a Fighter,
}

impl Seen<'_> {
    fn is_hunting(&self) -> bool {
        self.guard.mind.is_alarmed || self.guard.mind.suspicion > FOUND_OUT
    }

    fn is_in_corridor(&self) -> bool {
        self.own.feet.z > PARTITION
    }

    fn is_between(&self, x: f32, goal: f32) -> bool {
        self.is_in_corridor() && (self.own.feet.x - x) * (goal - self.own.feet.x) > 0.0
    }

    /// Whether the guard is not facing away from `x` in the corridor, and its vision cone ends within `berth` of that.
    fn watches(&self, x: f32, berth: f32) -> bool {
        let offset = x - self.own.feet.x;
        self.is_in_corridor()
            && self.own.facing.x * offset.signum() > -0.6
            && offset.abs() < self.guard.cone()[0] + berth
    }

    fn strike(&self) -> Intent {
        Intent::Strike(self.guard.fighter)
    }
}

/// What to do now.
pub fn decide(tower: &Tower) -> Intent {
    if let Some(flight) = tower.hero.body.flight {
        return on_stairs(tower, flight);
    }
    let guards = in_view(tower, tower.floor());
    if let Some(foe) = guards.iter().find(|seen| seen.is_hunting() || is_roommate(tower, seen)) {
        return foe.strike();
    }
    let (x, goal) = (place_in_corridor(tower), tower.way_up().0);
    let onward = guards.iter().find(|seen| seen.is_between(x, goal)).map_or(Intent::Advance, Seen::strike);
    match guards.iter().find(|seen| seen.watches(x, WAIT_WITHIN)) {
        Some(_) if is_hurried(tower) => onward,
        Some(_) if tower.hero.body.track == Track::Back => Intent::Wait,
        Some(watcher) => evade(tower, watcher, goal).unwrap_or(onward),
        None => onward,
    }
}

/// What to do on stairs. Guards cannot see them, so the bot waits there while the top is watched.
fn on_stairs(tower: &Tower, flight: Flight) -> Intent {
    let (body, head) = (&tower.hero.body, flight.ends()[1]);
    let is_watched = |above| in_view(tower, above).iter().any(|seen| seen.watches(head, 0.0));
    let waits = (head - body.x).abs() < LURK
        && !is_hurried(tower)
        && tower.building.get(body.floor + 1).is_some_and(is_watched);
    if waits { Intent::Wait } else { Intent::Advance }
}

/// How to keep out of the sight of a guard in the same corridor, unless it is as well to press on.
fn evade(tower: &Tower, watcher: &Seen, goal: f32) -> Option<Intent> {
    let x = tower.hero.body.x;
    let offset = watcher.own.feet.x - x;
    if (goal - x).abs() < DASH {
        return Some(Intent::Advance);
    }
    if !watcher.watches(x, BACK_OFF_WITHIN) {
        return Some(Intent::Wait);
    }
    let (is_too_late, is_behind) = (offset.abs() < UNIT && watcher.is_between(x, goal), offset * (goal - x) < 0.0);
    if is_too_late || is_behind {
        return None;
    }
    let is_handy = |door: &f32| (door - x).abs() < UNIT && (watcher.own.feet.x - door).abs() > offset.abs() - 1.0;
    let shelter = tower.floor().storey.doors.iter().map(|door| middle_of(door.column)).find(is_handy);
    Some(shelter.map_or(Intent::Retreat(-offset.signum()), Intent::SkinBuilder))
}

/// The guards of a floor that the picture shows, nearest first.
fn in_view<'a>(tower: &'a Tower, floor: &'a Floor) -> Vec<Seen<'a>> {
    let distance = |seen: &Seen| (seen.own.feet.x - tower.hero.body.x).abs();
    let all = floor.guards.iter().map(|guard| Seen { guard, own: &tower.combat.fighters[guard.fighter] });
    let mut guards: Vec<Seen> = all.filter(|seen| seen.own.is_up() && distance(seen) < IN_VIEW).collect();
    insertion_sort(&mut guards, |a, b| distance(a).total_cmp(&distance(b)));
    guards
}

/// The hero's x, or in a room that of the door by which it would leave.
fn place_in_corridor(tower: &Tower) -> f32 {
    let body = &tower.hero.body;
    let door = tower.floor().storey.nearest_door(column_at(body.x), body.x).filter(|_| body.track == Track::Back);
    door.map_or(body.x, |door| middle_of(door.column))
}

fn is_roommate(tower: &Tower, seen: &Seen) -> bool {
    let body = &tower.hero.body;
    let room = tower.floor().storey.room_of(column_at(body.x));
    body.track == Track::Back && !seen.is_in_corridor() && room.contains(&column_at(seen.own.feet.x))
}

fn is_hurried(tower: &Tower) -> bool {
    tower.combat.fighters[HERO].feet.y - tower.water < HASTE
}
