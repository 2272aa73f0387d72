//! What every hero wears and carries.

use crate::art::palette::MAGIC;
use crate::art::{Builder, Paint};
use crate::avatar::cape::{COLUMNS, ROWS};
use crate::frame::{Mesh, Piece, Rgb, Vertex};
use glam::{Vec3, vec3};

const CLOTH: Rgb = Rgb::hex(0xF2B33D);
const WAVES: Rgb = Rgb::hex(0x1F9A98);
const FOAM: Rgb = Rgb::hex(0xF4EFE2);

/// The cape, with a joint for each knot: gold, with waves along its hem.
pub fn cape() -> Piece {
    let mut mesh = Mesh::default();
    for (row, column) in (0..ROWS - 1).flat_map(|row| (0..COLUMNS - 1).map(move |column| (row, column))) {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(down, across)| (row + down) * COLUMNS + column + across);
        let [upper, lower] = if column % 2 == 0 { [[a, b, d], [b, c, d]] } else { [[a, c, d], [a, b, c]] };
        let colors = match ROWS - 2 - row {
            0 => [FOAM, WAVES],
            1 => [CLOTH, FOAM],
            _ => [CLOTH; 2],
        };
        for (knots, color) in [upper, lower].into_iter().zip(colors) {
            mesh.add_polygon([Vertex { normal: Vec3::Z, color: color.bytes(0.1), ..Vertex::default() }; 3]);
            mesh.joints.extend(knots.map(|knot| [knot as u16, 0, 0, 0]));
            mesh.weights.extend([[1.0, 0.0, 0.0, 0.0]; 3]);
        }
    }
    Piece { two_sided: true, ..Piece::plain(mesh) }
}

/// A sword of running water, along y from the middle of its grip.
pub fn blade(b: &mut Builder) {
    let gold = Paint::of(CLOTH);
    b.lathe(Vec3::ZERO, 6, &[[0.02, -0.1], [0.02, 0.08]], Paint::hex(0x3B4A8C));
    b.lathe(Vec3::ZERO, 6, &[[0.0, -0.15], [0.032, -0.12], [0.02, -0.09]], gold);
    b.scaled(vec3(1.0, 1.0, 0.35), |b| {
        b.lathe(Vec3::ZERO, 8, &[[0.0, 0.07], [0.1, 0.1], [0.11, 0.13], [0.0, 0.115]], gold);
        b.lathe(
            Vec3::ZERO,
            6,
            &[[0.032, 0.11], [0.03, 0.25], [0.052, 0.5], [0.0, 0.74]],
            Paint::of(MAGIC).glowing(0.6),
        );
    });
}
