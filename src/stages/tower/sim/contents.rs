//! What the tower holds, and when the player first meets each.

use super::events::{Event, TowerEvent};
use super::guard::GUARDS;
use super::storey::PIECES;
use super::{HERO, Tower};
use crate::sim::ContentKind::{Move, Pickup, Piece, Threat};
use crate::sim::combat::{MOVES, move_of};
use crate::sim::{Content, EventLog};

/// Metres under the hero's feet within which the water is met.
const NEAR_WATER: f32 = 4.0;

/// The themes are only furniture, and so are not listed.
pub fn list() -> Vec<Content> {
    [
        Piece.of(PIECES.iter().map(|piece| piece.name)),
        Threat.of(GUARDS.iter().map(|row| row.name).chain(["flood", "bars"])),
        Move.of(["change-track", "hide", "takedown", "ride-lift"].into_iter().chain(MOVES)),
        Pickup.of(["drop"]),
    ]
    .concat()
}

/// A guard or a set piece is met on reaching its floor.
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
    let floor = tower.floor();
    floor
        .storey
        .piece
        .into_iter()
        .chain(floor.guards.iter().map(|guard| guard.kind.row().name))
        .for_each(|name| events.meet(name));
    if tower.combat.fighters[HERO].feet.y - tower.water < NEAR_WATER {
        events.meet("flood");
    }
}
