//! Which hero is chosen, and the player's corrections to each model.

use super::Store;
use super::slots::{self, Saved};
use crate::files::migration::Migrations;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What the player has changed about one model. Nodes and parts are numbered in the order of its file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fitting {
    /// The node for each bone, by its name in VRM; empty until one is corrected.
    pub bones: BTreeMap<String, Option<usize>>,
    /// Whether a part is shown, for those that the player has switched.
    pub shown: BTreeMap<usize, bool>,
    /// What the player has renamed it to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Where the player has moved the joints that the game gave it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub joints: BTreeMap<String, glam::Vec2>,
    /// The name of the clip that it plays at ease.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idle: Option<String>,
    /// The name of the clip that it plays after a win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub victory: Option<String>,
}

/// Everything that the wardrobe keeps, but for the models' own files.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Choices {
    /// The id of the hero.
    pub chosen: Option<String>,
    /// By the id of the model.
    pub fittings: BTreeMap<String, Fitting>,
    /// By the id of a model that came as several files, the id that its model file would have alone.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sources: BTreeMap<String, String>,
}

impl Saved for Choices {
    const KEY: &str = "headwater.wardrobe";
    const MIGRATIONS: Migrations = Migrations(&[]);

    fn merge(&mut self, other: Self) {
        self.chosen = other.chosen.or(self.chosen.take());
        // The corrections that are here may be the newer ones.
        for (id, fitting) in other.fittings {
            self.fittings.entry(id).or_insert(fitting);
        }
        self.sources.extend(other.sources);
    }
}

impl Choices {
    /// The choices that `store` holds.
    pub fn read(store: &impl Store) -> Self {
        slots::first(store)
    }

    /// Keeps a model's corrections. Having none is kept too, so that an older save cannot undo a reset.
    pub fn correct(&mut self, id: &str, fitting: &Fitting) {
        if *fitting != Fitting::default() || self.fittings.contains_key(id) {
            self.fittings.insert(id.to_owned(), fitting.clone());
        }
    }

    /// Changes the choices that `store` holds, and says whether that was kept.
    pub fn update(store: &mut impl Store, change: impl FnOnce(&mut Self)) -> bool {
        slots::update(store, change)
    }
}
