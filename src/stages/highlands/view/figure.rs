//! The hero as it is seen: leaping, sliding and gliding, and how the whole body leans.

use crate::art::{gaits, moves};
use crate::avatar::{Bone, Side, Stance};
use crate::frame::{Frame, Outline, Rgb, Through};
use crate::math::{Spring, ease_toward, progress, smoothstep, wave};
use crate::sim::TICK;
use crate::sim::combat::Action;
use crate::sim::motion::{Ground, World};
use crate::stages::highlands::sim::events::{Event, HighlandsEvent};
use crate::stages::highlands::sim::tuning::{BUMP, GLIDE, JUMP};
use crate::stages::highlands::sim::{HERO, Highlands};
use crate::view::combat::Swordsman;
use crate::view::{Hero, Moment, Occasion};
use glam::{Mat4, Vec3};

/// Radians by which a glider lies forward in level flight.
const PRONE: f32 = 1.15;
/// The share of a headwind that blows across the cape. One that streams straight at the camera seems to hang.
const CROSSWIND: f32 = 0.6;

/// The hero's animation state: the blend weight of each animation.
pub struct Figure {
    pub swordsman: Swordsman,
    airborne: f32,
    sliding: f32,
    gliding: f32,
    pitch: f32,
    bank: Spring,
    squash: Spring,
    /// From the hero's own space to the world.
    pub place: Mat4,
}

impl Figure {
    pub fn new(highlands: &Highlands) -> Self {
        let (swordsman, (bank, squash)) =
            (Swordsman::new(&highlands.combat.fighters[HERO], highlands.now()), Default::default());
        Self { swordsman, airborne: 0.0, sliding: 0.0, gliding: 0.0, pitch: 0.0, bank, squash, place: Mat4::IDENTITY }
    }

    pub fn feel(&mut self, event: Event, highlands: &Highlands) {
        match event {
            Event::Land { speed } => self.squash.velocity += 34.0 * progress(2.0, 18.0, speed),
            Event::Own(HighlandsEvent::Scramble | HighlandsEvent::Kick | HighlandsEvent::Bounce { .. }) => {
                self.squash.velocity += 30.0
            }
            Event::Restart => *self = Self::new(highlands),
            _ => {}
        }
    }

    /// Poses `hero`, and says whether a foot came down.
    pub fn update(&mut self, highlands: &Highlands, hero: &mut Hero, moment: Moment, time: f32) -> bool {
        let (own, body, is_over) = (&highlands.combat.fighters[HERO], &highlands.hero.body, highlands.is_finished());
        self.swordsman.update(
            own,
            body.velocity.length() * f32::from(!is_over),
            hero.skeleton(),
            highlands.now(),
            moment,
        );
        let is_threatened =
            highlands.foes().next().is_some() || body.plunge.is_some() || highlands.hero.hands.charge() > 0.0;
        self.swordsman.arm(own, is_threatened || is_over, body.wing.is_none(), moment.seconds);
        self.follow(highlands, moment.seconds);

        let mut stance =
            if is_over { moves::triumph(time) } else { self.swordsman.fighting(self.travelling(highlands, time)) };
        self.place =
            self.swordsman.place() * self.attitude(hero.skeleton()[Bone::Hips], highlands) * self.swordsman.tumble;
        if body.walker.ground.supports() && own.action != Action::Dodge && self.sliding < 0.1 {
            self.plant(&mut stance, hero, highlands.world());
        }
        hero.spread((body.wing.is_some() && !is_over).into());
        let wind = Vec3::X * 0.9 - self.swordsman.tween.step / TICK * f32::from(!is_over);
        let wind = self.place.inverse().transform_vector3(wind);
        let is_at_ease = self.swordsman.is_at_ease() && self.airborne + self.sliding < 0.1 && highlands.loss.is_none();
        hero.perform(if is_over { Some(Occasion::Victory) } else { is_at_ease.then_some(Occasion::Idle) });
        // With no foe near, a hero who stands looks the way on.
        let foe = self.swordsman.nearest_face(highlands.foes().map(|(_, foe)| foe.feet));
        let way_on = highlands.bound_for().filter(|_| is_at_ease).map(|exit| exit.from);
        hero.watch(self.place, foe.or(way_on));
        hero.strike(stance, wind + Vec3::X * CROSSWIND * wind.z.max(0.0), moment.seconds);
        self.swordsman.has_trodden && self.airborne + self.sliding < 0.3
    }

    /// Shows the hero. Above the shins it is dithered through any occluder, until a life is lost.
    pub fn show(&self, highlands: &Highlands, hero: &Hero, frame: &mut Frame) {
        let lowest = self.swordsman.feet.y + 0.3;
        let through = if highlands.loss.is_none() { Through::ScreenDoor { lowest } } else { Through::Nothing };
        hero.show_outlined(self.place, Vec3::splat(0.08), Outline { color: Rgb::hex(0x15113A), through }, frame);
        hero.show_blade(
            self.place,
            self.swordsman.blade() * (1.0 + smoothstep(0.9, 1.0, highlands.hero.hands.charge())),
            frame,
        );
    }

    /// Eases each weight toward what the hero is doing.
    fn follow(&mut self, highlands: &Highlands, seconds: f32) {
        let (body, is_on) = (&highlands.hero.body, !highlands.is_finished());
        let ease = |value: &mut f32, target: f32, rate| *value = ease_toward(*value, target, rate, seconds);
        ease(&mut self.airborne, (is_on && !body.walker.ground.supports() && !body.is_sliding()).into(), 16.0);
        ease(&mut self.sliding, (is_on && body.is_sliding()).into(), 12.0);
        ease(&mut self.gliding, (is_on && body.wing.is_some()).into(), 11.0);
        ease(
            &mut self.pitch,
            body.wing.map_or(0.0, |wing| wing.pitch + 0.45 * wing.lifted(&body.movement.glide)),
            10.0,
        );
        // It leans into a turn, by as much as its speed calls for.
        self.bank.follow(
            (self.swordsman.turning * body.velocity.length() / JUMP.gravity).clamp(-1.0, 1.0),
            9.0,
            seconds,
        );
        self.squash.follow(0.0, 14.0, seconds);
    }

    fn travelling(&self, highlands: &Highlands, time: f32) -> Stance {
        let body = &highlands.hero.body;
        let staggered = 1.0 - body.stagger as f32 / BUMP.stagger as f32;
        let stance = self.swordsman.stance(time);
        stance
            .blend(&moves::coil(stance), smoothstep(0.4, 1.0, highlands.hero.hands.charge()))
            .blend(&moves::crouch(), self.squash.value.clamp(0.0, 1.0))
            .blend(&moves::surf(time), self.sliding)
            .blend(&gaits::leap((body.walker.rise / body.movement.jump.speed).clamp(-1.0, 1.0)), self.airborne)
            .blend(&gaits::stumble(time), self.airborne * progress(-13.0, -19.0, body.walker.rise))
            .blend(&moves::glide(time, progress(-0.2, GLIDE.pitch()[0], self.pitch)), self.gliding)
            .blend(&moves::plunge(), body.plunge.is_some().into())
            .blend(&moves::reel(staggered.max(0.12)), smoothstep(1.0, 0.7, staggered))
    }

    /// The lean of the whole body: about the feet on the ground, and about the hips in the air.
    fn attitude(&self, hips: Vec3, highlands: &Highlands) -> Mat4 {
        let slope = match highlands.hero.body.walker.ground {
            Ground::Floor { normal, .. } => normal.dot(self.swordsman.facing),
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

    /// Foot IK: moves each foot up or down to the slope under it, and the body down for the lower one.
    fn plant(&mut self, stance: &mut Stance, hero: &Hero, world: &World) {
        let length = hero.skeleton().reach(Side::Right.leg());
        let rises = Side::BOTH.map(|side| {
            let ankle = hero.skeleton()[side.leg()[2]] + side.of(stance.legs[side as usize].ankle) * length;
            let above = self.place.transform_point3(ankle.with_y(0.0)).with_y(self.swordsman.feet.y + 0.5);
            world.ray(above, Vec3::NEG_Y, 0.9).map_or(0.0, |hit| (0.5 - hit.distance).min(0.35) / length)
        });
        let sink = rises[0].min(rises[1]).min(0.0);
        stance.legs.iter_mut().zip(rises).for_each(|(leg, rise)| leg.ankle.y += rise - sink);
        self.place.w_axis.y += sink * length;
    }
}
