//! What the player is told: the move that they are about to need, and what is out of the picture.

use super::outlook::Fate;
use crate::math::{Extremes, across};
use crate::sim::Stamped;
use crate::sim::combat::Fighter;
use crate::sim::combat::tuning::BEHIND;
use crate::stages::tower::sim::events::{Event, TowerEvent};
use crate::stages::tower::sim::storey::{DoorKind, FixtureKind, Hand, PARTITION, Theme, column_at};
use crate::stages::tower::sim::tuning::{GUST_WARNING, IN_VIEW, TOOLS};
use crate::stages::tower::sim::{HERO, Tower, Track, has_prey};
use crate::view::Pointer;
use glam::{Mat4, Vec3};
use std::collections::VecDeque;
use std::f32::consts::{FRAC_PI_2, PI};

/// Metres under the feet from which the water is warned of.
pub const LAPPING: f32 = 1.0;
/// The last floor on which moves are taught.
const LESSONS: u32 = 3;
/// Seconds for which a tip is shown.
const TIP: f32 = 4.5;
/// The entries of the contents that have a tip when they are first met, by the name of both.
const TIPS: [&str; 20] = [
    "library",
    "armoury",
    "observatory",
    "belfry",
    "bathhouse",
    "barracks",
    "gallery",
    "cloister",
    "crockery",
    "followers",
    "archer-guard",
    "brute-guard",
    "hound-guard",
    "sentry-guard",
    "lamplighter-guard",
    "knight-guard",
    "steward-guard",
    "chandelier",
    "gong",
    "climb-out",
];

/// The prompts that go before a tip: warnings, and chances that pass.
const URGENT: [&str; 5] = ["water", "flee", "leave", "lift", "takedown"];

/// What the player has yet to be told.
#[derive(Default)]
pub struct Guide {
    /// The tips that wait, with the next one first, and the seconds for which that has been shown.
    tips: VecDeque<&'static str>,
    shown: f32,
    /// Whether the player has yet sneaked, put out a lamp, and raised a mist.
    has_tried: [bool; 3],
}

impl Guide {
    /// Returns the name of the prompt to show; empty for none. `fate` is what would come of staying hidden.
    pub fn update(
        &mut self,
        tower: &Tower,
        fate: Option<Fate>,
        events: &[Stamped<TowerEvent>],
        seconds: f32,
    ) -> &'static str {
        for stamped in events {
            match stamped.event {
                Event::Meet { name } if TIPS.contains(&name) => self.tips.push_back(name),
                Event::Own(TowerEvent::Floor { .. }) => (self.tips, self.shown) = Default::default(),
                Event::Meet { name: "sneak" } => self.has_tried[0] = true,
                Event::Own(TowerEvent::Douse { .. }) => self.has_tried[1] = true,
                Event::Own(TowerEvent::Mist) => self.has_tried[2] = true,
                _ => {}
            }
        }
        let prompt = self.prompt(tower, fate);
        // A tip that has to wait goes stale, though slowly.
        self.shown += self.tips.front().map_or(0.0, |tip| if *tip == prompt { seconds } else { 0.3 * seconds });
        if self.shown > TIP / self.tips.len().clamp(1, 2) as f32 + 0.8 {
            (_, self.shown) = (self.tips.pop_front(), 0.0);
        }
        prompt
    }

    /// A warning comes first, then the key for what is at hand, then a tip, and then a lesson.
    fn prompt(&self, tower: &Tower, fate: Option<Fate>) -> &'static str {
        let (plain, tip) = (move_for(tower, fate), self.tips.front().copied());
        match plain {
            _ if tower.end.is_some() => "",
            _ if tower.gust().is_some_and(|due| due < GUST_WARNING) => "gust",
            _ if tip == Some("followers") => "followers",
            "fight" if !self.has_tried[2] && tower.hero.hands.magic >= TOOLS.mist => "escape",
            _ if tower.is_hunted() || (URGENT.contains(&plain) && tower.hero.perch.is_none()) => plain,
            _ if tower.hero.is_between_floors() => tip.unwrap_or(plain),
            _ => at_hand(tower).or(tip).or_else(|| self.lesson(tower)).unwrap_or(plain),
        }
    }

    fn lesson(&self, tower: &Tower) -> Option<&'static str> {
        let hero = &tower.hero;
        let is_guard_within = |metres: f32| {
            let mut guards = tower.floor().guards.iter().map(|guard| &tower.combat.fighters[guard.fighter]);
            guards.any(|guard| guard.is_up() && (guard.feet.x - hero.body.x).abs() < metres)
        };
        let can_douse = !self.has_tried[1]
            && hero.hands.magic >= TOOLS.throw
            && tower.target_from(Track::Middle).is_some_and(|target| target.kind == FixtureKind::Lamp);
        let can_mist = !self.has_tried[2] && hero.body.floor > 1 && hero.hands.magic >= TOOLS.mist;
        Some(match (hero.fixture_at_hand(&tower.building).map(|fixture| fixture.kind), hero.body.track) {
            _ if hero.body.floor > LESSONS => return None,
            _ if !self.has_tried[0] && is_guard_within(IN_VIEW) => "sneak",
            (Some(FixtureKind::Nook), _) if is_guard_within(2.0 * IN_VIEW) => "nook",
            _ if is_guard_within(5.0) => return None,
            (Some(FixtureKind::Beam), _) => "beam",
            (_, Track::Middle) if can_douse => "douse",
            (_, Track::Front) if can_douse => "lit",
            _ if can_mist && is_guard_within(8.0) => "mist",
            _ => return None,
        })
    }
}

/// The prompt for a perch that the hero is in, or a lock or a way up that it stands at.
fn at_hand(tower: &Tower) -> Option<&'static str> {
    let hero = &tower.hero;
    let is_at_lock = tower.floor().storey.door_kind(column_at(hero.body.x)) == Some(DoorKind::Locked)
        && hero.body.track != Track::Back;
    Some(match (hero.perch, hero.fixture_at_hand(&tower.building).map(|fixture| fixture.kind)) {
        (Some(perch), _) if perch.ride().is_some() => "",
        (Some(_), _) if has_prey(&tower.combat) => "pounce",
        (Some(_), _) => "perched",
        _ if is_at_lock && hero.hands.magic >= TOOLS.seep => "seep",
        _ if is_at_lock => "locked",
        (_, Some(FixtureKind::Waiter)) => "dumb-waiter",
        (_, Some(FixtureKind::Drain)) if hero.hands.magic >= TOOLS.drain => "drain",
        _ => return None,
    })
}

/// The prompt for getting about and for a fight.
fn move_for(tower: &Tower, fate: Option<Fate>) -> &'static str {
    let (body, floor, own) = (&tower.hero.body, tower.floor(), &tower.combat.fighters[HERO]);
    let is_lapping = own.feet.y - tower.water < LAPPING && tower.flood_speed() > 0.0;
    if let Some(lift) = body.lift(&tower.building).map(|lift| &tower.building.lifts[lift]) {
        let has_arrived = lift.stop().is_some_and(|stop| stop > lift.shaft.foot);
        return match (has_arrived, is_lapping) {
            _ if tower.end.is_some() => "",
            (true, true) => "flee",
            (true, false) => "leave",
            (false, true) => "water",
            (false, false) => "",
        };
    }
    let standing =
        || floor.guards.iter().map(|guard| &tower.combat.fighters[guard.fighter]).filter(|guard| guard.is_up());
    let nearest = standing().least_by(|guard| guard.feet.distance(own.feet));
    let within = |metres: f32| nearest.filter(|guard| guard.feet.distance(own.feet) < metres);
    let has_back_turned =
        |guard: &Fighter| guard.facing.dot(across(own.feet, guard.feet).normalize_or_zero()) >= BEHIND;
    let is_prey =
        |guard: &Fighter| guard.is_unaware && has_back_turned(guard) && floor.storey.is_clear(own.feet, guard.feet);
    let flight = floor.storey.flights().find(|flight| (flight.ends()[0] - body.x).abs() < 4.5);

    // The column of the door or the lift that holding up would lead into.
    let has_car = !floor.is_barred
        && tower
            .building
            .lifts
            .iter()
            .any(|lift| Some(lift.shaft) == floor.storey.shaft && lift.stop() == Some(body.floor));
    let by_wall = match body.track {
        Track::Front => floor.storey.node([Track::Front, Track::Middle], body.x, 0.0, false),
        Track::Middle => Some(body.x),
        Track::Back => None,
    };
    let way_in = by_wall.and_then(|x| floor.storey.node([Track::Middle, Track::Back], x, 0.0, has_car)).map(column_at);
    let shaft = floor.storey.shaft.filter(|shaft| Some(shaft.column) == way_in);
    let is_empty = |door: usize| {
        let room = floor.storey.room_of(door);
        !standing().any(|guard| guard.feet.z < PARTITION && room.contains(&column_at(guard.feet.x)))
    };
    match flight {
        _ if tower.end.is_some() => "",
        _ if is_lapping && !floor.is_barred => "water",
        _ if body.flight.is_some() => "",
        _ if fate == Some(Fate::Spared) => "still",
        _ if fate == Some(Fate::Found) => "found",
        _ if tower.is_hunted() && tower.is_hidden => "",
        _ if body.floor <= LESSONS && within(11.0).is_some_and(|guard| guard.threat().is_some()) => "dodge",
        Some(_) if floor.is_barred => "barred",
        _ if shaft.is_some_and(|shaft| shaft.foot == body.floor) => "lift",
        _ if body.floor > LESSONS => "",
        _ if tower.is_hunted() => "fight",
        _ if tower.is_hidden && tower.hero.perch.is_none() => "hidden",
        _ if tower.tally.takedowns < 2 && within(8.0).is_some_and(is_prey) => "takedown",
        Some(flight) if flight.hand == Hand::Right && body.track != Track::Front => "front",
        Some(flight) if flight.hand == Hand::Left && body.track == Track::Front => "middle",
        _ if within(13.0).is_some_and(|guard| !has_back_turned(guard))
            && shaft.is_none()
            && way_in.is_some_and(|door| is_empty(door) && floor.storey.door_kind(door) == Some(DoorKind::Plain)) =>
        {
            "hide"
        }
        _ if body.floor == 1 && body.x < 6.0 => "climb",
        _ => "",
    }
}

/// The way up, and the guards who are near or hunting, as far as a camera with this `matrix` does not show them.
pub fn pointers(tower: &Tower, matrix: Mat4) -> Vec<Pointer> {
    let own = &tower.combat.fighters[HERO];
    let aside = |at: Vec3, is_threat| {
        let clip = matrix * at.extend(1.0);
        (clip.x.abs() > 0.97 * clip.w).then(|| Pointer { turn: FRAC_PI_2.copysign(at.x - own.feet.x), is_threat })
    };
    let way = (!tower.hero.is_between_floors()).then(|| own.chest().with_x(tower.way_up().0));
    let guards = tower.watched_floor().guards.iter().map(|guard| (guard, &tower.combat.fighters[guard.fighter]));
    let threats =
        guards.filter(|(guard, it)| it.is_up() && (guard.mind.is_alarmed || (it.feet.x - own.feet.x).abs() < IN_VIEW));
    // The way's arrow sits a little lower, clear of a threat's and of the marks over guards.
    let way =
        way.and_then(|at| aside(at, false)).map(|pointer| Pointer { turn: pointer.turn * (1.0 + 0.5 / PI), ..pointer });
    threats.filter_map(|(_, guard)| aside(guard.chest(), true)).chain(way).collect()
}

/// The name of where the hero is.
pub fn place(tower: &Tower) -> &'static str {
    match tower.floor().storey.theme {
        Theme::Kitchen => "The Kitchens",
        Theme::Library => "The Library",
        Theme::Armoury => "The Armoury",
        Theme::Observatory => "The Observatory",
        Theme::Belfry => "The Belfry",
        Theme::Bathhouse => "The Bathhouse",
        Theme::Barracks => "The Barracks",
        Theme::Gallery => "The Gallery",
        Theme::Cloister => "The Cloister",
    }
}
