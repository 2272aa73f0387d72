//! The settings of the tower.
