//! What the player has to read: obstacles, dead ends, doors and rides.

use super::models::Kit;
use super::obstacles::{Approach, IMPACT, ember_at, presentation};
use super::rows::FLOOD;
use crate::art::palette::{DANGER, LAMP, SUNSET};
use crate::frame::{Frame, Material, Mesh, Prop, Quality, Rgb, Sprite, SpriteKind};
use crate::math::{Bounds, progress, scatter, smoothstep, sort_by_key, wave};
use crate::stages::rooftops::art::DOORWAY;
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::{Answer, Build, District, Layout, Obstacle, Ride, RideKind};
use crate::stages::rooftops::sim::tuning::ROW_LENGTH;
use crate::view::{Assets, marks};
use glam::{IVec2, Mat4, Quat, Vec3, vec3, vec4};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Metres sunk by the pop-up at which a fixture is below the horizon.
const HIDDEN: f32 = 14.0;
/// Metres through a door's cut.
const CUT_DEPTH: f32 = 0.3;
/// The share of a door's opening animation in which its cut box slides into the wall.
const CUT_ARRIVES: f32 = 0.15;
/// Radians that a door's leaves swing inward.
const SWING: f32 = 1.62;
const FIRE: Rgb = Rgb::hex(0xFF7820);

/// A row as the runner nears it.
#[derive(Clone, Copy)]
pub struct Nearing {
    /// The middle of its near edge, at level 0.
    pub start: Vec3,
    /// How far open its doors are, from 0 to 1.
    pub openness: f32,
    /// As [`Approach::lead`].
    pub lead: f32,
}

/// Gathers the copies of each mesh into one prop.
struct Batches<'a> {
    kit: &'a Kit,
    props: Vec<Prop>,
    frame: &'a mut Frame,
}

#[inline(never)]
pub fn show(run: &Rooftops, feet: Vec3, assets: &Assets, frame: &mut Frame) {
    let (track, rows) = (run.track(), run.row() - 1..=run.row() + run.params().pop_up.rows_to_sink(HIDDEN));
    let nearing = |row| {
        let start = track.row_start(row);
        let lead = (feet.z - start.z + ROW_LENGTH / 2.0) / (track.timings().tell(row) + ROW_LENGTH / 2.0);
        Nearing { start, openness: run.door_openness(row, feet), lead }
    };
    show_rows(track.layout(), rows, &nearing, assets, frame);
    // More doors may be open than can be cut. Those ahead, and nearest the runner's lane, come first.
    let rank = |cut: &Bounds| (cut.min.z > feet.z, (cut.min.x + cut.max.x - 2.0 * feet.x).abs() as u32);
    sort_by_key(&mut frame.cuts, rank);
}

/// Shows the fixtures of some rows.
pub fn show_rows(
    layout: &Layout,
    rows: RangeInclusive<i32>,
    nearing: &dyn Fn(i32) -> Nearing,
    assets: &Assets,
    frame: &mut Frame,
) {
    let kit = assets.get::<Kit>();
    let mut batches = Batches { kit: &kit, props: Vec::new(), frame };
    for (row, lane) in rows.flat_map(|row| (0..layout.lanes()).map(move |lane| (row, lane))) {
        let Nearing { start, openness, lead } = nearing(row);
        let (tile, before, start) =
            (layout.tile(row, lane), layout.tile(row - 1, lane), start + Vec3::X * layout.lane_x(lane));
        let (threshold, district) = (start.with_y(before.roof_at(ROW_LENGTH)), layout.visit(row).within());
        if tile.door() {
            batches.door(threshold, openness);
        } else if layout.has_wall(row, lane) && before.ride.is_none() {
            batches.add(&kit.dead_end, Material::Obstacle, Mat4::from_translation(threshold), 1.0);
        }
        if let Some(ride) = tile.ride {
            let is_end = |step: i32| layout.tile(row + step, lane).ride.is_none_or(|other| other.kind != ride.kind);
            batches.ride(ride, start, [is_end(-1), is_end(1)], lead);
        }
        if tile.is_void() && !before.is_void() && tile.ride.is_some() {
            batches.add(
                &kit.obstacles[Obstacle::Gap as usize][0],
                Material::Obstacle,
                Mat4::from_translation(threshold),
                1.0,
            );
        }
        // A lane that is missing is marked only where it ends: to be jumped from if a ride goes on, and else gone round.
        let Some(obstacle) = tile.obstacle.filter(|_| !tile.is_void() || !(before.is_void() || tile.ride.is_some()))
        else {
            continue;
        };
        let roof = if tile.is_void() { threshold.y } else { tile.roof_at(0.0) };
        let is_afloat = district == Some(District::Aqueduct) && obstacle.row().build != Build::Stout;
        let middle = start + vec3(0.0, roof + if is_afloat { 0.7 * FLOOD } else { 0.0 }, -ROW_LENGTH / 2.0);
        let side = if scatter(IVec2::new(row, 7)) < 0.5 { -1.0 } else { 1.0 };
        let light = if district == Some(District::Library) { smoothstep(1.35, 1.0, lead) } else { 1.0 };
        batches.obstacle(obstacle, middle, Approach { lead, side, gap: tile.gap.into() }, light);
    }
    let Batches { mut props, frame, .. } = batches;
    sort_by_key(&mut props, |prop| prop.material == Material::Solid);
    frame.props.append(&mut props);
}

impl Batches<'_> {
    /// Adds a copy that has a share of its `light`.
    fn add(&mut self, mesh: &Rc<Mesh>, material: Material, place: Mat4, light: f32) {
        let known = self.props.iter().position(|prop| Rc::ptr_eq(&prop.mesh, mesh));
        let index = known.unwrap_or_else(|| {
            self.props.push(Prop::new(mesh, material, []));
            self.props.len() - 1
        });
        self.props[index].places.push(place);
        self.props[index].tints.push(Vec3::splat(light));
    }

    fn sprite(&mut self, kind: SpriteKind, at: Vec3, radius: f32, color: Rgb, strength: f32) {
        self.frame.sprites.extend((strength > 0.0).then_some(Sprite { kind, at, radius, color, strength }));
    }

    fn obstacle(&mut self, obstacle: Obstacle, middle: Vec3, approach: Approach, light: f32) {
        let (kit, row) = (self.kit, obstacle.row());
        for (part, mesh) in presentation(obstacle).parts.iter().zip(&kit.obstacles[obstacle as usize]) {
            for place in (part.pose)(approach).into_iter().filter(|_| light > 0.0) {
                self.add(mesh, Material::Obstacle, Mat4::from_translation(middle) * place, light);
            }
        }
        let floor = middle + Vec3::Y * 0.03;
        if row.moves && row.build != Build::Hole && (0.0..1.15).contains(&approach.lead) {
            let size = 1.2 * smoothstep(1.15, 1.0, approach.lead);
            self.add(
                &kit.target,
                Material::Obstacle,
                Mat4::from_translation(floor) * Mat4::from_scale(vec3(size, 1.0, 2.0 * size)),
                1.0,
            );
            self.sprite(
                SpriteKind::Halo,
                floor + Vec3::Y * 0.3,
                1.5,
                DANGER,
                0.35 * size * progress(0.1, 0.4, approach.lead),
            );
        } else if self.frame.quality == Quality::Low && !row.moves && row.build != Build::Hole {
            self.sprite(SpriteKind::Blob, floor, 1.2, SUNSET.zenith, 0.3);
        }
        if row.moves && row.answer == Answer::Jump {
            // It shrinks away before the runner would jump through it.
            let size = Vec3::splat(smoothstep(1.15, 1.0, approach.lead) * progress(0.12, 0.35, approach.lead));
            let place = Mat4::from_translation(middle + vec3(0.0, 1.6, approach.gap / 2.0)) * Mat4::from_scale(size);
            if size.x > 0.0 {
                self.add(&kit.jump_badge, Material::Obstacle, place, 1.0);
            }
        }
        if obstacle == Obstacle::Ember {
            self.fire(middle, approach);
        }
    }

    /// An ember's trail, and then its flames.
    fn fire(&mut self, middle: Vec3, approach: Approach) {
        let (lead, glow) = (approach.lead, progress(2.2, 1.8, approach.lead));
        for step in (0..5u8).map(f32::from) {
            let behind = middle + ember_at(Approach { lead: lead + 0.035 * step, ..approach });
            self.sprite(
                SpriteKind::Halo,
                behind,
                2.0 - 0.3 * step,
                FIRE,
                glow * (0.9 - 0.17 * step) * progress(0.3, IMPACT, lead),
            );
            let height = progress(IMPACT, 0.5, lead) * (0.42 + 0.08 * wave(self.frame.time * 3.0 + 0.4 * step));
            let foot = middle + vec3(0.42 * step - 0.84, 0.15 + 0.9 * height, 0.6 * wave(0.4 * step));
            self.sprite(SpriteKind::Flame, foot, height, FIRE, f32::from(height > 0.0));
        }
        let core = Rgb::hex(0xFFFFE0);
        self.sprite(SpriteKind::Halo, middle + ember_at(approach), 1.3, core, glow * progress(0.4, IMPACT, lead));
        marks::shine(middle + ember_at(approach) + Vec3::Y, FIRE.linear() * 3.0 * glow, 5.0, self.frame);
    }

    /// One tile of a ride, which may be its first and its last.
    fn ride(
        &mut self,
        Ride { kind, heights: [near, far] }: Ride,
        start: Vec3,
        [is_first, is_last]: [bool; 2],
        lead: f32,
    ) {
        let (kit, place) = (self.kit, Mat4::from_translation(start.with_y(near)));
        let mut add = |mesh, place| self.add(mesh, Material::Obstacle, place, 1.0);
        match kind {
            RideKind::WallRun => {
                let meshes = &kit.hoardings[usize::from(start.x > 0.0)];
                meshes[..=usize::from(is_first)].iter().for_each(|mesh| add(mesh, place));
            }
            RideKind::ZipLine => {
                add(
                    &kit.line,
                    place * Mat4 { z_axis: vec4(0.0, (near - far) / ROW_LENGTH, 1.0, 0.0), ..Mat4::IDENTITY },
                );
                let last = Mat4::from_translation(start + vec3(0.0, far, -ROW_LENGTH));
                [(is_first, place), (is_last, last)]
                    .into_iter()
                    .filter(|end| end.0)
                    .for_each(|end| add(&kit.mast, end.1));
            }
            RideKind::Bounce => {
                let sag = 1.0 - 0.7 * wave(progress(0.14, 0.0, lead) / 2.0);
                add(&kit.awning, place * Mat4::from_scale(vec3(1.0, sag, 1.0)));
            }
            RideKind::Vault => {}
        }
    }

    /// As a door opens, its cut moves from the air before it into the wall, and then its leaves swing.
    fn door(&mut self, threshold: Vec3, openness: f32) {
        if openness > 0.0 {
            let before_wall = CUT_DEPTH * (1.0 - progress(0.0, CUT_ARRIVES, openness));
            // It starts just above the floor, which it must leave whole.
            let base = threshold + vec3(0.0, 0.03, before_wall);
            self.frame.cuts.push(Bounds::standing(base, vec3(DOORWAY.x, DOORWAY.y - 0.03, CUT_DEPTH)));
        }
        let swing = SWING * smoothstep(CUT_ARRIVES, 1.0, openness);
        for (leaf, side) in self.kit.door_leaves.iter().zip([-1.0, 1.0]) {
            let hinge = threshold + vec3(side * DOORWAY.x / 2.0, 0.0, 0.05);
            self.add(
                leaf,
                Material::Solid,
                Mat4::from_rotation_translation(Quat::from_rotation_y(-side * swing), hinge),
                1.0,
            );
        }
        if threshold.z < self.frame.camera.eye.z {
            self.sprite(SpriteKind::Halo, threshold + vec3(0.0, 1.3, 0.3), 3.0, LAMP, 0.2 + 0.15 * openness);
        }
    }
}
