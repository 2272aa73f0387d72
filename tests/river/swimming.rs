//! The salmon by itself: the current, stamina, leaps, falls, log jams and dry land.

use crate::build::*;
use headwater::sim::{Button, Input, TICK};
use headwater::stages::river::sim::course::{Course, EventKind, Kind, Landmark, Reach, RiverKind};
use headwater::stages::river::sim::events::{Event, RiverEvent, cause};
use headwater::stages::river::sim::tuning::{BREATH, BURST, GRAVITY, SWIM};
use headwater::stages::river::sim::{Fish, Medium, River};

const DASH: Input = DIVE.with(Button::Jump);

fn estuary() -> (Course, Fish) {
    let (course, _) = course_at(0, Kind::Event(EventKind::Estuary));
    let mut fish = Fish::new(&course, 2.0, 0.0);
    swim(&mut fish, &course, IDLE, SECOND);
    (course, fish)
}

fn current(course: &Course, distance: f32, across: f32, depth: f32) -> f32 {
    let section = course.at(distance);
    -course.current(&course.locate(section.point(across, -depth), distance)).dot(section.ahead())
}

/// Ticks to swim a river while making for the place across it and the depth that `line` gives.
fn time_along(course: &Course, reach: &Reach, line: impl Fn(f32) -> [f32; 2]) -> Option<u32> {
    let mut fish = racer_at(0, course, reach.start(), 0.0).fish;
    let is_through = |_: &u32| {
        let [across, depth] = line(fish.distance() + 4.0);
        let [x, y] = [0.35 * (across - fish.spot.across), fish.spot.depth - depth].map(|axis| (127.0 * axis) as i8);
        swim(&mut fish, course, Input::axes(x, y), 1);
        fish.distance() > reach.exit().distance
    };
    (0..MINUTE).find(is_through)
}

#[test]
fn the_current_is_strong_in_midstream_and_slack_by_the_bank_near_the_bed_and_behind_rocks() {
    let (course, reach) = course_at(0, Kind::Event(EventKind::Bridge));
    let (at, channel) = (reach.start() + 20.0, reach.sections[0].channel);
    assert_near(current(&course, at, 0.0, 0.0), channel.flow * course.country().row().flow, 0.01);
    assert!(current(&course, at, 0.45 * channel.width, 0.0) < 0.35 * channel.flow);
    assert!(current(&course, at, 0.0, channel.depth - 0.3) < 0.6 * current(&course, at, 0.0, 0.0));

    let (course, reach) = course_at(0, Kind::Event(EventKind::Rapids));
    for rock in &reach.contents.rocks {
        let behind = rock.place.y - 2.0 * rock.radius;
        assert!(current(&course, behind, rock.place.x, 0.0) < 0.15 * course.at(behind).channel.flow);
    }
}

#[test]
fn the_racing_line_is_faster_than_midstream() {
    for kind in RiverKind::ALL {
        let [mut fast, mut middle] = [0, 0];
        for (course, reach) in (0..10).map(|number| course_at(number, Kind::River(kind))) {
            let point = |distance| reach.contents.quick.at(distance);
            let time = time_along(&course, &reach, |distance| [point(distance).across, point(distance).depth]);
            // Midstream may end at a rock.
            if let Some(other) = time_along(&course, &reach, |_| [0.0, SWIM.cruise]) {
                (fast, middle) = (fast + time.unwrap(), middle + other);
            }
        }
        assert!((fast as f32) < 0.97 * middle as f32, "{kind:?}: {fast} ticks against {middle}");
    }
}

#[test]
fn it_steers_dives_rises_holds_back_and_floats_up() {
    let (course, start) = estuary();
    let after = |from: &Fish, word, ticks| {
        let mut fish = from.clone();
        swim(&mut fish, &course, word, ticks);
        fish
    };
    assert!(after(&start, LEFT, 30).spot.across < -1.0 && after(&start, RIGHT, 30).spot.across > 1.0);
    assert!(after(&start, HOLD_BACK, SECOND).distance() < after(&start, IDLE, SECOND).distance() - 3.0);
    let deep = after(&start, DIVE, SECOND);
    assert!(deep.spot.depth > 2.5);
    assert!((1.0..deep.spot.depth).contains(&after(&deep, IDLE, SECOND).spot.depth));
    let risen = after(&deep, RISE, 90);
    assert!(risen.spot.depth < 0.5 && risen.medium == Medium::Water);
}

#[test]
fn bursts_spend_stamina_which_comes_back() {
    let (course, mut fish) = estuary();
    let bursts = |events: Vec<Event>| events.iter().filter(|event| **event == Event::Own(RiverEvent::Burst)).count();
    let mut diver = fish.clone();
    swim(&mut diver, &course, DIVE, 30);
    assert_eq!(bursts(swim(&mut fish, &course, DASH, 30)), 1);
    assert!(fish.velocity.length() > diver.velocity.length() + 2.5 && fish.medium == Medium::Water);
    assert_eq!(bursts(swim(&mut fish, &course, DASH, 100)), 2);
    assert!(fish.stamina < BURST.cost);
    swim(&mut fish, &course, RISE.with(Button::Duck), 11 * SECOND);
    assert_eq!(fish.stamina, 1.0);
}

#[test]
fn a_press_that_has_to_wait_is_still_the_dash_or_the_leap_that_was_meant() {
    for (press, then, leaps) in [(DASH, IDLE, false), (LEAP, DIVE, true)] {
        let (course, mut fish) = estuary();
        swim(&mut fish, &course, DASH, 1);
        swim(&mut fish, &course, DIVE, BURST.length - 5);
        swim(&mut fish, &course, press, 1);
        let events = swim(&mut fish, &course, then, SECOND);
        assert_eq!(
            [Event::Own(RiverEvent::Burst), Event::Own(RiverEvent::Leap)].map(|event| events.contains(&event)),
            [true, leaps]
        );
    }
}

#[test]
fn a_leap_is_ballistic() {
    let (course, mut fish) = estuary();
    while !swim(&mut fish, &course, LEAP, 1).contains(&Event::Own(RiverEvent::Leap)) {}
    let (from, launch, mut top) = (fish.at, fish.velocity, 0.0_f32);
    for tick in 1.. {
        if !swim(&mut fish, &course, DIVE, 1)
            .iter()
            .all(|event| !matches!(event, Event::Own(RiverEvent::Splash { .. })))
        {
            break;
        }
        let time = tick as f32 * TICK;
        assert_near(fish.at.distance(from + (launch - glam::Vec3::Y * GRAVITY * time / 2.0) * time), 0.0, 0.15);
        top = top.max(-fish.spot.depth);
    }
    assert_near(top, launch.y * launch.y / (2.0 * GRAVITY), 0.15);
}

#[test]
fn a_fall_cannot_be_swum() {
    for (course, reach) in (0..8).map(|number| course_at(number, Kind::Event(EventKind::Falls))) {
        let foot = reach.contents.safe.leaps[0];
        for (word, back) in [IDLE, RISE, DIVE, DASH, HOLD_BACK].into_iter().flat_map(|word| [(word, 6.0), (word, 12.0)])
        {
            for across in [-4.0, 0.0, 3.0] {
                let mut fish = racer_at(0, &course, foot - back, across).fish;
                swim(&mut fish, &course, word, 6 * SECOND);
                assert!(fish.distance() < foot + 1.0, "{word:?} from {back} m, {across} m across");
            }
        }
    }
}

#[test]
fn one_press_leaps_a_fall_from_any_sensible_distance() {
    for (course, reach) in (0..8).map(|number| course_at(number, Kind::Event(EventKind::Falls))) {
        let foot = reach.contents.safe.leaps[0];
        for (back, across) in (1..=18).flat_map(|half| [-3.0, 0.0].map(|across| (half as f32 / 2.0, across))) {
            let mut fish = racer_at(0, &course, foot - back, across).fish;
            swim(&mut fish, &course, LEAP, 1);
            swim(&mut fish, &course, IDLE, 2 * SECOND);
            assert!(fish.distance() > foot + 3.0, "from {back} m, {across} m across");
        }
    }
}

#[test]
fn one_press_leaps_a_fall_from_its_very_foot() {
    for (course, reach) in (0..4).map(|number| course_at(number, Kind::Event(EventKind::Falls))) {
        let foot = reach.contents.safe.leaps[0];
        for (word, wait) in [IDLE, RISE, DIVE].into_iter().flat_map(|word| (0..20).map(move |wait| (word, wait))) {
            let mut fish = racer_at(0, &course, foot - 8.0, 0.0).fish;
            swim(&mut fish, &course, word, 2 * SECOND + 3 * wait);
            swim(&mut fish, &course, LEAP, 1);
            swim(&mut fish, &course, IDLE, 150);
            assert!(fish.distance() > foot + 3.0, "after {word:?} for {wait}: {fish:?}");
        }
    }
}

#[test]
fn one_press_leaps_from_the_bed_of_the_deepest_water() {
    let (course, reach) = course_at(0, Kind::River(RiverKind::DeepReach));
    let mut fish = racer_at(0, &course, reach.start() + 20.0, 0.0).fish;
    swim(&mut fish, &course, DIVE, 2 * SECOND);
    assert!(fish.spot.depth > 4.0);
    swim(&mut fish, &course, LEAP, 1);
    assert!(swim(&mut fish, &course, IDLE, SECOND).contains(&Event::Own(RiverEvent::Leap)));
}

#[test]
fn a_log_jam_stops_a_swimmer_and_has_a_way_over_and_a_way_under() {
    for (course, reach) in (0..10).map(|number| course_at(number, Kind::Event(EventKind::LogJam))) {
        let jam = reach.contents.barriers[0].place.y;
        // From a run-up, and from pressed against it.
        for wait in [0, 2 * SECOND] {
            let passes = |word, ticks| {
                let mut fish = racer_at(0, &course, jam - 6.0, 1.0).fish;
                swim(&mut fish, &course, IDLE, wait);
                swim(&mut fish, &course, word, ticks);
                swim(&mut fish, &course, IDLE, 2 * SECOND);
                fish.distance() > jam + 2.0
            };
            assert_eq!([passes(IDLE, 1), passes(LEAP, 1), passes(DIVE, 80)], [false, true, true], "after {wait}");
        }
    }
}

#[test]
fn a_fish_that_swims_at_a_boat_glances_off_it_and_goes_on() {
    for (course, reach) in (0..10).map(|number| course_at(number, Kind::Event(EventKind::Estuary))) {
        let boats: Vec<_> = reach.contents.landmarks.iter().filter(|it| it.kind == Landmark::Boat).collect();
        assert_eq!(boats.len(), 2);
        for boat in boats.iter().map(|boat| boat.place) {
            let mut fish = racer_at(0, &course, boat.y - 6.0, boat.x - 0.4 * boat.x.signum()).fish;
            for _ in 0..4 * SECOND {
                swim(&mut fish, &course, IDLE, 1);
                assert!(fish.at.distance(reach.point(boat, 0.0)) > 1.6);
            }
            assert!(fish.distance() > boat.y + 2.0, "stuck at {}", fish.distance());
        }
    }
}

#[test]
fn the_arch_the_stack_and_the_lighthouse_are_solid() {
    let (course, reach) = course_at(0, Kind::Event(EventKind::Estuary));
    for kind in [Landmark::Arch, Landmark::Stack, Landmark::Lighthouse] {
        for pillar in reach.contents.landmarks.iter().find(|it| it.kind == kind).unwrap().pillars() {
            let from = reach.point(pillar.place, 6.0) - reach.exit().ahead() * (pillar.radius + 0.5);
            assert!(course.world().ray(from, reach.exit().ahead(), 1.0).is_some(), "{kind:?}");
        }
    }
}

#[test]
fn a_stranded_fish_flops_back_and_gets_its_breath_again() {
    for (side, back) in [(-1.0, RIGHT), (1.0, LEFT)] {
        let (course, reach) = course_at(0, Kind::Event(EventKind::Bridge));
        let mut fish = Fish::new(&course, reach.start() + 10.0, 0.0);
        fish.at = fish.spot.section.point(side * (fish.spot.section.channel.width / 2.0 + 4.0), 1.5);
        (fish.spot, fish.medium) = (course.locate(fish.at, fish.distance()), Medium::Air);
        assert!(swim(&mut fish, &course, IDLE, SECOND).contains(&Event::Own(RiverEvent::Flop)));
        assert_eq!((fish.medium, fish.breath), (Medium::Land, BREATH - SECOND));
        while fish.medium != Medium::Water {
            swim(&mut fish, &course, back, 1);
            assert!(fish.breath > 0);
        }
        swim(&mut fish, &course, back, 90);
        assert_eq!(fish.breath, BREATH);
    }
}

#[test]
fn a_fish_high_on_a_bank_stays_on_it_where_the_river_narrows() {
    for (course, reach) in (0..10).map(|number| course_at(number, Kind::River(RiverKind::Shallows))) {
        let mut fish = Fish::new(&course, reach.exit().distance - 22.0, 0.0);
        fish.at = fish.spot.section.point(fish.spot.section.channel.width / 2.0 + 5.5, 4.0);
        (fish.spot, fish.medium) = (course.locate(fish.at, fish.distance()), Medium::Air);
        for _ in 0..BREATH {
            swim(&mut fish, &course, RIGHT, 1);
            assert!(fish.spot.across < fish.spot.section.channel.width / 2.0 + 7.0);
        }
    }
}

#[test]
fn a_cliff_cannot_be_flopped_up() {
    let (course, reach) = course_at(in_spate().next().unwrap(), Kind::River(RiverKind::Gorge));
    let mut fish = Fish::new(&course, reach.start() + 30.0, 0.0);
    for _ in 0..5 * SECOND {
        swim(&mut fish, &course, RIGHT, 1);
        assert!(fish.spot.depth > -2.5 && fish.breath > BREATH / 2, "{} m up", -fish.spot.depth);
    }
}

#[test]
fn a_fish_that_stays_ashore_dies_and_restarts() {
    let mut river = River::new(seed(0), alone());
    assert!(play_until(&mut river, MINUTE, bot, |river| river.racers()[0].splits.len() == 2));
    let ashore = |river: &River, _| match &river.racers()[0].fish {
        fish if fish.spot.across > fish.spot.section.channel.width / 2.0 - 4.0 => RIGHT.with(Button::Jump),
        _ => RIGHT,
    };
    assert!(play_until(&mut river, 20 * SECOND, ashore, |river| !river.racers()[0].is_free()));
    assert_eq!(river.racers()[0].loss.unwrap().cause, cause::AIR);
    assert!(play_until(&mut river, SECOND, |_, _| IDLE, |river| river.racers()[0].is_free()));
    let racer = &river.racers()[0];
    assert_near(racer.fish.distance(), racer.checkpoint, 0.01);
    assert_eq!((racer.deaths, racer.fish.breath, racer.fish.medium), (1, BREATH, Medium::Water));
}

#[test]
fn holding_a_key_beaches_no_swimmer_and_in_the_estuary_no_leaper() {
    for (number, key) in (0..4).flat_map(|number| [(number, LEFT), (number, RIGHT)]) {
        let (course, reach) = course_at(number, Kind::Event(EventKind::Bridge));
        let mut fish = Fish::new(&course, reach.start(), 0.0);
        assert!(!swim(&mut fish, &course, key, 4 * SECOND).contains(&Event::Own(RiverEvent::Flop)), "seed {number}");
        for word in [key, key.with(Button::Jump)] {
            let mut river = River::new(seed(number), alone());
            let is_choking = |river: &River| river.racers()[0].loss.is_some_and(|loss| loss.cause == cause::AIR);
            assert!(!play_until(&mut river, 10 * SECOND, |_, _| word, is_choking), "seed {number}");
        }
    }
}

#[test]
fn mashing_burst_never_leaves_a_fish_pinned_under_a_fall() {
    for number in 0..6 {
        let (mut river, mut now) = (River::new(seed(number), just(&["mill", "cataract", "weir", "falls"])), 0);
        let mash = |river: &River, racer| {
            now += 1;
            let steering = Input::axes(bot(river, racer).x(), 0);
            if now % 10 == 0 { steering.with(Button::Jump) } else { steering }
        };
        let (mut place, mut held) = (0.0, 0);
        play_until(&mut river, 3 * MINUTE, mash, |river| {
            let distance = river.racers()[0].fish.distance();
            (place, held) = if (distance - place).abs() > 15.0 { (distance, 0) } else { (place, held + 1) };
            assert!(held < 15 * SECOND, "seed {number}, at {distance} m");
            is_won(river)
        });
    }
}
