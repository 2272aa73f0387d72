//! What a bot decides to do about the guards that it can see.

use super::Manner;
use super::forecast::{Forecast, Route, Seen};
use super::legs::Intent;
use crate::math::Extremes;
use crate::sim::{TICK_RATE, Ticks};
use crate::stages::tower::sim::guard::{ABSORBED, Cover, GuardKind};
use crate::stages::tower::sim::storey::{DoorKind, Fixture, FixtureKind, column_at, middle_of};
use crate::stages::tower::sim::tuning::{TOOLS, UNIT};
use crate::stages::tower::sim::{HERO, Perch, Tower, Track};
use glam::Vec3;

/// Metres under its feet at which the water ends its patience.
const DAMP: f32 = 2.2;
/// The suspicion above which hiding from a guard is pointless.
const FOUND_OUT: f32 = 0.6;
/// The suspicion that it will chance, which is too little to draw a guard.
const GLIMPSE: f32 = 0.55 * ABSORBED;
/// Metres short of the head of stairs at which it waits for its moment.
const LURK: f32 = 1.2;
/// How far ahead it judges its way: while it is going that way, and before it sets off.
const HORIZON: [Ticks; 2] = [120, 170];
/// How long before a gust it stands still.
const BRACE: Ticks = 28;
/// Metres that it will go for cover.
const COVER: f32 = 13.0;

/// Where it is making for on this floor, and how it gets out of the corridor there.
#[derive(Clone, Copy)]
struct Haven {
    x: f32,
    intent: Intent,
}

struct Judge<'a> {
    tower: &'a Tower,
    manner: Manner,
    seen: Forecast<'a>,
    goal: Haven,
}

/// What to do now.
pub fn decide(tower: &Tower, manner: Manner) -> Intent {
    let (judge, body) =
        (Judge { tower, manner, seen: Forecast::of(tower), goal: goal(tower, manner) }, &tower.hero.body);
    match tower.hero.perch {
        _ if tower.hero.tools.gathering() > 0.25 => Intent::Mist,
        _ if judge.is_being_noticed() => Intent::Mist,
        _ if tower.hero.is_between_floors() => judge.between_floors(),
        _ if tower.gust().is_some_and(|due| due < BRACE) => Intent::Wait,
        Some(perch) => judge.in_perch(perch),
        None => judge
            .fight()
            .unwrap_or_else(|| if body.track == Track::Back { judge.in_room() } else { judge.in_corridor() }),
    }
}

fn goal(tower: &Tower, manner: Manner) -> Haven {
    let (storey, x, drops) = (&tower.floor().storey, tower.hero.body.x, tower.hero.hands.magic);
    let vault = storey.pearl.filter(|_| manner.is_greedy && lead_on_water(tower) > DAMP);
    let door = vault.and_then(|pearl| storey.nearest_door(column_at(pearl.x), x));
    let is_inside = |column| tower.hero.body.track == Track::Back && storey.room_of(column).contains(&column_at(x));
    if let Some(door) =
        door.filter(|door| door.kind == DoorKind::Plain || drops >= TOOLS.seep || is_inside(door.column))
    {
        return Haven { x: middle_of(door.column), intent: Intent::Enter(middle_of(door.column)) };
    }
    // A lift skips a floor's bonuses.
    let stairs = storey.flights().map(|flight| (flight.ends()[0], Some(flight))).least_by(|(foot, _)| (foot - x).abs());
    let (foot, flight) = stairs.filter(|_| manner.is_greedy).unwrap_or_else(|| tower.way_up());
    let is_shortcut = |fixture: &&Fixture| {
        let is_open = fixture.kind == FixtureKind::Waiter && !tower.floor().is_barred;
        (is_open || (fixture.kind == FixtureKind::Drain && drops >= 2 * TOOLS.drain))
            && (fixture.x() - x).abs() < (foot - x).abs()
    };
    match storey.fixtures.iter().filter(|_| manner.takes_shortcuts).find(is_shortcut) {
        Some(fixture) => Haven { x: fixture.x(), intent: Intent::Mount(*fixture) },
        None => Haven { x: foot, intent: flight.map_or(Intent::Enter(foot), Intent::Climb) },
    }
}

fn lead_on_water(tower: &Tower) -> f32 {
    tower.combat.fighters[HERO].feet.y - tower.water
}

impl Judge<'_> {
    /// Guards cannot see on to stairs or into a lift, so the bot waits there while the way off is watched.
    fn between_floors(&self) -> Intent {
        let body = &self.tower.hero.body;
        let head = body.flight.map_or(body.x, |flight| flight.ends()[1]);
        let is_watched = self.seen.guards.iter().any(|seen| {
            let reach = seen.guard.reach(false, Cover::Open)[0];
            let berth = if seen.regard(head) < -0.8 && seen.is_walking() {
                0.0
            } else {
                reach + 1.5 * f32::from(!self.is_impatient())
            };
            seen.is_in_corridor() && (seen.x() - head).abs() < berth
        });
        let waits = (head - body.x).abs() < LURK && is_watched && !self.is_hurried() && !self.tower.is_hunted();
        if waits { Intent::Wait } else { Intent::Onward }
    }

    /// Whether a mist is all that will keep a guard from raising the alarm, for a bot that will not fight.
    fn is_being_noticed(&self) -> bool {
        let is_noticing = |seen: &Seen| {
            seen.guard.mind.sees && seen.guard.mind.suspicion > GLIMPSE && seen.guard.kind != GuardKind::Hound
        };
        !self.manner.strikes && self.can_mist() && self.seen.guards.iter().any(is_noticing)
    }

    /// Once it is found out it fights, or if it never strikes, runs.
    fn fight(&self) -> Option<Intent> {
        let is_hunting = |seen: &&Seen| {
            let mind = &seen.guard.mind;
            mind.is_alarmed || (self.manner.strikes && mind.sees && mind.suspicion > FOUND_OUT)
        };
        let foe = self.seen.guards.iter().find(is_hunting)?;
        let is_trapped =
            self.tower.hero.body.track == Track::Back && !self.seen.shares_space(foe, Track::Back, self.x());
        Some(match () {
            _ if self.manner.strikes && !(is_trapped && self.tower.gust().is_some()) => Intent::strike(foe.own, false),
            _ if foe.guard.mind.sees && self.can_mist() => Intent::Mist,
            _ if self.tower.is_hidden => Intent::Wait,
            _ => self.goal.intent,
        })
    }

    fn in_perch(&self, perch: Perch) -> Intent {
        let (x, fixture) = (self.x(), perch.fixture);
        let is_below = |seen: &&Seen| seen.is_in_corridor() && seen.own.is_unaware && (seen.x() - x).abs() < 2.8;
        if self.manner.strikes && self.seen.guards.iter().any(|seen| is_below(&seen)) {
            return Intent::Pounce;
        }
        let end = self.goal.x.clamp(fixture.x() - fixture.kind.reach(), fixture.x() + fixture.kind.reach());
        let along = Route { to: end, cover: Cover::Beam, ..self.stay() };
        let is_exposed = match perch.is_overhead() {
            true => self.seen.risk(Route { cover: Cover::Beam, ticks: 80, ..self.stay() }) > 0.0,
            false => self
                .seen
                .guards
                .iter()
                .any(|seen| opens_nooks(seen) && seen.regard(x) > 0.0 && (seen.x() - x).abs() < 7.0),
        };
        match () {
            _ if perch.ride().is_some() => Intent::Wait,
            _ if perch.is_overhead() && (end - x).abs() > 0.2 && self.seen.is_safe(along) => Intent::Shin(end),
            _ if is_exposed && perch.is_overhead() && self.can_mist() => Intent::Mist,
            _ if is_exposed && !self.manner.strikes => Intent::Dismount,
            _ => self.break_cover(x, Intent::Dismount),
        }
    }

    fn in_room(&self) -> Intent {
        let (storey, x) = (&self.seen.floor.storey, self.x());
        let room = storey.room_of(column_at(x));
        let doors = || storey.doors_of(column_at(x)).map(|door| middle_of(door.column));
        let exit = doors().least_by(|door| (door - self.goal.x).abs()).unwrap_or(x);
        let is_here = |prize: &&Vec3| prize.z == Track::Back.z() && room.contains(&column_at(prize.x));
        let wants_drops = !self.manner.strikes && self.tower.hero.hands.magic < 3 * TOOLS.mist && !self.is_hurried();
        let prizes = storey.pearl.iter().chain(storey.drops.iter().filter(|_| wants_drops)).filter(is_here);
        let to = prizes.map(|prize| prize.x).least_by(|at| (at - x).abs()).unwrap_or(exit);
        if let Some(mate) = self.seen.guards.iter().find(|seen| self.seen.shares_space(seen, Track::Back, x)) {
            let away = x + UNIT.copysign(x - mate.x());
            let routes = [to, x, away].map(|to| (to, self.seen.risk(Route { to, ..self.stay() })));
            let (best, risk) = routes.into_iter().least_by(|(_, risk)| *risk).unwrap_or_default();
            match () {
                _ if self.manner.strikes && (risk > GLIMPSE || mate.regard(x) < -0.5) => {
                    return Intent::strike(mate.own, true);
                }
                _ if risk > GLIMPSE && self.can_mist() => return Intent::Mist,
                _ if best != to => return Intent::Cross(best),
                _ => {}
            }
        }
        match self.break_cover(exit, Intent::Exit) {
            _ if (to - x).abs() > 0.3 => Intent::Cross(to),
            Intent::Wait if storey.is_open(column_at(x)) => Intent::Shut,
            intent => intent,
        }
    }

    /// Whether to come out at an x, by the intent for that, or to raise a mist first.
    fn break_cover(&self, x: f32, leave: Intent) -> Intent {
        let onward = Route { from: x, track: Track::Middle, delay: 20, ticks: HORIZON[1], ..self.onward() };
        match () {
            _ if self.is_hurried() && self.can_mist() && self.seen.risk(Route { ticks: 60, ..onward }) > 0.0 => {
                Intent::Mist
            }
            _ if self.is_hurried() || self.prey(onward).is_some() || self.can_lure(onward) => leave,
            _ if self.is_free(onward, 11.0) => leave,
            _ if self.is_impatient() && self.mist_helps(onward) => Intent::Mist,
            _ => Intent::Wait,
        }
    }

    /// Whether a hound is in the way, with room to throw it a drop.
    fn can_lure(&self, onward: Route) -> bool {
        let is_in_range =
            |seen: &Seen| (seen.x() - onward.from).abs() < TOOLS.range[1] - 1.5 && !seen.guard.mind.is_absorbed();
        let hound = self
            .seen
            .guards
            .iter()
            .find(|seen| self.is_in_the_way(seen))
            .filter(|seen| seen.guard.kind == GuardKind::Hound);
        hound.is_some_and(is_in_range)
            && self.tower.hero.hands.magic > 0
            && self.seen.is_safe(Route { to: onward.from, ends_hidden: false, ticks: 80, ..onward })
    }

    fn in_corridor(&self) -> Intent {
        let (onward, x) = (self.onward(), self.x());
        let is_going = self.tower.hero.body.speed * (self.goal.x - x) > 0.0;
        if let Some(prey) = self.prey(onward) {
            return Intent::strike(prey.own, !self.seen.may_run(onward.track, x, (prey.x() - x).signum()));
        }
        if let Some(shade) = self.keep_dark().filter(|_| self.manner.is_greedy) {
            return shade;
        }
        if self.is_free(onward, if is_going { 8.5 } else { 11.0 }) {
            return self.goal.intent;
        }
        if let Some(throw) = self.distract() {
            return throw;
        }
        if self.is_hurried() {
            let blocker = self.seen.guards.iter().find(|seen| self.is_in_the_way(seen) && self.manner.strikes);
            let is_seen = self.seen.risk(Route { ticks: 40, ..onward }) > 0.0;
            let dash = if is_seen && self.can_mist() { Intent::Mist } else { self.goal.intent };
            return blocker.map_or(dash, |seen| Intent::strike(seen.own, false));
        }
        let mist = || (self.is_impatient() && self.mist_helps(onward)).then_some(Intent::Mist);
        self.douse(onward).or_else(mist).or_else(|| self.take_cover()).unwrap_or_else(|| self.least_risk(onward))
    }

    /// Whether a route is safe, and not toward a guard within some metres who comes this way. An impatient bot that can
    /// fight will chance a glimpse, and one in a mist goes on.
    fn is_free(&self, route: Route, berth: f32) -> bool {
        let is_coming = |seen: &Seen| {
            let is_between = (seen.x() - route.from) * (route.to - seen.x()) > 0.0;
            is_between
                && seen.guard.mind.lured == 0
                && seen.is_in_corridor()
                && seen.is_walking()
                && seen.regard(route.from) > 0.5
                && (seen.x() - route.from).abs() < berth
        };
        let chances = route.mist > 0 || (self.is_impatient() && self.manner.strikes);
        (self.seen.is_safe(route) && !self.seen.guards.iter().any(is_coming))
            || (chances && self.seen.risk(Route { ticks: HORIZON[1], ..route }) < GLIMPSE)
            || (self.is_impatient()
                && self.seen.risk(Route { ticks: 2 * HORIZON[1], ..route }) == 0.0
                && self.seen.is_safe(Route { ticks: 70, ..route }))
    }

    /// A guard in the way whose back can be reached unseen by any other.
    fn prey(&self, onward: Route) -> Option<&Seen<'_>> {
        let prey = self.seen.guards.iter().find(|seen| self.is_in_the_way(seen)).filter(|_| self.manner.strikes)?;
        let (gap, mind) = ((prey.x() - onward.from).abs(), &prey.guard.mind);
        let stalk = Route { to: prey.x(), ticks: 90, ..onward };
        let is_unwatched = |other: &Seen| {
            other.guard.fighter == prey.guard.fighter || self.seen.exposure(other, stalk, false) < GLIMPSE
        };
        let is_turned_away = prey.regard(onward.from) < if gap < 3.6 { -0.5 } else { -0.9 };
        let is_fair_game = prey.guard.kind != GuardKind::Knight && !mind.is_alarmed;
        (is_fair_game && is_turned_away && self.seen.guards.iter().all(is_unwatched)).then_some(prey)
    }

    /// Keeps out of the light, for the bonus.
    fn keep_dark(&self) -> Option<Intent> {
        let (floor, x, sign) = (self.seen.floor, self.x(), (self.goal.x - self.x()).signum());
        // It looks further once it has stopped, or a step to change track would undo the decision.
        let reach: f32 = if self.tower.hero.body.speed * sign > 0.0 { 2.6 } else { 4.4 };
        let ahead = x + sign * reach.min((self.goal.x - x).abs());
        if !self.tower.bonuses().unlit || self.tower.hero.tools.mist > 30 || !floor.is_lit(ahead, Track::Middle.z(), 20)
        {
            return None;
        }
        match self.light_ahead().filter(|light| light.covers(ahead)) {
            _ if self.tower.hero.tools.thrown.is_some() => Some(Intent::Wait),
            Some(light) if light.kind == FixtureKind::Chandelier => Some(Intent::Throw(Track::Front, sign)),
            Some(_) if floor.storey.has_open_lamps() => Some(Intent::Throw(Track::Middle, sign)),
            _ => (self.can_mist() && self.tower.hero.hands.magic >= TOOLS.mist + TOOLS.seep).then_some(Intent::Mist),
        }
    }

    /// The nearest light toward the goal that a throw would reach, if there is a drop to throw.
    fn light_ahead(&self) -> Option<&Fixture> {
        let ahead = |light: &&Fixture| (light.x() - self.x()) * (self.goal.x - self.x()).signum();
        let lights =
            self.seen.floor.storey.fixtures.iter().filter(|it| it.is_alight() && self.tower.hero.hands.magic > 0);
        lights.filter(|light| (TOOLS.range[0] + 1.0..TOOLS.range[1] - 1.0).contains(&ahead(light))).least_by(ahead)
    }

    /// Puts out a lamp that is all that keeps it back, or drops a chandelier on a guard.
    fn douse(&self, onward: Route) -> Option<Intent> {
        let (light, sign) = (self.light_ahead()?, (self.goal.x - self.x()).signum());
        if light.kind == FixtureKind::Chandelier {
            let is_under =
                self.seen.guards.iter().any(|seen| {
                    seen.is_in_corridor() && (seen.x() + 0.7 * seen.guard.velocity.x - light.x()).abs() < 1.2
                });
            return (is_under && self.manner.strikes).then_some(Intent::Throw(Track::Front, sign));
        }
        let helps = self.seen.floor.storey.has_open_lamps() && self.is_free(Route { is_doused: true, ..onward }, 8.5);
        (helps && self.seen.is_safe(Route { ticks: 50, ..self.stay() })).then_some(Intent::Throw(Track::Middle, sign))
    }

    /// Throws a drop past a guard who faces it, to get at its back, or past a hound, to get by.
    fn distract(&self) -> Option<Intent> {
        let (x, seen) = (self.x(), self.seen.guards.iter().find(|seen| self.is_in_the_way(seen))?);
        let is_hound = seen.guard.kind == GuardKind::Hound;
        let is_worth_it =
            is_hound || (self.manner.strikes && seen.regard(x) > 0.5 && (self.manner.is_greedy || self.is_impatient()));
        let can_turn =
            seen.guard.kind != GuardKind::Knight && !seen.guard.mind.is_absorbed() && self.seen.floor.toll_left() == 0;
        let is_in_range =
            (seen.x() - x).abs() < TOOLS.range[1] - 0.8 && self.seen.risk(Route { ticks: 50, ..self.stay() }) == 0.0;
        (is_worth_it && can_turn && is_in_range && self.tower.hero.hands.magic > 0)
            .then_some(Intent::Throw(Track::Front, (seen.x() - x).signum()))
    }

    /// Whether a mist that is raised now would get it past the guards.
    fn mist_helps(&self, onward: Route) -> bool {
        let mist = (self.tower.building.params.tools.mist * TICK_RATE as f32) as Ticks;
        let is_close = self.seen.risk(Route { ticks: 70, ..onward }) > 0.0;
        self.can_mist()
            && is_close
            && self.seen.risk(Route { mist: mist - 20, ticks: mist + 70, ..onward }) < 0.5 * GLIMPSE
    }

    /// The cover that gets it furthest, of those that it can reach unseen. It goes back to one only from a guard who
    /// comes its way.
    fn take_cover(&self) -> Option<Intent> {
        let (storey, x, guards) = (&self.seen.floor.storey, self.x(), &self.seen.guards);
        let toward_goal = |[near, far]: [f32; 2]| self.goal.x.clamp(near, far);
        let is_searched = guards.iter().any(opens_nooks) && !self.manner.strikes;
        let is_overseen = guards.iter().any(|seen| seen.guard.kind == GuardKind::Archer);
        let fixtures = storey.fixtures.iter().filter_map(|fixture| {
            let span = [-1.0, 1.0].map(|side| fixture.x() + side * (fixture.kind.reach() - 0.5));
            let (x, end) = match fixture.kind {
                FixtureKind::Beam if !is_overseen => (x.clamp(span[0], span[1]), toward_goal(span)),
                kind if kind.is_hiding_place() && !is_searched => (x.clamp(span[0], span[1]), fixture.x()),
                _ => return None,
            };
            Some((Haven { x, intent: Intent::Mount(*fixture) }, end))
        });
        let doors = storey.doors.iter().filter(|door| door.kind != DoorKind::Locked).filter_map(|door| {
            let x = middle_of(door.column);
            let end = storey.nearest_door(door.column, self.goal.x).map(|exit| middle_of(exit.column))?;
            let is_empty = !guards.iter().any(|seen| self.seen.shares_space(seen, Track::Back, x));
            is_empty.then_some((Haven { x, intent: Intent::Enter(x) }, end))
        });
        let gain = |end: f32| (self.goal.x - x).abs() - (self.goal.x - end).abs();
        let is_pressed = guards.iter().any(|seen| seen.is_in_corridor() && seen.is_walking() && seen.regard(x) > 0.5);
        let is_reached = |haven: &Haven| {
            let route = Route { to: haven.x, ends_hidden: true, ticks: 260, ..self.stay() };
            (haven.x - x).abs() < COVER
                && if is_pressed { self.seen.risk(route) == 0.0 } else { self.seen.is_safe(route) }
        };
        let havens =
            fixtures.chain(doors).filter(|(haven, end)| (is_pressed || gain(*end) > -1.0) && is_reached(haven));
        havens.most_by(|(haven, end)| gain(*end) - 0.3 * (haven.x - x).abs()).map(|(haven, _)| haven.intent)
    }

    /// With no cover: stays, backs off or slips by, whichever shows it least, and raises a mist if all show too much.
    fn least_risk(&self, onward: Route) -> Intent {
        let (x, stay) = (self.x(), self.stay());
        let threat =
            self.seen.guards.iter().find(|seen| self.seen.exposure(seen, Route { ticks: 70, ..stay }, true) > 0.0);
        let Some(threat) = threat else { return Intent::Wait };
        let sign = (x - threat.x()).signum();
        let wall = self.seen.floor.storey.sight(self.tower.hero.body.walker.feet, Vec3::X * sign, 3.0 * UNIT);
        let back = x + sign * (wall - 0.6).max(0.0);
        let ways = [(Route { to: back, ..stay }, Intent::Walk(back)), (stay, Intent::Wait), (onward, self.goal.intent)];
        let risks = ways.map(|(route, intent)| (self.seen.risk(Route { ticks: HORIZON[0], ..route }), intent));
        let (risk, intent) = risks.into_iter().least_by(|(risk, _)| *risk).unwrap_or((0.0, Intent::Wait));
        if risk > ABSORBED && self.can_mist() && threat.guard.kind != GuardKind::Hound { Intent::Mist } else { intent }
    }

    fn x(&self) -> f32 {
        self.tower.hero.body.x
    }

    fn stay(&self) -> Route {
        let (hero, x) = (&self.tower.hero, self.x());
        let (track, mist, ticks) = (hero.body.track, hero.tools.mist, HORIZON[0]);
        Route { from: x, to: x, track, ends_hidden: false, cover: Cover::Open, mist, is_doused: false, delay: 0, ticks }
    }

    fn onward(&self) -> Route {
        let is_going =
            self.tower.hero.body.speed * (self.goal.x - self.x()) > 0.0 || self.tower.hero.body.is_crossing();
        Route { to: self.goal.x, ends_hidden: true, ticks: HORIZON[usize::from(!is_going)], ..self.stay() }
    }

    fn is_in_the_way(&self, seen: &Seen) -> bool {
        let (x, goal) = (self.x(), self.goal.x);
        seen.is_in_corridor()
            && !seen.guard.mind.is_asleep
            && (seen.x() - x) * (goal + 3f32.copysign(goal - x) - seen.x()) > 0.0
    }

    fn can_mist(&self) -> bool {
        self.tower.hero.hands.magic >= TOOLS.mist && self.tower.hero.tools.mist == 0
    }

    fn is_impatient(&self) -> bool {
        // Drops that a fountain is about to give back may as well be spent.
        let is_rich = !self.manner.strikes
            && self.tower.building.params.is_rest(self.tower.tally.highest + 1)
            && self.tower.hero.hands.magic >= 2 * TOOLS.mist;
        is_rich || self.tower.visit.ticks > self.manner.patience || lead_on_water(self.tower) < DAMP
    }

    fn is_hurried(&self) -> bool {
        lead_on_water(self.tower) < self.manner.nerve || self.tower.visit.ticks > 6 * self.manner.patience
    }
}

fn opens_nooks(seen: &Seen) -> bool {
    matches!(seen.guard.kind, GuardKind::Hound | GuardKind::Steward) || seen.guard.mind.is_sure
}
