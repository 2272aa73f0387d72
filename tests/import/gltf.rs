//! glTF and VRM.

use crate::sample::{JPEG, PNG, WEBP, assert_refused, assert_same_surface, image, read, sheet};
use crate::write::{Gltf, glb, push};
use glam::{Mat4, Vec2, Vec3, Vec4};
use headwater::avatar::Bone;
use headwater::avatar::figure::Figure;
use serde_json::json;

/// One square, changed and then written.
pub fn square(change: impl FnOnce(&mut Gltf)) -> Vec<u8> {
    let mut gltf = Gltf::of(&sheet(1));
    change(&mut gltf);
    gltf.glb()
}

#[test]
fn a_figure_comes_back_as_it_was_written() {
    let written = Figure { declared: vec![(Bone::Hips, 1), (Bone::LeftHand, 0)], ..sheet(3) };
    for bytes in [glb(&written), Gltf::of(&written).embedded()] {
        let figure = read(&bytes);
        for (a, b) in figure.nodes.iter().zip(&written.nodes) {
            assert!(a.name == b.name && a.parent == b.parent && a.world.abs_diff_eq(b.world, 1e-6));
        }
        assert_eq!((&figure.skins, &figure.declared), (&written.skins, &written.declared));
        assert_eq!(
            format!("{:?}", (&figure.parts, &figure.materials)),
            format!("{:?}", (&written.parts, &written.materials))
        );
        assert_eq!(image(&figure), Some(PNG));
        assert!(figure.warnings.is_empty());
    }
}

#[test]
fn a_node_is_scaled_then_turned_then_moved() {
    let node = json!({ "scale": [2, 1, 1], "rotation": [0, 0, 1, 1], "translation": [0, 0, 5], "mesh": 0 });
    let figure = read(&square(|gltf| gltf.json["nodes"][2] = node));
    assert!(figure.nodes[2].world.transform_point3(Vec3::X).abs_diff_eq(Vec3::new(0.0, 2.0, 5.0), 1e-6));
}

#[test]
fn strips_fans_and_bare_vertices_make_triangles_and_lines_do_not() {
    for (mode, indices) in [(4, &[0, 1, 2][..]), (5, &[0, 1, 2, 1, 3, 2]), (6, &[0, 1, 2, 0, 2, 3])] {
        let figure = read(&square(|gltf| {
            let attributes = gltf.primitive()["attributes"].clone();
            let both = [mode, 1].map(|mode| json!({ "attributes": attributes, "mode": mode }));
            gltf.json["meshes"][0]["primitives"] = json!(both);
        }));
        assert_eq!((figure.parts.len(), &figure.parts[0].indices[..]), (1, indices));
    }
}

#[test]
fn quantized_and_strided_data_is_scaled() {
    let figure = read(&square(|gltf| {
        let bytes = [32767i16, -32768, 0, 99].repeat(4).into_iter().flat_map(i16::to_le_bytes).collect::<Vec<_>>();
        let view = gltf.view(&bytes);
        gltf.json["bufferViews"][view]["byteStride"] = json!(8);
        for (name, normalized) in [("POSITION", false), ("NORMAL", true)] {
            *gltf.attribute(name) = json!({ "bufferView": view, "componentType": 5122, "type": "VEC3", "count": 4, "normalized": normalized });
        }
        gltf.primitive()["attributes"]["COLOR_0"] = json!(gltf.accessor("VEC4", 5121, 4, &[255, 0, 51, 9].repeat(4)));
    }));
    let part = &figure.parts[0];
    assert_eq!(part.positions[3], Vec3::new(32767.0, -32768.0, 0.0));
    assert_eq!((part.normals[3], part.colors[3]), (Vec3::new(1.0, -1.0, 0.0), Vec3::new(1.0, 0.0, 0.2)));
}

#[test]
fn sparse_data_replaces_elements_of_a_view_or_of_zeros() {
    let figure = read(&square(|gltf| {
        let (indices, values) = (gltf.view(&[2]), gltf.view([7f32; 3].map(f32::to_le_bytes).as_flattened()));
        let indices = json!({ "bufferView": indices, "componentType": 5121 });
        for name in ["POSITION", "COLOR_0"] {
            gltf.attribute(name)["sparse"] =
                json!({ "count": 1, "indices": indices, "values": { "bufferView": values } });
        }
        gltf.attribute("COLOR_0")["bufferView"].take();
    }));
    assert_eq!(figure.parts[0].positions[1..3], [Vec3::X, Vec3::splat(7.0)]);
    assert_eq!(figure.parts[0].colors[1..3], [Vec3::ZERO, Vec3::splat(7.0)]);
}

#[test]
fn the_strongest_four_of_eight_influences_are_kept() {
    let figure = read(&square(|gltf| {
        gltf.primitive()["attributes"]["JOINTS_1"] = json!(gltf.accessor("VEC4", 5121, 4, &[1, 1, 1, 200].repeat(4)));
        gltf.primitive()["attributes"]["WEIGHTS_1"] = json!(gltf.floats("VEC4", [[0.1, 0.5, 0.3, 0.0]; 4]));
    }));
    let mut weights = figure.parts[0].weights[0];
    weights.sort_by(|a, b| b.1.total_cmp(&a.1));
    assert_eq!(weights, [(0, 0.75), (1, 0.5), (1, 0.3), (1, 0.25)]);
}

#[test]
fn missing_inverse_binds_are_the_identity() {
    let figure = read(&square(|gltf| gltf.json["skins"][0] = json!({ "joints": [1, 0] })));
    assert_eq!(figure.skins, [[(1, Mat4::IDENTITY), (0, Mat4::IDENTITY)]]);
}

#[test]
fn a_mesh_counts_once_for_each_node_of_the_default_scene() {
    let figure = read(&square(|gltf| {
        gltf.json["nodes"][0]["mesh"] = json!(0);
        let outside = push(&mut gltf.json["nodes"], json!({ "mesh": 0 }));
        gltf.json["scenes"] = json!([{ "nodes": [outside] }, { "nodes": [1, 2] }]);
        gltf.json["scene"] = json!(1);
    }));
    assert_eq!(figure.parts.iter().map(|part| (part.node, part.skin)).collect::<Vec<_>>(), [(0, None), (2, Some(0))]);
}

#[test]
fn a_fault_in_something_unused_does_no_harm() {
    let figure = read(&square(|gltf| {
        for list in ["accessors", "bufferViews", "meshes", "skins", "materials", "animations", "images", "buffers"] {
            push(&mut gltf.json[list], json!({ "uri": "gone.bin", "count": -1, "joints": [99], "primitives": "?" }));
        }
        gltf.primitive()["targets"] = json!([{ "POSITION": 99 }]);
    }));
    assert_same_surface(&figure.parts[0], &sheet(1).parts[0]);
    assert!(figure.warnings.is_empty());
}

#[test]
fn a_texture_transform_is_baked_into_the_set_that_it_names() {
    let figure = read(&square(|gltf| {
        gltf.primitive()["attributes"]["TEXCOORD_1"] = json!(gltf.floats("VEC2", [[1.0, 0.0]; 4]));
        let transform = json!({ "offset": [0.5, 3], "scale": [2, 1], "rotation": std::f64::consts::FRAC_PI_2 });
        gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] =
            json!({ "index": 0, "texCoord": 1, "extensions": { "KHR_texture_transform": transform } });
    }));
    assert!(figure.parts[0].uvs[0].abs_diff_eq(Vec2::new(0.5, 1.0), 1e-6));
}

#[test]
fn a_glossy_blended_material_keeps_its_diffuse_and_is_blended() {
    let gloss = json!({ "diffuseFactor": [1, 0, 0, 1], "diffuseTexture": { "index": 0 } });
    let material = json!({ "alphaMode": "BLEND", "extensions": { "KHR_materials_pbrSpecularGlossiness": gloss } });
    let material = &read(&square(|gltf| gltf.json["materials"][0] = material)).materials[0];
    assert_eq!((material.color, material.texture, material.cutoff), (Vec4::new(1.0, 0.0, 0.0, 1.0), Some(0), 0.5));
    assert!(material.look.blending.is_some());
}

#[test]
fn an_image_is_passed_on_only_if_the_page_can_decode_it() {
    for (bytes, is_kept) in [(WEBP, true), (JPEG, true), (b"\xabKTX 20\xbb\r\n\x1a\n", true), (b"DDS |", false)] {
        let figure = read(&square(|gltf| {
            gltf.json["images"][0]["bufferView"] = json!(gltf.view(bytes));
            gltf.json["textures"][0] = json!({ "extensions": { "EXT_texture_webp": { "source": 0 } } });
        }));
        assert_eq!((image(&figure), figure.warnings.is_empty()), (is_kept.then_some(bytes), is_kept));
    }
}

#[test]
fn an_old_vrm_gives_its_bones_and_its_toon_material() {
    let bones = [("leftFoot", 0), ("hips", 1), ("neck", -1), ("jaw", 2), ("head", 99)];
    let toon = json!({
        "shader": "VRM/MToon",
        "floatProperties": { "_BlendMode": 1, "_Cutoff": 0.75, "_CullMode": 0 },
        "vectorProperties": { "_Color": [0.5, 1, 0, 1], "_MainTex": [0, 0, 1, 1] },
        "textureProperties": { "_MainTex": 0 },
    });
    let figure = read(&square(|gltf| {
        let bones = bones.map(|(bone, node)| json!({ "bone": bone, "node": node }));
        gltf.json["materials"][0] = json!({});
        gltf.json["extensions"]["VRM"] = json!({ "humanoid": { "humanBones": bones }, "materialProperties": [toon] });
    }));
    assert_eq!((&figure.declared[..], figure.warnings.len()), (&[(Bone::Hips, 1), (Bone::LeftFoot, 0)][..], 1));
    let material = &figure.materials[0];
    assert!(material.color.abs_diff_eq(Vec4::new(0.214, 1.0, 0.0, 1.0), 1e-3));
    assert_eq!((material.texture, material.cutoff, material.two_sided), (Some(0), 0.75, true));
    assert_eq!(figure.parts[0].uvs, sheet(1).parts[0].uvs);
}

#[test]
fn a_broken_document_is_refused_with_its_fault() {
    assert_refused(&square(|gltf| gltf.json["nodes"][0]["children"] = json!([1])), "cycle");
    assert_refused(&square(|gltf| gltf.json["nodes"][0]["children"] = json!([0])), "cycle");
    assert_refused(&square(|gltf| gltf.json["nodes"][0]["children"] = json!([9])), "out of range");
    assert_refused(&square(|gltf| gltf.json["skins"][0]["joints"] = json!([1])), "joint index is out of range");
    assert_refused(&square(|gltf| gltf.attribute("POSITION")["count"] = json!(3)), "vertex index is out of range");
    assert_refused(&square(|gltf| gltf.json["nodes"][0]["matrix"][3] = json!(1e300)), "NaN");
    assert_refused(&square(|gltf| gltf.json["nodes"][2] = json!({})), "With Skin");
    assert_refused(&square(|gltf| gltf.json["asset"]["version"] = json!("1.0")), "glTF 2.0");
    let spoilers: [fn(&mut Figure); 3] = [
        |figure| figure.parts[0].positions[1].x = f32::NAN,
        |figure| figure.parts[0].weights[1][0].1 = f32::NAN,
        |figure| figure.skins[0][0].1.x_axis.x = f32::INFINITY,
    ];
    for spoil in spoilers {
        let mut figure = sheet(1);
        spoil(&mut figure);
        assert_refused(&glb(&figure), "NaN");
    }
}

#[test]
fn a_file_cut_anywhere_is_called_truncated() {
    for bytes in [glb(&sheet(1)), Gltf::of(&sheet(1)).embedded()] {
        (20..bytes.len()).for_each(|length| assert_refused(&bytes[..length], "truncated"));
    }
}
