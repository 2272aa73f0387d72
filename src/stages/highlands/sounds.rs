//! The highlands' sounds: earth, cloth, wind and fired clay.

use crate::audio::sounds::Source::{Noise, Sine, Triangle};
use crate::audio::sounds::{Sound, TUNE, bell, chimes, note, shards, voice};

/// A step on dry earth.
pub const TREAD: Sound = Sound::new(|_| {
    vec![
        voice(Noise, [620.0, 320.0], 0.2, 0.08),
        voice(Sine, [115.0, 60.0], 0.11, 0.07),
        voice(Noise, [3200.0, 2200.0], 0.04, 0.07).after(0.02),
    ]
});

/// A grain of sliding gravel, to be repeated about 8 times a second.
/// The hiss outlasts the gap to the next grain, so that they run together.
pub const SCREE: Sound = Sound::new(|_| {
    let slide = [voice(Noise, [1900.0, 1200.0], 0.11, 0.34), voice(Noise, [300.0, 220.0], 0.24, 0.34)]
        .map(|v| v.swelling(0.06));
    let stones = [(0.01, 3400.0), (0.045, 2300.0), (0.1, 4100.0)]
        .map(|(delay, hz)| voice(Noise, [hz, hz * 0.8], 0.07, 0.035).after(delay));
    slide.into_iter().chain(stones).collect()
});

/// The cape snapping open into a wing.
pub const UNFURL: Sound = Sound::new(|_| {
    vec![
        voice(Noise, [450.0, 2200.0], 0.32, 0.08).swelling(0.1),
        voice(Noise, [1500.0, 500.0], 0.55, 0.12).after(0.11),
        voice(Sine, [170.0, 65.0], 0.34, 0.25).after(0.11),
        voice(Noise, [500.0, 900.0], 0.2, 0.8).swelling(0.1).after(0.13),
    ]
});

/// The wing falling back to cloth.
pub const FURL: Sound = Sound::new(|_| {
    let flap =
        |(delay, hz, gain): (f32, f32, f32)| voice(Noise, [hz, hz * 0.5], gain, 0.12).swelling(0.02).after(delay);
    [(0.0, 1500.0, 0.28), (0.07, 1000.0, 0.24), (0.15, 650.0, 0.2)].map(flap).to_vec()
});

/// Rising air.
pub const UPDRAFT: Sound = Sound::new(|_| {
    vec![
        voice(Noise, [240.0, 1700.0], 0.5, 1.3).swelling(0.35),
        voice(Sine, [220.0, 587.0], 0.06, 1.1).swelling(0.35),
        voice(Sine, [330.0, 880.0], 0.04, 1.1).swelling(0.4),
    ]
});

/// Sinking air.
pub const DOWNDRAUGHT: Sound = Sound::new(|_| {
    vec![voice(Noise, [1500.0, 200.0], 0.5, 0.9).swelling(0.1), voice(Sine, [440.0, 150.0], 0.08, 0.8).swelling(0.1)]
})
.captioned("Air sinks");

/// A wind ring, or a step of an ordeal: a rush, and the next note of the tune.
pub const RING: Sound = Sound::new(|count| {
    let rush = voice(Noise, [600.0, 3600.0], 0.36, 0.4).swelling(0.04);
    bell(note(TUNE[count as usize % TUNE.len()]), 0.13, 0.7).into_iter().chain([rush]).collect()
})
.in_tune();

/// A bloom's throw.
pub const BOUNCE: Sound = Sound::new(|_| {
    vec![
        voice(Sine, [95.0, 420.0], 0.4, 0.3),
        voice(Triangle, [190.0, 640.0], 0.1, 0.22),
        voice(Noise, [900.0, 2400.0], 0.16, 0.2),
    ]
});

/// A landing that fits the slope. At a strength of 1 it is perfect.
pub const LANDING: Sound = Sound::new(|grade| {
    let notes = chimes(&[0, 7, 12][..2 + grade as usize], 0.06, 0.1, 0.4);
    notes.chain([voice(Noise, [500.0, 2800.0], 0.35, 0.35).swelling(0.03)]).collect()
})
.in_tune();

/// A grain of spray under the feet.
pub const SPRAY: Sound = Sound::new(|_| {
    [voice(Noise, [3400.0, 2200.0], 0.13, 0.34), voice(Noise, [700.0, 520.0], 0.14, 0.34)]
        .map(|v| v.swelling(0.06))
        .into()
});

/// A relic taken.
pub const RELIC: Sound = Sound::new(|_| chimes(&[0, 4, 7, 12, 16, 19], 0.075, 0.13, 1.1).collect()).in_tune();

/// An ordeal's steps undone.
pub const UNDONE: Sound = Sound::new(|_| {
    let thud = |(delay, hz)| voice(Triangle, [hz, 0.7 * hz], 0.3, 0.3).after(delay);
    [(0.0, 196.0), (0.16, 139.0)].map(thud).into_iter().chain([voice(Noise, [700.0, 160.0], 0.5, 0.4)]).collect()
})
.captioned("Start again");

/// A guardian grinding awake.
pub const GUARDIAN: Sound = Sound::new(|_| {
    let horn = [55.0, 58.0, 82.0].map(|hz| voice(Triangle, [hz, 1.5 * hz], 0.22, 1.3).swelling(0.4));
    horn.into_iter().chain([voice(Noise, [120.0, 420.0], 0.6, 1.4).swelling(0.4)]).collect()
})
.captioned("A guardian wakes");

/// A warden grinding awake.
pub const WAKE: Sound = Sound::new(|_| {
    let catch =
        |i: f32| voice(Noise, [380.0 + 45.0 * i, 260.0], 0.4, 0.13).swelling(0.015).after(0.2 * i.sqrt() + 0.02 * i);
    let groan = [
        voice(Triangle, [62.0, 104.0], 0.24, 0.6).swelling(0.35),
        voice(Noise, [150.0, 260.0], 0.6, 0.7).swelling(0.25),
    ];
    (0..8u8).map(f32::from).map(catch).chain(groan).collect()
})
.captioned("Wardens wake");

/// A warden breaking.
pub const SHATTER: Sound = Sound::new(|_| {
    let burst = [voice(Sine, [150.0, 42.0], 0.5, 0.35), voice(Noise, [2800.0, 450.0], 0.55, 0.5)];
    let pieces =
        [(0.0, 1700.0), (0.05, 2900.0), (0.11, 2200.0), (0.2, 3600.0), (0.27, 1900.0), (0.4, 3100.0), (0.52, 2500.0)];
    burst.into_iter().chain(shards(&pieces, 0.36)).collect()
});

/// The hero falling.
pub const FALL: Sound = Sound::new(|_| {
    let sigh = [(0.15, 9), (0.36, 7), (0.6, 4), (0.9, 0)]
        .map(|(delay, step)| voice(Triangle, [note(step) / 2.0; 2], 0.15, 1.0).swelling(0.02).after(delay));
    sigh.into_iter().chain([voice(Noise, [2200.0, 200.0], 0.45, 1.3).swelling(0.08)]).collect()
})
.in_tune();

/// A spring set free.
pub const SPRING: Sound = Sound::new(|_| {
    let rush = [
        voice(Sine, [55.0, 110.0], 0.3, 0.9).swelling(0.12),
        voice(Noise, [220.0, 1100.0], 0.55, 2.6).swelling(0.3),
        voice(Noise, [1600.0, 4400.0], 0.2, 2.6).swelling(0.6),
    ];
    let chord = [0, 7, 16].map(|step| voice(Triangle, [note(step) / 4.0; 2], 0.07, 2.2).swelling(0.9).after(0.3));
    rush.into_iter().chain(chord).chain(chimes(&TUNE, 0.125, 0.13, 1.0).map(|v| v.after(v.delay + 0.35))).collect()
})
.in_tune();
