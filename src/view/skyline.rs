//! The skyline: backdrop layers that follow the camera along z.

use crate::art::{Mark, Model};
use crate::frame::{Frame, Material, Prop, Sprite, SpriteKind};
use glam::{Mat4, Vec3};

/// Shows layers, each with its haze, stretched or turned by `shape`.
pub fn show(layers: &[(Model, f32)], shape: Mat4, frame: &mut Frame) {
    let place = Mat4::from_translation(Vec3::Z * frame.camera.eye.z) * shape;
    for (model, haze) in layers {
        frame.props.push(Prop::new(&model.mesh, Material::Backdrop { haze: *haze }, [place]).shadowless());
        for &(mark, spot) in &model.marks {
            if let Mark::Lamp { radius, color } = mark {
                let (at, strength) =
                    (place.transform_point3(spot), 0.42 + 0.08 * libm::sinf(frame.time * 1.3 + spot.y));
                frame.sprites.push(Sprite { kind: SpriteKind::Beacon, at, radius, color, strength });
            }
        }
    }
}
