//! Frustum culling, for a camera or a light.

use super::{Bend, Frame, Swerve};
use crate::math::Bounds;
use glam::{Mat4, Vec3, Vec4, Vec4Swizzles};

/// Metres that wind, growth and outlines may take a vertex out of its mesh's box.
const SLACK: f32 = 2.0;

/// The four side planes of a view. Nothing is culled by depth.
pub struct Frustum {
    planes: [Vec4; 4],
    eye: Vec3,
    bend: Bend,
    swerve: Swerve,
}

impl Frustum {
    /// The frustum of `to_clip`, allowing for how a `frame` is bent.
    pub fn new(to_clip: Mat4, frame: &Frame) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| to_clip.row(row));
        Self { planes: [w + x, w - x, w + y, w - y], eye: frame.camera.eye, bend: frame.bend, swerve: frame.swerve }
    }

    /// Whether an AABB may be visible, once transformed by `place`.
    pub fn sees(&self, bounds: Bounds, place: &Mat4) -> bool {
        let placed = bounds.placed(place);
        self.sees_box(placed.center(), placed.size() / 2.0 + SLACK)
    }

    /// Whether the AABB that reaches `half` each way from its `middle` may be visible.
    pub fn sees_box(&self, mut middle: Vec3, mut half: Vec3) -> bool {
        // The box is stretched down as far as its furthest corner can sink.
        let excess = (middle.distance(self.eye) + half.length() - self.bend.start).max(0.0);
        let sunk = Vec3::Y * self.bend.strength * excess * excess / 2.0;
        (middle, half) = (middle - sunk, half + sunk);
        let [near, aside, far] = [half.z, 0.0, -half.z].map(|z| self.swerve.at(middle.z + z));
        (middle.x, half.x) = (middle.x + aside, half.x + (near - aside).abs().max((far - aside).abs()));
        (middle.y, half.y) =
            (middle.y + self.swerve.slope * (middle.z - self.eye.z), half.y + self.swerve.slope * half.z);
        self.planes.iter().all(|plane| plane.dot(middle.extend(1.0)) + plane.xyz().abs().dot(half) >= 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::{Atmosphere, Camera, Image, Quality};
    use glam::vec3;

    #[test]
    fn it_keeps_what_reaches_into_the_picture_or_sinks_into_it() {
        let camera = Camera::facing(Vec3::ZERO, Vec3::NEG_Z, 90.0);
        let frame = Frame::new(camera, Atmosphere::default(), Image::default().into(), Quality::Low);
        let swerved = Frame { swerve: Swerve { offsets: [-100.0; _], ..Swerve::default() }, ..frame.clone() };
        assert!(Frustum::new(camera.matrix(2.0), &swerved).sees_box(vec3(230.0, 0.0, -100.0), Vec3::ONE));
        let sees = |at: Vec3, size: f32, strength: f32| {
            let frustum =
                Frustum::new(camera.matrix(2.0), &Frame { bend: Bend { start: 50.0, strength }, ..frame.clone() });
            frustum.sees(
                Bounds::around(Vec3::ZERO, Vec3::ONE),
                &(Mat4::from_translation(at) * Mat4::from_scale(Vec3::splat(size))),
            )
        };
        assert!(sees(vec3(0.0, 0.0, -900.0), 1.0, 0.0) && !sees(vec3(0.0, 0.0, 20.0), 1.0, 0.0));
        assert!(sees(vec3(230.0, 0.0, -100.0), 40.0, 0.0) && !sees(vec3(230.0, 0.0, -100.0), 1.0, 0.0));
        assert!(sees(vec3(0.0, 120.0, -100.0), 1.0, 0.01) && !sees(vec3(0.0, 120.0, -100.0), 1.0, 0.0));
    }
}
