//! What the tower holds, and when the player first meets each.

use super::events::{Event, TowerEvent};
use super::guard::GuardKind;
use super::{HERO, Tower};
use crate::sim::ContentKind::{Move, Pickup, Threat};
use crate::sim::combat::{MOVES, move_of};
use crate::sim::{Content, EventLog};

/// Metres under the hero's feet within which the water is met.
const NEAR_WATER: f32 = 4.0;

fn name_of(kind: GuardKind) -> &'static str {
    match kind {
        GuardKind::Sword => "sword-guard",
        GuardKind::Archer => "archer-guard",
        GuardKind::Brute => "brute-guard",
    }
}

/// The themes are only furniture, and so are not listed.
pub fn list() -> Vec<Content> {
    [
        Threat.of(GuardKind::ALL.map(name_of).into_iter().chain(["flood", "bars"])),
        Move.of(["change-track", "hide", "takedown", "ride-lift"].into_iter().chain(MOVES)),
        Pickup.of(["drop"]),
    ]
    .concat()
}

/// A guard is met on reaching its floor.
pub fn meet(tower: &Tower, since: u64, events: &mut EventLog) {
    events.meet_through(since, |event| match event {
        Event::Own(TowerEvent::Bars) => Some("bars"),
        Event::Own(TowerEvent::Track { .. }) => Some("change-track"),
        Event::Own(TowerEvent::Hide) => Some("hide"),
        Event::Takedown { .. } => Some("takedown"),
        Event::Own(TowerEvent::Lift) => Some("ride-lift"),
        Event::Drop { .. } => Some("drop"),
        _ => move_of(event),
    });
    tower.floor().guards.iter().for_each(|guard| events.meet(name_of(guard.kind)));
    if tower.combat.fighters[HERO].feet.y - tower.water < NEAR_WATER {
        events.meet("flood");
    }
}
