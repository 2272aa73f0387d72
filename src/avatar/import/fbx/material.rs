//! Reads the colours, the diffuse texture and the normal map of FBX materials.

use super::scene::{Document, Object};
use crate::avatar::figure::{Figure, Material};
use crate::avatar::import::folder::{Folder, bare, stem};
use crate::avatar::import::{Result, assemble, shading, textures};
use crate::files::text::lowercase;
use crate::frame::look::{Map, MapKind, Sampler};
use glam::{DVec3, Vec2, Vec3};
use std::collections::HashMap;

/// How the names of the usual base colour properties end: FBX's own, then those of Maya and 3ds Max.
const DIFFUSE: [&[u8]; 5] = [b"DiffuseColor", b"|baseColor", b"|TEX_color_map", b"|base_color_map", b"Diffuse"];
/// The most maps of one material that are looked at.
const MAX_MAPS: usize = 64;
/// The colour that FBX gives a material that states none.
const GREY: DVec3 = DVec3::splat(0.8);
const CUTOFF: f32 = 0.5;

/// A material, and how a mesh's texture coordinates are to be read for it.
#[derive(Clone, Copy)]
pub struct MappedMaterial<'a> {
    /// Its place in the figure.
    pub material: usize,
    /// The name of the layer of coordinates.
    pub uv_set: &'a [u8],
    /// What they are multiplied by.
    pub uv_scale: Vec2,
    /// What is then added.
    pub uv_offset: Vec2,
}

/// The materials and images that have been read.
pub struct Materials<'s, 'a> {
    scene: &'s Document<'a>,
    folder: &'s Folder<'s>,
    embedded: HashMap<String, &'a [u8]>,
    looks: HashMap<Option<u64>, MappedMaterial<'a>>,
    /// The images, keyed by the address of their bytes, as many textures and paths can lead to one image.
    images: HashMap<*const u8, Option<usize>>,
}

impl<'s, 'a> Materials<'s, 'a> {
    /// An empty cache for `scene`.
    pub fn new(scene: &'s Document<'a>, folder: &'s Folder) -> Self {
        Self { scene, folder, embedded: embedded(scene), looks: HashMap::new(), images: HashMap::new() }
    }

    /// A material, or the plain one, added to `figure` on first use.
    pub fn look(&mut self, source: Option<Object<'a>>, figure: &mut Figure) -> Result<MappedMaterial<'a>> {
        let id = source.map(|source| source.id);
        if let Some(&look) = self.looks.get(&id) {
            return Ok(look);
        }
        let mut look = MappedMaterial {
            material: figure.materials.len(),
            uv_set: &[],
            uv_scale: Vec2::ONE,
            uv_offset: Vec2::ZERO,
        };
        let mut material = Material::default();
        if let Some(source) = source {
            let maps = [self.scene.links(source, "Texture")?, self.scene.links(source, "LayeredTexture")?].concat();
            material.name = assemble::name(&source.name());
            let mut color = source.vector("DiffuseColor").or(source.vector("Diffuse")).unwrap_or(GREY).as_vec3();
            let mut diffuse = base_map(&maps);
            if diffuse.is_none() && shading::is_emissive_only(color, Vec3::ONE) {
                diffuse = maps.iter().find(|(_, property)| says(property, "emissi")).map(|&(map, _)| map);
                let strength = source.number("EmissiveFactor").unwrap_or(1.0).min(1.0);
                color = color.max((source.vector("EmissiveColor").unwrap_or_default() * strength).as_vec3());
            }
            if let Some(map) = diffuse {
                // Of a stack of layers, the lowest is the base.
                let texture = self.scene.source(map, "Texture")?.unwrap_or(map);
                self.scene.visit(texture)?;
                material.texture = self.texture(texture, figure)?;
                look.uv_set = texture.text("UVSet");
                look.uv_scale = texture.vector("Scaling").unwrap_or(DVec3::ONE).as_vec3().truncate();
                look.uv_offset = texture.vector("Translation").unwrap_or_default().as_vec3().truncate();
            }
            if let Some(&(map, _)) = maps.iter().find(|(_, property)| *property == b"NormalMap") {
                self.scene.visit(map)?;
                let (kind, sampler) = (MapKind::Normal, Sampler::default());
                // It is not worth refusing the model for.
                let texture = self.texture(map, figure).ok().flatten();
                material.look.maps.extend(texture.map(|texture| Map { kind, texture, sampler, is_second: false }));
            }
            // A texture replaces the colour, which exporters often leave grey or black beneath it.
            if material.texture.is_none() {
                // Use grey for a dark colour whose texture is missing, or the model would be a silhouette.
                let color = if diffuse.is_some() && color.max_element() < 0.2 { GREY.as_vec3() } else { color };
                material.color = if self.scene.is_from_blender { color } else { assemble::linear(color) }.extend(1.0);
            } else if maps.iter().any(|(_, property)| property.starts_with(b"Transparen")) {
                // Hair and lashes: cards that are cut out, and seen from both sides.
                (material.cutoff, material.two_sided) = (CUTOFF, true);
            } else {
                material.may_have_holes = true;
            }
        }
        figure.materials.push(material);
        self.looks.insert(id, look);
        Ok(look)
    }

    fn texture(&mut self, texture: Object<'a>, figure: &mut Figure) -> Result<Option<usize>> {
        let video = self.scene.source(texture, "Video")?;
        video.map(|video| self.scene.visit(video)).transpose()?;
        let path = &path(texture);
        // An image that several textures use is embedded with only one of them.
        let bytes = video.map(content).filter(|bytes| !bytes.is_empty());
        let bytes = bytes.or_else(|| self.embedded.get(&lowercase(bare(path))).copied());
        let bytes = self.folder.image(path, bytes.or_else(|| self.folder.find(path)));
        let key = bytes.map(<[u8]>::as_ptr);
        if let Some(&known) = key.and_then(|key| self.images.get(&key)) {
            return Ok(known);
        }
        let index = textures::add(figure, path, bytes, &self.scene.budget)?;
        self.images.extend(key.map(|key| (key, index)));
        Ok(index)
    }
}

/// The map that holds the base colour. Every shader has a name of its own for that.
fn base_map<'a>(maps: &[(Object<'a>, &[u8])]) -> Option<Object<'a>> {
    let named = |fits: &dyn Fn(&str) -> bool| {
        let last_step = |property: &[u8]| {
            String::from_utf8_lossy(property.rsplit(|&byte| byte == b'|').next().unwrap_or_default()).into_owned()
        };
        maps.iter().take(MAX_MAPS).find(|(_, property)| fits(&last_step(property)))
    };
    let usual = DIFFUSE.iter().find_map(|name| maps.iter().find(|(_, property)| property.ends_with(name)));
    let found = usual.or_else(|| named(&textures::is_color_map)).or_else(|| {
        // Otherwise take a property with an uninformative name, unless its file's name suggests another kind of map.
        named(&|name| !textures::is_other_map(name)).filter(|(map, _)| !textures::is_other_map(stem(&path(*map))))
    });
    found.map(|&(map, _)| map)
}

fn says(property: &[u8], word: &str) -> bool {
    property.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
}

/// The images that are in the file, by bare name in lower case.
pub fn embedded<'a>(scene: &Document<'a>) -> HashMap<String, &'a [u8]> {
    let videos = scene.objects.iter().filter(|&&object| object.is("Video") && !content(object).is_empty());
    videos.map(|&video| (lowercase(bare(&path(video))), content(video))).collect()
}

/// The file that a texture or a video names.
pub fn path(object: Object) -> String {
    let paths = ["RelativeFilename", "FileName", "Filename"].map(|name| object.record.child(name).bytes(0));
    let path = paths.into_iter().find(|path| !path.is_empty());
    path.map_or_else(|| object.name(), String::from_utf8_lossy).into_owned()
}

fn content<'a>(video: Object<'a>) -> &'a [u8] {
    video.record.child("Content").bytes(0)
}
