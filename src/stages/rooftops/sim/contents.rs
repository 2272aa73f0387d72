//! What the rooftops hold, and when the player first meets each.

use super::Rooftops;
use super::events::{Event, RooftopsEvent};
use super::level::{OBSTACLES, PIECES};
use crate::sim::ContentKind::{Move, Pickup, Piece, Place, Threat};
use crate::sim::{Content, EventLog};

pub fn list() -> Vec<Content> {
    [
        Piece.of(PIECES.iter().map(|piece| piece.name)),
        Threat.of(OBSTACLES.iter().map(|row| row.name).chain(["wall"])),
        Move.of(["dodge", "jump", "slide", "dive", "near-miss"]),
        Pickup.of(["drop"]),
        Place.of(["ramp", "corridor"]),
    ]
    .concat()
}

/// What stands in the next row is met, in whichever lane.
pub fn meet(run: &Rooftops, since: u64, events: &mut EventLog) {
    events.meet_through(since, |event| match event {
        Event::Own(RooftopsEvent::Lane { .. }) => Some("dodge"),
        Event::Jump => Some("jump"),
        Event::Slide => Some("slide"),
        Event::Own(RooftopsEvent::Dive) => Some("dive"),
        Event::Own(RooftopsEvent::NearMiss { .. }) => Some("near-miss"),
        Event::Drop { .. } => Some("drop"),
        _ => None,
    });
    let (layout, row) = (run.track().layout(), run.row() + 1);
    let here = layout.rows().find(|it| it.index == run.row());
    here.and_then(|it| it.piece).into_iter().for_each(|name| events.meet(name));
    for lane in 0..layout.lanes() {
        let tile = layout.tile(row, lane);
        let names = [
            tile.obstacle.map(|obstacle| obstacle.row().name),
            (layout.has_wall(row, lane) && !tile.door()).then_some("wall"),
            tile.ramp.then_some("ramp"),
            tile.door().then_some("corridor"),
        ];
        names.into_iter().flatten().for_each(|name| events.meet(name));
    }
}
