//! What every sound is made of.

use serde::{Deserialize, Serialize};

/// What a voice is made from. The plain tones have Web Audio's names, and the rest are [samples](crate::audio::synth).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    /// White noise through a band-pass filter at the voice's pitch.
    Noise,
    /// A pure tone.
    Sine,
    /// A soft, hollow tone.
    Triangle,
    /// A bright string, plucked with a quill.
    Pluck,
    /// A round string that rings on.
    Harp,
    /// A bell.
    Bell,
    /// A tine of a music box.
    Tine,
    /// A drum.
    Drum,
    /// A flute.
    Flute,
    /// Three bowed strings.
    Bow,
    /// Two horns.
    Horn,
    /// Bubbles that ring at about the voice's pitch.
    Water,
}

/// One note or burst.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Voice {
    /// What it is made from.
    pub source: Source,
    /// Hertz at its start and at its end.
    pub pitch: [f32; 2],
    /// Its peak, from 0 to 1.
    pub gain: f32,
    /// Seconds before it starts.
    pub delay: f32,
    /// Seconds to its peak; under 0.005 it clicks.
    pub attack: f32,
    /// Seconds for which it stays there.
    pub hold: f32,
    /// Seconds from its peak to silence.
    pub decay: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// From at hand (0) to far off or behind (1), where it is duller and echoes more.
    pub far: f32,
}

/// Where a sound is heard from.
#[derive(Clone, Copy, Debug)]
pub struct Bearing {
    /// As a [`Voice`] has it.
    pub pan: f32,
    /// As a [`Voice`] has it.
    pub far: f32,
}

/// A sound at hand, with this pan.
impl From<f32> for Bearing {
    fn from(pan: f32) -> Self {
        Self { pan, far: 0.0 }
    }
}

impl Voice {
    pub(crate) fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub(crate) fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub(crate) fn holding(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    pub(crate) fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { gain: self.gain * factor, ..self }
    }
}

/// A voice with a fast attack, no delay and no pan.
pub(crate) fn voice(source: Source, pitch: [f32; 2], gain: f32, decay: f32) -> Voice {
    Voice { source, pitch, gain, delay: 0.0, attack: 0.006, hold: 0.0, decay, pan: 0.0, far: 0.0 }
}

/// A bell, which rings of itself for the first of its `decay`.
pub(crate) fn bell(hz: f32, gain: f32, decay: f32) -> [Voice; 1] {
    [voice(Source::Bell, [hz; 2], 1.3 * gain, decay).holding(0.05 * decay)]
}

/// Water that is thrown about: its spray, and the bubbles that follow. `hz` is low for a deep one.
pub(crate) fn splash(hz: f32, gain: f32, seconds: f32) -> [Voice; 2] {
    [
        voice(Source::Noise, [3.5 * hz, 1.2 * hz], 0.5 * gain, 0.6 * seconds),
        voice(Source::Water, [1.3 * hz, 0.8 * hz], gain, seconds).swelling(0.02).holding(0.3 * seconds),
    ]
}

/// Hertz of the note this many semitones above D5.
pub(crate) fn note(semitones: u8) -> f32 {
    587.33 * libm::exp2f(f32::from(semitones) / 12.0)
}

/// Bells on these steps of the scale, `gap` seconds apart.
pub(crate) fn chimes(steps: &[u8], gap: f32, gain: f32, decay: f32) -> impl Iterator<Item = Voice> {
    (0u8..).zip(steps).flat_map(move |(i, step)| bell(note(*step), gain, decay).map(|v| v.after(gap * f32::from(i))))
}

/// A crack of fired clay, and its dull ring.
pub(crate) fn shard(hz: f32, gain: f32) -> [Voice; 2] {
    [
        voice(Source::Noise, [hz, hz * 0.55], gain, 0.07),
        voice(Source::Triangle, [hz * 0.3, hz * 0.27], gain * 0.33, 0.09),
    ]
}

/// Shards that land at these seconds and pitches, ever more quietly.
pub(crate) fn shards(pieces: &[(f32, f32)], gain: f32) -> impl Iterator<Item = Voice> {
    pieces.iter().flat_map(move |&(delay, hz)| shard(hz, gain * (1.0 - delay)).map(|v| v.after(delay)))
}

/// Clicks spread evenly over `seconds`, from one pitch to another.
pub(crate) fn ratchet(clicks: u8, seconds: f32, [from, to]: [f32; 2], gain: f32) -> impl Iterator<Item = Voice> {
    (0..clicks).map(move |i| {
        let share = f32::from(i) / f32::from(clicks - 1);
        let hz = from + (to - from) * share;
        voice(Source::Noise, [hz, 0.8 * hz], gain, 0.035).after(seconds * share)
    })
}
