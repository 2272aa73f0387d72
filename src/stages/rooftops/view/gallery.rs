//! The rooftops' models in the gallery.

use super::obstacles;
use crate::art::markers;
use crate::art::palette::SUNSET;
use crate::stages::rooftops::art::{Landmark, fixtures, prizes, rides};
use crate::stages::rooftops::sim::level::Prize;
use crate::view::showcase::{Scenery, Showcase};

pub const SHOWCASE: Showcase =
    Showcase { atmosphere: SUNSET, backdrop: |_| Vec::new(), creatures: &[], scenery: SCENERY };

pub const OBSTACLES: Showcase = Showcase { scenery: &obstacles::SCENERY, ..SHOWCASE };

/// Metres from the middle of the track to its edge, which a landmark is built beside.
const EDGE: f32 = 4.0;

const SCENERY: &[Scenery] = &[
    ("drop", markers::droplet),
    ("pearl", |b| prizes::build(b, Prize::Pearl)),
    ("whirlpool", |b| prizes::build(b, Prize::Whirlpool)),
    ("bubble", |b| prizes::build(b, Prize::Bubble)),
    ("surge", |b| prizes::build(b, Prize::Surge)),
    ("wing", |b| prizes::build(b, Prize::Wing)),
    ("hoarding", rides::hoarding),
    ("mast", rides::mast),
    ("awning", rides::awning),
    ("dove", fixtures::dove),
    ("aqueduct", |b| Landmark::Aqueduct.build(b, EDGE)),
    ("basilica", |b| Landmark::Basilica.build(b, EDGE)),
    ("gate", |b| Landmark::Gate.build(b, EDGE)),
    ("windmill", |b| Landmark::Windmill.build(b, EDGE)),
    ("clock", |b| Landmark::Clock.build(b, EDGE)),
];
