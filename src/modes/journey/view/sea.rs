//! The river's mouth at sunrise, where the spring's water runs out into the sea.

use super::water;
use crate::art::palette::DAWN;
use crate::art::water::Water;
use crate::frame::{Atmosphere, Camera, Frame, Material, Mesh, Prop, Quality, SkinnedMesh};
use crate::math::{smoothstep, wave};
use crate::modes::journey::art::coast;
use crate::stages::river::art::salmon::{self, Livery};
use crate::view::Assets;
use crate::view::assets::mesh;
use glam::{FloatExt, Mat4, Vec3, vec2, vec3};
use std::rc::Rc;

const SUNRISE: Atmosphere = Atmosphere { toward_disc: vec3(0.1, 0.06, -1.0), fog_distance: 900.0, ..DAWN };

/// The set. The river comes from +z.
pub struct Sea {
    coast: Rc<Mesh>,
    surface: Rc<Mesh>,
    salmon: SkinnedMesh,
}

impl Default for Sea {
    fn default() -> Self {
        Self { coast: mesh(coast), surface: Rc::new(surface()), salmon: salmon::piece(Livery::Red) }
    }
}

impl Sea {
    /// The picture, a `share` of the way through the shot. The camera follows the water out, and rises.
    pub fn frame(&self, share: f32, time: f32, assets: &Assets, quality: Quality) -> Frame {
        let eye = vec3(-1.0, 2.6.lerp(6.5, share * share), 16.0.lerp(2.0, share));
        let camera = Camera::facing(eye, eye + vec3(1.5, -2.5, -50.0), 48.0);
        let mut frame = Frame { time, ..Frame::new(camera, SUNRISE, assets.patterns.clone(), quality).shadowless() };
        for (mesh, material) in [(&self.coast, Material::Solid), (&self.surface, Material::Water)] {
            frame.props.push(Prop::new(mesh, material, [Mat4::IDENTITY]).shadowless());
        }
        let plume = |along: f32| {
            [vec3(5.0 * along + 2.5 * wave(1.2 * along), 0.15, 14.0 - 90.0 * along), Vec3::X * (1.6 + 9.0 * along)]
        };
        water::torrent(plume, 0.25.lerp(1.0, smoothstep(-0.5, 1.2, share)), &mut frame);
        for (i, luck) in (0..9u8).map(|i| (f32::from(i), water::luck(i.into()))) {
            let from = vec3([-3.0, 3.5][i as usize % 2] * (0.5 + luck(0)), 0.0, 3.0 - 1.8 * i - 3.0 * luck(1));
            let way = vec3(0.9f32.copysign(from.x), 0.0, -0.4);
            water::leap(&self.salmon, from, way, 3.3 * share - 0.33 * i, &mut frame);
        }
        frame
    }
}

/// The sea's mesh: quads that grow with distance, as fog is computed per vertex.
fn surface() -> Mesh {
    let (mut mesh, water) = (Mesh::default(), Water { foam: 0.1, depth: 8.0, ..Water::default() });
    let corner = |(x, z): (i8, i8)| {
        let [x, z] = [x, z].map(|i| 5.0 * f32::from(i) * f32::from(i) * f32::from(i));
        water.at(vec3(x, 0.0, 20.0 - z), 0.6 * vec2(z, x))
    };
    for (x, z) in (-8..8).flat_map(|x| (0..8).map(move |z| (x, z))) {
        mesh.add_polygon([(x, z), (x + 1, z), (x + 1, z + 1), (x, z + 1)].map(corner));
    }
    mesh
}
