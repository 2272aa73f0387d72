//! Drafts a row from those before, in three steps: heights, ways on (ramps and doors), obstacles. Its district then
//! has a say, in `local.rs`.
//!
//! The fairness proof makes the final check, but a draft avoids what that would nearly always refuse: each threat that
//! the proof removes leaves a gap through which a runner can coast.

use super::pacing::{Pace, shortest_bar};
use super::{Answer, Corridor, District, Layout, Obstacle, RideKind, Tile};
use crate::math::Stream;
use crate::stages::rooftops::sim::Params;
use crate::stages::rooftops::sim::params::Roofs;

/// The row being drafted.
pub struct Draft<'a> {
    pub(super) layout: &'a Layout,
    pub(super) pace: Pace,
    pub(super) params: &'a Params,
    pub(super) last: &'a [Tile],
    pub(super) index: i32,
    pub(super) district: District,
    /// From left to right.
    pub tiles: Vec<Tile>,
}

impl<'a> Draft<'a> {
    /// The layout's last row carried on, flat and empty.
    pub fn after(layout: &'a Layout, pace: Pace, params: &'a Params) -> Self {
        let (last, index) = (&layout.last().tiles, layout.last().index + 1);
        let tiles = last.iter().map(|tile| tile.continued()).collect();
        Self { layout, pace, params, last, index, district: layout.visit(index).district, tiles }
    }

    /// Step 1: each lane's height, and whether its corridor goes on.
    pub fn change_heights(&mut self, random: &mut Stream) {
        let top = self.district.row().top;
        for (lane, before) in self.last.iter().enumerate().filter(|(_, before)| !before.ramp && !before.is_void()) {
            self.tiles[lane] = match before.corridor {
                None if has_awning(*before) => Tile::roof(before.height + 1),
                Some(corridor) if random.chance(self.params.roofs.corridor_ends) => Tile::roof(corridor.floor),
                corridor => {
                    // A roof that dropped into its corridor would leave no headroom.
                    let lowest = corridor.map_or(0, |corridor| corridor.floor + 1);
                    Tile { height: self.new_height(lane, random).min(top).max(lowest), ..before.continued() }
                }
            };
        }
    }

    /// A lane's next height. Walls rise on the beat. Steps come just after it, which leaves time to land before the
    /// next.
    fn new_height(&self, lane: usize, random: &mut Stream) -> u8 {
        let (own, style, roofs) = (self.last[lane].height, self.pace.style, &self.params.roofs);
        let beside = || neighbours(lane, self.last.len()).map(|n| self.last[n].height);
        match self.pace.since_beat {
            // A runner who has been thrown up needs a roof to come down on.
            _ if has_awning(self.layout.tile(self.index - 2, lane)) => own,
            _ if self.district.row().is_flat && !self.pace.gathers => own,
            0 if self.is_rested(lane) && beside().any(|height| height >= own) => {
                let walls_in =
                    |n: usize| self.tiles[n].height > self.last[n].height && ways_out(self.last, &self.tiles, n) < 2;
                let is_cramped =
                    ways_out(self.last, &self.tiles, lane) == 0 || neighbours(lane, self.last.len()).any(walls_in);
                // A row has about as many walls at any width.
                let chance = style.rises * 2.0 / (self.last.len() - 1) as f32;
                let rises = random.chance(chance * if is_cramped { roofs.cramped_rise } else { 1.0 });
                own + u8::from(rises) + u8::from(rises && random.chance(roofs.double_rise))
            }
            1 if self.pace.gathers => self.common_height(),
            1 if style.steps > 0.0 => {
                let left = lane.checked_sub(1).filter(|&left| self.last[left].height == own);
                match left.map(|left| self.tiles[left].height) {
                    Some(height) if random.chance(roofs.follows_neighbour) => height,
                    _ if random.chance(style.steps) => step_from(own, beside(), self.district.row().top, roofs, random),
                    _ => own,
                }
            }
            // With no steps to bring it down, a wall is only a shed, one row long.
            1 if self.layout.has_wall(self.index - 1, lane) => self.layout.tile(self.index - 2, lane).height,
            _ => own,
        }
    }

    /// The height that most lanes can reach in one row: the lowest, or a ramp above it.
    fn common_height(&self) -> u8 {
        let floors = || self.last.iter().map(|tile| tile.lowest_floor());
        let lowest = floors().min().unwrap_or(0);
        let most_are_higher = 2 * floors().filter(|&floor| floor > lowest).count() > self.last.len();
        lowest + u8::from(most_are_higher && lowest + 1 < self.district.row().top)
    }

    /// Step 2: where a lane rises into a wall with no way round, a ramp or a door; sometimes anyway.
    pub fn open_ways_on(&mut self, random: &mut Stream) {
        for (lane, &before) in self.last.iter().enumerate() {
            let tile = self.tiles[lane];
            if tile.height <= before.height || has_awning(before) {
                continue;
            }
            if self.pace.since_beat != 0 {
                // A runner here may be in mid-move, and only a ramp is safe to land on.
                self.tiles[lane] = Tile { height: before.height + 1, ramp: true, ..tile };
            } else if ways_out(self.last, &self.tiles, lane) == 0 || random.chance(self.params.roofs.spare_way_on) {
                self.tiles[lane] = opened(before, tile, &self.params.roofs, random);
            }
        }
    }

    /// Step 3: obstacles, from a timer for each lane. A timer that runs out on a wall, or where no
    /// obstacle may stand, is set again, so that its lane keeps time with the others.
    pub fn place_obstacles(&mut self, timers: &mut [u32], random: &mut Stream) {
        let Pace { style, since_beat, .. } = self.pace;
        let gap = self.params.pacing.obstacle_gap.max(shortest_bar(self.index, self.params));
        if !style.has_obstacles() {
            return;
        }
        for (lane, timer) in timers.iter_mut().enumerate() {
            *timer = timer.saturating_sub(1);
            if *timer > 0 {
                continue;
            }
            *timer = style.bar - since_beat;
            if self.has_room(lane) {
                self.put(lane, self.pick_obstacle(lane, random));
                // A high road is the harder one.
                let hurries = style.hurries || self.tiles.iter().any(|tile| tile.height < self.tiles[lane].height);
                if hurries && gap < style.bar {
                    *timer = gap;
                }
                while *timer < gap {
                    *timer += style.bar;
                }
            }
        }
    }

    pub(super) fn put(&mut self, lane: usize, obstacle: Obstacle) {
        self.tiles[lane] = self.tiles[lane].with(Some(obstacle), self.params.speed.at(self.index));
    }

    /// Whether an obstacle may stand in a lane.
    pub(super) fn has_room(&self, lane: usize) -> bool {
        let (before, tile) = (self.last[lane], self.tiles[lane]);
        let is_plain = tile.height == before.height && tile.corridor.is_none() && !tile.is_void();
        let has_landed = !self.has_dropped(lane) && !has_awning(self.layout.tile(self.index - 2, lane));
        is_plain && !before.ramp && !before.door() && before.obstacle.is_none() && has_landed
    }

    /// Whether an obstacle could be seen and passed in a lane.
    fn suits(&self, lane: usize, obstacle: Obstacle) -> bool {
        let mut beside = neighbours(lane, self.tiles.len());
        match obstacle.answer() {
            // Nothing low beside a higher roof, whose edge would hide it.
            Answer::Jump | Answer::Vault => beside.all(|n| self.last[n].height <= self.tiles[lane].height),
            Answer::Slide => self.district.has_use_for(obstacle),
            Answer::GoRound => beside.any(|n| {
                is_way_out(self.last, &self.tiles, lane, n) && self.tiles[n].answer() != Some(Answer::GoRound)
            }),
        }
    }

    /// The obstacle on the left again, or one of the district's own, or one from the stretch's mix.
    fn pick_obstacle(&self, lane: usize, random: &mut Stream) -> Obstacle {
        let style = self.pace.style;
        let left = lane.checked_sub(1).and_then(|left| self.tiles[left].obstacle);
        let matched = left.filter(|left| *left != Obstacle::SheerDrop && self.suits(lane, *left));
        if let Some(matched) = matched.filter(|_| random.chance(style.matches)) {
            return matched;
        }
        let usual =
            [(Obstacle::Hurdle, style.hurdles), (Obstacle::Beam, style.beams), (Obstacle::Blocker, style.blockers)];
        let local = self.district.row().threats.iter().map(|it| (*it, self.params.threats[*it as usize]));
        let mix: Vec<(Obstacle, usize)> =
            if random.chance(self.novelty()) { local.collect() } else { usual.into_iter().collect() };
        let weights: Vec<f32> = mix
            .iter()
            .map(|&(obstacle, weight)| if self.suits(lane, obstacle) { weight as f32 } else { 0.0 })
            .collect();
        let fallback = if self.district.has_use_for(Obstacle::Beam) { Obstacle::Beam } else { Obstacle::Hurdle };
        random.weighted(&weights).map_or(fallback, |place| mix[place].0)
    }

    /// Whether a runner in this lane has had two rows to finish their last jump, slide or fall.
    fn is_rested(&self, lane: usize) -> bool {
        (0..2).all(|ago| {
            let answer = self.layout.tile(self.layout.last().index - ago, lane).answer();
            !matches!(answer, Some(Answer::Jump | Answer::Vault | Answer::Slide))
        }) && !self.has_dropped(lane)
    }

    /// Whether the lane dropped at the last row, so that a runner may still be falling.
    fn has_dropped(&self, lane: usize) -> bool {
        self.last[lane].height < self.layout.tile(self.layout.last().index - 1, lane).height
    }
}

/// Steps a height by one level: toward a neighbour's, which keeps roofs broad, or else up or down. High roofs step
/// down, leaving room for walls.
fn step_from(own: u8, beside: impl Iterator<Item = u8>, top: u8, roofs: &Roofs, random: &mut Stream) -> u8 {
    let others: Vec<u8> = beside.filter(|&height| height != own).collect();
    let goes_up = if others.is_empty() {
        own == 0 || (own == 1 && random.chance(roofs.steps_up))
    } else {
        random.pick(&others) > own && own + 1 < top
    };
    if goes_up { own + 1 } else { own.saturating_sub(1) }
}

/// How many neighbour lanes a runner in `lane` could move to and carry on in. One counts only if
/// it is no higher than the runner, on both rows.
pub fn ways_out(last: &[Tile], row: &[Tile], lane: usize) -> usize {
    neighbours(lane, row.len()).filter(|&n| is_way_out(last, row, lane, n)).count()
}

fn is_way_out(last: &[Tile], row: &[Tile], lane: usize, neighbour: usize) -> bool {
    let is_there = !last[neighbour].is_void() && !row[neighbour].is_void();
    is_there && last[neighbour].height <= last[lane].height && row[neighbour].near_height() <= last[neighbour].height
}

/// A `wall` made passable: by a ramp if it rises one level, by a door unless that would seal a
/// corridor below, and otherwise by taking the rise away.
pub(super) fn opened(before: Tile, wall: Tile, roofs: &Roofs, random: &mut Stream) -> Tile {
    let (may_ramp, may_open) = (wall.height == before.height + 1, before.corridor.is_none());
    let wall = Tile { obstacle: None, gap: 0, ride: None, ..wall };
    if may_ramp && (!may_open || random.chance(roofs.ramp_over_door)) {
        Tile { ramp: true, ..wall }
    } else if may_open {
        Tile { corridor: Some(Corridor { floor: before.height, door: true }), ..wall }
    } else {
        before.continued()
    }
}

/// Whether a tile throws the runner on to a roof one level up.
pub(super) fn has_awning(tile: Tile) -> bool {
    tile.ride.is_some_and(|ride| ride.kind == RideKind::Bounce)
}

pub(super) fn neighbours(lane: usize, lanes: usize) -> impl Iterator<Item = usize> {
    [lane.wrapping_sub(1), lane + 1].into_iter().filter(move |&n| n < lanes)
}
