//! The events that have one way through them.

use crate::math::Stream;
use crate::stages::river::sim::course::draft::Draft;
use crate::stages::river::sim::course::{Barrier, Bridge, Channel, Landmark, Patch, Rock};
use crate::stages::river::sim::predators::Species;
use glam::vec2;

/// Boulders at both ends of a fall's lip.
fn flank(draft: &mut Draft, foot: f32, random: &mut Stream) {
    for side in [-1.0, 1.0] {
        let place = vec2(side * (draft.channel_at(foot).width / 2.0 - 0.6), foot + 0.8);
        draft.contents.rocks.push(Rock { place, radius: random.range(1.2, 1.7), top: 1.0 });
    }
}

/// Stands trees or columns of a `radius` wherever they have room, within `half` of midstream.
fn crowd(draft: &mut Draft, kind: Landmark, radius: f32, half: f32, along: [f32; 2], random: &mut Stream) {
    for _ in 0..(0.09 * half * (along[1] - along[0])) as u32 {
        let place = vec2(random.spread(half), random.range(along[0], along[1]));
        if draft.contents.has_room(place, radius + 0.5) {
            draft.contents.erect(kind, place, radius);
        }
    }
}

pub fn falls(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(random.range(14.0, 18.0), 3.0, 2.2, 0.55));
    let mut foot = 16.0;
    for _ in 0..random.whole(3, 4) {
        let across = random.spread(2.5);
        draft.step_up(foot, across);
        flank(&mut draft, foot, random);
        draft.stir(Patch::Eddy, [across - 1.5, across + 1.5], [foot + 5.0, foot + 12.0]);
        foot += random.range(17.0, 20.0);
    }
    draft.close(8.0);
    draft
}

/// The drops pass within reach of every bear.
pub fn ford(random: &mut Stream) -> Draft {
    let channel = Channel::new(24.0, 1.4, 2.8, 0.0);
    let mut draft = Draft::starting(Channel { width: 20.0, depth: 2.0, ..channel });
    let places = [[11.6, 8.9], [random.range(0.0, 1.5), 3.6], [random.range(-5.6, -4.8), -2.5]];
    let mut distance = 8.0;
    for [bear, line] in places {
        distance += random.range(21.0, 25.0);
        draft.contents.bears.push(vec2(bear, distance));
        draft.pass(&[[distance - 4.0, line], [distance + 2.0, line]]);
    }
    draft.then(14.0, 0.0, channel);
    draft.then(distance - 14.0, 0.2, channel);
    draft.close(14.0);
    draft.either_way(random)
}

pub fn rapids(random: &mut Stream) -> Draft {
    let (channel, rows) = (Channel::new(random.range(16.0, 19.0), 1.8, 5.6, 0.45), random.whole(5, 6));
    let mut draft = Draft::starting(Channel { flow: 3.5, depth: 2.4, ..channel });
    let mut across: f32 = 0.0;
    for row in 0..rows {
        draft.then(random.range(11.0, 13.0), 0.42, channel);
        across +=
            random.range(2.2, 3.2) * if across.abs() > 1.5 { -across.signum() } else { random.pick(&[-1.0, 1.0]) };
        draft.pass(&[[draft.length(), across]]);
        if row % 3 == 1 {
            draft.wave([across - 3.5, across + 3.5], draft.length());
        }
    }
    draft.contents.scatter_rocks(8 * rows, [9.0, draft.length()], &|_| channel.width / 2.0, random);
    draft.close(12.0);
    draft
}

pub fn bridge(random: &mut Stream) -> Draft {
    let channel = Channel::new(random.range(20.0, 23.0), 2.2, 2.8, 0.1);
    let (mut draft, distance) = (Draft::starting(channel), random.range(56.0, 62.0));
    draft.until(distance + 12.0);
    let pier = 0.3 * channel.width;
    draft.contents.bridge = Some(Bridge { distance, span: channel.width + 6.0, piers: [-pier, pier] });
    draft.ashore(Landmark::Cabin, distance - 14.0, 7.0, 3.0);
    let mut spots = vec![-5.0, 0.5, 5.5];
    // Each fisherman notices a fish at a different range, so that their hooks come one at a time.
    let angler = |range: f32| (vec2(spots.remove(random.index(spots.len())), distance), range);
    draft.contents.anglers = [52.0, 37.0, 23.0].map(angler).into();
    draft.contents.anglers.truncate(random.whole(2, 3) as usize);
    draft
}

pub fn log_jam(random: &mut Stream) -> Draft {
    let channel = Channel::new(random.range(13.0, 16.0), 4.2, 2.4, 0.35);
    let (mut draft, half) = (Draft::starting(channel), channel.width / 2.0 + 2.0);
    for is_over in [true, false, true] {
        draft.then(random.range(19.0, 22.0), 0.0, channel);
        let (distance, across) = (draft.length(), random.spread(2.0));
        draft.jam([-half, half], distance);
        draft.contents.quick.leap(distance, across);
        if is_over {
            draft.contents.safe.leap(distance, across);
        } else {
            draft.contents.safe.dive(&[[distance - 6.0, across], [distance + 2.0, across]], 2.4);
        }
    }
    draft.close(12.0);
    draft
}

pub fn whirlpool(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(20.0, 3.6, 2.6, 0.6));
    draft.then(16.0, 0.0, Channel::new(30.0, 4.6, 2.2, 0.8));
    for (distance, side) in [(28.0, 1.0), (66.0, -1.0)] {
        draft.stir(Patch::Whirl, [-3.5 * side, 12.5 * side], [distance - 8.0, distance + 8.0]);
        draft.contents.safe.pass(&[[distance - 5.0, -5.5 * side], [distance + 4.0, -5.5 * side]]);
        draft.contents.quick.pass(&[[distance - 6.0, 9.0 * side], [distance + 3.0, 9.0 * side]]);
    }
    draft.wave([-11.0, 11.0], 43.0);
    draft.until(74.0);
    draft.close(16.0);
    draft.either_way(random)
}

pub fn cave(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(16.0, 4.2, 2.4, 1.0));
    draft.until(92.0);
    draft.bar(Barrier::Roof, [-17.0, 17.0], [14.0, 80.0]);
    draft.pass(&[[20.0, 3.0], [50.0, 2.0], [64.0, -3.0], [78.0, 2.5]]);
    draft.contents.safe.dive(&[[35.0, -2.5]], 1.8);
    draft.contents.quick.pass(&[[35.0, -2.5]]);
    draft.contents.lairs.push((Species::Pike, vec2(-2.5, 36.0)));
    draft.stir(Patch::Eddy, [-4.5, -1.5], [58.0, 70.0]);
    draft.wave([-6.0, 6.0], 76.0);
    crowd(&mut draft, Landmark::Column, 0.9, 7.0, [18.0, 72.0], random);
    draft.either_way(random)
}

pub fn flooded_wood(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(22.0, 2.6, 2.2, 0.0));
    draft.then(16.0, 0.0, Channel::new(36.0, 2.4, 1.4, 0.0));
    draft.until(76.0);
    draft.close(16.0);
    draft.pass(&[[18.0, random.range(2.5, 4.0)], [30.0, -3.0], [62.0, random.range(-4.0, -2.5)], [75.0, 2.5]]);
    draft.jam([-4.0, 8.0], 45.0);
    draft.leap(45.0, 2.0);
    crowd(&mut draft, Landmark::Tree, 0.45, 16.0, [16.0, 78.0], random);
    draft.either_way(random)
}

pub fn cataract(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(random.range(16.0, 20.0), 3.4, 2.6, 0.9));
    for foot in [26.0, random.range(56.0, 60.0)] {
        draft.big_step_up(foot);
        flank(&mut draft, foot, random);
    }
    draft.close(14.0);
    draft
}

/// The drops pass within reach of every heron. There is room to go round.
pub fn heronry(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(22.0, 1.8, 2.2, 0.0));
    draft.then(14.0, 0.0, Channel::new(28.0, 1.3, 2.0, 0.0));
    for (distance, side) in [(28.0, 1.0), (52.0, -1.0), (76.0, 1.0)] {
        let across = side * random.range(1.5, 2.5);
        draft.contents.lairs.push((Species::Heron, vec2(across, distance)));
        draft.contents.safe.pass(&[[distance, across - 2.0 * side]]);
        draft.contents.quick.pass(&[[distance - 5.0, across - 5.4 * side], [distance + 3.0, across - 5.4 * side]]);
    }
    draft.until(78.0);
    draft.close(14.0);
    draft.either_way(random)
}

pub fn narrows(random: &mut Stream) -> Draft {
    let torrent = Channel::new(10.0, 3.4, 6.0, 1.0);
    let mut draft = Draft::starting(Channel::new(14.0, 3.2, 3.4, 0.9));
    draft.then(14.0, 0.2, torrent);
    draft.then(54.0, 2.4, torrent);
    draft.close(14.0);
    for (distance, side) in [(18.0, 1.0), (31.0, -1.0), (66.0, 1.0)] {
        draft.stir(Patch::Eddy, [1.0 * side, 4.2 * side], [distance - 5.0, distance + 5.0]);
        draft.contents.quick.pass(&[[distance - 2.0, 2.5 * side], [distance + 2.0, 2.5 * side]]);
        draft.contents.safe.pass(&[[distance, 1.4 * side]]);
    }
    draft.wave([-4.0, 4.0], 42.0);
    draft.either_way(random)
}
