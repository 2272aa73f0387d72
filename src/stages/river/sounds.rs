//! The river's sounds: water, and what hunts in it.

use crate::audio::sounds::Source::{Noise, Sine, Triangle, Water};
use crate::audio::sounds::{Sound, splash, voice};

/// A burst through water.
pub const SURGE: Sound = Sound::new(|_| {
    vec![voice(Water, [300.0, 700.0], 0.5, 0.6).swelling(0.04).holding(0.1), voice(Sine, [90.0, 190.0], 0.2, 0.25)]
});

/// Leaving the water.
pub const BREACH: Sound =
    Sound::new(|_| splash(1300.0, 0.4, 0.5).into_iter().chain([voice(Sine, [330.0, 760.0], 0.07, 0.22)]).collect());

/// Entering the water, with an amount from softly (0) to hard (1).
pub const PLUNGE: Sound = Sound::new(|force| {
    let gulp = voice(Sine, [150.0, 420.0], 0.1 + 0.15 * force, 0.14).after(0.04);
    splash(750.0, 0.25 + 0.35 * force, 0.4 + 0.5 * force).into_iter().chain([gulp]).collect()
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

/// Leaving a standing wave.
pub const SOAR: Sound = Sound::new(|_| {
    vec![voice(Noise, [500.0, 3800.0], 0.4, 0.9).swelling(0.15), voice(Sine, [220.0, 880.0], 0.1, 0.7).swelling(0.05)]
});

/// A clean entry.
pub const CLEAN: Sound =
    Sound::new(|_| vec![voice(Sine, [520.0, 1500.0], 0.22, 0.09), voice(Sine, [1760.0; 2], 0.08, 0.3).after(0.06)]);

/// A place gained (1) or lost (-1).
pub const PLACE: Sound =
    Sound::new(|way| vec![voice(Triangle, [520.0 + 70.0 * way, 520.0 + 220.0 * way], 0.09 + 0.03 * way, 0.14)]);

/// A ride on a mill's paddles.
pub const CLATTER: Sound = Sound::new(|_| {
    (0..6u8).map(f32::from).map(|i| voice(Triangle, [200.0 + 35.0 * i, 110.0], 0.28, 0.06).after(0.06 * i)).collect()
});

/// The old bear's warning.
pub const ROAR: Sound = Sound::new(|_| {
    let rasp = |i: f32| voice(Triangle, [105.0 - 3.0 * i, 48.0], 0.34, 0.16).swelling(0.02).after(0.06 * i);
    (0..14u8).map(f32::from).map(rasp).chain([voice(Noise, [620.0, 170.0], 0.75, 1.0).swelling(0.12)]).collect()
})
.captioned("Old bear roars");

/// A seal's warning.
pub const BARK: Sound = Sound::new(|_| {
    let bark = |delay: f32| {
        [voice(Triangle, [430.0, 250.0], 0.3, 0.14), voice(Noise, [950.0, 620.0], 0.3, 0.12)].map(|it| it.after(delay))
    };
    [0.0, 0.2, 0.4].into_iter().flat_map(bark).collect()
})
.captioned("Seal barks");

/// A heron's warning.
pub const CROAK: Sound = Sound::new(|_| {
    let rattle = |i: f32| voice(Triangle, [760.0 - 22.0 * i, 420.0], 0.26, 0.05).after(0.032 * i);
    (0..10u8).map(f32::from).map(rattle).chain([voice(Noise, [1900.0, 1200.0], 0.25, 0.35)]).collect()
})
.captioned("Heron croaks");

/// A pike's warning: two low notes, a semitone apart, that quicken.
pub const STIR: Sound = Sound::new(|_| {
    let notes = [(0.0, 147.0), (0.26, 156.0), (0.48, 147.0), (0.66, 156.0), (0.8, 147.0)];
    notes.map(|(delay, pitch)| voice(Triangle, [pitch; 2], 0.34, 0.2).swelling(0.02).after(delay)).into()
})
.captioned("Pike stirs");

/// Jaws, or a bill.
pub const SNAP: Sound = Sound::new(|_| {
    vec![
        voice(Noise, [2200.0, 900.0], 0.4, 0.16).swelling(0.1),
        voice(Triangle, [900.0, 140.0], 0.35, 0.06).after(0.14),
    ]
});
