//! The ending: the spring bursts its chains, and runs down through everything that was crossed.

use super::cutscene::{Script, between};
use super::pinnacle::SNAPPED;
use super::sea::Sea;
use super::summit::Summit;
use super::water::{self, FOAM, luck, puff};
use crate::art::gaits;
use crate::audio::sounds::Sound;
use crate::frame::look::Expression;
use crate::frame::{Camera, Frame, Material, Quality, Rgb, SkinnedMesh, SpriteKind, TIME_PERIOD};
use crate::math::{Seed, across, direction, progress, right_of, smoothstep, wave};
use crate::modes::journey::art::{MIDDLE, MOUTH, RADIUS, THRESHOLD};
use crate::modes::journey::sim as journey;
use crate::stages::highlands::sim::Highlands;
use crate::stages::highlands::sim::land::leg_of;
use crate::stages::highlands::view::materials::Regrowth;
use crate::stages::highlands::{sounds as highlands_sounds, view as highlands};
use crate::stages::river::art::salmon::{self, Livery};
use crate::stages::river::sim::River;
use crate::stages::river::{sounds as river_sounds, view as river};
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::tuning::LANE_WIDTH;
use crate::stages::rooftops::{sounds as rooftops_sounds, view as rooftops};
use crate::stages::tower::sounds as tower_sounds;
use crate::stages::tower::view::STATURE;
use crate::view::{Assets, Hero};
use glam::{FloatExt, Mat4, Quat, Vec3, vec3};

/// The second at which the chains burst.
const BURST: f32 = 0.9;
/// The seconds at which the picture moves on: to the rooftops, the highlands, the river, the sea, and the roof at sunrise.
const CUTS: [f32; 5] = [5.4, 7.6, 9.9, 11.9, 15.2];
/// Metres beyond the first mesa from which the wave of green comes.
const SOURCE: f32 = 600.0;

pub const SCRIPT: Script = Script {
    sounds: &[
        (0.05, tower_sounds::LIFT),
        (BURST, highlands_sounds::SHATTER),
        (BURST, highlands_sounds::SPRING),
        (1.1, river_sounds::SURGE),
        (3.0, river_sounds::PLUNGE.with(1.0)),
        (4.2, tower_sounds::TIDE),
        (CUTS[0], river_sounds::SURGE),
        (6.4, rooftops_sounds::WINGS),
        (CUTS[1], highlands_sounds::SPRING),
        (CUTS[2], river_sounds::PLUNGE.with(0.7)),
        (10.8, river_sounds::BREACH),
        (CUTS[3], tower_sounds::TIDE),
        (12.9, river_sounds::BREACH),
        (13.8, Sound::SPLASH),
        (CUTS[4], Sound::FANFARE),
    ],
    cuts: &CUTS,
};

/// The ending's shots, which follow the water. A stage is made when the water reaches it, and dropped when it has
/// passed.
enum Shot {
    Tower,
    Rooftops(Box<(Rooftops, rooftops::RooftopsView)>),
    Highlands(Box<(Highlands, highlands::HighlandsView)>),
    River(Box<(River, river::RiverView, SkinnedMesh)>),
    Sea(Box<Sea>),
    Sunrise,
}

/// The ending's state.
pub struct Ending {
    seed: Seed,
    quality: Quality,
    /// How many of the [`CUTS`] are past.
    number: usize,
    shot: Shot,
}

/// The strength of the water's rush, from 0 to 1.
pub fn roar(seconds: f32) -> f32 {
    0.3 + 0.7 * smoothstep(BURST, BURST + 0.5, seconds) * smoothstep(CUTS[4] + 1.0, CUTS[3], seconds)
}

impl Ending {
    pub fn new(seed: Seed) -> Self {
        Self { seed, quality: Quality::Low, number: 0, shot: Shot::Tower }
    }

    pub fn update(&mut self, seconds: f32, hero: &mut Hero, passed: f32, quality: Quality) {
        let number = CUTS.iter().filter(|cut| seconds >= **cut).count();
        self.quality = quality;
        if std::mem::replace(&mut self.number, number) != number {
            self.shot = self.prepare();
        }
        if let Shot::Sunrise = self.shot {
            hero.face.show(Expression::Smile, 1.0);
            hero.strike(gaits::idle(seconds / 3.0), vec3(-2.5, 0.0, 3.0), passed);
        }
    }

    pub fn frame(&self, seconds: f32, scene: &Summit, fight: &journey::Summit, assets: &Assets, hero: &Hero) -> Frame {
        let share = |shot: usize| progress(CUTS[shot], CUTS[shot + 1], seconds);
        match &self.shot {
            Shot::Tower => down_the_tower(seconds, scene, fight, assets, hero),
            Shot::Rooftops(set) => over_the_roofs(share(0), seconds, &set.0, &set.1, assets),
            Shot::Highlands(set) => across_the_highlands(share(1), seconds, &set.0, &set.1, assets),
            Shot::River(set) => down_the_river(share(2), seconds, set, assets),
            Shot::Sea(sea) => sea.frame(share(3), seconds, assets, self.quality),
            Shot::Sunrise => sunrise(seconds, scene, assets, hero, self.quality),
        }
    }

    fn prepare(&self) -> Shot {
        let (seed, quality) = (self.seed, self.quality);
        match self.number {
            0 => Shot::Tower,
            1 => {
                let run = Rooftops::new(seed, journey::settings::rooftops());
                let scene = rooftops::RooftopsView::still(seed, &run, quality);
                Shot::Rooftops((run, scene).into())
            }
            2 => {
                let land = Highlands::new(seed);
                let scene = highlands::HighlandsView::still(seed, &land, over_the_downs(&land, 0.0).eye, quality);
                Shot::Highlands((land, scene).into())
            }
            3 => {
                let race = River::new(seed, journey::settings::river());
                let scene = river::RiverView::still(seed, &race, quality);
                Shot::River((race, scene, salmon::piece(Livery::Red)).into())
            }
            4 => Shot::Sea(Box::default()),
            _ => Shot::Sunrise,
        }
    }
}

/// The chains burst, the spring leaps, and the camera falls with its water.
fn down_the_tower(seconds: f32, scene: &Summit, fight: &journey::Summit, assets: &Assets, hero: &Hero) -> Frame {
    let (freed, fall) = (seconds - BURST, smoothstep(2.7, CUTS[0] + 0.5, seconds));
    let close = Camera::facing(vec3(0.0, 3.4, 11.5), MOUTH - Vec3::Y * 1.5, 38.0);
    let wide = Camera::facing(vec3(-4.0, 6.0, 25.0), MOUTH + Vec3::Y * 3.2, 48.0);
    let falling = Camera::facing(vec3(-17.0, 7.0 - 46.0 * fall, 44.0), vec3(0.0, 2.0 - 50.0 * fall, 0.0), 46.0);
    let camera = between(scene.camera(), close, smoothstep(0.0, BURST, seconds));
    let mut camera =
        between(between(camera, wide, smoothstep(0.0, 1.1, freed)), falling, smoothstep(2.4, 3.7, seconds));
    camera.eye.y += 0.2 * wave(12.0 * freed) * smoothstep(0.6, 0.0, freed) * f32::from(freed > 0.0);
    let mut frame = scene.pinnacle.night(camera, seconds, assets, scene.quality);
    scene.pinnacle.show_spring(freed, SNAPPED, &mut frame);
    scene.show_fighters(fight, hero, 1.0, &mut frame);
    for (turn, late) in [(1.9, 0.25), (2.62, 0.1), (3.67, 0.0), (4.4, 0.2)] {
        let way = direction(turn);
        let over = |share: f32| {
            [MIDDLE + way * 1.0.lerp(RADIUS, share) + Vec3::Y * 0.25 * share.max(0.3), right_of(way) * 1.5]
        };
        let down = |share: f32| {
            let out = RADIUS - 0.2 + 3.5 * share.sqrt();
            [MIDDLE + way * out + Vec3::Y * (0.25 + THRESHOLD.y * share), right_of(way) * (1.5 + 1.8 * share)]
        };
        water::ribbon(over, progress(1.9, 2.6, seconds - late), &mut frame);
        water::torrent(down, progress(2.6, CUTS[0] - 0.2, seconds - late), &mut frame);
    }
    if freed > 0.0 {
        water::fountain(MOUTH - Vec3::Y, [14.0, 5.0, 2.5], smoothstep(-0.1, 0.9, freed), &mut frame);
    }
    frame
}

/// The rooftops shot: the water comes from the tower, along the lanes that were run.
fn over_the_roofs(share: f32, seconds: f32, run: &Rooftops, scene: &rooftops::RooftopsView, assets: &Assets) -> Frame {
    let (track, feet) = (run.track(), run.runner().feet());
    let eye = feet + vec3(3.5.lerp(2.0, share), 9.5.lerp(7.0, share), (-16.0).lerp(2.0, share));
    let mut frame = scene.scenery(run, assets, Camera::facing(eye, eye + vec3(-3.0, -1.5, -50.0), 52.0));
    frame.time = seconds;
    // Nobody is running, so remove the obstacles and the blob shadow.
    frame.props.retain(|prop| prop.material != Material::Obstacle);
    frame.sprites.retain(|sprite| sprite.kind != SpriteKind::Blob);
    let course = |along: f32| {
        let at = vec3(0.0, 0.0, feet.z - 90.0 * (1.0 - along));
        let (row, within) = track.locate(at);
        let roof = track.layout().tile(row, track.layout().lanes() / 2).roof_at(within);
        [at.with_y(roof + 0.35), Vec3::X * LANE_WIDTH * track.layout().lanes() as f32 / 2.0]
    };
    water::torrent(course, 0.42.lerp(0.95, share), &mut frame);
    frame
}

/// A camera that backs away over the land before the middle spring, toward where the hero landed.
fn over_the_downs(land: &Highlands, share: f32) -> Camera {
    let mesa = &land.land().legs[leg_of(1, 0)].mesa;
    let eye = mesa.along(0.0).0 + mesa.axis * 10.0.lerp(-6.0, share) + Vec3::Y * 15.0.lerp(17.0, share);
    Camera::facing(eye, eye + mesa.axis * 50.0 - Vec3::Y * 15.0, 56.0)
}

/// The highlands shot: the water comes down the path that was walked, and all the land behind it is green.
fn across_the_highlands(
    share: f32,
    seconds: f32,
    land: &Highlands,
    scene: &highlands::HighlandsView,
    assets: &Assets,
) -> Frame {
    let (mesa, head) = (&land.land().legs[leg_of(1, 0)].mesa, 0.4.lerp(1.0, share));
    let course = |along: f32| {
        let (at, way) = mesa.along(0.98 * (1.0 - along));
        [mesa.ground(at) + Vec3::Y * 0.7, right_of(way) * 2.6]
    };
    let centre = mesa.centre + mesa.axis * SOURCE;
    let regrowth = Regrowth { centre, radius: across(centre, course(head)[0]).length() + 14.0 * share, crest: 1.0 };
    let regrowths = [Regrowth::default(), Regrowth::default(), regrowth];
    let mut frame = Frame { time: seconds, ..scene.scenery(land, assets, over_the_downs(land, share), regrowths) };
    water::torrent(course, head, &mut frame);
    frame
}

/// The river shot: the water comes down to the river's mouth, and the salmon leap to meet it.
fn down_the_river(
    share: f32,
    seconds: f32,
    (race, scene, salmon): &(River, river::RiverView, SkinnedMesh),
    assets: &Assets,
) -> Frame {
    let (course, here) = (race.course(), 26.0.lerp(8.0, share));
    let eye = course.at(here).point(1.5, 4.5.lerp(3.0, share));
    let mut frame =
        scene.scenery(race, assets, Camera::facing(eye, course.at(here + 40.0).point(0.0, 1.5), 52.0), here);
    frame.time = seconds;
    let stream = |along: f32| {
        let section = course.at(100.0 * (1.0 - along));
        [section.point(0.0, 0.15), section.side() * 3.6]
    };
    water::torrent(stream, 0.5.lerp(0.88, share), &mut frame);
    for (i, luck) in (0..7u8).map(|i| (f32::from(i), luck(i.into()))) {
        let section = course.at(36.0 - 3.0 * i);
        let (from, age) = (section.point(11.0 * luck(0) - 5.5, 0.0), 2.2 * share - 0.24 * i + 0.2);
        water::leap(salmon, from, section.ahead(), age, &mut frame);
    }
    frame
}

/// The hero by the free spring, to the right of where the results will be.
fn sunrise(seconds: f32, scene: &Summit, assets: &Assets, hero: &Hero, quality: Quality) -> Frame {
    let settled = smoothstep(CUTS[4] - 1.5, CUTS[4] + 1.8, seconds);
    let eye = vec3(-4.0, 2.6, 10.0).lerp(vec3(-6.0, 3.6, 14.0), settled);
    let camera = Camera::facing(eye, vec3(-6.4, 4.2, MOUTH.z), 40.0);
    let mut frame = scene.pinnacle.dawn(camera, seconds % TIME_PERIOD, assets, quality);
    let time = frame.time;
    water::fountain(MOUTH - Vec3::Y * 1.1, [6.0, 2.6, 1.2], 1.0, &mut frame);
    let place =
        Mat4::from_scale_rotation_translation(Vec3::splat(STATURE), Quat::from_rotation_y(-0.5), vec3(-4.3, 0.0, 0.5));
    hero.show_outlined(place, Vec3::splat(0.2), Rgb::hex(0x2A2450), &mut frame);
    frame.sprites.extend((0..40).map(luck).map(|luck| {
        let age = (0.08 * time + luck(0)).fract();
        let at = vec3(8.0 - 24.0 * age, 9.0 * luck(1) + 0.4 * wave(3.0 * age), 14.0 * luck(2) - 9.0);
        puff(at, 0.05, FOAM, 0.8 * wave(age / 2.0))
    }));
    frame
}
