//! Fixes colours and normals that the model's original shader ignored, but the game's lighting would show.

use crate::avatar::figure::{Figure, Part};
use glam::Vec3;

/// The linear brightness below which a colour is as good as black.
const BLACK: f32 = 0.05;

/// Whether a material's colour is all in what it emits.
pub fn is_emissive_only(base: Vec3, emitted: Vec3) -> bool {
    base.max_element() < BLACK && emitted.max_element() > base.max_element()
}

/// Drops vertex colours that would black out a texture or the whole figure: they are data for some shader.
pub fn drop_black_colors(figure: &mut Figure) {
    let is_black = |part: &Part| !part.colors.is_empty() && part.colors.iter().all(|color| color.max_element() < 1e-3);
    let are_all_black = figure.parts.iter().all(is_black);
    for part in &mut figure.parts {
        if are_all_black || (figure.materials[part.material].texture.is_some() && is_black(part)) {
            part.colors = Vec::new();
        }
    }
}

/// Flips normals to the side that their triangles face, for an unlit material, whose author never saw them.
pub fn mend_normals(part: &mut Part) {
    let mut faces = vec![Vec3::ZERO; part.positions.len()];
    for triangle in part.indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|i| part.positions[i as usize]);
        let face = (b - a).cross(c - a).normalize_or_zero();
        triangle.iter().for_each(|&i| faces[i as usize] += face);
    }
    let agreement = |normal: Vec3, face: Vec3| normal.normalize_or_zero().dot(face.normalize_or_zero());
    let wrong = part.normals.iter().zip(&faces).filter(|(normal, face)| agreement(**normal, **face) <= 0.0).count();
    let is_inside_out = 2 * wrong > part.normals.len();
    for (normal, face) in part.normals.iter_mut().zip(faces).filter(|(normal, _)| normal.is_finite()) {
        if is_inside_out {
            *normal = -*normal;
        }
        if agreement(*normal, face) <= 0.0 {
            *normal = face.normalize_or(*normal);
        }
    }
}
