//! What the river holds, and when the player first meets each.

use super::River;
use super::course::{EventKind, Kind, RiverKind};
use super::events::{Event, RiverEvent};
use crate::sim::ContentKind::{Move, Pickup, Place, Threat};
use crate::sim::{Content, EventLog};

/// Metres under the surface at which a salmon has dived.
const DIVED: f32 = 1.0;
/// Metres from a bear or a fisherman within which it is met, whether or not it strikes.
const NEAR: f32 = 20.0;

/// The estuary and the pool only begin and end a race.
const PLACES: [(Kind, &str); 9] = [
    (Kind::River(RiverKind::Meander), "meander"),
    (Kind::River(RiverKind::Gorge), "gorge"),
    (Kind::River(RiverKind::Shallows), "shallows"),
    (Kind::River(RiverKind::DeepReach), "deep-reach"),
    (Kind::Event(EventKind::Falls), "falls"),
    (Kind::Event(EventKind::Ford), "ford"),
    (Kind::Event(EventKind::Rapids), "rapids"),
    (Kind::Event(EventKind::Bridge), "bridge"),
    (Kind::Event(EventKind::LogJam), "log-jam"),
];

pub fn list() -> Vec<Content> {
    [
        Threat.of(["bear", "fisherman", "eagle"]),
        Move.of(["burst", "leap", "swim-deep"]),
        Pickup.of(["drop"]),
        Place.of(PLACES.map(|(_, name)| name)),
    ]
    .concat()
}

pub fn meet(river: &River, since: u64, events: &mut EventLog) {
    events.meet_through(since, |event| match event {
        Event::Own(RiverEvent::Growl) => Some("bear"),
        Event::Own(RiverEvent::Shout) => Some("fisherman"),
        Event::Own(RiverEvent::Cry) => Some("eagle"),
        Event::Own(RiverEvent::Burst) => Some("burst"),
        Event::Own(RiverEvent::Leap) => Some("leap"),
        Event::Drop { .. } => Some("drop"),
        _ => None,
    });
    let fish = &river.racers()[0].fish;
    let reach = river.course().reach_at(fish.distance());
    let names = [
        PLACES.iter().find(|(kind, _)| *kind == reach.kind).map(|(_, name)| *name),
        reach.bears.iter().any(|bear| bear.at.distance(fish.at) < NEAR).then_some("bear"),
        reach.anglers.iter().any(|angler| angler.at.distance(fish.at) < NEAR).then_some("fisherman"),
        (fish.spot.depth > DIVED).then_some("swim-deep"),
    ];
    names.into_iter().flatten().for_each(|name| events.meet(name));
}
