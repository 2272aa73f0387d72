//! The settings of one stage as they are being changed, with undo. A change that is refused changes nothing.

use super::preset::Preset;
use super::{Records, Store};
use crate::game::Mode;
use serde_json::Value;

/// The most changes that can be undone.
const HISTORY: usize = 200;

/// The preset being edited, which is always valid, with its undo and redo history.
pub struct Workbench {
    preset: Preset,
    past: Vec<Step>,
    future: Vec<Preset>,
    /// The setting that is being dragged. All of one drag is one step to undo.
    held: Option<String>,
}

/// One undo step.
struct Step {
    /// What was on the bench.
    preset: Preset,
    /// The saved preset that it removed or replaced.
    removed: Option<Preset>,
}

impl Workbench {
    /// The bench of a stage that has settings, with what was left on it if that is still allowed.
    pub fn new(stage: Mode, draft: Option<Preset>) -> Option<Self> {
        let preset = draft.into_iter().chain(Preset::built_in(stage)).find_map(|preset| preset.checked().ok())?;
        Some(Self { preset, past: Vec::new(), future: Vec::new(), held: None })
    }

    /// What is on it, with every setting spelt out.
    pub fn preset(&self) -> &Preset {
        &self.preset
    }

    /// Changes the setting at a dotted `path`. Until [`Self::let_go`], further changes to it are the same step.
    pub fn set(&mut self, path: &str, value: Value) -> Result<(), String> {
        let mut next = self.preset.clone();
        let field = next.params.pointer_mut(&format!("/{}", path.replace('.', "/")));
        *field.ok_or_else(|| format!("params has no setting \"{path:.40}\""))? = value;
        let next = next.checked()?;
        if self.held.as_deref() == Some(path) {
            self.preset = next;
        } else if self.step_to(next) {
            self.held = Some(path.to_owned());
        }
        Ok(())
    }

    /// Ends a drag.
    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// Puts another preset of its stage on it.
    pub fn load(&mut self, preset: Preset) -> Result<(), String> {
        if preset.stage != self.preset.stage {
            return Err("This preset is for another stage.".to_owned());
        }
        self.step_to(preset.checked()?);
        Ok(())
    }

    /// Goes back to the settings that the Workshop first opens with, and keeps the seed.
    pub fn reset(&mut self) {
        if let Some(first) = Self::new(self.preset.stage, None) {
            self.step_to(Preset { seed: self.preset.seed.clone(), ..first.preset });
        }
    }

    /// Saves it under a name, in place of any preset that has that, and says whether it will outlast the page.
    pub fn save(&mut self, records: &mut Records<impl Store>, name: String) -> Result<bool, String> {
        let named = Preset { name, ..self.preset.clone() }.checked()?;
        let replaced = self.replaced_by_saving(records, &named.name);
        let is_kept = records.keep_preset(&named)?;
        self.step_removing(named, replaced);
        Ok(is_kept)
    }

    /// The different preset that a save under this name would take the place of.
    pub fn replaced_by_saving(&self, records: &Records<impl Store>, name: &str) -> Option<Preset> {
        let Preset { stage, seed, params, .. } = &self.preset;
        records.preset(*stage, name).filter(|saved| (&saved.seed, &saved.params) != (seed, params))
    }

    /// Removes the saved preset that has a name. The bench keeps its settings.
    pub fn remove(&mut self, records: &mut Records<impl Store>, name: &str) {
        let removed = records.preset(self.preset.stage, name);
        removed.iter().for_each(|preset| records.remove_preset(preset));
        self.step_removing(self.preset.clone(), removed);
    }

    /// Puts a file's preset on it. Unsaved work that was there is saved first, under the name that is returned.
    pub fn import(&mut self, records: &mut Records<impl Store>, preset: Preset) -> Result<Option<String>, String> {
        let before = self.preset.clone();
        self.load(preset)?;
        Ok((before != self.preset && records.is_unsaved(&before)).then(|| records.add_preset(before)))
    }

    /// Takes the last change back, if there is one. A preset that it removed comes back, under the name that is returned.
    pub fn undo(&mut self, records: &mut Records<impl Store>) -> Option<String> {
        self.held = None;
        let Step { preset, removed } = self.past.pop()?;
        if preset != self.preset {
            self.future.push(std::mem::replace(&mut self.preset, preset));
        }
        removed.map(|preset| records.add_preset(preset))
    }

    /// Makes the last change that was taken back again, if there is one. It never removes a preset.
    pub fn redo(&mut self) {
        self.held = None;
        let earlier = self.future.pop().map(|later| std::mem::replace(&mut self.preset, later));
        self.past.extend(earlier.map(|preset| Step { preset, removed: None }));
    }

    /// Whether there is anything to undo, and to redo.
    pub fn can_step(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// Makes `next` the current preset as an undo step, and returns whether that changed anything.
    fn step_to(&mut self, next: Preset) -> bool {
        self.step_removing(next, None)
    }

    fn step_removing(&mut self, next: Preset, removed: Option<Preset>) -> bool {
        let is_change = next != self.preset || removed.is_some();
        if is_change {
            self.past.push(Step { preset: std::mem::replace(&mut self.preset, next), removed });
            self.past.drain(..self.past.len().saturating_sub(HISTORY));
            (self.future, self.held) = (Vec::new(), None);
        }
        is_change
    }
}
