//! How fast and how dangerous each stage is just now, for the music to follow.

use crate::art::music::{Arrangement, Mood};
use crate::math::{approach, progress};
use crate::sim::highlands::Highlands;
use crate::sim::highlands::tuning::{GLIDE, RUN};
use crate::sim::journey::Summit;
use crate::sim::river::predators::Cast;
use crate::sim::river::tuning::SWIM;
use crate::sim::river::{Racer, River};
use crate::sim::rooftops::Rooftops;
use crate::sim::tower::{HERO, Tower};

/// Seconds in which pace or danger can rise from 0 to 1, and fall back. A short fall makes layers flicker.
const RISE: f32 = 0.6;
const FALL: f32 = 5.0;

/// The mood that is heard `seconds` after `last`, on its way to `target`.
pub fn follow(last: Option<Mood>, target: Mood, seconds: f32) -> Mood {
    let toward = |from: f32, to: f32| approach(from, to, seconds / if to > from { RISE } else { FALL });
    let Some(last) = last else { return target };
    Mood { pace: toward(last.pace, target.pace), danger: toward(last.danger, target.danger), ..target }
}

/// Follows the fastest and the most hunted of the first `players` racers.
pub fn river(river: &River, players: usize) -> Mood {
    let pace = |racer: &Racer| progress(0.3 * SWIM.speed[0], 1.4 * SWIM.speed[0], racer.fish.velocity.length());
    let danger = |racer: &Racer| {
        let reach = river.course().reach_at(racer.fish.distance());
        let bears = reach.bears.iter().map(|bear| progress(35.0, 8.0, bear.at.distance(racer.fish.at)));
        let is_cast_at = reach.anglers.iter().any(|a| a.prey == racer.number && a.state.phase != Cast::Waiting);
        bears.fold(f32::from(is_cast_at || river.eagle().threatens(racer.number)), f32::max)
    };
    let racers = || river.racers().iter().take(players);
    let (pace, danger) = (racers().map(pace).fold(0.0, f32::max), racers().map(danger).fold(0.0, f32::max));
    playing(Arrangement::Dawn, pace, danger, river.winner().is_some())
}

/// Running is half of the pace and gliding the rest. Each warden that is up adds danger.
pub fn highlands(highlands: &Highlands) -> Mood {
    let speed = highlands.hero.body.full_velocity().length();
    let pace =
        0.55 * progress(0.0, RUN.top_speed(), speed) + 0.45 * progress(RUN.top_speed(), 1.3 * GLIDE.cruise, speed);
    let roused = highlands.watch().filter(|watch| watch.is_roused).map_or(0, |watch| watch.standing(&highlands.fray));
    playing(Arrangement::Noon, pace, progress(0.0, 2.0, roused as f32), highlands.is_finished())
}

/// `pace` runs from the first speed (0) to the top one (1). A stumble is the danger.
pub fn rooftops(run: &Rooftops, pace: f32) -> Mood {
    let runner = run.runner();
    playing(Arrangement::Sunset, 0.15 + 0.85 * pace, f32::from(runner.stumbling() > 0.0), runner.crashed())
}

/// Moving at `speed` metres a second is half of the pace and height the rest. Danger is the alarm, or the water.
pub fn tower(tower: &Tower, speed: f32) -> Mood {
    let pace = 0.5 * progress(0.0, 4.0, speed) + 0.5 * progress(0.0, 10.0, tower.tally.highest as f32);
    let flood = progress(4.0, 0.0, tower.fray.fighters[HERO].feet.y - tower.water);
    playing(Arrangement::Night, pace, flood.max(tower.floor().is_barred.into()), tower.end.is_some())
}

/// The keeper's fight has every layer.
pub fn summit(fight: &Summit) -> Mood {
    playing(Arrangement::Night, 1.0, 1.0, fight.is_won())
}

/// Once the game is over, the music calms.
fn playing(arrangement: Arrangement, pace: f32, danger: f32, is_over: bool) -> Mood {
    let [pace, danger] = if is_over { [0.0; 2] } else { [pace, danger] };
    Mood { arrangement, pace, danger }
}
