//! What grows on a mesa and is only for show: in the drought, and after the wave.

use super::brook::surface;
use super::rock::{is_bare, patches};
use super::terrain::stand;
use crate::art::{Builder, Steps};
use crate::math::{right_of, smoothstep};
use crate::sim::motion::World;
use crate::stages::highlands::art::scenery;
use crate::stages::highlands::sim::land::{Mesa, MesaKind, Yard};
use glam::Vec3;

/// On low quality: metres from the path within which dry cover keeps its full density, and the share kept beyond.
const VERGE: f32 = 6.0;
const THINNED: f32 = 0.1;
/// Places that one step sows.
const STEP: u32 = 48;

/// A few trees on a butte, or their crowns.
pub fn grove(b: &mut Builder, mesa: &Mesa, is_lush: bool) {
    for i in 0..if b.ornate { 3u8 } else { 0 } {
        let at = mesa.ground(mesa.centre.lerp(mesa.rim(0.37 * f32::from(i) + mesa.radii.x), 0.35 + 0.2 * f32::from(i)));
        let build = if is_lush { scenery::crown } else { scenery::tree };
        b.at(at, |b| build(b, 6.0 + 3.0 * patches(at, 5.0)));
    }
}

/// What has a hold on a stack that is only jumped across: clumps round its rim, which leave its middle clear.
pub fn fringe(b: &mut Builder, mesa: &Mesa) {
    for _ in 0..if b.ornate { 5 } else { 0 } {
        let turns = b.random.range(0.0, 1.0);
        for build in [scenery::agave, scenery::rubble, scenery::tuft, scenery::tuft, scenery::tuft] {
            let (aside, out) = (b.random.spread(0.04), b.random.range(0.55, 0.9));
            let at = mesa.ground(mesa.centre.lerp(mesa.rim((turns + aside).rem_euclid(1.0)), out));
            let (degrees, size) = (b.random.range(0.0, 360.0), b.random.range(0.5, 1.1));
            b.turned(at, degrees, |b| b.scaled(Vec3::splat(size), build));
        }
    }
}

/// Whether nothing can grow at a point.
pub fn is_paved(mesa: &Mesa, yard: Option<&Yard>, at: Vec3) -> bool {
    match yard {
        Some(yard) => yard.top_at(at).is_some() || at.distance(mesa.centre) < 9.5 || mesa.nearest_on_path(at).1 < 1.6,
        None => mesa.kind == MesaKind::Spring && mesa.share_out(at) < 0.58,
    }
}

/// Calls `plant` at about `density` places a square metre, with the metres from there to the path.
fn sow(
    steps: &mut Steps,
    mesa: &Mesa,
    yard: Option<&Yard>,
    world: &World,
    density: f32,
    plant: impl Fn(&mut Builder, Vec3, f32),
) {
    let count = (3.0 * mesa.radii.x * mesa.radii.y * density) as u32;
    let one = |b: &mut Builder| {
        let (turns, out) = (b.random.range(0.0, 1.0), b.random.range(0.0, 0.92).sqrt());
        let at = mesa.centre.lerp(mesa.rim(turns), out);
        if !is_paved(mesa, yard, at) {
            let (degrees, size, from_path) =
                (b.random.range(0.0, 360.0), b.random.range(0.7, 1.3), mesa.off_the_way(at));
            b.turned(surface(mesa, at, world), degrees, |b| b.scaled(Vec3::splat(size), |b| plant(b, at, from_path)));
        }
    };
    for first in (0..count).step_by(STEP as usize) {
        steps.step(|b| (first..count.min(first + STEP)).for_each(|_| one(b)));
    }
}

pub fn dry_cover(steps: &mut Steps, mesa: &Mesa, yard: Option<&Yard>, world: &World) {
    let density = match mesa.kind {
        MesaKind::Spring | MesaKind::Court | MesaKind::Terraces => 0.05,
        MesaKind::Hub => 0.1,
        _ => 0.2,
    };
    sow(steps, mesa, yard, world, density, |b, at, from_path| {
        if !b.ornate && (from_path > VERGE || yard.is_some()) && !b.random.chance(THINNED) {
            return;
        }
        let (thicket, luck) = (patches(at, 7.0), b.random.range(0.0, 1.0));
        let is_bare = is_bare(mesa, at);
        match luck {
            ..0.25 if is_bare && mesa.kind == MesaKind::Scree => scenery::rubble(b),
            ..0.04 => scenery::rubble(b),
            _ if is_bare || from_path < 2.0 || thicket < 0.42 => {}
            ..0.1 if from_path > 4.0 => scenery::scrub(b, 0.5 + 1.6 * (thicket - 0.45)),
            ..0.17 if from_path > 4.0 => scenery::agave(b),
            ..0.19 if mesa.kind == MesaKind::Ruins && from_path > 5.0 => scenery::urn(b),
            // The meadow has the tufts, where there is one.
            _ if b.ornate => {}
            _ => scenery::tuft(b),
        }
    });
    steps.step(|b| {
        if mesa.kind == MesaKind::Downs && b.random.chance(0.5) {
            let (at, way) = mesa.along(b.random.range(0.15, 0.3));
            let aside = right_of(way) * b.random.pick(&[-1.0, 1.0]);
            stand(b, surface(mesa, at + aside * 13.0, world), aside, scenery::bones);
        }
    });
}

pub fn lush_cover(steps: &mut Steps, mesa: &Mesa, yard: Option<&Yard>, world: &World, is_ornate: bool) {
    let density = match mesa.kind {
        MesaKind::Spring | MesaKind::Stack => 0.36,
        MesaKind::Hub => 0.07,
        _ => 0.13,
    };
    let density = if is_ornate { density } else { THINNED * density };
    sow(steps, mesa, yard, world, density, |b, at, from_path| {
        if is_bare(mesa, at) {
            return;
        }
        let drift = patches(at + 77.0, 8.0);
        if drift > 0.5 && from_path < 20.0 {
            // Largest in the heart of a drift, and low by the path, where they would swallow the hero.
            let size = 0.4 + 2.6 * (drift - 0.5) * smoothstep(3.0, VERGE, from_path);
            b.scaled(Vec3::splat(size), scenery::flowers);
        } else if !b.ornate {
            scenery::grass(b);
        }
    });
}
