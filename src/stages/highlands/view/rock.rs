//! Paints the land's own triangles: turf, scree and banded cliffs.

use crate::art::{Builder, Corner, Paint, Pattern, Steps};
use crate::frame::Rgb;
use crate::math::{noise, progress, scatter, smoothstep};
use crate::stages::highlands::sim::land::{Arch, BED, Mesa, MesaKind, Span};
use glam::{IVec2, Vec3, Vec3Swizzles};

const OCHRE: Rgb = Rgb::hex(0xDCA44C);
const SAND: Rgb = Rgb::hex(0xE6C596);
const CLAY: Rgb = Rgb::hex(0xCC7C4A);
const STRAW: Rgb = Rgb::hex(0xC4AC5C);
/// What a mesa's ochre may lean to: heather, sage, chalk or rust.
const SOILS: [u32; 5] = [0xDCA44C, 0xB48490, 0xACAC70, 0xECD4A0, 0xC86848];
const SCREE: Rgb = Rgb::hex(0xA08C90);
const SALT: Rgb = Rgb::hex(0xF0ECF4);
const BRINE: Rgb = Rgb::hex(0xB8D8E4);
const CAP: Rgb = Rgb::hex(0xE8C9A0);
/// The colours of a cliff's strata, from the cloud up.
const BEDS: [u32; 9] = [0x5E4A62, 0x84505A, 0xB5623C, 0xD08A54, 0xA4523E, 0xE2B486, 0xB5623C, 0x8E4E48, 0xC8784A];
/// Triangles that one step builds. Each looks for the path, so they are slow.
const STEP: usize = 200;

/// Smooth noise over the ground, from 0 to 1, with features this many metres across.
pub fn patches(at: Vec3, size: f32) -> f32 {
    noise(at.xz() / size + 4000.0, IVec2::MAX)
}

/// A mesa's triangles, which take a while to work out.
pub struct Facets {
    top: Vec<[Vec3; 3]>,
    cliffs: Vec<[Vec3; 4]>,
}

impl Facets {
    pub fn of(mesa: &Mesa) -> Self {
        Self { top: mesa.top(), cliffs: mesa.cliffs() }
    }

    /// Builds the mesa that they are of.
    pub fn build(&self, steps: &mut Steps, mesa: &Mesa) {
        for top in self.top.chunks(STEP) {
            steps.step(|b| {
                turf(b, mesa, top);
                bare(b, mesa, top);
            });
        }
        self.cliffs.chunks(STEP / 2).for_each(|quads| steps.step(|b| cliffs(b, mesa, quads)));
    }
}

/// Builds the part of a mesa's `top` that can turn green.
fn turf(b: &mut Builder, mesa: &Mesa, top: &[[Vec3; 3]]) {
    let soil = Rgb::hex(SOILS[(scatter(mesa.centre.xz().as_ivec2()) * SOILS.len() as f32) as usize]);
    for &corners in top.iter().filter(|corners| !is_bare(mesa, middle_of(corners))) {
        let middle = middle_of(&corners);
        let upright = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize().y;
        let color = OCHRE
            .mix(STRAW, smoothstep(0.5, 0.7, patches(middle, 17.0)))
            .mix(CLAY, smoothstep(0.52, 0.18, patches(middle + 300.0, 23.0)).max(progress(0.96, 0.86, upright)))
            .mix(soil, 0.3 + 0.45 * patches(middle + 90.0, 14.0))
            .mix(SAND, if mesa.kind == MesaKind::Spring { 0.55 } else { 0.18 });
        // Hollows are darker than crests, which is all that shows a hill's shape under a high sun.
        let lit = |at: Vec3| {
            let rise = (at.y - mesa.centre.y + mesa.fall * mesa.depth(at)) * f32::from(mesa.kind != MesaKind::Scree);
            Corner::dim(at, (0.92 + 0.022 * rise).clamp(0.84, 1.0) + 0.11 * wear(mesa, at))
        };
        b.face(corners.map(lit), Paint::of(color).with(Pattern::Earth));
    }
}

/// Builds the rest: scree, sand and salt.
fn bare(b: &mut Builder, mesa: &Mesa, top: &[[Vec3; 3]]) {
    for &corners in top.iter().filter(|corners| is_bare(mesa, middle_of(corners))) {
        let mottle = smoothstep(0.4, 0.75, patches(corners[0], 8.0));
        let paint = match mesa.kind {
            MesaKind::Saltpan => Paint::of(SALT.mix(BRINE, mottle)).with(Pattern::Earth),
            MesaKind::Canyon => Paint::of(SAND.mix(OCHRE, 0.5 * mottle)).with(Pattern::Plaster).glowing(0.3),
            _ => {
                let worn = 0.5 * progress(4.0, 1.5, mesa.off_the_way(corners[0]));
                // It takes the turf's colour toward either end, or its edge would be a row of teeth.
                let descent = mesa.descent(middle_of(&corners));
                let buried = progress(0.12, 0.0, descent.min(1.0 - descent));
                Paint::of(SCREE.mix(CLAY, 0.7 * mottle).mix(SAND, worn).mix(OCHRE, 0.85 * buried)).with(Pattern::Gravel)
            }
        };
        b.face(corners, paint);
    }
}

fn cliffs(b: &mut Builder, mesa: &Mesa, quads: &[[Vec3; 4]]) {
    for &quad in quads {
        let middle = quad.iter().sum::<Vec3>() / 4.0;
        let under = mesa.ground(quad[0]).y - middle.y;
        let paint = if under < 1.2 { Paint::of(CAP).with(Pattern::Strata) } else { bedded(middle) };
        // The overhang shades what is just under it.
        let lit = |at: Vec3| Corner::dim(at, if (1.7..3.0).contains(&(mesa.ground(at).y - at.y)) { 0.7 } else { 1.0 });
        halves(b, quad.map(lit), paint);
    }
}

/// Builds an arch.
pub fn arch(b: &mut Builder, arch: &Arch) {
    for quad in arch.quads() {
        let middle = quad.iter().sum::<Vec3>() / 4.0;
        halves(b, quad.map(Corner::from), bedded(middle.with_y(middle.y * 2.0)));
    }
}

/// Builds a bridge or a chute.
pub fn span(b: &mut Builder, span: &Span) {
    for quad in span.deck() {
        halves(b, quad.map(Corner::from), Paint::of(CAP.mix(CLAY, 0.3 * patches(quad[0], 4.0))).with(Pattern::Flags));
    }
    span.keel().into_iter().for_each(|quad| halves(b, quad.map(Corner::from), bedded(quad[0] * 3.0)));
}

/// How worn the ground is, from 0 to 1: along the path, and round a spring, where characters have to stand out.
fn wear(mesa: &Mesa, at: Vec3) -> f32 {
    if mesa.kind == MesaKind::Spring {
        progress(0.95, 0.7, mesa.share_out(at))
    } else {
        progress(7.5, 1.0, mesa.off_the_way(at))
    }
}

/// Whether the ground at a point is scree, sand or salt, where nothing grows.
pub fn is_bare(mesa: &Mesa, at: Vec3) -> bool {
    let share =
        if matches!(mesa.kind, MesaKind::Canyon | MesaKind::Saltpan) { mesa.depth(at) } else { mesa.descent(at) };
    (0.001..0.999).contains(&share)
}

fn middle_of(corners: &[Vec3; 3]) -> Vec3 {
    corners.iter().sum::<Vec3>() / 3.0
}

fn bedded(at: Vec3) -> Paint {
    let bed = (at.y / BED).max(0.0) as usize;
    let bed = if bed < BEDS.len() { bed } else { 2 + bed % (BEDS.len() - 2) };
    Paint::hex(BEDS[bed]).with(Pattern::Strata).dimmed(0.92 + 0.16 * patches(at, 3.0))
}

/// Splits a quad along the same diagonal as the collision mesh.
fn halves(b: &mut Builder, [p, q, r, s]: [Corner; 4], paint: Paint) {
    b.face([p, q, r], paint);
    b.face([p, r, s], paint);
}
