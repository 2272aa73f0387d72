//! One stage's entries in the model gallery.

use crate::art::{Builder, Model};
use crate::frame::{Atmosphere, Material, Prop, SkinnedMesh};
use crate::math::Seed;
use glam::{Mat4, Vec3};

/// A creature on show.
#[derive(Clone, Copy)]
pub struct Creature {
    /// What `?gallery=` calls it.
    pub name: &'static str,
    /// Makes its mesh.
    pub piece: fn() -> SkinnedMesh,
    /// Its joints after some seconds.
    pub pose: fn(f32) -> Vec<Mat4>,
    /// The metres that it needs each way, and the height of its origin above the plinth.
    pub room: [f32; 2],
}

/// A name, and what builds it.
pub type Scenery = (&'static str, fn(&mut Builder));

/// One stage's models in the gallery, and the light and skyline that they are shown in.
pub struct Showcase {
    /// Its light.
    pub atmosphere: Atmosphere,
    /// Makes its skyline.
    pub backdrop: fn(Seed) -> Vec<Prop>,
    /// Its models that move.
    pub creatures: &'static [Creature],
    /// Those that do not.
    pub scenery: &'static [Scenery],
}

impl Showcase {
    /// The names of its models.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.creatures.iter().map(|creature| creature.name).chain(self.scenery.iter().map(|(name, _)| *name))
    }
}

/// A skyline's layers, as seen from a plinth `height` metres up.
pub fn behind(layers: &[(Model, f32)], height: f32) -> Vec<Prop> {
    let place = Mat4::from_translation(Vec3::NEG_Y * height);
    let prop = |(layer, haze): &(Model, f32)| Prop::new(&layer.mesh, Material::Backdrop { haze: *haze }, [place]);
    layers.iter().map(|layer| prop(layer).shadowless()).collect()
}
