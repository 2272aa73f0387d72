//! What the rooftops hold, and when the player first meets each.

use super::Rooftops;
use super::events::{Event, RooftopsEvent};
use super::level::{DISTRICTS, OBSTACLES, PIECES, Prize};
use crate::sim::ContentKind::{Move, Pickup, Piece, Place, Threat};
use crate::sim::{Content, EventLog};

/// The names of the two threats that are not obstacles.
pub const WALL: &str = "wall";
pub const COLLAPSE: &str = "collapse";

pub fn list() -> Vec<Content> {
    [
        Piece.of(PIECES.iter().map(|piece| piece.name)),
        Threat.of(OBSTACLES.iter().map(|row| row.name).chain([WALL, COLLAPSE])),
        Move.of(["dodge", "jump", "slide", "dive", "near-miss", "wall-run", "zip-line", "vault", "bounce", "roll"]),
        Pickup.of(Prize::PICKUPS.map(Prize::name).into_iter().chain([Prize::Pearl.name(), "drop"])),
        Place.of(DISTRICTS.iter().map(|row| row.name).chain(["ramp", "corridor"])),
    ]
    .concat()
}

/// What stands or lies in the next row is met, in whichever lane.
pub fn meet(run: &Rooftops, since: u64, events: &mut EventLog) {
    events.meet_through(since, |event| match event {
        Event::Own(RooftopsEvent::Lane { .. }) => Some("dodge"),
        Event::Jump => Some("jump"),
        Event::Slide => Some("slide"),
        Event::Own(RooftopsEvent::Dive) => Some("dive"),
        Event::Own(RooftopsEvent::NearMiss { .. }) => Some("near-miss"),
        Event::Own(RooftopsEvent::WallRun) => Some("wall-run"),
        Event::Own(RooftopsEvent::ZipLine) => Some("zip-line"),
        Event::Own(RooftopsEvent::Vault) => Some("vault"),
        Event::Own(RooftopsEvent::Bounce) => Some("bounce"),
        Event::Own(RooftopsEvent::Roll) => Some("roll"),
        Event::Drop { .. } => Some("drop"),
        _ => None,
    });
    let (layout, row) = (run.track().layout(), run.row() + 1);
    let here = [
        layout.rows().find(|it| it.index == run.row()).and_then(|it| it.piece),
        layout.visit(run.row()).within().map(|district| district.row().name),
        run.collapse().map(|_| COLLAPSE),
    ];
    let prizes = run.track().prizes().iter().filter(|laid| laid.row == row).map(|laid| laid.prize.name());
    here.into_iter().flatten().chain(prizes).for_each(|name| events.meet(name));
    for lane in 0..layout.lanes() {
        let tile = layout.tile(row, lane);
        let names = [
            tile.obstacle.map(|obstacle| obstacle.row().name),
            (layout.has_wall(row, lane) && !tile.door()).then_some(WALL),
            tile.ramp.then_some("ramp"),
            tile.door().then_some("corridor"),
        ];
        names.into_iter().flatten().for_each(|name| events.meet(name));
    }
}
