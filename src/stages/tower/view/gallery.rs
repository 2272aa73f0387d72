//! The tower's models in the gallery: a few bays of each theme, and the pieces that move.

use crate::art::palette::NIGHT;
use crate::art::{Builder, Steps};
use crate::math::Seed;
use crate::stages::tower::art::{Back, Bay, Front, Hand, Plan, bars, chandelier, door_leaf, lift_car, skyline};
use crate::stages::tower::sim::storey::{Fixture, FixtureKind, Theme};
use crate::view::showcase::{Scenery, Showcase, behind};

pub const SHOWCASE: Showcase =
    Showcase { atmosphere: NIGHT, backdrop: |seed| behind(&skyline(seed), 0.0), creatures: &[], scenery: &SCENERY };

const SCENERY: [Scenery; 13] = [
    ("library", |b| bays(b, Theme::Library, Front::Floor, Back::Doorway)),
    ("armoury", |b| bays(b, Theme::Armoury, Front::Stairs(Hand::Right), Back::Room)),
    ("kitchen", |b| bays(b, Theme::Kitchen, Front::Stairs(Hand::Left), Back::Room)),
    ("observatory", |b| bays(b, Theme::Observatory, Front::Floor, Back::Lift { is_stop: true, is_foot: true })),
    ("belfry", |b| bays(b, Theme::Belfry, Front::Floor, Back::Ledge { has_window: true })),
    ("bathhouse", |b| bays(b, Theme::Bathhouse, Front::Floor, Back::Doorway)),
    ("barracks", |b| bays(b, Theme::Barracks, Front::Floor, Back::Room)),
    ("statue-gallery", |b| bays(b, Theme::Gallery, Front::Floor, Back::Sealed)),
    ("cloister", |b| bays(b, Theme::Cloister, Front::Floor, Back::Sealed)),
    ("chandelier", |b| b.at(glam::Vec3::Y, chandelier)),
    ("tower-door", door_leaf),
    ("lift-car", lift_car),
    ("portcullis", bars),
];

/// Three sealed bays, and one as given.
fn bays(b: &mut Builder, theme: Theme, front: Front, back: Back) {
    let mut bays =
        [Bay { front: Front::Floor, back: Back::Sealed, is_walled_left: false, flooring: theme.row().flooring[0] }; 16];
    let fixtures = vec![Fixture::new(FixtureKind::Lamp, 1), Fixture::new(FixtureKind::Nook, 2)];
    bays[3] = Bay { front, back, is_walled_left: true, ..bays[3] };
    let plan = Plan { seed: Seed::from_text("gallery"), number: 2, theme, bays, fixtures };
    Steps::all(b, |steps| plan.build(steps, 1..5));
}
