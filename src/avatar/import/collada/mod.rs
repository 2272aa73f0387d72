//! Reads Collada 1.4 and 1.5.

mod animation;
mod material;
mod mesh;
mod skin;
mod xml;

use super::budget::{MAX_NODES, too_many_nodes};
use super::clips::Clips;
use super::folder::Folder;
use super::{Result, assemble};
use crate::avatar::figure::{Figure, Part};
use crate::files::text::decode_lossy;
use glam::{DMat4, DVec3, Mat4, Vec3};
use material::Materials;
use xml::{Document, Element};

/// The figure in a file's visual scene.
pub fn read(bytes: &[u8], folder: &Folder) -> Result<Figure> {
    let text = decode_lossy(bytes);
    let document = Document::parse(&text)?;
    let (root, mut materials) = (document.root(), Materials::new(&document, folder));
    let chosen = root.child("scene").child("instance_visual_scene").follow("url");
    let nodes = flattened(chosen.or(root.child("library_visual_scenes").child("visual_scene")))?;
    let name = |node| ["name", "id"].map(|it| Element::get(node, it)).into_iter().find(|it| !it.is_empty());
    let locals = nodes.iter().map(|&(node, parent)| Ok((name(node).unwrap_or_default(), parent, local(node)?)));
    let mut figure = Figure { nodes: assemble::nodes(&locals.collect::<Result<Vec<_>>>()?)?, ..Figure::default() };

    let names = skin::JointNames::new(&nodes);
    for (node, (element, _)) in nodes.iter().enumerate() {
        for instance in element.children().filter(|it| matches!(it.name(), "instance_geometry" | "instance_controller"))
        {
            let (target, skin) = (instance.follow("url"), instance.follow("url").child("skin"));
            let (joints, weights) = skin::read(skin, instance, &names, &figure)?;
            // A skin may be over a morph, whose targets are not read.
            let base = skin.follow("source").or(target);
            let source = base.child("morph").follow("source").or(base).child("mesh");
            let parts = mesh::parts(source, &weights, &mut |symbol| materials.bound(instance, symbol, &mut figure))?;
            let skin = (!weights.is_empty() && !parts.is_empty()).then_some(figure.skins.len());
            figure.skins.extend(skin.map(|_| joints));
            figure.parts.extend(parts.into_iter().map(|part| Part { node, skin, ..part }));
        }
    }
    document.check_steps()?;
    Clips::gather(&mut figure, |clips| animation::read(root, &nodes, clips));
    Ok(figure)
}

/// The paths of its images.
pub fn references(bytes: &[u8]) -> Result<Vec<String>> {
    let text = decode_lossy(bytes);
    let document = Document::parse(&text)?;
    Ok(document.root().all("library_images").flat_map(|library| library.all("image")).map(material::path).collect())
}

/// The nodes of a scene, each with the place of its parent among them.
fn flattened(scene: Element) -> Result<Vec<(Element, Option<usize>)>> {
    let mut nodes: Vec<_> = scene.all("node").map(|node| (node, None)).collect();
    for parent in 0.. {
        if nodes.len() > MAX_NODES {
            return Err(too_many_nodes());
        }
        let Some(&(node, _)) = nodes.get(parent) else { break };
        let instances = node.all("instance_node").map(|instance| instance.follow("url")).filter(|it| it.exists());
        nodes.extend(node.all("node").chain(instances).map(|child| (child, Some(parent))));
    }
    Ok(nodes)
}

fn local(node: Element) -> Result<DMat4> {
    let mut local = DMat4::IDENTITY;
    for step in node.children().filter(|step| matches!(step.name(), "matrix" | "translate" | "rotate" | "scale")) {
        let values = step.numbers()?;
        let vector = || Vec3::from_slice(&values).as_dvec3();
        local *= match (step.name(), values.len()) {
            ("translate", 3) => DMat4::from_translation(vector()),
            ("scale", 3) => DMat4::from_scale(vector()),
            ("rotate", 4) => DMat4::from_axis_angle(vector().normalize_or(DVec3::X), values[3].to_radians().into()),
            _ => matrix(&values).as_dmat4(),
        };
    }
    Ok(local)
}

/// Collada writes a row at a time. With too few values it is the identity.
fn matrix(values: &[f32]) -> Mat4 {
    values.first_chunk().map_or(Mat4::IDENTITY, |values| Mat4::from_cols_array(values).transpose())
}

/// The source that an element's input of a `semantic` refers to.
fn input<'d>(holder: Element<'d>, semantic: &str) -> Element<'d> {
    holder.child_with("input", "semantic", semantic).follow("source")
}

/// An input's place in each group of indices.
fn offset(input: Element) -> usize {
    input.get("offset").parse::<u8>().map_or(0, usize::from)
}

/// How many indices there are in each of an element's groups.
fn group_size(holder: Element) -> usize {
    holder.all("input").map(offset).max().unwrap_or(0) + 1
}
