//! Primitives that are compressed with Draco.

use super::accessor::{Accessor, Scalar};
use super::buffers::Buffers;
use super::json::Json;
use super::meshopt::varint;
use crate::avatar::import::budget::{Budget, too_many_triangles};
use crate::avatar::import::{Result, damaged, span};
use draco_core::{DataType, DecodeLimits, DecoderBuffer, ErrorKind, Mesh, MeshDecoder, PointIndex};

/// Bytes of attributes in one primitive: over 130 for each triangle of the largest model.
const MAX_DECODED: u64 = 64 << 20;

/// A decoded primitive.
pub struct Draco(Mesh);

impl Draco {
    /// Decodes what a primitive's extension points to, and counts its triangles.
    pub fn decode(packing: &Json, buffers: &Buffers) -> Result<Self> {
        let (bytes, _) = buffers.view(&packing["bufferView"])?;
        let budget = buffers.budget;
        budget.spend(bytes.len(), 1)?;
        let bytes = without_metadata(bytes).ok_or_else(unreadable)?;
        let faces = budget.triangles_left() as u64;
        let limits = DecodeLimits::default()
            .with_max_faces(faces)
            .with_max_points(3 * faces)
            .with_max_decoded_bytes(MAX_DECODED);
        let mut mesh = Mesh::new();
        MeshDecoder::new().decode(&mut DecoderBuffer::new(&bytes).with_limits(limits), &mut mesh).map_err(|error| {
            if error.kind() == ErrorKind::LimitExceeded { too_many_triangles() } else { unreadable() }
        })?;
        budget.triangles(mesh.num_faces())?;
        for attribute in (0..mesh.num_attributes()).filter_map(|id| mesh.try_attribute(id).ok()) {
            budget.spend(attribute.buffer().data_size(), 1)?;
        }
        Ok(Self(mesh))
    }

    /// Three for each triangle.
    pub fn indices(&self) -> Vec<u32> {
        self.0.faces().iter().flatten().map(|point| point.0).collect()
    }

    /// An attribute, with an element for each vertex.
    pub fn attribute(&self, id: &Json, normalized: bool, budget: &Budget) -> Result<Accessor<'static>> {
        let attribute = id.whole().and_then(|id| self.0.attribute_by_unique_id(id as u32)).ok_or_else(unreadable)?;
        let scalar = match attribute.data_type() {
            DataType::Int8 => Scalar::I8,
            DataType::Uint8 => Scalar::U8,
            DataType::Int16 => Scalar::I16,
            DataType::Uint16 => Scalar::U16,
            DataType::Int32 | DataType::Uint32 => Scalar::U32,
            DataType::Float32 => Scalar::F32,
            _ => return Err(unreadable()),
        };
        let width = usize::from(attribute.num_components());
        let size = width * scalar.size();
        budget.spend(self.0.num_points(), size.max(1))?;
        let mut bytes = Vec::new();
        for point in 0..self.0.num_points() as u32 {
            let value = attribute.mapped_index(PointIndex(point)).0 as usize;
            let start = value.saturating_mul(attribute.byte_stride() as usize);
            bytes.extend_from_slice(span(attribute.buffer().data(), start, size).ok_or_else(unreadable)?);
        }
        Ok(Accessor::packed(bytes, scalar, width, normalized))
    }
}

/// The stream without its tree of metadata, which the decoder would read by recursion, deeper
/// than the stack in wasm may allow.
fn without_metadata(bytes: &[u8]) -> Option<Vec<u8>> {
    const HAS_METADATA: u8 = 0x80;
    let (header, mut rest) = bytes.split_first_chunk::<11>()?;
    let mut header = *header;
    let skip_name = |rest: &mut &[u8]| {
        let length = *rest.split_off_first()?;
        rest.split_off(..usize::from(length)).map(drop)
    };
    if header[10] & HAS_METADATA != 0 {
        header[10] &= !HAS_METADATA;
        // A tree for some attributes, each after its id, and then one for the whole mesh.
        for attributes_left in (0..=varint(&mut rest)?).rev() {
            if attributes_left > 0 {
                varint(&mut rest)?;
            }
            let mut branches = 0u32;
            loop {
                for _ in 0..varint(&mut rest)? {
                    skip_name(&mut rest)?;
                    let length = varint(&mut rest)?;
                    rest.split_off(..length as usize)?;
                }
                let Some(left) = branches.checked_add(varint(&mut rest)?)?.checked_sub(1) else { break };
                branches = left;
                skip_name(&mut rest)?;
            }
        }
    }
    Some([&header, rest].concat())
}

fn unreadable() -> String {
    damaged("its Draco data cannot be unpacked")
}
