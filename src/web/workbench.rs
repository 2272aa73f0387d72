//! The Workshop's settings and presets.

use super::game::{composed, data};
use super::profile::Records;
use super::{plain, refusal};
use crate::game::Mode;
use crate::math::{Contour, sort_by_key};
use crate::profile;
use crate::profile::preset::Preset;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The settings of each stage as they are being changed. A method that throws has changed nothing.
#[wasm_bindgen]
pub struct Workbench {
    /// A bench for each stage, with the current stage's first.
    benches: Vec<profile::Workbench>,
}

#[wasm_bindgen]
impl Workbench {
    /// A bench with what was left on it, at the river.
    #[wasm_bindgen(constructor)]
    pub fn new(records: &Records) -> Self {
        let bench = |stage| profile::Workbench::new(stage, records.0.draft(stage));
        Self { benches: Mode::tunable().filter_map(bench).collect() }
    }

    /// Turns to another stage's settings.
    pub fn choose(&mut self, stage: &str) -> Result<(), JsError> {
        let stage = Mode::named(stage).filter(|stage| stage.catalogue().is_some());
        self.turn_to(stage.ok_or_else(|| JsError::new("workshop must be river, rooftops, tower or highlands"))?);
        Ok(())
    }

    /// Everything that the panel shows.
    #[wasm_bindgen(unchecked_return_type = "Sheet")]
    pub fn sheet(&self) -> Result<JsValue, JsError> {
        let (preset, [can_undo, can_redo]) = (self.preset(), self.benches[0].can_step());
        let (options, corrections) = preset.review().map_err(refusal)?;
        let settings = preset.stage.catalogue().map(|it| (it.describe)(&preset.params)).transpose().map_err(refusal)?;
        Ok(plain(&json!({
            "name": preset.name, "options": preset.options(), "settings": settings, "corrections": corrections,
            "isStandard": options.is_standard(), "canUndo": can_undo, "canRedo": can_redo,
        })))
    }

    /// Changes the setting at a dotted path. Until `settle`, further changes to it are one step to undo.
    pub fn set(&mut self, path: &str, value: JsValue) -> Result<(), JsError> {
        self.benches[0].set(path, data("a setting", &value)?).map_err(refusal)
    }

    /// Changes the seed.
    #[wasm_bindgen(js_name = setSeed)]
    pub fn set_seed(&mut self, seed: &str) -> Result<(), JsError> {
        self.put(Preset { seed: composed(seed), ..self.preset().clone() })
    }

    /// Ends a drag, and remembers the settings for the next visit.
    pub fn settle(&mut self, records: &mut Records) {
        self.benches[0].let_go();
        records.0.keep_draft(self.preset());
    }

    /// Takes the last change back. A saved preset that it removed comes back, under the name that is returned.
    pub fn undo(&mut self, records: &mut Records) -> Option<String> {
        self.benches[0].undo(&mut records.0)
    }

    /// Redoes the last change that was undone.
    pub fn redo(&mut self) {
        self.benches[0].redo();
    }

    /// Goes back to the stage's first preset.
    pub fn reset(&mut self) {
        self.benches[0].reset();
    }

    /// The names of the stage's presets, in the order that `load` counts them.
    #[wasm_bindgen(unchecked_return_type = "{ name: string, isSaved: boolean }[]")]
    pub fn presets(&self, records: &Records) -> JsValue {
        let listed = |(preset, is_saved): (Preset, bool)| json!({ "name": preset.name, "isSaved": is_saved });
        plain(&self.listed(records).map(listed).collect::<Vec<_>>())
    }

    /// Puts one of those on the bench. A built-in one keeps the seed.
    pub fn load(&mut self, records: &Records, number: usize) -> Result<(), JsError> {
        let (preset, is_saved) =
            self.listed(records).nth(number).ok_or_else(|| JsError::new("That preset is gone."))?;
        self.put(if is_saved { preset } else { Preset { seed: self.preset().seed.clone(), ..preset } })
    }

    /// Saves the settings under a name, and says whether they will outlast the page.
    pub fn save(&mut self, records: &mut Records, name: String) -> Result<bool, JsError> {
        self.benches[0].save(&mut records.0, name).map_err(refusal)
    }

    /// Whether saving under a name would take the place of a different preset.
    pub fn replaces(&self, records: &Records, name: &str) -> bool {
        self.benches[0].replaced_by_saving(&records.0, name).is_some()
    }

    /// Removes the saved preset that has a name. The bench keeps its settings.
    pub fn remove(&mut self, records: &mut Records, name: &str) {
        self.benches[0].remove(&mut records.0, name);
    }

    /// The settings as a file, under a name.
    pub fn export(&self, name: String) -> Result<String, JsError> {
        Ok(Preset { name, ..self.preset().clone() }.checked().map_err(refusal)?.write())
    }

    /// Puts a file's preset on the bench of its stage. Unsaved work there is saved first, under the name that is returned.
    pub fn import(&mut self, records: &mut Records, bytes: &[u8]) -> Result<Option<String>, JsError> {
        let preset = read(bytes, self.preset().stage)?;
        self.turn_to(preset.stage);
        self.benches[0].import(&mut records.0, preset).map_err(refusal)
    }

    /// Saves a file's preset without opening it, and returns the name that it has.
    pub fn shelve(records: &mut Records, bytes: &[u8]) -> Result<String, JsError> {
        Ok(records.0.add_preset(read(bytes, Mode::River)?))
    }

    /// Throws what `import` would.
    pub fn check(bytes: &[u8]) -> Result<(), JsError> {
        read(bytes, Mode::River).map(drop)
    }

    /// The heights of the curve through some `[x, y]`, at `count` even steps from end to end.
    pub fn trace(points: JsValue, count: u8) -> Result<Vec<f32>, JsError> {
        let curve = Contour::through(&serde_json::from_value::<Vec<_>>(data("a curve", &points)?)?);
        let curve = curve.ok_or_else(|| JsError::new("a curve's points must run from x = 0 to x = 1"))?;
        Ok((0..=count).map(|i| curve.at(f32::from(i) / f32::from(count.max(1)))).collect())
    }
}

impl Workbench {
    pub(super) fn preset(&self) -> &Preset {
        self.benches[0].preset()
    }

    fn turn_to(&mut self, stage: Mode) {
        sort_by_key(&mut self.benches, |bench| bench.preset().stage != stage);
    }

    fn put(&mut self, preset: Preset) -> Result<(), JsError> {
        self.benches[0].load(preset).map_err(refusal)
    }

    fn listed(&self, records: &Records) -> impl Iterator<Item = (Preset, bool)> {
        let stage = self.preset().stage;
        let saved = records.0.presets(stage).into_iter().map(|preset| (preset, true));
        Preset::built_in(stage).into_iter().map(|preset| (preset, false)).chain(saved)
    }
}

fn read(bytes: &[u8], likeliest: Mode) -> Result<Preset, JsError> {
    let preset = Preset::read(bytes, likeliest).map_err(refusal)?;
    Ok(Preset { name: composed(&preset.name), seed: composed(&preset.seed), ..preset })
}
