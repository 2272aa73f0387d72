//! The exported file: the text of every key and the imported models, as one JSON file with a checksum.

use super::migration::Migrations;
use super::text;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// The most megabytes in a file.
const MEGABYTES: usize = 256;
const MARK: &str = "headwater-save";
/// Migrations of the file itself; each entry has its key's own. The checksum is tested afterwards, so a migration that
/// changes the values under it must test it and make it again.
const MIGRATIONS: Migrations = Migrations(&[]);

/// What is said of a save that a later version wrote.
pub const NEWER: &str = "This save is from a newer version of the game. Reload the page to update, and try again.";

/// The text under each storage key.
pub type Entries = BTreeMap<String, String>;

/// An imported model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// What the wardrobe calls it.
    pub id: String,
    /// What the player calls it.
    pub name: String,
    /// When it was imported, in milliseconds since 1970.
    pub added: u64,
    /// Its files as they were dropped.
    pub files: Vec<File>,
}

/// One file of a model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    /// Its name.
    pub name: String,
    /// What is in it.
    #[serde(serialize_with = "to_base64", deserialize_with = "from_base64")]
    pub bytes: Vec<u8>,
}

#[derive(Deserialize)]
struct Heading {
    file: String,
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Save {
    file: String,
    format: u32,
    checksum: u32,
    entries: Entries,
    models: Vec<Model>,
}

impl Save {
    /// A checksum of the contents and not of the file's text, so that an editor's line ends and encoding do not matter.
    fn checksum(&self) -> u32 {
        let mut crc = super::Crc::default();
        let mut add = |bytes: &[u8]| [bytes, &[0]].into_iter().for_each(|part| crc.add(part));
        self.entries.iter().flat_map(|(key, text)| [key, text]).for_each(|text| add(text.as_bytes()));
        for model in &self.models {
            [&model.id, &model.name, &model.added.to_string()].into_iter().for_each(|text| add(text.as_bytes()));
            model.files.iter().flat_map(|file| [file.name.as_bytes(), &file.bytes]).for_each(&mut add);
        }
        crc.checksum()
    }
}

/// Refuses a file that is too large to be a save.
pub fn check_size(bytes: usize) -> Result<(), String> {
    super::check_size("A save", bytes, MEGABYTES)
}

/// The file that holds these.
pub fn write(entries: Entries, models: Vec<Model>) -> Result<Vec<u8>, String> {
    let check_size = |bytes| check_size(bytes).map_err(|error| format!("{error} Remove a model and try again."));
    check_size(models.iter().flat_map(|model| &model.files).map(|file| file.bytes.len() / 3 * 4).sum())?;
    let mut save = Save { file: MARK.into(), format: MIGRATIONS.format(), checksum: 0, entries, models };
    save.checksum = save.checksum();
    let bytes = serde_json::to_vec_pretty(&save).expect("saved data is plain");
    check_size(bytes.len()).map(|()| bytes)
}

/// What a file holds. An error is written for the player.
pub fn read(bytes: &[u8]) -> Result<(Entries, Vec<Model>), String> {
    check_size(bytes.len())?;
    open(text::decode(bytes)?.as_bytes(), MIGRATIONS).map(|save| (save.entries, save.models))
}

fn open(text: &[u8], migrations: Migrations) -> Result<Save, String> {
    let is_marked = text[..text.len().min(256)].windows(MARK.len()).any(|window| window == MARK.as_bytes());
    let format = match serde_json::from_slice::<Heading>(text) {
        Ok(Heading { file, format }) if file == MARK => format,
        Err(error) if is_marked && error.is_eof() => return Err(damaged("it is cut short")),
        Err(error) if is_marked => return Err(damaged(error)),
        _ => return Err("This file is not a save of this game.".to_owned()),
    };
    // Parse straight into `Save` if the format is current. Migrations need a JSON tree, which takes twice the memory.
    let save: Save = match format.cmp(&migrations.format()) {
        Ordering::Greater => return Err(NEWER.to_owned()),
        Ordering::Equal => serde_json::from_slice(text).map_err(damaged)?,
        Ordering::Less => {
            let fields = migrations.upgrade(serde_json::from_slice(text).map_err(damaged)?, format);
            let fields = fields.map_err(|_| damaged(format!("it is not of format {format}, as it says")))?;
            serde_json::from_value(fields.into()).map_err(damaged)?
        }
    };
    if save.checksum != save.checksum() {
        return Err(damaged("it has changed since it was exported"));
    }
    Ok(save)
}

/// What is said of a save that cannot be read.
pub fn damaged(cause: impl ToString) -> String {
    format!("This save is damaged: {:.120}.", cause.to_string())
}

fn to_base64<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&STANDARD.encode(bytes))
}

fn from_base64<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    STANDARD.decode(String::deserialize(deserializer)?).map_err(|_| serde::de::Error::custom("a model is garbled"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const RELEASED: &str = include_str!("../../tests/view/fixtures/release-1/save.json");

    #[test]
    fn a_file_of_an_earlier_format_is_upgraded_and_still_checked() {
        // As if format 1 had called its models `figures`, and today's were format 2.
        let migrations = Migrations(&[|fields| {
            let figures = fields.remove("figures")?;
            fields.insert("models".into(), figures);
            Some(())
        }]);
        let read_later = |text: &str| open(text.as_bytes(), migrations).map(|save| (save.entries, save.models));
        let (earlier, whole) = (RELEASED.replace("\"models\"", "\"figures\""), read(RELEASED.as_bytes()).unwrap());
        assert_eq!(read_later(&earlier), Ok(whole.clone()));
        assert_eq!(read_later(&RELEASED.replace("\"format\": 1", "\"format\": 2")), Ok(whole));
        assert!(read_later(&earlier.replace("a.glb", "b.glb")).unwrap_err().contains("has changed"));
        assert!(read_later(RELEASED).unwrap_err().contains("not of format 1"));
    }
}
