//! Solves a set of planes together: the allowed motion nearest to the one asked for.
//!
//! The answer is exact, not iterated, so a capsule pushed into a corner comes to rest at once.

use glam::{DVec3, Vec3};
use smallvec::SmallVec;

/// Metres by which an answer may miss a plane. Without it, planes that differ only by rounding
/// would meet at a spurious crease.
const SLACK: f64 = 2e-5;

/// The weight that makes the solver prefer vertical corrections to horizontal ones, or by its inverse the reverse.
const BIAS: f64 = 1e3;

/// Allows the motions `m` with `normal.dot(m) >= offset`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plane {
    pub normal: Vec3,
    pub offset: f32,
}

/// The allowed motion nearest to `wanted`, if there is any.
pub(super) fn solve(planes: &[Plane], wanted: Vec3) -> Option<Vec3> {
    solve_stretched(planes.iter().copied(), wanted, 1.0)
}

/// As [`solve`], for something that walks. Floors and ceilings, whose normals have at least
/// `level_y` up or down, change only its height. Steeper planes push it sideways, and lift it only
/// when it is wedged between them.
pub(super) fn solve_walking(planes: &[Plane], wanted: Vec3, level_y: f32) -> Option<Vec3> {
    let leans = |plane: &Plane| plane.normal.y != 0.0 && plane.normal.y.abs() < level_y;
    let stood_upright = planes.iter().map(|plane| {
        if !leans(plane) {
            return *plane;
        }
        Plane { normal: plane.normal.with_y(0.0), offset: plane.offset - plane.normal.y * wanted.y }
    });
    let upright = solve_stretched(stood_upright, wanted, BIAS);
    if !planes.iter().any(leans) {
        return upright;
    }
    // That settled the height. Keep it, and find the place against the planes as they really lean.
    let height = upright.unwrap_or(wanted).y;
    solve_stretched(planes.iter().copied(), wanted.with_y(height), 1.0 / BIAS)
}

/// Solves in a space where a step of one unit is `vertical_ease` metres up, or a metre sideways.
fn solve_stretched(planes: impl Iterator<Item = Plane>, wanted: Vec3, vertical_ease: f64) -> Option<Vec3> {
    let stretch = DVec3::new(1.0, vertical_ease, 1.0);
    let from_wanted = |plane: Plane| Limit {
        normal: plane.normal.as_dvec3() * stretch,
        offset: f64::from(plane.offset) - plane.normal.as_dvec3().dot(wanted.as_dvec3()),
    };
    let limits: SmallVec<[Limit; 8]> = planes.map(from_wanted).collect();
    let correction = nearest(&limits, DVec3::ZERO, &[])?;
    Some(wanted + (correction * stretch).as_vec3())
}

/// A [`Plane`] in the stretched space, measured from the wanted motion.
struct Limit {
    normal: DVec3,
    offset: f64,
}

/// The point nearest to `start` that meets `limits`, reached without moving along any of the
/// perpendicular unit vectors in `held`.
///
/// When the best point so far breaks a limit, the best point overall lies on that limit. So step
/// onto it, hold its normal, and solve the earlier limits again with one freedom fewer.
fn nearest(limits: &[Limit], start: DVec3, held: &[DVec3]) -> Option<DVec3> {
    let mut best = start;
    for (i, limit) in limits.iter().enumerate() {
        if limit.normal.dot(best) >= limit.offset - SLACK {
            continue;
        }
        let free = held.iter().fold(limit.normal, |free, axis| free - *axis * free.dot(*axis));
        if held.len() == 3 || free.length_squared() < 1e-16 {
            return None;
        }
        let on_limit = start + free * ((limit.offset - limit.normal.dot(start)) / free.length_squared());
        let mut now_held = [free.normalize(); 3];
        now_held[..held.len()].copy_from_slice(held);
        best = nearest(&limits[..i], on_limit, &now_held[..=held.len()])?;
    }
    Some(best)
}
