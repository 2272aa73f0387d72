//! The weather of a game, which its seed decides: what it does to the palette, the air and the sound.

use super::Cues;
use crate::audio::sounds::Sound;
use crate::frame::{Atmosphere, Frame, Precipitation, Quality, Rgb, Weather};
use crate::math::{Seed, progress, scatter};
use glam::{FloatExt, IVec2, Vec3};

/// The share of seeds that are fair. The rest are shared evenly.
const FAIR_SHARE: f32 = 0.34;
/// Metres of [`Atmosphere::fog_distance`] that no weather goes below, so that a threat shows before it warns.
const THICKEST: f32 = 105.0;
/// Seconds in which there is at most one stroke of lightning, and from a stroke to its thunder.
const STROKE_GAP: f32 = 7.0;
const THUNDER_LAG: f32 = 0.7;

const RAINDROPS: Precipitation = Precipitation {
    count: 5200,
    space: 24.0,
    speed: [13.0, 1.6],
    flutter: 0.0,
    tumble: 0.0,
    size: [0.008, 0.36],
    colors: [Rgb::hex(0xD8E4FF), Rgb::hex(0xFFFFFF)],
    opacity: 0.7,
};
const FLAKES: Precipitation = Precipitation {
    count: 4200,
    speed: [1.3, 0.5],
    flutter: 0.35,
    tumble: 0.001,
    size: [0.04, 0.04],
    colors: [Rgb::hex(0xFFFFFF); 2],
    opacity: 0.95,
    ..RAINDROPS
};
const LEAVES: Precipitation = Precipitation {
    count: 520,
    speed: [0.8, 2.2],
    flutter: 0.8,
    tumble: 1.1,
    size: [0.045, 0.085],
    colors: [Rgb::hex(0xE88C30), Rgb::hex(0xF8D050)],
    opacity: 1.0,
    ..RAINDROPS
};

/// One kind of weather.
#[derive(Clone, Copy, Debug)]
pub struct Climate {
    /// What it is called.
    pub name: &'static str,
    /// The share by which the sky's colours go toward the `cast`, and by which the key light gives way to the fill.
    overcast: f32,
    /// The sky's hue, and its brightness against the hour's own, where half grey is the same.
    cast: Rgb,
    /// Added to the hour's cloud cover.
    clouds: f32,
    /// The factor on how far one can see.
    clearness: f32,
    /// Metres of mist on the ground.
    mist: f32,
    has_lightning: bool,
    weather: Weather,
}

impl Climate {
    /// The hour as its palette has it.
    pub const FAIR: Self = Self {
        name: "fair",
        overcast: 0.0,
        cast: Rgb::hex(0x808080),
        clouds: 0.0,
        clearness: 1.0,
        mist: 0.0,
        has_lightning: false,
        weather: Weather::BREEZE,
    };
    /// Still, pale air, thickest near the ground.
    pub const MIST: Self = Self {
        name: "mist",
        overcast: 0.45,
        cast: Rgb::hex(0x949490),
        clouds: -0.2,
        clearness: 0.42,
        mist: 12.0,
        weather: Weather { wind: 0.3, ..Weather::BREEZE },
        ..Self::FAIR
    };
    /// A low sky, wet stone and rings on the water.
    pub const RAIN: Self = Self {
        name: "rain",
        overcast: 0.66,
        cast: Rgb::hex(0x587088),
        clouds: 0.42,
        clearness: 0.7,
        weather: Weather { wind: 1.4, rain: 1.0, precipitation: Some(RAINDROPS), ..Weather::BREEZE },
        ..Self::FAIR
    };
    /// Clear, golden air, full of leaves.
    pub const WIND: Self = Self {
        name: "wind",
        overcast: 0.12,
        cast: Rgb::hex(0x9C8050),
        clouds: 0.04,
        clearness: 1.25,
        weather: Weather { wind: 2.6, precipitation: Some(LEAVES), ..Weather::BREEZE },
        ..Self::FAIR
    };
    /// Cold light, and snow on whatever faces up.
    pub const SNOW: Self = Self {
        name: "snow",
        overcast: 0.5,
        cast: Rgb::hex(0x7888A8),
        clouds: 0.16,
        clearness: 0.7,
        weather: Weather { wind: 0.7, snow: 0.92, precipitation: Some(FLAKES), ..Weather::BREEZE },
        ..Self::FAIR
    };
    /// Driving rain, with lightning and thunder.
    pub const STORM: Self = Self {
        name: "storm",
        cast: Rgb::hex(0x588090),
        has_lightning: true,
        weather: Weather { wind: 3.0, ..Self::RAIN.weather },
        ..Self::RAIN
    };

    /// The weather of a `stage` for a seed: fair, or one of the `others`.
    pub fn of(seed: Seed, stage: &str, others: &[Self]) -> Self {
        let mut random = seed.stream(stage, -1);
        if random.chance(FAIR_SHARE) { Self::FAIR } else { random.pick(others) }
    }

    /// Changes a frame whose time is set, and whose ground is at about a `level`.
    pub fn show(&self, level: f32, frame: &mut Frame) {
        let (air, share) = (frame.atmosphere, self.overcast);
        let dulled = |color: Rgb| color.mix(Rgb(2.0 * self.cast.0 * color.0.dot(Vec3::splat(0.34))), share);
        let horizon = dulled(air.horizon);
        frame.atmosphere = Atmosphere {
            zenith: dulled(air.zenith).mix(horizon, 0.25 * share),
            mid_sky: dulled(air.mid_sky),
            horizon,
            key: dulled(air.key).mix(air.key, 0.4),
            key_strength: air.key_strength * (1.0 - 0.85 * share),
            sky_fill: dulled(air.sky_fill).mix(air.sky_fill, 0.5),
            fill_strength: air.fill_strength * (1.0 + 0.6 * share),
            near_fog: dulled(air.near_fog).mix(horizon, 0.045 * self.mist),
            fog_distance: (air.fog_distance * self.clearness).max(THICKEST.min(air.fog_distance)),
            mist: if self.mist > 0.0 { [level + self.mist, level - 0.4 * self.mist] } else { air.mist },
            cloud_cover: air.cloud_cover + self.clouds,
            water: air.water.map(|color| color.mix(dulled(color), 0.6)),
            ..air
        };
        frame.atmosphere.grade.shafts *= (1.0 + 0.015 * self.mist) * progress(0.5, 0.1, self.clouds);
        let thinned = |falling: Precipitation| {
            let count = falling.count / [8, 2, 1][frame.quality as usize];
            Precipitation { count: if frame.quality == Quality::Low { count.min(400) } else { count }, ..falling }
        };
        let since = self.since_stroke(frame.time);
        // Two pulses, which is within the three a second that are safe for anyone.
        let flash = progress(0.14, 0.0, since).max(0.7 * progress(0.5, 0.22, since) * f32::from(since > 0.22));
        frame.weather = Weather { flash, precipitation: self.weather.precipitation.map(thinned), ..self.weather };
    }

    /// Adds its sounds to the cues of an update that has brought the clock on by some `seconds`, to a `time`.
    pub fn heard(&self, time: f32, seconds: f32, mut cues: Cues) -> Cues {
        cues.wind = (cues.wind * 1.0.lerp(self.weather.wind, 0.45)).min(1.3);
        cues.rain = self.weather.rain;
        if (THUNDER_LAG..THUNDER_LAG + seconds).contains(&self.since_stroke(time)) {
            cues.voices.extend(Sound::THUNDER.voices(1.0, 0.0));
        }
        cues
    }

    /// Seconds since the lightning struck, if that was lately.
    fn since_stroke(&self, time: f32) -> f32 {
        let luck = scatter(IVec2::new((time / STROKE_GAP) as i32, 5));
        let since = time % STROKE_GAP - 5.0 * luck;
        if self.has_lightning && luck > 0.25 && since >= 0.0 { since } else { f32::MAX }
    }
}
