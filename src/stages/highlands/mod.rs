//! The highlands at noon: running, gliding and swordplay on the way to three springs.

pub mod art;
pub mod sim;
pub(crate) mod sounds;
pub(crate) mod view;

pub use view::materials;
