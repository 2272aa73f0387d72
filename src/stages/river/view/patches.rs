//! Water that does not go with the current. Each patch moves the way that it pushes: bright where it helps, and dark
//! where it hinders.

use crate::art::translucent::steps;
use crate::art::water::{Form, Water, sheet};
use crate::frame::Mesh;
use crate::math::{scatter, wave};
use crate::stages::river::sim::course::{Patch, Placed, Reach};
use crate::stages::river::sim::tuning::WATER;
use glam::{FloatExt, IVec2, Vec2, vec2};
use std::f32::consts::TAU;
use std::ops::Range;

/// A standing wave from its back to its foot: metres upstream of its crest, the share of its height, and its foam.
const CURL: [[f32; 3]; 5] = [[2.2, 0.0, 0.0], [0.9, 0.7, 0.15], [0.0, 1.0, 1.0], [-0.5, 0.6, 0.45], [-1.5, 0.0, 0.0]];
const WAVE_HEIGHT: f32 = 0.8;
/// Metres from one crest to the next, where a wave is long.
const WAVELENGTH: f32 = 4.6;

/// Adds what is `here` of a patch.
pub fn add(mesh: &mut Mesh, reach: &Reach, patch: &Placed<Patch>, here: &Range<f32>) {
    let Range { start, end } = patch.span();
    let (near, far) = (start.max(here.start), end.min(here.end));
    if near >= far || patch.kind == Patch::Raft {
        return;
    }
    let is_round = matches!(patch.kind, Patch::Boil | Patch::Whirl);
    let [columns, rows] = if is_round { [12, 12] } else { [6, 6] };
    let places = steps(rows).flat_map(|along| {
        steps(columns)
            .map(move |across| vec2(patch.place.x + patch.half.x * (2.0 * across - 1.0), far.lerp(near, along)))
    });
    let vertex = |place: Vec2| {
        let (water, spot) = streaks(patch, place);
        water.at(reach.point(place, 0.0).with_y(reach.at(place.y.min(end - 1.0)).at.y + 0.04), spot)
    };
    sheet(mesh, usize::from(columns) + 1, &mut places.map(vertex));
    let crests = (0..(2.0 * patch.half.y / WAVELENGTH) as u8).rev().map(|i| start + 2.6 + WAVELENGTH * f32::from(i));
    for distance in crests.filter(|distance| patch.kind == Patch::Wave && here.contains(&(distance - 1.5))) {
        crest(mesh, reach, patch, distance);
    }
}

/// The water at a place in a patch, and that place in coordinates along which it runs toward -y.
fn streaks(patch: &Placed<Patch>, place: Vec2) -> (Water, Vec2) {
    let (local, offset) = (patch.local(place), place - patch.place);
    let boxed = (local * local).length().sqrt();
    let (arcs, speed, edge, brightness, spot) = match patch.kind {
        Patch::Eddy | Patch::Wave => (1.0, WATER.eddy, boxed, 1.0, vec2(offset.x, -place.y - 1.4 * local.x * local.x)),
        Patch::Chute | Patch::Raft => (0.0, 1.35 * WATER.chute, boxed, 0.0, place),
        Patch::Boil => (1.0, 0.5 * WATER.boil, local.length(), 0.4, vec2(offset.x, -2.0 * offset.length())),
        Patch::Whirl => {
            let outward = local * vec2(patch.place.x.signum(), 1.0);
            // The angle has its seam on the far side, where the two ends of it are squeezed into one facet.
            let spiral = vec2(2.0 * offset.length(), vec2(-outward.y, outward.x).to_angle() * -20.0 / TAU);
            (0.0, WATER.whirl, local.length(), (0.3 + 1.2 * outward.x).clamp(0.0, 1.0), spiral)
        }
    };
    (Water { form: Form::Current, foam: arcs, depth: speed, edge, salt: brightness, waves: 0.0 }, spot)
}

/// One crest of a standing wave, which dies away at both ends.
fn crest(mesh: &mut Mesh, reach: &Reach, patch: &Placed<Patch>, distance: f32) {
    let columns = (patch.half.x * 1.4).clamp(6.0, 18.0) as u8;
    let vertex = |[along, up, foam]: [f32; 3], share: f32| {
        let luck = scatter(IVec2::new((share * 99.0) as i32, distance as i32));
        let (across, swell) = (patch.half.x * (2.0 * share - 1.0), wave(share / 2.0).max(0.0).sqrt());
        let place = vec2(patch.place.x + across, distance + along + 0.5 * luck - 0.8 * swell);
        let water = Water { form: Form::Fall, foam, edge: 0.75 * (1.0 - swell * up.sqrt()), ..Water::default() };
        water.at(reach.point(place, 0.03 + WAVE_HEIGHT * up * swell * (0.75 + 0.4 * luck)), vec2(place.x, 2.0 * along))
    };
    let mut vertices = CURL.into_iter().flat_map(|row| steps(columns).map(move |share| vertex(row, share)));
    sheet(mesh, usize::from(columns) + 1, &mut vertices);
}
