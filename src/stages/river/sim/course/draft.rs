//! An event (a set piece) is drafted as a straight run in its own coordinates, and then attached to a river's end.

use super::contents::{Contents, Waypoint};
use super::section::{Channel, Section};
use crate::math::smoothstep;
use crate::stages::river::sim::tuning::{FALL_HEIGHT, FALL_LENGTH, SWIM};
use glam::{FloatExt, Vec3};

/// Metres between sections, at most.
const SPACING: f32 = 2.6;
/// Metres of water over a waterfall's lip.
pub const LIP: f32 = 0.7;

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
    /// A plain straight lead-in, for a river that is generated alone.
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

    pub fn starting(channel: Channel) -> Self {
        Self { keys: vec![Key { distance: 0.0, level: 0.0, channel }], contents: Contents::new() }
    }

    /// Goes on for `length` metres, climbing `rise`, to `channel`.
    pub fn then(&mut self, length: f32, rise: f32, channel: Channel) {
        let Key { distance, level, .. } = self.keys[self.keys.len() - 1];
        self.keys.push(Key { distance: distance + length, level: level + rise, channel });
    }

    /// A waterfall up from `pool`, and the first metres of the next one.
    pub fn step_up(&mut self, pool: Channel, across: f32) {
        let foot = self.length();
        self.contents.leap(foot, across);
        self.then(FALL_LENGTH, FALL_HEIGHT, Channel { depth: LIP, ..pool });
        self.then(5.0, 0.0, pool);
    }

    /// Adds a waypoint of the fast line, at the surface.
    pub fn pass(&mut self, distance: f32, across: f32) {
        self.contents.line.push(Waypoint { distance, across, depth: SWIM.cruise });
    }
}
