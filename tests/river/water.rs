//! Patches of water push as they look, and each country has its rule.

use crate::build::*;
use glam::{Vec2, vec2};
use headwater::stages::river::sim::course::EventKind::*;
use headwater::stages::river::sim::course::{COUNTRIES, Country, Course, EventKind, Kind, Mound, Patch, Placed, Plan};
use headwater::stages::river::sim::events::{Event, RiverEvent};
use headwater::stages::river::sim::tuning::{BIG_FALL, BURST, SWIM};
use headwater::stages::river::sim::{Fish, Medium};

fn patch_in(event: EventKind, kind: Patch) -> (Course, Placed<Patch>) {
    let (course, reach) = course_at(0, Kind::Event(event));
    (course, *reach.contents.patches.iter().find(|patch| patch.kind == kind).unwrap())
}

/// The current at the surface, across and upstream.
fn flow(course: &Course, place: Vec2) -> Vec2 {
    let section = course.at(place.y);
    let current = course.current(&course.locate(section.point(place.x, -SWIM.cruise), place.y));
    vec2(current.dot(section.side()), current.dot(section.ahead()))
}

/// A course in a country, and the first river of it.
fn first_river(country: Country) -> (Course, f32) {
    let mut plan: Plan = plan(0, EVENTS);
    plan.recipe.country = Some(country);
    let course = Course::new(plan);
    let start = course.reaches()[1].start();
    (course, start)
}

#[test]
fn an_eddy_runs_upstream_a_chute_down_and_a_boil_outward() {
    let (course, eddy) = patch_in(Culvert, Patch::Eddy);
    assert!(flow(&course, eddy.place).y > 3.0);
    let (course, chute) = patch_in(Culvert, Patch::Chute);
    assert!(flow(&course, chute.place).y < -5.0);
    let (course, boil) = patch_in(Culvert, Patch::Boil);
    assert!([-1.0, 1.0].iter().all(|side| flow(&course, boil.place + Vec2::X * *side).x * side > 4.0));
}

#[test]
fn a_whirlpool_runs_upstream_on_its_outer_side_and_draws_a_fish_in() {
    let (course, whirl) = patch_in(Whirlpool, Patch::Whirl);
    let outward = Vec2::X * 5.0f32.copysign(whirl.place.x);
    let [outer, inner] = [outward, -outward].map(|offset| flow(&course, whirl.place + offset));
    assert!(outer.y > 5.0 && inner.y < -5.0 && outer.dot(outward) < 0.0);
}

#[test]
fn an_eddy_rests_a_fish_and_the_deep_does_not() {
    let (course, eddy) = patch_in(Creek, Patch::Eddy);
    let rested = |place: Vec2, word| {
        let mut fish = Fish::new(&course, place.y, place.x);
        swim(&mut fish, &course, word, 30);
        fish.stamina = 0.0;
        swim(&mut fish, &course, word, 20);
        fish.stamina
    };
    let open = vec2(0.0, eddy.place.y - 45.0);
    assert!(rested(eddy.place, IDLE) > 2.5 * rested(open, IDLE) && rested(open, DIVE) < 0.2 * rested(open, IDLE));
}

#[test]
fn a_leap_from_a_wave_is_free_and_higher_and_the_only_one_that_clears_a_big_fall() {
    let (course, wave) = patch_in(Cataract, Patch::Wave);
    let leap = |from: f32, stamina: f32| {
        let mut fish = racer_at(0, &course, from, 0.0).fish;
        fish.stamina = stamina;
        let level = fish.spot.section.at.y;
        swim(&mut fish, &course, LEAP, 1);
        let rise = |_| (swim(&mut fish, &course, IDLE, 1), fish.at.y - level).1;
        ((0..3 * SECOND).map(rise).fold(0.0, f32::max), fish.distance() > wave.span().end + 2.0)
    };
    let (height, is_over) = leap(wave.span().start - 3.0, BURST.cost);
    assert!(height < BIG_FALL - 0.8 && !is_over);
    for back in 1..=10u8 {
        let (height, is_over) = leap(wave.span().end - 0.5 - f32::from(back), 0.0);
        assert!(height > BIG_FALL && is_over, "from {back} m");
    }
}

#[test]
fn a_raft_holds_back_only_a_fish_near_the_surface() {
    let (course, raft) = patch_in(Lake, Patch::Raft);
    let section = course.at(raft.place.y);
    let [top, under] =
        [0.3, 1.5].map(|depth| course.current(&course.locate(section.point(raft.place.x, -depth), raft.place.y)));
    assert!(top.length() > under.length() + 4.0);
}

#[test]
fn each_country_comes_by_seed_and_has_its_own_thing_to_leap() {
    for row in &COUNTRIES {
        assert!((0..100).filter(|number| plan(*number, EVENTS).country() == row.country).count() > 12);
        let (course, start) = first_river(row.country);
        let contents = course.contents(start);
        let count = |kind| contents.patches.iter().filter(|patch| patch.kind == kind).count();
        let found = (count(Patch::Wave), count(Patch::Raft), contents.mounds.first().map(|mound| mound.kind));
        let wanted = [(3, 0, None), (2, 0, Some(Mound::Bar)), (2, 0, Some(Mound::Floe)), (2, 1, None)];
        assert_eq!(found, wanted[row.country as usize]);
    }
}

#[test]
fn a_fish_that_does_nothing_slides_over_ice_and_flops_over_gravel() {
    for (country, event, least) in [(Country::Ice, RiverEvent::Glide, 13.0), (Country::Drought, RiverEvent::Flop, 6.0)]
    {
        let (course, start) = first_river(country);
        let mound = course.contents(start).mounds[0];
        let mut fish = racer_at(0, &course, mound.span().start - 6.0, mound.place.x).fish;
        let (mut events, mut fastest) = (Vec::new(), 0.0f32);
        for _ in 0..4 * SECOND {
            events.extend(swim(&mut fish, &course, IDLE, 1));
            fastest = fastest.max(fish.pace() * f32::from(fish.medium == Medium::Land));
        }
        assert!(events.contains(&Event::Own(event)) && fastest > least, "{country:?}: {fastest} m/s, {events:?}");
        assert!(fish.distance() > mound.span().end && fish.medium == Medium::Water);
    }
}
