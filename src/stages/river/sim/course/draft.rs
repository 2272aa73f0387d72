//! An event (a set piece) is drafted as a straight run in its own coordinates, and then attached to a river's end.

use super::contents::Contents;
use super::currents::Patch;
use super::placed::Placed;
use super::section::{Channel, Section};
use super::works::{Barrier, Landmark, Mound};
use crate::math::{Stream, smoothstep};
use crate::stages::river::sim::tuning::{BIG_FALL, FALL_HEIGHT, FALL_LENGTH};
use glam::{FloatExt, Vec3, vec2};

/// Metres between sections, at most.
const SPACING: f32 = 2.6;
/// Metres of water over a waterfall's lip.
pub const LIP: f32 = 0.7;
/// Metres below a big fall in which the water stands in a wave.
pub const BIG_FALL_WAVE: f32 = 10.0;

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
        Self { keys: vec![Key { distance: 0.0, level: 0.0, channel }], contents: Contents::default() }
    }

    /// Goes on for `length` metres, climbing `rise`, to `channel`.
    pub fn then(&mut self, length: f32, rise: f32, channel: Channel) {
        let Key { distance, level, .. } = self.keys[self.keys.len() - 1];
        self.keys.push(Key { distance: distance + length, level: level + rise, channel });
    }

    /// Goes on as it is, as far as a `distance`.
    pub fn until(&mut self, distance: f32) {
        self.then(distance - self.length(), 0.0, self.keys[self.keys.len() - 1].channel);
    }

    /// Goes on for `length` metres, back to the channel of its entrance.
    pub fn close(&mut self, length: f32) {
        self.then(length, 0.0, self.entrance());
    }

    /// A waterfall of some `height` from the end so far, and the first metres of the pool above it.
    pub fn fall(&mut self, height: f32) {
        let pool = self.keys[self.keys.len() - 1].channel;
        self.then(FALL_LENGTH, height, Channel { depth: LIP, ..pool });
        self.then(5.0, 0.0, pool);
    }

    /// A waterfall at a `distance`, which both ways leap this far `across`.
    pub fn step_up(&mut self, distance: f32, across: f32) {
        self.until(distance);
        self.leap(distance, across);
        self.fall(FALL_HEIGHT);
    }

    /// A fall at a `distance` that only a wave's leap clears. The wave reaches its foot, from bank to bank.
    pub fn big_step_up(&mut self, distance: f32) {
        self.until(distance);
        let half = self.channel_at(distance).width / 2.0;
        self.contents.stir(Patch::Wave, [-half, half], [distance - BIG_FALL_WAVE, distance + FALL_LENGTH]);
        self.leap(distance, 0.0);
        self.fall(BIG_FALL);
    }

    /// Takes both ways along the surface through each `[distance, across]`.
    pub fn pass(&mut self, points: &[[f32; 2]]) {
        self.contents.safe.pass(points);
        self.contents.quick.pass(points);
    }

    /// Takes both ways over an obstacle.
    pub fn leap(&mut self, distance: f32, across: f32) {
        self.contents.safe.leap(distance, across);
        self.contents.quick.leap(distance, across);
    }

    /// Parts the ways. The quicker one has the metres `across` the river and `along` it.
    pub fn fork(&mut self, across: [f32; 2], along: [f32; 2]) {
        self.contents.fork = Some(Placed::over((), across, along));
    }

    /// Adds a patch of water.
    pub fn stir(&mut self, kind: Patch, across: [f32; 2], along: [f32; 2]) {
        self.contents.stir(kind, across, along);
    }

    /// Adds a standing wave at a distance.
    pub fn wave(&mut self, across: [f32; 2], distance: f32) {
        self.stir(Patch::Wave, across, [distance - 2.8, distance + 2.8]);
    }

    pub fn raise(&mut self, kind: Mound, across: [f32; 2], along: [f32; 2]) {
        self.contents.mounds.push(Placed::over(kind, across, along));
    }

    pub fn bar(&mut self, kind: Barrier, across: [f32; 2], along: [f32; 2]) {
        self.contents.barriers.push(Placed::over(kind, across, along));
    }

    /// Floats a log jam at a distance.
    pub fn jam(&mut self, across: [f32; 2], distance: f32) {
        self.bar(Barrier::Logs, across, [distance - 0.9, distance + 0.9]);
    }

    /// Adds a landmark so many metres `out` from the water's edge, on the left if that is negative.
    pub fn ashore(&mut self, kind: Landmark, distance: f32, out: f32, radius: f32) {
        let across = out + (self.channel_at(distance).width / 2.0).copysign(out);
        self.contents.erect(kind, vec2(across, distance), radius);
    }

    pub fn channel_at(&self, distance: f32) -> Channel {
        let next = self.keys.partition_point(|key| key.distance <= distance).clamp(1, self.keys.len() - 1);
        let (a, b) = (self.keys[next - 1], self.keys[next]);
        a.channel.blend(b.channel, smoothstep(a.distance, b.distance, distance))
    }

    /// This event or its mirror image, with a run-out of some length.
    pub fn either_way(mut self, random: &mut Stream) -> Self {
        self.until(self.length() + random.range(1.0, 5.0));
        self.contents.shift(random.pick(&[-1.0, 1.0]), 0.0);
        self
    }
}
