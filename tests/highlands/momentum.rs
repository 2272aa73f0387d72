//! Graded landings, kicks, blooms, rings, rivers of wind and streams.

use crate::build::*;
use glam::{Vec3, vec3};
use headwater::math::Spline;
use headwater::sim::motion::Shape;
use headwater::sim::{Button, Input};
use headwater::stages::highlands::sim::events::{
    Event,
    HighlandsEvent::{self, Kick, Landing, Wind},
};
use headwater::stages::highlands::sim::land::Span;
use headwater::stages::highlands::sim::tuning::*;
use headwater::stages::highlands::sim::{Bloom, Flow, Ring};

const SOAR: Input = FORWARD.with(Button::Jump);

fn grades(scene: &Scenario) -> [usize; 2] {
    [true, false].map(|perfect| scene.count(Event::Own(Landing { perfect })))
}

/// The hero just after coming down on a slope that falls ahead by `degrees`, at `speed`, and `steepness` degrees down.
fn landing(degrees: f32, speed: f32, steepness: f32) -> Scenario {
    let mut scene = Scenario::new(slope(degrees, -AHEAD), Vec3::Y * 30.0);
    scene.hold(IDLE, LANDING.airtime);
    scene.hero.body.walker.feet = Vec3::Y * 0.1;
    let mut scene = scene.moving((AHEAD - Vec3::Y * tan(steepness)).normalize() * speed);
    scene.hold_until(IDLE, Scenario::is_grounded);
    scene
}

#[test]
fn a_landing_is_graded_by_how_well_it_fits_a_downward_slope() {
    for (degrees, steepness, wanted) in
        [(20.0, 35.0, [1, 0]), (20.0, 55.0, [0, 1]), (20.0, 70.0, [0, 0]), (0.0, 15.0, [0, 0]), (-15.0, 10.0, [0, 0])]
    {
        let scene = landing(degrees, 20.0, steepness);
        assert_eq!(grades(&scene), wanted, "{steepness} degrees on to {degrees}");
        let plain = 20.0 * libm::cosf(steepness.to_radians());
        let speed = wanted.iter().position(|count| *count == 1).map_or(plain, |grade| 20.0 + LANDING.bonus[grade]);
        assert_near(scene.speed(), speed, 1.0);
    }
    assert_near(landing(25.0, 31.0, 35.0).speed(), TOP_MOMENTUM, 0.01);
}

#[test]
fn neither_a_bump_nor_the_lip_of_a_ledge_is_graded() {
    let mut bump = Scenario::new(slope(20.0, -AHEAD), Vec3::Y * 0.1).moving(AHEAD * 10.0);
    assert_eq!(grades(bump.hold(FORWARD, SECOND)), [0, 0]);
    for tenths in 0..12u8 {
        let mut scene = Scenario::new([ledge(4.0 + 0.1 * f32::from(tenths))], Vec3::Y * 3.0).moving(AHEAD * 10.0);
        assert_eq!(grades(scene.hold(FORWARD, SECOND)), [0, 0]);
    }
}

#[test]
fn a_dive_lands_in_a_slide_whose_speed_a_jump_takes_back_on_to_the_wing() {
    let hill = sheet(Vec3::ZERO, Vec3::X * 30.0, (AHEAD - Vec3::Y * tan(20.0)) * 30.0);
    let mut scene = Scenario::new(hill, Vec3::Y * 5.0).moving(AHEAD * GLIDE.cruise);
    scene.hold_until(SOAR.with(Button::Duck), Scenario::is_grounded);
    assert!(scene.hold(FORWARD.with(Button::Duck), 6).hero.body.is_sliding() && grades(&scene) == [1, 0]);
    scene.hold_until(SOAR, |scene| scene.hero.body.wing.is_some());
    assert!(scene.speed() > 1.5 * GLIDE.cruise, "{}", scene.speed());
}

fn highest(scene: &mut Scenario, ticks: u32, word: impl Fn(&Scenario) -> Input) -> f32 {
    (0..ticks).map(|_| scene.hold(word(scene), 1).feet().y).fold(f32::MIN, f32::max)
}

/// Jump is pressed afresh at the top of each rise.
fn kicking(scene: &Scenario, way: Vec3) -> Input {
    let is_let_go = scene.hero.body.walker.rise < 1.0 && scene.now.is_multiple_of(2);
    if is_let_go { Input::toward(way) } else { Input::toward(way).with(Button::Jump) }
}

#[test]
fn one_wall_gives_one_kick_and_two_that_face_each_other_can_be_climbed() {
    let mut one = Scenario::new([floor(), wall(1.0, 60.0)], Vec3::ZERO);
    assert_near(highest(&mut one, 4 * SECOND, |scene| kicking(scene, AHEAD)), 2.0 * JUMP.height(), 0.1);
    let behind = block(vec3(-9.0, 0.0, 3.0), vec3(9.0, 60.0, 9.0));
    let mut two = Scenario::new([floor(), wall(1.0, 60.0), behind], Vec3::ZERO);
    let across = |scene: &Scenario| if scene.count(Event::Own(Kick)).is_multiple_of(2) { AHEAD } else { -AHEAD };
    assert!(highest(&mut two, 4 * SECOND, |scene| kicking(scene, across(scene))) > 6.0 * JUMP.height());
}

#[test]
fn a_kick_keeps_the_speed_along_the_wall_and_a_low_wall_is_not_kicked() {
    for (top, kicks) in [(9.0, 1), (KICK.height - 0.1, 0)] {
        let mut scene = Scenario::new([wall(0.9, top)], Vec3::ZERO).moving(Vec3::X * 14.0);
        let velocity = scene.hold(LEAP, 1).hero.body.velocity;
        assert_eq!(scene.count(Event::Own(Kick)), kicks);
        assert!(kicks == 0 || velocity.distance(vec3(14.0 + KICK.gain, 0.0, KICK.push)) < 0.2, "{velocity}");
    }
}

#[test]
fn a_bloom_throws_as_high_whether_or_not_jump_is_held() {
    for word in [FORWARD, SOAR] {
        let mut scene = Scenario::flat();
        scene.aids.blooms.push(Bloom { at: AHEAD * 8.0, size: 1.0 });
        scene.hold_until(FORWARD, |scene| scene.hero.body.walker.rise > 0.0);
        assert_near(highest(&mut scene, SECOND, |_| word), BLOOM_SPEED * BLOOM_SPEED / (2.0 * JUMP.held_gravity), 0.2);
    }
}

#[test]
fn a_ring_speeds_a_wing_once_and_one_that_is_missed_does_nothing() {
    for (aside, boosts) in [(RING_RADIUS - 0.5, 1), (RING_RADIUS + 0.1, 0)] {
        let (mut scene, at) = (Scenario::sky().moving(AHEAD * GLIDE.cruise), vec3(aside, 0.8, -6.0));
        scene.aids.rings.push(Ring { at, way: AHEAD });
        let speed = (0..SECOND).map(|_| scene.hold(LEAP, 1).speed()).fold(0.0, f32::max);
        assert_eq!(scene.count(Event::Own(HighlandsEvent::Ring { at })), boosts);
        assert_near(speed, if boosts == 1 { RING_BOOST[1] } else { GLIDE.cruise }, 1.0);
    }
}

fn winding(radius: f32, rise: f32) -> Flow {
    let knots = [Vec3::Z * 5.0, vec3(12.0, rise / 3.0, -40.0), vec3(-12.0, rise / 1.5, -80.0), vec3(0.0, rise, -120.0)];
    Flow::along(&Spline::smoothly_through(&knots), radius, 24.0)
}

const STICKS: [Input; 5] = [IDLE, FORWARD, Input::axes(-127, 0), Input::axes(127, 0), Input::axes(0, -127)];

#[test]
fn a_wind_carries_a_wing_to_its_end_wherever_the_stick_points_until_it_is_let_go_or_dived_from() {
    let mut start = Scenario::sky().moving(AHEAD * GLIDE.cruise);
    start.aids.winds.push(winding(6.0, 30.0));
    start.hold(LEAP, 2);
    for stick in STICKS {
        let mut scene = start.clone();
        scene.hold_until(stick.with(Button::Jump), |scene| scene.hero.body.wing.is_some_and(|wing| !wing.is_borne));
        assert!(scene.feet().distance(vec3(0.0, 29.0, -120.0)) < 5.0, "{stick:?}: {}", scene.feet());
    }
    for word in [FORWARD, SOAR.with(Button::Duck)] {
        assert!(start.clone().hold(word, 3 * SECOND).feet().y < -10.0);
    }
}

#[test]
fn a_wind_sweeps_aside_a_wing_that_crosses_it() {
    let mut scene = Scenario::sky().moving(AHEAD * GLIDE.cruise);
    scene.aids.winds.push(Flow::along(
        &Spline::smoothly_through(&[vec3(-30.0, 0.0, -12.0), vec3(30.0, 0.0, -12.0)]),
        6.0,
        20.0,
    ));
    let feet = scene.hold(SOAR, 2 * SECOND).feet();
    assert!((6.0..12.0).contains(&feet.x) && feet.z < -20.0 && scene.count(Event::Own(Wind)) == 0, "{feet}");
}

#[test]
fn a_stream_keeps_a_surfer_who_steers_or_jumps_and_a_tuck_is_quicker() {
    let stream = winding(3.2, -8.0);
    let surface = Span { points: stream.points.clone(), width: 6.4 };
    let mut start = Scenario::new(surface.deck().into_iter().flat_map(Shape::quad), stream.points[1] + Vec3::Y * 0.1);
    start.aids.streams.push(stream);
    start.hold(IDLE, 10);
    let ticks = |word: Input, jumps: bool| {
        let mut scene = start.clone();
        while scene.feet().z > -110.0 {
            scene.hold(if jumps && scene.now % 70 < 40 { word.with(Button::Jump) } else { word }, 1);
            assert!(scene.hero.body.is_surfing, "{word:?} fell off at {}", scene.feet());
        }
        scene.now
    };
    assert!(STICKS.into_iter().all(|stick| ticks(stick, true) < 7 * SECOND));
    assert!(ticks(FORWARD.with(Button::Duck), false) * 100 < ticks(FORWARD, false) * 88);
}
