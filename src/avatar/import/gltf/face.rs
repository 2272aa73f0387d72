//! Reads a face: VRM's expressions and eyes, or else the names of shape keys.

use super::json::Json;
use super::material::Materials;
use crate::avatar::figure::Figure;
use crate::avatar::import::budget::Budget;
use crate::avatar::import::{assemble, shape_keys};
use crate::frame::look::{Change, Expression, Tint};
use glam::{Vec2, Vec4, Vec4Swizzles, vec2};

/// For each expression, the presets of 1.0 and of 0.x that can stand for it, the best first.
#[rustfmt::skip]
const PRESETS: [(Expression, &[&str]); 8] = [
    (Expression::Blink, &["blink"]), (Expression::Wince, &["sad", "sorrow", "surprised"]),
    (Expression::Strain, &["angry"]), (Expression::Smile, &["happy", "joy", "relaxed", "fun"]),
    (Expression::LookLeft, &["lookLeft"]), (Expression::LookRight, &["lookRight"]),
    (Expression::LookUp, &["lookUp"]), (Expression::LookDown, &["lookDown"]),
];
/// The lists of an expression's binds, in both versions.
const BINDS: [&str; 5] = ["morphTargetBinds", "materialColorBinds", "textureTransformBinds", "binds", "materialValues"];
/// The most that are read of one list.
const MAX_BINDS: usize = 64;
/// What 1.0 and 0.x call each tint.
#[rustfmt::skip]
const TINTS: [(Tint, [&str; 2]); 6] = [
    (Tint::Base, ["color", "_Color"]), (Tint::Shade, ["shadeColor", "_ShadeColor"]),
    (Tint::Emission, ["emissionColor", "_EmissionColor"]), (Tint::Matcap, ["matcapColor", "matcapColor"]),
    (Tint::Rim, ["rimColor", "_RimColor"]), (Tint::Outline, ["outlineColor", "_OutlineColor"]),
];

type Presets<'r, 'a> = [(Expression, &'r Json<'a>)];

/// The expressions that a VRM has anything for.
pub fn presets<'r, 'a>(root: &'r Json<'a>) -> Vec<(Expression, &'r Json<'a>)> {
    let (new, old) = (&root["extensions"]["VRMC_vrm"]["expressions"], &root["extensions"]["VRM"]["blendShapeMaster"]);
    let preset = |name: &&str| {
        let old = old["blendShapeGroups"].list().iter().find(|it| it["presetName"].text().eq_ignore_ascii_case(name));
        Some(old.unwrap_or(&new["preset"][name])).filter(|it| BINDS.iter().any(|list| !it[list].list().is_empty()))
    };
    PRESETS.into_iter().filter_map(|(expression, names)| Some((expression, names.iter().find_map(preset)?))).collect()
}

fn binds<'r, 'a>(preset: &'r Json<'a>, list: &str) -> impl Iterator<Item = &'r Json<'a>> + use<'r, 'a> {
    preset[list].list().iter().take(MAX_BINDS)
}

/// The morph targets of the mesh at a `node` that make each expression, with their weights.
pub fn shape_keys(
    presets: &Presets,
    node: usize,
    holder: &Json,
    mesh: &Json,
    budget: &Budget,
) -> Vec<(Expression, usize, f32)> {
    let mut keys = Vec::new();
    for &(expression, preset) in presets {
        let new = binds(preset, "morphTargetBinds").filter(|it| it["node"].whole() == Some(node)).map(|it| (it, 1.0));
        let old = binds(preset, "binds").filter(|it| it["mesh"].whole() == holder["mesh"].whole()).map(|it| (it, 0.01));
        let key =
            |(bind, unit): (&Json, f32)| Some((expression, bind["index"].whole()?, unit * bind["weight"].float(0.0)));
        keys.extend(new.chain(old).filter_map(key));
    }
    let first = mesh["primitives"].list().first().unwrap_or(&Json::Null);
    let names = mesh["extras"]["targetNames"].or(&first["extras"]["targetNames"]).list();
    // A name takes about as long to match as so many vertices to move.
    if budget.expression(100 * names.len().min(shape_keys::MAX_KEYS)).is_ok() {
        let named = shape_keys::expressions(names.iter().map(Json::text)).into_iter();
        let is_open = |(expression, _): &(Expression, usize)| presets.iter().all(|(own, _)| own != expression);
        keys.extend(named.filter(is_open).map(|(expression, key)| (expression, key, 1.0)));
    }
    keys
}

/// Gives a figure its eyes, and what expressions do to its materials.
pub fn read(root: &Json, presets: &Presets, materials: &Materials, figure: &mut Figure) {
    for &(expression, preset) in presets {
        figure.face.binary.extend(preset["isBinary"].is_true().then_some(expression));
        for bind in ["materialColorBinds", "textureTransformBinds", "materialValues"]
            .into_iter()
            .flat_map(|it| binds(preset, it))
        {
            let named =
                || root["materials"].list().iter().position(|it| it["name"].text() == bind["materialName"].text());
            let Some(mapped) = bind["material"].whole().or_else(named).and_then(|it| materials.known(it)) else {
                continue;
            };
            // The material's own transform is already in its meshes, and a bind's replaces it.
            let own = mapped.first.transform;
            let change = change(bind).map(|change| match change {
                Change::Uv(scale, offset) => {
                    let scale = scale / vec2(own.matrix2.x_axis.x, own.matrix2.y_axis.y);
                    if scale.is_finite() { Change::Uv(scale, offset - own.translation * scale) } else { change }
                }
                Change::Tint(..) => change,
            });
            figure.materials[mapped.material].look.changes.extend(change.map(|change| (expression, change)));
        }
    }
    let (new, old) = (&root["extensions"]["VRMC_vrm"], &root["extensions"]["VRM"]);
    for name in ["leftEye", "rightEye"] {
        let listed = old["humanoid"]["humanBones"].list().iter().find(|entry| entry["bone"].text() == name);
        let node = listed.unwrap_or(&new["humanoid"]["humanBones"][name])["node"].whole();
        figure.face.eyes.extend(node.filter(|node| *node < figure.nodes.len()));
    }
    let range = new["lookAt"]["rangeMapHorizontalOuter"]["outputScale"]
        .or(&old["firstPerson"]["lookAtHorizontalOuter"]["yRange"]);
    let is_by_expression =
        new["lookAt"]["type"].text() == "expression" || old["firstPerson"]["lookAtTypeName"].text() == "BlendShape";
    let degrees = if is_by_expression { Some(0.0) } else { range.exists().then(|| range.float(0.0).clamp(0.0, 45.0)) };
    figure.face.eye_range = degrees.map(f32::to_radians);
}

fn change(bind: &Json) -> Option<Change> {
    let (name, value) = (bind["type"].or(&bind["propertyName"]).text(), bind["targetValue"].vector(Vec4::ONE));
    match TINTS.iter().find(|(_, names)| names.contains(&name)) {
        Some(&(tint, [new, _])) if name == new => Some(Change::Tint(tint, value)),
        Some(&(tint, _)) => Some(Change::Tint(tint, assemble::linear(value.truncate()).extend(value.w))),
        // Unity's v runs upward.
        None if name == "_MainTex_ST" => Some(Change::Uv(value.xy(), vec2(value.z, 1.0 - value.w - value.y))),
        None if name.is_empty() => {
            let [scale, offset]: [Vec2; 2] =
                [("scale", 1.0), ("offset", 0.0)].map(|(it, or)| bind[it].vector(Vec4::splat(or)).xy());
            Some(Change::Uv(scale, offset))
        }
        None => None,
    }
}
