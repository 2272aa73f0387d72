//! The light that is baked into a storey: a violet dusk, moonlight at windows, and pools round flames.

use super::dressing::{Dressing, Feature};
use super::plan::middle_of;
use super::{BAYS, BEHIND_WALL, Back, Front, HALF, MARGIN, Plan, SLAB, WALL, stairs};
use crate::math::smoothstep;
use glam::{FloatExt, Vec3, vec3};
use smallvec::SmallVec;
use std::ops::Range;

// Linear light.
const DUSK: Vec3 = vec3(0.11, 0.1, 0.225);
const ROOM_DUSK: Vec3 = vec3(0.055, 0.09, 0.24);
const OUTDOORS: Vec3 = vec3(0.12, 0.145, 0.28);
const MOONLIGHT: Vec3 = vec3(0.24, 0.42, 0.85);
const FIRELIGHT: Vec3 = vec3(2.5, 1.2, 0.26);

/// The direction of the ambient light, so that shapes show far from any lamp.
const TOWARD_DUSK: Vec3 = vec3(-0.4, 0.55, 0.73);
/// The share of a lamp's light that gets past the parting wall.
const SPILL: f32 = 0.12;

/// The extra share of a lamp's light that a floor gets, as floors are dark and are seen at a grazing angle.
const FLOOR_GAIN: f32 = 0.4;

/// A source of light. It stands further from the wall than its flame does, to spread the pool.
#[derive(Clone, Copy)]
struct Lamp {
    at: Vec3,
    color: Vec3,
    /// Metres at which it has faded to nothing. At most a bay, as only neighbours are asked.
    reach: f32,
}

const TORCH: Lamp = Lamp { at: vec3(-HALF, 1.45, -2.3), color: FIRELIGHT, reach: 4.0 };
const HEARTH: Lamp = Lamp { at: vec3(0.0, 0.9, -2.7), color: vec3(1.7, 0.8, 0.22), reach: 3.2 };
const WINDOW: Lamp = Lamp { at: vec3(0.0, 0.7, -2.1), color: MOONLIGHT, reach: 3.0 };
const CANDLE: Lamp = Lamp { at: vec3(0.0, 1.4, -6.7), color: vec3(0.8, 0.52, 0.24), reach: 2.4 };
const SHAFT: Lamp = Lamp { at: vec3(0.0, 1.6, -6.4), color: MOONLIGHT, reach: 3.6 };
const LANDING: Lamp = Lamp { at: vec3(0.0, 2.2, -2.9), color: vec3(0.9, 0.6, 0.25), reach: 3.0 };

impl Lamp {
    /// Its light at a point, whichever way that faces.
    fn near(&self, point: Vec3) -> Vec3 {
        let left = (1.0 - self.at.distance_squared(point) / (self.reach * self.reach)).max(0.0);
        let is_parted = (self.at.z < BEHIND_WALL) != (point.z < BEHIND_WALL - 0.05);
        self.color * left * left * left * if is_parted { SPILL } else { 1.0 }
    }

    /// Its light on a surface. It uses wrap lighting, which stands in for bounce from the walls.
    fn on(&self, point: Vec3, normal: Vec3) -> Vec3 {
        if self.at.distance_squared(point) >= self.reach * self.reach {
            return Vec3::ZERO;
        }
        let facing = (0.4 + 0.6 * normal.dot((self.at - point).normalize_or_zero())).max(0.12);
        self.near(point) * facing * (1.0 + FLOOR_GAIN * normal.y.max(0.0))
    }
}

/// The lamps that reach some bays.
pub struct Lighting(SmallVec<[Lamp; 16]>);

impl Lighting {
    pub fn of(plan: &Plan, bays: Range<usize>) -> Self {
        let nearby = bays.start.saturating_sub(1)..(bays.end + 1).min(BAYS);
        let placed = |index| lamps_of(plan, index).map(move |lamp| Lamp { at: lamp.at + middle_of(index), ..lamp });
        Self(nearby.flat_map(placed).collect())
    }

    /// All the light on a surface.
    pub fn on(&self, point: Vec3, normal: Vec3) -> Vec3 {
        let form = 0.72 + 0.42 * normal.dot(TOWARD_DUSK);
        let length = middle_of(BAYS).x - HALF;
        if point.y < -2.0 * SLAB || !(-MARGIN - 0.01..length + MARGIN + 0.01).contains(&point.x) {
            return OUTDOORS * form;
        }
        let dusk = DUSK.lerp(ROOM_DUSK, smoothstep(WALL, BEHIND_WALL - 0.5, point.z));
        let under_ceiling = 1.0.lerp(0.6, smoothstep(2.2, 3.7, point.y));
        dusk * form * under_ceiling + self.0.iter().map(|lamp| lamp.on(point, normal)).sum::<Vec3>()
    }

    /// The light of flames alone on a character, halved as only one side faces each.
    pub fn firelight(&self, point: Vec3) -> Vec3 {
        self.0.iter().filter(|lamp| lamp.color != MOONLIGHT).map(|lamp| 0.5 * lamp.near(point)).sum()
    }
}

/// A bay's lamps, about its own middle.
fn lamps_of(plan: &Plan, index: usize) -> impl Iterator<Item = Lamp> {
    let (bay, dressing) = (plan.bays[index], Dressing::of(plan, index));
    let back = match (bay.back, dressing.feature) {
        (Back::Sealed, Feature::Window) => Some(WINDOW),
        (Back::Sealed, Feature::Showpiece) => Some(HEARTH),
        (Back::Sealed, _) => None,
        (Back::Room | Back::Doorway, _) => Some(CANDLE),
        (Back::Lift { .. }, _) => Some(SHAFT),
    };
    let front = match bay.front {
        Front::Stairs(hand) => Some(Lamp { at: stairs::lamp(hand) + vec3(0.0, -0.3, 0.7), ..TORCH }),
        Front::Floor | Front::Well(_) => None,
    };
    let landing = matches!(bay.back, Back::Lift { is_stop: true, .. }).then_some(LANDING);
    let last_torch = (index == BAYS - 1).then_some(Lamp { at: TORCH.at.with_x(HALF), ..TORCH });
    [dressing.has_torch.then_some(TORCH), last_torch, back, front, landing].into_iter().flatten()
}
