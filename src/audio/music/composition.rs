//! What an arrangement is made of, and the place in the score that its players read.

use super::MusicState;
use super::instruments::bass;
use super::score::{self, BEATS, Form, PART, hertz};
use crate::audio::sounds::Voice;
use crate::math::{Stream, smoothstep};

/// One way of playing the score.
pub struct Composition {
    /// What is played.
    pub form: Form,
    /// What every note's gain is multiplied by, so that each place is as loud with its effects.
    pub level: f32,
    /// Beats a minute, at no pace and at full pace.
    pub tempo: [f32; 2],
    /// The degree of D major that is its tonic: 0, or -2 for B minor, which has the same notes.
    pub tonic: i32,
    /// How far through a beat its second half falls. Two thirds gallops.
    pub swing: f32,
    /// The instrument that has the melody, and the one that takes it over for every third part.
    pub leads: [Lead; 2],
    /// What goes with the melody.
    pub layers: &'static [Layer],
    /// The sounds of the place that start in one beat.
    pub ambience: fn(&mut Stream) -> Vec<Voice>,
}

/// Plays a note of the melody, given its hertz in the middle octave and its seconds.
pub type Lead = fn(f32, f32) -> Vec<Voice>;

/// When a part is heard, and what it plays in one beat.
pub type Layer = (Entry, fn(&Place) -> Vec<Voice>);

/// When a layer is heard.
#[derive(Clone, Copy)]
pub enum Entry {
    /// Whatever happens.
    Always,
    /// Above this pace.
    Pace(f32),
    /// Above this danger.
    Danger(f32),
}

impl Entry {
    /// How much further pace or danger must rise for a layer to be at full strength.
    const FADE: f32 = 0.3;

    /// The layer's strength, from 0 to 1.
    pub fn level(self, music_state: MusicState) -> f32 {
        match self {
            Self::Always => 1.0,
            Self::Pace(from) => smoothstep(from, from + Self::FADE, music_state.pace),
            Self::Danger(from) => smoothstep(from, from + Self::FADE, music_state.danger),
        }
    }
}

/// One beat of a piece.
pub struct Place {
    /// The bar, from 0.
    pub bar: u32,
    /// The beat within it, from 0.
    pub beat: usize,
    /// The beat's length.
    pub seconds: f32,
    composition: &'static Composition,
}

impl Place {
    /// Beat `number` of `composition`, played at this pace.
    pub fn new(composition: &'static Composition, number: u32, pace: f32) -> Self {
        let [slow, fast] = composition.tempo;
        let seconds = 60.0 / (slow + (fast - slow) * pace);
        Self { bar: number / BEATS, beat: (number % BEATS) as usize, seconds, composition }
    }

    /// The instrument that has the melody. The form's parts are not a multiple of three, so each repeat is scored
    /// differently.
    pub fn lead(&self) -> Lead {
        self.composition.leads[usize::from(self.bar / PART % 3 == 2)]
    }

    /// The dynamics: a gain that swells through four bars and eases off, and accents the first beat of each.
    pub fn stress(&self) -> f32 {
        [0.92, 1.0, 1.08, 0.96][self.bar as usize % 4] * [1.08, 0.95, 1.02, 0.95][self.beat]
    }

    /// Whether this is the last beat of four bars, where a drummer plays a fill.
    pub fn is_turn(&self) -> bool {
        self.bar % 4 == 3 && self.beat == 3
    }

    /// Hertz of a note of the bar's chord: 0 is its root, between G2 and F#3, 1 its third, 3 the next root.
    pub fn chord(&self, tone: i32) -> f32 {
        let root = (score::bar(self.composition.form, self.bar).0 + self.composition.tonic + 4).rem_euclid(7) - 11;
        hertz(root + 7 * tone.div_euclid(3) + 2 * tone.rem_euclid(3))
    }

    /// The melody's notes that start in this beat, as `play` sounds each from its hertz and seconds.
    pub fn melody(&self, play: impl Fn(f32, f32) -> Vec<Voice>) -> Vec<Voice> {
        let time = |half: u32| ((half / 2) as f32 + (half % 2) as f32 * self.composition.swing) * self.seconds;
        let (mut voices, mut start) = (Vec::new(), 0);
        for &(degree, length) in score::bar(self.composition.form, self.bar).1 {
            if start as usize / 2 == self.beat {
                let note = play(hertz(degree + self.composition.tonic), time(start + length) - time(start));
                voices.extend(note.into_iter().map(|v| v.after(v.delay + time(start % 2))));
            }
            start += length;
        }
        voices
    }

    /// Spreads `steps` evenly over the beat, as `play` sounds each.
    pub fn spread<T, V: IntoIterator<Item = Voice>, const N: usize>(
        &self,
        steps: [T; N],
        play: impl Fn(T) -> V,
    ) -> Vec<Voice> {
        let gap = self.seconds / N as f32;
        let step = |(i, step)| play(step).into_iter().map(move |v| v.after(v.delay + gap * i as f32));
        steps.into_iter().enumerate().flat_map(step).collect()
    }

    /// The bass, an octave under the chord: for each half of each beat, a note of the chord or a rest.
    pub fn bass(&self, line: [[Option<i32>; 2]; BEATS as usize], gain: f32, ring: f32) -> Vec<Voice> {
        let note = |(half, tone): (u8, Option<i32>)| {
            let delay = f32::from(half) * self.composition.swing * self.seconds;
            Some(bass(self.chord(tone?) / 2.0, gain, ring).map(|voice| voice.after(delay)))
        };
        (0..).zip(line[self.beat]).filter_map(note).flatten().collect()
    }

    /// These notes of the chord, left and right by turns, held for the bar that starts now; otherwise nothing.
    pub fn hold(&self, tones: &[i32], play: impl Fn(f32, f32) -> Voice) -> Vec<Voice> {
        let sides = [-0.35, 0.35].into_iter().cycle();
        let note = |(&tone, pan)| play(self.chord(tone), self.seconds * BEATS as f32).panned(pan);
        tones.iter().zip(sides).filter(|_| self.beat == 0).map(note).collect()
    }
}
