//! The tower's guards and floors in bulk, for `npm run bench` to time and to weigh.

use crate::math::Seed;
use crate::stages::tower::sim as tower;
use wasm_bindgen::prelude::*;

/// The most guards in a garrison, and the highest floor of an ascent.
const MOST: u32 = 20_000;

/// Floors of guards who patrol, notice, pursue and give up, under the game's own rules.
#[wasm_bindgen]
pub struct Garrison(tower::Garrison);

#[wasm_bindgen]
impl Garrison {
    /// A garrison of `count` guards, from 1 to 20,000.
    #[wasm_bindgen(constructor)]
    pub fn new(count: u32) -> Result<Self, JsError> {
        Ok(Self(tower::Garrison::new(checked("count", count)? as usize)))
    }

    /// Advances a sixtieth of a second. Returns how many are following a clue.
    pub fn tick(&mut self) -> usize {
        self.0.tick()
    }
}

/// A real tower whose hero does not climb, but is teleported to each floor in turn for two seconds, at full health.
#[wasm_bindgen]
pub struct Ascent(tower::Ascent);

#[wasm_bindgen]
impl Ascent {
    /// On the first floor of a seed's tower.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &str) -> Self {
        Self(tower::Ascent::new(Seed::from_text(seed)))
    }

    /// Goes up to a `floor` from 1 to 20,000. Returns the highest reached.
    #[wasm_bindgen(js_name = riseTo)]
    pub fn rise_to(&mut self, floor: u32) -> Result<u32, JsError> {
        self.0.rise_to(checked("floor", floor)?);
        Ok(self.0.tower.tally.highest)
    }
}

fn checked(name: &str, value: u32) -> Result<u32, JsError> {
    let error = || JsError::new(&format!("{name} must be a whole number from 1 to {MOST}"));
    (1..=MOST).contains(&value).then_some(value).ok_or_else(error)
}
