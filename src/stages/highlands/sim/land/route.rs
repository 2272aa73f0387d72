//! Lays out the country: a hub, and a fan of three sectors, each of which forks and meets again at a spring.

use super::plan::{self, Branch, HUB_HEIGHT, Sector};
use super::shrine::{self, ORDEALS};
use super::{Crossing, CrossingRow, LandRow, Leg, Mesa, MesaKind, PIECES, feats, furnish};
use crate::math::{Seed, Stream, direction, heading, right_of};
use crate::sim::Playlist;
use crate::stages::highlands::sim::{GUARDIANS, RELICS, SPRINGS};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::PI;

/// The middle of the hub. The fan opens toward +z, round the origin, and the gate leads toward the city at -z.
const HUB: Vec3 = vec3(0.0, HUB_HEIGHT, -190.0);
const HUB_RADIUS: f32 = 48.0;
/// Radians between two sectors. All three fit in the first picture.
const FAN: f32 = 0.68;
/// Metres from the middle to the rim of a fork's land, a branch's, and one between named pieces.
const FORK: Vec2 = vec2(30.0, 50.0);
const BRANCH: Vec2 = vec2(23.0, 50.0);
const PLAIN: Vec2 = vec2(22.0, 26.0);
const SPRING_RADIUS: f32 = 23.0;
/// Metres aside that a piece takes a way as it leaves a fork, and that the last brings it back to the spring's middle.
const SPREAD: [f32; 2] = [21.0, 39.0];
/// Radians further round a fork's rim than its heading at which a piece leaves, to keep the two apart.
const SPLAY: f32 = 0.3;
/// Legs in a sector: the fork, its two branches, and the spring.
const SECTOR: usize = 4;

/// The number of a leg of the way to a spring: 0 is the fork, 1 and 2 its branches, and 3 the spring.
pub const fn leg_of(spring: usize, part: usize) -> usize {
    1 + SECTOR * spring + part
}

/// The hub, and then each sector.
pub fn country(seed: Seed) -> Vec<Leg> {
    let mut random = seed.stream("route", 0);
    let sectors = plan::sectors(&mut random);
    let mut hub = Mesa::new(MesaKind::Hub, HUB, Vec3::Z, Vec2::splat(HUB_RADIUS), random.range(0.0, 999.0));
    let ways: [Vec3; SPRINGS] = [-FAN, 0.0, FAN].map(|turn| direction(PI + turn));
    let approach = |act: usize| sectors[act].approach.lay(hub.port(ways[act]), ways[act], leg_of(act, 0), &mut random);
    let exits: Vec<Crossing> = (0..SPRINGS).map(approach).collect();
    hub.path = vec![hub.port(-hub.axis), hub.ground(hub.centre), exits[1].from];
    hub.spurs = [0, 2].map(|act| [hub.path[1], exits[act].from]).into();

    let mut legs = vec![Leg::new(SPRINGS, hub, exits.clone())];
    for (act, (sector, approach)) in sectors.iter().zip(&exits).enumerate() {
        legs.extend(lay_sector(act, sector, approach, &mut random));
    }
    hide_relics(&mut legs, &mut random);
    enshrine(&mut legs, &mut random);
    furnished(seed, legs)
}

/// Just the pieces of a `playlist` in a row, with plain ground between them, and no springs.
pub fn chain(seed: Seed, playlist: &Playlist) -> Vec<Leg> {
    let (mut random, way, rows) = (seed.stream("route", 0), Vec3::NEG_Z, || playlist.rows().map(|row| &PIECES[row]));
    // It starts high enough for all that it descends, and its middle is at the origin.
    let deepest = rows().fold((0.0, 0.0), |(depth, most), row| (depth - row.rise, f32::max(most, depth - row.rise))).1;
    let length: f32 = rows().map(|row| row.length + 2.0 * PLAIN.y).sum();
    let mut entrance = vec3(0.0, HUB_HEIGHT - 20.0 + deepest, length / 2.0);
    let lay = |(number, row): (usize, Option<&CrossingRow>)| {
        let radii = if row.is_some() { PLAIN } else { FORK };
        let mesa = Mesa::new(MesaKind::Plain, Vec3::ZERO, way, radii, random.range(0.0, 999.0)).entered(entrance, way);
        let exit = mesa.port(way);
        let crossing = row.map(|row| row.lay(exit, way, number + 1, &mut random));
        let mesa = mesa.paved(entrance, &[exit]);
        entrance = crossing.as_ref().map_or(exit, |crossing| crossing.to);
        Leg::new(0, mesa, crossing.into_iter().collect())
    };
    furnished(seed, rows().map(Some).chain([None]).enumerate().map(lay).collect())
}

fn furnished(seed: Seed, mut legs: Vec<Leg>) -> Vec<Leg> {
    for (number, leg) in (0..).zip(&mut legs) {
        furnish::furnish(leg, seed.stream("furniture", number));
    }
    legs
}

fn land(row: &LandRow, axis: Vec3, radii: Vec2, random: &mut Stream) -> Mesa {
    let swing = row.swing * random.pick(&[-1.0, 1.0]);
    Mesa { swing, ..Mesa::new(row.kind, Vec3::ZERO, axis, radii, random.range(0.0, 999.0)) }
}

fn lay_sector(act: usize, sector: &Sector, approach: &Crossing, random: &mut Stream) -> [Leg; SECTOR] {
    let axis = approach.way();
    let fork = Mesa { fall: sector.fall, ..land(sector.fork, axis, FORK, random) }.entered(approach.to, axis);
    let turned = |i: usize, radians: f32| direction(heading(axis) + [-radians, radians][i]);
    let firsts = [0, 1].map(|i| {
        let (row, turn) = (sector.branches[i].pieces[0], libm::asinf(SPREAD[0] / sector.branches[i].pieces[0].length));
        row.lay(fork.port(turned(i, turn + SPLAY)), turned(i, turn), leg_of(act, 1 + i), random)
    });
    let homing =
        [0, 1].map(|i| turned(i, -libm::asinf(SPREAD[1] / (sector.branches[i].pieces[1].length + SPRING_RADIUS))));
    // The spring stands where the two lands are, between them, as long as usual.
    let reach = |i: usize| {
        let last = homing[i] * (sector.branches[i].pieces[1].length + SPRING_RADIUS);
        (firsts[i].to + last - fork.centre).dot(axis) + 1.9 * BRANCH.y
    };
    let centre = (fork.centre + axis * reach(0).midpoint(reach(1))).with_y(sector.height);
    let mut spring = Mesa::new(MesaKind::Spring, centre, axis, Vec2::splat(SPRING_RADIUS), random.range(0.0, 999.0));
    spring.path = vec![spring.port(-axis), centre - axis * 11.0, centre - axis * 5.0];
    spring.spurs = homing.map(|way| [spring.path[2], spring.port(-way)]).into();

    let [left, right] = [0, 1].map(|i| {
        let Branch { pieces: [_, row], land: kind } = sector.branches[i];
        let last = row.lay(spring.port(-homing[i]) - row.reach(homing[i]), homing[i], leg_of(act, 3), random);
        let mesa = land(kind, axis, BRANCH, random).spanning((firsts[i].to, firsts[i].way()), (last.from, homing[i]));
        Leg::new(act, mesa.paved(firsts[i].to, &[last.from]), vec![last])
    });
    let fork = fork.paved(approach.to, &[firsts[0].from, firsts[1].from]);
    [Leg::new(act, fork, firsts.into()), left, right, Leg::new(act, spring, Vec::new())]
}

/// One relic is by the hub. No two are on the two branches of one fork, so one crossing can gather all.
fn hide_relics(legs: &mut [Leg], random: &mut Stream) {
    let mut sites: Vec<(usize, f32)> = Vec::new();
    for act in 0..SPRINGS {
        let branch = random.index(2);
        sites.extend([(leg_of(act, 0), random.pick(&[-1.0, 1.0])), (leg_of(act, 1 + branch), [-1.0, 1.0][branch])]);
    }
    // A canyon's walls leave no room for one.
    sites.retain(|(number, _)| legs[*number].mesa.kind != MesaKind::Canyon);
    let mut kinds: [usize; RELICS] = std::array::from_fn(|kind| kind);
    random.shuffle(&mut sites);
    random.shuffle(&mut kinds);
    for ((number, side), kind) in [(0, random.pick(&[-1.0, 1.0]))].into_iter().chain(sites).zip(kinds) {
        let mesa = &mut legs[number].mesa;
        // It leaves from the first apron, or from the hub's flank.
        let turns = if number == 0 { [1.5; 2] } else { [2.25, 2.0] };
        let [facing, way] = turns.map(|turn| direction(heading(mesa.axis) + side * turn));
        let feat = feats::lay(kind, mesa.port(facing), way, random);
        mesa.spurs.push([mesa.path[1], feat.from]);
        legs[number].feat = Some(Crossing { leads_to: number, ..feat });
    }
}

/// Gives each spring its ordeal, its stream and its way home, and one or two of them a guardian.
fn enshrine(legs: &mut [Leg], random: &mut Stream) {
    let (mut ordeals, mut guardians) = (ORDEALS.map(|(ordeal, _)| ordeal), GUARDIANS.map(Some));
    random.shuffle(&mut ordeals);
    random.shuffle(&mut guardians);
    guardians[random.whole(1, 2) as usize..].fill(None);
    random.shuffle(&mut guardians);
    for act in 0..SPRINGS {
        // The outer streams run to the middle sector, and its own runs to either side.
        let neighbour = [1, random.pick(&[0, 2]), 1][act];
        let (side, fed) = if neighbour > act { (1.0, leg_of(neighbour, 1)) } else { (-1.0, leg_of(neighbour, 2)) };
        let outward = right_of(legs[leg_of(act, 3)].mesa.axis) * side;
        let home = shrine::way_home(&legs[leg_of(act, 0)..][..SECTOR], &legs[0].mesa, random);
        let stream = shrine::stream(&legs[leg_of(act, 3)].mesa, outward, &legs[fed].mesa, fed);
        let leg = &mut legs[leg_of(act, 3)];
        (leg.crossing, leg.turnings) = (Some(home), vec![stream]);
        shrine::build(leg, ordeals[act], guardians[act], random);
    }
}
