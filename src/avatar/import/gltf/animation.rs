//! Reads glTF animations: the translations and rotations of nodes.

use super::accessor::Accessor;
use super::buffers::Buffers;
use super::json::{BUT_CLIPS, Json};
use crate::avatar::import::Result;
use crate::avatar::import::budget::Budget;
use crate::avatar::import::clips::Clips;
use glam::Vec4;

/// Reads the clips in a file's JSON `text`. They have a budget of their own, so that many cannot cost a model its place.
pub fn read(text: &str, buffers: &Buffers, clips: &mut Clips) -> Result<()> {
    let root = Json::parse(text, BUT_CLIPS, &Budget::default())?;
    for animation in root["animations"].list() {
        for channel in animation["channels"].list() {
            let (target, sampler) = (&channel["target"], animation["samplers"].at(&channel["sampler"]));
            let node = target["node"].whole().filter(|node| *node < buffers.root["nodes"].list().len());
            let (Some(node), path @ ("rotation" | "translation")) = (node, target["path"].text()) else { continue };
            let times = Accessor::new(&sampler["input"], buffers)?;
            clips.charge(times.count)?;
            // A spline's key has a tangent to each side, which is not read.
            let stride = if sampler["interpolation"].text() == "CUBICSPLINE" { 3 } else { 1 };
            let values = Accessor::new(&sampler["output"], buffers)?.holding(stride * times.count, 3)?;
            let key = |i: usize| (times.get::<1>(i)[0], Vec4::from(values.get(stride * i + stride / 2)));
            clips.track(node, path == "rotation", &mut (0..times.count).map(key));
        }
        clips.finish(animation["name"].text());
    }
    Ok(())
}
