//! Cubic Bezier splines, parameterised by arc length.

use glam::Vec3;

/// Straight pieces that each curve is measured in.
const PIECES: usize = 24;

/// A point that a spline passes through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knot {
    /// Where it is.
    pub at: Vec3,
    /// From there to the control point ahead; the one behind is opposite.
    pub handle: Vec3,
}

/// A chain of curves with a table of its length, since a Bezier's parameter is not its length.
#[derive(Clone, Debug)]
pub struct Spline {
    curves: Vec<[Vec3; 4]>,
    /// Metres to the start of each piece, and to the end of the last.
    lengths: Vec<f32>,
}

impl Spline {
    /// The spline through two or more knots.
    pub fn through(knots: &[Knot]) -> Self {
        let curve = |pair: &[Knot]| [pair[0].at, pair[0].at + pair[0].handle, pair[1].at - pair[1].handle, pair[1].at];
        Self::of(knots.windows(2).map(curve).collect())
    }

    /// The Catmull-Rom spline through two or more points.
    pub fn smoothly_through(points: &[Vec3]) -> Self {
        let knot = |i: usize| {
            let [before, after] = [points[i.saturating_sub(1)], points[(i + 1).min(points.len() - 1)]];
            let spans = [before, after].map(|other| other.distance(points[i]));
            // The shorter span sets the handle, or a long one would make its neighbour loop.
            let span = spans.into_iter().filter(|span| *span > 0.0).fold(f32::MAX, f32::min);
            Knot { at: points[i], handle: (after - before).normalize() * span / 3.0 }
        };
        Self::through(&(0..points.len()).map(knot).collect::<Vec<_>>())
    }

    /// Points from end to end, evenly spaced and about `pace` metres apart.
    pub fn points(&self, pace: f32) -> Vec<Vec3> {
        let count = (self.length() / pace).ceil();
        (0..=count as u16).map(|i| self.at(self.length() * f32::from(i) / count).0).collect()
    }

    /// The spline of these curves, each given by its four control points.
    pub fn of(curves: Vec<[Vec3; 4]>) -> Self {
        let mut spline = Self { curves, lengths: vec![0.0] };
        for piece in 0..spline.curves.len() * PIECES {
            let [from, to] = [0.0, 1.0].map(|share| spline.within(piece, share).0);
            spline.lengths.push(spline.length() + from.distance(to));
        }
        spline
    }

    /// Metres from end to end.
    pub fn length(&self) -> f32 {
        self.lengths[self.lengths.len() - 1]
    }

    /// The point `distance` metres along, and the unit tangent there.
    pub fn at(&self, distance: f32) -> (Vec3, Vec3) {
        let piece = self.lengths.partition_point(|length| *length <= distance).clamp(1, self.lengths.len() - 1) - 1;
        self.within(piece, super::progress(self.lengths[piece], self.lengths[piece + 1], distance))
    }

    fn within(&self, piece: usize, share: f32) -> (Vec3, Vec3) {
        let ([a, b, c, d], t) = (self.curves[piece / PIECES], ((piece % PIECES) as f32 + share) / PIECES as f32);
        let (ab, bc, cd) = (a.lerp(b, t), b.lerp(c, t), c.lerp(d, t));
        let (near, far) = (ab.lerp(bc, t), bc.lerp(cd, t));
        (near.lerp(far, t), (far - near).normalize_or_zero())
    }
}
