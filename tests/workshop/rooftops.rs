//! The settings of the rooftops.
