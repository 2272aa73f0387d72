//! What a racer is told: a warning first, and otherwise a move that they are about to need.

use crate::stages::river::sim::course::{Barrier, Machine, Mound, Patch, Placed, Reach};
use crate::stages::river::sim::events::cause;
use crate::stages::river::sim::predators::threats;
use crate::stages::river::sim::tuning::EAGLE;
use crate::stages::river::sim::{Fish, Medium, Racer, River};

/// Metres ahead at which something is prompted for.
const NOTICE: f32 = 15.0;
/// The last reach in which the basics are taught.
const LESSONS: u32 = 3;
/// The length of a chain that needs no more teaching.
const LEARNT: u32 = 4;

/// The name of the prompt for a racer; empty for none.
pub fn prompt(river: &River, racer: &Racer) -> &'static str {
    let (fish, course) = (&racer.fish, river.course());
    let reach = course.reach_at(fish.distance());
    let is_learning = reach.index <= LESSONS && fish.technique.chain < LEARNT;
    match (racer.loss, threats(river, racer).min_by_key(|threat| threat.due), fish.medium) {
        (Some(loss), ..) if loss.cause == cause::EAGLE && loss.ticks >= EAGLE.unskipped => "skip",
        (Some(_), ..) => "",
        (_, Some(threat), _) if threat.cause == cause::OLD_BEAR => cause::BEAR.0,
        (_, Some(threat), _) => threat.cause.0,
        _ if fish.is_stranded(course) => "land",
        (.., Medium::Air) if is_learning && fish.technique.chain > 0 && !fish.technique.has_tried() => "tuck",
        (.., Medium::Air | Medium::Land) => "",
        _ => obstacle(reach, fish)
            .or((is_learning && fish.technique.is_open()).then_some("chain"))
            .unwrap_or_else(|| lesson(reach, fish)),
    }
}

/// Whether a fish is coming up to something.
fn is_ahead<K>(thing: &Placed<K>, fish: &Fish) -> bool {
    (-1.0..NOTICE).contains(&(thing.span().start - fish.distance()))
        && (thing.place.x - fish.spot.across).abs() < thing.half.x + 0.5
}

fn obstacle(reach: &Reach, fish: &Fish) -> Option<&'static str> {
    let (contents, is_stuck) = (&reach.contents, fish.velocity.length() < 4.0);
    let barrier = contents
        .barriers
        .first()
        .into_iter()
        .chain(contents.barriers.iter().filter(|it| is_stuck || it.kind == Barrier::Lodge));
    let barrier = barrier.filter(|it| is_ahead(it, fish)).find_map(|it| match it.kind {
        Barrier::Logs => Some("jam"),
        Barrier::Net | Barrier::Dam => Some("over"),
        Barrier::Lodge => Some("under"),
        Barrier::Vault | Barrier::Roof => None,
    });
    let machine = contents.machines.iter().find(|it| is_ahead(it, fish));
    let is_at_leap = contents.safe.leaps.iter().any(|leap| (0.0..NOTICE).contains(&(leap - fish.distance())));
    let is_on_wave = contents.patches.iter().any(|it| it.kind == Patch::Wave && it.gap(fish.spot.place()) < 2.0);
    let is_at_fall = is_at_leap && reach.index.is_multiple_of(2) && contents.barriers.is_empty();
    (barrier.or(machine.map(|it| if it.kind == Machine::Wheel { "wheel" } else { "gate" })))
        .or((is_at_fall && is_on_wave).then_some("wave"))
        // Only at the first falls, and for whoever is stuck at the foot of a later one.
        .or((is_at_fall && (reach.index <= 4 || is_stuck) && contents.fork.is_none_or(|_| is_stuck)).then_some("leap"))
        .or((is_stuck && fish.spot.is_falling).then_some("leap"))
}

fn lesson(reach: &Reach, fish: &Fish) -> &'static str {
    let (contents, distance) = (&reach.contents, fish.distance());
    let is_near = |from: f32| (0.0..NOTICE + 5.0).contains(&(from - distance));
    let has_patch = |kind| contents.patches.iter().any(|it| it.kind == kind && is_near(it.span().end));
    let has_mound = |kind| contents.mounds.iter().any(|it| it.kind == kind && is_ahead(it, fish));
    match reach.index {
        0 if distance < 46.0 => "steer",
        0 if has_patch(Patch::Eddy) => "eddy",
        0 if has_patch(Patch::Wave) => "wave",
        1 if has_mound(Mound::Floe) => "ice",
        1 if has_mound(Mound::Bar) || has_patch(Patch::Raft) => "over",
        1 if contents.checkpoint.is_some_and(is_near) => "dive",
        2 | 6 if contents.fork.is_some_and(|fork| is_near(fork.span().start)) => "fork",
        _ => "",
    }
}
