//! Spells and embers.

use crate::build::*;
use glam::Vec3;
use headwater::sim::TICK;
use headwater::sim::combat::tuning::{BLADE, BOLT_LIFE, BOLT_RADIUS, CASTER, MAGIC_HELD, SPELL_COST};
use headwater::sim::combat::{Action, Attack, Delivery};
use headwater::stages::highlands::sim::events::Event;

/// The scene at the end of the first tick of a spell's flight.
fn cast(mut scene: Scenario) -> Scenario {
    scene.hero.hands.refill(SPELL_COST);
    scene.hold(CAST, Attack::Spell.midpoint());
    scene
}

fn is_quiet(scene: &Scenario) -> bool {
    scene.combat.bolts.is_empty()
}

#[test]
fn a_spell_costs_drops_and_fizzles_without_them() {
    let mut scene = Scenario::flat();
    scene.hero.hands.refill(2 * SPELL_COST - 1);
    scene.hold(CAST, 1).hold(IDLE, 30).hold(CAST, 20);
    assert_eq!((scene.combat.bolts.len(), scene.count(Event::Fizzle), scene.hero.hands.magic), (1, 1, SPELL_COST - 1));
    scene.hero.hands.refill(1000);
    assert_eq!(scene.hero.hands.magic, MAGIC_HELD);
}

#[test]
fn a_target_is_aimed_at_if_it_is_in_range_root_to_root() {
    for way in [Vec3::X, Vec3::Z, (Vec3::X + Vec3::Y).normalize()] {
        for (beyond, damage) in [(-0.05, Attack::Spell.tuning().damage), (0.05, 0)] {
            let mut scene = Scenario::flat().with_enemy(BLADE, way * (Attack::Spell.range() + beyond));
            scene.bodies.clear();
            assert_eq!(cast(scene).hold(IDLE, 2 * SECOND).wounds(1), damage, "{beyond} m beyond, to {way}");
        }
    }
}

#[test]
fn with_no_target_a_bolt_flies_straight_ahead_under_a_steady_force_until_it_fades() {
    let Delivery::Magic { speed, force, .. } = Attack::Spell.tuning().delivery else { panic!("it is magic") };
    let mut scene = cast(Scenario::flat());
    for age in 1..BOLT_LIFE {
        let (bolt, seconds) = (scene.combat.bolts[0], age as f32 * TICK);
        assert!(bolt.velocity.distance(AHEAD * (speed + force * seconds)) < 1e-2);
        assert!(
            bolt.at.distance(scene.own().chest() + AHEAD * (speed + force * (seconds + TICK) / 2.0) * seconds) < 1e-2
        );
        scene.tick(IDLE);
    }
    assert!(is_quiet(&scene));
}

#[test]
fn no_bolt_passes_a_thin_wall_at_any_speed() {
    for speed in [1.0, 12.0, 90.0, 600.0, 5000.0] {
        for (ahead, slant) in (0..12u8).map(|i| (2.0 + 0.37 * f32::from(i), 6.0 * f32::from(i))) {
            let screen = sheet(AHEAD * ahead, bearing(90.0 + slant) * 30.0, Vec3::Y * 9.0);
            let mut scene = cast(
                Scenario::new(screen.into_iter().chain([floor()]), Vec3::ZERO).with_enemy(BLADE, AHEAD * (ahead + 2.0)),
            );
            scene.combat.bolts[0].velocity = AHEAD * speed;
            scene.hold_until(IDLE, is_quiet);
            let Some(&(Event::Pop { at, .. }, _)) = scene.story.last() else { panic!("{:?}", scene.story) };
            assert_near((AHEAD * ahead - at).dot(bearing(slant)), BOLT_RADIUS, 0.01);
            assert_eq!(scene.wounds(1), 0);
        }
    }
}

#[test]
fn a_spell_cast_against_a_wall_stops_there() {
    let screen = sheet(AHEAD * 0.37, Vec3::X * 9.0, Vec3::Y * 9.0);
    let mut scene =
        cast(Scenario::new(screen.into_iter().chain([floor()]), Vec3::ZERO).with_enemy(BLADE, AHEAD * 0.85));
    assert!(is_quiet(&scene) && scene.hold(IDLE, SECOND).wounds(1) == 0);
}

#[test]
fn a_bolt_at_any_speed_hits_the_first_enemy_in_its_way() {
    for speed in [12.0, 90.0, 5000.0] {
        let mut scene = cast(Scenario::flat().with_enemy(BLADE, AHEAD * 9.0).with_enemy(BLADE, AHEAD * 7.0));
        scene.combat.bolts[0].velocity = AHEAD * speed;
        scene.hold_until(IDLE, is_quiet);
        assert_eq!([1, 2].map(|fighter| scene.wounds(fighter)), [0, Attack::Spell.tuning().damage]);
    }
}

#[test]
fn a_spell_follows_a_target_that_runs() {
    for distance in [1.0, 3.0, 10.0, 20.0] {
        let scene = Scenario { march: Vec3::X * 6.5, ..Scenario::flat().with_enemy(BLADE, AHEAD * distance) };
        assert_eq!(cast(scene).hold(IDLE, 2 * SECOND).wounds(1), Attack::Spell.tuning().damage, "{distance} m");
    }
}

#[test]
fn an_ember_hits_one_who_stands_anywhere_in_range_and_misses_one_who_steps_aside() {
    for distance in [6.0, 12.0, Attack::Ember.range() - 0.1] {
        for (word, wounds) in [(IDLE, 1), (FORWARD, 0)] {
            let mut scene = Scenario::flat().with_enemy(CASTER, Vec3::X * distance);
            scene.combat.fighters[1].begin(Action::Attack(Attack::Ember));
            assert_eq!(scene.hold(IDLE, Attack::Ember.midpoint()).hold(word, 2 * SECOND).wounds(0), wounds);
        }
    }
}
