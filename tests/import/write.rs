//! Writes a figure as glTF. It needs nothing else in this folder.
#![allow(dead_code, reason = "each program that includes this uses its own part of it")]

use headwater::avatar::figure::{Figure, Part, Texture};
use serde_json::{Value, json};

/// A figure as a .glb, which is also a VRM 1.0 if the figure declares bones.
pub fn glb(figure: &Figure) -> Vec<u8> {
    Gltf::of(figure).glb()
}

/// A glTF document and its one buffer, open to changes.
#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub bin: Vec<u8>,
}

impl Gltf {
    /// The parts of one node must share a skin. Textures that are already decoded are left out.
    pub fn of(figure: &Figure) -> Self {
        let json = json!({ "asset": { "version": "2.0" }, "scene": 0, "scenes": [{ "nodes": [] }] });
        let mut gltf = Self { json, bin: Vec::new() };
        for node in &figure.nodes {
            let above = node.parent.map(|parent| figure.nodes[parent].world.as_dmat4().inverse());
            let local = above.unwrap_or_default() * node.world.as_dmat4();
            let index = push(&mut gltf.json["nodes"], json!({ "matrix": local.to_cols_array() }));
            if !node.name.starts_with('#') {
                gltf.json["nodes"][index]["name"] = json!(node.name);
            }
        }
        for (index, node) in figure.nodes.iter().enumerate() {
            match node.parent {
                Some(parent) => push(&mut gltf.json["nodes"][parent]["children"], json!(index)),
                None => push(&mut gltf.json["scenes"][0]["nodes"], json!(index)),
            };
        }
        for skin in &figure.skins {
            let binds = gltf.floats("MAT4", skin.iter().map(|(_, bind)| bind.to_cols_array()));
            let joints: Vec<usize> = skin.iter().map(|&(node, _)| node).collect();
            push(&mut gltf.json["skins"], json!({ "joints": joints, "inverseBindMatrices": binds }));
        }
        figure.parts.iter().for_each(|part| gltf.add_part(part));
        gltf.add_materials(figure);
        for (bone, node) in &figure.declared {
            gltf.json["extensionsUsed"] = json!(["VRMC_vrm"]);
            gltf.json["extensions"]["VRMC_vrm"]["humanoid"]["humanBones"][bone.name()] = json!({ "node": node });
        }
        gltf
    }

    /// Adds a buffer view.
    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({ "buffer": 0, "byteOffset": self.bin.len(), "byteLength": bytes.len() });
        self.bin.extend(bytes);
        self.bin.resize(self.bin.len().next_multiple_of(4), 0);
        self.json["buffers"] = json!([{ "byteLength": self.bin.len() }]);
        push(&mut self.json["bufferViews"], view)
    }

    /// Adds an accessor with a view of its own.
    pub fn accessor(&mut self, kind: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let accessor =
            json!({ "bufferView": self.view(bytes), "type": kind, "componentType": component, "count": count });
        push(&mut self.json["accessors"], accessor)
    }

    /// Adds an accessor of floats.
    pub fn floats<const N: usize>(&mut self, kind: &str, elements: impl IntoIterator<Item = [f32; N]>) -> usize {
        let bytes: Vec<u8> = elements.into_iter().flatten().flat_map(f32::to_le_bytes).collect();
        self.accessor(kind, 5126, bytes.len() / (4 * N), &bytes)
    }

    /// The binary file.
    pub fn glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |value: usize| (value as u32).to_le_bytes();
        let header = [*b"glTF", word(2), word(28 + text.len() + self.bin.len()), word(text.len()), *b"JSON"];
        [header.as_flattened(), &text, &word(self.bin.len()), b"BIN\0", &self.bin].concat()
    }

    fn add_part(&mut self, part: &Part) {
        let positions = self.floats("VEC3", part.positions.iter().map(|position| position.to_array()));
        self.json["accessors"][positions]["min"] = json!(part.positions.iter().copied().reduce(|a, b| a.min(b)));
        self.json["accessors"][positions]["max"] = json!(part.positions.iter().copied().reduce(|a, b| a.max(b)));
        let mut attributes = json!({ "POSITION": positions });
        for (name, list) in [("NORMAL", &part.normals), ("COLOR_0", &part.colors)] {
            if !list.is_empty() {
                attributes[name] = json!(self.floats("VEC3", list.iter().map(|vector| vector.to_array())));
            }
        }
        if !part.uvs.is_empty() {
            attributes["TEXCOORD_0"] = json!(self.floats("VEC2", part.uvs.iter().map(|uv| uv.to_array())));
        }
        if !part.weights.is_empty() {
            let joints: Vec<u8> = part.weights.iter().flatten().flat_map(|(joint, _)| joint.to_le_bytes()).collect();
            attributes["JOINTS_0"] = json!(self.accessor("VEC4", 5123, part.weights.len(), &joints));
            attributes["WEIGHTS_0"] = json!(self.floats("VEC4", part.weights.iter().map(|four| four.map(|one| one.1))));
        }
        let indices: Vec<u8> = part.indices.iter().flat_map(|index| index.to_le_bytes()).collect();
        let indices = self.accessor("SCALAR", 5125, part.indices.len(), &indices);
        let known = self.json["nodes"][part.node]["mesh"].as_u64();
        let mesh = known.map_or_else(|| push(&mut self.json["meshes"], json!({})), |mesh| mesh as usize);
        let primitive = json!({ "attributes": attributes, "indices": indices, "material": part.material });
        push(&mut self.json["meshes"][mesh]["primitives"], primitive);
        self.json["nodes"][part.node]["mesh"] = json!(mesh);
        if let Some(skin) = part.skin {
            self.json["nodes"][part.node]["skin"] = json!(skin);
        }
    }

    fn add_materials(&mut self, figure: &Figure) {
        let mut textures = Vec::new();
        for texture in &figure.textures {
            textures.push(match texture {
                Texture::Encoded { name, bytes } => {
                    let mime = match bytes.first() {
                        Some(0xff) => "image/jpeg",
                        Some(b'R') => "image/webp",
                        _ => "image/png",
                    };
                    let image = json!({ "name": name, "bufferView": self.view(bytes), "mimeType": mime });
                    let source = push(&mut self.json["images"], image);
                    Some(push(&mut self.json["textures"], json!({ "source": source })))
                }
                Texture::Decoded(_) => None,
            });
        }
        for material in &figure.materials {
            let base = json!({ "baseColorFactor": material.color });
            let mut json = json!({ "pbrMetallicRoughness": base, "doubleSided": material.two_sided });
            if let Some(texture) = material.texture.and_then(|texture| textures[texture]) {
                json["pbrMetallicRoughness"]["baseColorTexture"] = json!({ "index": texture });
            }
            if material.cutoff > 0.0 {
                json["alphaMode"] = json!("MASK");
                json["alphaCutoff"] = json!(material.cutoff);
            }
            push(&mut self.json["materials"], json);
        }
    }
}

/// Adds to a list that may not exist yet, and returns the item's index.
pub fn push(list: &mut Value, item: Value) -> usize {
    if list.is_null() {
        *list = json!([]);
    }
    let list = list.as_array_mut().expect("a list");
    list.push(item);
    list.len() - 1
}
