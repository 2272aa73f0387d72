//! Reads FBX 7.

mod animation;
mod layer;
mod material;
mod mesh;
mod record;
mod scene;
mod text;
mod transform;

use super::budget::{MAX_JOINTS, MAX_NODES, too_many_joints, too_many_nodes};
use super::clips::Clips;
use super::folder::{Folder, bare};
use super::{Result, assemble, damaged, out_of_range, shape_keys};
use crate::avatar::figure::{Figure, Node, Part, Skin};
use crate::files::text::lowercase;
use glam::{DMat4, DVec3, Mat4};
use material::Materials;
use mesh::Mesh;
use scene::{Document, FIGURE, Object};
use std::collections::HashMap;
pub use text::to_binary;
use transform::Transform;

/// The index of the node for each model's id.
type Places = HashMap<u64, usize>;

/// The figure in a binary file.
pub fn read(bytes: &[u8], folder: &Folder) -> Result<Figure> {
    let scene = Document::new(bytes, FIGURE)?;
    let models: Vec<Object> = scene.objects.iter().copied().filter(|object| object.record.name == b"Model").collect();
    if models.len() > MAX_NODES {
        return Err(too_many_nodes());
    }
    let places: Places = models.iter().enumerate().map(|(node, model)| (model.id, node)).collect();
    let (nodes, transforms) = nodes(&scene, &models, &places)?;
    let mut figure = Figure { nodes, ..Figure::default() };
    let mut materials = Materials::new(&scene, folder);
    for (node, &model) in models.iter().enumerate() {
        let Some(geometry) = scene.source(model, "Mesh")? else { continue };
        scene.visit(geometry)?;
        let mut mesh = Mesh::new(geometry.record, transform::geometric(model), &scene.budget)?;
        let joints = read_skin(&scene, geometry, &places, &figure.nodes, node, &mut mesh)?;
        let skin = (!joints.is_empty()).then_some(figure.skins.len());
        if let Err(fault) = apply_shape_keys(&scene, geometry, &mut mesh) {
            figure.warnings.push(assemble::unmorphed(&fault));
        }
        let slots = scene.links(model, "Material")?;
        let parts = mesh.parts(slots.len(), &scene.budget, |slot| {
            materials.look(slots.get(slot).map(|&(material, _)| material), &mut figure)
        })?;
        if skin.is_some() && !parts.is_empty() {
            figure.skins.push(joints);
        }
        figure.parts.extend(parts.into_iter().map(|part| Part { node, skin, ..part }));
    }
    Clips::gather(&mut figure, |clips| animation::read(bytes, &models, &transforms, clips));
    Ok(figure)
}

/// Where the textures that are not embedded may be: the paths in a file are those of its maker's
/// disk, so their bare names are worth a try too.
pub fn references(bytes: &[u8]) -> Result<Vec<String>> {
    let scene = Document::new(bytes, FIGURE)?;
    let embedded = material::embedded(&scene);
    let paths = scene.objects.iter().filter(|object| object.is("Texture")).map(|&texture| material::path(texture));
    let paths = paths.filter(|path| !embedded.contains_key(&lowercase(bare(path))));
    Ok(paths.flat_map(|path| [bare(&path).to_owned(), path]).collect())
}

fn nodes(scene: &Document, models: &[Object], places: &Places) -> Result<(Vec<Node>, Vec<Transform>)> {
    let mut parents = vec![None; models.len()];
    for (parent, &model) in models.iter().enumerate() {
        // A link to a property, such as a camera's target, makes no child.
        for (child, _) in scene.links(model, "Model")?.iter().filter(|(_, property)| property.is_empty()) {
            let Some(&child) = places.get(&child.id) else { continue };
            if parents[child].replace(parent).is_some_and(|other| other != parent) {
                return Err(damaged("a node has two parents, or its nodes form a cycle"));
            }
        }
    }
    let names: Vec<_> = models.iter().map(|model| model.name()).collect();
    let scales: Vec<DVec3> = models.iter().map(|&model| transform::scale(model)).collect();
    let transform =
        |(&model, parent): (_, &Option<usize>)| Transform::of(model, parent.map_or(DVec3::ONE, |it| scales[it]));
    let transforms: Vec<Transform> = models.iter().zip(&parents).map(transform).collect();
    let locals = (0..models.len()).map(|node| (names[node].as_ref(), parents[node], transforms[node].matrix()));
    Ok((assemble::nodes(&locals.collect::<Vec<_>>())?, transforms))
}

/// Moves a mesh by the blend shapes that were on when it was saved, and gives it those that make expressions.
fn apply_shape_keys(scene: &Document, geometry: Object, mesh: &mut Mesh) -> Result<()> {
    let mut keys = Vec::new();
    for (deformer, _) in scene.links(geometry, "BlendShape")? {
        for (channel, _) in scene.links(deformer, "BlendShapeChannel")? {
            scene.visit(channel)?;
            // Take the last shape: any before it are in-betweens.
            let Some(&(shape, _)) = scene.links(channel, "Shape")?.last() else { continue };
            keys.extend((keys.len() < shape_keys::MAX_KEYS).then(|| (channel.name(), shape)));
            let percent = channel.number("DeformPercent").or(channel.record.child("DeformPercent").number(0));
            if let Some(percent) = percent.filter(|percent| *percent != 0.0) {
                scene.visit(shape)?;
                mesh.morph(shape.record, None, percent as f32 / 100.0, &scene.budget)?;
            }
        }
    }
    for (expression, key) in shape_keys::expressions(keys.iter().map(|(name, _)| name.as_ref())) {
        scene.budget.expression(mesh.points())?;
        mesh.morph(keys[key].1.record, Some(expression), 1.0, &scene.budget)?;
    }
    Ok(())
}

/// The joints of the mesh at `node`, which is given its weights. None, if nothing is weighted.
fn read_skin(
    scene: &Document,
    geometry: Object,
    places: &Places,
    nodes: &[Node],
    node: usize,
    mesh: &mut Mesh,
) -> Result<Skin> {
    let mut joints = Skin::new();
    let Some(skin) = scene.source(geometry, "Skin")? else { return Ok(joints) };
    let budget = &scene.budget;
    budget.spend(mesh.points(), size_of::<[(u16, f32); 4]>())?;
    let mut weights = vec![[(0, 0.0); 4]; mesh.points()];
    for (cluster, _) in scene.links(skin, "Cluster")? {
        let Some(&bone) = scene.source(cluster, "Model")?.and_then(|bone| places.get(&bone.id)) else { continue };
        if joints.len() == MAX_JOINTS {
            return Err(too_many_joints());
        }
        scene.visit(cluster)?;
        let array = |name| cluster.record.child(name).array(budget);
        for (point, weight) in array("Indexes")?.iter().zip(array("Weights")?.iter()) {
            let four =
                weights.get_mut(point as usize).filter(|_| point >= 0.0).ok_or_else(|| out_of_range("a vertex"))?;
            assemble::add_influence(four, joints.len() as u16, weight as f32)?;
        }
        // In the file, though not in Autodesk's SDK, `Transform` is from the mesh to the bone.
        let matrix = |name| array(name).map(|array| array.group(0, 16).map(|m| DMat4::from_cols_array(&m).as_mat4()));
        let bind: Mat4 = match matrix("Transform")? {
            Some(bind) => bind,
            None => matrix("TransformLink")?.unwrap_or(nodes[bone].world).inverse() * nodes[node].world,
        };
        joints.push((bone, bind));
    }
    if weights.iter().all(|four| four[0].1 == 0.0) {
        return Ok(Skin::new());
    }
    mesh.weights = weights;
    Ok(joints)
}
