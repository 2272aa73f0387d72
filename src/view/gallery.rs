//! One model on a turntable, through each of its animations.

use super::kit::{Kit, mesh};
use crate::art::city::Landmark;
use crate::art::palette::SUNSET;
use crate::art::{Paint, Pattern, gaits};
use crate::avatar::{Pose, Stance};
use crate::frame::{Actor, Atmosphere, Camera, Frame, Look, Mesh, Prop, Quality, TIME_PERIOD};
use crate::math::{Bounds, smoothstep, wave};
use glam::{Mat4, Vec3, vec3};
use std::rc::Rc;

/// Seconds that each animation plays for.
const TURN: f32 = 2.0;
/// The hero's animations, by the seconds played.
const ANIMATIONS: [fn(f32) -> Stance; 6] = [
    |seconds| gaits::idle(seconds / 3.0),
    |seconds| gaits::run(seconds * 1.6, 6.0),
    |seconds| gaits::leap(wave(seconds / TURN + 0.25)),
    gaits::slide,
    gaits::stumble,
    |_| gaits::fallen(),
];

/// A model on show.
pub struct Gallery {
    kit: Rc<Kit>,
    /// `None` for the hero.
    exhibit: Option<Rc<Mesh>>,
    bounds: Bounds,
    plinth: Rc<Mesh>,
}

impl Gallery {
    /// The model called `name`, or an error that lists the names.
    pub fn new(kit: Rc<Kit>, name: &str) -> Result<Self, String> {
        let fixtures = [
            ("hurdle", &kit.hurdle),
            ("beam", &kit.beam),
            ("blocker", &kit.blocker),
            ("drop", &kit.droplet),
            ("dove", &kit.dove),
        ];
        let name_of = |landmark: Landmark| format!("{landmark:?}").to_lowercase();
        let exhibit = if name == "hero" {
            None
        } else if let Some((_, fixture)) = fixtures.iter().find(|(own, _)| *own == name) {
            Some(Rc::clone(fixture))
        } else if let Some(landmark) = Landmark::ALL.into_iter().find(|landmark| name_of(*landmark) == name) {
            Some(mesh(|b| landmark.build(b, 4.0)))
        } else {
            let names: Vec<_> =
                fixtures.iter().map(|(own, _)| (*own).to_owned()).chain(Landmark::ALL.map(name_of)).collect();
            return Err(format!("gallery must be one of hero, {}", names.join(", ")));
        };
        let points = &exhibit.as_ref().unwrap_or(&kit.hero.mesh).positions;
        let first = Bounds::between(points[0].into(), points[0].into());
        let bounds = points.iter().fold(first, |bounds, point| bounds.including((*point).into()));
        let plinth = mesh(|b| {
            let stone = Paint::hex(0xDCCDBA).with(Pattern::Flags);
            b.lathe(Vec3::ZERO, 16, &[[0.9, -9.0], [0.9, -0.12], [1.0, -0.08], [1.0, 0.0], [0.0, 0.0]], stone);
        });
        Ok(Self { kit, exhibit, bounds, plinth })
    }

    /// The picture after `seconds` on show.
    pub fn frame(&self, seconds: f32, quality: Quality) -> Frame {
        let size = self.bounds.size().max_element();
        let middle = Vec3::Y * self.bounds.size().y / 2.0;
        let camera = Camera::facing(middle + vec3(0.0, 0.12, 2.0) * size, middle, 36.0);
        let atmosphere = Atmosphere { fog_distance: 40.0 * size, mist: [-1e3, -2e3], ..SUNSET };
        let mut frame = Frame::new(camera, atmosphere, self.kit.patterns.clone(), quality);
        frame.time = seconds % TIME_PERIOD;
        frame.shadowed = Bounds::around(middle, Vec3::splat((3.0 * size).max(40.0)));
        frame.props.push(Prop::new(&self.plinth, Look::Solid, [Mat4::from_scale(Vec3::splat(0.75 * size))]));

        let turntable = Mat4::from_rotation_y(0.5 * seconds - 0.4);
        if let Some(exhibit) = &self.exhibit {
            let place = turntable * Mat4::from_translation(-self.bounds.center().with_y(self.bounds.min.y));
            frame.props.push(Prop::new(exhibit, Look::Solid, [place]));
        } else {
            let hero = &self.kit.hero;
            let facing_us = Mat4::from_rotation_y(std::f32::consts::PI + 1.1 * wave(seconds / 5.0));
            let joints = Pose::new(&hero.skeleton, &stance_at(seconds)).skin(facing_us);
            let (mesh, colors) = (hero.mesh.clone(), hero.colors.clone());
            frame.actors.push(Actor { mesh, joints, colors, mask: None, lamplight: Vec3::ZERO });
        }
        frame
    }
}

fn stance_at(seconds: f32) -> Stance {
    let playing = |later: usize| ANIMATIONS[((seconds / TURN) as usize + later) % ANIMATIONS.len()](seconds);
    playing(0).blend(&playing(1), smoothstep(TURN - 0.2, TURN, seconds % TURN))
}
