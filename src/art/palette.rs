//! The colours that more than one model shares, and each stage's sky and light.

use crate::frame::{Atmosphere, Grade, Rgb};
use glam::Vec3;

/// Drops and magic, in every stage.
pub const MAGIC: Rgb = Rgb::hex(0x4FF0D8);
/// For what ends a run, and nothing else.
pub const DANGER: Rgb = Rgb::hex(0xF0402E);
/// Lamps and lit windows.
pub const LAMP: Rgb = Rgb::hex(0xFFB040);
/// Dust kicked up from a roof.
pub const DUST: Rgb = Rgb::hex(0xF6D9B8);

/// Shallow water and deep, by day.
const RIVER: [Rgb; 2] = [Rgb::hex(0x34B0A8), Rgb::hex(0x0A587C)];
/// What every hour's grade starts from.
const POSTER: Grade = Grade { contrast: 0.22, saturation: 1.04, bloom: 1.4, ..Grade::NONE };

/// The rooftops' lighting. The sun is low on the runner's left, so that the city is gilded on one side and
/// long shadows lie across the way; the full moon rises behind the tower.
pub const SUNSET: Atmosphere = Atmosphere {
    zenith: Rgb::hex(0x35357F),
    mid_sky: Rgb::hex(0xE58A86),
    horizon: Rgb::hex(0xFFC478),
    key: Rgb::hex(0xFFC27A),
    key_strength: 1.6,
    toward_key: Vec3::new(-0.84, 0.42, 0.3),
    sky_fill: Rgb::hex(0x6488E4),
    ground_fill: Rgb::hex(0x7A5A70),
    fill_strength: 0.52,
    near_fog: Rgb::hex(0x8A6FA8),
    fog_distance: 165.0,
    mist: [-1.0, -16.0],
    toward_disc: Vec3::new(0.1, 0.19, -1.0),
    disc_radius: 0.135,
    is_day: false,
    ground: Rgb::hex(0x986858),
    cloud_cover: 0.42,
    cloud_shadow: 0.0,
    water: RIVER,
    grade: Grade { lift: Rgb::hex(0x0A0418), gain: Rgb::hex(0xFFFCF4), shafts: 0.25, ..POSTER },
};

/// The sunset as it wears on, from its start (0) to the last of the light (1). The sun sinks and
/// reddens, and the moon climbs; the fill rises, so that the way stays as easy to read.
pub fn evening(share: f32) -> Atmosphere {
    let toward = |from: Rgb, code| from.mix(Rgb::hex(code), share);
    Atmosphere {
        zenith: toward(SUNSET.zenith, 0x1E2268),
        mid_sky: toward(SUNSET.mid_sky, 0x8C5CA4),
        horizon: toward(SUNSET.horizon, 0xFF9C78),
        key: toward(SUNSET.key, 0xFFA070),
        key_strength: SUNSET.key_strength - 0.3 * share,
        toward_key: SUNSET.toward_key - Vec3::Y * 0.06 * share,
        fill_strength: SUNSET.fill_strength + 0.08 * share,
        near_fog: toward(SUNSET.near_fog, 0x5C589C),
        toward_disc: SUNSET.toward_disc + Vec3::new(0.06, 0.2, 0.0) * share,
        ..SUNSET
    }
}

/// The river's lighting. The sun has just cleared the head of the valley, a little to the left.
pub const DAWN: Atmosphere = Atmosphere {
    zenith: Rgb::hex(0x3D5A9E),
    mid_sky: Rgb::hex(0xD99AA5),
    horizon: Rgb::hex(0xFFD9A8),
    key: Rgb::hex(0xFFD2A0),
    key_strength: 1.5,
    toward_key: Vec3::new(-0.62, 0.58, -0.52),
    sky_fill: Rgb::hex(0x8FA3D9),
    ground_fill: Rgb::hex(0x5A5560),
    fill_strength: 0.85,
    near_fog: Rgb::hex(0x5F7FA8),
    fog_distance: 170.0,
    mist: [-1e3, -2e3],
    toward_disc: Vec3::new(-0.24, 0.17, -1.0),
    disc_radius: 0.06,
    is_day: false,
    ground: Rgb::hex(0x70A08C),
    cloud_cover: 0.4,
    cloud_shadow: 0.0,
    water: RIVER,
    grade: Grade { lift: Rgb::hex(0x020A16), gain: Rgb::hex(0xFFFCF6), shafts: 0.4, ..POSTER },
};

/// The river's lighting from under water, whose colour is both the sky and the fog.
pub const UNDERWATER: Atmosphere = Atmosphere {
    zenith: Rgb::hex(0x7CDCC4),
    mid_sky: Rgb::hex(0x38A49C),
    horizon: Rgb::hex(0x1E8088),
    key: Rgb::hex(0xF0FFD8),
    key_strength: 0.8,
    sky_fill: Rgb::hex(0x84C8C8),
    ground_fill: Rgb::hex(0x306C78),
    near_fog: Rgb::hex(0x125A70),
    fog_distance: 21.0,
    grade: POSTER,
    ..DAWN
};

/// The highlands' lighting. The sun is high on the hero's right, and cloud fills the chasms.
pub const NOON: Atmosphere = Atmosphere {
    zenith: Rgb::hex(0x1F6FD0),
    mid_sky: Rgb::hex(0x7DBDF0),
    horizon: Rgb::hex(0xE2F1F7),
    key: Rgb::hex(0xFFF0D6),
    key_strength: 1.12,
    toward_key: Vec3::new(0.76, 0.62, 0.14),
    sky_fill: Rgb::hex(0x90A0F8),
    ground_fill: Rgb::hex(0xA88890),
    fill_strength: 0.5,
    near_fog: Rgb::hex(0xA5C8EA),
    fog_distance: 640.0,
    mist: [20.0, -8.0],
    toward_disc: Vec3::new(0.76, 0.62, 0.14),
    disc_radius: 0.04,
    is_day: true,
    ground: Rgb::hex(0xD8A070),
    cloud_cover: 0.42,
    cloud_shadow: 0.5,
    water: [Rgb::hex(0x48D0C8), Rgb::hex(0x1478A8)],
    grade: Grade { lift: Rgb::hex(0x08061A), ..POSTER },
};

/// The tower's lighting. The moon is low behind it, so that it shows through the windows.
pub const NIGHT: Atmosphere = Atmosphere {
    zenith: Rgb::hex(0x0A0E2A),
    mid_sky: Rgb::hex(0x1C2557),
    horizon: Rgb::hex(0x46508F),
    key: Rgb::hex(0xA9C4FF),
    key_strength: 0.35,
    toward_key: Vec3::new(-0.4, 0.5, 0.75),
    sky_fill: Rgb::hex(0x5560A8),
    ground_fill: Rgb::hex(0x2E2848),
    fill_strength: 0.8,
    near_fog: Rgb::hex(0x1C2557),
    fog_distance: 900.0,
    mist: [-1e3, -2e3],
    toward_disc: Vec3::new(0.3, 0.03, -1.0),
    disc_radius: 0.035,
    is_day: false,
    ground: Rgb::hex(0x605080),
    cloud_cover: 0.36,
    cloud_shadow: 0.0,
    water: [Rgb::hex(0x1C9CA8), Rgb::hex(0x0C3468)],
    grade: Grade { lift: Rgb::hex(0x040410), contrast: 0.2, bloom: 1.7, shafts: 0.5, ..POSTER },
};

/// The light in the tower's cutaway: a violet dusk, with a little of the moon's from over the viewer's left shoulder.
pub const INDOORS: Atmosphere = Atmosphere {
    key: Rgb::hex(0xA8B0FF),
    key_strength: 0.2,
    toward_key: Vec3::new(-0.5, 0.36, 0.78),
    sky_fill: Rgb::hex(0x585088),
    ground_fill: Rgb::hex(0x3C3458),
    fill_strength: 0.62,
    ..NIGHT
};
