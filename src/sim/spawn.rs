//! When, how often and how many times an entry of a content table comes.

use crate::math::Stream;

/// The columns that every content table has. Each table says what its depth and its cap count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spawn {
    /// The least depth at which it comes.
    pub first_depth: u32,
    /// Its odds against the other entries. At 0 it comes only where it is asked for by name.
    pub weight: f32,
    /// The most times that it comes.
    pub cap: u32,
}

impl Spawn {
    /// A cap that is never reached.
    pub const UNCAPPED: u32 = u32::MAX;

    /// Whether it may come at `depth`, having come so many `times`.
    pub fn allows(self, depth: u32, times: usize) -> bool {
        self.weight > 0.0 && depth >= self.first_depth && times < self.cap as usize
    }

    /// This entry, with zero weight unless `is_on`.
    #[must_use]
    pub fn only_if(self, is_on: bool) -> Self {
        Self { weight: if is_on { self.weight } else { 0.0 }, ..self }
    }
}

/// The row of `table` that joins a `squad` of rows next, if any may. One that is new at `depth` is sure to be in it.
pub fn recruit(table: &[Spawn], depth: u32, squad: &[usize], random: &mut Stream) -> Option<usize> {
    let allowed = |row: usize| table[row].allows(depth, squad.iter().filter(|member| **member == row).count());
    let is_new = |row: &usize| allowed(*row) && table[*row].first_depth == depth && !squad.contains(row);
    let weights: Vec<f32> = (0..table.len()).map(|row| table[row].only_if(allowed(row)).weight).collect();
    (0..table.len()).rfind(is_new).or_else(|| random.weighted(&weights))
}

/// Fails to compile unless each row of a table is at the place of the enum's variant in its `field`.
macro_rules! assert_in_enum_order {
    ($table:expr, $field:ident) => {
        const _: () = {
            let mut place = 0;
            while place < $table.len() {
                assert!($table[place].$field as usize == place, "the rows must be in the order of the enum");
                place += 1;
            }
        };
    };
}

pub(crate) use assert_in_enum_order;
