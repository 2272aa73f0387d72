//! The tower's models in the gallery: a few bays of each theme, and the pieces that move.

use crate::art::palette::NIGHT;
use crate::art::{Builder, Steps};
use crate::math::Seed;
use crate::stages::tower::art::{Back, Bay, Front, Hand, Plan, Theme, bars, door_leaf, lift_car, skyline};
use crate::view::showcase::{Scenery, Showcase, behind};

pub const SHOWCASE: Showcase =
    Showcase { atmosphere: NIGHT, backdrop: |seed| behind(&skyline(seed), 0.0), creatures: &[], scenery: &SCENERY };

const SCENERY: [Scenery; 7] = [
    ("library", |b| bays(b, Theme::Library, Front::Floor, Back::Doorway)),
    ("armoury", |b| bays(b, Theme::Armoury, Front::Stairs(Hand::Right), Back::Room)),
    ("kitchen", |b| bays(b, Theme::Kitchen, Front::Stairs(Hand::Left), Back::Room)),
    ("observatory", |b| bays(b, Theme::Observatory, Front::Floor, Back::Lift { is_stop: true, is_foot: true })),
    ("tower-door", door_leaf),
    ("lift-car", lift_car),
    ("portcullis", bars),
];

/// Three sealed bays, and one as given.
fn bays(b: &mut Builder, theme: Theme, front: Front, back: Back) {
    let mut bays = [Bay { front: Front::Floor, back: Back::Sealed, is_walled_left: false }; 16];
    bays[3] = Bay { front, back, is_walled_left: true };
    Steps::all(b, |steps| Plan { seed: Seed::from_text("gallery"), number: 2, theme, bays }.build(steps, 1..5));
}
