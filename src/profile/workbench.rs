//! The settings of one stage as they are being changed, with undo. A change that is refused changes nothing.

use super::preset::Preset;
use crate::sim::StageName;
use serde_json::Value;

/// The most changes that can be undone.
const HISTORY: usize = 200;

/// A preset that is always allowed, and what it has been.
pub struct Workbench {
    preset: Preset,
    past: Vec<Preset>,
    future: Vec<Preset>,
    /// The setting that is being dragged. All of one drag is one step to undo.
    held: Option<String>,
}

impl Workbench {
    /// The bench of a stage that has settings, with what was left on it if that is still allowed.
    pub fn new(stage: StageName, draft: Option<Preset>) -> Option<Self> {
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

    /// Takes the last change back, if there is one.
    pub fn undo(&mut self) {
        self.held = None;
        self.future.extend(self.past.pop().map(|earlier| std::mem::replace(&mut self.preset, earlier)));
    }

    /// Makes the last change that was taken back again, if there is one.
    pub fn redo(&mut self) {
        self.held = None;
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.preset, later)));
    }

    /// Whether there is anything to undo, and to redo.
    pub fn can_step(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// Says whether that was a change.
    fn step_to(&mut self, next: Preset) -> bool {
        let is_change = next != self.preset;
        if is_change {
            self.past.push(std::mem::replace(&mut self.preset, next));
            self.past.drain(..self.past.len().saturating_sub(HISTORY));
            (self.future, self.held) = (Vec::new(), None);
        }
        is_change
    }
}
