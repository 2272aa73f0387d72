//! What a bot expects of the guards in the picture. It assumes that each goes on as it is going, as a player would.

use crate::math::{approach, insertion_sort};
use crate::sim::combat::Fighter;
use crate::sim::{TICK, Ticks};
use crate::stages::tower::sim::guard::{Cover, Guard};
use crate::stages::tower::sim::storey::{PARTITION, Theme, column_at, middle_of};
use crate::stages::tower::sim::tuning::CLIMB;
use crate::stages::tower::sim::{Floor, Tower, Track};
use smallvec::SmallVec;

/// Ticks between two looks at a forecast.
const STEP: Ticks = 8;
/// Metres that a wary forecast adds to every guard's reach.
const MARGIN: f32 = 0.6;
/// Seconds after which a wary forecast has a guard looking every way: one who stands, and one who walks.
const TURNS_IN: [f32; 2] = [0.4, 1.3];

/// A standing guard who is in the picture.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub guard: &'a Guard,
    pub own: &'a Fighter,
}

impl Seen<'_> {
    pub fn x(&self) -> f32 {
        self.own.feet.x
    }

    pub fn is_in_corridor(&self) -> bool {
        self.own.feet.z > PARTITION
    }

    pub fn is_walking(&self) -> bool {
        self.guard.velocity.x.abs() > 0.6
    }

    /// From 1 if it looks straight at an x, to -1 if straight away.
    pub fn regard(&self, x: f32) -> f32 {
        self.own.facing.x * (x - self.x()).signum()
    }
}

/// A way that the hero might go, at a sneak.
#[derive(Clone, Copy)]
pub struct Route {
    pub from: f32,
    pub to: f32,
    /// The track that it is on.
    pub track: Track,
    /// Whether it is out of sight once it is there.
    pub ends_hidden: bool,
    /// What covers it all the way.
    pub cover: Cover,
    /// Ticks of mist that it has.
    pub mist: Ticks,
    /// Whether every lamp is taken to be out.
    pub is_doused: bool,
    /// Ticks before it sets off.
    pub delay: Ticks,
    /// How far ahead it is judged.
    pub ticks: Ticks,
}

/// The guards of one floor that the picture shows.
pub struct Forecast<'a> {
    pub floor: &'a Floor,
    /// Nearest first.
    pub guards: SmallVec<[Seen<'a>; 6]>,
}

impl<'a> Forecast<'a> {
    pub fn of(tower: &'a Tower) -> Self {
        let (floor, distance) = (tower.watched_floor(), |seen: &Seen| (seen.x() - tower.hero.body.x).abs());
        let all = floor.guards.iter().map(|guard| Seen { guard, own: &tower.combat.fighters[guard.fighter] });
        let mut guards: SmallVec<_> = all.filter(|seen| seen.own.is_up() && tower.is_in_picture(seen.x())).collect();
        insertion_sort(&mut guards, |a, b| distance(a).total_cmp(&distance(b)));
        Self { floor, guards }
    }

    /// Whether no guard could see a route, even by turning round.
    pub fn is_safe(&self, route: Route) -> bool {
        self.guards.iter().all(|seen| self.exposure(seen, route, true) == 0.0)
    }

    /// The most suspicion that any guard is likely to have by the end of a route.
    pub fn risk(&self, route: Route) -> f32 {
        let risks = self.guards.iter().map(|seen| (seen, self.exposure(seen, route, false)));
        risks.filter(|(_, gain)| *gain > 0.0).map(|(seen, gain)| seen.guard.mind.suspicion + gain).fold(0.0, f32::max)
    }

    /// Whether a guard is in the corridor or the room that a track at an x is in.
    pub fn shares_space(&self, seen: &Seen, track: Track, x: f32) -> bool {
        match track {
            Track::Back => {
                !seen.is_in_corridor() && self.floor.storey.room_of(column_at(x)).contains(&column_at(seen.x()))
            }
            // One who is on its way out of a door is as good as there.
            _ => seen.is_in_corridor() || (seen.guard.velocity.z > 0.5 && seen.own.feet.z > PARTITION - 1.5),
        }
    }

    /// The suspicion that a guard gains along a route.
    pub fn exposure(&self, seen: &Seen, route: Route, is_wary: bool) -> f32 {
        if !self.shares_space(seen, route.track, route.from) || seen.guard.mind.is_asleep {
            return 0.0;
        }
        let (Seen { guard, own }, storey) = (seen, &self.floor.storey);
        let column = column_at(seen.x());
        let beat = if seen.is_in_corridor() { storey.stretch(column) } else { storey.room_of(column) };
        let [left, right] = [middle_of(beat.start).min(seen.x()), middle_of(beat.end - 1).max(seen.x())];
        let (margin, aside) = (MARGIN * f32::from(is_wary), (route.track.z() - own.feet.z).abs().min(1.0));
        let turns_in = match () {
            _ if own.facing.x.abs() < 0.8 => 0.0,
            _ if is_wary => TURNS_IN[usize::from(seen.is_walking())],
            _ => f32::MAX,
        };
        let mut gain = 0.0;
        for ahead in (STEP..=route.ticks).step_by(STEP as usize) {
            let seconds = ahead as f32 * TICK;
            let gone = CLIMB.sneak_speed * ahead.saturating_sub(route.delay) as f32 * TICK;
            let x = approach(route.from, route.to, gone);
            if route.ends_hidden && gone - 1.0 > (route.to - route.from).abs() {
                break;
            }
            let walked = seen.x() + guard.velocity.x * seconds;
            let offset = x - walked.clamp(left, right);
            let distance = (offset * offset + aside * aside).sqrt();
            if distance > guard.cone()[0] + margin || ahead < guard.mind.lured {
                continue;
            }
            let is_lit = !route.is_doused && self.floor.is_lit(x, route.track.z(), ahead);
            let cover = match route.cover {
                Cover::Nook => Cover::Nook,
                _ if ahead < route.mist || self.floor.is_steamy(x, route.track.z(), ahead) => Cover::Mist,
                Cover::Open if storey.theme == Theme::Gallery && route.from == route.to => Cover::Statue,
                cover => cover,
            };
            let [range, scent] = guard.reach(is_lit, cover).map(|reach| reach + margin * f32::from(reach > 0.0));
            let may_have_turned = seconds > turns_in || !(left - 1.5..right + 1.5).contains(&walked);
            let is_faced = may_have_turned || offset * own.facing.x.signum() >= guard.cone()[1] * distance - margin;
            if distance < scent || (distance < range && is_faced) {
                // A hound turns to a scent, and so keeps it.
                gain +=
                    guard.noticing(distance, is_lit) * STEP as f32 * TICK * if distance < scent { 3.0 } else { 1.0 };
            }
        }
        gain
    }

    /// Whether a run from an x on a track, toward a sign of x, would go unheard.
    pub fn may_run(&self, track: Track, x: f32, sign: f32) -> bool {
        let loudest = [0.0, 2.0].map(|ahead| self.floor.storey.underfoot(track, x + sign * ahead).earshot());
        let earshot = loudest[0].max(loudest[1]) * self.floor.storey.theme.row().echo;
        let is_clear = |seen: &Seen| seen.guard.mind.lured > 30 || (seen.x() - x - 0.8 * sign).abs() > earshot + 1.4;
        // A guard just out of the picture would hear too.
        self.floor.toll_left() > 25 || (earshot < 10.0 && self.guards.iter().all(is_clear))
    }
}
