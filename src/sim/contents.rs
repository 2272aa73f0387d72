//! The list of a stage's gameplay contents: the things in it that change what the player does.

use serde::Serialize;

/// What sort of thing an entry is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum ContentKind {
    /// A written stretch of the level, which `params.pieces` can name.
    Piece,
    /// Something that can cost a life or health.
    Threat,
    /// Something that the player does.
    Move,
    /// Something to collect.
    Pickup,
    /// A stretch of the level with a rule of its own.
    Place,
}

/// An entry of a stage's contents. A new colour, name or size of an old thing is not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Content {
    /// What its `meet` event calls it.
    pub name: &'static str,
    /// What sort of thing it is.
    pub kind: ContentKind,
}

impl ContentKind {
    /// An entry of this kind for each name.
    pub fn of(self, names: impl IntoIterator<Item = &'static str>) -> Vec<Content> {
        names.into_iter().map(|name| Content { name, kind: self }).collect()
    }
}
