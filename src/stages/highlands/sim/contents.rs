//! What the highlands hold, and when the player first meets each.

use super::events::{Event, HighlandsEvent};
use super::land::{CrossingKind, MesaKind};
use super::{Highlands, WardenKind};
use crate::sim::ContentKind::{Move, Pickup, Place, Threat};
use crate::sim::combat::{MOVES, move_of};
use crate::sim::{Content, EventLog};

const WARDENS: [(WardenKind, &str); 3] =
    [(WardenKind::Blade, "blade-warden"), (WardenKind::Caster, "caster-warden"), (WardenKind::Heavy, "heavy-warden")];
const MESAS: [(MesaKind, &str); 4] =
    [(MesaKind::Downs, "downs"), (MesaKind::Ruins, "ruins"), (MesaKind::Scree, "scree"), (MesaKind::Spring, "spring")];
const CROSSINGS: [(CrossingKind, &str); 5] = [
    (CrossingKind::Gulf, "gulf"),
    (CrossingKind::Ledges, "ledges"),
    (CrossingKind::Stones, "stones"),
    (CrossingKind::Thermals, "thermals"),
    (CrossingKind::Geyser, "geyser"),
];

pub fn list() -> Vec<Content> {
    [
        Threat.of(WARDENS.map(|(_, name)| name)),
        Move.of(["jump", "slide", "glide", "ride-updraft", "scramble"].into_iter().chain(MOVES)),
        Pickup.of(["drop"]),
        Place.of(MESAS.map(|(_, name)| name)),
        Place.of(CROSSINGS.map(|(_, name)| name)),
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
    let names = [name_in(&MESAS, leg.mesa.kind), crossing.and_then(|crossing| name_in(&CROSSINGS, crossing.kind))];
    let wardens = roused.map(|warden| name_in(&WARDENS, warden.post.kind));
    names.into_iter().chain(wardens).flatten().for_each(|name| events.meet(name));
}

fn name_in<Kind: PartialEq>(table: &[(Kind, &'static str)], kind: Kind) -> Option<&'static str> {
    table.iter().find(|(own, _)| *own == kind).map(|(_, name)| *name)
}
