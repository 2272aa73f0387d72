//! Finds a model's side files among those that came with it.

use super::File;
use super::format::is_image;
use crate::files::text::lowercase;
use std::collections::{BTreeMap, HashMap};

/// The extensions of images, whether they can be decoded or not.
#[rustfmt::skip]
const IMAGE_EXTENSIONS: [&str; 14] =
    ["png", "jpg", "jpeg", "webp", "gif", "bmp", "avif", "tga", "tif", "tiff", "psd", "dds", "exr", "ktx2"];

/// The files round a model.
pub struct Folder<'a> {
    /// The model's own folder, with its last slash.
    home: &'a str,
    by_path: HashMap<String, &'a [u8]>,
    by_name: HashMap<String, &'a [u8]>,
    /// The images that can be decoded, by [`likeness`].
    images: BTreeMap<String, &'a File>,
    model: &'a File,
}

impl<'a> Folder<'a> {
    /// `files` as `model` sees them.
    pub fn around(model: &'a File, files: &[&'a File]) -> Self {
        let home = &model.name[..model.name.len() - bare(&model.name).len()];
        let mut folder =
            Self { home, by_path: HashMap::new(), by_name: HashMap::new(), images: BTreeMap::new(), model };
        // Of two files with one name, that in or under the model's folder comes last and wins.
        for near in [false, true] {
            for file in files.iter().filter(|file| file.name.starts_with(home) == near) {
                folder.by_path.insert(key(&file.name), &file.bytes);
                folder.by_name.insert(key(bare(&file.name)), &file.bytes);
                if without_extension(&lowercase(&file.name)).is_some() && is_image(&file.bytes) {
                    folder.images.insert(likeness(&file.name), file);
                }
            }
        }
        folder
    }

    /// The file at a path from the model, or else any file of that name.
    pub fn find(&self, path: &str) -> Option<&'a [u8]> {
        let exact = self.by_path.get(&key(&format!("{}{path}", self.home)));
        exact.or_else(|| self.by_name.get(&key(bare(path)))).copied()
    }

    /// An image that the model names `path`: `found` if that can be decoded, or else a copy in another format.
    pub fn image<'b>(&self, path: &str, found: Option<&'b [u8]>) -> Option<&'b [u8]>
    where
        'a: 'b,
    {
        let copy = || self.images.get(&likeness(path)).map(|file| &file.bytes[..]);
        found.filter(|bytes| is_image(bytes)).or_else(copy).or(found)
    }

    /// The images that can be decoded.
    pub fn images(&self) -> impl Iterator<Item = &'a File> {
        self.images.values().copied()
    }

    /// The model's name, without folder or extension.
    pub fn model_name(&self) -> &'a str {
        stem(&self.model.name)
    }
}

/// A key for an image's name that survives a model site's conversion: `My Skin.psd` and `my_skin.psd.png` match.
pub fn likeness(path: &str) -> String {
    let name = lowercase(bare(path));
    let stems = std::iter::successors(Some(name.as_str()), |name| without_extension(name));
    stems.last().unwrap_or_default().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

fn without_extension(image: &str) -> Option<&str> {
    image.rsplit_once('.').filter(|(_, extension)| IMAGE_EXTENSIONS.contains(extension)).map(|(stem, _)| stem)
}

/// A path in canonical form.
fn key(path: &str) -> String {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    lowercase(&steps.join("/"))
}

/// A path without its folders.
pub fn bare(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A path without its folders or its extension.
pub fn stem(path: &str) -> &str {
    let name = bare(path);
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

/// Whether it is one of the shadow files that macOS adds to archives.
pub fn is_junk(path: &str) -> bool {
    bare(path).starts_with("._") || path.split(['/', '\\']).any(|step| step == "__MACOSX")
}

/// Where to look for `path` without leaving the model's folder.
pub fn beside(path: &str) -> Option<String> {
    let is_plain = |step: &str| !step.trim_matches(['.', ' ']).is_empty() && !step.contains([':', '\0']);
    let steps: Vec<&str> = path.split(['/', '\\']).filter(|&step| step != ".").collect();
    if steps.iter().all(|step| is_plain(step)) && !steps.is_empty() {
        Some(steps.join("/"))
    } else {
        is_plain(bare(path)).then(|| bare(path).to_owned())
    }
}

/// A URI with its `%20` and the like undone.
pub fn percent_decoded(uri: &str) -> String {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::with_capacity(uri.len());
    let mut rest = uri.as_bytes();
    while let [first, tail @ ..] = rest {
        rest = match (first, tail.first().and_then(digit), tail.get(1).and_then(digit)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                &tail[2..]
            }
            _ => {
                bytes.push(*first);
                tail
            }
        };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
