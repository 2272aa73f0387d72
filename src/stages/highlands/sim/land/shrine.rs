//! A spring's mesa: its ordeal, its guardian, and the two ways on that open when it is free.

use super::draft::{Draft, WIND_RADIUS};
use super::{Crossing, Fixture, Form, GIANT, Leg, Mesa, Post, Waypoint};
use crate::math::{Spline, Stream, across, direction, heading, right_of, wave};
use crate::stages::highlands::sim::wardens::squad;
use crate::stages::highlands::sim::{Flow, WardenKind};
use glam::Vec3;
use serde::Serialize;
use std::f32::consts::TAU;

/// The name of the way home from a spring.
pub const GEYSER: &str = "geyser";
/// The name of the way from a spring to the next sector.
pub const STREAM: &str = "stream";
/// Metres from the rim at which a geyser stands, and the least to which it lifts.
const GEYSER_PLACE: [f32; 2] = [4.5, 17.0];
/// Metres by which the wind home clears the rocks under it.
const HEADROOM: f32 = 9.0;
/// Metres a second of the wind home, and of a stream.
const SPEEDS: [f32; 2] = [68.0, 25.0];
/// Metres from the middle of a stream to its edge.
const STREAM_RADIUS: f32 = 3.2;
/// Metres by which a stream drops at each of its two cascades.
const CASCADE: f32 = 2.6;
/// Metres from a spring's middle at which a thief runs round it.
pub const CIRCUIT: f32 = 17.5;

/// What has to be done to free a spring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Ordeal {
    /// Fell a garrison.
    Fight,
    /// Run down the thief who has the stopper.
    Chase,
    /// Fly through rings of fire, against time.
    Rings,
    /// Strike four sluices open in order, against time.
    Sluices,
    /// Climb a giant, and take the stopper from its head.
    Giant,
}

/// Each ordeal, with its name in the stage's contents.
pub const ORDEALS: [(Ordeal, &str); 5] = [
    (Ordeal::Fight, "garrison"),
    (Ordeal::Chase, "chase"),
    (Ordeal::Rings, "rings-of-fire"),
    (Ordeal::Sluices, "sluices"),
    (Ordeal::Giant, "giant"),
];

/// What holds a spring.
#[derive(Clone, Debug, Serialize)]
pub struct Shrine {
    /// What has to be done.
    pub ordeal: Ordeal,
    /// Its rings, its sluices or its stopper, in order.
    pub targets: Vec<Vec3>,
    /// The giant's limbs, or the updraft that leads to the rings.
    pub climb: Option<Crossing>,
    /// Who rises once the ordeal is over.
    pub guardian: Option<Post>,
}

/// The point so many `turns` to the right of a mesa's axis, and `metres` from its middle.
fn round(mesa: &Mesa, turns: f32, metres: f32) -> Vec3 {
    mesa.centre + direction(heading(mesa.axis) + turns * TAU) * metres
}

/// Furnishes a spring's leg.
pub fn build(leg: &mut Leg, ordeal: Ordeal, guardian: Option<WardenKind>, random: &mut Stream) {
    let (mesa, made, side) = (&leg.mesa, &mut leg.furniture, random.pick(&[-1.0, 1.0]));
    let at = |turns: f32, metres| round(mesa, turns * side, metres);
    let guardian = guardian.map(|kind| Post { kind, at: at(0.3, 8.0) });
    let mut shrine = Shrine { ordeal, targets: Vec::new(), climb: None, guardian };
    made.fixtures.push(Fixture { form: Form::Basin, at: mesa.centre, facing: -mesa.axis });
    // A giant sits where the first two would be.
    for turns in [0.08, -0.08, 0.2, -0.2, 0.36, -0.36].into_iter().skip(2 * usize::from(ordeal == Ordeal::Giant)) {
        let form = Form::Pillar { height: if random.chance(0.6) { 6.0 } else { 3.2 } };
        made.fixtures.push(Fixture { form, at: at(turns, 12.5), facing: mesa.axis });
    }
    made.jars = [0.26, -0.26, 0.42, -0.42].map(|turns| at(turns, if turns.abs() < 0.3 { 12.5 } else { 7.5 })).into();
    made.drops.extend([0.15, 0.33, -0.15, -0.33].map(|turns| at(turns, 19.0) + Vec3::Y));
    let wardens = match ordeal {
        Ordeal::Fight => squad(7, random),
        Ordeal::Chase => [vec![WardenKind::Thief], squad(1, random)].concat(),
        Ordeal::Rings => {
            let ring = |i: f32| at(0.1 + 0.16 * i, 21.0 + 4.0 * wave(0.25 + i / 2.0)) + Vec3::Y * (25.0 - 3.5 * i);
            shrine.targets = (0..6u8).map(f32::from).map(ring).collect();
            let mut draft = Draft::new("vent", [at(-0.03, 7.5), shrine.targets[0]], random);
            let lift = draft.vent([0.0, 0.0, 29.0], 4.0);
            shrine.climb = Some(draft.up(&[lift]));
            Vec::new()
        }
        Ordeal::Sluices => {
            shrine.targets = [0.14, 0.31, -0.31, -0.14].map(|turns| at(turns, 16.5)).into();
            random.shuffle(&mut shrine.targets);
            let sluice =
                |at: &Vec3| Fixture { form: Form::Sluice, at: *at, facing: across(mesa.centre, *at).normalize() };
            made.fixtures.extend(shrine.targets.iter().map(sluice));
            squad(3, random)
        }
        Ordeal::Giant => {
            let giant = Fixture { form: Form::Giant, at: at(0.0, 16.0), facing: -mesa.axis };
            let climb = climb(&giant, random);
            (shrine.targets, shrine.climb) = (vec![climb.to + Vec3::Y], Some(climb));
            made.fixtures.push(giant);
            squad(2, random)
        }
    };
    // A giant's feet take up the far half.
    let (first, spread) = if ordeal == Ordeal::Giant { (0.5, 0.3) } else { (0.0, 1.0) };
    let post = |(i, kind)| Post { kind, at: at(first + spread * i as f32 / wardens.len() as f32, 4.6) };
    made.posts = wardens.iter().copied().enumerate().map(post).collect();
    leg.shrine = Some(shrine);
}

/// The way up a giant: a foot, a knee, a hand that rises and falls, a shoulder and the head.
fn climb(giant: &Fixture, random: &mut Stream) -> Crossing {
    const START: f32 = 13.0;
    let ends = [giant.at + giant.facing * START, giant.at + Vec3::Y * GIANT[4].2[1]];
    let mut d = Draft::new("giant", ends, random);
    let [foot, knee, shoulder] =
        [0, 1, 2].map(|i| Waypoint::Foot(d.at([START - GIANT[i].0[1], GIANT[i].0[0], GIANT[i].2[1]])));
    let [hand, _] =
        [(10.8, 0.0), (-10.8, 0.5)].map(|(aside, lead)| d.stone([8.5, aside, 6.6], [0.0, 0.0, 2.9], 4.5, lead));
    let toe = Waypoint::Foot(d.at([-1.5, 4.5, 0.0]));
    let mut climb = d.up(&[foot, knee, hand, shoulder, Waypoint::Foot(ends[1])]);
    climb.lines.iter_mut().for_each(|line| line[0] = toe);
    climb
}

/// A geyser, and the river of wind from its top to the hub's hill. It clears all that stands in its `sector`.
pub fn way_home(sector: &[Leg], hub: &Mesa, random: &mut Stream) -> Crossing {
    let (fork, spring) = (&sector[0].mesa, &sector[3].mesa);
    let summit = |legs: &[Leg]| {
        let rocks = legs.iter().flat_map(Leg::mesas).map(|mesa| mesa.centre.y - mesa.fall.min(0.0));
        rocks.chain(legs.iter().flat_map(Leg::arches).map(|arch| arch.crown.y + 2.0 * arch.girth)).fold(0.0, f32::max)
    };
    let from = spring.port(-spring.axis);
    let height = GEYSER_PLACE[1].max(summit(&sector[1..3]) + HEADROOM - from.y);
    // It comes in between two sectors, clear of the piece that leaves for this one.
    let aside = direction(heading(spring.axis) + 0.34 * (spring.axis.x + 0.01).signum());
    let to = hub.ground(hub.centre + aside * 2.0);
    let mut d = Draft::new(GEYSER, [from, to], random).unmirrored();
    let lift = d.vent([-GEYSER_PLACE[0], 0.0, height + 3.0], 6.0);
    let over_fork = fork
        .centre
        .with_y((summit(&sector[..1]) + HEADROOM).max(fork.centre.y + 24.0).max(from.y.midpoint(hub.centre.y) + 12.0));
    let knots = [
        d.at([-GEYSER_PLACE[0], 0.0, height - 4.0]),
        d.at([45.0, 0.0, height]),
        over_fork + across(spring.axis, aside) * 60.0,
        hub.centre + aside * 75.0 + Vec3::Y * 23.0,
        to + Vec3::Y * 0.3,
    ];
    let wind = Flow { sets_down: true, ..Flow::along(&Spline::smoothly_through(&knots), WIND_RADIUS + 1.0, SPEEDS[0]) };
    let line: Vec<_> =
        [lift].into_iter().chain(wind.points[1..].iter().step_by(2).copied().map(Waypoint::Air)).collect();
    d.gap.aids.winds.push(wind);
    let mut crossing = d.over(&line, &line);
    // A thinner string of drops than usual, as they pass so fast.
    crossing.drops = crossing.drops.into_iter().step_by(4).collect();
    crossing
}

/// A stream that leaves a spring `outward`, and ends over the last apron of a `land`, which is a numbered leg.
pub fn stream(spring: &Mesa, outward: Vec3, land: &Mesa, leads_to: usize) -> Crossing {
    let (from, apron) = (spring.port(outward), land.trunk(0.84 * land.radii.y));
    let inward = right_of(land.axis) * right_of(land.axis).dot(apron - from).signum();
    let to = apron - inward * 7.0;
    let lift = Vec3::Y * (2.0 + 2.0 * CASCADE);
    let knots =
        [from - outward * 3.0, from + outward * 2.0, from + outward * 35.0, to + lift - inward * 40.0, to + lift];
    let whole = Flow::along(&Spline::smoothly_through(&knots.map(|at| at + Vec3::Y * 0.1)), STREAM_RADIUS, SPEEDS[1]);
    let mut crossing = Crossing { kind: STREAM, from, to, leads_to, ..Crossing::default() };
    let third = whole.points.len().div_ceil(3);
    for part in 0..3u8 {
        let points = whole.points.iter().skip(usize::from(part) * third).take(third + 1);
        let points: Vec<Vec3> = points.map(|point| *point - Vec3::Y * CASCADE * f32::from(part)).collect();
        crossing.drops.extend(points.iter().skip(2).step_by(2).map(|point| *point + Vec3::Y));
        crossing.lines.iter_mut().for_each(|line| line.extend(points.iter().copied().map(Waypoint::Foot)));
        crossing.aids.streams.push(Flow { points, sets_down: part == 2, ..whole.clone() });
    }
    crossing.lines.iter_mut().for_each(|line| line.push(Waypoint::Foot(apron)));
    crossing
}
