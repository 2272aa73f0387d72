//! The rooftops' sounds: feet on tiles, timber and doves.

use crate::audio::sounds::Source::{Noise, Sine, Triangle};
use crate::audio::sounds::{Sound, note, voice};

const PENTATONIC: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

/// A footfall.
pub const STEP: Sound =
    Sound::new(|_| vec![voice(Noise, [1500.0, 700.0], 0.16, 0.06), voice(Sine, [150.0, 70.0], 0.14, 0.07)]);

/// Wood breaking.
pub const SMASH: Sound = Sound::new(|_| {
    [(0.0, 1900.0), (0.04, 1200.0), (0.1, 2600.0), (0.19, 1500.0)]
        .into_iter()
        .flat_map(|(delay, hz)| {
            [voice(Noise, [hz, hz * 0.6], 0.4, 0.07), voice(Triangle, [hz * 0.2; 2], 0.12, 0.06)]
                .map(|v| v.after(delay))
        })
        .collect()
});

/// A near miss. Its amount is the multiplier that it earned.
pub const NEAR_MISS: Sound = Sound::new(|multiplier| {
    let multiplier = multiplier as u32;
    let root = note(PENTATONIC[multiplier.saturating_sub(1) as usize % PENTATONIC.len()]);
    let chord = [(0.0, 1.0), (0.06, 1.5), (0.12, 2.0)]
        .map(|(delay, ratio)| voice(Triangle, [root * ratio; 2], 0.11, 0.5).after(delay));
    chord.into_iter().chain([voice(Noise, [4200.0, 1100.0], 0.3, 0.22).swelling(0.02)]).collect()
})
.in_tune();

/// Something is in the way.
pub const WARNING: Sound =
    Sound::new(|_| vec![voice(Triangle, [392.0, 370.0], 0.09, 0.07), voice(Noise, [1400.0, 1300.0], 0.08, 0.03)])
        .captioned("Obstacle ahead");

/// Birds taking off.
pub const WINGS: Sound = Sound::new(|_| {
    (0..6u8)
        .map(|i| {
            voice(Noise, [1300.0, 800.0], 0.16 - 0.02 * f32::from(i), 0.05).swelling(0.015).after(0.075 * f32::from(i))
        })
        .collect()
});
