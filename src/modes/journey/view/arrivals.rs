//! The four scenes that open a stage. Each ends on that stage's own camera.

use super::cutscene::{Script, between};
use super::keeper::AMBIENT;
use super::pinnacle::{Pinnacle, SNAPPED};
use super::summit::Summit;
use super::water::{self, FOAM, halo, luck, puff};
use crate::art::palette::{LAMP, MAGIC};
use crate::art::translucent::band;
use crate::art::{gaits, moves};
use crate::audio::sounds::Sound;
use crate::frame::{Camera, Frame, Material, Mesh, Prop, Rgb, SkinnedMesh};
use crate::math::{heading, progress, right_of, smoothstep};
use crate::modes::journey::art::{DOORWAY, MOUTH, THRESHOLD, light_at};
use crate::modes::journey::sim as journey;
use crate::stages::highlands::sim::Highlands;
use crate::stages::highlands::{sounds as highlands_sounds, view as highlands};
use crate::stages::river::art::salmon::{self, Livery};
use crate::stages::river::sounds as river_sounds;
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::{sounds as rooftops_sounds, view as rooftops};
use crate::stages::tower::art::door_leaf;
use crate::stages::tower::sim::Tower;
use crate::stages::tower::view::STATURE;
use crate::stages::tower::{sounds as tower_sounds, view as tower};
use crate::view::assets::mesh;
use crate::view::{Assets, Framing, Hero, blob};
use glam::{Mat4, Quat, Vec3, vec3};
use std::f32::consts::{PI, TAU};
use std::rc::Rc;

/// The seconds at which the salmon bursts into spray, and the hero lands.
const CHANGE: f32 = 1.55;
const TOUCHDOWN: f32 = 2.45;
/// The second at which the picture goes from outside the gate to inside.
const INDOORS: f32 = 3.0;

pub const LANDFALL: Script = Script {
    sounds: &[
        (0.1, river_sounds::BREACH),
        (0.6, highlands_sounds::UPDRAFT),
        (CHANGE, Sound::SPLASH),
        (TOUCHDOWN, Sound::LAND.with(0.8)),
    ],
    cuts: &[],
};
pub const CITY: Script = Script {
    sounds: &[
        (0.3, tower_sounds::STOREY),
        (1.4, rooftops_sounds::WINGS),
        (2.6, highlands_sounds::UPDRAFT),
        (4.7, Sound::LAND.with(0.3)),
    ],
    cuts: &[],
};
pub const GATE: Script = Script {
    sounds: &[
        (1.1, tower_sounds::UNBAR),
        (1.5, Sound::DOOR),
        (2.3, tower_sounds::FOOTFALL),
        (2.6, tower_sounds::FOOTFALL),
        (3.1, tower_sounds::SHUT),
    ],
    cuts: &[INDOORS],
};
pub const KEEPER: Script = Script {
    sounds: &[(0.2, tower_sounds::LIFT), (0.8, highlands_sounds::WAKE), (1.7, river_sounds::GROWL)],
    cuts: &[],
};

/// The salmon's leap out of the cloud.
pub struct Landfall(SkinnedMesh);

impl Default for Landfall {
    fn default() -> Self {
        Self(salmon::piece(Livery::Red))
    }
}

impl Landfall {
    pub fn pose(seconds: f32, hero: &mut Hero, passed: f32) {
        let falling = moves::tuck().blend(&gaits::leap(-0.6), smoothstep(CHANGE + 0.3, CHANGE + 0.6, seconds));
        let landed = moves::crouch().blend(&gaits::idle(seconds / 3.0), smoothstep(0.25, 0.9, seconds - TOUCHDOWN));
        let down = smoothstep(-0.06, 0.04, seconds - TOUCHDOWN);
        hero.strike(falling.blend(&landed, down), vec3(0.0, 7.0, 5.0) * (1.0 - down), passed);
    }

    pub fn frame(
        &self,
        seconds: f32,
        scene: &highlands::HighlandsView,
        land: &Highlands,
        assets: &Assets,
        hero: &Hero,
    ) -> Frame {
        let own = &land.combat.fighters[journey::HERO];
        let (feet, ahead, right) = (own.feet, own.facing, right_of(own.facing));
        let back = land.land().legs[0].mesa.rim(0.5).distance(feet) + 9.0;
        let flight = |seconds: f32| {
            let left = 1.0 - (seconds / TOUCHDOWN).min(1.0);
            feet - ahead * back * left + Vec3::Y * (34.0 - 46.0 * left) * left
        };
        let at = flight(seconds);
        let eye =
            feet.lerp(at, 0.82).with_y(feet.y + 2.0 + 0.55 * (at.y - feet.y).max(-1.0)) + right * 7.5 - ahead * 3.5;
        let tracking = Camera::facing(eye, at + ahead * 0.8 + Vec3::Y * 0.8, 46.0);
        let camera = between(tracking, scene.camera(), smoothstep(TOUCHDOWN + 0.1, 3.9, seconds));
        let mut frame = scene.scenery(land, assets, camera, Default::default());
        (frame.time, frame.subject) = (seconds, Some(at + Vec3::Y));

        let way = (flight(seconds.min(CHANGE) + 0.02) - flight(seconds.min(CHANGE))).normalize();
        let size = 2.2 * smoothstep(CHANGE + 0.06, CHANGE - 0.06, seconds);
        if size > 0.0 {
            water::leaping(&self.0, at + Vec3::Y * 0.6, way, size, &mut frame);
        }
        if seconds > CHANGE {
            let somersault = Mat4::from_rotation_x(-TAU * smoothstep(CHANGE - 0.3, TOUCHDOWN - 0.2, seconds));
            let place = Mat4::from_rotation_translation(Quat::from_rotation_y(-heading(ahead)), at + Vec3::Y * 0.6)
                * somersault
                * Mat4::from_translation(Vec3::NEG_Y * 0.6);
            hero.show_outlined(place, Vec3::splat(0.08), Rgb::hex(0x2A2450), &mut frame);
        }
        frame.sprites.extend((0..220).map(luck).map(|luck| {
            let (born, stray) = (TOUCHDOWN * luck(0), vec3(luck(1), luck(2), luck(3)) - 0.5);
            let age = (seconds - born).max(0.0);
            let at = flight(born) + Vec3::Y * (0.6 - 0.8 * age * age) + stray * (0.6 + 2.5 * age);
            puff(
                at,
                0.05 + 0.1 * luck(4),
                FOAM.mix(MAGIC, luck(5)),
                smoothstep(0.05, 0.15, age) * smoothstep(1.0, 0.5, age),
            )
        }));
        billow(flight(0.1), seconds, &mut frame);
        water::burst(flight(CHANGE + 0.1) + Vec3::Y * 0.6, 2.4, seconds - CHANGE + 0.08, &mut frame);
        water::burst(feet + Vec3::Y * 0.3, 0.9, 1.6 * (seconds - TOUCHDOWN), &mut frame);
        blob::show(at, 0.7, land.world(), &mut frame);
        frame
    }
}

/// Shows a heap of cloud that something broke out of `seconds` ago.
fn billow(at: Vec3, seconds: f32, frame: &mut Frame) {
    frame.sprites.extend((0..40).map(luck).map(|luck| {
        let way = vec3(luck(0) - 0.5, 0.45 * luck(1), luck(2) - 0.5);
        puff(
            at + way * (6.0 + 7.0 * seconds.sqrt()),
            1.2 + 1.3 * luck(3),
            Rgb::hex(0xFFFFFF),
            0.8 * smoothstep(1.1, 0.3, seconds),
        )
    }));
}

/// The city's cutscene: from a telephoto shot of the far tower, down to the runner's eyes.
pub fn city(seconds: f32, scene: &rooftops::RooftopsView, run: &Rooftops, assets: &Assets) -> Frame {
    let eyes = scene.camera();
    let high = eyes.eye + vec3(-3.0, 15.0, 0.0);
    let tower = Camera::facing(high + Vec3::Y * 3.0, high + vec3(1.0, 20.0, -100.0), 26.0);
    let town = Camera::facing(high, high + vec3(4.0, -10.0, -100.0), 54.0);
    let camera = between(between(tower, town, smoothstep(0.2, 3.0, seconds)), eyes, smoothstep(2.2, 4.9, seconds));
    scene.scenery(run, assets, camera)
}

/// The hero before the tower's gate.
pub struct Gate {
    pinnacle: Pinnacle,
    leaf: Rc<Mesh>,
}

impl Default for Gate {
    fn default() -> Self {
        let leaf = mesh(|b| b.scaled(vec3(DOORWAY.x / 3.6, DOORWAY.y / 2.7, 1.5), door_leaf));
        Self { pinnacle: Pinnacle::default(), leaf }
    }
}

impl Gate {
    pub fn pose(seconds: f32, hero: &mut Hero, passed: f32) {
        if seconds < INDOORS {
            let (pace, running) = (0.45, smoothstep(1.9, 2.2, seconds));
            let stance = gaits::idle(seconds / 3.0)
                .blend(&moves::jog((1.7 * seconds).fract(), moves::stride(pace), pace), running);
            hero.strike(stance, vec3(1.5, 0.0, 2.0 + 3.0 * running), passed);
        }
    }

    pub fn frame(&self, seconds: f32, scene: &tower::TowerView, climb: &Tower, assets: &Assets, hero: &Hero) -> Frame {
        if seconds >= INDOORS {
            let mut frame = scene.frame(climb, assets, hero, Framing::Play);
            let chest = climb.combat.fighters[journey::HERO].chest();
            let close = Camera::facing(chest + vec3(1.5, 1.6, 10.0), chest + vec3(1.5, 0.4, 0.0), frame.camera.fov);
            frame.camera = between(close, frame.camera, smoothstep(INDOORS, 3.95, seconds));
            return frame;
        }
        let up = Camera::facing(THRESHOLD + vec3(4.0, 1.2, 22.0), THRESHOLD + Vec3::Y * 26.0, 60.0);
        let level = Camera::facing(THRESHOLD + vec3(1.6, 1.5, 15.0 - 0.9 * seconds), THRESHOLD + Vec3::Y * 3.2, 46.0);
        let mut frame =
            self.pinnacle.night(between(up, level, smoothstep(0.2, 1.7, seconds)), seconds, assets, scene.quality);
        // The spring shines from the roof, as it did over the city.
        frame.sprites.push(halo(MOUTH + vec3(0.0, 14.0, 6.0), 26.0, MAGIC, 0.5));
        let open = smoothstep(1.3, 2.5, seconds);
        let leaf = |side: f32| {
            Mat4::from_translation(THRESHOLD + Vec3::X * side * DOORWAY.x / 2.0)
                * Mat4::from_rotation_y(PI / 2.0 + side * (PI / 2.0 - 1.45 * open))
        };
        frame.props.push(Prop::new(&self.leaf, Material::Solid, [-1.0, 1.0].map(leaf)).shadowless());
        let rib = |(half, z, opacity): (f32, f32, f32)| {
            [-half, half].map(|x| (THRESHOLD + vec3(x * open, 0.04, z), LAMP, opacity))
        };
        let mut spill = Mesh::default();
        band(&mut spill, [(2.3, 0.0, 0.75), (4.6, 11.0, 0.0)].map(rib));
        frame.props.push(Prop::translucent(&Rc::new(spill), Mat4::IDENTITY));
        frame.sprites.push(halo(THRESHOLD + vec3(0.0, 2.4, 0.9), 5.5, LAMP, 0.5 * open));
        let feet = THRESHOLD + Vec3::Z * (7.0 - 4.5 * progress(2.0, INDOORS, seconds));
        let place = Mat4::from_translation(feet) * Mat4::from_scale(Vec3::splat(STATURE));
        hero.show_outlined(place, AMBIENT + light_at(feet + Vec3::Y), MAGIC, &mut frame);
        frame
    }
}

/// The keeper's cutscene: from the chained spring to the keeper, who turns from it.
pub fn keeper(seconds: f32, scene: &Summit, fight: &journey::Summit, assets: &Assets, hero: &Hero) -> Frame {
    let feet = fight.combat.fighters[journey::KEEPER].feet;
    let spring = Camera::facing(feet + vec3(1.2, 2.4, 8.0), MOUTH + Vec3::X * 1.5, 34.0);
    let low = Camera::facing(feet + vec3(-5.2, 1.3, 6.0), feet + vec3(-0.8, 2.6, 0.0), 38.0);
    let camera =
        between(between(spring, low, smoothstep(0.2, 1.7, seconds)), scene.camera(), smoothstep(1.9, 2.95, seconds));
    let mut frame = scene.pinnacle.night(camera, seconds, assets, scene.quality);
    scene.pinnacle.show_spring(f32::MIN, SNAPPED, &mut frame);
    scene.show_fighters(fight, hero, progress(0.6, 2.1, seconds), &mut frame);
    frame
}
