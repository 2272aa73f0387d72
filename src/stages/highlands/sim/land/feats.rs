//! The small feats that relics wait at the top of. Each stands off a mesa's flank, high enough to glide back from.

use super::draft::{Draft, Spot};
use super::{Crossing, Waypoint};
use crate::math::Stream;
use glam::Vec3;

/// A feat's name, the top of its perch, and what leads there.
type Feat = (&'static str, Spot, fn(&mut Draft) -> Vec<Waypoint>);

/// Each kind of feat. A country has one of each.
pub const FEATS: [Feat; 5] = [
    ("stair", [20.0, 0.0, 4.8], |d| vec![d.stack([6.0, 0.0, 1.6], 2.4), d.stack([13.0, 3.5, 3.2], 2.2)]),
    ("bloom", [17.0, 0.0, 5.6], |d| vec![d.bloom([7.0, 0.0, 0.0], 1.0)]),
    ("kick", [10.0, 0.0, 4.0], |d| vec![d.fin([3.5, 2.6, 2.0])]),
    ("lift", [16.0, 0.0, 8.5], |d| vec![d.stone([7.5, 0.0, 4.2], [0.0, 0.0, 4.2], 5.0, 0.0)]),
    ("thermal", [21.0, 0.0, 11.0], |d| vec![d.updraft([10.0, 5.0, 21.0])]),
];

/// A feat from a rim along a level `way`. Its relic is over its far end.
pub fn lay(feat: usize, from: Vec3, way: Vec3, random: &mut Stream) -> Crossing {
    let (name, perch @ [along, _, up], write) = FEATS[feat];
    let mut draft = Draft::new(name, [from, from + way * along + Vec3::Y * up], random);
    let mut line = write(&mut draft);
    line.push(draft.stack(perch, 2.8));
    draft.up(&line)
}
