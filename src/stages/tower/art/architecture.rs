//! How each theme is built: the shapes of its piers, arches and windows.

use super::CEILING;
use super::paints::*;
use crate::art::forms::Tier;
use crate::art::{Paint, Pattern};

/// The height of the dado and of windows' sills.
pub const SILL: f32 = 0.8;

/// One manner of building. An outline is the `[x, y]` of the right half of an opening, from the bottom up.
#[derive(Clone, Copy)]
pub struct Architecture {
    /// Metres from the middle of a pier's shaft to its side.
    pub girth: f32,
    /// How many sides a pier has.
    pub sides: u8,
    /// A pier from the floor up, where its shaft has a radius of 1.
    pub pier: &'static [Tier],
    /// The outline of the arch from one pier to the next.
    pub arch: &'static [[f32; 2]],
    /// The edges of arches, doors and windows.
    pub frame: Paint,
    /// The wall over an arch.
    pub spandrel: Paint,
    /// A window's outline, from its sill.
    pub window: &'static [[f32; 2]],
    /// Metres between a window's upright bars, and between its level ones.
    pub panes: [f32; 2],
}

const MAHOGANY: Paint = Paint::hex(0x70402C);
const GRANITE: Paint = Paint::hex(0x787890).with(Pattern::Ashlar);
const TAR: Paint = Paint::hex(0x5C4438);
const FOOTING: Paint = Paint::hex(0x8C8488).with(Pattern::Ashlar);
const MARBLE: Paint = Paint::hex(0x9490B8);

/// Slender shafts of dark wood, under pointed arches.
pub const GOTHIC: Architecture = Architecture {
    girth: 0.18,
    sides: 6,
    pier: &[
        (1.5, 0.0, MAHOGANY),
        (1.0, 0.9, MAHOGANY),
        (1.0, 1.5, BRASS),
        (1.6, 1.7, MAHOGANY),
        (1.0, CEILING, MAHOGANY),
    ],
    arch: &[[1.8, 1.7], [1.68, 2.2], [1.3, 2.7], [0.7, 3.1], [0.0, 3.35]],
    frame: MAHOGANY,
    spandrel: Paint::hex(0x38685C),
    window: &[[0.85, SILL], [0.85, 1.9], [0.72, 2.35], [0.42, 2.72], [0.0, 3.0]],
    panes: [0.42, 1.1],
};

/// Battered blocks bound with iron, corbelled lintels, and barred embrasures.
pub const FORTRESS: Architecture = Architecture {
    girth: 0.4,
    sides: 4,
    pier: &[
        (1.4, 0.0, GRANITE),
        (1.0, 1.0, IRON),
        (1.0, 1.2, GRANITE),
        (1.0, 2.5, IRON),
        (1.4, 2.8, GRANITE),
        (1.4, CEILING, GRANITE),
    ],
    arch: &[[1.62, 1.9], [1.38, 2.2], [1.36, 2.5], [1.05, 2.8], [0.0, 2.82]],
    frame: Paint::hex(0x64647C),
    spandrel: GRANITE,
    window: &[[0.8, SILL], [1.1, 1.1], [1.1, 2.2], [0.8, 2.5], [0.0, 2.5]],
    panes: [0.26, 0.85],
};

/// Tarred posts and braces on stone footings, against whitewash.
pub const TIMBERED: Architecture = Architecture {
    girth: 0.2,
    sides: 4,
    pier: &[(1.6, 0.0, FOOTING), (1.6, SILL, FOOTING), (1.0, SILL, TAR), (1.0, 2.0, TAR), (1.0, CEILING, TAR)],
    arch: &[[1.85, 1.65], [0.85, 2.75], [0.0, 2.76]],
    frame: TAR,
    spandrel: Paint::hex(0xB4A48C).with(Pattern::Plaster),
    window: &[[1.05, SILL], [1.05, 2.1], [0.0, 2.3]],
    panes: [0.52, 0.5],
};

/// Marble columns with gilt capitals, lobed arches, and round windows.
pub const CELESTIAL: Architecture = Architecture {
    girth: 0.26,
    sides: 8,
    pier: &[(1.5, 0.0, BRASS), (1.0, 0.3, MARBLE), (0.85, 2.45, BRASS), (1.6, 2.8, INK), (1.6, CEILING, INK)],
    arch: &[[1.78, 1.9], [1.7, 2.3], [1.3, 2.42], [1.2, 2.8], [0.7, 2.88], [0.45, 3.15], [0.0, 3.3]],
    frame: Paint::hex(0xB8A078),
    spandrel: INK,
    window: &[[0.3, SILL], [0.8, 1.08], [1.08, 1.58], [1.08, 2.12], [0.8, 2.62], [0.3, 2.9], [0.0, 2.9]],
    panes: [2.0, 1.05],
};

const OLD_OAK: Paint = Paint::hex(0x8C6C4C);
const GLAZE: Paint = Paint::hex(0x78A8A8).with(Pattern::Diamonds);
const BRICK: Paint = Paint::hex(0x8C5C50).with(Pattern::Ashlar);
const IVORY: Paint = Paint::hex(0x948890);

/// A bell frame: great posts with long braces, and louvres.
pub const TRESTLED: Architecture = Architecture {
    girth: 0.3,
    sides: 4,
    pier: &[(1.0, 0.0, OLD_OAK), (1.0, 1.1, IRON), (1.0, 1.25, OLD_OAK), (1.0, 2.6, IRON), (1.0, CEILING, OLD_OAK)],
    arch: &[[1.75, 0.9], [0.0, 3.5]],
    frame: OLD_OAK,
    spandrel: Paint::hex(0x50402C).with(Pattern::Planks),
    window: &[[0.7, SILL], [0.7, 2.3], [0.0, 3.0]],
    panes: [2.0, 0.22],
};

/// Glazed columns under horseshoe arches, and keyhole lattices.
pub const MOORISH: Architecture = Architecture {
    girth: 0.2,
    sides: 8,
    pier: &[(1.7, 0.0, GLAZE), (1.0, 0.4, GLAZE), (1.0, 1.4, COPPER), (1.75, 1.7, GLAZE), (1.75, CEILING, GLAZE)],
    arch: &[[1.5, 1.7], [1.74, 2.15], [1.62, 2.65], [1.1, 3.05], [0.35, 3.2], [0.0, 3.45]],
    frame: Paint::hex(0xD0D8C8),
    spandrel: Paint::hex(0x2C6C7C).with(Pattern::Scales),
    window: &[[0.5, SILL], [0.5, 1.7], [0.85, 2.05], [0.7, 2.55], [0.0, 3.0]],
    panes: [0.2, 0.2],
};

/// Squat brick piers under a low vault, and slits.
pub const CASEMATE: Architecture = Architecture {
    girth: 0.45,
    sides: 4,
    pier: &[(1.0, 0.0, BRICK), (1.0, 1.5, FOOTING), (1.2, 1.7, BRICK), (1.2, CEILING, BRICK)],
    arch: &[[1.55, 1.7], [1.25, 2.25], [0.7, 2.55], [0.0, 2.65]],
    frame: FOOTING,
    spandrel: BRICK,
    window: &[[0.28, SILL], [0.28, 2.2], [0.0, 2.4]],
    panes: [2.0, 0.8],
};

/// Ivory pilasters under a straight gilt cornice, and tall sashes.
pub const CLASSICAL: Architecture = Architecture {
    girth: 0.28,
    sides: 4,
    pier: &[(1.3, 0.0, IVORY), (1.0, 0.25, IVORY), (0.9, 2.75, BRASS), (1.5, 3.05, IVORY), (1.5, CEILING, IVORY)],
    arch: &[[1.72, 2.75], [1.5, 3.05], [0.0, 3.06]],
    frame: Paint::hex(0xB89458),
    spandrel: IVORY,
    window: &[[0.7, SILL], [0.7, 2.85], [0.0, 2.86]],
    panes: [0.35, 0.52],
};

/// Pale shafts under round arches, and wide unglazed openings.
pub const ROMANESQUE: Architecture = Architecture {
    girth: 0.17,
    sides: 8,
    pier: &[(2.0, 0.0, TRIM), (1.0, 0.35, TRIM), (1.0, 1.5, LEAF), (2.2, 1.85, TRIM), (2.2, CEILING, TRIM)],
    arch: &[[1.7, 1.85], [1.52, 2.55], [1.05, 3.1], [0.55, 3.35], [0.0, 3.42]],
    frame: TRIM,
    spandrel: Paint::hex(0x6C9C78).with(Pattern::Leaves),
    window: &[[1.25, SILL], [1.25, 1.9], [0.95, 2.6], [0.5, 2.92], [0.0, 3.0]],
    panes: [2.0, 4.0],
};
