//! How a guard's behaviours are weighed and blended.

use crate::build::*;
use glam::Vec3;
use headwater::stages::tower::sim::Track;
use headwater::stages::tower::sim::events::{Event, TowerEvent};
use headwater::stages::tower::sim::guard::{Behaviour, GuardKind};
use headwater::stages::tower::sim::tuning::PATROL;

#[test]
fn each_behaviour_leads_in_its_turn_and_the_weights_move_smoothly_and_add_up_to_one() {
    let mut scene = Scenario::hall().at(Track::Front, 15.0);
    let guard = scene.enlist(1, GuardKind::Sword, corridor(6), -1.0);
    scene.guard_mut(guard).round.goal = corridor(2);
    scene.tower.hero.hands.refill(6);
    let mut leaders = Vec::new();
    for tick in 0..MINUTE {
        let before = scene.guard(guard).weights;
        match tick / SECOND {
            0 => scene.tower.building.floor_mut(1).noise(
                Vec3::X * 15.0,
                13.0,
                &scene.tower.combat,
                &mut Default::default(),
            ),
            12 => scene = scene.on(2, Track::Front, -0.2),
            _ => {}
        }
        scene.endure(IDLE);
        let weights = scene.guard(guard).weights;
        assert_near(weights.iter().sum(), 1.0, 1e-5);
        assert!(weights.iter().zip(before).all(|(now, was)| *now >= 0.0 && (now - was).abs() < PATROL.blend + 0.005));
        leaders.extend(Behaviour::ALL.into_iter().find(|one| weights[*one as usize] > 0.6 && !leaders.contains(one)));
    }
    assert!(Behaviour::ALL.iter().all(|behaviour| leaders.contains(behaviour)), "{leaders:?}");
}

#[test]
fn two_act_at_once_and_heading_and_gaze_are_their_weighted_sum() {
    let mut scene = Scenario::hall().at(Track::Front, 24.0);
    let fighter = scene.enlist(1, GuardKind::Sword, corridor(4), 1.0);
    scene.guard_mut(fighter).round.goal = corridor(5);
    scene.hold_until(IDLE, |now| now.guard(fighter).weights[Behaviour::Investigate as usize] > 0.4);
    let (guard, own, storey) = (scene.guard(fighter), scene.fighter(fighter), scene.storey());
    let [patrol, investigate] = [Behaviour::Patrol, Behaviour::Investigate]
        .map(|behaviour| (guard.weights[behaviour as usize], behaviour.urges(guard, own, storey)));
    assert!(patrol.0 > 0.4 && patrol.0 + investigate.0 > 0.999);
    for (i, sum) in guard.urges(own, storey).into_iter().enumerate() {
        assert!(sum.distance(patrol.1[i] * patrol.0 + investigate.1[i] * investigate.0) < 1e-4);
        // The body goes and looks between the two, and neither way alone.
        let [first, done, second] =
            [patrol.1[i], [guard.velocity, own.facing][i], investigate.1[i]].map(|way| way.normalize().z);
        assert!(first + 0.02 < done && done < second - 0.02, "{first} {done} {second}");
    }
}

#[test]
fn a_glimpse_is_soon_forgotten_and_the_round_goes_on() {
    let mut scene = Scenario::hall().at(Track::Front, 24.0);
    let guard = scene.enlist(1, GuardKind::Sword, corridor(4), 1.0);
    scene.guard_mut(guard).round.goal = corridor(5);
    assert_eq!(scene.hold(IDLE, 5).count(Event::Own(TowerEvent::Suspect { fighter: guard })), 1);
    let mut scene = scene.at(Track::Front, 2.0);
    for _ in 0..2 * SECOND {
        assert!(scene.hold(IDLE, 1).fighter(guard).facing.x > 0.9);
    }
    assert!(scene.guard(guard).mind.interest == 0.0 && scene.fighter(guard).feet.x > 21.0);
}

#[test]
fn a_pursuer_opens_the_door_that_the_hero_was_seen_behind() {
    for start in [corridor(6), room(6)] {
        let mut scene = Scenario::hall().at(Track::Back, if start == room(6) { 20.6 } else { 22.0 });
        let guard = scene.post(GuardKind::Sword, start, -1.0);
        let feet = scene.feet();
        scene.guard_mut(guard).mind.alarm(feet, guard);
        scene.hold_until(IDLE, |now| now.wounds(0) > 0);
        assert_eq!(scene.count(Event::Door), 1);
    }
}
