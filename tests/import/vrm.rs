//! What a VRM or a rich glTF has beyond its shape: maps, a face, moving parts, and its maker's name and terms.

use crate::fbx::{MESH, squares};
use crate::gltf::square;
use crate::pack::zip;
use crate::sample::{JPEG, PNG, file, read, sheet};
use crate::write::{Gltf, glb};
use crate::write_fbx::{ints, numbers};
use glam::{Vec2, Vec3, Vec4};
use headwater::avatar::figure::{Figure, Texture};
use headwater::avatar::import::{self, File};
use headwater::frame::look::{Change, Expression, MapKind, Tint, Wrap};
use serde_json::{Value, json};

/// Gives the mesh of a [`sheet`] a shape key for each name, which moves its first vertex by 1, 2, 4 and so on along x.
fn add_shape_keys(gltf: &mut Gltf, names: &[&str]) {
    let key = |i: usize| json!({ "POSITION": gltf.floats("VEC3", [[(1 << i) as f32, 0.0, 0.0]]) });
    let targets: Vec<Value> = (0..names.len()).map(key).collect();
    gltf.json["meshes"][0]["primitives"][0]["targets"] = json!(targets);
    gltf.json["meshes"][0]["extras"] = json!({ "targetNames": names });
}

/// Adds a little of everything that VRM 1.0, or else 0.x, has to a figure whose mesh is on the node `holder`.
pub fn enrich(gltf: &mut Gltf, is_new: bool, holder: usize, chain: [usize; 2]) {
    add_shape_keys(gltf, &["a", "b"]);
    let extensions = &mut gltf.json["extensions"];
    if !is_new {
        let group = json!({ "bones": [chain[0]], "stiffiness": 2, "colliderGroups": [0], "gravityDir": { "y": -1 }, "center": 1 });
        let spheres = json!({ "node": 1, "colliders": [{ "offset": { "x": 0, "y": 0, "z": 1 }, "radius": 0.1 }] });
        let blink = json!({ "presetName": "blink", "binds": [{ "mesh": 0, "index": 1, "weight": 50 }] });
        let toon = json!({ "shader": "VRM/MToon", "floatProperties": { "_BlendMode": 3, "_OutlineWidthMode": 1 }, "textureProperties": { "_BumpMap": 0 } });
        extensions["VRM"] = json!({
            "meta": { "title": "Heron", "author": "Me", "licenseName": "CC_BY_NC", "violentUssageName": "Disallow" },
            "secondaryAnimation": { "boneGroups": [group], "colliderGroups": [spheres] },
            "blendShapeMaster": { "blendShapeGroups": [blink] }, "materialProperties": [toon],
        });
        return;
    }
    extensions["VRMC_vrm"]["meta"] =
        json!({ "name": "Heron", "authors": ["Me", "You"], "avatarPermission": "onlyAuthor" });
    extensions["VRMC_vrm"]["expressions"]["preset"] = json!({
        "blink": { "morphTargetBinds": [{ "node": holder, "index": 1, "weight": 0.5 }], "isBinary": true },
        "angry": { "materialColorBinds": [{ "material": 0, "type": "color", "targetValue": [1, 0, 0, 1] }] },
        "happy": { "textureTransformBinds": [{ "material": 0, "offset": [0.5, 0] }] },
    });
    extensions["VRMC_springBone"] = json!({
        "colliders": [{ "node": 1, "shape": { "capsule": { "offset": [0, 0, -1], "radius": 0.1, "tail": [0, 1, 0] } } }],
        "colliderGroups": [{ "colliders": [0] }],
        "springs": [{ "joints": [{ "node": chain[0], "stiffness": 2 }, { "node": chain[1] }], "colliderGroups": [0], "center": 1 }],
    });
    let constraint = json!({ "constraint": { "aim": { "source": 1, "aimAxis": "NegativeY" } } });
    gltf.json["nodes"][chain[1]]["extensions"] = json!({ "VRMC_node_constraint": constraint });
    let toon = json!({ "shadeMultiplyTexture": { "index": 0, "texCoord": 1 }, "outlineWidthMode": "worldCoordinates" });
    gltf.json["materials"][0]["extensions"] = json!({ "VRMC_materials_mtoon": toon });
}

fn first_offsets(figure: &Figure) -> Vec<(Expression, f32)> {
    figure.parts[0].morphs.iter().map(|(expression, offsets)| (*expression, offsets[0].x)).collect()
}

#[test]
fn either_version_gives_its_springs_its_blink_and_its_maker() {
    for is_new in [true, false] {
        let figure = read(&square(|gltf| enrich(gltf, is_new, 2, [1, 0])));
        let joint = &figure.dynamics.springs[0];
        assert_eq!((joint.node, joint.tail, joint.feel.stiffness, &joint.colliders[..]), (1, Some(0), 2.0, &[0][..]));
        assert_eq!(figure.dynamics.colliders[0].ends[0], Vec3::NEG_Z);
        assert_eq!(first_offsets(&figure), [(Expression::Blink, 1.0)]);
        assert_eq!(figure.about.author, if is_new { "Me, You" } else { "Me" });
        assert_eq!(figure.about.terms[0], if is_new { "Only its author may play as it." } else { "No violent use." });
    }
}

#[test]
fn an_expression_may_change_a_colour_or_slide_a_texture() {
    let figure = read(&square(|gltf| enrich(gltf, true, 2, [1, 0])));
    let red = (Expression::Strain, Change::Tint(Tint::Base, Vec4::new(1.0, 0.0, 0.0, 1.0)));
    assert_eq!(figure.materials[0].look.changes, [red, (Expression::Smile, Change::Uv(Vec2::ONE, Vec2::X * 0.5))]);
    assert_eq!(figure.face.binary, [Expression::Blink]);
}

#[test]
fn shape_keys_make_expressions_by_their_usual_names() {
    let found = |names: &[&str]| first_offsets(&read(&square(|gltf| add_shape_keys(gltf, names))));
    let vroid = ["Fcl_EYE_Close_L", "Fcl_EYE_Close", "Fcl_ALL_Joy", "Fcl_MTH_Close"];
    assert_eq!(found(&vroid), [(Expression::Blink, 2.0), (Expression::Smile, 4.0)]);
    let arkit = ["eyeBlinkLeft", "eyeBlinkRight", "browDownLeft", "jawOpen", "eyeSquintRight"];
    assert_eq!(found(&arkit), [(Expression::Blink, 3.0), (Expression::Wince, 16.0), (Expression::Strain, 4.0)]);
    assert_eq!(found(&["あ", "まばたき"]), [(Expression::Blink, 2.0)]);

    let mut fbx = squares();
    let deformer = fbx.add(["Deformer", "", "BlendShape"], MESH, vec![]);
    let channel = fbx.add(["Deformer", "blendShape1.Smile", "BlendShapeChannel"], deformer, vec![]);
    fbx.add(["Geometry", "", "Shape"], channel, vec![ints("Indexes", &[0]), numbers("Vertices", &[3.0, 0.0, 0.0])]);
    assert_eq!(first_offsets(&read(&fbx.bytes(7700))), [(Expression::Smile, 3.0)]);
}

#[test]
fn a_map_keeps_its_sampler_and_its_own_coordinates_and_a_missing_one_is_named() {
    let figure = read(&square(|gltf| {
        gltf.json["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_1"] =
            json!(gltf.floats("VEC2", [[0.5, 7.0]; 4]));
        gltf.json["samplers"] = json!([{ "wrapS": 33071, "wrapT": 33648, "magFilter": 9728 }]);
        gltf.json["textures"] = json!([{ "source": 0 }, { "source": 0, "sampler": 0 }, { "source": 1 }]);
        gltf.json["images"].as_array_mut().unwrap().push(json!({ "uri": "glow.png" }));
        let material = &mut gltf.json["materials"][0];
        (material["normalTexture"], material["emissiveTexture"]) =
            (json!({ "index": 1, "texCoord": 1 }), json!({ "index": 2 }));
        material["emissiveFactor"] = json!([1, 1, 1]);
    }));
    let (look, part) = (&figure.materials[0].look, &figure.parts[0]);
    let [map] = &look.maps[..] else { panic!("{look:?}") };
    assert_eq!((map.kind, map.is_second, map.sampler.wrap), (MapKind::Normal, true, [Wrap::Clamp, Wrap::Mirror]));
    assert_eq!((map.sampler.is_smooth, part.second_uvs[3], part.uvs[3]), (Some(false), Vec2::new(0.5, 7.0), Vec2::ONE));
    assert!(figure.warnings[0].contains("glow.png") && look.tints[Tint::Emission as usize] == Vec4::ZERO);
}

#[test]
fn a_model_is_named_from_its_metadata_its_archive_or_its_folder_and_never_scene() {
    let (plain, titled) = (glb(&sheet(1)), square(|gltf| enrich(gltf, false, 2, [1, 0])));
    let name = |file: File| import::read(&[file]).unwrap().0;
    assert_eq!(name(file("export.vrm", &titled)), "Heron");
    assert_eq!(name(file("Red Knight.zip", &zip(&[("source/scene.glb", &plain)], true))), "Red Knight");
    assert_eq!(name(file("download (2).zip", &zip(&[("Witch/gltf/scene.glb", &plain)], true))), "Witch");
    assert_eq!([name(file("Scene_01.glb", &plain)), name(file("Ada.glb", &plain))], ["Stranger", "Ada"]);
}

#[test]
fn an_image_that_is_given_to_a_part_replaces_its_texture_and_its_warning() {
    let model = file("a.glb", &square(|gltf| gltf.json["images"][0] = json!({ "uri": "lost.dds" })));
    assert_eq!(import::read(std::slice::from_ref(&model)).unwrap().1.warnings.len(), 1);
    let name = import::name_for(&file("any.jpg", JPEG), Some(0)).unwrap();
    let (_, figure) = import::read(&[model, file(&name, JPEG)]).unwrap();
    let material = &figure.materials[figure.parts[0].material];
    assert!(matches!(&figure.textures[material.texture.unwrap()], Texture::Encoded { bytes, .. } if bytes == JPEG));
    assert_eq!((material.color, figure.warnings.len()), (Vec4::ONE, 0));
    assert_eq!([PNG, b"text"].map(|bytes| import::name_for(&file("x", bytes), None)), [Some("x".into()), None]);
}
