//! A curve that a person draws by placing a few points.

use super::progress;
use serde::Serialize;

/// A smooth curve from x = 0 to x = 1. It passes through its points, and never overshoots them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Contour(Vec<[f32; 2]>);

impl Contour {
    /// The most points.
    pub const MOST: usize = 12;
    /// The least x between two points.
    pub const GAP: f32 = 0.01;

    /// The curve through `points`, if there are two or more, in order from x = 0 to x = 1.
    pub fn through(points: &[[f32; 2]]) -> Option<Self> {
        let is_whole = matches!(points, [[0.0, _], .., [1.0, _]]) && points.len() <= Self::MOST;
        // Half the gap, so that rounding never refuses two points that are just that far apart.
        let is_in_order = points.windows(2).all(|pair| pair[1][0] - pair[0][0] > Self::GAP / 2.0);
        (is_whole && is_in_order).then(|| Self(points.to_vec()))
    }

    /// The straight line from (0, 0) to (1, 1).
    pub fn straight() -> Self {
        Self(vec![[0.0, 0.0], [1.0, 1.0]])
    }

    /// Its points, in order.
    pub fn points(&self) -> &[[f32; 2]] {
        &self.0
    }

    /// The y of each point, to change.
    pub fn heights(&mut self) -> impl DoubleEndedIterator<Item = &mut f32> {
        self.0.iter_mut().map(|[_, y]| y)
    }

    /// Its y at `x`; past either end, as at that end.
    pub fn at(&self, x: f32) -> f32 {
        let i = self.0.partition_point(|point| point[0] <= x).clamp(1, self.0.len() - 1);
        let ([left, from], [right, to]) = (self.0[i - 1], self.0[i]);
        let (t, third) = (progress(left, right, x), (right - left) / 3.0);
        let (a, b, u) = (from + third * self.slope(i - 1), to - third * self.slope(i), 1.0 - t);
        u * u * u * from + 3.0 * u * t * (u * a + t * b) + t * t * t * to
    }

    /// The tangent at point `i`: the harmonic mean of the slopes to either side, or 0 at a peak, so nothing overshoots.
    fn slope(&self, i: usize) -> f32 {
        let before = |i: usize| (self.0[i][1] - self.0[i - 1][1]) / (self.0[i][0] - self.0[i - 1][0]);
        let (left, right) = (before(i.max(1)), before((i + 1).min(self.0.len() - 1)));
        if left * right > 0.0 { 2.0 * left * right / (left + right) } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_passes_through_its_points_and_stays_between_them() {
        let points = [[0.0, 0.0], [0.1, 0.9], [0.5, 1.0], [0.51, -1.0], [1.0, -1.0]];
        let contour = Contour::through(&points).unwrap();
        for pair in points.windows(2) {
            let ([left, from], [right, to]) = (pair[0], pair[1]);
            assert_eq!((contour.at(left), contour.at(right)), (from, to));
            for y in (0..=50u8).map(|i| contour.at(left + (right - left) * f32::from(i) / 50.0)) {
                assert!((from.min(to) - 1e-6..=from.max(to) + 1e-6).contains(&y));
            }
        }
        assert!((Contour::straight().at(0.3) - 0.3).abs() < 1e-6);
    }
}
