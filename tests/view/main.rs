//! Everything above the simulation that needs no browser.
#![cfg(not(target_arch = "wasm32"))]

mod architecture;
mod choices;
mod highlands;
mod records;
mod river;
mod rooftops;
mod tower;
