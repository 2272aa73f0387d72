//! The keeper: horns and a great bell in the minor, over war drums. Its danger is how near the keeper is to its end.

use super::composition::Entry::{Always, Danger, Pace};
use super::composition::{Composition, Place};
use super::instruments::{bell, bow, clap, cymbal, drum, horn, pad, pluck};
use super::{ambience, score};
use crate::audio::sounds::Voice;

pub const COMPOSITION: Composition = Composition {
    form: score::KEEPER,
    level: 0.87,
    tempo: [120.0; 2],
    tonic: -2,
    swing: 2.0 / 3.0,
    leads: [|hz, seconds| vec![horn(hz, 0.06, seconds)], |hz, seconds| vec![bow(2.0 * hz, 0.042, seconds)]],
    layers: &[
        (Always, toll),
        (Always, |place| place.bass([[Some(0), None], [None, Some(0)], [Some(0), None], [Some(2), None]], 0.07, 0.7)),
        (Pace(0.1), war_drums),
        (Pace(0.6), ostinato),
        (Danger(0.15), |place| place.melody(|hz, seconds| vec![horn(hz / 2.0, 0.05, seconds).panned(-0.3)])),
        (Danger(0.5), blaze),
    ],
    ambience: ambience::none,
};

fn toll(place: &Place) -> Vec<Voice> {
    let stroke = (place.beat == 0 && place.bar.is_multiple_of(2)).then(|| bell(place.chord(3), 0.06, 3.0));
    [place.hold(&[0, 2], |hz, seconds| pad(hz, 0.011, seconds)), stroke.into_iter().collect()].concat()
}

fn war_drums(place: &Place) -> Vec<Voice> {
    let skins = [[80.0, 0.0, 0.0], [0.0, 140.0, 140.0], [80.0, 0.0, 110.0], [140.0, 120.0, 100.0]][place.beat];
    place.spread(skins, |hz| drum(hz, if hz > 0.0 { 11.0 / hz } else { 0.0 }))
}

fn ostinato(place: &Place) -> Vec<Voice> {
    let tones = if place.beat.is_multiple_of(2) { [3, 3, 5] } else { [4, 3, 2] };
    place.spread(tones, |tone| [bow(place.chord(tone), 0.022, 0.25 * place.seconds).panned(0.4)])
}

fn blaze(place: &Place) -> Vec<Voice> {
    let accent = if place.beat == 0 { cymbal(0.05) } else { clap(0.13 * (place.beat % 2) as f32) };
    [vec![accent], place.spread([6, 8, 7], |tone| [pluck(place.chord(tone), 0.026, 0.3).panned(-0.45)])].concat()
}
