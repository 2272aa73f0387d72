//! How each country looks: its weather, its land and its water.

use crate::frame::{Atmosphere, Rgb};
use crate::math::Seed;
use crate::stages::river::sim::course::Country;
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

/// An atmosphere with its water.
pub fn watered(country: Country, atmosphere: Atmosphere) -> Atmosphere {
    let (stain, share) = [(0x7C8C58, 0.3), (0x60D0C0, 0.15), (0x4884D0, 0.4), (0x2C6C38, 0.4)][country as usize];
    let [shallows, depths] = atmosphere.water;
    let dark = Rgb::from_linear(0.25 * Rgb::hex(stain).linear());
    Atmosphere { water: [shallows.mix(Rgb::hex(stain), share), depths.mix(dark, share)], ..atmosphere }
}

/// What the player is told of it, on leaving the estuary.
pub fn title(country: Country) -> &'static str {
    ["A River in Spate", "A River in Drought", "A River in Ice", "A River through Fens"][country as usize]
}
