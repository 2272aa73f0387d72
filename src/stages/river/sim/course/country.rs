//! The kinds of country that a river runs through. A seed picks one for the whole course.

use crate::sim::assert_in_enum_order;
use serde::Serialize;

/// A kind of country.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Country {
    /// In flood: a strong current, and standing waves to ride over it.
    Spate,
    /// Low water: a weak current, and gravel bars across it.
    Drought,
    /// Cold that slows a fish's breath, and floes to slide on.
    Ice,
    /// Rich water that feeds a fish, under rafts of weed that hold it back.
    Fen,
}

/// A country's rules.
pub struct CountryRow {
    /// Which it is.
    pub country: Country,
    /// What the contents and `params.country` call it.
    pub name: &'static str,
    /// The share of a channel's usual current.
    pub flow: f32,
    /// The share of the usual rate at which stamina comes back.
    pub recovery: f32,
}

/// A row for each, in the order of [`Country`].
pub const COUNTRIES: [CountryRow; 4] = [
    CountryRow { country: Country::Spate, name: "spate", flow: 1.09, recovery: 1.0 },
    CountryRow { country: Country::Drought, name: "drought", flow: 0.88, recovery: 1.0 },
    CountryRow { country: Country::Ice, name: "ice", flow: 0.95, recovery: 0.8 },
    CountryRow { country: Country::Fen, name: "fen", flow: 0.9, recovery: 1.25 },
];

assert_in_enum_order!(COUNTRIES, country);

impl Country {
    /// Its rules.
    pub fn row(self) -> &'static CountryRow {
        &COUNTRIES[self as usize]
    }
}
