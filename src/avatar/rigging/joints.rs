//! Fits the joints to a figure's outline: by its armpits, its crotch and its neck, and between those by the usual
//! proportions.

use super::outline::Outline;
use crate::avatar::{Bone, Side};
use glam::{FloatExt, IVec2, Vec2, Vec3, vec2};
use std::ops::Range;

/// The least share of the silhouette that is the same on both sides.
const SYMMETRY: f32 = 0.72;
/// The heights at which fingertips are looked for, as shares of the figure's.
const HANDS: Range<f32> = 0.22..0.92;
/// The slopes that an arm may have, from a little raised to 65 degrees down.
const SLOPES: Range<f32> = -2.2..0.4;
/// The shares of the way from the shoulder to the fingertips at which the elbow and the wrist are.
const ARM: [f32; 2] = [0.39, 0.75];
/// The shares of the hip's height at which the knee and the ankle are.
const LEG: [f32; 2] = [0.55, 0.11];
/// The hip's height where a skirt hides the crotch, as a share of the shoulder's height and of the arm's length.
const HIP: [f32; 2] = [0.63, 1.15];

/// Why no joints fit. A later one came closer to being a figure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misfit {
    Shapeless,
    Lopsided,
    Armless,
    Headless,
    Legless,
}

impl Misfit {
    /// The end of a sentence for the player.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Shapeless => "it is not shaped like a standing figure",
            Self::Lopsided => "its left and right sides are not alike",
            Self::Armless => "no arms stand clear of its body",
            Self::Headless => "it has no head above its arms",
            Self::Legless => "it has no legs below its arms",
        }
    }
}

/// Where each bone begins, in the grid.
pub fn fit(outline: &Outline) -> Result<[Vec3; Bone::COUNT], Misfit> {
    let size = outline.size();
    let mut rows = (0..size.y).filter(|y| outline.find(IVec2::Y * *y, IVec2::X, size.x).is_some());
    let (floor, top) =
        rows.next().zip(rows.next_back()).filter(|_| outline.symmetry > SYMMETRY).ok_or(Misfit::Lopsided)?;
    let (ground, height) = (floor as f32, (top - floor) as f32);

    let [shoulder, fingertip] = arm(outline, ground, height).ok_or(Misfit::Armless)?;
    let neck = neck(outline, shoulder.y, top as f32).ok_or(Misfit::Headless)?;
    let hip = hip(outline, ground, shoulder, shoulder.distance(fingertip));
    let on_leg = |y: f32| {
        let inner = outline.find(IVec2::Y * y as i32, IVec2::X, size.x)?;
        Some(vec2((inner.x + outline.run_end(inner, IVec2::X).x + 1) as f32 / 2.0, y))
    };
    let [knee, ankle] = LEG.map(|share| on_leg(ground.lerp(hip, share)).ok_or(Misfit::Legless));
    // A tail may hang between the thighs, so each is the centroid of all that is under the shoulder.
    let flesh = (0..(1.3 * shoulder.x) as i32).filter(|x| outline.has(IVec2::new(*x, ground.lerp(hip, 0.8) as i32)));
    let thigh = flesh.clone().sum::<i32>() as f32 / flesh.count() as f32 + 0.5;
    if thigh.is_nan() || hip - ground < 0.12 * height {
        return Err(Misfit::Legless);
    }

    let on_spine = |share: f32| Vec2::Y * hip.lerp(shoulder.y, share);
    let trunk = [on_spine(0.08), on_spine(0.3), on_spine(0.6), Vec2::Y * shoulder.y.lerp(neck, 0.6), Vec2::Y * neck];
    let arm = [shoulder, shoulder.lerp(fingertip, ARM[0]), shoulder.lerp(fingertip, ARM[1])];
    let leg = [vec2(thigh, hip), knee?, ankle?];
    let mut joints = [Vec3::ZERO; Bone::COUNT];
    joints.iter_mut().zip(trunk).for_each(|(joint, at)| *joint = outline.inside(at));
    for (bone, at) in Side::Right.arm().into_iter().zip(arm).chain(Side::Right.leg().into_iter().zip(leg)) {
        let right = outline.inside(at);
        (joints[bone as usize], joints[bone.mirrored() as usize]) =
            (right, right.with_x(2.0 * outline.middle() - right.x));
    }
    // A foot would draw its ankle forward, and a tail the hips back, so each takes its depth from a little higher.
    let shin = outline.inside(leg[2].lerp(leg[1], 0.3)).z;
    joints[Bone::Hips as usize].z = joints[Bone::Spine as usize].z;
    for [hip, _, ankle] in Side::BOTH.map(Side::leg) {
        (joints[hip as usize].z, joints[ankle as usize].z) = (joints[Bone::Spine as usize].z, shin);
    }
    joints.iter().all(|joint| joint.is_finite()).then_some(joints).ok_or(Misfit::Armless)
}

/// The shoulder and the fingertip. The arm is traced inward, column by column, until it merges with the body.
fn arm(outline: &Outline, ground: f32, height: f32) -> Option<[Vec2; 2]> {
    let [lowest, highest] = [HANDS.start, HANDS.end].map(|share| (ground + share * height) as i32);
    let in_column = |x: i32| outline.find(IVec2::new(x, lowest), IVec2::Y, highest - lowest);
    let tip = (0..outline.size().x).rev().find_map(in_column)?;
    let (mut run, mut middles) = ([tip.y; 2], Vec::new());
    for x in (0..=tip.x).rev() {
        let from = IVec2::new(x, run[0].midpoint(run[1]));
        let within = (run[1] - run[0]) / 2 + 4;
        let at = outline.find(from, IVec2::Y, within).or_else(|| outline.find(from, IVec2::NEG_Y, within));
        // An arm in separate pieces has gaps.
        let Some(at) = at else { continue };
        let next = [IVec2::NEG_Y, IVec2::Y].map(|step| outline.run_end(at, step).y);
        let has_merged = (run[0] - next[0]) as f32 > 0.05 * height || (next[1] - run[1]) as f32 > 0.1 * height;
        if has_merged && 3 * x < 2 * tip.x {
            break;
        }
        run = next;
        middles.push(vec2(x as f32 + 0.5, (run[0] + run[1]) as f32 / 2.0));
    }
    let mean = |tenths: Range<usize>| {
        let some = &middles[middles.len() * tenths.start / 10..middles.len() * tenths.end / 10];
        some.iter().sum::<Vec2>() / some.len() as f32
    };
    let (outer, inner, armpit) = (mean(1..5), mean(5..9), middles.last()?.x - 1.0);
    let slope = (outer.y - inner.y) / (outer.x - inner.x);
    let ends = [armpit, tip.x as f32 + 1.0].map(|x| vec2(x, inner.y + slope * (x - inner.x)));
    let is_slender = ((run[1] - run[0]) as f32) < 0.3 * height && ends[0].distance(ends[1]) > 0.16 * height;
    (is_slender && SLOPES.contains(&slope) && armpit > 0.02 * height && ends[0].y > ground + 0.3 * height)
        .then_some(ends)
}

/// The height of the head's joint: the narrowest place in the lower half of what is above the shoulders.
fn neck(outline: &Outline, shoulders: f32, top: f32) -> Option<f32> {
    let [lowest, highest] = [0.12, 0.45].map(|share| shoulders.lerp(top, share) as i32);
    let width = |y: &i32| outline.run_end(IVec2::Y * *y, IVec2::X).x;
    let narrowest = (lowest..=highest).min_by_key(width)?;
    let has_head =
        top - shoulders > 0.06 * top && outline.find(IVec2::Y * narrowest, IVec2::Y, highest - lowest).is_some();
    has_head.then_some(narrowest as f32 + 1.0)
}

/// The height of the hips' joints: a little above the crotch, unless a skirt or touching thighs make that seem too low.
fn hip(outline: &Outline, ground: f32, shoulder: Vec2, arm: f32) -> f32 {
    let highest = ground.lerp(shoulder.y, 0.72);
    let crotch = outline.find(IVec2::Y * ground.lerp(shoulder.y, 0.2) as i32, IVec2::Y, outline.size().y);
    let usual = ground.lerp(shoulder.y, HIP[0]).min(ground + HIP[1] * arm);
    crotch.map_or(usual, |crotch| (crotch.y as f32 + 0.4 * shoulder.x).max(usual)).min(highest)
}
