//! Reads model files into a [`Figure`]. `docs/model-files.md` lists the formats and the limits.
//!
//! Files come from anywhere, and in wasm a panic ends the game. So every offset is checked, every count is charged to a
//! budget before memory is taken, and no recursion's depth is left to the file.

mod additions;
mod assemble;
mod budget;
mod clips;
mod collada;
mod fbx;
mod folder;
mod format;
mod gltf;
mod naming;
mod obj;
mod polygon;
mod shading;
mod shape_keys;
mod textures;
mod tga;
mod zip;

use super::Figure;
use crate::math::{Fnv, sort_by, sort_by_key};
pub use additions::name_for;
pub use budget::{MAX_BYTES, MAX_JOINTS, MAX_NAME, MAX_TEXTURES, MAX_TRIANGLES};
use folder::Folder;
use format::Format;
use std::cmp::Reverse;

/// How many of several models are read in search of one with a skeleton.
const MAX_TRIES: usize = 8;
/// Model sites wrap the maker's own archive in another.
const MAX_NESTING: usize = 2;
const MAX_WARNINGS: usize = 20;

/// A file that the player gave.
#[derive(Clone, Debug)]
pub struct File {
    /// Its name, with its folders if they are known.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

/// The error says what is wrong and what to do, for the player to read.
type Result<T> = std::result::Result<T, String>;

/// The model among some files, of which the rest are its side files, and what to call it.
/// The error says what is wrong and what to do.
pub fn read(files: &[File]) -> Result<(String, Figure)> {
    if let Some(file) = files.iter().find(|file| file.bytes.len() > MAX_BYTES) {
        return Err(budget::too_large(&quoted(&file.name)));
    }
    let is_own = |file: &File| !folder::is_junk(&file.name) && !additions::is_addition(file);
    let mut unpacked = zip::Unpacked::default();
    let mut fresh = files;
    let mut all = Vec::new();
    for _ in 0..MAX_NESTING {
        if fresh.iter().any(|file| is_own(file) && Format::of(&file.bytes).is_first_choice()) {
            break;
        }
        let inside = unpacked.open_all(fresh)?;
        let start = all.len();
        all.extend(inside);
        fresh = &all[start..];
    }
    let all: Vec<&File> = files.iter().chain(&all).filter(|file| is_own(file)).collect();
    let mut models: Vec<(&File, Format)> = all.iter().map(|&file| (file, Format::of(&file.bytes))).collect();
    let has_first_choice = models.iter().any(|(_, format)| format.is_first_choice());
    models.retain(|(_, format)| if has_first_choice { format.is_first_choice() } else { format.is_model() });
    if models.is_empty() {
        return Err(unpacked.fault.unwrap_or_else(|| format::no_model(&all)));
    }
    // glTF keeps more of a material than FBX does, OBJ has no skeleton, and a character outweighs its animation files.
    sort_by_key(&mut models, |(file, format)| ((*format).max(Format::Gltf), Reverse(file.bytes.len())));

    let (file, mut figure) = choose(&models, &all)?;
    textures::adopt_loose(&mut figure, &Folder::around(file, &all))?;
    additions::add_textures(&mut figure, files)?;
    textures::decode_tgas(&mut figure);
    let others: Vec<&File> =
        models.iter().map(|(other, _)| *other).filter(|other| !std::ptr::eq(*other, file)).collect();
    let count = models.len() - additions::add_motions(&mut figure, files, &others);
    shading::drop_black_colors(&mut figure);
    if figure.warnings.len() > MAX_WARNINGS {
        let more = figure.warnings.drain(MAX_WARNINGS - 1..).count();
        figure.warnings.push(format!("There are {more} more faults like these."));
    }
    if count > 1 {
        let name = quoted(&file.name);
        figure
            .warnings
            .push(format!("There are {count} models here, and {name} was used. Drop another alone to use it."));
    }
    figure.about.digest = Fnv::default().with(&file.bytes).0;
    let is_loose = files.iter().any(|given| std::ptr::eq(given, file));
    let archive = files.iter().find(|given| !is_loose && Format::of(&given.bytes) == Format::Zip);
    Ok((naming::name(&figure.about.title, file, archive, count == 1), figure))
}

/// The relative paths of the side files that a model file or a side file refers to, which need not exist. None
/// is absolute, is a URL or climbs out with `..`: such a reference gives its bare file name.
pub fn side_files(model: &[u8]) -> Vec<String> {
    let references = match Format::of(model) {
        _ if model.len() > MAX_BYTES => return Vec::new(),
        Format::Glb | Format::Gltf => gltf::references(model),
        Format::Fbx => fbx::references(model),
        Format::TextFbx => fbx::to_binary(model).and_then(|binary| fbx::references(&binary)),
        Format::Collada => collada::references(model),
        Format::Obj | Format::Mtl => Ok(obj::references(model)),
        _ => return Vec::new(),
    };
    let mut paths: Vec<String> =
        references.unwrap_or_default().iter().filter_map(|path| folder::beside(path)).collect();
    sort_by(&mut paths, Ord::cmp);
    paths.dedup();
    paths
}

/// The first model with a skeleton; failing that, the first that can be read.
fn choose<'a>(models: &[(&'a File, Format)], all: &[&File]) -> Result<(&'a File, Figure)> {
    let mut best = Err(String::new());
    for (tried, &(file, format)) in models.iter().take(MAX_TRIES).enumerate() {
        match parse(file, format, &Folder::around(file, all)).and_then(assemble::checked) {
            Ok(figure) if !figure.skins.is_empty() || !figure.declared.is_empty() => return Ok((file, figure)),
            Ok(figure) if best.is_err() => best = Ok((file, figure)),
            Err(error) if tried == 0 => best = Err(error),
            _ => {}
        }
    }
    best
}

fn parse(file: &File, format: Format, folder: &Folder) -> Result<Figure> {
    match format {
        Format::Fbx => fbx::read(&file.bytes, folder),
        Format::TextFbx => fbx::to_binary(&file.bytes).and_then(|binary| fbx::read(&binary, folder)),
        Format::Collada => collada::read(&file.bytes, folder),
        Format::Obj => obj::read(&file.bytes, folder),
        _ => gltf::read(&file.bytes, folder),
    }
}

fn damaged(fault: &str) -> String {
    format!("The file is damaged: {fault}. Export or download it again.")
}

fn out_of_range(what: &str) -> String {
    damaged(&format!("{what} index is out of range"))
}

fn cut_short() -> String {
    "The file is truncated: it ends before its data does. Download or export it again.".to_owned()
}

/// A file's bare name, short enough for a message.
fn quoted(path: &str) -> String {
    format!("\"{}\"", folder::bare(path).chars().take(80).collect::<String>())
}

/// `length` bytes from `start`, if they are all there.
fn span(bytes: &[u8], start: usize, length: usize) -> Option<&[u8]> {
    bytes.get(start..)?.get(..length)
}

/// A little-endian number of up to eight bytes.
fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte))
}
