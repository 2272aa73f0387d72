//! The wing, and updrafts.

use crate::build::*;
use glam::{Vec3, vec3};
use headwater::math::{across, angle_between};
use headwater::sim::{Button, Input, TICK};
use headwater::stages::highlands::sim::events::{Event, HighlandsEvent};
use headwater::stages::highlands::sim::tuning::{GLIDE, JUMP, RUN};
use headwater::stages::highlands::sim::{Aids, Updraft};

const DIVE: Input = LEAP.with(Button::Duck);

fn cruising() -> Scenario {
    let mut scene = Scenario::sky().moving(AHEAD * RUN.top_speed());
    scene.hold(LEAP, 6 * SECOND);
    scene
}

#[test]
fn from_any_start_a_glide_settles_at_its_speed_and_ratio() {
    for velocity in [Vec3::ZERO, AHEAD * 10.0, AHEAD * 30.0, Vec3::NEG_Y * 30.0] {
        let mut scene = Scenario::sky().moving(velocity);
        let from = scene.hold(LEAP, 8 * SECOND).feet();
        let flown = scene.hold(LEAP, 2 * SECOND).feet() - from;
        assert_near(flown.length() / 2.0, GLIDE.cruise, 0.1);
        assert_near(flown.z / flown.y, GLIDE.ratio(), 0.15);
    }
}

#[test]
fn a_jump_held_off_a_cliff_spreads_the_wing_and_letting_go_furls_it() {
    let mut scene = Scenario::new([ledge(1.0)], Vec3::ZERO).moving(AHEAD * RUN.top_speed());
    let ticks = scene.hold_until(FORWARD.with(Button::Jump), |scene| scene.hero.body.wing.is_some());
    assert_near(ticks as f32 * TICK, JUMP.speed / JUMP.held_gravity, 2.0 * TICK);
    assert!(scene.hold(IDLE, 1).hero.body.wing.is_none());
    assert_eq!((scene.count(Event::Own(HighlandsEvent::Glide)), scene.count(Event::Own(HighlandsEvent::Furl))), (1, 1));
}

#[test]
fn a_fresh_press_needs_air_under_the_feet() {
    for (margin, glides) in [(-0.1, 0), (0.1, 1)] {
        let mut scene = Scenario::new([floor()], Vec3::Y * (GLIDE.clearance[0] + margin));
        assert_eq!(scene.hold(LEAP, 5).count(Event::Own(HighlandsEvent::Glide)), glides);
    }
}

#[test]
fn a_glide_lands_running() {
    let mut scene = Scenario::new([floor()], Vec3::Y * 5.0).moving(AHEAD * GLIDE.cruise);
    scene.hold_until(LEAP, Scenario::is_grounded);
    assert!(scene.hold(FORWARD.with(Button::Jump), 2).speed() > RUN.top_speed() && scene.hero.body.wing.is_none());
    assert_eq!(scene.count(Event::Jump), 0);
}

#[test]
fn a_dive_speeds_up_until_drag_balances_gravity() {
    let pull = JUMP.gravity * (libm::sinf(-GLIDE.pitch()[0]) - 1.0 / GLIDE.ratio());
    let wing = cruising().hold(DIVE, 15 * SECOND).hero.body.wing.unwrap();
    assert_near(wing.speed, GLIDE.cruise + (pull / GLIDE.drag).sqrt(), 0.1);
}

#[test]
fn the_speed_of_a_dive_is_traded_for_height() {
    let mut scene = cruising();
    let start = scene.feet().y;
    scene.hold(DIVE, 90).hold_until(LEAP, |scene| scene.hero.body.walker.rise > 0.0);
    let (trough, spare) =
        (scene.feet().y, scene.energy() - scene.feet().y - GLIDE.cruise * GLIDE.cruise / (2.0 * JUMP.gravity));
    scene.hold_until(LEAP, |scene| scene.hero.body.walker.rise < 0.0);
    let climb = scene.feet().y - trough;
    assert!((0.35 * spare..spare).contains(&climb) && scene.feet().y < start, "{climb} m for {spare} m of speed");
}

#[test]
fn the_wing_turns_at_its_own_rate() {
    let way = cruising().hold(Input::axes(127, 0).with(Button::Jump), 20).hero.body.wing.unwrap().way;
    assert_near(angle_between(AHEAD, way), GLIDE.agility[1].to_radians() * 20.0 * TICK, 1e-3);
}

#[test]
fn no_flying_gains_energy_even_by_opening_and_closing_the_wing() {
    for number in 0..300 {
        let mut random = seed(number).stream("words", 0);
        let mut scene =
            Scenario::sky().moving(vec3(random.spread(15.0), random.range(-20.0, 0.0), random.spread(15.0)));
        let mut least = scene.hold(LEAP, 1).energy();
        while scene.now < 10 * SECOND {
            let word = Input(random.whole(0, u32::MAX) & (0xFFFF | DIVE.0));
            for _ in 0..random.pick(&[1, 2, 5, 20, 60]) {
                let energy = scene.hold(word, 1).energy();
                assert!(energy < least + 0.02, "seed {number}: from {least} to {energy} m under {word:x?}");
                least = least.min(energy);
            }
        }
    }
}

#[test]
fn flapping_does_not_beat_a_steady_glide() {
    for (open, shut) in [(1, 1), (5, 1), (10, 3), (30, 10), (60, 30)] {
        let mut scene = Scenario::sky().moving(AHEAD * RUN.top_speed());
        let energy = scene.energy();
        while scene.now < 15 * SECOND {
            scene.hold(FORWARD.with(Button::Jump), open).hold(FORWARD, shut);
        }
        let ratio = scene.feet().z / (scene.feet().y - energy);
        assert!(ratio < GLIDE.ratio(), "{ratio} by {open} open and {shut} shut");
    }
}

#[test]
fn a_furled_wing_still_leaves_the_hero_able_to_steer_and_brake() {
    let mut scene = cruising();
    assert!(scene.hold(Input::axes(127, 0), 30).hero.body.velocity.x > 7.0);
    assert!(scene.hold(Input::axes(-127, 0), 50).hero.body.velocity.x < -5.0);
}

const DRAFT: Updraft = Updraft { top: vec3(0.0, 40.0, -10.0), base: -20.0, radius: 7.0, onward: AHEAD, force: 1.0 };

#[test]
fn an_updraft_lifts_a_wing_to_its_top_and_no_further() {
    let (mut scene, mut highest) = (Scenario::sky().moving(AHEAD * GLIDE.cruise), 0.0_f32);
    scene.aids.updrafts.push(DRAFT);
    for _ in 0..15 * SECOND {
        let inward = across(scene.feet(), DRAFT.top).normalize_or_zero();
        highest = highest.max(scene.hold(Input::toward(inward).with(Button::Jump), 1).feet().y);
    }
    assert_near(highest, DRAFT.top.y - 1.0, 3.0);
    assert!(scene.count(Event::Own(HighlandsEvent::Updraft)) > 0);
}

#[test]
fn an_updraft_does_nothing_to_a_furled_wing_or_one_that_passes_it_by() {
    for (word, aside) in [(FORWARD, 0.0), (LEAP, DRAFT.radius + 1.1)] {
        let mut calm = Scenario::new([], Vec3::X * aside).moving(AHEAD * GLIDE.cruise);
        let mut windy = Scenario { aids: Aids { updrafts: vec![DRAFT], ..Aids::default() }, ..calm.clone() };
        assert_eq!(windy.hold(word, 2 * SECOND).feet(), calm.hold(word, 2 * SECOND).feet());
    }
}

#[test]
fn a_jump_held_in_an_updraft_takes_off_from_the_ground() {
    let mut scene = Scenario {
        aids: Aids { updrafts: vec![DRAFT], ..Aids::default() },
        ..Scenario::new([floor()], DRAFT.top.with_y(0.0))
    };
    assert!(scene.hold(LEAP, 2 * SECOND).feet().y > 15.0);
}

#[test]
fn a_downdraught_presses_a_wing_down() {
    let mut calm = cruising();
    let mut squall = calm.clone();
    squall.aids.updrafts.push(Updraft { top: calm.feet() + AHEAD * 9.0 + Vec3::Y * 20.0, force: -0.4, ..DRAFT });
    let lost = calm.hold(LEAP, 2 * SECOND).feet().y - squall.hold(LEAP, 2 * SECOND).feet().y;
    assert!((5.0..10.0).contains(&lost) && squall.count(Event::Own(HighlandsEvent::Downdraught)) == 1, "{lost} m");
}
