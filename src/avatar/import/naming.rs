//! What a model is called.

use super::folder::stem;
use super::{File, assemble};
use crate::files::text::lowercase;

/// What tools and model sites call any model, and the folders that they put it in.
#[rustfmt::skip]
const STOCK: [&str; 22] = [
    "", "scene", "model", "models", "untitled", "unnamed", "mesh", "export", "output", "source", "main", "default",
    "character", "avatar", "download", "archive", "gltf", "glb", "fbx", "vrm", "obj", "dae",
];
const LAST_RESORT: &str = "Stranger";

/// Whether a name, but for any numbering, says nothing of its model.
fn is_stock(name: &str) -> bool {
    let is_serial = name.len() >= 16 && name.bytes().all(|letter| letter.is_ascii_hexdigit() || letter == b'-');
    is_serial
        || STOCK
            .contains(&lowercase(name).trim_matches(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic()))
}

/// The first name that says anything: of the `title` in its metadata, its `archive` if it is alone there, its file, and
/// its folders from the inside out.
pub fn name(title: &str, file: &File, archive: Option<&File>, is_alone: bool) -> String {
    let archive = archive.map(|archive| stem(&archive.name));
    let folders = file.name.rsplit(['/', '\\']).skip(1);
    let names = [title].into_iter().chain(archive.filter(|_| is_alone)).chain([stem(&file.name)]);
    assemble::name(names.chain(folders).chain(archive).find(|name| !is_stock(name)).unwrap_or(LAST_RESORT).trim())
}
