//! A storey's lights: moonlight at windows, and pools round flames. Each stays in its own storey and row.

use super::dressing::{Dressing, Feature};
use super::{BAY, BAYS, BEHIND_WALL, Back, Front, HALF, Plan, REAR, SLAB, WALL, stairs};
use crate::frame::Light;
use crate::math::{Bounds, smoothstep};
use crate::stages::tower::sim::storey::FixtureKind;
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
const TORCH: Light = Light { at: vec3(-HALF, 1.6, -2.5), color: Vec3::ONE, reach: 4.8, within: CORRIDOR };
// No other light is bright enough to be taken for one that gives the hero away.
const HEARTH: Light = Light { at: vec3(0.0, 0.9, -3.2), color: vec3(0.36, 0.13, 0.06), reach: 2.0, ..TORCH };
const WINDOW: Light = Light { at: vec3(0.0, 0.7, -2.1), color: MOONLIGHT, reach: 3.0, ..TORCH };
const LANDING: Light = Light { at: vec3(0.0, 2.2, -2.9), color: vec3(0.3, 0.5, 0.6), reach: 3.0, ..TORCH };
const CANDLE: Light = Light { at: vec3(0.0, 1.4, -6.7), color: vec3(0.5, 0.33, 0.2), reach: 2.2, within: ROOM };
const SHAFT: Light = Light { at: vec3(0.0, 1.6, -6.4), color: MOONLIGHT, reach: 3.6, ..CANDLE };

/// What gives a light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A torch, a candle or a hearth, which can be put out.
    Flame,
    /// The moon, at a window.
    Window,
    /// The moon, on a ledge.
    Ledge,
    /// The moon, down a lift's shaft.
    Shaft,
}

/// The factor on a colour at a point of a storey: the back rooms and the tops of walls get less of the dusk.
pub fn tint(point: Vec3) -> Vec3 {
    let under_ceiling = 1.0.lerp(0.84, smoothstep(2.2, BAY - SLAB, point.y));
    Vec3::ONE.lerp(ROOM_TINT, smoothstep(WALL, BEHIND_WALL - 0.5, point.z)) * under_ceiling
}

/// The light of the flames near a point on a character, halved as only one side faces each.
pub fn firelight(plan: &Plan, point: Vec3, burn: &dyn Fn(&Light) -> f32) -> Vec3 {
    let index = ((point.x / BAY) as usize).min(BAYS - 1);
    let nearby = plan.lights(index.saturating_sub(1)..(index + 2).min(BAYS));
    nearby.filter(|(source, _)| *source == Source::Flame).map(|(_, light)| 0.5 * burn(&light) * light.near(point)).sum()
}

/// A bay's lights, about its own middle.
pub fn lights_of(plan: &Plan, index: usize) -> impl Iterator<Item = (Source, Light)> + use<> {
    let (bay, dressing) = (plan.bays[index], Dressing::of(plan, index));
    let torch = Light { color: plan.theme.style().lamplight, ..TORCH };
    let back = match (bay.back, dressing.feature) {
        (Back::Ledge { .. }, _) => Some((Source::Ledge, SHAFT)),
        (Back::Sealed, Feature::Window) => Some((Source::Window, WINDOW)),
        (Back::Sealed, Feature::Showpiece) => Some((Source::Flame, HEARTH)),
        (Back::Sealed, _) => None,
        (Back::Room | Back::Doorway, _) => Some((Source::Flame, CANDLE)),
        (Back::Lift { .. }, _) => Some((Source::Shaft, SHAFT)),
    };
    let front = match bay.front {
        Front::Stairs(hand) => Some(Light { at: stairs::lamp(hand) + vec3(0.0, -0.3, 0.7), ..LANDING }),
        Front::Floor | Front::Well(_) => None,
    };
    let landing = matches!(bay.back, Back::Lift { is_stop: true, .. }).then_some(LANDING);
    let flames = [plan.has(FixtureKind::Lamp, index).then_some(torch), front, landing];
    flames.into_iter().flatten().map(|light| (Source::Flame, light)).chain(back)
}
