//! Swords and magic, under the same rules for the hero and for whoever stands in the way.
//!
//! A [`Combat`] holds the [`Fighter`]s and their [`Bolt`]s, and knows nothing of how they get about.
//! A stage moves each body, taking the fighter's [`drive`](Fighter::drive) and
//! [`knock`](Fighter::take_knock) into account, and writes back where its feet are.

mod attack;
mod bolt;
mod brawl;
mod crowd;
mod fighter;
mod footwork;
mod melee;
mod modifiers;
mod moves;
mod reflex;
mod state;
mod swordplay;
pub mod tuning;

pub use attack::{Attack, AttackTuning, Delivery, Style};
pub use bolt::Bolt;
pub use brawl::Brawl;
pub use fighter::{Action, Build, Fighter, Guard, Team};
pub use footwork::Footwork;
pub use melee::reaches;
pub use moves::{MOVES, move_of};
pub use reflex::{Danger, Reflex};
pub use state::{Combat, HERO};
pub use swordplay::Swordplay;
