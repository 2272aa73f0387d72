//! The weather, which stays outside the tower, and the moonlight that gets in.

use crate::art::translucent::band;
use crate::frame::{Atmosphere, Frame, Material, Mesh, Precipitation, Prop, Rgb, WORLD_PERIOD};
use crate::math::Bounds;
use crate::stages::tower::art::is_window;
use crate::stages::tower::sim::Tower;
use crate::stages::tower::sim::storey::PARTITION;
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use crate::view::weather::Climate;
use glam::{Mat4, Vec3, vec3};
use std::rc::Rc;

/// The building, and all between it and the camera, where rain would seem to fall indoors.
const SHELTER: Bounds =
    Bounds { min: vec3(-2.4, -1e4, 2.0 * PARTITION - 0.5), max: vec3(COLUMNS as f32 * UNIT + 2.4, 1e4, 1e3) };
/// The factors on the space that rain and snow fill, and on their size, as they are seen from so far off.
const SPREAD: f32 = 2.0;
const SIZE: f32 = 2.6;

/// Changes the sky and what falls from it, and leaves the light indoors as bright as it is.
pub fn show(climate: &Climate, tower: &Tower, frame: &mut Frame) {
    let Atmosphere { key_strength, fill_strength, mist, water, .. } = frame.atmosphere;
    climate.show(0.0, frame);
    frame.atmosphere = Atmosphere { key_strength, fill_strength, mist, water, ..frame.atmosphere };
    frame.origin = Vec3::Y * (tower.building.origin as f32 * UNIT % WORLD_PERIOD);
    frame.weather.shelter = Some(SHELTER);
    frame.weather.precipitation = frame.weather.precipitation.map(|falling| Precipitation {
        space: SPREAD * falling.space,
        size: falling.size.map(|size| SIZE * size),
        ..falling
    });
}

/// A beam that slants from a window to the floor, about the window's light.
pub fn moonbeam() -> Mesh {
    let (mut mesh, color) = (Mesh::default(), Rgb::hex(0xA8C8FF));
    let across = [(-0.75, 0.0), (-0.55, 1.0), (-0.12, 0.8), (0.0, 0.2), (0.12, 0.9), (0.55, 0.7), (0.75, 0.0)];
    let rib = |(middle, opacity): (Vec3, f32)| across.map(|(x, share)| (middle + Vec3::X * x, color, share * opacity));
    let beam = [(vec3(0.0, 1.9, -1.6), 0.0), (vec3(-0.3, 1.3, -1.2), 0.4), (vec3(-1.5, -0.68, 0.9), 0.1)];
    band(&mut mesh, beam.map(rib));
    let pool = [(-0.9, -0.5, 0.0), (-1.0, -0.3, 0.42), (-1.6, 1.1, 0.36), (-1.7, 1.4, 0.0)];
    band(&mut mesh, pool.map(|(x, z, opacity)| rib((vec3(x, -0.66, z), opacity))));
    mesh
}

/// Shows a `beam` at each window whose light is in the frame, unless the sky is overcast and no lightning lights it.
pub fn show_moonbeams(beam: &Rc<Mesh>, frame: &mut Frame) {
    let is_lit = frame.atmosphere.cloud_cover < 0.7 || frame.weather.flash > 0.1;
    let windows = frame.lights.iter().filter(|light| is_lit && is_window(light));
    let places = windows.map(|light| Mat4::from_translation(light.at));
    frame.props.push(Prop::new(beam, Material::Translucent, places).shadowless());
}
