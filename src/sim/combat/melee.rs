//! Whether a blow lands. No weapon has a collider: an angle is checked, and then a line is cast.

use super::Fighter;
use super::tuning::POINT_BLANK;
use crate::math::{across, nearest_on};
use crate::sim::motion::World;
use glam::{Vec2, Vec3};

/// Whether a blow `angle` degrees wide and `reach` metres long would land on `target` now.
pub fn reaches(attacker: &Fighter, target: &Fighter, angle: f32, reach: f32, world: &World) -> bool {
    is_within_angle(attacker, target, angle) && is_in_the_clear(attacker.chest(), target, reach, world)
}

/// The melee arc test, done in plan view so that slopes do not affect it. Any part of the target's width counts.
fn is_within_angle(attacker: &Fighter, target: &Fighter, angle: f32) -> bool {
    let (offset, radius) = (across(attacker.feet, target.feet), target.build.body.radius);
    let (distance, ahead) = (offset.length(), offset.dot(attacker.facing));
    let is_point_blank = distance <= attacker.build.body.radius + radius + POINT_BLANK;
    if distance <= radius || (is_point_blank && ahead >= 0.0) {
        return true;
    }
    // Each is a cosine and a sine: of half the blow, and of half the target as the attacker sees it.
    let blow = Vec2::from_angle(angle.to_radians() / 2.0);
    let girth = Vec2::new((distance * distance - radius * radius).sqrt(), radius) / distance;
    let both = blow.rotate(girth);
    both.y < 0.0 || ahead >= both.x * distance
}

/// Casts at the nearest part of the target, and then at its head, which may show over a crest.
fn is_in_the_clear(from: Vec3, target: &Fighter, reach: f32, world: &World) -> bool {
    let body = target.build.body;
    let spine = [body.radius, body.height - body.radius].map(|height| target.feet + Vec3::Y * height);
    [nearest_on(spine, from), spine[1]].into_iter().any(|aim| {
        let (way, length) = (aim - from).normalize_and_length();
        let to_surface = length - body.radius;
        to_surface <= 0.0 || (to_surface <= reach && world.ray(from, way, to_surface).is_none())
    })
}
