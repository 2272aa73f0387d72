//! Blown and bowed notes: a wavetable shaped by formants, with breath, and a vibrato that grows.
//!
//! Everything in one repeats each second once its onset is over, so its last second loops without a seam.

use super::filter::{LowPass, Resonator, Wavetable};
use super::{RATE, silence, white};
use crate::math::{Stream, smoothstep};
use std::f32::consts::TAU;

/// Seconds before the loop.
pub const ONSET: f32 = 0.5;

/// An instrument that holds a note.
pub struct Sustained {
    /// Harmonic n has a strength of n to the minus this, before the formants.
    slope: f32,
    /// Hertz, width and strength of each.
    formants: &'static [(f32, f32, f32)],
    /// Each player's vibrato, in whole cycles a second. Several make a section.
    players: &'static [f32],
    /// The share by which it bends the pitch.
    vibrato: f32,
    /// The strength of the breath or the bow, and how many times that it starts with.
    breath: (f32, f32),
    /// Seconds in which the tone brightens.
    opening: f32,
}

pub const FLUTE: Sustained =
    Sustained { slope: 2.3, formants: &[], players: &[5.0], vibrato: 0.005, breath: (0.5, 4.0), opening: 0.06 };

pub const STRINGS: Sustained = Sustained {
    slope: 1.15,
    formants: &[(280.0, 80.0, 0.8), (480.0, 120.0, 0.9), (2400.0, 900.0, 1.2)],
    players: &[5.0, 6.0, 4.0],
    vibrato: 0.004,
    breath: (0.3, 3.0),
    opening: 0.1,
};

pub const HORN: Sustained = Sustained {
    slope: 1.7,
    formants: &[(450.0, 250.0, 2.5), (1100.0, 400.0, 2.5)],
    players: &[5.0, 4.0],
    vibrato: 0.0035,
    breath: (0.15, 5.0),
    opening: 0.16,
};

/// Hertz above which nothing is played.
const CEILING: f32 = 7000.0;

impl Sustained {
    pub fn play(&self, hz: f32, random: &mut Stream) -> Vec<f32> {
        let (tone, sine, second) = (self.tone(hz), Wavetable::sine(), RATE as usize);
        let noise = white(second, random);
        let (mut pipe, mut mellow) = (Resonator::new((2.0 * hz).min(CEILING), 0.4 * hz), LowPass::new(1.5 * hz));
        let mut wave = silence(ONSET + 1.0);
        for (i, value) in wave.iter_mut().enumerate() {
            let time = i as f32 / RATE;
            let phase = (f64::from(hz) * i as f64 / f64::from(RATE)).fract() as f32;
            let depth = self.vibrato * hz / TAU * smoothstep(0.1, 0.9 * ONSET, time);
            let player = |rate: &f32| {
                let swing = sine.at(rate * time);
                tone.at(16.0 + phase + 0.13 * rate + depth / rate * swing) * (1.0 + 0.07 * swing)
            };
            let full = self.players.iter().map(player).sum::<f32>() / self.players.len() as f32;
            let (dull, air) = (mellow.step(full), noise[i % second]);
            let breath = self.breath.0 * (1.0 + (self.breath.1 - 1.0) * smoothstep(0.12, 0.0, time));
            *value =
                dull + (full - dull) * smoothstep(0.0, self.opening, time) + breath * (pipe.step(air) + 0.02 * air);
        }
        wave
    }

    fn tone(&self, hz: f32) -> Wavetable {
        let strength = |n: f32| {
            let lift =
                |&(at, width, strength): &(f32, f32, f32)| strength / (1.0 + libm::powf((n * hz - at) / width, 2.0));
            libm::powf(n, -self.slope) * (1.0 + self.formants.iter().map(lift).sum::<f32>())
        };
        let harmonics = (1..=40u8).map(f32::from).take_while(|n| *n == 1.0 || n * hz < CEILING);
        Wavetable::of(&harmonics.map(strength).collect::<Vec<_>>())
    }
}
