//! The uniform block of `shaders/scene.glsl`.

use super::shadow::Cascades;
use crate::frame::{Frame, KNOTS, MATERIAL_PARAMS, MAX_RINGS, Quality};
use crate::math::Bounds;
use glam::{Vec3, Vec4, vec3, vec4};

const PAIRS: usize = 21;
/// The block's size: three matrices, pairs of a vector and a number, three vectors of loose numbers, the subject, the
/// rings, the materials' parameters and the swerve's knots.
pub const FLOATS: usize = 4 * (3 * 4 + PAIRS + 4 + MAX_RINGS + MATERIAL_PARAMS) + KNOTS;

/// The linear light that a flash of lightning adds to the key. The sky and the fill get a share of it.
const LIGHTNING: Vec3 = vec3(0.75, 0.85, 1.2);
/// The share of the key light that the ground bounces up.
const BOUNCE: f32 = 0.5;

/// The block's contents for one frame.
pub fn pack(frame: &Frame, aspect: f32, cascades: &Cascades) -> Vec<f32> {
    let (camera, air, weather, grade) = (&frame.camera, &frame.atmosphere, &frame.weather, frame.atmosphere.grade);
    let (spread, toward_key, [near, far]) = (camera.spread(aspect), air.toward_key.normalize(), cascades.each);
    let (key, flash) = (air.key.linear() * air.key_strength, LIGHTNING * weather.flash);
    let shelter = weather.shelter.unwrap_or(Bounds::between(Vec3::ZERO, Vec3::ZERO));
    let pairs: [(Vec3, f32); PAIRS] = [
        (camera.eye, frame.time),
        (camera.turn * Vec3::X, spread.x),
        (camera.turn * Vec3::Y, spread.y),
        (camera.turn * Vec3::NEG_Z, frame.speed_lines),
        (air.zenith.linear() + 0.15 * flash, frame.bend.start),
        (air.mid_sky.linear() + 0.3 * flash, frame.bend.strength),
        (air.horizon.linear() + 0.3 * flash, frame.alert[0]),
        (key + 0.6 * flash, frame.alert[1]),
        (toward_key, cascades.texel),
        (air.sky_fill.linear() * air.fill_strength, air.mist[0]),
        (air.ground_fill.linear() * air.fill_strength, air.mist[1]),
        (air.near_fog.linear(), air.fog_distance),
        (air.toward_disc.normalize(), air.disc_radius),
        (air.ground.linear() * key * toward_key.y * BOUNCE, air.cloud_cover),
        (air.water[0].linear(), frame.is_submerged.into()),
        (air.water[1].linear(), air.is_day.into()),
        (grade.lift.0, grade.contrast),
        (grade.gain.0, grade.saturation),
        (frame.origin, weather.wind),
        (shelter.min, weather.rain),
        (shelter.max, weather.snow),
    ];
    let mut vectors = Vec::with_capacity(FLOATS / 4);
    for matrix in [camera.matrix(aspect), near.matrix, far.matrix] {
        vectors.extend([matrix.x_axis, matrix.y_axis, matrix.z_axis, matrix.w_axis]);
    }
    vectors.extend(pairs.map(|(vector, number)| vector.extend(number)));
    vectors.extend([
        vec4(near.texel_size, far.texel_size, grade.bloom, grade.shafts),
        vec4(f32::from(frame.quality == Quality::High), air.cloud_shadow, frame.swerve.from, frame.swerve.heading),
        vec4(frame.swerve.slope, 0.0, 0.0, 0.0),
        frame.subject.map_or(Vec4::ZERO, |subject| subject.extend(1.0)),
    ]);
    let ring = |i: usize| frame.rings.get(i).map_or(Vec4::ZERO, |it| vec4(it.at.x, it.at.z, it.radius, it.strength));
    vectors.extend((0..MAX_RINGS).map(ring).chain(frame.material_params));
    vectors.iter().flat_map(Vec4::to_array).chain(frame.swerve.offsets).collect()
}
