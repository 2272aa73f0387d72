//! No motion through random clutter ends inside anything, as judged by parry.

use crate::geometry::{oracle_gap, seeded, shape, vector};
use glam::Vec3;
use headwater::math::Bounds;
use headwater::sim::TICK;
use headwater::sim::motion::scene::COLLIDER;
use headwater::sim::motion::{Collider, Gait, MAX_PASSES, Move, Outcome, Shape, Walker, World};
use proptest::collection::vec;
use proptest::prelude::*;

/// The shapes that leave the start free, over a floor.
fn clutter(shapes: Vec<Shape>, collider: &Collider) -> World {
    let mut world = World::default();
    world.insert(Shape::Box(Bounds::around(Vec3::NEG_Y * 3.0, Vec3::new(200.0, 1.0, 200.0))));
    for shape in shapes.into_iter().filter(|shape| oracle_gap(shape, collider, Vec3::ZERO) > 0.0) {
        world.insert(shape);
    }
    world
}

fn least_gap(world: &World, collider: &Collider, feet: Vec3) -> f32 {
    // The oracle measures a capsule thinner by a centimetre, as it reports any overlap as zero.
    let thin = Collider { radius: collider.radius - 0.01, height: collider.height - 0.02, skin: 0.0 };
    let near = world.solids().filter(|solid| solid.shape.bounds().touches(&collider.bounds_at(feet)));
    near.map(|solid| oracle_gap(&solid.shape, &thin, feet + Vec3::Y * 0.01) - 0.01).fold(1.0, f32::min)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_walker_never_ends_inside_anything(
        shapes in vec(shape(), 10..50),
        legs in vec((vector(14.0), any::<bool>()), 12),
    ) {
        let world = clutter(shapes, &COLLIDER);
        let mut walker = Walker::new(COLLIDER, Gait::new(45.0, 0.35), Vec3::ZERO, &world);
        for (wish, jump) in legs {
            let velocity = wish - walker.feet * 2.0;
            for _ in 0..12 {
                if jump && walker.ground.supports() {
                    walker.jump(8.0, &world);
                }
                let stride = walker.stride(&world, velocity, 25.0, TICK);
                prop_assert!(!stride.crushed && stride.passes < MAX_PASSES);
                prop_assert!(least_gap(&world, &COLLIDER, walker.feet) > -1e-3);
            }
        }
    }

    #[test]
    fn a_swimmer_never_ends_inside_anything(shapes in vec(shape(), 10..50), motions in vec(vector(3.0), 40)) {
        let collider = Collider::sphere(0.3, 0.02);
        let world = clutter(shapes, &collider);
        let mut from = Vec3::ZERO;
        for wish in motions {
            let slid = world.slide(&Move { collider, from, motion: wish - from * 0.5, elapsed: 0.0, floor_y: None });
            prop_assert_eq!(slid.outcome, Outcome::Clear);
            for share in [0.25, 0.5, 0.75, 1.0] {
                prop_assert!(least_gap(&world, &collider, from.lerp(slid.feet, share)) > -1e-3);
            }
            from = slid.feet;
        }
    }
}
