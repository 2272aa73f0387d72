//! The order in which a run passes through the districts.

use super::{DISTRICTS, District, PIECES};
use crate::math::Seed;
use crate::sim::Playlist;
use crate::stages::rooftops::sim::Params;

/// Bare rows at the start of a district or a set piece, in which every lane comes to one level and a runner lands.
pub const THRESHOLD: i32 = 2;

/// Where a row is in its district.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    /// The district.
    pub district: District,
    /// Its rows before this one.
    pub behind: i32,
    /// Its rows from this one on.
    pub ahead: i32,
}

impl Visit {
    /// The district, once the row is past its threshold: where its walls, its water and its rule begin.
    pub fn within(self) -> Option<District> {
        (self.behind > THRESHOLD).then_some(self.district)
    }

    /// Whether the row is under a district's roof.
    pub fn is_indoors(self) -> bool {
        self.within().is_some_and(|district| district.row().is_indoors)
    }
}

/// The district of every row.
#[derive(Clone, Copy, Debug)]
pub struct Itinerary {
    /// It begins again after the last.
    order: [District; DISTRICTS.len()],
    /// Rows in each.
    length: i32,
    /// Each of these stands in its own district.
    pieces: Playlist,
}

impl Default for Itinerary {
    fn default() -> Self {
        Self { order: [District::Tileworks; _], length: i32::MAX, pieces: Playlist::default() }
    }
}

impl Itinerary {
    /// A seed's order: a gentle district first, and never two halls running. A run with a gate comes to it over the
    /// ramparts.
    pub fn new(seed: Seed, params: &Params) -> Self {
        let (length, mut random) = (params.city.length as i32, seed.stream("districts", 0));
        let mut order: [District; DISTRICTS.len()] = std::array::from_fn(|i| DISTRICTS[i].district);
        let last = params.gate.map(|gate| ((gate - 1) / length) as usize % order.len()).filter(|last| *last > 0);
        loop {
            (1..order.len()).for_each(|i| order.swap(i, random.index(i + 1)));
            let are_halls = |pair: &[District]| pair.iter().all(|district| district.row().is_indoors);
            if order[0].row().is_gentle
                && !order.windows(2).any(are_halls)
                && last.is_none_or(|last| order[last] == District::Ramparts)
            {
                break;
            }
        }
        if let Some(only) = params.city.only() {
            order.fill(only);
        }
        Self { order, length, pieces: params.pieces }
    }

    /// Where `row` is. The rows before the start belong to the first district.
    pub fn at(&self, row: i32) -> Visit {
        if self.pieces.is_empty() {
            let (number, behind) = (row.max(0) / self.length, row.max(0) % self.length);
            return Visit {
                district: self.order[number as usize % self.order.len()],
                behind,
                ahead: self.length - behind,
            };
        }
        let mut behind = row - super::placement::FIRST_ROW;
        for piece in self.pieces.rows().map(|piece| &PIECES[piece]) {
            if behind < piece.rows() {
                return Visit {
                    district: piece.home.unwrap_or(District::Tileworks),
                    // A piece's first written row is already past the threshold.
                    behind: behind + 1,
                    ahead: piece.rows() - behind,
                };
            }
            behind -= piece.rows();
        }
        Visit { district: District::Tileworks, behind, ahead: i32::MAX }
    }
}
