//! What every hero wears and carries.

use crate::art::palette::MAGIC;
use crate::art::{Builder, Paint};
use crate::avatar::Side;
use crate::avatar::cape::wing::{PLEATS, SPOKES};
use crate::avatar::cape::{COLUMNS, ROWS};
use crate::frame::{Mesh, Rgb, SkinnedMesh, Vertex};
use glam::{Vec3, vec3};

const CLOTH: Rgb = Rgb::hex(0xF2B33D);
const AMBER: Rgb = Rgb::hex(0xE9A030);
const PALE_GOLD: Rgb = Rgb::hex(0xF9C650);
const WAVES: Rgb = Rgb::hex(0x1F9A98);
const EDGING: Rgb = Rgb::hex(0x17707C);
const FOAM: Rgb = Rgb::hex(0xF4EFE2);
/// The share of the wing's colour that shines without light, as the sun comes through taut cloth.
const SUNLIT: f32 = 0.25;

/// Metres from the middle of the grip to where the water leaves the hilt.
pub const HILT: f32 = 0.11;
/// Metres of water from there to the tip.
pub const BLADE: f32 = 0.63;

/// A main colour and a trim as `0xRRGGBB`, in place of gold and teal.
pub type Dye = Option<[u32; 2]>;

/// What a player has chosen to wear.
#[derive(Clone, Copy)]
pub struct Outfit {
    /// None if the cape is off.
    pub cape: Option<Dye>,
    /// The wing's colours.
    pub wing: Dye,
    /// The blade.
    pub blade: &'static Blade,
}

/// A shape that the blade's water can take. All reach as far.
pub struct Blade {
    /// Its id in the settings.
    pub id: &'static str,
    /// What the player sees.
    pub name: &'static str,
    /// Builds it, along y from where it leaves the hilt.
    pub build: fn(&mut Builder),
}

/// Every blade. A new player has the first.
pub static BLADES: [Blade; 4] = [
    Blade { id: "", name: "Stream", build: stream },
    Blade { id: "icicle", name: "Icicle", build: icicle },
    Blade { id: "breaker", name: "Breaker", build: breaker },
    Blade { id: "bulrush", name: "Bulrush", build: bulrush },
];

struct Colors {
    /// The cloth in shade, as it is, and in light.
    rays: [Rgb; 3],
    waves: Rgb,
    edging: Rgb,
}

impl Colors {
    fn of(dye: Dye) -> Self {
        let Some([cloth, waves]) = dye.map(|dye| dye.map(Rgb::hex)) else {
            return Self { rays: [AMBER, CLOTH, PALE_GOLD], waves: WAVES, edging: EDGING };
        };
        Self { rays: [Rgb(cloth.0 * 0.9), cloth, cloth.mix(FOAM, 0.15)], waves, edging: Rgb(waves.0 * 0.75) }
    }
}

/// The cape, with a joint for each knot: gold unless dyed, with dark edges and waves along its hem.
pub fn cape(dye: Dye) -> SkinnedMesh {
    let Colors { rays, waves, edging } = Colors::of(dye);
    let mut mesh = Mesh::default();
    for (row, column) in (0..ROWS - 1).flat_map(|row| (0..COLUMNS - 1).map(move |column| (row, column))) {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(down, across)| (row + down) * COLUMNS + column + across);
        let [upper, lower] = if column % 2 == 0 { [[a, b, d], [b, c, d]] } else { [[a, c, d], [a, b, c]] };
        let colors = match ROWS - 2 - row {
            0 => [FOAM, waves],
            1 => [rays[1], FOAM],
            // Dark edges set it off from ground as gold as itself.
            _ if column == 0 || column == COLUMNS - 2 => [edging; 2],
            _ => [rays[1]; 2],
        };
        for (knots, color) in [upper, lower].into_iter().zip(colors) {
            sew(&mut mesh, knots, color.bytes(0.1));
        }
    }
    SkinnedMesh { two_sided: true, ..SkinnedMesh::plain(mesh) }
}

/// Half of the cape when it is spread, with a joint for each knot: the same gold and waves, more finely cut.
pub fn wing(side: Side, dye: Dye) -> SkinnedMesh {
    let Colors { rays, waves, .. } = Colors::of(dye);
    let mut mesh = Mesh::default();
    for (row, spoke) in (0..ROWS - 1).flat_map(|row| (0..SPOKES - 1).map(move |spoke| (row, spoke))) {
        let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(down, out)| (row + down) * SPOKES + spoke + out);
        let halves = if spoke % 2 == 0 { [[a, b, d], [b, c, d]] } else { [[a, c, d], [a, b, c]] };
        let ray = rays[spoke % PLEATS];
        let colors = match ROWS - 2 - row {
            0 => [waves; 2],
            1 => [FOAM, waves],
            2 => [ray, FOAM],
            _ => [ray; 2],
        };
        for ([a, b, c], color) in halves.into_iter().zip(colors) {
            sew(&mut mesh, if side == Side::Right { [a, b, c] } else { [c, b, a] }, color.bytes(SUNLIT));
        }
    }
    SkinnedMesh { two_sided: true, ..SkinnedMesh::plain(mesh) }
}

/// Adds a triangle of cloth between three knots.
fn sew(mesh: &mut Mesh, knots: [usize; 3], color: [u8; 4]) {
    mesh.add_polygon([Vertex { normal: Vec3::Z, color, ..Vertex::default() }; 3]);
    mesh.joints.extend(knots.map(|knot| [knot as u16, 0, 0, 0]));
    mesh.weights.extend([[1.0, 0.0, 0.0, 0.0]; 3]);
}

/// The sword's hilt, along y from the middle of its grip.
pub fn hilt(b: &mut Builder) {
    let gold = Paint::of(CLOTH);
    b.lathe(Vec3::ZERO, 6, &[[0.02, -0.1], [0.02, 0.08]], Paint::hex(0x3B4A8C));
    b.lathe(Vec3::ZERO, 6, &[[0.0, -0.15], [0.032, -0.12], [0.02, -0.09]], gold);
    b.scaled(vec3(1.0, 1.0, 0.35), |b| {
        b.lathe(Vec3::ZERO, 8, &[[0.0, 0.07], [0.1, 0.1], [0.11, 0.13], [0.0, 0.115]], gold);
    });
}

fn stream(b: &mut Builder) {
    let outline = [[0.032, 0.0], [0.03, 0.14], [0.052, 0.39], [0.0, BLADE]];
    b.scaled(vec3(1.0, 1.0, 0.35), |b| b.lathe(Vec3::ZERO, 6, &outline, Paint::of(MAGIC).glowing(0.6)));
}

/// A spike of ice, with splinters round its root.
fn icicle(b: &mut Builder) {
    let ice = Paint::hex(0xD8F2FF).glowing(0.45);
    b.lathe(Vec3::ZERO, 5, &[[0.02, 0.0], [0.04, 0.07], [0.022, 0.3], [0.026, 0.33], [0.0, BLADE]], ice);
    for (x, length) in [(-0.07, 0.17), (-0.04, 0.09), (0.045, 0.22), (0.08, 0.11)] {
        b.lathe(Vec3::X * x, 4, &[[0.008, 0.0], [0.017, 0.03], [0.0, length]], Paint::hex(0x8CCBF2).glowing(0.45));
    }
}

/// A broad sabre: waves that climb over one another, each with its crest.
fn breaker(b: &mut Builder) {
    b.scaled(vec3(1.0, 1.0, 0.25), |b| {
        for (i, width) in [0.04, 0.055, 0.07, 0.075].into_iter().enumerate() {
            let root = vec3(0.009 * (i * i) as f32 - 0.012 * i as f32, 0.115 * i as f32, 0.0);
            b.lathe(root, 6, &[[0.025, 0.0], [width, 0.13]], Paint::hex(0x2C7CE0).glowing(0.5));
            b.lathe(root, 6, &[[width, 0.13], [0.0, BLADE - 0.345]], Paint::of(FOAM).glowing(0.5));
        }
    });
}

/// A reed with its velvet head, and two leaves.
fn bulrush(b: &mut Builder) {
    let green = Paint::hex(0x7CD060).glowing(0.35);
    b.lathe(Vec3::ZERO, 5, &[[0.014, 0.0], [0.01, 0.55], [0.0, BLADE]], green);
    b.lathe(Vec3::ZERO, 7, &[[0.0, 0.3], [0.04, 0.33], [0.04, 0.52], [0.0, 0.55]], Paint::hex(0xB0662C).glowing(0.25));
    for (x, length) in [(-0.035, 0.26), (0.035, 0.19)] {
        b.scaled(vec3(1.0, 1.0, 0.2), |b| {
            b.lathe(Vec3::X * x, 4, &[[0.008, 0.0], [0.022, 0.08], [0.0, length]], green)
        });
    }
}
