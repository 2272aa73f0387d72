use super::Arrangement::*;
use super::score::{BEATS, Bar, RIVER, SCALE};
use super::*;
use crate::audio::sounds::{Source, TUNE};

const STAGES: [Arrangement; 4] = [Dawn, Noon, Sunset, Night];
const ALL: [Arrangement; 9] = [Dawn, Noon, Sunset, Night, Home, Trial, Chase, Keeper, Victory];
/// Those of the longest form.
const BARS: u32 = 64;

fn bar(number: u32) -> Bar {
    score::bar(RIVER, number)
}

fn play(arrangement: Arrangement, pace: f32, danger: f32) -> impl Iterator<Item = Beat> {
    (0..BARS * BEATS).map(move |number| MusicState { arrangement, pace, danger }.beat(number))
}

/// Semitones above D5.
fn semitones(voice: &Voice) -> f32 {
    12.0 * libm::log2f(voice.pitch[0] / 587.33)
}

/// The degree of D major that a voice sounds, where 0 is D5; none if it is out of key.
fn degree(voice: &Voice) -> Option<i32> {
    let nearest = semitones(voice).round() as i32;
    let step = SCALE.iter().position(|&step| step == nearest.rem_euclid(12))?;
    ((semitones(voice) - nearest as f32).abs() < 0.1).then_some(7 * nearest.div_euclid(12) + step as i32)
}

#[test]
fn every_bar_is_full() {
    for (_, notes) in ALL.into_iter().flat_map(|it| it.composition().form.as_flattened()) {
        assert_eq!(notes.iter().map(|note| note.1).sum::<u32>(), 2 * BEATS, "{notes:?}");
    }
}

#[test]
fn the_melody_opens_with_the_tune_that_drops_play() {
    let degrees = (0..BARS).flat_map(|number| bar(number).1).map(|note| note.0);
    let opening: Vec<i32> = degrees.take(TUNE.len()).map(|d| 12 * (d / 7) + SCALE[d as usize % 7]).collect();
    assert_eq!(opening, TUNE.map(i32::from));
}

#[test]
fn all_four_play_every_note_of_the_melody_on_its_beat_and_the_tower_in_the_minor() {
    for (arrangement, tonic) in STAGES.into_iter().zip([0, 0, 0, -2]) {
        let beats: Vec<Beat> = play(arrangement, 0.0, 0.0).collect();
        let mut half = 0;
        for &(written, length) in (0..BARS).flat_map(|number| bar(number).1) {
            let is_it = |v: &Voice| degree(v) == Some(written + tonic) && (v.delay > 0.0) == (half % 2 == 1);
            assert!(beats[half / 2].notes.iter().any(is_it), "{arrangement:?}, beat {}", half / 2);
            half += length as usize;
        }
    }
}

#[test]
fn every_note_is_in_the_key_of_the_effects() {
    for arrangement in ALL {
        for voice in play(arrangement, 1.0, 1.0).flat_map(|beat| beat.notes) {
            let is_drum = matches!(voice.source, Source::Noise | Source::Drum);
            assert!(is_drum || degree(&voice).is_some(), "{arrangement:?}: {voice:?}");
        }
    }
}

#[test]
fn pace_and_danger_each_add_voices() {
    for arrangement in STAGES.into_iter().chain([Trial, Chase, Keeper]) {
        let count = |pace, danger| play(arrangement, pace, danger).map(|beat| beat.notes.len()).sum::<usize>();
        assert!(count(0.0, 0.0) < count(0.5, 0.0) && count(0.5, 0.0) < count(1.0, 0.0), "{arrangement:?}");
        assert!(count(1.0, 0.0) < count(1.0, 1.0), "{arrangement:?}");
    }
}

#[test]
fn every_voice_can_be_played_without_a_click_whatever_is_asked() {
    for (arrangement, level) in ALL.into_iter().flat_map(|a| [0.0, 1.0, -3.0, 9.0, f32::NAN].map(|level| (a, level))) {
        for beat in play(arrangement, level, level) {
            assert!((0.3..1.0).contains(&beat.seconds) && beat.notes.len() <= 32, "{arrangement:?}");
            for v in beat.notes.iter().chain(&beat.ambience) {
                assert!(v.attack >= 0.005 && v.delay >= 0.0 && v.hold >= 0.0 && v.pan.abs() <= 1.0, "{v:?}");
                assert!(v.pitch.iter().all(|hz| (20.0..12000.0).contains(hz)), "{v:?}");
            }
        }
    }
}

#[test]
fn the_second_and_third_times_round_are_scored_differently() {
    for arrangement in STAGES {
        let round = |round: u32| -> Vec<_> {
            let beat = |number| MusicState { arrangement, pace: 0.0, danger: 0.0 }.beat(round * BARS * BEATS + number);
            (0..BARS * BEATS).map(|number| beat(number).notes.first().map(|voice| voice.source)).collect()
        };
        assert!(round(0) != round(1) && round(1) != round(2) && round(2) != round(0), "{arrangement:?}");
    }
}

#[test]
fn every_piece_has_a_bass() {
    for arrangement in ALL {
        let is_low = |voice: &Voice| voice.source != Source::Drum && voice.pitch[0] < 95.0;
        assert!(play(arrangement, 0.0, 0.0).step_by(4).all(|beat| beat.notes.iter().any(is_low)), "{arrangement:?}");
    }
}

#[test]
fn a_chain_climbs_the_chord_of_its_bar() {
    for (arrangement, number) in ALL.into_iter().flat_map(|it| (0..BARS).map(move |number| (it, number))) {
        let Composition { form, tonic, .. } = arrangement.composition();
        let root = score::bar(form, number).0 + tonic;
        let notes: Vec<_> =
            (1..=20).map(|link| degree(&arrangement.answer(number * BEATS, link)[0]).unwrap()).collect();
        assert!(notes.iter().all(|note| [0, 2, 4].contains(&(note - root).rem_euclid(7))), "{arrangement:?}");
        assert!(notes[..6].is_sorted_by(|a, b| a < b) && notes.iter().max() == Some(&notes[5]));
    }
}
