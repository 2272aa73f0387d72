//! Light and dark, and putting lamps out.

use crate::build::*;
use headwater::stages::tower::sim::events::TowerEvent;
use headwater::stages::tower::sim::guard::{GuardKind, Task};
use headwater::stages::tower::sim::storey::FixtureKind::Lamp;
use headwater::stages::tower::sim::storey::Theme;
use headwater::stages::tower::sim::{Tower, Track};

/// The furthest metres along the corridor, in halves, at which a kind of guard sees a hero who is lit, or not.
fn sight(kind: GuardKind, is_lit: bool) -> f32 {
    let hall = if is_lit { Scenario::hall() } else { Scenario::hall().with(&[]) };
    let is_seen = |metres: &f32| {
        let mut scene = hall.clone().at(Track::Front, 22.0 + metres);
        let guard = scene.post(kind, corridor(5), 1.0);
        scene.hold(IDLE, 1).guard(guard).mind.sees
    };
    (0..20).rev().map(|halves| halves as f32 / 2.0).find(is_seen).unwrap()
}

#[test]
fn in_the_dark_a_guard_sees_a_few_steps_or_as_far_as_its_lantern_and_a_hound_needs_no_light() {
    use GuardKind::*;
    assert_eq!([Archer, Sword, Lamplighter, Hound].map(|kind| sight(kind, false)), [2.5, 3.5, 5.5, 4.5]);
    assert_eq!([Archer, Sword, Lamplighter, Hound].map(|kind| sight(kind, true)), [6.5, 6.5, 6.5, 4.5]);
}

#[test]
fn a_lamp_lights_both_tracks_to_the_edge_of_its_pool_and_never_the_rooms() {
    let hall = Scenario::hall().with(&[(Lamp, 6)]);
    for (track, x, is_lit) in [
        (Track::Front, 21.2, true),
        (Track::Middle, 26.8, true),
        (Track::Middle, 21.0, false),
        (Track::Back, 24.0, false),
    ] {
        assert_eq!(hall.clone().at(track, x).hold(IDLE, 1).tower.is_lit(), is_lit, "{track:?} {x}");
    }
}

#[test]
fn every_way_in_is_dark() {
    for number in 0..100 {
        let tower = Tower::new(seed(number));
        for floor in tower.building.floors.iter().filter(|floor| floor.storey.theme != Theme::Observatory) {
            assert!(
                floor.storey.wells.iter().flat_map(|well| well.ends()).all(|x| !floor.is_lit(x, -2.0, 0)),
                "seed {number}"
            );
        }
    }
}

#[test]
fn a_drop_from_the_wall_puts_a_lamp_out_but_not_from_the_front_nor_in_a_cage() {
    for (track, theme, goes_out) in [
        (Track::Middle, Theme::Kitchen, true),
        (Track::Front, Theme::Kitchen, false),
        (Track::Middle, Theme::Armoury, false),
    ] {
        let mut scene = Scenario::hall().with(&[(Lamp, 6)]).themed(theme).at(track, 17.0).holding(5);
        scene.tap(CAST, 30);
        assert_eq!((scene.storey().fixtures[0].is_spent, scene.drops()), (goes_out, 4), "{track:?} {theme:?}");
        assert_eq!(scene.at(track, 24.0).hold(IDLE, 1).tower.is_lit(), !goes_out);
    }
}

#[test]
fn a_guard_relights_a_lamp_that_it_faces_and_a_lamplighter_any_on_its_stretch() {
    for (kind, column, sign, relights) in [
        (GuardKind::Sword, 7, -1.0, true),
        (GuardKind::Sword, 7, 1.0, false),
        (GuardKind::Sword, 10, -1.0, false),
        (GuardKind::Lamplighter, 10, 1.0, true),
    ] {
        let mut scene = Scenario::hall().with(&[(Lamp, 6)]).at(Track::Middle, 14.0).holding(1);
        let fighter = scene.post(kind, corridor(column), sign);
        scene.tap(CAST, 30);
        let mut scene = scene.at(Track::Front, 1.0);
        scene.hold(IDLE, 15 * SECOND);
        assert_eq!(scene.storey().fixtures[0].is_alight(), relights, "{kind:?} {column} {sign}");
        assert_eq!(scene.own().any(|event| event == TowerEvent::Errand { fighter, task: Task::Relight }), relights);
        assert!(!scene.guard(fighter).mind.is_absorbed());
    }
}
