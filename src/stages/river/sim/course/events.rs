//! The set pieces. Each is drafted straight, from its own entrance, and then put on a river's end.

use super::contents::{Bridge, Contents, Rock, Waypoint};
use super::section::{Channel, Section};
use crate::math::{Stream, smoothstep};
use crate::stages::river::sim::tuning::{FALL_HEIGHT, FALL_LENGTH, SWIM};
use glam::{FloatExt, Vec2, Vec3, vec2};
use serde::Serialize;

/// Metres between sections, at most.
const SPACING: f32 = 2.6;
/// Metres of water over a waterfall's lip.
const LIP: f32 = 0.7;
/// Metres from the spawning pool's far end to the finish.
pub const PAST_FINISH: f32 = 42.0;

/// A kind of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum EventKind {
    /// The start, in wide and quiet water.
    Estuary,
    /// Steps to leap.
    Falls,
    /// Thin water, and bears.
    Ford,
    /// Fast water among boulders.
    Rapids,
    /// Fishermen overhead.
    Bridge,
    /// Logs from bank to bank, to leap or to dive under.
    LogJam,
    /// The finish, behind one last fall.
    Pool,
}

/// An event that has no place yet. Its distances are from its entrance.
pub struct Draft {
    /// In order. Between two, the water's height and the channel are eased.
    keys: Vec<Key>,
    pub contents: Contents,
}

/// The river at one distance along a draft.
#[derive(Clone, Copy)]
struct Key {
    distance: f32,
    /// Metres from the water at the entrance up to the water here.
    level: f32,
    channel: Channel,
}

impl Draft {
    pub fn new(kind: EventKind, random: &mut Stream) -> Self {
        match kind {
            EventKind::Estuary => estuary(random),
            EventKind::Falls => falls(random),
            EventKind::Ford => ford(random),
            EventKind::Rapids => rapids(random),
            EventKind::Bridge => bridge(random),
            EventKind::LogJam => log_jam(random),
            EventKind::Pool => pool(random),
        }
    }

    /// A plain run up to a river that is alone.
    pub fn straight(channel: Channel) -> Self {
        let mut draft = Self::starting(channel);
        draft.then(super::START + 16.0, 0.0, channel);
        draft
    }

    /// The same event, with another channel at its entrance.
    pub fn entered_by(mut self, channel: Channel) -> Self {
        self.keys[0].channel = channel;
        self
    }

    pub fn entrance(&self) -> Channel {
        self.keys[0].channel
    }

    pub fn length(&self) -> f32 {
        self.keys[self.keys.len() - 1].distance
    }

    /// Its sections, with its entrance on `from`.
    pub fn sections(&self, from: &Section) -> Vec<Section> {
        let between = |pair: &[Key]| {
            let (a, b) = (pair[0], pair[1]);
            let count = libm::ceilf((b.distance - a.distance) / SPACING) as u16;
            (1..=count).map(move |i| f32::from(i) / f32::from(count)).map(move |share| {
                let (along, eased) = (a.distance.lerp(b.distance, share), smoothstep(0.0, 1.0, share));
                let at = from.at + from.ahead() * along + Vec3::Y * a.level.lerp(b.level, eased);
                Section {
                    distance: from.distance + along,
                    at,
                    heading: from.heading,
                    channel: a.channel.blend(b.channel, eased),
                }
            })
        };
        [*from].into_iter().chain(self.keys.windows(2).flat_map(between)).collect()
    }

    fn starting(channel: Channel) -> Self {
        Self { keys: vec![Key { distance: 0.0, level: 0.0, channel }], contents: Contents::new() }
    }

    /// Goes on for `length` metres, climbing `rise`, to `channel`.
    fn then(&mut self, length: f32, rise: f32, channel: Channel) {
        let Key { distance, level, .. } = self.keys[self.keys.len() - 1];
        self.keys.push(Key { distance: distance + length, level: level + rise, channel });
    }

    /// A waterfall up from `pool`, and the first metres of the next one.
    fn step_up(&mut self, pool: Channel, across: f32) {
        let foot = self.length();
        self.contents.leap(foot, across);
        self.then(FALL_LENGTH, FALL_HEIGHT, Channel { depth: LIP, ..pool });
        self.then(5.0, 0.0, pool);
    }

    /// Has the fast line pass a place, at the surface.
    fn pass(&mut self, distance: f32, across: f32) {
        self.contents.line.push(Waypoint { distance, across, depth: SWIM.cruise });
    }
}

fn estuary(random: &mut Stream) -> Draft {
    let mut draft = Draft::starting(Channel::new(random.range(40.0, 46.0), 4.0, 0.6, 0.0));
    draft.then(random.range(85.0, 95.0), 0.0, Channel::new(22.0, 3.2, 2.0, 0.0));
    let side = random.pick(&[-1.0, 1.0]);
    [(26.0, 0.0), (42.0, 3.5 * side), (58.0, -2.0 * side)].into_iter().for_each(|(at, across)| draft.pass(at, across));
    draft.contents.line.push(Waypoint { distance: 76.0, across: 0.0, depth: 2.2 });
    draft.contents.scatter_rocks(5, [30.0, 70.0], |_| 12.0, random);
    [Vec2::new(14.0, 34.0), Vec2::new(-13.0, 42.0)].into_iter().for_each(|place| draft.contents.moor(place));
    draft
}

fn falls(random: &mut Stream) -> Draft {
    let pool = Channel::new(random.range(14.0, 18.0), 3.0, 2.2, 0.55);
    let mut draft = Draft::starting(pool);
    for step in 0..random.whole(2, 4) {
        draft.then(if step == 0 { 14.0 } else { random.range(17.0, 21.0) }, 0.0, pool);
        let foot = draft.length();
        draft.step_up(pool, random.spread(2.5));
        for side in [-1.0, 1.0] {
            let radius = random.range(1.2, 1.7);
            draft.contents.rocks.push(Rock {
                distance: foot + 0.8,
                across: side * (pool.width / 2.0 - 0.6),
                radius,
                top: 1.0,
            });
        }
    }
    draft.then(8.0, 0.0, pool);
    draft
}

/// The fast line passes within reach of every bear, and the safe one a little further out.
fn ford(random: &mut Stream) -> Draft {
    let (channel, side) = (Channel::new(24.0, 1.4, 2.8, 0.0), random.pick(&[-1.0, 1.0]));
    let mut draft = Draft::starting(Channel { width: 20.0, depth: 2.0, ..channel });
    let places = [[11.6, 8.9], [random.range(0.0, 1.5), 3.6], [random.range(-5.6, -4.8), -2.5], [-11.6, -8.9]];
    let mut distance = 8.0;
    for [bear, line] in places.into_iter().take(random.whole(3, 4) as usize) {
        distance += random.range(21.0, 25.0);
        draft.contents.bears.push(vec2(side * bear, distance));
        [-4.0, 2.0].into_iter().for_each(|offset| draft.pass(distance + offset, side * line));
    }
    draft.then(14.0, 0.0, channel);
    draft.then(distance - 8.0, 0.2, channel);
    draft.then(14.0, 0.0, draft.entrance());
    draft
}

fn rapids(random: &mut Stream) -> Draft {
    let (channel, rows) = (Channel::new(random.range(16.0, 19.0), 1.8, 5.6, 0.45), random.whole(5, 7));
    let mut draft = Draft::starting(Channel { flow: 3.5, depth: 2.4, ..channel });
    let mut across: f32 = 0.0;
    for _ in 0..rows {
        draft.then(random.range(11.0, 13.0), 0.42, channel);
        across +=
            random.range(2.2, 3.2) * if across.abs() > 1.5 { -across.signum() } else { random.pick(&[-1.0, 1.0]) };
        draft.pass(draft.length(), across);
    }
    draft.contents.scatter_rocks(7 * rows, [9.0, draft.length()], |_| channel.width / 2.0, random);
    draft.then(14.0, 0.0, draft.entrance());
    draft
}

fn bridge(random: &mut Stream) -> Draft {
    let channel = Channel::new(random.range(20.0, 23.0), 2.2, 2.8, 0.1);
    let (mut draft, distance) = (Draft::starting(channel), random.range(56.0, 62.0));
    draft.then(distance + 16.0, 0.0, channel);
    [6.0, distance].into_iter().for_each(|at| draft.pass(at, 0.0));
    let pier = 0.3 * channel.width;
    draft.contents.bridge = Some(Bridge { distance, span: channel.width + 6.0, piers: [-pier, pier] });
    let mut spots = vec![-5.0, 0.5, 5.5];
    // Each notices a fish at a different range, so that their hooks come one at a time.
    let angler = |range: f32| (Vec2::new(spots.remove(random.index(spots.len())), distance), range);
    draft.contents.anglers = [52.0, 37.0, 23.0].map(angler).into();
    draft.contents.anglers.truncate(random.whole(2, 3) as usize);
    draft
}

fn log_jam(random: &mut Stream) -> Draft {
    let channel = Channel::new(random.range(13.0, 16.0), 4.2, 2.4, 0.35);
    let (mut draft, mut is_over) = (Draft::starting(channel), random.chance(0.5));
    for _ in 0..random.whole(2, 3) {
        draft.then(random.range(23.0, 27.0), 0.0, channel);
        let (distance, across) = (draft.length(), random.spread(2.0));
        draft.contents.jams.push(distance);
        if is_over {
            draft.contents.leap(distance, across);
        } else {
            draft.contents.line.extend([-6.0, 2.0].map(|offset| Waypoint {
                distance: distance + offset,
                across,
                depth: 2.4,
            }));
        }
        is_over = !is_over;
    }
    draft.then(16.0, 0.0, channel);
    draft
}

fn pool(random: &mut Stream) -> Draft {
    let (mouth, pool) = (Channel::new(13.0, 3.0, 2.2, 0.6), Channel::new(random.range(30.0, 36.0), 3.4, 0.3, 0.25));
    let mut draft = Draft::starting(mouth);
    draft.then(random.range(14.0, 18.0), 0.0, mouth);
    draft.step_up(mouth, 0.0);
    draft.then(22.0, 0.0, pool);
    draft.then(PAST_FINISH - 20.0, 0.0, pool);
    // The spring falls into it from a cliff.
    let cleft = Channel::new(7.0, 2.0, 2.0, 1.0);
    draft.then(14.0, 0.0, cleft);
    draft.then(1.5, 10.0, Channel { depth: LIP, ..cleft });
    draft.then(4.5, 0.0, Channel { depth: LIP, ..cleft });
    draft
}
