//! The table of crossings, which are the highlands' set pieces. Most have a safe line over, and a quicker one.

mod flights;
mod footways;

use super::Crossing;
use super::draft::Draft;
use crate::math::Stream;
use crate::sim::Spawn;
use glam::Vec3;

/// All that is known of a set piece.
pub struct CrossingRow {
    /// What the contents and `params.pieces` call it.
    pub name: &'static str,
    /// Its spawn rule. The depth is the number of crossings between it and the hub, and the cap is for the whole country.
    pub spawn: Spawn,
    /// Level metres from rim to rim.
    pub length: f32,
    /// Metres by which the far rim is higher.
    pub rise: f32,
    write: fn(Draft) -> Crossing,
}

const fn row(
    name: &'static str,
    first_depth: u32,
    [length, rise]: [f32; 2],
    write: fn(Draft) -> Crossing,
) -> CrossingRow {
    CrossingRow { name, spawn: Spawn { first_depth, weight: 1.0, cap: 1 }, length, rise, write }
}

/// A row for each piece.
pub const PIECES: &[CrossingRow] = &[
    row("gulf", 0, [84.0, -15.0], flights::gulf),
    row("ledges", 0, [52.0, 7.2], footways::ledges),
    row("stones", 1, [42.0, 0.0], footways::stones),
    row("thermals", 1, [90.0, 18.0], flights::thermals),
    row("hoops", 0, [76.0, 2.0], flights::hoops),
    row("jetstream", 0, [80.0, 22.0], flights::jetstream),
    row("bloom-stair", 0, [46.0, 13.0], footways::bloom_stair),
    row("kick-stair", 1, [40.0, 11.0], footways::kick_stair),
    row("ski-jump", 0, [76.0, -15.0], footways::ski_jump),
    row("tightrope", 0, [48.0, 3.0], footways::tightrope),
    row("broken-bridge", 0, [56.0, 5.0], footways::broken_bridge),
    row("cave", 1, [70.0, -4.0], flights::cave),
    row("needles", 1, [70.0, -12.0], flights::needles),
    row("lifts", 1, [40.0, 12.0], footways::lifts),
    row("carousel", 1, [33.0, 0.0], footways::carousel),
    row("well", 1, [50.0, 7.0], footways::well),
    row("crosswind", 1, [64.0, -11.0], flights::crosswind),
    row("eyrie", 2, [54.0, 4.5], footways::eyrie),
    row("toll-bridge", 1, [44.0, 0.0], footways::toll_bridge),
    row("sinks", 2, [62.0, -11.0], flights::sinks),
    row("ferry", 1, [44.0, 1.0], footways::ferry),
    row("gully", 2, [48.0, 3.0], footways::gully),
    row("relay", 2, [84.0, 16.0], flights::relay),
    row("catapult", 1, [48.0, 7.0], flights::catapult),
    row("barrage", 2, [64.0, -11.0], flights::barrage),
    row("undertow", 2, [78.0, -2.0], flights::undertow),
];

impl CrossingRow {
    /// From its near rim to its far one, when it runs along a level `way`.
    pub fn reach(&self, way: Vec3) -> Vec3 {
        way * self.length + Vec3::Y * self.rise
    }

    /// It, from a rim along a level `way` to a numbered leg.
    pub fn lay(&self, from: Vec3, way: Vec3, leads_to: usize, random: &mut Stream) -> Crossing {
        Crossing { leads_to, ..(self.write)(Draft::new(self.name, [from, from + self.reach(way)], random)) }
    }
}
