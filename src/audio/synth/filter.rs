//! The filters and the wavetable that the instruments are made of.

use super::RATE;
use std::f32::consts::{PI, TAU};

/// A one-pole low-pass filter.
pub struct LowPass {
    share: f32,
    last: f32,
}

impl LowPass {
    pub fn new(hz: f32) -> Self {
        Self { share: 1.0 - libm::expf(-TAU * hz / RATE), last: 0.0 }
    }

    pub fn step(&mut self, input: f32) -> f32 {
        self.last += self.share * (input - self.last);
        self.last
    }
}

/// A two-pole resonator, with a gain of about 1 at its peak.
pub struct Resonator {
    feedback: [f32; 2],
    gain: f32,
    last: [f32; 2],
}

impl Resonator {
    /// One whose peak is `width` hertz wide.
    pub fn new(hz: f32, width: f32) -> Self {
        let (radius, angle) = (libm::expf(-PI * width / RATE), TAU * hz / RATE);
        let gain = (1.0 - radius * radius) * libm::sinf(angle);
        Self { feedback: [2.0 * radius * libm::cosf(angle), -radius * radius], gain, last: [0.0; 2] }
    }

    pub fn step(&mut self, input: f32) -> f32 {
        let output = self.gain * input + self.feedback[0] * self.last[0] + self.feedback[1] * self.last[1];
        self.last = [output, self.last[0]];
        output
    }
}

/// One cycle of a wave.
pub struct Wavetable(Vec<f32>);

impl Wavetable {
    const SIZE: usize = 512;

    pub fn sine() -> Self {
        Self((0..Self::SIZE).map(|i| libm::sinf(TAU * i as f32 / Self::SIZE as f32)).collect())
    }

    /// The wave whose harmonics, from the first, have these strengths.
    pub fn of(harmonics: &[f32]) -> Self {
        let sine = Self::sine().0;
        // Staggered phases keep the wave from being one spike.
        let at = |i: usize| (1..).zip(harmonics).map(|(n, it)| it * sine[(n * i + 7 * n * n) % Self::SIZE]).sum();
        Self((0..Self::SIZE).map(at).collect())
    }

    /// Its value after so many cycles, which must not be negative.
    pub fn at(&self, cycles: f32) -> f32 {
        let place = cycles * Self::SIZE as f32;
        let [from, to] = [0, 1].map(|next| self.0[(place as usize + next) % Self::SIZE]);
        from + (to - from) * place.fract()
    }
}
