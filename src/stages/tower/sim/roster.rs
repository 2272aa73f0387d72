//! Who guards a storey, and where each of them starts.

use super::guard::{GUARDS, GuardKind, GuardRow};
use super::params::Watch;
use super::storey::{Cell, Row, Side, Storey};
use crate::math::{Seed, Stream, sort_by_key};
use crate::sim::{Spawn, recruit};

impl Watch {
    /// The guards that a floor is due. It has fewer if they find no posts.
    pub fn strength(&self, floor: u32) -> usize {
        let more = if floor == 1 { 0 } else { floor.div_ceil(self.one_more_every) as usize };
        (self.first + more).min(self.most)
    }

    /// The kind and the starting point of each guard of a storey.
    pub fn roster(&self, storey: &Storey, seed: Seed) -> Vec<(GuardKind, Cell)> {
        let [mut for_kinds, mut for_posts] = ["guards", "posts"].map(|use_| seed.stream(use_, storey.number.into()));
        let (mut posts, strength) = match storey.piece {
            Some(_) => (storey.posts.iter().map(|(_, post)| *post).collect(), storey.posts.len().min(self.most)),
            None if storey.is_rest() => return Vec::new(),
            None => (posts(storey, &mut for_posts), self.strength(storey.number)),
        };
        posts.truncate(strength);
        while posts.len() < self.first.max(if self.doubles_up { strength } else { 0 })
            && let Some(spare) = loneliest(storey, &posts)
        {
            posts.push(spare);
        }
        let spawn = |(row, guard): (usize, &GuardRow)| Spawn {
            first_depth: self.from[row],
            weight: self.odds[row],
            ..guard.spawn
        };
        let (table, mut squad): (Vec<Spawn>, _) = (GUARDS.iter().enumerate().map(spawn).collect(), Vec::new());
        for place in 0..posts.len() {
            let written = storey.posts.get(place).map(|(kind, _)| *kind as usize).filter(|row| self.odds[*row] > 0.0);
            squad.extend(written.or_else(|| recruit(&table, storey.number, &squad, &mut for_kinds)));
        }
        squad.into_iter().map(|row| GUARDS[row].kind).zip(posts).collect()
    }
}

/// A storey's posts, best first: one to each stretch of corridor, the longest first, and higher up also in rooms.
fn posts(storey: &Storey, random: &mut Stream) -> Vec<Cell> {
    let corridor: Vec<Cell> = storey.points.iter().copied().filter(|point| point.row == Row::Corridor).collect();
    let mut stretches: Vec<&[Cell]> =
        corridor.chunk_by(|left, right| storey.neighbours(*left)[Side::Right as usize] == Some(*right)).collect();
    sort_by_key(&mut stretches, |stretch| std::cmp::Reverse(stretch.len()));
    // The first floor's one post is between the entrance and the stairs.
    if storey.number == 1 {
        return stretches
            .iter()
            .min_by_key(|stretch| stretch[0].column)
            .map(|first| first[first.len() / 2])
            .into_iter()
            .collect();
    }
    // A guard with one point to stand on would watch a landing for ever.
    let long = stretches.iter().filter(|stretch| stretch.len() > 1);
    let mut posts: Vec<Cell> = long.map(|stretch| random.pick(stretch)).collect();
    posts.extend(open_doorways(storey).take(1));
    // The longest stretch is the way across, and takes more for as long as each has room.
    while let Some(next) =
        stretches[0].iter().find(|point| posts.iter().all(|post| point.column.abs_diff(post.column) > 1))
    {
        posts.push(*next);
    }
    posts
}

fn open_doorways(storey: &Storey) -> impl Iterator<Item = Cell> {
    storey.doors.iter().filter(|door| door.is_open).map(|door| Cell { column: door.column, row: Row::Rooms })
}

/// The free point of the corridor or an open doorway that is furthest from every post.
fn loneliest(storey: &Storey, posts: &[Cell]) -> Option<Cell> {
    let corridor = storey.points.iter().copied().filter(|point| point.row == Row::Corridor);
    let free = open_doorways(storey).chain(corridor).filter(|point| !posts.contains(point));
    free.max_by_key(|point| posts.iter().map(|post| post.column.abs_diff(point.column)).min())
}
