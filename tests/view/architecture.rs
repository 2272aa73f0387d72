//! The direction of use in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each part, and those that it may use besides `math`.
const PARTS: [(&str, &[&str]); 14] = [
    (
        "web",
        &["profile", "game", "modes", "stages", "view", "audio", "render", "avatar", "art", "sim", "frame", "files"],
    ),
    ("profile", &["game", "modes", "sim", "files"]),
    ("game", &["modes", "stages", "view", "art", "audio", "sim", "frame", "files"]),
    ("modes", &["stages", "view", "art", "audio", "avatar", "sim", "frame"]),
    ("stages", &["view", "art", "audio", "avatar", "sim", "frame"]),
    ("view", &["art", "audio", "avatar", "sim", "frame"]),
    ("art", &["avatar", "frame"]),
    ("audio", &[]),
    ("render", &["frame"]),
    ("avatar", &["frame", "files"]),
    ("sim", &["files"]),
    ("frame", &[]),
    ("files", &[]),
    ("math", &[]),
];

/// The code of each file under `folder`, without its comments.
fn sources(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        (path, text.lines().map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n"))
    };
    paths.flat_map(|path| if path.is_dir() { sources(path) } else { vec![read(path)] }).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// The parts that `code` reaches, in a file `depth` modules below the crate.
fn parts_used(code: &str, depth: usize) -> BTreeSet<&str> {
    let root = "super::".repeat(depth);
    let paths = code.split("crate::").skip(1).chain(code.split(&root).skip(1));
    // A group such as `crate::{a, b}` gives an empty word, which no part may use.
    paths.map(|path| words(path).next().unwrap()).collect()
}

#[test]
fn the_check_sees_each_way_to_name_a_part() {
    let code = "use crate::sim::Game; use crate::{art, view}; super::super::frame::Mesh; use super::sibling;";
    assert_eq!(parts_used(code, 2), BTreeSet::from(["", "frame", "sim"]));
}

#[test]
fn each_part_uses_only_those_below_it() {
    for (part, allowed) in PARTS {
        for (path, code) in sources(format!("src/{part}")) {
            let depth = path.components().count() - 1 - usize::from(path.ends_with("mod.rs"));
            for used in parts_used(&code, depth) {
                assert!(used == part || used == "math" || allowed.contains(&used), "{path:?} uses `{used}`");
            }
        }
    }
}

#[test]
fn every_folder_is_a_known_part() {
    for name in fs::read_dir("src").unwrap().map(|entry| entry.unwrap().file_name()) {
        assert!(name == "lib.rs" || name == "bin" || PARTS.iter().any(|(part, _)| name == *part), "{name:?}");
    }
}

#[test]
fn each_part_keeps_clear_of_what_is_not_its_job() {
    let only_in = |names: &[&str], parts: &[&str]| {
        for (path, code) in sources("src") {
            let is_allowed = parts.iter().any(|part| path.starts_with(format!("src/{part}")));
            assert!(is_allowed || !words(&code).any(|word| names.contains(&word)), "{path:?} uses one of {names:?}");
        }
    };
    only_in(&["three_d"], &["render"]);
    only_in(&["web_sys", "js_sys", "wasm_bindgen"], &["render", "web", "files/text.rs"]);
    only_in(&["getrandom", "Instant", "SystemTime", "thread_local", "OnceLock", "LazyLock"], &["web", "bin"]);
}

/// The folder of each stage.
fn stages() -> Vec<String> {
    let folders = fs::read_dir("src/stages").unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

#[test]
fn a_simulation_knows_nothing_of_how_it_is_shown_and_has_a_fixed_order() {
    let is_sim = |path: &Path| path.components().any(|part| part.as_os_str() == "sim");
    for (path, code) in sources("src").into_iter().filter(|(path, _)| is_sim(path)) {
        for shown in ["view", "art", "audio", "frame", "sounds"] {
            assert!(!code.contains(&format!("::{shown}::")), "{path:?} uses `{shown}`");
        }
        assert!(!words(&code).any(|word| word == "HashMap" || word == "HashSet"), "{path:?} has no fixed order");
    }
}

#[test]
fn no_stage_uses_another_and_what_they_share_knows_none() {
    let stages = stages();
    assert!(stages.len() >= 4);
    let shared = ["sim", "view", "art", "audio", "render", "frame"].map(|part| format!("src/{part}"));
    for folder in stages.iter().map(|stage| format!("src/stages/{stage}")).chain(shared) {
        for (path, code) in sources(&folder) {
            for other in stages.iter().filter(|stage| !folder.ends_with(*stage)) {
                // A model may be of a tower or a river without knowing the stage.
                let is_art = path.components().any(|part| part.as_os_str() == "art");
                let names = !is_art && words(&code).any(|word| word == other);
                assert!(!names && !code.contains(&format!("stages::{other}")), "{path:?} knows the {other}");
            }
        }
    }
}
