//! The presets that a player has saved, and what they left on the workbench.

use super::preset::Preset;
use super::slots::{self, Saved};
use super::{Records, Store};
use crate::sim::StageName;
use serde::{Deserialize, Serialize};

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
    const FORMAT: u32 = 1;

    /// Two that share a name and differ are both kept, the second with a number.
    fn merge(&mut self, other: Self) {
        for preset in other.presets {
            let numbered = |number| match number {
                1 => preset.clone(),
                _ => Preset { name: format!("{:.70} ({number})", preset.name), ..preset.clone() },
            };
            let is_free = |it: &Preset| self.presets.iter().all(|own| !is_namesake(own, it) || own == it);
            let named = (1..).map(numbered).find(is_free);
            self.presets.extend(named.filter(|named| !self.presets.contains(named)));
        }
        for draft in other.drafts {
            if self.drafts.iter().all(|own| own.stage != draft.stage) {
                self.drafts.push(draft);
            }
        }
    }
}

fn is_namesake(a: &Preset, b: &Preset) -> bool {
    (a.stage, &a.name) == (b.stage, &b.name)
}

impl<S: Store> Records<S> {
    /// The saved presets of a stage, oldest first.
    pub fn presets(&self, stage: StageName) -> Vec<Preset> {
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

    /// Removes the saved preset that has this one's name.
    pub fn remove_preset(&mut self, preset: &Preset) {
        slots::update(&mut self.store, |Shelf { presets, .. }| presets.retain(|other| !is_namesake(other, preset)));
    }

    /// What was left on the workbench for a stage.
    pub fn draft(&self, stage: StageName) -> Option<Preset> {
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
