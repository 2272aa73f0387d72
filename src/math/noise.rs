//! Value noise.

use glam::{FloatExt, IVec2, Vec2};

/// Hashes a cell to a number from 0 to 1.
pub fn scatter(cell: IVec2) -> f32 {
    let mut bits = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca77) ^ 0x5bd1;
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with one bump a unit. It repeats every `period` units.
pub fn noise(point: Vec2, period: IVec2) -> f32 {
    let (cell, within) = (point.floor().as_ivec2(), point - point.floor());
    let blend = within * within * (3.0 - 2.0 * within);
    let at = |x, y| scatter((cell + IVec2::new(x, y)).rem_euclid(period));
    at(0, 0).lerp(at(1, 0), blend.x).lerp(at(0, 1).lerp(at(1, 1), blend.x), blend.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_repeats_with_its_period_and_not_sooner() {
        let at = |x, y| noise(Vec2::new(x, y), IVec2::new(4, 8));
        assert_eq!(at(1.25, 2.5), at(5.25, -5.5));
        assert_ne!(at(1.25, 2.5), at(1.25, 6.5));
    }
}
