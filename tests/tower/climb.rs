//! What a climb earns, and the water that ends it.

use crate::build::*;
use headwater::sim::Button;
use headwater::stages::tower::sim::events::{Bonuses, Event, TowerEvent, cause};
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::stages::tower::sim::storey::{FixtureKind, Hand};
use headwater::stages::tower::sim::tuning::{FLOOD, POINTS, UNSEEN_DROPS};
use headwater::stages::tower::sim::{Ascent, Flood, HERO, Track};

#[test]
fn each_bonus_of_a_floor_is_lost_by_its_own_slip_and_paid_once() {
    let clean = Bonuses { unseen: true, untouched: true, unlit: true, vault: false };
    type Slip = fn(&mut Scenario);
    let cases: [(Slip, Bonuses); 5] = [
        (|_| {}, clean),
        (|scene| scene.tower.building.floor_mut(1).was_alarmed = true, Bonuses { unseen: false, ..clean }),
        (|scene| (scene.is_flooding, scene.tower.water) = (true, 2.0), Bonuses { untouched: false, ..clean }),
        (
            |scene| *scene = scene.clone().with(&[(FixtureKind::Lamp, (scene.body().x / 4.0) as usize)]),
            Bonuses { unlit: false, ..clean },
        ),
        (|scene| scene.storey_mut().pearl = Some(scene.fighter(HERO).chest()), Bonuses { vault: true, ..clean }),
    ];
    for (slip, bonuses) in cases {
        let (scene, flight) = Scenario::with_stairs(Hand::Right);
        let mut scene = scene.with(&[]).at(Track::Front, flight.ends()[0]);
        (scene.tower.visit, scene.tower.hero.hands.magic) = Default::default();
        slip(&mut scene);
        scene.hold(IDLE, FLOOD.breath + 5).is_flooding = false;
        scene.hold_until(RIGHT, |now| now.body().floor == 2);
        scene.hold_until(both(LEFT, DOWN), |now| now.feet().y < 0.1);
        scene.hold_until(RIGHT, |now| now.body().floor == 2);
        assert_eq!(scene.count(Event::Own(TowerEvent::Floor { number: 2, bonuses })), 1, "{bonuses:?}");
        let paid = [
            (bonuses.unseen, POINTS.unseen),
            (bonuses.untouched, POINTS.untouched),
            (bonuses.unlit, POINTS.unlit),
            (bonuses.vault, POINTS.vault),
        ];
        let due: u32 = paid.into_iter().map(|(is_earned, points)| u32::from(is_earned) * points).sum();
        assert_eq!(scene.tower.snapshot().score, POINTS.floor + due + 3 * POINTS.drop);
        assert_eq!(scene.tower.hero.hands.magic, 3 + UNSEEN_DROPS * u32::from(bonuses.unseen));
    }
}

#[test]
fn every_drop_of_a_room_is_on_the_track_and_gives_magic() {
    let (scene, door) = Scenario::finding(1, |storey| {
        storey.doors.iter().find(|door| door.is_open && storey.room_of(door.column).len() == 4).map(|door| door.column)
    });
    let start = scene.storey().room_of(door).start as f32 * 4.0 + 0.6;
    let mut scene = scene.at(Track::Back, start);
    scene.hold(RIGHT, 3 * SECOND);
    assert_eq!((scene.tower.tally.drops, scene.tower.hero.hands.magic), (6, 6));
    assert_eq!(scene.count(Event::Drop { streak: 6 }), 1);
}

#[test]
fn the_water_rises_faster_higher_up_and_never_falls_far_behind() {
    let speed = |floor| {
        let mut ascent = Ascent::new(seed(0));
        ascent.rise_to(floor);
        let mut scene = Scenario::of(ascent.tower);
        assert!(scene.feet().y - scene.tower.water < FLOOD.slack + 1.0);
        (scene.is_flooding, scene.tower.water) = (true, scene.feet().y - 5.0);
        let before = scene.tower.water;
        scene.hold(IDLE, SECOND).tower.water - before
    };
    let speeds = [1, 11, 51].map(speed);
    assert!(speeds.is_sorted_by(|low, high| low < high));
    assert_near(speeds[0], Flood::default().speed, 0.005);
    assert_near(speeds[2], Flood::default().top_speed, 0.005);
}

#[test]
fn it_takes_a_hidden_hero_a_point_at_a_time_and_washes_guards_away() {
    let mut scene = Scenario::hall().at(Track::Back, 22.0);
    let guard = scene.post(GuardKind::Sword, corridor(9), 1.0);
    (scene.is_flooding, scene.tower.water) = (true, 1.55);
    scene.hold_until(IDLE, |now| now.tower.end.is_some());
    let chokes = scene.times(|event| *event == Event::Own(TowerEvent::Choke));
    assert!(
        chokes.len() == 5 && chokes[0] > SECOND + FLOOD.breath && chokes.is_sorted_by(|a, b| b - a == FLOOD.breath)
    );
    assert_eq!((scene.tower.end, scene.count(Event::Caught { by: cause::WATER })), (Some(cause::WATER), 1));
    assert!(!scene.fighter(guard).is_up());
}

#[test]
fn a_guard_can_end_it() {
    let mut scene = Scenario::hall().at(Track::Front, 19.0);
    scene.post(GuardKind::Sword, corridor(5), -1.0);
    scene.tower.combat.fighters[HERO].health = 1;
    scene.hold_until(IDLE, |now| now.tower.end == Some(cause::GUARD));
    assert_eq!(scene.tower.snapshot().deaths, 1);
}

#[test]
fn a_hero_who_mashes_strike_still_gets_up_the_stairs() {
    let (scene, flight) = Scenario::with_stairs(Hand::Right);
    let mut scene = scene.with(&[]).at(Track::Front, flight.ends()[0] - 2.0);
    let floor = scene.body().floor;
    for _ in 0..30 {
        scene.hold(RIGHT.with(Button::Strike), 5).hold(RIGHT, 5);
    }
    assert_eq!(scene.body().floor, floor + 1);
}
