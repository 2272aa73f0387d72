//! Tells formats apart by content.

use super::obj::statements;
use super::tga::Tga;
use super::{File, quoted};

const ADVICE: &str = "Use a .glb, .gltf, .vrm, .fbx, .dae or .obj file, or a .zip that holds one.";

/// A file's format. The readable ones are in order of preference, and the rest in order of how helpful their error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Glb,
    Gltf,
    Fbx,
    TextFbx,
    Collada,
    Obj,
    Blend,
    Pmx,
    Mtl,
    OtherArchive,
    Zip,
    Image,
    Unknown,
    Empty,
}

impl Format {
    /// The format of a file.
    pub fn of(bytes: &[u8]) -> Self {
        let signatures: [(&[u8], Self); 10] = [
            (b"glTF", Self::Glb),
            (b"Kaydara FBX Binary", Self::Fbx),
            (b"PK\x03\x04", Self::Zip),
            (b"PK\x05\x06", Self::Zip),
            (b"BLENDER", Self::Blend),
            (b"\x28\xb5\x2f\xfd", Self::Blend),
            (b"PMX ", Self::Pmx),
            (b"Rar!", Self::OtherArchive),
            (b"7z\xbc\xaf", Self::OtherArchive),
            (b"\x1f\x8b\x08", Self::OtherArchive),
        ];
        if let Some(&(_, format)) = signatures.iter().find(|(signature, _)| bytes.starts_with(signature)) {
            return format;
        }
        if is_image(bytes) {
            return Self::Image;
        }
        // Dropping zeros and the byte order mark lets UTF-16 read as ASCII.
        let head: Vec<u8> = bytes.iter().take(4096).copied().filter(|byte| (1..128).contains(byte)).collect();
        let head = String::from_utf8_lossy(&head);
        let is_json = head.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
        let keys = ["\"asset\"", "\"accessors\"", "\"nodes\"", "\"meshes\"", "\"buffers\"", "\"extensionsUsed\""];
        let count = |keyword: &str| statements(&head).filter(|(first, _)| *first == keyword).count();
        if bytes.is_empty() {
            Self::Empty
        } else if is_json
            && (keys.iter().any(|key| head.contains(key)) || bytes.windows(7).any(|at| at == b"\"asset\""))
        {
            Self::Gltf
        } else if head.contains("; FBX") || head.contains("FBXHeaderExtension:") {
            Self::TextFbx
        } else if head.contains("<COLLADA") {
            Self::Collada
        } else if count("mtllib") > 0 || count("v") > 1 {
            Self::Obj
        } else if count("newmtl") > 0 {
            Self::Mtl
        } else {
            Self::Unknown
        }
    }

    /// Whether there is a reader for it.
    pub fn is_model(self) -> bool {
        self <= Self::Obj
    }

    /// Whether it is used in preference to a text FBX, a Collada file or an OBJ, which packs include as spares.
    pub fn is_first_choice(self) -> bool {
        self <= Self::Fbx
    }
}

/// Whether these bytes begin an image that can be decoded: PNG, JPEG, WebP, GIF, BMP, AVIF, KTX2 or TGA.
pub fn is_image(bytes: &[u8]) -> bool {
    let has = |at: usize, signature: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature));
    has(0, b"\x89PNG\r\n\x1a\n")
        || has(0, b"\xff\xd8\xff")
        || (has(0, b"RIFF") && has(8, b"WEBP"))
        || has(0, b"GIF8")
        || (has(0, b"BM") && has(15, &[0; 3]))
        || has(4, b"ftypavif")
        || has(0, b"\xabKTX 20\xbb\r\n\x1a\n")
        || Tga::new(bytes).is_some()
}

/// The refusal of files among which is no model.
pub fn no_model(files: &[&File]) -> String {
    let Some((format, file)) = files.iter().map(|file| (Format::of(&file.bytes), file)).min_by_key(|pair| pair.0)
    else {
        return format!("There is no file to read. {ADVICE}");
    };
    let name = quoted(&file.name);
    match format {
        Format::Blend => {
            format!("{name} looks like a Blender project. In Blender, choose File > Export > glTF 2.0 and use that.")
        }
        Format::Pmx => format!("{name} is a PMX file, which cannot be read. Convert it to .vrm or .glb."),
        Format::Mtl => format!("{name} holds only the colours of an OBJ. Drop it together with the .obj file."),
        Format::OtherArchive => format!("{name} is an archive other than a .zip. Unpack it and use the model inside."),
        Format::Zip => format!("{name} holds no model. {ADVICE}"),
        Format::Image => format!(
            "{name} is an image, not a model. If it is a texture, drop it together with its model, or after it."
        ),
        Format::Empty => format!("{name} is empty. Download or export it again."),
        _ => format!("{name} is not a model that the game can read. {ADVICE}"),
    }
}
