//! How the route winds through the city. It is only for show: the track is straight, and the picture is bent.

use crate::frame::{Frame, KNOT_SPACING, Swerve};
use crate::math::Seed;
use glam::Quat;
use std::f64::consts::TAU;

/// Metres after which the route faces the tower again, as it must at a journey's gate.
const PERIOD: f64 = 3600.0;
/// The long turns and the short ones: radians to each side, and the fewest of them in a period. Any tighter, and a wall
/// beside a lane could hide what the proof takes to be in sight.
const TURNS: [(f32, u32); 2] = [(0.85, 2), (0.2, 6)];
/// Knots that lie behind the eye, for what casts shadows from there.
const BEHIND: f32 = 4.0;

/// Two sine waves of heading.
#[derive(Clone, Copy)]
pub struct Winding {
    /// The radians to each side of each, and its radians of phase a metre.
    waves: [(f32, f64); 2],
    /// Metres along them at which the run starts.
    start: f64,
}

impl Winding {
    /// A route that starts anywhere on its waves, unless it `has_gate`. That one starts and ends facing the tower.
    pub fn new(seed: Seed, has_gate: bool) -> Self {
        let mut random = seed.stream("winding", 0);
        let mut wave = |(swing, fewest): (f32, u32)| {
            (swing * random.pick(&[-1.0, 1.0]), TAU * f64::from(random.whole(fewest, fewest + 1)) / PERIOD)
        };
        let waves = TURNS.map(&mut wave);
        Self { waves, start: if has_gate { 0.0 } else { random.range(0.0, PERIOD as f32).into() } }
    }

    /// Radians to the right of the tower, and metres to the right of the start, so many `metres` along.
    fn at(self, metres: f64) -> [f32; 2] {
        self.waves.iter().fold([0.0; 2], |[heading, aside], &(swing, rate)| {
            let (sine, cosine) = libm::sincosf((rate * (self.start + metres) % TAU) as f32);
            [heading + swing * sine, aside + swing * (1.0 - cosine) / rate as f32]
        })
    }

    /// Bends a frame whose z = 0 is `origin` metres from the start, and turns its sun and moon. Returns the turn that
    /// the skyline needs.
    pub fn show(self, origin: f64, frame: &mut Frame) -> Quat {
        let eye = frame.camera.eye.z;
        let from = (libm::ceilf(eye / KNOT_SPACING) + BEHIND) * KNOT_SPACING;
        let [heading, _] = self.at(origin - f64::from(eye));
        let offset = |knot: usize| {
            let z = from - KNOT_SPACING * knot as f32;
            self.at(origin - f64::from(z))[1] - heading * (eye - z)
        };
        let swerve = Swerve { from, offsets: std::array::from_fn(offset), heading, slope: 0.0 };
        frame.swerve = Swerve { offsets: swerve.offsets.map(|offset| offset - swerve.at(eye)), ..swerve };
        let (turn, air) = (Quat::from_rotation_y(heading), &mut frame.atmosphere);
        (air.toward_key, air.toward_disc) = (turn * air.toward_key, turn * air.toward_disc);
        turn
    }
}
