//! The tower from outside, under its sky: the set of the last fight, of the gate and of the ending.

use super::water::{self, FOAM, halo, luck, puff};
use crate::art::palette::{DAWN, LAMP, MAGIC, NIGHT};
use crate::art::{Model, Paint};
use crate::frame::{Atmosphere, Camera, Frame, Light, Material, Mesh, Prop, Quality, Rgb};
use crate::math::{Bounds, Seed, smoothstep, wave};
use crate::modes::journey::art::{self as models, BRAZIERS, MOUTH};
use crate::stages::tower::art as tower;
use crate::view::Assets;
use crate::view::assets::mesh;
use glam::{Mat4, Quat, Vec3, vec3};
use std::rc::Rc;

const MOONLIT: Atmosphere =
    Atmosphere { toward_key: vec3(0.62, 0.45, 0.64), toward_disc: vec3(0.22, 0.04, -1.0), disc_radius: 0.045, ..NIGHT };
const SUNRISE: Atmosphere = Atmosphere {
    toward_key: vec3(0.8, 0.42, 0.2),
    key_strength: 1.1,
    toward_disc: vec3(0.2, 0.09, -1.0),
    fog_distance: 600.0,
    ..DAWN
};
/// Degrees that the night's skyline spans. Copies of it fill a wider picture.
const SKYLINE: f32 = 84.0;
/// Metres from one link of a chain to the next.
const LINK: f32 = 0.5;

/// The chains that the first three stages snap, as they are from then on.
pub const SNAPPED: [f32; 3] = [f32::MAX; 3];

/// The meshes.
pub struct Pinnacle {
    tower: Rc<Mesh>,
    /// By night, and at sunrise.
    skylines: [[(Model, f32); 3]; 2],
    cage: Rc<Mesh>,
    link: Rc<Mesh>,
    heart: Rc<Mesh>,
}

impl Default for Pinnacle {
    fn default() -> Self {
        let skyline = tower::skyline(Seed::from_text("headwater"));
        let drop = [[0.0, -0.85], [0.6, -0.65], [0.85, -0.15], [0.6, 0.45], [0.0, 1.2]];
        Self {
            tower: mesh(models::tower),
            skylines: [skyline.clone(), skyline.map(|(layer, haze)| (blushing(layer), haze))],
            cage: mesh(models::cage),
            link: mesh(models::link),
            heart: mesh(|b| b.lathe(Vec3::ZERO, 7, &drop, Paint::of(MAGIC).glowing(0.85))),
        }
    }
}

impl Pinnacle {
    /// The tower by night, with its braziers alight.
    pub fn night(&self, camera: Camera, time: f32, assets: &Assets, quality: Quality) -> Frame {
        self.night_with([1.0; BRAZIERS.len()], camera, time, assets, quality)
    }

    /// The tower by night, with each brazier at a share of its usual fire.
    pub fn night_with(
        &self,
        fires: [f32; BRAZIERS.len()],
        camera: Camera,
        time: f32,
        assets: &Assets,
        quality: Quality,
    ) -> Frame {
        let mut frame = Frame { time, ..Frame::new(camera, MOONLIT, assets.patterns.clone(), quality) };
        frame.shadowed = Bounds::around(models::MIDDLE, Vec3::splat(40.0));
        frame.props.push(Prop::new(&self.tower, Material::Solid, [Mat4::IDENTITY]));
        frame.lights.extend(
            models::lights()
                .zip(fires.into_iter().chain([1.0]))
                .map(|(light, fire)| Light { color: light.color * fire, ..light }),
        );
        show_skyline(&self.skylines[0], &mut frame);
        BRAZIERS
            .into_iter()
            .zip(fires)
            .filter(|(_, fire)| *fire > 0.02)
            .for_each(|(root, fire)| flame(root, fire, &mut frame));
        frame
    }

    /// The tower at the next sunrise.
    pub fn dawn(&self, camera: Camera, time: f32, assets: &Assets, quality: Quality) -> Frame {
        let mut frame = Frame { time, ..Frame::new(camera, SUNRISE, assets.patterns.clone(), quality) };
        frame.shadowed = Bounds::around(models::MIDDLE, Vec3::splat(40.0));
        frame.props.push(Prop::new(&self.tower, Material::Solid, [Mat4::IDENTITY]));
        show_skyline(&self.skylines[1], &mut frame);
        frame
    }

    /// Shows the spring in its chains, `freed` seconds after they burst. Just before that, they strain. The first three
    /// snapped some seconds ago, if that is more than none.
    pub fn show_spring(&self, freed: f32, snapped: [f32; 3], frame: &mut Frame) {
        let (time, strain, flown) = (frame.time, smoothstep(-1.0, 0.0, freed), freed.max(0.0));
        let middle = MOUTH + vec3(wave(9.0 * time), wave(11.0 * time), 0.0) * 0.07 * strain;
        if freed < 0.0 {
            let size = Vec3::splat(1.0 + 0.05 * wave(0.7 * time) + 0.25 * strain);
            let place = Mat4::from_scale_rotation_translation(size, Quat::from_rotation_y(time), middle);
            frame.props.push(Prop::new(&self.heart, Material::Solid, [place]).shadowless());
            frame.sprites.push(halo(middle, 3.2 + 3.0 * strain, MAGIC, 0.4 + 0.3 * strain));
            frame.sprites.extend((0..18).map(luck).map(|luck| {
                let age = (0.25 * time + luck(0)).fract();
                puff(
                    MOUTH + vec3(5.0 * luck(1) - 2.5, 4.0 * age - 2.2, 3.0 * luck(2) - 1.0),
                    0.05,
                    FOAM,
                    wave(age / 2.0),
                )
            }));
        }
        if freed < 2.0 {
            let cage =
                Mat4::from_translation(middle + vec3(4.0, 26.0, -6.0) * flown) * Mat4::from_rotation_z(-4.0 * flown);
            frame.props.push(Prop::new(&self.cage, Material::Solid, [cage]).shadowless());
            let ages = snapped.into_iter().chain(std::iter::repeat(0.0)).map(|age| age.max(flown));
            let whole = models::anchors().zip(ages).filter(|(_, age)| *age < 2.0);
            let links = whole.flat_map(|(anchor, age)| chain(anchor, middle, 1.0 - strain, age));
            frame.props.push(Prop::new(&self.link, Material::Solid, links).shadowless());
        }
        water::burst(MOUTH, 6.0, freed, frame);
    }
}

fn show_skyline(layers: &[(Model, f32)], frame: &mut Frame) {
    let far = Mat4::from_translation(frame.camera.eye);
    let places = [0.0, -SKYLINE, SKYLINE].map(|degrees| far * Mat4::from_rotation_y(degrees.to_radians()));
    for (layer, haze) in layers {
        frame.props.push(Prop::new(&layer.mesh, Material::Backdrop { haze: *haze }, places).shadowless());
    }
}

/// A layer of the night's skyline in the colours of sunrise: mauve where it was dark, and peach where it was pale.
fn blushing(mut layer: Model) -> Model {
    for color in &mut Rc::make_mut(&mut layer.mesh).colors {
        let paleness = smoothstep(20.0, 190.0, color[1].into());
        *color = Rgb::hex(0x9474A8).mix(Rgb::hex(0xFFE0C4), paleness).bytes(1.0);
    }
    layer
}

/// The links of a chain with a share of its `slack`, `flown` seconds after it flew apart.
fn chain(anchor: Vec3, middle: Vec3, slack: f32, flown: f32) -> impl Iterator<Item = Mat4> {
    let end = middle.move_towards(anchor, 1.2);
    let count = (anchor.distance(end) / LINK).ceil();
    let point = move |share: f32| anchor.lerp(end, share) - Vec3::Y * 1.6 * slack * share * (1.0 - share);
    (0..count as i32).map(move |i| {
        let (luck, share) = (luck(i + (anchor.x * anchor.y * 9.0) as i32), (i as f32 + 0.5) / count);
        let along = Quat::from_rotation_arc(Vec3::Y, (point(share + 0.01) - point(share)).normalize());
        let thrown = (anchor - middle) * 2.2 * luck(0) + vec3(0.0, 11.0 * luck(1) - 10.0 * flown, 9.0 * luck(2) - 3.0);
        let turn = Quat::from_rotation_z(14.0 * flown * luck(3)) * along * Quat::from_rotation_y(1.4 * i as f32);
        Mat4::from_rotation_translation(turn, point(share) + thrown * flown)
    })
}

/// Shows a fire about `size` metres high.
pub fn flame(root: Vec3, size: f32, frame: &mut Frame) {
    let time = frame.time + root.z.abs();
    frame.sprites.push(halo(root + Vec3::Y * 0.4 * size, 2.0 * size, LAMP, 0.45 + 0.05 * wave(1.7 * time)));
    frame.sprites.extend((0..16).map(luck).map(|luck| {
        let age = (1.3 * time + luck(0)).fract();
        let at = vec3((luck(1) - 0.5) * 0.7 * (1.0 - age) + 0.2 * age * age, (0.8 + 0.7 * luck(2)) * age, 0.1);
        let color = Rgb::hex(0xFFE890).mix(Rgb::hex(0xFF5A18), age.sqrt());
        puff(root + at * size, 0.34 * size * (1.0 - 0.85 * age), color, smoothstep(0.0, 0.1, age))
    }));
}
