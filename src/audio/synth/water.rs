//! Running water, as a crowd of bubbles. Each rings at its Minnaert frequency, and rises in pitch as it nears the surface.

use super::filter::{LowPass, Wavetable};
use super::{RATE, silence, white};
use crate::math::Stream;

const SECONDS: f32 = 3.1;
const BUBBLES: usize = 420;
/// The share by which a bubble's pitch rises while its strength falls by e.
const RISE: f32 = 0.11;

/// A loop of water whose bubbles ring at about `hz`.
pub fn brook(hz: f32, random: &mut Stream) -> Vec<f32> {
    let (mut wave, sine) = (silence(SECONDS), Wavetable::sine());
    let length = wave.len();
    for _ in 0..BUBBLES {
        // Small bubbles are many, high and faint.
        let octaves = 3.2 * random.range(0.0, 1.0).sqrt() - 1.6;
        let pitch = (hz * libm::exp2f(octaves)).min(0.25 * RATE);
        let damping = (0.043 * pitch + 0.0014 * pitch * pitch.sqrt()) / RATE;
        let (start, kept) = (random.range(0.0, length as f32) as usize, libm::expf(-damping));
        let (mut level, mut phase) = (libm::powf(random.range(0.3, 1.0), 2.0) * libm::exp2f(-0.45 * octaves), 0.0);
        for i in 0..(4.5 / damping) as usize {
            wave[(start + i) % length] += level * sine.at(phase);
            (level, phase) = (level * kept, (phase + pitch / RATE * (1.0 + RISE * damping * i as f32)).fract());
        }
    }
    let mut wash = LowPass::new(1.5 * hz);
    wave.iter_mut().zip(white(length, random)).for_each(|(value, noise)| *value += 0.25 * wash.step(noise));
    wave
}
