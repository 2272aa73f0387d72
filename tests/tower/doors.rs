//! Doors, hiding and lifts.

use crate::build::*;
use headwater::sim::motion::Ground;
use headwater::stages::tower::sim::Track;
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::stages::tower::sim::storey::middle_of;
use headwater::stages::tower::sim::tuning::{DOOR_SPRING, LIFT_SPEED, LIFT_WAIT, UNIT};

#[test]
fn a_door_opens_for_the_hero_who_is_then_hidden_and_it_springs_shut_behind() {
    let mut scene = Scenario::hall().at(Track::Middle, 20.5);
    scene.hold(UP, 1).hold_until(IDLE, |now| now.body().z == Track::Back.z());
    assert!(scene.storey().is_open(5) && scene.tower.is_hidden);
    assert_near(scene.hold_until(IDLE, |now| !now.storey().is_open(5)) as f32, DOOR_SPRING as f32, 2.0);
    assert_eq!(
        [Event::Door, Event::Own(TowerEvent::Hide), Event::Own(TowerEvent::Shut)].map(|event| scene.count(event)),
        [1; 3]
    );
    assert!(!scene.hold(DOWN, 1).hold(IDLE, 30).tower.is_hidden);
}

#[test]
fn each_press_of_jump_swings_the_door_and_its_point_comes_and_goes() {
    for track in [Track::Middle, Track::Back] {
        let mut scene = Scenario::hall().at(track, 23.0);
        for is_open in [true, false, true] {
            let storey = scene.hold(JUMP, 10).hold(IDLE, 1).storey();
            assert_eq!([storey.is_open(5), storey.points.contains(&room(5))], [is_open; 2]);
        }
    }
}

#[test]
fn a_door_does_not_shut_on_a_guard_in_its_way() {
    let mut scene = Scenario::hall().at(Track::Back, 22.0);
    scene.set_door(5, true);
    let guard = scene.post(GuardKind::Sword, corridor(5), 1.0);
    scene.tower.combat.fighters[guard].feet.z = -3.8;
    assert!(scene.hold(JUMP, 1).hold(IDLE, 2 * DOOR_SPRING).storey().is_open(5));
}

#[test]
fn a_long_room_is_a_way_past_a_guard() {
    let mut scene = Scenario::hall().at(Track::Middle, 22.0);
    let guard = scene.post(GuardKind::Sword, corridor(7), -1.0);
    scene.hold(UP, 20).hold(CREEP, 5 * SECOND);
    assert_near(scene.feet().x, 9.0 * UNIT - 0.55, 0.01);
    scene.hold(DOWN, 1).hold(IDLE, SECOND);
    assert_eq!((scene.body().track, scene.body().x), (Track::Middle, middle_of(8)));
    assert_eq!(scene.count(Event::Own(TowerEvent::Suspect { fighter: guard })), 0);
}

#[test]
fn a_lift_carries_the_hero_past_a_floor_and_comes_back_empty() {
    let (scene, column) = Scenario::with_lift();
    let mut scene = scene.at(Track::Middle, middle_of(column));
    scene.hold(UP, 1).hold_until(IDLE, |now| now.feet().y > 2.0 * UNIT);
    assert!(matches!(scene.body().walker.ground, Ground::Floor { .. }));
    assert_near(scene.body().walker.floor_velocity(&scene.tower.building.world).y, LIFT_SPEED, 0.01);
    assert_eq!(scene.hold(both(DOWN, LEFT), 20).body().track, Track::Back, "there is no way out between floors");

    scene.hold(IDLE, 10 * SECOND);
    assert_near(scene.feet().y, 3.0 * UNIT, 0.05);
    let floors = scene.times(|event| matches!(event, Event::Own(TowerEvent::Floor { .. }))).len();
    assert_eq!((scene.body().floor, floors, scene.count(Event::Own(TowerEvent::Lift))), (4, 1, 1));
    let ticks = scene.hold(DOWN, 1).hold_until(IDLE, |now| now.tower.building.lifts[0].stop() == Some(2));
    assert!(ticks > LIFT_WAIT && scene.body().track == Track::Middle);
    assert_near(scene.feet().y, 3.0 * UNIT, 0.05);
}

#[test]
fn an_empty_shaft_cannot_be_entered() {
    let (scene, column) = Scenario::with_lift();
    for floor in [3, 4] {
        assert_eq!(scene.clone().on(floor, Track::Middle, middle_of(column)).hold(UP, SECOND).body().z, -3.0);
    }
}
