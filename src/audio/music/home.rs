//! The valley and the menus: a slow flute, over a harp that is in no hurry.

use super::composition::Entry::Always;
use super::composition::{Composition, Place};
use super::instruments::{flute, harp, pad, tine};
use super::{ambience, score};
use crate::audio::sounds::Voice;

pub const COMPOSITION: Composition = Composition {
    form: score::HOME,
    level: 1.0,
    tempo: [76.0; 2],
    tonic: 0,
    swing: 0.5,
    leads: [|hz, seconds| flute(hz, 0.034, seconds), |hz, seconds| tine(2.0 * hz, 0.05, 1.4 + seconds)],
    layers: &[
        (Always, lilt),
        (Always, |place| place.hold(&[2, 4], |hz, seconds| pad(hz, 0.007, seconds))),
        (Always, |place| place.bass([[Some(0), None], [None; 2], [None; 2], [Some(2), None]], 0.055, 2.0)),
    ],
    ambience: ambience::dawn,
};

fn lilt(place: &Place) -> Vec<Voice> {
    let tones = [[Some(0), Some(2)], [Some(4), Some(5)], [Some(6), None], [Some(4), None]][place.beat];
    place.spread(tones, |tone| tone.map(|tone| harp(place.chord(tone), 0.034, 2.0).panned(0.14 * tone as f32 - 0.4)))
}
