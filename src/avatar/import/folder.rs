//! Finds a model's side files among those that came with it.

use super::File;
use std::collections::HashMap;

/// The files round a model.
pub struct Folder<'a> {
    /// The model's own folder, with its last slash.
    home: &'a str,
    by_path: HashMap<String, &'a [u8]>,
    by_name: HashMap<String, &'a [u8]>,
}

impl<'a> Folder<'a> {
    /// `files` as `model` sees them.
    pub fn around(model: &'a File, files: &[&'a File]) -> Self {
        let home = &model.name[..model.name.len() - bare(&model.name).len()];
        let mut folder = Self { home, by_path: HashMap::new(), by_name: HashMap::new() };
        // Of two files with one name, that in or under the model's folder comes last and wins.
        for near in [false, true] {
            for file in files.iter().filter(|file| file.name.starts_with(home) == near) {
                folder.by_path.insert(key(&file.name), &file.bytes);
                folder.by_name.insert(key(bare(&file.name)), &file.bytes);
            }
        }
        folder
    }

    /// The file at a path from the model, or else any file of that name.
    pub fn find(&self, path: &str) -> Option<&'a [u8]> {
        let exact = self.by_path.get(&key(&format!("{}{path}", self.home)));
        exact.or_else(|| self.by_name.get(&key(bare(path)))).copied()
    }
}

/// One spelling for all the ways to write a path.
fn key(path: &str) -> String {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/").to_lowercase()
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
