//! `npm run -s inspect -- FILE`: runs the game's importer on a model file, and reports as JSON.

use headwater::avatar::import::{self, File, MAX_BYTES};
use headwater::avatar::matching::Flaw;
use headwater::avatar::{Bone, Character, rigging};
use serde_json::{Map, Value, json};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const CONVERTED: [&str; 4] = ["png", "jpg", "jpeg", "tga"];

fn main() -> ExitCode {
    let path =
        std::env::args_os().nth(1).map(PathBuf::from).ok_or("Name a file: npm run -s inspect -- FILE".to_owned());
    let report = path.and_then(|path| inspect(&path));
    let status = if report.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    println!("{:#}", report.unwrap_or_else(|error| json!({ "ok": false, "error": error })));
    status
}

fn inspect(path: &Path) -> Result<Value, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let bytes = read(path).map_err(|error| format!("Could not read {}: {error}.", path.display()))?;
    // The importer says what to do about a side file that is missing.
    let beside = |name: String| Some(File { bytes: read(&path.with_file_name(&name)).ok()?, name });
    // An image may have been converted since the model named it.
    let spellings = |name: String| {
        let converted = CONVERTED.map(|extension| Path::new(&name).with_extension(extension).display().to_string());
        [name].into_iter().chain(converted)
    };
    let named_in = |bytes: &[u8]| import::side_files(bytes).into_iter().flat_map(spellings).filter_map(beside);
    let mut files: Vec<File> = named_in(&bytes).collect();
    // An OBJ's textures are named in its MTL.
    files.extend(files.iter().flat_map(|file| named_in(&file.bytes)).collect::<Vec<_>>());
    files.insert(0, File { name, bytes });

    let mut figure = import::read(&files)?.1;
    let is_unrigged = Character::draft(figure.clone()).flaw() == Some(&Flaw::NoSkeleton);
    if is_unrigged {
        rigging::rig(&mut figure, &rigging::Moves::new())?;
    }
    let character = Character::new(figure).map_err(|flaw| flaw.to_string())?;
    let figure = character.figure();
    let slot = |bone: Bone| (bone.name(), json!(character.map()[bone].map(|node| &figure.nodes[node].name)));
    let bones = Map::from_iter(Bone::ALL.map(slot));
    let (triangles, warnings) = (figure.triangles(), &figure.warnings);
    Ok(json!({ "ok": true, "rigged": is_unrigged, "triangles": triangles, "warnings": warnings, "bones": bones }))
}

fn read(path: &Path) -> std::io::Result<Vec<u8>> {
    let (file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
    if file.metadata()?.len() > MAX_BYTES as u64 {
        let limit = format!("it is over the limit of {} MB. Export it with smaller textures", MAX_BYTES >> 20);
        return Err(std::io::Error::other(limit));
    }
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
