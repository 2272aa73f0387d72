//! Random streams, noise, curves, splines, bounds and sorts, identical on every platform.

mod bounds;
mod contour;
mod curves;
mod extremes;
mod level;
mod noise;
mod random;
mod sort;
mod spline;

pub use bounds::Bounds;
pub use contour::Contour;
pub use curves::{Spring, approach, ease_toward, nearest_on, progress, smoothstep, wave};
pub use extremes::Extremes;
pub use level::{across, angle_between, direction, heading, right_of, turn_toward};
pub use noise::{noise, scatter};
pub use random::{Fnv, Seed, Stream};
pub use sort::{collect_tree, insertion_sort, sort_by, sort_by_key};
pub use spline::{Knot, Spline};
