//! Draws a ball of leaves at each mark for one that is near.

use crate::art::Mark;
use crate::frame::{Frame, Material, Mesh, Prop, Quality};
use crate::math::smoothstep;
use glam::{Mat4, Quat, Vec3};
use std::rc::Rc;

/// How many times its own radius a ball may be from the camera: on medium quality, and on high.
const REACH: [f32; 2] = [22.0, 60.0];
/// The share of its size at which a ball is hidden in its core.
const SUNK: f32 = 0.55;

/// Shows the leaves of `marks`, which are given with their model's place and their spot in it.
pub fn show(
    marks: &mut dyn Iterator<Item = (Vec3, &(Mark, Vec3))>,
    ball: &Rc<Mesh>,
    material: Material,
    frame: &mut Frame,
) {
    let mut prop = Prop::new(ball, material, []).shadowless();
    for (place, &(mark, spot)) in marks {
        let Mark::Leaves { radii, color } = mark else { continue };
        let (at, reach) = (place + spot, REACH[usize::from(frame.quality == Quality::High)] * radii.max_element());
        let grown = smoothstep(reach, 0.7 * reach, at.distance(frame.camera.eye));
        if grown > 0.0 {
            let (size, turn) = (radii * (SUNK + (1.0 - SUNK) * grown), Quat::from_rotation_y(7.0 * spot.x));
            prop.places.push(Mat4::from_scale_rotation_translation(size, turn, at));
            prop.tints.push(1.35 * color.linear());
        }
    }
    if !prop.places.is_empty() {
        frame.props.push(prop);
    }
}
