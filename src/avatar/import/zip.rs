//! Unpacks zip archives.

use super::budget::{MAX_BYTES, MAX_NODES, too_large};
use super::{File, Format, Result, folder, quoted};
use crate::files::Crc;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord};

/// The tally of all the archives of one drop, which share the limits.
#[derive(Default)]
pub struct Unpacked {
    bytes: u64,
    entries: usize,
    /// Why an entry was left out, which matters only if no model is found.
    pub fault: Option<String>,
}

impl Unpacked {
    /// What is in those of `files` that are archives.
    pub fn open_all(&mut self, files: &[File]) -> Result<Vec<File>> {
        let mut inside = Vec::new();
        for file in files.iter().filter(|file| Format::of(&file.bytes) == Format::Zip) {
            self.open(file, &mut inside)?;
        }
        Ok(inside)
    }

    fn open(&mut self, file: &File, inside: &mut Vec<File>) -> Result<()> {
        let name = quoted(&file.name);
        let broken = |_| format!("The archive {name} is damaged or truncated. Download it again.");
        let archive = ZipArchive::from_slice(file.bytes.as_slice()).map_err(broken)?;
        let mut listing = archive.entries();
        let mut entries = Vec::new();
        while let Some(entry) = listing.next_entry().map_err(broken)? {
            // Entries can overlap, so their packed sizes count too.
            self.bytes = self.bytes.saturating_add(entry.uncompressed_size_hint().max(entry.compressed_size_hint()));
            self.entries += 1;
            if self.bytes > MAX_BYTES as u64 {
                return Err(too_large(&format!("Unpacked, {name}")));
            }
            if self.entries > MAX_NODES {
                return Err(format!("The archive {name} holds more than 20,000 files. Unpack it and use one model."));
            }
            entries.push(entry);
        }
        for entry in entries.iter().filter(|entry| !entry.is_dir()) {
            let path = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
            if folder::is_junk(&path) {
                continue;
            }
            match archive.get_entry(entry.wayfinder()).ok().and_then(|packed| unpack(entry, packed.data())) {
                Some(bytes) => inside.push(File { name: path, bytes }),
                None => {
                    self.fault = Some(format!(
                        "{} in {name} is damaged, has a password or is packed in an unusual way. \
                         Unpack the archive yourself.",
                        quoted(&path)
                    ));
                }
            }
        }
        Ok(())
    }
}

fn unpack(entry: &ZipFileHeaderRecord, packed: &[u8]) -> Option<Vec<u8>> {
    let bytes = match entry.compression_method() {
        CompressionMethod::STORE => packed.to_vec(),
        CompressionMethod::DEFLATE => {
            decompress_to_vec_with_limit(packed, entry.uncompressed_size_hint() as usize).ok()?
        }
        _ => return None,
    };
    (Crc::of(&bytes) == entry.crc32()).then_some(bytes)
}
