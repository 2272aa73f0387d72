//! The course comes and goes round the racers, and stays small.

use crate::build::*;
use headwater::sim::{Button, Input};
use headwater::stages::river::sim::{Params, River};

/// Checks that every racer has water round it and at its checkpoint, and that little else exists.
fn assert_streamed(river: &River) {
    let course = river.course();
    let exists = |at: f32| (course.at(at).distance - at).abs() < 0.01;
    for racer in river.racers() {
        let (distance, ahead) = (racer.fish.distance(), (racer.fish.distance() + 200.0).min(course.finish()));
        assert!([racer.checkpoint, distance - 2.0, distance, ahead].into_iter().all(exists), "at {distance}");
    }
    assert!(course.reaches().len() <= 8 * river.racers().len());
}

#[test]
fn a_hundred_events_are_swum_with_no_more_solids_at_the_end_than_at_the_start() {
    let (mut river, mut now, mut newest) = (River::new(seed(1), Params::of(100, None)), 0, u32::MAX - 1);
    let check = |river: &River| {
        assert_streamed(river);
        let last = river.course().reaches().last().unwrap().index;
        assert!(last <= newest + 1, "more than one reach in a tick");
        (now, newest) = (now + 1, last);
        assert!(now % SECOND != 0 || river.course().world().solids().count() < 9000);
        is_won(river)
    };
    assert!(play_until(&mut river, 50 * MINUTE, bot, check));
    assert_eq!((river.racers()[0].splits.len(), river.racers()[0].deaths), (101, 0));
}

#[test]
fn two_racers_far_apart_each_have_a_course_while_one_keeps_restarting() {
    let mut river = River::new(seed(2), Params::of(20, SECOND_PLAYER));
    let ashore = |river: &River, racer| if racer == 0 { bot(river, 0) } else { RIGHT.with(Button::Jump) };
    let distance = |river: &River, racer: usize| river.racers()[racer].fish.distance();
    assert!(play_until(&mut river, 6 * MINUTE, ashore, |river| {
        assert_streamed(river);
        distance(river, 0) > 2500.0
    }));
    assert!(river.racers()[1].deaths > 3 && distance(&river, 1) < 1000.0, "{:?}", river.racers()[1]);
    assert!(river.course().world().solids().count() < 2 * 9000);

    // The one behind comes up through what was dropped, which is made again the same.
    let whole = reaches(2, 20);
    let chase = |river: &River, racer| if racer == 1 { bot(river, 1) } else { HOLD_BACK };
    assert!(play_until(&mut river, 6 * MINUTE, chase, |river| {
        assert_streamed(river);
        assert!(river.course().reaches().iter().all(|reach| reach.exit() == whole[reach.index as usize].exit()));
        distance(river, 1) > distance(river, 0)
    }));
}

#[test]
fn a_fish_cannot_be_carried_back_off_the_course() {
    for number in 0..12 {
        let mut river = River::new(seed(number), alone());
        assert!(play_until(&mut river, 2 * MINUTE, bot, |river| river.racers()[0].splits.len() > number as usize % 3));
        let drift = |river: &River, _| {
            let side = if river.racers()[0].fish.spot.across > 0.0 { -127 } else { 127 };
            Input::axes(side, 0).with(Button::Duck)
        };
        play_until(&mut river, MINUTE, drift, |river| {
            assert_streamed(river);
            assert!(river.racers()[0].fish.distance() > river.racers()[0].checkpoint - 25.0, "seed {number}");
            false
        });
    }
}
