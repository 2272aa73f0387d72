//! What a district does to a drafted row: narrows and their rides, lines across the lanes, and awnings.

use super::draft::{Draft, neighbours};
use super::{Answer, District, Line, Obstacle, Opening, Ride, RideKind, Tile};
use crate::math::{Stream, progress};

/// Rows after the opening over which a district's own obstacles come in.
const EASING_IN: f32 = 24.0;
/// Rows after a district's threshold in which they are rare, so that each is first seen alone.
const SHOWING: i32 = 8;
/// The share of beats on which a district's late line is tried, where the run is hardest.
const LATE_SHARE: f32 = 0.9;
/// Rows after the opening in which a ride is likelier, so that most runs have one in their first 20 seconds.
const FIRST_RIDE: i32 = 8;
/// The share of the Market's awnings that other districts have.
const ELSEWHERE: f32 = 0.4;
/// What a line's chance is multiplied by where every obstacle is the district's own.
const LINES: f32 = 3.0;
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

    /// Before the obstacles: a lane may end on a beat, and come back a few rows on. On the Ridgeway any may. Elsewhere
    /// one at a time does, and always with a ride over it.
    pub fn narrow(&mut self, random: &mut Stream) {
        let (lanes, is_beat, city) = (self.tiles.len(), self.pace.since_beat == 0, self.params.city);
        let is_ridgeway = self.district == District::Ridgeway;
        for lane in (0..lanes).filter(|lane| self.last[*lane].is_void()) {
            let is_long = self.layout.tile(self.index - SHORTEST_VOID, lane).is_void();
            if !(is_long && (!is_ridgeway || (is_beat && random.chance(0.4)))) {
                self.tiles[lane] = self.last[lane];
            }
        }
        let lane = if is_ridgeway { random.index(lanes) } else { random.pick(&[0, lanes - 1]) };
        let is_level = |n: usize| [self.last[n], self.tiles[n]] == [Tile::roof(self.tiles[lane].height); 2];
        if !(is_beat && self.pace.style.has_obstacles() && self.has_room(lane) && neighbours(lane, lanes).any(is_level))
        {
            return;
        }
        // On two lanes a ride leaves only one, with no room for anything else.
        let width = if lanes > 2 { 1.0 } else { 0.4 };
        let is_first = self.index < Opening::spaced(self.params).end() + FIRST_RIDE;
        let (ends, has_ride) = match is_ridgeway {
            true => (random.chance(city.narrows), random.chance(city.rides + 0.25) && city.rides > 0.0),
            false if self.last.iter().any(|tile| tile.is_void()) => return,
            false => (random.chance(if is_first { 3.0 * city.rides } else { city.rides * width }), true),
        };
        if ends {
            let is_outer = lane == 0 || lane == lanes - 1;
            let kind = if is_outer && random.chance(0.55) { RideKind::WallRun } else { RideKind::ZipLine };
            self.put(lane, Obstacle::SheerDrop);
            self.tiles[lane].ride = has_ride.then(|| Ride::over(self.tiles[lane].height, kind));
        }
    }

    /// After the obstacles: on a beat, the district's line may take their place.
    pub fn lay_line(&mut self, random: &mut Stream) {
        let (row, heat) = (self.district.row(), self.params.heat(self.index));
        let line =
            if random.chance(LATE_SHARE * heat * heat) { Line { obstacle: row.late, chance: 1.0 } } else { row.line };
        let is_wanted = self.params.threats[line.obstacle as usize] > 0 && self.pace.style.has_obstacles();
        let chance = line.chance * LINES * self.novelty();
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

    /// Last: an awning may stand just before a beat, on which its lane then rises.
    pub fn hang_awning(&mut self, random: &mut Stream) {
        let (style, district, lanes) = (self.pace.style, self.district.row(), self.tiles.len());
        let is_due = !district.is_flat && self.pace.since_beat + 1 == style.bar && style.steps > 0.0;
        let has_row = self.layout.visit(self.index).ahead > 1;
        let fits = |lane: &usize| {
            let tile = self.tiles[*lane];
            let is_level = |before: Tile| before.ride.is_none() && before.height == tile.height;
            tile.is_bare()
                && tile.height < district.top
                && (1..=2).all(|ago| is_level(self.layout.tile(self.index - ago, *lane)))
        };
        // The Market tries every lane, and any other district only one.
        let (tries, share) = if self.district == District::Market { (lanes, 1.0) } else { (1, ELSEWHERE) };
        let lane = (0..lanes).cycle().skip(random.index(lanes)).take(tries).find(fits);
        if let Some(lane) = lane.filter(|_| is_due && has_row && random.chance(self.params.city.awnings * share)) {
            self.tiles[lane].ride = Some(Ride::over(self.tiles[lane].height, RideKind::Bounce));
        }
    }
}
