//! Adds one row at a time: drafts it, proves it fair, and repairs it until it is.

use super::pacing::Pacing;
use super::{Layout, Obstacle, Repair, ThreatKind, Tile, draft, opening};
use crate::math::{Seed, Stream};
use crate::sim::rooftops::proof::{Routes, Survey, Timings, unfair_threat};
use serde::Serialize;

/// The level's generator.
#[derive(Clone, Debug, Serialize)]
pub struct Generator {
    seed: Seed,
    pacing: Pacing,
    /// Rows until each lane's next obstacle.
    timers: Vec<u32>,
    /// Follows from the layout. It is kept so that each row surveys only the moves that reach it.
    #[serde(skip)]
    routes: Routes,
}

impl Generator {
    /// A generator, and a layout of the one row behind the start.
    pub fn new(seed: Seed, lanes: usize, timings: &Timings) -> (Self, Layout) {
        let mut random = seed.stream("timers", 0);
        let timers = (0..lanes).map(|_| random.whole(2, 5)).collect();
        let layout = Layout::new(-1, vec![Tile::roof(opening::START_LEVEL); lanes]);
        let routes = Routes::of(&layout, timings);
        (Self { seed, pacing: Pacing::default(), timers, routes }, layout)
    }

    /// Where every move leads, over the layout as it was last extended.
    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// Adds the next row.
    pub fn extend(&mut self, layout: &mut Layout, timings: &Timings) {
        let index = layout.last().index + 1;
        let stream = |purpose| self.seed.stream(purpose, index.into());
        let tiles = opening::tiles(index, layout.lanes()).unwrap_or_else(|| {
            let last = &layout.last().tiles;
            let pace = self.pacing.next(index, &mut stream("pacing"));
            let mut tiles = draft::heights(last, &pace, &mut stream("heights"));
            draft::ways_on(last, &mut tiles, &mut stream("ways on"));
            draft::obstacles(last, &mut tiles, &mut self.timers, &pace, &mut stream("obstacles"));
            tiles
        });
        let drafted: Vec<bool> = tiles.iter().map(|tile| tile.obstacle.is_some()).collect();
        fit(layout, &mut self.routes, tiles, timings, &mut stream("repairs"));

        // An obstacle that the proof took out is owed, and is tried again on the next row.
        for ((timer, tile), drafted) in self.timers.iter_mut().zip(&layout.last().tiles).zip(drafted) {
            if drafted && tile.obstacle.is_none() {
                *timer = 0;
            }
        }
    }
}

/// Commits `tiles` as the next row, easing whichever threat the proof blames until it passes.
pub fn fit(layout: &mut Layout, routes: &mut Routes, tiles: Vec<Tile>, timings: &Timings, random: &mut Stream) {
    let last = layout.last().tiles.clone();
    layout.push(tiles);
    routes.extend(&Survey::full(layout, timings));
    // Bounds the time that one row can take.
    let mut repairs_left = last.len() + 2;
    while let Some(threat) = unfair_threat(layout, routes) {
        let row = layout.last_mut();
        if repairs_left == 0 {
            // This has no threats, so it is always fair.
            row.tiles = last.iter().map(|tile| tile.continued()).collect();
            row.repair = Repair::LastResort;
            routes.revise(&Survey::full(layout, timings), 0..last.len());
            return;
        }
        repairs_left -= 1;
        row.repair = Repair::Eased;
        let (before, tile) = (last[threat.lane], row.tiles[threat.lane]);
        row.tiles[threat.lane] = match threat.kind {
            ThreatKind::Obstacle if tile.obstacle == Some(Obstacle::Blocker) => {
                Tile { obstacle: Some(random.pick(&[Obstacle::Hurdle, Obstacle::Beam])), ..tile }
            }
            ThreatKind::Obstacle => Tile { obstacle: None, ..tile },
            ThreatKind::Wall if tile.door() => before.continued(),
            ThreatKind::Wall => draft::opened(before, tile, random),
        };
        routes.revise(&Survey::full(layout, timings), threat.lane..threat.lane + 1);
    }
}
