//! How each instrument is played: its envelope, and what it is doubled with.

use crate::audio::sounds::Source::{Bell, Bow, Drum, Flute, Harp, Horn, Noise, Pluck, Sine, Tine};
use crate::audio::sounds::{Source, Voice, voice};

/// Something that dies away of itself, and is damped after about half of `ring`.
fn ringing(source: Source, hz: f32, gain: f32, ring: f32) -> Voice {
    voice(source, [hz; 2], gain, 0.7 * ring).holding(0.3 * ring)
}

/// A round string that rings on.
pub fn harp(hz: f32, gain: f32, ring: f32) -> Voice {
    ringing(Harp, hz, gain, ring)
}

/// A bright string that dulls as it dies.
pub fn pluck(hz: f32, gain: f32, ring: f32) -> Voice {
    ringing(Pluck, hz, gain, ring)
}

/// A low string, whose overtones a small speaker can play, over the pure note for one that reaches it.
pub fn bass(hz: f32, gain: f32, ring: f32) -> [Voice; 2] {
    [pluck(hz, gain, ring), ringing(Sine, hz, 0.5 * gain, ring).swelling(0.012)]
}

/// Strings that swell, last `seconds`, and overlap the next.
pub fn pad(hz: f32, gain: f32, seconds: f32) -> Voice {
    voice(Bow, [hz; 2], 1.6 * gain, 1.2).swelling(0.25 * seconds).holding(0.75 * seconds)
}

/// Strings that are bowed for `seconds`.
pub fn bow(hz: f32, gain: f32, seconds: f32) -> Voice {
    voice(Bow, [hz; 2], 1.2 * gain, 0.4).swelling((0.3 * seconds).min(0.12)).holding(0.65 * seconds)
}

/// A note on the flute, with room for a breath after it.
pub fn flute(hz: f32, gain: f32, seconds: f32) -> Vec<Voice> {
    vec![voice(Flute, [hz; 2], 1.5 * gain, 0.35).swelling(0.04).holding((0.85 * seconds - 0.04).max(0.0))]
}

/// A note on the horns.
pub fn horn(hz: f32, gain: f32, seconds: f32) -> Voice {
    voice(Horn, [hz; 2], gain, 0.4).swelling(0.05).holding((0.85 * seconds - 0.05).max(0.0))
}

/// A tine of a music box.
pub fn tine(hz: f32, gain: f32, ring: f32) -> Vec<Voice> {
    vec![ringing(Tine, hz, gain, ring)]
}

/// A bell.
pub fn bell(hz: f32, gain: f32, ring: f32) -> Voice {
    ringing(Bell, hz, gain, ring)
}

/// A drum.
pub fn drum(hz: f32, gain: f32) -> [Voice; 1] {
    [ringing(Drum, hz, 1.2 * gain, 0.5)]
}

/// A shaker.
pub fn shaker(gain: f32) -> Voice {
    voice(Noise, [7500.0, 6500.0], gain, 0.07).swelling(0.012).panned(0.4)
}

/// A hand clap.
pub fn clap(gain: f32) -> Voice {
    voice(Noise, [1900.0, 1400.0], gain, 0.14).panned(-0.2)
}

/// A cymbal.
pub fn cymbal(gain: f32) -> Voice {
    voice(Noise, [9000.0, 5000.0], gain, 2.0).panned(-0.3)
}
