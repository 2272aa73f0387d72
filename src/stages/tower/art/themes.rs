//! What each theme is made of and furnished with.

use super::architecture::{self, Architecture};
use super::furniture::{self, armoury, kitchen, library, observatory};
use super::{Theme, lamps};
use crate::art::{Builder, Paint, Pattern};
use glam::{Vec3, vec3};

/// Builds a thing that stands against a wall, with the origin at the wall's foot and z out of it.
pub type Furnishing = fn(&mut Builder);

/// One theme's architecture, materials and furniture.
pub struct Style {
    pub architecture: Architecture,
    pub wall: Paint,
    /// The wall below the sills.
    pub dado: Paint,
    pub floor: Paint,
    /// Down the middle of the corridor, and along its two edges.
    pub runner: [Paint; 2],
    /// Whether the floor is set with stars.
    pub is_inlaid: bool,
    pub cloth: Paint,
    /// The lamp that hangs on a pier, built about its own flame.
    pub lamp: Furnishing,
    /// The linear light of that lamp.
    pub lamplight: Vec3,
    /// The theme's own source of light, 3.2 m wide.
    pub showpiece: Furnishing,
    /// 3.2 m wide.
    pub wide: [Furnishing; 2],
    /// 1.5 m wide.
    pub narrow: [Furnishing; 4],
    /// 0.7 m wide.
    pub small: [Furnishing; 3],
    /// 1.5 m wide, flat and off the floor.
    pub hanging: Furnishing,
    /// What stands on a back room's table, about the middle of its top.
    pub still_life: Furnishing,
}

impl Theme {
    pub(super) fn style(self) -> &'static Style {
        match self {
            Self::Library => &LIBRARY,
            Self::Armoury => &ARMOURY,
            Self::Kitchen => &KITCHEN,
            Self::Observatory => &OBSERVATORY,
        }
    }
}

const LIBRARY: Style = Style {
    architecture: architecture::GOTHIC,
    wall: Paint::hex(0x8CA094).with(Pattern::Plaster),
    dado: Paint::hex(0x7C543C).with(Pattern::Planks),
    floor: Paint::hex(0x84624C).with(Pattern::Planks),
    runner: [Paint::hex(0x2E5854), Paint::hex(0x988460)],
    is_inlaid: false,
    cloth: Paint::hex(0x3C846C),
    lamp: lamps::candelabrum,
    lamplight: vec3(3.3, 2.5, 0.6),
    showpiece: library::fireside,
    wide: [library::stacks, library::gallery],
    narrow: [library::bookcase, library::lectern, library::pigeonholes, library::bookcase],
    small: [library::bust, library::piles, furniture::fern],
    hanging: library::painting,
    still_life: library::reading,
};

const ARMOURY: Style = Style {
    architecture: architecture::FORTRESS,
    wall: Paint::hex(0x9090AC).with(Pattern::Ashlar),
    dado: Paint::hex(0x6C6C88).with(Pattern::Ashlar),
    floor: Paint::hex(0x74748C).with(Pattern::Flags),
    runner: [Paint::hex(0x64647C).with(Pattern::Weave), Paint::hex(0x4C4C64)],
    is_inlaid: false,
    cloth: Paint::hex(0x3C64B4),
    lamp: lamps::torch,
    lamplight: vec3(4.6, 1.15, 0.3),
    showpiece: armoury::forge,
    wide: [armoury::arsenal, armoury::honours],
    narrow: [armoury::spears, armoury::knight, armoury::butt, armoury::swords],
    small: [armoury::suit, armoury::quiver, furniture::barrel],
    hanging: armoury::trophy,
    still_life: armoury::helmets,
};

const KITCHEN: Style = Style {
    architecture: architecture::TIMBERED,
    wall: Paint::hex(0xC4B49C).with(Pattern::Plaster),
    dado: Paint::hex(0x8CA0B0).with(Pattern::Diamonds),
    floor: Paint::hex(0x886458).with(Pattern::Weave),
    runner: [Paint::hex(0x7C7470).with(Pattern::Diamonds), Paint::hex(0x544444)],
    is_inlaid: false,
    cloth: Paint::hex(0x6C94A8),
    lamp: lamps::hanging_lantern,
    lamplight: vec3(4.2, 1.9, 0.3),
    showpiece: kitchen::hearth,
    wide: [kitchen::counter, kitchen::cellar],
    narrow: [kitchen::dresser, kitchen::larder, kitchen::casks, kitchen::scullery],
    small: [furniture::barrel, kitchen::sacks, kitchen::churn],
    hanging: kitchen::pans,
    still_life: kitchen::supper,
};

const OBSERVATORY: Style = Style {
    architecture: architecture::CELESTIAL,
    wall: Paint::hex(0x7078B8).with(Pattern::Ashlar),
    dado: Paint::hex(0x54508C).with(Pattern::Scales),
    floor: Paint::hex(0x605C88).with(Pattern::Flags),
    runner: [Paint::hex(0x404880), Paint::hex(0x908478)],
    is_inlaid: true,
    cloth: Paint::hex(0x7C54AC),
    lamp: lamps::orb,
    lamplight: vec3(3.0, 2.2, 2.4),
    showpiece: observatory::orrery,
    wide: [observatory::sky_map, observatory::phases],
    narrow: [observatory::telescope, observatory::cabinet, observatory::clock, library::pigeonholes],
    small: [observatory::globe, observatory::armillary, observatory::hourglass],
    hanging: observatory::chart,
    still_life: observatory::instruments,
};
