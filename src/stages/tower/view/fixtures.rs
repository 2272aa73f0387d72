//! The fixtures as they are in play: pools of light, steam and wind, what falls or is taken, and what can be used now.

use super::house::{self, is_near};
use super::tools::show_cloud;
use crate::art::Model;
use crate::art::palette::{LAMP, MAGIC};
use crate::art::translucent::{band, steps};
use crate::frame::{Frame, Light, Material, Mesh, Prop, Rgb, Sprite, SpriteKind};
use crate::math::{progress, scatter, smoothstep, wave};
use crate::sim::TICK;
use crate::stages::tower::art as models;
use crate::stages::tower::sim::storey::{Fixture, FixtureKind, PARTITION, column_at};
use crate::stages::tower::sim::tuning::{GUST, GUST_WARNING, STEAM, UNIT};
use crate::stages::tower::sim::{CHANDELIER_FALL, Floor, MOONBEAM, Tower};
use crate::view::assets::model;
use crate::view::lamps;
use glam::{FloatExt, IVec2, Mat4, Quat, Vec3, vec3};
use std::rc::Rc;

const MOON: Rgb = Rgb::hex(0xF4F0D0);
/// The height of a chandelier's hub.
const HUB: f32 = 2.8;

/// The models that move.
pub struct Fixtures {
    chandelier: Model,
    pearl: Model,
}

impl Default for Fixtures {
    fn default() -> Self {
        Self { chandelier: model(models::chandelier), pearl: model(models::pearl) }
    }
}

impl Fixtures {
    /// Shows those round `focus`. Only the floor whose guards matter has its pools of light drawn.
    pub fn show(&self, tower: &Tower, focus: Vec3, frame: &mut Frame) {
        let (mut pools, mut chandeliers, mut pearls) = (Mesh::default(), Vec::new(), Vec::new());
        for floor in &tower.building.floors {
            let level = Vec3::Y * tower.building.level(floor.storey.number);
            let near = floor.storey.fixtures.iter().filter(|fixture| is_near(fixture.foot() + level, focus));
            for fixture in near.filter(|fixture| fixture.kind == FixtureKind::Chandelier) {
                let place = Mat4::from_translation(level) * hang(fixture, frame.time);
                chandeliers.push(place);
                if fixture.is_alight() {
                    lamps::show(&self.chandelier, place, &|_| 1.0, frame);
                    shine(fixture.mark().with_y(1.9) + level, level.y, LAMP, frame);
                }
            }
            if let Some(at) = floor.storey.pearl.map(|pearl| pearl + level).filter(|at| is_near(*at, focus)) {
                pearls.push(Mat4::from_translation(at + Vec3::Y * (0.25 + 0.08 * wave(0.5 * frame.time))));
                frame.sprites.push(Sprite {
                    kind: SpriteKind::Halo,
                    at,
                    radius: 1.5,
                    color: Rgb::hex(0xFFC8E0),
                    strength: 0.8,
                });
            }
            if [tower.hero.body.floor, tower.watched_floor().storey.number].contains(&floor.storey.number) {
                show_light(floor, level.y, focus, &mut pools, frame);
                show_steam(floor, level, focus, frame);
            }
        }
        frame.props.push(Prop::new(&self.chandelier.mesh, Material::Solid, chandeliers).shadowless());
        house::show(&self.pearl, pearls, frame);
        add_gust(tower, frame.time, &mut pools);
        add_pointer(tower, frame.time, &mut pools);
        frame.props.push(Prop::translucent(&Rc::new(pools), Mat4::IDENTITY));
    }
}

/// A chandelier's place on its floor: swaying, falling or down.
fn hang(chandelier: &Fixture, time: f32) -> Mat4 {
    let fallen = f32::from(chandelier.is_spent) * progress(0.0, CHANDELIER_FALL as f32, chandelier.age as f32);
    let turn = Quat::from_rotation_z((0.03 * wave(0.3 * time)).lerp(0.22, fallen));
    Mat4::from_rotation_translation(turn, chandelier.mark().with_y(HUB.lerp(0.25, fallen * fallen)))
}

fn shine(at: Vec3, level: f32, color: Rgb, frame: &mut Frame) {
    let mut light = Light::new(at, color.linear() * 3.4, 4.4);
    (light.within.min.y, light.within.max.y, light.within.min.z) = (level - 0.1, level + UNIT - 0.1, PARTITION - 0.25);
    frame.lights.push(light);
}

/// Each light's pool ends sharply, just where the rules say that the hero is lit no more.
fn show_light(floor: &Floor, level: f32, focus: Vec3, pools: &mut Mesh, frame: &mut Frame) {
    let lamps = floor
        .storey
        .fixtures
        .iter()
        .filter(|fixture| fixture.is_alight())
        .map(|lamp| (lamp.mark(), lamp.kind.reach(), LAMP));
    let beams = floor.moonbeams(0).map(|x| (vec3(x, UNIT - 0.3, PARTITION / 2.0), MOONBEAM, MOON));
    for (source, reach, color) in lamps.chain(beams).filter(|(source, ..)| is_near(source.with_y(level), focus)) {
        // The moon's falls on a pale floor.
        let strength = if color == MOON { 1.8 } else { 1.0 };
        let across = [(-1.0, 0.0), (-0.98, 0.3), (-0.6, 0.15), (0.6, 0.15), (0.98, 0.3), (1.0, 0.0)];
        let on_floor = |z: f32| {
            across.map(|(side, opacity)| (vec3(source.x + side * reach, level + 0.04, z), color, opacity * strength))
        };
        band(pools, [on_floor(PARTITION + 0.2), on_floor(0.0)]);
        let top = if color == MOON { 0.75 } else { 0.06 };
        let shaft = |y: f32, spread: f32, opacity: f32| {
            [-1.0, 1.0]
                .map(|side| (vec3(source.x + side * spread * reach, level + y, PARTITION + 0.62), color, opacity))
        };
        band(pools, [shaft(source.y + 0.1, top, 0.3), shaft(0.0, 1.0, 0.1 * strength)]);
        if color == MOON {
            shine(source.with_y(level + 1.9), level, MOON, frame);
        }
    }
}

/// Steam thins for a while before it hides no more.
fn show_steam(floor: &Floor, level: Vec3, focus: Vec3, frame: &mut Frame) {
    for (_, vent) in floor.storey.all(FixtureKind::Vent).filter(|(_, vent)| is_near(vent.foot() + level, focus)) {
        let time = floor.steam_time(vent);
        let share = if STEAM.due(time) > 0 {
            progress(25.0, 0.0, STEAM.due(time) as f32)
        } else {
            progress(-20.0, 60.0, STEAM.left(time) as f32)
        };
        show_cloud(vec3(vent.x(), 0.0, PARTITION / 2.0) + level, vent.kind.reach(), share, frame);
    }
}

/// Streaks of wind along the hero's ledge, which gather before a gust.
fn add_gust(tower: &Tower, time: f32, mesh: &mut Mesh) {
    let Some(due) = tower.gust() else { return };
    let (feet, floor) = (tower.hero.body.walker.feet, tower.floor());
    let (room, strength) = (floor.storey.room_of(column_at(feet.x)), smoothstep(GUST_WARNING as f32, 0.0, due as f32));
    let [left, right] = [room.start, room.end].map(|edge| edge as f32 * UNIT);
    let length = 0.6 + 2.4 * strength * progress(0.0, 6.0, (due + GUST.left(floor.now)) as f32);
    for luck in (0..10 + (36.0 * strength) as i32).map(|i| move |what| scatter(IVec2::new(i, what))) {
        let x = right - (right - left - length) * (time / (50.0 * TICK) + luck(0)).fract();
        let rib = |share: f32| {
            let at = vec3(
                x - length * share,
                feet.y + 0.3 + 3.0 * luck(1) + 0.1 * wave(share + luck(2)),
                feet.z + 1.2 * luck(3),
            );
            [0.0, 0.05].map(|up| (at + Vec3::Y * up, Rgb::hex(0xE0ECFF), (0.3 + 0.6 * strength) * wave(share / 2.0)))
        };
        band(mesh, steps(4).map(rib));
    }
}

/// An arrow at what `Jump` would use.
fn add_pointer(tower: &Tower, time: f32, mesh: &mut Mesh) {
    let Some(fixture) = tower.hero.fixture_at_hand(&tower.building).filter(|_| tower.hero.perch.is_none()) else {
        return;
    };
    let feet = tower.hero.body.walker.feet;
    let (tip, sign) = match fixture.kind {
        FixtureKind::Beam => (vec3(feet.x, models::BEAM - 0.2, -0.8), -1.0),
        _ => (fixture.foot() + vec3(0.0, 2.6, 0.5), 1.0),
    };
    let tip = tip + Vec3::Y * (feet.y + 0.06 * wave(1.5 * time));
    let rib = |x: f32| {
        [0.0, 0.17].map(|up| (tip + vec3(x, sign * (0.8 * x.abs() + up), 0.0), MAGIC.mix(Rgb::hex(0xFFFFFF), 0.6), 1.0))
    };
    band(mesh, [-0.32, 0.0, 0.32].map(rib));
}
