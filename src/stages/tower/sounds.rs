//! The tower's sounds: stone, iron and guards.

use crate::audio::sounds::Source::{Noise, Sine, Triangle};
use crate::audio::sounds::{Sound, TUNE, Voice, bell, chimes, note, ratchet, voice};

/// A soft step on stone.
pub const FOOTFALL: Sound =
    Sound::new(|_| vec![voice(Noise, [950.0, 520.0], 0.1, 0.05), voice(Sine, [135.0, 80.0], 0.08, 0.06)]);

/// A guard growing suspicious.
pub const HM: Sound = Sound::new(|_| [hum([196.0, 190.0], 0.16, 0.0), hum([233.0, 370.0], 0.3, 0.17)].concat())
    .captioned("Guard grows suspicious");

/// A guard raising the alarm.
pub const ALARM: Sound = Sound::new(|_| {
    let shout = [
        voice(Triangle, [300.0, 440.0], 0.3, 0.16),
        voice(Triangle, [440.0, 310.0], 0.28, 0.3).after(0.1),
        voice(Noise, [750.0, 1500.0], 0.3, 0.3),
    ];
    let peal = (0..6u8).flat_map(|i| {
        let hz = if i % 2 == 0 { 1480.0 } else { 1400.0 };
        iron(hz, 0.15 - 0.012 * f32::from(i), 0.4, 0.16 + 0.115 * f32::from(i))
    });
    shout.map(|v| v.swelling(0.025)).into_iter().chain(peal).collect()
})
.captioned("Guard raises the alarm");

/// A guard giving up.
pub const SHRUG: Sound = Sound::new(|_| {
    let sigh = vec![voice(Noise, [1100.0, 500.0], 0.08, 0.45).swelling(0.1).after(0.35)];
    [hum([262.0, 255.0], 0.17, 0.0), hum([220.0, 212.0], 0.17, 0.17), hum([185.0, 140.0], 0.42, 0.35), sigh].concat()
});

/// An armoured guard falling.
/// The body lands, then its plates, and last the helmet rocks to rest.
pub const CLATTER: Sound = Sound::new(|_| {
    let body = [voice(Sine, [120.0, 45.0], 0.36, 0.22), voice(Noise, [900.0, 250.0], 0.4, 0.18)];
    let plates = [(0.0, 520.0), (0.06, 830.0), (0.15, 640.0), (0.3, 1100.0), (0.41, 1100.0), (0.49, 1100.0)]
        .into_iter()
        .flat_map(|(delay, hz)| iron(hz, 0.14 - 0.2 * delay, 0.18, delay));
    body.into_iter().chain(plates).collect()
});

/// A door closing.
pub const SHUT: Sound = Sound::new(|_| {
    let oak = [voice(Sine, [115.0, 55.0], 0.38, 0.22), voice(Noise, [520.0, 200.0], 0.45, 0.14)];
    oak.into_iter().chain(iron(1250.0, 0.05, 0.06, 0.09)).collect()
});

/// A portcullis dropping.
pub const BARS: Sound = Sound::new(|_| {
    const DROP: f32 = 0.25;
    let boom = [voice(Sine, [100.0, 36.0], 0.5, 0.55), voice(Noise, [900.0, 140.0], 0.6, 0.4)].map(|v| v.after(DROP));
    let ring = [iron(196.0, 0.2, 0.9, DROP), iron(277.0, 0.08, 0.4, DROP + 0.14)].concat();
    ratchet(7, DROP, [2600.0, 1500.0], 0.26).chain(boom).chain(ring).collect()
})
.captioned("Bars drop");

/// A portcullis rising.
pub const UNBAR: Sound = Sound::new(|_| {
    let scrape = voice(Noise, [260.0, 620.0], 0.36, 0.6).swelling(0.35);
    let catches = [iron(247.0, 0.12, 0.3, 0.0), iron(392.0, 0.12, 0.5, 0.85)].concat();
    ratchet(9, 0.75, [1000.0, 1900.0], 0.24).chain([scrape]).chain(catches).collect()
});

/// A ride on a chain and winch.
pub const LIFT: Sound = Sound::new(|_| {
    const RIDE: f32 = 2.3;
    let turns = [0.0, 0.55, 1.1, 1.65].into_iter().flat_map(|delay| {
        [voice(Triangle, [70.0, 92.0], 0.16, 0.7), voice(Noise, [200.0, 300.0], 0.3, 0.7)]
            .map(|v| v.swelling(0.2).after(delay))
    });
    let stop = [voice(Sine, [110.0, 55.0], 0.3, 0.25).after(RIDE)].into_iter().chain(iron(330.0, 0.1, 0.3, RIDE));
    ratchet(18, RIDE - 0.12, [1300.0, 1800.0], 0.18).chain(turns).chain(stop).collect()
});

/// The hero slipping out of sight.
pub const HIDE: Sound = Sound::new(|_| {
    vec![
        voice(Noise, [1300.0, 450.0], 0.13, 0.4).swelling(0.1),
        voice(Sine, [note(0) / 4.0; 2], 0.12, 0.7).swelling(0.08),
    ]
})
.in_tune();

/// A new floor reached.
pub const STOREY: Sound = Sound::new(|_| {
    let totals = bell(note(0) / 4.0, 0.18, 1.8);
    chimes(&[0, 4, 7, 9], 0.13, 0.1, 1.0).chain(totals).collect()
})
.in_tune();

/// A bonus for not being seen.
pub const UNSEEN: Sound = Sound::new(|_| {
    let chord = [0, 7].map(|step| voice(Triangle, [note(step) / 2.0; 2], 0.05, 1.4).swelling(0.4));
    chimes(&TUNE[7..], 0.1, 0.1, 0.8).chain(chord).collect()
})
.in_tune();

/// The hero drowning.
pub const GURGLE: Sound = Sound::new(|_| {
    let bubbles =
        [(0.0, 340.0), (0.09, 250.0), (0.2, 410.0), (0.28, 220.0), (0.43, 290.0), (0.6, 180.0), (0.85, 150.0)]
            .map(|(delay, hz)| voice(Sine, [hz, hz * 2.1], 0.22 - 0.12 * delay, 0.11).swelling(0.012).after(delay));
    bubbles.into_iter().chain([voice(Noise, [700.0, 160.0], 0.5, 1.1).swelling(0.06)]).collect()
});

/// The water coming near.
pub const TIDE: Sound = Sound::new(|_| {
    vec![
        voice(Sine, [55.0, 73.0], 0.2, 1.3).swelling(0.7),
        voice(Triangle, [110.0, 117.0], 0.07, 1.2).swelling(0.7),
        voice(Noise, [150.0, 420.0], 0.55, 1.4).swelling(0.7),
        voice(Noise, [1500.0, 800.0], 0.07, 1.0).swelling(0.4).after(0.6),
    ]
})
.captioned("Water is near");

/// A note through a guard's nose.
fn hum(pitch: [f32; 2], length: f32, delay: f32) -> Vec<Voice> {
    [voice(Triangle, pitch, 0.22, length), voice(Sine, pitch.map(|hz| hz * 2.0), 0.08, length)]
        .map(|v| v.swelling(0.04).after(delay))
        .to_vec()
}

/// Struck metal: a tick, and two partials that are out of tune with each other.
fn iron(hz: f32, gain: f32, decay: f32, delay: f32) -> [Voice; 3] {
    [
        voice(Noise, [3400.0, 2400.0], 1.3 * gain, 0.03),
        voice(Sine, [hz; 2], gain, decay),
        voice(Sine, [hz * 2.76; 2], 0.5 * gain, 0.6 * decay),
    ]
    .map(|v| v.after(delay))
}
