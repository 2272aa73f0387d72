//! Reads FBX animations, by sampling each node's transform under its curves.

use super::scene::{CLIPS, Document, Object};
use super::transform::{ANIMATED, Transform};
use crate::avatar::extras::Track;
use crate::avatar::import::Result;
use crate::avatar::import::clips::Clips;
use glam::Vec4;
use std::collections::{BTreeMap, HashMap};

const TICKS_A_SECOND: f64 = 46_186_158_000.0;
const SAMPLES_A_SECOND: f32 = 30.0;

/// The curve of one axis of one of a node's [animated](Transform::animated) properties.
struct Curve {
    property: usize,
    axis: usize,
    /// Only x is used.
    track: Track,
}

/// Reads the clips of the `models`, which have these `transforms`. Of each stack, only the first layer counts.
pub fn read(bytes: &[u8], models: &[Object], transforms: &[Transform], clips: &mut Clips) -> Result<()> {
    let scene = Document::new(bytes, CLIPS)?;
    let mut targets = HashMap::new();
    for (node, &model) in models.iter().enumerate() {
        for (group, name) in scene.links(model, "AnimationCurveNode")? {
            let property = ANIMATED.iter().position(|known| known.as_bytes() == name);
            targets.extend(property.map(|property| (group.id, (node, property))));
        }
    }
    for &stack in scene.objects.iter().filter(|object| object.is("AnimationStack")) {
        let Some(layer) = scene.source(stack, "AnimationLayer")? else { continue };
        let mut nodes: BTreeMap<usize, Vec<Curve>> = BTreeMap::new();
        for (group, _) in scene.links(layer, "AnimationCurveNode")? {
            let Some(&(node, property)) = targets.get(&group.id) else { continue };
            for (curve, name) in scene.links(group, "AnimationCurve")?.into_iter().take(3) {
                let Some(axis) = [b"d|X", b"d|Y", b"d|Z"].iter().position(|known| *known == name) else { continue };
                scene.visit(curve)?;
                let [times, values] = ["KeyTime", "KeyValueFloat"].map(|name| curve.record.child(name));
                scene.budget.spend(times.array_length(), size_of::<(f32, Vec4)>())?;
                let (times, values) = (times.array(&scene.budget)?, values.array(&scene.budget)?);
                let key = |(time, value): (f64, f64)| ((time / TICKS_A_SECOND) as f32, Vec4::X * value as f32);
                let track =
                    Track { node, is_rotation: false, keys: times.iter().zip(values.iter()).map(key).collect() };
                nodes.entry(node).or_default().extend((!track.keys.is_empty()).then_some(Curve {
                    property,
                    axis,
                    track,
                }));
            }
        }
        for (node, curves) in nodes {
            sample(node, transforms[node], &curves[..curves.len().min(6)], clips)?;
        }
        clips.finish(&stack.name());
    }
    Ok(())
}

fn sample(node: usize, mut transform: Transform, curves: &[Curve], clips: &mut Clips) -> Result<()> {
    let times = || curves.iter().flat_map(|curve| &curve.track.keys).map(|(time, _)| *time);
    let (first, last) = (times().fold(f32::MAX, f32::min), times().fold(f32::MIN, f32::max));
    let steps = ((last - first) * SAMPLES_A_SECOND).round() as usize;
    clips.charge(steps.saturating_add(1).saturating_mul(2))?;
    let key = |step: usize| {
        let time = first + step as f32 / SAMPLES_A_SECOND;
        curves.iter().for_each(|curve| transform.animated[curve.property][curve.axis] = curve.track.at(time).x.into());
        (time, transform.matrix())
    };
    clips.matrices(node, &mut (0..=steps).map(key));
    Ok(())
}
