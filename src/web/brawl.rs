//! A crowd of fighters, for `npm run bench` to time.

use crate::sim::combat;
use wasm_bindgen::prelude::*;

/// The most fighters in a brawl.
const MOST: usize = 20_000;

/// Two armies that fight for ever, under the game's own rules.
#[wasm_bindgen]
pub struct Brawl(combat::Brawl);

#[wasm_bindgen]
impl Brawl {
    /// A brawl of `count` fighters, from 2 to 20,000.
    #[wasm_bindgen(constructor)]
    pub fn new(count: usize) -> Result<Self, JsError> {
        if !(2..=MOST).contains(&count) {
            return Err(JsError::new(&format!("count must be a whole number from 2 to {MOST}")));
        }
        Ok(Self(combat::Brawl::new(count)))
    }

    /// Advances a sixtieth of a second. Returns how many are attacking.
    pub fn tick(&mut self) -> usize {
        self.0.tick()
    }
}
