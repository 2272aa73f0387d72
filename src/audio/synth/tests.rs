use super::*;
use std::f32::consts::TAU;

const PITCHED: [Source; 7] =
    [Source::Harp, Source::Pluck, Source::Bell, Source::Tine, Source::Flute, Source::Bow, Source::Horn];

fn wave(source: Source, hz: f32) -> Vec<f32> {
    sample(source, hz).unwrap().wave
}

/// The strength of one frequency in the quarter of a second from `start`.
fn strength(wave: &[f32], hz: f32, start: f32) -> f32 {
    let part = &wave[(start * RATE) as usize..][..RATE as usize / 4];
    let term = |(i, value): (usize, &f32)| {
        let window = 1.0 - libm::cosf(TAU * i as f32 / part.len() as f32);
        glam::Vec2::from_angle(TAU * (hz * i as f32 / RATE).fract()) * *value * window
    };
    part.iter().enumerate().map(term).sum::<glam::Vec2>().length() / part.len() as f32
}

#[test]
fn every_instrument_is_within_five_cents_of_its_note() {
    for (source, hz) in PITCHED.into_iter().flat_map(|source| [220.0, 622.0, 1760.0].map(|hz| (source, hz))) {
        let wave = wave(source, hz);
        let at = |cents: &i32| strength(&wave, hz * libm::exp2f(*cents as f32 / 1200.0), 0.0);
        let cents = (-6..=6).map(|fives| 5 * fives).max_by(|a, b| at(a).total_cmp(&at(b))).unwrap();
        assert!(cents.abs() <= 5, "{source:?} at {hz} Hz is {cents} cents off");
    }
}

#[test]
fn a_string_loses_its_overtones_before_its_note() {
    for source in [Source::Harp, Source::Pluck] {
        let wave = wave(source, 440.0);
        let brightness = |start| strength(&wave, 1760.0, start) / strength(&wave, 440.0, start);
        assert!(brightness(0.0) > 2.0 * brightness(0.6), "{source:?}");
    }
}

#[test]
fn a_held_note_gains_a_vibrato_and_loops_without_a_click() {
    for source in [Source::Flute, Source::Bow, Source::Horn] {
        let wave = wave(source, 880.0);
        let sideband = |start| strength(&wave, 1775.0, start) / strength(&wave, 1760.0, start);
        assert!(sideband(sustained::ONSET) > 2.0 * sideband(0.0), "{source:?}");
        let before_loop = wave[(sustained::ONSET * RATE) as usize - 1];
        assert!((before_loop - wave.last().unwrap()).abs() < 0.01, "{source:?}");
    }
}

#[test]
fn a_drum_is_strongest_in_the_bass() {
    let wave = wave(Source::Drum, 110.0);
    assert!(strength(&wave, 60.0, 0.05) > 10.0 * strength(&wave, 440.0, 0.05));
}

#[test]
fn any_pitch_gives_a_wave_that_can_be_played() {
    for source in PITCHED.into_iter().chain([Source::Drum, Source::Water]) {
        for hz in [f32::NAN, -1.0, 55.0, 1e9] {
            assert!(wave(source, hz).iter().all(|value| value.abs() <= 1.0), "{source:?} at {hz} Hz");
        }
    }
}

#[test]
fn a_cave_rings_longer_than_a_room_and_open_air_has_least_tail() {
    let [open, room, cave] = [Space::Open, Space::Room, Space::Cave].map(|space| space.response(0, RATE));
    let power = |wave: &[f32], from: f32| wave[(from * RATE) as usize..][..1600].iter().map(|it| it * it).sum::<f32>();
    assert!(power(&room, 0.06) > 10.0 * power(&open, 0.06) && power(&cave, 0.6) > 10.0 * power(&room, 0.6));
    assert_ne!(cave, Space::Cave.response(1, RATE));
}
