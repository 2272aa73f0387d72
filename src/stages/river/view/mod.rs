//! The river, seen from behind each player's salmon.

mod chase;
mod chase_tuning;
mod cliffs;
mod country;
mod depths;
mod diorama;
mod furniture;
mod gallery;
mod hunters;
mod land;
mod landing;
mod leap;
mod low_detail;
mod moving;
mod music;
mod patches;
mod prompts;
mod salmon;
mod spray;
mod stalkers;
mod stretch;
mod valley;
mod wake;
mod warnings;
mod water;

use crate::art::palette::{DAWN, DUST, UNDERWATER};
use crate::art::{Model, markers};
use crate::audio::synth::Space;
use crate::frame::{Atmosphere, Bend, Camera, Frame, Material, Mesh, Prop, Quality, Rgb, SkinnedMesh, Weather};
use crate::math::{Bounds, Seed, Stream, progress};
use crate::sim::Stamped;
use crate::stages::river::art::salmon::Livery;
use crate::stages::river::art::{self as models, scenery};
use crate::stages::river::sim::course::{Barrier, Kind, Reach, RiverKind, Section};
use crate::stages::river::sim::events::RiverEvent;
use crate::stages::river::sim::{Opponent, Params, River};
use crate::stages::river::sounds;
use crate::view::assets::mesh;
use crate::view::clock::Clock;
use crate::view::diorama::Diorama;
use crate::view::showcase::Showcase;
use crate::view::stage::{Preferences, StageView, Update, fade_before};
use crate::view::weather::Climate;
use crate::view::{Assets, Cues, Framing, Hero, ambient_particles, debug, drops, rumble, skyline};
use chase::Chase;
use depths::Depths;
use glam::{Mat4, Vec3, vec3};
use landing::Landing;
use low_detail::LowDetail;
use moving::Moving;
use salmon::Salmon;
use spray::Spray;
use stalkers::Stalkers;
use std::cell::OnceCell;
use std::rc::Rc;
use valley::Valley;
use warnings::Warnings;

/// The pop-up bend, set so that the furthest stretch is below the horizon and deep in fog when it appears.
const BEND: Bend = Bend { start: 130.0, strength: 0.0035 };
/// The space in which shadows fall, round a point this far ahead.
const SHADOWED: Vec3 = vec3(84.0, 30.0, 84.0);
const SHADOWED_AHEAD: f32 = 32.0;
/// Metres ahead of a salmon at which the water is that whose colour the picture has.
const WATER_AHEAD: f32 = 6.0;
/// Metres within which drops are drawn, and that can be seen under water.
const NEAR: f32 = 75.0;
/// Metres of valley that low quality and a split screen draw.
const FAR_ON_LOW: f32 = 185.0;
/// Metres of those that low quality draws in full.
const FINE_ON_LOW: f32 = 60.0;
/// A split screen on low quality draws none in full, and its valley sinks and mists over sooner to hide its end.
const LOW_DETAIL_FAR: f32 = 122.0;
const LOW_DETAIL_BEND: Bend = Bend { start: 64.0, strength: 0.0045 };
const LOW_DETAIL_DAWN: Atmosphere = Atmosphere { fog_distance: 140.0, ..DAWN };

/// The two colours of each of the field, in the order of its characters. None is a player's red or gold.
const FIELD_COLORS: [[u32; 2]; 7] = [
    [0xB8A088, 0x6C5444],
    [0x7CC860, 0x2C6838],
    [0x9860D8, 0x402870],
    [0x5078E8, 0x202C78],
    [0xF888C8, 0x982868],
    [0x58D8E8, 0x186878],
    [0xE8F0F8, 0x607090],
];
/// Metres within which one of the field is drawn: on low quality, and otherwise.
const FIELD_REACH: [f32; 2] = [45.0, 80.0];

/// The river's own models.
struct Models {
    /// Each player's.
    salmon: [SkinnedMesh; 2],
    /// Empty in a race without it.
    field: Vec<SkinnedMesh>,
    /// Any bear, and the old one.
    bears: [SkinnedMesh; 2],
    stalkers: Stalkers,
    moving: Moving,
    eagle: SkinnedMesh,
    anglers: [SkinnedMesh; 3],
    hook: Rc<Mesh>,
    line: Rc<Mesh>,
    warnings: Warnings,
    landing: Landing,
    depths: Depths,
    skyline: [(Model, f32); 3],
}
/// Metres a second downward from which a splash rumbles the pad.
const FELT_SPLASH: f32 = 3.0;

/// Everything about a race that is only for show.
pub struct RiverView {
    models: Models,
    valley: Valley,
    /// Made for a split screen on low quality.
    low_detail: OnceCell<LowDetail>,
    salmon: Vec<Salmon>,
    /// The first player's salmon, if they have chosen a marking.
    marked: Option<([u32; 2], SkinnedMesh)>,
    /// One for each player.
    cameras: Vec<Chase>,
    spray: Spray,
    climate: Climate,
    random: Stream,
    quality: Quality,
    clock: Clock,
    since_finish: f32,
    /// The share of a tick by which the picture is behind the race.
    late: f32,
}

impl StageView for RiverView {
    type Sim = River;

    const GALLERY: &[Showcase] = &[gallery::SHOWCASE];

    #[inline(never)]
    fn new(seed: Seed, river: &River) -> Self {
        let players = if river.opponent() == Some(Opponent::Player) { 2 } else { 1 };
        let models = Models {
            salmon: [Livery::Red, Livery::Gold].map(models::salmon::piece),
            field: FIELD_COLORS[..river.racers().len() - river.contenders().len()]
                .iter()
                .map(|colors| models::salmon::piece(Livery::Marked(*colors)))
                .collect(),
            bears: [models::bear::piece(), models::bear::old_piece()],
            stalkers: Stalkers::new(),
            moving: Moving::new(),
            eagle: models::eagle::piece(),
            anglers: [0, 1, 2].map(models::angler::piece),
            hook: mesh(scenery::hook),
            line: mesh(markers::line),
            warnings: Warnings::new(),
            landing: Landing::new(),
            depths: Depths::new(),
            skyline: models::skyline(Seed::from_text("headwater")),
        };
        Self {
            low_detail: OnceCell::new(),
            models,
            valley: Valley::new(seed),
            salmon: river.racers().iter().map(|_| Salmon::default()).collect(),
            marked: None,
            cameras: river.racers().iter().take(players).map(Chase::new).collect(),
            spray: Spray::default(),
            climate: country::climate(river.course().country(), seed),
            random: seed.stream("view", 0),
            quality: Quality::Low,
            since_finish: 0.0,
            late: 0.0,
            clock: Clock::at(river.racers()[0].since_restart),
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        self.cameras.iter_mut().for_each(|camera| camera.shake.is_steady = preferences.is_steady);
        if self.marked.as_ref().map(|(colors, _)| *colors) != preferences.marking {
            self.marked = preferences.marking.map(|colors| (colors, models::salmon::piece(Livery::Marked(colors))));
        }
    }

    #[inline(never)]
    fn update(&mut self, river: &River, Update { events, moment, quality, .. }: Update) -> Cues {
        let events: &Vec<Stamped<RiverEvent>> = &events.iter().filter_map(Stamped::narrow).collect();
        let (racers, course, is_over) = (river.racers(), river.course(), river.winner().is_some());
        self.quality = quality;
        self.clock.advance(moment.seconds);
        self.late = if is_over { 0.0 } else { 1.0 - moment.between };
        for (salmon, racer) in self.salmon.iter_mut().zip(racers) {
            salmon.update(racer, river.course(), self.late, moment.seconds);
        }
        // The camera stays on the finish.
        let followed: Vec<Vec3> = self.salmon.iter().map(|salmon| salmon.at).collect();
        if let Some(winner) = river.winner() {
            self.since_finish += moment.seconds;
            self.salmon[winner].rejoice(self.since_finish);
        }
        self.spray.update(if is_over { &[] } else { racers }, &self.salmon, moment.seconds, &mut self.random);
        let mut sounds = Vec::new();
        for &Stamped { event, player, .. } in events {
            self.spray.show_event(event, &racers[player], course, &mut self.random);
            // Each player hears their own salmon, on their own side.
            let side = hunters::side_of(event, river, &racers[player]);
            let pan = if self.cameras.len() == 2 { player as f32 - 0.5 + 0.5 * side } else { side };
            if let Some(camera) = self.cameras.get_mut(player) {
                camera.feel(event, &racers[player]);
                sounds.extend(spray::sound_of(event).map(|sound| (sound, pan)));
            }
        }
        let time = self.clock.time();
        for ((camera, racer), at) in self.cameras.iter_mut().zip(racers).zip(followed) {
            let was_under = camera.is_under;
            camera.update(racer, at, river, time, moment.seconds);
            sounds.extend((camera.is_under != was_under).then_some((sounds::PLUNGE.with(0.0), 0.0)));
        }
        // Two pictures share one budget, and each is too small for ornaments to show.
        self.valley.stream(river, self.cameras.len(), quality != Quality::Low && self.cameras.len() == 1);

        let fish = &racers[0].fish;
        let reach = course.reach_at(fish.distance());
        let roar =
            falls(reach).map(|foot| progress(40.0, 0.0, (foot.distance - fish.distance()).abs())).fold(0.0, f32::max);
        let cues = Cues {
            rumble: rumble::felt(events, |own| match own {
                RiverEvent::Splash { speed } if *speed >= FELT_SPLASH => rumble::LANDING,
                _ => 0.0,
            }),
            music: Some(music::music_state(river, self.cameras.len())),
            wind: 0.2,
            water: (0.25 + 0.06 * fish.spot.section.channel.flow + 0.6 * roar).min(1.0),
            enclosed: depth_in_cave(reach, fish.at),
            space: Space::Cave,
            muffled: self.cameras.iter().all(|camera| camera.is_under).into(),
            prompts: racers.iter().take(self.cameras.len()).map(|racer| prompts::prompt(river, racer)).collect(),
            place: if reach.index == 1 { country::title(course.country()) } else { name_of(reach.kind) },
            ..Cues::hearing(sounds, &mut self.random)
        };
        self.climate.heard(time, moment.seconds, cues)
    }

    #[inline(never)]
    fn frames(&self, river: &River, assets: &Assets, _: &Hero, framing: Framing) -> Vec<Frame> {
        let (is_low, is_split) = (self.quality == Quality::Low, self.cameras.len() > 1);
        let low_detail = (is_low && is_split).then(|| self.low_detail.get_or_init(|| LowDetail::new(&self.models)));
        let (air, bend, far, fine) = match low_detail {
            Some(_) => (LOW_DETAIL_DAWN, LOW_DETAIL_BEND, LOW_DETAIL_FAR, f32::MIN),
            None if is_low => (DAWN, BEND, FAR_ON_LOW, FINE_ON_LOW),
            None => (DAWN, BEND, if is_split { FAR_ON_LOW } else { f32::MAX }, f32::MAX),
        };
        let is_rich = !is_low && !is_split;
        let frame = |(player, chase): (usize, &Chase)| {
            let (course, fish) = (river.course(), &river.racers()[player].fish);
            let air = country::watered(course.country(), course.at(fish.distance() + WATER_AHEAD).channel, air);
            let atmosphere = if chase.is_under { UNDERWATER } else { air };
            let mut frame = Frame::new(chase.camera, atmosphere, assets.patterns.clone(), self.quality);
            frame.freedom.floor = river.racers()[0].fish.spot.section.at.y + 0.8;
            (frame.time, frame.bend, frame.is_submerged, frame.speed_lines) =
                (self.clock.time(), bend, chase.is_under, 0.8 * chase.rush);
            self.climate.show(fish.spot.section.at.y, &mut frame);
            if chase.is_under {
                // Only the weather's light gets down here.
                let (mist, fog_distance) = (UNDERWATER.mist, UNDERWATER.fog_distance);
                (frame.weather, frame.atmosphere) =
                    (Weather::BREEZE, Atmosphere { mist, fog_distance, ..frame.atmosphere });
            }
            shade(course.reach_at(fish.distance()), &mut frame);
            // In a culvert the camera follows down the pipe, whose walls are near enough to be cut away.
            let mut vaults = course.contents(fish.distance()).barriers.iter().filter(|it| it.kind == Barrier::Vault);
            let is_piped = vaults.any(|vault| vault.covers(fish.spot.place()));
            frame.subject = (!is_piped).then_some(self.salmon[player].at + Vec3::Y * 0.9);
            let here = valley::viewpoint(&river.racers()[player], self.salmon[player].at);
            frame.shadowed = Bounds::around(course.at(here + SHADOWED_AHEAD).at + Vec3::Y * 6.0, SHADOWED);

            let hanging = course.reaches().iter().flat_map(|reach| &reach.drops).filter(|drop| !drop.taken[player]);
            drops::show(hanging.map(|drop| drop.at), 1.25, NEAR, &assets.droplet, &mut frame);
            self.valley.show(here, if chase.is_under { NEAR } else { far }, fine, assets, &mut frame);
            if chase.is_under {
                self.models.depths.show(course, fish.distance(), low_detail.is_some(), &mut frame);
            } else {
                let gulls = ambient_particles::flock(course.at(fish.distance() + 70.0).at + Vec3::Y * 11.0, frame.time);
                frame.props.push(Prop::new(&assets.wings, Material::Solid, gulls).shadowless());
                ambient_particles::show_motes(vec3(22.0, 6.0, 30.0), 0.07, DUST, 0.0, &mut frame);
                skyline::show(&self.models.skyline, Mat4::from_translation(chase.camera.eye.with_z(0.0)), &mut frame);
            }
            hunters::show(river, &self.salmon, player, &self.models, &mut frame);
            self.models.landing.show(&river.racers()[player], self.salmon[player].at, course, &mut frame);
            let is_near = |reach: &&Reach| reach.exit().distance > here - 10.0 && reach.start() < here + far.min(150.0);
            for reach in course.reaches().iter().filter(is_near) {
                self.models.moving.show(reach, (course.now() as f32 - self.late).max(0.0), &mut frame);
            }
            let field = self.salmon[river.contenders().len()..].iter().zip(&self.models.field);
            for ((salmon, piece), [color, _]) in field.zip(FIELD_COLORS) {
                let away = salmon.at - chase.camera.eye;
                if away.length() < FIELD_REACH[usize::from(!is_low)] && away.dot(fish.spot.section.ahead()) > -2.0 {
                    salmon.show_rival(piece, Rgb::hex(color), &mut frame);
                }
            }
            let pieces =
                [self.marked.as_ref().map_or(&self.models.salmon[0], |(_, piece)| piece), &self.models.salmon[1]];
            for (racer, (salmon, piece)) in self.salmon.iter().zip(pieces).enumerate().take(river.contenders().len()) {
                salmon.show(piece, (racer != player).then_some(self.salmon[player].at), &mut frame);
            }
            salmon::show_spawning(course, if is_rich { 10 } else { 4 }, &self.models.salmon[0], &mut frame);
            self.spray.show(course, fish.distance(), &mut frame);
            if let Some(low_detail) = low_detail {
                low_detail.spare(&mut frame);
            }
            if framing == Framing::Debug {
                frame.props.push(debug::colliders(
                    course.world(),
                    fish.at,
                    debug::REACH,
                    &[[fish.at, fish.at + course.current(&fish.spot)]],
                ));
            }
            frame
        };
        self.cameras.iter().enumerate().map(frame).collect()
    }

    fn fade_out(river: &River, _: f32) -> f32 {
        river.racers()[0].loss.map_or(0.0, |loss| fade_before(10.0, loss.length() - loss.ticks))
    }

    fn swimming_ghost() -> Option<Rc<Mesh>> {
        Some(models::salmon::piece(Livery::Wild).mesh)
    }

    #[inline(never)]
    fn diorama(seed: Seed, params: &Params) -> Option<Box<dyn Diorama>> {
        Some(Box::new(diorama::RiverDiorama::new(seed, params)))
    }
}

impl RiverView {
    /// A scene that is never updated.
    pub(crate) fn still(seed: Seed, river: &River, quality: Quality) -> Self {
        let mut scene = Self { quality, ..Self::new(seed, river) };
        scene.valley.stream(river, 1, quality != Quality::Low);
        scene
    }

    /// The empty valley, through a camera that looks upstream from `distance` metres along it.
    pub(crate) fn scenery(&self, river: &River, assets: &Assets, camera: Camera, distance: f32) -> Frame {
        let mut frame = Frame { bend: BEND, ..Frame::new(camera, DAWN, assets.patterns.clone(), self.quality) };
        self.climate.show(river.course().at(distance).at.y, &mut frame);
        frame.shadowed = Bounds::around(river.course().at(distance + SHADOWED_AHEAD).at + Vec3::Y * 6.0, SHADOWED);
        self.valley.show(
            distance,
            if self.quality == Quality::Low { FAR_ON_LOW } else { f32::MAX },
            f32::MAX,
            assets,
            &mut frame,
        );
        skyline::show(&self.models.skyline, Mat4::from_translation(camera.eye.with_z(0.0)), &mut frame);
        frame
    }
}

/// How far a point is inside a reach's cave, from outside (0) to well in (1).
fn depth_in_cave(reach: &Reach, point: Vec3) -> f32 {
    reach.contents.barriers.iter().find(|barrier| barrier.kind == Barrier::Roof).map_or(0.0, |roof| {
        let middle = reach.at(roof.place.y);
        progress(roof.half.y + 2.0, roof.half.y - 12.0, (point - middle.at).dot(middle.ahead()).abs())
    })
}

/// Darkens the picture while the camera is in a cave, and keeps the weather out.
fn shade(reach: &Reach, frame: &mut Frame) {
    let dark = depth_in_cave(reach, frame.camera.eye);
    if dark == 0.0 {
        return;
    }
    let air = &mut frame.atmosphere;
    air.key_strength *= 1.0 - 0.92 * dark;
    air.fill_strength *= 1.0 - 0.45 * dark;
    air.sky_fill = air.sky_fill.mix(Rgb::hex(0x3868C0), dark);
    air.near_fog = air.near_fog.mix(Rgb::hex(0x0C1838), dark);
    air.water = air.water.map(|color| color.mix(Rgb::hex(0x082048), 0.6 * dark));
    air.grade.shafts *= 1.0 - dark;
    frame.weather.precipitation = frame.weather.precipitation.take().filter(|_| dark < 0.2);
    frame.weather.rain *= 1.0 - dark;
    frame.weather.snow *= 1.0 - dark;
}

/// The section at the foot of each of a reach's waterfalls.
fn falls(reach: &Reach) -> impl Iterator<Item = Section> {
    reach.sections.windows(2).filter(|pair| pair[0].gradient(&pair[1]) > 0.5).map(|pair| pair[0])
}

fn name_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Event(kind) => kind.row().title,
        Kind::River(RiverKind::Meander) => "The Meanders",
        Kind::River(RiverKind::Gorge) => "The Gorge",
        Kind::River(RiverKind::Shallows) => "The Shallows",
        Kind::River(RiverKind::DeepReach) => "The Deep Reach",
    }
}
