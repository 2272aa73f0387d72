//! How a district changes the picture: its own evening, a hall's lamps, the library's dark, the aqueduct's slope, and
//! the Tinderbox's smoke and wreckage.

use super::models::Kit;
use crate::frame::{Atmosphere, Frame, Material, Prop, Rgb, Sprite, SpriteKind};
use crate::math::{Bounds, ease_toward, progress, scatter};
use crate::stages::rooftops::art::STREET;
use crate::stages::rooftops::art::interiors::{AISLE, EAVES};
use crate::stages::rooftops::sim::Rooftops;
use crate::stages::rooftops::sim::level::{District, THRESHOLD};
use crate::stages::rooftops::sim::tuning::{LANE_WIDTH, ROW_LENGTH};
use crate::view::Assets;
use glam::{FloatExt, IVec2, Mat4, Quat, Vec3, vec3};

/// The slope that the aqueduct seems to have.
const DOWNHILL: f32 = 0.13;
const SMOKE: Rgb = Rgb::hex(0xC8A898);
const BLAZE: Rgb = Rgb::hex(0xFF7030);

/// The colours that a district's sky and light lean toward: the middle of the sky, the horizon, the sun and the haze.
const EVENINGS: [(District, [u32; 4]); 4] = [
    (District::Market, [0xF0B860, 0xFFF0A8, 0xFFE0A0, 0xC09878]),
    (District::Ridgeway, [0x6890E0, 0xF8D8D0, 0xFFE8D8, 0x7890C8]),
    (District::Ramparts, [0x68285C, 0xFF7848, 0xFF9868, 0x584078]),
    (District::Aqueduct, [0x00B0C8, 0xE0F8B0, 0xF8F0C0, 0x3090A8]),
];
/// How far they lean, which leaves the hour and the weather their say.
const LEAN: f32 = 0.65;

/// How far each change has come in, from 0 to 1.
#[derive(Default)]
pub struct Mood {
    pub indoors: f32,
    evenings: [f32; EVENINGS.len()],
    dark: f32,
    burning: f32,
    /// Metres that the world seems to fall for each metre ahead.
    pub downhill: f32,
    /// How close behind the collapse is.
    pub peril: f32,
}

impl Mood {
    pub fn update(&mut self, run: &Rooftops, seconds: f32) {
        let (visit, collapse) = (run.track().layout().visit(run.row()), run.collapse());
        let ease = |value: &mut f32, target: f32, rate| *value = ease_toward(*value, target, rate, seconds);
        ease(&mut self.indoors, visit.is_indoors().into(), 5.0);
        for (share, (district, _)) in self.evenings.iter_mut().zip(EVENINGS) {
            ease(share, (visit.district == district).into(), 0.7);
        }
        ease(&mut self.dark, (visit.within() == Some(District::Library) && visit.ahead > 2).into(), 3.0);
        ease(&mut self.burning, (visit.district == District::Tinderbox).into(), 1.2);
        ease(&mut self.downhill, DOWNHILL * f32::from(visit.within() == Some(District::Aqueduct)), 1.5);
        ease(&mut self.peril, collapse.map_or(0.0, |it| 1.0 - 0.4 * it.lead.max(0.0)), 3.0);
    }

    #[inline(never)]
    pub fn show(&self, run: &Rooftops, assets: &Assets, frame: &mut Frame) {
        let mut air = frame.atmosphere;
        for (share, (_, colors)) in self.evenings.into_iter().zip(EVENINGS) {
            let parts = [&mut air.mid_sky, &mut air.horizon, &mut air.key, &mut air.near_fog];
            parts.into_iter().zip(colors).for_each(|(part, color)| *part = part.mix(Rgb::hex(color), LEAN * share));
        }
        let toward = |from: Rgb, hall, dark, fire| {
            from.mix(Rgb::hex(hall), self.indoors)
                .mix(Rgb::hex(dark), self.dark)
                .mix(Rgb::hex(fire), 0.8 * self.burning)
        };
        let sky =
            |from: Rgb, fire| from.mix(Rgb::hex(0x141230), 0.92 * self.dark).mix(Rgb::hex(fire), 0.7 * self.burning);
        frame.atmosphere = Atmosphere {
            zenith: sky(air.zenith, 0x181830),
            mid_sky: sky(air.mid_sky, 0x443858),
            horizon: sky(air.horizon, 0xF0B060),
            key_strength: air.key_strength * (1.0 - 0.8 * self.indoors),
            sky_fill: toward(air.sky_fill, 0xD8B8B0, 0x6870B8, 0x7880B0),
            near_fog: toward(air.near_fog, 0x785868, 0x100E28, 0x484058),
            fog_distance: air.fog_distance.lerp(1.1 * run.track().timings().tell(run.row()), self.dark),
            ..air
        };
        frame.atmosphere.grade.shafts *= 1.0 - self.indoors;
        frame.weather.shelter = shelter(run);
        if self.peril > 0.01 {
            self.show_smoke(frame);
            self.show_wreckage(assets, frame);
        }
    }

    /// Rafters and tiles that are flung past from behind, over the runner's head and down on both sides.
    fn show_wreckage(&self, assets: &Assets, frame: &mut Frame) {
        let place = |i: i32| {
            let luck = |what| scatter(IVec2::new(i, 10 + what));
            let (age, side) = ((0.5 * frame.time + luck(0)).fract(), if i % 2 == 0 { -1.0 } else { 1.0 });
            let arc = vec3(
                side * (2.0 + (7.0 + 6.0 * luck(1)) * age),
                3.0 + (20.0 - 32.0 * age) * age,
                2.0 - (16.0 + 20.0 * luck(2)) * age,
            );
            let turn = Quat::from_scaled_axis(vec3(luck(3) - 0.5, luck(4) - 0.5, side * 0.4) * 16.0 * age);
            Mat4::from_scale_rotation_translation(
                Vec3::splat(self.peril * (0.6 + luck(5))),
                turn,
                frame.camera.eye + arc,
            )
        };
        let wreckage = Prop::new(&assets.get::<Kit>().wreckage, Material::Solid, (0..14).map(place));
        frame.props.push(wreckage.shadowless());
    }

    /// Dust and sparks that roll up from behind on both sides, and further the closer the collapse is.
    fn show_smoke(&self, frame: &mut Frame) {
        for i in 0..36 {
            let luck = |what| scatter(IVec2::new(i, what));
            let (age, side) = ((0.6 * frame.time + luck(0)).fract(), if i % 2 == 0 { -1.0 } else { 1.0 });
            let ahead = 5.0 + 30.0 * self.peril * age;
            let at = frame.camera.eye + vec3(side * (5.5 + 5.0 * luck(1)), 7.0 * luck(2) * age - 2.5, -ahead);
            let strength = self.peril * progress(0.0, 0.15, age) * (1.0 - age);
            frame.sprites.push(match i % 3 {
                0 => Sprite {
                    kind: SpriteKind::Halo,
                    at: at + vec3(-3.0 * side, 4.0, 0.0),
                    radius: 0.14,
                    color: BLAZE,
                    strength: 1.0 - age,
                },
                _ => Sprite {
                    kind: SpriteKind::Billow,
                    at,
                    radius: 1.2 + 2.0 * age,
                    color: SMOKE.mix(BLAZE, 0.25 * luck(3)),
                    strength,
                },
            });
        }
    }
}

/// The hall that the runner is in or coming to, which no rain falls in.
fn shelter(run: &Rooftops) -> Option<Bounds> {
    let (track, layout) = (run.track(), run.track().layout());
    let (row, visit) = (run.row()..run.row() + 12).map(|row| (row, layout.visit(row))).find(|it| it.1.is_indoors())?;
    let half = Vec3::X * (layout.lanes() as f32 * LANE_WIDTH / 2.0 + AISLE + 0.1);
    let entrance = track.row_start(row - visit.behind + THRESHOLD + 1);
    let exit = track.row_start(row) - Vec3::Z * visit.ahead as f32 * ROW_LENGTH;
    Some(Bounds::between(entrance.with_y(STREET) - half, exit.with_y(EAVES + 5.0) + half))
}
