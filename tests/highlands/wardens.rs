//! How wardens warn, surround, take turns and keep their feet, on the real land.

use crate::build::*;
use glam::Vec3;
use headwater::math::{across, heading};
use headwater::sim::Input;
use headwater::sim::combat::{Action, Fighter, tuning};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent};
use headwater::stages::highlands::sim::land::Ordeal;
use headwater::stages::highlands::sim::{Duty, HERO, Highlands, RISING, WARDENS, WardenKind, Watch};
use std::f32::consts::TAU;

/// The least ticks from a warning to a wound: 0.6 s.
const WARNING: u32 = 36;

fn watch(highlands: &Highlands) -> &Watch {
    highlands.watches.iter().find(|watch| watch.leg == highlands.leg).unwrap()
}

fn wardens(highlands: &Highlands) -> impl Iterator<Item = &Fighter> {
    watch(highlands).wardens.iter().map(|warden| &highlands.combat.fighters[warden.fighter])
}

/// Plays a tick from which the hero takes no harm.
fn endure(highlands: &mut Highlands, word: Input) -> Vec<Event> {
    highlands.combat.fighters[HERO].health = tuning::HERO.health;
    step(highlands, word)
}

/// Each guarded mesa of some seeds, with the hero among its wardens.
fn fights(seeds: usize) -> impl Iterator<Item = Highlands> {
    let fight = |start: &Highlands, leg: usize| {
        let mut highlands = at_leg(start, leg);
        let middle = highlands.here().mesa.along(if highlands.here().shrine.is_some() { 0.9 } else { 0.5 }).0;
        place(&mut highlands, middle + Vec3::Y * 0.4);
        highlands
    };
    let is_fight = |start: &Highlands, watch: &Watch| match &start.land().legs[watch.leg].shrine {
        Some(shrine) => watch.duty == Duty::Garrison && shrine.ordeal == Ordeal::Fight,
        None => watch.duty == Duty::Sentry,
    };
    STARTS[..seeds].iter().flat_map(move |start| {
        start.watches.iter().filter(move |watch| is_fight(start, watch)).map(move |watch| fight(start, watch.leg))
    })
}

#[test]
fn they_sleep_until_the_hero_comes_and_do_not_attack_while_they_rise() {
    let mut far = STARTS[0].clone();
    assert!((0..SECOND).all(|_| !step(&mut far, IDLE).contains(&Event::Own(HighlandsEvent::Wake))));
    for mut highlands in fights(2) {
        let story: Vec<Event> = (1..RISING).flat_map(|_| step(&mut highlands, IDLE)).collect();
        assert_eq!(story.iter().filter(|event| **event == Event::Own(HighlandsEvent::Wake)).count(), 1);
        assert!(!story.iter().any(|event| matches!(event, Event::WindUp { .. })));
    }
}

#[test]
fn every_attack_warns_in_time_and_every_kind_can_hurt() {
    for row in WARDENS {
        let (mut highlands, mut hurt_by) = (duel(row.kind).0, Vec::new());
        let centre = highlands.here().mesa.path[2];
        place(&mut highlands, centre + Vec3::Y * 0.1);
        let mut warned = vec![0; highlands.combat.fighters.len()];
        for now in 1..30 * SECOND {
            for event in endure(&mut highlands, IDLE) {
                match event {
                    Event::WindUp { fighter, .. } => warned[fighter] = now,
                    Event::Strike { fighter, .. } => {
                        assert!(warned[fighter] > 0 && now - std::mem::take(&mut warned[fighter]) >= WARNING);
                    }
                    Event::Hit { attack, .. } => hurt_by.push(attack),
                    _ => {}
                }
            }
        }
        assert!(row.pattern.iter().all(|attack| hurt_by.contains(attack)), "{}: {hurt_by:?}", row.name);
    }
}

#[test]
fn they_take_turns_and_everyone_gets_one() {
    for mut highlands in fights(4) {
        let mut attackers = Vec::new();
        for _ in 0..25 * SECOND {
            highlands.combat.fighters[HERO].invulnerability = 2;
            for event in step(&mut highlands, IDLE) {
                if let Event::WindUp { fighter, .. } = event {
                    attackers.push(fighter);
                }
            }
            assert!(wardens(&highlands).filter(|warden| warden.threat().is_some()).count() <= 1);
        }
        assert!(watch(&highlands).wardens.iter().all(|warden| attackers.contains(&warden.fighter)));
    }
}

#[test]
fn they_surround_a_hero_who_stands() {
    for mut highlands in fights(6).filter(|fight| fight.here().shrine.is_some()) {
        for _ in 0..12 * SECOND {
            highlands.combat.fighters[HERO].invulnerability = 2;
            step(&mut highlands, IDLE);
        }
        let hero = highlands.combat.fighters[HERO].feet;
        let mut bearings: Vec<f32> = wardens(&highlands).map(|warden| heading(across(hero, warden.feet))).collect();
        bearings.sort_by(f32::total_cmp);
        bearings.push(bearings[0] + TAU);
        assert!(bearings.windows(2).all(|pair| pair[1] - pair[0] < TAU / 2.0), "all on one side: {bearings:?}");
    }
}

#[test]
fn they_neither_stack_nor_fall_when_led_along_the_rim_and_over_it() {
    for (number, mut highlands) in fights(10).enumerate() {
        let (mut random, mesa) = (seed(number).stream("lure", 0), highlands.here().mesa.clone());
        let mut turns = random.range(0.0, 1.0);
        for _ in 0..8 {
            turns += random.spread(0.12);
            let lure = mesa.ground(mesa.centre.lerp(mesa.rim(turns), random.range(0.85, 1.15))) + Vec3::Y * 0.3;
            for _ in 0..3 * SECOND {
                place(&mut highlands, lure);
                endure(&mut highlands, IDLE);
                for (i, one) in wardens(&highlands).enumerate() {
                    // A ram may well charge off it, or into another.
                    let is_ram = |i: usize| watch(&highlands).wardens[i].post.kind == WardenKind::Ram;
                    if is_ram(i) {
                        continue;
                    }
                    assert!(one.is_up() && one.feet.y > mesa.ground(one.feet).y - 1.0, "fight {number}: {one:?} fell");
                    for (_, other) in wardens(&highlands)
                        .enumerate()
                        .take(i)
                        .filter(|(j, other)| other.is_up() && !is_ram(*j) && (other.feet.y - one.feet.y).abs() < 0.5)
                    {
                        let gap =
                            across(one.feet, other.feet).length() - one.build.body.radius - other.build.body.radius;
                        assert!(gap > -0.05, "fight {number}: two overlap by {gap} m");
                    }
                }
            }
        }
    }
}

#[test]
fn a_restart_sends_those_who_stand_back_healed_and_raises_a_garrisons_fallen_but_not_a_ruins() {
    for mut highlands in fights(6).filter(|fight| wardens(fight).count() > 1) {
        (0..4 * SECOND).for_each(|_| drop(endure(&mut highlands, IDLE)));
        let [hurt, felled] = [0, 1].map(|i| watch(&highlands).wardens[i].clone());
        highlands.combat.fighters[hurt.fighter].health = 1;
        for fighter in [felled.fighter, HERO] {
            highlands.combat.fell(fighter, &mut Default::default());
        }
        assert!((0..2 * SECOND).any(|_| step(&mut highlands, IDLE).contains(&Event::Restart)));
        let fighter = &highlands.combat.fighters[hurt.fighter];
        assert_eq!((fighter.health, fighter.feet), (fighter.build.health, hurt.post.at));
        assert_eq!(
            (highlands.combat.fighters[felled.fighter].action, highlands.combat.bolts.len()),
            (if highlands.here().shrine.is_some() { Action::Ready } else { Action::Fallen }, 0)
        );
    }
}
