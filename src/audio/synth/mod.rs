//! Makes the samples of the instruments, and the impulse responses of places.

mod filter;
mod modal;
mod spaces;
mod string;
mod sustained;
#[cfg(test)]
mod tests;
mod water;

pub use spaces::Space;

use super::sounds::Source;
use crate::math::{Seed, Stream};

/// Samples a second of an instrument.
pub const RATE: f32 = 32_000.0;
/// The hertz that a sample may have.
const RANGE: [f32; 2] = [20.0, 8000.0];

/// One note of an instrument, with a peak of 1.
pub struct Sample {
    /// Its wave, at [`RATE`].
    pub wave: Vec<f32>,
    /// The second to which it goes back from its end, if it can be held.
    pub loop_start: Option<f32>,
}

/// A note of a source that Web Audio cannot make by itself. One that can be held loops cleanly if `hz` is whole.
pub fn sample(source: Source, hz: f32) -> Option<Sample> {
    let hz = if hz.is_nan() { RANGE[0] } else { hz.clamp(RANGE[0], RANGE[1]) };
    let mut random = Seed::from_text("synth").stream("sample", hz as i64);
    let held = Some(sustained::ONSET);
    let (mut wave, loop_start) = match source {
        Source::Noise | Source::Sine | Source::Triangle => return None,
        Source::Harp => (string::HARP.pluck(hz, &mut random), None),
        Source::Pluck => (string::LUTE.pluck(hz, &mut random), None),
        Source::Bell => (modal::BELL.strike(hz, &mut random), None),
        Source::Tine => (modal::TINE.strike(hz, &mut random), None),
        Source::Drum => (modal::DRUM.strike(hz, &mut random), None),
        Source::Flute => (sustained::FLUTE.play(hz, &mut random), held),
        Source::Bow => (sustained::STRINGS.play(hz, &mut random), held),
        Source::Horn => (sustained::HORN.play(hz, &mut random), held),
        Source::Water => (water::brook(hz, &mut random), Some(0.0)),
    };
    let peak = wave.iter().fold(f32::MIN_POSITIVE, |peak, value| peak.max(value.abs()));
    wave.iter_mut().for_each(|value| *value /= peak);
    if loop_start.is_none() {
        let fade = wave.len() / 4;
        wave.iter_mut().rev().take(fade).enumerate().for_each(|(i, value)| *value *= i as f32 / fade as f32);
    }
    Some(Sample { wave, loop_start })
}

fn silence(seconds: f32) -> Vec<f32> {
    vec![0.0; (seconds * RATE) as usize]
}

fn white(count: usize, random: &mut Stream) -> Vec<f32> {
    (0..count).map(|_| random.spread(1.0)).collect()
}
