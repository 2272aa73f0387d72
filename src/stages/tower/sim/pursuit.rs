//! Guards who follow the hero up a flight of stairs. Their rounds end at the landing, so they go by a list of places.

use super::events::TowerEvent;
use super::guard::{Behaviour, Guard};
use super::storey::{Cell, Flight, Hand, Row, Storey};
use super::tuning::{ALARM, CLIMB, COLUMNS, TURN_REST, UNIT};
use super::{HERO, Tower, Track};
use crate::math::{across, turn_toward};
use crate::sim::combat::Action;
use crate::sim::{EventLog, TICK};
use glam::{Vec3, vec3};

/// Metres from the hero within which a follower stops to attack.
const AT_HEEL: f32 = 2.6;
/// Metres within which a follower leaves the hero no shelter on the stairs.
const NEAR: f32 = 5.5;
/// Metres along the floor above that it goes on looking.
const CAST_ABOUT: f32 = 9.0;
/// The suspicion that it arrives with.
const SUSPICION: f32 = 0.9;

impl Tower {
    /// Sends hunters after a hero who is on stairs, and moves those who are on their way.
    pub(super) fn pursue(&mut self, events: &mut EventLog) {
        if let Some(flight) = self.hero.body.flight {
            self.send_followers(flight, events);
        }
        self.hero.is_followed = false;
        for floor in 0..self.building.floors.len() {
            for i in (0..self.building.floors[floor].guards.len()).rev() {
                if !self.building.floors[floor].guards[i].trail.is_empty() && self.follow(floor, i, events) {
                    self.arrive(floor, i);
                }
            }
        }
        if self.hero.is_followed {
            self.hero.body.arrival = 0;
        }
    }

    fn send_followers(&mut self, flight: Flight, events: &mut EventLog) {
        let (number, foot) = (self.hero.body.floor, flight.ends()[0]);
        let above = self.building.get(number + 1).filter(|above| !above.storey.is_rest());
        let Some(exit) = above.and_then(|above| exit_of(flight, &above.storey)) else { return };
        let (level, floor) = (self.building.level(number), self.building.floor_mut(number));
        let mut room = ALARM.followers.saturating_sub(floor.guards.iter().filter(|it| !it.trail.is_empty()).count());
        for guard in &mut floor.guards {
            let (own, point) = (&self.combat.fighters[guard.fighter], guard.round.point);
            let is_free =
                guard.mind.is_alarmed && guard.mind.errand.is_none() && guard.trail.is_empty() && guard.home == number;
            let is_near = point.row == Row::Corridor && (own.feet.x - foot).abs() < ALARM.following;
            let leads_there = || {
                let stretch = floor.storey.stretch(point.column);
                stretch.end == flight.column || stretch.start == flight.column + 1
            };
            if room > 0 && own.is_up() && is_free && is_near && guard.pursuit_speed() > 0.0 && leads_there() {
                (guard.trail, room) = (trail(flight, own.feet.with_y(level), exit), room - 1);
                events.raise_own(TowerEvent::Follow { fighter: guard.fighter });
            }
        }
    }

    /// Plays a follower's tick. Says whether it is at the end of its trail.
    fn follow(&mut self, floor: usize, i: usize, events: &mut EventLog) -> bool {
        let (guard, hero) = (&mut self.building.floors[floor].guards[i], self.combat.fighters[HERO].feet);
        let own = &mut self.combat.fighters[guard.fighter];
        own.take_knock();
        if !own.is_up() {
            return false;
        }
        let gap = own.feet.distance(hero);
        guard.mind.sees = gap < NEAR && self.hero.perch.is_none() && self.hero.tools.mist == 0;
        self.hero.is_followed |= guard.mind.sees && self.hero.body.flight.is_some();
        guard.weights = Behaviour::ALL.map(|behaviour| f32::from(behaviour == Behaviour::Pursue));
        (own.is_screened, guard.mind.cold) = (false, guard.mind.cold.saturating_add(1));
        let Some(&next) = guard.trail.last().filter(|_| own.action == Action::Ready && own.freeze == 0) else {
            return false;
        };
        let is_at_heel = guard.mind.sees && gap < AT_HEEL && (own.feet.y - hero.y).abs() < UNIT / 2.0;
        own.facing =
            turn_toward(own.facing, across(own.feet, if is_at_heel { hero } else { next }), 12.0 * TICK).normalize();
        if !is_at_heel {
            let speed = if next.y == own.feet.y { guard.pursuit_speed() } else { CLIMB.stair_speed };
            own.feet = own.feet.move_towards(next, speed * TICK);
            guard.trail.pop_if(|next| *next == own.feet);
        } else if guard.mind.cold > TURN_REST
            && (self.hero.is_followed || self.hero.body.arrival == 0)
            && guard.settings.weights.attack > 0.0
        {
            guard.mind.cold = 0;
            self.combat.attack(guard.fighter, guard.kind.row().attack.0, events);
        }
        guard.trail.is_empty()
    }

    /// Hands a follower to the floor above. It has lost sight of the hero, and goes on the way that it came.
    fn arrive(&mut self, floor: usize, i: usize) {
        let mut guard: Guard = self.building.floors[floor].guards.remove(i);
        let (own, above) = (&self.combat.fighters[guard.fighter], &mut self.building.floors[floor + 1]);
        guard.round.move_to(Cell::at(own.feet), &above.storey);
        guard.mind = Default::default();
        guard.mind.hear(own.feet + Vec3::X * CAST_ABOUT.copysign(own.facing.x), guard.fighter);
        (guard.mind.suspicion, guard.mind.is_sure, guard.has_key) = (SUSPICION, true, false);
        above.guards.push(guard);
    }
}

/// The point of the floor `above` that a follower steps on to: straight on from the head, or else back past the well.
fn exit_of(flight: Flight, above: &Storey) -> Option<Cell> {
    let sides = [1, -1].map(|side| flight.column.wrapping_add_signed(side * flight.hand.sign() as isize));
    let column = sides.into_iter().find(|column| *column < COLUMNS && !above.is_landing(*column))?;
    Some(Cell { column, row: Row::Corridor })
}

/// The places from `feet` up a flight to an `exit`, the first one last. It keeps to the other track beside the stairs.
fn trail(flight: Flight, feet: Vec3, exit: Cell) -> Vec<Vec3> {
    let ([foot, head], sign, top) = (flight.ends(), flight.hand.sign(), feet.y + UNIT);
    let [own, other] = [flight.hand, if sign > 0.0 { Hand::Left } else { Hand::Right }].map(|hand| Track::of(hand).z());
    let (end, mut places) = (exit.middle(top), Vec::new());
    if (feet.x - foot) * sign > 0.0 {
        places.extend([vec3(head + 0.5 * sign, feet.y, other), vec3(foot - 0.5 * sign, feet.y, other)]);
    }
    places.extend([vec3(foot - 0.5 * sign, feet.y, own), vec3(foot, feet.y, own), vec3(head, top, own)]);
    if (end.x - head) * sign < 0.0 {
        places.extend([vec3(head + 0.5 * sign, top, own), vec3(head + 0.5 * sign, top, other), vec3(foot, top, other)]);
    }
    places.push(end);
    places.reverse();
    places
}
