//! Seeds and the random streams drawn from them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

/// The 64-bit FNV-1a hash, which unlike std's is the same in every build.
#[derive(Clone, Copy, Debug)]
pub struct Fnv(pub u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fnv {
    /// The hash with `bytes` added.
    #[must_use]
    pub fn with(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |hash, &b| (hash ^ u64::from(b)).wrapping_mul(0x100_0000_01b3)))
    }
}

/// The seed that a world is generated from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Seed(u64);

impl Seed {
    /// The seed that a piece of text stands for.
    pub fn from_text(text: &str) -> Self {
        Self(Fnv::default().with(text.as_bytes()).0)
    }

    /// The stream for one purpose in one chunk. Streams are independent, so a new decoration
    /// never moves an obstacle, and none has to be kept between ticks.
    pub fn stream(self, purpose: &str, chunk: i64) -> Stream {
        let hash = Fnv(self.0).with(purpose.as_bytes()).with(&chunk.to_le_bytes());
        Stream(Xoshiro256PlusPlus::seed_from_u64(hash.0))
    }
}

/// A sequence of random choices.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// A child stream. Drawing from the child does not affect this stream.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(self.0.random()))
    }

    /// A number from `low` up to `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// A number within `reach` of zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.range(-reach, reach)
    }

    /// A whole number from `low` to `high`, both included.
    pub fn whole(&mut self, low: u32, high: u32) -> u32 {
        self.0.random_range(low..=high)
    }

    /// An index below `len`.
    pub fn index(&mut self, len: usize) -> usize {
        self.whole(0, len as u32 - 1) as usize
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    /// A weighted random index into `weights`; `None` if all are 0.
    pub fn weighted(&mut self, weights: &[f32]) -> Option<usize> {
        let last = weights.iter().rposition(|weight| *weight > 0.0)?;
        let mut left = self.range(0.0, weights.iter().sum());
        let is_drawn = |weight: &f32| {
            left -= weight;
            left < 0.0
        };
        // Rounding can leave a little over.
        Some(weights.iter().position(is_drawn).unwrap_or(last))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.index(last + 1)));
    }

    /// One of `choices`, each as likely as the others.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }
}
