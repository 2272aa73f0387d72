//! Reads glTF materials and their textures.

use super::buffers::{Buffers, is_data};
use super::json::Json;
use super::toon;
use crate::avatar::figure::{Figure, Material};
use crate::avatar::import::folder::percent_decoded;
use crate::avatar::import::{Result, assemble, shading, textures};
use crate::frame::look::{Blending, Lighting, Map, MapKind, Sampler, Tint, Wrap};
use glam::{Affine2, DVec2, DVec4, Mat2, Vec3, Vec4};
use std::borrow::Cow;
use std::collections::HashMap;

/// The alpha test's threshold where a file gives none, and the alpha under which what is blended casts no shadow.
pub const CUTOFF: f32 = 0.5;
/// The most light that a material may give off, in whites. More would flood the bloom.
const BRIGHTEST: f32 = 3.0;

/// How a texture is laid on a mesh.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layout {
    /// The number of the `TEXCOORD` attribute.
    pub set: usize,
    /// From that attribute to the texture.
    pub transform: Affine2,
}

/// A material's reference to a texture.
#[derive(Clone, Copy)]
pub struct Reference {
    pub texture: usize,
    pub layout: Layout,
}

/// A material whose textures are still to be read.
pub struct Draft {
    pub material: Material,
    pub base: Option<Reference>,
    pub maps: Vec<(MapKind, Option<Reference>)>,
    /// Whether its shader is one of VRM's, which ignore vertex colours.
    pub is_vrm: bool,
}

/// A material, and how a mesh's attributes are to be read for it.
#[derive(Clone, Copy)]
pub struct MappedMaterial {
    /// Its place in the figure.
    pub material: usize,
    /// That of its base colour.
    pub first: Layout,
    /// That of the first map to have another.
    pub second: Option<Layout>,
    /// Whether its shader ignores normals.
    pub is_unlit: bool,
    /// Whether its shader ignores vertex colours.
    pub is_toon: bool,
}

/// The materials and images that have been read, by their indices in the file.
#[derive(Default)]
pub struct Materials {
    looks: HashMap<Option<usize>, MappedMaterial>,
    images: HashMap<usize, Option<usize>>,
}

impl Materials {
    /// The material at an index, if any mesh uses it.
    pub fn known(&self, index: usize) -> Option<&MappedMaterial> {
        self.looks.get(&Some(index))
    }

    /// The material at an index that may be absent, added to `figure` on first use.
    pub fn look(&mut self, index: &Json, buffers: &Buffers, figure: &mut Figure) -> Result<MappedMaterial> {
        let root = buffers.root;
        // VRM 0.x writes -1 for none.
        let is_given = index.exists() && index.number() != Some(-1.0);
        let source = if is_given { root["materials"].item(index, "a material")?.1 } else { &Json::Null };
        if let Some(&look) = self.looks.get(&index.whole()) {
            return Ok(look);
        }
        let mut draft = Draft::of(source)?;
        toon::read(&source["extensions"]["VRMC_materials_mtoon"], &mut draft);
        toon::read_old(root["extensions"]["VRM"]["materialProperties"].at(index), &mut draft)?;
        draft.settle();

        let Draft { mut material, base, maps, is_vrm } = draft;
        let (first, mut second) = (base.map(|base| base.layout).unwrap_or_default(), None);
        if let Some(base) = base {
            (material.texture, material.sampler) = self.texture(base.texture, buffers, figure)?;
        }
        for (kind, Reference { texture, layout }) in maps.into_iter().filter_map(|(kind, map)| Some((kind, map?))) {
            // There are two sets of coordinates, so a map with a third layout takes the nearer.
            let is_other = layout != first && kind != MapKind::Matcap;
            let is_second = is_other && second.get_or_insert(layout).set == layout.set;
            // A map is not worth refusing the model for.
            match self.texture(texture, buffers, figure) {
                Ok((Some(texture), sampler)) => material.look.maps.push(Map { kind, texture, sampler, is_second }),
                // Without its map, all of the material would glow.
                _ if kind == MapKind::Emission => material.look.tints[Tint::Emission as usize] = Vec4::ZERO,
                _ => {}
            }
        }
        let is_unlit = material.look.lighting == Lighting::Unlit;
        let look = MappedMaterial { material: figure.materials.len(), first, second, is_unlit, is_toon: is_vrm };
        figure.materials.push(material);
        self.looks.insert(index.whole(), look);
        Ok(look)
    }

    fn texture(&mut self, index: usize, buffers: &Buffers, figure: &mut Figure) -> Result<(Option<usize>, Sampler)> {
        let texture = buffers.root["textures"].list().get(index).unwrap_or(&Json::Null);
        let sampler = sampler(buffers.root["samplers"].at(&texture["sampler"]));
        let extension = |name: &str| &texture["extensions"][name]["source"];
        let source = extension("EXT_texture_webp").or(&texture["source"]);
        let source = source.or(extension("KHR_texture_basisu")).or(extension("EXT_texture_avif"));
        let Ok((index, image)) = buffers.root["images"].item(source, "an image") else {
            return Ok((textures::add(figure, &format!("#{index}"), None, buffers.budget)?, sampler));
        };
        if let Some(&known) = self.images.get(&index) {
            return Ok((known, sampler));
        }
        let uri = image["uri"].text();
        let bytes = match uri {
            "" => buffers.view(&image["bufferView"]).ok().map(|(bytes, _)| Cow::from(bytes)),
            _ => buffers.resolve(uri),
        };
        let name = match image["name"].text() {
            _ if !uri.is_empty() && !is_data(uri) => percent_decoded(uri),
            "" => format!("#{index}"),
            name => name.to_owned(),
        };
        let texture = textures::add(figure, &name, buffers.folder.image(&name, bytes.as_deref()), buffers.budget)?;
        self.images.insert(index, texture);
        Ok((texture, sampler))
    }
}

impl Draft {
    /// What plain glTF says of a material.
    fn of(source: &Json) -> Result<Self> {
        let (metal, extensions) = (&source["pbrMetallicRoughness"], &source["extensions"]);
        let gloss = &extensions["KHR_materials_pbrSpecularGlossiness"];
        let base = gloss["diffuseTexture"].or(&metal["baseColorTexture"]);
        let mut material = Material {
            name: assemble::name(source["name"].text()),
            color: DVec4::from(gloss["diffuseFactor"].or(&metal["baseColorFactor"]).numbers([1.0; 4])?).as_vec4(),
            two_sided: source["doubleSided"].is_true(),
            ..Material::default()
        };
        match source["alphaMode"].text() {
            "MASK" => material.cutoff = source["alphaCutoff"].float(CUTOFF),
            "BLEND" => (material.cutoff, material.look.blending) = (CUTOFF, Some(Blending::default())),
            _ => {}
        }
        if extensions["KHR_materials_unlit"].exists() {
            material.look.lighting = Lighting::Unlit;
        }
        let strength = extensions["KHR_materials_emissive_strength"]["emissiveStrength"]
            .or(&extensions["VRMC_materials_hdr_emissiveMultiplier"]["emissiveMultiplier"]);
        material.look.tints[Tint::Emission as usize] =
            source["emissiveFactor"].vector(Vec4::ZERO) * strength.float(1.0);
        material.look.bumpiness = source["normalTexture"]["scale"].float(1.0);
        let maps = [(MapKind::Normal, "normalTexture"), (MapKind::Emission, "emissiveTexture")];
        let maps = maps.map(|(kind, name)| (kind, reference(&source[name]))).into();
        Ok(Self { material, base: reference(base), maps, is_vrm: false })
    }

    /// Drops what would not show, and makes a material that is all emission an unlit one, which dims in the dark.
    fn settle(&mut self) {
        let Material { color, look, cutoff, .. } = &mut self.material;
        let mut emitted = look.tints[Tint::Emission as usize].truncate().max(Vec3::ZERO);
        if shading::is_emissive_only(color.truncate(), emitted) {
            let map = self.maps.iter().find(|(kind, _)| *kind == MapKind::Emission).and_then(|(_, map)| *map);
            (*color, self.base) = ((emitted / emitted.max_element().max(1.0)).extend(color.w), map.or(self.base));
            look.lighting = Lighting::Unlit;
        }
        if look.lighting == Lighting::Unlit {
            emitted = Vec3::ZERO;
            self.maps.retain(|(kind, _)| matches!(kind, MapKind::OutlineWidth | MapKind::ScrollMask));
        }
        look.tints[Tint::Emission as usize] = (emitted / (emitted.max_element() / BRIGHTEST).max(1.0)).extend(0.0);
        self.maps.retain(|(kind, _)| *kind != MapKind::Emission || emitted != Vec3::ZERO);
        if self.base.is_none() && color.w >= 1.0 && look.blending.take().is_some() {
            *cutoff = 0.0;
        }
    }
}

/// The texture that a `textureInfo` names.
pub fn reference(info: &Json) -> Option<Reference> {
    let source = &info["extensions"]["KHR_texture_transform"];
    let pair = |name: &str, default| source[name].numbers([default; 2]).map_or(DVec2::splat(default), DVec2::from);
    let (sin, cos) = libm::sincosf(source["rotation"].float(0.0));
    let shape = Mat2::from_cols_array(&[cos, -sin, sin, cos]) * Mat2::from_diagonal(pair("scale", 1.0).as_vec2());
    let transform = Affine2::from_mat2_translation(shape, pair("offset", 0.0).as_vec2());
    let set = source["texCoord"].or(&info["texCoord"]).whole().unwrap_or(0);
    Some(Reference { texture: info["index"].whole()?, layout: Layout { set, transform } })
}

fn sampler(source: &Json) -> Sampler {
    let wrap = ["wrapS", "wrapT"].map(|axis| match source[axis].whole() {
        Some(33071) => Wrap::Clamp,
        Some(33648) => Wrap::Mirror,
        _ => Wrap::Repeat,
    });
    Sampler { wrap, is_smooth: source["magFilter"].whole().map(|filter| filter != 9728) }
}
