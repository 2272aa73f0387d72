//! Keeps the next spring's beacon in sight from every checkpoint.

use super::{Arch, Fixture, Leg, MesaKind};
use crate::math::across;
use crate::sim::combat::tuning::HERO;
use crate::sim::motion::Shape;
use glam::Vec3;

/// Metres above a spring to which its beacon reaches.
pub const BEACON: f32 = 150.0;
/// Metres to the right of the way at which a checkpoint may stand, best first.
const PLACES: [f32; 11] = [0.0, 1.5, -1.5, 3.0, -3.0, 4.5, -4.5, 6.5, -6.5, 9.0, -9.0];
/// The shares of the beacon's height that are looked for: its top, or failing that its middle, under an arch.
const MARKS: [[f32; 3]; 2] = [[0.8, 0.9, 1.0], [0.5, 0.6, 0.7]];
/// Metres within which a hill may be high enough to hide it.
const HILLS: u8 = 48;
/// Metres that a checkpoint keeps from a fixture.
const ROOM: f32 = 2.0;

/// Moves each checkpoint aside as far as it takes to see past a hill, a pier, a rock or the leg of an arch.
pub fn place_checkpoints(legs: &mut [Leg]) {
    for act in legs.chunk_by_mut(|a, b| a.act == b.act) {
        let goal = act[act.len() - 1].mesa.centre;
        for leg in act.iter_mut().filter(|leg| !matches!(leg.mesa.kind, MesaKind::Spring | MesaKind::Gate)) {
            let screens = screens(leg);
            let is_good = |(marks, aside): &([f32; 3], f32)| {
                leg.aside = *aside;
                let at = leg.checkpoint().0;
                let is_apart = |other: &Fixture| across(at, other.at).length() > other.girth().unwrap_or(0.0) + ROOM;
                let is_seen = |mark: &f32| {
                    let eye = at + Vec3::Y * HERO.body.height;
                    let way = (goal + Vec3::Y * BEACON * mark - eye).normalize();
                    let mut line = (1..=HILLS / 4).map(|i| eye + way * 4.0 * f32::from(i));
                    line.all(|point| point.y > leg.mesa.ground(point).y + 0.3)
                        && screens.iter().all(|screen| screen.ray(eye, way).is_none())
                };
                leg.mesa.share_out(at) < 0.95
                    && leg.furniture.fixtures.iter().all(is_apart)
                    && marks.iter().all(is_seen)
            };
            let mut choices = MARKS.into_iter().flat_map(|marks| PLACES.map(|aside| (marks, aside)));
            leg.aside = choices.find(is_good).map_or(0.0, |(_, aside)| aside);
        }
    }
}

/// The occluders on a leg's mesa: its arch and its fixtures.
fn screens(leg: &Leg) -> Vec<Shape> {
    let arch = leg.furniture.arch.iter().flat_map(Arch::quads).flat_map(Shape::quad);
    arch.chain(leg.furniture.fixtures.iter().flat_map(Fixture::triangles).map(Shape::triangle)).collect()
}
