//! Pearls and pickups, and where they lie.

use super::{District, Layout, Opening};
use crate::math::{Seed, Stream};
use crate::stages::rooftops::sim::Params;
use crate::stages::rooftops::sim::tuning::{POWERS, ROW_LENGTH};
use glam::Vec3;
use serde::Serialize;

/// Metres above the feet.
const HOVER: f32 = 0.9;
/// Rows after a flight in which the way down is found.
const LANDING_ROWS: i32 = 18;

/// Something to collect, besides a drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Prize {
    /// Draws in the drops of every lane.
    Whirlpool,
    /// Takes one hit.
    Bubble,
    /// Smashes through obstacles.
    Surge,
    /// A flight over the city.
    Wing,
    /// Points, on a high road or a ride.
    Pearl,
}

impl Prize {
    /// Those that give a power, in order.
    pub const PICKUPS: [Self; 4] = [Self::Whirlpool, Self::Bubble, Self::Surge, Self::Wing];

    /// What the contents call it.
    pub fn name(self) -> &'static str {
        ["whirlpool", "bubble", "surge", "wing", "pearl"][self as usize]
    }
}

/// A prize where it lies.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Laid {
    /// What it is.
    pub prize: Prize,
    /// Its row.
    pub row: i32,
    /// Its place, from the middle of that row's near edge at level 0.
    pub offset: Vec3,
}

/// The prizes of a level.
#[derive(Clone, Debug, Serialize)]
pub struct Prizes {
    /// The row from which the next pickup is looked for.
    due: i32,
    last: Option<Prize>,
    /// Nearest first.
    pub laid: Vec<Laid>,
}

impl Prizes {
    /// None yet. The first pickup comes within half the usual spacing of the opening.
    pub fn new(seed: Seed, params: &Params) -> Self {
        let wait = seed.stream("first pickup", 0).whole(0, params.pickups.every / 2);
        Self { due: Opening::spaced(params).end() + wait as i32, last: None, laid: Vec::new() }
    }

    /// Lays the prizes of a `row` that can no longer change, given the lanes whose roof a runner can reach there.
    pub fn lay(&mut self, layout: &Layout, row: i32, reached: &[usize], params: &Params, random: &mut Stream) {
        let mut put = |prize, lane, height: f32| {
            self.laid.push(Laid {
                prize,
                row,
                offset: Vec3::new(layout.lane_x(lane), height + HOVER, -ROW_LENGTH / 2.0),
            });
        };
        for lane in 0..layout.lanes() {
            if let Some(hold) = layout.tile(row, lane).hold(ROW_LENGTH / 2.0).filter(|hold| hold.kind.lasts()) {
                put(Prize::Pearl, lane, hold.height);
            }
        }
        // Nothing tempts a runner toward a wall.
        let is_clear = |lane: &usize| {
            let tile = layout.tile(row, *lane);
            tile.obstacle.is_none() && tile.ride.is_none() && !layout.has_wall(row + 1, *lane)
        };
        let clear: Vec<usize> = reached.iter().copied().filter(is_clear).collect();
        let roof = |lane| layout.tile(row, lane).roof_at(ROW_LENGTH / 2.0);
        let is_high = |lane: &usize| reached.iter().any(|other| roof(*other) < roof(*lane));
        let mut free = clear.clone();
        for lane in clear.into_iter().filter(is_high).filter(|_| random.chance(params.pickups.pearls)).take(1) {
            put(Prize::Pearl, lane, roof(lane));
            free.retain(|other| *other != lane);
        }
        free.retain(|lane| layout.tile(row + 1, *lane).obstacle.is_none());
        let visit = layout.visit(row);
        let has_sky = !visit.district.row().is_indoors && visit.ahead > POWERS.longest_flight + LANDING_ROWS;
        // Only a district's first rows have room for a flight, so a pickup that is nearly due comes there.
        let early = if has_sky && visit.within().is_some() { params.pickups.every as i32 / 4 } else { 0 };
        if row + early < self.due || free.is_empty() || !params.pieces.is_empty() {
            return;
        }
        let may_come = |prize| match prize {
            // Neither has a quiet roof to come down on.
            Prize::Wing => {
                has_sky && visit.within().is_some_and(|it| !matches!(it, District::Tinderbox | District::Aqueduct))
            }
            _ => self.last != Some(prize),
        };
        let odds = Prize::PICKUPS.map(|it| if may_come(it) { params.pickups.odds[it as usize] as f32 } else { 0.0 });
        self.last = random.weighted(&odds).map(|place| Prize::PICKUPS[place]);
        if let Some(prize) = self.last {
            let lane = random.pick(&free);
            put(prize, lane, roof(lane));
            self.due =
                row.max(self.due) + random.whole(params.pickups.every * 3 / 4, params.pickups.every * 5 / 4) as i32;
        }
    }
}
