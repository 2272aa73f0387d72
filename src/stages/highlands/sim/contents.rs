//! What the highlands hold, and when the player first meets each.

use super::events::{Event, HighlandsEvent};
use super::land::{CrossingKind, MesaKind, PIECES};
use super::{Highlands, WARDENS};
use crate::sim::ContentKind::{Move, Pickup, Piece, Place, Threat};
use crate::sim::combat::{MOVES, move_of};
use crate::sim::{Content, EventLog};

const MESAS: [(MesaKind, &str); 4] =
    [(MesaKind::Downs, "downs"), (MesaKind::Ruins, "ruins"), (MesaKind::Scree, "scree"), (MesaKind::Spring, "spring")];

pub fn list() -> Vec<Content> {
    [
        Piece.of(PIECES.iter().map(|row| row.name)),
        Threat.of(WARDENS.iter().map(|row| row.name)),
        Move.of(["jump", "slide", "glide", "ride-updraft", "scramble"].into_iter().chain(MOVES)),
        Pickup.of(["drop"]),
        Place.of(MESAS.map(|(_, name)| name)),
        Place.of([CrossingKind::Geyser.row().name]),
    ]
    .concat()
}

/// Wardens are met as they wake, and a crossing from its brink.
pub fn meet(highlands: &Highlands, since: u64, events: &mut EventLog) {
    events.meet_through(since, |event| match event {
        Event::Jump => Some("jump"),
        Event::Slide => Some("slide"),
        Event::Own(HighlandsEvent::Glide) => Some("glide"),
        Event::Own(HighlandsEvent::Updraft) => Some("ride-updraft"),
        Event::Own(HighlandsEvent::Scramble) => Some("scramble"),
        Event::Drop { .. } => Some("drop"),
        _ => move_of(event),
    });
    let leg = &highlands.land().legs[highlands.leg];
    let crossing = leg.crossing.as_ref().filter(|_| highlands.is_at_brink);
    let roused = highlands.watch().filter(|watch| watch.is_roused).into_iter().flat_map(|watch| &watch.wardens);
    let mesa = MESAS.iter().find(|(kind, _)| *kind == leg.mesa.kind).map(|(_, name)| *name);
    let wardens = roused.map(|warden| warden.post.kind.row().name);
    wardens.chain(mesa).chain(crossing.map(|crossing| crossing.kind.row().name)).for_each(|name| events.meet(name));
}
