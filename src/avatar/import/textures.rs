//! A figure's textures: which are kept, which loose images stand in, and those that are decoded here.

use super::budget::{Budget, LONGEST_SIDE, MAX_PIXELS, MAX_TEXTURES, MAX_TGA_PIXELS};
use super::folder::{Folder, likeness, stem};
use super::tga::Tga;
use super::{File, Result, format, quoted};
use crate::avatar::figure::{Figure, Texture};
use crate::avatar::holes;
use crate::math::sort_by_key;
use glam::Vec3;
use std::rc::Rc;

/// What the warning of a texture that another file could mend has in it.
const LACKING: &str = " left out. Drop ";

/// How words begin that name a base colour map, a map of anything else, and a picture of the model.
const COLOR_WORDS: [&str; 4] = ["diff", "albedo", "base", "col"];
#[rustfmt::skip]
const OTHER_WORDS: [&str; 24] = [
    "normal", "nrm", "bump", "height", "displace", "spec", "gloss", "shininess", "rough", "metal", "reflect", "ambient",
    "occlusion", "emissi", "glow", "transparen", "transmission", "opacity", "alpha", "mask", "subsurface", "sheen",
    "cube", "brdf",
];
const PICTURE_WORDS: [&str; 9] = ["preview", "screen", "thumb", "render", "sample", "icon", "cover", "logo", "license"];
/// The abbreviations that stand for other maps, as in `body_n.png`.
const OTHER_MARKS: [&str; 6] = ["n", "nm", "nor", "norm", "ao", "orm"];

/// Adds a texture if it is there and can be decoded, and a warning if not.
pub fn add(figure: &mut Figure, name: &str, bytes: Option<&[u8]>, budget: &Budget) -> Result<Option<usize>> {
    let name = quoted(name);
    let warning = match bytes {
        Some(_) if figure.textures.len() == MAX_TEXTURES => {
            format!("The texture {name} is past the limit of 1,000 textures, so it is left out.")
        }
        Some(bytes) if format::is_image(bytes) => {
            budget.spend(bytes.len(), 1)?;
            let name = name.trim_matches('"').to_owned();
            figure.textures.push(Texture::Encoded { name, bytes: bytes.to_vec() });
            return Ok(Some(figure.textures.len() - 1));
        }
        Some(_) => format!(
            "The texture {name} is in a format that cannot be read, so it is left out. Drop a PNG of the same name here."
        ),
        None => {
            format!("The texture {name} is missing, so it is left out. Drop it here, or give a part another in Parts.")
        }
    };
    figure.warnings.push(warning);
    Ok(None)
}

/// Whether the name of a file, or of a material's property, says that its map is the base colour.
pub fn is_color_map(name: &str) -> bool {
    says(name, &COLOR_WORDS) && !is_other_map(name)
}

/// Whether it says that its map is anything else.
pub fn is_other_map(name: &str) -> bool {
    says(name, &OTHER_WORDS) || words(name).iter().skip(1).any(|word| OTHER_MARKS.contains(&word.as_str()))
}

fn says(name: &str, beginnings: &[&str]) -> bool {
    words(name).iter().any(|word| beginnings.iter().any(|beginning| word.starts_with(beginning)))
}

/// In lower case, split at whatever is not a letter and before each capital that follows a small one.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut follows_lower) = (String::new(), false);
    for letter in name.chars().take(256) {
        spaced.extend((follows_lower && letter.is_uppercase()).then_some(' '));
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        follows_lower = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Textures an untextured figure with the images that came with it, as packs with a choice of skins need.
pub fn adopt_loose(figure: &mut Figure, folder: &Folder) -> Result<()> {
    if figure.materials.iter().any(|material| material.texture.is_some()) {
        return Ok(());
    }
    // Strip the model's name from each image's, so that "Metal Knight" does not suggest a metalness map.
    let telling = |file: &File| stem(&file.name).replace(folder.model_name(), " x ");
    let mut images: Vec<&File> = folder.images().take(MAX_TEXTURES).collect();
    images.retain(|file| !is_other_map(&telling(file)) && !says(&telling(file), &PICTURE_WORDS));
    let mut ranked: Vec<_> = images.into_iter().map(|file| (!is_color_map(&telling(file)), file)).collect();
    sort_by_key(&mut ranked, |&(rank, file)| (rank, &file.name));
    let images: Vec<&File> = ranked.into_iter().map(|(_, file)| file).collect();
    let keys: Vec<String> = images.iter().map(|file| likeness(&file.name)).collect();

    let mut is_mapped = vec![false; figure.materials.len()];
    let painted = figure.parts.iter().any(|part| part.colors.iter().any(|color| *color != part.colors[0]));
    figure.parts.iter().for_each(|part| is_mapped[part.material] |= part.uvs.iter().any(|uv| *uv != part.uvs[0]));
    // Leave materials that have colours of their own alone, whatever image came with them.
    let first = figure.materials[0].color;
    let is_grey = first.truncate().max_element() - first.truncate().min_element() < 0.02;
    let is_blank = !painted && is_grey && figure.materials.iter().all(|material| material.color == first);
    let for_all = is_blank && (images.len() == 1 || (figure.materials.len() == 1 && !images.is_empty()));

    let (budget, mut added) = (Budget::default(), vec![None; images.len()]);
    for material in (0..is_mapped.len()).filter(|&material| is_mapped[material]) {
        let name = likeness(&figure.materials[material].name);
        let is_like = |key: &String| *key == name || (is_blank && name.len() > 2 && key.contains(&name));
        let named = keys.iter().position(|key| *key == name).or_else(|| keys.iter().position(is_like));
        let named = named.filter(|_| !name.is_empty() && (is_blank || name != likeness(folder.model_name())));
        let Some(image) = named.or(for_all.then_some(0)) else { continue };
        if added[image].is_none() {
            added[image] = add(figure, &images[image].name, Some(&images[image].bytes), &budget)?;
            if figure.materials.len() == 1 && images.len() > 1 {
                let (count, name) = (images.len(), quoted(&images[image].name));
                let advice = "Drop another alone with the model to use it";
                figure.warnings.push(format!("There are {count} images here, and {name} was used. {advice}."));
            }
        }
        let material = &mut figure.materials[material];
        (material.texture, material.color) = (added[image], Vec3::ONE.extend(material.color.w));
        material.may_have_holes = material.cutoff == 0.0;
    }
    if added.iter().any(Option::is_some) {
        forget_missing(figure);
    }
    Ok(())
}

/// Drops the warnings of textures that were left out, once others stand in on every part.
pub fn forget_missing(figure: &mut Figure) {
    if figure.parts.iter().all(|part| figure.materials[part.material].texture.is_some()) {
        figure.warnings.retain(|warning| !warning.contains(LACKING));
    }
}

/// Decodes the textures that the browser cannot.
pub fn decode_tgas(figure: &mut Figure) {
    let side = (MAX_PIXELS / figure.textures.len().max(1)).isqrt().min(LONGEST_SIDE);
    let mut pixels_left = MAX_TGA_PIXELS;
    for texture in 0..figure.textures.len() {
        let Texture::Encoded { name, bytes } = &figure.textures[texture] else { continue };
        let Some(tga) = Tga::new(bytes) else { continue };
        let Some(left) = pixels_left.checked_sub(tga.size[0] * tga.size[1]) else {
            figure.warnings.push(format!(
                "The texture {name} is past the limit of 256 million pixels of TGA. Drop a PNG in its place."
            ));
            continue;
        };
        pixels_left = left;
        // A truncated TGA is left encoded. It then fails in the browser too, which gives the warning.
        if let Some(image) = tga.decode(side) {
            figure.textures[texture] = Texture::Decoded(Rc::new(image));
            holes::cut_out(figure, texture);
        }
    }
}
