//! A sea of cloud, with heaps that swell out of it. `shaders/prop.frag` paints both.

use super::assets::mesh;
use crate::art::{Paint, Pattern, translucent};
use crate::frame::{Frame, Material, Mesh, Prop, Quality};
use crate::math::{across, scatter, smoothstep, wave};
use glam::{IVec2, Mat4, Quat, Vec3, Vec3Swizzles, vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

/// Metres between two heaps, and the heaps to each side of the camera: on low quality, and on the others.
const BILLOW: f32 = 58.0;
const BILLOWS: [i32; 2] = [4, 7];

/// The models.
pub struct Clouds {
    sea: Rc<Mesh>,
    /// For low quality, and for the others.
    heaps: [[Rc<Mesh>; 2]; 2],
}

impl Default for Clouds {
    fn default() -> Self {
        let rings = [2300.0, 1200.0, 700.0, 450.0, 300.0, 180.0, 90.0, 0.0].map(|radius| [radius, 0.0]);
        Self {
            sea: mesh(|b| b.lathe(Vec3::ZERO, 16, &rings, Paint::hex(0).with(Pattern::Vapour))),
            heaps: [(3, 8), (9, 14)].map(|(count, sides)| [0, 1].map(|i| Rc::new(translucent::swell(i, count, sides)))),
        }
    }
}

impl Clouds {
    /// Shows it round the camera, with its surface at a `level`.
    pub fn show(&self, level: f32, frame: &mut Frame) {
        let (eye, grade) = (frame.camera.eye, usize::from(frame.quality != Quality::Low));
        let (middle, ahead) = ((eye.xz() / BILLOW).round().as_ivec2(), frame.camera.turn * Vec3::NEG_Z);
        let (reach, mut places) = (BILLOWS[grade], [const { Vec::new() }; 2]);
        for cell in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| middle + IVec2::new(x, z))) {
            let luck = |what: i32| scatter(cell * 5 + IVec2::new(what, 2 * what));
            let at = vec3(cell.x as f32 + luck(0) - 0.5, 0.0, cell.y as f32 + luck(1) - 0.5) * BILLOW;
            let offset = across(eye, at + Vec3::X * 4.0 * wave(frame.time * 0.1 / TAU + luck(2)));
            // Heaps scale up from flat at the edge of the range, so that they do not pop in.
            let swell = smoothstep(reach as f32 - 0.6, reach as f32 - 2.5, offset.length() / BILLOW);
            if swell > 0.0 && offset.dot(ahead) > 0.35 * offset.length() - 2.0 * BILLOW {
                places[usize::from(luck(2) > 0.5)].push(Mat4::from_scale_rotation_translation(
                    (24.0 + 22.0 * luck(3)) * vec3(1.0, 0.62 * swell, 1.0),
                    Quat::from_rotation_y(luck(4) * TAU),
                    (eye + offset).with_y(level),
                ));
            }
        }
        for (heap, places) in self.heaps[grade].iter().zip(places) {
            frame.props.push(Prop::new(heap, Material::Solid, places).shadowless());
        }
        frame
            .props
            .push(Prop::new(&self.sea, Material::Solid, [Mat4::from_translation(eye.with_y(level))]).shadowless());
    }
}
