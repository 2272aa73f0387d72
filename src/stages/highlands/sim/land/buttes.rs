//! The decorative mesas round the route.

use super::{Crossing, Leg, Mesa, MesaKind, Waypoint};
use crate::math::{Seed, across, direction, nearest_on};
use glam::{Vec3, vec2};
use std::f32::consts::TAU;

/// Metres kept between a butte and a mesa, and between it and a line over a gap.
const BERTHS: [f32; 2] = [22.0, 30.0];
/// Places that are tried round each leg.
const TRIES: u8 = 7;

/// Some that wall the route in, and more further off.
pub fn buttes(seed: Seed, legs: &[Leg]) -> Vec<Mesa> {
    let mut buttes: Vec<Mesa> = Vec::new();
    for (index, leg) in (0..).zip(legs) {
        let mut random = seed.stream("buttes", index);
        for attempt in 0..TRIES {
            let out = 60.0 + 22.0 * f32::from(attempt) + random.spread(12.0);
            let radius = random.range(9.0, 12.0 + 0.13 * out);
            let place = leg.mesa.centre + direction(random.range(0.0, TAU)) * (out + radius);
            let height = if random.chance(0.6) { place.y + random.range(4.0, 34.0) } else { random.range(16.0, 40.0) };
            let (radii, axis) = (vec2(radius * random.range(0.6, 1.0), radius), direction(random.range(0.0, TAU)));
            let butte = Mesa::new(MesaKind::Butte, place.with_y(height), axis, radii, random.range(0.0, 999.0));
            let is_apart = |other: &Mesa| across(other.centre, place).length() > 1.3 * (other.radii.y + radius);
            if buttes.iter().all(is_apart) && is_out_of_the_way(&butte, legs) {
                buttes.push(butte);
            }
        }
    }
    buttes
}

/// Whether a butte blocks neither a mesa, nor a line over a gap, nor the view of a spring or the city from the start.
fn is_out_of_the_way(butte: &Mesa, legs: &[Leg]) -> bool {
    let gap = |ends: [Vec3; 2]| {
        nearest_on(ends.map(|end| end.with_y(butte.centre.y)), butte.centre).distance(butte.centre)
            - 1.3 * butte.radii.y
    };
    let hub = &legs[0].mesa;
    let hides_city = hub.kind == MesaKind::Hub && gap([hub.centre, hub.centre - hub.axis * 400.0]) < BERTHS[1];
    !hides_city
        && legs.iter().all(|leg| {
            let is_clear = |crossing: &Crossing| {
                let is_wide = |waypoint: &Waypoint| gap([crossing.place(*waypoint, 0); 2]) > BERTHS[0];
                gap([crossing.from, crossing.to]) > BERTHS[1] && crossing.lines[0].iter().all(is_wide)
            };
            gap([leg.mesa.centre; 2]) > leg.mesa.radii.max_element() + BERTHS[0]
                && leg.crossings().all(is_clear)
                && (leg.shrine.is_none() || gap([legs[0].mesa.centre, leg.mesa.centre]) > BERTHS[0])
        })
}
