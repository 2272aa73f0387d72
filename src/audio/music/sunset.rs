//! Sunset: a mandolin over a driving bass, which quickens with the runner.

use super::composition::Entry::{Always, Danger, Pace};
use super::composition::{Composition, Place};
use super::instruments::{bow, clap, drum, harp, pad, pluck, shaker};
use super::{ambience, score};
use crate::audio::sounds::Voice;

pub const COMPOSITION: Composition = Composition {
    form: score::RIVER,
    level: 1.05,
    tempo: [132.0, 156.0],
    tonic: 0,
    swing: 0.5,
    leads: [lead, fiddle],
    layers: &[
        (Always, bass),
        (Always, offbeats),
        (Pace(0.0), drums),
        (Pace(0.35), runs),
        (Pace(0.65), descant),
        (Danger(0.2), toms),
    ],
    ambience: ambience::sunset,
};

/// A string cannot hold a long note, so that is struck again, more softly, on each quarter.
fn lead(hz: f32, seconds: f32) -> Vec<Voice> {
    let strokes = [0.25, 0.5, 0.75].into_iter().filter(|_| seconds > 0.75);
    let again = strokes.map(|share| pluck(2.0 * hz, 0.035, 0.6).after(share * seconds));
    [pluck(2.0 * hz, 0.07, 0.6 + seconds), harp(hz, 0.04, 0.6 + seconds)].into_iter().chain(again).collect()
}

fn fiddle(hz: f32, seconds: f32) -> Vec<Voice> {
    vec![bow(2.0 * hz, 0.035, seconds), harp(hz, 0.04, 0.6 + seconds)]
}

fn bass(place: &Place) -> Vec<Voice> {
    place.bass([[0, 0], [3, 0], [0, 3], [2, 0]].map(|tones| tones.map(Some)), 0.07, 0.4)
}

fn offbeats(place: &Place) -> Vec<Voice> {
    let string = |(tone, late)| pluck(place.chord(tone), 0.024, 0.3).panned(-0.4).after(0.5 * place.seconds + late);
    [place.hold(&[2, 4], |hz, seconds| pad(hz, 0.007, seconds)), [(3, 0.0), (4, 0.01), (5, 0.02)].map(string).to_vec()]
        .concat()
}

fn drums(place: &Place) -> Vec<Voice> {
    let backbeat = clap(if place.beat % 2 == 1 { 0.14 } else { 0.0 });
    [drum(110.0, 0.12).to_vec(), vec![backbeat], place.spread([0.03, 0.07], |gain| [shaker(gain)])].concat()
}

fn runs(place: &Place) -> Vec<Voice> {
    let tones = if place.beat.is_multiple_of(2) { [3, 5, 6, 5] } else { [7, 6, 5, 4] };
    place.spread(tones, |tone| [pluck(place.chord(tone), 0.035, 0.3).panned(0.45)])
}

fn descant(place: &Place) -> Vec<Voice> {
    let strings = place.hold(&[3, 5], |hz, seconds| pad(hz, 0.012, seconds));
    [place.melody(|hz, seconds| vec![harp(4.0 * hz, 0.022, 0.6 + seconds)]), strings].concat()
}

fn toms(place: &Place) -> Vec<Voice> {
    let skins = if place.is_turn() { [240.0, 200.0, 160.0, 130.0] } else { [0.0, 0.0, 170.0, 140.0] };
    let growl = place.spread([0.04; 2], |gain| [pluck(place.chord(0), gain, 0.3)]);
    [place.spread(skins, |hz| drum(hz, if hz > 0.0 { 0.1 } else { 0.0 })), growl].concat()
}
