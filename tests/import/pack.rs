//! Other ways to wrap a glTF: as text, compressed, and in an archive.

use crate::write::{Gltf, push};
use base64::prelude::*;
use draco_core::{
    DataType, EncoderBuffer, EncoderOptions, GeometryAttributeType as Kind, Mesh, MeshEncoder, PointAttribute,
};
use meshopt_rs::index::{IndexEncodingVersion, buffer::encode_index_buffer, sequence::encode_index_sequence};
use meshopt_rs::vertex::{VertexEncodingVersion, buffer::encode_vertex_buffer};
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::{Value, json};
use std::io::Write;

pub const PRIMITIVE: &str = "/meshes/0/primitives/0";

impl Gltf {
    /// The first primitive.
    pub fn primitive(&mut self) -> &mut Value {
        self.json.pointer_mut(PRIMITIVE).unwrap()
    }

    /// The accessor of one of the first primitive's attributes.
    pub fn attribute(&mut self, name: &str) -> &mut Value {
        let index = number(&self.primitive()["attributes"][name]);
        &mut self.json["accessors"][index]
    }

    /// The text file, with its buffer at `uri`.
    pub fn text(&self, uri: &str) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"][0]["uri"] = json!(uri);
        serde_json::to_vec_pretty(&json).unwrap()
    }

    /// The text file, with its buffer in it.
    pub fn embedded(&self) -> Vec<u8> {
        self.text(&format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(&self.bin)))
    }

    /// Adds a view that holds `packed`, with the extension's other settings in `packing`.
    pub fn meshopt_view(&mut self, extension: &str, packed: &[u8], mut packing: Value) -> usize {
        let view = self.view(packed);
        for key in ["buffer", "byteOffset", "byteLength"] {
            packing[key] = self.json["bufferViews"][view][key].clone();
        }
        push(&mut self.json["bufferViews"], json!({ "buffer": 1, "extensions": { extension: packing } }))
    }

    /// Compresses the first primitive, with its indices in `mode`.
    pub fn meshopt(mut self, mode: &str) -> Self {
        let primitive = self.primitive().clone();
        for index in primitive["attributes"].as_object().unwrap().values().chain([&primitive["indices"]]).map(number) {
            let (bytes, count) = self.data(index);
            let (stride, mut out) = (bytes.len() / count, vec![0; 2 * bytes.len() + 1024]);
            let words: Vec<u32> = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
            let mode = if stride == 4 { mode } else { "ATTRIBUTES" };
            let length = match (mode, stride) {
                ("TRIANGLES", _) => encode_index_buffer(&mut out, &words, IndexEncodingVersion::V1),
                ("INDICES", _) => Some(encode_index_sequence(&mut out, &words, IndexEncodingVersion::V1)),
                (_, 8) => encode_vertex_buffer(&mut out, bytes.as_chunks::<8>().0, VertexEncodingVersion::V0),
                (_, 12) => encode_vertex_buffer(&mut out, bytes.as_chunks::<12>().0, VertexEncodingVersion::V0),
                _ => encode_vertex_buffer(&mut out, bytes.as_chunks::<16>().0, VertexEncodingVersion::V0),
            };
            let packing = json!({ "mode": mode, "count": count, "byteStride": stride });
            let view = self.meshopt_view("EXT_meshopt_compression", &out[..length.unwrap()], packing);
            self.json["accessors"][index]["bufferView"] = json!(view);
        }
        self
    }

    /// The first primitive as a Draco stream. Level 0 is sequential, and the others are not.
    pub fn draco_stream(&self, level: i32) -> Vec<u8> {
        let primitive = self.json.pointer(PRIMITIVE).unwrap();
        let (mut mesh, mut options) = (Mesh::new(), EncoderOptions::new());
        options.set_compression_level(level);
        for (name, kind, width) in DRACO {
            let (bytes, count) = self.data(number(&primitive["attributes"][name]));
            let is_whole = name == "JOINTS_0";
            let mut attribute = PointAttribute::new();
            attribute.init(kind, width, if is_whole { DataType::Uint16 } else { DataType::Float32 }, false, count);
            attribute.buffer_mut().write(0, &bytes);
            mesh.set_num_points(count);
            let id = mesh.add_attribute(attribute);
            if !is_whole {
                options.set_attribute_int(id, "quantization_bits", 12);
            }
        }
        let (indices, count) = self.data(number(&primitive["indices"]));
        mesh.set_num_faces(count / 3);
        mesh.set_faces_from_le_u32_indices(&indices);
        let (mut encoder, mut out) = (MeshEncoder::new(), EncoderBuffer::new());
        encoder.set_mesh(mesh);
        encoder.encode(&options, &mut out).unwrap();
        out.data().to_vec()
    }

    /// Replaces the first primitive's data with a Draco stream.
    pub fn draco(mut self, stream: &[u8]) -> Self {
        let mut packing = json!({ "bufferView": self.view(stream) });
        for (id, (name, ..)) in DRACO.into_iter().enumerate() {
            packing["attributes"][name] = json!(id);
            self.attribute(name).as_object_mut().unwrap().remove("bufferView");
        }
        self.primitive()["extensions"]["KHR_draco_mesh_compression"] = packing;
        self
    }

    fn data(&self, accessor: usize) -> (Vec<u8>, usize) {
        let accessor = &self.json["accessors"][accessor];
        let view = &self.json["bufferViews"][number(&accessor["bufferView"])];
        (self.bin[number(&view["byteOffset"])..][..number(&view["byteLength"])].to_vec(), number(&accessor["count"]))
    }
}

const DRACO: [(&str, Kind, u8); 6] = [
    ("POSITION", Kind::Position, 3),
    ("NORMAL", Kind::Normal, 3),
    ("TEXCOORD_0", Kind::TexCoord, 2),
    ("COLOR_0", Kind::Color, 3),
    ("JOINTS_0", Kind::Generic, 4),
    ("WEIGHTS_0", Kind::Generic, 4),
];

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// An archive of named files.
pub fn zip(files: &[(&str, &[u8])], deflate: bool) -> Vec<u8> {
    let mut out = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut out);
    for &(name, bytes) in files {
        let method = if deflate { CompressionMethod::DEFLATE } else { CompressionMethod::STORE };
        let (mut entry, config) = archive.new_file(name).compression_method(method).start().unwrap();
        let mut summer = config.wrap(std::io::sink());
        summer.write_all(bytes).unwrap();
        entry
            .write_all(&if deflate { miniz_oxide::deflate::compress_to_vec(bytes, 1) } else { bytes.to_vec() })
            .unwrap();
        entry.finish(summer.finish().unwrap().1).unwrap();
    }
    archive.finish().unwrap();
    out
}
