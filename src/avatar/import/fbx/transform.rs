//! FBX's node transform, with its pivots, offsets and pre- and post-rotations.

use super::scene::Object;
use glam::{DMat4, DVec3};

/// The axes in the order that they turn, for each value of `RotationOrder`.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]];
/// The `InheritType` of a node that its parent's own scale moves but does not stretch.
const IGNORES_PARENT_SCALE: f64 = 2.0;

/// The properties of [`Transform::animated`].
pub const ANIMATED: [&str; 2] = ["Lcl Translation", "Lcl Rotation"];

/// A node's own scale.
pub fn scale(model: Object) -> DVec3 {
    model.vector("Lcl Scaling").unwrap_or(DVec3::ONE)
}

/// A node's transform, in its steps.
#[derive(Clone, Copy)]
pub struct Transform {
    /// What a clip may change: the translation, and the rotation in degrees.
    pub animated: [DVec3; 2],
    order: [usize; 3],
    /// The steps between the translation and the rotation, and those after the rotation.
    around: [DMat4; 2],
    /// What undoes its parent's scale, if it ignores that.
    unscale: DVec3,
}

impl Transform {
    /// The transform that a model was saved with.
    pub fn of(model: Object, parent_scale: DVec3) -> Self {
        let (vector, shift) = (|name| model.vector(name).unwrap_or_default(), DMat4::from_translation);
        let (turn_pivot, scale_pivot) = (vector("RotationPivot"), vector("ScalingPivot"));
        // Only the rotation itself follows the order.
        let before = shift(vector("RotationOffset") + turn_pivot) * euler(vector("PreRotation"), ORDERS[0]);
        let after = euler(vector("PostRotation"), ORDERS[0]).transpose()
            * shift(vector("ScalingOffset") + scale_pivot - turn_pivot)
            * DMat4::from_scale(scale(model))
            * shift(-scale_pivot);
        let is_unscaled = model.number("InheritType") == Some(IGNORES_PARENT_SCALE) && parent_scale.recip().is_finite();
        Self {
            animated: ANIMATED.map(vector),
            order: *ORDERS.get(model.number("RotationOrder").unwrap_or(0.0) as usize).unwrap_or(&ORDERS[0]),
            around: [before, after],
            unscale: if is_unscaled { parent_scale.recip() } else { DVec3::ONE },
        }
    }

    /// From the node's space to its parent's.
    pub fn matrix(&self) -> DMat4 {
        let [translation, degrees] = self.animated;
        let local = DMat4::from_translation(translation) * self.around[0] * euler(degrees, self.order) * self.around[1];
        DMat4 { w_axis: local.w_axis, ..DMat4::from_scale(self.unscale) * local }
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
