//! FBX.

use crate::sample::{JPEG, PNG, assert_refused, contents, file, image, read, savings};
use crate::write_fbx::{Fbx, Record, Value, ints, layer, numbers, properties, text};
use glam::{DMat4, DVec3, Mat4, Vec2, Vec3, Vec4};
use headwater::avatar::import;

const HIPS: i64 = 1;
pub const BODY: i64 = 2;
pub const MESH: i64 = 3;
pub const MATERIAL: i64 = 4;
pub const VIDEO: i64 = 6;
const SKIN: i64 = 7;

/// Two squares side by side, skinned to one bone, with an embedded texture.
pub fn squares() -> Fbx {
    squares_mapped_by("DiffuseColor")
}

/// The same, with the texture tied to any property of the material.
pub fn squares_mapped_by(property: &str) -> Fbx {
    let mut fbx = Fbx::default();
    fbx.add(["Model", "mixamorig:Hips", "LimbNode"], 0, vec![properties(&[("Lcl Translation", &[0.0, 100.0, 0.0])])]);
    fbx.add(["Model", "Body", "Mesh"], 0, vec![]);
    let points = [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [2, 0, 0], [2, 1, 0]].map(|point| point.map(f64::from));
    let uvs = [numbers("UV", &[0.0, 0.0, 1.0, 0.25]), ints("UVIndex", &[0, 1, 1, 0, 1, 0, 0, 1])];
    let mesh = vec![
        numbers("Vertices", points.as_flattened()),
        ints("PolygonVertexIndex", &[0, 1, 2, !3, 1, 4, 5, !2]),
        layer("LayerElementNormal", "ByPolygonVertex", &[numbers("Normals", &[0.0, 0.0, 1.0].repeat(8))]),
        layer("LayerElementUV", "ByPolygonVertex", &uvs),
    ];
    fbx.add(["Geometry", "", "Mesh"], BODY, mesh);
    fbx.add(["Material", "Skin", ""], BODY, vec![properties(&[("DiffuseColor", &[0.5, 0.0, 1.0])])]);
    let path = text("RelativeFilename", "..\\maker\\Skin.png");
    let texture = fbx.add(["Texture", "", ""], 0, vec![path.clone()]);
    fbx.link(texture, MATERIAL, property);
    fbx.add(["Video", "", "Clip"], texture, vec![path, Record("Content", vec![Value::Raw(PNG.into())], vec![])]);
    fbx.add(["Deformer", "", "Skin"], MESH, vec![]);
    add_cluster(&mut fbx, HIPS, 1.0);
    fbx
}

fn add_cluster(fbx: &mut Fbx, bone: i64, weight: f64) {
    let matrix = |name, height: f64| numbers(name, &DMat4::from_translation(DVec3::Y * height).to_cols_array());
    let (points, weights) = (ints("Indexes", &[0, 1, 2, 3, 4, 5]), numbers("Weights", &[weight; 6]));
    let records = vec![points, weights, matrix("Transform", -100.0), matrix("TransformLink", 100.0)];
    let cluster = fbx.add(["Deformer", "", "Cluster"], SKIN, records);
    fbx.link(bone, cluster, "");
}

pub fn changed(id: i64, record: Record) -> Vec<u8> {
    let mut fbx = squares();
    fbx.set(id, record);
    fbx.bytes(7700)
}

#[test]
fn a_skinned_mesh_is_read_with_narrow_or_wide_offsets() {
    for version in [7400, 7700] {
        let figure = read(&squares().bytes(version));
        let part = &figure.parts[0];
        assert_eq!([&figure.nodes[0].name, &figure.nodes[part.node].name], ["mixamorig:Hips", "Body"]);
        assert_eq!(figure.nodes[0].world * figure.skins[0][0].1, Mat4::IDENTITY);
        assert_eq!((figure.triangles(), part.positions.len()), (4, 6), "equal corners share a vertex");
        assert_eq!((part.uvs[1], part.weights[1][0]), (Vec2::new(1.0, 0.75), (0, 1.0)));
        assert_eq!((image(&figure), figure.materials[0].color), (Some(PNG), Vec4::ONE));
    }
}

#[test]
fn a_text_file_gives_what_its_binary_twin_does_however_it_was_saved() {
    let due = contents(&squares().bytes(7400));
    for bytes in savings(&squares().text()) {
        assert_eq!(contents(&bytes), due);
    }
}

#[test]
fn a_text_file_that_is_old_or_cut_short_is_refused_as_such() {
    let text = squares().text();
    assert_refused(text.replace("7400", "6100").as_bytes(), "FBX 6");
    assert_refused(&text.as_bytes()[..text.len() / 2], "truncated");
}

#[test]
fn every_term_of_a_transform_counts() {
    type Terms<'a> = &'a [(&'a str, &'a [f64])];
    let (x, z) = (&[90.0, 0.0, 0.0][..], &[0.0, 0.0, 90.0][..]);
    let cases: [(Terms, [f32; 3]); 7] = [
        (&[("Lcl Rotation", &[90.0, 0.0, 90.0])], [0.0, 1.0, 0.0]),
        (&[("Lcl Rotation", &[90.0, 0.0, 90.0]), ("RotationOrder", &[5.0])], [0.0, 0.0, 1.0]),
        (&[("PreRotation", x), ("Lcl Rotation", z)], [0.0, 0.0, 1.0]),
        (&[("PostRotation", z), ("Lcl Rotation", x)], [0.0, 0.0, -1.0]),
        (&[("Lcl Rotation", z), ("RotationPivot", &[2.0, 0.0, 0.0])], [2.0, -1.0, 0.0]),
        (&[("Lcl Scaling", &[3.0; 3]), ("ScalingPivot", &[2.0, 0.0, 0.0])], [-1.0, 0.0, 0.0]),
        (
            &[("Lcl Rotation", z), ("RotationOffset", &[5.0, 0.0, 0.0]), ("ScalingOffset", &[1.0, 0.0, 0.0])],
            [5.0, 2.0, 0.0],
        ),
    ];
    for (terms, expected) in cases {
        let point = read(&changed(HIPS, properties(terms))).nodes[0].world.transform_point3(Vec3::X);
        assert!(point.abs_diff_eq(expected.into(), 1e-5), "{terms:?} gives {point}");
    }
}

#[test]
fn a_child_may_ignore_its_parents_scale() {
    let mut fbx = squares();
    fbx.set(HIPS, properties(&[("Lcl Scaling", &[2.0; 3])]));
    let terms = properties(&[("Lcl Translation", &[1.0; 3]), ("InheritType", &[2.0])]);
    fbx.add(["Model", "Spine", "LimbNode"], HIPS, vec![terms]);
    assert_eq!(read(&fbx.bytes(7400)).nodes[2].world, Mat4::from_translation(Vec3::splat(2.0)));
}

#[test]
fn a_geometric_transform_moves_the_mesh_and_not_the_node() {
    let terms = [("GeometricTranslation", &[0.0, 0.0, 5.0][..]), ("GeometricRotation", &[90.0, 0.0, 0.0])];
    let figure = read(&changed(BODY, properties(&terms)));
    assert_eq!(figure.nodes[1].world, Mat4::IDENTITY);
    assert!(figure.parts[0].positions[2].abs_diff_eq(Vec3::new(1.0, 0.0, 6.0), 1e-5));
    assert!(figure.parts[0].normals[2].abs_diff_eq(Vec3::NEG_Y, 1e-5));
}

#[test]
fn a_layer_is_read_in_each_mapping_directly_or_by_index() {
    let values = numbers("UV", &(0..8).flat_map(|u| [f64::from(u), 0.0]).collect::<Vec<_>>());
    let indexed = [values.clone(), ints("UVIndex", &[7, 6, 5, 4, 3, 2, 1, 0])];
    for (mapping, place) in [("ByPolygonVertex", 6.0), ("ByVertice", 5.0), ("ByPolygon", 1.0), ("AllSame", 0.0)] {
        for (arrays, expected) in [(&indexed[..1], place), (&indexed, 7.0 - place)] {
            let part = &read(&changed(MESH, layer("LayerElementUV", mapping, arrays))).parts[0];
            let far = part.positions.iter().position(|&position| position == Vec3::new(2.0, 1.0, 0.0)).unwrap();
            assert_eq!(part.uvs[far].x, expected, "{mapping}");
        }
    }
}

#[test]
fn each_material_of_each_mesh_is_a_part() {
    let mut fbx = squares();
    fbx.add(["Material", "Cloth", ""], BODY, vec![properties(&[("DiffuseColor", &[0.5, 0.0, 1.0])])]);
    fbx.set(MESH, layer("LayerElementMaterial", "ByPolygon", &[ints("Materials", &[0, 1])]));
    let triangle = vec![numbers("Vertices", &[0.0; 9]), ints("PolygonVertexIndex", &[0, 1, !2])];
    let hat = fbx.add(["Model", "Hat", "Mesh"], HIPS, vec![]);
    fbx.add(["Geometry", "", "Mesh"], hat, triangle);
    let figure = read(&fbx.bytes(7700));
    let parts: Vec<_> =
        figure.parts.iter().map(|part| (part.node, part.skin, part.material, part.indices.len())).collect();
    assert_eq!(parts, [(1, Some(0), 0, 6), (1, Some(0), 1, 6), (2, None, 2, 3)]);
    assert!(figure.materials[1].color.abs_diff_eq(Vec4::new(0.214, 0.0, 1.0, 1.0), 1e-3));
}

#[test]
fn a_concave_polygon_is_cut_within_its_outline() {
    let outline = [[2, 0, 0], [2, 1, 0], [1, 1, 0], [1, 2, 0], [0, 2, 0], [0, 0, 0]].map(|point| point.map(f64::from));
    for first in 0..6 {
        let mut fbx = squares();
        fbx.set(MESH, numbers("Vertices", outline.as_flattened()));
        let mut corners = [0, 1, 2, 3, 4, 5].map(|corner| (corner + first) % 6);
        corners[5] = !corners[5];
        fbx.set(MESH, ints("PolygonVertexIndex", &corners));
        let part = &read(&fbx.bytes(7400)).parts[0];
        let triangles = part.indices.as_chunks().0.iter().map(|three| three.map(|at| part.positions[at as usize]));
        assert_eq!(triangles.map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum::<f32>(), 3.0);
    }
}

#[test]
fn the_strongest_four_influences_are_kept() {
    let mut fbx = squares();
    for weight in [0.1, 0.5, 0.2, 0.4, 0.3] {
        let bone = fbx.add(["Model", "Bone", "LimbNode"], HIPS, vec![]);
        add_cluster(&mut fbx, bone, weight);
    }
    let mut weights = read(&fbx.bytes(7700)).parts[0].weights[0];
    weights.sort_by_key(|&(joint, _)| joint);
    assert_eq!(weights, [(0, 1.0), (2, 0.5), (4, 0.4), (5, 0.3)]);
}

#[test]
fn a_texture_that_is_not_embedded_is_found_by_name_or_warned_of() {
    assert!(import::side_files(&squares().bytes(7700)).is_empty());
    let bytes = changed(VIDEO, Record("Content", vec![], vec![]));
    assert_eq!(import::side_files(&bytes), ["Skin.png"]);
    let (_, figure) = import::read(&[file("textures/skin.PNG", JPEG), file("a.fbx", &bytes)]).unwrap();
    assert_eq!(image(&figure), Some(JPEG));
    assert!(read(&bytes).warnings[0].contains("Skin.png"));
}

#[test]
fn a_broken_file_is_refused_with_its_fault() {
    assert_refused(&squares().bytes(6100), "FBX 6");
    assert_refused(&changed(MESH, ints("PolygonVertexIndex", &[0, 1, !6])), "out of range");
    assert_refused(&changed(MESH, numbers("Vertices", &[f64::NAN; 18])), "NaN");
    let mut fbx = Fbx::default();
    fbx.add(["Model", "Hips", "LimbNode"], 0, vec![]);
    assert_refused(&fbx.bytes(7700), "With Skin");
    let spine = fbx.add(["Model", "Spine", "LimbNode"], HIPS, vec![]);
    fbx.link(HIPS, spine, "");
    assert_refused(&fbx.bytes(7700), "cycle");
    let bytes = squares().bytes(7700);
    (20..bytes.len()).for_each(|length| assert_refused(&bytes[..length], "truncated"));
}
