//! Model files, built in code, are read as they were written or refused with a reason.
#![cfg(not(target_arch = "wasm32"))]

mod clips;
mod collada;
mod fbx;
mod files;
mod gltf;
mod limits;
mod looks;
mod memory;
mod mutation;
mod obj;
mod pack;
mod packed;
mod sample;
mod textures;
mod vrm;
mod write;
mod write_fbx;
