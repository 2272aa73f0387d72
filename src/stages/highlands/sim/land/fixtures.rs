//! The solid things that stand on a mesa or between two.

use crate::math::{Bounds, across, right_of, scatter, wave};
use crate::sim::{TICK, Ticks};
use glam::{IVec2, Vec2, Vec3, vec2, vec3};
use serde::Serialize;
use std::f32::consts::{PI, TAU};

/// Metres by which a fixture reaches into the ground, so that no slope shows under it.
const SUNK: f32 = 2.0;
/// The size of a moving stone.
pub const STONE: Vec3 = vec3(5.0, 1.2, 5.0);

/// The blocks that a seated giant is made of, on its right and mirrored: metres aside and in front, the width and the
/// depth, and the heights of the underside and the top. They are a foot, a shin, a shoulder, the trunk and the head.
pub const GIANT: [([f32; 2], [f32; 2], [f32; 2]); 5] = [
    ([4.5, 9.5], [4.0, 4.4], [-SUNK, 1.5]),
    ([4.5, 5.0], [4.4, 5.0], [-SUNK, 3.3]),
    ([5.4, 0.0], [4.0, 5.0], [7.5, 10.5]),
    ([1.8, 0.0], [3.6, 6.0], [-SUNK, 10.5]),
    ([1.0, 0.0], [2.0, 4.0], [10.5, 12.4]),
];

/// A kind of fixture, with its sizes in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Form {
    Pillar { height: f32 },
    Wall { length: f32, height: f32 },
    Gateway,
    Boulder { radius: f32, height: f32 },
    Tree { height: f32 },
    Basin,
    Sluice,
    CityGate,
    Giant,
}

/// Something in the way.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Fixture {
    /// What it is.
    #[serde(flatten)]
    pub form: Form,
    /// The middle of its foot.
    pub at: Vec3,
    /// The level unit direction that its front looks along.
    pub facing: Vec3,
}

impl Fixture {
    /// Its footprint's radius in metres; `None` if the path leads through or over it.
    pub fn girth(&self) -> Option<f32> {
        match self.form {
            Form::Pillar { .. } => Some(0.75),
            Form::Wall { length, height } => (height > 1.3).then_some(length / 2.0),
            Form::Boulder { radius, .. } => Some(radius),
            Form::Tree { .. } => Some(0.3),
            Form::Basin | Form::Sluice => Some(1.3),
            Form::Gateway | Form::CityGate | Form::Giant => None,
        }
    }

    /// Its collision triangles.
    pub fn triangles(&self) -> Vec<[Vec3; 3]> {
        let round = |radius: f32, height: f32, taper: f32| {
            let corners = (0..6u8).map(|i| Vec2::from_angle(f32::from(i) * TAU / 6.0) * radius);
            self.prism(&corners.collect::<Vec<_>>(), [-SUNK, height], taper)
        };
        let block = |x, size, heights| self.block(x, size, heights);
        let portal = |apart: f32, pier: f32, height: f32, lintel: Vec<[Vec3; 3]>| {
            let [left, right] = [-apart, apart].map(|x| block(x, Vec2::splat(pier), [-SUNK, height]));
            [left, right, lintel].concat()
        };
        match self.form {
            Form::Pillar { height } => round(0.75, height, 1.0),
            Form::Wall { length, height } => block(0.0, vec2(length, 1.0), [-SUNK, height]),
            Form::Gateway => portal(3.2, 1.4, 6.0, block(0.0, vec2(8.6, 1.6), [6.0, 7.2])),
            Form::Boulder { radius, height } => round(radius * 1.05, height, 0.67),
            Form::Tree { .. } => round(0.3, 2.2, 1.0),
            Form::Basin => round(1.3, 3.0, 1.0),
            Form::Sluice => block(0.0, vec2(3.1, 0.6), [-SUNK, 3.2]),
            Form::CityGate => portal(6.5, 5.0, 16.0, block(0.0, vec2(8.0, 3.0), [10.0, 13.0])),
            Form::Giant => {
                let part = |(([x, z], size, heights), side): (([f32; 2], [f32; 2], _), f32)| {
                    Self { at: self.at + self.facing * z, ..*self }.block(x * side, size.into(), heights)
                };
                GIANT.into_iter().flat_map(|block| [(block, -1.0), (block, 1.0)]).flat_map(part).collect()
            }
        }
    }

    /// The collision triangles of its doors, while they are shut.
    pub fn doors(&self) -> Vec<[Vec3; 3]> {
        if self.form == Form::CityGate { self.block(0.0, vec2(8.0, 0.5), [-SUNK, 10.0]) } else { Vec::new() }
    }

    fn block(&self, x: f32, size: Vec2, heights: [f32; 2]) -> Vec<[Vec3; 3]> {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        self.prism(&corners.map(|at| Vec2::from(at) * size + Vec2::X * x), heights, 1.0)
    }

    fn prism(&self, corners: &[Vec2], [low, high]: [f32; 2], taper: f32) -> Vec<[Vec3; 3]> {
        let placed =
            |corner: Vec2, y: f32| self.at + right_of(self.facing) * corner.x + self.facing * corner.y + Vec3::Y * y;
        let [foot, head] =
            [(1.0, low), (taper, high)].map(|(size, y)| move |i: usize| placed(corners[i % corners.len()] * size, y));
        let sides =
            (0..corners.len()).flat_map(|i| [[foot(i), foot(i + 1), head(i + 1)], [foot(i), head(i + 1), head(i)]]);
        let caps = (2..corners.len()).flat_map(|i| [[head(0), head(i - 1), head(i)], [foot(0), foot(i), foot(i - 1)]]);
        sides.chain(caps).collect()
    }
}

/// A natural arch.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Arch {
    /// The middle of the rock at its crown.
    pub crown: Vec3,
    /// From under the crown to the middle of the right leg.
    pub half_span: Vec3,
    /// The height of its feet.
    pub base: f32,
    /// Metres from the middle of the rock at its crown to the surface. The legs are stouter.
    pub girth: f32,
    /// How many times deeper than that it is. Past about 5 it is a cave.
    pub depth: f32,
}

impl Arch {
    /// Its quads, wound anticlockwise from outside.
    pub fn quads(&self) -> Vec<[Vec3; 4]> {
        const RIBS: i32 = 16;
        const SIDES: i32 = 6;
        let (aside, span) = self.half_span.normalize_and_length();
        let point = |rib: i32, side: i32| {
            // The two ribs at each end make the legs, and the rest a half circle.
            let leg = ((rib - RIBS / 2).abs() - (RIBS / 2 - 2)).max(0) as f32 / 2.0;
            let turn = Vec2::from_angle((rib - 2).clamp(0, RIBS - 4) as f32 / (RIBS - 4) as f32 * PI);
            let out = aside * turn.x + Vec3::Y * turn.y;
            let middle = self.crown + (out * (1.0 + 0.12 * leg) - Vec3::Y) * span;
            let middle = middle.with_y(middle.y + (self.base - middle.y).min(-1.0) * leg);
            let rough = 0.8 + 0.4 * scatter(IVec2::new(rib + self.crown.x as i32, side % SIDES));
            let round = Vec2::from_angle(side as f32 * TAU / SIDES as f32) * self.girth * rough;
            let stoutness = 1.7 - 0.7 * turn.y + 0.8 * leg;
            middle + (out * round.x + right_of(aside) * round.y * self.depth / stoutness.sqrt()) * stoutness
        };
        let quad =
            |(rib, side)| [point(rib, side), point(rib + 1, side), point(rib + 1, side + 1), point(rib, side + 1)];
        (0..RIBS).flat_map(|rib| (0..SIDES).map(move |side| (rib, side))).map(quad).collect()
    }
}

/// A ribbon of rock: a bridge or a chute.
#[derive(Clone, Debug, Serialize)]
pub struct Span {
    /// The middle line of its top.
    pub points: Vec<Vec3>,
    /// Metres.
    pub width: f32,
}

impl Span {
    /// The quads of its top, wound anticlockwise from above.
    pub fn deck(&self) -> Vec<[Vec3; 4]> {
        self.ribs().windows(2).map(|pair| [pair[0][0], pair[0][1], pair[1][1], pair[1][0]]).collect()
    }

    /// The quads of its keel and its two ends, wound anticlockwise from outside.
    pub fn keel(&self) -> Vec<[Vec3; 4]> {
        let ribs = self.ribs();
        let side = |pair: &[[Vec3; 4]], i: usize| [pair[0][i], pair[0][(i + 1) % 4], pair[1][(i + 1) % 4], pair[1][i]];
        let ([a, b, c, d], last) = (ribs[0], ribs[ribs.len() - 1]);
        ribs.windows(2).flat_map(|pair| (1..4).map(move |i| side(pair, i))).chain([[d, c, b, a], last]).collect()
    }

    /// At each point: the left and the right of its top, and the right and the left of its underside.
    fn ribs(&self) -> Vec<[Vec3; 4]> {
        let rib = |i: usize| {
            let [before, after] = [i.saturating_sub(1), (i + 1).min(self.points.len() - 1)].map(|i| self.points[i]);
            let (at, half) = (self.points[i], right_of(across(before, after).normalize()) * self.width / 2.0);
            let under = at - Vec3::Y * (1.6 + 1.6 * scatter(IVec2::new(i as i32, at.x as i32)));
            [at - half, at + half, under + 0.4 * half, under - 0.4 * half]
        };
        (0..self.points.len()).map(rib).collect()
    }
}

/// A stone that floats to and fro.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stone {
    /// The middle of its top, half way along its swing.
    pub home: Vec3,
    /// From there to one end of its swing.
    pub swing: Vec3,
    /// A second swing, a quarter of a period ahead, which makes the stone circle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub circling: Option<Vec3>,
    /// Seconds there and back.
    pub period: f32,
    /// Its phase offset, as a share of a period.
    pub lead: f32,
}

impl Stone {
    /// The middle of its top at a tick.
    pub fn at(&self, now: Ticks) -> Vec3 {
        let turns = f64::from(now) * f64::from(TICK / self.period);
        let turns = turns.fract() as f32 + self.lead;
        self.home + self.swing * wave(turns) + self.circling.map_or(Vec3::ZERO, |swing| swing * wave(turns + 0.25))
    }

    /// Its box at a tick.
    pub fn bounds(&self, now: Ticks) -> Bounds {
        Bounds::standing(self.at(now) - Vec3::Y * STONE.y, STONE)
    }
}
