//! Lists of the best run on each seed, which have only so many places.
//!
//! Places go by merit, so a poor run never pushes out a good one. A run that wins no place waits among a few spares,
//! so that it is there to race when its seed is tried again.

use super::Outcome;
use super::slots::keep_better;
use crate::sim::RULES_VERSION;

/// Spare places for each mode, assisted or not. The oldest makes way.
const SPARES: usize = 4;

/// A run in such a list.
pub trait Ranked {
    /// Places for each mode, assisted or not.
    const PLACES: usize;

    /// The run's result.
    fn outcome(&self) -> Outcome;

    /// Whether it is among the spares.
    fn is_spare(&mut self) -> &mut bool;
}

/// Adds each of `others` that is the best on its seed. Nothing is evicted, so the list may exceed its places.
pub fn merge<T: Ranked>(list: &mut Vec<T>, others: Vec<T>) {
    let ranked = |runs: Vec<T>| runs.into_iter().map(|run| (run.outcome(), run));
    let mut all: Vec<_> = ranked(std::mem::take(list)).collect();
    for mut other in ranked(others) {
        // A spare in the other list may be the best run in this one.
        *other.1.is_spare() = false;
        keep_better(&mut all, other, |a, b| is_same_course(&a.0, &b.0), |new, old| new.0.merit() > old.0.merit());
    }
    list.extend(all.into_iter().map(|(_, run)| run));
}

/// Adds a run that was just played, if it is the best on its seed. At most one other is evicted.
pub fn enter<T: Ranked>(list: &mut Vec<T>, mut run: T) {
    let new = run.outcome();
    if let Some(at) = list.iter().position(|old| is_same_course(&old.outcome(), &new)) {
        if list[at].outcome().merit() >= new.merit() {
            return;
        }
        if !*list.remove(at).is_spare() {
            return list.push(run);
        }
    }

    let peers = list.iter_mut().enumerate().map(|(at, old)| (at, old.outcome(), *old.is_spare()));
    let class = |it: &Outcome| (it.mode, it.assisted, it.trial.is_some());
    let peers = peers.filter(|(_, old, _)| class(old) == class(&new));
    let (spares, placed): (Vec<_>, Vec<_>) = peers.partition(|(_, _, is_spare)| *is_spare);
    // The best under each version of the rules stays for good.
    let is_beaten = |old: &Outcome| placed.iter().any(|(_, it, _)| it.is_rival_of(old) && it.merit() > old.merit());
    let weakest = placed.iter().filter(|(_, old, _)| is_beaten(old)).min_by_key(|(_, old, _)| standing(old));
    let leaver = match weakest.filter(|_| placed.len() >= T::PLACES) {
        Some((_, old, _)) if standing(old) >= standing(&new) => {
            *run.is_spare() = true;
            spares.first().filter(|_| spares.len() >= SPARES)
        }
        weaker => weaker,
    };
    if let Some((at, ..)) = leaver {
        list.remove(*at);
    }
    list.push(run);
}

fn is_same_course(a: &Outcome, b: &Outcome) -> bool {
    a.is_rival_of(b) && a.seed == b.seed
}

/// Greater for the run that is more worth keeping.
fn standing(outcome: &Outcome) -> (bool, (u32, u32)) {
    (outcome.rules == RULES_VERSION, outcome.merit())
}
