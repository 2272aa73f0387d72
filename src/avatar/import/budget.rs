//! The limits on a model, and the tally kept against them.

use super::Result;
use std::cell::Cell;

/// The size of a file, or of all that is in an archive.
pub const MAX_BYTES: usize = 100 << 20;
/// Triangles in the scene, counting a mesh each time it is used.
pub const MAX_TRIANGLES: usize = 500_000;
/// Distinct nodes that skins use.
pub const MAX_JOINTS: usize = 1024;
/// Nodes in a file, and files in an archive.
pub const MAX_NODES: usize = 20_000;
/// Nodes from a root down to a leaf.
pub const MAX_DEPTH: usize = 512;
/// Characters in the name of a model, a node or a material. A longer one loses its middle.
pub const MAX_NAME: usize = 200;
/// Textures in use. Any more are left out.
pub const MAX_TEXTURES: usize = 1000;
/// Pixels along a texture, and in all of a model's together. Larger ones are scaled down.
pub const LONGEST_SIDE: usize = 2048;
pub const MAX_PIXELS: usize = 16 << 20;
/// Pixels in all of a model's TGA files, before they are scaled down.
pub const MAX_TGA_PIXELS: usize = 256 << 20;
/// Vertices times the shape keys that are on for them.
const MAX_MORPHED: usize = 50_000_000;
/// Vertices times the shape keys that make expressions.
const MAX_EXPRESSED: usize = 4_000_000;
/// Materials of meshes, counting a mesh each time it is used.
const MAX_PARTS: usize = 10_000;
/// Bytes that are decompressed, copied or gone over again. This is what bounds time and memory
/// when a file refers to the same data many times.
const MAX_WORK: usize = 256 << 20;

/// What one model has used so far.
#[derive(Default)]
pub struct Budget {
    triangles: Cell<usize>,
    parts: Cell<usize>,
    morphed: Cell<usize>,
    expressed: Cell<usize>,
    work: Cell<usize>,
}

impl Budget {
    /// How many more triangles there may be.
    pub fn triangles_left(&self) -> usize {
        MAX_TRIANGLES.saturating_sub(self.triangles.get())
    }

    /// Counts triangles that are about to be made.
    pub fn triangles(&self, count: usize) -> Result<()> {
        within(&self.triangles, count, MAX_TRIANGLES).ok_or_else(too_many_triangles)
    }

    /// Counts a part that is about to be made.
    pub fn part(&self) -> Result<()> {
        within(&self.parts, 1, MAX_PARTS).ok_or_else(|| too_many("10,000 mesh parts", "Join its meshes"))
    }

    /// Counts vertices that a shape key is about to move.
    pub fn morph(&self, count: usize) -> Result<()> {
        within(&self.morphed, count, MAX_MORPHED)
            .ok_or_else(|| too_many("50 million vertices in shape keys that are on", "Apply them"))
    }

    /// Counts vertices that a shape key is about to add to an expression.
    pub fn expression(&self, count: usize) -> Result<()> {
        within(&self.expressed, count, MAX_EXPRESSED).ok_or_else(|| {
            too_many("4 million vertices in the shape keys of its face", "Make the face a mesh of its own")
        })
    }

    /// Counts `count` things of `size` bytes that are about to be held or gone over.
    pub fn spend(&self, count: usize, size: usize) -> Result<()> {
        within(&self.work, count.saturating_mul(size), MAX_WORK)
            .ok_or_else(|| too_many("256 MB of data once unpacked", "Simplify it"))
    }
}

fn within(used: &Cell<usize>, more: usize, limit: usize) -> Option<()> {
    let total = used.get().checked_add(more).filter(|&total| total <= limit)?;
    used.set(total);
    Some(())
}

/// The refusal of a model that is over a limit.
pub fn too_many(limit: &str, remedy: &str) -> String {
    format!("The model has more than {limit}, which is the limit. {remedy} and export it again.")
}

/// The refusal for [`MAX_TRIANGLES`].
pub fn too_many_triangles() -> String {
    too_many("500,000 triangles", "Decimate it")
}

/// The refusal for [`MAX_JOINTS`].
pub fn too_many_joints() -> String {
    too_many("1,024 joints", "Remove the bones that it does not need")
}

/// The refusal for [`MAX_NODES`].
pub fn too_many_nodes() -> String {
    too_many("20,000 nodes", "Remove all but the character")
}

/// The refusal for [`MAX_BYTES`].
pub fn too_large(what: &str) -> String {
    format!("{what} is larger than the limit of 100 MB. Use one character, with smaller textures or no animations.")
}
