//! Reads a Collada file's animations as one clip. Only channels of whole matrices count, as Mixamo and Blender write.

use super::xml::Element;
use super::{input, matrix};
use crate::avatar::import::Result;
use crate::avatar::import::clips::Clips;
use std::collections::HashMap;

/// Reads the clip of a scene's `nodes`.
pub fn read(root: Element, nodes: &[(Element, Option<usize>)], clips: &mut Clips) -> Result<()> {
    let places: HashMap<usize, usize> = nodes.iter().enumerate().map(|(node, (it, _))| (it.index, node)).collect();
    let mut waiting: Vec<Element> = root.all("library_animations").collect();
    while let Some(animation) = waiting.pop() {
        waiting.extend(animation.all("animation"));
        for channel in animation.all("channel") {
            let Some((id, sid)) = channel.get("target").rsplit_once('/') else { continue };
            let target = root.document.find(id);
            let Some(&node) = places.get(&target.index).filter(|_| target.child("matrix").get("sid") == sid) else {
                continue;
            };
            let list = |semantic| input(channel.follow("source"), semantic).child("float_array").numbers();
            let (times, values) = (list("INPUT")?, list("OUTPUT")?);
            clips.charge(2 * times.len())?;
            let locals = values.chunks_exact(16).map(|values| matrix(values).as_dmat4());
            clips.matrices(node, &mut times.into_iter().zip(locals));
        }
    }
    clips.finish("");
    root.document.check_steps()
}
