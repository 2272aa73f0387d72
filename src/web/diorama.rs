//! The Workshop's picture.

use super::screen::Screen;
use super::workbench::Workbench;
use super::{plain, refusal};
use crate::frame::TIME_PERIOD;
use crate::modes::workshop::Workshop;
use crate::view::on_show;
use wasm_bindgen::prelude::*;

/// The world that a workbench's settings give, seen from outside.
#[wasm_bindgen]
pub struct Diorama(Workshop);

#[wasm_bindgen]
impl Diorama {
    /// The world of the stage in hand. It throws for the highlands, whose movement is played and not looked at.
    #[wasm_bindgen(constructor)]
    pub fn new(screen: &Screen, bench: &Workbench) -> Result<Self, JsError> {
        let (options, _) = bench.preset().review().map_err(refusal)?;
        crate::game::workshop(screen.assets.clone(), &options)
            .map(Self)
            .ok_or_else(|| JsError::new("this stage has no diorama"))
    }

    /// Makes it again from the same stage's settings, and keeps the camera and the overlays.
    pub fn rebuild(&mut self, screen: &Screen, bench: &Workbench) -> Result<(), JsError> {
        let earlier = std::mem::replace(self, Self::new(screen, bench)?);
        self.0.succeed(earlier.0);
        Ok(())
    }

    /// What is said and plotted beside the picture.
    #[wasm_bindgen(unchecked_return_type = "Notes")]
    pub fn notes(&self) -> JsValue {
        plain(&self.0.notes())
    }

    /// Chooses the overlays, by name.
    #[wasm_bindgen(js_name = setOverlays)]
    pub fn set_overlays(&mut self, names: Vec<String>) {
        self.0.overlays = names;
    }

    /// Swings the camera by radians to the right and up, and multiplies its distance by `zoom`.
    pub fn orbit(&mut self, right: f32, up: f32, zoom: f32) {
        self.0.orbit(glam::vec2(right, up), zoom);
    }

    /// How far along the world the camera looks, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn share(&self) -> f32 {
        self.0.share()
    }

    /// Moves the camera along the world.
    #[wasm_bindgen(setter)]
    pub fn set_share(&mut self, share: f32) {
        self.0.go_to(share);
    }

    /// Puts the camera back where it started.
    pub fn recentre(&mut self) {
        self.0.recentre();
    }

    /// Draws it after `seconds` on show, and says whether all of it has been built.
    pub fn draw(&mut self, screen: &mut Screen, seconds: f64) -> bool {
        let (frame, is_whole) = self.0.frame(on_show((seconds % f64::from(TIME_PERIOD)) as f32), screen.quality);
        screen.present(&[frame]);
        is_whole
    }
}
