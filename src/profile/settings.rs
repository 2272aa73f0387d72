//! The player's options.

use super::Store;
use super::slots::{self, Saved};
use crate::files::migration::Migrations;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// The most bytes of JSON in one setting.
const MAX_BYTES: usize = 8192;

/// The graphics quality level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Quality {
    Auto,
    Low,
    Medium,
    High,
}

/// The reduced-motion option: how much camera shake and speed effect there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Motion {
    System,
    Reduced,
    Full,
}

/// Every option.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Settings {
    /// The volume of everything, from 0 to 1.
    pub master: f64,
    /// The music's share of that.
    pub music: f64,
    /// The effects' share of the master volume.
    pub effects: f64,
    /// The wind's and the water's share of the master volume.
    pub ambience: f64,
    /// Degrees added to the field of view, from -15 to 25.
    pub fov: f64,
    /// What the camera's turning is multiplied by, from 0.25 to 3.
    pub sensitivity: f64,
    /// Whether the camera's yaw is inverted.
    pub invert_x: bool,
    /// Whether the camera's pitch is inverted.
    pub invert_y: bool,
    /// Whether a pad shakes.
    pub rumble: bool,
    /// The graphics quality level.
    pub quality: Quality,
    /// The game's speed, from 0.6 to 1.
    pub speed: f64,
    /// Whether games are in the easier mode.
    pub easy: bool,
    /// The reduced-motion option.
    pub motion: Motion,
    /// Whether warning sounds are written out.
    pub captions: bool,
    /// For each player, the key codes of the actions that were rebound.
    pub keys: Vec<BTreeMap<String, Vec<String>>>,
    /// The pad's buttons for the actions that were rebound.
    pub pad: BTreeMap<String, Vec<u8>>,
    /// Whether the rooftops are seen from behind the hero.
    pub third_person: bool,
    /// The id of the cape; empty for the first, and `none` for none.
    pub cape: String,
    /// The id of the cape whose colours the wing has; empty for the one that is worn.
    pub wing: String,
    /// The id of the blade; empty for the first.
    pub blade: String,
    /// The id of the salmon's marking; empty for the first.
    pub marking: String,
    /// The id of the trail; empty for none.
    pub trail: String,
    /// The tag of the language; empty for the browser's.
    pub language: String,
    /// The stages whose lessons are over.
    pub learnt: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            master: 1.0,
            music: 0.7,
            effects: 1.0,
            ambience: 1.0,
            fov: 0.0,
            sensitivity: 1.0,
            invert_x: false,
            invert_y: false,
            rumble: true,
            quality: Quality::Auto,
            speed: 1.0,
            easy: false,
            motion: Motion::System,
            captions: false,
            keys: Vec::new(),
            pad: BTreeMap::new(),
            third_person: false,
            cape: String::new(),
            wing: String::new(),
            blade: String::new(),
            marking: String::new(),
            trail: String::new(),
            language: String::new(),
            learnt: Vec::new(),
        }
    }
}

impl Settings {
    fn in_range(mut self) -> Self {
        for volume in [&mut self.master, &mut self.music, &mut self.effects, &mut self.ambience] {
            *volume = volume.clamp(0.0, 1.0);
        }
        self.keys.resize_with(2, BTreeMap::new);
        Self {
            fov: self.fov.clamp(-15.0, 25.0),
            sensitivity: self.sensitivity.clamp(0.25, 3.0),
            speed: self.speed.clamp(0.6, 1.0),
            ..self
        }
    }
}

/// Only what the player has changed, so that the rest follows the defaults, and a later version's settings stay.
#[derive(Default, Serialize, Deserialize)]
pub struct Changed {
    settings: Map<String, Value>,
}

impl Saved for Changed {
    const KEY: &str = "headwater.settings";
    const MIGRATIONS: Migrations = Migrations(&[]);

    /// An incoming setting replaces a stored one only if it differs from the default. The `learnt` lists are united.
    fn merge(&mut self, other: Self) {
        for (name, value) in other.settings {
            match (self.settings.get_mut(&name), value) {
                (Some(Value::Array(own)), Value::Array(stages)) if name == "learnt" => {
                    let new: Vec<_> = stages.into_iter().filter(|stage| !own.contains(stage)).collect();
                    own.extend(new);
                }
                (Some(_), value) if !is_a_choice(&name, &value) => {}
                (_, value) => drop(self.settings.insert(name, value)),
            }
        }
    }
}

/// Whether a value makes sense, and differs from the default.
fn is_a_choice(name: &str, value: &Value) -> bool {
    let alone = serde_json::from_value::<Settings>(json!({ name: value }));
    alone.is_ok_and(|alone| alone.in_range() != Settings::default().in_range())
}

/// The settings in `store`. One that makes no sense has its default.
pub fn read(store: &impl Store) -> Settings {
    let mut fields = slots::first::<Changed>(store).settings;
    fields.retain(|name, value| check(name, value).is_ok());
    serde_json::from_value::<Settings>(fields.into()).unwrap_or_default().in_range()
}

/// Changes the settings that `change` names, and says whether that was kept.
pub fn change(store: &mut impl Store, change: Value) -> Result<bool, String> {
    let Value::Object(fields) = change else { return Err("settings must be an object".to_owned()) };
    fields.iter().try_for_each(|(name, value)| check(name, value))?;
    Ok(slots::update(store, |Changed { settings }| settings.extend(fields)))
}

fn check(name: &str, value: &Value) -> Result<(), String> {
    if value.to_string().len() > MAX_BYTES {
        return Err(format!("setting {name:.40} is over {MAX_BYTES} bytes"));
    }
    let alone = json!({ name: value });
    serde_json::from_value::<Settings>(alone).map(drop).map_err(|error| format!("setting {name:.40}: {error}"))
}
