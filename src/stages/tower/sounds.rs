//! The tower's sounds: stone, iron and guards.

use crate::audio::sounds::Source::{Noise, Sine, Triangle};
use crate::audio::sounds::{Sound, TUNE, Voice, bell, chimes, note, ratchet, splash, voice};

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
    bubbles.into_iter().chain(splash(350.0, 0.5, 1.3)).collect()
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

/// A loud step on boards.
pub const CREAK: Sound = Sound::new(|_| {
    vec![voice(Sine, [150.0, 90.0], 0.2, 0.1), voice(Triangle, [420.0, 610.0], 0.09, 0.16).swelling(0.04).after(0.03)]
})
.captioned("Boards creak");

/// A step on crockery.
pub const CRUNCH: Sound = Sound::new(|_| {
    [(0.0, 2900.0), (0.04, 3700.0), (0.11, 2400.0)]
        .into_iter()
        .flat_map(|(delay, hz)| iron(hz, 0.1, 0.07, delay))
        .collect()
})
.captioned("Crockery crunches");

/// A thrown drop landing.
pub const PLINK: Sound = Sound::new(|_| {
    vec![voice(Sine, [700.0, 1700.0], 0.22, 0.09), voice(Noise, [2600.0, 900.0], 0.2, 0.16).after(0.02)]
})
.captioned("A drop splashes");

/// A fire going out.
pub const HISS: Sound = Sound::new(|_| {
    vec![voice(Noise, [5200.0, 2200.0], 0.24, 0.5).swelling(0.02), voice(Sine, [330.0, 160.0], 0.08, 0.3)]
})
.captioned("A flame goes out");

/// A fire being lit.
pub const KINDLING: Sound = Sound::new(|_| {
    vec![voice(Noise, [2800.0, 3600.0], 0.14, 0.08), voice(Noise, [250.0, 900.0], 0.4, 0.35).swelling(0.1).after(0.08)]
})
.captioned("A flame is lit");

/// A chandelier hitting the floor.
pub const SHATTER: Sound = Sound::new(|_| {
    let glass = (0..7u8).map(f32::from).flat_map(|i| iron(1800.0 + 470.0 * (i * 2.0 % 5.0), 0.12, 0.2, 0.05 * i));
    [voice(Sine, [95.0, 38.0], 0.5, 0.45), voice(Noise, [1400.0, 200.0], 0.55, 0.35)].into_iter().chain(glass).collect()
})
.captioned("A chandelier falls");

/// A gong.
pub const GONG: Sound = Sound::new(|_| {
    let partials = [(110.0, 0.3), (163.0, 0.18), (247.0, 0.14), (389.0, 0.08)];
    partials
        .map(|(hz, gain)| voice(Sine, [hz, 0.98 * hz], gain, 2.4).swelling(0.03))
        .into_iter()
        .chain(iron(620.0, 0.12, 0.5, 0.0))
        .collect()
})
.captioned("A gong sounds");

/// One stroke of the belfry's great bell.
pub const TOLL: Sound =
    Sound::new(|_| bell(note(0) / 8.0, 0.3, 2.0).into_iter().chain(iron(294.0, 0.1, 0.9, 0.0)).collect())
        .captioned("The great bell tolls");

/// A mist rising.
pub const MIST: Sound = Sound::new(|_| {
    chimes(&[12, 7, 4], 0.07, 0.05, 0.7).chain([voice(Noise, [600.0, 3000.0], 0.2, 0.9).swelling(0.15)]).collect()
})
.in_tune();

/// The hero melting.
pub const MELT: Sound = Sound::new(|_| {
    let drip =
        |i: u8| voice(Sine, [620.0, 380.0].map(|hz| hz - 70.0 * f32::from(i)), 0.16, 0.1).after(0.07 * f32::from(i));
    (0..4).map(drip).chain(splash(800.0, 0.2, 0.6)).collect()
});

/// A locked door being tried.
pub const RATTLE: Sound = Sound::new(|_| [iron(480.0, 0.12, 0.06, 0.0), iron(430.0, 0.12, 0.08, 0.1)].concat());

/// A key being taken, or a dumb waiter's bell.
pub const JINGLE: Sound =
    Sound::new(|_| [0.0, 0.07, 0.16].into_iter().flat_map(|delay| iron(2350.0, 0.08, 0.25, delay)).collect());

/// A hound raising the alarm.
pub const BARK: Sound = Sound::new(|_| {
    let woof = |delay| {
        [voice(Triangle, [420.0, 190.0], 0.36, 0.13), voice(Noise, [1100.0, 500.0], 0.4, 0.12)]
            .map(|v| v.swelling(0.015).after(delay))
    };
    [0.0, 0.22, 0.4].into_iter().flat_map(woof).collect()
})
.captioned("A hound barks");

/// A guard finding a fallen one.
pub const OUTCRY: Sound = Sound::new(|_| [hum([262.0, 440.0], 0.14, 0.0), hum([440.0, 330.0], 0.35, 0.2)].concat())
    .captioned("Guard finds the fallen");

/// A curtain being torn aside.
pub const RUMMAGE: Sound = Sound::new(|_| {
    ratchet(5, 0.15, [2200.0, 3000.0], 0.12).chain([voice(Noise, [700.0, 1900.0], 0.3, 0.22).swelling(0.05)]).collect()
})
.captioned("Guard searches");

/// Boots on the stairs behind.
pub const BOOTS: Sound =
    Sound::new(|_| (0..6u8).map(|i| voice(Sine, [130.0, 70.0], 0.26, 0.08).after(0.15 * f32::from(i))).collect())
        .captioned("Guard follows up the stairs");

/// A gust on its way along a ledge.
pub const GUST: Sound = Sound::new(|_| {
    vec![voice(Noise, [300.0, 1300.0], 0.6, 1.0).swelling(0.85), voice(Sine, [520.0, 880.0], 0.04, 0.9).swelling(0.85)]
})
.captioned("A gust is coming");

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
