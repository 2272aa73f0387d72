//! What a guard can see, drawn on the floor.

use crate::art::palette::DANGER;
use crate::art::translucent;
use crate::frame::{Mesh, Rgb};
use crate::math::{Extremes, direction, heading};
use crate::sim::combat::Fighter;
use crate::stages::tower::sim::guard::{Guard, GuardKind};
use crate::stages::tower::sim::storey::{Storey, middle_of};
use crate::stages::tower::sim::tuning::{SENSE, UNIT};
use crate::stages::tower::sim::{Floor, MOONBEAM, Track};
use glam::{Vec3, Vec3Swizzles, vec2};
use std::f32::consts::TAU;

/// A cone's colour while its guard is at ease.
pub const CALM: Rgb = Rgb::hex(0xF0FF80);

/// Adds a guard's vision cone on the floor, clipped by walls as its sight is, and any lantern's beam above that. The cone
/// is filled as far as the guard sees in the dark, and beyond that only where the floor is lit.
pub fn add_cone(
    mesh: &mut Mesh,
    guard: &Guard,
    own: &Fighter,
    (feet, lantern): (Vec3, Option<Vec3>),
    floor: &Floor,
    strength: f32,
) {
    if guard.mind.is_asleep || guard.mind.lured > 0 || !guard.trail.is_empty() {
        return;
    }
    let ([range, cone], dark, storey) = (guard.cone(), guard.dark_range(), &floor.storey);
    // Alarmed cones are wide and overlap, and crimson guards would be lost on a red floor.
    let (color, fill) =
        if guard.mind.is_alarmed { (DANGER, 0.3) } else { (CALM.mix(Rgb::hex(0xFF8A10), guard.mind.suspicion), 0.55) };
    let (foot, middle, half) = (feet + Vec3::Y * 0.06, heading(own.facing), libm::acosf(cone));
    let way_at = |share: f32| direction(middle + (2.0 * share - 1.0) * half);
    let ribs = if strength < 1.0 { 6 } else { 14 };
    // A band between two distances along each ray, with a gap over a stairwell.
    let mut sector = |ends: &dyn Fn(Vec3) -> [f32; 2], opacity: f32| {
        let rib = |share: f32| {
            let (way, length) = (way_at(share), storey.sight(feet, way_at(share), range));
            let [start, end] = ends(way).map(|out| out.clamp(0.0, length.max(0.0)));
            let [near, far] = over_well(feet, way, storey).map(|out| out.clamp(start, end.max(start)));
            let stops = [(start, 1.0), (near, 1.0), (near, 0.0), (far, 0.0), (far, 1.0), (end, 1.0)];
            stops.map(|(out, share)| (foot + way * out, color, share * opacity * strength))
        };
        translucent::band(mesh, translucent::steps(ribs).map(rib));
    };
    sector(&|_| [0.3, dark], fill);
    if strength == 1.0 {
        sector(&|_| [range - 0.08, range], 0.5);
        let lamps = storey.fixtures.iter().filter(|it| it.is_alight()).map(|lamp| (lamp.x(), lamp.kind.reach()));
        let pools = lamps.chain(floor.moonbeams(0).map(|x| (x, MOONBEAM)));
        for (x, reach) in
            pools.filter(|(x, reach)| (x - feet.x - own.facing.x * range / 2.0).abs() < reach + range / 2.0)
        {
            let within = |way: Vec3| {
                let [a, b] = [-reach, reach].map(|side| (x + side - feet.x) / (way.x + 1e-6));
                [a.min(b).max(dark), a.max(b).max(dark)]
            };
            sector(&within, fill);
        }
    }
    if guard.kind == GuardKind::Hound {
        let rib = |share: f32| {
            [SENSE.scent - 0.1, SENSE.scent].map(|out| {
                let at = foot + direction(share * TAU) * out;
                (at.with_z(at.z.min(0.0)), color, 0.7 * strength)
            })
        };
        translucent::band(mesh, translucent::steps(20).map(rib));
    }
    if let Some(lantern) = lantern {
        let far = foot + own.facing * storey.sight(feet, own.facing, dark);
        translucent::band(
            mesh,
            [[(lantern, color, 0.42 * strength); 2], [(far, color, 0.1), (far + Vec3::Y * 2.0, color, 0.0)]],
        );
    }
}

/// The metres along a level ray at which it enters and leaves the nearest stairwell. If it misses, they are the same.
fn over_well(from: Vec3, way: Vec3, storey: &Storey) -> [f32; 2] {
    let offsets = storey.wells.iter().map(|well| vec2(middle_of(well.column), Track::of(well.hand).z()) - from.xz());
    let Some(offset) = offsets.least_by(|offset| offset.x.abs()) else { return [0.0; 2] };
    let [a, b] = [-1.0, 1.0].map(|side| (offset + side * vec2(UNIT / 2.0, 1.0)) / (way.xz() + 1e-6));
    let enters = a.min(b).max_element();
    [enters, a.max(b).min_element().max(enters)]
}
