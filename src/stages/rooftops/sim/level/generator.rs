//! Adds one row at a time: drafts it, proves it fair, and repairs it until it is.

use super::draft::{self, Draft};
use super::pacing::Pacing;
use super::pieces::FINALE;
use super::placement::{FIRST_ROW, Placement, following};
use super::prizes::Prizes;
use super::{Itinerary, Laid, Layout, Opening, PIECES, Repair, THRESHOLD, ThreatKind, Tile, opening};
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
    opening: Opening,
    pacing: Pacing,
    queue: PieceQueue,
    /// Set pieces begun.
    begun: usize,
    placement: Option<Placement>,
    /// Rows until each lane's next obstacle.
    timers: Vec<u32>,
    tally: Tally,
    prizes: Prizes,
    /// Derived from the layout. It is cached so that each row traces only the moves that reach it.
    #[serde(skip)]
    routes: Routes,
}

impl Generator {
    /// A generator, and a layout of the one row behind the start.
    pub fn new(seed: Seed, params: Params, timings: &Timings) -> (Self, Layout) {
        let (lanes, itinerary) = (params.lanes, Itinerary::new(seed, &params));
        let level = opening::START_LEVEL.min(itinerary.at(0).district.row().top);
        let layout = Layout::new(-1, vec![Tile::roof(level); lanes], itinerary);
        let routes = Routes::of(&layout, timings);
        (
            Self {
                seed,
                params,
                opening: Opening::new(seed, &params),
                pacing: Pacing::default(),
                queue: PieceQueue::default(),
                begun: 0,
                placement: None,
                timers: vec![0; lanes],
                tally: Tally::new(0, lanes),
                prizes: Prizes::new(seed, &params),
                routes,
            },
            layout,
        )
    }

    /// Its settings.
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// Its lessons.
    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// The prizes that have been laid, nearest first.
    pub fn prizes(&self) -> &[Laid] {
        &self.prizes.laid
    }

    pub(super) fn prizes_mut(&mut self) -> &mut Vec<Laid> {
        &mut self.prizes.laid
    }

    /// Where every move leads, over the layout as it was last extended.
    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// Adds the next row.
    pub fn extend(&mut self, layout: &mut Layout, timings: &Timings) {
        let index = layout.last().index + 1;
        if self.placement.as_ref().is_none_or(Placement::is_done) {
            self.placement = self.next_piece(index, layout);
        }
        let tiles = self.draft(index, layout);
        fit(layout, &mut self.routes, tiles, &self.params, timings, &mut self.seed.stream("repairs", index.into()));
        layout.last_mut().piece = self.placement.as_ref().map(Placement::name);

        let forced = self.tally.forced();
        while let Some(row) = self.tally.cross_row(&self.routes, timings) {
            let random = &mut self.seed.stream("prizes", row.into());
            self.prizes.lay(layout, row, &self.tally.reached(), &self.params, random);
        }
        self.pacing.count(index, self.tally.forced() - forced, &self.params);
    }

    /// The set piece that begins at a row, if one does.
    fn next_piece(&mut self, index: i32, layout: &Layout) -> Option<Placement> {
        let (random, visit) = (&mut self.seed.stream("piece", index.into()), layout.visit(index));
        let to_finale = self.params.gate.map(|gate| gate - PIECES[FINALE].rows() - index).filter(|rows| *rows >= 0);
        let piece = if !self.params.pieces.is_empty() {
            self.params.pieces.row(self.begun).filter(|_| index >= FIRST_ROW)?
        } else if to_finale == Some(0) {
            FINALE
        } else if visit.within().is_some()
            && self.pacing.has_room_for_piece(&self.params)
            && random.chance(self.params.piece_chance())
        {
            let room = visit.ahead.min(to_finale.unwrap_or(i32::MAX));
            let fits = |row: usize| {
                let is_kept_back = row == FINALE && self.params.gate.is_some();
                PIECES[row].belongs_in(visit.district) && PIECES[row].rows() <= room && !is_kept_back
            };
            let table: Vec<Spawn> = (0..PIECES.len()).map(|row| PIECES[row].spawn.only_if(fits(row))).collect();
            self.queue.deal(&table, (index as f32 * ROW_LENGTH) as u32, random)?
        } else {
            return None;
        };
        self.pacing.begin_piece();
        self.begun += 1;
        Some(Placement::new(piece, &layout.last().tiles, visit.district.row().top, random))
    }

    /// A row as it is before the proof.
    fn draft(&mut self, index: i32, layout: &Layout) -> Vec<Tile> {
        let (params, last, visit) = (&self.params, &layout.last().tiles, layout.visit(index));
        let (stream, top) = (|purpose| self.seed.stream(purpose, index.into()), visit.district.row().top);
        if let Some(placement) = &mut self.placement {
            return placement.lay(index, last, params, &mut stream("chance cells"));
        }
        if !params.pieces.is_empty() {
            return last.iter().map(|tile| tile.continued()).collect();
        }
        if let Some(tiles) = self.opening.tiles(index, layout.lanes(), top) {
            return tiles;
        }
        if visit.behind <= THRESHOLD {
            self.pacing.rest();
            let level = last.iter().map(|tile| tile.lowest_floor()).fold(top, u8::min);
            return last.iter().map(|before| following(*before, level, '.')).collect();
        }
        let is_level = last.iter().all(|tile| tile.height == last[0].height && tile.corridor.is_none());
        let pace = self.pacing.next(index, is_level, params, &mut stream("pacing"));
        let mut draft = Draft::after(layout, pace, params);
        draft.change_heights(&mut stream("heights"));
        draft.open_ways_on(&mut stream("ways on"));
        draft.narrow(&mut stream("narrows"));
        draft.place_obstacles(&mut self.timers, &mut stream("obstacles"));
        draft.lay_line(&mut stream("line"));
        draft.hang_awning(&mut stream("awning"));
        draft.tiles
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
    let mut repairs_left = 3 * last.len() + 2;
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
            // A ride that would have begun here has nothing to cross.
            ThreatKind::Obstacle if tile.is_void() && before.ride.is_none() => Tile::roof(tile.height),
            ThreatKind::Obstacle => {
                let eased = tile.obstacle.and_then(|it| it.row().eased).filter(|it| row.district.has_use_for(*it));
                tile.with(eased, params.speed.at(row.index))
            }
            ThreatKind::Wall if tile.door() => before.continued(),
            ThreatKind::Wall => draft::opened(before, tile, &params.roofs, random),
        };
        routes.revise(&MoveTracer::full(layout, timings), threat.lane..threat.lane + 1);
    }
}
