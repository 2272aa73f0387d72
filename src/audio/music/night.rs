//! Night: the melody in B minor on a music box, over softly plucked strings.

use super::composition::Entry::{Always, Danger, Pace};
use super::composition::{Composition, Place};
use super::instruments::{bow, drum, harp, pad, pluck, shaker, tine};
use super::{ambience, score};
use crate::audio::sounds::Voice;

pub const COMPOSITION: Composition = Composition {
    form: score::RIVER,
    level: 1.4,
    tempo: [68.0; 2],
    tonic: -2,
    swing: 0.5,
    leads: [
        |hz, seconds| tine(2.0 * hz, 0.055, 1.6 + seconds),
        |hz, seconds| vec![harp(2.0 * hz, 0.06, 1.6 + seconds)],
    ],
    layers: &[
        (Always, pizzicato),
        (Always, gloom),
        (Always, |place| place.bass([[Some(0), None], [None; 2], [None, Some(0)], [None; 2]], 0.06, 1.7)),
        (Pace(0.15), tiptoe),
        (Pace(0.6), clockwork),
        (Danger(0.1), heartbeat),
        (Danger(0.55), tremolo),
    ],
    ambience: ambience::night,
};

fn pizzicato(place: &Place) -> Vec<Voice> {
    let hz = place.chord([0, 2, 3, 2][place.beat]);
    vec![pluck(hz, 0.04, 0.45).panned(-0.2), harp(hz, 0.035, 0.7)]
}

fn gloom(place: &Place) -> Vec<Voice> {
    place.hold(&[0, 4], |hz, seconds| pad(hz, 0.008, seconds))
}

fn tiptoe(place: &Place) -> Vec<Voice> {
    let hz = place.chord([4, 5, 4, 3][place.beat]);
    [pluck(hz, 0.04, 0.35), harp(hz, 0.035, 0.5)].map(|v| v.panned(0.35).after(0.5 * place.seconds)).to_vec()
}

fn clockwork(place: &Place) -> Vec<Voice> {
    let teeth = place.spread([6, 8, 7, 8], |tone| tine(place.chord(tone), 0.018, 0.9));
    [teeth, place.spread([0.04, 0.025], |gain| [shaker(gain)])].concat()
}

fn heartbeat(place: &Place) -> Vec<Voice> {
    place.spread([0.15, 0.09, 0.0, 0.0], |gain| drum(85.0, gain))
}

fn tremolo(place: &Place) -> Vec<Voice> {
    let stroke = |tone| [pluck(place.chord(tone), 0.04, 0.3).panned(-0.4)];
    [place.spread([3, 3, 4, 3, 5, 4], stroke), place.hold(&[0, 2], |hz, seconds| bow(hz, 0.025, seconds))].concat()
}
