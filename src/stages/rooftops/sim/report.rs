//! A run as plain data, for the tick API.

use super::Rooftops;
use super::level::{District, Laid, Layout, Prize, RideKind};
use super::tuning::{FLOW, LANE_WIDTH, LEVEL_HEIGHT, ROW_LENGTH};
use crate::sim::PlayerSnapshot;
use glam::{DVec3, Vec3};
use serde::Serialize;

/// What a snapshot says of a runner besides what every stage does.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    lane: usize,
    speed: f32,
    grounded: bool,
    sliding: bool,
    drops: u32,
    near_misses: u32,
    multiplier: u32,
    multiplier_left: f32,
    chain: u32,
    best_chain: u32,
    district: District,
    riding: Option<RideKind>,
    flying: bool,
    bubble: bool,
    whirlpool: f32,
    surge: f32,
    lead: Option<f32>,
    caught_by: Option<&'static str>,
}

#[derive(Serialize)]
struct Lying {
    name: Prize,
    position: [f64; 3],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Level<'a> {
    lanes: usize,
    lane_width: f32,
    row_length: f32,
    level_height: f32,
    rows: &'a Layout,
    drops: Vec<[f64; 3]>,
    pickups: Vec<Lying>,
}

impl Rooftops {
    /// The runner as the page sees them.
    pub fn snapshot(&self) -> PlayerSnapshot<Details> {
        let (runner, score) = (self.runner(), self.score());
        let [whirlpool, surge] = self.powers().shares();
        PlayerSnapshot {
            position: self.unshifted(runner.feet()),
            progress: self.progress(),
            deaths: runner.crashed().into(),
            score: score.points(),
            details: Details {
                lane: runner.lane(),
                speed: runner.slowed(self.speed()),
                grounded: runner.is_grounded(),
                sliding: runner.is_low(),
                drops: score.drops,
                near_misses: score.near_misses,
                multiplier: score.multiplier,
                multiplier_left: score.fade as f32 / FLOW.fade as f32,
                chain: score.chain,
                best_chain: score.best_chain,
                district: self.track().layout().visit(self.row()).district,
                riding: runner.riding(),
                flying: runner.flight().is_some(),
                bubble: runner.has_bubble,
                whirlpool,
                surge,
                lead: self.collapse().map(|collapse| collapse.lead),
                caught_by: self.cause(),
            },
        }
    }

    /// The rows and drops around the runner.
    pub fn level(&self) -> impl Serialize {
        let track = self.track();
        let lying = |it: &Laid| Lying { name: it.prize, position: self.unshifted(track.row_start(it.row) + it.offset) };
        Level {
            lanes: track.layout().lanes(),
            lane_width: LANE_WIDTH,
            row_length: ROW_LENGTH,
            level_height: LEVEL_HEIGHT,
            rows: track.layout(),
            drops: track.drops().iter().map(|drop| self.unshifted(track.place_of(drop))).collect(),
            pickups: track.prizes().iter().map(lying).collect(),
        }
    }

    fn unshifted(&self, point: Vec3) -> [f64; 3] {
        (point.as_dvec3() - DVec3::Z * self.track().origin_distance()).to_array()
    }
}
