//! The rooftops' sounds: the runner's moves, the pickups, and each threat's warning.

use crate::audio::sounds::Source::{Noise, Sine, Triangle};
use crate::audio::sounds::{Sound, bell, chimes, note, ratchet, shard, shards, voice};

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

/// Something going by close.
pub const WHOOSH: Sound = Sound::new(|_| vec![voice(Noise, [4200.0, 1100.0], 0.3, 0.22).swelling(0.02)]);

/// Feet and a hand meeting a wall.
pub const SCUFF: Sound = Sound::new(|_| {
    vec![voice(Noise, [1100.0, 2400.0], 0.3, 0.9).swelling(0.05), voice(Sine, [170.0, 80.0], 0.25, 0.1)]
});

/// A pulley racing down a line.
pub const ZIP: Sound = Sound::new(|_| {
    let whine = [voice(Triangle, [420.0, 1250.0], 0.07, 1.3), voice(Noise, [2200.0, 4600.0], 0.24, 1.3)];
    whine.map(|voice| voice.swelling(0.15).holding(0.4)).into_iter().chain(shard(2600.0, 0.3)).collect()
});

/// Two hands on a lid.
pub const SLAP: Sound = Sound::new(|_| {
    [0.0, 0.035].into_iter().flat_map(|delay| shard(1100.0, 0.45).map(|voice| voice.after(delay))).collect()
});

/// An awning's twang.
pub const BOUNCE: Sound = Sound::new(|_| {
    vec![
        voice(Sine, [70.0, 330.0], 0.4, 0.4),
        voice(Triangle, [140.0, 620.0], 0.12, 0.35),
        voice(Noise, [400.0, 1500.0], 0.3, 0.2),
    ]
});

/// A hard landing, and the chain's fall.
pub const THUD: Sound =
    Sound::new(|_| vec![voice(Sine, [95.0, 40.0], 0.4, 0.25), voice(Triangle, [330.0, 196.0], 0.09, 0.3).after(0.05)]);

/// A wet sheet.
pub const FLAP: Sound = Sound::new(|_| ratchet(4, 0.25, [900.0, 500.0], 0.5).collect());

/// A pearl.
pub const PEARL: Sound = Sound::new(|_| chimes(&[12, 19], 0.05, 0.11, 0.6).collect()).in_tune();

/// A pickup. Its amount is which, and each has a run of its own.
pub const POWER: Sound = Sound::new(|which| {
    let run = &PENTATONIC[which as usize..][..5];
    chimes(run, 0.055, 0.13, 0.7).chain([voice(Noise, [500.0, 3800.0], 0.3, 0.5).swelling(0.12)]).collect()
})
.in_tune();

/// A power ending.
pub const SPENT: Sound =
    Sound::new(|_| chimes(&[9, 4, 0], 0.08, 0.1, 0.4).collect()).in_tune().captioned("Power fades");

/// Something is in the way.
pub const WARNING: Sound =
    Sound::new(|_| vec![voice(Triangle, [392.0, 370.0], 0.09, 0.07), voice(Noise, [1400.0, 1300.0], 0.08, 0.03)])
        .captioned("Obstacle ahead");

/// Wind up from a street.
pub const STREET: Sound = Sound::new(|_| {
    vec![voice(Noise, [320.0, 620.0], 0.4, 0.4).swelling(0.12), voice(Triangle, [196.0, 147.0], 0.1, 0.25)]
})
.captioned("Drop ahead");

/// A flue.
pub const HISS: Sound =
    Sound::new(|_| vec![voice(Noise, [5200.0, 4200.0], 0.2, 0.4).swelling(0.05)]).captioned("Flue hisses");

/// Tiles giving way.
pub const CRACK: Sound = Sound::new(|_| {
    shards(&[(0.0, 2400.0), (0.07, 1500.0), (0.18, 2000.0), (0.3, 1100.0), (0.42, 1600.0)], 0.4).collect()
})
.captioned("Tiles give way");

/// A barrel bouncing.
pub const RUMBLE: Sound = Sound::new(|_| {
    let knocks =
        [0.0, 0.28, 0.46, 0.58].map(|delay| voice(Triangle, [150.0, 90.0], 0.3 * (1.0 - delay), 0.12).after(delay));
    knocks.into_iter().chain([voice(Noise, [180.0, 240.0], 0.45, 0.6).swelling(0.4)]).collect()
})
.captioned("Barrel rolls");

/// A bell.
pub const TOLL: Sound = Sound::new(|_| {
    [(0.25, 0.16), (0.5, 0.13), (0.6, 0.06)]
        .into_iter()
        .flat_map(|(ratio, gain)| bell(ratio * note(0), gain, 1.6))
        .collect()
})
.in_tune()
.captioned("Bell swings");

/// Shutters, and their slam.
pub const CREAK: Sound = Sound::new(|_| {
    shard(700.0, 0.55)
        .map(|voice| voice.after(0.6))
        .into_iter()
        .chain([voice(Triangle, [520.0, 780.0], 0.08, 0.25).swelling(0.08)])
        .collect()
})
.captioned("Shutters slam");

/// A washing line's pulley.
pub const PULLEY: Sound =
    Sound::new(|_| [0.0, 0.16, 0.32].map(|delay| voice(Triangle, [1250.0, 1600.0], 0.06, 0.1).after(delay)).into())
        .captioned("Pulley squeaks");

/// A portcullis's chains.
pub const CHAINS: Sound =
    Sound::new(|_| ratchet(12, 0.7, [2600.0, 1300.0], 0.32).collect()).captioned("Portcullis falls");

/// An ember coming in.
pub const WHISTLE: Sound = Sound::new(|_| {
    vec![voice(Sine, [1900.0, 700.0], 0.08, 0.3).swelling(0.2), voice(Noise, [700.0, 160.0], 0.55, 0.4).after(0.5)]
})
.captioned("Ember falls");

/// A house going down behind. Its amount is how close, from 0 to 1.
pub const COLLAPSE: Sound = Sound::new(|near| {
    let roar = voice(Noise, [170.0, 60.0], 0.3 + 0.5 * near, 1.2).swelling(0.1);
    shards(&[(0.1, 900.0), (0.25, 1400.0), (0.45, 700.0)], 0.25 * near).chain([roar]).collect()
})
.captioned("Roofs fall behind");

/// Birds taking off.
pub const WINGS: Sound = Sound::new(|_| {
    (0..6u8)
        .map(|i| {
            voice(Noise, [1300.0, 800.0], 0.16 - 0.02 * f32::from(i), 0.05).swelling(0.015).after(0.075 * f32::from(i))
        })
        .collect()
});
