//! What each theme is made of and furnished with.

use super::architecture::{self, Architecture};
use super::furniture::{self, armoury, barracks, bathhouse, belfry, gallery, kitchen, library, observatory};
use super::lamps;
use crate::art::{Builder, Paint, Pattern};
use crate::stages::tower::sim::storey::Theme;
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
    pub carpet: Paint,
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
            Self::Belfry => &BELFRY,
            Self::Bathhouse => &BATHHOUSE,
            Self::Barracks => &BARRACKS,
            Self::Gallery => &GALLERY,
            Self::Cloister => &CLOISTER,
        }
    }
}

const LIBRARY: Style = Style {
    architecture: architecture::GOTHIC,
    wall: Paint::hex(0x8CA094).with(Pattern::Plaster),
    dado: Paint::hex(0x7C543C).with(Pattern::Planks),
    floor: Paint::hex(0x7C8480).with(Pattern::Flags),
    carpet: Paint::hex(0x2E6858),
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
    carpet: Paint::hex(0x3C5088),
    is_inlaid: false,
    cloth: Paint::hex(0x3C64B4),
    lamp: lamps::caged,
    lamplight: vec3(4.6, 1.7, 0.4),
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
    floor: Paint::hex(0x7C7470).with(Pattern::Diamonds),
    carpet: Paint::hex(0x6C4458),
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
    carpet: Paint::hex(0x484898),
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

const BELFRY: Style = Style {
    architecture: architecture::TRESTLED,
    wall: Paint::hex(0x8C8478).with(Pattern::Ashlar),
    dado: Paint::hex(0x6C5840).with(Pattern::Planks),
    floor: Paint::hex(0x787470).with(Pattern::Flags),
    carpet: Paint::hex(0x585038),
    is_inlaid: false,
    cloth: Paint::hex(0xA88C48),
    lamp: lamps::hanging_lantern,
    lamplight: vec3(4.0, 2.2, 0.5),
    showpiece: belfry::great_bell,
    wide: [belfry::peal, belfry::works],
    narrow: [belfry::ropes, observatory::clock, belfry::ropes, kitchen::casks],
    small: [furniture::barrel, kitchen::sacks, observatory::hourglass],
    hanging: belfry::ropes,
    still_life: observatory::instruments,
};

const BATHHOUSE: Style = Style {
    architecture: architecture::MOORISH,
    wall: Paint::hex(0x98BCB8).with(Pattern::Diamonds),
    dado: Paint::hex(0x3C7C94).with(Pattern::Scales),
    floor: Paint::hex(0x6C9498).with(Pattern::Diamonds),
    carpet: Paint::hex(0x385878),
    is_inlaid: false,
    cloth: Paint::hex(0xC8D0C0),
    lamp: lamps::orb,
    lamplight: vec3(3.6, 2.5, 0.9),
    showpiece: bathhouse::boiler,
    wide: [bathhouse::bath, bathhouse::bath],
    narrow: [bathhouse::towels, bathhouse::washstand, kitchen::scullery, bathhouse::washstand],
    small: [furniture::fern, library::bust, furniture::barrel],
    hanging: bathhouse::towels,
    still_life: kitchen::supper,
};

const BARRACKS: Style = Style {
    architecture: architecture::CASEMATE,
    wall: Paint::hex(0x988C7C).with(Pattern::Plaster),
    dado: Paint::hex(0x6C4C44).with(Pattern::Ashlar),
    floor: Paint::hex(0x746C68).with(Pattern::Flags),
    carpet: Paint::hex(0x4C5C3C),
    is_inlaid: false,
    cloth: Paint::hex(0x5C7048),
    lamp: lamps::torch,
    lamplight: vec3(4.4, 1.8, 0.35),
    showpiece: barracks::stove,
    wide: [barracks::bunks, barracks::bunks],
    narrow: [barracks::cloaks, armoury::spears, barracks::cloaks, armoury::butt],
    small: [barracks::chest, furniture::barrel, barracks::chest],
    hanging: barracks::cloaks,
    still_life: armoury::helmets,
};

const GALLERY: Style = Style {
    architecture: architecture::CLASSICAL,
    wall: Paint::hex(0x8C6490).with(Pattern::Plaster),
    dado: Paint::hex(0xB0A4A0),
    floor: Paint::hex(0x847C90).with(Pattern::Flags),
    carpet: Paint::hex(0x58386C),
    is_inlaid: false,
    cloth: Paint::hex(0xB89458),
    lamp: lamps::candelabrum,
    lamplight: vec3(2.8, 2.1, 1.0),
    showpiece: gallery::masterpiece,
    wide: [gallery::exhibit, gallery::masterpiece],
    narrow: [gallery::statue, library::painting, gallery::statue, gallery::statue],
    small: [gallery::statue, library::bust, gallery::statue],
    hanging: library::painting,
    still_life: library::reading,
};

const CLOISTER: Style = Style {
    architecture: architecture::ROMANESQUE,
    wall: Paint::hex(0xA8B4B0).with(Pattern::Ashlar),
    dado: Paint::hex(0x6C9470).with(Pattern::Leaves),
    floor: Paint::hex(0x8CA098).with(Pattern::Flags),
    carpet: Paint::hex(0x407058),
    is_inlaid: false,
    cloth: Paint::hex(0x48A8A0),
    lamp: lamps::orb,
    lamplight: vec3(2.2, 2.6, 1.6),
    showpiece: bathhouse::bath,
    wide: [bathhouse::bath, gallery::exhibit],
    narrow: [gallery::statue, furniture::fern, library::lectern, furniture::fern],
    small: [furniture::fern, furniture::fern, library::bust],
    hanging: library::painting,
    still_life: library::reading,
};
