//! The weather round the tower, and what gets in at its windows.

use crate::art::translucent::band;
use crate::frame::{Atmosphere, Frame, Material, Mesh, Precipitation, Prop, Rgb, Sprite, SpriteKind, WORLD_PERIOD};
use crate::math::{Bounds, scatter, wave};
use crate::stages::tower::sim::Tower;
use crate::stages::tower::sim::storey::PARTITION;
use crate::stages::tower::sim::tuning::{COLUMNS, UNIT};
use crate::view::weather::Climate;
use glam::{FloatExt, IVec2, Mat4, Vec3, vec3};
use std::rc::Rc;

/// The building, and all the air between it and the camera, where rain would seem to fall indoors.
const SHELTER: Bounds =
    Bounds { min: vec3(-2.4, -1e4, 2.0 * PARTITION - 0.5), max: vec3(COLUMNS as f32 * UNIT + 2.4, 1e4, 1e4) };
/// The factors on the space that rain and snow fill, and on their size, as they are seen from so far off.
const SPREAD: f32 = 2.0;
const SIZE: f32 = 2.0;

/// What blows in at a window.
struct Draught {
    count: i32,
    /// Seconds from the window to the floor, and metres that it goes along the corridor meanwhile.
    life: f32,
    reach: f32,
    /// Metres, at the window and at the floor.
    radii: [f32; 2],
    strength: f32,
}

const FOG: Draught = Draught { count: 10, life: 7.0, reach: 5.0, radii: [0.6, 1.0], strength: 0.22 };
const FLURRY: Draught = Draught { count: 26, life: 2.5, reach: 3.0, radii: [0.06, 0.08], strength: 1.0 };
const SQUALL: Draught = Draught { life: 0.5, radii: [0.04, 0.06], ..FLURRY };
const PALE: Rgb = Rgb::hex(0xD0E0FF);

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

/// A beam that slants from a window, about the window's light. It fades short of the floor, as it gives nobody away.
pub fn moonbeam() -> Mesh {
    let (mut mesh, color) = (Mesh::default(), Rgb::hex(0xA8C8FF));
    let across = [(-0.75, 0.0), (-0.55, 1.0), (-0.12, 0.8), (0.0, 0.2), (0.12, 0.9), (0.55, 0.7), (0.75, 0.0)];
    let rib = |(middle, opacity): (Vec3, f32)| across.map(|(x, share)| (middle + Vec3::X * x, color, share * opacity));
    let beam = [(vec3(0.0, 1.9, -1.6), 0.0), (vec3(-0.3, 1.3, -1.2), 0.25), (vec3(-1.1, -0.2, 0.2), 0.0)];
    band(&mut mesh, beam.map(rib));
    mesh
}

/// Shows a `beam` at the light of each window, unless the sky is overcast and no lightning lights it.
pub fn show_moonbeams(beam: &Rc<Mesh>, windows: &[Vec3], frame: &mut Frame) {
    let is_lit = frame.atmosphere.cloud_cover < 0.7 || frame.weather.flash > 0.1;
    let places = windows.iter().filter(|_| is_lit).map(|window| Mat4::from_translation(*window));
    frame.props.push(Prop::new(beam, Material::Translucent, places).shadowless());
}

/// Shows the weather blowing in past the light of each window.
pub fn show_draughts(climate: &Climate, windows: &[Vec3], frame: &mut Frame) {
    let Draught { count, life, reach, radii, strength } = match climate.name {
        name if name == Climate::MIST.name => FOG,
        name if name == Climate::SNOW.name => FLURRY,
        name if name == Climate::STORM.name => SQUALL,
        _ => return,
    };
    for (window, i) in windows.iter().flat_map(|window| (0..count).map(move |i| (window, i))) {
        let luck = |what: i32| scatter(IVec2::new(i + count * window.x as i32, what));
        let age = (frame.time / life + luck(0)).fract();
        let from = vec3(1.4 * luck(1) - 0.7, 0.5 + 1.1 * luck(2), -1.7);
        // It keeps to the wall, behind both tracks, so that it never veils a guard.
        let to = vec3(reach * (0.3 - 1.3 * luck(3)), radii[1] / 3.0 - 0.7, -1.2 - 0.5 * radii[1]);
        let (at, radius) = (window + from.lerp(to, age), radii[0].lerp(radii[1], age));
        frame.sprites.push(Sprite {
            kind: SpriteKind::Puff,
            at,
            radius,
            color: PALE,
            strength: strength * wave(age / 2.0),
        });
    }
}
