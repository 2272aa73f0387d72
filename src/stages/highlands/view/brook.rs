//! The stream beds, and the water that comes back to them.

use super::rock::patches;
use crate::art::translucent::steps;
use crate::art::water::{Form, Water, sheet};
use crate::art::{Builder, Paint, Pattern};
use crate::frame::{Frame, Mesh, Rgb, Sprite, SpriteKind};
use crate::math::{across, direction, right_of, scatter, smoothstep, wave};
use crate::sim::motion::World;
use crate::stages::highlands::art::scenery;
use crate::stages::highlands::sim::land::{Mesa, MesaKind};
use glam::{FloatExt, IVec2, Vec2, Vec3, vec2};
use std::f32::consts::TAU;

/// Metres from the middle of a stream to a bank, at a riffle and in a pool.
const HALF_WIDTH: [f32; 2] = [0.5, 2.3];
/// Metres from a riffle to the next pool, about.
const POOLS: f32 = 5.5;
/// Metres of bed beyond the water, at least and on a gravel bar.
const SHORE: [f32; 2] = [0.1, 1.0];
const MUD: Paint = Paint::hex(0xC4A490).with(Pattern::Gravel);

/// A stream's points from its source to the rim. All run back toward the sea.
pub fn courses(mesa: &Mesa) -> Vec<Vec<Vec3>> {
    let line = |from: Vec3, to: Vec3, swing: f32, points: u8| {
        let aside = right_of(across(from, to).normalize());
        steps(points).map(|share| from.lerp(to, share) + aside * swing * wave(1.5 * share)).collect()
    };
    let beside_path = |aside: f32, swing: f32| {
        let point = |share: f32| {
            let (at, way) = mesa.along(0.9 - 0.9 * share);
            at + right_of(way) * (aside + swing * wave(2.3 * share))
        };
        let mut points: Vec<Vec3> = steps(64).map(point).take_while(|point| mesa.share_out(*point) < 0.97).collect();
        if let Some(last) = points.last().copied() {
            points.push(mesa.centre.with_y(last.y) + across(mesa.centre, last) / mesa.share_out(last));
        }
        points
    };
    match mesa.kind {
        MesaKind::Spring => [0.32, 0.68, 0.87]
            .map(|turns| line(mesa.centre.move_towards(mesa.rim(turns), 3.4), mesa.rim(turns), 0.6, 12))
            .into(),
        // Between the trials.
        MesaKind::Court => [0.26, 0.76]
            .map(|turns| line(mesa.centre.move_towards(mesa.rim(turns), 3.4), mesa.rim(turns), 1.4, 36))
            .into(),
        MesaKind::Downs | MesaKind::Vale => vec![beside_path(0.0, 5.0)],
        MesaKind::Ruins => vec![beside_path(10.5, 1.2)],
        _ => Vec::new(),
    }
}

/// The point on the collision mesh at `point`, which is flat between vertices and so differs from `mesa.ground`.
pub fn surface(mesa: &Mesa, point: Vec3, world: &World) -> Vec3 {
    let above = mesa.ground(point) + Vec3::Y * 0.6;
    world.ray(above, Vec3::NEG_Y, 1.5).map_or(mesa.ground(point), |hit| above - Vec3::Y * hit.distance)
}

/// Builds a dry bed, and its stones.
pub fn bed(b: &mut Builder, mesa: &Mesa, course: &[Vec3], world: &World) {
    let ribs = ribs(mesa, course, 1.0, 0.09, world);
    for (pair, i) in ribs.windows(2).flat_map(|pair| [(pair, 0), (pair, 1)]) {
        b.face([pair[0][i], pair[0][i + 1], pair[1][i + 1]], MUD);
        b.face([pair[0][i], pair[1][i + 1], pair[1][i]], MUD);
    }
    b.ornament(|b| {
        for rib in ribs.iter().skip(2) {
            // Stones crowd the riffles, as if they had pinched the stream.
            for bank in [rib[0], rib[2]] {
                if b.random.chance(0.5 - 0.45 * pooling(rib[1])) {
                    let (spot, size) = (bank.lerp(rib[1], b.random.range(0.0, 0.35)), b.random.range(0.4, 0.85));
                    b.at(spot, |b| b.scaled(Vec3::splat(size), scenery::rubble));
                }
            }
        }
    });
}

/// Adds a stream's water, and its fall over the rim into the cloud.
pub fn water(mesh: &mut Mesh, mesa: &Mesa, course: &[Vec3], world: &World) {
    let mut ribs = ribs(mesa, course, 0.0, 0.14, world);
    let Some(&lip) = ribs.last() else { return };
    let out = across(mesa.centre, lip[1]).normalize();
    ribs.extend(steps(8).skip(1).map(|share| {
        // It fans out and bellies as it falls, so that it has a body from the side too.
        let spread = |i: usize| (lip[i] - lip[1]) * 3.0 * share + out * [-1.0, 2.0, -1.0][i] * share;
        [0, 1, 2].map(|i| lip[i] + spread(i) + fall(lip[1], out, share))
    }));
    let mut along = 0.0;
    for pair in ribs.windows(2) {
        let length = pair[0][1].distance(pair[1][1]);
        let form = if pair[0][1].y - pair[1][1].y > 0.7 * length { Form::Fall } else { Form::Brook };
        let vertex = |(rib, i): (usize, usize)| {
            let (aside, bank) = (i as f32 - 1.0, f32::from(i != 1));
            let riffle = 0.2 * (1.0 - pooling(pair[rib][1]));
            let (foam, edge) = if form == Form::Fall { (0.7, 0.7 * bank) } else { (riffle + 0.3 * bank, bank) };
            let water = Water { form, foam, depth: 2.6 - 2.0 * bank, edge, ..Water::default() };
            water.at(pair[rib][i], vec2(1.8 * aside, -1.3 * (along + length * rib as f32)))
        };
        for i in 0..2 {
            mesh.add_polygon([(0, i), (0, i + 1), (1, i + 1), (1, i)].map(vertex));
        }
        along += length;
    }
}

/// The jets of a fountain, which rise from the origin and fall `drop` metres below it.
pub fn jets(drop: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for jet in (0..9u8).map(f32::from) {
        let (way, is_high) = (direction(jet * TAU / 9.0), jet % 3.0 == 0.0);
        let (reach, rise) = if is_high { (1.9, 19.0) } else { (3.0, 11.0) };
        let arc = |age: f32| way * reach * age + Vec3::Y * (rise - (rise + drop) * age) * age;
        let vertex = |age: f32, turns: f32, bank: f32| {
            let (side, round) = (right_of(way), Vec2::from_angle(turns * TAU));
            let out = side * round.x + (arc(age + 0.01) - arc(age)).normalize().cross(side) * round.y;
            let water = Water { form: Form::Fall, foam: 0.5, edge: 0.6 * age, ..Water::default() };
            water.at(arc(age) + out * (0.08 + 0.13 * age), vec2(bank + jet, -24.0 * age))
        };
        for (age, turns) in (0..36u8).map(|i| (f32::from(i / 3) / 12.0, f32::from(i % 3) / 3.0)) {
            let corner = |(along, round): (f32, f32)| vertex(age + along / 12.0, turns + round / 3.0, 0.9 * round);
            mesh.add_polygon([(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)].map(corner));
        }
    }
    mesh
}

/// The water in a spring's basin of a `radius`, which runs out from under the fountain.
pub fn pool(radius: f32) -> Mesh {
    let vertex = |turns: f32, (share, foam): (f32, f32)| {
        let water = Water { form: Form::Brook, foam, depth: 2.4 - 1.6 * share, ..Water::default() };
        water.at((direction(turns * TAU) * radius * share).with_y(0.16), vec2(17.4 * turns, -2.0 * radius * share))
    };
    let (mut mesh, rings) = (Mesh::default(), [(0.3, 0.6), (0.55, 0.1), (0.85, 0.4), (1.0, 0.25)]);
    sheet(&mut mesh, rings.len(), &mut steps(16).flat_map(|turns| rings.map(|ring| vertex(turns, ring))));
    mesh
}

/// Shows the spray of a fall from a `lip`, which swells into mist at the cloud.
pub fn show_spray(mesa: &Mesa, lip: Vec3, frame: &mut Frame) {
    let (out, time) = (across(mesa.centre, lip).normalize(), frame.time);
    frame.sprites.extend((0..36).map(|i| {
        let luck = |what| scatter(IVec2::new(i, what));
        let share = (0.3 * time + luck(0)).fract();
        let stray = (right_of(out) * (2.0 * luck(1) - 1.0) + out * luck(2)) * (0.8 + 5.0 * share);
        let (at, radius) = (lip + fall(lip, out, share) + stray, 0.3 + 7.0 * share * share * luck(3));
        Sprite { kind: SpriteKind::Billow, at, radius, color: Rgb::hex(0xF4FCFF), strength: 0.8 * wave(share / 2.0) }
    }));
}

/// The offset from a waterfall's `lip` to its water, at a `share` of the time that it takes to reach the cloud.
fn fall(lip: Vec3, out: Vec3, share: f32) -> Vec3 {
    let depth = (lip.y + 4.0) * share * share;
    out * (0.9 * depth.sqrt() + 0.13 * depth) - Vec3::Y * depth
}

/// About the metres from a point of a stream's course to the edge of its bed.
pub fn bed_width(at: Vec3) -> f32 {
    HALF_WIDTH[0].lerp(HALF_WIDTH[1], pooling(at)) + SHORE[0].midpoint(SHORE[1])
}

/// From a riffle (0) to a pool (1), at a point of a stream's course.
fn pooling(at: Vec3) -> f32 {
    smoothstep(0.3, 0.68, patches(at, POOLS))
}

/// The left bank, the middle and the right bank at each point, with a share of the `shore`, and `lift` metres over the
/// ground.
fn ribs(mesa: &Mesa, course: &[Vec3], shore: f32, lift: f32, world: &World) -> Vec<[Vec3; 3]> {
    let rib = |i: usize| {
        let way = across(course[i.saturating_sub(1)], course[(i + 1).min(course.len() - 1)]).normalize_or_zero();
        let width = HALF_WIDTH[0].lerp(HALF_WIDTH[1], pooling(course[i])) * (0.2 + 0.25 * i as f32).min(1.0);
        // The water swings to one side of its bed, and leaves a bar on the other.
        let swing = 2.0 * smoothstep(0.2, 0.8, patches(course[i] + 50.0, 3.5)) - 1.0;
        [-1.0, 0.0, 1.0].map(|side: f32| {
            let bar = shore * SHORE[0].lerp(SHORE[1], 0.5 - 0.5 * side * swing);
            let aside = side * (width + bar) + 0.45 * swing;
            surface(mesa, course[i] + right_of(way) * aside, world) + Vec3::Y * lift
        })
    };
    (0..course.len()).map(rib).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_40_metres_of_a_bed_are_half_as_wide_again_somewhere() {
        for z in (0..20u8).map(|i| 17.0 * f32::from(i)) {
            let widths = || (0..40u8).map(|x| bed_width(Vec3::new(x.into(), 0.0, z)));
            let (least, most) = (widths().fold(f32::MAX, f32::min), widths().fold(0.0, f32::max));
            assert!(most > 1.5 * least, "from {least} to {most} m at {z}");
        }
    }
}
