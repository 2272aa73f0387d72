//! A spatial grid that finds the fighters near a point, at a cost that does not grow with the size of the crowd.

use super::Fighter;
use crate::math::insertion_sort;
use glam::{IVec2, Vec3, Vec3Swizzles};

/// Metres along each side of a cell.
const CELL: f32 = 3.0;
/// Metres added to every search: the widest body, and what anyone moves between two sortings.
const SLACK: f32 = 1.3;

/// Each fighter's row, column and number, in that order.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd(Vec<(i32, i32, usize)>);

impl Crowd {
    /// Updates each fighter's cell, and sorts the list by cell.
    pub fn sort(&mut self, fighters: &[Fighter]) {
        if self.0.len() != fighters.len() {
            self.0 = (0..fighters.len()).map(|number| (0, 0, number)).collect();
        }
        for (row, column, number) in &mut self.0 {
            [*column, *row] = cell_of(fighters[*number].feet).to_array();
        }
        // Few change cells in a tick, and this sort is quick on what is nearly in order.
        insertion_sort(&mut self.0, Ord::cmp);
    }

    /// The indices of all fighters whose bodies are within `reach` of `point` horizontally, and possibly of others.
    pub fn near(&self, point: Vec3, reach: f32) -> impl Iterator<Item = usize> + use<'_> {
        let [low, high] = [-1.0, 1.0].map(|side| cell_of(point + side * (reach + SLACK)));
        (low.y..=high.y).flat_map(move |row| {
            let first = self.0.partition_point(|filed| *filed < (row, low.x, 0));
            self.0[first..].iter().take_while(move |filed| filed.0 == row && filed.1 <= high.x).map(|filed| filed.2)
        })
    }
}

fn cell_of(point: Vec3) -> IVec2 {
    (point.xz() / CELL).floor().as_ivec2()
}
