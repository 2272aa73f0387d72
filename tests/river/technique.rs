//! Clean entries and chains.

use crate::build::*;
use headwater::sim::Input;
use headwater::stages::river::sim::course::{Course, EventKind, Kind};
use headwater::stages::river::sim::events::{Event, RiverEvent};
use headwater::stages::river::sim::tuning::{BREATH, LEAPING};
use headwater::stages::river::sim::{Fish, Medium};

const CLEAN: Event = Event::Own(RiverEvent::Clean);

fn open_water() -> (Course, Fish) {
    let (course, reach) = course_at(0, Kind::Event(EventKind::Bridge));
    let mut fish = Fish::new(&course, reach.start() - 6.0, 0.0);
    swim(&mut fish, &course, IDLE, SECOND);
    (course, fish)
}

/// Leaps, with the `word` for each tick of the flight, which lasts about 60. Gives the speed in the air too.
fn leap(fish: &mut Fish, course: &Course, word: impl Fn(u32) -> Input) -> (Vec<Event>, f32) {
    let mut events = swim(fish, course, LEAP, 1);
    while fish.medium == Medium::Water {
        events.extend(swim(fish, course, IDLE, 1));
    }
    let speed = fish.pace();
    for tick in 0.. {
        events.extend(swim(fish, course, word(tick), 1));
        if fish.medium == Medium::Water {
            break;
        }
    }
    (events, speed)
}

fn tap_at(when: u32) -> impl Fn(u32) -> Input {
    move |tick| if tick == when { DIVE } else { IDLE }
}

#[test]
fn a_tap_of_dive_just_before_the_splash_keeps_speed_and_gives_stamina_back() {
    let (course, start) = open_water();
    let mut flat = start.clone();
    let (events, speed) = leap(&mut flat, &course, |_| IDLE);
    assert!(!events.contains(&CLEAN) && flat.pace() < 0.85 * speed);
    for when in [38, 48, 58] {
        let mut fish = start.clone();
        assert!(leap(&mut fish, &course, tap_at(when)).0.contains(&CLEAN), "at {when}");
        assert_near(fish.pace(), speed, 0.1);
        assert_near(fish.stamina - flat.stamina, LEAPING.refund, 0.001);
    }
}

#[test]
fn an_early_tap_holding_and_mashing_are_not_clean() {
    let (course, start) = open_water();
    let words: [&dyn Fn(u32) -> Input; 3] = [&tap_at(25), &|_| DIVE, &|tick| if tick % 8 < 4 { DIVE } else { IDLE }];
    assert!(words.iter().all(|word| !leap(&mut start.clone(), &course, word).0.contains(&CLEAN)));
}

#[test]
fn each_leap_of_a_chain_is_faster_and_costs_no_breath_until_a_pause_ends_it() {
    let (course, mut fish) = open_water();
    let leaps = [(); 4].map(|()| (leap(&mut fish, &course, tap_at(50)).1, fish.breath));
    let speeds = leaps.map(|(speed, _)| speed);
    assert!(speeds.is_sorted_by(|a, b| a + 1.0 < *b), "{speeds:?}");
    assert!(leaps.iter().all(|(_, breath)| *breath > BREATH - 70), "{leaps:?}");
    assert_eq!(fish.technique.chain, 4);
    swim(&mut fish, &course, IDLE, LEAPING.window + 1);
    assert_eq!(fish.technique.chain, 0);
}
