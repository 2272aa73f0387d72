//! Walls: glancing touches, hard hits, and scrambling over.

use crate::build::*;
use glam::Vec3;
use headwater::sim::combat::tuning::{BLADE, HERO};
use headwater::sim::{Button, Input};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent};
use headwater::stages::highlands::sim::tuning::{BUMP, GLIDE, JUMP, RUN};

fn is_bump(event: &Event) -> bool {
    matches!(event, Event::Bump { .. })
}

/// The hero a tick from a wall, on the ground and in the air.
fn about_to_hit(velocity: Vec3) -> [Scenario; 2] {
    let wall = wall(HERO.body.radius + SKIN + 0.01, 50.0);
    [vec![wall, floor()], vec![wall]].map(|shapes| Scenario::new(shapes, Vec3::ZERO).moving(velocity))
}

#[test]
fn a_glancing_touch_keeps_the_speed_along_the_wall() {
    for (speed, degrees) in [(10.0, 20.0), (10.0, 45.0), (10.0, -80.0), (20.0, 60.0), (30.0, 75.0)] {
        for mut scene in about_to_hit(bearing(degrees) * speed) {
            let velocity = scene.hold(Input::toward(bearing(degrees)), 1).hero.body.velocity;
            assert_near(velocity.x, bearing(degrees).x * speed, 0.02 * speed);
            assert_near(velocity.z, 0.0, 1e-3);
            assert_eq!(scene.hero.body.stagger, 0);
        }
    }
}

#[test]
fn a_hard_hit_rebounds_and_staggers() {
    for (speed, degrees) in [(BUMP.hard + 0.5, 0.0), (20.0, 40.0), (40.0, -10.0)] {
        let before = bearing(degrees) * speed;
        for mut scene in about_to_hit(before) {
            let after = scene.hold(Input::toward(bearing(degrees)), 1).hero.body.velocity;
            assert!(after.distance(before.with_z(-BUMP.rebound * before.z)) < 0.02 * speed, "{before} became {after}");
            assert_eq!((scene.count(Event::Stumble), scene.times(is_bump).len()), (1, 1));
            let mut left_alone = scene.clone();
            let all = Input(FORWARD.0 | LEAP.0 | STRIKE.0);
            assert_eq!(scene.hold(all, BUMP.stagger).feet(), left_alone.hold(IDLE, BUMP.stagger).feet());
            assert_ne!(scene.hold(FORWARD, 1).feet(), left_alone.hold(IDLE, 1).feet());
        }
    }
}

#[test]
fn running_or_rolling_into_a_wall_is_one_bump_and_no_stagger() {
    for word in [FORWARD, FORWARD.with(Button::Duck)] {
        let mut scene = Scenario::new([floor(), wall(2.0, 9.0)], Vec3::ZERO).moving(AHEAD * RUN.top_speed());
        scene.hold(word, SECOND);
        assert_eq!((scene.times(is_bump).len(), scene.count(Event::Stumble)), (1, 0), "{word:x?}");
    }
}

#[test]
fn a_lunge_into_a_wall_does_not_stagger() {
    let mut scene = Scenario::new([floor(), wall(1.5, 0.8)], Vec3::ZERO).with_enemy(BLADE, AHEAD * 5.0 + Vec3::Y * 0.8);
    assert_eq!(scene.hold(STRIKE, 30).count(Event::Stumble), 0);
}

#[test]
fn a_glide_collapses_head_on_and_skims_along_otherwise() {
    for degrees in [0.0, 20.0, -40.0, 48.0, -60.0, 80.0] {
        let mut scene = Scenario::new([wall(1.5, 50.0)], Vec3::ZERO).moving(bearing(degrees) * GLIDE.cruise);
        scene.hold_until(LEAP, |scene| scene.hero.body.velocity.z > -1e-3 || scene.feet().z < -1.1299);
        let is_head_on = bearing(degrees).dot(AHEAD) >= BUMP.head_on;
        assert_eq!(
            scene.hold(LEAP, 1).count(Event::Own(HighlandsEvent::Collapse)),
            usize::from(is_head_on),
            "{degrees} degrees"
        );
        match scene.hero.body.wing {
            Some(wing) => assert!(
                !is_head_on && (wing.way * wing.speed).distance(Vec3::X * bearing(degrees).x * GLIDE.cruise) < 0.6
            ),
            None => assert!(is_head_on && scene.hero.body.velocity.z > 0.0),
        }
    }
}

#[test]
fn a_collapsed_wing_opens_again_after_the_stagger() {
    let mut scene = Scenario::new([wall(1.5, 50.0)], Vec3::ZERO).moving(AHEAD * GLIDE.cruise);
    scene.hold_until(LEAP, |scene| scene.count(Event::Own(HighlandsEvent::Collapse)) == 1);
    assert_eq!(scene.hold_until(LEAP, |scene| scene.hero.body.wing.is_some()), BUMP.stagger + 1);
}

#[test]
fn a_ledge_that_was_just_missed_is_scrambled_on_to() {
    let gap = HERO.body.radius + SKIN + 0.01;
    for word in [FORWARD, FORWARD.with(Button::Jump)] {
        for top in [0.3, 0.6, 0.9, JUMP.scramble - 0.05, JUMP.scramble + 0.1] {
            let mut scene = Scenario::new([wall(gap, top)], Vec3::ZERO).moving(AHEAD * RUN.top_speed());
            let is_up = scene.hold(word, SECOND).feet().y > top;
            let is_low = top < JUMP.scramble;
            assert_eq!(
                (is_up, scene.count(Event::Own(HighlandsEvent::Scramble))),
                (is_low, usize::from(is_low)),
                "{top} m"
            );
        }
    }
}

#[test]
fn there_is_no_scramble_unless_the_player_leans_into_the_ledge() {
    let mut scene = Scenario::new([wall(0.4, 0.8)], Vec3::ZERO).moving(AHEAD * 8.0);
    assert!(scene.hold(IDLE, SECOND).feet().y < -5.0);
}
