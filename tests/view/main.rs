//! Everything above the simulation that needs no browser.
#![cfg(not(target_arch = "wasm32"))]

mod architecture;
mod archive;
mod challenges;
mod charms;
mod choices;
mod coaching;
mod contents;
mod files;
mod ghosts;
mod highlands;
mod journey;
mod merging;
mod motion;
mod pieces;
mod presets;
mod progress;
mod prompts;
mod records;
mod released;
mod replays;
mod river;
mod rooftops;
mod rumble;
mod scenery;
mod settings;
mod support;
mod time;
mod tower;
mod trials;
mod valley;
