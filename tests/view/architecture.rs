//! The direction of use in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each part, and those that it may use besides `math`.
const PARTS: [(&str, &[&str]); 10] = [
    ("web", &["render", "view", "profile", "art", "avatar", "frame", "sim", "files"]),
    ("render", &["frame"]),
    ("view", &["sim", "art", "avatar", "frame"]),
    ("profile", &["sim", "files"]),
    ("art", &["avatar", "frame"]),
    ("avatar", &["frame"]),
    ("frame", &[]),
    ("sim", &[]),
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
    only_in(&["web_sys", "js_sys", "wasm_bindgen"], &["render", "web"]);
    only_in(&["getrandom", "Instant", "SystemTime", "thread_local", "OnceLock", "LazyLock"], &["web", "bin"]);
    only_in(&["rooftops", "Rooftops"], &["sim", "view", "profile", "web", "bin"]);
    for (path, code) in sources("src/sim") {
        assert!(!words(&code).any(|word| word == "HashMap" || word == "HashSet"), "{path:?} has no fixed order");
    }
}

#[test]
fn no_stage_uses_another_and_the_controller_knows_none() {
    const STAGES: [&str; 4] = ["river", "highlands", "rooftops", "tower"];
    let folders = STAGES.iter().flat_map(|stage| [format!("src/sim/{stage}"), format!("src/view/{stage}")]);
    for folder in
        folders.chain(["src/sim/motion", "src/sim/combat", "src/view/combat", "src/render"].map(str::to_owned))
    {
        for (path, code) in sources(&folder) {
            let is_other = |word: &str| STAGES.contains(&word) && !folder.ends_with(word);
            assert!(!words(&code).any(is_other), "{path:?} knows another stage");
        }
    }
}
