//! The highlands' recipes. The hero sounds of cloth and water, and the wardens of clay and fire.

use super::Source::{Noise, Sine, Triangle};
use super::voice::chimes;
use super::{TUNE, Voice, bell, note, voice};

/// Seconds for which a warning rises. It is cut off soon after, as the blow falls.
const WIND_UP: f32 = 0.64;

pub fn tread() -> Vec<Voice> {
    vec![
        voice(Noise, [620.0, 320.0], 0.2, 0.08),
        voice(Sine, [115.0, 60.0], 0.11, 0.07),
        voice(Noise, [3200.0, 2200.0], 0.04, 0.07).after(0.02),
    ]
}

pub fn roll() -> Vec<Voice> {
    vec![
        voice(Noise, [1300.0, 380.0], 0.36, 0.4).swelling(0.06),
        voice(Sine, [125.0, 60.0], 0.2, 0.16).after(0.09),
        voice(Noise, [700.0, 300.0], 0.26, 0.12).after(0.28),
    ]
}

/// The hiss outlasts the gap to the next grain, so that they run together.
pub fn scree() -> Vec<Voice> {
    let slide = [voice(Noise, [1900.0, 1200.0], 0.11, 0.34), voice(Noise, [300.0, 220.0], 0.24, 0.34)]
        .map(|v| v.swelling(0.06));
    let stones = [(0.01, 3400.0), (0.045, 2300.0), (0.1, 4100.0)]
        .map(|(delay, hz)| voice(Noise, [hz, hz * 0.8], 0.07, 0.035).after(delay));
    slide.into_iter().chain(stones).collect()
}

pub fn unfurl() -> Vec<Voice> {
    vec![
        voice(Noise, [450.0, 2200.0], 0.32, 0.08).swelling(0.1),
        voice(Noise, [1500.0, 500.0], 0.55, 0.12).after(0.11),
        voice(Sine, [170.0, 65.0], 0.34, 0.25).after(0.11),
        voice(Noise, [500.0, 900.0], 0.2, 0.8).swelling(0.1).after(0.13),
    ]
}

pub fn furl() -> Vec<Voice> {
    let flap =
        |(delay, hz, gain): (f32, f32, f32)| voice(Noise, [hz, hz * 0.5], gain, 0.12).swelling(0.02).after(delay);
    [(0.0, 1500.0, 0.28), (0.07, 1000.0, 0.24), (0.15, 650.0, 0.2)].map(flap).to_vec()
}

pub fn updraft() -> Vec<Voice> {
    vec![
        voice(Noise, [240.0, 1700.0], 0.5, 1.3).swelling(0.35),
        voice(Sine, [220.0, 587.0], 0.06, 1.1).swelling(0.35),
        voice(Sine, [330.0, 880.0], 0.04, 1.1).swelling(0.4),
    ]
}

pub fn thrust() -> Vec<Voice> {
    vec![
        voice(Noise, [1300.0, 5600.0], 0.42, 0.14).swelling(0.035),
        voice(Sine, [380.0, 1150.0], 0.08, 0.12).swelling(0.02),
    ]
}

pub fn sweep() -> Vec<Voice> {
    vec![
        voice(Noise, [3400.0, 600.0], 0.48, 0.26).swelling(0.06),
        voice(Sine, [640.0, 240.0], 0.08, 0.22).swelling(0.05),
        voice(Noise, [5200.0, 3800.0], 0.08, 0.25).swelling(0.03).after(0.09),
    ]
}

pub fn whirl() -> Vec<Voice> {
    let gusts = [(0.0, 600.0), (0.1, 1000.0), (0.2, 1600.0)]
        .map(|(delay, hz)| voice(Noise, [hz, hz * 2.4], 0.42, 0.24).swelling(0.07).after(delay));
    let water = [
        voice(Triangle, [130.0, 420.0], 0.15, 0.35).swelling(0.18),
        voice(Noise, [5600.0, 3000.0], 0.14, 0.5).swelling(0.04).after(0.28),
    ];
    gusts.into_iter().chain(water).collect()
}

pub fn hit() -> Vec<Voice> {
    let body = [voice(Sine, [190.0, 60.0], 0.45, 0.17), voice(Noise, [4800.0, 2400.0], 0.16, 0.22).after(0.03)];
    body.into_iter().chain(shard(2100.0, 0.6)).collect()
}

/// Its partials are out of tune with each other, as a struck pot's are.
pub fn clang() -> Vec<Voice> {
    let ring = [(311.0, 0.2, 0.7), (742.0, 0.14, 0.55), (1230.0, 0.1, 0.4), (2090.0, 0.06, 0.25)]
        .map(|(hz, gain, decay)| voice(Sine, [hz; 2], gain, decay));
    ring.into_iter().chain([voice(Noise, [3800.0, 2600.0], 0.4, 0.05)]).collect()
}

pub fn hurt() -> Vec<Voice> {
    vec![
        voice(Noise, [1000.0, 200.0], 0.7, 0.25),
        voice(Sine, [140.0, 42.0], 0.5, 0.3),
        voice(Triangle, [466.0, 220.0], 0.2, 0.36).after(0.03),
        voice(Triangle, [494.0, 233.0], 0.13, 0.36).after(0.03),
    ]
}

pub fn spell() -> Vec<Voice> {
    let rush = [voice(Noise, [700.0, 4200.0], 0.34, 0.3).swelling(0.03), voice(Sine, [200.0, note(0)], 0.2, 0.16)];
    rush.into_iter().chain(chimes(&[7, 12, 19], 0.04, 0.09, 0.45)).collect()
}

pub fn fizzle() -> Vec<Voice> {
    vec![
        voice(Noise, [3600.0, 1200.0], 0.12, 0.2).swelling(0.015),
        voice(Triangle, [330.0, 250.0], 0.12, 0.1),
        voice(Triangle, [240.0, 150.0], 0.1, 0.16).after(0.1),
    ]
}

pub fn pop() -> Vec<Voice> {
    vec![
        voice(Sine, [280.0, 980.0], 0.28, 0.09),
        voice(Noise, [3400.0, 900.0], 0.4, 0.3),
        voice(Sine, [900.0, 1700.0], 0.07, 0.07).after(0.08),
    ]
}

pub fn wake() -> Vec<Voice> {
    let catch =
        |i: f32| voice(Noise, [380.0 + 45.0 * i, 260.0], 0.4, 0.13).swelling(0.015).after(0.2 * i.sqrt() + 0.02 * i);
    let groan = [
        voice(Triangle, [62.0, 104.0], 0.24, 0.6).swelling(0.35),
        voice(Noise, [150.0, 260.0], 0.6, 0.7).swelling(0.25),
    ];
    (0..8u8).map(f32::from).map(catch).chain(groan).collect()
}

/// High: an edge drawn along a stone, and a glint.
pub fn blade_warning() -> Vec<Voice> {
    let scrape =
        [rising(voice(Noise, [1800.0, 6400.0], 0.26, 0.1)), rising(voice(Triangle, [620.0, 1500.0], 0.08, 0.1))];
    let start = voice(Noise, [2600.0, 3200.0], 0.25, 0.08);
    scrape.into_iter().chain([start]).chain(bell(2350.0, 0.08, 0.2).map(|v| v.after(WIND_UP - 0.04))).collect()
}

/// In the middle: pulses that climb and quicken.
pub fn caster_warning() -> Vec<Voice> {
    let pulses = [(0.0, 311.0), (0.17, 370.0), (0.31, 440.0), (0.42, 523.0), (0.51, 622.0), (0.58, 740.0)]
        .map(|(delay, hz)| voice(Triangle, [hz, hz * 1.15], 0.15, 0.16).swelling(0.02).after(delay));
    pulses.into_iter().chain([rising(voice(Noise, [500.0, 1500.0], 0.18, 0.1))]).collect()
}

/// Low: a knock, and a groan of two tones that beat.
pub fn heavy_warning() -> Vec<Voice> {
    vec![
        voice(Triangle, [130.0, 70.0], 0.35, 0.25),
        rising(voice(Triangle, [82.0, 208.0], 0.26, 0.14)),
        rising(voice(Triangle, [88.0, 222.0], 0.2, 0.14)),
        rising(voice(Noise, [160.0, 620.0], 0.7, 0.14)),
    ]
}

pub fn slam() -> Vec<Voice> {
    let boom = [
        voice(Sine, [105.0, 30.0], 0.7, 0.7),
        voice(Noise, [800.0, 90.0], 0.9, 0.7),
        voice(Noise, [2400.0, 900.0], 0.35, 0.08),
    ];
    boom.into_iter().chain(shards(&[(0.2, 1100.0), (0.31, 1700.0), (0.46, 1300.0)], 0.14)).collect()
}

pub fn ember() -> Vec<Voice> {
    let flame = [voice(Noise, [1300.0, 320.0], 0.5, 0.5).swelling(0.04), voice(Triangle, [300.0, 110.0], 0.15, 0.28)];
    let sparks = [0.07, 0.16, 0.21, 0.33].map(|delay| voice(Noise, [4600.0, 3800.0], 0.12, 0.025).after(delay));
    flame.into_iter().chain(sparks).collect()
}

pub fn shatter() -> Vec<Voice> {
    let burst = [voice(Sine, [150.0, 42.0], 0.5, 0.35), voice(Noise, [2800.0, 450.0], 0.55, 0.5)];
    let pieces =
        [(0.0, 1700.0), (0.05, 2900.0), (0.11, 2200.0), (0.2, 3600.0), (0.27, 1900.0), (0.4, 3100.0), (0.52, 2500.0)];
    burst.into_iter().chain(shards(&pieces, 0.36)).collect()
}

pub fn fall() -> Vec<Voice> {
    let sigh = [(0.15, 9), (0.36, 7), (0.6, 4), (0.9, 0)]
        .map(|(delay, step)| voice(Triangle, [note(step) / 2.0; 2], 0.15, 1.0).swelling(0.02).after(delay));
    sigh.into_iter().chain([voice(Noise, [2200.0, 200.0], 0.45, 1.3).swelling(0.08)]).collect()
}

pub fn checkpoint() -> Vec<Voice> {
    let root = voice(Triangle, [note(0) / 2.0; 2], 0.1, 1.4).swelling(0.08);
    chimes(&[0, 7, 12], 0.11, 0.14, 1.1).chain([root]).collect()
}

pub fn spring() -> Vec<Voice> {
    let rush = [
        voice(Sine, [55.0, 110.0], 0.3, 0.9).swelling(0.12),
        voice(Noise, [220.0, 1100.0], 0.55, 2.6).swelling(0.3),
        voice(Noise, [1600.0, 4400.0], 0.2, 2.6).swelling(0.6),
    ];
    let chord = [0, 7, 16].map(|step| voice(Triangle, [note(step) / 4.0; 2], 0.07, 2.2).swelling(0.9).after(0.3));
    rush.into_iter().chain(chord).chain(chimes(&TUNE, 0.125, 0.13, 1.0).map(|v| v.after(v.delay + 0.35))).collect()
}

fn rising(voice: Voice) -> Voice {
    voice.swelling(WIND_UP)
}

/// A crack of fired clay, and its dull ring.
fn shard(hz: f32, gain: f32) -> [Voice; 2] {
    [voice(Noise, [hz, hz * 0.55], gain, 0.07), voice(Triangle, [hz * 0.3, hz * 0.27], gain * 0.33, 0.09)]
}

/// Shards that land at these seconds and pitches, ever more quietly.
fn shards(pieces: &[(f32, f32)], gain: f32) -> impl Iterator<Item = Voice> {
    pieces.iter().flat_map(move |&(delay, hz)| shard(hz, gain * (1.0 - delay)).map(|v| v.after(delay)))
}
