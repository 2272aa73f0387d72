//! The rooftops' recipes: feet on tiles, timber and doves. The other stages borrow the jump, the slide and the drop.

use super::Source::{Noise, Sine, Triangle};
use super::{TUNE, Voice, bell, note, voice};

const PENTATONIC: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

pub fn step() -> Vec<Voice> {
    vec![voice(Noise, [1500.0, 700.0], 0.16, 0.06), voice(Sine, [150.0, 70.0], 0.14, 0.07)]
}

pub fn swish() -> Vec<Voice> {
    vec![voice(Noise, [700.0, 2600.0], 0.42, 0.14).swelling(0.04), voice(Sine, [220.0, 300.0], 0.05, 0.1)]
}

pub fn jump() -> Vec<Voice> {
    vec![voice(Noise, [500.0, 1900.0], 0.34, 0.2).swelling(0.025), voice(Triangle, [190.0, 420.0], 0.17, 0.16)]
}

pub fn land(force: f32) -> Vec<Voice> {
    vec![voice(Noise, [900.0, 300.0], 0.3 + 0.3 * force, 0.14), voice(Sine, [130.0, 48.0], 0.26 + 0.3 * force, 0.18)]
}

pub fn slide() -> Vec<Voice> {
    vec![voice(Noise, [2800.0, 700.0], 0.42, 0.95).swelling(0.03), voice(Noise, [260.0, 160.0], 0.6, 0.8)]
}

pub fn dive() -> Vec<Voice> {
    vec![voice(Noise, [2800.0, 450.0], 0.45, 0.2).swelling(0.02), voice(Triangle, [520.0, 150.0], 0.13, 0.18)]
}

pub fn stumble() -> Vec<Voice> {
    vec![
        voice(Noise, [600.0, 220.0], 0.7, 0.18),
        voice(Triangle, [170.0, 75.0], 0.38, 0.22),
        voice(Noise, [1100.0, 500.0], 0.3, 0.08).after(0.14),
    ]
}

pub fn smash() -> Vec<Voice> {
    [(0.0, 1900.0), (0.04, 1200.0), (0.1, 2600.0), (0.19, 1500.0)]
        .into_iter()
        .flat_map(|(delay, hz)| {
            [voice(Noise, [hz, hz * 0.6], 0.4, 0.07), voice(Triangle, [hz * 0.2; 2], 0.12, 0.06)]
                .map(|v| v.after(delay))
        })
        .collect()
}

pub fn crash() -> Vec<Voice> {
    let thud = [voice(Noise, [1100.0, 120.0], 0.9, 0.5), voice(Sine, [115.0, 34.0], 0.7, 0.55)];
    let sigh = [(0.35, 7), (0.55, 4), (0.8, 0)]
        .map(|(delay, step)| voice(Triangle, [note(step) / 2.0; 2], 0.15, 0.9).after(delay));
    thud.into_iter().chain(sigh).collect()
}

pub fn door() -> Vec<Voice> {
    vec![
        voice(Noise, [1800.0, 1500.0], 0.2, 0.04),
        voice(Triangle, [170.0, 290.0], 0.09, 0.3).swelling(0.1).after(0.04),
        voice(Sine, [110.0, 70.0], 0.2, 0.16).after(0.45),
    ]
}

pub fn droplet(streak: u32) -> Vec<Voice> {
    let hz = note(TUNE[streak.saturating_sub(1) as usize % TUNE.len()]);
    // Once it has played the tune through, a streak steps back behind the music.
    let gain = if streak as usize > TUNE.len() { 0.075 } else { 0.13 };
    bell(hz, gain, 0.42).into_iter().chain([voice(Sine, [hz * 0.6, hz * 1.5], 0.04, 0.04)]).collect()
}

pub fn near_miss(multiplier: u32) -> Vec<Voice> {
    let root = note(PENTATONIC[multiplier.saturating_sub(1) as usize % PENTATONIC.len()]);
    let chord = [(0.0, 1.0), (0.06, 1.5), (0.12, 2.0)]
        .map(|(delay, ratio)| voice(Triangle, [root * ratio; 2], 0.11, 0.5).after(delay));
    chord.into_iter().chain([voice(Noise, [4200.0, 1100.0], 0.3, 0.22).swelling(0.02)]).collect()
}

pub fn warning() -> Vec<Voice> {
    vec![voice(Triangle, [392.0, 370.0], 0.09, 0.07), voice(Noise, [1400.0, 1300.0], 0.08, 0.03)]
}

pub fn wings() -> Vec<Voice> {
    (0..6u8)
        .map(|i| {
            voice(Noise, [1300.0, 800.0], 0.16 - 0.02 * f32::from(i), 0.05).swelling(0.015).after(0.075 * f32::from(i))
        })
        .collect()
}
