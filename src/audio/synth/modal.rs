//! Struck things, by modal synthesis: a sum of partials that each die at their own rate.

use super::filter::{LowPass, Wavetable};
use super::{RATE, silence, white};
use crate::math::Stream;

/// Something that rings when it is hit.
pub struct Struck {
    seconds: f32,
    /// Each partial's multiple of the note, its strength, and the seconds in which it falls by 60 dB.
    modes: &'static [(f32, f32, f32)],
    /// How much sharper it starts, as a skin does while the blow stretches it.
    stretch: f32,
    /// The noise of the blow: its strength, and the hertz above which it is dull.
    knock: (f32, f32),
}

/// Its third is major, to stay in key. Partials come in near pairs, which beat as a cast bell's do.
pub const BELL: Struck = Struck {
    seconds: 2.2,
    modes: &[
        (0.5, 0.2, 4.0),
        (1.0, 1.0, 3.2),
        (1.003, 0.3, 3.2),
        (2.0, 0.4, 1.8),
        (2.52, 0.16, 1.1),
        (3.01, 0.22, 0.9),
        (4.17, 0.12, 0.5),
        (5.43, 0.08, 0.25),
    ],
    stretch: 0.0,
    knock: (0.3, 5000.0),
};

/// A bar that is held at one end, on a wooden box.
pub const TINE: Struck = Struck {
    seconds: 1.8,
    modes: &[(1.0, 1.0, 3.0), (2.0, 0.1, 1.2), (6.27, 0.22, 0.3), (17.5, 0.06, 0.08)],
    stretch: 0.0,
    knock: (0.5, 900.0),
};

/// A round skin over a shell, whose air sounds lower than the skin does.
pub const DRUM: Struck = Struck {
    seconds: 0.8,
    modes: &[(0.55, 1.0, 0.9), (1.0, 0.7, 0.5), (1.59, 0.4, 0.25), (2.14, 0.3, 0.16), (2.65, 0.2, 0.1)],
    stretch: 0.7,
    knock: (1.6, 1800.0),
};

/// The share of the stretch, and of the knock, that is left after one sample.
const RELAXING: f32 = 0.9988;
const KNOCKING: f32 = 0.994;

impl Struck {
    pub fn strike(&self, hz: f32, random: &mut Stream) -> Vec<f32> {
        let (mut wave, sine) = (silence(self.seconds), Wavetable::sine());
        for &(ratio, strength, ring) in self.modes.iter().filter(|mode| mode.0 * hz < 0.45 * RATE) {
            let (step, kept) = (ratio * hz / RATE, libm::powf(0.001, 1.0 / (ring * RATE)));
            let (mut phase, mut level, mut stretch) = (0.0, strength, self.stretch);
            for value in wave.iter_mut().take((ring * RATE) as usize) {
                *value += level * sine.at(phase);
                phase = (phase + step * (1.0 + stretch)).fract();
                (level, stretch) = (level * kept, stretch * RELAXING);
            }
        }
        let (mut level, mut stick) = (self.knock.0, LowPass::new(self.knock.1));
        for (value, noise) in wave.iter_mut().zip(white(1500, random)) {
            *value += level * stick.step(noise);
            level *= KNOCKING;
        }
        wave
    }
}
