//! The bears, the fishermen and the eagle: whom each catches, and how it warns.

use crate::build::*;
use headwater::math::Seed;
use headwater::sim::{Cause, EventLog, Input};
use headwater::stages::river::sim::course::{Course, EventKind, Kind, Reach, RiverKind};
use headwater::stages::river::sim::events::{Event, RiverEvent, cause};
use headwater::stages::river::sim::predators::{Angler, Cast, Eagle, Hunt, Swipe};
use headwater::stages::river::sim::tuning::{BEAR, EAGLE};
use headwater::stages::river::sim::{Fish, Params, Racer, River, bots};

/// The least ticks from a warning to a catch: 0.6 s.
const WARNING: u32 = 36;
/// The ticks that a slow player takes to react.
const REACTION: u32 = 30;

/// Racers and the predators of one reach, with what has happened and when.
struct Scenario {
    course: Course,
    reach: Reach,
    eagle: Option<Eagle>,
    racers: Vec<Racer>,
    now: u32,
    story: Vec<(Event, u32)>,
}

impl Scenario {
    /// One racer, whose place `start` gives as metres across and upstream.
    fn new(number: u32, kind: Kind, start: impl Fn(&Reach) -> [f32; 2]) -> Self {
        let (course, reach) = course_at(number, kind);
        let [across, distance] = start(&reach);
        let racers = vec![racer_at(0, &course, distance, across)];
        Self { course, reach, eagle: None, racers, now: 0, story: Vec::new() }
    }

    /// A racer that will pass one bear of the ford this far to its midstream side.
    fn ford(number: u32, bear: usize, berth: f32) -> Self {
        let mut scene = Self::new(number, Kind::Event(EventKind::Ford), |reach| {
            let place = reach.contents.bears[bear];
            [place.x - berth.copysign(place.x), place.y - 20.0]
        });
        scene.reach.bears = vec![scene.reach.bears[bear].clone()];
        scene
    }

    fn bridge(number: u32) -> Self {
        let mut scene = Self::new(number, Kind::Event(EventKind::Bridge), |reach| [0.0, reach.start() - 10.0]);
        scene.reach.anglers.truncate(1);
        scene
    }

    /// Deep water too early in a course for bears, in a country with nothing to leap, and an eagle that is due.
    fn deep(number: u32) -> Self {
        let kind = Kind::River(RiverKind::DeepReach);
        let has_no_bear = |number: &u32| reaches(*number, 2).iter().any(|reach| reach.kind == kind);
        let number = in_spate().filter(has_no_bear).nth(number as usize).unwrap();
        let mut scene = Self::new(number, kind, |reach| [0.0, reach.start() + 30.0]);
        let mut eagle = Eagle::new(seed(number));
        eagle.state.length = 1;
        scene.eagle = Some(eagle);
        scene
    }

    fn play(&mut self, ticks: u32, word: impl Fn(&Self) -> Input) -> Option<Cause> {
        for _ in 0..ticks {
            let (word, mut log) = (word(self), EventLog::default());
            for racer in self.racers.iter_mut().filter(|racer| racer.is_free()) {
                racer.fish.tick(word, &self.course, &mut log);
            }
            self.reach.bears.iter_mut().for_each(|bear| bear.tick(&mut self.racers, &mut log));
            Angler::take_turns(&mut self.reach.anglers, &mut self.racers, &mut log);
            self.eagle.iter_mut().for_each(|eagle| eagle.tick(&mut self.racers, &self.course, &mut log));
            self.now += 1;
            self.story.extend(log.read_as::<RiverEvent>(&mut 0).map(|stamped| (stamped.event, self.now)));
        }
        self.racers[0].loss.map(|loss| loss.cause)
    }

    fn when(&self, event: Event) -> Option<u32> {
        self.story.iter().find(|(told, _)| *told == event).map(|(_, tick)| *tick)
    }

    /// `word` from `delay` ticks after `event`, for `ticks`.
    fn answer(&self, event: Event, delay: u32, word: Input, ticks: u32) -> Input {
        let is_on = self.when(event).is_some_and(|tick| (tick + delay..tick + delay + ticks).contains(&self.now));
        if is_on { word } else { IDLE }
    }

    #[track_caller]
    fn assert_warned(&self, steps: &[Event], by: Cause) {
        let ticks: Vec<u32> = steps.iter().map(|step| self.when(*step).unwrap()).collect();
        assert!(ticks.is_sorted() && self.when(Event::Caught { by }).unwrap() >= ticks[0] + WARNING);
    }
}

#[test]
fn a_bear_on_the_bank_or_in_midstream_growls_and_then_catches_with_its_claws() {
    for (number, bear) in (0..10).flat_map(|number| [(number, 0), (number, 1)]) {
        for word in [IDLE, DIVE] {
            let mut scene = Scenario::ford(number, bear, 2.7);
            assert_eq!(scene.play(4 * SECOND, |_| word), Some(cause::BEAR), "seed {number}, bear {bear}, {word:?}");
            scene.assert_warned(&[Event::Own(RiverEvent::Growl), Event::Own(RiverEvent::Swipe)], cause::BEAR);
            let gap = |step| (scene.reach.bears[0].claws(step as f32 / 14.0) - scene.racers[0].fish.at).with_y(0.0);
            assert!((0..=14).any(|step| gap(step).length() < BEAR.claws));
        }
    }
}

#[test]
fn a_bear_ignores_a_wide_berth_and_misses_one_who_swerves_or_leaps_at_its_growl() {
    for (number, bear) in (0..10).flat_map(|number| [(number, 0), (number, 1)]) {
        let mut wide = Scenario::ford(number, bear, 4.5);
        assert_eq!((wide.play(4 * SECOND, |_| IDLE), wide.when(Event::Own(RiverEvent::Growl))), (None, None));
        let away = if wide.reach.contents.bears[bear].x > 0.0 { LEFT } else { RIGHT };
        for (word, ticks) in [(away, SECOND), (LEAP, 1)] {
            let mut scene = Scenario::ford(number, bear, 2.7);
            let cause =
                scene.play(4 * SECOND, |scene| scene.answer(Event::Own(RiverEvent::Growl), REACTION, word, ticks));
            assert!(
                cause.is_none() && scene.when(Event::Own(RiverEvent::Swipe)).is_some(),
                "seed {number}, bear {bear}, {word:?}"
            );
        }
    }
}

#[test]
fn a_fisherman_calls_out_and_hooks_a_straight_swimmer_at_any_depth() {
    for (number, word) in (0..20).flat_map(|number| [IDLE, DIVE].map(|word| (number, word))) {
        let mut scene = Scenario::bridge(number);
        assert_eq!(
            (scene.play(SECOND, |_| word), scene.when(Event::Own(RiverEvent::Shout))),
            (None, None),
            "out of range"
        );
        assert_eq!(scene.play(5 * SECOND, |_| word), Some(cause::HOOK), "seed {number}, {word:?}");
        scene.assert_warned(&[Event::Own(RiverEvent::Cast), Event::Own(RiverEvent::Plop)], cause::HOOK);
        scene.assert_warned(&[Event::Own(RiverEvent::Shout), Event::Own(RiverEvent::Cast)], cause::HOOK);
    }
}

#[test]
fn a_hook_misses_one_who_changes_course() {
    for (number, word) in (0..20).flat_map(|number| [LEFT, RIGHT, HOLD_BACK].map(|word| (number, word))) {
        let mut scene = Scenario::bridge(number);
        let cause = scene.play(5 * SECOND, |scene| scene.answer(Event::Own(RiverEvent::Cast), REACTION, word, 45));
        assert!(cause.is_none() && scene.when(Event::Own(RiverEvent::Plop)).is_some(), "seed {number}, {word:?}");
    }
}

#[test]
fn a_fisherman_does_not_cast_at_a_fish_that_has_gone_back_to_its_checkpoint() {
    let mut scene = Scenario::bridge(0);
    while scene.when(Event::Own(RiverEvent::Shout)).is_none() {
        scene.play(1, |_| IDLE);
    }
    scene.racers[0].fish = Fish::new(&scene.course, scene.reach.start() - 24.0, 0.0);
    scene.play(2 * SECOND, |_| IDLE);
    assert_eq!(scene.when(Event::Own(RiverEvent::Cast)), None);
}

#[test]
fn the_eagle_cries_dives_and_takes_a_fish_at_the_surface_or_in_the_air_to_its_nest() {
    for (number, word) in (0..10).flat_map(|number| [IDLE, LEAP].map(|word| (number, word))) {
        let mut scene = Scenario::deep(number);
        assert_eq!(
            scene.play(3 * SECOND, |scene| scene.answer(Event::Own(RiverEvent::Stoop), 10, word, 1)),
            Some(cause::EAGLE)
        );
        scene.assert_warned(&[Event::Own(RiverEvent::Cry), Event::Own(RiverEvent::Stoop)], cause::EAGLE);
        let (to, nest) = (scene.racers[0].loss.unwrap().to, scene.reach.contents.nest().unwrap());
        assert_near((to - scene.course.at(nest.y).point(nest.x, 0.0)).with_y(0.0).length(), 0.0, 0.01);
    }
}

#[test]
fn staying_deep_is_safe_from_the_eagle() {
    for number in 0..10 {
        let mut scene = Scenario::deep(number);
        assert_eq!(scene.play(3 * SECOND, |scene| scene.answer(Event::Own(RiverEvent::Stoop), 10, DIVE, SECOND)), None);
        assert_eq!(scene.eagle.unwrap().state.phase, Hunt::Leaving);

        let mut scene = Scenario::deep(number);
        swim(&mut scene.racers[0].fish, &scene.course, DIVE, 30);
        assert_eq!((scene.play(5 * SECOND, |_| DIVE), scene.when(Event::Own(RiverEvent::Cry))), (None, None));
    }
}

#[test]
fn the_eagle_goes_only_for_the_leader() {
    for (ahead, leader) in [(-5.0, 0), (5.0, 1)] {
        let mut scene = Scenario::deep(0);
        scene.racers.push(racer_at(1, &scene.course, scene.racers[0].fish.distance() + ahead, 0.0));
        scene.play(3 * SECOND, |_| IDLE);
        assert!(!scene.racers[leader].is_free() && scene.racers[1 - leader].is_free());
    }
}

#[test]
fn the_flight_to_the_nest_is_short_and_can_be_skipped() {
    let is_carried = |river: &River| river.racers()[0].loss.is_some_and(|loss| loss.cause == cause::EAGLE);
    let mut river = River::new(seed(0), alone());
    let deaf = |river: &River, racer| if river.eagle().threatens(racer) { RISE } else { bot(river, racer) };
    assert!(play_until(&mut river, 3 * MINUTE, deaf, is_carried));
    let is_back = |word, ticks| play_until(&mut river.clone(), ticks, |_, _| word, |river| !is_carried(river));
    assert_eq!([is_back(IDLE, 2 * SECOND), is_back(IDLE, 3 * SECOND), is_back(LEAP, 30)], [false, true, true]);
}

#[test]
fn the_eagle_attacks_at_intervals_and_no_two_kinds_of_predator_attack_one_fish_at_once() {
    for number in 0..24 {
        let (mut river, mut now, mut cries) = (River::new(seed(number), alone()), 0, Vec::new());
        let strength = [bots::Strength::Gentle, bots::Strength::Keen, bots::Strength::Fierce][number as usize % 3];
        // When a bear, a hook and the eagle were last a danger.
        let mut last = [None; 3];
        let check = |river: &River| {
            let (reaches, eagle) = (river.course().reaches(), river.eagle());
            let bears = reaches.iter().flat_map(|reach| &reach.bears);
            let bears = bears.filter(|bear| matches!(bear.state.phase, Swipe::Rearing | Swipe::Striking)).count();
            let hooks = reaches.iter().flat_map(|reach| &reach.anglers);
            let hooks = hooks.filter(|angler| matches!(angler.state.phase, Cast::Throwing | Cast::Fishing)).count();
            assert!(bears + hooks + usize::from(eagle.threatens(0)) <= 1, "seed {number}, tick {now}");
            now += 1;
            for (kind, _) in [bears > 0, hooks > 0, eagle.threatens(0)].iter().enumerate().filter(|(_, on)| **on) {
                last[kind] = Some(now);
                let is_apart = |other: usize| other == kind || last[other].is_none_or(|then| now - then > REACTION);
                assert!((0..3).all(is_apart), "seed {number}, tick {now}: {last:?}");
            }
            cries.extend((eagle.state.phase == Hunt::Crying && eagle.state.ticks == 0).then_some(now));
            is_won(river)
        };
        assert!(play_until(&mut river, 5 * MINUTE, |river, racer| bots::steady(river, racer, strength), check));
        assert!(cries.len() >= 2 && cries.windows(2).all(|pair| pair[1] - pair[0] > EAGLE.least_rest), "{cries:?}");
    }
}

#[test]
fn the_eagle_stays_away_as_long_as_its_setting_says() {
    let shortest_wait = |eagle_rest: f32| {
        let mut params = Params::of(12, None);
        params.recipe.eagle_rest = eagle_rest;
        let (mut river, mut log) = (River::new(Seed::from_text("eagle"), params), EventLog::default());
        let has_cried = |_: &u32| {
            let mut cursor = log.end();
            river.tick(&[bots::steady(&river, 0, bots::Strength::Keen)], &mut log);
            log.read_as::<RiverEvent>(&mut cursor).any(|stamped| stamped.event == Event::Own(RiverEvent::Cry))
        };
        let cries: Vec<u32> = (0..4 * MINUTE).filter(has_cried).collect();
        cries.windows(2).map(|pair| pair[1] - pair[0]).min().expect("it attacks twice")
    };
    assert!(shortest_wait(1.0) < 4 * EAGLE.least_rest && shortest_wait(4.0) > 4 * EAGLE.least_rest);
}
