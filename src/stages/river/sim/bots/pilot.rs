//! From a manner to an input word: which way to take, when to leap, and how to answer an attack.

use super::{Manner, Spending};
use crate::math::heading;
use crate::sim::{Button, Cause, Input, TICK};
use crate::stages::river::sim::course::{Barrier, Contents, Course, Patch, Way, Waypoint};
use crate::stages::river::sim::predators::{Answer, Species, threats};
use crate::stages::river::sim::tuning::{BURST, LEAPING, OUTRUN, SWIM};
use crate::stages::river::sim::{Fish, Medium, Racer, River};

/// Metres ahead at which a bot aims.
const LOOK_AHEAD: f32 = 4.5;
/// Metres before a bear at which a bot starts to swerve round it.
const SWERVE_FROM: f32 = 19.0;
/// Metres ahead that must be clear for a leap that is not needed, and over which stamina is kept for those that are.
const CLEAR: f32 = 21.0;
const FORESIGHT: f32 = 38.0;

/// One bot's view of one tick.
struct Pilot<'a> {
    manner: &'a Manner,
    course: &'a Course,
    fish: &'a Fish,
    /// The reach that it is in, and the next if that is near.
    near: Vec<&'a Contents>,
}

impl Manner {
    /// A racer's input for this tick. It answers every attack but the `ignored`.
    pub fn input(&self, river: &River, racer: &Racer, ignored: &[Cause]) -> Input {
        let (course, fish) = (river.course(), &racer.fish);
        if !racer.is_racing() {
            return mill_about(racer, course);
        }
        let mut near: Vec<_> = [0.0, FORESIGHT].map(|ahead| course.contents(fish.distance() + ahead)).into();
        near.dedup_by(|a, b| std::ptr::eq(*a, *b));
        let pilot = Pilot { manner: self, course, fish, near };
        let aim = pilot.aim(river, racer, ignored);
        let (mut steer, mut rise) = (pilot.steer(aim), fish.spot.depth - aim.depth);
        let must_leap = pilot.must_leap();
        let heeded: Vec<_> = threats(river, racer).filter(|threat| !ignored.contains(&threat.cause)).collect();
        let is_calm = heeded.is_empty();
        let is_free = is_calm && pilot.is_clear() && (aim.across - fish.spot.across).abs() < 2.0;
        let mut leaps = must_leap || (is_calm && pilot.rides_wave()) || (is_free && pilot.spares(Spending::Leaps));
        let mut dashes = is_free && pilot.spares(Spending::Dashes) && fish.spot.section.channel.depth > 1.5;
        let mut holds_back = self.dawdles && is_free && racer.since_restart % 150 < 34;
        for threat in heeded {
            match threat.answer {
                Answer::Swerve(way) => steer = way,
                Answer::HoldBack => holds_back = true,
                Answer::Dive => rise = -1.0,
                Answer::Rise => rise = 1.0,
                Answer::Burst => leaps |= threat.due < OUTRUN - 30,
            }
        }
        (leaps, dashes) = (leaps && fish.medium == Medium::Water, dashes && fish.medium == Medium::Water);
        rise = match fish.medium {
            Medium::Air => -f32::from(pilot.tucks()),
            _ if leaps => 1.0,
            _ if dashes => -1.0,
            _ => rise,
        };
        let word = Input::axes(axis(steer), axis(rise));
        match (leaps || dashes, holds_back) {
            (true, _) => word.with(Button::Jump),
            (false, true) => word.with(Button::Duck),
            (false, false) => word,
        }
    }
}

impl Pilot<'_> {
    /// The way that it means to take through a reach, unless it is already on the other side of its fork.
    fn way<'b>(&self, contents: &'b Contents) -> &'b Way {
        let is_quick = match contents.fork {
            Some(fork) if fork.span().contains(&self.fish.distance()) => fork.covers(self.fish.spot.place()),
            Some(_) => self.manner.takes_forks,
            None => self.manner.reads_water,
        };
        if is_quick { &contents.quick } else { &contents.safe }
    }

    fn ahead(&self, distance: f32) -> f32 {
        distance - self.fish.distance()
    }

    fn aim(&self, river: &River, racer: &Racer, ignored: &[Cause]) -> Waypoint {
        let distance = self.fish.distance() + LOOK_AHEAD;
        let contents = self.course.contents(distance);
        let mut aim = self.way(contents).at(distance);
        aim.across += self.manner.aside;
        let is_alongside = |other: &&Racer| other.number != racer.number && other.fish.at.distance(self.fish.at) < 2.5;
        if self.manner.barges && contents.fork.is_none() {
            let other = river.racers().iter().find(is_alongside);
            aim.across += other.map_or(0.0, |other| (other.fish.spot.across - aim.across).clamp(-1.0, 1.0));
        }
        let reach = self.course.reach_at(distance);
        for (place, bear) in
            contents.bears.iter().chain(&contents.old_bear).zip(&reach.bears).filter(|_| self.manner.is_wary)
        {
            if (-3.0..SWERVE_FROM).contains(&self.ahead(place.y)) && !ignored.contains(&bear.cause()) {
                aim.across = place.x + bear.berth().copysign(self.way(contents).at(place.y).across - place.x);
            }
        }
        aim
    }

    fn steer(&self, aim: Waypoint) -> f32 {
        let Fish { at, yaw, spot, medium, .. } = self.fish;
        if *medium == Medium::Land && spot.across.abs() > spot.section.channel.width / 2.0 - 1.0 {
            return -spot.across.signum();
        }
        let target = self.course.at(aim.distance).point(aim.across, 0.0) - *at;
        2.5 * (heading(target) - yaw) + (yaw - spot.section.heading) * SWIM.straighten / SWIM.turn
    }

    /// Metres to each leap that its way asks for.
    fn leaps(&self) -> impl Iterator<Item = f32> {
        let leaps = self.near.iter().flat_map(|contents| &self.way(contents).leaps);
        leaps.map(|leap| self.ahead(*leap)).filter(|ahead| *ahead > -0.8)
    }

    /// Whether its way's next leap is due, or it is pressed against something that can be leapt.
    fn must_leap(&self) -> bool {
        let place = self.fish.spot.place();
        let is_low = |kind| matches!(kind, Barrier::Logs | Barrier::Net | Barrier::Dam);
        let mut barriers = self.near[0].barriers.iter().filter(|it| is_low(it.kind) && it.place.y > place.y);
        self.leaps().any(|ahead| ahead < self.manner.take_off)
            || (self.fish.pace() < 2.0
                && (self.fish.spot.is_falling || barriers.any(|barrier| barrier.gap(place) < 1.0)))
    }

    /// Whether it is on a wave, with room to come down.
    fn rides_wave(&self) -> bool {
        self.course.is_in(Patch::Wave, &self.fish.spot) && self.leaps().all(|ahead| ahead > CLEAR)
    }

    /// Whether nothing within a leap or two needs its care.
    fn is_clear(&self) -> bool {
        let is_in = |distance: f32, reach: f32| (-2.0..reach).contains(&self.ahead(distance));
        self.leaps().all(|ahead| ahead > CLEAR)
            && self.near.iter().all(|contents| {
                let is_heron = |(species, _): &&(Species, _)| *species == Species::Heron;
                let herons = contents.lairs.iter().filter(is_heron).map(|(_, place)| place);
                let is_overhead = |kind| matches!(kind, Barrier::Lodge | Barrier::Vault);
                let mut waves = contents.patches.iter().filter(|patch| patch.kind == Patch::Wave);
                !contents.bears.iter().chain(&contents.old_bear).chain(herons).any(|place| is_in(place.y, 1.5 * CLEAR))
                    && !contents.anglers.iter().any(|(place, range)| is_in(place.y, *range))
                    && !contents.machines.iter().any(|it| is_in(it.place.y, CLEAR))
                    && !contents
                        .barriers
                        .iter()
                        .any(|it| is_overhead(it.kind) && is_in(it.span().end, CLEAR + 2.0 * it.half.y))
                    && !waves.any(|wave| is_in(wave.place.y, 11.0))
            })
    }

    /// Whether it has stamina to spare for a `spending`, beyond what the leaps ahead will take.
    fn spares(&self, spending: Spending) -> bool {
        let cost = BURST.cost - self.manner.tuck.map_or(0.0, |_| LEAPING.refund);
        let needed = self.leaps().filter(|ahead| *ahead < FORESIGHT).count() as f32 * cost;
        let spare = if self.fish.technique.is_open() { cost + 0.5 * needed } else { 2.0 * BURST.cost + needed };
        self.manner.spending == spending && self.fish.burst == 0 && self.fish.stamina > spare.clamp(BURST.cost, 0.99)
    }

    /// Whether it is time to tuck for the splash.
    fn tucks(&self) -> bool {
        let is_due = |ticks: f32| self.fish.velocity.y < 0.0 && self.fish.splashdown(self.course).1 < ticks * TICK;
        self.manner.tuck.is_some_and(is_due)
    }
}

/// One that is caught skips what it can, and one that is home idles in the pool.
fn mill_about(racer: &Racer, course: &Course) -> Input {
    let (fish, seat) = (&racer.fish, racer.place as f32);
    if racer.home.is_none() {
        return Input::default().with(Button::Jump);
    }
    let across = (2.0 + seat) * if racer.place.is_multiple_of(2) { 1.0 } else { -1.0 };
    let word = Input::axes(axis(0.3 * (across - fish.spot.across)), 0);
    if fish.distance() > course.finish() + 4.0 { word.with(Button::Duck) } else { word }
}

fn axis(value: f32) -> i8 {
    (value.clamp(-1.0, 1.0) * 127.0) as i8
}
