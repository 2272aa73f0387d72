//! The settings of the movement.
