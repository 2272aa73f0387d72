//! The hero's body: running, jumping, sliding and gliding, on the shared controller.

mod momentum;
mod walls;

use super::aids::{Aids, Current};
use super::feelers::{Feelers, Slip};
use super::tuning::{Movement, PLUNGE, STEP, Turf, WIND};
use super::wing::Wing;
use crate::sim::combat::tuning::HERO;
use crate::sim::motion::{Gait, Ground, Walker, World};
use crate::sim::{Event, EventLog, TICK, Ticks};
use crate::stages::highlands::sim::events::HighlandsEvent;
use glam::Vec3;
use serde::Serialize;

/// Metres a second under which a landing or a touch makes no sound.
const SOFT: f32 = 4.0;

/// The movement input for one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Urge {
    /// A level direction of at most unit length.
    pub way: Vec3,
    /// Whether jump is down.
    pub jump: bool,
    /// Whether to slide, or dive.
    pub duck: bool,
    /// The velocity of a dodge or a lunge.
    pub drive: Option<Vec3>,
    /// Whether the hero is busy fighting or staggered, and so cannot glide.
    pub is_busy: bool,
    /// Where the hero faces.
    pub facing: Vec3,
}

/// The hero's movement state.
#[derive(Clone, Debug, Serialize)]
pub struct Traveller {
    /// How it moves. It may be changed between any two ticks.
    // Not part of the state's hash: the game's options hold it.
    #[serde(skip)]
    pub movement: Movement,
    /// Its place, and its speed upward.
    pub walker: Walker,
    /// Level metres a second.
    pub velocity: Vec3,
    /// The wing, while it is spread.
    pub wing: Option<Wing>,
    /// The slide that the ground rays last asked for.
    pub slip: Option<Slip>,
    /// Whether it slides because the player holds it low.
    pub is_skidding: bool,
    /// Ticks until it can be steered again after a hard hit.
    pub stagger: Ticks,
    /// The kind of ground that it is on.
    pub turf: Turf,
    /// Whether a stream is carrying it.
    pub is_surfing: bool,
    /// The level velocity of its plunge, while it makes one.
    pub plunge: Option<Vec3>,
    /// Where it last stood, bounced or kicked.
    pub took_off: Vec3,
    /// From a graded landing until it next leaves the ground: whether that was perfect.
    pub graded: Option<bool>,
    /// Whether it has made a second jump since it last stood, and whether the cloud has thrown it back.
    has_sprung: bool,
    was_rescued: bool,
    /// Ticks since it last stood.
    airtime: Ticks,
    /// The direction out of the wall that it last kicked; zero once it has stood.
    kicked: Vec3,
    last_ring: Option<Vec3>,
    /// Whether jump has been down ever since the last jump.
    is_leaping: bool,
    /// Whether it is rising from a bloom, whose throw is always as high as a held jump's.
    is_thrown: bool,
    /// Whether the wing has been spread since the hero last stood.
    has_flown: bool,
    was_at_wall: bool,
    was_jump_down: bool,
    grace: Ticks,
    buffer: Ticks,
}

impl Traveller {
    /// A body at rest, which moves as the hero does by default.
    pub fn new(feet: Vec3, world: &World) -> Self {
        Self::with(Movement::default(), feet, world)
    }

    /// A body at rest, with this movement tuning.
    pub fn with(movement: Movement, feet: Vec3, world: &World) -> Self {
        Self {
            movement,
            walker: Walker::new(HERO.body, gait(&movement, None), feet, world),
            velocity: Vec3::ZERO,
            wing: None,
            slip: None,
            is_skidding: false,
            stagger: 0,
            turf: Turf::FIRM,
            is_surfing: false,
            plunge: None,
            took_off: feet,
            graded: None,
            has_sprung: false,
            was_rescued: false,
            airtime: 0,
            kicked: Vec3::ZERO,
            last_ring: None,
            is_leaping: false,
            is_thrown: false,
            has_flown: false,
            was_at_wall: false,
            was_jump_down: false,
            grace: 0,
            buffer: 0,
        }
    }

    /// Plays one tick, after the world's stones have moved.
    pub fn tick(&mut self, urge: Urge, aids: &Aids, world: &World, events: &mut EventLog) {
        let is_helpless = self.stagger > 0 || self.plunge.is_some();
        let urge = if is_helpless { Urge { facing: urge.facing, is_busy: true, ..Urge::default() } } else { urge };
        self.stagger = self.stagger.saturating_sub(1);
        let (urge, carried) = (self.short_of_the_edge(urge, world), self.walker.floor_velocity(world));
        self.feel(world, events);
        self.bounce(urge, aids, world, events);
        self.jump(urge, world, events);
        self.kick(urge, world, events);
        self.spread_or_furl(urge, aids, world, events);
        self.pass_ring(aids, events);
        let stream = self.catch_stream(aids, events);
        match (self.plunge, self.wing, stream) {
            (Some(velocity), ..) => (self.velocity, self.walker.rise) = (velocity, -PLUNGE.speed),
            (_, Some(wing), _) => self.fly(wing, urge, aids, events),
            (.., Some(current)) => self.surf(&current, urge),
            _ => self.accelerate(urge, events),
        }
        self.advance(urge, world, events);
        // Add the change in floor velocity, so that stepping on or off a moving stone keeps the world-space velocity.
        self.velocity += (carried - self.walker.floor_velocity(world)).with_y(0.0);
        self.has_flown = self.wing.is_some() || (self.has_flown && !self.walker.ground.supports());
        self.is_thrown &= self.walker.rise > 0.0;
        self.graded = self.graded.filter(|_| self.walker.ground.supports());
        self.airtime = self.airtime.saturating_add(1);
        if self.walker.ground.supports() {
            (self.airtime, self.kicked, self.last_ring, self.took_off) = (0, Vec3::ZERO, None, self.walker.feet);
            (self.has_sprung, self.was_rescued) = (false, false);
        }
    }

    /// Buffers a fresh press of jump, so that it waits for the ground or for the end of a hit stop.
    pub fn note_jump(&mut self, is_down: bool) {
        if is_down && !self.was_jump_down {
            self.buffer = self.movement.jump.buffer + 1;
        }
        self.was_jump_down = is_down;
    }

    /// Passes a tick of hit-stop, in which only a moving stone moves it.
    pub fn hold_still(&mut self, world: &World) {
        if self.walker.ground.supports() {
            self.walker.stride(world, Vec3::ZERO, self.movement.jump.gravity, TICK);
        }
    }

    /// Casts the nine ground rays from the current position.
    pub fn feelers(&self, world: &World) -> Feelers {
        Feelers::cast(self.walker.feet, gait(&self.movement, None).floor_y, &self.movement, world)
    }

    /// Whether it slides, by choice or not.
    pub fn is_sliding(&self) -> bool {
        self.is_skidding || self.is_surfing || matches!(self.slip, Some(Slip::Slope(_)))
    }

    /// Metres a second, upward too.
    pub fn full_velocity(&self) -> Vec3 {
        self.velocity.with_y(self.walker.rise)
    }

    /// Cancels a lunge that would go off a cliff. Lunges are auto-aimed, so that fall would not be the player's fault.
    fn short_of_the_edge(&self, urge: Urge, world: &World) -> Urge {
        let Some(drive) = urge.drive.filter(|drive| urge.is_busy && *drive != Vec3::ZERO) else { return urge };
        let ahead = self.walker.feet + drive * TICK + drive.normalize() * HERO.body.radius;
        let has_ground = world.ray(ahead + Vec3::Y * STEP * 2.0, Vec3::NEG_Y, STEP * 4.0).is_some();
        Urge { drive: Some(if has_ground { drive } else { Vec3::ZERO }), ..urge }
    }

    fn feel(&mut self, world: &World, events: &mut EventLog) {
        let (was_sliding, feelers) = (self.is_sliding(), self.feelers(world));
        let is_touching = self.walker.ground != Ground::Air;
        self.slip = feelers.slip.filter(|slip| match slip {
            Slip::Slope(_) => is_touching || (self.walker.rise <= 0.0 && self.wing.is_none()),
            Slip::Edge(_) => is_touching,
        });
        self.walker.gait = gait(&self.movement, self.slip);
        // Over the brow of a steep slope, the body follows the ground instead of sailing off it.
        if let (Some(Slip::Slope(_)), Some(normal), false) =
            (self.slip, feelers.underfoot, self.walker.ground.supports())
            && normal.y >= self.walker.gait.floor_y
        {
            self.walker.rise = self.walker.rise.min(-self.velocity.dot(normal) / normal.y - SOFT);
        }
        if self.is_sliding() && !was_sliding {
            events.raise(Event::Slide);
        }
    }

    fn jump(&mut self, urge: Urge, world: &World, events: &mut EventLog) {
        let has_footing = match self.slip {
            Some(Slip::Slope(downhill)) => self.velocity.dot(downhill) >= self.movement.slide.least_speed,
            _ => true,
        } || self.walker.ground == Ground::Wedged;
        self.grace = if self.walker.ground.supports() && has_footing {
            self.movement.jump.grace + 1
        } else {
            self.grace.saturating_sub(1)
        };
        self.buffer = self.buffer.saturating_sub(1);
        self.note_jump(urge.jump);
        self.is_leaping &= urge.jump && !self.walker.ground.supports();
        if self.buffer > 0 && self.grace > 0 {
            let climb = self.ground_normal().map_or(0.0, |normal| -self.velocity.dot(normal) / normal.y);
            self.launch(self.movement.jump.speed + self.movement.jump.ramp * climb.max(0.0), urge, world);
            events.raise(Event::Jump);
        }
    }

    fn spread_or_furl(&mut self, urge: Urge, aids: &Aids, world: &World, events: &mut EventLog) {
        let feet = self.walker.feet;
        let is_in_wind =
            || aids.updraft_at(feet).is_some_and(|updraft| updraft.rises()) || aids.wind_at(feet + Vec3::Y).is_some();
        // A wing that is skimming a cliff stays spread.
        let is_aloft = self.walker.ground == Ground::Air
            || (self.wing.is_some() && self.walker.ground == Ground::Steep && !self.is_sliding());
        let may_fly = urge.jump && !urge.is_busy && is_aloft && self.grace == 0 && !self.is_surfing;
        if !may_fly {
            if self.wing.take().is_some() {
                events.raise_own(HighlandsEvent::Furl);
            }
        } else if self.wing.is_none() && (self.walker.rise <= 0.0 || (self.walker.rise < SOFT && is_in_wind())) {
            let clearance = self.movement.clearance(self.is_leaping);
            if world.ray(feet, Vec3::NEG_Y, clearance).is_none() || is_in_wind() {
                self.wing = Some(Wing::open(self.full_velocity(), urge.facing));
                (self.buffer, self.is_leaping) = (0, false);
                events.raise_own(HighlandsEvent::Glide);
            }
        }
    }

    fn fly(&mut self, mut wing: Wing, urge: Urge, aids: &Aids, events: &mut EventLog) {
        let (before, feet) = (wing, self.walker.feet);
        let wind = if wing.is_borne { aids.wind_holding(feet + Vec3::Y) } else { aids.wind_at(feet + Vec3::Y) };
        if let Some(current) = wind.filter(|current| !urge.duck && wing.catches(current)) {
            wing.ride(&current, urge.way, feet + Vec3::Y);
        } else {
            wing.steer(urge.way, urge.duck, feet, aids.updraft_at(feet), &self.movement);
            wing.drift += wind.map_or(Vec3::ZERO, |Current { way, speed, .. }| way * speed * WIND.sweep);
        }
        let changes = [
            (wing.lift > SOFT && before.lift <= SOFT, HighlandsEvent::Updraft),
            (wing.lift < -SOFT && before.lift >= -SOFT, HighlandsEvent::Downdraught),
            (wing.is_borne && !before.is_borne, HighlandsEvent::Wind),
        ];
        changes.into_iter().filter(|(is_so, _)| *is_so).for_each(|(_, event)| events.raise_own(event));
        let velocity = wing.velocity(&self.movement);
        (self.wing, self.velocity, self.walker.rise) = (Some(wing), velocity.with_y(0.0), velocity.y);
    }

    fn accelerate(&mut self, urge: Urge, events: &mut EventLog) {
        let Movement { run, jump, slide, .. } = self.movement;
        let (speed, ground, was_sliding) = (self.velocity.length(), self.ground_normal(), self.is_sliding());
        self.is_skidding = urge.duck && urge.drive.is_none() && ground.is_some() && speed >= slide.least_speed;
        // Gravity along the slope, as seen from above.
        let pull = ground.map_or(Vec3::ZERO, |normal| normal.with_y(0.0) * normal.y * jump.gravity);
        match (self.slip, urge.drive) {
            (Some(Slip::Slope(downhill)), _) => {
                self.slide(urge.way.reject_from_normalized(downhill), downhill * slide.push);
                self.velocity -= downhill * self.velocity.dot(downhill).min(0.0);
            }
            // A dodge never slows someone who is already going its way.
            (_, Some(drive)) if drive.length() > 0.0 && !urge.is_busy => {
                self.velocity = drive * (self.velocity.dot(drive) / drive.length_squared()).max(1.0);
            }
            (_, Some(drive)) if ground.is_some() => self.velocity = drive,
            _ if self.is_skidding => self.slide(urge.way.reject_from(self.velocity), pull),
            _ if !self.walker.ground.supports() => self.steer_in_the_air(urge.way),
            _ if urge.way == Vec3::ZERO => {
                let seconds = self.turf.grip * TICK;
                self.velocity = (self.velocity * (1.0 - run.coasting_drag * seconds))
                    .move_towards(Vec3::ZERO, run.friction * seconds);
            }
            _ => {
                let way = urge.way.normalize();
                let momentum = way * (self.velocity.dot(way) - run.top_speed()).max(0.0);
                let drag = (self.velocity - momentum) * run.drag + momentum * run.momentum_drag;
                let push = urge.way * run.acceleration[0] * self.turf.pace;
                self.velocity += ((push - drag) * self.turf.grip + pull * run.slope_pull) * TICK;
            }
        }
        if let Some(Slip::Edge(outward)) = self.slip {
            self.velocity += outward * slide.push * TICK;
        }
        if self.is_sliding() && !was_sliding {
            events.raise(Event::Slide);
        }
    }

    fn steer_in_the_air(&mut self, way: Vec3) {
        let Movement { run, glide, .. } = self.movement;
        let (before, fall) = (self.velocity.length_squared(), -self.walker.rise);
        let top = self.velocity.length().max(run.top_speed());
        self.velocity = (self.velocity + way * run.acceleration[1] * TICK).clamp_length_max(top);
        if self.has_flown && self.velocity.length_squared() > before {
            let spare = if fall > glide.tracking { fall * fall - glide.tracking * glide.tracking } else { 0.0 };
            let spent = spare.min(self.velocity.length_squared() - before);
            self.velocity = self.velocity.clamp_length_max((before + spent).sqrt());
            self.walker.rise = (fall * fall - spent).sqrt().copysign(-fall);
        }
        self.velocity *= 1.0 - run.air_drag * TICK;
    }

    fn slide(&mut self, steering: Vec3, pull: Vec3) {
        let (slide, drag) = (self.movement.slide, self.movement.slide.drag * self.turf.slide_drag);
        self.velocity += (pull + steering * slide.steering - self.velocity * drag) * TICK;
    }

    fn advance(&mut self, urge: Urge, world: &World, events: &mut EventLog) {
        let gravity = match self.wing {
            Some(_) => 0.0,
            None if (self.is_leaping || self.is_thrown) && self.walker.rise > 0.0 => self.movement.jump.held_gravity,
            None => self.movement.jump.gravity,
        };
        let (height, fall, was_aloft) = (self.walker.feet.y, -self.walker.rise, !self.walker.ground.supports());
        let stride = self.walker.stride(world, self.velocity, gravity, TICK);
        if let Some(wing) = &mut self.wing {
            wing.settle(self.walker.feet.y - height, &self.movement);
            // Keep the body's velocity in step with the wing's, so that furling cannot restore speed that the flight
            // has spent.
            if self.walker.ground == Ground::Air {
                let velocity = wing.velocity(&self.movement);
                (self.velocity, self.walker.rise) = (velocity.with_y(0.0), velocity.y);
            }
        }
        self.meet_walls(&stride.contacts, urge, world, events);
        if was_aloft && self.walker.ground.supports() && self.slip.is_none() {
            events.raise(Event::Land { speed: fall.max(0.0) });
        }
        if was_aloft && self.walker.ground.supports() {
            self.grade(fall, world, events);
        }
    }

    /// The direction out of the floor that it stands on.
    pub fn ground_normal(&self) -> Option<Vec3> {
        let Ground::Floor { normal, .. } = self.walker.ground else { return None };
        Some(normal)
    }
}

/// The walker's slope limit and step height. The limit is higher in a slide, which follows steeper slopes.
fn gait(movement: &Movement, slip: Option<Slip>) -> Gait {
    let is_sliding = matches!(slip, Some(Slip::Slope(_)));
    Gait::new(if is_sliding { movement.slide_limit() } else { movement.slope_limit }, movement.step)
}
