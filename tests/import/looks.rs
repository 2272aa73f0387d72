//! Materials and shape keys, as their makers' own tools show them.

use crate::fbx::{MATERIAL, MESH, squares, squares_mapped_by};
use crate::gltf::square;
use crate::sample::{PNG, image, read, sheet};
use crate::write_fbx::{ints, layer, numbers, properties};
use glam::{Vec3, Vec4};
use serde_json::json;

#[test]
fn toon_shaders_ignore_vertex_colours_and_others_do_not() {
    let has_colors = |bytes: Vec<u8>| !read(&bytes).parts[0].colors.is_empty();
    assert!(!has_colors(
        square(|gltf| gltf.json["materials"][0]["extensions"] = json!({ "VRMC_materials_mtoon": {} }))
    ));
    for (shader, is_kept) in [("VRM/MToon", false), ("VRM/UnlitTexture", false), ("VRM_USE_GLTFSHADER", true)] {
        let old = json!({ "VRM": { "materialProperties": [{ "shader": shader }] } });
        assert_eq!(has_colors(square(|gltf| gltf.json["extensions"] = old)), is_kept, "{shader}");
    }
}

#[test]
fn vertex_colours_do_not_black_out_a_texture() {
    let mut fbx = squares();
    fbx.set(MESH, layer("LayerElementColor", "AllSame", &[numbers("Colors", &[0.0, 0.0, 0.0, 1.0])]));
    assert!(read(&fbx.bytes(7700)).parts[0].colors.is_empty());
}

#[test]
fn a_black_material_takes_the_colour_that_it_emits() {
    let glowing = |base: f32, strength: f32| {
        let material = json!({
            "pbrMetallicRoughness": { "baseColorFactor": [base, base, base, 1] },
            "emissiveFactor": [1, 0.5, 0],
            "emissiveTexture": { "index": 0 },
            "extensions": { "KHR_materials_emissive_strength": { "emissiveStrength": strength } },
        });
        let material = &read(&square(|gltf| gltf.json["materials"][0] = material)).materials[0];
        (material.color, material.texture)
    };
    assert_eq!([glowing(0.0, 1.0), glowing(0.01, 8.0)], [(Vec4::new(1.0, 0.5, 0.0, 1.0), Some(0)); 2]);
    assert_eq!(glowing(0.5, 1.0), (Vec3::splat(0.5).extend(1.0), None), "only its eyes may glow");

    let toon = json!({
        "shader": "VRM/MToon",
        "vectorProperties": { "_Color": [0, 0, 0, 1], "_EmissionColor": [1, 1, 1, 1] },
        "textureProperties": { "_EmissionMap": 0 },
    });
    let figure = read(&square(|gltf| {
        gltf.json["materials"][0] = json!({});
        gltf.json["extensions"]["VRM"] = json!({ "materialProperties": [toon] });
    }));
    assert_eq!((figure.materials[0].color, image(&figure)), (Vec4::ONE, Some(PNG)));

    let mut fbx = squares_mapped_by("EmissiveColor");
    fbx.set(MATERIAL, properties(&[("DiffuseColor", &[0.0; 3])]));
    assert_eq!(image(&read(&fbx.bytes(7700))), Some(PNG));
}

#[test]
fn an_unlit_materials_normals_come_to_point_out() {
    let right = &sheet(1).parts[0].normals;
    for factors in [[-1.0; 4], [0.0; 4], [1.0, 1.0, -1.0, 0.0]] {
        let figure = read(&square(|gltf| {
            let wrong = right.iter().zip(factors).map(|(normal, factor)| (*normal * factor).to_array());
            gltf.primitive()["attributes"]["NORMAL"] = json!(gltf.floats("VEC3", wrong));
            gltf.json["materials"][0]["extensions"] = json!({ "KHR_materials_unlit": {} });
        }));
        assert!(figure.parts[0].normals.iter().zip(right).all(|(a, b)| a.dot(*b) > 0.6), "{factors:?}");
    }
}

#[test]
fn morph_targets_move_a_mesh_by_its_default_weights_or_its_nodes() {
    let corner = |on_mesh, on_node, second: u32| {
        let figure = read(&square(|gltf| {
            let [x, y] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]].map(|by| gltf.floats("VEC3", [by; 4]) as u32);
            gltf.primitive()["targets"] = json!([{ "POSITION": x }, { "POSITION": y + second }]);
            (gltf.json["meshes"][0]["weights"], gltf.json["nodes"][2]["weights"]) = (on_mesh, on_node);
        }));
        (figure.parts[0].positions[0].to_array(), figure.warnings.len())
    };
    assert_eq!(corner(json!(null), json!(null), 0), ([0.0; 3], 0));
    assert_eq!(corner(json!([1, 0.5]), json!(null), 0), ([1.0, 0.5, 0.0], 0));
    assert_eq!(corner(json!([1, 0.5]), json!([0, 2]), 0), ([0.0, 2.0, 0.0], 0));
    assert_eq!(corner(json!([1, 0.5]), json!(null), 99), ([1.0, 0.0, 0.0], 1), "a broken one is only a warning");
}

#[test]
fn an_fbx_blend_shape_moves_its_points_by_its_percentage() {
    let mut fbx = squares();
    let deformer = fbx.add(["Deformer", "", "BlendShape"], MESH, vec![]);
    for percent in [50.0, 0.0] {
        let channel = fbx.add(
            ["Deformer", "", "BlendShapeChannel"],
            deformer,
            vec![properties(&[("DeformPercent", &[percent])])],
        );
        fbx.add(["Geometry", "", "Shape"], channel, vec![ints("Indexes", &[1]), numbers("Vertices", &[0.0, 0.0, 4.0])]);
    }
    assert_eq!(read(&fbx.bytes(7700)).parts[0].positions[..2], [Vec3::ZERO, Vec3::new(1.0, 0.0, 2.0)]);
}

#[test]
fn the_base_colour_map_is_found_under_any_shaders_name_for_it() {
    let is_found = |property| image(&read(&squares_mapped_by(property).bytes(7700))).is_some();
    for property in
        ["Maya|DiffuseTexture", "Maya|color", "3dsMax|maps|texmap_diffuse", "3dsMax|main|albedo", "Maya|Texture0"]
    {
        assert!(is_found(property), "{property}");
    }
    for property in
        ["NormalMap", "Maya|specularColor", "Maya|TEX_global_diffuse_cube", "Maya|TEX_ao_map", "EmissiveColor"]
    {
        assert!(!is_found(property), "{property}");
    }
}
