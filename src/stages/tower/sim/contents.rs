//! What the tower holds, and when the player first meets each.

use super::events::{Event, TowerEvent};
use super::guard::GUARDS;
use super::storey::{DoorKind, FixtureKind, Flooring, PIECES, THEMES, middle_of};
use super::tuning::UNIT;
use super::{HERO, Tower};
use crate::sim::ContentKind::{Move, Pickup, Piece, Place, Threat};
use crate::sim::combat::{Attack, MOVES, move_of};
use crate::sim::{Content, EventLog};

/// Metres under the hero's feet within which the water is met.
const NEAR_WATER: f32 = 4.0;

/// The moves that are met when they are made.
const DEEDS: [&str; 13] = [
    "change-track",
    "hide",
    "takedown",
    "ride-lift",
    "sneak",
    "distract",
    "douse",
    "mist",
    "melt",
    "hiding-place",
    "hang",
    "pounce",
    "climb-out",
];
/// The moves that are met on coming upon their fixture.
const FIXTURES: [(FixtureKind, &str); 4] = [
    (FixtureKind::Chandelier, "chandelier"),
    (FixtureKind::Gong, "gong"),
    (FixtureKind::Waiter, "dumb-waiter"),
    (FixtureKind::Drain, "drain"),
];

pub fn list() -> Vec<Content> {
    [
        Piece.of(PIECES.iter().map(|piece| piece.name)),
        Threat.of(GUARDS.iter().map(|row| row.name).chain([
            "flood",
            "bars",
            "gust",
            "crockery",
            "locked-door",
            "followers",
        ])),
        Move.of(DEEDS.into_iter().chain(FIXTURES.map(|(_, name)| name)).chain(MOVES)),
        Pickup.of(["drop", "key", "pearl"]),
        Place.of(THEMES.iter().map(|row| row.name)),
    ]
    .concat()
}

/// A theme or a set piece is met on reaching its floor, and a guard when it comes into the picture.
pub fn meet(tower: &Tower, since: u64, events: &mut EventLog) {
    events.meet_through(since, name_of);
    let (floor, hero) = (tower.floor(), &tower.hero);
    let (storey, is_near) = (&floor.storey, |x: f32| (x - hero.body.x).abs() < UNIT);
    storey.piece.into_iter().chain([storey.theme.row().name]).for_each(|name| events.meet(name));
    let seen = floor.guards.iter().filter(|guard| tower.is_in_picture(tower.combat.fighters[guard.fighter].feet.x));
    seen.for_each(|guard| events.meet(guard.kind.row().name));
    for (kind, name) in FIXTURES {
        storey.all(kind).filter(|(_, fixture)| is_near(fixture.x())).for_each(|_| events.meet(name));
    }
    let states = [
        ("flood", tower.combat.fighters[HERO].feet.y - tower.water < NEAR_WATER),
        ("sneak", hero.tools.is_sneaking && hero.body.speed != 0.0),
        ("climb-out", tower.gust().is_some()),
        ("gust", tower.gust() == Some(0)),
        (
            "locked-door",
            storey.doors.iter().any(|door| door.kind == DoorKind::Locked && is_near(middle_of(door.column))),
        ),
        (
            "crockery",
            (0..).zip(storey.flooring).any(|(column, on)| on == Flooring::Crockery && is_near(middle_of(column))),
        ),
    ];
    states.into_iter().filter(|(_, is_so)| *is_so).for_each(|(name, _)| events.meet(name));
}

fn name_of(event: Event) -> Option<&'static str> {
    Some(match event {
        Event::Own(TowerEvent::Bars) => "bars",
        Event::Own(TowerEvent::Follow { .. }) => "followers",
        Event::Own(TowerEvent::Track { .. }) => "change-track",
        Event::Own(TowerEvent::Hide) => "hide",
        Event::Own(TowerEvent::Lift) => "ride-lift",
        Event::Own(TowerEvent::Splash { .. }) => "distract",
        Event::Own(TowerEvent::Douse { .. }) => "douse",
        Event::Own(TowerEvent::Mist) => "mist",
        Event::Own(TowerEvent::Melt) => "melt",
        Event::Own(TowerEvent::Use { fixture: FixtureKind::Nook }) => "hiding-place",
        Event::Own(TowerEvent::Use { fixture: FixtureKind::Beam }) => "hang",
        Event::Own(TowerEvent::Key) => "key",
        Event::Own(TowerEvent::Pearl) => "pearl",
        Event::WindUp { attack: Attack::Pounce, .. } => "pounce",
        Event::Takedown { .. } => "takedown",
        Event::Drop { .. } => "drop",
        _ => return move_of(event),
    })
}
