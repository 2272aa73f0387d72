//! The river's sounds: water, and what hunts in it.

use crate::audio::sounds::Source::{Noise, Sine, Triangle};
use crate::audio::sounds::{Sound, voice};

/// A burst through water.
pub const SURGE: Sound =
    Sound::new(|_| vec![voice(Noise, [220.0, 900.0], 0.7, 0.35).swelling(0.04), voice(Sine, [90.0, 190.0], 0.2, 0.25)]);

/// Leaving the water.
pub const BREACH: Sound = Sound::new(|_| {
    vec![voice(Noise, [1200.0, 4800.0], 0.45, 0.4).swelling(0.02), voice(Sine, [330.0, 760.0], 0.09, 0.22)]
});

/// Entering the water, with an amount from softly (0) to hard (1).
pub const PLUNGE: Sound = Sound::new(|force| {
    vec![
        voice(Noise, [3200.0, 600.0], 0.2 + 0.4 * force, 0.2 + 0.4 * force),
        voice(Sine, [150.0, 420.0], 0.1 + 0.15 * force, 0.14).after(0.04),
    ]
});

/// A wet fish on stones.
pub const SLAP: Sound = Sound::new(|_| {
    vec![
        voice(Noise, [2600.0, 1300.0], 0.4, 0.05),
        voice(Sine, [240.0, 90.0], 0.2, 0.08),
        voice(Noise, [3400.0, 2200.0], 0.16, 0.09).after(0.07),
    ]
});

/// A bear's warning.
pub const GROWL: Sound = Sound::new(|_| {
    (0..9u8)
        .map(|i| {
            voice(Triangle, [120.0 - 5.0 * f32::from(i), 70.0], 0.3, 0.12).swelling(0.015).after(0.055 * f32::from(i))
        })
        .chain([voice(Noise, [520.0, 240.0], 0.7, 0.6).swelling(0.08)])
        .collect()
})
.captioned("Bear growls");

/// A fisherman's warning.
pub const SHOUT: Sound = Sound::new(|_| {
    [(0.0, [270.0, 330.0], 800.0), (0.2, [370.0, 250.0], 1100.0)]
        .into_iter()
        .flat_map(|(delay, pitch, vowel)| {
            [voice(Triangle, pitch, 0.28, 0.26), voice(Noise, [vowel; 2], 0.2, 0.2)]
                .map(|v| v.swelling(0.03).after(delay))
        })
        .collect()
})
.captioned("Fisherman shouts");

/// The eagle's warning.
pub const CRY: Sound = Sound::new(|_| {
    [(0.0, 0.75), (0.55, 0.3)]
        .into_iter()
        .flat_map(|(delay, length)| {
            [voice(Triangle, [2500.0, 1650.0], 0.2, length), voice(Noise, [3400.0, 2300.0], 0.2, length)]
                .map(|v| v.swelling(0.04).after(delay))
        })
        .collect()
})
.captioned("Eagle cries");
