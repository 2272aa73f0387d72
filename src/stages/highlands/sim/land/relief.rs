//! The kinds of land: the table of their rules, and the shape of each.

use super::Mesa;
use crate::math::{noise, progress, smoothstep, wave};
use crate::sim::Spawn;
use crate::stages::highlands::sim::tuning::Turf;
use glam::{IVec2, Vec3, Vec3Swizzles};
use serde::Serialize;

/// The share of the way from a land's middle to each tip at which its flat apron starts.
pub const BODY: f32 = 0.62;
/// Metres by which the hub's hill stands over its rim.
pub const HILL: f32 = 10.0;
/// Metres that a scree falls in each metre. It must be too steep to stand on.
const SCREE_SLOPE: f32 = 0.72;
/// Metres from crest to crest of the downs, and from their crests to their middle height.
const SWELL: [f32; 2] = [24.0, 1.3];

/// What a mesa is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum MesaKind {
    /// Swells of smooth turf, on which a slide hardly slows.
    Downs,
    /// An avenue of columns, with sentries.
    Ruins,
    /// One long slope that is too steep to stand on.
    Scree,
    /// A valley, with a river of wind down it.
    Vale,
    /// Steps that are too high to walk up.
    Terraces,
    /// A slot between walls, with a floor of slow sand.
    Canyon,
    /// A flat of salt, as slick as ice.
    Saltpan,
    /// The hill in the middle, where the crossing starts and ends.
    Hub,
    /// The flat round top where a spring is held.
    Spring,
    /// Plain ground between named pieces.
    Plain,
    /// A stepping stone, a terrace or a canyon's wall.
    Stack,
    /// A blade of rock, smooth enough to kick off.
    Fin,
    /// A decorative mesa beside the route.
    Butte,
    /// The wide flat top that the yard is laid out on.
    Court,
}

/// All that is known of a kind of land.
pub struct LandRow {
    /// Which it is.
    pub kind: MesaKind,
    /// Its name in the stage's contents.
    pub name: &'static str,
    /// Its spawn rule. The depth is 0 where the way forks and 1 after that, and the cap is for the whole country.
    pub spawn: Spawn,
    /// The least and the most metres by which its exit is under its entrance.
    pub fall: [f32; 2],
    /// Metres by which its way swings to each side.
    pub swing: f32,
    /// How it takes a runner.
    pub turf: Turf,
}

const fn row(kind: MesaKind, name: &'static str, first_depth: u32, fall: [f32; 2], swing: f32) -> LandRow {
    LandRow { kind, name, spawn: Spawn { first_depth, weight: 1.0, cap: 2 }, fall, swing, turf: Turf::FIRM }
}

/// A row for each kind of land, in the order of [`MesaKind`]. Those that would hide a spring never come at a fork.
pub const LANDS: &[LandRow] = &[
    LandRow { turf: Turf { slide_drag: 0.25, ..Turf::FIRM }, ..row(MesaKind::Downs, "downs", 0, [3.0, 7.0], 4.0) },
    row(MesaKind::Ruins, "ruins", 0, [-3.0, 5.0], 1.5),
    row(MesaKind::Scree, "scree", 0, [20.0, 30.0], 4.0),
    row(MesaKind::Vale, "vale", 0, [9.0, 15.0], 5.0),
    row(MesaKind::Terraces, "terraces", 0, [-9.5, -7.5], 0.0),
    LandRow {
        turf: Turf { pace: 0.62, slide_drag: 3.0, ..Turf::FIRM },
        ..row(MesaKind::Canyon, "canyon", 1, [0.0, 10.0], 2.5)
    },
    LandRow {
        turf: Turf { grip: 0.3, pace: 1.3, slide_drag: 0.1 },
        ..row(MesaKind::Saltpan, "saltpan", 0, [0.0, 3.0], 5.0)
    },
];

crate::sim::assert_in_enum_order!(LANDS, kind);

impl MesaKind {
    /// Its row of the table, if it is a kind of land.
    pub fn row(self) -> Option<&'static LandRow> {
        LANDS.get(self as usize)
    }
}

impl Mesa {
    /// How far through its body a point is, from 0 on the first apron to 1 on the last.
    pub fn depth(&self, point: Vec3) -> f32 {
        progress(-BODY, BODY, self.local(point).y / self.radii.y)
    }

    /// How far down a scree's slope a point is, from 0 to 1.
    pub fn descent(&self, point: Vec3) -> f32 {
        let half = self.fall / SCREE_SLOPE / 2.0;
        if self.kind == MesaKind::Scree { progress(-half, half, self.local(point).y) } else { 0.0 }
    }

    /// How the ground at a point takes a runner.
    pub fn turf(&self, point: Vec3) -> Turf {
        let is_on_body = (0.001..0.999).contains(&self.depth(point)) && (point.y - self.ground(point).y).abs() < 1.0;
        self.kind.row().filter(|_| is_on_body).map_or(Turf::FIRM, |row| row.turf)
    }

    /// Metres to the right of the axis at which the way runs, at a `depth`.
    pub(super) fn swing_at(&self, depth: f32) -> f32 {
        self.swing * wave(depth) * wave(depth / 2.0)
    }

    /// The ground's height at a point, in metres above the entrance.
    pub(super) fn relief(&self, point: Vec3) -> f32 {
        let (local, depth) = (self.local(point), self.depth(point));
        let hills = |size: f32| noise(point.xz() / size + self.salt, IVec2::MAX);
        // Everything flattens out toward the aprons, and hills keep off the way.
        let inner = smoothstep(0.0, 0.2, depth) * smoothstep(1.0, 0.8, depth);
        let aside = || (local.x - self.swing_at(depth)).abs();
        let flanks = |height: f32| height * (hills(19.0) - 0.3) * smoothstep(4.0, 20.0, aside()) * inner;
        let tilt = -self.fall * depth;
        match self.kind {
            MesaKind::Downs => {
                let swells = (2.0 * BODY * self.radii.y / SWELL[0]).round();
                tilt + SWELL[1] * (1.0 - wave(swells * depth + 0.25)) + flanks(9.0)
            }
            MesaKind::Ruins | MesaKind::Plain => tilt + flanks(5.0),
            // Its sides rise, to keep a slide on it.
            MesaKind::Scree => 0.009 * local.x * local.x * inner - self.fall * self.descent(point),
            MesaKind::Vale => {
                let banks = 15.0 * smoothstep(2.0, 24.0, aside()) * (0.7 + 0.5 * hills(16.0));
                banks * wave(depth / 2.0) - self.fall * smoothstep(0.0, 1.0, depth)
            }
            MesaKind::Terraces | MesaKind::Canyon | MesaKind::Saltpan => tilt,
            MesaKind::Hub => HILL * smoothstep(0.76, 0.04, local.length() / self.radii.x),
            MesaKind::Butte => 0.2 * self.radii.x * hills(20.0),
            MesaKind::Spring | MesaKind::Stack | MesaKind::Fin | MesaKind::Court => 0.0,
        }
    }
}
