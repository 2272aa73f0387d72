//! Tells a save, a preset, a replay and a model apart, wherever the player gave the file and whatever it has been renamed to.

use super::text;
use serde::Serialize;

/// How many of a file's first bytes are enough to tell.
pub const HEAD: usize = 1 << 16;

/// What a replay starts with. As in a PNG, its line ends show whether it has been sent as text.
pub const REPLAY_MARK: &[u8] = b"\x89headwater-replay\r\n\n";

/// Whether a file starts as a replay does, or as one does that has been through a text editor.
pub fn is_like_replay(head: &[u8]) -> bool {
    let word = REPLAY_MARK[1..].trim_ascii_end();
    head[..head.len().min(2 * REPLAY_MARK.len())].windows(word.len()).any(|letters| letters == word)
}

/// What a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    /// Everything that was exported.
    Save,
    /// Settings for the Workshop.
    Preset,
    /// A game as it was played.
    Replay,
    /// A figure for the wardrobe.
    Model,
}

/// JSON strings that only one kind has. A save comes first, as it holds presets.
const MARKS: [(Kind, &[&str]); 3] = [
    (Kind::Save, &["headwater-save", "entries"]),
    (Kind::Preset, &["headwater-preset"]),
    (Kind::Model, &["asset", "accessors"]),
];
const EXTENSIONS: [(Kind, &[&str]); 4] = [
    (Kind::Replay, &["replay"]),
    (Kind::Save, &["save"]),
    (Kind::Preset, &["json"]),
    (Kind::Model, &["glb", "gltf", "vrm", "vrma", "dae", "fbx", "obj", "zip"]),
];

impl Kind {
    /// What the `head` of a file shows it to be, if anything.
    pub fn marked(head: &[u8]) -> Option<Self> {
        if is_like_replay(head) {
            return Some(Self::Replay);
        }
        let text = text::decode_lossy(head);
        let is_json = text.trim_start().starts_with('{');
        Self::first(&MARKS, |mark| is_json && text.contains(&format!("\"{mark}\"")))
    }

    /// What a file's name suggests, if anything.
    pub fn named(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        Self::first(&EXTENSIONS, |known| extension.eq_ignore_ascii_case(known))
    }

    fn first(table: &[(Self, &[&str])], fits: impl Fn(&str) -> bool) -> Option<Self> {
        table.iter().find(|(_, words)| words.iter().any(|word| fits(word))).map(|(kind, _)| *kind)
    }
}
