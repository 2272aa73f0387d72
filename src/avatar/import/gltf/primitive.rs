//! Turns a glTF primitive into a part.

use super::accessor::Accessor;
use super::buffers::Buffers;
use super::draco::Draco;
use super::json::Json;
use super::material::{Layout, MappedMaterial};
use crate::avatar::figure::Part;
use crate::avatar::import::{Result, assemble, damaged, out_of_range};
use crate::math::sort_by;
use glam::{Vec2, Vec3};

const TRIANGLES: usize = 4;
const STRIP: usize = 5;
const FAN: usize = 6;
/// Sets of four influences on a vertex that are looked at.
const MAX_SETS: usize = 8;

/// Whether it is made of triangles, rather than of points or lines.
pub fn is_surface(source: &Json) -> bool {
    source["attributes"]["POSITION"].exists() && mode(source) >= TRIANGLES
}

fn mode(source: &Json) -> usize {
    source["mode"].whole().unwrap_or(TRIANGLES)
}

/// The part, but for its node and skin, and the file's index of each of its vertices. `joints` is
/// the length of its skin, if it has one.
pub fn read(
    source: &Json,
    look: &MappedMaterial,
    joints: Option<usize>,
    buffers: &Buffers,
) -> Result<(Part, Vec<u32>)> {
    let packing = &source["extensions"]["KHR_draco_mesh_compression"];
    let draco = packing.exists().then(|| Draco::decode(packing, buffers)).transpose()?;
    let attribute = |name: &str| {
        let (index, id) = (&source["attributes"][name], &packing["attributes"][name]);
        match &draco {
            _ if !index.exists() => Ok(None),
            Some(draco) if id.exists() => {
                let (_, declared) = buffers.root["accessors"].item(index, "an accessor")?;
                draco.attribute(id, declared["normalized"].is_true(), buffers.budget).map(Some)
            }
            _ => Accessor::new(index, buffers).map(Some),
        }
    };
    let positions = attribute("POSITION")?.ok_or_else(|| damaged("a mesh has no positions"))?.holding(0, 3)?;
    let mut indices = match &draco {
        Some(draco) => draco.indices(),
        None => triangles(source, positions.count, buffers)?,
    };
    if indices.iter().any(|&index| index as usize >= positions.count) {
        return Err(out_of_range("a vertex"));
    }
    let kept = compact(&mut indices, positions.count);
    let used = || kept.iter().map(|&vertex| vertex as usize);
    let list = |name: &str, width| attribute(name)?.map(|list| list.holding(positions.count, width)).transpose();
    let vectors = |list: &Accessor| used().map(|vertex| Vec3::from(list.get(vertex))).collect();

    let mut part = Part { material: look.material, positions: vectors(&positions), indices, ..Part::default() };
    if let Some(normals) = list("NORMAL", 3)? {
        part.normals = vectors(&normals);
    }
    if let Some(mut colors) = list("COLOR_0", 3)?.filter(|_| !look.is_toon) {
        colors.normalized = true;
        part.colors = vectors(&colors);
    }
    let uvs = |Layout { set, transform }| -> Result<Vec<Vec2>> {
        let Some(uvs) = list(&format!("TEXCOORD_{set}"), 2)? else { return Ok(Vec::new()) };
        Ok(used().map(|vertex| transform.transform_point2(Vec2::from(uvs.get(vertex)))).collect())
    };
    part.uvs = uvs(look.first)?;
    // A second set that is missing or broken gives way to the first.
    let second = look.second.map(|layout| uvs(layout).ok().filter(|uvs| !uvs.is_empty()));
    part.second_uvs = second.map(|uvs| uvs.unwrap_or_else(|| part.uvs.clone())).unwrap_or_default();
    let Some(joints) = joints else { return Ok((part, kept)) };
    for set in 0..MAX_SETS {
        let Some(mut places) = list(&format!("JOINTS_{set}"), 1)? else { break };
        let Some(mut shares) = list(&format!("WEIGHTS_{set}"), 1)? else { break };
        (places.normalized, shares.normalized) = (false, true);
        part.weights.resize(part.positions.len(), [(0, 0.0); 4]);
        for (vertex, weights) in used().zip(&mut part.weights) {
            for (place, share) in places.get::<4>(vertex).into_iter().zip(shares.get::<4>(vertex)) {
                // Exporters leave anything in a slot that has no weight.
                if joints == 0 || (share > 0.0 && !(0.0..joints as f32).contains(&place)) {
                    return Err(out_of_range("a joint"));
                }
                assemble::add_influence(weights, place as u16, share)?;
            }
        }
    }
    Ok((part, kept))
}

/// Three vertices for each triangle of a list, a strip or a fan.
fn triangles(source: &Json, vertices: usize, buffers: &Buffers) -> Result<Vec<u32>> {
    let indices = source["indices"].exists().then(|| Accessor::new(&source["indices"], buffers)).transpose()?;
    let corners = indices.as_ref().map_or(vertices, |indices| indices.count);
    let (count, triangle): (usize, fn(usize) -> [usize; 3]) = match mode(source) {
        TRIANGLES => (corners / 3, |i| [3 * i, 3 * i + 1, 3 * i + 2]),
        STRIP => (corners.saturating_sub(2), |i| [i, i + 1 + i % 2, i + 2 - i % 2]),
        FAN => (corners.saturating_sub(2), |i| [0, i + 1, i + 2]),
        _ => return Err(damaged("a mesh is of an unknown kind")),
    };
    buffers.budget.triangles(count)?;
    let vertex = |corner| indices.as_ref().map_or(corner as u32, |indices| indices.index(corner));
    Ok((0..count).flat_map(triangle).map(vertex).collect())
}

/// Renumbers `indices` to skip unused vertices, and returns the used ones in order. Many
/// primitives can share one long list of vertices, so the cost must not depend on its length.
fn compact(indices: &mut [u32], vertices: usize) -> Vec<u32> {
    if vertices > 4 * indices.len() {
        let mut used = indices.to_vec();
        sort_by(&mut used, Ord::cmp);
        used.dedup();
        indices.iter_mut().for_each(|index| *index = used.partition_point(|vertex| vertex < index) as u32);
        return used;
    }
    let mut places = vec![0; vertices];
    indices.iter().for_each(|&index| places[index as usize] = 1);
    let used: Vec<u32> = (0..vertices as u32).filter(|&vertex| places[vertex as usize] == 1).collect();
    used.iter().zip(0..).for_each(|(&vertex, place)| places[vertex as usize] = place);
    indices.iter_mut().for_each(|index| *index = places[*index as usize]);
    used
}
