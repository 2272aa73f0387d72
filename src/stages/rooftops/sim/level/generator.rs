//! Adds one row at a time: drafts it, proves it fair, and repairs it until it is.

use super::draft::{self, Draft};
use super::pacing::Pacing;
use super::placement::{FIRST_ROW, Placement};
use super::{Layout, Opening, PIECES, Repair, ThreatKind, Tile, opening};
use crate::math::{Seed, Stream};
use crate::sim::{PieceQueue, Spawn};
use crate::stages::rooftops::sim::Params;
use crate::stages::rooftops::sim::proof::{MoveTracer, Routes, Tally, Timings, unfair_threat};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use serde::Serialize;

/// The level's generator.
#[derive(Clone, Debug, Serialize)]
pub struct Generator {
    seed: Seed,
    params: Params,
    pacing: Pacing,
    queue: PieceQueue,
    /// Set pieces begun.
    begun: usize,
    placement: Option<Placement>,
    /// Rows until each lane's next obstacle.
    timers: Vec<u32>,
    tally: Tally,
    /// Derived from the layout. It is cached so that each row traces only the moves that reach it.
    #[serde(skip)]
    routes: Routes,
}

impl Generator {
    /// A generator, and a layout of the one row behind the start.
    pub fn new(seed: Seed, params: Params, timings: &Timings) -> (Self, Layout) {
        let lanes = params.lanes;
        let layout = Layout::new(-1, vec![Tile::roof(opening::START_LEVEL); lanes]);
        let routes = Routes::of(&layout, timings);
        (
            Self {
                seed,
                params,
                pacing: Pacing::default(),
                queue: PieceQueue::default(),
                begun: 0,
                placement: None,
                timers: vec![0; lanes],
                tally: Tally::new(0, lanes),
                routes,
            },
            layout,
        )
    }

    /// Its settings.
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// Where every move leads, over the layout as it was last extended.
    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// Adds the next row.
    pub fn extend(&mut self, layout: &mut Layout, timings: &Timings) {
        let index = layout.last().index + 1;
        if self.placement.as_ref().is_none_or(Placement::is_done) {
            self.placement = self.next_piece(index, &layout.last().tiles);
        }
        let tiles = self.draft(index, layout);
        fit(layout, &mut self.routes, tiles, &self.params, timings, &mut self.seed.stream("repairs", index.into()));
        layout.last_mut().piece = self.placement.as_ref().map(Placement::name);

        let forced = self.tally.forced();
        self.tally.follow(&self.routes, timings);
        self.pacing.count(index, self.tally.forced() - forced, &self.params);
    }

    /// The set piece that begins at a row, if one does.
    fn next_piece(&mut self, index: i32, last: &[Tile]) -> Option<Placement> {
        let random = &mut self.seed.stream("piece", index.into());
        let piece = if !self.params.pieces.is_empty() {
            self.params.pieces.row(self.begun).filter(|_| index >= FIRST_ROW)?
        } else if self.pacing.has_rested() && random.chance(self.params.piece_chance()) {
            let table: Vec<Spawn> = PIECES.iter().map(|piece| piece.spawn).collect();
            let depth = (index as f32 * ROW_LENGTH) as u32;
            self.queue.deal(&table, depth, random).inspect(|_| self.pacing.begin_piece())?
        } else {
            return None;
        };
        self.begun += 1;
        Some(Placement::new(piece, last, random))
    }

    /// A row as it is before the proof.
    fn draft(&mut self, index: i32, layout: &Layout) -> Vec<Tile> {
        let (params, last) = (&self.params, &layout.last().tiles);
        let stream = |purpose| self.seed.stream(purpose, index.into());
        if let Some(placement) = &mut self.placement {
            return placement.lay(last, &params.roofs, &mut stream("chance cells"));
        }
        if !params.pieces.is_empty() {
            return last.iter().map(|tile| tile.continued()).collect();
        }
        Opening::of(params).tiles(index, layout.lanes()).unwrap_or_else(|| {
            let is_level = last.iter().all(|tile| tile.height == last[0].height && tile.corridor.is_none());
            let pace = self.pacing.next(index, is_level, params, &mut stream("pacing"));
            let mut draft = Draft::after(layout, pace, params);
            draft.change_heights(&mut stream("heights"));
            draft.open_ways_on(&mut stream("ways on"));
            draft.place_obstacles(&mut self.timers, &mut stream("obstacles"));
            draft.tiles
        })
    }
}

/// Commits `tiles` as the next row, easing whichever threat the proof blames until it passes.
pub fn fit(
    layout: &mut Layout,
    routes: &mut Routes,
    tiles: Vec<Tile>,
    params: &Params,
    timings: &Timings,
    random: &mut Stream,
) {
    let last = layout.last().tiles.clone();
    layout.push(tiles);
    routes.extend(&MoveTracer::full(layout, timings));
    // Bounds the time that one row can take.
    let mut repairs_left = 2 * last.len() + 2;
    while let Some(threat) = unfair_threat(layout, routes, timings) {
        let row = layout.last_mut();
        if repairs_left == 0 {
            // The last resort: a flat, empty row. It has no threats, so it is always fair.
            row.tiles = last.iter().map(|tile| tile.continued()).collect();
            row.repair = Repair::LastResort;
            routes.revise(&MoveTracer::full(layout, timings), 0..last.len());
            return;
        }
        repairs_left -= 1;
        row.repair = Repair::Eased;
        let (before, tile) = (last[threat.lane], row.tiles[threat.lane]);
        row.tiles[threat.lane] = match threat.kind {
            ThreatKind::Obstacle => Tile { obstacle: tile.obstacle.and_then(|it| it.row().eased), ..tile },
            ThreatKind::Wall if tile.door() => before.continued(),
            ThreatKind::Wall => draft::opened(before, tile, &params.roofs, random),
        };
        routes.revise(&MoveTracer::full(layout, timings), threat.lane..threat.lane + 1);
    }
}
