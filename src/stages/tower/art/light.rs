//! A storey's lights: moonlight at windows, and pools round flames. Each stays in its own storey and row.

use super::dressing::{Dressing, Feature};
use super::plan::middle_of;
use super::{BAY, BAYS, BEHIND_WALL, Back, Front, HALF, Plan, REAR, SLAB, WALL, stairs};
use crate::frame::Light;
use crate::math::{Bounds, smoothstep};
use glam::{FloatExt, Vec3, vec3};

// Linear light.
const MOONLIGHT: Vec3 = vec3(0.24, 0.42, 0.85);
/// The factor on the colours of the back rooms, which are dimmer and bluer than the corridor.
const ROOM_TINT: Vec3 = vec3(0.8, 0.94, 1.0);

/// The space that a light in the corridor may reach, and one in a back room, about the middle of its bay.
const CORRIDOR: Bounds =
    Bounds { min: vec3(-2.0 * BAY, -0.1, BEHIND_WALL - 0.05), max: vec3(2.0 * BAY, BAY - 0.1, 1.0) };
const ROOM: Bounds = Bounds { min: vec3(-BAY, -0.1, REAR - 1.0), max: vec3(BAY, BAY - 0.1, BEHIND_WALL - 0.05) };

// A torch gets its colour from its theme. Each stands further from the wall than its flame does, to spread the pool.
const TORCH: Light = Light { at: vec3(-HALF, 1.6, -2.5), color: Vec3::ONE, reach: 4.4, within: CORRIDOR };
const HEARTH: Light = Light { at: vec3(0.0, 0.9, -2.7), color: vec3(2.0, 0.9, 0.25), reach: 3.4, ..TORCH };
const WINDOW: Light = Light { at: vec3(0.0, 0.7, -2.1), color: MOONLIGHT, reach: 3.0, ..TORCH };
const LANDING: Light = Light { at: vec3(0.0, 2.2, -2.9), color: vec3(0.9, 0.6, 0.25), reach: 3.0, ..TORCH };
const CANDLE: Light = Light { at: vec3(0.0, 1.4, -6.7), color: vec3(0.9, 0.56, 0.24), reach: 2.6, within: ROOM };
const SHAFT: Light = Light { at: vec3(0.0, 1.6, -6.4), color: MOONLIGHT, reach: 3.6, ..CANDLE };

/// Whether a light is a flame's, and so can be put out.
pub fn is_flame(light: &Light) -> bool {
    light.color != MOONLIGHT
}

/// Whether a light is the moon's at a window.
pub fn is_window(light: &Light) -> bool {
    light.color.normalize_or_zero().abs_diff_eq(MOONLIGHT.normalize(), 0.01) && light.reach == WINDOW.reach
}

/// The factor on a colour at a point of a storey: the back rooms and the tops of walls get less of the dusk.
pub fn tint(point: Vec3) -> Vec3 {
    let under_ceiling = 1.0.lerp(0.84, smoothstep(2.2, BAY - SLAB, point.y));
    Vec3::ONE.lerp(ROOM_TINT, smoothstep(WALL, BEHIND_WALL - 0.5, point.z)) * under_ceiling
}

/// The light of the flames near a point on a character, halved as only one side faces each.
pub fn firelight(plan: &Plan, point: Vec3) -> Vec3 {
    let index = ((point.x / BAY) as usize).min(BAYS - 1);
    let placed = |index| lights_of(plan, index).map(move |light| light.moved(middle_of(index)));
    let nearby = (index.saturating_sub(1)..(index + 2).min(BAYS)).flat_map(placed);
    nearby.filter(is_flame).map(|light| 0.5 * light.near(point)).sum()
}

/// A bay's lights, about its own middle.
pub fn lights_of(plan: &Plan, index: usize) -> impl Iterator<Item = Light> + use<> {
    let (bay, dressing) = (plan.bays[index], Dressing::of(plan, index));
    let torch = Light { color: plan.theme.style().lamplight, ..TORCH };
    let back = match (bay.back, dressing.feature) {
        (Back::Sealed, Feature::Window) => Some(WINDOW),
        (Back::Sealed, Feature::Showpiece) => Some(HEARTH),
        (Back::Sealed, _) => None,
        (Back::Room | Back::Doorway, _) => Some(CANDLE),
        (Back::Lift { .. }, _) => Some(SHAFT),
    };
    let front = match bay.front {
        Front::Stairs(hand) => Some(Light { at: stairs::lamp(hand) + vec3(0.0, -0.3, 0.7), ..torch }),
        Front::Floor | Front::Well(_) => None,
    };
    let landing = matches!(bay.back, Back::Lift { is_stop: true, .. }).then_some(LANDING);
    let last_torch = (index == BAYS - 1).then_some(Light { at: TORCH.at.with_x(HALF), ..torch });
    [dressing.has_torch.then_some(torch), last_torch, back, front, landing].into_iter().flatten()
}
