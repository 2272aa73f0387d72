//! The bytes behind a glTF file, found and unpacked on first use.

use super::json::Json;
use super::meshopt;
use crate::avatar::import::budget::Budget;
use crate::avatar::import::folder::{Folder, percent_decoded};
use crate::avatar::import::{Result, cut_short, damaged, quoted, span};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use std::borrow::Cow;
use std::cell::OnceCell;

/// A file's JSON and the data that it points into.
pub struct Buffers<'a> {
    /// The whole document.
    pub root: &'a Json<'a>,
    /// What reading it has used.
    pub budget: &'a Budget,
    /// The files round it.
    pub folder: &'a Folder<'a>,
    binary: Option<&'a [u8]>,
    loaded: Vec<OnceCell<Result<Cow<'a, [u8]>>>>,
    unpacked: Vec<OnceCell<Result<Vec<u8>>>>,
}

impl<'a> Buffers<'a> {
    /// `binary` is the second chunk of a .glb.
    pub fn new(root: &'a Json, binary: Option<&'a [u8]>, folder: &'a Folder, budget: &'a Budget) -> Result<Self> {
        let (buffers, views) = (root["buffers"].list().len(), root["bufferViews"].list().len());
        budget.spend(buffers + views, size_of::<Result<Vec<u8>>>())?;
        let (loaded, unpacked) = (vec![OnceCell::new(); buffers], vec![OnceCell::new(); views]);
        Ok(Self { root, budget, binary, folder, loaded, unpacked })
    }

    /// The bytes of a buffer view, and its stride or zero.
    pub fn view(&self, index: &Json) -> Result<(&[u8], usize)> {
        let (index, view) = self.root["bufferViews"].item(index, "a buffer view")?;
        let packing = view["extensions"]["EXT_meshopt_compression"].or(&view["extensions"]["KHR_meshopt_compression"]);
        let bytes = if packing.exists() {
            self.unpacked[index].get_or_init(|| self.unpack(packing)).as_ref().map_err(String::clone)?
        } else {
            self.range(view)?
        };
        Ok((bytes, view["byteStride"].size()?))
    }

    /// What a URI holds, or the side file that it names. Nothing is fetched.
    pub fn resolve(&self, uri: &str) -> Option<Cow<'a, [u8]>> {
        if !is_data(uri) {
            return self.folder.find(&percent_decoded(uri)).or_else(|| self.folder.find(uri)).map(Cow::from);
        }
        let (_, data) = uri.split_once(',')?;
        let decode = |data: &str| STANDARD_NO_PAD.decode(data.trim_end_matches('=')).ok();
        decode(data).or_else(|| decode(&percent_decoded(data).replace(['\r', '\n', ' '], ""))).map(Cow::from)
    }

    fn range(&self, view: &Json) -> Result<&[u8]> {
        let (index, buffer) = self.root["buffers"].item(&view["buffer"], "a buffer")?;
        let bytes = self.loaded[index].get_or_init(|| self.load(buffer)).as_ref().map_err(String::clone)?;
        span(bytes, view["byteOffset"].size()?, view["byteLength"].size()?).ok_or_else(|| {
            let is_short = buffer["byteLength"].whole().is_some_and(|length| length > bytes.len());
            if is_short { cut_short() } else { damaged("a buffer view is out of range") }
        })
    }

    fn load(&self, buffer: &Json) -> Result<Cow<'a, [u8]>> {
        let uri = buffer["uri"].text();
        let bytes = if uri.is_empty() { self.binary.map(Cow::from) } else { self.resolve(uri) };
        bytes.ok_or_else(|| {
            if uri.is_empty() || is_data(uri) {
                return damaged("its embedded data is missing or unreadable");
            }
            let name = quoted(&percent_decoded(uri));
            format!("The model needs its side file {name}, which is missing. Drop them together, or export a .glb.")
        })
    }

    fn unpack(&self, packing: &Json) -> Result<Vec<u8>> {
        let (packed, count, stride) = (self.range(packing)?, packing["count"].size()?, packing["byteStride"].size()?);
        self.budget.spend(count, stride)?;
        meshopt::decode(packed, count, stride, packing["mode"].text(), packing["filter"].text())
            .ok_or_else(|| damaged("its meshopt data cannot be unpacked"))
    }
}

/// Whether a URI holds its data rather than naming a file.
pub fn is_data(uri: &str) -> bool {
    uri.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"))
}
