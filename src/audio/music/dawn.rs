//! Dawn: a harp, over arpeggios that rise and fall like ripples.

use super::composition::Entry::{Always, Danger, Pace};
use super::composition::{Composition, Place};
use super::instruments::{bow, drum, flute, harp, pad, shaker, tine};
use super::{ambience, score};
use crate::audio::sounds::Voice;

pub const COMPOSITION: Composition = Composition {
    form: score::RIVER,
    level: 1.05,
    tempo: [92.0; 2],
    tonic: 0,
    swing: 0.5,
    leads: [lead, |hz, seconds| flute(2.0 * hz, 0.028, seconds)],
    layers: &[
        (Always, ripples),
        (Always, bed),
        (Always, |place| place.bass([[Some(0), None], [None; 2], [Some(2), None], [None; 2]], 0.06, 1.5)),
        (Pace(0.2), sparkle),
        (Pace(0.6), song),
        (Danger(0.15), undertow),
        (Danger(0.55), drums),
    ],
    ambience: ambience::dawn,
};

fn lead(hz: f32, seconds: f32) -> Vec<Voice> {
    [vec![harp(2.0 * hz, 0.06, 1.2 + seconds)], tine(hz, 0.025, 1.0 + seconds)].concat()
}

fn ripples(place: &Place) -> Vec<Voice> {
    let tones = [[0, 2], [3, 4], [5, 4], [3, 2]][place.beat];
    place.spread(tones, |tone| [harp(place.chord(tone), 0.032, 1.6).panned(0.15 * tone as f32 - 0.45)])
}

fn bed(place: &Place) -> Vec<Voice> {
    place.hold(&[0, 2, 4], |hz, seconds| pad(hz, 0.008, seconds))
}

/// High notes between those of the ripples.
fn sparkle(place: &Place) -> Vec<Voice> {
    let [first, second] = [[5, 6], [7, 8], [9, 7], [6, 5]][place.beat];
    let note = |tone| harp(place.chord(tone), 0.02, 0.8).panned(0.45);
    place.spread([None, Some(first), None, Some(second)], |tone| tone.map(note))
}

fn song(place: &Place) -> Vec<Voice> {
    let pulse = place.spread([0.03, 0.06], |gain| [shaker(gain)]);
    [place.melody(|hz, seconds| flute(hz, 0.024, seconds)), pulse].concat()
}

fn undertow(place: &Place) -> Vec<Voice> {
    place.spread([0.04, 0.028], |gain| [bow(place.chord(0), gain, 0.3 * place.seconds)])
}

fn drums(place: &Place) -> Vec<Voice> {
    let gains = [[0.15, 0.0], [0.0, 0.09], [0.12, 0.0], [0.07, 0.09]][place.beat];
    place.spread(gains, |gain| drum(105.0, gain))
}
