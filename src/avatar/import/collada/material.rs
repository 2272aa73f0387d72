//! Reads the diffuse colour and texture of Collada materials.

use super::xml::{Document, Element};
use crate::avatar::figure::{Figure, Material};
use crate::avatar::import::folder::{Folder, percent_decoded};
use crate::avatar::import::{Result, assemble, textures};
use crate::frame::look::Lighting;
use glam::Vec3;
use std::collections::HashMap;

/// The materials and images that have been read, by their elements.
pub struct Materials<'s> {
    folder: &'s Folder<'s>,
    /// Blender writes linear colours, where others write sRGB.
    is_from_blender: bool,
    materials: HashMap<usize, usize>,
    images: HashMap<usize, Option<usize>>,
}

impl<'s> Materials<'s> {
    pub fn new(document: &Document, folder: &'s Folder) -> Self {
        let tool = document.root().child("asset").child("contributor").child("authoring_tool").text();
        Self { folder, is_from_blender: tool.starts_with("Blender"), materials: HashMap::new(), images: HashMap::new() }
    }

    /// The material that an `instance` of a mesh gives a `symbol`, added to `figure` on first use.
    pub fn bound(&mut self, instance: Element, symbol: &str, figure: &mut Figure) -> Result<usize> {
        let table = instance.child("bind_material").child("technique_common");
        let source =
            table.child_with("instance_material", "symbol", symbol).follow("target").or(instance.document.find(symbol));
        if let Some(&known) = self.materials.get(&source.index) {
            return Ok(known);
        }
        let profile = source.child("instance_effect").follow("url").child("profile_COMMON");
        let technique = profile.child("technique");
        let shader = ["phong", "blinn", "lambert"]
            .into_iter()
            .fold(technique.child("constant"), |it, name| it.or(technique.child(name)));
        let diffuse = shader.child("diffuse").or(shader.child("emission"));
        let mut material = Material { name: assemble::name(source.get("name")), ..Material::default() };
        if shader.name() == "constant" {
            material.look.lighting = Lighting::Unlit;
        }
        if let [red, green, blue, ..] = diffuse.child("color").numbers()?[..] {
            let color = Vec3::new(red, green, blue);
            material.color = if self.is_from_blender { color } else { assemble::linear(color) }.extend(1.0);
        }
        if diffuse.child("texture").exists() {
            material.texture = self.texture(image(profile, diffuse.child("texture").get("texture")), figure)?;
            // Hair and lashes: cards that are cut out, and seen from both sides.
            let is_cut = shader.child("transparent").child("texture").exists();
            (material.cutoff, material.two_sided, material.may_have_holes) = (0.5 * f32::from(is_cut), is_cut, !is_cut);
        }
        self.materials.insert(source.index, figure.materials.len());
        figure.materials.push(material);
        Ok(figure.materials.len() - 1)
    }

    fn texture(&mut self, image: Element, figure: &mut Figure) -> Result<Option<usize>> {
        if let Some(&known) = self.images.get(&image.index) {
            return Ok(known);
        }
        let path = path(image);
        let texture =
            textures::add(figure, &path, self.folder.image(&path, self.folder.find(&path)), &image.document.budget)?;
        self.images.insert(image.index, texture);
        Ok(texture)
    }
}

/// The image behind a `name`: by way of a sampler and a surface in 1.4, a sampler in 1.5, or as Autodesk has it, none.
fn image<'d>(profile: Element<'d>, name: &str) -> Element<'d> {
    let parameter = |sid: &str| profile.child_with("newparam", "sid", sid);
    let sampler = parameter(name).child("sampler2D");
    let surface = parameter(sampler.child("source").text()).child("surface");
    let [by_surface, direct] = [surface.child("init_from").text(), name].map(|id| profile.document.find(id));
    by_surface.or(sampler.child("instance_image").follow("url")).or(direct)
}

/// The file that an image names.
pub fn path(image: Element) -> String {
    let source = image.child("init_from");
    percent_decoded(source.child("ref").or(source).text().trim_start_matches("file://"))
}
