//! The practice course. A lap goes round a court, over moving stones to a lookout, and back on the wing.

use super::draft::Draft;
use super::{Crossing, Fixture, Form, Furniture, Land, Leg, Mesa, MesaKind, Post, Trial, TrialKind, Work, furnish};
use crate::math::{Seed, Spline, Stream, direction, right_of};
use crate::stages::highlands::sim::{Bloom, Flow, WardenKind};
use glam::{Vec2, Vec3, vec2, vec3};
use serde::Serialize;
use std::f32::consts::TAU;

/// The middle of the court.
pub const COURT: Vec3 = vec3(0.0, 34.0, 0.0);
/// Metres of x and z from there to its rim.
const RADII: Vec2 = vec2(56.0, 76.0);
/// Each trial, with the x and z of its edge and the sign of the z in which it is crossed.
const TRIALS: [(TrialKind, [f32; 2], f32); 4] = [
    (TrialKind::Slopes, [-24.0, 24.0], -1.0),
    (TrialKind::Stairs, [-19.2, -20.0], -1.0),
    (TrialKind::Ledges, [19.2, -22.0], 1.0),
    (TrialKind::Gaps, [19.2, 14.0], 1.0),
];
/// The x and z of each corner of the lap on the court. It keeps to lanes that the default movement can take.
const LAP: [[f32; 2]; 12] = [
    [-24.0, 56.0],
    [-24.0, 4.0],
    [-22.4, -4.0],
    [-22.4, -40.0],
    [-18.0, -49.0],
    [-9.0, -54.0],
    [9.0, -54.0],
    [18.0, -49.0],
    [22.4, -40.0],
    [22.4, 36.0],
    [18.0, 48.0],
    [18.0, 62.0],
];
/// The x and z at which each station on the court starts.
const STATIONS: [(Station, [f32; 2]); 6] = [
    (Station::Slopes, [-24.0, 46.0]),
    (Station::Stairs, [-23.0, 0.0]),
    (Station::Dummies, [-20.0, -45.0]),
    (Station::Ledges, [22.4, -37.0]),
    (Station::Gaps, [22.4, -7.0]),
    (Station::Stones, [18.0, 55.0]),
];
/// Each dummy, and its x and z.
const DUMMIES: [(WardenKind, [f32; 2]); 4] = [
    (WardenKind::Blade, [-3.0, -57.5]),
    (WardenKind::Heavy, [1.5, -59.0]),
    (WardenKind::Caster, [-3.0, -17.0]),
    (WardenKind::Shield, [2.0, -23.0]),
];
/// Metres from the court to the lookout, and that the lookout is higher.
const LOOKOUT: Vec2 = vec2(33.0, 10.0);
/// Metres between two points of the lap's path, and how many points there are to a drop.
const PACE: f32 = 2.5;
const DROP_EVERY: usize = 2;

/// A part of the lap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Station {
    Slopes,
    Stairs,
    Dummies,
    Ledges,
    Gaps,
    Stones,
    Lookout,
}

/// What the yard has that the highlands do not.
#[derive(Clone, Debug, Serialize)]
pub struct Yard {
    /// The rows of masonry.
    pub trials: Vec<Trial>,
    /// In the lap's order, each with where it starts and the way to face there.
    pub stations: Vec<(Station, Vec3, Vec3)>,
}

impl Yard {
    /// Every block and ramp.
    pub fn works(&self) -> impl Iterator<Item = &Work> {
        self.trials.iter().flat_map(|trial| &trial.works)
    }

    /// The height of the masonry over or under a point, if there is any.
    pub fn top_at(&self, point: Vec3) -> Option<f32> {
        self.works().filter_map(|work| work.top_at(point)).reduce(f32::max)
    }

    /// Where a drop hangs over a point of the lap: at chest height, or at that of a jump over a gap.
    fn drop_over(&self, point: Vec3) -> Vec3 {
        let banks = [-5.0, 5.0].map(|z| self.top_at(point + Vec3::Z * z));
        let leap = banks[0].zip(banks[1]).map(|(near, far)| near.max(far) + 1.6);
        point.with_y(self.top_at(point).or(leap).unwrap_or(point.y) + 1.0)
    }
}

impl Land {
    /// The practice course. The seed places only its trees and ruins, and the buttes round it.
    pub fn yard(seed: Seed) -> Self {
        let (court, random) = (court(), &mut Seed::from_text("yard").stream("crossings", 0));
        let rim = court.path[court.path.len() - 1];
        let entrance = rim + vec3(0.0, LOOKOUT.y, LOOKOUT.x);
        let mut lookout =
            Mesa::new(MesaKind::Stack, Vec3::ZERO, Vec3::Z, Vec2::splat(13.0), 11.0).entered(entrance, Vec3::Z);
        lookout.path = vec![entrance, entrance.midpoint(lookout.centre), lookout.centre, lookout.rim(0.3)];

        let start = |(station, spot)| (station, on_court(spot), court.along(court.nearest_on_path(on_court(spot)).0).1);
        let (top, onward) = lookout.along(0.5);
        let yard = Yard {
            trials: TRIALS.map(|(kind, edge, way)| Trial::new(kind, on_court(edge), Vec3::Z * way)).into(),
            stations: STATIONS.map(start).into_iter().chain([(Station::Lookout, top, onward)]).collect(),
        };
        let home = flight(lookout.path[3], court.path[0], random);
        let mut court = Leg::new(0, court, vec![stones(rim, entrance, random)]);
        furnish_court(seed, &mut court, &yard);
        court.turnings.push(playground(random));
        let lookout = Leg { furniture: lookout_furniture(&lookout), ..Leg::new(0, lookout, vec![home]) };
        Self { legs: vec![court, lookout], buttes: buttes(seed), yard: Some(yard) }
    }
}

fn on_court([x, z]: [f32; 2]) -> Vec3 {
    COURT + vec3(x, 0.0, z)
}

/// The court, with a path in even steps that follows the lap out to the rim.
fn court() -> Mesa {
    let mut court = Mesa::new(MesaKind::Court, COURT, Vec3::NEG_Z, RADII, 5.0);
    let mut corners = LAP.map(on_court);
    let last = &mut corners[LAP.len() - 1];
    while court.share_out(*last) < 1.0 {
        last.z += 0.1;
    }
    for pair in corners.windows(2) {
        let steps = (pair[0].distance(pair[1]) / PACE).round();
        court.path.extend((0..steps as u8).map(|i| pair[0].lerp(pair[1], f32::from(i) / steps)));
    }
    court.path.push(corners[LAP.len() - 1]);
    court
}

fn furnish_court(seed: Seed, leg: &mut Leg, yard: &Yard) {
    furnish::furnish(leg, seed.stream("furniture", 0));
    let (court, made) = (&leg.mesa, &mut leg.furniture);
    // Nothing stands in the stream.
    made.fixtures.retain(|fixture| !(-47.0..-34.0).contains(&fixture.at.x) || !(-32.0..46.0).contains(&fixture.at.z));
    // A pillar at each end of a line of banners.
    for trial in yard.trials.iter().filter(|trial| trial.kind != TrialKind::Ledges) {
        let (form, aside) = (Form::Pillar { height: trial.signs[0].at.y - COURT.y + 1.6 }, trial.width() / 2.0 + 0.9);
        let pillar = |side| Fixture { form, at: trial.edge + right_of(trial.way) * side, facing: trial.way };
        made.fixtures.extend([-aside, aside].map(pillar));
    }
    made.fixtures.push(Fixture { form: Form::Gateway, at: on_court([18.0, 60.0]), facing: Vec3::NEG_Z });
    let grove = |(spot, height)| Fixture { form: Form::Tree { height }, at: on_court(spot), facing: Vec3::NEG_Z };
    let trees = [([-7.0, -30.0], 8.5), ([6.0, -33.0], 6.0), ([-1.0, -38.0], 7.0), ([5.0, 18.0], 8.0)];
    made.fixtures.extend(trees.map(grove));
    made.posts = DUMMIES.map(|(kind, spot)| Post { kind, at: on_court(spot) }).into();
    made.drops = court.path.iter().skip(6).step_by(DROP_EVERY).map(|point| yard.drop_over(*point)).collect();
    made.jars.push(on_court([4.5, -21.0]));
}

/// The ring of a shrine, open where the way comes and goes.
fn lookout_furniture(lookout: &Mesa) -> Furniture {
    let forms = [
        (0.02, Form::Pillar { height: 6.5 }),
        (0.12, Form::Pillar { height: 6.5 }),
        (0.66, Form::Pillar { height: 2.4 }),
        (0.76, Form::Tree { height: 8.0 }),
        (0.84, Form::Pillar { height: 6.5 }),
        (0.93, Form::Pillar { height: 3.0 }),
    ];
    let fixture =
        |(turns, form)| Fixture { form, at: lookout.centre.lerp(lookout.rim(turns), 0.72), facing: Vec3::NEG_Z };
    let drops = [0.2, 0.4, 0.6, 0.8].map(|share| lookout.along(share).0 + Vec3::Y);
    Furniture { fixtures: forms.map(fixture).into(), drops: drops.into(), ..Furniture::default() }
}

/// A stone that circles, one that slides, and one that lifts. They pass nearest when the last is at its lowest.
fn stones(from: Vec3, to: Vec3, random: &mut Stream) -> Crossing {
    let (mut d, half) = (Draft::new("stones", [from, to], random).unmirrored(), LOOKOUT.y / 2.0);
    let line = [
        d.stone([7.5, 0.0, 0.0], [0.0, -1.8, 0.0], 4.5, 0.0),
        d.stone([17.0, 0.0, 0.0], [0.0, -2.8, 0.0], 4.5, 0.0),
        d.stone([25.5, 0.0, half], [0.0, 0.0, half], 9.0, 0.75),
    ];
    d.gap.stones[0].circling = Some(Vec3::Z * 1.8);
    Crossing { leads_to: 1, ..d.over(&line, &line) }
}

/// An updraft just off the lookout, and the long glide from it to the start, through a ring for the daring.
fn flight(from: Vec3, to: Vec3, random: &mut Stream) -> Crossing {
    let mut d = Draft::new("thermals", [from, to], random).unmirrored();
    let (lift, ring) = (d.updraft([15.0, -8.0, 16.0]), d.ring([42.0, -12.0, 6.0]));
    d.over(&[lift], &[lift, ring])
}

/// Up the middle of the court, off the lap: a bloom, two fins to kick between, a hump to land on, and a stream. A river of
/// wind leads back over them.
fn playground(random: &mut Stream) -> Crossing {
    let mut d = Draft::new("playground", [on_court([0.0, 58.0]), on_court([0.0, 10.0])], random).unmirrored();
    d.gap.aids.blooms.push(Bloom { at: d.at([4.0, -4.0, 0.0]), size: 1.0 });
    d.span(&[[9.0, -4.0, -0.1], [15.0, -4.0, 2.6], [19.0, -4.0, 2.6], [30.0, -4.0, -0.1]], 5.0);
    [[12.0, 1.5, 2.0], [21.0, 6.0, 2.0]].into_iter().for_each(|spot| _ = d.fin(spot));
    d.wind(&[[36.0, -2.0, 3.5], [30.0, -5.0, 9.0], [12.0, -5.0, 13.0], [0.0, -2.0, 11.0]], 17.0);
    let course =
        [[-38.0, 42.0], [-43.0, 20.0], [-39.0, 0.0], [-42.0, -22.0]].map(|spot| on_court(spot) + Vec3::Y * 0.12);
    d.gap.aids.streams.push(Flow { sets_down: true, ..Flow::along(&Spline::smoothly_through(&course), 2.2, 22.0) });
    d.up(&[])
}

/// Two rings of buttes, clear of the lookout and its updraft.
fn buttes(seed: Seed) -> Vec<Mesa> {
    let mut random = seed.stream("buttes", 0);
    let butte = |i: u8| {
        let out = if i.is_multiple_of(2) { random.range(150.0, 190.0) } else { random.range(240.0, 330.0) };
        let radius = random.range(12.0, 10.0 + 0.12 * out);
        let place = COURT + Vec3::Z * 25.0 + direction((f32::from(i) + random.spread(0.3)) * TAU / 18.0) * out;
        let (height, radii) = (random.range(18.0, 44.0 + 0.14 * out), vec2(radius * random.range(0.6, 1.0), radius));
        let axis = direction(random.range(0.0, TAU));
        Mesa::new(MesaKind::Butte, place.with_y(height), axis, radii, random.range(0.0, 999.0))
    };
    (0..18).map(butte).collect()
}
