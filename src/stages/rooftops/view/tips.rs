//! A few words on each thing, the first time in a run that it comes. The page has the words, by these names.

use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::events::{Event, RooftopsEvent};
use crate::stages::rooftops::sim::level::{District, Obstacle, Prize, RideKind};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;

/// Seconds before a thing at which its tip comes.
const AHEAD: f32 = 2.2;
/// Seconds for which a tip stays that is not about something ahead.
const SHOWN: f32 = 2.4;

#[derive(Default)]
pub struct Tips {
    given: Vec<&'static str>,
    /// The tip of what lies ahead in the runner's lane, and its row. It stays for as long as that does.
    ahead: Option<(&'static str, i32)>,
    /// Any other tip, and its seconds left.
    aside: Option<(&'static str, f32)>,
}

impl Tips {
    /// The tip to show after `seconds` more. One that asks for a move is only ever about the next thing in the lane.
    #[inline(never)]
    pub fn update(
        &mut self,
        run: &Rooftops,
        events: &mut dyn Iterator<Item = Event>,
        seconds: f32,
    ) -> Option<&'static str> {
        let next = next_in_lane(run);
        self.ahead = next.filter(|next| self.ahead == Some(*next) || self.is_new(next.0));
        self.aside = self.aside.map(|(name, left)| (name, left - seconds)).filter(|(_, left)| *left > 0.0);
        let felt = events.filter_map(|event| match event {
            Event::Own(RooftopsEvent::Pickup { name }) if name != Prize::Pearl => Some(name.name()),
            Event::Own(RooftopsEvent::Thud) => Some("roll"),
            Event::Own(RooftopsEvent::Chain { links: 2 }) => Some("chain"),
            _ => None,
        });
        let district = Some(run.track().layout().visit(run.row()).district);
        let rule = district.filter(|it| matches!(it, District::Tinderbox | District::Aqueduct | District::Library));
        if let Some(name) = felt.chain(rule.map(|it| it.row().name)).find(|name| self.is_new(name)) {
            self.aside = Some((name, SHOWN));
        }
        let shown = self.ahead.map(|(name, _)| name).or(self.aside.map(|(name, _)| name));
        self.given.extend(shown.filter(|name| self.is_new(name)));
        shown.filter(|_| !run.runner().crashed())
    }

    fn is_new(&self, name: &str) -> bool {
        !self.given.contains(&name)
    }
}

/// The tip and the row of the next thing that the runner has to deal with, unless the opening taught that.
fn next_in_lane(run: &Rooftops) -> Option<(&'static str, i32)> {
    let (runner, (row, along)) = (run.runner(), run.track().locate(run.runner().feet()));
    if runner.flight().is_some() || runner.riding().is_some() {
        return None;
    }
    let rows = row + i32::from(along > ROW_LENGTH / 2.0)..=row + ((along + AHEAD * run.speed()) / ROW_LENGTH) as i32;
    let mut tiles = rows.map(|row| (row, run.track().layout().tile(row, runner.lane())));
    let (row, tile) =
        tiles.find(|(_, tile)| tile.obstacle.is_some() || tile.ride.is_some_and(|it| !it.kind.lasts()))?;
    let name = match (tile.ride.map(|ride| ride.kind), tile.obstacle) {
        (Some(RideKind::WallRun), _) => "wall-run",
        (Some(RideKind::ZipLine), _) => "zip-line",
        (Some(_), _) => "bounce",
        (None, Some(Obstacle::Hurdle | Obstacle::Beam | Obstacle::Blocker) | None) => return None,
        (None, Some(obstacle)) => obstacle.row().name,
    };
    Some((name, row))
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
