//! The highlands' bots. Each sees what a player sees, and produces the same input word.

mod fight;
mod human;
mod travel;
mod yard;

pub use human::Human;
pub use travel::Way;

use super::Highlands;
use crate::sim::Input;
use glam::Vec3;

/// The bot that plays the tests and the title. It sees every warning at once.
pub fn steady(highlands: &Highlands) -> Input {
    if highlands.practice.is_some() {
        return yard::lap(highlands);
    }
    // Pick the way from the mesa's position, so that seeds and legs between them cover both.
    let is_daring = (highlands.land().legs[highlands.leg].mesa.centre.x as i32).rem_euclid(2) == 0;
    taking(highlands, if is_daring { Way::Wing } else { Way::Foot })
}

/// The steady bot, always taking `way` where a crossing has two.
pub fn taking(highlands: &Highlands, way: Way) -> Input {
    let dodge = fight::danger(highlands).and_then(|danger| fight::dodge(highlands, danger));
    dodge.or_else(|| fight::attack(highlands, true)).unwrap_or_else(|| travel::onward(highlands, way, Vec3::ZERO))
}

/// A bot that follows the route and takes no notice of wardens.
pub fn careless(highlands: &Highlands) -> Input {
    travel::onward(highlands, Way::Foot, Vec3::ZERO)
}

/// A bot that hacks at whoever is nearest, and never dodges.
pub fn masher(highlands: &Highlands) -> Input {
    fight::attack(highlands, false).unwrap_or_else(|| careless(highlands))
}
