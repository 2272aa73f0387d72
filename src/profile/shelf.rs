//! The presets that a player has saved, and what they left on the workbench.

use super::preset::{Preset, keep_choice_of_events};
use super::slots::{self, Saved};
use super::{Records, Store};
use crate::files::migration::Migrations;
use crate::game::Mode;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The most presets that are saved by hand. A save file may bring more.
const CAPACITY: usize = 200;

/// Presets are checked when they are loaded, so one that cannot be does not spoil the rest.
#[derive(Default, Serialize, Deserialize)]
pub struct Shelf {
    presets: Vec<Preset>,
    /// The settings last on the bench, for each stage.
    drafts: Vec<Preset>,
}

impl Saved for Shelf {
    const KEY: &str = "headwater.workshop";
    const MIGRATIONS: Migrations = Migrations(&[|fields| {
        let presets = fields.values_mut().filter_map(Value::as_array_mut).flatten();
        presets.filter_map(Value::as_object_mut).try_for_each(keep_choice_of_events)
    }]);

    fn merge(&mut self, other: Self) {
        for preset in other.presets {
            self.add(preset);
        }
        for draft in other.drafts {
            self.drafts.retain(|own| own.stage != draft.stage || !own.is_built_in());
            if self.drafts.iter().all(|own| own.stage != draft.stage) {
                self.drafts.push(draft);
            }
        }
    }
}

impl Shelf {
    /// Takes in a preset, with a number if its name is taken, unless it is here already. Returns its name here.
    fn add(&mut self, preset: Preset) -> String {
        let stem = stem_of(&preset.name);
        if let Some(own) = self.presets.iter().find(|own| is_alike(own, &preset) && stem_of(&own.name) == stem) {
            return own.name.clone();
        }
        let mut name = preset.name.clone();
        for number in 2.. {
            if self.presets.iter().all(|own| (own.stage, &own.name) != (preset.stage, &name)) {
                break;
            }
            name = format!("{stem} ({number})");
        }
        self.presets.push(Preset { name: name.clone(), ..preset });
        name
    }
}

/// A name without its " (2)" suffixes, truncated to leave room for a new one.
fn stem_of(name: &str) -> String {
    match name.strip_suffix(')').and_then(|name| name.rsplit_once(" (")) {
        Some((stem, number)) if number.len() < 4 && number.parse::<u16>().is_ok() => stem_of(stem),
        _ => format!("{name:.70}"),
    }
}

fn is_alike(a: &Preset, b: &Preset) -> bool {
    (a.stage, &a.seed, &a.params) == (b.stage, &b.seed, &b.params)
}

fn is_namesake(a: &Preset, b: &Preset) -> bool {
    (a.stage, &a.name) == (b.stage, &b.name)
}

impl<S: Store> Records<S> {
    /// The saved presets of a stage, oldest first.
    pub fn presets(&self, stage: Mode) -> Vec<Preset> {
        slots::first::<Shelf>(&self.store).presets.into_iter().filter(|preset| preset.stage == stage).collect()
    }

    /// Saves a preset in place of any with its name, and says whether it will outlast the page.
    pub fn keep_preset(&mut self, preset: &Preset) -> Result<bool, String> {
        if slots::first::<Shelf>(&self.store).presets.iter().filter(|it| !is_namesake(it, preset)).count() >= CAPACITY {
            return Err(format!("There is room for {CAPACITY} presets. Export or remove one first."));
        }
        Ok(slots::update(&mut self.store, |Shelf { presets, .. }| {
            presets.retain(|other| !is_namesake(other, preset));
            presets.push(preset.clone());
        }))
    }

    /// Saves a preset beside any with its name, and returns the name that it has.
    pub fn add_preset(&mut self, preset: Preset) -> String {
        let mut name = preset.name.clone();
        slots::update(&mut self.store, |shelf: &mut Shelf| name = shelf.add(preset));
        name
    }

    /// Whether a preset holds work that is neither saved nor built in.
    pub fn is_unsaved(&self, preset: &Preset) -> bool {
        !preset.is_built_in() && !self.presets(preset.stage).iter().any(|saved| is_alike(saved, preset))
    }

    /// The saved preset of a stage that has a name.
    pub fn preset(&self, stage: Mode, name: &str) -> Option<Preset> {
        self.presets(stage).into_iter().find(|preset| preset.name == name.trim())
    }

    /// Removes the saved preset that has this one's name.
    pub fn remove_preset(&mut self, preset: &Preset) {
        slots::update(&mut self.store, |Shelf { presets, .. }| presets.retain(|other| !is_namesake(other, preset)));
    }

    /// What was left on the workbench for a stage.
    pub fn draft(&self, stage: Mode) -> Option<Preset> {
        slots::first::<Shelf>(&self.store).drafts.into_iter().find(|draft| draft.stage == stage)
    }

    /// Remembers what is on the workbench.
    pub fn keep_draft(&mut self, draft: &Preset) {
        slots::update(&mut self.store, |Shelf { drafts, .. }| {
            drafts.retain(|other| other.stage != draft.stage);
            drafts.push(draft.clone());
        });
    }
}
