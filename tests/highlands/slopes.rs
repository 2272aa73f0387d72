//! The slope limit, the nine rays, and ledges.

use crate::build::*;
use glam::{Vec3, vec3};
use headwater::math::{across, right_of};
use headwater::sim::{Button, Input};
use headwater::stages::highlands::sim::Slip;
use headwater::stages::highlands::sim::events::Event;
use headwater::stages::highlands::sim::tuning::{FEELERS, JUMP, KICK, RUN, SLIDE, SLIDE_LIMIT, SLOPE_LIMIT};

/// Each angle facing many ways: along the rays, half way between two, and neither.
fn slopes(angles: &[f32]) -> impl Iterator<Item = (f32, Vec3)> {
    let ways = [0.0, 10.0, 22.5, 45.0, 67.5, 90.0, 147.0, 202.5, 300.0].map(bearing);
    angles.iter().flat_map(move |&degrees| ways.map(|uphill| (degrees, uphill)))
}

const GENTLE: [f32; 5] = [0.0, 10.0, 20.0, 28.0, SLOPE_LIMIT - 0.5];
const STEEP: [f32; 9] = [SLOPE_LIMIT + 0.5, 36.0, 40.0, SLIDE_LIMIT - 0.5, 55.0, 60.0, 66.0, 72.0, 80.0];

#[test]
fn the_rays_are_one_in_the_centre_and_a_ring_on_the_axes_and_diagonals() {
    let scene = Scenario::flat();
    let rays = scene.hero.body.feelers(&scene.world).rays;
    let ring = (0..8u8).map(|i| bearing(45.0 * f32::from(i)) * FEELERS.ring);
    for place in ring.chain([Vec3::ZERO]) {
        assert!(rays.iter().any(|[from, to]| across(*from, *to) == Vec3::ZERO && to.distance(place) < 1e-4), "{place}");
    }
}

#[test]
fn the_hero_stands_still_on_any_slope_under_the_limit() {
    for (degrees, uphill) in slopes(&GENTLE) {
        let mut scene = Scenario::on_slope(degrees, uphill);
        assert!(scene.feet().distance(scene.hold(IDLE, SECOND).feet()) < 0.005, "{degrees} degrees to {uphill}");
        assert_eq!(scene.count(Event::Slide), 0);
    }
}

#[test]
fn a_run_is_slower_up_such_a_slope_and_quicker_down_it_and_keeps_to_the_ground() {
    for ((degrees, uphill), side) in slopes(&GENTLE).flat_map(|slope| [(slope, 1.0), (slope, -1.0)]) {
        let mut scene = Scenario::on_slope(degrees, uphill).moving(uphill * side * RUN.top_speed());
        let word = Input::toward(uphill * side);
        assert!((0..3 * SECOND).all(|_| scene.hold(word, 1).is_grounded()), "{degrees} degrees to {uphill}");
        let pull = RUN.slope_pull * JUMP.gravity * libm::sinf(2.0 * degrees.to_radians()) / 2.0;
        let gain = (word.way().length() - 1.0) * RUN.acceleration[0] - side * pull;
        let drag = if gain < 0.0 { RUN.drag } else { RUN.momentum_drag };
        assert_near(scene.speed(), RUN.top_speed() + gain / drag * (1.0 - left_by(drag, 3 * SECOND)), 0.05);
    }
}

#[test]
fn past_the_limit_the_hero_slides_straight_downhill() {
    for (degrees, uphill) in slopes(&STEEP[..4]) {
        let mut scene = Scenario::on_slope(degrees, uphill);
        let moved = across(Vec3::ZERO, scene.hold(IDLE, 2 * SECOND).feet());
        assert!(moved.normalize().dot(uphill) < -0.995, "{degrees} degrees to {uphill}: {moved}");
        assert_near(scene.speed(), SLIDE.push / SLIDE.drag * (1.0 - left_by(SLIDE.drag, 2 * SECOND)), 0.5);
        assert_eq!((scene.hero.body.is_sliding(), scene.story.len()), (true, 1), "{degrees}: {:?}", scene.story);
    }
}

#[test]
fn the_rays_never_push_uphill_however_steep_it_is() {
    for (degrees, uphill) in slopes(&STEEP) {
        let mut scene = Scenario::on_slope(degrees, uphill);
        for _ in 0..SECOND {
            if let Some(Slip::Slope(way) | Slip::Edge(way)) = scene.hold(IDLE, 1).hero.body.slip {
                assert!(way.dot(uphill) < -0.9, "{degrees} degrees to {uphill}: pushed to {way}");
            }
        }
        assert!(scene.feet().y < -3.0, "{degrees} degrees to {uphill}");
    }
}

#[test]
fn a_slide_is_steered_across_the_slope() {
    let mut scene = Scenario::on_slope(36.0, -AHEAD);
    let across = scene.hold(Input::axes(127, 0), 30).hero.body.velocity.x;
    assert_near(across, SLIDE.steering / SLIDE.drag * (1.0 - left_by(SLIDE.drag, 30)), 0.5);
}

#[test]
fn no_running_jumping_dodging_or_lunging_climbs_a_steep_slope() {
    let tricks = [(0, 1), (LEAP.0, 2), (LEAP.0, 50), (DUCK.0, 4), (STRIKE.0, 4), (LEAP.0 | DUCK.0, 6)];
    let best_jump = JUMP.speed * JUMP.speed / (2.0 * JUMP.held_gravity);
    for (degrees, uphill) in slopes(&STEEP) {
        for ((buttons, period), slant) in tricks.into_iter().flat_map(|trick| [(trick, 0.0), (trick, 0.8)]) {
            let mut scene = Scenario::new(slope(degrees, uphill).into_iter().chain([floor()]), -uphill * 3.0);
            let word = Input::toward((uphill + right_of(uphill) * slant).normalize());
            for tick in 1..4 * SECOND {
                let height = scene.hold(Input(word.0 | if tick % period == 0 { 0 } else { buttons }), 1).feet().y;
                // A wall can be kicked, once.
                let jumps = if buttons & LEAP.0 == 0 { 0.0 } else { 1.0 + f32::from(-bearing(degrees).z < KICK.lean) };
                let most = jumps * best_jump + 0.4;
                assert!(height < most, "{height} m up {degrees} degrees to {uphill}, by {buttons:x} each {period}");
            }
        }
    }
}

#[test]
fn jumping_back_up_from_a_slide_loses_height() {
    for (degrees, uphill) in slopes(&STEEP[..4]) {
        let (mut scene, word) = (Scenario::on_slope(degrees, uphill), Input::toward(uphill));
        let mut heights = vec![scene.feet().y];
        while heights.len() < 4 {
            let is_rising = scene.hero.body.walker.rise > 0.0;
            scene.tick(if is_rising || scene.now.is_multiple_of(2) { word.with(Button::Jump) } else { word });
            heights.extend((scene.story.last() == Some(&(Event::Jump, scene.now))).then(|| scene.feet().y));
            assert!(scene.now < 10 * SECOND, "it cannot jump off {degrees} degrees");
        }
        assert!(heights.is_sorted_by(|a, b| a > b), "{degrees} degrees to {uphill}: {heights:?}");
    }
}

/// The hero, with its middle this far past the edge of a cliff that faces `out`, and juts `lean` metres in ten down.
fn overhanging(metres: f32, out: Vec3, lean: f32) -> Scenario {
    let top = sheet(-out * (metres + 10.0), out * 10.0, right_of(out) * 10.0);
    let down = Vec3::NEG_Y * 10.0 + out * lean;
    let face = sheet(-out * metres + down, down, right_of(out) * 10.0);
    Scenario::new([top, face].concat(), Vec3::ZERO)
}

#[test]
fn toes_over_a_ledge_are_safe() {
    for (metres, out) in slopes(&[-0.5, -0.4, -0.3, -0.2, -0.1, -0.01]) {
        let mut scene = overhanging(metres, out, 0.0);
        assert!(scene.feet().distance(scene.hold(IDLE, SECOND).feet()) < 1e-3, "{metres} m to {out}");
    }
}

#[test]
fn with_its_centre_over_the_drop_the_hero_slips_off() {
    for (metres, out) in slopes(&[0.01, 0.05, 0.1, 0.2, 0.3]) {
        let feet = overhanging(metres, out, 0.0).hold(IDLE, 2 * SECOND).feet();
        assert!(feet.y < -3.0 && feet.dot(out) > 0.0, "{metres} m to {out}: at {feet}");
    }
}

#[test]
fn a_slip_can_be_fought_by_running_back() {
    for ((metres, out), lean) in slopes(&[0.02, 0.05, 0.1]).flat_map(|edge| [(edge, 0.0), (edge, 1.0), (edge, 4.0)]) {
        assert_near(overhanging(metres, out, lean).hold(Input::toward(-out), 30).feet().y, SKIN, 0.005);
    }
}

#[test]
fn the_centre_ray_holds_the_hero_on_a_post_and_beside_a_wall() {
    let post = block(vec3(-0.1, -9.0, -0.1), vec3(0.6, 0.0, 0.1));
    for shapes in [vec![post], vec![floor(), wall(0.38, 0.6)], vec![floor(), wall(0.38, 9.0)]] {
        let mut scene = Scenario::new(shapes, Vec3::ZERO);
        assert!(scene.feet().distance(scene.hold(IDLE, SECOND).feet()) < 1e-3);
    }
}
