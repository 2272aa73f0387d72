//! A figure on its way from the importer's wasm module to the game's. It is never stored, so it has no version.

use super::{Figure, import};
use crate::math::Fnv;
use serde::{Deserialize, Serialize};

/// A figure that was read from files.
#[derive(Serialize, Deserialize)]
pub struct PackedFigure {
    /// A hash of the files' contents, independent of their order.
    pub id: String,
    /// What to call it.
    pub name: String,
    /// What was in it.
    pub figure: Figure,
}

impl PackedFigure {
    /// The model among some files. The error says what is wrong and what to do.
    pub fn of(files: &[import::File]) -> Result<Self, String> {
        let (name, figure) = import::read(files)?;
        let digest = files.iter().fold(0, |sum: u64, file| sum.wrapping_add(Fnv::default().with(&file.bytes).0));
        Ok(Self { id: Self::id_of(digest), name, figure })
    }

    /// The id of files with this hash.
    pub fn id_of(digest: u64) -> String {
        format!("file-{digest:016x}")
    }

    /// As bytes.
    pub fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a figure is plain data")
    }

    /// The inverse of [`Self::pack`].
    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
