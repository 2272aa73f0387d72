//! Easing and smoothing.

use glam::Vec3;

/// Inverse lerp: how far `value` is from `from` to `to`, clamped to 0 to 1.
pub fn progress(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// [`progress`], eased at both ends.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = progress(from, to, value);
    t * t * (3.0 - 2.0 * t)
}

/// `value` moved toward `target` by at most `step`.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    value + (target - value).clamp(-step, step)
}

/// Exponential smoothing of `value` toward `target`, at `rate` per second. Independent of the frame rate.
pub fn ease_toward(value: f32, target: f32, rate: f32, seconds: f32) -> f32 {
    target + (value - target) * libm::expf(-rate * seconds)
}

/// A sine with a period of 1.
pub fn wave(turns: f32) -> f32 {
    libm::sinf(turns * std::f32::consts::TAU)
}

/// A critically damped spring: it follows a target as fast as it can without swinging past.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spring {
    /// Where it is.
    pub value: f32,
    /// Units a second. Add to it to give the spring a kick.
    pub velocity: f32,
}

impl Spring {
    /// A spring at rest at `value`.
    pub fn at(value: f32) -> Self {
        Self { value, velocity: 0.0 }
    }

    /// Follows `target` for `seconds`. It settles in about `4 / rate` seconds.
    pub fn follow(&mut self, target: f32, rate: f32, seconds: f32) -> f32 {
        let offset = self.value - target;
        let slope = self.velocity + rate * offset;
        let decay = libm::expf(-rate * seconds);
        self.value = target + (offset + slope * seconds) * decay;
        self.velocity = (self.velocity - rate * slope * seconds) * decay;
        self.value
    }
}

/// The point between two `ends` that is nearest to `point`.
pub fn nearest_on([from, to]: [Vec3; 2], point: Vec3) -> Vec3 {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
    from.lerp(to, share.clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spring_moves_the_same_at_any_frame_rate() {
        let after_a_fifth = |frames: u16| {
            let mut spring = Spring::at(0.0);
            for _ in 0..frames {
                spring.follow(1.0, 12.0, 0.2 / f32::from(frames));
            }
            spring.value
        };
        assert!((after_a_fifth(6) - after_a_fifth(48)).abs() < 1e-5);
        assert!((0.6..0.8).contains(&after_a_fifth(6)));
    }
}
