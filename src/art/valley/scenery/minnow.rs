//! The small fry of the river.

use crate::art::forms::loft;
use crate::art::{Builder, Paint};
use glam::vec3;

/// A silver fish, 0.3 m long, that faces -z.
pub fn minnow(b: &mut Builder) {
    let (silver, fin) = (Paint::hex(0xD4ECE4).glowing(0.45), Paint::hex(0xF2C04C).glowing(0.45));
    let rings = [(-0.14, 0.0), (-0.06, 1.0), (0.12, 0.0)];
    loft(b, 4, &rings.map(|(z, girth)| ([0.0, 0.0, z], [0.025 * girth, 0.055 * girth], silver)));
    b.sheet([vec3(0.0, 0.0, 0.08), vec3(0.0, 0.05, 0.17), vec3(0.0, -0.05, 0.17)], fin);
}
