//! A file that is over a limit is refused before it takes the memory that it asks for.

use crate::fbx::{MESH, squares};
use crate::memory::peak;
use crate::pack::zip;
use crate::packed::second_format;
use crate::sample::{assert_refused, read, sheet};
use crate::write::{Gltf, glb, push};
use crate::write_fbx::ints;
use glam::Mat4;
use headwater::avatar::figure::{Figure, Material, Node, Part};
use headwater::avatar::import::{self, File, MAX_BYTES, MAX_JOINTS, MAX_NAME, MAX_TEXTURES, MAX_TRIANGLES};
use serde_json::json;

#[track_caller]
fn assert_refused_within(megabytes: usize, bytes: &[u8], words: &str) {
    let ((), held) = peak(|| assert_refused(bytes, words));
    assert!(held <= megabytes, "it held {held} MB");
}

fn with_nodes(count: usize, parent: fn(usize) -> Option<usize>) -> Figure {
    let mut figure = sheet(1);
    figure.nodes.extend((3..count).map(|node| Node { name: "n".into(), parent: parent(node), world: Mat4::IDENTITY }));
    figure
}

#[test]
fn files_and_archives_are_limited_in_size() {
    let huge = File { name: "huge.glb".into(), bytes: vec![0; MAX_BYTES + 1] };
    assert_refused_within(
        1,
        &zip(&[("a", &huge.bytes[..MAX_BYTES / 2 + 1]), ("b", &huge.bytes[..MAX_BYTES / 2])], true),
        "100 MB",
    );
    assert!(import::read(&[huge]).unwrap_err().contains("100 MB"));
}

#[test]
fn triangles_are_counted_before_they_are_made() {
    let mut gltf = Gltf::of(&sheet(1));
    for count in [3 * MAX_TRIANGLES + 3, u32::MAX as usize] {
        let zeros = push(&mut gltf.json["accessors"], json!({ "type": "VEC3", "componentType": 5126, "count": count }));
        *gltf.primitive() = json!({ "attributes": { "POSITION": zeros } });
        assert_refused_within(1, &gltf.glb(), "500,000 triangles");
    }
    let mut fbx = squares();
    fbx.set(MESH, ints("PolygonVertexIndex", &[0, 1, !2].repeat(MAX_TRIANGLES + 1)));
    assert_refused_within(1, &fbx.bytes(7700), "500,000 triangles");
}

#[test]
fn every_use_of_a_mesh_counts() {
    let uses = |count: usize| {
        let mut gltf = Gltf::of(&sheet(50));
        gltf.json["nodes"] = json!(vec![json!({ "mesh": 0 }); count]);
        gltf.json["scenes"].take();
        gltf.glb()
    };
    assert_eq!(read(&uses(100)).triangles(), MAX_TRIANGLES);
    assert_refused_within(32, &uses(10_000), "500,000 triangles");
}

#[test]
fn primitives_that_share_vertices_take_only_their_own() {
    let mut figure = sheet(200);
    figure.parts[0].indices = vec![40_000, 7, 20_000];
    let mut gltf = Gltf::of(&figure);
    gltf.json["meshes"][0]["primitives"] = json!(vec![gltf.primitive().clone(); 2000]);
    let bytes = gltf.glb();
    let (shared, held) = peak(|| read(&bytes));
    assert!(held < 16, "it held {held} MB");
    assert_eq!(shared.parts[0].positions[shared.parts[0].indices[0] as usize], figure.parts[0].positions[40_000]);
}

#[test]
fn a_compressed_view_cannot_claim_more_than_it_could_hold() {
    for (count, words) in [(10_000_000, "meshopt"), (u32::MAX, "256 MB")] {
        let mut gltf = second_format();
        let views = gltf.json["bufferViews"].as_array_mut().unwrap();
        views.last_mut().unwrap()["extensions"]["KHR_meshopt_compression"]["count"] = json!(count);
        assert_refused_within(1, &gltf.glb(), words);
    }
}

#[test]
fn joints_are_counted_once_across_skins() {
    let skinned = |second: usize| {
        let mut figure = with_nodes(MAX_JOINTS + 1, |_| None);
        figure.skins =
            [0, second].map(|first| (first..first + MAX_JOINTS).map(|node| (node, Mat4::IDENTITY)).collect()).into();
        figure.parts.push(figure.parts[0].clone());
        (figure.parts[1].node, figure.parts[1].skin) = (3, Some(1));
        glb(&figure)
    };
    read(&skinned(0));
    assert_refused(&skinned(1), "1,024 joints");
}

#[test]
fn nodes_are_limited_in_number_and_depth() {
    assert_refused(&glb(&with_nodes(20_001, |_| None)), "20,000 nodes");
    read(&glb(&with_nodes(514, |node| Some(node - 1))));
    assert_refused(&glb(&with_nodes(515, |node| Some(node - 1))), "512 levels");
    assert_refused(format!("{{\"asset\":{}", "[".repeat(100_000) + "}").as_bytes(), "JSON is invalid");
}

#[test]
fn a_long_name_keeps_its_ends() {
    let (mut figure, long) = (sheet(1), format!("rig:{}LeftHand", "é".repeat(1 << 20)));
    figure.nodes[0].name = long.clone();
    let (name, figure) = import::read(&[File { name: format!("{long}.glb"), bytes: glb(&figure) }]).unwrap();
    for name in [&name, &figure.nodes[0].name] {
        assert!(name.chars().count() == MAX_NAME && name.starts_with("rig:é") && name.ends_with("éLeftHand"));
    }
}

#[test]
fn textures_past_the_limit_are_left_out() {
    let mut figure = sheet(1);
    for i in 1..=MAX_TEXTURES {
        figure.textures.push(figure.textures[0].clone());
        figure.materials.push(Material { texture: Some(i), ..Material::default() });
        figure.parts.push(Part { material: i, ..figure.parts[0].clone() });
    }
    let figure = read(&glb(&figure));
    assert!(figure.textures.len() == MAX_TEXTURES && figure.warnings[0].contains("1,000 textures"));
}
