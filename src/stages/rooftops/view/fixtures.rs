//! What the player has to read: obstacles, dead ends, doors and drops.

use super::models::Models;
use crate::art::palette::{LAMP, SUNSET};
use crate::frame::{Frame, Material, Prop, Quality, Sprite, SpriteKind};
use crate::math::{Bounds, progress, smoothstep, sort_by_key};
use crate::stages::rooftops::art::DOORWAY;
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::{Layout, OBSTACLES, Track};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use crate::view::{Assets, drops};
use glam::{Mat4, Quat, Vec3, vec3};
use std::ops::RangeInclusive;

/// Metres sunk by the pop-up at which a fixture is below the horizon.
const HIDDEN: f32 = 14.0;
/// Metres through a door's cut.
const CUT_DEPTH: f32 = 0.3;
/// The share of a door's opening animation in which its cut box slides into the wall.
const CUT_ARRIVES: f32 = 0.15;
/// Radians that a door's leaves swing inward.
const SWING: f32 = 1.62;

/// Where each copy of each fixture stands.
#[derive(Default)]
struct Places {
    obstacles: [Vec<Mat4>; OBSTACLES.len()],
    dead_ends: Vec<Mat4>,
    leaves: [Vec<Mat4>; 2],
}

pub fn show(run: &Rooftops, feet: Vec3, assets: &Assets, frame: &mut Frame) {
    let (track, rows) = (run.track(), run.row() - 1..=run.row() + run.params().pop_up.rows_to_sink(HIDDEN));
    show_rows(track.layout(), rows, |row| (track.row_start(row), run.door_openness(row, feet)), assets, frame);
    // More doors may be open than can be cut. Those ahead, and nearest the runner's lane, come first.
    let rank = |cut: &Bounds| (cut.min.z > feet.z, (cut.min.x + cut.max.x - 2.0 * feet.x).abs() as u32);
    sort_by_key(&mut frame.cuts, rank);
    drops(track, assets, frame);
}

/// Shows the obstacles, dead ends and doors of some rows, given where each starts and how far open its doors are.
pub fn show_rows(
    layout: &Layout,
    rows: RangeInclusive<i32>,
    state: impl Fn(i32) -> (Vec3, f32),
    assets: &Assets,
    frame: &mut Frame,
) {
    let models = assets.get::<Models>();
    let mut places = Places::default();
    for (row, lane) in rows.flat_map(|row| (0..layout.lanes()).map(move |lane| (row, lane))) {
        let (middle, openness) = state(row);
        let (tile, start) = (layout.tile(row, lane), middle + Vec3::X * layout.lane_x(lane));
        let threshold = start.with_y(layout.tile(row - 1, lane).roof_at(ROW_LENGTH));
        if tile.door() {
            door(threshold, openness, &mut places, frame);
        } else if layout.has_wall(row, lane) {
            places.dead_ends.push(Mat4::from_translation(threshold));
        }
        if let Some(obstacle) = tile.obstacle {
            let at = start + vec3(0.0, tile.roof_at(0.0), -ROW_LENGTH / 2.0);
            places.obstacles[obstacle as usize].push(Mat4::from_translation(at));
            if frame.quality == Quality::Low {
                let at = at + Vec3::Y * 0.03;
                frame.sprites.push(Sprite {
                    kind: SpriteKind::Blob,
                    at,
                    radius: 1.4,
                    color: SUNSET.zenith,
                    strength: 0.3,
                });
            }
        }
    }
    let dangers = models.obstacles.iter().zip(places.obstacles).chain([(&models.dead_end, places.dead_ends)]);
    frame.props.extend(dangers.map(|(mesh, places)| Prop::new(mesh, Material::Obstacle, places)));
    frame.props.extend(
        models.door_leaves.iter().zip(places.leaves).map(|(mesh, places)| Prop::new(mesh, Material::Solid, places)),
    );
}

/// As a door opens, its cut moves from the air before it into the wall, and then its leaves swing.
fn door(threshold: Vec3, openness: f32, places: &mut Places, frame: &mut Frame) {
    if openness > 0.0 {
        let before_wall = CUT_DEPTH * (1.0 - progress(0.0, CUT_ARRIVES, openness));
        // It starts just above the floor, which it must leave whole.
        let base = threshold + vec3(0.0, 0.03, before_wall);
        frame.cuts.push(Bounds::standing(base, vec3(DOORWAY.x, DOORWAY.y - 0.03, CUT_DEPTH)));
    }
    let swing = SWING * smoothstep(CUT_ARRIVES, 1.0, openness);
    for (leaves, side) in places.leaves.iter_mut().zip([-1.0, 1.0]) {
        let hinge = threshold + vec3(side * DOORWAY.x / 2.0, 0.0, 0.05);
        leaves.push(Mat4::from_rotation_translation(Quat::from_rotation_y(-side * swing), hinge));
    }
    if threshold.z < frame.camera.eye.z {
        let at = threshold + vec3(0.0, 1.3, 0.3);
        frame.sprites.push(Sprite {
            kind: SpriteKind::Halo,
            at,
            radius: 3.0,
            color: LAMP,
            strength: 0.2 + 0.15 * openness,
        });
    }
}

fn drops(track: &Track, assets: &Assets, frame: &mut Frame) {
    let (eye, sight) = (frame.camera.eye, track.params().pop_up.distance);
    let mut shown = track.drops().iter().map(|drop| {
        let at = track.place_of(drop);
        // Drops scale up from nothing where the world bends away, and shrink before they can block the view.
        let ahead = eye.z - at.z;
        let size = smoothstep(sight + 15.0, sight - 5.0, ahead) * (0.2 + 0.8 * progress(0.0, 6.0, ahead));
        let offbeat = drop.offset.z + ROW_LENGTH * (drop.row % 64) as f32;
        drops::Shown { at, size: if ahead > 0.0 { size } else { 0.0 }, offbeat }
    });
    drops::show_each(&mut shown, 0.36, &assets.droplet, frame);
}
