//! Joins limbs that were bound lying apart from the body, and that only the saved pose puts in place.
//!
//! The saved pose may as well have moved a bone away, as a stride does to a foot that hangs from the
//! root. So its offset is taken only for a joint that touches nothing, and only if that closes the gap.

use super::{Figure, RestPose};
use crate::math::{Bounds, sort_by};
use glam::{Mat4, Vec3};

/// The share of a figure's size from which a bone is out of place, or a part is loose.
const APART: f32 = 0.015;
/// The share of its size within which a joint is on the body. A thigh that carries a skirt is well clear of it.
const NEAR: f32 = 0.12;
/// The least share of the surface that a limb can be put on. Any less is a foot or a prop, not the body.
const LEAST_BODY: f32 = 0.1;
/// How many nodes stand for the surface: those that move most of it.
const MOST_BOXES: usize = 64;

/// Moves the loose limbs of `rest`, whose nodes are at `worlds`, and says whether there were any.
pub fn close(figure: &Figure, rest: &RestPose, worlds: &mut [Mat4]) -> bool {
    let boxes = boxes(figure, rest);
    let Some(whole) = boxes.iter().map(|(_, own)| *own).reduce(|a, b| a.including(b.min).including(b.max)) else {
        return false;
    };
    let size = whole.size().length();
    let to_saved = |node: usize| {
        let parent = figure.nodes[node].parent?;
        let place = worlds[parent] * figure.nodes[parent].world.inverse() * figure.nodes[node].world.w_axis;
        Some(place.truncate() - rest.places[node]).filter(|way| way.is_finite() && way.length() > APART * size)
    };
    let mut doubts: Vec<Option<Vec3>> = (0..worlds.len()).map(to_saved).collect();

    let total: f32 = boxes.iter().map(|(node, _)| rest.flesh[*node].area).sum();
    let mut moves = vec![Vec3::ZERO; worlds.len()];
    for &node in &rest.order {
        moves[node] = figure.nodes[node].parent.map_or(Vec3::ZERO, |parent| moves[parent]);
        let Some(way) = doubts[node].take() else { continue };
        let (joint, mut body) = (rest.places[node], 0.0);
        let (mut is_loose, mut before, mut after) = (true, f32::INFINITY, f32::INFINITY);
        for &(other, bounds) in boxes.iter().filter(|(other, _)| !figure.hangs_from(*other, node)) {
            let gap = |point: Vec3| point.distance(point.max(bounds.min).min(bounds.max));
            is_loose &= gap(joint) > APART * size;
            if figure.lineage(other).all(|above| doubts[above].is_none()) {
                // Find the other node's move from its ancestors, as one later in the order has not inherited it yet.
                let moved = figure.lineage(other).map(|above| moves[above]).find(|moved| *moved != Vec3::ZERO);
                let apart = moves[node] - moved.unwrap_or_default();
                // Another limb that was put in place is not what this one belongs on.
                if apart == Vec3::ZERO || moved.is_none() {
                    (before, after) = (before.min(gap(joint + apart)), after.min(gap(joint + apart + way)));
                    body += rest.flesh[other].area;
                }
            }
        }
        if is_loose && after < (before - APART * size).min(NEAR * size) && body > LEAST_BODY * total {
            moves[node] += way;
        }
    }
    worlds.iter_mut().zip(&moves).for_each(|(world, by)| world.w_axis += by.extend(0.0));
    moves.iter().any(|by| *by != Vec3::ZERO)
}

/// The AABB of the surface that each of the heaviest nodes moves.
fn boxes(figure: &Figure, rest: &RestPose) -> Vec<(usize, Bounds)> {
    let mut all: Vec<Option<Bounds>> = vec![None; figure.nodes.len()];
    for (part, shape) in figure.parts.iter().zip(&rest.shapes) {
        for (vertex, &point) in shape.positions.iter().enumerate() {
            for (node, _) in figure.pulls(part, vertex) {
                all[node] = Some(all[node].unwrap_or(Bounds::between(point, point)).including(point));
            }
        }
    }
    let mut boxes: Vec<_> = all.into_iter().enumerate().filter_map(|(node, own)| Some((node, own?))).collect();
    sort_by(&mut boxes, |a, b| rest.flesh[b.0].area.total_cmp(&rest.flesh[a.0].area));
    boxes.truncate(MOST_BOXES);
    boxes
}
