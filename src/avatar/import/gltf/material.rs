//! Reads the base colour of glTF and VRM materials.

use super::buffers::{Buffers, is_data};
use super::json::Json;
use crate::avatar::figure::{Figure, Material};
use crate::avatar::import::folder::percent_decoded;
use crate::avatar::import::{Result, assemble, shading, textures};
use glam::{Affine2, DVec2, DVec3, DVec4, Mat2, Vec2, Vec3};
use std::borrow::Cow;
use std::collections::HashMap;

/// The game does not blend, so what would be blended is cut here.
const CUTOFF: f32 = 0.5;

/// A material, and how a mesh's texture coordinates are to be read for it.
#[derive(Clone, Copy)]
pub struct MappedMaterial {
    /// Its place in the figure.
    pub material: usize,
    /// The number of the `TEXCOORD` attribute.
    pub uv_set: usize,
    /// From that attribute to the texture.
    pub uv_transform: Affine2,
    /// Whether its shader ignores normals.
    pub is_unlit: bool,
    /// Whether its shader is one of VRM's, which ignore vertex colours.
    pub is_toon: bool,
}

/// The materials and images that have been read, by their indices in the file.
#[derive(Default)]
pub struct Materials {
    looks: HashMap<Option<usize>, MappedMaterial>,
    images: HashMap<usize, Option<usize>>,
}

impl Materials {
    /// The material at an index that may be absent, added to `figure` on first use.
    pub fn look(&mut self, index: &Json, buffers: &Buffers, figure: &mut Figure) -> Result<MappedMaterial> {
        let root = buffers.root;
        // VRM 0.x writes -1 for none.
        let is_given = index.exists() && index.number() != Some(-1.0);
        let source = if is_given { root["materials"].item(index, "a material")?.1 } else { &Json::Null };
        if let Some(&look) = self.looks.get(&index.whole()) {
            return Ok(look);
        }
        let (metal, gloss) =
            (&source["pbrMetallicRoughness"], &source["extensions"]["KHR_materials_pbrSpecularGlossiness"]);
        let mut map = gloss["diffuseTexture"].or(&metal["baseColorTexture"]);
        let mut color = DVec4::from(gloss["diffuseFactor"].or(&metal["baseColorFactor"]).numbers([1.0; 4])?).as_vec4();
        if let Some(emitted) = emission(source).filter(|emitted| shading::is_emissive_only(color.truncate(), *emitted))
        {
            (map, color) = (source["emissiveTexture"].or(map), emitted.extend(color.w));
        }
        let transform = &map["extensions"]["KHR_texture_transform"];
        let mut look = MappedMaterial {
            material: figure.materials.len(),
            uv_set: transform["texCoord"].or(&map["texCoord"]).whole().unwrap_or(0),
            uv_transform: uv_transform(transform)?,
            is_unlit: source["extensions"]["KHR_materials_unlit"].exists(),
            is_toon: source["extensions"]["VRMC_materials_mtoon"].exists(),
        };
        let mut material = Material {
            name: assemble::name(source["name"].text()),
            color,
            cutoff: match source["alphaMode"].text() {
                "MASK" => source["alphaCutoff"].number().map_or(CUTOFF, |cutoff| cutoff as f32),
                "BLEND" => CUTOFF,
                _ => 0.0,
            },
            two_sided: source["doubleSided"].is_true(),
            ..Material::default()
        };
        let mut texture = &map["index"];
        if let Ok((_, toon)) = root["extensions"]["VRM"]["materialProperties"].item(index, "a material")
            && toon["shader"].text().starts_with("VRM/")
        {
            apply_toon(toon, &mut material, &mut look)?;
            texture = toon["textureProperties"]["_MainTex"].or(texture);
            let emitted = toon["vectorProperties"]["_EmissionColor"].numbers([0.0; 4]).unwrap_or_default();
            let emitted = DVec4::from(emitted).truncate().as_vec3().min(Vec3::ONE);
            if shading::is_emissive_only(material.color.truncate(), emitted) {
                material.color = emitted.extend(material.color.w);
                texture = toon["textureProperties"]["_EmissionMap"].or(texture);
            }
        }
        if texture.exists() && texture.number() != Some(-1.0) {
            material.texture = self.texture(texture, buffers, figure)?;
        }
        figure.materials.push(material);
        self.looks.insert(index.whole(), look);
        Ok(look)
    }

    fn texture(&mut self, index: &Json, buffers: &Buffers, figure: &mut Figure) -> Result<Option<usize>> {
        let image = buffers.root["textures"].item(index, "a texture").and_then(|(_, texture)| {
            let extension = |name: &str| &texture["extensions"][name]["source"];
            let source = extension("EXT_texture_webp").or(&texture["source"]);
            buffers.root["images"]
                .item(source.or(extension("KHR_texture_basisu")).or(extension("EXT_texture_avif")), "an image")
        });
        let Ok((index, image)) = image else {
            return textures::add(figure, &format!("#{}", index.whole().unwrap_or(0)), None, buffers.budget);
        };
        if let Some(&known) = self.images.get(&index) {
            return Ok(known);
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
        Ok(texture)
    }
}

/// The light that a material gives off, dimmed to no more than white.
fn emission(source: &Json) -> Option<Vec3> {
    let strength = source["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"].number().unwrap_or(1.0);
    let emitted = (DVec3::from(source["emissiveFactor"].numbers([0.0; 3]).ok()?) * strength).as_vec3();
    Some(emitted / emitted.max_element().max(1.0)).filter(|emitted| emitted.is_finite())
}

fn uv_transform(source: &Json) -> Result<Affine2> {
    let pair = |name: &str, default| source[name].numbers([default; 2]).map(|pair| DVec2::from(pair).as_vec2());
    let (sin, cos) = libm::sincosf(source["rotation"].number().unwrap_or(0.0) as f32);
    let turn = Mat2::from_cols_array(&[cos, -sin, sin, cos]);
    Ok(Affine2::from_mat2_translation(turn * Mat2::from_diagonal(pair("scale", 1.0)?), pair("offset", 0.0)?))
}

/// Applies VRM 0.x's Unity shader settings, which the glTF material only approximates.
fn apply_toon(toon: &Json, material: &mut Material, look: &mut MappedMaterial) -> Result<()> {
    let (floats, vectors) = (&toon["floatProperties"], &toon["vectorProperties"]);
    if vectors["_Color"].exists() {
        let color = DVec4::from(vectors["_Color"].numbers([1.0; 4])?).as_vec4();
        material.color = assemble::linear(color.truncate()).extend(color.w);
    }
    if vectors["_MainTex"].exists() {
        // Unity's v runs upward.
        let [x, y, width, height] = vectors["_MainTex"].numbers([0.0; 4])?.map(|value| value as f32);
        let scale = Mat2::from_diagonal(Vec2::new(width, height));
        look.uv_transform = Affine2::from_mat2_translation(scale, Vec2::new(x, 1.0 - y - height));
    }
    let shader = toon["shader"].text();
    (look.is_toon, look.is_unlit) = (true, look.is_unlit || shader.starts_with("VRM/Unlit"));
    material.cutoff = match (shader, floats["_BlendMode"].whole()) {
        ("VRM/UnlitCutout", _) | ("VRM/MToon", Some(1)) => floats["_Cutoff"].number().map_or(CUTOFF, |at| at as f32),
        ("VRM/MToon", Some(0)) => 0.0,
        ("VRM/MToon", Some(_)) => CUTOFF,
        _ if shader.starts_with("VRM/UnlitTransparent") => CUTOFF,
        _ => material.cutoff,
    };
    if let Some(culling) = floats["_CullMode"].whole() {
        // 0 culls nothing and 1 the front.
        material.two_sided = culling < 2;
    }
    Ok(())
}
