//! What a player adds to a model after it: clips, and textures for its parts. Each is stored as one more of the
//! model's files, under a name that says what it is for.

use super::budget::Budget;
use super::folder::{Folder, stem};
use super::format::{self, Format};
use super::{File, Result, assemble, quoted, textures};
use crate::avatar::figure::Figure;
use crate::frame::look::{Lighting, Map, MapKind};
use glam::Vec3;

/// How those names begin. No file system allows the asterisk. A part's number and a slash follow the second.
const CLIP: &str = "*clip/";
const TEXTURE: &str = "*part/";
/// The most animation files that are read for one model, and the most bytes of one that was not added as such.
const MAX_MOTIONS: usize = 48;
const LARGEST_MOTION: usize = 10 << 20;

/// Whether a file was added to a model, and is no candidate for the model or its side files.
pub fn is_addition(file: &File) -> bool {
    file.name.starts_with(CLIP) || file.name.starts_with(TEXTURE)
}

/// The name under which a file that was dropped after a model joins that model's, if it is a clip or an image.
/// An image may be for one `part`; otherwise it is a side file that was missing.
pub fn name_for(file: &File, part: Option<usize>) -> Option<String> {
    match part {
        _ if !format::is_image(&file.bytes) => {
            motion(file).map(|_| format!("{CLIP}{}", file.name)).filter(|_| part.is_none())
        }
        Some(part) => Some(format!("{TEXTURE}{part}/image")),
        None => Some(file.name.clone()),
    }
}

/// The skeleton and the clips of a file that has those and no mesh.
fn motion(file: &File) -> Option<Figure> {
    let format = Some(Format::of(&file.bytes)).filter(|format| format.is_model())?;
    let mut figure = super::parse(file, format, &Folder::around(file, &[])).ok()?;
    // Mixamo calls every clip by its own name, and the file by the motion's.
    if let [only] = &mut figure.clips[..] {
        only.name = assemble::name(stem(&file.name));
    }
    let is_sound = figure.nodes.iter().all(|node| node.world.is_finite());
    (is_sound && figure.parts.is_empty() && !figure.clips.is_empty()).then_some(figure)
}

/// Gives a figure the clips that were added among `files`, and those among the `others` of its pack.
/// Returns how many of the others they were.
pub fn add_motions(figure: &mut Figure, files: &[File], others: &[&File]) -> usize {
    let added: Vec<&File> = files.iter().filter(|file| file.name.starts_with(CLIP)).collect();
    if added.len() > MAX_MOTIONS {
        figure.warnings.push("Only the latest 48 clips that were added are read.".to_owned());
    }
    figure.motions.extend(added.into_iter().rev().take(MAX_MOTIONS).filter_map(motion));
    let before = figure.motions.len();
    let small = others.iter().filter(|file| file.bytes.len() <= LARGEST_MOTION);
    figure.motions.extend(small.take(MAX_MOTIONS - before).filter_map(|file| motion(file)));
    figure.motions.len() - before
}

/// Gives each part the texture that was added for it, in a material of its own.
pub fn add_textures(figure: &mut Figure, files: &[File]) -> Result<()> {
    let (groups, budget) = (figure.groups(), Budget::default());
    for file in files {
        let part = file.name.strip_prefix(TEXTURE).and_then(|rest| rest.split('/').next()?.parse::<usize>().ok());
        let Some(part) = part.filter(|part| *part < groups.len()) else { continue };
        let name = format!("for {}", quoted(&figure.nodes[figure.parts[part].node].name).trim_matches('"'));
        let Some(texture) = textures::add(figure, &name, Some(&file.bytes), &budget)? else { continue };
        let mut material = figure.materials[figure.parts[part].material].clone();
        (material.texture, material.color) = (Some(texture), Vec3::ONE.extend(material.color.w));
        material.may_have_holes = material.cutoff == 0.0;
        if material.look.lighting == Lighting::Toon {
            material.look.maps.retain(|map| map.kind != MapKind::Shade);
            material.look.maps.push(Map { kind: MapKind::Shade, texture, sampler: material.sampler, is_second: false });
        }
        for (own, _) in figure.parts.iter_mut().zip(&groups).filter(|(_, group)| **group == groups[part]) {
            own.material = figure.materials.len();
        }
        figure.materials.push(material);
        textures::forget_missing(figure);
    }
    Ok(())
}
