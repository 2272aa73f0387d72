//! The journey's own settings of its stages, which make each a little harder than the last.

use super::{GATE, RIVER};
use crate::stages::highlands::sim as highlands;
use crate::stages::river::sim as river;
use crate::stages::rooftops::sim as rooftops;
use crate::stages::tower::sim as tower;

/// The river comes first, so its predators come later and less often.
pub fn river() -> river::Params {
    let mut params = river::Params { has_field: true, ..river::Params::of(RIVER, None) };
    (params.recipe.calm_rivers, params.recipe.eagle_rest) = (6, 3.0);
    params
}

/// The wardens press their attack, as the hero has charms.
pub fn highlands() -> highlands::Params {
    highlands::Params { are_wardens_bold: true, ..highlands::Params::default() }
}

/// A faster ramp in speed: an endless run takes minutes to get hard, and this one lasts only three.
pub fn rooftops() -> rooftops::Params {
    let mut params = rooftops::Params::default();
    (params.speed.start, params.speed.top, params.speed.reached_at) = (12.0, 22.0, 1500.0);
    params.gate = Some((GATE / f64::from(rooftops::tuning::ROW_LENGTH)) as i32);
    params
}

/// The tower has more guards, who are soon at their keenest, as the hero has most charms by now.
pub fn tower() -> tower::Params {
    let mut params = tower::Params::default();
    (params.senses.keenest_floor, params.guards.one_more_every) = (5, 1);
    (params.guards.first, params.behaviours.attack, params.senses.notice) = (2, 2.5, 0.35);
    params
}
