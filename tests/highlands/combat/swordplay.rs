//! The player's buttons: the combo, the dodge and aim assist.

use crate::build::*;
use glam::Vec3;
use headwater::math::across;
use headwater::sim::combat::Action;
use headwater::sim::combat::Attack::{self, Slash, Sweep, Thrust, Whirl};
use headwater::sim::combat::tuning::{ASSIST, BLADE, COMBO, DODGE, HEAVY, HERO};
use headwater::sim::{Button, Input, TICK};
use headwater::stages::highlands::sim::events::Event;

/// Each attack that the hero began, and when.
fn blows(scene: &Scenario) -> Vec<(Attack, u32)> {
    let blow = |&(event, tick): &(Event, u32)| match event {
        Event::WindUp { fighter: 0, attack } => Some((attack, tick)),
        _ => None,
    };
    scene.story.iter().filter_map(blow).collect()
}

fn mash(scene: &mut Scenario, word: Input, ticks: u32) {
    (0..ticks).for_each(|tick| scene.tick(if tick % 2 == 0 { word } else { IDLE }));
}

#[test]
fn presses_chain_thrust_sweep_and_whirl_and_start_again() {
    let mut scene = Scenario::flat();
    mash(&mut scene, STRIKE, 85);
    let second = 1 + Thrust.midpoint() + COMBO.link;
    let third = second + Sweep.midpoint() + COMBO.link;
    assert_eq!(blows(&scene), [(Thrust, 1), (Sweep, second), (Whirl, third), (Thrust, third + Whirl.length())]);
}

#[test]
fn a_held_button_is_one_blow() {
    assert_eq!(blows(Scenario::flat().hold(STRIKE, 2 * SECOND)), [(Thrust, 1)]);
}

#[test]
fn a_second_press_chains_at_any_time_until_the_combo_is_forgotten() {
    let last = Thrust.length() + COMBO.memory;
    for gap in 2..last + 4 {
        let mut scene = Scenario::flat();
        scene.hold(STRIKE, 1).hold(IDLE, gap - 1).hold(STRIKE, 1).hold(IDLE, 30);
        assert_eq!(blows(&scene)[1].0, if gap <= last { Sweep } else { Thrust }, "after {gap} ticks");
    }
}

#[test]
fn the_whole_combo_lands_on_one_who_is_knocked_back_by_it() {
    for (build, distance) in [(BLADE, 1.0), (BLADE, 3.0), (BLADE, ASSIST - 0.1), (HEAVY, 1.5), (HEAVY, 5.0)] {
        let mut scene = Scenario::flat().with_enemy(build, AHEAD * distance);
        mash(&mut scene, STRIKE, 70);
        assert_eq!(scene.wounds(1), 4, "from {distance} m");
    }
}

#[test]
fn aim_assist_turns_the_hero_to_a_near_target_only() {
    for degrees in [-170.0, -90.0, 30.0, 120.0] {
        for (distance, is_near) in [(2.0, true), (ASSIST - 0.1, true), (ASSIST + 0.1, false)] {
            let mut scene = Scenario::flat().with_enemy(BLADE, bearing(degrees) * distance);
            let facing = scene.hold(STRIKE, 1).own().facing;
            assert!(facing.distance(if is_near { bearing(degrees) } else { AHEAD }) < 1e-4);
            assert_eq!(scene.hold(IDLE, 30).wounds(1), u32::from(is_near), "{degrees} degrees, {distance} m");
        }
    }
}

#[test]
fn aim_assist_prefers_the_way_that_the_player_points() {
    for (way, wounds) in [(Vec3::X, [1, 0]), (Vec3::NEG_X, [0, 1])] {
        let mut scene = Scenario::flat().with_enemy(BLADE, Vec3::X * 4.0).with_enemy(BLADE, Vec3::NEG_X * 2.0);
        scene.hold(Input::toward(way).with(Button::Strike), 20);
        assert_eq!([1, 2].map(|fighter| scene.wounds(fighter)), wounds);
    }
}

#[test]
fn no_lunge_carries_the_hero_off_a_cliff() {
    for edge in [0.1, 0.5, 1.0, 2.0] {
        let beyond = block(Vec3::new(-2.0, -9.0, -4.5), Vec3::new(2.0, 0.0, -30.0));
        let alone = Scenario::new([ledge(edge), beyond], Vec3::ZERO);
        for mut scene in [alone.clone(), alone.with_enemy(HEAVY, AHEAD * 5.3)] {
            mash(&mut scene, STRIKE, 2 * SECOND);
            assert!(scene.is_grounded() && scene.feet().z > -edge, "{edge} m from the edge: {}", scene.feet());
        }
    }
}

#[test]
fn a_dodge_rolls_the_way_that_the_player_points_and_then_rests() {
    let mut scene = Scenario::flat();
    scene.hold(Input::toward(Vec3::X).with(Button::Duck), 1).hold(IDLE, DODGE.length - 1);
    assert!(across(Vec3::X * DODGE.speed * DODGE.length as f32 * TICK, scene.feet()).length() < 0.01);
    let mut scene = Scenario::flat();
    scene.hold(DUCK, 1).hold(IDLE, DODGE.length - 3).hold(DUCK, 1).hold(IDLE, SECOND);
    assert_eq!(scene.times(|event| *event == Event::Dodge), [1, 1 + DODGE.length + DODGE.rest]);
}

#[test]
fn mashing_the_dodge_rolls_again_and_again() {
    let mut scene = Scenario::flat();
    mash(&mut scene, DUCK, 3 * (DODGE.length + DODGE.rest));
    assert_eq!(scene.count(Event::Dodge), 3);
}

#[test]
fn nothing_hurts_during_a_dodge() {
    for lead in 0..DODGE.length + 4 {
        // A low wall keeps the roll within the blow.
        let mut scene =
            Scenario::new([floor(), wall(0.4, 0.5)], Vec3::ZERO).with_enemy(BLADE, AHEAD * 2.0 + Vec3::Y * 0.5);
        scene.combat.fighters[1].begin(Action::Attack(Slash));
        scene.hold(IDLE, Slash.midpoint() - 1 - lead).hold(FORWARD.with(Button::Duck), 1).hold(IDLE, SECOND);
        assert_eq!(scene.wounds(0) == 0, lead + 1 < DODGE.length, "{lead} ticks before the blow");
    }
}

#[test]
fn a_dodge_cuts_an_attack_short_and_needs_the_ground() {
    let mut scene = Scenario::flat().with_enemy(BLADE, AHEAD * 2.0);
    assert_eq!(scene.hold(STRIKE, 3).hold(FORWARD.with(Button::Duck), 30).wounds(1), 0);
    assert_eq!((scene.count(Event::Dodge), Scenario::sky().hold(DUCK, 30).count(Event::Dodge)), (1, 0));
}

#[test]
fn only_a_roll_gets_through_an_enemy() {
    let mut scene = Scenario::new([floor()], Vec3::ZERO).with_enemy(HEAVY, AHEAD * 2.0);
    scene.bodies.clear();
    let gap = across(scene.hold(FORWARD, SECOND).feet(), AHEAD * 2.0).length() - HERO.body.radius - HEAVY.body.radius;
    assert!(scene.feet().z > -2.0 && gap > -0.2, "{gap} m apart");
    assert!(scene.hold(FORWARD.with(Button::Duck), DODGE.length).feet().z < -3.5);
}
