//! Swords and magic.

mod bodies;
mod magic;
mod melee;
mod swordplay;
