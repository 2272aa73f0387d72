//! The table of districts. Each has a rule of its own, and obstacles of its own.

use super::Answer;
use super::Obstacle::{self, *};
use crate::sim::assert_in_enum_order;
use crate::stages::rooftops::sim::tuning::TOP_LEVEL;
use serde::{Serialize, Serializer};

/// A part of the city.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum District {
    /// Streets cut across every lane, and roofs give way.
    Tileworks,
    /// Awnings throw the runner up to the high roofs.
    Market,
    /// The lanes narrow to one and part again, with walls to run along.
    Ridgeway,
    /// Under fire from the tower, and barred by portcullises.
    Ramparts,
    /// The roofs fall in behind the runner.
    Tinderbox,
    /// A slide down a flooded channel, at full rush.
    Aqueduct,
    /// Indoors, where cloth is drawn across every lane.
    WeaversHall,
    /// Indoors, where bells leave one lane open.
    BellLoft,
    /// Indoors, and so dark that nothing shows sooner than a tell does.
    Library,
}

/// A line of one obstacle across the lanes, which comes on a beat.
#[derive(Clone, Copy)]
pub struct Line {
    /// What it is made of.
    pub obstacle: Obstacle,
    /// The chance of one on each beat.
    pub chance: f32,
}

/// All that the rules know of a district.
pub struct DistrictRow {
    /// Which it is.
    pub district: District,
    /// What the contents and the settings call it.
    pub name: &'static str,
    /// The obstacles that take the place of the usual ones here.
    pub threats: &'static [Obstacle],
    /// What is laid across it. One that must be gone round leaves every third lane open.
    pub line: Line,
    /// What is also laid across it, more and more as the run grows hard. It moves, and no lane is spared.
    pub late: Obstacle,
    /// The highest level of its roofs.
    pub top: u8,
    /// Whether its lanes all keep one level, outside set pieces.
    pub is_flat: bool,
    /// Whether it has a roof over it.
    pub is_indoors: bool,
    /// Whether a run may begin in it.
    pub is_gentle: bool,
}

const OPEN: DistrictRow = DistrictRow {
    district: District::Tileworks,
    name: "tileworks",
    threats: &[LooseTiles, LooseTiles, Flue],
    line: Line { obstacle: Gap, chance: 0.18 },
    late: LooseTiles,
    top: TOP_LEVEL,
    is_flat: false,
    is_indoors: false,
    is_gentle: false,
};
const HALL: DistrictRow = DistrictRow { late: Portcullis, top: 1, is_indoors: true, ..OPEN };

const fn line(obstacle: Obstacle, chance: f32) -> Line {
    Line { obstacle, chance }
}

/// A row for each district, in the order of [`District`].
#[rustfmt::skip]
pub const DISTRICTS: &[DistrictRow] = {
    use District::*;
    &[
        DistrictRow { line: line(Gap, 0.35), is_gentle: true, ..OPEN },
        DistrictRow { district: Market, name: "market", threats: &[Barrel, Crate], late: Barrel, is_gentle: true, ..OPEN },
        DistrictRow { district: Ridgeway, name: "ridgeway", threats: &[Shutters, Flue], late: Ember, is_flat: true, is_gentle: true, ..OPEN },
        DistrictRow { district: Ramparts, name: "ramparts", threats: &[Ember], line: line(Portcullis, 0.4), late: Ember, ..OPEN },
        DistrictRow { district: Tinderbox, name: "tinderbox", threats: &[LooseTiles, Shutters, Washing], late: Ember, ..OPEN },
        DistrictRow { district: Aqueduct, name: "aqueduct", threats: &[Barrel, Shutters], late: Barrel, is_flat: true, ..OPEN },
        DistrictRow { district: WeaversHall, name: "weavers-hall", threats: &[Crate, Washing], line: line(Washing, 0.35), ..HALL },
        DistrictRow { district: BellLoft, name: "bell-loft", threats: &[Gap, Bell], line: line(Bell, 0.5), late: LooseTiles, is_flat: true, ..HALL },
        DistrictRow { district: Library, name: "library", threats: &[Crate, Flue], line: line(Crate, 0.15), ..HALL },
    ]
};

assert_in_enum_order!(DISTRICTS, district);

impl District {
    /// Its row of the table.
    pub const fn row(self) -> &'static DistrictRow {
        &DISTRICTS[self as usize]
    }

    /// Whether an obstacle asks anything of a runner here. In the aqueduct they are sliding already.
    pub fn has_use_for(self, obstacle: Obstacle) -> bool {
        self != Self::Aqueduct || obstacle.answer() != Answer::Slide
    }
}

impl Serialize for District {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.row().name)
    }
}
