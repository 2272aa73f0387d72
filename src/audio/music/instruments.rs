//! The instruments. Overtones are octaves, and drums slide, so that every steady pitch is in key.

use crate::audio::sounds::Source::{Noise, Pluck, Sine, Triangle};
use crate::audio::sounds::{Voice, voice};

/// A round string that rings on.
pub fn harp(hz: f32, gain: f32, ring: f32) -> Voice {
    voice(Triangle, [hz; 2], gain, ring)
}

/// A bright string that dulls as it dies.
pub fn pluck(hz: f32, gain: f32, ring: f32) -> Voice {
    voice(Pluck, [hz; 2], gain, ring)
}

/// A soft tone that swells, lasts `seconds`, and overlaps the next.
pub fn pad(hz: f32, gain: f32, seconds: f32) -> Voice {
    voice(Triangle, [hz; 2], gain, 1.2).swelling(0.25 * seconds).holding(0.75 * seconds)
}

/// A low string, bowed for `seconds`.
pub fn bow(hz: f32, gain: f32, seconds: f32) -> Voice {
    voice(Pluck, [hz; 2], gain, 0.5).swelling(0.3 * seconds).holding(0.6 * seconds)
}

/// A tone, its octave, and the breath that starts it.
pub fn flute(hz: f32, gain: f32, seconds: f32) -> Vec<Voice> {
    let held = (0.8 * seconds - 0.05).max(0.0);
    vec![
        voice(Sine, [hz; 2], gain, 0.45).swelling(0.05).holding(held),
        // A little sharp, so that long notes shimmer.
        voice(Triangle, [hz * 1.004; 2], 0.25 * gain, 0.4).swelling(0.05 + 0.5 * held).holding(0.5 * held),
        voice(Sine, [2.0 * hz; 2], 0.14 * gain, 0.3).swelling(0.04).holding(held),
        voice(Noise, [3.0 * hz; 2], 0.6 * gain, 0.22).swelling(0.02),
    ]
}

/// A tine of a music box.
pub fn tine(hz: f32, gain: f32, ring: f32) -> Vec<Voice> {
    vec![voice(Sine, [hz; 2], gain, ring), voice(Sine, [4.0 * hz; 2], 0.25 * gain, 0.25 * ring)]
}

/// A drum: the skin's tone, and the slap on it.
pub fn drum(hz: f32, gain: f32) -> [Voice; 2] {
    [voice(Sine, [hz, 0.5 * hz], gain, 0.3), voice(Noise, [6.0 * hz, 3.0 * hz], 0.5 * gain, 0.06)]
}

/// A shaker.
pub fn shaker(gain: f32) -> Voice {
    voice(Noise, [7500.0, 6500.0], gain, 0.07).swelling(0.012).panned(0.4)
}

/// A hand clap.
pub fn clap(gain: f32) -> Voice {
    voice(Noise, [1900.0, 1400.0], gain, 0.14).panned(-0.2)
}
