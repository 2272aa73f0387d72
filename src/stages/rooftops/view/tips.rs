//! A few words on each thing, the first time in a run that it comes. The page has the words, by these names.

use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::events::{Event, RooftopsEvent};
use crate::stages::rooftops::sim::level::{Obstacle, RideKind};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;

/// Seconds before a thing at which its tip comes, and for which that stays.
const AHEAD: f32 = 2.2;
const SHOWN: f32 = 2.4;

#[derive(Default)]
pub struct Tips {
    given: Vec<&'static str>,
    /// The one on show, and its seconds left.
    current: Option<(&'static str, f32)>,
}

impl Tips {
    /// The tip to show after `seconds` more.
    #[inline(never)]
    pub fn update(
        &mut self,
        run: &Rooftops,
        events: &mut dyn Iterator<Item = Event>,
        seconds: f32,
    ) -> Option<&'static str> {
        self.current = self.current.map(|(name, left)| (name, left - seconds)).filter(|(_, left)| *left > 0.0);
        let (layout, row) = (run.track().layout(), run.row());
        let rows = row + 1..=row + (AHEAD * run.speed() / ROW_LENGTH) as i32;
        let tiles = rows.flat_map(|row| (0..layout.lanes()).map(move |lane| layout.tile(row, lane)));
        let ahead = tiles.filter_map(|tile| match (tile.ride, tile.obstacle?) {
            (None, Obstacle::Hurdle | Obstacle::Beam | Obstacle::Blocker) | (Some(_), _) => None,
            (None, obstacle) => Some(obstacle.row().name),
        });
        let rides =
            (row + 1..row + 6).flat_map(|row| (0..layout.lanes()).filter_map(move |lane| layout.tile(row, lane).ride));
        let rides = rides.map(|ride| match ride.kind {
            RideKind::WallRun => "wall-run",
            RideKind::ZipLine => "zip-line",
            RideKind::Bounce | RideKind::Vault => "bounce",
        });
        let felt = events.filter_map(|event| match event {
            Event::Own(RooftopsEvent::Pickup { name }) => Some(name.name()),
            Event::Own(RooftopsEvent::Thud) => Some("roll"),
            Event::Own(RooftopsEvent::Chain { links: 2 }) => Some("chain"),
            _ => None,
        });
        let is_new = |name: &&str| !self.given.contains(name);
        // What is coming takes the place of any other tip, once that has been read.
        let is_read = self.current.is_none_or(|(_, left)| left < SHOWN / 2.0);
        let coming = rides.chain(ahead).find(is_new).filter(|_| is_read);
        let other =
            || felt.chain(run.district().map(|it| it.row().name)).find(is_new).filter(|_| self.current.is_none());
        if let Some(name) = coming.or_else(other) {
            self.given.push(name);
            self.current = Some((name, SHOWN));
        }
        self.current.map(|(name, _)| name).filter(|_| !run.runner().crashed())
    }
}

/// What the player is cheered for.
pub fn feat(event: Event) -> Option<&'static str> {
    let Event::Own(own) = event else { return None };
    Some(match own {
        RooftopsEvent::NearMiss { .. } => "Near miss",
        RooftopsEvent::WallRun => "Wall run",
        RooftopsEvent::ZipLine => "Zip line",
        RooftopsEvent::LeapOff => "Leap",
        RooftopsEvent::Vault => "Vault",
        RooftopsEvent::Bounce => "Bounce",
        RooftopsEvent::Roll => "Roll",
        _ => return None,
    })
}
