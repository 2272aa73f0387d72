//! Settings, each described once. Checking `params`, the Workshop's panel and `docs/settings.md` all follow from that.

mod describe;
mod params;
mod read;

pub use describe::{describe, values};
pub use params::{Catalogue, GameParams};
pub use read::{object, refusal, whole, whole_in};

use super::Playlist;
use crate::math::Contour;
use serde::Serialize;
use serde_json::Value;
use std::ops::RangeInclusive;

/// The most numbers in a list of choices.
pub const MOST_CHOICES: usize = 6;

/// The `params` of a stage.
pub trait Tunable: Default {
    /// Its ready-made settings: a JSON list of `{ name, params }`. As text they are far smaller than as code.
    const PRESETS: &str;
    /// How many people may play at once.
    const SEATS: u32 = 1;

    /// Each setting, with the field that it sets.
    fn settings(&mut self) -> Vec<Setting<'_>>;

    /// The defaults, changed as `params` say. An error names the setting and what it allows.
    fn read(params: &Value) -> Result<Self, String> {
        let mut tuned = Self::default();
        read::read("params", &mut tuned.settings(), params)?;
        Ok(tuned)
    }

    /// Corrects settings that are each in range but cannot work together, and says which and why.
    fn mend(&mut self) -> Vec<Correction> {
        Vec::new()
    }

    /// Sets the number of human players, unless the `given` params rule that out.
    fn seat(&mut self, _people: u32, _given: &Value) -> Result<(), String> {
        Ok(())
    }

    /// How many people play.
    fn seated(&self) -> u32 {
        1
    }

    /// The defaults, except that settings which do not affect records keep their values from `self`.
    #[must_use]
    fn standard(&self) -> Self {
        Self::default()
    }

    /// [`Self::PRESETS`], read.
    fn presets() -> Vec<BuiltIn> {
        BuiltIn::list(Self::PRESETS)
    }
}

/// A setting that could not be followed as it was given.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Correction {
    /// Its path in `params`, such as `meander.line.horizontal`.
    pub setting: String,
    /// What was done instead and why, for the player.
    pub why: String,
}

impl Correction {
    /// The correction of the setting at a path.
    pub fn new(setting: &str, why: &str) -> Self {
        Self { setting: setting.to_owned(), why: why.to_owned() }
    }
}

/// A preset that comes with the game.
pub struct BuiltIn {
    /// What it is called.
    pub name: String,
    /// What it changes, as `new Game` takes it.
    pub params: Value,
}

impl BuiltIn {
    fn list(json: &str) -> Vec<Self> {
        let Ok(Value::Array(list)) = serde_json::from_str(json) else { panic!("presets.json is not a list") };
        let read = |mut it: Value| Self { params: it["params"].take(), name: it["name"].as_str().unwrap_or("").into() };
        list.into_iter().map(read).collect()
    }
}

/// One thing that can be set, or a group of them.
pub struct Setting<'a> {
    name: &'static str,
    label: Option<&'static str>,
    unit: &'static str,
    help: &'static str,
    is_idle: bool,
    field: Field<'a>,
}

enum Field<'a> {
    Number(&'a mut f32, RangeInclusive<f32>),
    Whole(&'a mut dyn Count, RangeInclusive<u32>),
    Flag(&'a mut bool),
    Choice(&'a mut dyn Count, &'static [&'static str]),
    Numbers(&'a mut Vec<f32>, RangeInclusive<f32>),
    Curve(&'a mut Contour, RangeInclusive<f32>),
    Names(&'a mut Playlist, Vec<&'static str>),
    Group(Vec<Setting<'a>>),
}

/// A field that a whole number, or the number of a choice, stands for.
pub trait Count {
    /// That number.
    fn get(&self) -> u32;
    /// Sets it from a number that is in its setting's range.
    fn set(&mut self, count: u32);
}

impl Count for u32 {
    fn get(&self) -> u32 {
        *self
    }

    fn set(&mut self, count: u32) {
        *self = count;
    }
}

impl Count for usize {
    fn get(&self) -> u32 {
        *self as u32
    }

    fn set(&mut self, count: u32) {
        *self = count as usize;
    }
}

impl<'a> Setting<'a> {
    /// Any number in a range. A `name` is in camel case, and the panel's label is made from it unless one is given.
    pub fn number(name: &'static str, value: &'a mut f32, range: RangeInclusive<f32>) -> Self {
        Self::of(name, Field::Number(value, range))
    }

    /// A whole number in a range.
    pub fn whole(name: &'static str, value: &'a mut dyn Count, range: RangeInclusive<u32>) -> Self {
        Self::of(name, Field::Whole(value, range))
    }

    /// On or off.
    pub fn flag(name: &'static str, value: &'a mut bool) -> Self {
        Self::of(name, Field::Flag(value))
    }

    /// One of some names.
    pub fn choice(name: &'static str, value: &'a mut dyn Count, choices: &'static [&'static str]) -> Self {
        Self::of(name, Field::Choice(value, choices))
    }

    /// From one to [`MOST_CHOICES`] numbers in a range.
    pub fn numbers(name: &'static str, values: &'a mut Vec<f32>, range: RangeInclusive<f32>) -> Self {
        Self::of(name, Field::Numbers(values, range))
    }

    /// A curve whose heights are in a range.
    pub fn curve(name: &'static str, curve: &'a mut Contour, range: RangeInclusive<f32>) -> Self {
        Self::of(name, Field::Curve(curve, range))
    }

    /// Every stage's `pieces`, given the name of each row of its table.
    pub fn pieces(list: &'a mut Playlist, names: impl IntoIterator<Item = &'static str>) -> Self {
        Self::of("pieces", Field::Names(list, names.into_iter().collect()))
            .label("Only these set pieces")
            .help("Plays just these set pieces, in order, and is won after the last.")
    }

    /// An object in `params`, and a folder in the panel.
    pub fn group(name: &'static str, settings: Vec<Self>) -> Self {
        Self::of(name, Field::Group(settings))
    }

    /// Sets the label in the panel.
    #[must_use]
    pub fn label(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }

    /// Sets the unit.
    #[must_use]
    pub fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// Sets the line of help.
    #[must_use]
    pub fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// Hides the setting from the panel unless `has_effect`.
    #[must_use]
    pub fn only_if(self, has_effect: bool) -> Self {
        Self { is_idle: !has_effect, ..self }
    }

    fn of(name: &'static str, field: Field<'a>) -> Self {
        Self { name, label: None, unit: "", help: "", is_idle: false, field }
    }
}
