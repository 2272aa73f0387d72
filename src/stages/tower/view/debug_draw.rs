//! What `&debug=1` draws over the tower: patrol points, each guard's neighbours, and its weights.

use crate::art::Paint;
use crate::frame::{Material, Prop};
use crate::stages::tower::sim::Tower;
use crate::view::assets::mesh;
use glam::{Mat4, Vec3, vec3};

/// The colour of each behaviour's weight: patrol, look, investigate, pursue, attack and give up.
const WEIGHTS: [u32; 6] = [0x30FF60, 0x30C0FF, 0xFFE030, 0xFF8020, 0xFF2030, 0xC080FF];

/// The marks of the hero's floor and the next.
pub fn marks(tower: &Tower) -> Prop {
    let glow = |code: u32| Paint::hex(code).glowing(1.0);
    let marks = mesh(|b| {
        for floor in [0, 1].into_iter().filter_map(|up| tower.building.get(tower.hero.body.floor + up)) {
            let level = tower.building.level(floor.storey.number);
            floor.storey.points.iter().for_each(|point| b.slab(point.middle(level), Vec3::splat(0.3), glow(0xFFFFFF)));
            for guard in floor.guards.iter().filter(|guard| tower.combat.fighters[guard.fighter].is_up()) {
                for neighbour in guard.round.neighbours.iter().flatten() {
                    let paint = glow(if *neighbour == guard.round.goal { 0x30FF60 } else { 0xFF30E0 });
                    b.rod(guard.round.point.middle(level + 0.2), neighbour.middle(level + 0.2), 0.09, paint);
                }
                for (i, (weight, code)) in (0..).zip(guard.weights.iter().zip(WEIGHTS)) {
                    let foot =
                        tower.combat.fighters[guard.fighter].feet.with_z(0.0) + vec3(0.22 * i as f32 - 0.55, 2.6, 0.0);
                    b.slab(foot, vec3(0.18, 0.05 + 1.2 * weight, 0.05), glow(code));
                }
            }
        }
    });
    Prop::new(&marks, Material::Solid, [Mat4::IDENTITY]).shadowless()
}
