//! Noon: a flute over a drone of open fifths, and drums that gallop.

use super::composition::Entry::{Always, Danger, Pace};
use super::composition::{Composition, Place};
use super::instruments::{clap, drum, flute, harp, horn, pad, pluck, shaker};
use super::score::hertz;
use super::{ambience, score};
use crate::audio::sounds::Voice;

pub const COMPOSITION: Composition = Composition {
    form: score::RIVER,
    level: 1.0,
    tempo: [108.0; 2],
    tonic: 0,
    swing: 2.0 / 3.0,
    leads: [
        |hz, seconds| flute(2.0 * hz, 0.033, seconds),
        |hz, seconds| vec![harp(2.0 * hz, 0.06, 1.2 + seconds), pluck(hz, 0.04, 0.6 + seconds)],
    ],
    layers: &[
        (Always, drone),
        (Always, bass),
        (Pace(0.15), gallop),
        (Pace(0.6), strum),
        (Danger(0.15), war_drums),
        (Danger(0.55), calls),
    ],
    ambience: ambience::noon,
};

/// D and A, whatever the chord.
fn drone(place: &Place) -> Vec<Voice> {
    let pipe = |(degree, pan)| pad(hertz(degree), 0.011, 4.0 * place.seconds).panned(pan);
    [(-7, -0.4), (-3, 0.4)].into_iter().filter(|_| place.beat == 0).map(pipe).collect()
}

fn bass(place: &Place) -> Vec<Voice> {
    let tone = [Some(0), None, Some(2), Some(4)][place.beat];
    let strings = place.spread([tone], |tone| tone.map(|tone| harp(place.chord(tone), 0.04, 1.6)));
    [strings, place.bass([[Some(0), None], [None, Some(0)], [Some(2), None], [None, Some(2)]], 0.06, 0.9)].concat()
}

fn gallop(place: &Place) -> Vec<Voice> {
    let hooves = [(125.0, 0.1, 0.0), (210.0, 0.035, -0.3), (175.0, 0.055, 0.3)];
    place.spread(hooves, |(hz, gain, pan)| drum(hz, gain).map(|v| v.panned(pan)))
}

fn strum(place: &Place) -> Vec<Voice> {
    let tones = if place.beat.is_multiple_of(2) { [3, 5, 6] } else { [7, 6, 5] };
    place.spread(tones, |tone| [pluck(place.chord(tone), 0.035, 0.6).panned(-0.4), shaker(0.035)])
}

fn war_drums(place: &Place) -> Vec<Voice> {
    if place.is_turn() {
        return place.spread([150.0, 120.0, 95.0], |hz| drum(hz, 0.13));
    }
    let pulse = place.spread([0.05, 0.0, 0.04], |gain| [pluck(place.chord(0), gain, 0.45)]);
    [pulse, if place.beat.is_multiple_of(2) { drum(85.0, 0.12).to_vec() } else { vec![clap(0.14)] }].concat()
}

fn calls(place: &Place) -> Vec<Voice> {
    place.melody(|hz, seconds| vec![horn(hz, 0.04, seconds).panned(0.25)])
}
