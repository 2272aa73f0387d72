//! Drafts a row from the one before, in three steps: heights, ways on, obstacles.

use super::pacing::Pace;
use super::{Corridor, Obstacle, Tile};
use crate::math::Stream;
use crate::sim::rooftops::tuning::TOP_LEVEL;

/// The chance a row that a corridor ends.
const CORRIDOR_ENDS: f32 = 0.55;
/// The chance that a lane which changes height takes a neighbour's, which keeps roofs broad.
const JOINS_NEIGHBOUR: f32 = 0.55;
/// The chance that a lane level with its left neighbour changes with it, as one building.
const FOLLOWS_NEIGHBOUR: f32 = 0.5;
/// The chance that a way on is a ramp rather than a door, where both would do.
const RAMP_OVER_DOOR: f32 = 0.6;
/// The chance that a wall gets a ramp or a door although there is a way round it.
const SPARE_WAY_ON: f32 = 0.45;

/// Step 1: each lane's height, and whether its corridor goes on.
pub fn heights(last: &[Tile], pace: &Pace, random: &mut Stream) -> Vec<Tile> {
    let mut row: Vec<Tile> = Vec::with_capacity(last.len());
    for (lane, &before) in last.iter().enumerate() {
        let mut tile = before.continued();
        if let Some(corridor) = before.corridor.filter(|_| !before.ramp && random.chance(CORRIDOR_ENDS)) {
            tile = Tile::roof(corridor.floor);
        } else if !before.ramp && pace.change > 0.0 {
            let beside = lane.checked_sub(1).filter(|&left| last[left].height == before.height);
            let leader = beside.map(|left| row[left].height).filter(|&height| height != before.height);
            let height = match leader {
                Some(height) if random.chance(FOLLOWS_NEIGHBOUR) => height,
                _ if random.chance(pace.change) => new_height(last, lane, random),
                _ => before.height,
            };
            // A roof that dropped into its corridor would leave no headroom.
            tile.height = height.max(tile.corridor.map_or(0, |corridor| corridor.floor + 1));
        }
        row.push(tile);
    }
    row
}

fn new_height(last: &[Tile], lane: usize, random: &mut Stream) -> u8 {
    let own = last[lane].height;
    let others: Vec<u8> = neighbours(lane, last.len()).map(|n| last[n].height).filter(|&h| h != own).collect();
    if !others.is_empty() && random.chance(JOINS_NEIGHBOUR) {
        return random.pick(&others);
    }
    let steps = [-1, -1, 1, 1, 1, 2].into_iter().filter_map(|step| own.checked_add_signed(step));
    random.pick(&steps.filter(|&height| height <= TOP_LEVEL).collect::<Vec<_>>())
}

/// Step 2: where a lane rises into a wall with no way round, a ramp or a door; sometimes anyway.
pub fn ways_on(last: &[Tile], row: &mut [Tile], random: &mut Stream) {
    for lane in 0..row.len() {
        let rises = row[lane].height > last[lane].height;
        if rises && (ways_out(last, row, lane) == 0 || random.chance(SPARE_WAY_ON)) {
            row[lane] = opened(last[lane], row[lane], random);
        }
    }
}

/// How many neighbour lanes a runner in `lane` could move to and carry on in. One counts only if
/// it is no higher than the runner, on both rows.
pub fn ways_out(last: &[Tile], row: &[Tile], lane: usize) -> usize {
    let level = last[lane].height;
    let open = |&n: &usize| last[n].height <= level && row[n].near_height() <= last[n].height;
    neighbours(lane, row.len()).filter(open).count()
}

/// A `wall` made passable: by a ramp if it rises one level, by a door unless that would seal a
/// corridor below, and otherwise by taking the rise away.
pub fn opened(before: Tile, wall: Tile, random: &mut Stream) -> Tile {
    let (may_ramp, may_open) = (wall.height == before.height + 1, before.corridor.is_none());
    let wall = Tile { obstacle: None, ..wall };
    if may_ramp && (!may_open || random.chance(RAMP_OVER_DOOR)) {
        Tile { ramp: true, ..wall }
    } else if may_open {
        Tile { corridor: Some(Corridor { floor: before.height, door: true }), ..wall }
    } else {
        before.continued()
    }
}

/// Step 3: obstacles, from a timer for each lane. A timer that runs out where no obstacle may
/// stand waits for the next tile.
pub fn obstacles(last: &[Tile], row: &mut [Tile], timers: &mut [u32], pace: &Pace, random: &mut Stream) {
    let Some([fewest, most]) = pace.gap else { return };
    timers.iter_mut().for_each(|timer| *timer = timer.saturating_sub(1));
    let volley = timers.contains(&0) && random.chance(pace.volley);
    let mut kind = random_obstacle(random);
    for (lane, tile) in row.iter_mut().enumerate() {
        let has_room = !tile.ramp && tile.corridor.is_none() && !last[lane].ramp && !last[lane].door();
        if has_room && (volley || timers[lane] == 0) {
            // Neighbours often match, as a line of one kind is read at a glance.
            if kind == Obstacle::Blocker || random.chance(0.55) {
                kind = random_obstacle(random);
            }
            tile.obstacle = Some(kind);
            timers[lane] = random.whole(fewest, most);
        }
    }
}

fn random_obstacle(random: &mut Stream) -> Obstacle {
    random.pick(&[Obstacle::Hurdle, Obstacle::Beam, Obstacle::Blocker])
}

fn neighbours(lane: usize, lanes: usize) -> impl Iterator<Item = usize> {
    [lane.wrapping_sub(1), lane + 1].into_iter().filter(move |&n| n < lanes)
}
