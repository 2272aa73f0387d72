//! Distances, rays and the broad phase.

use glam::Vec3;
use headwater::math::Bounds;
use headwater::sim::motion::scene::COLLIDER;
use headwater::sim::motion::{Collider, Move, Shape, Triangle, World};
use parry3d::math::{Pose, Vector};
use parry3d::query::Ray;
use parry3d::shape::SharedShape;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() }
}

pub fn vector(reach: f32) -> impl Strategy<Value = Vec3> {
    [-reach..reach, -reach..reach, -reach..reach].prop_map(Vec3::from)
}

pub fn shape() -> impl Strategy<Value = Shape> {
    let triangle = |(at, corners): (Vec3, [Vec3; 3])| Shape::Triangle(Triangle::new(corners.map(|c| at + c)));
    prop_oneof![
        2 => (vector(4.0), vector(2.5)).prop_map(|(at, size)| Shape::Box(Bounds::around(at, size.abs() + 0.01))),
        3 => (vector(4.0), [vector(2.0), vector(2.0), vector(2.0)]).prop_map(triangle),
        1 => vector(4.0).prop_map(|at| COLLIDER.shape_at(at)),
    ]
}

fn to_parry(v: Vec3) -> Vector {
    Vector::new(v.x, v.y, v.z)
}

fn oracle(shape: &Shape) -> (Pose, SharedShape) {
    let (center, half) = (shape.bounds().center(), shape.bounds().size() / 2.0);
    let form = match shape {
        Shape::Box(_) => SharedShape::cuboid(half.x, half.y, half.z),
        Shape::Capsule { axis, radius } => SharedShape::capsule_y(axis.length / 2.0, *radius),
        Shape::Triangle(triangle) => {
            let [a, b, c] = triangle.corners().map(|corner| to_parry(corner - center));
            SharedShape::triangle(a, b, c)
        }
    };
    (Pose::from_translation(to_parry(center)), form)
}

/// Parry's distance between a shape and a collider; zero when they overlap.
pub fn oracle_gap(shape: &Shape, collider: &Collider, feet: Vec3) -> f32 {
    // Parry converges slowly on round shapes, so it is given a capsule's axis instead.
    let core = |shape: &Shape| match shape {
        Shape::Capsule { axis, radius } => {
            let line = SharedShape::segment(Vector::ZERO, Vector::Y * axis.length.max(1e-4));
            ((Pose::from_translation(to_parry(axis.low)), line), *radius)
        }
        _ => (oracle(shape), 0.0),
    };
    let ((a, a_radius), (b, b_radius)) = (core(shape), core(&collider.shape_at(feet)));
    let between = parry3d::query::distance(&a.0, &*a.1, &b.0, &*b.1).unwrap().distance;
    (between - a_radius - b_radius).max(0.0)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn gaps_agree_with_parry(shape in shape(), feet in vector(3.0)) {
        let gap = shape.separation(&COLLIDER, feet).gap.max(0.0);
        prop_assert!((gap - oracle_gap(&shape, &COLLIDER, feet)).abs() < 5e-3);
    }

    #[test]
    fn rays_agree_with_parry(shape in shape(), origin in vector(6.0), aim in vector(0.5)) {
        let direction = (shape.bounds().center() + aim - origin).normalize();
        let (pose, form) = oracle(&shape);
        let expected = form.cast_ray(&pose, &Ray::new(to_parry(origin), to_parry(direction)), 50.0, true);
        let mut world = World::default();
        world.insert(shape);
        match (world.ray(origin, direction, 50.0), expected.filter(|distance| *distance > 0.0)) {
            (Some(hit), Some(distance)) => prop_assert!((hit.distance - distance).abs() < 1e-2),
            (hit, distance) => prop_assert_eq!(hit.is_some(), distance.is_some()),
        }
    }
}

#[test]
fn a_ray_hits_a_character_but_not_from_inside() {
    let mut world = World::default();
    let character = world.insert(COLLIDER.shape_at(Vec3::X * 5.0));
    let hit = world.ray(Vec3::Y, Vec3::X, 10.0).unwrap();
    assert_eq!(hit.solid, character);
    assert!((hit.distance - 4.65).abs() < 1e-4 && hit.normal.abs_diff_eq(Vec3::NEG_X, 1e-4));
    assert!(world.ray(Vec3::Y * 1.9, Vec3::X, 10.0).is_none());
    assert!(world.ray(Vec3::new(5.0, 1.0, 0.0), Vec3::X, 10.0).is_none());
}

#[test]
fn a_character_that_walks_into_another_pushes_it() {
    let mut world = World::default();
    world.insert_moving(COLLIDER.shape_at(Vec3::NEG_X), Vec3::X * 2.0);
    let mut from = Vec3::ZERO;
    for _ in 0..10 {
        world.advance(0.1);
        from = world.slide(&Move { collider: COLLIDER, from, motion: Vec3::ZERO, elapsed: 0.1, floor_y: None }).feet;
    }
    assert!(from.abs_diff_eq(Vec3::X * (1.0 + 2.0 * COLLIDER.radius + COLLIDER.skin), 1e-3), "{from}");
}

#[test]
fn solids_are_found_after_a_shift_and_not_after_removal() {
    let mut world = World::default();
    let slab = world.insert(Shape::Box(Bounds::around(Vec3::new(0.0, 0.0, -1000.0), Vec3::ONE)));
    let below = |world: &World| world.ray(Vec3::Y * 2.0, Vec3::NEG_Y, 5.0).map(|hit| hit.solid);
    assert_eq!(below(&world), None);
    world.shift(Vec3::Z * 1000.0);
    assert_eq!(below(&world), Some(slab));
    world.remove(slab);
    assert_eq!(below(&world), None);
}

#[test]
fn a_bare_move_is_corrected_along_the_normal() {
    let mut world = World::default();
    let corners = [Vec3::new(-9.0, -9.0, -9.0), Vec3::new(-9.0, -9.0, 9.0), Vec3::new(9.0, 9.0, 0.0)];
    world.insert(Shape::Triangle(Triangle::new(corners)));
    let collider = Collider::sphere(0.3, 0.02);
    let from = Vec3::new(-1.0, 1.0, 0.0).normalize() * 0.32 - Vec3::Y * 0.3;
    let slid = world.slide(&Move { collider, from, motion: Vec3::X, elapsed: 0.0, floor_y: None });
    assert!((slid.feet - from).abs_diff_eq(Vec3::new(0.5, 0.5, 0.0), 1e-4));
    assert_eq!(slid.passes, 2);
}
