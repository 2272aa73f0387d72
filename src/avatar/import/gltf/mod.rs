//! Reads glTF 2.0, in text or binary, and VRM and VRMA, which are glTF with extensions.

mod about;
mod accessor;
mod animation;
mod buffers;
mod draco;
mod dynamics;
mod face;
mod json;
mod material;
mod meshopt;
mod morph;
mod primitive;
mod toon;

use super::budget::{Budget, MAX_JOINTS, MAX_NODES, too_many_joints, too_many_nodes};
use super::clips::Clips;
use super::folder::{Folder, percent_decoded};
use super::{Result, assemble, cut_short, damaged, little_endian, shading, span};
use crate::avatar::Bone;
use crate::avatar::figure::{Figure, Node, Part, Skin};
use crate::files::text;
use accessor::Accessor;
use buffers::Buffers;
use glam::{DMat4, DQuat, DVec4, Mat4};
use json::Json;
use material::Materials;
use std::borrow::Cow;

/// The figure in a file's default scene.
pub fn read(bytes: &[u8], folder: &Folder) -> Result<Figure> {
    let budget = Budget::default();
    let (text, binary) = chunks(bytes)?;
    let root = Json::parse(&text, json::BUT_FIGURE, &budget)?;
    if root["asset"]["version"].text().starts_with('1') {
        return Err(old_version());
    }
    let buffers = Buffers::new(&root, binary, folder, &budget)?;
    let mut figure = Figure { nodes: nodes(&root)?, ..Figure::default() };
    let mut materials = Materials::default();
    let presets = face::presets(&root);
    let mut skins = vec![None; root["skins"].list().len()];
    for node in shown(&root, &figure.nodes)? {
        let holder = &root["nodes"].list()[node];
        if !holder["mesh"].exists() {
            continue;
        }
        let mut skin = None;
        if holder["skin"].exists() {
            let (index, source) = root["skins"].item(&holder["skin"], "a skin")?;
            if skins[index].is_none() {
                skins[index] = Some(figure.skins.len());
                figure.skins.push(read_skin(source, &buffers)?);
            }
            skin = skins[index];
        }
        let (_, mesh) = root["meshes"].item(&holder["mesh"], "a mesh")?;
        let keys = face::shape_keys(&presets, node, holder, mesh, &budget);
        for source in mesh["primitives"].list() {
            budget.part()?;
            if !primitive::is_surface(source) {
                continue;
            }
            let look = materials.look(&source["material"], &buffers, &mut figure)?;
            let (mut part, used) = primitive::read(source, &look, skin.map(|skin| figure.skins[skin].len()), &buffers)?;
            if look.is_unlit {
                shading::mend_normals(&mut part);
            }
            let weights = holder["weights"].or(&mesh["weights"]);
            let morphed = morph::apply(&mut part, &used, &source["targets"], weights, &buffers);
            let keyed = morph::add_expressions(&mut part, &used, &source["targets"], &keys, &buffers);
            if let Err(fault) = morphed.and(keyed) {
                figure.warnings.push(assemble::unmorphed(&fault));
            }
            if !part.indices.is_empty() {
                figure.parts.push(Part { node, skin: skin.filter(|_| !part.weights.is_empty()), ..part });
            }
        }
    }
    declare(&root, &mut figure);
    face::read(&root, &presets, &materials, &mut figure);
    dynamics::read(&root, &mut figure);
    figure.about = about::read(&root);
    Clips::gather(&mut figure, |clips| animation::read(&text, &buffers, clips));
    Ok(figure)
}

/// The paths of the buffers and images that are outside the file.
pub fn references(bytes: &[u8]) -> Result<Vec<String>> {
    let (text, _) = chunks(bytes)?;
    let root = Json::parse(&text, json::BUT_FIGURE, &Budget::default())?;
    let uris = root["buffers"].list().iter().chain(root["images"].list()).map(|item| item["uri"].text());
    Ok(uris.filter(|uri| !buffers::is_data(uri)).map(percent_decoded).collect())
}

fn old_version() -> String {
    "The file is not glTF 2.0, the only version that can be read. Export it again as glTF 2.0.".to_owned()
}

/// The JSON, and the binary chunk if there is one.
///
/// Bytes that are not UTF-8 are no error here: some exporters write names so, and a player cannot save a `.glb` again.
fn chunks(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<&[u8]>)> {
    if !bytes.starts_with(b"glTF") {
        let json = text::decode_lossy(bytes);
        return if json.trim_end_matches('\0').contains('\0') {
            Err(text::NOT_UTF8.to_owned())
        } else {
            Ok((json, None))
        };
    }
    let word = |at| span(bytes, at, 4).map(|word| little_endian(word) as usize).ok_or_else(cut_short);
    if word(4)? != 2 {
        return Err(old_version());
    }
    let json = span(bytes, 20, word(12)?).ok_or_else(cut_short)?;
    let next = 20 + json.len();
    let binary = match span(bytes, next + 4, 4) {
        Some(b"BIN\0") => Some(span(bytes, next + 8, word(next)?).ok_or_else(cut_short)?),
        _ if word(8)? > bytes.len() => return Err(cut_short()),
        _ => None,
    };
    Ok((text::decode_lossy(json), binary))
}

fn nodes(root: &Json) -> Result<Vec<Node>> {
    let sources = root["nodes"].list();
    if sources.len() > MAX_NODES {
        return Err(too_many_nodes());
    }
    let mut locals: Vec<_> =
        sources.iter().map(|node| Ok((node["name"].text(), None, local(node)?))).collect::<Result<_>>()?;
    for (parent, node) in sources.iter().enumerate() {
        for child in node["children"].list() {
            let (child, _) = root["nodes"].item(child, "a node")?;
            if locals[child].1.replace(parent).is_some_and(|other| other != parent) {
                return Err(damaged("a node has two parents, or its nodes form a cycle"));
            }
        }
    }
    assemble::nodes(&locals)
}

fn local(node: &Json) -> Result<DMat4> {
    if node["matrix"].exists() {
        return Ok(DMat4::from_cols_array(&node["matrix"].numbers([0.0; 16])?));
    }
    let turn = DVec4::from(node["rotation"].numbers([0.0; 4])?);
    let turn = if turn == DVec4::ZERO { DQuat::IDENTITY } else { DQuat::from_vec4(turn / turn.length()) };
    let (scale, place) = (node["scale"].numbers([1.0; 3])?, node["translation"].numbers([0.0; 3])?);
    Ok(DMat4::from_scale_rotation_translation(scale.into(), turn, place.into()))
}

/// The nodes of the default scene; all of them, if the file has no scenes.
fn shown(root: &Json, nodes: &[Node]) -> Result<Vec<usize>> {
    if root["scenes"].list().is_empty() {
        return Ok((0..nodes.len()).collect());
    }
    let (_, scene) = root["scenes"].item(root["scene"].or(&Json::Number(0.0)), "a scene")?;
    let mut listed = vec![false; nodes.len()];
    for node in scene["nodes"].list() {
        listed[root["nodes"].item(node, "a node")?.0] = true;
    }
    let lineage = |node| std::iter::successors(Some(node), |&node: &usize| nodes[node].parent);
    Ok((0..nodes.len()).filter(|&node| lineage(node).any(|above| listed[above])).collect())
}

fn read_skin(source: &Json, buffers: &Buffers) -> Result<Skin> {
    let joints = source["joints"].list();
    if joints.len() > MAX_JOINTS {
        return Err(too_many_joints());
    }
    buffers.budget.spend(joints.len(), size_of::<(usize, Mat4)>())?;
    let binds = &source["inverseBindMatrices"];
    let binds = binds.exists().then(|| Accessor::new(binds, buffers)?.holding(joints.len(), 16)).transpose()?;
    let bind = |place| binds.as_ref().map_or(Mat4::IDENTITY, |binds| Mat4::from_cols_array(&binds.get(place)));
    let joints = joints.iter().enumerate();
    joints.map(|(place, joint)| Ok((buffers.root["nodes"].item(joint, "a joint")?.0, bind(place)))).collect()
}

/// Copies the VRM table of bones, which is an object in 1.0 and a list in 0.x.
fn declare(root: &Json, figure: &mut Figure) {
    let table = |extension: &str| &root["extensions"][extension]["humanoid"]["humanBones"];
    for bone in Bone::ALL {
        let name = bone.name();
        let old = table("VRM").list().iter().find(|entry| entry["bone"].text().eq_ignore_ascii_case(&name));
        let node = &table("VRMC_vrm").or(table("VRMC_vrm_animation"))[&name].or(old.unwrap_or(&Json::Null))["node"];
        match root["nodes"].item(node, "a bone") {
            Ok((node, _)) => figure.declared.push((bone, node)),
            // VRM 0.x writes -1 for a bone that the model lacks.
            Err(_) if !node.exists() || node.number() == Some(-1.0) => {}
            Err(_) => figure.warnings.push(format!("The VRM table gives {name} a node that does not exist.")),
        }
    }
}
