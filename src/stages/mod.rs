//! A folder a stage: its `sim`, its `view` and its `art`. No stage uses another.

pub mod highlands;
pub mod river;
pub mod rooftops;
pub mod tower;
