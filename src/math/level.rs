//! Horizontal directions, which the code calls "level". A heading is a yaw: radians to the right of -z.

use glam::{Vec2, Vec3, Vec3Swizzles};

/// The horizontal unit direction of a heading.
pub fn direction(heading: f32) -> Vec3 {
    Vec3::new(libm::sinf(heading), 0.0, -libm::cosf(heading))
}

/// The heading of a direction.
pub fn heading(way: Vec3) -> f32 {
    libm::atan2f(way.x, -way.z)
}

/// The horizontal direction a quarter turn to the right of `way`.
pub fn right_of(way: Vec3) -> Vec3 {
    Vec3::new(-way.z, 0.0, way.x)
}

/// Radians to the right from one direction to another, the short way round.
pub fn angle_between(from: Vec3, to: Vec3) -> f32 {
    libm::atan2f(right_of(from).dot(to), from.xz().dot(to.xz()))
}

/// The horizontal direction `from`, turned toward `to` by at most `radians`. It keeps its length.
pub fn turn_toward(from: Vec3, to: Vec3, radians: f32) -> Vec3 {
    if to.xz() == Vec2::ZERO {
        return from;
    }
    let turn = Vec2::from_angle(angle_between(from, to).clamp(-radians, radians));
    from * turn.x + right_of(from) * turn.y
}

/// The horizontal offset from one point to another.
pub fn across(from: Vec3, to: Vec3) -> Vec3 {
    (to - from).with_y(0.0)
}
