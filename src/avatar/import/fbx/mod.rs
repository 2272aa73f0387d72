//! Reads binary FBX 7.

use super::Result;
use super::folder::Folder;
use crate::avatar::Figure;

/// The figure in a file.
pub fn read(_bytes: &[u8], _folder: &Folder) -> Result<Figure> {
    Err("FBX cannot be read. Export the model as .glb.".to_owned())
}

/// The paths of the textures that are outside the file.
pub fn references(_bytes: &[u8]) -> Result<Vec<String>> {
    Ok(Vec::new())
}
