//! The hero's body. The tracks set its x and z, and the shared controller its y.

use super::building::Building;
use super::events::TowerEvent;
use super::storey::{DoorKind, Flight, Storey, column_at};
use super::tracks::{End, Track};
use super::tuning::{CLIMB, UNIT};
use crate::math::approach;
use crate::sim::combat::tuning::HERO;
use crate::sim::motion::{Gait, Walker};
use crate::sim::{EventLog, TICK, Ticks};
use glam::vec3;
use serde::Serialize;

/// Where the hero starts along the first floor.
const START: f32 = 2.0;
const GRAVITY: f32 = 30.0;

/// The movement input for one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Urge {
    /// From -1 for left to 1 for right.
    pub lean: f32,
    /// Away from the camera (`true`) or toward it, while that is held.
    pub depth: Option<bool>,
    /// Metres a second along the track that a dodge or a lunge gives.
    pub drive: Option<f32>,
    /// Whether that is a dodge.
    pub is_rolling: bool,
    /// Whether it is in knockback, and cannot steer.
    pub is_thrown: bool,
    /// Whether it keeps to a sneaking pace.
    pub is_sneaking: bool,
    /// Whether it can pay to melt under a locked door.
    pub can_seep: bool,
}

impl Urge {
    fn top_speed(self) -> f32 {
        if self.is_sneaking { CLIMB.sneak_speed } else { CLIMB.speed }
    }
}

/// A body that keeps to the tracks.
#[derive(Clone, Debug, Serialize)]
pub struct Climber {
    /// Its place in the world.
    pub walker: Walker,
    /// The number of its floor; on stairs, of the one at their foot.
    pub floor: u32,
    /// The track that it is on, or is crossing to.
    pub track: Track,
    /// Metres along.
    pub x: f32,
    /// Its depth: the z of its track, unless it is crossing between two.
    pub z: f32,
    /// Metres a second to the right.
    pub speed: f32,
    /// The stairs that it is on.
    pub flight: Option<Flight>,
    /// Ticks left in which it counts as arriving.
    pub arrival: Ticks,
    /// Whether it is on stairs, in a lift, or on some other way from floor to floor.
    pub is_travelling: bool,
    /// A change of track that waits for a node: whether it is away from the camera, and its ticks left.
    queued: Option<(bool, Ticks)>,
    /// What the last tick's urge had for depth.
    held: Option<bool>,
    /// Ticks for which it has asked to go down the stairs at whose head it stands.
    lingered: Ticks,
    /// Whether its crossing is one that takes it round stairs.
    is_going_round: bool,
}

impl Climber {
    /// At the entrance.
    pub fn new(building: &Building) -> Self {
        Self::at(1, Track::Front, START, building)
    }

    /// At rest on a track.
    pub fn at(floor: u32, track: Track, x: f32, building: &Building) -> Self {
        let feet = vec3(x, building.level(floor) + HERO.body.skin, track.z());
        let walker = Walker::new(HERO.body, Gait::new(50.0, 0.35), feet, &building.world);
        let (speed, flight, arrival, queued, held, lingered, is_going_round, is_travelling) = Default::default();
        Self {
            walker,
            floor,
            track,
            x,
            z: track.z(),
            speed,
            flight,
            arrival,
            is_travelling,
            queued,
            held,
            lingered,
            is_going_round,
        }
    }

    /// Whether it is between two tracks.
    pub fn is_crossing(&self) -> bool {
        self.z != self.track.z()
    }

    /// The window that it is climbing through, or the locked door that it is melting under.
    pub fn squeeze(&self, storey: &Storey) -> Option<DoorKind> {
        let kind = storey.door_kind(column_at(self.x)).filter(|_| self.is_crossing() && self.z < Track::Middle.z())?;
        (kind == DoorKind::Window || (kind == DoorKind::Locked && self.track == Track::Back)).then_some(kind)
    }

    /// Moves it toward a place on a track by up to a `step` each way, whatever the input.
    pub fn slip_to(&mut self, track: Track, x: f32, step: f32) {
        let (x, z) = (approach(self.x, x, step), approach(self.z, track.z(), step));
        self.z = if (z - track.z()).abs() < 1e-3 { track.z() } else { z };
        (self.track, self.x, self.speed, self.queued, self.held) = (track, x, 0.0, None, None);
    }

    /// The place in [`Building::lifts`] of the lift that it is in, or is stepping into or out of.
    pub fn lift(&self, building: &Building) -> Option<usize> {
        let shaft = building.get(self.floor)?.storey.shaft.filter(|shaft| shaft.column == column_at(self.x))?;
        building.lifts.iter().position(|lift| lift.shaft == shaft).filter(|_| self.z < Track::Middle.z())
    }

    /// Plays one tick, after the lifts have moved.
    pub fn tick(&mut self, urge: Urge, building: &Building, events: &mut EventLog) {
        let Some(floor) = building.get(self.floor) else { return };
        self.queue(urge.depth);
        if self.is_crossing() {
            self.cross(urge, &floor.storey);
        } else if let Some(flight) = self.flight {
            self.climb(flight, urge);
        } else if urge.drive.is_some() || urge.is_thrown || !self.take_node(urge, &floor.storey, building, events) {
            self.run(urge, &floor.storey, floor.is_barred, building.get(self.floor - 1).is_some());
        }
        if let Some(stop) = self.lift(building).and_then(|lift| building.lifts[lift].stop()) {
            self.floor = stop;
        }
        self.travel(self.flight.is_some() || self.lift(building).is_some());
    }

    /// Counts a tick between floors, or on one.
    pub fn travel(&mut self, is_travelling: bool) {
        self.is_travelling = is_travelling;
        self.arrival = if is_travelling { CLIMB.arrival } else { self.arrival.saturating_sub(1) };
    }

    /// Has the controller take the body to where the tracks have put it. Call it once doors have opened.
    pub fn stride(&mut self, building: &Building) {
        if building.get(self.floor).is_some_and(|floor| self.squeeze(&floor.storey).is_some()) {
            self.walker.feet = vec3(self.x, self.walker.feet.y, self.z);
            return;
        }
        let velocity = (vec3(self.x, 0.0, self.z) - self.walker.feet) / TICK;
        self.walker.stride(&building.world, velocity, GRAVITY, TICK);
    }

    /// Buffers a change of track. A key held through a crossing does not repeat until that ends, so each tap is one
    /// track.
    fn queue(&mut self, depth: Option<bool>) {
        let is_echo = std::mem::replace(&mut self.held, depth) == depth && self.is_crossing();
        if depth != Some(false) {
            self.lingered = 0;
        }
        let waiting = self.queued.and_then(|(is_away, left)| Some((is_away, left.checked_sub(1)?)));
        self.queued = depth.filter(|_| !is_echo).map(|is_away| (is_away, CLIMB.queue)).or(waiting);
    }

    /// Moves between two tracks. The speed along them eases to the input meanwhile, so it never skids off a node.
    fn cross(&mut self, urge: Urge, storey: &Storey) {
        self.accelerate(Urge { drive: None, ..urge }, urge.top_speed());
        let is_squeezing = self.squeeze(storey).is_some();
        let is_going_away = self.track.z() < self.z;
        if self
            .queued
            .take_if(|(is_away, _)| *is_away != is_going_away && !self.is_going_round && !is_squeezing)
            .is_some()
        {
            self.track = self.track.next(!is_going_away).unwrap_or(self.track);
        }
        let speed = if is_squeezing { CLIMB.squeezing_speed } else { CLIMB.crossing_speed };
        let z = approach(self.z, self.track.z(), speed * TICK);
        self.z = if (z - self.track.z()).abs() < 1e-3 { self.track.z() } else { z };
        self.is_going_round &= self.is_crossing();
    }

    /// Walks to the node of a queued change and starts across. Says whether there was one to make for.
    fn take_node(&mut self, urge: Urge, storey: &Storey, building: &Building, events: &mut EventLog) -> bool {
        let Some(next) = self.queued.and_then(|(is_away, _)| self.track.next(is_away)) else { return false };
        // At the top of stairs, pressing toward the camera while moving toward the stairs goes down them.
        if let (end, End::Head(_)) = storey.end_of(self.track, self.x, urge.lean.signum())
            && urge.lean != 0.0
            && urge.depth == Some(false)
            && (end - self.x).abs() < CLIMB.nodes
        {
            return false;
        }
        let is_barred = building.get(self.floor).is_some_and(|floor| floor.is_barred);
        let has_car = !(is_barred && next == Track::Back)
            && building.lifts.iter().any(|lift| Some(lift.shaft) == storey.shaft && lift.stop() == Some(self.floor));
        let Some(node) = storey.node([self.track, next], self.x, urge.lean, has_car) else { return false };
        if next == Track::Back && !urge.can_seep && storey.door_kind(column_at(node)) == Some(DoorKind::Locked) {
            return false;
        }
        // Delay the change if stairs would block the new track at once, and send the hero straight back.
        let (limit, end) = storey.end_of(next, node, urge.lean.signum());
        let goes_on = matches!(end, End::Wall) || (matches!(end, End::Foot(_)) && !is_barred);
        if urge.lean != 0.0 && limit == node && !goes_on {
            return false;
        }
        let step = CLIMB.speed * TICK;
        if (node - self.x).abs() <= step {
            (self.x, self.track, self.queued) = (node, next, None);
            self.z = approach(self.z, next.z(), CLIMB.crossing_speed * TICK);
            events.raise_own(TowerEvent::Track { track: next as u8 });
        } else {
            self.speed = CLIMB.speed.copysign(node - self.x);
            self.x += self.speed * TICK;
            self.queued = self.queued.map(|(is_away, left)| (is_away, left.max(2)));
        }
        true
    }

    fn run(&mut self, urge: Urge, storey: &Storey, is_barred: bool, can_descend: bool) {
        self.accelerate(urge, urge.top_speed());
        if self.speed == 0.0 {
            return;
        }
        let sign = self.speed.signum();
        let (limit, end) = storey.end_of(self.track, self.x, sign);
        self.x += self.speed * TICK;
        if (self.x - limit) * sign < 0.0 {
            return;
        }
        self.x = limit;
        // Only deliberate input continues past the end of the track. A roll or a knockback stops here.
        match end {
            _ if urge.lean * sign <= 0.0 || urge.is_thrown || urge.is_rolling => self.speed = 0.0,
            End::Wall => self.speed = 0.0,
            End::Foot(flight) if !is_barred => self.flight = Some(flight),
            End::Head(flight) if urge.depth == Some(false) && can_descend => {
                (self.speed, self.lingered) = (0.0, self.lingered + 1);
                if self.lingered >= CLIMB.descent {
                    (self.flight, self.floor, self.queued, self.lingered) = (Some(flight), self.floor - 1, None, 0);
                }
            }
            _ => {
                self.track = if self.track == Track::Front { Track::Middle } else { Track::Front };
                (self.queued, self.is_going_round) = (None, true);
            }
        }
    }

    fn climb(&mut self, flight: Flight, urge: Urge) {
        // On stairs, up and down work as well as left and right.
        let vertical = urge.depth.map_or(0.0, |is_up| if is_up { 1.0 } else { -1.0 }) * flight.hand.sign();
        self.accelerate(Urge { lean: if urge.lean == 0.0 { vertical } else { urge.lean }, ..urge }, CLIMB.stair_speed);
        (self.x, self.queued) = (self.x + self.speed * TICK, None);
        let share = (self.x - flight.ends()[0]) * flight.hand.sign() / UNIT;
        if !(0.0..=1.0).contains(&share) {
            (self.flight, self.floor) = (None, self.floor + u32::from(share > 1.0));
        }
    }

    fn accelerate(&mut self, urge: Urge, top_speed: f32) {
        let rate = if urge.is_thrown { CLIMB.friction } else { CLIMB.acceleration };
        self.speed = urge.drive.unwrap_or(approach(self.speed, urge.lean * top_speed, rate * TICK));
    }
}
