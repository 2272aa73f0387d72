//! The tactic that each kind of guard cancels.

use crate::build::*;
use glam::Vec3;
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::{GUARDS, GuardKind};
use headwater::stages::tower::sim::storey::FixtureKind::*;
use headwater::stages::tower::sim::tuning::{ALARM, TOOLS};
use headwater::stages::tower::sim::{Floor, HERO, Params, Track};

#[test]
fn a_hound_finds_a_hero_in_a_mist_or_behind_a_curtain_but_forgets_all_for_a_drop() {
    let mut misted = Scenario::hall().with(&[]).at(Track::Front, 18.0).holding(TOOLS.mist);
    misted.hold(CAST, TOOLS.hold).post(GuardKind::Hound, corridor(5), -1.0);
    assert!(misted.hold(IDLE, 2 * SECOND).tower.is_hunted());

    let mut hidden = Scenario::hall().with(&[(Nook, 6)]).at(Track::Middle, 24.0);
    hidden.tap(JUMP, 20).post(GuardKind::Hound, corridor(6), 1.0);
    assert!(hidden.hold(IDLE, 2 * SECOND).tower.is_hunted() && hidden.tower.hero.perch.is_none());

    let mut scene = Scenario::hall().at(Track::Front, 15.0).holding(1);
    scene.post(GuardKind::Hound, corridor(5), -1.0);
    scene.tap(CAST, 30).hold_until(RIGHT, |now| now.body().x > 40.0);
    assert!(!scene.tower.floor().was_alarmed);
}

#[test]
fn a_sentry_runs_for_the_gong_which_raises_the_floor_unless_it_is_felled_first() {
    let mut scene = Scenario::hall().with(&[(Gong, 9), (Lamp, 4)]).at(Track::Front, 17.0);
    let [sentry, far] = [(GuardKind::Sentry, 5, -1.0), (GuardKind::Sword, 12, 1.0)]
        .map(|(kind, at, sign)| scene.post(kind, corridor(at), sign));
    scene.hold_until(IDLE, |now| now.tower.is_hunted());
    let mut stopped = scene.clone();
    stopped.hold(IDLE, SECOND).tower.combat.fell(sentry, &mut Default::default());
    assert!(!stopped.hold(IDLE, 5 * SECOND).guard(far).mind.is_alarmed && !stopped.tower.floor().is_barred);

    scene.hold_until(IDLE, |now| now.guard(far).mind.is_alarmed);
    assert!(scene.fighter(sentry).feet.x > 33.0 && scene.wounds(HERO) == 0);
    [sentry, far].into_iter().for_each(|guard| scene.tower.combat.fell(guard, &mut Default::default()));
    assert_near(scene.hold_until(IDLE, |now| !now.tower.floor().is_barred) as f32, ALARM.lockdown as f32, 2.0);
}

#[test]
fn nearly_every_sentry_in_a_corridor_has_a_gong_on_its_stretch() {
    let (params, mut counts) = (Params::default(), [0; 2]);
    for (number, storey) in (0..40).flat_map(|number| storeys(number).take(14).map(move |storey| (number, storey))) {
        let mut fighters = vec![GuardKind::Sword.fighter(Vec3::ZERO, Vec3::X); params.guards.most];
        let Floor { storey, guards, .. } = Floor::new(storey, 0.0, seed(number), &params, 0, &mut fighters);
        for guard in guards.iter().filter(|guard| guard.kind == GuardKind::Sentry) {
            let stretch = storey.stretch(guard.round.point.column);
            counts[usize::from(storey.all(Gong).any(|(_, gong)| stretch.contains(&gong.pier)))] += 1;
        }
    }
    assert!(counts[1] > 100 && counts[1] > 20 * counts[0], "{counts:?}");
}

#[test]
fn a_blow_on_a_knights_back_only_alarms_it_and_one_on_its_front_wounds() {
    for (sign, wounds) in [(1.0, 0), (-1.0, 1)] {
        let mut scene = Scenario::hall().with(&[]).at(Track::Front, 19.0);
        let guard = scene.post(GuardKind::Knight, corridor(5), sign);
        assert_eq!((scene.hold(STRIKE, 20).wounds(guard), scene.tower.is_hunted()), (wounds, true));
    }
}

#[test]
fn a_steward_opens_the_hiding_place_that_a_swordsman_walks_past() {
    for (kind, is_found) in [(GuardKind::Sword, false), (GuardKind::Steward, true)] {
        let mut scene = Scenario::hall().with(&[(Nook, 7)]).at(Track::Middle, 28.0);
        let guard = scene.tap(JUMP, 20).enlist(1, kind, corridor(6), 1.0);
        scene.guard_mut(guard).round.goal = corridor(7);
        assert_eq!(scene.hold(IDLE, 3 * SECOND).tower.floor().was_alarmed, is_found);
    }
}

#[test]
fn a_guard_who_finds_the_fallen_calls_the_others_once_and_the_dark_hides_a_body() {
    for (lamps, is_found) in [(&[(Lamp, 5)][..], true), (&[], false)] {
        let mut scene = Scenario::hall().with(lamps).at(Track::Front, 1.0);
        let [body, fighter, other] =
            [(5, 1.0), (6, -1.0), (8, 1.0)].map(|(at, sign)| scene.post(GuardKind::Archer, corridor(at), sign));
        scene.tower.combat.fell(body, &mut Default::default());
        assert_eq!(scene.hold(IDLE, 5).guard(other).mind.is_absorbed(), is_found);
        assert_eq!(
            scene.hold(IDLE, 20 * SECOND).count(Event::Own(TowerEvent::Discover { fighter })),
            usize::from(is_found)
        );
        assert!(!scene.tower.floor().was_alarmed);
    }
}

#[test]
fn every_kind_warns_for_six_tenths_of_a_second_and_is_named_when_it_ends_a_climb() {
    for kind in GUARDS.iter().map(|row| row.kind) {
        let mut scene = Scenario::hall().at(Track::Front, 18.5);
        scene.post(kind, corridor(5), -1.0);
        scene.tower.combat.fighters[HERO].health = 1;
        scene.hold_until(IDLE, |now| now.tower.end.is_some());
        let warned = scene.times(|event| matches!(event, Event::WindUp { .. }))[0];
        assert!(warned + 36 <= scene.tower.now() && scene.tower.foe == Some(kind), "{kind:?}");
    }
}
