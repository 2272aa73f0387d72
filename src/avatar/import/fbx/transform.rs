//! FBX's node transform, with its pivots, offsets and pre- and post-rotations.

use super::scene::Object;
use glam::{DMat4, DVec3};

/// The axes in the order that they turn, for each value of `RotationOrder`.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]];
/// The `InheritType` of a node that its parent's own scale moves but does not stretch.
const IGNORES_PARENT_SCALE: f64 = 2.0;

/// A node's own scale.
pub fn scale(model: Object) -> DVec3 {
    model.vector("Lcl Scaling").unwrap_or(DVec3::ONE)
}

/// From a node's space to its parent's.
pub fn local(model: Object, parent_scale: DVec3) -> DMat4 {
    let vector = |name| model.vector(name).unwrap_or_default();
    let shift = DMat4::from_translation;
    let order = ORDERS.get(model.number("RotationOrder").unwrap_or(0.0) as usize).unwrap_or(&ORDERS[0]);
    // Only the rotation itself follows the order.
    let turn = euler(vector("PreRotation"), ORDERS[0])
        * euler(vector("Lcl Rotation"), *order)
        * euler(vector("PostRotation"), ORDERS[0]).transpose();
    let (turn_pivot, scale_pivot) = (vector("RotationPivot"), vector("ScalingPivot"));
    let local = shift(vector("Lcl Translation") + vector("RotationOffset") + turn_pivot)
        * turn
        * shift(vector("ScalingOffset") + scale_pivot - turn_pivot)
        * DMat4::from_scale(scale(model))
        * shift(-scale_pivot);
    if model.number("InheritType") == Some(IGNORES_PARENT_SCALE) && parent_scale.recip().is_finite() {
        DMat4 { w_axis: local.w_axis, ..DMat4::from_scale(parent_scale.recip()) * local }
    } else {
        local
    }
}

/// From the space of a node's mesh to the node's own. Its children do not inherit this.
pub fn geometric(model: Object) -> DMat4 {
    DMat4::from_translation(model.vector("GeometricTranslation").unwrap_or_default())
        * euler(model.vector("GeometricRotation").unwrap_or_default(), ORDERS[0])
        * DMat4::from_scale(model.vector("GeometricScaling").unwrap_or(DVec3::ONE))
}

fn euler(degrees: DVec3, order: [usize; 3]) -> DMat4 {
    let turn = |axis: usize| DMat4::from_axis_angle(DVec3::AXES[axis], degrees[axis].to_radians());
    turn(order[2]) * turn(order[1]) * turn(order[0])
}
