//! The highlands: their wardens, their scenery and their skyline. Metres, y up, facing -z.

mod clay;
mod paints;
pub mod scenery;
mod skyline;
#[cfg(test)]
mod tests;
pub mod warden;

pub use skyline::skyline;
