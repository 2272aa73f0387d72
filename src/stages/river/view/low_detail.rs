//! Low levels of detail for a split screen on low quality, where two pictures share the triangles of one.

use super::Models;
use crate::art::decimated;
use crate::frame::{Frame, Mesh};
use glam::Vec3;
use std::rc::Rc;

/// Each LOD's starting distance and decimation cell size in metres, coarsest first: for a racer, and for other
/// creatures.
const GRAINS: [&[[f32; 2]]; 2] = [&[[8.0, 0.11], [0.0, 0.04]], &[[70.0, 0.8], [40.0, 0.6], [17.0, 0.24], [0.0, 0.11]]];

/// Each fine mesh, its decimated copy, and the metres from which that is drawn.
pub struct LowDetail(Vec<(Rc<Mesh>, Rc<Mesh>, f32)>);

impl LowDetail {
    pub fn new(models: &Models) -> Self {
        let mut swaps = Vec::new();
        let others = models.field.iter().chain(&models.anglers).chain(&models.bears).chain(&models.stalkers.0);
        for (i, piece) in models.salmon.iter().chain(others).enumerate() {
            for &[from, grain] in GRAINS[usize::from(i >= 2)] {
                swaps.push((piece.mesh.clone(), Rc::new(decimated(&piece.mesh, grain, &|_, _| true)), from));
            }
        }
        for (layer, _) in &models.skyline {
            // Cull what is downstream, which half of a split screen is too narrow to show.
            let is_seen = |at: Vec3, normal: Vec3| at.z < 0.1 * at.length() && normal.dot(at) < 0.0;
            swaps.push((layer.mesh.clone(), Rc::new(decimated(&layer.mesh, 5.0, &is_seen)), 0.0));
        }
        Self(swaps)
    }

    /// Swaps the distant meshes in `frame` for their low LODs.
    pub fn spare(&self, frame: &mut Frame) {
        let swap = |mesh: &mut Rc<Mesh>, range: f32| {
            let found = self.0.iter().find(|(fine, _, from)| Rc::ptr_eq(fine, mesh) && range > *from);
            found.map(|(_, lod, _)| *mesh = lod.clone())
        };
        for prop in &mut frame.props {
            swap(&mut prop.mesh, f32::MAX);
        }
        for actor in &mut frame.actors {
            swap(&mut actor.pieces[0].mesh, actor.joints[0].w_axis.truncate().distance(frame.camera.eye));
        }
    }
}
