//! Model files, built in code, are read as they were written or refused with a reason.
#![cfg(not(target_arch = "wasm32"))]

mod write;
