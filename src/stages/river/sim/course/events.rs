//! The table of events, which are the river's set pieces, and how each is drafted.

use super::contents::{Bridge, Rock, Waypoint};
use super::draft::{Draft, LIP};
use super::section::Channel;
use crate::math::Stream;
use crate::sim::{Spawn, assert_in_enum_order};
use crate::stages::river::sim::predators::{Angler, Bear};
use glam::{Vec2, vec2};
use serde::Serialize;

/// Metres from the spawning pool's far end to the finish.
pub const PAST_FINISH: f32 = 42.0;

/// A kind of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "each row has its help")]
pub enum EventKind {
    Estuary,
    Pool,
    Falls,
    Ford,
    Rapids,
    Bridge,
    LogJam,
}

/// All that is known of an event.
pub struct EventRow {
    /// Which it is.
    pub kind: EventKind,
    /// What the contents and `params.pieces` call it.
    pub name: &'static str,
    /// Its switch in `params.events`.
    pub setting: &'static str,
    /// What the player is told that it is called.
    pub title: &'static str,
    /// What it is.
    pub help: &'static str,
    /// Its spawn rule. The depth is the event's number in the course, and the cap is for one course.
    pub spawn: Spawn,
    pub(super) draft: fn(&mut Stream) -> Draft,
}

const AT_AN_END: Spawn = Spawn { first_depth: 0, weight: 0.0, cap: 1 };

/// A row for each event, in the order of [`EventKind`]. The first of a course teaches the leap, with nothing to fear.
const EVENTS: &[EventRow] = &[
    EventRow {
        kind: EventKind::Estuary,
        name: "estuary",
        setting: "estuary",
        title: "The Estuary",
        help: "The start, in wide and quiet water.",
        spawn: AT_AN_END,
        draft: estuary,
    },
    EventRow {
        kind: EventKind::Pool,
        name: "pool",
        setting: "pool",
        title: "The Spawning Pool",
        help: "The finish, behind one last fall.",
        spawn: AT_AN_END,
        draft: pool,
    },
    EventRow {
        kind: EventKind::Falls,
        name: "falls",
        setting: "falls",
        title: "The Steps",
        help: "Steps to leap.",
        spawn: Spawn { first_depth: 1, weight: 1.0, cap: Spawn::UNCAPPED },
        draft: falls,
    },
    EventRow {
        kind: EventKind::Ford,
        name: "ford",
        setting: "ford",
        title: "Bears' Ford",
        help: "Thin water, and bears.",
        spawn: Spawn { first_depth: Bear::ROW.spawn.first_depth, weight: 1.0, cap: Spawn::UNCAPPED },
        draft: ford,
    },
    EventRow {
        kind: EventKind::Rapids,
        name: "rapids",
        setting: "rapids",
        title: "Boulder Rapids",
        help: "Fast water among boulders.",
        spawn: Spawn { first_depth: 2, weight: 1.0, cap: Spawn::UNCAPPED },
        draft: rapids,
    },
    EventRow {
        kind: EventKind::Bridge,
        name: "bridge",
        setting: "bridge",
        title: "Fishermen's Bridge",
        help: "Fishermen overhead.",
        spawn: Spawn { first_depth: Angler::ROW.spawn.first_depth, weight: 1.0, cap: Spawn::UNCAPPED },
        draft: bridge,
    },
    EventRow {
        kind: EventKind::LogJam,
        name: "log-jam",
        setting: "logJam",
        title: "The Log Jam",
        help: "Logs to leap or to dive under.",
        spawn: Spawn { first_depth: 2, weight: 1.0, cap: Spawn::UNCAPPED },
        draft: log_jam,
    },
];

assert_in_enum_order!(EVENTS, kind);

/// The events that may come between the estuary and the pool.
pub const PIECES: &[EventRow] = EVENTS.split_at(2).1;

impl EventKind {
    /// Its row of the table.
    pub fn row(self) -> &'static EventRow {
        &EVENTS[self as usize]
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
    // Each fisherman notices a fish at a different range, so that their hooks come one at a time.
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
