//! Every piece can be swum both ways, and what is particular to some.

use crate::build::*;
use headwater::sim::{EventLog, Ticks};
use headwater::stages::river::sim::bots::{self, Manner};
use headwater::stages::river::sim::course::{Barrier, COUNTRIES, EventKind, Kind, Machine, PIECES};
use headwater::stages::river::sim::events::{Event, RiverEvent};
use headwater::stages::river::sim::{Medium, Params, River};

/// The ticks that a manner takes to the checkpoint after a course's first piece, and what happens.
fn swim_through(number: u32, mut params: Params, manner: Manner) -> (Ticks, Vec<Event>) {
    params.recipe.country = Some(COUNTRIES[number as usize % 4].country);
    let (mut river, mut log, mut cursor, mut events) =
        (River::new(seed(number), params), EventLog::default(), 0, Vec::new());
    let is_through = |_: &Ticks| {
        river.tick(&[manner.input(&river, &river.racers()[0], &[])], &mut log);
        events.extend(log.read_as::<RiverEvent>(&mut cursor).map(|stamped| stamped.event));
        river.racers()[0].splits.len() == 2
    };
    (((0..MINUTE).find(is_through)).expect("it gets through"), events)
}

#[test]
fn every_piece_is_swum_unharmed_both_ways_and_a_forks_quick_way_is_quicker() {
    let shortcut = Event::Own(RiverEvent::Shortcut);
    for (row, number) in PIECES.iter().flat_map(|row| (0..4).map(move |number| (row, number))) {
        let manners = [Manner::SAFE, Manner { takes_forks: true, ..Manner::SAFE }, Manner::EXPERT];
        let [safe, quick, expert] = manners.map(|manner| swim_through(number, just(&[row.name]), manner));
        let is_caught = |event: &Event| matches!(event, Event::Caught { .. });
        assert!(![&safe, &quick, &expert].iter().any(|(_, events)| events.iter().any(is_caught)), "{}", row.name);
        assert_eq!([&safe, &quick].map(|(_, events)| events.contains(&shortcut)), [false, row.kind.is_fork()]);
        assert!(!row.kind.is_fork() || quick.0 + 30 < safe.0, "{}, {number}: {} against {}", row.name, quick.0, safe.0);
    }
}

#[test]
fn a_fish_ladder_has_three_steps_none_of_which_can_be_swum() {
    let (course, reach) = course_at(0, Kind::Event(EventKind::Weir));
    let across = reach.contents.safe.at(reach.contents.safe.leaps[0]).across;
    let mut fish = racer_at(0, &course, reach.start() + 20.0, across).fish;
    let foot = fish.spot.section.at.y;
    for (step, leap) in [0.0, 1.0, 2.0].into_iter().zip(&reach.contents.safe.leaps) {
        swim(&mut fish, &course, IDLE, 4 * SECOND);
        assert!(fish.distance() < leap + 1.0 && fish.distance() > leap - 5.0, "step {step}: {fish:?}");
        assert_near(reach.level(fish.spot.place().with_y(leap - 2.0)) - foot, step, 0.01);
        swim(&mut fish, &course, LEAP, 1);
    }
    swim(&mut fish, &course, IDLE, 3 * SECOND);
    assert_near(fish.spot.section.at.y - foot, 3.0, 0.01);
}

#[test]
fn the_mill_wheel_throws_a_fish_over_the_fall_from_any_depth_for_nothing() {
    let (course, reach) = course_at(0, Kind::Event(EventKind::Mill));
    let wheel = reach.contents.machines[0].place;
    for word in [IDLE, DIVE] {
        let mut fish = racer_at(0, &course, wheel.y - 12.0, wheel.x).fish;
        assert!(swim(&mut fish, &course, word, 3 * SECOND).contains(&Event::Own(RiverEvent::Scoop)));
        assert!(fish.distance() > reach.contents.safe.leaps[0] + 5.0 && fish.stamina == 1.0, "{word:?}: {fish:?}");
    }
}

#[test]
fn a_lock_gate_holds_a_fish_only_while_it_is_down() {
    let mut waits = 0;
    for number in 0..8 {
        let (mut river, mut before) = (River::new(seed(number), just(&["lock"])), 0.0);
        let daring = Manner { takes_forks: true, ..Manner::SAFE };
        let check = |river: &River| {
            let (fish, course) = (&river.racers()[0].fish, river.course());
            for gate in &course.contents(fish.distance()).machines {
                let Machine::Gate(late) = gate.kind else { unreachable!() };
                let is_clear = -fish.spot.depth < Machine::gate_foot(late, course.now()) + 0.5;
                assert!(is_clear || !(before..fish.distance()).contains(&gate.place.y), "seed {number}");
                waits +=
                    u32::from(gate.gap(fish.spot.place()) < 1.0 && fish.pace() < 1.0 && fish.medium == Medium::Water);
            }
            before = fish.distance();
            is_won(river)
        };
        assert!(play_until(&mut river, 2 * MINUTE, |river, _| daring.input(river, &river.racers()[0], &[]), check));
    }
    assert!(waits > 0);
}

#[test]
fn the_expert_is_a_fifth_quicker_than_the_steady_bot() {
    for number in 0..4 {
        let [steady, expert] = [bot, bots::expert].map(|word| {
            let mut river = River::new(seed(number), alone());
            assert!(play_until(&mut river, 4 * MINUTE, word, is_won));
            river.racers()[0].home.unwrap()
        });
        assert!(5 * expert <= 4 * steady, "seed {number}: {expert} against {steady}");
    }
}

#[test]
fn a_fish_that_is_pressed_against_the_lodge_can_dive_under_it() {
    let (course, reach) = course_at(0, Kind::Event(EventKind::BeaverDam));
    let lodge = reach.contents.barriers.iter().find(|it| it.kind == Barrier::Lodge).unwrap();
    let mut fish = racer_at(0, &course, lodge.span().start - 6.0, 5.2_f32.copysign(lodge.place.x)).fish;
    swim(&mut fish, &course, IDLE, 2 * SECOND);
    assert!(fish.distance() < lodge.span().start);
    swim(&mut fish, &course, DIVE, 3 * SECOND);
    assert!(fish.distance() > lodge.span().end);
}
