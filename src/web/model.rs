//! A model that can be the hero: built in, or from a player's files.

use super::plain;
use crate::art::heroes::HEROES;
use crate::avatar::figure::{Part, Texture};
use crate::avatar::matching::Flaw;
use crate::avatar::rigging::Chart;
use crate::avatar::{Bone, Character, Dance, Figure, PackedFigure, import};
use crate::frame::Image;
use crate::math::collect_tree;
use crate::profile::Fitting;
use crate::profile::rewards;
use glam::Vec2;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// A model with a skeleton. Unless its report has a flaw, it is bound to the hero's.
#[wasm_bindgen]
pub struct Model {
    pub(super) id: String,
    name: String,
    pub(super) character: Character,
    pub(super) fitting: Fitting,
}

#[wasm_bindgen]
impl Model {
    /// The model that the importer's `readModel` gave, under the `id` that it is stored by, if it is. If it has no
    /// skeleton, it throws an error that a player can act on.
    #[wasm_bindgen(constructor)]
    pub fn new(read: &[u8], id: Option<String>) -> Result<Self, JsError> {
        let packed_figure =
            PackedFigure::unpack(read).ok_or_else(|| JsError::new("a model must come from readModel"))?;
        Self::of(id.unwrap_or(packed_figure.id), packed_figure.name, packed_figure.figure)
    }

    /// One of the built-in heroes.
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(id: &str) -> Result<Self, JsError> {
        let hero = HEROES.iter().find(|hero| hero.id == id).ok_or_else(|| JsError::new("there is no such hero"))?;
        Self::of(hero.id.to_owned(), hero.name.to_owned(), (hero.figure)())
    }

    /// The built-in heroes.
    #[wasm_bindgen(js_name = builtIns, unchecked_return_type = "{ id: string, name: string, about: string, isGift: boolean }[]")]
    pub fn built_ins() -> JsValue {
        let is_gift = |id| rewards::colors(rewards::Kind::Hero, id).is_some();
        plain(&HEROES.map(|it| json!({ "id": it.id, "name": it.name, "about": it.about, "isGift": is_gift(it.id) })))
    }

    /// The most bytes in one file.
    #[wasm_bindgen(js_name = maxBytes)]
    pub fn max_bytes() -> usize {
        import::MAX_BYTES
    }

    /// What was found in it.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        let (character, figure) = (&self.character, self.character.figure());
        let name = |node: usize| &figure.nodes[node].name;
        let bone = |bone: Bone| json!({ "slot": bone.name(), "label": bone.label(), "isNeeded": bone.is_needed(), "node": character.map()[bone] });
        let (shown, mut groups) = (character.shown(), vec![0; figure.nodes.len()]);
        shown.keys().for_each(|&part| groups[figure.parts[part].node] += 1);
        let part = |(&part, is_shown): (&usize, _)| {
            let Part { node, material, .. } = figure.parts[part];
            let name = match figure.materials[material].name.as_str() {
                _ if groups[node] == 1 => name(node).clone(),
                "" => format!("{}, material {}", name(node), material + 1),
                own => format!("{}, {own}", name(node)),
            };
            let takes_texture = self.is_imported() && !figure.parts[part].uvs.is_empty();
            json!({ "part": part, "name": name, "isShown": is_shown, "takesTexture": takes_texture })
        };
        let chart = |chart: &Chart| {
            let joint = |(bone, at): &(Bone, Vec2)| json!({ "slot": bone.name(), "label": bone.label().replace("right ", ""), "at": at });
            json!({ "runs": chart.runs, "joints": chart.joints.iter().map(joint).collect::<Vec<_>>(), "moves": self.fitting.joints })
        };
        plain(&json!({
            "id": self.id,
            "name": self.fitting.name.as_ref().unwrap_or(&self.name),
            "triangles": figure.triangles(),
            "textures": figure.textures.len(),
            "author": figure.about.author,
            "terms": figure.about.terms,
            "clips": character.clip_names(),
            "idle": self.fitting.idle,
            "victory": self.fitting.victory,
            "chart": figure.rigged.as_ref().map(chart),
            "warnings": figure.warnings,
            "flaw": character.flaw().map(Flaw::to_string),
            "isCorrected": character.is_corrected(),
            "bones": Bone::ALL.map(bone),
            "nodes": character.candidates().map(|node| json!({ "node": node, "name": name(node) })).collect::<Vec<_>>(),
            "parts": shown.iter().map(part).collect::<Vec<_>>(),
        }))
    }

    /// The file of a texture that is still to be decoded.
    #[wasm_bindgen(js_name = encodedTexture, unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
    pub fn encoded_texture(&self, texture: usize) -> Option<Vec<u8>> {
        let Texture::Encoded { bytes, .. } = self.character.figure().textures.get(texture)? else { return None };
        Some(bytes.clone())
    }

    /// Gives a texture its RGBA pixels, top row first. With none, it could not be decoded.
    #[wasm_bindgen(js_name = setTexture)]
    pub fn set_texture(&mut self, texture: usize, width: u32, pixels: &[u8]) {
        let pixels = pixels.as_chunks::<4>().0;
        let height = (pixels.len() as u32)
            .checked_div(width)
            .filter(|height| *height > 0 && height * width == pixels.len() as u32);
        self.character.decode(texture, height.map(|height| Image { width, height, layers: vec![pixels.to_vec()] }));
    }

    /// Makes a node stand for a bone. If that would break a humanoid, it throws and nothing changes.
    pub fn assign(&mut self, slot: &str, node: Option<usize>) -> Result<(), JsError> {
        let bone = Bone::named(slot).ok_or_else(|| JsError::new("slot must be a bone's name in VRM"))?;
        self.character.assign([(bone, node)]).map_err(|flaw| JsError::new(&flaw.cause()))?;
        self.note_bones();
        Ok(())
    }

    /// Swaps the bones of its left and right.
    #[wasm_bindgen(js_name = swapSides)]
    pub fn swap_sides(&mut self) -> Result<(), JsError> {
        self.character.swap_sides().map_err(|flaw| JsError::new(&flaw.cause()))?;
        self.note_bones();
        Ok(())
    }

    /// Goes back to the bones that were found.
    #[wasm_bindgen(js_name = resetBones)]
    pub fn reset_bones(&mut self) {
        self.character.reset();
        self.note_bones();
    }

    /// Shows or hides one of the report's parts.
    pub fn show(&mut self, part: usize, is_shown: bool) {
        self.character.show(part, is_shown);
        self.fitting.shown.insert(part, is_shown);
    }

    /// Chooses one of the report's clips, or none, as the victory dance or else the idle. It throws for one that it cannot play.
    #[wasm_bindgen(js_name = chooseClip)]
    pub fn choose_clip(&mut self, is_victory: bool, name: Option<String>) -> Result<(), JsError> {
        let is_playable = name.as_ref().is_none_or(|name| self.character.dance(name).is_some());
        // It is kept even so, or a dial could not be turned past it.
        *(if is_victory { &mut self.fitting.victory } else { &mut self.fitting.idle }) = name;
        if is_playable {
            Ok(())
        } else {
            Err(JsError::new("That clip moves no humanoid. Use one from Mixamo, or a .vrma."))
        }
    }

    /// Notes the `moves`, as JSON, with which `rigModel` made it.
    #[wasm_bindgen(js_name = noteJoints)]
    pub fn note_joints(&mut self, moves: &str) {
        self.fitting.joints = serde_json::from_str(moves).unwrap_or_default();
    }

    /// Gives it a name of the player's own, or with an empty one takes that away.
    pub fn rename(&mut self, name: &str) {
        let name: String = name.trim().chars().take(import::MAX_NAME).collect();
        self.fitting.name = Some(name).filter(|name| !name.is_empty());
    }
}

impl Model {
    pub(super) fn is_imported(&self) -> bool {
        self.character.figure().about.digest != 0
    }

    /// The id that its model file would have alone.
    pub(super) fn source(&self) -> String {
        PackedFigure::id_of(self.character.figure().about.digest)
    }

    /// Its idle and its victory dance.
    pub(super) fn dances(&self) -> [Option<Dance>; 2] {
        [&self.fitting.idle, &self.fitting.victory].map(|name| self.character.dance(name.as_ref()?))
    }

    fn of(id: String, name: String, figure: Figure) -> Result<Self, JsError> {
        let character = Character::draft(figure);
        if let Some(flaw @ Flaw::NoSkeleton) = character.flaw() {
            return Err(JsError::new(&flaw.to_string()));
        }
        Ok(Self { id, name, character, fitting: Fitting::default() })
    }

    fn note_bones(&mut self) {
        let corrected = Bone::ALL.into_iter().filter(|_| self.character.is_corrected());
        self.fitting.bones = collect_tree(corrected.map(|bone| (bone.name(), self.character.map()[bone])));
    }

    /// Makes the corrections that were saved. Bones that no longer make a humanoid stay as they were found.
    pub(super) fn fit(&mut self, fitting: Fitting) {
        let _ =
            self.character.assign(fitting.bones.iter().filter_map(|(slot, node)| Some((Bone::named(slot)?, *node))));
        fitting.shown.iter().for_each(|(part, is_shown)| self.character.show(*part, *is_shown));
        self.fitting = fitting;
    }
}
