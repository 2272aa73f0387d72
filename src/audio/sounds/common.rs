//! The sounds of moving and collecting, which several stages have.

use super::Source::{Drum, Horn, Noise, Sine, Triangle};
use super::{Sound, TUNE, bell, chimes, note, splash, voice};

impl Sound {
    /// A change of lane.
    pub const SWISH: Self = Self::new(|_| {
        vec![voice(Noise, [700.0, 2600.0], 0.42, 0.14).swelling(0.04), voice(Sine, [220.0, 300.0], 0.05, 0.1)]
    });

    /// Thunder: a crack, and a long roll.
    pub const THUNDER: Self = Self::new(|_| {
        let roll = |(gain, delay)| voice(Noise, [130.0, 55.0], gain, 2.4).swelling(0.25).after(delay);
        [voice(Noise, [900.0, 160.0], 0.2, 0.7).swelling(0.02)]
            .into_iter()
            .chain([(0.7, 0.1), (0.45, 0.9)].map(roll))
            .collect()
    });

    /// A jump.
    pub const JUMP: Self = Self::new(|_| {
        vec![voice(Noise, [500.0, 1900.0], 0.34, 0.2).swelling(0.025), voice(Triangle, [190.0, 420.0], 0.17, 0.16)]
    });

    /// A landing, with an amount from soft (0) to hard (1).
    pub const LAND: Self = Self::new(|force| {
        vec![
            voice(Noise, [900.0, 300.0], 0.3 + 0.3 * force, 0.14),
            voice(Drum, [105.0, 85.0], 0.26 + 0.3 * force, 0.35),
        ]
    });

    /// A slide.
    pub const SLIDE: Self = Self::new(|_| {
        vec![voice(Noise, [2800.0, 700.0], 0.42, 0.95).swelling(0.03), voice(Noise, [260.0, 160.0], 0.6, 0.8)]
    });

    /// A fast drop from the air.
    pub const DIVE: Self = Self::new(|_| {
        vec![voice(Noise, [2800.0, 450.0], 0.45, 0.2).swelling(0.02), voice(Triangle, [520.0, 150.0], 0.13, 0.18)]
    });

    /// A glancing hit.
    pub const STUMBLE: Self = Self::new(|_| {
        vec![
            voice(Noise, [600.0, 220.0], 0.7, 0.18),
            voice(Triangle, [170.0, 75.0], 0.38, 0.22),
            voice(Noise, [1100.0, 500.0], 0.3, 0.08).after(0.14),
        ]
    });

    /// A head-on hit.
    pub const CRASH: Self = Self::new(|_| {
        let thud = [voice(Noise, [1100.0, 120.0], 0.9, 0.5), voice(Drum, [80.0, 60.0], 0.7, 1.2)];
        let sigh = [(0.35, 7), (0.55, 4), (0.8, 0)].map(|(delay, step)| {
            voice(Horn, [note(step) / 2.0; 2], 0.12, 0.9).swelling(0.04).holding(0.1).after(delay)
        });
        thud.into_iter().chain(sigh).collect()
    });

    /// A door swinging open.
    pub const DOOR: Self = Self::new(|_| {
        vec![
            voice(Noise, [1800.0, 1500.0], 0.2, 0.04),
            voice(Triangle, [170.0, 290.0], 0.09, 0.3).swelling(0.1).after(0.04),
            voice(Sine, [110.0, 70.0], 0.2, 0.16).after(0.45),
        ]
    });

    /// A drop collected. Its amount is the drop's place in a streak.
    pub const DROP: Self = Self::new(|streak| {
        let streak = streak as u32;
        let hz = note(TUNE[streak.saturating_sub(1) as usize % TUNE.len()]);
        // After the whole tune has played once, a streak gets quieter, to sit behind the music.
        let gain = if streak as usize > TUNE.len() { 0.075 } else { 0.13 };
        bell(hz, gain, 0.42).into_iter().chain([voice(Sine, [hz * 0.6, hz * 1.5], 0.04, 0.04)]).collect()
    })
    .in_tune();

    /// The hero changing shape.
    pub const SPLASH: Self = Self::new(|_| {
        let bubbles = [0, 7, 12].map(|step| {
            voice(Sine, [0.6, 1.1].map(|bend| bend * note(step)), 0.12, 0.14).after(0.008 * f32::from(step))
        });
        bubbles.into_iter().chain(splash(900.0, 0.3, 0.5)).collect()
    });

    /// The click of a link of a chain. Its note is the music's to play.
    pub const LINK: Self = Self::new(|_| vec![voice(Noise, [5200.0, 7000.0], 0.16, 0.09)]);

    /// A finish.
    pub const FANFARE: Self = Self::new(|_| chimes(&TUNE[..11], 0.09, 0.16, 0.9).collect()).in_tune();

    /// A checkpoint reached.
    pub const CHECKPOINT: Self = Self::new(|_| {
        let root = voice(Triangle, [note(0) / 2.0; 2], 0.1, 1.4).swelling(0.08);
        chimes(&[0, 7, 12], 0.11, 0.14, 1.1).chain([root]).collect()
    })
    .in_tune();
}
