//! Tells whether a texture's alpha is meant for alpha testing, where the file does not say.
//!
//! Other shaders keep gloss or a mask in that channel. Cutout alpha is either clear or solid, and mostly solid.

use super::figure::{Figure, Part, Texture};
use crate::frame::Image;
use glam::Vec2;

/// How many points of a figure are looked at, if it has fewer triangles than that.
const SAMPLES: usize = 1 << 16;
/// The steps of the R2 sequence, which spreads any number of points evenly.
const STRIDE: Vec2 = Vec2::new(0.754_877_7, 0.569_840_3);
/// The alphas that are neither clear nor solid.
const FAINT: std::ops::Range<u8> = 16..240;

/// Turns on alpha testing for each undecided material, if `texture` looks like a cutout.
pub fn cut_out(figure: &mut Figure, texture: usize) {
    let Texture::Decoded(image) = &figure.textures[texture] else { return };
    let is_open = |part: &&Part| {
        let material = &figure.materials[part.material];
        material.may_have_holes && material.texture == Some(texture) && !part.uvs.is_empty()
    };
    let each = (SAMPLES / figure.triangles().max(1)).max(1);
    let coverages: Vec<_> =
        figure.parts.iter().filter(is_open).map(|part| (part.material, coverage(part, image, each))).collect();
    let [clear, faint, solid] = [0, 1, 2].map(|kind| coverages.iter().map(|(_, areas)| areas[kind]).sum::<f32>());
    // A texture that only hair or lashes use may be mostly clear.
    let is_main =
        2 * figure.parts.iter().filter(is_open).map(|part| part.indices.len() / 3).sum::<usize>() > figure.triangles();
    let least_solid = if is_main { 0.3 } else { 0.02 };
    if faint < clear + solid && solid > least_solid * (clear + faint + solid) {
        for (material, _) in coverages.into_iter().filter(|(_, [clear, ..])| *clear > 0.0) {
            (figure.materials[material].cutoff, figure.materials[material].two_sided) = (0.5, true);
        }
    }
}

/// The areas of a part that are clear, faint and solid, going by `each` points of every triangle.
fn coverage(part: &Part, image: &Image, each: usize) -> [f32; 3] {
    let (mut areas, mut point) = ([0.0; 3], Vec2::ZERO);
    for triangle in part.indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|i| part.positions[i as usize]);
        let (area, [a, b, c]) = ((b - a).cross(c - a).length(), triangle.map(|i| part.uvs[i as usize]));
        for _ in 0..each {
            point = (point + STRIDE).fract();
            let within = if point.element_sum() > 1.0 { 1.0 - point } else { point };
            let uv = (a + (b - a) * within.x + (c - a) * within.y).fract_gl();
            let alpha = image.at(uv.with_y(1.0 - uv.y))[3];
            areas[usize::from(alpha >= FAINT.start) + usize::from(alpha >= FAINT.end)] += area;
        }
    }
    areas
}
