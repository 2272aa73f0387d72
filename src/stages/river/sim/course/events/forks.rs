//! The events that have a safe way and a quicker one. Each is drafted with the quicker on the right.

use crate::math::Stream;
use crate::stages::river::sim::course::draft::{BIG_FALL_WAVE, Draft};
use crate::stages::river::sim::course::{Barrier, Channel, Landmark, Machine, Mound, Patch, Placed, Rock};
use crate::stages::river::sim::predators::Species;
use crate::stages::river::sim::tuning::{BIG_FALL, FALL_HEIGHT, FALL_LENGTH};
use glam::vec2;

/// An island with a row of trees on it.
fn wooded_isle(draft: &mut Draft, across: [f32; 2], along: [f32; 2], random: &mut Stream) {
    draft.raise(Mound::Isle, across, along);
    let mut distance = along[0] + 10.0;
    while distance < along[1] - 9.0 {
        draft.contents.erect(Landmark::Tree, vec2(across[0].midpoint(across[1]) + random.spread(0.7), distance), 0.45);
        distance += random.range(5.0, 9.0);
    }
}

/// A pool `width` across from 16 m to `until`, between the usual entrance and exit.
fn widening(entrance: Channel, width: f32, until: f32) -> Draft {
    let mut draft = Draft::starting(entrance);
    draft.then(16.0, 0.0, Channel { width, ..entrance });
    draft.until(until);
    draft.close(16.0);
    draft
}

pub fn weir(random: &mut Stream) -> Draft {
    const FOOT: f32 = 56.0;
    let mut draft = Draft::starting(Channel::new(20.0, 3.0, 2.4, 1.0));
    draft.until(FOOT);
    draft.fall(BIG_FALL);
    draft.close(16.0);
    draft.raise(Mound::HighWall, [-3.1, -1.9], [22.0, FOOT + 3.0]);
    draft.fork([-2.5, 14.0], [22.0, FOOT + 3.0]);
    for (step, distance) in [(1.0, 28.0), (2.0, 42.0)] {
        draft.contents.terraces.push(Placed::over(
            step * BIG_FALL / 3.0,
            [-12.0, -2.5],
            [distance, FOOT + FALL_LENGTH],
        ));
    }
    [28.0, 42.0, FOOT].into_iter().for_each(|foot| draft.contents.safe.leap(foot, -6.0));
    draft.stir(Patch::Chute, [-1.8, 2.4], [26.0, 44.0]);
    draft.stir(Patch::Eddy, [2.6, 5.4], [26.0, 44.0]);
    draft.stir(Patch::Chute, [5.6, 9.5], [26.0, 44.0]);
    draft.stir(Patch::Wave, [-2.5, 10.0], [FOOT - BIG_FALL_WAVE, FOOT + FALL_LENGTH]);
    draft.contents.quick.pass(&[[22.0, 4.0]]);
    draft.contents.quick.leap(FOOT, 4.0);
    draft.either_way(random)
}

pub fn mill(random: &mut Stream) -> Draft {
    const FOOT: f32 = 52.0;
    let mut draft = Draft::starting(Channel::new(20.0, 3.0, 2.8, 0.3));
    draft.until(FOOT);
    draft.fall(FALL_HEIGHT);
    draft.close(18.0);
    draft.raise(Mound::Wall, [1.6, 2.8], [24.0, FOOT]);
    draft.fork([2.2, 14.0], [24.0, FOOT + 2.0]);
    draft.contents.machines.push(Placed::over(Machine::Wheel, [3.2, 8.0], [41.0, 46.6]));
    draft.ashore(Landmark::Mill, 44.0, 2.6, 3.6);
    draft.stir(Patch::Eddy, [4.0, 7.4], [23.0, 39.0]);
    draft.contents.quick.pass(&[[22.0, 5.6], [58.0, 5.6]]);
    draft.stir(Patch::Chute, [-8.5, 1.0], [28.0, 44.0]);
    draft.contents.safe.pass(&[[22.0, -3.5]]);
    draft.contents.safe.leap(FOOT, -3.5);
    draft.either_way(random)
}

pub fn nets(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(22.0, 3.0, 2.6, 0.05));
    draft.until(78.0);
    draft.fork([-1.0, 14.0], [22.0, 66.0]);
    for (distance, gap) in [(26.0, -7.0), (44.0, -3.0), (62.0, -7.0)] {
        let along = [distance - 0.2, distance + 0.2];
        draft.bar(Barrier::Net, [gap + 2.5, 13.0], along);
        draft.bar(Barrier::Net, [-13.0, gap - 2.5], along);
        draft.stir(Patch::Chute, [gap - 2.5, gap + 2.5], [distance - 4.0, distance + 2.0]);
        draft.contents.safe.pass(&[[distance - 5.0, gap], [distance + 2.0, gap]]);
        draft.contents.quick.leap(distance, 4.5);
        draft.stir(Patch::Eddy, [2.5, 6.5], [distance + 2.0, distance + 12.0]);
    }
    draft.wave([-10.0, -4.0], 66.0);
    draft.contents.erect(Landmark::Boat, vec2(9.0, 13.0), 1.6);
    draft.ashore(Landmark::Cabin, 40.0, -7.0, 3.0);
    draft.either_way(random)
}

pub fn beaver_dam(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(22.0, 4.2, 2.6, 0.1));
    draft.until(76.0);
    draft.fork([2.0, 14.0], [30.0, 58.0]);
    for distance in [34.0, 56.0] {
        draft.bar(Barrier::Dam, [-13.0, 2.0], [distance - 1.0, distance + 1.0]);
        draft.contents.safe.leap(distance, -4.0);
        draft.stir(Patch::Chute, [-9.0, 0.5], [distance - 14.0, distance - 7.0]);
    }
    draft.bar(Barrier::Lodge, [2.0, 13.0], [33.0, 43.0]);
    // The first stops short of the lodge, or it would hold a fish against it.
    [14.0, 37.0].into_iter().for_each(|from| draft.stir(Patch::Eddy, [3.2, 7.2], [from, from + 17.0]));
    draft.contents.quick.pass(&[[15.0, 5.2], [56.0, 5.2]]);
    draft.contents.quick.dive(&[[27.0, 5.2], [45.0, 5.2]], 2.2);
    draft.either_way(random)
}

pub fn lock(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(20.0, 3.4, 2.8, 0.5));
    draft.until(84.0);
    draft.raise(Mound::Wall, [0.8, 2.2], [22.0, 68.0]);
    draft.fork([1.5, 14.0], [22.0, 68.0]);
    // The second gate opens for a fish that met the first one open.
    let late = random.whole(0, 200);
    for (distance, late) in [(36.0, late), (58.0, late + 90)] {
        let along = [distance - 0.25, distance + 0.25];
        draft.contents.machines.push(Placed::over(Machine::Gate(late), [1.5, 11.5], along));
        draft.stir(Patch::Eddy, [3.4, 7.6], [distance + 1.0, distance + 17.0]);
        draft.jam([-12.0, 1.0], distance);
        draft.contents.safe.leap(distance, -4.0);
        draft.stir(Patch::Chute, [-8.5, 0.4], [distance - 15.0, distance - 6.0]);
    }
    draft.contents.safe.pass(&[[20.0, -4.0], [68.0, -4.0]]);
    draft.contents.quick.pass(&[[20.0, 5.5], [70.0, 5.5]]);
    draft.ashore(Landmark::Cabin, 47.0, 6.5, 3.0);
    draft.either_way(random)
}

pub fn island(random: &mut Stream) -> Draft {
    let mut draft = widening(Channel::new(22.0, 2.8, 3.4, 0.1), 30.0, 72.0);
    wooded_isle(&mut draft, [-2.5, 3.5], [22.0, 70.0], random);
    draft.fork([0.5, 19.0], [22.0, 70.0]);
    draft.stir(Patch::Chute, [-13.0, -3.5], [28.0, 44.0]);
    draft.wave([-12.0, -4.0], 49.0);
    draft.contents.safe.pass(&[[26.0, -7.0], [68.0, -7.0]]);
    for (distance, across, rock) in [(30.0, 7.0, 10.6), (45.0, 10.0, 6.4), (60.0, 7.0, 10.6)] {
        draft.contents.rocks.push(Rock { place: vec2(rock, distance + 1.0), radius: 1.4, top: 1.4 });
        draft.stir(Patch::Eddy, [across - 1.8, across + 1.8], [distance - 7.0, distance + 7.0]);
        draft.contents.quick.pass(&[[distance - 2.0, across], [distance + 3.0, across]]);
    }
    draft.either_way(random)
}

pub fn creek(random: &mut Stream) -> Draft {
    let mut draft = widening(Channel::new(22.0, 2.2, 4.6, 0.0), 30.0, 76.0);
    wooded_isle(&mut draft, [0.5, 5.5], [22.0, 74.0], random);
    draft.fork([3.0, 19.0], [22.0, 74.0]);
    draft.stir(Patch::Chute, [-11.0, -1.0], [26.0, 42.0]);
    draft.wave([-10.0, -1.0], 48.0);
    draft.contents.safe.pass(&[[22.0, -4.0], [72.0, -4.0]]);
    [22.0, 39.0, 56.0].into_iter().for_each(|from| draft.stir(Patch::Eddy, [6.2, 11.5], [from, from + 18.0]));
    draft.contents.lairs.push((Species::Heron, vec2(12.4, 52.0)));
    draft.contents.quick.pass(&[[24.0, 8.0], [46.0, 7.4], [72.0, 7.6]]);
    draft.either_way(random)
}

pub fn culvert(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(20.0, 3.0, 3.0, 0.6));
    draft.until(78.0);
    draft.raise(Mound::HighWall, [0.6, 2.8], [25.0, 61.0]);
    draft.raise(Mound::HighWall, [6.4, 13.0], [20.0, 66.0]);
    draft.bar(Barrier::Vault, [0.6, 11.0], [30.0, 56.0]);
    draft.fork([1.7, 10.0], [25.0, 61.0]);
    [26.0, 43.0].into_iter().for_each(|from| draft.stir(Patch::Eddy, [2.4, 6.8], [from, from + 18.0]));
    draft.contents.quick.pass(&[[20.0, 4.6], [62.0, 4.6]]);
    draft.stir(Patch::Boil, [5.0, 9.4], [15.0, 19.4]);
    draft.jam([-12.0, 1.0], 46.0);
    draft.stir(Patch::Chute, [-8.5, 0.2], [26.0, 40.0]);
    draft.contents.safe.pass(&[[22.0, -4.0], [60.0, -4.0]]);
    draft.contents.safe.leap(46.0, -4.0);
    draft.either_way(random)
}

pub fn gravel_bar(random: &mut Stream) -> Draft {
    let mut draft = widening(Channel::new(22.0, 2.2, 3.0, 0.0), 32.0, 68.0);
    draft.raise(Mound::Bar, [-2.0, 17.0], [36.0, 56.0]);
    draft.fork([-3.0, 20.0], [24.0, 58.0]);
    draft.stir(Patch::Eddy, [2.0, 6.0], [12.0, 26.0]);
    draft.wave([0.5, 9.0], 29.5);
    draft.contents.quick.pass(&[[14.0, 4.0], [58.0, 4.0]]);
    draft.stir(Patch::Chute, [-14.0, -4.5], [34.0, 50.0]);
    draft.wave([-13.0, -5.0], 54.0);
    draft.contents.safe.pass(&[[30.0, -9.0], [60.0, -9.0]]);
    draft.either_way(random)
}

pub fn lake(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(22.0, 3.4, 2.0, 0.05));
    draft.then(26.0, 0.0, Channel::new(48.0, 5.6, 0.8, 0.0));
    draft.until(74.0);
    draft.close(26.0);
    draft.fork([-8.0, 28.0], [24.0, 78.0]);
    for distance in [32.0, 50.0, 68.0] {
        draft.stir(Patch::Raft, [-12.0, 23.0], [distance - 3.0, distance + 4.0]);
        draft.contents.quick.leap(distance, 2.0);
        draft.stir(Patch::Eddy, [0.0, 4.0], [distance + 5.0, distance + 14.0]);
    }
    draft.contents.lairs.push((Species::Pike, vec2(3.0, 58.0)));
    draft.contents.safe.pass(&[[28.0, -16.0], [73.0, -16.0]]);
    draft.stir(Patch::Chute, [-21.0, -12.0], [32.0, 46.0]);
    draft.wave([-20.0, -12.5], 52.0);
    draft.contents.erect(Landmark::Boat, vec2(15.0, 42.0), 1.6);
    draft.either_way(random)
}
