//! The bots for the keeper's fight.

use super::roof::{BRAZIER_RANGE, BRAZIERS, Flare, GRATE_REACH};
use super::{ARENA, GAZE, HERO, KEEPER, Phase, Summit};
use crate::math::{Extremes, Seed, Stream};
use crate::sim::combat::{Attack, Danger, Reflex};
use crate::sim::reaction::reaction_time;
use crate::sim::{Button, Input, TICK, Ticks};
use crate::stages::tower::sim::tuning::CLIMB;
use glam::Vec3;
use std::collections::VecDeque;

/// Metres from the keeper within which a bot strikes.
const RANGE: f32 = 3.4;
/// How far ahead it keeps out of the fire.
const FORESIGHT: Ticks = 48;

/// What a bot does on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Run,
    Sneak,
    Tap(Button),
    Mist,
}

/// The x that a bot makes for, and what it does meanwhile.
type Intent = (f32, Deed);

/// The steady bot's input. It rolls through every blow, steps out of every fire, and does what each phase calls for.
pub fn duellist(summit: &Summit) -> Input {
    act(summit, danger(summit), &summit.roof.flares, decide(summit))
}

/// The same, with no thought for the keeper's attacks.
pub fn careless(summit: &Summit) -> Input {
    act(summit, None, &[], decide(summit))
}

/// A duellist who acts on what it saw 250 to 500 ms ago, misses some warnings, and mistimes its rolls.
pub struct Duellist {
    random: Stream,
    reflex: Reflex,
    /// What it would have done at each of the latest ticks, with the latest first.
    seen: VecDeque<Intent>,
    /// How many ticks behind it is, and the metres by which it misjudges where fire is.
    lag: Ticks,
    error: f32,
}

impl Duellist {
    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self {
            random: seed.stream("duellist", 0),
            reflex: Reflex::default(),
            seen: VecDeque::new(),
            lag: 30,
            error: 0.0,
        }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, summit: &Summit) -> Input {
        if summit.now().is_multiple_of(60) {
            (self.lag, self.error) = (reaction_time(&mut self.random), self.random.spread(0.5));
        }
        self.seen.push_front(decide(summit));
        self.seen.truncate(31);
        let intent =
            self.seen.get(self.lag as usize).copied().unwrap_or((summit.combat.fighters[HERO].feet.x, Deed::Run));
        let noticed = summit.roof.flares.iter().filter(|flare| flare.age >= self.lag);
        let flares: Vec<Flare> = noticed.map(|flare| Flare { x: flare.x + self.error, ..*flare }).collect();
        act(summit, self.reflex.judge(danger(summit), &mut self.random), &flares, intent)
    }
}

fn danger(summit: &Summit) -> Option<Danger> {
    summit.combat.danger(HERO, Vec3::X * summit.speed).filter(|danger| danger.attack != Attack::Kindle)
}

fn decide(summit: &Summit) -> Intent {
    let (x, keeper) = (summit.combat.fighters[HERO].feet.x, summit.combat.fighters[KEEPER].feet.x);
    let is_hidden = summit.keeper.rage == 0 && (summit.tools.mist > 0 || summit.keeper.awareness == 0);
    match summit.keeper.phase {
        _ if summit.keeper.is_down() => {
            (keeper, if (keeper - x).abs() < RANGE { Deed::Tap(Button::Strike) } else { Deed::Run })
        }
        Phase::Hunt if is_hidden => stalk(summit),
        _ if summit.hands.magic < summit.keeper.phase.price() => {
            (summit.drops.iter().map(|drop| drop.x).least_by(|at| (at - x).abs()).unwrap_or(x), Deed::Run)
        }
        _ if summit.keeper.rage > 0 => {
            ((keeper + 5f32.copysign(x - keeper)).clamp(-ARENA + 1.0, ARENA - 1.0), Deed::Run)
        }
        Phase::Hunt => (x, Deed::Mist),
        Phase::Blaze => {
            let burning = BRAZIERS
                .iter()
                .zip(summit.roof.doused)
                .filter(|(at, doused)| *doused == 0 && summit.tools.thrown.is_none_or(|throw| throw.to != **at));
            let brazier = burning.map(|(at, _)| at.x).least_by(|at| (at - x).abs()).unwrap_or(keeper);
            let is_in_range = (brazier - x).abs() < BRAZIER_RANGE - 0.2 && summit.tools.thrown.is_none();
            (brazier, if is_in_range { Deed::Tap(Button::Cast) } else { Deed::Run })
        }
        Phase::Flood => {
            let is_on_grate = summit.live_grate().is_some_and(|grate| (grate - x).abs() < GRATE_REACH);
            (summit.keeper.goal, if is_on_grate { Deed::Tap(Button::Jump) } else { Deed::Run })
        }
    }
}

/// In the dark and unseen: to the keeper's back, through it in a mist, or else turning it with a throw.
fn stalk(summit: &Summit) -> Intent {
    let (x, keeper) = (summit.combat.fighters[HERO].feet.x, &summit.combat.fighters[KEEPER]);
    let (ahead, back) = ((x - keeper.feet.x) * keeper.facing.x, keeper.feet.x - 2.4 * keeper.facing.x.signum());
    match () {
        _ if (-RANGE..-1.0).contains(&ahead) && summit.keeper.awareness == 0 => {
            (keeper.feet.x, Deed::Tap(Button::Strike))
        }
        _ if ahead < 0.0 || summit.tools.mist > 0 => (back, Deed::Sneak),
        _ if ahead > GAZE && summit.hands.magic > 0 && summit.tools.thrown.is_none() => {
            (keeper.feet.x, Deed::Tap(Button::Cast))
        }
        _ => (x, Deed::Sneak),
    }
}

fn act(summit: &Summit, danger: Option<Danger>, flares: &[Flare], (goal, deed): Intent) -> Input {
    let (own, keeper, now) = (&summit.combat.fighters[HERO], &summit.combat.fighters[KEEPER], summit.now());
    let (x, toward) = (own.feet.x, |sign: f32| Input::toward(Vec3::X * sign));
    let roll = |sign: f32| toward(sign).tapping(Button::Duck, now);
    if let Some(danger) = danger.filter(Danger::is_due) {
        return roll((danger.from.x - x).signum());
    }
    let sign = if (goal - x).abs() < 0.3 { 0.0 } else { (goal - x).signum() };
    // The ticks until it would be burnt, if it went toward a sign of x for some ticks and then stood.
    let burnt_in = |(sign, ticks): (f32, Ticks)| {
        let at = |ahead: Ticks| (x + sign * CLIMB.speed * ahead.min(ticks) as f32 * TICK).clamp(-ARENA, ARENA);
        let is_burnt = |ahead: &Ticks| {
            [-0.25, 0.25].iter().any(|side| flares.iter().any(|it| it.scorches(at(*ahead) + side, *ahead)))
        };
        (1..FORESIGHT).step_by(2).find(is_burnt).unwrap_or(FORESIGHT)
    };
    let is_planted = deed == Deed::Mist || deed == Deed::Tap(Button::Strike);
    let wanted = if is_planted { 0.0 } else { sign };
    let ways = [(wanted, 8), (wanted, 22), (0.0, 0), (1.0, 14), (-1.0, 14), (1.0, FORESIGHT), (-1.0, FORESIGHT)];
    let (way, left) =
        ways.into_iter().map(|way| (way.0, burnt_in(way))).least_by(|(_, left)| -(*left as f32)).unwrap_or_default();
    let is_blocked = (0.0..1.6).contains(&((keeper.feet.x - x) * sign))
        && keeper.feet.y < 1.0
        && (goal - keeper.feet.x) * sign > 1.0;
    match deed {
        _ if left < 8 => roll((keeper.feet.x - x).signum()),
        _ if way != wanted => toward(way),
        Deed::Run if is_blocked && !keeper.is_thrown() => roll(sign),
        Deed::Run => toward(sign),
        Deed::Sneak => toward(0.5 * sign),
        Deed::Tap(button) => toward(0.5 * sign).tapping(button, now),
        Deed::Mist if summit.tools.mist == 0 => Input::default().with(Button::Cast),
        Deed::Mist => Input::default(),
    }
}
