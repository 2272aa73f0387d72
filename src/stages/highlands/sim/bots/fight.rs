//! How a bot fights.

use super::Manner;
use super::line::jumping;
use crate::math::{Extremes, across, right_of};
use crate::sim::combat::{Action, Attack, Danger, Guard};
use crate::sim::{Button, Input, Ticks};
use crate::stages::highlands::sim::land::{Ordeal, Way};
use crate::stages::highlands::sim::{HERO, Highlands, WardenKind};
use glam::Vec3;

/// Metres within which it strikes.
const STRIKE_WITHIN: f32 = 3.6;
/// Metres beyond which it would rather cast.
const CAST_BEYOND: f32 = 6.0;
/// Metres that it keeps from an enemy whom it cannot hurt yet.
const MEASURE: f32 = 4.5;
/// How long before a blow lands it parries.
const PARRY_AT: Ticks = 10;
/// How long before a guardian recovers it stops striking, so as not to be caught on its guard.
const LAST_BLOW: Ticks = 14;
/// How far from a mesa's centre the bot will fight, as a share of the way to the rim.
const SAFE_SHARE: f32 = 0.8;

/// What a bot means to do to an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tactic {
    Strike,
    Cast,
    Cleave,
    Plunge,
    /// Step round whatever is between them.
    Flank,
    /// Draw it out from behind that.
    Lure,
    Wait,
}

/// What a bot means to do, and where it saw the enemy.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    tactic: Tactic,
    pub at: Vec3,
}

/// The soonest blow or ember that is coming the hero's way.
pub fn danger(highlands: &Highlands) -> Option<Danger> {
    highlands.combat.danger(HERO, highlands.hero.body.velocity)
}

/// A parry, or a roll across the danger's line and away from the cliff, once it is time.
pub fn answer(manner: &Manner, highlands: &Highlands, danger: Danger) -> Option<Input> {
    let (body, own, leg) = (&highlands.hero.body, &highlands.combat.fighters[HERO], highlands.here());
    if !danger.is_due() || !body.walker.ground.supports() {
        return None;
    }
    let is_held = plan(manner, highlands).is_some();
    let is_on_mesa = leg.mesa.share_out(own.feet) < 1.0 && own.feet.y < leg.mesa.ground(own.feet).y + 1.0;
    let prefers_parry = manner.way == Way::Daring
        || !danger.attack.is_blow()
        || matches!(danger.attack, Attack::Swoop | Attack::Flurry);
    if danger.attack.can_be_parried() && ((is_held && prefers_parry) || !is_on_mesa) {
        return Some(if danger.left <= PARRY_AT {
            Input::default().tapping(Button::Duck, 3 * highlands.now())
        } else {
            Input::default()
        });
    }
    let aside = right_of(across(danger.from, own.feet).normalize_or(own.facing));
    let inward = across(own.feet, leg.mesa.centre).normalize_or(aside);
    // Wardens that it need not fight it only passes, so it rolls onward.
    let onward = || manner.pursue(highlands, None).way().normalize_or(own.facing);
    let is_safe = |way: &Vec3| leg.mesa.share_out(own.feet + *way * 6.5) < SAFE_SHARE;
    let way = if is_held { [aside, -aside].into_iter().find(is_safe).unwrap_or(inward) } else { onward() };
    is_on_mesa.then(|| Input::toward(way).tapping(Button::Duck, 3 * highlands.now()))
}

/// What to do about the wardens that hold a spring, if it is by fighting that it is freed.
pub fn plan(manner: &Manner, highlands: &Highlands) -> Option<Plan> {
    let (own, (shrine, spring)) = (&highlands.combat.fighters[HERO], highlands.ordeal()?);
    let counts = |kind| match shrine.ordeal {
        _ if spring.is_won => true,
        Ordeal::Fight => true,
        _ => kind == WardenKind::Thief,
    };
    let mesa = &highlands.here().mesa;
    let foes = highlands.foes().filter(|(warden, foe)| counts(warden.post.kind) && mesa.is_under(foe.feet));
    let (warden, foe) =
        foes.least_by(|(_, foe)| foe.feet.distance(own.feet) * if foe.is_stunned() { 0.5 } else { 1.0 })?;
    let (toward, distance) = (foe.chest() - own.chest()).normalize_and_length();
    let (is_aloft, is_daring) = (foe.feet.y > mesa.centre.y + 2.0, manner.way == Way::Daring);
    let is_in_sight = highlands.world().ray(own.chest(), toward, distance).is_none();
    let can_cast = highlands.hero.hands.can_cast() && is_in_sight;
    let is_screened = !is_in_sight && distance < CAST_BEYOND;
    // The daring also cast from close by, at whoever is about to get away or is open only for a moment.
    let is_worth_a_spell = warden.row().guard == Guard::Whole
        || (warden.post.kind == WardenKind::Thief && distance > STRIKE_WITHIN && !foe.is_stunned());
    let tactic = match foe.cover() {
        Guard::Front if is_screened => Tactic::Lure,
        _ if is_screened => Tactic::Flank,
        Guard::Whole => Tactic::Wait,
        _ if warden.row().guard == Guard::Whole && foe.stun < foe.ticks + LAST_BLOW => Tactic::Wait,
        Guard::Shell if foe.threat().is_some() => Tactic::Wait,
        Guard::Shell => Tactic::Plunge,
        Guard::Front if foe.blocks(Attack::Thrust, toward) => Tactic::Cleave,
        _ if can_cast && (is_aloft || distance > CAST_BEYOND || (is_daring && is_worth_a_spell)) => Tactic::Cast,
        _ if is_aloft => Tactic::Wait,
        _ => Tactic::Strike,
    };
    // It cuts across a thief's circle.
    let lead = warden.footwork.velocity * (distance / 14.0).min(0.8) * f32::from(warden.post.kind == WardenKind::Thief);
    Some(Plan { tactic, at: mesa.centre + across(mesa.centre, foe.feet + lead).clamp_length_max(0.88 * mesa.radii.x) })
}

impl Plan {
    /// The input that carries it out.
    pub fn input(&self, highlands: &Highlands) -> Input {
        let (body, own, now) = (&highlands.hero.body, &highlands.combat.fighters[HERO], highlands.now());
        let (toward, distance) = across(own.feet, self.at).normalize_and_length();
        let go = |way: Vec3| Input::toward(highlands.here().steer_round(own.feet, own.build.body.radius, way));
        let is_far_out = highlands.here().mesa.share_out(own.feet) > SAFE_SHARE;
        let keep = |metres: f32| go(toward * (distance - metres).clamp(if is_far_out { 0.0 } else { -0.7 }, 1.0));
        if !body.walker.ground.supports() && (body.wing.is_some() || own.feet.y > self.at.y + 4.0) {
            return if is_far_out { go(toward).with(Button::Jump) } else { go(toward).tapping(Button::Strike, now) };
        }
        if own.feet.y > self.at.y + 1.2 && body.walker.ground.supports() {
            return Input::toward(across(own.feet, highlands.here().mesa.path[2]).normalize_or_zero());
        }
        match self.tactic {
            Tactic::Strike if distance < STRIKE_WITHIN => Input::toward(toward).tapping(Button::Strike, now),
            Tactic::Strike => go(toward),
            Tactic::Cast => Input::toward(toward).tapping(Button::Cast, now),
            Tactic::Cleave if highlands.hero.hands.charge() < 1.0 => keep(CAST_BEYOND).with(Button::Strike),
            Tactic::Cleave if distance > MEASURE || own.action != Action::Ready => go(toward).with(Button::Strike),
            Tactic::Cleave => Input::toward(toward),
            Tactic::Plunge if distance > MEASURE + 1.0 => go(toward),
            Tactic::Plunge if own.feet.y > self.at.y + 1.8 => go(toward).tapping(Button::Strike, 3 * now),
            Tactic::Plunge => jumping(keep(2.5), highlands),
            Tactic::Flank => go((right_of(toward) + toward).normalize()),
            Tactic::Lure => go((right_of(toward) - toward * f32::from(!is_far_out)).normalize()),
            Tactic::Wait => keep(MEASURE),
        }
    }
}
