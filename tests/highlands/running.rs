//! Running, jumping and riding stones.

use crate::build::*;
use glam::{Vec3, vec3};
use headwater::math::across;
use headwater::sim::{Button, Input, TICK};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent};
use headwater::stages::highlands::sim::tuning::{JUMP, RUN, SLIDE, STEP};

#[test]
fn a_run_gathers_speed_until_its_drag_balances_it_in_any_direction() {
    for degrees in [0.0, 45.0, 100.0, 200.0] {
        let (mut scene, word) = (Scenario::flat(), Input::toward(bearing(degrees)));
        assert_near(scene.hold(word, 10).speed(), RUN.top_speed() * (1.0 - left_by(RUN.drag, 10)), 0.05);
        assert_near(scene.hold(word, 2 * SECOND).speed(), RUN.top_speed(), 0.05);
        assert!(scene.own().facing.dot(bearing(degrees)) > 0.999);
    }
}

#[test]
fn half_a_lean_is_half_the_speed_and_a_square_corner_is_no_more_than_all() {
    assert_near(Scenario::flat().hold(Input::axes(0, 64), 2 * SECOND).speed(), RUN.top_speed() / 2.0, 0.1);
    assert_near(Scenario::flat().hold(Input::axes(-128, -128), 2 * SECOND).speed(), RUN.top_speed(), 0.01);
}

#[test]
fn with_no_input_the_hero_coasts_under_a_lower_drag_and_then_stops_dead() {
    let (speed, mut scene) = (RUN.top_speed(), Scenario::flat().moving(AHEAD * RUN.top_speed()));
    assert_near(scene.hold(IDLE, 1).speed(), speed * left_by(RUN.coasting_drag, 1) - RUN.friction * TICK, 1e-4);
    // Under a drag k and a friction f, it stops after ln(1 + k v / f) / k seconds.
    let seconds = libm::logf(1.0 + RUN.coasting_drag * speed / RUN.friction) / RUN.coasting_drag;
    assert_near(scene.hold_until(IDLE, |scene| scene.speed() == 0.0) as f32 * TICK, seconds, 3.0 * TICK);
    assert_near(-scene.feet().z, (speed - RUN.friction * seconds) / RUN.coasting_drag, 0.2);
    assert!(-scene.feet().z > speed / RUN.drag, "the drag of a run would have stopped it sooner");
}

#[test]
fn the_air_has_its_own_drag() {
    assert_near(
        Scenario::sky().moving(AHEAD * 9.0).hold(IDLE, SECOND).speed(),
        9.0 * left_by(RUN.air_drag, SECOND),
        1e-3,
    );
}

#[test]
fn steering_in_the_air_is_weaker_and_never_beats_a_run() {
    let mut scene = Scenario::sky();
    assert_near(scene.hold(FORWARD, 6).speed(), RUN.acceleration[1] * 6.0 * TICK, 0.05);
    assert_near(scene.hold(FORWARD, SECOND).speed(), RUN.top_speed() * left_by(RUN.air_drag, 1), 1e-3);
}

#[test]
fn speed_beyond_a_run_fades_slowly_while_the_input_goes_along() {
    let mut scene = Scenario::flat().moving(AHEAD * (RUN.top_speed() + 8.0));
    assert_near(scene.hold(FORWARD, SECOND).speed(), RUN.top_speed() + 8.0 * left_by(RUN.momentum_drag, SECOND), 0.01);
}

#[test]
fn a_held_slide_keeps_its_speed_until_it_is_too_slow() {
    let mut scene = Scenario::flat().moving(AHEAD * 16.0);
    scene.hero.body.is_skidding = true;
    assert_near(scene.hold(DUCK, SECOND).speed(), 16.0 * left_by(SLIDE.drag, SECOND), 0.01);
    scene.hold_until(DUCK, |scene| !scene.hero.body.is_sliding());
    assert_near(scene.speed(), SLIDE.least_speed, 0.7);
}

#[test]
fn a_jump_rises_under_one_gravity_while_held_and_another_once_let_go() {
    for held in [1, 6, 15, 60] {
        let (mut scene, mut apex) = (Scenario::flat(), 0.0_f32);
        for tick in 0..70 {
            apex = apex.max(scene.hold(if tick < held { LEAP } else { IDLE }, 1).feet().y - SKIN);
        }
        let let_go = (JUMP.speed - JUMP.held_gravity * held as f32 * TICK).max(0.0);
        let first = (JUMP.speed * JUMP.speed - let_go * let_go) / (2.0 * JUMP.held_gravity);
        assert_near(apex, first + let_go * let_go / (2.0 * JUMP.gravity), 0.01);
        let landed = |event: &Event| matches!(event, Event::Land { speed } if (speed - (2.0 * JUMP.gravity * apex).sqrt()).abs() < 0.6);
        assert_eq!(
            (scene.count(Event::Jump), scene.times(landed).len(), scene.count(Event::Own(HighlandsEvent::Glide))),
            (1, 1, 0)
        );
    }
}

#[test]
fn a_jump_just_after_the_ledge_still_counts() {
    for late in 1..=JUMP.grace + 3 {
        let mut scene = Scenario::new([ledge(5.0)], Vec3::ZERO);
        scene.hold_until(FORWARD, |scene| !scene.is_grounded());
        scene.hold(FORWARD, late - 1).hold(FORWARD.with(Button::Jump), 1);
        assert_eq!(scene.count(Event::Jump), usize::from(late <= JUMP.grace), "{late} ticks late");
    }
}

#[test]
fn a_press_just_before_landing_waits_for_the_ground() {
    let falling = Scenario::new([floor()], Vec3::Y * 1.2);
    let landing = falling.clone().hold_until(IDLE, Scenario::is_grounded);
    for early in 1..=JUMP.buffer + 3 {
        let mut scene = falling.clone();
        scene.hold(IDLE, landing - early).hold(LEAP, 1).hold(IDLE, 20);
        assert_eq!(scene.count(Event::Jump), usize::from(early <= JUMP.buffer), "{early} ticks early");
    }
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    let mut scene = Scenario::flat();
    for _ in 0..10 {
        scene.hold(LEAP, 1).hold(IDLE, 1);
    }
    assert_eq!(scene.count(Event::Jump), 1);
}

#[test]
fn a_step_is_run_over_and_anything_higher_is_not() {
    for (height, is_crossed) in [(0.1, true), (STEP - 0.01, true), (STEP + 0.1, false)] {
        let mut scene = Scenario::new([floor(), wall(4.0, height)], Vec3::ZERO);
        assert_eq!(scene.hold(FORWARD, SECOND).feet().z < -7.0, is_crossed, "a step of {height} m");
    }
}

/// The hero on the middle of a stone.
fn riding(velocity: Vec3) -> Scenario {
    let mut scene = Scenario::new([], Vec3::Y * 0.3);
    scene.world.insert_moving(block(vec3(-2.5, -1.2, -2.5), vec3(2.5, 0.0, 2.5)), velocity);
    scene.hold(IDLE, SECOND);
    scene
}

const DRIFTS: [Vec3; 4] = [vec3(4.0, 0.0, 0.0), vec3(-2.0, 0.8, 2.0), vec3(0.0, -0.8, -3.0), vec3(0.0, 0.8, 0.0)];

#[test]
fn a_stone_carries_the_hero() {
    for velocity in DRIFTS {
        let mut scene = riding(velocity);
        let start = scene.feet();
        assert!(scene.hold(IDLE, 2 * SECOND).feet().distance(start + 2.0 * velocity) < 0.01, "{velocity}");
    }
}

#[test]
fn a_jump_on_a_stone_comes_down_where_it_left() {
    for velocity in DRIFTS {
        let mut scene = riding(velocity);
        let start = scene.feet();
        let slip = across(start + 2.0 * velocity, scene.hold(LEAP, 30).hold(IDLE, 90).feet()).length();
        assert!(scene.is_grounded() && slip < 0.6, "{slip} m out on a stone at {velocity}");
    }
}

#[test]
fn a_stone_pushes_the_hero_on_the_ground_and_in_the_air() {
    for mut scene in [Scenario::flat(), Scenario::sky()] {
        scene.world.insert_moving(block(vec3(-6.0, -40.0, -2.5), vec3(-1.0, 3.0, 2.5)), Vec3::X * 4.0);
        let gap = scene.hold(IDLE, SECOND).feet().x - 3.0 - scene.own().build.body.radius;
        assert!((0.0..0.1).contains(&gap), "{gap} m from its face");
    }
}
