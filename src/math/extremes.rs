//! The nearest, the cheapest, the heaviest: picking an item by a measure that is a float.

/// Picks from any iterator by a measure.
pub trait Extremes: Iterator + Sized {
    /// The item that measures least; of several, the first.
    fn least_by(self, measure: impl Fn(&Self::Item) -> f32) -> Option<Self::Item> {
        self.map(|item| (measure(&item), item)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
    }

    /// The item that measures most; of several, the last.
    fn most_by(self, measure: impl Fn(&Self::Item) -> f32) -> Option<Self::Item> {
        self.map(|item| (measure(&item), item)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
    }
}

impl<I: Iterator> Extremes for I {}
