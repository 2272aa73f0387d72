//! The choices about a bay that its light depends on. They come from the plan alone, so that
//! neighbouring parts agree about them.

use super::{Back, Front, Hand, Plan};

/// What takes up a sealed bay's wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// A hole to the night.
    Window,
    /// The theme's own source of light.
    Showpiece,
    /// One piece of furniture from pier to pier.
    Wide,
    /// Two side by side.
    Pair,
    /// Flat things only, as stairs run along it.
    Hangings,
}

/// Sealed bays take these in turn, so that no two neighbours are alike.
const FEATURES: [Feature; 9] = {
    use Feature::*;
    [Window, Wide, Pair, Window, Pair, Showpiece, Window, Wide, Showpiece]
};

/// How one bay is fitted out.
#[derive(Clone, Copy, Debug)]
pub struct Dressing {
    pub feature: Feature,
    /// Counts up along the storey, to choose furniture that differs from the neighbours'.
    pub turn: usize,
}

impl Dressing {
    pub fn of(plan: &Plan, index: usize) -> Self {
        let start = plan.stream("tower dressing", 0).index(FEATURES.len() * 12);
        let sealed = plan.bays[..index].iter().filter(|bay| bay.back == Back::Sealed).count();
        let feature = match (FEATURES[(start + sealed) % FEATURES.len()], plan.bays[index].front) {
            (Feature::Window, _) => Feature::Window,
            (_, Front::Stairs(Hand::Left) | Front::Well(Hand::Left)) => Feature::Hangings,
            (feature, _) => feature,
        };
        Self { feature, turn: start + index }
    }

    /// One of `choices`: the next one for each `step`, and for each bay.
    pub fn choose<T: Copy>(self, choices: &[T], step: usize) -> T {
        choices[(self.turn + step) % choices.len()]
    }
}
