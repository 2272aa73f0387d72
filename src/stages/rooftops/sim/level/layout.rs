//! The level as a grid of tiles. Rows run toward -z, and lane 0 is the leftmost.

use super::{District, Itinerary, Tile, Visit};
use crate::stages::rooftops::sim::tuning::{LANE_WIDTH, ROW_LENGTH};
use serde::Serialize;

/// Metres right of the centre line to the middle of one of `lanes`.
pub fn lane_x(lane: usize, lanes: usize) -> f32 {
    (lane as f32 - (lanes - 1) as f32 / 2.0) * LANE_WIDTH
}

/// Which of `lanes` is nearest to `x`.
pub fn lane_at(x: f32, lanes: usize) -> usize {
    ((x / LANE_WIDTH + lanes as f32 / 2.0) as usize).min(lanes - 1)
}

/// What it took to make a row fair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Repair {
    /// It was fair as drafted.
    #[default]
    None,
    /// Some of its threats were eased or taken out.
    Eased,
    /// It was replaced by a flat, empty copy of the row before.
    LastResort,
}

/// One tile for each lane.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    /// It begins this many row lengths from the start.
    pub index: i32,
    /// From left to right.
    pub tiles: Vec<Tile>,
    /// What it took to make it fair.
    pub repair: Repair,
    /// Where it is.
    pub district: District,
    /// The set piece that it is part of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<&'static str>,
}

/// What a [`Threat`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatKind {
    /// The face at the tile's near end, with or without a door.
    Wall,
    /// The tile's obstacle.
    Obstacle,
}

/// Something that can end a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// Its row.
    pub row: i32,
    /// Its lane.
    pub lane: usize,
    /// Which part of the tile it is.
    pub kind: ThreatKind,
    /// Whole metres from the tile's near edge to its own.
    front: u8,
}

impl Threat {
    /// The wall at the near end of a tile.
    pub fn wall(row: i32, lane: usize) -> Self {
        Self { row, lane, kind: ThreatKind::Wall, front: 0 }
    }

    /// The obstacle of a `tile`.
    pub fn obstacle(row: i32, lane: usize, tile: Tile) -> Self {
        let half = tile.bounds().map_or(0.0, |bounds| bounds.max.z);
        Self { row, lane, kind: ThreatKind::Obstacle, front: (ROW_LENGTH / 2.0 - half + 0.5) as u8 }
    }

    /// Metres from the near end of `row` to the threat.
    pub fn distance_from(self, row: i32) -> f32 {
        (self.row - row) as f32 * ROW_LENGTH + f32::from(self.front)
    }
}

/// A run of rows; never empty.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Layout {
    rows: Vec<Row>,
    #[serde(skip)]
    itinerary: Itinerary,
}

impl Layout {
    /// A layout of one row.
    pub fn new(index: i32, tiles: Vec<Tile>, itinerary: Itinerary) -> Self {
        let mut layout = Self { rows: Vec::new(), itinerary };
        layout.add(index, tiles);
        layout
    }

    /// Adds a row at the far end.
    pub fn push(&mut self, tiles: Vec<Tile>) {
        self.add(self.last().index + 1, tiles);
    }

    fn add(&mut self, index: i32, tiles: Vec<Tile>) {
        self.rows.push(Row { index, tiles, repair: Repair::None, district: self.visit(index).district, piece: None });
    }

    /// The order of its districts.
    pub fn itinerary(&self) -> Itinerary {
        self.itinerary
    }

    /// Where any row is in its district, whether or not it has been made.
    pub fn visit(&self, row: i32) -> Visit {
        self.itinerary.at(row)
    }

    /// Drops the rows before `row`.
    pub fn forget_before(&mut self, row: i32) {
        let kept = row.min(self.last().index);
        self.rows.retain(|row| row.index >= kept);
    }

    /// Every row, nearest first.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter()
    }

    /// The nearest row.
    pub fn first(&self) -> &Row {
        &self.rows[0]
    }

    /// The furthest row.
    pub fn last(&self) -> &Row {
        &self.rows[self.rows.len() - 1]
    }

    pub(super) fn last_mut(&mut self) -> &mut Row {
        let last = self.rows.len() - 1;
        &mut self.rows[last]
    }

    pub(super) fn clear_obstacle(&mut self, row: i32, lane: usize) {
        let i = (row - self.first().index) as usize;
        self.rows[i].tiles[lane].obstacle = None;
    }

    /// How many lanes there are.
    pub fn lanes(&self) -> usize {
        self.first().tiles.len()
    }

    /// Metres right of the centre line to the middle of `lane`.
    pub fn lane_x(&self, lane: usize) -> f32 {
        lane_x(lane, self.lanes())
    }

    /// The lane nearest to `x`.
    pub fn lane_at(&self, x: f32) -> usize {
        lane_at(x, self.lanes())
    }

    /// A tile. Past either end of the layout, the nearest one carries on, flat and empty.
    #[inline]
    pub fn tile(&self, row: i32, lane: usize) -> Tile {
        match usize::try_from(row - self.first().index) {
            Ok(i) if i < self.rows.len() => self.rows[i].tiles[lane],
            Ok(_) => self.last().tiles[lane].continued(),
            Err(_) => self.first().tiles[lane].continued(),
        }
    }

    /// Whether the lane rises into a wall at the near end of this row.
    pub fn has_wall(&self, row: i32, lane: usize) -> bool {
        self.tile(row, lane).near_height() > self.tile(row - 1, lane).height
    }

    /// The threats of one row, obstacles first.
    pub fn threats(&self, row: i32) -> impl Iterator<Item = Threat> {
        let tiles = (0..self.lanes()).map(move |lane| (lane, self.tile(row, lane)));
        let obstacles = tiles.filter(|(_, tile)| tile.obstacle.is_some());
        let walls = (0..self.lanes()).filter(move |&lane| self.has_wall(row, lane));
        let obstacles = obstacles.map(move |(lane, tile)| Threat::obstacle(row, lane, tile));
        obstacles.chain(walls.map(move |lane| Threat::wall(row, lane)))
    }
}
