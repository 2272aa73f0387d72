//! Meshopt and Draco.

use crate::sample::{assert_refused, assert_same_surface, read, sheet};
use crate::write::{Gltf, push};
use base64::prelude::*;
use glam::Vec3;
use meshopt_rs::vertex::{VertexEncodingVersion, buffer::encode_vertex_buffer};
use serde_json::json;

/// The 40 points of [`point`], as meshoptimizer writes them in its second format at level 3.
const SECOND_FORMAT: &str = "oXgKaQECAAIAoABQUGg4/KyU/JSsdIha9kreSrbaTvpWyr5Kwj1nLdtlL+U7bSfdAg9C4TYBAwHwED8kEgEDAQcIAAEU\
    AAGAAQCABQABfwEAAQkOLDiwAwMDAzICMAMgIwAyZgACAwMCFRwNcDX+/v7+wNcDXP7+/v7+DXAAAP7+AAAAAAAAAAAAAAAAAAAAAAAAAEDAMgEi";

fn point(i: i32) -> Vec3 {
    Vec3::new((i * 37) as f32, (i / 8) as f32, (i * i % 7 - 3) as f32)
}

/// A strip through the points of [`SECOND_FORMAT`].
pub fn second_format() -> Gltf {
    let mut gltf = Gltf::of(&sheet(1));
    let packing = json!({ "mode": "ATTRIBUTES", "count": 40, "byteStride": 12 });
    let view = gltf.meshopt_view("KHR_meshopt_compression", &BASE64_STANDARD.decode(SECOND_FORMAT).unwrap(), packing);
    let accessor = json!({ "bufferView": view, "componentType": 5126, "type": "VEC3", "count": 40 });
    *gltf.primitive() = json!({ "mode": 5, "attributes": { "POSITION": push(&mut gltf.json["accessors"], accessor) } });
    gltf
}

/// A square whose normals are all `element`, under a filter.
pub fn filtered<const N: usize>(filter: &str, component: u32, element: [u8; N]) -> Gltf {
    let (mut gltf, mut packed) = (Gltf::of(&sheet(1)), [0; 512]);
    let length = encode_vertex_buffer(&mut packed, &[element; 4], VertexEncodingVersion::V0).unwrap();
    let packing = json!({ "mode": "ATTRIBUTES", "count": 4, "byteStride": N, "filter": filter });
    let view = gltf.meshopt_view("KHR_meshopt_compression", &packed[..length], packing);
    gltf.json["bufferViews"][view]["byteStride"] = json!(N);
    *gltf.attribute("NORMAL") =
        json!({ "bufferView": view, "componentType": component, "type": "VEC3", "count": 4, "normalized": true });
    gltf
}

#[test]
fn meshopt_gives_back_the_surface() {
    for mode in ["TRIANGLES", "INDICES"] {
        assert_same_surface(&read(&Gltf::of(&sheet(20)).meshopt(mode).glb()).parts[0], &sheet(20).parts[0]);
    }
    assert_eq!(read(&second_format().glb()).parts[0].positions, (0..40).map(point).collect::<Vec<_>>());
}

#[test]
fn meshopt_filters_are_undone() {
    let cases = [
        (filtered("OCTAHEDRAL", 5120, [127, 73, 127, 0]), [0.6, 0.0, -0.8]),
        (filtered("COLOR", 5121, [96, 89, 237, 255]), [0.8, 0.3, 0.1]),
        (filtered("EXPONENTIAL", 5126, [3, 0, 0, 255, 255, 255, 255, 2, 0, 0, 0, 0]), [1.5, -4.0, 0.0]),
        (filtered("QUATERNION", 5122, [255, 127, 0, 0, 0, 0, 253, 127]), [0.0, 0.71, 0.71]),
    ];
    for (gltf, expected) in cases {
        let normal = read(&gltf.glb()).parts[0].normals[3];
        assert!(normal.abs_diff_eq(expected.into(), 0.01), "{normal} is not {expected:?}");
    }
}

#[test]
fn draco_gives_back_the_surface() {
    let gltf = Gltf::of(&sheet(6));
    for level in [0, 7, 10] {
        let stream = gltf.draco_stream(level);
        assert_same_surface(&read(&gltf.clone().draco(&stream).glb()).parts[0], &sheet(6).parts[0]);
        assert_refused(&gltf.clone().draco(&stream[..stream.len() / 2]).glb(), "Draco");
    }
}

#[test]
fn draco_metadata_is_skipped_however_deep() {
    let gltf = Gltf::of(&sheet(2));
    let mut stream = gltf.draco_stream(7);
    stream[10] |= 0x80;
    let of_an_attribute = [1, 0, 1, 1, b'k', 2, b'v', b'v', 0];
    stream.splice(11..11, [&of_an_attribute[..], &[0, 1, 1, b'n'].repeat(100_000), &[0, 0]].concat());
    assert_eq!(read(&gltf.draco(&stream).glb()).triangles(), 8);
}
