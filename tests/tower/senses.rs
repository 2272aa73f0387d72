//! What guards see and hear, and the alarm.

use crate::build::*;
use glam::{Vec3, vec3};
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::GuardKind;
use headwater::stages::tower::sim::storey::{Hand, middle_of};
use headwater::stages::tower::sim::tuning::{ALARM, EARSHOT, FURTHEST_SIGHT, IN_VIEW, SENSE};
use headwater::stages::tower::sim::{Tower, Track};

#[test]
fn a_guard_who_faces_away_neither_sees_nor_pursues() {
    for (kind, x) in KINDS.into_iter().zip([21.5, 20.0, 16.0]) {
        let mut scene = Scenario::hall().at(Track::Front, x);
        let guard = scene.post(kind, corridor(5), 1.0);
        scene.hold(IDLE, 5 * SECOND);
        assert!(scene.story.is_empty() && scene.fighter(guard).feet.x == 22.0);
        scene.guard_mut(guard).round.glance = -1.0;
        scene.at(Track::Front, 17.0).hold_until(IDLE, |now| now.guard(guard).mind.is_alarmed);
    }
}

#[test]
fn being_seen_takes_longer_from_afar_and_lower_down() {
    let ticks = |x, keenness| {
        let mut scene = Scenario::hall().at(Track::Front, x);
        let guard = scene.post(GuardKind::Sword, corridor(5), 1.0);
        scene.guard_mut(guard).keenness = keenness;
        scene.hold_until(IDLE, |now| now.guard(guard).mind.is_alarmed)
    };
    let times = [ticks(25.0, 1.0), ticks(25.0, 0.0), ticks(28.5, 0.0)];
    assert!(times[0] >= 15 && times.is_sorted_by(|a, b| a + 10 < *b), "{times:?}");
}

#[test]
fn no_guard_sees_or_shoots_from_off_the_screen() {
    assert!(GuardKind::Archer.row().attack.1 <= FURTHEST_SIGHT);
    let mut scene = Scenario::hall().at(Track::Front, 22.0 + FURTHEST_SIGHT);
    let guard = scene.post(GuardKind::Archer, corridor(5), 1.0);
    scene.guard_mut(guard).keenness = 1.0;
    assert!(scene.hold(IDLE, 3 * SECOND).story.is_empty());
    // The picture takes in a guard behind the hero from further off than that, and one on each side at once.
    assert!(scene.clone().at(Track::Front, 21.9 + IN_VIEW).tower.is_in_picture(22.0));
    scene.post(GuardKind::Archer, corridor(9), 1.0);
    assert!(scene.tower.is_in_picture(22.0) && scene.tower.is_in_picture(38.0));
}

#[test]
fn sight_ends_at_the_same_walls_and_doors_as_a_ray() {
    let [mut clear, mut differing] = [0; 2];
    for number in 0..40 {
        let (tower, mut random) = (Tower::new(seed(number)), seed(number).stream("lines", 0));
        for _ in 0..500 {
            // Short of the first floor's stairs, which stop a ray but not a look.
            let mut place = || {
                vec3(random.whole(0, 7) as f32 * 4.0 + random.range(0.5, 3.5), 1.0, random.pick(&[-1.0, -3.0, -6.0]))
            };
            let (from, to) = (place(), place());
            let (way, length) = (to - from).normalize_and_length();
            let is_clear = tower.floor().storey.is_clear(from, to);
            let is_struck = tower.building.world.ray(from, way, length).is_some();
            assert!(is_clear || is_struck, "seed {number}: {from} to {to}");
            (clear, differing) = (clear + u32::from(is_clear), differing + u32::from(is_clear && is_struck));
        }
    }
    // A wall has no thickness on the plan, so a look may graze a jamb.
    assert!((8000..14_000).contains(&clear) && differing < clear / 25, "{clear} {differing}");
}

#[test]
fn a_shut_door_hides_the_hero_and_an_open_one_does_not() {
    for is_open in [false, true] {
        let mut scene = Scenario::hall().at(Track::Back, 22.0);
        let guard = scene.post(GuardKind::Lamplighter, corridor(5), 1.0);
        scene.tower.combat.fighters[guard].facing = Vec3::NEG_Z;
        scene.set_door(5, is_open);
        scene.tick(IDLE);
        assert_eq!((scene.guard(guard).mind.sees, scene.tower.is_hidden), (is_open, !is_open));
    }
}

#[test]
fn a_noise_turns_the_guards_in_earshot_on_its_own_floor_and_no_others() {
    let mut scene = Scenario::hall().at(Track::Back, 22.0);
    let [near, far] = [8, 9].map(|column| scene.post(GuardKind::Sword, corridor(column), 1.0));
    let above = scene.enlist(2, GuardKind::Sword, corridor(5), 1.0);
    let (feet, tower) = (scene.feet(), &mut scene.tower);
    tower.building.floor_mut(1).noise(feet, EARSHOT.spell, &tower.combat, &mut Default::default());
    scene.hold(IDLE, 50);
    assert_eq!([near, far, above].map(|fighter| scene.guard(fighter).mind.is_absorbed()), [true, false, false]);
    assert_eq!([near, far].map(|guard| scene.fighter(guard).facing.x > 0.0), [false, true]);
}

#[test]
fn a_shout_brings_the_guards_in_earshot() {
    let mut scene = Scenario::hall().at(Track::Front, 17.0);
    let [_, near, far] =
        [(5, -1.0), (7, 1.0), (9, 1.0)].map(|(at, sign)| scene.post(GuardKind::Sword, corridor(at), sign));
    scene.hold_until(IDLE, |now| now.tower.is_hunted());
    assert_eq!([near, far].map(|guard| scene.guard(guard).mind.is_absorbed()), [true, false]);
}

#[test]
fn an_alarm_bars_stairs_and_lifts_until_the_guard_gives_up() {
    let (stairs, flight) = Scenario::with_stairs(Hand::Right);
    let (lift, column) = Scenario::with_lift();
    let ways = [(stairs.at(Track::Front, flight.ends()[0]), RIGHT), (lift.at(Track::Middle, middle_of(column)), UP)];
    for (start, word) in ways {
        let (mut scene, floor, x) = (start.clone(), start.body().floor, start.body().x);
        let far = *scene.storey().points.iter().find(|point| (middle_of(point.column) - x).abs() > 26.0).unwrap();
        let guard = scene.post(GuardKind::Sword, far, 1.0);
        scene.guard_mut(guard).mind.alarm(far.middle(0.0), guard);
        assert!(!scene.hold(IDLE, ALARM.grace + 1).clone().hold(word, 30).tower.hero.is_between_floors());
        assert!(scene.hold_until(IDLE, |now| !now.tower.floor().is_barred) <= SENSE.search);
        scene.hold_until(word, |now| now.body().floor > floor);
        assert_eq!(
            [
                Event::Own(TowerEvent::Bars),
                Event::Own(TowerEvent::GiveUp { fighter: guard }),
                Event::Own(TowerEvent::Unbar)
            ]
            .map(|one| scene.count(one)),
            [1; 3]
        );
    }
}

#[test]
fn an_alarm_ends_when_its_guard_falls_and_always_once_the_hero_is_out_of_sight() {
    let mut scene = Scenario::hall().at(Track::Front, 19.0);
    let guard = scene.post(GuardKind::Archer, corridor(5), -1.0);
    scene.hold_until(IDLE, |now| now.tower.floor().is_barred);
    scene.tower.combat.fell(guard, &mut Default::default());
    assert!(!scene.hold(IDLE, 1).tower.floor().is_barred && !scene.tower.is_hunted());

    for number in 0..30 {
        let mut scene = Scenario::of(Tower::new(seed(number)));
        let clue = Vec3::new(2.0 * number as f32, 12.0, -6.0);
        for guard in &mut scene.tower.building.floor_mut(4).guards {
            guard.mind.alarm(clue, guard.fighter);
        }
        assert_eq!(
            [Event::Own(TowerEvent::Bars), Event::Own(TowerEvent::Unbar)]
                .map(|event| scene.hold(IDLE, 20 * SECOND).count(event)),
            [1, 1]
        );
    }
}
