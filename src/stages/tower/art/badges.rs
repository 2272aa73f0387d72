//! The marks over a guard who has something other than the hero on its mind. Each is a disc a metre high, standing on
//! the origin and facing +z.

use super::joinery::plate;
use crate::art::markers::{INK, stroke};
use crate::art::palette::{DANGER, LAMP, MAGIC};
use crate::art::{Builder, Paint};
use crate::frame::Rgb;
use glam::vec3;

const WHITE: Paint = Paint::hex(0xFFF6E8).glowing(1.0);

fn disc(b: &mut Builder, color: Rgb) {
    for (size, z, paint) in [(0.52, 0.0, INK), (0.45, 0.02, Paint::of(color).glowing(1.0))] {
        b.disc(vec3(0.0, 0.55, z), size, 12, paint);
    }
}

/// A flame: it is going to light a lamp.
pub fn flame(b: &mut Builder) {
    disc(b, LAMP);
    plate(b, &[[-0.1, 0.24], [0.12, 0.24], [0.22, 0.45], [0.04, 0.92], [-0.2, 0.5]], 0.04, INK);
    plate(b, &[[0.0, 0.28], [0.09, 0.4], [0.01, 0.6], [-0.08, 0.4]], 0.05, WHITE);
}

/// An open eye: it is going to search a hiding place.
pub fn eye(b: &mut Builder) {
    disc(b, Rgb::hex(0xFF8A10));
    plate(b, &[[-0.38, 0.55], [-0.15, 0.36], [0.15, 0.36], [0.38, 0.55], [0.15, 0.74], [-0.15, 0.74]], 0.04, WHITE);
    b.disc(vec3(0.0, 0.55, 0.05), 0.14, 8, INK);
}

/// A bell: it is running for the gong.
pub fn bell(b: &mut Builder) {
    disc(b, DANGER);
    plate(b, &[[-0.3, 0.36], [0.3, 0.36], [0.15, 0.76], [0.0, 0.86], [-0.15, 0.76]], 0.04, WHITE);
    b.disc(vec3(0.0, 0.28, 0.04), 0.07, 6, WHITE);
}

/// A drop: it thinks of nothing else.
pub fn drop(b: &mut Builder) {
    disc(b, MAGIC);
    plate(b, &[[-0.1, 0.26], [0.1, 0.26], [0.21, 0.46], [0.0, 0.9], [-0.21, 0.46]], 0.04, INK);
}

/// Two Zs, with no disc: it sleeps.
pub fn snore(b: &mut Builder) {
    for (x, y, half) in [(-0.2, 0.2, 0.12), (0.15, 0.6, 0.18)] {
        let path =
            [[-1.0, 1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].map(|[across, up]| [x + across * half, y + up * half]);
        path.windows(2).for_each(|pair| stroke(b, pair[0], pair[1], 0.5 * half, Paint::hex(0xC8D8FF).glowing(1.0)));
    }
}
