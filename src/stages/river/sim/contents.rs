//! What the river holds, and when the player first meets each.

use super::River;
use super::course::{COUNTRIES, Kind, PIECES, RiverKind};
use super::events::{Event, RiverEvent};
use super::predators::PREDATORS;
use crate::sim::ContentKind::{Move, Pickup, Piece, Place, Threat};
use crate::sim::{Content, EventLog};

/// Metres under the surface at which a salmon has dived.
const DIVED: f32 = 1.0;

const RIVERS: [(RiverKind, &str); 4] = [
    (RiverKind::Meander, "meander"),
    (RiverKind::Gorge, "gorge"),
    (RiverKind::Shallows, "shallows"),
    (RiverKind::DeepReach, "deep-reach"),
];

pub fn list() -> Vec<Content> {
    [
        Piece.of(PIECES.iter().map(|row| row.name)),
        Threat.of(PREDATORS.iter().map(|row| row.name)),
        Move.of(["burst", "leap", "swim-deep", "wave-leap", "clean-entry", "chain", "slipstream", "belly-slide"]),
        Pickup.of(["drop"]),
        Place.of(RIVERS.map(|(_, name)| name)),
        Place.of(COUNTRIES.iter().map(|row| row.name)),
    ]
    .concat()
}

pub fn meet(river: &River, since: u64, events: &mut EventLog) {
    events.meet_through(since, |event| match event {
        Event::Own(RiverEvent::Burst) => Some("burst"),
        Event::Own(RiverEvent::Leap) => Some("leap"),
        Event::Own(RiverEvent::Soar) => Some("wave-leap"),
        Event::Own(RiverEvent::Clean) => Some("clean-entry"),
        Event::Own(RiverEvent::Chain { .. }) => Some("chain"),
        Event::Own(RiverEvent::Slipstream) => Some("slipstream"),
        Event::Own(RiverEvent::Glide) => Some("belly-slide"),
        Event::Own(own) => PREDATORS.iter().find(|row| row.warning == own).map(|row| row.name),
        Event::Drop { .. } => Some("drop"),
        _ => None,
    });
    let fish = &river.racers()[0].fish;
    let reach = match river.course().reach_at(fish.distance()).kind {
        Kind::Event(kind) => PIECES.iter().find(|row| row.kind == kind).map(|row| row.name),
        Kind::River(kind) => {
            events.meet(river.course().country().row().name);
            RIVERS.iter().find(|(own, _)| *own == kind).map(|(_, name)| *name)
        }
    };
    let near = PREDATORS.iter().filter(|row| (row.is_near)(river, &river.racers()[0])).map(|row| row.name);
    near.chain(reach).chain((fish.spot.depth > DIVED).then_some("swim-deep")).for_each(|name| events.meet(name));
}
