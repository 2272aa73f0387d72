//! Random streams, curves and bounds, identical on every platform.

mod bounds;
mod curves;
mod random;

pub use bounds::Bounds;
pub use curves::{Spring, approach, ease_toward, progress, smoothstep};
pub use random::{Fnv, Seed, Stream};
