//! Whole courses over many seeds: where generators go wrong, and what a course is made of.

use crate::build::*;
use glam::Vec3;
use headwater::stages::river::sim::course::EventKind::*;
use headwater::stages::river::sim::course::{Course, Kind, PIECES, POINTS, Reach, RiverKind, Section, stitch};
use headwater::stages::river::sim::tuning::BODY;
use std::collections::HashSet;
use std::sync::LazyLock;

static COURSES: LazyLock<Vec<Vec<Reach>>> = LazyLock::new(|| (0..300).map(|number| reaches(number, EVENTS)).collect());

fn every_reach() -> impl Iterator<Item = &'static Reach> {
    COURSES.iter().flatten()
}

fn neighbours() -> impl Iterator<Item = &'static [Section; 2]> {
    every_reach().flat_map(|reach| reach.sections.array_windows())
}

/// Metres from midstream to the top of a bank.
fn outermost(section: &Section) -> f32 {
    section.channel.outline()[POINTS - 1].x
}

#[test]
fn no_bend_is_tight_enough_to_fold_the_water_or_its_banks() {
    for [a, b] in neighbours() {
        let radius = (b.distance - a.distance) / (b.heading - a.heading).abs();
        assert!(radius >= 1.5 * a.channel.width / 2.0 && radius > 1.2 * outermost(a), "{radius} m at {a:?}");
    }
    assert!(every_reach().flat_map(|reach| stitch(&reach.sections)).all(|[corner, ..]| corner.normal.y > 0.0));
}

#[test]
fn the_side_never_flips() {
    assert!(neighbours().all(|[a, b]| a.side().dot(b.side()) > 0.99 && a.side().y == 0.0));
}

#[test]
fn distant_stretches_never_cross() {
    for course in COURSES.iter() {
        let sections: Vec<_> = course.iter().flat_map(|reach| &reach.sections).step_by(3).collect();
        let widths: Vec<_> = sections.iter().map(|section| outermost(section)).collect();
        for (a, first) in sections.iter().zip(&widths) {
            let mut later = sections.iter().zip(&widths).filter(|(b, _)| b.distance > a.distance + 70.0);
            assert!(later.all(|(b, second)| (a.at - b.at).with_y(0.0).length() > first + second));
        }
    }
}

#[test]
fn joins_match_in_place_heading_level_width_and_depth() {
    for [before, after] in COURSES.iter().flat_map(|course| course.array_windows()) {
        assert_eq!(*before.exit(), after.sections[0]);
        // Nor is a mismatch hidden in the first step after the join.
        let [a, b] = [after.sections[0], after.sections[1]];
        assert!((b.at - a.at).normalize().dot(a.ahead()) > 0.995);
        assert_near(a.channel.width, b.channel.width, 2.2);
        assert_near(a.channel.depth, b.channel.depth, 0.45);
    }
}

#[test]
fn water_never_runs_uphill_and_is_steep_only_at_a_fall() {
    assert!(neighbours().all(|[a, b]| b.distance > a.distance && b.at.y >= a.at.y - 1e-4));
    for reach in every_reach().filter(|reach| !matches!(reach.kind, Kind::Event(Falls | Pool | Cataract | Weir | Mill)))
    {
        assert!(reach.sections.array_windows().all(|[a, b]| a.gradient(b) < 0.08), "{:?}", reach.kind);
    }
}

#[test]
fn a_ray_finds_ground_under_every_seam() {
    for (number, reaches) in (0..200).zip(COURSES.iter()) {
        let mut course = Course::new(plan(number, EVENTS));
        // Each seed tries one river, and its joins with the events at both ends.
        let river = &reaches[2 * (number as usize % 9) + 1];
        while course.follow(&[[0.0, river.exit().distance - 250.0]]) {}
        for (section, along) in river.sections.iter().flat_map(|section| [-0.03, 0.0, 0.03].map(|by| (section, by))) {
            for across in [-0.97, -0.5, 0.0, 0.5, 0.97].map(|share| share * outermost(section)) {
                let above = section.point(across, section.channel.ground(across) + 0.4) + section.ahead() * along;
                let is_in_a_prop = !course.world().has_room(&BODY, above);
                let hit = course.world().ray(above, Vec3::NEG_Y, 0.5);
                assert!(hit.is_some() || is_in_a_prop, "seed {number}: a gap {across} m across {section:?}");
            }
        }
    }
}

#[test]
fn every_course_has_four_rivers_and_eight_different_pieces_of_which_every_other_is_a_fork() {
    for course in COURSES.iter() {
        assert!(RiverKind::ALL.iter().all(|kind| course.iter().any(|reach| reach.kind == Kind::River(*kind))));
        let pieces = || course[2..17].iter().step_by(2);
        assert_eq!(pieces().map(|reach| format!("{:?}", reach.kind)).collect::<HashSet<_>>().len(), 8);
        assert!(pieces().map(|reach| reach.contents.fork.is_some()).eq([true, false].repeat(4)));
    }
}

#[test]
fn every_event_and_river_comes_often_and_varies() {
    let events = [Estuary, Pool].into_iter().chain(PIECES.iter().map(|row| row.kind)).map(Kind::Event);
    for kind in events.chain(RiverKind::ALL.map(Kind::River)) {
        let first = |course: &'static Vec<Reach>| course.iter().find(|reach| reach.kind == kind);
        let centimetres = |reach: &Reach| (100.0 * (reach.exit().distance - reach.start())) as u32;
        let lengths: Vec<_> = COURSES.iter().filter_map(first).map(centimetres).collect();
        let layouts: HashSet<_> =
            COURSES.iter().filter_map(first).map(|it| format!("{:?}", it.contents.quick)).collect();
        assert!(lengths.len() > 45 && layouts.len() > 1, "{kind:?}");
        // An event whose timing is there to be learnt keeps its length.
        let is_measured = matches!(kind, Kind::Event(it) if it as usize >= Whirlpool as usize);
        assert!(is_measured || 2 * lengths.iter().collect::<HashSet<_>>().len() > lengths.len(), "{kind:?}");
    }
    let order = |course: &Vec<Reach>| course.iter().map(|reach| format!("{:?}", reach.kind)).collect::<String>();
    assert!(COURSES.iter().map(order).collect::<HashSet<_>>().len() > 280);
}

#[test]
fn nothing_hunts_from_the_estuary_to_the_second_event_and_later_rivers_have_predators() {
    let is_calm = |reach: &Reach| reach.bears.is_empty() && reach.anglers.is_empty() && reach.stalkers.is_empty();
    assert!(COURSES.iter().all(|course| course[1..5].iter().all(is_calm)));
    let has_bears = |course: &&Vec<Reach>| !course[5..].iter().step_by(2).all(is_calm);
    assert!(COURSES.iter().filter(has_bears).count() > 280);
}

#[test]
fn a_course_has_as_many_events_as_asked_with_a_river_before_each() {
    for events in [1, 2, 7, 100] {
        let (reaches, finish) = (reaches(3, events), plan(3, events).finish());
        let last = reaches.last().unwrap();
        assert_eq!(reaches.len() as u32, 2 * events + 1);
        assert_eq!([reaches[0].kind, last.kind], [Estuary, Pool].map(Kind::Event));
        assert!(reaches.iter().all(|reach| matches!(reach.kind, Kind::River(_)) == (reach.index % 2 == 1)));
        assert!((last.contents.safe.leaps[2] + 10.0..last.exit().distance - 30.0).contains(&finish));
    }
}

#[test]
fn every_event_has_a_checkpoint_before_it_that_is_clear_and_out_of_every_predators_range() {
    for [river, event] in COURSES.iter().flat_map(|course| course[1..].as_chunks().0) {
        let at = river.contents.checkpoint.unwrap();
        assert!(river.at(at).channel.ground(1.2) < -1.0);
        for contents in [&river.contents, &event.contents] {
            assert!(contents.rocks.iter().all(|rock| !(-4.0..20.0).contains(&(rock.place.y - at))));
            assert!(contents.safe.leaps.iter().all(|leap| !(-20.0..30.0).contains(&(leap - at))));
            assert!(contents.bears.iter().all(|bear| (bear.y - at).abs() > 25.0));
            assert!(contents.lairs.iter().all(|(_, lair)| (lair.y - at).abs() > 25.0));
            assert!(contents.anglers.iter().all(|(place, range)| place.y - range - at > 20.0));
        }
    }
}
