//! A frame that uses every program.
//!
//! Metal, Vulkan and Direct3D finish compiling a program only when it is first drawn, for that draw's blending,
//! attributes and target. So this goes through the same code as any other frame.

use crate::frame::{
    Actor, Atmosphere, Base, Camera, CustomShader, Frame, Grade, Image, Lawn, Material, Mesh, Outline, Patch,
    Precipitation, Prop, Quality, Rgb, SkinnedMesh, Sprite, SpriteKind, Through, Vertex,
};
use glam::{Mat4, Quat, Vec3};
use std::rc::Rc;

const MATERIALS: [Material; 7] = [
    Material::Solid,
    Material::Cut,
    Material::Obstacle,
    Material::Water,
    Material::OccluderCutout,
    Material::Translucent,
    Material::Backdrop { haze: 0.0 },
];

/// One triangle in each material and of each grass, and as an actor with each kind of outline.
pub fn frame(patterns: Rc<Image>, shaders: &[&'static CustomShader], quality: Quality) -> Frame {
    let (camera, color) = (Camera { eye: Vec3::Z * 3.0, turn: Quat::IDENTITY, fov: 60.0 }, Rgb::default());
    let grade = Grade { shafts: 1.0, ..Grade::NONE };
    let atmosphere = Atmosphere { toward_key: Vec3::ONE, toward_disc: Vec3::ONE, grade, ..Atmosphere::default() };
    let mut frame = Frame::new(camera, atmosphere, patterns, quality);

    let mut mesh = Mesh::default();
    mesh.add_polygon(Vec3::AXES.map(|position| Vertex { position, ..Vertex::default() }));
    let piece = SkinnedMesh::plain(Mesh { joints: vec![[0; 4]; 3], weights: vec![[0.25; 4]; 3], ..mesh.clone() });
    let mesh = Rc::new(mesh);
    let (grasses, others): (Vec<_>, Vec<_>) = shaders.iter().copied().partition(|shader| shader.base == Base::Grass);
    let patches = vec![Patch { corners: Vec3::AXES.map(|corner| corner.extend(1.0)), color }];
    for shader in grasses.into_iter().map(Some).chain([None]) {
        frame.lawns.push(Lawn::new(patches.clone(), shader));
    }
    for material in MATERIALS.into_iter().chain(others.into_iter().map(Material::Custom)) {
        frame.props.push(Prop::new(&mesh, material, [Mat4::IDENTITY]));
    }
    for through in [Through::Silhouette, Through::ScreenDoor { lowest: 0.0 }] {
        let actor = Actor::placed(&piece, Mat4::IDENTITY, vec![Mat4::IDENTITY], None);
        frame.actors.push(Actor { outline: Some(Outline { color, through }), ..actor });
    }
    frame.sprites.push(Sprite { kind: SpriteKind::Halo, at: Vec3::ZERO, radius: 1.0, color, strength: 1.0 });
    frame.speed_lines = 1.0;
    frame.weather.precipitation = Some(Precipitation { count: 1, ..Precipitation::default() });
    frame
}
