//! Deals the lands and the pieces on the way to each spring, so that its two ways meet and it can be seen from the hub.

use super::relief::HILL;
use super::{CrossingRow, LANDS, LandRow, PIECES};
use crate::math::Stream;
use crate::sim::PieceQueue;
use crate::stages::highlands::sim::SPRINGS;
use glam::FloatExt;

/// The height of the hub's rim.
pub const HUB_HEIGHT: f32 = 58.0;
/// The least height of any rim, well clear of the cloud.
const LOWEST: f32 = 27.0;
/// The least and the most metres by which a spring is over the hub's rim.
const SPRING_HEIGHTS: [f32; 2] = [-8.0, 32.0];
/// The most metres by which the pieces of a spring's two ways differ in length. Their lands make that up.
const SLACK: f32 = 18.0;
/// The most metres that the three pieces of a way add up to.
const LONGEST: f32 = 200.0;
/// Deals that are tried for one spring before all are dealt afresh.
const PATIENCE: u32 = 60;

/// One of the two ways from a fork to a spring.
#[derive(Clone, Copy)]
pub struct Branch {
    /// The piece before its land, and the one after.
    pub pieces: [&'static CrossingRow; 2],
    /// Its land.
    pub land: &'static LandRow,
}

/// All that lies between the hub and one spring.
#[derive(Clone, Copy)]
pub struct Sector {
    /// The piece that leaves the hub.
    pub approach: &'static CrossingRow,
    /// The land where the way forks.
    pub fork: &'static LandRow,
    /// Metres that it falls.
    pub fall: f32,
    /// The left way and the right.
    pub branches: [Branch; 2],
    /// The height of the spring.
    pub height: f32,
}

/// What has been dealt.
#[derive(Clone, Default)]
struct Queues {
    pieces: PieceQueue,
    lands: PieceQueue,
}

/// A sector for each spring.
pub fn sectors(random: &mut Stream) -> Vec<Sector> {
    loop {
        let mut queues = Queues::default();
        let mut next = || {
            let (sector, after) = (0..PATIENCE).find_map(|_| deal(queues.clone(), random))?;
            queues = after;
            Some(sector)
        };
        if let Some(sectors) = (0..SPRINGS).map(|_| next()).collect() {
            return sectors;
        }
    }
}

/// A sector and what the queues are after it, if its parts fit.
fn deal(mut queues: Queues, random: &mut Stream) -> Option<(Sector, Queues)> {
    let (pieces, lands): (Vec<_>, Vec<_>) =
        (PIECES.iter().map(|row| row.spawn).collect(), LANDS.iter().map(|row| row.spawn).collect());
    let mut piece = |depth| Some(&PIECES[queues.pieces.deal(&pieces, depth, random)?]);
    let (approach, pairs) = (piece(0)?, [[piece(1)?, piece(2)?], [piece(1)?, piece(2)?]]);
    let mut land = |depth| Some(&LANDS[queues.lands.deal(&lands, depth, random)?]);
    let (fork, branches) =
        (land(0)?, [Branch { pieces: pairs[0], land: land(1)? }, Branch { pieces: pairs[1], land: land(1)? }]);
    let fall = fork.fall[0].lerp(fork.fall[1], random.range(0.0, 1.0));

    let [entrance, parting] = [0.0, fall].map(|fall| HUB_HEIGHT + approach.rise - fall);
    let [mut low, mut high] = SPRING_HEIGHTS.map(|over| HUB_HEIGHT + over);
    // The fork must not hide the spring from the top of the hub's hill, which is half as far from it.
    low = low.max(2.0 * entrance.max(parting) - HUB_HEIGHT - HILL - 8.0);
    for Branch { pieces: [first, last], land } in branches {
        let level = parting + first.rise + last.rise;
        low = low.max(level - land.fall[1]).max(LOWEST + last.rise);
        high = high.min(level - land.fall[0]);
    }
    let [left, right] = pairs.map(|[first, last]| first.length + last.length);
    let is_clear = pairs.iter().all(|[first, _]| parting + first.rise.min(0.0) >= LOWEST);
    let fits = low <= high && is_clear && (left - right).abs() <= SLACK && approach.length + left.max(right) <= LONGEST;
    fits.then(|| (Sector { approach, fork, fall, branches, height: low.midpoint(high) }, queues))
}
