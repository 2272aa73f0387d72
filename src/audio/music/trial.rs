//! A trial: lutes against a ticking clock.

use super::composition::Entry::{Always, Danger, Pace};
use super::composition::{Composition, Place};
use super::instruments::{bow, clap, drum, flute, pluck, shaker, tine};
use super::{ambience, score};
use crate::audio::sounds::Voice;

pub const COMPOSITION: Composition = Composition {
    form: score::TRIAL,
    level: 1.0,
    tempo: [140.0; 2],
    tonic: 0,
    swing: 0.5,
    leads: [lead, |hz, seconds| flute(2.0 * hz, 0.035, seconds)],
    layers: &[
        (Always, clock),
        (Always, |place| place.bass([[Some(0), None], [None, Some(0)], [None, Some(2)], [Some(3), None]], 0.07, 0.5)),
        (Pace(0.1), beat),
        (Pace(0.55), runs),
        (Danger(0.2), |place| place.hold(&[3, 5], |hz, seconds| bow(hz, 0.02, seconds))),
    ],
    ambience: ambience::none,
};

fn lead(hz: f32, seconds: f32) -> Vec<Voice> {
    [vec![pluck(hz, 0.06, 0.5 + seconds)], tine(2.0 * hz, 0.035, 0.5 + seconds)].concat()
}

fn clock(place: &Place) -> Vec<Voice> {
    let tick = place.spread([520.0, 390.0], |hz| drum(hz, 0.022).map(|voice| voice.panned(0.3)));
    [tick, place.spread([0, 3], |tone| [pluck(place.chord(2 + tone), 0.022, 0.3).panned(-0.4)])].concat()
}

fn beat(place: &Place) -> Vec<Voice> {
    let accent = if place.beat % 2 == 1 { vec![clap(0.13)] } else { drum(100.0, 0.12).to_vec() };
    [accent, place.spread([0.025, 0.06], |gain| [shaker(gain)])].concat()
}

fn runs(place: &Place) -> Vec<Voice> {
    place.spread([5, 6, 7, 6], |tone| [pluck(place.chord(tone + place.beat as i32 % 2), 0.022, 0.25).panned(0.45)])
}
