//! The level while it is played: rows stream in ahead, are dropped behind, and the origin follows.

use super::trail::Trail;
use super::{Build, Droplet, Generator, Laid, Layout, Obstacle, Opening, Prize, Tile, solids};
use crate::math::{Bounds, Seed};
use crate::sim::motion::{SolidId, World};
use crate::stages::rooftops::sim::Params;
use crate::stages::rooftops::sim::proof::{MoveTracer, Routes, Timings};
use crate::stages::rooftops::sim::tuning::{ROW_LENGTH, ROWS_BEHIND};
use glam::Vec3;
use serde::Serialize;
use std::ops::Range;

/// Rows that the runner may be from the origin before it moves.
const ORIGIN_STEP: i32 = 32;
/// Metres that the furthest row has sunk, which puts it well below the horizon.
const OUT_OF_SIGHT: f32 = 48.0;
/// Rows past the pop-up in which the drops must already lie.
const DROPS_BEYOND: i32 = 3;

/// A solid, and the tile that it belongs to.
#[derive(Clone, Copy, Debug, Serialize)]
struct TileSolid {
    solid: SolidId,
    row: i32,
    lane: usize,
    obstacle: Option<Obstacle>,
}

/// What a runner runs on.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    /// The solids.
    pub world: &'a World,
    /// The rows that they were built from.
    pub layout: &'a Layout,
    /// The row whose near edge is at z = 0.
    pub origin: i32,
}

impl Course<'_> {
    /// The row that `z` is in, and the metres into it.
    pub fn locate(self, z: f32) -> (i32, f32) {
        let rows = libm::floorf(-z / ROW_LENGTH);
        (self.origin + rows as i32, (-z - rows * ROW_LENGTH).clamp(0.0, ROW_LENGTH.next_down()))
    }

    /// The tile of a lane at `z`, and the metres into it.
    pub fn tile(self, z: f32, lane: usize) -> (Tile, f32) {
        let (row, along) = self.locate(z);
        (self.layout.tile(row, lane), along)
    }
}

/// The rows around the runner, with their solids and drops.
#[derive(Clone, Debug, Serialize)]
pub struct Track {
    generator: Generator,
    layout: Layout,
    timings: Timings,
    trail: Trail,
    world: World,
    pieces: Vec<TileSolid>,
    /// The row whose near edge is at z = 0.
    origin: i32,
}

impl Track {
    /// The rows around the start.
    pub fn new(seed: Seed, params: Params) -> Self {
        let timings = Timings::measure(&params);
        let (generator, layout) = Generator::new(seed, params, &timings);
        let mut track = Self {
            generator,
            layout,
            timings,
            trail: Trail::new(seed, &params),
            world: World::default(),
            pieces: Vec::new(),
            origin: 0,
        };
        track.build_last_row();
        track.follow(0);
        track
    }

    /// Streams the level around `row`. Returns how far everything was moved to keep it near the
    /// origin; the caller moves the runner by the same.
    pub fn follow(&mut self, row: i32) -> Vec3 {
        while self.layout.last().index < row + self.rows_ahead() {
            self.generator.extend(&mut self.layout, &self.timings);
            self.build_last_row();
            self.trail.extend(&MoveTracer::full(&self.layout, &self.timings), self.generator.routes());
        }
        let oldest = row - ROWS_BEHIND;
        if self.layout.first().index < oldest {
            self.layout.forget_before(oldest);
            self.trail.drops.retain(|drop| drop.row >= oldest);
            self.generator.prizes_mut().retain(|prize| prize.row >= oldest);
            for piece in self.pieces.extract_if(.., |piece| piece.row < oldest) {
                self.world.remove(piece.solid);
            }
        }
        if row - self.origin < ORIGIN_STEP {
            return Vec3::ZERO;
        }
        let shift = -self.row_start(row);
        self.origin = row;
        self.world.shift(shift);
        shift
    }

    /// Rows kept ahead of the runner: enough that neither a row nor a drop is seen to appear.
    pub fn rows_ahead(&self) -> i32 {
        let pop_up = self.params().pop_up;
        pop_up.rows_to_sink(OUT_OF_SIGHT).max(pop_up.rows_to_sink(0.0) + DROPS_BEYOND + self.timings.rows_at_stake())
    }

    /// Its settings.
    pub fn params(&self) -> &Params {
        self.generator.params()
    }

    /// Its lessons.
    pub fn opening(&self) -> Opening {
        self.generator.opening()
    }

    /// The obstacle that a solid is, if it is one.
    pub fn obstacle(&self, solid: SolidId) -> Option<Obstacle> {
        self.pieces.iter().find(|piece| piece.solid == solid)?.obstacle
    }

    /// An obstacle that reaches into `space`, and its solid.
    pub fn obstacle_in(&self, space: Bounds) -> Option<(SolidId, Obstacle)> {
        let touches = |solid| self.world.get(solid).is_some_and(|solid| solid.shape.bounds().touches(&space));
        self.pieces.iter().find_map(|piece| piece.obstacle.filter(|_| touches(piece.solid)).map(|it| (piece.solid, it)))
    }

    /// Breaks the obstacle that `solid` is, unless it is stout. Even that breaks among the lessons, or when `is_forced`.
    pub fn smash(&mut self, solid: SolidId, is_forced: bool) -> bool {
        let breaks = |piece: &TileSolid| {
            let is_weak = |it: Obstacle| it.row().build != Build::Stout || self.opening().is_lenient(piece.row);
            piece.solid == solid && piece.obstacle.is_some_and(|it| is_forced || is_weak(it))
        };
        let Some(i) = self.pieces.iter().position(breaks) else { return false };
        let piece = self.pieces.remove(i);
        self.world.remove(solid);
        self.layout.clear_obstacle(piece.row, piece.lane);
        true
    }

    /// Takes the drops for which `reached` is true, given their place, and counts them.
    pub fn take_drops(&mut self, reached: impl Fn(Vec3) -> bool) -> usize {
        let mut drops = std::mem::take(&mut self.trail.drops);
        let taken = drops.extract_if(.., |drop| reached(self.place_of(drop))).count();
        self.trail.drops = drops;
        taken
    }

    /// Takes a prize that lies within `reach`, if there is one.
    pub fn take_prize(&mut self, reach: Bounds) -> Option<Prize> {
        let places = self.prizes().iter().map(|laid| self.row_start(laid.row) + laid.offset);
        let i = places.into_iter().position(|place| place.clamp(reach.min, reach.max) == place)?;
        Some(self.generator.prizes_mut().remove(i).prize)
    }

    /// The prizes not yet collected, nearest first.
    pub fn prizes(&self) -> &[Laid] {
        self.generator.prizes()
    }

    /// Lays drops through the sky over some `rows`, for a flight at `height`.
    pub fn lay_drops_aloft(&mut self, rows: Range<i32>, height: f32) {
        self.trail.lay_aloft(rows, height, self.layout.lanes());
    }

    /// The drops not yet collected.
    pub fn drops(&self) -> &[Droplet] {
        &self.trail.drops
    }

    /// Where a drop is now.
    pub fn place_of(&self, drop: &Droplet) -> Vec3 {
        self.row_start(drop.row) + drop.offset
    }

    /// Where the middle of a row's near edge is now, at level 0.
    pub fn row_start(&self, row: i32) -> Vec3 {
        Vec3::NEG_Z * ((row - self.origin) as f32 * ROW_LENGTH)
    }

    /// The row that `point` is in, and the metres into it.
    pub fn locate(&self, point: Vec3) -> (i32, f32) {
        self.course().locate(point.z)
    }

    /// What the runner runs on.
    pub fn course(&self) -> Course<'_> {
        Course { world: &self.world, layout: &self.layout, origin: self.origin }
    }

    /// Metres from the start to the origin.
    pub fn origin_distance(&self) -> f64 {
        f64::from(self.origin) * f64::from(ROW_LENGTH)
    }

    /// The rows.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The solids.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Where every move leads, with every threat known.
    pub fn routes(&self) -> &Routes {
        self.generator.routes()
    }

    /// How long the runner's moves take.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }

    fn build_last_row(&mut self) {
        let row = self.layout.last();
        for (shape, lane, obstacle) in solids::of(row, self.row_start(row.index)) {
            self.pieces.push(TileSolid { solid: self.world.insert(shape), row: row.index, lane, obstacle });
        }
    }
}
