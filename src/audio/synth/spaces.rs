//! How places echo: a few early reflections, and then noise that dulls as it dies.

use crate::math::{Seed, smoothstep};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// A kind of place to hear things in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Space {
    /// Hardly any tail, and slaps from far cliffs and walls.
    Open,
    /// Short and close.
    #[default]
    Room,
    /// Long and dark, with a flutter.
    Cave,
    /// Long and smooth. The music is always in it.
    Hall,
}

struct Acoustics {
    /// Seconds in which the tail falls by 60 dB.
    ring: f32,
    /// The tail's strength, and the hertz above which it is dull at first.
    tail: (f32, f32),
    /// The seconds and the strength of each.
    reflections: &'static [(f32, f32)],
}

impl Space {
    fn acoustics(self) -> Acoustics {
        let (ring, tail, reflections): (_, _, &[_]) = match self {
            Self::Open => (0.5, (0.03, 4000.0), &[(0.008, 0.5), (0.17, 0.45), (0.31, 0.25)]),
            Self::Room => (0.8, (0.2, 6000.0), &[(0.007, 0.9), (0.013, 0.7), (0.021, 0.6), (0.034, 0.4)]),
            Self::Cave => (3.0, (0.2, 2200.0), &[(0.045, 1.2), (0.09, 1.0), (0.135, 0.8), (0.18, 0.6), (0.27, 0.4)]),
            Self::Hall => (1.9, (0.2, 7000.0), &[(0.023, 0.5), (0.041, 0.4)]),
        };
        Acoustics { ring, tail, reflections }
    }

    /// Its impulse response in the left `ear` (0) or the right, at `rate` samples a second.
    pub fn response(self, ear: u32, rate: f32) -> Vec<f32> {
        let Acoustics { ring, tail, reflections } = self.acoustics();
        let mut random = Seed::from_text("synth").stream("space", ear.into());
        let (length, mut last) = ((ring * rate) as usize, 0.0);
        let kept = [0.001, 0.15].map(|end| libm::powf(end, 1.0 / length as f32));
        let (mut level, mut brightness) = (tail.0, 1.0 - libm::expf(-TAU * tail.1 / rate));
        let mut wave = vec![0.0; length];
        for (i, value) in wave.iter_mut().enumerate() {
            last += brightness * (random.spread(1.0) - last);
            *value = level * last * smoothstep(0.0, 0.02 * ring, i as f32 / rate);
            (level, brightness) = (level * kept[0], brightness * kept[1]);
        }
        for &(delay, strength) in reflections {
            let at = (delay * random.range(0.9, 1.1) * rate) as usize;
            wave.iter_mut().skip(at).take(3).for_each(|value| *value += 0.5 * strength);
        }
        wave
    }
}
