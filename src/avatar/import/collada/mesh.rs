//! Turns a Collada mesh into a part for each of its lists of polygons.

use super::skin::Influences;
use super::xml::Element;
use super::{group_size, offset};
use crate::avatar::figure::Part;
use crate::avatar::import::polygon::triangulate;
use crate::avatar::import::{Result, damaged, out_of_range};
use glam::{Vec3, vec2};
use std::collections::hash_map::{Entry, HashMap};

const SEMANTICS: [&str; 4] = ["POSITION", "NORMAL", "TEXCOORD", "COLOR"];

/// The vectors of each source that has been read, by its element.
type Sources = HashMap<usize, Vec<Vec3>>;

/// The parts of a `mesh`, but for their node and skin. `weights` has an entry for each position, or is empty.
pub fn parts(
    mesh: Element,
    weights: &[Influences],
    material: &mut dyn FnMut(&str) -> Result<usize>,
) -> Result<Vec<Part>> {
    let (mut parts, mut sources) = (Vec::new(), Sources::new());
    for list in mesh.children().filter(|list| matches!(list.name(), "triangles" | "polylist" | "polygons")) {
        mesh.document.budget.part()?;
        let part = read(list, weights, &mut sources)?;
        if !part.indices.is_empty() {
            parts.push(Part { material: material(list.get("material"))?, ..part });
        }
    }
    Ok(parts)
}

fn read(list: Element, weights: &[Influences], sources: &mut Sources) -> Result<Part> {
    let shared = list.child_with("input", "semantic", "VERTEX");
    // Each attribute has indices of its own, or shares those of the positions.
    let inputs = SEMANTICS.map(|semantic| match list.child_with("input", "semantic", semantic) {
        own if own.exists() => (own.follow("source"), offset(own)),
        _ => (super::input(shared.follow("source"), semantic), offset(shared)),
    });
    for (source, _) in inputs {
        if let Entry::Vacant(place) = sources.entry(source.index) {
            place.insert(vectors(source)?);
        }
    }
    let (size, counts) = (group_size(list), list.child("vcount").indices()?);
    let (mut part, mut made) = (Part::default(), HashMap::new());
    for run in list.all("p") {
        let indices = run.indices()?;
        let mut rest = &indices[..];
        for polygon in 0.. {
            let corners = match list.name() {
                "triangles" if rest.len() >= 3 * size => 3,
                "polylist" if polygon < counts.len() => counts[polygon] as usize,
                "polygons" if polygon == 0 => rest.len() / size,
                _ => break,
            };
            let polygon = rest.split_off(..corners.saturating_mul(size)).ok_or_else(|| out_of_range("a polygon's"))?;
            let Some(triangles) = corners.checked_sub(2).filter(|count| *count > 0) else { continue };
            list.document.budget.triangles(triangles)?;
            let mut vertices = Vec::new();
            for corner in polygon.chunks(size) {
                let places = inputs.map(|(source, offset)| if source.exists() { corner[offset] as usize } else { 0 });
                let [position, normal, uv, color] = [0, 1, 2, 3].map(|i| {
                    let vectors = &sources[&inputs[i].0.index];
                    (!vectors.is_empty()).then(|| vectors.get(places[i]).copied())
                });
                let position = position.flatten().ok_or_else(|| out_of_range("a vertex"))?;
                vertices.push(*made.entry(places).or_insert_with(|| {
                    part.positions.push(position);
                    part.normals.extend(normal.map(Option::unwrap_or_default));
                    part.uvs.extend(uv.map(Option::unwrap_or_default).map(|uv| vec2(uv.x, 1.0 - uv.y)));
                    part.colors.extend(color.map(|color| color.unwrap_or(Vec3::ONE)));
                    part.weights
                        .extend((!weights.is_empty()).then(|| weights.get(places[0]).copied().unwrap_or_default()));
                    part.positions.len() as u32 - 1
                }));
            }
            let points: Vec<Vec3> = vertices.iter().map(|vertex| part.positions[*vertex as usize]).collect();
            triangulate(&points, |triangle| part.indices.extend(triangle.map(|corner| vertices[corner])));
        }
    }
    Ok(part)
}

/// The first three numbers of each of a source's items.
fn vectors(source: Element) -> Result<Vec<Vec3>> {
    let values = source.child("float_array").numbers()?;
    source.document.budget.spend(values.len(), size_of::<Vec3>() / 2)?;
    let stride = source.child("technique_common").child("accessor").get("stride").parse().unwrap_or(3);
    if stride < 2 {
        return Err(damaged("a list of vertex data has the wrong stride"));
    }
    Ok(values
        .chunks_exact(stride)
        .map(|item| Vec3::new(item[0], item[1], item.get(2).copied().unwrap_or(0.0)))
        .collect())
}
