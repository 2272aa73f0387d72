//! What the highlands hold, and when the player first meets each.

use super::events::{Event, HighlandsEvent};
use super::land::{GEYSER, LANDS, ORDEALS, PIECES};
use super::{HERO, Highlands, WARDENS};
use crate::sim::ContentKind::{Move, Pickup, Piece, Place, Threat};
use crate::sim::combat::{Attack, MOVES, move_of};
use crate::sim::{Content, EventLog};

const GETTING_ABOUT: [&str; 11] = [
    "jump",
    "slide",
    "glide",
    "ride-updraft",
    "scramble",
    "fit-landing",
    "kick-wall",
    "bounce",
    "thread-ring",
    "ride-wind",
    "surf",
];
const FIGHTING: [&str; 5] = ["parry", "plunge", "cleave", "burst-jar", "crash"];

pub fn list() -> Vec<Content> {
    [
        Piece.of(PIECES.iter().map(|row| row.name)),
        Threat.of(WARDENS.iter().map(|row| row.name)),
        Move.of(GETTING_ABOUT.into_iter().chain(MOVES).chain(FIGHTING)),
        Pickup.of(["drop", "relic"]),
        Place.of(LANDS.iter().map(|row| row.name).chain(ORDEALS.map(|(_, name)| name)).chain([GEYSER])),
    ]
    .concat()
}

/// Wardens are met as they wake, and a crossing as the hero sets out over it.
pub fn meet(highlands: &Highlands, since: u64, events: &mut EventLog) {
    events.meet_through(since, name_of);
    let (leg, feet) = (highlands.here(), highlands.hero.body.walker.feet);
    let wardens = highlands.foes().map(|(warden, _)| warden.row().name);
    let ordeal = leg.shrine.as_ref().map(|shrine| ORDEALS[shrine.ordeal as usize].1);
    let exit = highlands.brink.and_then(|exit| leg.exits().nth(exit)).filter(|exit| exit.past_rim(feet) > 0.0);
    let crossing =
        exit.filter(|exit| exit.aids.streams.is_empty() && highlands.practice.is_none()).map(|exit| exit.kind);
    wardens
        .chain(leg.mesa.kind.row().map(|row| row.name))
        .chain(ordeal)
        .chain(crossing)
        .for_each(|name| events.meet(name));
}

fn name_of(event: Event) -> Option<&'static str> {
    Some(match event {
        Event::Jump => "jump",
        Event::Slide => "slide",
        Event::Drop { .. } => "drop",
        Event::Parry { fighter: HERO, .. } => "parry",
        Event::WindUp { attack: Attack::Cleave, .. } => "cleave",
        Event::WindUp { attack: Attack::Plunge, .. } => "plunge",
        Event::Own(HighlandsEvent::Glide) => "glide",
        Event::Own(HighlandsEvent::Updraft) => "ride-updraft",
        Event::Own(HighlandsEvent::Scramble) => "scramble",
        Event::Own(HighlandsEvent::Landing { .. }) => "fit-landing",
        Event::Own(HighlandsEvent::Kick) => "kick-wall",
        Event::Own(HighlandsEvent::Bounce { .. }) => "bounce",
        Event::Own(HighlandsEvent::Ring { .. }) => "thread-ring",
        Event::Own(HighlandsEvent::Wind) => "ride-wind",
        Event::Own(HighlandsEvent::Surf) => "surf",
        Event::Own(HighlandsEvent::Jar { .. }) => "burst-jar",
        Event::Own(HighlandsEvent::Crash { .. }) => "crash",
        Event::Own(HighlandsEvent::Relic { .. }) => "relic",
        _ => return move_of(event),
    })
}
