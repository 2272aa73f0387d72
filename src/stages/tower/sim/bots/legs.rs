//! The keys that carry out what a bot has decided.

use crate::math::across;
use crate::sim::combat::Fighter;
use crate::sim::{Button, Input};
use crate::stages::tower::sim::storey::{Fixture, FixtureKind, Flight, Flooring, PARTITION, SHARDS};
use crate::stages::tower::sim::storey::{column_at, littered_track, middle_of};
use crate::stages::tower::sim::{HERO, Tower, Track};
use glam::Vec3;

const AWAY: Input = Input::axes(0, i8::MAX);
const TOWARD: Input = Input::axes(0, -i8::MAX);
/// How far the stick leans for a sneak.
const SNEAK: i8 = 64;
/// Metres within which a bot strikes.
const STRIKE: f32 = 3.3;

/// What a bot means to do. It says where things were, so that one that is acted on late is out of date.
#[derive(Clone, Copy, Debug)]
pub enum Intent {
    /// Stay where it is.
    Wait,
    /// Go on up the stairs that it is on, or out of the lift.
    Onward,
    /// Go along the corridor to an x.
    Walk(f32),
    /// Go up a flight.
    Climb(Flight),
    /// Go through the door or into the lift at an x.
    Enter(f32),
    /// Go along the back row to an x.
    Cross(f32),
    /// Shut the door that it stands behind.
    Shut,
    /// Come out of the back row.
    Exit,
    /// Get into or on to a fixture.
    Mount(Fixture),
    /// Go along a beam to an x.
    Shin(f32),
    /// Come out of a fixture.
    Dismount,
    /// Spring from one.
    Pounce,
    /// Throw a drop from a track, toward a sign of x.
    Throw(Track, f32),
    /// Raise a mist.
    Mist,
    /// Go for a guard.
    Strike {
        /// Its feet.
        at: Vec3,
        /// Whether it is on its guard, and so worth a spell.
        is_aware: bool,
        /// Whether to creep up on it.
        creeps: bool,
    },
}

impl Intent {
    pub fn strike(guard: &Fighter, creeps: bool) -> Self {
        Self::Strike { at: guard.feet, is_aware: !guard.is_unaware, creeps }
    }
}

/// The input that runs along the track, toward the sign of `offset`.
pub fn leaning(offset: f32) -> Input {
    Input::axes(if offset < 0.0 { -i8::MAX } else { i8::MAX }, 0)
}

fn creeping(offset: f32) -> Input {
    Input::axes(if offset < 0.0 { -SNEAK } else { SNEAK }, 0)
}

/// The input for an intent. `may_run` says toward which sides, left and right, a run would do no harm.
pub fn pursue(tower: &Tower, intent: Intent, may_run: [bool; 2]) -> Input {
    let (hero, now) = (&tower.hero, tower.now());
    let (body, legs) = (&hero.body, Legs { tower, may_run });
    let lift = body.lift(&tower.building).map(|lift| &tower.building.lifts[lift]);
    let tap = |button| Input::default().tapping(button, now);
    match (intent, body.flight, lift, hero.perch) {
        (Intent::Wait, ..) => Input::default(),
        (_, Some(flight), ..) => legs.toward(flight.hand.sign()),
        (_, _, Some(lift), _) => {
            if lift.shaft.foot == body.floor {
                Input::default()
            } else {
                TOWARD
            }
        }
        (Intent::Mist, ..) if hero.tools.mist == 0 => Input::default().with(Button::Cast),
        (Intent::Shin(x), .., Some(perch)) if perch.is_overhead() && (x - body.x).abs() > 0.1 => leaning(x - body.x),
        (Intent::Pounce, .., Some(_)) => tap(Button::Strike),
        (Intent::Mist | Intent::Shin(_) | Intent::Pounce | Intent::Onward, ..) | (Intent::Mount(_), .., Some(_)) => {
            Input::default()
        }
        (.., Some(_)) => tap(Button::Jump),
        (Intent::Strike { at, is_aware, creeps }, ..) => legs.strike(at, is_aware, creeps),
        (Intent::Cross(x), ..) if body.track == Track::Back && (x - body.x).abs() > 0.15 => legs.toward(x - body.x),
        (Intent::Enter(door), ..) => legs.enter(door),
        (Intent::Shut, ..) if body.z == Track::Back.z() && tower.floor().storey.is_open(column_at(body.x)) => {
            tap(Button::Jump)
        }
        (Intent::Cross(_) | Intent::Dismount | Intent::Shut, ..) => Input::default(),
        _ if body.track == Track::Back => TOWARD,
        (Intent::Exit, ..) => Input::default(),
        (Intent::Walk(x), ..) => legs.walk(x),
        (Intent::Climb(flight), ..) => legs.climb(flight),
        (Intent::Mount(fixture), ..) => legs.mount(fixture),
        (Intent::Throw(track, sign), ..) => legs.throw(track, sign),
    }
}

struct Legs<'a> {
    tower: &'a Tower,
    may_run: [bool; 2],
}

impl Legs<'_> {
    fn toward(&self, offset: f32) -> Input {
        if self.may_run[usize::from(offset > 0.0)] { leaning(offset) } else { creeping(offset) }
    }

    /// Along the corridor, round any crockery.
    fn walk(&self, x: f32) -> Input {
        let (body, offset) = (&self.tower.hero.body, x - self.tower.hero.body.x);
        let column = column_at(body.x + 0.5f32.copysign(offset));
        let to_shards = (middle_of(column) - body.x) * offset.signum() - SHARDS;
        let is_littered =
            self.tower.floor().storey.flooring[column] == Flooring::Crockery && littered_track(column) == body.track;
        match () {
            _ if is_littered && (0.0..offset.abs()).contains(&to_shards) => self.change_track(),
            _ if offset.abs() < 0.1 => Input::default(),
            _ => self.toward(offset),
        }
    }

    /// From either track of the corridor to the other, with one press.
    fn change_track(&self) -> Input {
        match self.tower.hero.body.track {
            _ if self.tower.hero.body.is_crossing() => Input::default(),
            Track::Front => AWAY,
            _ => TOWARD,
        }
    }

    fn climb(&self, flight: Flight) -> Input {
        let (body, foot, sign) = (&self.tower.hero.body, flight.ends()[0], flight.hand.sign());
        match (foot - body.x) * sign {
            ..-0.01 => self.walk(foot - sign),
            ..2.4 if body.track != Track::of(flight.hand) => self.change_track(),
            _ => self.walk(foot + sign),
        }
    }

    /// Through the door or into the lift at an x.
    fn enter(&self, door: f32) -> Input {
        let (body, storey) = (&self.tower.hero.body, &self.tower.floor().storey);
        match body.track {
            Track::Back if storey.room_of(column_at(door)).contains(&column_at(body.x)) => Input::default(),
            Track::Back => TOWARD,
            _ if (door - body.x).abs() < 0.9 => AWAY,
            _ => self.walk(door),
        }
    }

    fn mount(&self, fixture: Fixture) -> Input {
        let body = &self.tower.hero.body;
        let is_in_doorway =
            self.tower.floor().storey.door_kind(column_at(body.x)).is_some() && body.track == Track::Middle;
        let is_by_door = is_in_doorway && (middle_of(column_at(body.x)) - body.x).abs() < 0.75;
        let is_it = |at_hand: &Fixture| (at_hand.kind, at_hand.pier) == (fixture.kind, fixture.pier);
        match self.tower.hero.fixture_at_hand(&self.tower.building) {
            Some(at_hand) if is_it(at_hand) && !is_by_door => Input::default().tapping(Button::Jump, self.tower.now()),
            Some(_)
                if fixture.covers(body.x) && (fixture.kind == FixtureKind::Beam) != (body.track == Track::Front) =>
            {
                self.change_track()
            }
            _ => self.walk(fixture.x()),
        }
    }

    fn throw(&self, track: Track, sign: f32) -> Input {
        let hero = &self.tower.hero;
        match () {
            _ if hero.tools.thrown.is_some() => Input::default(),
            _ if hero.body.track != track => self.change_track(),
            _ if self.tower.combat.fighters[HERO].facing.x * sign < 0.2 => creeping(sign),
            _ => Input::default().tapping(Button::Cast, self.tower.now()),
        }
    }

    fn strike(&self, at: Vec3, is_aware: bool, creeps: bool) -> Input {
        let (tower, feet) = (self.tower, self.tower.combat.fighters[HERO].feet);
        let (body, storey) = (&tower.hero.body, &tower.floor().storey);
        let (way, distance) = across(feet, at).normalize_and_length();
        let is_clear = storey.is_clear(feet, at);
        let (is_inside, column) = (at.z < PARTITION, column_at(at.x));
        let shares_room = is_inside && storey.room_of(column).contains(&column_at(body.x));
        let word = if creeps { creeping(way.x) } else { leaning(way.x) };
        match storey.nearest_door(column, body.x) {
            _ if is_clear && distance < STRIKE => word.tapping(Button::Strike, tower.now()),
            _ if is_clear && is_aware && distance > 5.0 && tower.hero.hands.can_cast() => {
                word.tapping(Button::Cast, tower.now())
            }
            _ if body.track == Track::Back && !shares_room => TOWARD,
            Some(door) if is_inside && body.track != Track::Back => self.enter(middle_of(door.column)),
            _ if body.track == Track::Back => word,
            _ => Self { may_run: [!creeps; 2], ..*self }.walk(at.x),
        }
    }
}
