//! Everything above the simulation that needs no browser.
#![cfg(not(target_arch = "wasm32"))]

mod architecture;
mod choices;
mod records;
mod river;
mod rooftops;
