//! Checkpoints, lost lives, drops, relics, the ordeals, what a freed spring opens, and the gate.

use crate::build::*;
use glam::Vec3;
use headwater::math::across;
use headwater::sim::combat::{Footwork, tuning};
use headwater::sim::{Button, EventLog, Input};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent, cause};
use headwater::stages::highlands::sim::land::{Leg, Ordeal, leg_of};
use headwater::stages::highlands::sim::tuning::{LOST, VOID};
use headwater::stages::highlands::sim::{Duty, HERO, Highlands, SPRINGS, WardenKind, bots};

const UNDONE: Event = Event::Own(HighlandsEvent::Undone);

/// Plays with hands off, and returns what happened.
fn wait(highlands: &mut Highlands, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| step(highlands, IDLE)).collect()
}

/// The numbers of the wardens here that have a duty.
fn squad(highlands: &Highlands, duty: Duty) -> Vec<usize> {
    let watches = highlands.watches.iter().filter(|watch| watch.leg == highlands.leg && watch.duty == duty);
    watches.flat_map(|watch| &watch.wardens).map(|warden| warden.fighter).collect()
}

/// Fells all the garrison here but the first `spared`.
fn fell_wardens(highlands: &mut Highlands, spared: usize) {
    for number in squad(highlands, Duty::Garrison).into_iter().skip(spared) {
        highlands.combat.fell(number, &mut EventLog::default());
    }
}

fn freed(start: &Highlands, act: usize) -> Highlands {
    let mut highlands = at_leg(start, leg_of(act, 3));
    for number in [Duty::Garrison, Duty::Guardian].map(|duty| squad(&highlands, duty)).concat() {
        highlands.combat.fell(number, &mut EventLog::default());
    }
    highlands.free(act, &mut EventLog::default());
    highlands
}

#[test]
fn the_void_and_a_defeat_each_return_the_hero_whole_to_the_last_checkpoint() {
    for (by, ticks) in [(cause::FALL, LOST[0]), (cause::WARDEN, LOST[1])] {
        let mut highlands = at_leg(&STARTS[0], 3);
        let (checkpoint, facing) = highlands.here().checkpoint();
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
fn landing_on_any_mesa_makes_it_the_checkpoint() {
    for (from, to) in [(0, 1), (0, 12), (7, 0), (2, 3)] {
        let mut highlands = at_leg(&STARTS[1], from);
        place(&mut highlands, STARTS[1].land().legs[to].checkpoint().0 + Vec3::Y);
        assert!(wait(&mut highlands, 30).contains(&Event::Checkpoint) && highlands.leg == to);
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
fn a_relic_is_taken_once_for_good_and_heals() {
    let mut highlands = STARTS[0].clone();
    let relic = highlands.relics[2];
    highlands.combat.fighters[HERO].health = 1;
    place(&mut highlands, relic - Vec3::Y);
    assert!(wait(&mut highlands, 1).contains(&Event::Own(HighlandsEvent::Relic { count: 1 })));
    assert_eq!(highlands.combat.fighters[HERO].health, tuning::HERO.health);
    step(&mut highlands, IDLE.with(Button::Retry));
    assert!(highlands.relics_taken() == 1 && !highlands.relics.contains(&relic));
}

#[test]
fn a_fight_is_won_by_its_last_warden_and_a_chase_by_its_thief_and_only_then_does_the_geyser_blow() {
    for (ordeal, spared, is_freed) in [(Ordeal::Fight, 1, false), (Ordeal::Fight, 0, true), (Ordeal::Chase, 1, false)] {
        let mut highlands = ordeals(ordeal).next().unwrap();
        highlands.combat.fighters[HERO].health = 3;
        fell_wardens(&mut highlands, spared);
        assert_eq!(wait(&mut highlands, 40).contains(&Event::Own(HighlandsEvent::Spring { number: 0 })), is_freed);
        assert_eq!(highlands.combat.fighters[HERO].health == tuning::HERO.health, is_freed);
        let ground = highlands.here().mesa.ground(highlands.here().crossing.as_ref().unwrap().aids.updrafts[0].top);
        place(&mut highlands, ground + Vec3::Y * 0.02);
        let is_up = |now: &Highlands| now.hero.body.walker.feet.y > ground.y + 10.0;
        assert_eq!(play_until(&mut highlands, 2 * SECOND, |_| LEAP, is_up), is_freed);
    }
    let mut chase = ordeals(Ordeal::Chase).next().unwrap();
    let thief = squad(&chase, Duty::Garrison)[0];
    chase.combat.fell(thief, &mut EventLog::default());
    assert!(play_until(&mut chase, 2 * SECOND, |_| IDLE, |now| now.freed() == 1));
}

#[test]
fn a_thief_outruns_one_who_keeps_back_and_is_winded_by_one_who_keeps_up() {
    let (start, thief) = duel(WardenKind::Thief);
    let is_winded = |now: &Highlands| now.combat.fighters[thief].is_stunned();
    let mut watching = start.clone();
    let centre = start.here().mesa.path[2];
    place(&mut watching, centre + Vec3::Y * 0.1);
    assert!(!play_until(&mut watching, 6 * SECOND, |_| IDLE, is_winded));
    assert!(play_until(&mut start.clone(), 9 * SECOND, bots::steady, is_winded));
}

/// Strikes the sluice with a number, and returns what happened.
fn strike_sluice(highlands: &mut Highlands, number: usize) -> Vec<Event> {
    let sluice = highlands.ordeal().unwrap().0.targets[number];
    place(highlands, sluice + Vec3::Y * SKIN);
    [step(highlands, STRIKE), wait(highlands, SECOND)].concat()
}

#[test]
fn sluices_open_only_in_order_and_in_time() {
    let mut highlands = ordeals(Ordeal::Sluices).next().unwrap();
    fell_wardens(&mut highlands, 0);
    assert!([0, 0, 1].iter().all(|number| !strike_sluice(&mut highlands, *number).contains(&UNDONE)));
    assert!(strike_sluice(&mut highlands, 3).contains(&UNDONE));
    strike_sluice(&mut highlands, 0);
    assert!(wait(&mut highlands, 7 * SECOND).contains(&UNDONE));
    (0..4).for_each(|number| drop(strike_sluice(&mut highlands, number)));
    assert_eq!(highlands.freed(), 1);
}

#[test]
fn the_rings_of_fire_are_undone_by_a_landing_and_can_be_flown_again() {
    let mut highlands = ordeals(Ordeal::Rings).next().unwrap();
    assert!(play_until(&mut highlands, 20 * SECOND, bots::steady, |now| now.ordeal().unwrap().1.steps == 2));
    let centre = highlands.here().mesa.path[2];
    place(&mut highlands, centre + Vec3::Y);
    assert!(wait(&mut highlands, SECOND).contains(&UNDONE));
    assert!(play_until(&mut highlands, 20 * SECOND, bots::steady, |now| now.freed() == 1));
}

#[test]
fn a_giant_is_climbed_to_its_head() {
    for mut highlands in ordeals(Ordeal::Giant).take(3) {
        let floor = highlands.here().mesa.centre.y;
        assert!(play_until(&mut highlands, 40 * SECOND, bots::steady, |now| now.ordeal().unwrap().1.is_won));
        assert!(highlands.hero.body.walker.feet.y > floor + 10.0);
    }
}

#[test]
fn a_guardian_sleeps_through_its_ordeal_and_holds_the_spring_after_it_even_if_a_life_is_lost() {
    let is_wanted = |leg: &Leg| {
        leg.shrine.as_ref().is_some_and(|shrine| shrine.ordeal == Ordeal::Fight && shrine.guardian.is_some())
    };
    let mut highlands = springs(is_wanted).next().unwrap();
    let (guardian, wakes) = (squad(&highlands, Duty::Guardian)[0], Event::Own(HighlandsEvent::Guardian));
    assert!(!wait(&mut highlands, SECOND).contains(&wakes));
    fell_wardens(&mut highlands, 0);
    assert!(wait(&mut highlands, SECOND).contains(&wakes));
    step(&mut highlands, IDLE.with(Button::Retry));
    assert!(wait(&mut highlands, SECOND).contains(&wakes) && highlands.foes().count() == 1 && highlands.freed() == 0);
    highlands.combat.fell(guardian, &mut EventLog::default());
    assert!(play_until(&mut highlands, SECOND, |_| IDLE, |now| now.freed() == 1));
}

#[test]
fn a_warden_that_is_knocked_off_its_mesa_shatters() {
    for (mut highlands, turns) in ordeals(Ordeal::Fight).zip([0.2, 0.42, 0.5, 0.58]) {
        fell_wardens(&mut highlands, 1);
        let mesa = highlands.here().mesa.clone();
        let number = squad(&highlands, Duty::Garrison)[0];
        highlands.combat.fighters[number].feet =
            mesa.rim(turns) + across(mesa.centre, mesa.rim(turns)).normalize() * 2.5;
        let footwork = Footwork::new(&highlands.combat.fighters[number], highlands.world());
        highlands.watches.iter_mut().find(|watch| watch.wardens[0].fighter == number).unwrap().wardens[0].footwork =
            footwork;
        assert!(play_until(&mut highlands, 3 * SECOND, |_| IDLE, |now| now.freed() > 0), "from {turns}");
    }
}

#[test]
fn the_gate_opens_only_after_all_three_springs() {
    for count in [SPRINGS - 1, SPRINGS] {
        let mut highlands = STARTS[0].clone();
        (0..count).for_each(|act| highlands.free(act, &mut EventLog::default()));
        let (gate, way) = highlands.land().gate().unwrap();
        place(&mut highlands, gate - way * 3.0 + Vec3::Y * 0.5);
        assert_eq!(
            play_until(&mut highlands, SECOND + 10, |_| Input::toward(way), Highlands::is_finished),
            count == SPRINGS
        );
    }
}

#[test]
fn holding_jump_in_a_geyser_and_nothing_else_gets_home_where_its_wind_then_drops() {
    for (start, act) in STARTS.iter().flat_map(|start| [0, 1, 2].map(|act| (start, act))) {
        let mut highlands = freed(start, act);
        let (geyser, winds) = (highlands.here().crossing.as_ref().unwrap().aids.updrafts[0], start.aids.winds.len());
        let edge = highlands.here().mesa.ground(geyser.top - geyser.onward * 4.0);
        place(&mut highlands, edge + Vec3::Y * SKIN);
        highlands.combat.fighters[HERO].facing = -geyser.onward;
        assert!(
            play_until(&mut highlands, 15 * SECOND, |_| LEAP, |now| now.leg == 0),
            "spring {act}: {:?}",
            highlands.hero.body
        );
        assert_eq!((highlands.deaths, highlands.aids.winds.len()), (0, winds));
    }
}

#[test]
fn stepping_on_to_a_stream_and_nothing_else_gets_to_the_last_piece_before_another_spring() {
    for (start, act) in STARTS.iter().flat_map(|start| [0, 1, 2].map(|act| (start, act))) {
        let mut highlands = freed(start, act);
        let (leg, stream) = (highlands.leg, highlands.here().turnings[0].clone());
        place(&mut highlands, stream.aids.streams[0].points[0].move_towards(stream.from, 1.0) + Vec3::Y * 0.3);
        assert!(play_until(&mut highlands, 15 * SECOND, |_| IDLE, |now| now.leg != leg), "spring {act}");
        wait(&mut highlands, 2 * SECOND);
        let last = highlands.here().crossing.as_ref().unwrap();
        assert!(
            highlands.deaths == 0
                && highlands.here().act != act
                && last.from.distance(highlands.hero.body.walker.feet) < 20.0
        );
    }
}

#[test]
fn retry_restarts_at_once_and_once_a_press_at_the_edge_that_was_reached() {
    let (mut highlands, retry) = (STARTS[0].clone(), IDLE.with(Button::Retry));
    let is_off = |now: &Highlands| now.here().mesa.share_out(now.hero.body.walker.feet) > 1.05;
    assert!(play_until(&mut highlands, MINUTE, bots::steady, is_off));
    assert!(step(&mut highlands, retry).contains(&Event::Restart));
    assert!(!step(&mut highlands, retry).contains(&Event::Restart));
    let brink = highlands.here().brink(highlands.here().crossing.as_ref().unwrap()).0;
    assert!(highlands.hero.body.walker.feet.distance(brink) < 1.0);
    assert_eq!((highlands.leg, highlands.deaths), (0, 1));
}

#[test]
fn the_shut_gate_stops_a_run() {
    let mut highlands = STARTS[0].clone();
    let (gate, way) = highlands.land().gate().unwrap();
    place(&mut highlands, gate - way * 3.0 + Vec3::Y * 0.5);
    play_until(&mut highlands, 2 * SECOND, |_| Input::toward(way), |_| false);
    assert!(across(gate, highlands.hero.body.walker.feet).dot(way) < 0.0);
}

#[test]
fn holding_jump_in_the_vent_and_nothing_else_takes_the_first_ring_of_fire() {
    for mut highlands in ordeals(Ordeal::Rings) {
        let vent = highlands.ordeal().unwrap().0.climb.as_ref().unwrap().aids.updrafts[0];
        place(&mut highlands, vent.top.with_y(vent.base + 0.1) - vent.onward * 2.0);
        assert!(play_until(&mut highlands, 8 * SECOND, |_| LEAP, |now| now.ordeal().unwrap().1.steps > 0));
    }
}
