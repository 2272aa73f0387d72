//! Proves that a row can be survived, and finds routes for the drops and the bots.
//!
//! The level is cut into short slices. A [`Spot`] is a settled state: running upright in one lane
//! of one slice, on the roof, indoors or on a ride. A [`MoveTracer`] follows a move from a spot through all its
//! phases, with [`Timings`] taken from the real runner. [`Routes`] holds where every move leads,
//! and a [`Plan`] the best of them.

mod fairness;
mod haven;
mod plan;
mod routes;
mod sight;
mod spot;
mod tally;
mod timings;
mod tracer;

pub use fairness::unfair_threat;
pub use haven::Havens;
pub use plan::{Manner, Plan};
pub use routes::{Routes, Table};
pub use sight::sees;
pub use spot::{Action, End, SLICE, SLICES, Spot};
pub use tally::Tally;
pub use timings::Timings;
pub use tracer::MoveTracer;
