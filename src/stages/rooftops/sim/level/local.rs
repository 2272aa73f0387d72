//! What a district does to a drafted row: the Ridgeway's narrows, the Market's awnings, and each one's lines.

use super::draft::{Draft, neighbours};
use super::{Answer, District, Line, Obstacle, Opening, Ride, RideKind};
use crate::math::{Stream, progress};

/// Rows after the opening over which a district's own obstacles come in.
const EASING_IN: f32 = 24.0;
/// Rows after a district's threshold in which they are rare, so that each is first seen alone.
const SHOWING: i32 = 8;
/// The share of beats on which a district's late line is tried, where the run is hardest.
const LATE_SHARE: f32 = 0.85;
/// The fewest rows for which a lane is missing.
const SHORTEST_VOID: i32 = 3;

impl Draft<'_> {
    /// The chance that an obstacle is one of the district's own.
    pub(super) fn novelty(&self) -> f32 {
        let eased_in = progress(0.0, EASING_IN, (self.index - Opening::spaced(self.params).end()) as f32);
        let is_showing = self.layout.visit(self.index).behind < SHOWING;
        self.params.city.own_threats
            * (0.5 + 0.5 * self.params.heat(self.index))
            * eased_in
            * if is_showing { 0.5 } else { 1.0 }
    }

    /// Before the obstacles: on the Ridgeway, lanes end on a beat and come back on a later one.
    pub fn narrow(&mut self, random: &mut Stream) {
        if self.district != District::Ridgeway {
            return;
        }
        let (lanes, is_beat) = (self.tiles.len(), self.pace.since_beat == 0);
        for lane in (0..lanes).filter(|lane| self.last[*lane].is_void()) {
            let is_long = self.layout.tile(self.index - SHORTEST_VOID, lane).is_void();
            if !(is_long && is_beat && random.chance(0.4)) {
                self.tiles[lane] = self.last[lane];
            }
        }
        let lane = random.index(lanes);
        let has_neighbour = |lane| neighbours(lane, lanes).any(|n| self.last[n].is_bare() && self.tiles[n].is_bare());
        let may_end = is_beat && self.pace.style.has_obstacles() && self.has_room(lane) && has_neighbour(lane);
        if may_end && random.chance(self.params.city.narrows) {
            self.put(lane, Obstacle::SheerDrop);
            if (lane == 0 || lane == lanes - 1) && random.chance(self.params.city.wall_runs) {
                self.tiles[lane].ride = Some(Ride::over(self.tiles[lane].height, RideKind::WallRun));
            }
        }
    }

    /// After the obstacles: on a beat, the district's line may take their place.
    pub fn lay_line(&mut self, random: &mut Stream) {
        let (row, heat) = (self.district.row(), self.params.heat(self.index));
        let line =
            if random.chance(LATE_SHARE * heat * heat) { Line { obstacle: row.late, chance: 1.0 } } else { row.line };
        let is_wanted = self.params.threats[line.obstacle as usize] > 0 && self.pace.style.has_obstacles();
        let chance = line.chance * 1.5 * self.novelty();
        if !(is_wanted && self.pace.since_beat == 0 && random.chance(chance)) {
            return;
        }
        let spared = (line.obstacle.answer() == Answer::GoRound).then(|| random.index(self.tiles.len().min(3)));
        for lane in 0..self.tiles.len() {
            if self.has_room(lane) {
                let obstacle = Some(line.obstacle).filter(|_| spared != Some(lane % 3));
                self.tiles[lane] = self.tiles[lane].with(obstacle, self.params.speed.at(self.index));
            }
        }
    }

    /// Last: in the Market, an awning may stand just before a beat, on which its lane then rises.
    pub fn hang_awning(&mut self, random: &mut Stream) {
        let (style, lane) = (self.pace.style, random.index(self.tiles.len()));
        let is_due = self.district == District::Market && self.pace.since_beat + 1 == style.bar && style.rises > 0.0;
        let (tile, has_row) = (self.tiles[lane], self.layout.visit(self.index).ahead > 1);
        let is_level = |ago: i32| {
            let before = self.layout.tile(self.index - ago, lane);
            before.ride.is_none() && before.height == tile.height
        };
        let fits = tile.is_bare() && (1..=2).all(is_level);
        if is_due && has_row && fits && tile.height < self.district.row().top && random.chance(self.params.city.awnings)
        {
            self.tiles[lane].ride = Some(Ride::over(tile.height, RideKind::Bounce));
        }
    }
}
