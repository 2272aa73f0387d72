//! How each country looks: its weather, its land and its water.

use crate::frame::{Atmosphere, Rgb};
use crate::math::{Seed, smoothstep};
use crate::stages::river::sim::course::{Channel, Country};
use crate::view::weather::Climate;
use glam::{Vec3, vec3};

/// Its weather, for a seed.
pub fn climate(country: Country, seed: Seed) -> Climate {
    let climates: &[Climate] = match country {
        Country::Spate => &[Climate::RAIN, Climate::FAIR],
        Country::Drought => &[Climate::WIND, Climate::FAIR],
        Country::Ice => &[Climate::SNOW],
        Country::Fen => &[Climate::MIST, Climate::FAIR],
    };
    seed.stream("river weather", 0).pick(climates)
}

/// What the colours of its land are multiplied by.
pub fn tint(country: Country) -> fn(Vec3) -> Vec3 {
    match country {
        Country::Spate => |_| vec3(0.9, 1.0, 1.0),
        Country::Drought => |_| vec3(1.32, 1.08, 0.8),
        Country::Ice => |_| vec3(0.92, 0.95, 1.15),
        Country::Fen => |_| vec3(0.85, 1.05, 0.75),
    }
}

/// The colours of the shallows and the depths: of thin water over gravel, of a deep reach, and of snowmelt in a gorge.
const THIN: [u32; 2] = [0xC8D890, 0x58B898];
const DEEP: [u32; 2] = [0x3C88B8, 0x142C68];
const MELT: [u32; 2] = [0x90F0E8, 0x28B4C4];

/// An atmosphere with its water, as that is in a `channel`.
pub fn watered(country: Country, channel: Channel, atmosphere: Atmosphere) -> Atmosphere {
    let (stain, share) = [(0x7C8C58, 0.3), (0x60D0C0, 0.15), (0x4884D0, 0.4), (0x2C6C38, 0.4)][country as usize];
    let looks = [
        (THIN, smoothstep(2.6, 1.4, channel.depth)),
        (DEEP, smoothstep(3.6, 5.2, channel.depth)),
        (MELT, smoothstep(0.5, 1.0, channel.walls)),
    ];
    let mixed = |i: usize| {
        looks.iter().fold(atmosphere.water[i], |own, (look, share)| own.mix(Rgb::hex(look[i]), 0.85 * share))
    };
    let [shallows, depths] = [0, 1].map(mixed);
    let dark = Rgb::from_linear(0.25 * Rgb::hex(stain).linear());
    Atmosphere { water: [shallows.mix(Rgb::hex(stain), share), depths.mix(dark, share)], ..atmosphere }
}

/// What the player is told of it, on leaving the estuary.
pub fn title(country: Country) -> &'static str {
    ["A River in Spate", "A River in Drought", "A River in Ice", "A River through Fens"][country as usize]
}
