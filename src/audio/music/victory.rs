//! A win: horns and a peal of bells.

use super::composition::Entry::Always;
use super::composition::{Composition, Place};
use super::instruments::{bell, cymbal, drum, flute, harp, horn, pad};
use super::{ambience, score};
use crate::audio::sounds::Voice;

pub const COMPOSITION: Composition = Composition {
    form: score::VICTORY,
    level: 1.0,
    tempo: [104.0; 2],
    tonic: 0,
    swing: 0.5,
    leads: [lead, |hz, seconds| flute(2.0 * hz, 0.035, seconds)],
    layers: &[
        (Always, peal),
        (Always, march),
        (Always, |place| place.hold(&[2, 3, 4], |hz, seconds| pad(hz, 0.008, seconds))),
        (Always, |place| place.bass([[Some(0), None], [None; 2], [Some(2), None], [None, Some(3)]], 0.06, 1.1)),
    ],
    ambience: ambience::dawn,
};

fn lead(hz: f32, seconds: f32) -> Vec<Voice> {
    vec![horn(hz, 0.05, seconds), harp(2.0 * hz, 0.03, 0.8 + seconds)]
}

fn peal(place: &Place) -> Vec<Voice> {
    let tones = [[9, 8], [7, 6], [8, 7], [6, 5]][place.beat];
    place.spread(tones, |tone| [bell(place.chord(tone), 0.018, 1.3).panned(0.25 * tone as f32 - 1.75)])
}

fn march(place: &Place) -> Vec<Voice> {
    let gains =
        if place.is_turn() { [0.04, 0.05, 0.07, 0.09] } else { [[0.1, 0.0, 0.06, 0.0][place.beat], 0.0, 0.0, 0.0] };
    let crash = cymbal(if place.beat == 0 && place.bar.is_multiple_of(4) { 0.06 } else { 0.0 });
    [place.spread(gains, |gain| drum(110.0, gain)), vec![crash]].concat()
}
