//! What a bot decides to do about the guards that it can see.

use super::legs::way_up;
use crate::sim::combat::Fighter;
use crate::sim::tower::storey::{PARTITION, column_at, middle_of};
use crate::sim::tower::tuning::{SENSE, UNIT};
use crate::sim::tower::{Floor, HERO, Tower, Track};

/// Metres from a guard who looks its way within which a bot will not stand.
const BERTH: f32 = SENSE.range[0] + 1.3;
/// Metres under its feet at which the water leaves it no time for stealth.
const HASTE: f32 = 0.8;
/// Metres to each side that the picture shows.
const IN_VIEW: f32 = 3.0 * UNIT;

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
    Hide(f32),
    /// Go for the fighter with this number.
    Strike(usize),
}

/// What to do now.
pub fn decide(tower: &Tower) -> Intent {
    let (body, floor) = (&tower.hero.body, tower.floor());
    let is_hurried = tower.fray.fighters[HERO].feet.y - tower.water < HASTE;
    if let Some(flight) = body.flight {
        let head = flight.ends()[1];
        let is_watched =
            tower.building.get(body.floor + 1).is_some_and(|above| watcher(tower, above, head, 6.5).is_some());
        return if is_watched && !is_hurried && (head - body.x).abs() < 1.2 { Intent::Wait } else { Intent::Advance };
    }
    let nearer = |a: &&Fighter, b: &&Fighter| (a.feet.x - body.x).abs().total_cmp(&(b.feet.x - body.x).abs());
    let number_of =
        |found: &Fighter| tower.fray.fighters.iter().position(|fighter| std::ptr::eq(fighter, found)).unwrap_or(HERO);
    let hunters = floor.guards.iter().filter(|guard| guard.mind.is_alarmed || guard.mind.suspicion > 0.45);
    if let Some(hunter) = hunters.map(|guard| &tower.fray.fighters[guard.fighter]).min_by(nearer) {
        return Intent::Strike(number_of(hunter));
    }
    let is_inside = body.track == Track::Back;
    let door = floor.storey.nearest_door(column_at(body.x), body.x).filter(|_| is_inside);
    let (x, goal) = (door.map_or(body.x, |door| middle_of(door.column)), way_up(tower).0);
    let room = floor.storey.room_of(column_at(body.x));
    let is_roommate =
        |guard: &&Fighter| is_inside && guard.feet.z < PARTITION && room.contains(&column_at(guard.feet.x));
    if let Some(roommate) = standing(tower, floor).filter(is_roommate).min_by(nearer) {
        return Intent::Strike(number_of(roommate));
    }
    let is_in_the_way = |guard: &&Fighter| {
        guard.feet.z > PARTITION
            && (guard.feet.x - x) * (goal - guard.feet.x) > 0.0
            && (guard.feet.x - x).abs() < IN_VIEW
    };
    let next = standing(tower, floor).filter(is_in_the_way).min_by(nearer);
    let onward = next.map_or(Intent::Advance, |guard| Intent::Strike(number_of(guard)));
    let Some(watcher) = watcher(tower, floor, x, BERTH + 0.8).filter(|_| !is_hurried) else { return onward };
    let offset = watcher.feet.x - x;
    // It is too late to get away from one who is close, and there is no need with the way up nearer still.
    if !is_inside && ((goal - x).abs() < 2.5 || (offset.abs() < 4.0 && next.is_some())) {
        return if (goal - x).abs() < 2.5 { Intent::Advance } else { onward };
    }
    let doors = floor.storey.doors.iter().map(|door| middle_of(door.column));
    let shelter = doors
        .filter(|door| (door - x).abs() < 4.0 && (watcher.feet.x - door).abs() > offset.abs() - 1.0)
        .reduce(f32::min);
    match shelter {
        _ if is_inside || offset.abs() > BERTH => Intent::Wait,
        _ if offset * (goal - x) < 0.0 => onward,
        Some(door) => Intent::Hide(door),
        None => Intent::Retreat(-offset.signum()),
    }
}

fn standing<'a>(tower: &'a Tower, floor: &'a Floor) -> impl Iterator<Item = &'a Fighter> {
    floor.guards.iter().map(|guard| &tower.fray.fighters[guard.fighter]).filter(|guard| guard.is_up())
}

/// The nearest guard in a floor's corridor, within `range` of an x, whose back is not turned to it.
fn watcher<'a>(tower: &'a Tower, floor: &'a Floor, x: f32, range: f32) -> Option<&'a Fighter> {
    let faces = |guard: &&Fighter| guard.feet.z > PARTITION && guard.facing.x * (x - guard.feet.x).signum() > -0.6;
    let near = standing(tower, floor).filter(faces).filter(|guard| (guard.feet.x - x).abs() < range);
    near.min_by(|a, b| (a.feet.x - x).abs().total_cmp(&(b.feet.x - x).abs()))
}
