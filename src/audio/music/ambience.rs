//! The sounds of each place: sparse calls, by chance, in one beat.

use super::score::hertz;
use crate::audio::sounds::Source::{Bell, Noise, Sine, Triangle, Water};
use crate::audio::sounds::{Voice, voice};
use crate::math::Stream;

/// An ambient sound: its chance in each beat, and its voices.
type Call = (f32, fn(&mut Stream) -> Vec<Voice>);

pub fn none(_: &mut Stream) -> Vec<Voice> {
    Vec::new()
}

pub fn dawn(random: &mut Stream) -> Vec<Voice> {
    scatter(random, &[(0.6, lap), (0.4, bubbles), (0.14, warbler), (0.05, whistler)])
}

pub fn noon(random: &mut Stream) -> Vec<Voice> {
    scatter(random, &[(0.16, gust), (0.03, hawk)])
}

pub fn sunset(random: &mut Stream) -> Vec<Voice> {
    scatter(random, &[(0.025, bell), (0.04, dove)])
}

pub fn night(random: &mut Stream) -> Vec<Voice> {
    scatter(random, &[(0.35, drip), (0.07, creak), (0.05, owl)])
}

/// Those of `calls` that come up, each off the beat, from its own side and distance.
fn scatter(random: &mut Stream, calls: &[Call]) -> Vec<Voice> {
    let mut voices = Vec::new();
    for &(chance, call) in calls {
        if random.chance(chance) {
            let (late, pan, nearness) = (random.range(0.0, 0.5), random.spread(0.85), random.range(0.5, 1.0));
            voices.extend(call(random).into_iter().map(|v| v.after(v.delay + late).panned(pan).scaled(nearness)));
        }
    }
    voices
}

fn lap(random: &mut Stream) -> Vec<Voice> {
    let hz = random.range(600.0, 1400.0);
    vec![voice(Water, [hz, 0.6 * hz], 0.04, 1.2).swelling(0.35)]
}

fn bubbles(random: &mut Stream) -> Vec<Voice> {
    let bubble = |delay| {
        let hz = random.range(450.0, 1000.0);
        voice(Sine, [hz, 1.7 * hz], 0.012, 0.06).after(delay)
    };
    [0.0, 0.07, 0.19].map(bubble).to_vec()
}

fn warbler(random: &mut Stream) -> Vec<Voice> {
    let (hz, bend, gap) = (random.range(2800.0, 4200.0), random.pick(&[0.72, 1.3]), random.range(0.07, 0.13));
    let chirp =
        |i: f32| voice(Sine, [hz, hz * bend].map(|hz| hz - 70.0 * i), 0.014, 0.06).swelling(0.015).after(gap * i);
    (0..random.whole(3, 7)).map(|i| chirp(i as f32)).collect()
}

fn whistler(random: &mut Stream) -> Vec<Voice> {
    let hz = random.range(2300.0, 2900.0);
    let whistle = |(hz, delay)| voice(Sine, [hz, 0.96 * hz], 0.01, 0.12).swelling(0.04).holding(0.14).after(delay);
    [(hz, 0.0), (0.84 * hz, 0.34)].map(whistle).to_vec()
}

fn gust(random: &mut Stream) -> Vec<Voice> {
    let hz = random.range(300.0, 600.0);
    vec![voice(Noise, [hz, 2.2 * hz], 0.07, 3.0).swelling(random.range(0.8, 1.6))]
}

fn hawk(random: &mut Stream) -> Vec<Voice> {
    let pitch = [3000.0, 1900.0].map(|hz| hz * random.range(0.95, 1.05));
    [voice(Triangle, pitch, 0.01, 0.6), voice(Noise, pitch, 0.012, 0.6)].map(|v| v.swelling(0.08).holding(0.3)).to_vec()
}

/// Two strokes, on D and A.
fn bell(random: &mut Stream) -> Vec<Voice> {
    let stroke = |(degree, delay)| voice(Bell, [hertz(degree); 2], 0.04, 3.0).holding(1.0).after(delay);
    [(random.pick(&[4, 7]), 0.0), (0, 1.1)].map(stroke).into()
}

fn dove(random: &mut Stream) -> Vec<Voice> {
    let hz = random.range(430.0, 520.0);
    hoots(hz, &[(0.0, 1.15, 0.05), (0.25, 0.88, 0.25), (0.75, 0.92, 0.08)])
}

fn owl(random: &mut Stream) -> Vec<Voice> {
    let hz = random.range(350.0, 400.0);
    hoots(hz, &[(0.0, 0.93, 0.2), (0.8, 1.04, 0.03), (1.0, 0.9, 0.45)])
}

/// Soft calls, each with its delay, the factor by which it slides, and its seconds.
fn hoots(hz: f32, calls: &[(f32, f32, f32)]) -> Vec<Voice> {
    let hoot = |&(delay, slide, held): &(f32, f32, f32)| {
        voice(Sine, [hz, hz * slide], 0.018, 0.2).swelling(0.06).holding(held).after(delay)
    };
    calls.iter().map(hoot).collect()
}

fn drip(random: &mut Stream) -> Vec<Voice> {
    let hz = random.range(900.0, 1800.0);
    let drop = voice(Sine, [hz, 1.8 * hz], 0.022, 0.07);
    vec![drop, drop.scaled(0.3).after(0.22)]
}

fn creak(random: &mut Stream) -> Vec<Voice> {
    let hz = random.range(350.0, 600.0);
    let catch = |i: f32| voice(Noise, [hz + 25.0 * i; 2], 0.1, 0.03).after(0.06 * i - 0.002 * i * i);
    (0..11u8).map(f32::from).map(catch).collect()
}
