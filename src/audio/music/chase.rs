//! A chase: fiddles in the minor, over strings that saw and drums that will not settle.

use super::composition::Entry::{Always, Danger, Pace};
use super::composition::{Composition, Place};
use super::instruments::{bow, clap, drum, horn, pluck, shaker};
use super::{ambience, score};
use crate::audio::sounds::Voice;

pub const COMPOSITION: Composition = Composition {
    form: score::CHASE,
    level: 0.8,
    tempo: [152.0; 2],
    tonic: -2,
    swing: 0.5,
    leads: [|hz, seconds| vec![bow(2.0 * hz, 0.04, seconds)], |hz, seconds| vec![horn(hz, 0.055, seconds)]],
    layers: &[
        (Always, sawing),
        (Always, drums),
        (Always, |place| place.bass([[Some(0), None], [None, Some(0)], [None; 2], [Some(2), None]], 0.07, 0.5)),
        (Pace(0.2), |place| place.spread([0.09, 0.04, 0.06, 0.04], |gain| [shaker(gain)])),
        (Pace(0.6), |place| place.melody(|hz, seconds| vec![pluck(hz, 0.06, 0.4 + seconds).panned(0.4)])),
        (Danger(0.2), |place| place.hold(&[0, 2], |hz, seconds| horn(hz, 0.032, seconds))),
    ],
    ambience: ambience::none,
};

fn sawing(place: &Place) -> Vec<Voice> {
    let tones = [[3, 3], [2, 3], [3, 4], [3, 2]][place.beat];
    place.spread(tones, |tone| [bow(place.chord(tone), 0.022, 0.3 * place.seconds).panned(-0.35)])
}

fn drums(place: &Place) -> Vec<Voice> {
    if place.is_turn() {
        return place.spread([210.0, 170.0, 140.0, 110.0], |hz| drum(hz, 0.08));
    }
    let gains = [[0.13, 0.0], [0.0, 0.1], [0.0, 0.0], [0.1, 0.05]][place.beat];
    [place.spread(gains, |gain| drum(100.0, gain)), vec![clap(if place.beat == 2 { 0.14 } else { 0.0 })]].concat()
}
