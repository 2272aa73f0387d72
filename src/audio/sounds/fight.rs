//! The sounds of a fight, in any stage.

use super::Source::{Drum, Noise, Pluck, Sine, Triangle};
use super::{Sound, Voice, bell, chimes, note, ratchet, shard, shards, voice};

/// Seconds for which a warning rises. It is cut off soon after, as the blow falls.
const WIND_UP: f32 = 0.64;
/// Seconds for which a crossbow is wound.
const WINDING: f32 = 0.7;

impl Sound {
    /// A dodge roll.
    pub const ROLL: Self = Self::new(|_| {
        vec![
            voice(Noise, [1300.0, 380.0], 0.36, 0.4).swelling(0.06),
            voice(Sine, [125.0, 60.0], 0.2, 0.16).after(0.09),
            voice(Noise, [700.0, 300.0], 0.26, 0.12).after(0.28),
        ]
    });

    /// A lunge.
    pub const THRUST: Self = Self::new(|_| {
        vec![
            voice(Noise, [1300.0, 5600.0], 0.42, 0.14).swelling(0.035),
            voice(Sine, [380.0, 1150.0], 0.08, 0.12).swelling(0.02),
        ]
    });

    /// A level cut.
    pub const SWEEP: Self = Self::new(|_| {
        vec![
            voice(Noise, [3400.0, 600.0], 0.48, 0.26).swelling(0.06),
            voice(Sine, [640.0, 240.0], 0.08, 0.22).swelling(0.05),
            voice(Noise, [5200.0, 3800.0], 0.08, 0.25).swelling(0.03).after(0.09),
        ]
    });

    /// The spinning finisher.
    pub const WHIRL: Self = Self::new(|_| {
        let gusts = [(0.0, 600.0), (0.1, 1000.0), (0.2, 1600.0)]
            .map(|(delay, hz)| voice(Noise, [hz, hz * 2.4], 0.42, 0.24).swelling(0.07).after(delay));
        let water = [
            voice(Triangle, [130.0, 420.0], 0.15, 0.35).swelling(0.18),
            voice(Noise, [5600.0, 3000.0], 0.14, 0.5).swelling(0.04).after(0.28),
        ];
        gusts.into_iter().chain(water).collect()
    });

    /// The blade on clay.
    pub const HIT: Self = Self::new(|_| {
        let body = [voice(Drum, [150.0, 120.0], 0.45, 0.3), voice(Noise, [4800.0, 2400.0], 0.16, 0.22).after(0.03)];
        body.into_iter().chain(shard(2100.0, 0.6)).collect()
    });

    /// The blade on a heavy who does not flinch.
    /// Its partials are out of tune with each other, as a struck pot's are.
    pub const CLANG: Self = Self::new(|_| {
        let ring = [(311.0, 0.2, 0.7), (742.0, 0.14, 0.55), (1230.0, 0.1, 0.4), (2090.0, 0.06, 0.25)]
            .map(|(hz, gain, decay)| voice(Sine, [hz; 2], gain, decay));
        ring.into_iter().chain([voice(Noise, [3800.0, 2600.0], 0.4, 0.05)]).collect()
    });

    /// A blow turned aside: brighter and longer than any other ring.
    pub const PARRY: Self = Self::new(|_| {
        let ring = [bell(1760.0, 0.16, 0.9), bell(2637.0, 0.1, 0.7)].concat();
        ring.into_iter()
            .chain([voice(Noise, [6000.0, 3000.0], 0.4, 0.06), voice(Sine, [180.0, 70.0], 0.3, 0.14)])
            .collect()
    });

    /// A cleave that is ready.
    pub const CHARGED: Self = Self::new(|_| {
        bell(1175.0, 0.1, 0.4).into_iter().chain([voice(Triangle, [290.0, 590.0], 0.12, 0.16)]).collect()
    });

    /// A flyer's wind-up: two shrieks that fall.
    pub const FLYER_WARNING: Self = Self::new(|_| {
        let shriek = |delay| voice(Triangle, [2300.0, 1250.0], 0.16, 0.3).swelling(0.03).after(delay);
        vec![shriek(0.0), shriek(0.28), rising(voice(Noise, [700.0, 2600.0], 0.25, 0.1))]
    })
    .captioned("Kite dives");

    /// A spinner's wind-up: a rattle that quickens.
    pub const SPINNER_WARNING: Self = Self::new(|_| {
        let click =
            |i: u8| voice(Noise, [1300.0 + 150.0 * f32::from(i), 900.0], 0.34, 0.05).after(0.2 * f32::from(i).sqrt());
        (0..9).map(click).chain([rising(voice(Triangle, [200.0, 640.0], 0.12, 0.1))]).collect()
    })
    .captioned("Spinner whirs");

    /// A ram's wind-up: it paws the ground, and snorts.
    pub const RAM_WARNING: Self = Self::new(|_| {
        let paw = |delay| {
            [voice(Noise, [520.0, 180.0], 0.6, 0.14).after(delay), voice(Sine, [110.0, 55.0], 0.3, 0.12).after(delay)]
        };
        [paw(0.0), paw(0.24)]
            .concat()
            .into_iter()
            .chain([voice(Noise, [1100.0, 500.0], 0.4, 0.3).swelling(0.05).after(0.45)])
            .collect()
    })
    .captioned("Ram charges");

    /// A blow taken.
    pub const HURT: Self = Self::new(|_| {
        vec![
            voice(Noise, [1000.0, 200.0], 0.7, 0.25),
            voice(Sine, [140.0, 42.0], 0.5, 0.3),
            voice(Triangle, [466.0, 220.0], 0.2, 0.36).after(0.03),
            voice(Triangle, [494.0, 233.0], 0.13, 0.36).after(0.03),
        ]
    });

    /// A bolt cast.
    pub const SPELL: Self = Self::new(|_| {
        let rush = [voice(Noise, [700.0, 4200.0], 0.34, 0.3).swelling(0.03), voice(Sine, [200.0, note(0)], 0.2, 0.16)];
        rush.into_iter().chain(chimes(&[7, 12, 19], 0.04, 0.09, 0.45)).collect()
    })
    .in_tune();

    /// A cast with no drops.
    pub const FIZZLE: Self = Self::new(|_| {
        vec![
            voice(Noise, [3600.0, 1200.0], 0.12, 0.2).swelling(0.015),
            voice(Triangle, [330.0, 250.0], 0.12, 0.1),
            voice(Triangle, [240.0, 150.0], 0.1, 0.16).after(0.1),
        ]
    });

    /// A bolt bursting.
    pub const POP: Self = Self::new(|_| {
        vec![
            voice(Sine, [280.0, 980.0], 0.28, 0.09),
            voice(Noise, [3400.0, 900.0], 0.4, 0.3),
            voice(Sine, [900.0, 1700.0], 0.07, 0.07).after(0.08),
        ]
    });

    /// A blade warden's wind-up.
    /// High: an edge drawn along a stone, and a glint.
    pub const BLADE_WARNING: Self = Self::new(|_| {
        let scrape =
            [rising(voice(Noise, [1800.0, 6400.0], 0.26, 0.1)), rising(voice(Triangle, [620.0, 1500.0], 0.08, 0.1))];
        let start = voice(Noise, [2600.0, 3200.0], 0.25, 0.08);
        scrape.into_iter().chain([start]).chain(bell(2350.0, 0.08, 0.2).map(|v| v.after(WIND_UP - 0.04))).collect()
    })
    .captioned("Blade winds up");

    /// A caster's wind-up.
    /// In the middle: pulses that climb and quicken.
    pub const CASTER_WARNING: Self = Self::new(|_| {
        let pulses = [(0.0, 311.0), (0.17, 370.0), (0.31, 440.0), (0.42, 523.0), (0.51, 622.0), (0.58, 740.0)]
            .map(|(delay, hz)| voice(Triangle, [hz, hz * 1.15], 0.15, 0.16).swelling(0.02).after(delay));
        pulses.into_iter().chain([rising(voice(Noise, [500.0, 1500.0], 0.18, 0.1))]).collect()
    })
    .captioned("Caster gathers fire");

    /// A heavy's wind-up.
    /// Low: a knock, and a groan of two tones that beat.
    pub const HEAVY_WARNING: Self = Self::new(|_| {
        vec![
            voice(Triangle, [130.0, 70.0], 0.35, 0.25),
            rising(voice(Triangle, [82.0, 208.0], 0.26, 0.14)),
            rising(voice(Triangle, [88.0, 222.0], 0.2, 0.14)),
            rising(voice(Noise, [160.0, 620.0], 0.7, 0.14)),
        ]
    })
    .captioned("Heavy blow winds up");

    /// A heavy's blow on the ground.
    pub const SLAM: Self = Self::new(|_| {
        let boom = [
            voice(Drum, [75.0, 55.0], 0.7, 1.4),
            voice(Noise, [800.0, 90.0], 0.9, 0.7),
            voice(Noise, [2400.0, 900.0], 0.35, 0.08),
        ];
        boom.into_iter().chain(shards(&[(0.2, 1100.0), (0.31, 1700.0), (0.46, 1300.0)], 0.14)).collect()
    });

    /// An ember thrown.
    pub const EMBER: Self = Self::new(|_| {
        let flame =
            [voice(Noise, [1300.0, 320.0], 0.5, 0.5).swelling(0.04), voice(Triangle, [300.0, 110.0], 0.15, 0.28)];
        let sparks = [0.07, 0.16, 0.21, 0.33].map(|delay| voice(Noise, [4600.0, 3800.0], 0.12, 0.025).after(delay));
        flame.into_iter().chain(sparks).collect()
    });

    /// A guard knocked out from behind.
    pub const TAKEDOWN: Self = Self::new(|_| {
        let thump = [voice(Sine, [150.0, 50.0], 0.45, 0.2), voice(Noise, [380.0, 140.0], 0.55, 0.14)];
        thump.into_iter().chain(chimes(&[12, 19], 0.09, 0.055, 0.7).map(|v| v.after(v.delay + 0.14))).collect()
    })
    .in_tune();

    /// A crossbow being wound.
    pub const ARCHER_WARNING: Self = Self::new(|_| {
        let string = voice(Triangle, [170.0, 520.0], 0.1, 0.08).swelling(WINDING);
        ratchet(10, WINDING, [1300.0, 3600.0], 0.36).chain([string]).collect()
    })
    .captioned("Crossbow is wound");

    /// A crossbow loosed.
    pub const TWANG: Self = Self::new(|_| {
        vec![
            voice(Noise, [2600.0, 1500.0], 0.4, 0.035),
            voice(Pluck, [190.0, 165.0], 0.35, 0.5),
            voice(Triangle, [515.0, 345.0], 0.12, 0.2),
            voice(Noise, [4800.0, 1800.0], 0.2, 0.24).swelling(0.03),
        ]
    });
}

fn rising(voice: Voice) -> Voice {
    voice.swelling(WIND_UP)
}
