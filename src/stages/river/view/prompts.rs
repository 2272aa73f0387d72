//! What a racer is told: a warning first, and otherwise a move that they are about to need.

use crate::stages::river::sim::events::cause;
use crate::stages::river::sim::predators::{Cast, Swipe};
use crate::stages::river::sim::tuning::EAGLE;
use crate::stages::river::sim::{Medium, Racer, River};

/// The name of the prompt for a racer; empty for none.
pub fn prompt(river: &River, racer: &Racer) -> &'static str {
    let (fish, distance) = (&racer.fish, racer.fish.distance());
    let reach = river.course().reach_at(distance);
    let is_ahead = |places: &[f32]| places.iter().any(|place| (0.0..15.0).contains(&(place - distance)));
    let is_swiped_at = reach
        .bears
        .iter()
        .any(|bear| matches!(bear.state.phase, Swipe::Rearing | Swipe::Striking) && bear.at.distance(fish.at) < 14.0);
    let is_cast_at = reach
        .anglers
        .iter()
        .any(|angler| angler.prey == racer.number && matches!(angler.state.phase, Cast::Throwing | Cast::Fishing));
    match racer.loss.map(|loss| loss.cause) {
        Some(cause::EAGLE) if racer.loss.is_some_and(|loss| loss.ticks >= EAGLE.unskipped) => "skip",
        Some(_) => "",
        None if fish.medium == Medium::Land => "land",
        None if river.eagle().threatens(racer.number) => "eagle",
        None if is_swiped_at => "bear",
        None if is_cast_at => "hook",
        None if is_ahead(&reach.contents.jams) && reach.contents.jams[0] > distance => "jam",
        // Only at the first falls, and for whoever is stuck at the foot of a later one.
        None if is_ahead(&reach.contents.leaps)
            && fish.medium == Medium::Water
            && (reach.index <= 2 || fish.velocity.length() < 4.0) =>
        {
            "leap"
        }
        None if distance < 50.0 => "steer",
        None if (58.0..84.0).contains(&distance) => "dive",
        None if (96.0..120.0).contains(&distance) => "burst",
        None => "",
    }
}
