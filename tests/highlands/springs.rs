//! Checkpoints, lost lives, drops, springs and the gate.

use crate::build::*;
use glam::Vec3;
use headwater::math::across;
use headwater::sim::combat::{Footwork, tuning};
use headwater::sim::{EventLog, Input};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent, cause};
use headwater::stages::highlands::sim::tuning::{LOST, VOID};
use headwater::stages::highlands::sim::{HERO, Highlands, SPRINGS, bots};

/// Plays with hands off, and returns what happened.
fn wait(highlands: &mut Highlands, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| step(highlands, IDLE)).collect()
}

/// Fells all the wardens here but the first `spared`.
fn fell_wardens(highlands: &mut Highlands, spared: usize) {
    for warden in highlands.watch().unwrap().wardens.clone().iter().skip(spared) {
        highlands.combat.fell(warden.fighter, &mut EventLog::default());
    }
}

#[test]
fn the_void_and_a_defeat_each_return_the_hero_whole_to_the_last_checkpoint() {
    for (by, ticks) in [(cause::FALL, LOST[0]), (cause::WARDEN, LOST[1])] {
        let mut highlands = at_leg(&STARTS[0], 3);
        let (checkpoint, facing) = leg_of(&highlands).checkpoint();
        highlands.combat.fighters[HERO].health = 1;
        match by {
            cause::FALL => place(&mut highlands, Vec3::new(3000.0, VOID - 0.1, 0.0)),
            _ => highlands.combat.fell(HERO, &mut EventLog::default()),
        }
        assert!(wait(&mut highlands, 1).contains(&Event::Caught { by }));
        assert_eq!(wait(&mut highlands, ticks + 1).last(), Some(&Event::Restart));
        let own = &highlands.combat.fighters[HERO];
        assert!(own.feet.distance(checkpoint) < 0.5 && own.facing == facing);
        assert_eq!((own.health, highlands.deaths, highlands.hero.body.velocity), (tuning::HERO.health, 1, Vec3::ZERO));
    }
}

#[test]
fn landing_on_a_later_mesa_makes_it_the_checkpoint_unless_a_held_spring_lies_between() {
    for (from, to, reached) in [(0, 1, 1), (0, 2, 2), (1, 0, 1), (2, 3, 2)] {
        let mut highlands = at_leg(&STARTS[1], from);
        place(&mut highlands, STARTS[1].land().legs[to].checkpoint().0 + Vec3::Y);
        assert_eq!(wait(&mut highlands, 30).contains(&Event::Checkpoint), reached != from);
        assert_eq!(highlands.leg, reached);
    }
}

#[test]
fn a_drop_is_collected_once_and_refills_the_magic() {
    let mut highlands = STARTS[0].clone();
    for streak in 1..=2 {
        let feet = highlands.drops[0] - Vec3::Y * 0.8;
        place(&mut highlands, feet);
        assert!(wait(&mut highlands, 20).contains(&Event::Drop { streak }));
        assert_eq!((highlands.collected, highlands.hero.hands.magic), (streak, streak));
    }
}

#[test]
fn a_spring_is_freed_by_the_fall_of_its_last_warden_and_only_then_does_its_geyser_blow() {
    for act in 0..SPRINGS {
        for (spared, is_freed) in [(1, false), (0, true)] {
            let mut highlands = at_spring(&STARTS[2], act);
            highlands.combat.fighters[HERO].health = 3;
            fell_wardens(&mut highlands, spared);
            assert_eq!(
                wait(&mut highlands, 40).contains(&Event::Own(HighlandsEvent::Spring { number: act })),
                is_freed
            );
            assert_eq!(highlands.freed(), act + usize::from(is_freed));
            assert_eq!(highlands.combat.fighters[HERO].health == tuning::HERO.health, is_freed);
            let ground = leg_of(&highlands).mesa.ground(leg_of(&highlands).crossing.as_ref().unwrap().updrafts[0].top);
            place(&mut highlands, ground + Vec3::Y * 0.02);
            assert_eq!(
                play_until(&mut highlands, 2 * SECOND, |_| LEAP, |now| now.hero.body.walker.feet.y > ground.y + 10.0),
                is_freed
            );
        }
    }
}

#[test]
fn a_warden_that_is_knocked_off_its_mesa_shatters_wherever_it_comes_down() {
    let mut stacks = 0;
    for (start, act) in STARTS[..8].iter().flat_map(|start| (0..SPRINGS).map(move |act| (start, act))) {
        let arena = at_spring(start, act);
        let (mesa, before) = (&leg_of(&arena).mesa, start.land().legs[arena.leg - 1].crossing.as_ref().unwrap());
        let perch = before.steps(0).last().map(|(top, _)| top + Vec3::Y * 0.3);
        let outside = |turns: f32| mesa.rim(turns) + across(mesa.centre, mesa.rim(turns)).normalize() * 1.5;
        stacks += usize::from(perch.is_some());
        for feet in perch.into_iter().chain([0.2, 0.48, 0.5, 0.52].map(outside)) {
            let mut highlands = arena.clone();
            fell_wardens(&mut highlands, 1);
            let watch = highlands.watches.iter_mut().find(|watch| watch.leg == arena.leg).unwrap();
            let fighter = &mut highlands.combat.fighters[watch.wardens[0].fighter];
            fighter.feet = feet;
            watch.wardens[0].footwork = Footwork::new(fighter, start.world());
            assert!(play_until(&mut highlands, 3 * SECOND, |_| IDLE, |now| now.freed() > act), "from {feet}");
        }
    }
    assert!(stacks > 3);
}

#[test]
fn the_gate_opens_only_after_all_three_springs() {
    for freed in [SPRINGS - 1, SPRINGS] {
        let mut highlands = at_leg(&STARTS[0], STARTS[0].land().legs.len() - 1);
        let (gate, way) = highlands.land().finish();
        highlands.splits.truncate(freed);
        place(&mut highlands, gate - way * 3.0 + Vec3::Y * 0.1);
        let word = Input::toward(way);
        assert_eq!(play_until(&mut highlands, 2 * SECOND, |_| word, Highlands::is_finished), freed == SPRINGS);
    }
}

#[test]
fn holding_jump_in_a_geyser_and_nothing_else_gets_over_the_next_mesa() {
    for (start, act) in STARTS.iter().take(6).flat_map(|start| [0, 1, 2].map(|act| (start, act))) {
        let mut highlands = at_spring(start, act);
        let (spring, geyser) = (highlands.leg, leg_of(&highlands).crossing.as_ref().unwrap().updrafts[0]);
        highlands.splits.push(0);
        highlands.updrafts.push(geyser);
        let edge = leg_of(&highlands).mesa.ground(geyser.top - geyser.onward * 5.0);
        place(&mut highlands, edge + Vec3::Y * SKIN);
        highlands.combat.fighters[HERO].facing = -geyser.onward;
        let next = &start.land().legs[spring + 1].mesa;
        let is_over = |highlands: &Highlands| {
            highlands.deaths == 0 && next.is_under(highlands.hero.body.walker.feet - geyser.onward * 4.0)
        };
        assert!(play_until(&mut highlands, 15 * SECOND, |_| LEAP, is_over));
    }
}

#[test]
fn retry_restarts_at_once_and_once_a_press_at_the_edge_that_was_reached() {
    let (mut highlands, retry) = (STARTS[0].clone(), IDLE.with(headwater::sim::Button::Retry));
    let is_off = |highlands: &Highlands| highlands.hero.body.wing.is_some();
    assert!(play_until(&mut highlands, MINUTE, |highlands| bots::taking(highlands, bots::Way::Wing), is_off));
    assert!(step(&mut highlands, retry).contains(&Event::Restart));
    assert!(!step(&mut highlands, retry).contains(&Event::Restart));
    assert!(highlands.hero.body.walker.feet.distance(leg_of(&highlands).brink().0) < 1.0);
    assert_eq!((highlands.leg, highlands.deaths), (0, 1));
}
