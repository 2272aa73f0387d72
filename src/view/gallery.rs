//! One piece of the scenery on a turntable. Heroes are shown in the wardrobe.

use super::kit::{Kit, mesh};
use crate::art::city::Landmark;
use crate::art::heroes::HEROES;
use crate::art::palette::SUNSET;
use crate::art::{Paint, Pattern};
use crate::frame::{Atmosphere, Camera, Frame, Look, Mesh, Prop, Quality, TIME_PERIOD};
use crate::math::Bounds;
use glam::{Mat4, Vec3, vec3};
use std::rc::Rc;

/// A model on show.
pub struct Gallery {
    kit: Rc<Kit>,
    exhibit: Rc<Mesh>,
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
        let exhibit = if let Some((_, fixture)) = fixtures.iter().find(|(own, _)| *own == name) {
            Rc::clone(fixture)
        } else if let Some(landmark) = Landmark::ALL.into_iter().find(|landmark| name_of(*landmark) == name) {
            mesh(|b| landmark.build(b, 4.0))
        } else {
            let names: Vec<_> = HEROES
                .iter()
                .map(|hero| hero.id)
                .chain(fixtures.map(|(own, _)| own))
                .map(str::to_owned)
                .chain(Landmark::ALL.map(name_of))
                .collect();
            return Err(format!("gallery must be one of hero, {}", names.join(", ")));
        };
        let points = &exhibit.positions;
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
        let place = turntable * Mat4::from_translation(-self.bounds.center().with_y(self.bounds.min.y));
        frame.props.push(Prop::new(&self.exhibit, Look::Solid, [place]));
        frame
    }
}
