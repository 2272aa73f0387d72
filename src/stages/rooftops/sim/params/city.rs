//! The settings of the districts, their threats and the pickups.

use super::stretches::chance;
use crate::sim::settings::Setting;
use crate::stages::rooftops::sim::level::{DISTRICTS, District, OBSTACLES, Obstacle, Prize};
use serde::Serialize;

/// The choice of district: every one in turn, or one of the table's.
const CHOICES: [&str; DISTRICTS.len() + 1] = {
    let (mut names, mut place) = (["all"; _], 0);
    while place < DISTRICTS.len() {
        names[place + 1] = DISTRICTS[place].name;
        place += 1;
    }
    names
};

/// The districts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct City {
    district: usize,
    pub length: u32,
    pub own_threats: f32,
    pub awnings: f32,
    pub narrows: f32,
    pub rides: f32,
}

/// Each obstacle's odds among its district's own, in the order of their table.
pub type Threats = [usize; OBSTACLES.len()];

/// The pearls and the pickups.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pickups {
    pub every: u32,
    pub pearls: f32,
    /// In the order of [`Prize::PICKUPS`].
    pub odds: [usize; 4],
}

impl Default for City {
    fn default() -> Self {
        Self { district: 0, length: 60, own_threats: 1.0, awnings: 0.6, narrows: 0.7, rides: 0.35 }
    }
}

impl Default for Pickups {
    fn default() -> Self {
        Self { every: 48, pearls: 0.6, odds: [3, 1, 2, 8] }
    }
}

impl City {
    /// The district that the whole run is in, if one has been chosen.
    pub fn only(self) -> Option<District> {
        self.district.checked_sub(1).map(|place| DISTRICTS[place].district)
    }

    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::choice("district", &mut self.district, &CHOICES).help("Every district in turn, or only one."),
            Setting::whole("length", &mut self.length, 30..=200).unit("rows").help("How long each district is."),
            chance("ownThreats", &mut self.own_threats).label("Local threats").help(
                "The share of obstacles that are a district's own, where the run is hardest; half that at first.",
            ),
            chance("awnings", &mut self.awnings)
                .help("The chance of an awning in each bar of the Market. Other districts have fewer."),
            chance("narrows", &mut self.narrows).help("The chance that a lane of the Ridgeway ends, on each beat."),
            chance("rides", &mut self.rides)
                .help("The chance of a wall run or a zip line on each beat that has room for one."),
        ]
    }
}

/// A setting for each obstacle that some district has as its own.
pub(super) fn threat_settings(threats: &mut Threats) -> Vec<Setting<'_>> {
    let is_local = |obstacle: Obstacle| {
        DISTRICTS.iter().any(|row| row.threats.contains(&obstacle) || row.line.obstacle == obstacle)
    };
    let local = OBSTACLES.iter().zip(threats).filter(|(row, _)| is_local(row.obstacle));
    let help = "Its odds among a district's own. At 0 it comes only in set pieces.";
    local.map(|(row, odds)| Setting::whole(row.name, odds, 0..=9).unit("parts").help(help)).collect()
}

impl Pickups {
    pub(super) fn settings(&mut self) -> Vec<Setting<'_>> {
        let mut settings = vec![
            Setting::whole("every", &mut self.every, 8..=400)
                .label("Between pickups")
                .unit("rows")
                .help("The mean distance from one pickup to the next."),
            chance("pearls", &mut self.pearls).help("The chance of a pearl on each row of a high road."),
        ];
        let odds = Prize::PICKUPS.into_iter().zip(&mut self.odds);
        settings.extend(odds.map(|(prize, odds)| {
            Setting::whole(prize.name(), odds, 0..=9).unit("parts").help("Its odds among the pickups.")
        }));
        settings
    }
}
