//! Plucked strings, by Karplus-Strong: a burst of noise goes round a delay line, and dulls a little each time.

use super::filter::{LowPass, Resonator};
use super::{RATE, silence, white};
use crate::math::Stream;
use std::f32::consts::TAU;

/// A kind of string, and the box that it is on.
pub struct Strung {
    seconds: f32,
    /// Seconds in which the A below middle C falls by 60 dB. Higher notes are shorter.
    ring: f32,
    /// The harmonic above which the pluck is dull: low for a fingertip, high for a quill.
    brightness: f32,
    /// The share of its length at which it is plucked.
    place: f32,
    /// The box's resonances: hertz, width and strength.
    body: [(f32, f32, f32); 3],
}

pub const HARP: Strung = Strung {
    seconds: 2.2,
    ring: 4.5,
    brightness: 1.6,
    place: 0.38,
    body: [(130.0, 40.0, 0.9), (290.0, 70.0, 0.6), (640.0, 160.0, 0.3)],
};

pub const LUTE: Strung = Strung {
    seconds: 1.3,
    ring: 2.4,
    brightness: 4.5,
    place: 0.17,
    body: [(190.0, 50.0, 0.8), (430.0, 90.0, 0.7), (1150.0, 300.0, 0.4)],
};

impl Strung {
    pub fn pluck(&self, hz: f32, random: &mut Stream) -> Vec<f32> {
        // A plain average of two samples would choke a high string, so the loss filter leans toward one of them.
        let angle = TAU * hz / RATE;
        let lean = (4.0 / (hz * angle * angle)).min(0.5);
        // An all-pass filter makes up the part of a sample that the line and the loss filter leave, to be in tune.
        let length = (RATE / hz - lean - 0.1) as usize;
        let rest = RATE / hz - lean - length as f32;
        let tuning = (1.0 - rest) / (1.0 + rest);
        let kept = libm::powf(0.001, 1.0 / (hz * self.ring * libm::powf(220.0 / hz, 0.4)));

        let mut line = self.excitation(length, hz, random);
        let mut body = self.body.map(|(hz, width, strength)| (Resonator::new(hz, width), strength));
        let (mut last, mut tuned) = (0.0, [0.0; 2]);
        let mut wave = silence(self.seconds);
        for (i, value) in wave.iter_mut().enumerate() {
            let string = line[i % length];
            let dulled = kept * (string + lean * (last - string));
            (last, tuned) = (string, [dulled, tuning * (dulled - tuned[1]) + tuned[0]]);
            line[i % length] = tuned[1];
            *value = string + body.iter_mut().map(|(mode, strength)| *strength * mode.step(string)).sum::<f32>();
        }
        wave
    }

    /// The string as it is let go: bent where it is plucked, and roughened by the finger.
    fn excitation(&self, length: usize, hz: f32, random: &mut Stream) -> Vec<f32> {
        let mut finger = LowPass::new(self.brightness * hz);
        let shape = |(i, noise): (usize, f32)| {
            let along = i as f32 / length as f32;
            let bend = (along / self.place).min((1.0 - along) / (1.0 - self.place));
            bend + 0.3 * self.brightness * finger.step(noise)
        };
        let line: Vec<f32> = white(length, random).into_iter().enumerate().map(shape).collect();
        let mean = line.iter().sum::<f32>() / length as f32;
        line.into_iter().map(|value| value - mean).collect()
    }
}
