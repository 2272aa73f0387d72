//! The hero as it is seen: which animations show, and how the whole body turns and leans.

use crate::art::{gaits, moves};
use crate::avatar::{Bone, Side, Stance};
use crate::frame::Frame;
use crate::math::{Spring, angle_between, ease_toward, heading, progress, smoothstep, turn_toward, wave};
use crate::sim::combat::Action;
use crate::sim::highlands::tuning::{BUMP, GLIDE, JUMP, RUN};
use crate::sim::highlands::{HERO, Highlands};
use crate::sim::motion::{Ground, World};
use crate::sim::{Event, TICK};
use crate::view::tween::Tween;
use crate::view::{Hero, Moment, combat};
use glam::{Mat4, Quat, Vec3};

/// Radians by which a glider lies forward in level flight.
const PRONE: f32 = 1.15;
/// Seconds for which the blade stays out after it was last needed.
const WARY: f32 = 2.0;

/// How much of each animation shows.
pub struct Figure {
    tween: Tween,
    /// Where the feet are drawn.
    pub feet: Vec3,
    facing: Vec3,
    /// Pairs of steps taken, wrapped.
    phase: f32,
    airborne: f32,
    sliding: f32,
    gliding: f32,
    pitch: f32,
    bank: Spring,
    squash: Spring,
    /// Seconds left of [`WARY`], and how far the blade is drawn.
    wary: f32,
    drawn: f32,
    surge: f32,
    /// The last stance that a fight gave it, and how much of that still shows.
    fought: (Stance, f32),
    /// From the hero's own space to the world.
    pub place: Mat4,
}

impl Figure {
    pub fn new(highlands: &Highlands) -> Self {
        let own = &highlands.fray.fighters[HERO];
        Self {
            tween: Tween::new(own.feet, highlands.now()),
            feet: own.feet,
            facing: own.facing,
            phase: 0.0,
            airborne: 0.0,
            sliding: 0.0,
            gliding: 0.0,
            pitch: 0.0,
            bank: Spring::default(),
            squash: Spring::default(),
            wary: 0.0,
            drawn: 0.0,
            surge: 1.0,
            fought: (gaits::idle(0.0), 0.0),
            place: Mat4::IDENTITY,
        }
    }

    pub fn feel(&mut self, event: Event, highlands: &Highlands) {
        match event {
            Event::Land { speed } => self.squash.velocity += 34.0 * progress(2.0, 18.0, speed),
            Event::Scramble => self.squash.velocity += 30.0,
            Event::Restart => *self = Self::new(highlands),
            _ => {}
        }
    }

    /// Poses `hero`, and says whether a foot came down.
    pub fn update(&mut self, highlands: &Highlands, hero: &mut Hero, moment: Moment, time: f32) -> bool {
        let (own, body, seconds) = (&highlands.fray.fighters[HERO], &highlands.hero.body, moment.seconds);
        self.feet = self.tween.follow(own.feet, highlands.now(), moment.between);
        let velocity = if highlands.is_finished() { Vec3::ZERO } else { body.velocity };
        self.follow(highlands, seconds);
        let (before, pace) = (self.phase, (velocity.length() / RUN.top_speed()).min(1.0));
        let leg = hero.skeleton().reach(Side::Right.leg());
        // Short legs take longer strides than they could, rather than become a blur.
        let stride = moves::stride(pace) * (0.75 / leg).max(1.0);
        self.phase = (self.phase + velocity.length() * seconds / (stride * leg)).rem_euclid(1.0);

        let bearing = combat::bearing(own, hero.skeleton().height, moment.between);
        let fade =
            ease_toward(self.fought.1, bearing.is_some().into(), if bearing.is_some() { 45.0 } else { 16.0 }, seconds);
        self.fought = (bearing.as_ref().map_or(self.fought.0, |bearing| bearing.stance), fade);
        self.surge = bearing.as_ref().map_or(1.0, |bearing| bearing.surge);
        let mut stance = self.travelling(highlands, pace, stride, time).blend(&self.fought.0, fade);
        let turn = Quat::from_rotation_y(-heading(self.facing));
        self.place = Mat4::from_rotation_translation(turn, self.feet)
            * self.attitude(hero.skeleton()[Bone::Hips], highlands)
            * bearing.map_or(Mat4::IDENTITY, |bearing| bearing.tumble);
        if body.walker.ground.supports() && own.action != Action::Dodge && self.sliding < 0.1 {
            self.plant(&mut stance, hero, highlands.world());
        }
        hero.spread(body.wing.is_some().into());
        let wind = Vec3::X * 0.9 - if highlands.is_finished() { Vec3::ZERO } else { self.tween.step / TICK };
        hero.strike(stance, self.place.inverse().transform_vector3(wind), seconds);
        own.action == Action::Ready && self.airborne + self.sliding < 0.3 && (before < 0.5) != (self.phase < 0.5)
    }

    pub fn show(&self, hero: &Hero, frame: &mut Frame) {
        hero.show(self.place, frame);
        hero.show_blade(self.place, if self.drawn > 0.02 { self.drawn * self.surge } else { 0.0 }, frame);
    }

    /// Eases each weight toward what the hero is doing.
    fn follow(&mut self, highlands: &Highlands, seconds: f32) {
        let (own, body) = (&highlands.fray.fighters[HERO], &highlands.hero.body);
        let ease = |value: &mut f32, target: f32, rate| *value = ease_toward(*value, target, rate, seconds);
        let is_over = highlands.is_finished();
        ease(&mut self.airborne, (!body.walker.ground.supports() && !body.is_sliding() && !is_over).into(), 16.0);
        ease(&mut self.sliding, (body.is_sliding() && !is_over).into(), 12.0);
        ease(&mut self.gliding, (body.wing.is_some() && !is_over).into(), 11.0);
        ease(&mut self.pitch, body.wing.map_or(0.0, |wing| wing.pitch + 0.45 * wing.lift / GLIDE.lift), 10.0);
        let is_threatened = highlands.watch().is_some_and(|watch| watch.is_roused);
        let is_armed = is_threatened || is_over || matches!(own.action, Action::Attack(_));
        self.wary = if is_armed { WARY } else { (self.wary - seconds).max(0.0) };
        ease(&mut self.drawn, (self.wary > 0.0 && body.wing.is_none()).into(), 25.0);

        let off = angle_between(self.facing, own.facing);
        let turn = ease_toward(0.0, off, if own.action == Action::Ready { 22.0 } else { 50.0 }, seconds);
        self.facing = turn_toward(self.facing, own.facing, turn.abs()).normalize();
        // It leans into a turn, by as much as its speed calls for.
        let swerve = turn / seconds.max(1e-3) * body.velocity.length() / JUMP.gravity;
        self.bank.follow(swerve.clamp(-1.0, 1.0), 9.0, seconds);
        self.squash.follow(0.0, 14.0, seconds);
    }

    fn travelling(&self, highlands: &Highlands, pace: f32, stride: f32, time: f32) -> Stance {
        let body = &highlands.hero.body;
        if highlands.is_finished() {
            return moves::triumph(time);
        }
        let still = gaits::idle(time / 3.0).blend(&gaits::guard(time / 1.5), self.drawn);
        let afoot = still.blend(&moves::jog(self.phase, stride, pace), smoothstep(0.0, 0.15, pace));
        let dive = progress(-0.2, GLIDE.pitch[0], self.pitch);
        let staggered = 1.0 - body.stagger as f32 / BUMP.stagger as f32;
        afoot
            .blend(&moves::crouch(), self.squash.value.clamp(0.0, 1.0))
            .blend(&moves::surf(time), self.sliding)
            .blend(&gaits::leap((body.walker.rise / JUMP.speed).clamp(-1.0, 1.0)), self.airborne)
            .blend(&gaits::stumble(time), self.airborne * progress(-13.0, -19.0, body.walker.rise))
            .blend(&moves::glide(time, dive), self.gliding)
            .blend(&moves::reel(staggered.max(0.12)), smoothstep(1.0, 0.7, staggered))
    }

    /// The lean of the whole body: about the feet on the ground, and about the hips in the air.
    fn attitude(&self, hips: Vec3, highlands: &Highlands) -> Mat4 {
        let slope = match highlands.hero.body.walker.ground {
            Ground::Floor { normal, .. } => normal.dot(self.facing),
            _ => 0.0,
        };
        let forward = self.gliding * (PRONE - self.pitch) + 0.7 * self.sliding * slope;
        let sway = 0.04 * self.gliding * wave(highlands.now() as f32 * TICK * 0.6);
        let bank = self.bank.value * (0.3 + 0.55 * self.gliding) + sway;
        let pivot = hips * self.gliding;
        Mat4::from_translation(pivot)
            * Mat4::from_rotation_z(-bank)
            * Mat4::from_rotation_x(-forward)
            * Mat4::from_translation(-pivot)
    }

    /// Moves each foot up or down to the slope under it, and the body down for the lower one.
    fn plant(&mut self, stance: &mut Stance, hero: &Hero, world: &World) {
        let length = hero.skeleton().reach(Side::Right.leg());
        let rises = Side::BOTH.map(|side| {
            let ankle = hero.skeleton()[side.leg()[2]] + side.of(stance.legs[side as usize].ankle) * length;
            let above = self.place.transform_point3(ankle.with_y(0.0)).with_y(self.feet.y + 0.5);
            world.ray(above, Vec3::NEG_Y, 0.9).map_or(0.0, |hit| (0.5 - hit.distance).min(0.35) / length)
        });
        let sink = rises[0].min(rises[1]).min(0.0);
        stance.legs.iter_mut().zip(rises).for_each(|(leg, rise)| leg.ankle.y += rise - sink);
        self.place.w_axis.y += sink * length;
    }
}
