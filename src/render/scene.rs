//! The uniform block of `shaders/scene.glsl`.

use crate::frame::{Frame, MATERIAL_PARAMS, Quality};
use glam::{Mat4, Vec3};

const PAIRS: usize = 13;
/// The block's size: two matrices, then pairs of a vector and a number, three numbers and their padding, the subject and the materials' parameters.
pub const FLOATS: usize = 2 * 16 + PAIRS * 4 + 8 + MATERIAL_PARAMS * 4;

/// The block's contents for one frame, given the shadow map's matrix and the share of it that a texel takes.
pub fn pack(frame: &Frame, aspect: f32, to_shadow: Mat4, texel: f32) -> Vec<f32> {
    let (camera, air) = (&frame.camera, &frame.atmosphere);
    let (spread, toward_key) = (camera.spread(aspect), air.toward_key.normalize());
    let matrices = [camera.matrix(aspect), to_shadow];
    let pairs: [(Vec3, f32); PAIRS] = [
        (camera.eye, frame.time),
        (camera.turn * Vec3::X, spread.x),
        (camera.turn * Vec3::Y, spread.y),
        (camera.turn * Vec3::NEG_Z, frame.speed_lines),
        (air.zenith.linear(), frame.bend.start),
        (air.mid_sky.linear(), frame.bend.strength),
        (air.horizon.linear(), frame.alert[0]),
        (air.key.linear() * air.key_strength, frame.alert[1]),
        (toward_key, texel),
        (air.sky_fill.linear() * air.fill_strength, air.mist[0]),
        (air.ground_fill.linear() * air.fill_strength, air.mist[1]),
        (air.near_fog.linear(), air.fog_distance),
        (air.toward_disc.normalize(), air.disc_radius),
    ];
    let pairs = pairs.into_iter().flat_map(|(vector, number)| vector.extend(number).to_array());
    let most_taps = match frame.quality {
        Quality::Low => 2.0,
        Quality::Medium => 4.0,
        Quality::High => 6.0,
    };
    matrices
        .iter()
        .flat_map(|matrix| matrix.to_cols_array())
        .chain(pairs)
        .chain([frame.is_submerged.into(), air.is_day.into(), most_taps, 0.0])
        .chain(frame.subject.map_or([0.0; 4], |subject| subject.extend(1.0).into()))
        .chain(frame.material_params.iter().flat_map(|params| params.to_array()))
        .collect()
}
