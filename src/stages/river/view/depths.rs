//! What is seen only from under water: beds of weed, groves of kelp, boulders, sunken trunks and schools of minnows.
//! Fog hides most of the valley from there, which leaves triangles for these on any quality.

use crate::art::Builder;
use crate::frame::{Frame, Material, Mesh, Prop, Rgb};
use crate::math::{noise, progress, scatter, wave};
use crate::stages::river::art::scenery;
use crate::stages::river::sim::course::Course;
use crate::view::ambient_particles;
use crate::view::assets::mesh;
use glam::{IVec2, Mat4, Quat, Vec3, vec2, vec3};
use std::rc::Rc;

/// Metres behind and ahead of the fish that are filled, and from one row of plants to the next.
const SHOWN: [f32; 2] = [5.0, 36.0];
const ROW: f32 = 1.5;
/// Places tried across each row, in full and when triangles are short.
const TRIES: [i32; 2] = [9, 4];
/// Metres that they cover to each side of midstream, at most.
const HALF_WIDTH: f32 = 12.0;
/// Rows from one school to the next, and the minnows in each.
const SCHOOL: [i32; 2] = [8, 14];
const SILT: Rgb = Rgb::hex(0xC8F4DC);

/// The models.
pub struct Depths {
    weed: Rc<Mesh>,
    kelp: Rc<Mesh>,
    rosette: Rc<Mesh>,
    stone: Rc<Mesh>,
    snag: Rc<Mesh>,
    minnow: Rc<Mesh>,
}

impl Depths {
    pub fn new() -> Self {
        let sunk = |build: fn(&mut Builder)| {
            mesh(|b| {
                build(b);
                b.flood(|_| 0.8);
            })
        };
        Self {
            weed: mesh(|b| scenery::weed(b, 1.0)),
            kelp: mesh(scenery::kelp),
            rosette: mesh(scenery::rosette),
            stone: sunk(|b| scenery::stone(b, 0.45)),
            snag: sunk(scenery::snag),
            minnow: mesh(scenery::minnow),
        }
    }

    /// Shows what lies round a fish at `distance`.
    pub fn show(&self, course: &Course, distance: f32, is_sparse: bool, frame: &mut Frame) {
        let [mut weeds, mut kelps, mut rosettes, mut stones, mut snags, mut minnows] = [const { Vec::new() }; 6];
        for row in ((distance - SHOWN[0]) / ROW) as i32..((distance + SHOWN[1]) / ROW) as i32 {
            let along = row as f32 * ROW;
            let grown = progress(SHOWN[1] - ROW, SHOWN[1] - 9.0, along - distance);
            for i in 0..TRIES[usize::from(is_sparse)] {
                let luck = |draw| scatter(IVec2::new(row, 8 * i + draw));
                let along = along + ROW * luck(0);
                let (section, line) = (course.at(along), course.contents(along).safe.at(along));
                let across = (2.0 * luck(1) - 1.0) * HALF_WIDTH.min(0.44 * section.channel.width);
                let (depth, aside) = (-section.channel.ground(across), (across - line.across).abs());
                let place = |size: Vec3, angle| {
                    let turn = Quat::from_rotation_y(angle - section.heading);
                    Mat4::from_scale_rotation_translation(size * grown, turn, section.point(across, -depth))
                };
                let lush = noise(vec2(across, along) / 4.0, IVec2::MAX);
                if lush > 0.62 && aside > 2.2 && depth > 1.6 {
                    kelps.push(place(Vec3::splat(depth.min(4.5) * (0.19 + 0.1 * luck(2))), luck(3) - 0.5));
                } else if lush > 0.45 {
                    // Weed is shorter along the fast line, so that it never hides a drop.
                    let height = depth * (0.35 + 0.45 * luck(2)) * (0.25 + 0.75 * progress(1.0, 3.0, aside));
                    weeds.push(place(Vec3::splat(0.7 + 0.25 * height).with_y(height), luck(3) - 0.5));
                } else if luck(4) < 0.04 && depth > 2.0 && aside > 2.5 {
                    snags.push(place(Vec3::ONE, 6.0 * luck(3)));
                } else if luck(4) < 0.45 {
                    // Boulders keep clear of the fast line, as nothing here is solid.
                    let size = 0.4 + luck(2) * luck(2) * depth.min(3.0) * progress(1.0, 4.0, aside);
                    stones.push(place(Vec3::splat(size), 6.0 * luck(3)));
                } else if lush < 0.33 {
                    rosettes.push(place(Vec3::splat(0.6 + 0.7 * luck(2)), 6.0 * luck(3)));
                }
            }
            if row % SCHOOL[0] == 0 {
                minnows.extend(school(course, row, along - distance, frame.time));
            }
        }
        let meshes = [&self.weed, &self.kelp, &self.rosette, &self.stone, &self.snag, &self.minnow];
        for (mesh, places) in meshes.into_iter().zip([weeds, kelps, rosettes, stones, snags, minnows]) {
            frame.props.push(Prop::new(mesh, Material::Solid, places).shadowless());
        }
        ambient_particles::show_motes(vec3(10.0, 5.0, 14.0), 0.05, SILT, 0.0, frame);
    }
}

/// Minnows that hold their place in the stream, and dart aside from a fish that they are `ahead` of.
fn school(course: &Course, row: i32, ahead: f32, time: f32) -> impl Iterator<Item = Mat4> {
    let along = row as f32 * ROW;
    let (section, side) = (course.at(along), if row / SCHOOL[0] % 2 == 0 { 1.0 } else { -1.0 });
    let (line, fright) = (course.contents(along).safe.at(along).across, progress(7.0, -3.0, ahead));
    (0..SCHOOL[1]).map(move |i| {
        let luck = |draw| scatter(IVec2::new(row + draw, 100 + i));
        let across =
            line + side * (0.6 + 1.8 * luck(0) + 2.5 * fright * luck(1)) + 0.3 * wave(0.3 * time + 0.2 * luck(2));
        let at = section.point(across, section.channel.ground(across).min(0.0) * (0.3 + 0.35 * luck(3)));
        let turn =
            Quat::from_rotation_y(0.2 * wave(3.0 * time + luck(4)) - side * (0.7 + 0.7 * fright) - section.heading);
        let size = Vec3::splat(progress(SHOWN[1] - ROW, SHOWN[1] - 9.0, ahead) * (0.8 + 0.5 * luck(5)));
        Mat4::from_scale_rotation_translation(size, turn, at + section.ahead() * 2.5 * luck(6))
    })
}
