//! The level as a grid of tiles. Rows run toward -z, and lane 0 is the leftmost.

use super::{Answer, Obstacle};
use crate::stages::rooftops::sim::tuning::{LANE_WIDTH, LEVEL_HEIGHT, ROW_LENGTH};
use serde::Serialize;

/// Metres right of the centre line to the middle of one of `lanes`.
pub fn lane_x(lane: usize, lanes: usize) -> f32 {
    (lane as f32 - (lanes - 1) as f32 / 2.0) * LANE_WIDTH
}

/// Which of `lanes` is nearest to `x`.
pub fn lane_at(x: f32, lanes: usize) -> usize {
    ((x / LANE_WIDTH + lanes as f32 / 2.0) as usize).min(lanes - 1)
}

/// An indoor section under a tile's roof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Corridor {
    /// The level of its floor.
    pub floor: u8,
    /// Whether it begins here, behind a door.
    pub door: bool,
}

/// One lane of one row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tile {
    /// The level of its roof; for a ramp, of its far end.
    pub height: u8,
    /// Whether the roof climbs one level along the tile.
    pub ramp: bool,
    /// The corridor under the roof.
    pub corridor: Option<Corridor>,
    /// What stands on the roof.
    pub obstacle: Option<Obstacle>,
}

impl Tile {
    /// A bare, flat roof.
    pub fn roof(height: u8) -> Self {
        Self { height, ..Self::default() }
    }

    /// The same roof and corridor carried on, flat and empty.
    #[must_use]
    pub fn continued(self) -> Self {
        Self { corridor: self.corridor.map(|corridor| Corridor { door: false, ..corridor }), ..Self::roof(self.height) }
    }

    /// The move that gets past its obstacle, if it has one.
    pub fn answer(self) -> Option<Answer> {
        self.obstacle.map(Obstacle::answer)
    }

    /// Whether a corridor begins here.
    pub fn door(self) -> bool {
        self.corridor.is_some_and(|corridor| corridor.door)
    }

    /// The level of the roof's near end.
    pub fn near_height(self) -> u8 {
        self.height - u8::from(self.ramp)
    }

    /// Metres up to the roof, `along` metres into the tile.
    pub fn roof_at(self, along: f32) -> f32 {
        let climbed = if self.ramp { along / ROW_LENGTH } else { 0.0 };
        (f32::from(self.near_height()) + climbed) * LEVEL_HEIGHT
    }

    /// Metres up to the corridor's floor.
    pub fn indoor_floor(self) -> Option<f32> {
        self.corridor.map(|corridor| f32::from(corridor.floor) * LEVEL_HEIGHT)
    }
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
}

impl Threat {
    /// Metres from the near end of `row` to the threat.
    pub fn distance_from(self, row: i32) -> f32 {
        let within = if self.kind == ThreatKind::Obstacle { 0.5 } else { 0.0 };
        ((self.row - row) as f32 + within) * ROW_LENGTH
    }
}

/// A run of rows; never empty.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Layout {
    rows: Vec<Row>,
}

impl Layout {
    /// A layout of one row.
    pub fn new(index: i32, tiles: Vec<Tile>) -> Self {
        Self { rows: vec![Row { index, tiles, repair: Repair::None, piece: None }] }
    }

    /// Adds a row at the far end.
    pub fn push(&mut self, tiles: Vec<Tile>) {
        self.rows.push(Row { index: self.last().index + 1, tiles, repair: Repair::None, piece: None });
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
        let threat = move |kind| move |lane| Threat { row, lane, kind };
        let obstacles = (0..self.lanes()).filter(move |&lane| self.tile(row, lane).obstacle.is_some());
        let walls = (0..self.lanes()).filter(move |&lane| self.has_wall(row, lane));
        obstacles.map(threat(ThreatKind::Obstacle)).chain(walls.map(threat(ThreatKind::Wall)))
    }
}
