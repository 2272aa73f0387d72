//! The river's bots. Each follows the drops, and produces the same input word as a player.

use super::River;
use super::course::LEAP;
use super::fish::{Fish, Medium};
use super::predators::{Cast, Swipe};
use super::tuning::{ANGLER, BEAR, BURST, SWIM};
use crate::math::{Seed, Stream, heading};
use crate::sim::reaction::reaction_time;
use crate::sim::{Button, Input, Ticks};
use glam::Vec3;
use serde::Serialize;

/// Metres ahead at which a bot aims.
const LOOK_AHEAD: f32 = 4.5;
/// Metres beside a bear at which it is safe to pass.
const BERTH: f32 = BEAR.reach + BEAR.claws + 1.0;
/// Metres before a bear at which a bot starts to swerve round it.
const SWERVE_FROM: f32 = 19.0;

/// How hard a bot races.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Strength {
    /// It dawdles, and bursts only to leap what it must.
    Gentle,
    /// It keeps to the fast line, and bursts only to leap what it must.
    Keen,
    /// It spends all the stamina that it can spare.
    Fierce,
}

/// The threats that a bot acts on.
#[derive(Clone, Copy, Default)]
struct Heed {
    /// Bears that are only sitting.
    bears: bool,
    swipe: bool,
    hook: bool,
    eagle: bool,
}

/// The bot that plays the tests and the rivals. It sees every warning at once.
pub fn steady(river: &River, racer: usize, strength: Strength) -> Input {
    act(river, racer, strength, Heed { bears: true, swipe: true, hook: true, eagle: true })
}

/// A bot that follows the drops, and takes no notice of predators.
pub fn careless(river: &River, racer: usize) -> Input {
    act(river, racer, Strength::Keen, Heed::default())
}

/// A bot at a keyboard. It acts on a warning after 250 to 500 ms, is often tempted close to the bears,
/// sometimes comes up too soon under the eagle, and sometimes misses a warning altogether.
pub struct Human {
    random: Stream,
    /// For the swipe, the hook and the eagle: the ticks of reaction time left.
    delays: [Option<Ticks>; 3],
    /// The reach that it has decided on, and whether it gives that one's bears a wide berth.
    caution: (u32, bool),
    /// The steering key that is down, and the ticks until it looks again.
    key: (i8, Ticks),
    /// Ticks for which it will still hide from the eagle.
    patience: Ticks,
}

impl Human {
    /// A bot whose slips follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self { random: seed.stream("human", 0), delays: [None; 3], caution: (0, true), key: (0, 0), patience: 0 }
    }

    /// Its input for this tick. Call it once a tick.
    pub fn input(&mut self, river: &River, racer: usize) -> Input {
        let fish = &river.racers()[racer].fish;
        let warnings =
            [swipe_at(river, fish).is_some(), hook_near(river, fish).is_some(), river.eagle().threatens(racer)];
        for (delay, is_on) in self.delays.iter_mut().zip(warnings) {
            let mut fresh = || if self.random.chance(0.08) { Ticks::MAX } else { reaction_time(&mut self.random) };
            *delay = is_on.then(|| delay.map_or_else(&mut fresh, |left| left.saturating_sub(1)));
        }
        let reach = river.course().reach_at(fish.distance()).index;
        if self.caution.0 != reach {
            self.caution = (reach, self.random.chance(0.4));
        }
        let [swipe, hook, eagle] = self.delays.map(|delay| delay == Some(0));
        self.patience = if eagle { self.patience.saturating_sub(1) } else { self.random.whole(65, 190) };
        let heed = Heed { bears: self.caution.1, swipe, hook, eagle: eagle && self.patience > 0 };
        self.press_keys(act(river, racer, Strength::Keen, heed))
    }

    /// Quantises analogue input to a keyboard's: each key is up or down, and a tap lasts 80 to 150 ms.
    fn press_keys(&mut self, wanted: Input) -> Input {
        let key = |axis: i8| if axis.unsigned_abs() > 50 { 127 * axis.signum() } else { 0 };
        if self.key.1 == 0 {
            self.key = (key(wanted.x()), self.random.whole(5, 9));
        }
        self.key.1 -= 1;
        let word = Input::axes(self.key.0, key(wanted.y()));
        if wanted.holds(Button::Jump) { word.with(Button::Jump) } else { word }
    }
}

fn act(river: &River, number: usize, strength: Strength, heed: Heed) -> Input {
    let (course, racer) = (river.course(), &river.racers()[number]);
    let (fish, distance) = (&racer.fish, racer.fish.distance());
    let mut aim = course.reach_at(distance + LOOK_AHEAD).contents.line_at(distance + LOOK_AHEAD);
    let contents = || [0.0, SWERVE_FROM, 2.0 * SWERVE_FROM].map(|ahead| &course.reach_at(distance + ahead).contents);
    let bear = contents().into_iter().find_map(|contents| {
        let bear = contents.bears.iter().find(|bear| (-3.0..SWERVE_FROM).contains(&(bear.y - distance)))?;
        Some(bear.x + BERTH.copysign(contents.line_at(bear.y).across - bear.x))
    });
    if let Some(safe) = bear.filter(|_| heed.bears) {
        aim.across = safe;
    }
    let target = course.at(aim.distance).point(aim.across, 0.0) - fish.at;
    let straighten = (fish.yaw - fish.spot.section.heading) * SWIM.straighten / SWIM.turn;
    let mut steer = 2.5 * (heading(target) - fish.yaw) + straighten;
    if fish.medium == Medium::Land && fish.spot.across.abs() > fish.spot.section.channel.width / 2.0 - 1.0 {
        steer = -fish.spot.across.signum();
    }
    let danger = swipe_at(river, fish).filter(|_| heed.swipe).or(hook_near(river, fish).filter(|_| heed.hook));
    if let Some(away) = danger {
        steer = away;
    }

    let hides = heed.eagle && river.eagle().threatens(number);
    let to_leap = contents()
        .into_iter()
        .flat_map(|contents| &contents.leaps)
        .map(|leap| leap - distance)
        .find(|ahead| *ahead > 0.0);
    let is_due = to_leap.is_some_and(|ahead| ahead < LEAP[0] + 1.5);
    let is_clear = to_leap.is_none_or(|ahead| ahead > 32.0) && course.reach_at(distance + 10.0).index % 2 == 1;
    let is_bear_ahead = || {
        let mut bears = contents().into_iter().flat_map(|contents| &contents.bears);
        bears.any(|bear| (0.0..2.0 * SWERVE_FROM).contains(&(bear.y - distance)))
    };
    let is_rested = fish.stamina > 2.0 * BURST.cost && fish.burst == 0;
    let dashes = strength == Strength::Fierce && is_clear && is_rested && steer.abs() < 0.4 && !is_bear_ahead();
    let rise = if hides || dashes { -1.0 } else { fish.spot.depth - aim.depth };
    let mut word = Input::axes(axis(steer), axis(if is_due { 1.0 } else { rise }));
    if (fish.medium == Medium::Water && (is_due || dashes)) || !racer.is_free() {
        word = word.with(Button::Jump);
    }
    let dawdles = strength == Strength::Gentle && is_clear && !hides && racer.since_restart % 150 < 55;
    if dawdles { word.with(Button::Duck) } else { word }
}

fn axis(value: f32) -> i8 {
    (value.clamp(-1.0, 1.0) * 127.0) as i8
}

/// The way to steer from a bear that is about to strike at a fish.
fn swipe_at(river: &River, fish: &Fish) -> Option<f32> {
    let mut bears = river.course().reach_at(fish.distance()).bears.iter();
    let bear = bears.find(|bear| {
        matches!(bear.state.phase, Swipe::Rearing | Swipe::Striking) && bear.at.distance(fish.at) < 14.0
    })?;
    Some(side_of(fish.at - bear.at, fish).signum())
}

/// The way to steer from a hook that is in the air, until the fish is well to one side of it.
fn hook_near(river: &River, fish: &Fish) -> Option<f32> {
    let mut anglers = river.course().reach_at(fish.distance()).anglers.iter();
    let angler = anglers.find(|angler| {
        matches!(angler.state.phase, Cast::Throwing | Cast::Fishing) && angler.target.distance(fish.at) < 14.0
    })?;
    let miss = side_of(fish.after(angler.state.length - angler.state.ticks) - angler.target, fish);
    // If the hook is nearly dead ahead, steer toward midstream, where there is room.
    let way = if miss.abs() > 0.3 { miss.signum() } else { -fish.spot.across.signum() };
    Some(if miss.abs() < ANGLER.hook + 1.0 { way } else { 0.25 * way })
}

fn side_of(offset: Vec3, fish: &Fish) -> f32 {
    offset.dot(fish.spot.section.side())
}
