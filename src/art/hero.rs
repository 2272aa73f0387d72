//! The river spirit on foot: rings lofted round the skeleton, each following a bone or two.

use super::palette::MAGIC;
use crate::avatar::{Bone, Side, Skeleton};
use crate::frame::{Image, Mesh, Rgb, Vertex};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

/// A skinned model and what it needs to be drawn.
pub struct Hero {
    /// Its bones at rest.
    pub skeleton: Skeleton,
    /// Its shape at rest.
    pub mesh: Rc<Mesh>,
    /// A column for each dye; one row for the body and one for what first person hides.
    pub colors: Rc<Image>,
    /// Black in the row that first person hides.
    pub mask: Rc<Image>,
}

#[derive(Clone, Copy, PartialEq)]
enum Dye {
    Skin,
    Linen,
    Indigo,
    Teal,
    Gold,
    Straw,
    Leather,
    Ink,
    Magic,
}

const DYES: [Rgb; 9] = [
    Rgb::hex(0xE8B48E),
    Rgb::hex(0xF4EFE2),
    Rgb::hex(0x3B4A8C),
    Rgb::hex(0x1F9A98),
    Rgb::hex(0xF2B33D),
    Rgb::hex(0xE6C27C),
    Rgb::hex(0x6B4230),
    Rgb::hex(0x1E2140),
    MAGIC,
];

/// One cross-section. Its dye runs on to the next ring.
#[derive(Clone, Copy)]
struct Ring {
    at: Vec3,
    radii: Vec2,
    dye: Dye,
    /// It follows both equally.
    bones: [Bone; 2],
}

fn ring(at: Vec3, radii: [f32; 2], dye: Dye, bones: [Bone; 2]) -> Ring {
    Ring { at, radii: radii.into(), dye, bones }
}

/// Builds the hero.
pub fn spirit() -> Hero {
    let skeleton = Skeleton::symmetric(
        [0.95, 1.08, 1.24, 1.47, 1.55].map(|y| Vec3::Y * y),
        [0.19, 0.48, 0.76].map(|x| vec3(x, 1.41, 0.0)),
        [0.92, 0.5, 0.09].map(|y| vec3(0.1, y, 0.0)),
        vec3(0.0, 1.66, -0.07),
    );
    let mut tailor = Tailor { mesh: Mesh::default(), side: Side::Right, hidden: false };
    tailor.hips();
    for side in Side::BOTH {
        tailor.side = side;
        tailor.arm();
        tailor.fist();
        tailor.leg();
    }
    tailor.hidden = true;
    tailor.chest();
    tailor.head();
    tailor.scarf();

    let image = |rows: [[Rgb; DYES.len()]; 2]| {
        let pixels = rows.as_flattened().iter().map(|color| color.bytes(1.0)).collect();
        Rc::new(Image { width: DYES.len() as u32, height: 2, layers: vec![pixels] })
    };
    let mask = image([0x000000, 0xFFFFFF].map(|code| [Rgb::hex(code); _]));
    Hero { skeleton, mesh: Rc::new(tailor.mesh), colors: image([DYES; 2]), mask }
}

struct Tailor {
    mesh: Mesh,
    /// Parts are given for the right, and mirrored onto this side.
    side: Side,
    /// Whether first person hides what is being made.
    hidden: bool,
}

impl Tailor {
    fn hips(&mut self) {
        let at = |y, radii, dye, bone| ring(Vec3::Y * y, radii, dye, [bone; 2]);
        self.loft(
            8,
            &[
                at(0.82, [0.0, 0.0], Dye::Indigo, Bone::Hips),
                at(0.86, [0.225, 0.15], Dye::Teal, Bone::Hips),
                at(0.89, [0.215, 0.145], Dye::Linen, Bone::Hips),
                at(0.99, [0.155, 0.115], Dye::Gold, Bone::Hips),
                at(1.0, [0.165, 0.125], Dye::Gold, Bone::Hips),
                at(1.08, [0.16, 0.12], Dye::Linen, Bone::Spine),
                at(1.09, [0.145, 0.108], Dye::Linen, Bone::Spine),
                at(1.17, [0.155, 0.115], Dye::Linen, Bone::Spine),
                at(1.2, [0.0, 0.0], Dye::Linen, Bone::Spine),
            ],
        );
    }

    fn chest(&mut self) {
        let at = |y, radii, dye, bone| ring(Vec3::Y * y, radii, dye, [bone; 2]);
        self.loft(
            8,
            &[
                at(1.17, [0.155, 0.115], Dye::Linen, Bone::Spine),
                at(1.3, [0.185, 0.13], Dye::Teal, Bone::Chest),
                at(1.29, [0.235, 0.165], Dye::Gold, Bone::Chest),
                at(1.315, [0.238, 0.162], Dye::Teal, Bone::Chest),
                at(1.45, [0.215, 0.125], Dye::Teal, Bone::Chest),
                at(1.49, [0.1, 0.09], Dye::Gold, Bone::Chest),
                at(1.52, [0.115, 0.11], Dye::Gold, Bone::Neck),
                at(1.56, [0.07, 0.07], Dye::Gold, Bone::Neck),
            ],
        );
    }

    fn head(&mut self) {
        let at = |y, z, radii, dye| ring(vec3(0.0, y, z), radii, dye, [Bone::Head; 2]);
        self.loft(
            8,
            &[
                at(1.53, -0.02, [0.05, 0.055], Dye::Skin),
                at(1.59, -0.01, [0.105, 0.11], Dye::Skin),
                at(1.69, 0.0, [0.118, 0.122], Dye::Ink),
                at(1.76, 0.0, [0.11, 0.115], Dye::Ink),
            ],
        );
        self.loft(
            8,
            &[
                at(1.55, 0.06, [0.05, 0.04], Dye::Ink),
                at(1.6, 0.045, [0.118, 0.1], Dye::Ink),
                at(1.72, 0.03, [0.128, 0.11], Dye::Ink),
            ],
        );
        self.loft(
            10,
            &[
                at(1.77, 0.0, [0.0, 0.0], Dye::Leather),
                at(1.715, 0.0, [0.36, 0.36], Dye::Teal),
                at(1.745, 0.0, [0.32, 0.32], Dye::Straw),
                at(1.84, 0.0, [0.14, 0.14], Dye::Teal),
                at(1.865, 0.0, [0.11, 0.11], Dye::Straw),
                at(1.97, 0.0, [0.0, 0.0], Dye::Straw),
            ],
        );
        for side in Side::BOTH {
            let eye =
                |y, radius| ring(side.of(vec3(0.045, y, -0.11)), [radius, radius * 0.6], Dye::Ink, [Bone::Head; 2]);
            self.loft(4, &[eye(1.622, 0.0), eye(1.635, 0.019), eye(1.665, 0.019), eye(1.678, 0.0)]);
        }
    }

    /// Two tails that stream out behind.
    fn scarf(&mut self) {
        for (drift, length) in [(0.16, 0.8), (-0.1, 0.58)] {
            let edge = |step: u8, across: f32| {
                let out = f32::from(step) / 6.0;
                let width = 0.045 + 0.05 * out * f32::from(step < 6);
                let at = vec3(
                    drift * out + across * width * 0.7,
                    1.51 - 0.2 * out + across * width * 0.7,
                    0.08 + length * out,
                );
                (at, [Bone::Chest; 2], 0.07 * out)
            };
            for step in 0..6 {
                let dye = if step == 4 { Dye::Linen } else { Dye::Gold };
                let quad = [edge(step, -1.0), edge(step + 1, -1.0), edge(step + 1, 1.0), edge(step, 1.0)];
                self.facet(quad, dye);
                self.facet([quad[3], quad[2], quad[1], quad[0]], dye);
            }
        }
    }

    fn arm(&mut self) {
        let [upper, lower, hand] = self.side.arm();
        let at = |x, radius, dye, bones| ring(vec3(x, 1.41, 0.0), [radius; 2], dye, bones);
        self.loft(
            7,
            &[
                at(0.13, 0.0, Dye::Linen, [Bone::Chest, upper]),
                at(0.2, 0.066, Dye::Linen, [upper; 2]),
                at(0.4, 0.066, Dye::Linen, [upper; 2]),
                at(0.48, 0.068, Dye::Linen, [upper, lower]),
                at(0.55, 0.066, Dye::Teal, [lower; 2]),
                at(0.585, 0.068, Dye::Teal, [lower; 2]),
                at(0.587, 0.05, Dye::Indigo, [lower; 2]),
                at(0.645, 0.047, Dye::Gold, [lower; 2]),
                at(0.655, 0.046, Dye::Indigo, [lower; 2]),
                at(0.715, 0.038, Dye::Magic, [lower; 2]),
                at(0.718, 0.043, Dye::Magic, [lower; 2]),
                at(0.732, 0.042, Dye::Magic, [lower; 2]),
                at(0.735, 0.032, Dye::Skin, [lower; 2]),
                at(0.77, 0.03, Dye::Skin, [lower, hand]),
            ],
        );
    }

    fn fist(&mut self) {
        let hand = [self.side.arm()[2]; 2];
        let at = |[x, y, z]: [f32; 3], radii| ring(vec3(0.76 + x, 1.41 + y, z), radii, Dye::Skin, hand);
        let palm = [(-0.012, [0.03, 0.028]), (0.022, [0.054, 0.04]), (0.066, [0.06, 0.036]), (0.08, [0.0, 0.0])];
        self.loft(8, &palm.map(|(x, radii)| at([x, -0.1 * x, 0.0], radii)));
        // Each finger curls a little tighter than the one before.
        for (z, reach) in [(-0.043, 1.0), (-0.0145, 1.0), (0.014, 0.9), (0.041, 0.76)] {
            let curl = [
                (-0.01, 0.01, 0.015),
                (0.026, 0.016, 0.02),
                (0.048, -0.04, 0.018),
                (0.014, -0.066, 0.016),
                (-0.02, -0.055, 0.0),
            ];
            self.loft(5, &curl.map(|(x, y, radius)| at([0.052 + x * reach, y * reach, z], [radius; 2])));
        }
        let thumb = [([0.0, -0.008, -0.018], 0.025), ([0.028, -0.026, -0.062], 0.024), ([0.062, -0.046, -0.072], 0.02)];
        let tip = [([0.088, -0.062, -0.056], 0.017), ([0.096, -0.068, -0.046], 0.0)];
        self.loft(5, &thumb.into_iter().chain(tip).map(|(spot, radius)| at(spot, [radius; 2])).collect::<Vec<_>>());
    }

    fn leg(&mut self) {
        let [upper, lower, foot] = self.side.leg();
        let at = |y, radius, dye, bones| ring(vec3(0.1, y, 0.0), [radius; 2], dye, bones);
        self.loft(
            7,
            &[
                at(0.96, 0.07, Dye::Indigo, [Bone::Hips, upper]),
                at(0.8, 0.098, Dye::Indigo, [upper; 2]),
                at(0.58, 0.092, Dye::Indigo, [upper; 2]),
                at(0.5, 0.088, Dye::Indigo, [upper, lower]),
                at(0.41, 0.085, Dye::Indigo, [lower; 2]),
                at(0.37, 0.06, Dye::Teal, [lower; 2]),
                at(0.34, 0.061, Dye::Linen, [lower; 2]),
                at(0.26, 0.055, Dye::Teal, [lower; 2]),
                at(0.245, 0.054, Dye::Linen, [lower; 2]),
                at(0.16, 0.045, Dye::Gold, [lower; 2]),
                at(0.14, 0.054, Dye::Leather, [lower; 2]),
                at(0.06, 0.05, Dye::Leather, [foot; 2]),
            ],
        );
        let shoe = [
            (0.075, 0.0, 0.05),
            (0.065, 0.058, 0.05),
            (-0.04, 0.07, 0.06),
            (-0.12, 0.085, 0.046),
            (-0.18, 0.07, 0.036),
        ];
        let mut rings =
            shoe.map(|(z, half, y)| ring(vec3(0.1, y, z), [half, y.min(half * 2.0)], Dye::Leather, [foot; 2])).to_vec();
        rings[4].dye = Dye::Gold;
        rings.push(ring(vec3(0.1, 0.035, -0.205), [0.0; 2], Dye::Gold, [foot; 2]));
        self.loft(6, &rings);
    }

    /// Skins `rings`. The first radius is across the body (front to back, on an arm).
    fn loft(&mut self, sides: u8, rings: &[Ring]) {
        let overall = (rings[rings.len() - 1].at - rings[0].at).normalize();
        let across = if overall.x.abs() > 0.6 || sides == 5 { Vec3::Z } else { Vec3::X };
        let point = |i: usize, side: u8| {
            // Only fingers bend enough for their rings to have to turn.
            let local = rings[(i + 1).min(rings.len() - 1)].at - rings[i.saturating_sub(1)].at;
            let along = if sides == 5 { local.normalize() } else { overall };
            let across = across.reject_from(along).normalize();
            let way = Vec2::from_angle((f32::from(side) + 0.5) * TAU / f32::from(sides)) * rings[i].radii;
            (rings[i].at + across * way.x + along.cross(across) * way.y, rings[i].bones, 0.0)
        };
        for i in 1..rings.len() {
            for side in 0..sides {
                self.facet(
                    [point(i - 1, side), point(i - 1, side + 1), point(i, side + 1), point(i, side)],
                    rings[i - 1].dye,
                );
            }
        }
    }

    /// Adds a quad whose corners each have a place, two bones and a sway.
    fn facet(&mut self, mut corners: [(Vec3, [Bone; 2], f32); 4], dye: Dye) {
        corners.iter_mut().for_each(|corner| corner.0 = self.side.of(corner.0));
        if self.side == Side::Left {
            corners.reverse();
        }
        let Some(normal) = (corners[2].0 - corners[0].0).cross(corners[3].0 - corners[1].0).try_normalize() else {
            return;
        };
        let uv = vec2((f32::from(dye as u8) + 0.5) / DYES.len() as f32, if self.hidden { 0.75 } else { 0.25 });
        let color = Rgb(Vec3::ONE).bytes(f32::from(dye == Dye::Magic));
        self.mesh.add_polygon(corners.map(|(position, _, sway)| Vertex {
            position,
            normal,
            color,
            uv,
            pattern: 0,
            sway,
        }));
        self.mesh.joints.extend(corners.map(|(_, [a, b], _)| [a as u16, b as u16, 0, 0]));
        self.mesh.weights.extend([[0.5, 0.5, 0.0, 0.0]; 4]);
    }
}
