//! Lays out the route: three acts, each a few mesas that lead to a spring, and then the gate.

use super::CrossingKind::{self, Geyser};
use super::MesaKind::{self, Butte, Downs, Gate, Ruins, Scree, Spring};
use super::mesa::SCREE_FALL;
use super::{Crossing, Leg, Mesa, PIECES, furnish};
use crate::math::{Seed, Stream, across, direction, heading, nearest_on, right_of};
use crate::sim::{PieceQueue, Playlist};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::TAU;

/// The mesas before each spring, which are shuffled. A crossing follows each.
const ACTS: [&[MesaKind]; 3] = [&[Downs, Ruins], &[Scree, Downs, Ruins], &[Scree, Ruins, Downs]];
/// The route starts here and makes for -z, so that its middle is near the origin.
const START: f32 = 760.0;
/// The least height of the route, well clear of the cloud.
const LOWEST: f32 = 24.0;
/// The most radians by which the route heads away from -z.
const WANDER: f32 = 0.85;
/// The most radians by which it turns on one mesa.
const SHARPEST_TURN: f32 = 0.7;
/// Metres kept between a butte and the way over a mesa.
const MESA_BERTH: f32 = 13.0;
/// Metres kept between a butte and the way over a gap.
const GAP_BERTH: f32 = 36.0;
/// Metres kept between a butte and a line of sight, as its cliffs widen under its rim.
const SIGHT: f32 = 5.0;

/// A mesa, and the crossing after it.
type Pair = (MesaKind, CrossingKind);

/// Each leg of the route. A `playlist` has only open ground between its crossings, and no springs.
pub fn legs(seed: Seed, playlist: &Playlist) -> Vec<Leg> {
    let (mut random, mut queue) = (seed.stream("route", 0), PieceQueue::default());
    let acts: Vec<Vec<Pair>> = if playlist.is_empty() {
        (0..ACTS.len()).map(|act| deal(act, &mut queue, &mut random)).collect()
    } else {
        vec![playlist.rows().map(|piece| (Downs, PIECES[piece].kind)).collect()]
    };
    let mut plan: Vec<(usize, MesaKind, Option<CrossingKind>)> = Vec::new();
    for (act, pairs) in acts.iter().enumerate() {
        plan.extend(pairs.iter().map(|&(mesa, crossing)| (act, mesa, Some(crossing))));
        plan.extend(playlist.is_empty().then_some((act, Spring, Some(Geyser))));
    }
    plan.push((plan.iter().filter(|(_, mesa, _)| *mesa == Spring).count(), Gate, None));

    // Each act starts high enough for all that it descends.
    let heights: Vec<f32> = acts.iter().map(|pairs| LOWEST + descent(pairs)).collect();
    let (mut entrance, mut bearing) = (Vec3::new(0.0, heights[0] + 6.0, START), random.spread(0.3));
    let lay = |(index, (act, kind, crossing)): (usize, (usize, MesaKind, Option<CrossingKind>))| {
        let mut random = seed.stream("leg", index as i64);
        let mesa = lay_mesa(kind, entrance, bearing, &mut random);
        let exit = mesa.path[mesa.path.len() - 1];
        bearing = heading(across(mesa.centre, exit));
        let crossing = crossing.map(|kind| {
            entrance = exit + direction(bearing) * kind.row().size.x + Vec3::Y * kind.row().size.y;
            if kind == Geyser {
                entrance.y = entrance.y.max(heights.get(act + 1).copied().unwrap_or(0.0));
            }
            Crossing::new(kind, exit, entrance, &mut random)
        });
        let furniture = furnish::furnish(&mesa, act, seed.stream("furniture", index as i64));
        Leg { act, furniture, mesa, crossing, aside: 0.0 }
    };
    plan.into_iter().enumerate().map(lay).collect()
}

/// An act's mesas, each with the crossing after it. The very first is open ground, to learn on.
fn deal(act: usize, queue: &mut PieceQueue, random: &mut Stream) -> Vec<Pair> {
    let (mut mesas, table) = (ACTS[act].to_vec(), PIECES.iter().map(|row| row.spawn).collect::<Vec<_>>());
    shuffle(&mut mesas[usize::from(act == 0)..], random);
    let mut crossing = || queue.deal(&table, act as u32, random).expect("the caps add up to a whole route");
    mesas.into_iter().map(|mesa| (mesa, PIECES[crossing()].kind)).collect()
}

fn shuffle<T>(items: &mut [T], random: &mut Stream) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.index(last + 1));
    }
}

/// The most metres by which an act gets below its start.
fn descent(pairs: &[Pair]) -> f32 {
    let changes =
        pairs.iter().flat_map(|(mesa, crossing)| [SCREE_FALL * f32::from(*mesa == Scree), -crossing.row().size.y]);
    changes.fold((0.0, 0.0), |(depth, deepest), fall| (depth + fall, f32::max(deepest, depth + fall))).1
}

fn lay_mesa(kind: MesaKind, entrance: Vec3, bearing: f32, random: &mut Stream) -> Mesa {
    let (radii, swing) = match kind {
        Downs => (vec2(random.range(36.0, 44.0), random.range(54.0, 62.0)), 10.0),
        Ruins => (vec2(random.range(28.0, 33.0), random.range(42.0, 47.0)), 2.0),
        Scree => (vec2(23.0, 54.0), 6.0),
        Spring => (Vec2::splat(16.5), 5.0),
        _ => (vec2(30.0, 36.0), 0.0),
    };
    let wanted = random.spread(WANDER) - bearing;
    let turn = match kind {
        Downs | Ruins => wanted.clamp(-SHARPEST_TURN, SHARPEST_TURN),
        Spring => wanted.clamp(-0.4, 0.4),
        _ => 0.0,
    };
    // A spring's way bows to the inside of its turn.
    let side = if kind == Spring { turn.signum() } else { random.pick(&[-1.0, 1.0]) };
    Mesa::new(kind, Vec3::ZERO, direction(bearing), radii, random.range(0.0, 999.0)).entered(
        entrance,
        turn,
        swing * side,
    )
}

/// The decorative mesas beside the route: some that wall it in, and more further off.
pub fn buttes(seed: Seed, legs: &[Leg]) -> Vec<Mesa> {
    let mut buttes: Vec<Mesa> = Vec::new();
    for (index, leg) in legs.iter().enumerate() {
        let mut random = seed.stream("buttes", index as i64);
        for attempt in 0..9u8 {
            let out = 32.0 + 27.0 * f32::from(attempt) + random.spread(12.0);
            let radius = random.range(9.0, 16.0 + 0.16 * out);
            let side = if attempt % 2 == 0 { 1.0 } else { -1.0 } * if index % 2 == 0 { 1.0 } else { -1.0 };
            let place = leg.mesa.centre
                + right_of(leg.mesa.axis) * side * (out + radius)
                + leg.mesa.axis * random.range(-50.0, 110.0);
            let height =
                if random.chance(0.6) { leg.mesa.centre.y + random.range(8.0, 38.0) } else { random.range(16.0, 40.0) };
            let radii = vec2(radius * random.range(0.6, 1.0), radius);
            let butte = Mesa::new(
                Butte,
                place.with_y(height),
                direction(random.range(0.0, TAU)),
                radii,
                random.range(0.0, 999.0),
            );
            let is_apart = |other: &Mesa| across(other.centre, place).length() > 0.8 * (other.radii.y + radius);
            if buttes.iter().all(is_apart) && is_out_of_the_way(&butte, legs) {
                buttes.push(butte);
            }
        }
    }
    buttes
}

/// Whether a butte blocks neither the way, nor an arena, nor the view of a spring from a checkpoint.
fn is_out_of_the_way(butte: &Mesa, legs: &[Leg]) -> bool {
    let gap = |ends: [Vec3; 2]| {
        nearest_on(ends.map(|end| end.with_y(butte.centre.y)), butte.centre).distance(butte.centre)
            - 1.3 * butte.radii.y
    };
    legs.iter().all(|leg| {
        let goal = legs.iter().rfind(|other| other.act == leg.act).map_or(leg.mesa.centre, |last| last.mesa.centre);
        let berth =
            if matches!(leg.mesa.kind, Downs | Ruins) { MESA_BERTH + 9.0 } else { MESA_BERTH + leg.mesa.radii.x };
        leg.mesa.path.windows(2).all(|pair| gap([pair[0], pair[1]]) > berth)
            && leg.crossing.iter().all(|crossing| gap([crossing.from, crossing.to]) > GAP_BERTH)
            && gap([leg.checkpoint().0, goal]) > SIGHT
    })
}
