//! Drawing a game, the wardrobe or a model from the gallery, on a canvas.

use super::game::Game;
use super::model::Model;
use super::plain;
use super::profile::Records;
use super::replay::Playback;
use crate::art::heroes::outfit::{BLADES, Outfit};
use crate::frame::{Frame, Quality};
use crate::game::{Ghost, Mode, TRAILS, View, ViewSettings, path};
use crate::modes::gallery::Gallery;
use crate::modes::wardrobe::Wardrobe;
use crate::profile::rewards::{self, Kind};
use crate::render::{Renderer, Stats};
use crate::sim::{Input, RULES_VERSION};
use crate::view::{Assets, Cues, Hero, Moment};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

/// Shows one game at a time. It outlives both games and WebGL contexts.
#[wasm_bindgen]
pub struct Screen {
    pub(super) assets: Rc<Assets>,
    pub(super) quality: Quality,
    hero: Hero,
    view_settings: ViewSettings,
    view: Option<View>,
    wardrobe: Option<Wardrobe>,
    gallery: Option<Gallery>,
    surface: Option<(WebGl2RenderingContext, Renderer)>,
}

#[wasm_bindgen]
impl Screen {
    /// A screen that draws with `gl`.
    #[wasm_bindgen(constructor)]
    pub fn new(gl: WebGl2RenderingContext) -> Result<Self, JsError> {
        let renderer = Renderer::new(gl.clone(), Mode::shaders()).map_err(|error| JsError::new(&error))?;
        Ok(Self {
            assets: Rc::default(),
            quality: Quality::Medium,
            hero: Hero::default(),
            view_settings: ViewSettings::default(),
            view: None,
            wardrobe: None,
            gallery: None,
            surface: Some((gl, renderer)),
        })
    }

    /// Draws with `gl` from now on: call it when a lost context is restored.
    pub fn attach(&mut self, gl: WebGl2RenderingContext) -> Result<(), JsError> {
        let renderer = Renderer::new(gl.clone(), Mode::shaders()).map_err(|error| JsError::new(&error))?;
        self.surface = Some((gl, renderer));
        Ok(())
    }

    /// Lets go of a lost context.
    pub fn detach(&mut self) {
        self.surface = None;
    }

    /// For `npm run dev`: draws with other texts of some shader files, each given after the text that the build had.
    #[wasm_bindgen(js_name = reviseShaders)]
    pub fn revise_shaders(&mut self, texts: Vec<String>) {
        self.surface.iter_mut().for_each(|(_, renderer)| renderer.revise(texts.as_chunks().0));
    }

    /// Chooses `low`, `medium` or `high`, from the next update on.
    #[wasm_bindgen(js_name = setQuality)]
    pub fn set_quality(&mut self, name: &str) -> Result<(), JsError> {
        self.quality = match name {
            "low" => Quality::Low,
            "medium" => Quality::Medium,
            "high" => Quality::High,
            _ => return Err(JsError::new("quality must be low, medium or high")),
        };
        if self.is_low_only() {
            self.quality = Quality::Low;
        }
        Ok(())
    }

    /// Whether the device cannot draw to float targets, and so gets low quality whatever is chosen.
    #[wasm_bindgen(getter, js_name = isLowOnly)]
    pub fn is_low_only(&self) -> bool {
        self.surface.as_ref().is_some_and(|(_, renderer)| !renderer.has_hdr())
    }

    /// Compiles every program of the quality, unless it has them. Otherwise each is compiled when it is first drawn with.
    pub fn prepare(&mut self) {
        if let Some((gl, renderer)) = &mut self.surface
            && !gl.is_context_lost()
        {
            renderer.prepare(self.quality);
        }
    }

    /// Takes one step of `prepare`, for a screen that must keep moving. Draw after it, as it may spoil the canvas.
    #[wasm_bindgen(js_name = prepareALittle)]
    pub fn prepare_a_little(&mut self) {
        if let Some((gl, renderer)) = &mut self.surface
            && !gl.is_context_lost()
        {
            renderer.prepare_a_little(self.quality);
        }
    }

    /// Starts to follow another game.
    pub fn watch(&mut self, game: &Game) {
        self.view = Some(View::new(self.assets.clone(), &game.inner));
        self.hero.spread(0.0);
        self.view_settings.ghost = None;
    }

    /// Shows the ghost of the best run beside the game just watched, and says under which rules it was run.
    #[wasm_bindgen(js_name = loadGhost, unchecked_return_type = "'none' | 'same' | 'older'")]
    pub fn load_ghost(&mut self, records: &Records, game: &Game) -> String {
        let ghost = records.0.ghost(&game.inner);
        let rules =
            ghost.as_ref().map_or("none", |it| if it.outcome.rules == RULES_VERSION { "same" } else { "older" });
        self.view_settings.ghost = ghost.map(|ghost| Ghost::new(&game.inner, ghost.places, ghost.step));
        rules.to_owned()
    }

    /// Shows a replay's ghost beside the part of a game that is being played.
    pub fn race(&mut self, playback: &Playback, game: &Game) {
        let places = playback.0.replay.paths.get(game.inner.lap().0).filter(|places| !places.is_empty());
        self.view_settings.ghost = places.map(|places| Ghost::new(&game.inner, places.clone(), path::STEP));
    }

    /// Frees the camera from the stage's own, or gives it back.
    #[wasm_bindgen(js_name = setFreeCamera)]
    pub fn set_free_camera(&mut self, is_free: bool) {
        self.view_settings.is_free = is_free;
    }

    /// Sets how shallow the free camera's depth of field is, from 0 to 1.
    #[wasm_bindgen(js_name = setBlur)]
    pub fn set_blur(&mut self, blur: f32) {
        self.view_settings.blur = blur.min(1.0);
    }

    /// Takes in a change of camera, quality or size, with no time passing.
    pub fn hold(&mut self, game: &Game) {
        self.update(game, self.view_settings.between(), 0.0);
    }

    /// Turns the free camera by radians, and multiplies its distance.
    pub fn orbit(&mut self, right: f32, down: f32, zoom: f32) {
        self.view_settings.orbit(glam::vec2(right, down), zoom);
    }

    /// Chooses the trail by its id. An unknown one gives none.
    #[wasm_bindgen(js_name = setTrail)]
    pub fn set_trail(&mut self, id: &str) {
        self.view_settings.trail = TRAILS.iter().find(|trail| trail.id == id);
    }

    /// Dresses the hero and the first player's salmon as the settings of these names say. An unknown id gives the first.
    pub fn dress(&mut self, cape: &str, marking: &str, wing: Option<String>, blade: Option<String>) {
        let wing = wing.as_deref().filter(|wing| !wing.is_empty()).unwrap_or(cape);
        self.hero.dress(Outfit {
            cape: (cape != "none").then(|| rewards::colors(Kind::Cape, cape)),
            wing: rewards::colors(Kind::Wing, wing).or(rewards::colors(Kind::Cape, wing)),
            blade: BLADES.iter().find(|it| Some(it.id) == blade.as_deref()).unwrap_or(&BLADES[0]),
        });
        self.view_settings.marking = rewards::colors(Kind::Marking, marking);
    }

    /// Chooses whether the rooftops are seen from behind the hero.
    #[wasm_bindgen(js_name = setThirdPerson)]
    pub fn set_third_person(&mut self, is_on: bool) {
        self.view_settings.is_third_person = is_on;
    }

    /// Adds from -15 to 25 degrees to the field of view, except in the tower, and with `is_reduced` turns off speed
    /// lines, shake and kicks of the field of view.
    #[wasm_bindgen(js_name = setComfort)]
    pub fn set_comfort(&mut self, fov: f32, is_reduced: bool) {
        self.view_settings.fov = if fov.is_nan() { 0.0 } else { fov.clamp(-15.0, 25.0) };
        self.view_settings.is_steady = is_reduced;
    }

    /// Turns the camera by radians, in a stage where it can be turned.
    pub fn turn(&mut self, right: f32, down: f32) {
        self.view.iter_mut().for_each(|view| view.turn(glam::vec2(right, down)));
    }

    /// Converts a camera-relative input word to world axes, in a stage whose camera turns.
    pub fn steer(&self, word: u32) -> u32 {
        self.view.as_ref().map_or(word, |view| view.steer(Input(word)).0)
    }

    /// Moves the camera, the body and the particles on by `seconds`, to a moment `between` the
    /// game's last two ticks. Returns what to play and show besides the picture.
    #[wasm_bindgen(unchecked_return_type = "Cues")]
    pub fn update(&mut self, game: &Game, between: f32, seconds: f32) -> JsValue {
        self.view_settings.aspect = self
            .surface
            .as_ref()
            .map(|(gl, _)| gl.drawing_buffer_width().max(1) as f32 / gl.drawing_buffer_height().max(1) as f32);
        self.view.iter_mut().for_each(|view| self.view_settings.prepare(view, between));
        let update =
            |view: &mut View| view.update(&game.inner, &mut self.hero, Moment { between, seconds }, self.quality);
        plain(&self.view.as_mut().map_or_else(Cues::default, update))
    }

    /// Draws the game as of the last update.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn draw(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_param_type = "'play' | 'debug' | 'title'")] framing: JsValue,
    ) -> Result<JsValue, JsError> {
        let framing = serde_wasm_bindgen::from_value(framing)?;
        let frames = self.view.as_ref().map_or_else(Vec::new, |view| {
            let mut frames = view.frames(&game.inner, &self.hero, framing);
            self.view_settings.finish(view, &game.inner, framing, &mut frames);
            frames
        });
        Ok(self.present(&frames))
    }

    /// Makes a model the hero, with a splash in the wardrobe unless it `is_same` as the last. It changes no game.
    pub fn wear(&mut self, model: &Model, is_same: Option<bool>) {
        self.hero.wear(model.character.body(), model.dances());
        if let Some(wardrobe) = &mut self.wardrobe {
            wardrobe.picked.clear();
            if is_same != Some(true) {
                wardrobe.splash();
            }
        }
    }

    /// Has the wardrobe show off what is being chosen, or with null everything in turn.
    pub fn feature(&mut self, #[wasm_bindgen(unchecked_param_type = "Feature | null")] feature: JsValue) {
        self.wardrobe.iter_mut().for_each(|it| it.feature = serde_wasm_bindgen::from_value(feature.clone()).ok());
    }

    /// Lights up one of the parts of the model that is worn, or none.
    pub fn pick(&mut self, model: &Model, part: Option<usize>) {
        self.wardrobe
            .iter_mut()
            .for_each(|it| it.picked = part.map_or_else(Vec::new, |part| model.character.pieces(part)));
    }

    /// Draws the hero on the wardrobe's turntable after `seconds` on show, or the turntable alone. Returns what to play.
    #[wasm_bindgen(js_name = drawWardrobe, unchecked_return_type = "Cues")]
    pub fn draw_wardrobe(&mut self, seconds: f32, is_vacant: bool) -> JsValue {
        let wardrobe = self.wardrobe.get_or_insert_with(|| Wardrobe::new(self.assets.clone()));
        wardrobe.mark(self.view_settings.marking);
        let cues = wardrobe.update(seconds, &mut self.hero);
        let frame = if is_vacant { wardrobe.scenery(self.quality) } else { wardrobe.frame(&self.hero, self.quality) };
        self.present(&[frame]);
        plain(&cues)
    }

    /// Puts the wardrobe away, so that it starts afresh.
    #[wasm_bindgen(js_name = shutWardrobe)]
    pub fn shut_wardrobe(&mut self) {
        self.wardrobe = None;
    }

    /// Puts the model called `name` in the gallery, or only its outline.
    #[wasm_bindgen(js_name = loadGallery)]
    pub fn load_gallery(&mut self, name: &str, is_outline: Option<bool>) -> Result<(), JsError> {
        let gallery = crate::game::gallery(self.assets.clone(), name).map_err(|error| JsError::new(&error))?;
        let gallery = self.gallery.insert(gallery);
        if is_outline == Some(true) {
            gallery.shroud();
        }
        Ok(())
    }

    /// Draws the gallery's model after `seconds` on show.
    #[wasm_bindgen(js_name = drawGallery, unchecked_return_type = "Stats")]
    pub fn draw_gallery(&mut self, seconds: f32) -> JsValue {
        self.present(self.gallery.as_ref().map(|gallery| gallery.frame(seconds, self.quality)).as_slice())
    }

    pub(super) fn present(&mut self, frames: &[Frame]) -> JsValue {
        let mut stats = Stats::default();
        // The context may be lost a frame before the page hears of it.
        if let Some((gl, renderer)) = &mut self.surface
            && !gl.is_context_lost()
        {
            stats = renderer.draw(
                frames,
                gl.drawing_buffer_width().max(1) as u32,
                gl.drawing_buffer_height().max(1) as u32,
            );
        }
        plain(&stats)
    }
}
