//! A guard: what it notices, the behaviours that it blends, and how it walks its points.

mod behaviour;
mod kinds;
mod mind;
mod round;
mod senses;
mod settings;

pub use behaviour::Behaviour;
pub use kinds::{GUARDS, GuardKind, GuardRow};
pub use mind::{ABSORBED, Errand, Mind, Task};
pub use round::Round;
pub use senses::{Cover, Intruder};
pub use settings::GuardSettings;

use super::params::Params;
use super::storey::{Cell, DoorKind, Row, Storey};
use super::tuning::PATROL;
use crate::math::{Seed, progress, turn_toward};
use crate::sim::combat::{Action, Attack, Fighter};
use crate::sim::{TICK, Ticks};
use glam::{FloatExt, Vec3};
use serde::Serialize;

/// The lerp factor, per tick, from its velocity to the wanted one.
const GRIP: f32 = 0.25;
/// [`GRIP`] during knockback.
const THROWN_GRIP: f32 = 0.08;

/// How long a guard is held back before it throws something.
const BAULKED: Ticks = 30;

/// One guard's mind and round. Its health and its blows are its [`Fighter`]'s.
#[derive(Clone, Debug, Serialize)]
pub struct Guard {
    /// Its kind.
    pub kind: GuardKind,
    /// Its number among the fighters.
    pub fighter: usize,
    /// What it has noticed.
    pub mind: Mind,
    /// Its point, and where it is going.
    pub round: Round,
    /// How much of each [`Behaviour`] acts now. They add up to 1.
    pub weights: [f32; Behaviour::ALL.len()],
    /// Level metres a second.
    pub velocity: Vec3,
    /// Ticks for which it has chased a visible hero without getting nearer.
    baulked: Ticks,
    /// From 0 on the first floor to 1 high up.
    pub keenness: f32,
    /// The number of the floor that it was posted on. It follows the hero up one flight from there, and no more.
    pub home: u32,
    /// The places that it has yet to pass on its way up a flight, the next one last. Empty while it is on a floor.
    pub trail: Vec<Vec3>,
    /// Whether the key to its floor's locks is on its belt.
    pub has_key: bool,
    /// Whether it has fallen, and another guard has found it.
    pub is_found: bool,
    /// The settings that it goes by.
    #[serde(skip)]
    pub settings: GuardSettings,
}

impl Guard {
    /// A guard at ease on a patrol point. `name` is an id that is unique among the seed's guards.
    pub fn new(
        kind: GuardKind,
        fighter: usize,
        point: Cell,
        storey: &Storey,
        seed: Seed,
        name: u32,
        params: &Params,
    ) -> Self {
        let weights = Behaviour::ALL.map(|behaviour| f32::from(behaviour == Behaviour::Patrol));
        let mut settings = GuardSettings::of(params);
        settings.weights.patrol *= f32::from(kind != GuardKind::Sentry);
        Self {
            kind,
            fighter,
            mind: Mind::default(),
            round: Round::new(point, storey, seed, name),
            weights,
            velocity: Vec3::ZERO,
            baulked: 0,
            keenness: progress(1.0, params.senses.keenest_floor as f32, storey.number as f32),
            home: storey.number,
            trail: Vec::new(),
            has_key: false,
            is_found: false,
            settings,
        }
    }

    /// Metres a second at which it gives chase.
    pub fn pursuit_speed(&self) -> f32 {
        PATROL.pursuit_speed * self.kind.row().haste * self.settings.weights.pursue
    }

    /// Its attack and that attack's range in metres. A guard that is blocked by a landing throws an ember instead,
    /// if it has hands.
    pub fn attack(&self) -> (Attack, f32) {
        if self.baulked >= BAULKED && self.kind != GuardKind::Hound {
            (Attack::Ember, self.cone()[0])
        } else {
            self.kind.row().attack
        }
    }

    /// The heading, in metres a second, and the gaze that its behaviours add up to.
    pub fn urges(&self, own: &Fighter, storey: &Storey) -> [Vec3; 2] {
        let acting = Behaviour::ALL.into_iter().zip(self.weights).filter(|(_, weight)| *weight > 0.0);
        acting.fold([Vec3::ZERO; 2], |[heading, gaze], (behaviour, weight)| {
            let [own_heading, own_gaze] = behaviour.urges(self, own, storey);
            [heading + own_heading * weight, gaze + own_gaze * weight]
        })
    }

    /// Weighs its behaviours, turns and walks for a tick. `shove` is the velocity that crowding adds.
    pub fn tick(&mut self, own: &mut Fighter, shove: Vec3, storey: &Storey) {
        let due = behaviour::due(self, own);
        for (weight, due) in self.weights.iter_mut().zip(due) {
            *weight = weight.lerp(due, PATROL.blend);
            if due <= 0.0 && *weight <= 1e-3 {
                *weight = 0.0;
            }
        }
        let total: f32 = self.weights.iter().sum();
        self.weights = self.weights.map(|weight| weight / total);
        let row = self.kind.row();
        own.build.flinches = row.build.flinches && !(row.follows_through && own.threat().is_some());

        let [heading, gaze] = if self.mind.is_asleep { [Vec3::ZERO, own.facing] } else { self.urges(own, storey) };
        let can_turn = own.action == Action::Ready || own.is_aiming();
        if can_turn && gaze.normalize_or_zero().dot(own.facing) < 0.99999 {
            let rate = PATROL.turn.lerp(PATROL.pursuit_turn, self.mind.suspicion.max(0.7 * self.mind.interest));
            own.facing = turn_toward(own.facing, gaze, rate * TICK).normalize();
        }
        // Scale the speed by how well it faces its heading, so that it turns before it walks.
        let heading = heading * heading.normalize_or_zero().dot(own.facing).max(0.0);
        let is_thrown = own.is_thrown();
        let wanted = if is_thrown { Vec3::ZERO } else { own.drive().unwrap_or(heading) + shove };
        self.velocity =
            own.take_knock().unwrap_or(self.velocity).lerp(wanted, if is_thrown { THROWN_GRIP } else { GRIP });
        let from = own.feet;
        own.feet = self.round.confine(own.feet, own.feet + self.velocity * TICK, own.build.body.radius, storey);
        let is_held_back = self.mind.is_alarmed
            && self.mind.sees
            && heading.length() > 2.0
            && (own.feet - from).dot(heading) < 0.4 * heading.length_squared() * TICK;
        self.baulked = if is_held_back && own.action == Action::Ready { self.baulked + 1 } else { 0 };
        self.round.tick(
            own.feet,
            !self.mind.is_absorbed() && !self.mind.is_asleep,
            self.keenness,
            &self.settings.weights,
            storey,
        );
    }

    /// The column of a shut door that it has come up to in pursuit.
    pub fn knocks(&self, own: &Fighter, storey: &Storey) -> Option<usize> {
        let (point, clue) = (self.mind.is_alarmed && self.mind.errand.is_none())
            .then(|| (self.round.point, Cell::at(self.mind.clue)))?;
        let is_beside_door = |column: usize| {
            let threshold = Cell { column, row: Row::Rooms }.middle(own.feet.y).with_z(super::storey::PARTITION);
            threshold.distance(own.feet) < if point.row == Row::Rooms { 4.3 } else { 2.2 } && !storey.is_open(column)
        };
        let room = if point.row == Row::Rooms { point.column } else { clue.column };
        // A shut doorway has no point, so a hero who stands in one would be out of reach even from its own room.
        let x = if clue.row == point.row { self.mind.clue.x } else { own.feet.x };
        let is_cut_off = clue.row != point.row || (clue.row == Row::Rooms && !storey.points.contains(&clue));
        let door = is_cut_off.then(|| storey.nearest_door(room, x))??;
        (door.kind != DoorKind::Window && is_beside_door(door.column)).then_some(door.column)
    }
}
