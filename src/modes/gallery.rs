//! One creature or piece of the scenery on a turntable. Heroes are shown in the wardrobe.

use crate::art::heroes::HEROES;
use crate::art::{Paint, Pattern};
use crate::frame::{Actor, Atmosphere, Camera, Frame, Material, Mesh, Prop, Quality, SkinnedMesh, TIME_PERIOD};
use crate::math::{Bounds, Seed};
use crate::view::assets::{Assets, mesh, model};
use crate::view::lamps;
use crate::view::showcase::Showcase;
use glam::{Mat4, Vec3, vec3};
use std::rc::Rc;

enum Model {
    Rigid(crate::art::Model),
    /// A skinned mesh, and the function that gives its joints at a time in seconds.
    Skinned(SkinnedMesh, fn(f32) -> Vec<Mat4>),
}

/// A model on show.
pub struct Gallery {
    assets: Rc<Assets>,
    model: Model,
    /// What is in view. Its floor rests on the plinth.
    bounds: Bounds,
    plinth: Rc<Mesh>,
    atmosphere: Atmosphere,
    backdrop: Vec<Prop>,
}

impl Gallery {
    /// The model called `name`, or an error that lists the names.
    pub fn new<'a>(
        assets: Rc<Assets>,
        showcases: impl Iterator<Item = &'a Showcase> + Clone,
        name: &str,
    ) -> Result<Self, String> {
        let Some(((model, bounds), showcase)) =
            showcases.clone().find_map(|showcase| Some((find(showcase, name)?, showcase)))
        else {
            let names: Vec<_> = HEROES.iter().map(|hero| hero.id).chain(showcases.flat_map(Showcase::names)).collect();
            return Err(format!("gallery must be one of hero, {}", names.join(", ")));
        };
        let (atmosphere, backdrop) = (showcase.atmosphere, (showcase.backdrop)(Seed::from_text("gallery")));
        let plinth = mesh(|b| {
            let stone = Paint::hex(0xDCCDBA).with(Pattern::Flags);
            b.lathe(Vec3::ZERO, 16, &[[0.9, -9.0], [0.9, -0.12], [1.0, -0.08], [1.0, 0.0], [0.0, 0.0]], stone);
        });
        Ok(Self { assets, model, bounds, plinth, atmosphere, backdrop })
    }

    /// Paints it black, so that only its outline shows.
    pub fn shroud(&mut self) {
        let mesh = match &mut self.model {
            Model::Rigid(model) => {
                model.marks = Default::default();
                &mut model.mesh
            }
            Model::Skinned(piece, _) => &mut piece.mesh,
        };
        Rc::make_mut(mesh).colors.fill([0; 4]);
    }

    /// The picture after `seconds` on show.
    pub fn frame(&self, seconds: f32, quality: Quality) -> Frame {
        let seconds = crate::view::on_show(seconds);
        let size = self.bounds.size().max_element();
        let middle = Vec3::Y * self.bounds.size().y / 2.0;
        let camera = Camera::facing(middle + vec3(0.0, 0.12, 2.0) * size, middle, 36.0);
        let atmosphere = Atmosphere { fog_distance: 40.0 * size, mist: [-1e3, -2e3], ..self.atmosphere };
        let mut frame = Frame::new(camera, atmosphere, self.assets.patterns.clone(), quality);
        frame.time = seconds % TIME_PERIOD;
        frame.shadowed = Bounds::around(middle, Vec3::splat((3.0 * size).max(40.0)));
        frame.props.push(Prop::new(&self.plinth, Material::Solid, [Mat4::from_scale(Vec3::splat(0.75 * size))]));

        let turntable = Mat4::from_rotation_y(0.5 * seconds - 0.4);
        let place = turntable * Mat4::from_translation(-self.bounds.center().with_y(self.bounds.min.y));
        match &self.model {
            Model::Rigid(model) => {
                frame.props.push(Prop::new(&model.mesh, Material::Solid, [place]));
                lamps::show(model, place, &|_| 1.0, &mut frame);
            }
            Model::Skinned(piece, pose) => frame.actors.push(Actor {
                pieces: vec![piece.clone()],
                // Creatures face -z, so they start turned toward the eye.
                joints: pose(seconds).into_iter().map(|joint| place * Mat4::from_rotation_y(2.6) * joint).collect(),
                ..Actor::default()
            }),
        }
        frame.props.extend(self.backdrop.iter().cloned());
        frame
    }
}

fn rigid(model: crate::art::Model) -> (Model, Bounds) {
    let bounds = model.mesh.bounds();
    (Model::Rigid(model), bounds)
}

fn find(showcase: &Showcase, name: &str) -> Option<(Model, Bounds)> {
    if let Some(creature) = showcase.creatures.iter().find(|creature| creature.name == name) {
        let [size, height] = creature.room;
        let bounds = Bounds::around(Vec3::Y * (size / 2.0 - height), Vec3::splat(size));
        return Some((Model::Skinned((creature.piece)(), creature.pose), bounds));
    }
    showcase.scenery.iter().find(|(own, _)| *own == name).map(|(_, build)| rigid(model(build)))
}
