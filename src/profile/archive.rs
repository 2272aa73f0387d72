//! Everything that is kept, as one file.

use super::climbs::Climbs;
use super::ghosts::Ghosts;
use super::goals::Progress;
use super::journeys::Underway;
use super::races::Races;
use super::results::Results;
use super::runs::Bests;
use super::settings::Changed;
use super::shelf::Shelf;
use super::slots::{self, Saved, Unreadable};
use super::{Choices, Store, text};
use crate::math::collect_tree;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The most bytes in a file.
pub const MAX_BYTES: usize = 256 << 20;
/// The most bytes under one key, which is more than a browser's storage holds.
const MAX_ENTRY: usize = 2 << 20;
const MARK: &str = "headwater-save";
const FORMAT: u32 = 1;

const NEWER: &str = "This save is from a newer version of Headwater. Reload the page to update, and try again.";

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
struct Archive<'a> {
    file: Cow<'a, str>,
    format: u32,
    checksum: u32,
    /// The text under each key.
    entries: BTreeMap<String, String>,
    models: Cow<'a, [Model]>,
}

impl Archive<'_> {
    /// Of what it holds and not of its text, so that an editor's line ends and encoding do not matter.
    fn checksum(&self) -> u32 {
        let mut crc = rawzip::Crc32::default();
        let mut add = |bytes: &[u8]| [bytes, &[0]].into_iter().for_each(|part| crc.update(part));
        self.entries.iter().flat_map(|(key, text)| [key, text]).for_each(|text| add(text.as_bytes()));
        for model in self.models.iter() {
            [&model.id, &model.name, &model.added.to_string()].into_iter().for_each(|text| add(text.as_bytes()));
            model.files.iter().flat_map(|file| [file.name.as_bytes(), &file.bytes]).for_each(&mut add);
        }
        crc.checksum()
    }
}

/// What can be done with one kind of saved data.
struct Part<S> {
    key: &'static str,
    export: fn(&S) -> String,
    check: fn(&str) -> Result<(), Unreadable>,
    merge: fn(&mut S, &str),
}

fn part<S: Store, T: Saved>() -> Part<S> {
    Part {
        key: T::KEY,
        export: |store| slots::text_of(slots::merged::<T>(store)),
        check: |text| slots::parse::<T>(text).map(drop),
        merge: |store, text| {
            slots::update(store, |own: &mut T| own.merge(slots::parse(text).unwrap_or_default()));
        },
    }
}

/// Ghosts are last, as they matter least when the store is nearly full.
fn parts<S: Store>() -> [Part<S>; 11] {
    [
        part::<S, Results>(),
        part::<S, Bests>(),
        part::<S, Climbs>(),
        part::<S, Races<true>>(),
        part::<S, Races<false>>(),
        part::<S, Progress>(),
        part::<S, Underway>(),
        part::<S, Changed>(),
        part::<S, Choices>(),
        part::<S, Shelf>(),
        part::<S, Ghosts>(),
    ]
}

/// Refuses a file of more than [`MAX_BYTES`].
pub fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_BYTES {
        return Err(format!(
            "A save is at most {} MB, and this one is {} MB.",
            MAX_BYTES >> 20,
            bytes.div_ceil(1 << 20)
        ));
    }
    Ok(())
}

pub(super) fn export<S: Store>(store: &S, models: &[Model]) -> Result<Vec<u8>, String> {
    let check_size = |bytes| check_size(bytes).map_err(|error| format!("{error} Remove a model and try again."));
    check_size(models.iter().flat_map(|model| &model.files).map(|file| file.bytes.len() / 3 * 4).sum())?;
    let entries = collect_tree(parts::<S>().into_iter().map(|part| (part.key.to_owned(), (part.export)(store))));
    let mut archive = Archive { file: MARK.into(), format: FORMAT, checksum: 0, entries, models: models.into() };
    archive.checksum = archive.checksum();
    let bytes = serde_json::to_vec_pretty(&archive).expect("saved data is plain");
    check_size(bytes.len()).map(|()| bytes)
}

pub(super) fn import<S: Store>(store: &mut S, bytes: &[u8]) -> Result<Vec<Model>, String> {
    check_size(bytes.len())?;
    let (archive, parts) = (open(text::decode(bytes).as_bytes())?, parts::<S>());
    for (key, text) in &archive.entries {
        if text.len() > MAX_ENTRY {
            return Err(damaged(format!("{key:.40} is over {} MB", MAX_ENTRY >> 20)));
        }
        match parts.iter().find(|part| part.key == key).map(|part| (part.check)(text)) {
            Some(Ok(())) => {}
            Some(Err(Unreadable::Damaged)) => return Err(damaged(format!("{key} cannot be read"))),
            Some(Err(Unreadable::Newer)) | None => return Err(NEWER.to_owned()),
        }
    }
    for part in parts {
        archive.entries.get(part.key).into_iter().for_each(|text| (part.merge)(store, text));
    }
    Ok(archive.models.into_owned())
}

fn open(text: &[u8]) -> Result<Archive<'static>, String> {
    let is_marked = text[..text.len().min(256)].windows(MARK.len()).any(|window| window == MARK.as_bytes());
    match serde_json::from_slice::<Heading>(text) {
        Ok(Heading { file, format }) if file == MARK && format > FORMAT => return Err(NEWER.to_owned()),
        Ok(Heading { file, format: FORMAT }) if file == MARK => {}
        Err(error) if is_marked && error.is_eof() => return Err(damaged("it is cut short")),
        Err(error) if is_marked => return Err(damaged(error)),
        _ => return Err("This file is not a Headwater save.".to_owned()),
    }
    let archive: Archive = serde_json::from_slice(text).map_err(damaged)?;
    if archive.checksum != archive.checksum() {
        return Err(damaged("it has changed since it was exported"));
    }
    Ok(archive)
}

fn damaged(cause: impl ToString) -> String {
    format!("This save is damaged: {:.120}.", cause.to_string())
}

fn to_base64<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&STANDARD.encode(bytes))
}

fn from_base64<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    STANDARD.decode(String::deserialize(deserializer)?).map_err(|_| serde::de::Error::custom("a model is garbled"))
}
