//! The hero as it is seen: lit or dark, on foot, behind a curtain or under a beam; and its ghost, where it was last seen.

use super::guards::AMBIENT;
use super::takedown::Takedown;
use super::tools::Toolplay;
use super::{STATURE, shade};
use crate::art::palette::MAGIC;
use crate::art::{markers, moves, wraith};
use crate::frame::{Frame, Material, Mesh, Outline, Prop, Rgb, Through};
use crate::math::{ease_toward, progress, smoothstep};
use crate::sim::TICK;
use crate::sim::combat::Fighter;
use crate::stages::tower::art::BEAM;
use crate::stages::tower::sim::guard::Cover;
use crate::stages::tower::sim::storey::FixtureKind;
use crate::stages::tower::sim::{HERO, Perch, Tower};
use crate::view::assets::mesh;
use crate::view::combat::{self, Swordsman};
use crate::view::{Hero, Moment, Occasion, blob};
use glam::{Mat4, Quat, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, PI};
use std::rc::Rc;

/// The light on the hero, and its outline: in the dark, and lit.
const DARK: (Vec3, Rgb) = (vec3(-0.03, 0.08, 0.3), MAGIC);
const LIT: (Vec3, Rgb) = (vec3(0.55, 0.42, 0.22), Rgb::hex(0xFFD860));
/// Metres that it goes back into a hiding place.
const RECESS: f32 = 0.6;
/// Metres under a beam at which its back hangs.
const HANG: f32 = 0.72;

/// The hero's animation state.
pub struct Figure {
    pub swordsman: Swordsman,
    pub takedown: Takedown,
    pub toolplay: Toolplay,
    eye: Rc<Mesh>,
    ghost: Rc<Mesh>,
    /// How far it is each of these, from 0 to 1.
    lit: f32,
    hidden: f32,
    recessed: f32,
    hanging: f32,
    posing: f32,
    /// Seconds since the climb ended.
    over: f32,
}

impl Figure {
    pub fn new(tower: &Tower) -> Self {
        let (takedown, toolplay, lit, hidden, recessed, hanging, posing, over) = Default::default();
        let swordsman = Swordsman::new(&tower.combat.fighters[HERO], tower.now());
        let (eye, ghost) = (mesh(markers::shut_eye), Rc::new(wraith::spirit(0.6)));
        Self { swordsman, takedown, toolplay, eye, ghost, lit, hidden, recessed, hanging, posing, over }
    }

    pub fn pose(&mut self, tower: &Tower, hero: &mut Hero, time: f32, moment: Moment) {
        let (body, is_on, perch) = (&tower.hero.body, tower.end.is_none(), tower.hero.perch);
        // The simulation stops at the fatal blow, so the view advances the fall animation itself.
        self.over += moment.seconds * f32::from(!is_on);
        let mut own: Fighter = tower.combat.fighters[HERO].clone();
        own.ticks += (self.over / TICK) as u32;
        let is_riding = (body.lift(&tower.building).is_some() && !body.is_crossing()) || perch.is_some();
        let speed = self.swordsman.tween.step.length() / TICK * f32::from(is_on && !is_riding);
        self.swordsman.update(&own, speed, hero.skeleton(), tower.now(), moment);
        self.swordsman.arm(&own, tower.is_hunted() && !tower.is_hidden, perch.is_none(), moment.seconds);

        // No figure fits a drain or a dumb waiter, so it goes up either as a puddle.
        let is_in_drain = perch.is_some_and(|it| it.ride().is_some() || it.fixture.kind == FixtureKind::Grate);
        self.toolplay.update(&tower.hero.tools, is_in_drain || tower.hero.is_seeping, moment.seconds);
        let is_glimpsed = tower.floor().guards.iter().any(|guard| guard.mind.sees && guard.kind.row().lantern > 0.0);
        let states = [
            (&mut self.lit, tower.is_lit() || is_glimpsed),
            (&mut self.hidden, tower.is_hidden),
            (&mut self.recessed, perch.is_some_and(|it| !it.is_overhead()) && !is_in_drain),
            (&mut self.hanging, perch.is_some_and(Perch::is_overhead)),
            (&mut self.posing, tower.intruder().cover == Cover::Statue && !tower.is_hidden),
        ];
        states.into_iter().for_each(|(share, is_so)| *share = ease_toward(*share, is_so.into(), 14.0, moment.seconds));

        let stance = self.swordsman.stance(time).blend(&moves::crouch(), 0.8 * self.hidden * progress(2.0, 0.0, speed));
        let stance = self.toolplay.over(stance.blend(&moves::triumph(0.0), self.posing), &tower.hero.tools);
        let stance = stance.blend(&moves::shin(self.swordsman.feet.x / 1.6), self.hanging);
        let wind =
            self.swordsman.place().inverse().transform_vector3(-self.swordsman.tween.step / TICK) * f32::from(is_on);
        let is_free = is_on && self.hidden + self.posing + self.hanging + self.recessed < 0.1;
        hero.perform(
            (is_free && self.swordsman.is_at_ease() && !tower.hero.tools.is_sneaking).then_some(Occasion::Idle),
        );
        let guards = tower.floor().guards.iter().map(|guard| &tower.combat.fighters[guard.fighter]);
        let guard = self.swordsman.nearest_face(guards.filter(|it| it.is_up()).map(|it| it.feet));
        hero.watch(self.swordsman.place(), guard.filter(|_| self.posing < 0.5));
        hero.strike(self.takedown.over(self.swordsman.fighting(stance), speed), wind + Vec3::Z * 0.6, moment.seconds);
    }

    /// Shows it: bright and edged with gold in the light, dim and edged with its own colour in the dark, and under a
    /// shut eye while it is hidden.
    pub fn show(&self, tower: &Tower, hero: &Hero, threats: &[Vec3], between: f32, frame: &mut Frame) {
        let feet = self.swordsman.feet;
        let place = self.lodging(feet)
            * self.swordsman.place()
            * self.takedown.flight()
            * self.clinging()
            * Mat4::from_scale(Vec3::splat(STATURE))
            * self.toolplay.squash()
            * self.swordsman.tumble;
        let light = DARK.0.lerp(LIT.0 + AMBIENT, self.lit).lerp(Vec3::splat(1.3), self.posing);
        let color = DARK.1.mix(LIT.1, self.lit).mix(Rgb::hex(0xE8E8F0), self.posing.max(self.toolplay.misted));
        hero.show_outlined(place, light, Outline { color, through: Through::Silhouette }, frame);
        hero.show_blade(place, self.takedown.blade(self.swordsman.blade()), frame);
        blob::show(feet, 0.65, &tower.building.world, frame);
        shade::show_behind(feet, STATURE * tower.combat.fighters[HERO].build.body.height, threats, frame);
        let can_throw = tower.hero.hands.magic > 0 && !tower.is_hunted() && !tower.hero.is_between_floors();
        let is_aiming = tower.target().is_some() || tower.hero.tools.gathering() > 0.0;
        self.toolplay.show(&tower.hero.tools, feet, (can_throw && is_aiming).then(|| tower.aim()), between, frame);
        let share = self.hidden.max(self.posing) * (1.0 - self.hanging);
        let eye = combat::badge(feet + Vec3::Y * 2.2, 0.7 * share, &frame.camera);
        frame.props.push(Prop::new(&self.eye, Material::Solid, (share > 0.02).then_some(eye)).shadowless());
        if let Some(seen) =
            tower.floor().last_seen.filter(|_| !tower.floor().guards.iter().any(|guard| guard.mind.sees))
        {
            let at = seen.with_y(tower.building.level(tower.hero.body.floor));
            let place =
                Mat4::from_scale_rotation_translation(Vec3::splat(STATURE), Quat::from_rotation_y(FRAC_PI_2), at);
            frame.props.push(Prop::translucent(&self.ghost, place));
        }
    }

    /// Presses the figure flat, and back behind a curtain, where only its silhouette shows.
    fn lodging(&self, feet: Vec3) -> Mat4 {
        let flat = Mat4::from_scale(Vec3::ONE.with_z(1.0 - 0.8 * self.recessed));
        Mat4::from_translation(feet - Vec3::Z * RECESS * self.recessed) * flat * Mat4::from_translation(-feet)
    }

    /// Swings it up to lie under a beam, head first and face up.
    fn clinging(&self) -> Mat4 {
        let (share, hips) = (smoothstep(0.0, 1.0, self.hanging), Vec3::Y * 0.9 * STATURE);
        let turn = Quat::from_rotation_x(-FRAC_PI_2 * share) * Quat::from_rotation_y(PI * share);
        Mat4::from_rotation_translation(turn, hips.lerp(Vec3::Y * (BEAM - HANG), self.hanging) - turn * hips)
    }
}
